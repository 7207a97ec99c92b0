//! Which bowl or bed a pet in the room goes to, and how it lies in a bed.

use bevy::prelude::*;

use super::{Mover, RoomBody, TimeStep, Viewer, keep_stepping};
use crate::{
    pack::Service,
    pet::{Clock, CurrentPack, InBed, Pet, PieceState},
    props::{Amenities, Amenity, OnOffer},
};

const IN_BED_METRES: f32 = 0.1;
const BEFORE_THE_BED_METRES: f32 = 0.02;
const SETTLING_METRES_PER_SECOND: f32 = 0.3;
/// A sleeper lies this far up its bed.
const MATTRESS_SHARE: f32 = 0.42;

/// A walk ends a little short of its goal. A bed is a flat card, so its sleeper lies just before it.
pub(super) fn settle_into_beds(
    mut sleepers: Query<(&InBed, &mut RoomBody)>,
    (viewer, step, clock): (Res<Viewer>, Res<TimeStep>, Res<Clock>),
) {
    for (bed, mut body) in sleepers.iter_mut().filter(|(_, body)| body.mover == Mover::Legs) {
        let goal = bed.spot.move_towards(viewer.position, BEFORE_THE_BED_METRES);
        if body.spot() != goal {
            let spot = body.spot().move_towards(goal, SETTLING_METRES_PER_SECOND * step.seconds);
            body.feet = Vec3::new(spot.x, 0.0, spot.y);
            keep_stepping(&clock);
        }
    }
}

pub(super) fn find_amenities(
    mut pets: Query<(Entity, &Pet, &CurrentPack, &RoomBody, &mut Amenities), Without<PieceState>>,
    props: Query<(Entity, &Pet, &CurrentPack, &OnOffer, &RoomBody)>,
) {
    for (entity, pet, current_pack, body, mut amenities) in &mut pets {
        amenities.clear();
        for (prop, owner, look, offer, prop_body) in &props {
            let (spot, size) = (prop_body.spot(), RoomBody::size_of(look) * owner.scale());
            let distance = |spot: Vec2| body.spot().distance(spot);
            let is_nearest =
                amenities.get(&offer.service).is_none_or(|it| distance(spot) < distance(it.spot));
            let are_down = body.mover == Mover::Legs && prop_body.mover == Mover::Legs;
            let reach = match offer.service {
                Service::Food => (RoomBody::size_of(current_pack).z * pet.scale() + size.x) / 2.0,
                Service::Sleep => IN_BED_METRES * pet.scale().max(1.0),
            };
            if are_down && is_nearest && offer.is_open_to(entity) {
                let (is_reached, height) = (distance(spot) <= reach, size.y * MATTRESS_SHARE);
                amenities.insert(offer.service, Amenity { prop, spot, is_reached, height });
            }
        }
    }
}
