//! What a pet does for its own sake: a dash, a look from somewhere high, a rest at its favourite spot.

use crate::space::Support;
use bevy::{ecs::system::SystemParam, prelude::*};
use rand::seq::IteratorRandom;
use rand::{RngExt, seq::IndexedRandom};

use crate::{
    pet::{Began, Deciding, Energy, Instincts, Places, Spot, Traits, WorldName, prelude::*},
    social::Company,
    space::{Body, Landmarks, Target, WalkEnded},
};

const DASHING_ENERGY: f32 = 55.0;
const YAWNS_BELOW: f32 = 70.0;
/// One leg of a dash, in the pet's lengths.
const DASH_LENGTHS: (f32, f32) = (3.0, 7.0);
/// A pet as bold as this makes its favourite spot somewhere high.
const BOLD_FROM: u32 = 60;
const TASTE_FOR_SUN: f64 = 0.35;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(offer).add_observer(begin).add_observer(dash_on);
}

#[derive(SystemParam)]
pub(super) struct Haunts<'w, 's> {
    pub company: Company<'w, 's>,
    landmarks: Res<'w, Landmarks>,
    world_name: Res<'w, WorldName>,
}

impl Haunts<'_, '_> {
    /// Room at its favourite spot, which it picks when it first needs one.
    pub(super) fn favourite_spot(
        &self,
        pet: Entity,
        (traits, places, rng): (&Traits, &mut Mut<Places>, &mut PetRng),
    ) -> Option<Vec3> {
        let body = self.company.get(pet)?.body;
        let spot = places.spot(Spot::Favourite, &self.world_name).or_else(|| {
            let Landmarks { lookouts, corners, .. } = &*self.landmarks;
            let liked =
                if traits.bold >= BOLD_FROM && !lookouts.is_empty() { lookouts } else { corners };
            let spot =
                liked.choose(&mut **rng).copied().unwrap_or(body.feet(self.company.clock.now()));
            places.set_spot(Spot::Favourite, &self.world_name, Some(spot));
            Some(spot)
        })?;
        self.company.room_near(pet, spot, body).filter(|it| body.may_roam_to(*it))
    }

    /// Those that are free, other than where it is.
    fn lookouts(&self, pet: Entity) -> impl Iterator<Item = Vec3> {
        let own = self
            .company
            .get(pet)
            .filter(|it| it.pack.body.jump.is_some() && it.body.tether.is_none());
        own.into_iter().flat_map(move |it| {
            let elsewhere = self
                .landmarks
                .lookouts
                .iter()
                .filter(move |spot| it.body.nearest_on_platform(**spot) != Some(**spot));
            elsewhere.filter_map(move |spot| self.company.room_near(pet, *spot, it.body))
        })
    }

    /// The first of these spots that no other pet has.
    fn free<'a>(&self, pet: Entity, spots: impl IntoIterator<Item = &'a Vec3>) -> Option<Vec3> {
        let body = self.company.get(pet)?.body;
        spots.into_iter().copied().find(|it| self.company.room_near(pet, *it, body) == Some(*it))
    }
}

fn offer(
    deciding: On<Deciding>,
    mut pets: Query<(&Energy, &Body, &mut Instincts)>,
    haunts: Haunts,
) {
    let Ok((energy, body, mut instincts)) = pets.get_mut(deciding.pet) else { return };
    let energy = energy.at(haunts.company.clock.now());
    instincts
        .allow(Cue::Dash, energy >= DASHING_ENERGY && body.support != Some(Support::Furniture));
    instincts.allow(Cue::Yawn, energy < YAWNS_BELOW);
    instincts.allow(Cue::Explore, haunts.lookouts(deciding.pet).next().is_some());
    instincts.allow(Cue::Lounge, true);
    instincts.allow(Cue::Groom, true);
}

/// A run along its platform: that way if there is room, and else the other.
fn dash(body: &Body, way: Facing, rng: &mut PetRng, now: Moment) -> Target {
    let (feet, length) =
        (body.feet(now), body.size.x * rng.random_range(DASH_LENGTHS.0..DASH_LENGTHS.1));
    let end = |way: Facing| body.nearest_on_platform(feet + Vec3::X * way.sign() * length);
    let has_room = |spot: &Vec3| spot.distance(feet) >= body.size.x;
    end(way).filter(has_room).or(end(way.turned())).map_or(Target::None, Target::Spot)
}

fn begin(
    began: On<Began>,
    mut pets: Query<(&Body, &Traits, &mut Places, &mut PetRng, &mut Target)>,
    haunts: Haunts,
) {
    let (pet, now) = (began.pet, haunts.company.clock.now());
    let Ok((body, traits, mut places, mut rng, mut target)) = pets.get_mut(pet) else { return };
    *target = match began.cue {
        Cue::Dash => {
            // Away from a friend who is about to give chase.
            let chaser = haunts
                .company
                .friend_of(pet, 0.0, |_, it| it.activity.cause == Cause::Cued(Cue::Tag));
            let way = chaser
                .map_or(body.facing, |it| Facing::toward(body.feet(now).x - it.body.feet(now).x));
            dash(body, way, &mut rng, now)
        }
        Cue::Explore => {
            // The higher of two that are drawn.
            let all = Vec::from_iter(haunts.lookouts(pet));
            let drawn = (0..2).filter_map(|_| (0..all.len()).choose(&mut **rng)).min();
            drawn.map_or(Target::None, |it| Target::Spot(all[it]))
        }
        Cue::Bask => {
            Target::Spot(haunts.free(pet, &haunts.landmarks.sunny).unwrap_or(body.feet(now)))
        }
        Cue::Lounge => {
            let Landmarks { sunny, by_the_user, .. } = &*haunts.landmarks;
            let spot = (haunts
                .free(pet, by_the_user)
                .filter(|_| rng.random_ratio(50 + traits.sociable / 2, 100)))
            .or_else(|| haunts.free(pet, sunny).filter(|_| rng.random_bool(TASTE_FOR_SUN)))
            .or_else(|| haunts.favourite_spot(pet, (traits, &mut places, &mut rng)));
            Target::Spot(spot.unwrap_or(body.feet(now)))
        }
        _ => return,
    };
}

fn dash_on(
    walk: On<WalkEnded>,
    mut pets: Query<(&Body, &mut PetRng, &mut Target)>,
    clock: Res<Clock>,
) {
    if let (Cue::Dash, Ok((body, mut rng, mut target))) = (walk.cue, pets.get_mut(walk.pet)) {
        *target = dash(body, body.facing.turned(), &mut rng, clock.now());
    }
}
