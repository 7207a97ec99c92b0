//! Follows up a click on a piece of a scene. Each deed of a rule is an ordinary command.

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::*;

use super::{Command, Mailbox, actions::complete_scenes};
use crate::{
    pack::{Cue, Deed, GOING_TO_BED, Service, Topic, Who},
    pet::{
        Amenities, Bedded, Bubble, Clicked, Clock, Cued, Facts, Hushed, Moment, Ordered, Pet,
        PetSystems, Remark, Shelf, Species,
    },
    store::Part,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, complete_scenes.run_if(resource_changed::<Shelf>)).add_systems(
        Update,
        (serve_clicks, start_rules, carry_out_deeds)
            .chain()
            .after(PetSystems::Care)
            .before(PetSystems::Consider),
    );
}

/// What is left to do of the rule that a piece is following.
#[derive(Component, Default)]
struct Performance {
    deeds: VecDeque<Deed>,
    resumes: Moment,
    clicks: usize,
}

fn serve_clicks(
    mut clicks: MessageReader<Clicked>,
    mut props: Query<(&Pet, &Species, &mut Part)>,
    pets: Query<(Entity, &Pet, &Species, &Amenities, Has<Bedded>), Without<Hushed>>,
    mailbox: Res<Mailbox>,
    mut orders: MessageWriter<Ordered>,
) {
    for &Clicked(prop) in clicks.read() {
        let Ok((owner, species, mut part)) = props.get_mut(prop) else { continue };
        let Some(piece) = &species.piece else { continue };
        match piece.serves {
            Some(Service::Food) => _ = mailbox.send(Command::Feed { pet: Some(owner.id.clone()) }),
            Some(Service::Sleep) => {
                let is_its_bed =
                    |it: &Amenities| it.get(&Service::Sleep).is_some_and(|bed| bed.prop == prop);
                let near =
                    pets.iter().filter(|(_, pet, _, it, _)| !pet.is_focused && is_its_bed(it));
                let first = near.min_by_key(|(_, pet, ..)| pet.number);
                if first.is_some_and(|(.., is_in_it)| is_in_it) {
                    continue;
                }
                part.show_level(0, piece);
                orders.write_batch(first.and_then(|(pet, _, it, ..)| {
                    Some(Ordered::new(pet, it.state(GOING_TO_BED)?.clone()))
                }));
            }
            None => {}
        }
    }
}

fn start_rules(
    mut commands: Commands,
    mut clicks: MessageReader<Clicked>,
    pieces: Query<(&Species, &Facts, Option<&Performance>)>,
    mut cues: MessageWriter<Cued>,
    mut remarks: MessageWriter<Remark>,
) {
    for &Clicked(entity) in clicks.read() {
        let Ok((species, facts, last)) = pieces.get(entity) else { continue };
        if last.is_some_and(|it| !it.deeds.is_empty()) {
            continue;
        }
        let Some(rule) =
            species.piece.iter().flat_map(|it| &it.rules).find(|it| it.when.holds(facts))
        else {
            cues.write(Cued::new(entity, Cue::Stroked));
            if species.speech.lines.contains_key(&Topic::Hug.into()) {
                remarks.write(Remark::by(entity, Topic::Hug));
            }
            continue;
        };
        let clicks = last.map_or(0, |it| it.clicks);
        let deeds = rule.turns[clicks % rule.turns.len()].clone().into();
        commands.entity(entity).insert(Performance { deeds, clicks: clicks + 1, ..default() });
    }
}

fn carry_out_deeds(
    mut performers: Query<(&Pet, &mut Performance)>,
    everyone: Query<(&Pet, Option<&Part>), With<Species>>,
    (mailbox, clock): (Res<Mailbox>, Res<Clock>),
) {
    for (performer, mut performance) in &mut performers {
        let named = |who: Who| match who {
            Some(id) => {
                let is_meant = |(pet, part): &(&Pet, Option<&Part>)| {
                    pet.pack == performer.pack && part.is_some_and(|it| it.member == id)
                };
                Some(
                    everyone
                        .iter()
                        .find(is_meant)
                        .map_or(id.to_string(), |(pet, _)| pet.id.clone()),
                )
            }
            None => {
                let pets = everyone.iter().filter(|(_, part)| part.is_none()).map(|(pet, _)| pet);
                Some(pets.min_by_key(|pet| pet.number).unwrap_or(performer).id.clone())
            }
        };
        while !performance.deeds.is_empty()
            && clock.is_due(performance.resumes)
            && let Some(deed) = performance.deeds.pop_front()
        {
            let (command, pause) = command_for(deed, named);
            command.map(|command| mailbox.send(command));
            performance.resumes = clock.now() + pause;
        }
    }
}

/// With the time that it takes before the next.
fn command_for(deed: Deed, named: impl Fn(Who) -> Option<String>) -> (Option<Command>, Duration) {
    let seconds = |length: Option<Duration>| length.map(|it| it.as_secs_f32());
    let (command, pause) = match deed {
        Deed::Say(who, text) => {
            let length = Some(Bubble::time_to_read(&text) * 2);
            (Command::Say { text, pet: named(who), seconds: seconds(length) }, length)
        }
        Deed::SetFlag(name, value) => (Command::Flag { name, value }, None),
        Deed::Pose(who, name, length) => {
            let lasting = length.is_none();
            (Command::Pose { name, pet: named(who), seconds: seconds(length), lasting }, length)
        }
        Deed::Show { who, is_shown, fade } => {
            (Command::show(is_shown, named(who), seconds(fade)), fade)
        }
        Deed::Wait(length) => return (None, length),
    };
    (Some(command), pause.unwrap_or_default())
}
