//! Keeps pets out of each other, and out of furniture that has been put where they stand.

use bevy::prelude::*;

use super::{
    Mover, RoomBody, TimeStep, Viewer,
    furniture::Furniture,
    gliding::Gliding,
    keep_stepping,
    layout::{Clearance, RoomLayout, STEP_METRES, at_height},
};
use crate::{
    pack::ToyPlay,
    pet::{Toy, prelude::*},
    space::Occupies,
};

register_types!(Footprints);

const SHUFFLE_METRES_PER_SECOND: f32 = 0.6;
/// Two that are within this share of touching are left so.
const SLACK_SHARE: f32 = 0.9;

/// The ground that a pet or a box takes up, or is about to land on.
#[derive(Reflect, Debug, Clone, Copy)]
pub struct Footprint {
    pub entity: Entity,
    pub feet: Vec3,
    pub radius: f32,
    pub is_box: bool,
}

#[derive(Resource, Reflect, Default)]
pub struct Footprints(pub Vec<Footprint>);

impl Footprints {
    /// Where each of the others on its level is, and how near to that its own feet may come.
    pub fn around(
        &self,
        pet: Entity,
        y: f32,
        minds_boxes: bool,
    ) -> impl Iterator<Item = (Vec2, f32)> + Clone {
        let radius = self.0.iter().find(|it| it.entity == pet).map_or(0.0, |it| it.radius);
        let others = self.0.iter().filter(move |it| {
            it.entity != pet && (it.feet.y - y).abs() <= STEP_METRES && (minds_boxes || !it.is_box)
        });
        others.map(move |it| (it.feet.xz(), it.radius + radius))
    }

    pub fn move_to(&mut self, pet: Entity, feet: Vec3) {
        self.0.iter_mut().filter(|it| it.entity == pet).for_each(|it| it.feet = feet);
    }
}

pub(super) fn find_footprints(
    bodies: Query<
        (Entity, &CurrentPack, &Preferences, &RoomBody, Has<Toy>),
        (Or<(With<Pet>, With<Toy>)>, Without<OutOfSight>),
    >,
    (viewer, mut footprints): (Res<Viewer>, ResMut<Footprints>),
) {
    footprints.0.clear();
    for (entity, pack, preferences, body, is_toy) in &bodies {
        let feet = match body.mover {
            _ if pack.toy.is_some_and(|it| it.play != ToyPlay::Sit) => continue,
            Mover::Leap(leap) => leap.landing,
            Mover::Legs | Mover::Gravity { .. } => body.feet,
            _ => continue,
        };
        // A crowd must stand closer, to fit.
        let radius = Clearance::of(pack, preferences).radius / viewer.spread;
        footprints.0.push(Footprint { entity, feet, radius, is_box: is_toy });
    }
}

pub(super) fn make_way(
    mut pets: Query<
        (Entity, &CurrentPack, &Preferences, &mut RoomBody, Has<Pet>, Has<Occupies>),
        (Without<Toy>, Without<Furniture>, Without<Gliding>, Without<OutOfSight>),
    >,
    (layout, step, clock): (Res<RoomLayout>, Res<TimeStep>, Res<Clock>),
    mut footprints: ResMut<Footprints>,
    mut cues: MessageWriter<Cued>,
) {
    let most = SHUFFLE_METRES_PER_SECOND * step.seconds;
    for (pet, pack, preferences, mut body, is_pet, is_settled) in
        pets.iter_mut().filter(|it| it.3.mover == Mover::Legs)
    {
        let (here, clearance) =
            (body.spot(), Clearance { may_enter: true, ..Clearance::of(pack, preferences) });
        if body.feet.y > layout.ground_under(body.feet) + STEP_METRES {
            body.let_fall(Vec3::ZERO);
            cues.write(Cued::new(pet, Cue::Fall));
            continue;
        }
        let foothold = layout.foothold(body.feet, clearance);
        let mut feet = if foothold.xz() == here {
            layout.slide(body.feet, here, clearance)
        } else if layout.ground_under(body.feet.with_y(f32::MAX)) > body.feet.y + STEP_METRES {
            layout.foothold_below(here, clearance)
        } else {
            at_height(here.move_towards(foothold.xz(), most), body.feet.y)
        };
        let others = footprints.around(pet, feet.y, false).filter(|_| is_pet && !is_settled);
        let pressing = others.filter(|(spot, reach)| here.distance(*spot) < reach * SLACK_SHARE);
        if let Some(away) = pressing
            .map(|(spot, _)| (here - spot).normalize_or(body.forward().perp()))
            .reduce(|a, b| a + b)
        {
            feet = layout.slide(
                feet,
                feet.xz() + away.normalize_or(body.forward()) * most,
                Clearance { may_enter: false, ..clearance },
            );
            keep_stepping(&clock);
        }
        if feet != body.feet || foothold.xz() != here {
            body.feet = feet;
            footprints.move_to(pet, feet);
            keep_stepping(&clock);
        }
    }
}
