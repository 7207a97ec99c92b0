//! Bowls and beds: which are on offer, and what a pet does when it gets to one.
//!
//! Each world says which of them a pet can walk to, in its [`Amenities`].

use std::{collections::BTreeMap, time::Duration};

use bevy::prelude::*;

use crate::{
    care::{Care, Checkout},
    pack::{Cue, Fact, Goal, Service, Span},
    pet::{
        Activity, Cause, Clock, Cued, CurrentPack, Facts, InBed, OutOfSight, PetRng, PetSystems,
        PieceState, SaveNow,
    },
    settings::Settings,
};

pub fn plugin(app: &mut App) {
    let consider = (eat_from_bowls, sleep_in_beds, eye_furniture).chain();
    app.register_required_components::<CurrentPack, Amenities>()
        .add_systems(Update, offer_furniture.in_set(PetSystems::Books))
        .add_systems(Update, consider.in_set(PetSystems::Consider))
        .add_observer(withdraw_offer);
}

/// Any fuller, and much of a meal would be wasted.
const APPETITE_TO: f32 = 80.0;
const NAP_SECONDS: (f64, f64) = (40.0, 80.0);
/// It sleeps on while the user is away, and for up to this long after.
const LIE_IN: Duration = Duration::from_secs(20);

/// A prop that a pet could use now.
#[derive(Component, Debug, Clone, Copy, PartialEq)]
pub struct OnOffer {
    pub service: Service,
    sleeper: Option<Entity>,
}

impl OnOffer {
    pub fn is_open_to(&self, pet: Entity) -> bool {
        self.sleeper.is_none_or(|sleeper| sleeper == pet)
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Amenity {
    pub prop: Entity,
    /// Where the pet stands to use it, in its world's units.
    pub spot: Vec2,
    pub is_reached: bool,
    /// How far off the ground it holds a pet that lies in it, in the same units.
    pub height: f32,
}

/// The nearest prop of each kind that a pet can walk to.
#[derive(Component, Default, Deref, DerefMut)]
pub struct Amenities(pub BTreeMap<Service, Amenity>);

fn offer_furniture(
    mut commands: Commands,
    props: Query<(Entity, &CurrentPack, &PieceState, Option<&OnOffer>, Has<OutOfSight>)>,
    sleepers: Query<(Entity, &InBed)>,
    settings: Res<Settings>,
) {
    for (prop, current_pack, part, before, is_out_of_sight) in &props {
        let has_food = settings.care && !part.meals.is_empty();
        let service = current_pack
            .serves()
            .filter(|it| !is_out_of_sight && (*it == Service::Sleep || has_food));
        let sleeper = sleepers.iter().find(|(_, it)| it.prop == prop).map(|(pet, _)| pet);
        match service.map(|service| OnOffer { service, sleeper }) {
            offer if offer.as_ref() == before => {}
            Some(offer) => _ = commands.entity(prop).insert(offer),
            None => _ = commands.entity(prop).remove::<OnOffer>(),
        }
    }
}

fn eye_furniture(mut pets: Query<(&Amenities, &Care, &mut Facts)>) {
    for (amenities, care, mut facts) in &mut pets {
        let has_appetite = care.hunger.round() <= APPETITE_TO;
        facts.set(Fact::SeesFood, has_appetite && amenities.contains_key(&Service::Food));
        facts.set(Fact::SeesBed, amenities.contains_key(&Service::Sleep));
    }
}

fn arrived_at(service: Service, activity: &Activity, amenities: &Amenities) -> Option<Amenity> {
    let is_bound_there = activity.goal() == Some(Goal::Furniture(service));
    amenities.get(&service).copied().filter(|it| is_bound_there && it.is_reached)
}

fn eat_from_bowls(
    pets: Query<(Entity, &Activity, &Amenities)>,
    mut bowls: Query<(&CurrentPack, &mut PieceState)>,
    mut checkout: Checkout,
    clock: Res<Clock>,
    mut saves: MessageWriter<SaveNow>,
) {
    for (pet, activity, amenities) in &pets {
        let bowl = arrived_at(Service::Food, activity, amenities)
            .and_then(|it| bowls.get_mut(it.prop).ok());
        let Some((current_pack, mut part)) = bowl else { continue };
        let Some(((id, meal), piece)) = part.meals.first().zip(current_pack.piece.as_ref()) else {
            continue;
        };
        if checkout.give(id, meal, pet).is_ok() {
            part.meals.remove(0);
            let level = part.meals.len();
            part.show_level(level, piece);
            saves.write(SaveNow);
            // The facts of its hunger were set before the meal.
            clock.wake_now();
        }
    }
}

fn sleep_in_beds(
    mut commands: Commands,
    mut pets: Query<(Entity, &mut Activity, &Amenities, &Facts, &mut PetRng, Option<&InBed>)>,
    mut beds: Query<(&CurrentPack, &mut PieceState)>,
    clock: Res<Clock>,
    mut cues: MessageWriter<Cued>,
) {
    let mut taken = Vec::new();
    for (pet, mut activity, amenities, facts, mut rng, in_bed) in &mut pets {
        if let Some(bed) = in_bed {
            let is_there = amenities
                .get(&Service::Sleep)
                .is_some_and(|it| it.prop == bed.prop && it.is_reached);
            if !is_there || activity.cause != Cause::Cued(Cue::Bed) {
                commands.entity(pet).remove::<InBed>();
            } else if facts.contains(&Fact::UserAway) && activity.ends <= Some(clock.now()) {
                activity.ends = Some(clock.after(LIE_IN));
            }
            continue;
        }
        let bed = arrived_at(Service::Sleep, &activity, amenities);
        let Some(bed) = bed.filter(|it| !taken.contains(&it.prop)) else { continue };
        taken.push(bed.prop);
        let lasting = Some(Span::seconds(NAP_SECONDS.0, NAP_SECONDS.1).draw(&mut **rng));
        cues.write(Cued { pet, cue: Cue::Bed, lasting });
        commands.entity(pet).insert(InBed { prop: bed.prop, spot: bed.spot, height: bed.height });
        if let Ok((current_pack, mut part)) = beds.get_mut(bed.prop) {
            current_pack.piece.iter().for_each(|piece| part.show_level(1, piece));
        }
    }
}

fn withdraw_offer(removed: On<Remove, CurrentPack>, mut commands: Commands) {
    commands.entity(removed.entity).try_remove::<OnOffer>();
}
