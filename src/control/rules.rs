//! Follows up a click on a piece of a scene. Each action of a rule is an ordinary command.

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::*;

use super::{Mailbox, actions::complete_scenes};
use crate::{
    pack::{Cue, GOING_TO_BED, RuleAction, Service, Topic, Who},
    pet::{
        ActivePacks, Bubble, Clicked, Clock, Cued, CurrentPack, Facts, InBed, Moment, Ordered,
        OutOfSight, Pet, PetSystems, PieceState, Remark,
    },
    props::Amenities,
    protocol::Command,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, complete_scenes.run_if(resource_changed::<ActivePacks>))
        .add_systems(
            Update,
            (start_rules, carry_out_actions, serve_clicks)
                .chain()
                .after(PetSystems::React)
                .before(PetSystems::Remind),
        );
}

/// What is left to do of the rule that a piece is following.
#[derive(Component, Default)]
struct RunningRule {
    rule_actions: VecDeque<RuleAction>,
    resumes: Moment,
    clicks: usize,
}

fn serve_clicks(
    mut clicks: MessageReader<Clicked>,
    mut props: Query<(&Pet, &CurrentPack, &mut PieceState)>,
    pets: Query<(Entity, &Pet, &CurrentPack, &Amenities, Has<InBed>), Without<OutOfSight>>,
    (mailbox, clock): (Res<Mailbox>, Res<Clock>),
    mut orders: MessageWriter<Ordered>,
) {
    for &Clicked(prop) in clicks.read() {
        let Ok((owner, current_pack, mut part)) = props.get_mut(prop) else { continue };
        let Some(piece) = &current_pack.piece else { continue };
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
                clock.wake_now();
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
    pieces: Query<(&CurrentPack, &Facts, Option<&RunningRule>)>,
    mut cues: MessageWriter<Cued>,
    mut remarks: MessageWriter<Remark>,
) {
    for &Clicked(entity) in clicks.read() {
        let Ok((current_pack, facts, last)) = pieces.get(entity) else { continue };
        if last.is_some_and(|it| !it.rule_actions.is_empty()) {
            continue;
        }
        let Some(rule) =
            current_pack.piece.iter().flat_map(|it| &it.rules).find(|it| facts.holds(&it.when))
        else {
            cues.write(Cued::new(entity, Cue::Stroked));
            if current_pack.speech.lines.contains_key(&Topic::Hug.into()) {
                remarks.write(Remark::by(entity, Topic::Hug));
            }
            continue;
        };
        let clicks = last.map_or(0, |it| it.clicks);
        let rule_actions = rule.turns[clicks % rule.turns.len()].clone().into();
        commands.entity(entity).insert(RunningRule {
            rule_actions,
            clicks: clicks + 1,
            ..default()
        });
    }
}

fn carry_out_actions(
    mut performers: Query<(&Pet, &mut RunningRule)>,
    everyone: Query<(&Pet, Option<&PieceState>), With<CurrentPack>>,
    (mailbox, clock): (Res<Mailbox>, Res<Clock>),
) {
    for (performer, mut performance) in &mut performers {
        let named = |who: Who| match who {
            Some(id) => {
                let is_meant = |(pet, part): &(&Pet, Option<&PieceState>)| {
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
        while !performance.rule_actions.is_empty()
            && clock.is_due(performance.resumes)
            && let Some(rule_action) = performance.rule_actions.pop_front()
        {
            let (command, pause) = command_for(rule_action, named);
            command.map(|command| mailbox.send(command));
            performance.resumes = clock.now() + pause;
        }
    }
}

/// With the time that it takes before the next.
fn command_for(
    rule_action: RuleAction,
    named: impl Fn(Who) -> Option<String>,
) -> (Option<Command>, Duration) {
    let seconds = |length: Option<Duration>| length.map(|it| it.as_secs_f32());
    let (command, pause) = match rule_action {
        RuleAction::Say(who, text) => {
            let length = Some(Bubble::time_to_read(&text) * 2);
            (Command::Say { text, pet: named(who), seconds: seconds(length) }, length)
        }
        RuleAction::SetFlag(name, value) => (Command::Flag { name, value }, None),
        RuleAction::Pose(who, name, length) => {
            let lasting = length.is_none();
            (Command::Pose { name, pet: named(who), seconds: seconds(length), lasting }, length)
        }
        RuleAction::Show { who, is_shown, fade } => {
            (Command::show(is_shown, named(who), seconds(fade)), fade)
        }
        RuleAction::Wait(length) => return (None, length),
    };
    (Some(command), pause.unwrap_or_default())
}
