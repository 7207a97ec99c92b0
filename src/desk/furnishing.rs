//! The pieces of a scene on a desktop: where each stands, and which bowl or bed a pet can walk to.

use bevy::prelude::*;

use super::{DeskSize, Footing, Heading, Terrain, footing::FlightKind, terrain::TOUCHING_PX};
use crate::{
    pack::{Facing, Goal, Service},
    pet::{Activity, Clock, CurrentPack, PieceState},
    platform::Layout,
    props::{Amenities, Amenity, OnOffer},
};

/// A pet eats from this far off the bowl's centre, in its own widths.
const SNOUT_IN_WIDTHS: f32 = 0.42;
/// A sleeper lies this far up its bed.
const MATTRESS_SHARE: f32 = 0.42;

/// The spot in its scene that a piece was last put at.
#[derive(Component)]
pub(super) struct Marked(Vec2);

/// A new state or an edited layout moves a piece by as much as its spot moved, so a piece that the
/// user has dragged stays near where they put it.
pub(super) fn follow_spots(
    mut commands: Commands,
    mut pieces: Query<(
        Entity,
        &CurrentPack,
        &PieceState,
        &DeskSize,
        &mut Footing,
        Option<&Marked>,
    )>,
    (terrain, layout, clock): (Res<Terrain>, Res<Layout>, Res<Clock>),
) {
    for (entity, current_pack, part, desk_size, mut footing, marked) in &mut pieces {
        let Some(spot) = part.spot_in(current_pack).filter(|it| Some(*it) != marked.map(|it| it.0))
        else {
            continue;
        };
        commands.entity(entity).insert(Marked(spot));
        let shift = marked.map_or(Vec2::ZERO, |marked| spot - marked.0);
        if shift != Vec2::ZERO && footing.is_at_ease() {
            let feet = footing.feet(clock.now()) + shift;
            *footing = Footing::set_down(feet, FlightKind::Drop, desk_size, &terrain, &layout);
        }
    }
}

pub(super) fn find_amenities(
    mut pets: Query<
        (Entity, &Activity, &DeskSize, &Footing, &mut Heading, &mut Amenities),
        Without<PieceState>,
    >,
    props: Query<(Entity, &OnOffer, &DeskSize, &Footing)>,
    clock: Res<Clock>,
) {
    for (pet, activity, desk_size, footing, mut heading, mut amenities) in &mut pets {
        amenities.clear();
        let Footing::Supported(stand) = footing else { continue };
        let (x, (left, right)) = (stand.x_at(clock.now()), stand.ledge.walkway(desk_size));
        for (prop, offer, prop_size, prop_footing) in &props {
            let place = prop_footing.feet(clock.now());
            let is_on_its_ledge = prop_footing.is_at_ease()
                && (place.y - stand.ledge.y).abs() <= TOUCHING_PX
                && (stand.ledge.left..=stand.ledge.right).contains(&place.x);
            let aside = match offer.service {
                Service::Food => (desk_size.width * SNOUT_IN_WIDTHS).copysign(x - place.x),
                Service::Sleep => 0.0,
            };
            let spot = place.with_x((place.x + aside).min(right).max(left));
            let distance = (spot.x - x).abs();
            let is_nearest =
                amenities.get(&offer.service).is_none_or(|it| distance < (it.spot.x - x).abs());
            if !(is_on_its_ledge && is_nearest && offer.is_open_to(pet)) {
                continue;
            }
            let (is_reached, height) =
                (distance <= TOUCHING_PX, (prop_size.height * MATTRESS_SHARE).round());
            amenities.insert(offer.service, Amenity { prop, spot, is_reached, height });
            if is_reached && aside != 0.0 && activity.goal() == Some(Goal::Furniture(offer.service))
            {
                heading.0 = Facing::toward(-aside);
            }
        }
    }
}
