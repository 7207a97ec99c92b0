//! What acting pets know of each other and of the desktop, when they choose what to do.

use std::collections::HashMap;

use bevy::prelude::*;

use super::{
    Performance,
    view::{Bearings, Figure, Stage},
};
use crate::{
    desk::{Footing, Heading, Stature, terrain::TOUCHING_PX},
    pack::Fact,
    pet::{Clock, Facts, Hushed, Moment, Newborn, Pet, Prompted, Species},
    platform::{Button, DesktopEvent, PointerAction, SpriteId},
    store::Part,
};

#[derive(Resource, Default)]
pub struct Troupe {
    pub count: usize,
    /// What pets offer now, and where.
    offers: Vec<(Entity, String, Vec2)>,
    /// For each thing that is sought, up to two of the pets that could seek it.
    seekers: HashMap<String, Vec<Entity>>,
}

impl Troupe {
    /// The nearest other pet that offers this. One that must be walked to is on the same level.
    pub fn partner(
        &self,
        figure: &Figure,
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
    pets: Query<(Entity, &Species, &Performance, &Footing, Has<Hushed>), Without<Part>>,
    clock: Res<Clock>,
    mut troupe: ResMut<Troupe>,
) {
    *troupe = Troupe { count: pets.count(), ..default() };
    for (pet, species, performance, footing, _) in pets.iter().filter(|(.., is_hushed)| !is_hushed)
    {
        let offer = performance.underway.as_ref().and_then(|it| it.feat.offers.clone());
        troupe.offers.extend(offer.map(|what| (pet, what, footing.feet(clock.now()))));
        for what in species.sociability.iter().flat_map(|it| &it.seeks) {
            let seekers = troupe.seekers.entry(what.clone()).or_default();
            if seekers.len() < 2 && !seekers.contains(&pet) {
                seekers.push(pet);
            }
        }
    }
}

pub fn look_around(
    mut pets: Query<(Entity, &Species, &Performance, (&Footing, &Heading, &Stature), &mut Facts)>,
    stage: Stage,
) {
    let (now, troupe) = (stage.clock.now(), &stage.troupe);
    for (entity, species, performance, body, mut facts) in &mut pets {
        let Some(wants) = &species.sociability else { continue };
        let figure = Figure::of(entity, body, now);
        let luck = performance.bearings.luck ^ (now - Moment::START).as_nanos() as u64;
        let window = stage.window_of_interest(&figure);
        facts.outlook = stage.outlook(&figure, Bearings { window, luck, ..default() });
        let mut admirers =
            wants.offers.iter().filter_map(|what| troupe.seekers.get(what)).flatten();
        facts.set(Fact::HasCompany, admirers.any(|pet| *pet != entity));
        facts.set(
            Fact::SeesOffer,
            wants.seeks.iter().any(|it| troupe.partner(&figure, it, true).is_some()),
        );
        facts.set(Fact::MayBreed, troupe.count < stage.settings.breed_up_to as usize);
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
    pets: Query<(Entity, &Pet, &Performance, (&Footing, &Heading, &Stature))>,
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
            let figure = Figure::of(pet, body, clock.now());
            let point = (pointer.at - figure.anchor) / figure.to_desktop();
            let hotspot = look.hotspots.iter().find(|hotspot| hotspot.contains(point));
            prompts.write_batch(hotspot.map(|it| Prompted { pet, state: it.state.clone() }));
        }
    }
}
