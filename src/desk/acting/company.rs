//! What acting pets know of each other and of the desktop, when they choose what to do.

use crate::pet::Instincts;
use std::collections::HashMap;

use bevy::prelude::*;

use super::{
    Performance,
    view::{ActBody, ActContext, Bearings},
};
use crate::{
    desk::{DeskSize, Footing, Heading, scene::TICKS_PER_STEP, terrain::TOUCHING_PX},
    pack::Condition,
    pet::{Newborn, Prompted, TICK, for_each_watched, prelude::*},
    platform::{Button, DesktopEvent, PointerAction, SpriteId},
};

register_types!(ActingPets);

/// As often as the cursor is sampled while it moves.
const TICKS_PER_GLANCE: u32 = 12;

#[derive(Resource, Reflect, Default)]
pub struct ActingPets {
    pub count: usize,
    /// What pets offer now, and where.
    offers: Vec<(Entity, String, Vec2)>,
    /// For each thing that is sought, up to two of the pets that could seek it.
    seekers: HashMap<String, Vec<Entity>>,
}

impl ActingPets {
    /// The nearest other pet that offers this. One that must be walked to is on the same level.
    pub fn partner(
        &self,
        figure: &ActBody,
        seeks: &str,
        is_on_foot: bool,
    ) -> Option<(Entity, Vec2)> {
        let is_reachable = |at: &Vec2| !is_on_foot || (at.y - figure.anchor.y).abs() <= TOUCHING_PX;
        let offers = self.offers.iter();
        let fitting = offers
            .filter(|(pet, what, at)| *pet != figure.entity && what == seeks && is_reachable(at));
        fitting
            .min_by_key(|(.., at)| at.distance(figure.anchor) as u32)
            .map(|(pet, _, at)| (*pet, *at))
    }
}

pub fn call_the_roll(
    pets: Query<(Entity, &CurrentPack, &Performance, &Footing, Has<OutOfSight>), With<Pet>>,
    clock: Res<Clock>,
    mut acting_pets: ResMut<ActingPets>,
) {
    *acting_pets = ActingPets { count: pets.count(), ..default() };
    for (pet, current_pack, performance, footing, _) in
        pets.iter().filter(|(.., is_out_of_sight)| !is_out_of_sight)
    {
        let offer = performance.underway.as_ref().and_then(|it| it.feat.offers.clone());
        acting_pets.offers.extend(offer.map(|what| (pet, what, footing.feet(clock.now()))));
        for what in &current_pack.sociability.seeks {
            let seekers = acting_pets.seekers.entry(what.clone()).or_default();
            if seekers.len() < 2 && !seekers.contains(&pet) {
                seekers.push(pet);
            }
        }
    }
}

pub fn look_around(
    mut pets: Query<(Entity, &CurrentPack, (&Footing, &Heading, &DeskSize), &mut Facts)>,
    context: ActContext,
) {
    let (now, acting_pets) = (context.clock.now(), &context.acting_pets);
    for (entity, current_pack, body, mut facts) in &mut pets {
        let (wants, figure) = (&current_pack.sociability, || ActBody::of(entity, body, now));
        let mut admirers =
            wants.offers.iter().filter_map(|what| acting_pets.seekers.get(what)).flatten();
        facts.set(Fact::HasCompany, admirers.any(|pet| *pet != entity));
        facts.set(
            Fact::SeesOffer,
            wants.seeks.iter().any(|it| acting_pets.partner(&figure(), it, true).is_some()),
        );
        facts.set(Fact::MayBreed, acting_pets.count < context.settings.breed_up_to as usize);
    }
}

/// Finding the window that a formula means is slow, so it is done only for a pet whose conditions are about to be read.
pub fn feed_formulas(
    mut pets: Query<(
        Entity,
        &CurrentPack,
        &Activity,
        Ref<Instincts>,
        &Performance,
        (&Footing, &Heading, &DeskSize),
        &mut Facts,
    )>,
    context: ActContext,
) {
    let now = context.clock.now();
    for (entity, pack, activity, instincts, performance, body, mut facts) in &mut pets {
        let Some(formula_inputs) = &mut facts.formula_inputs else { continue };
        // A piece's rules are read at a click, and the inspector consults a pet's instincts.
        let mut is_read = activity.ends.is_some_and(|ends| ends <= now)
            || pack.piece.is_some()
            || instincts.is_changed();
        for_each_watched(pack, activity, |leaf| is_read |= matches!(leaf, Condition::Reckoned(_)));
        if is_read {
            let figure = ActBody::of(entity, body, now);
            let (window, luck) = (context.window_of_interest(&figure), formula_inputs.luck);
            *formula_inputs = context.formula_inputs(
                &figure,
                Bearings { window, luck, met: performance.bearings.met, ..default() },
            );
        }
    }
}

/// A pet and the cursor move between updates, so a formula that must be followed asks for more of them.
pub fn watch_formulas(pets: Query<(&CurrentPack, &Activity, &Footing, &Facts)>, clock: Res<Clock>) {
    for (current_pack, activity, footing, _) in
        pets.iter().filter(|it| it.3.formula_inputs.is_some())
    {
        for_each_watched(current_pack, activity, |leaf| {
            let ticks = match leaf {
                Condition::Reckoned(_) if footing.is_moving() => TICKS_PER_STEP,
                Condition::Reckoned(formula) if formula.follows_cursor() => TICKS_PER_GLANCE,
                _ => return,
            };
            clock.wake_at_next(TICK * ticks);
        });
    }
}

pub fn welcome_newborns(
    mut commands: Commands,
    mut pets: Query<(Entity, &Newborn, &mut Heading)>,
    mut prompts: MessageWriter<Prompted>,
) {
    for (pet, newborn, mut heading) in &mut pets {
        heading.0 = newborn.facing;
        prompts.write_batch(newborn.state.clone().map(|state| Prompted { pet, state }));
        commands.entity(pet).remove::<Newborn>();
    }
}

pub fn press_hotspots(
    mut events: MessageReader<DesktopEvent>,
    pets: Query<(Entity, &Identity, &Performance, (&Footing, &Heading, &DeskSize))>,
    clock: Res<Clock>,
    mut prompts: MessageWriter<Prompted>,
) {
    for event in events.read() {
        if let DesktopEvent::Pointer(pointer) = event
            && pointer.action == PointerAction::Released(Button::Primary)
            && let Some((pet, _, performance, body @ (Footing::Acting(_), ..))) =
                pets.iter().find(|(_, pet, ..)| pointer.sprite == Some(SpriteId::Body(pet.number)))
            && let Some(look) = performance.underway.as_ref().and_then(|it| it.look())
        {
            let figure = ActBody::of(pet, body, clock.now());
            let point = (pointer.at - figure.anchor) / figure.to_desktop();
            let hotspot = look.hotspots.iter().find(|hotspot| hotspot.contains(point));
            prompts.write_batch(hotspot.map(|it| Prompted { pet, state: it.state.clone() }));
        }
    }
}
