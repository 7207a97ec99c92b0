//! Carries out a state's route, on the upright plane across the viewer's gaze.

use super::layout::{Clearance, RoomLayout};
use bevy::prelude::*;

use super::{Mover, RoomBody, Viewer, body::SPRITE_PX_PER_METRE, keep_stepping, viewer::yaw_of};
use crate::{pack::Manner, pet::prelude::*, space::Glide};

register_types!(Gliding);

/// About what the viewer sees of the room, to each side of a pet and above it.
const REACH_METRES: Vec2 = Vec2::new(1.2, 1.2);
const LONGEST_STEP_METRES: f32 = 0.25;

#[derive(Component, Reflect)]
pub(super) struct Gliding {
    glide: Glide,
    /// When the activity that it belongs to began.
    began: Moment,
    /// On the ground that it set out from.
    origin: Vec3,
    rightward: Vec2,
}

pub(super) fn follow_routes(
    mut commands: Commands,
    mut pets: Query<(
        (Entity, &CurrentPack, &Preferences, &Activity),
        (&mut RoomBody, &mut PetRng, Option<&mut Gliding>),
    )>,
    (viewer, layout, clock): (Res<Viewer>, Res<RoomLayout>, Res<Clock>),
    mut cues: MessageWriter<Cued>,
) {
    let now = clock.now();
    for ((entity, pack, preferences, activity), (mut body, mut rng, gliding)) in &mut pets {
        // The room has no top edge to cling to.
        let route = activity.route().filter(|route| {
            let is_pulled_down = route.has_gravity
                && !route.keeps_to_its_ledge()
                && body.feet.y > layout.ground_under(body.feet);
            route.manner != Manner::Cling
                && body.mover == Mover::Legs
                && !preferences.is_focused
                && !is_pulled_down
        });
        match (route, gliding) {
            (Some(route), Some(mut gliding)) if gliding.began == activity.began => {
                gliding.glide.keep_up(route, &mut rng, now);
                let at = gliding.glide.path.at(now) / SPRITE_PX_PER_METRE;
                let (from, to) = (
                    body.feet.with_y(gliding.origin.y),
                    gliding.origin.xz() + gliding.rightward * at.x,
                );
                // In a short step, so that it cannot get past furniture that has held it up.
                let ground = layout.slide(
                    from,
                    from.xz().move_towards(to, LONGEST_STEP_METRES),
                    Clearance::of(pack, preferences),
                );
                body.feet = ground + Vec3::Y * at.y.abs();
                if route.travels() {
                    body.yaw = yaw_of(gliding.rightward * gliding.glide.facing.sign());
                }
                keep_stepping(&clock);
            }
            (Some(route), _) => {
                let (rightward, reach) = (viewer.gaze.perp(), REACH_METRES * SPRITE_PX_PER_METRE);
                let bounds = Rect::new(-reach.x, -reach.y, reach.x, 0.0);
                let origin = body.feet.with_y(layout.ground_under(body.feet));
                let feet = Vec2::NEG_Y * (body.feet.y - origin.y) * SPRITE_PX_PER_METRE;
                let facing = Facing::toward(body.forward().dot(rightward));
                let glide = Glide::start(route, feet, facing, bounds, &mut rng, now);
                let began = activity.began;
                commands.entity(entity).insert(Gliding { glide, began, origin, rightward });
                keep_stepping(&clock);
            }
            (None, Some(_)) => {
                commands.entity(entity).remove::<Gliding>();
                if body.mover == Mover::Legs && body.feet.y > layout.ground_under(body.feet) {
                    body.let_fall(Vec3::ZERO);
                    cues.write(Cued::new(entity, Cue::Fall));
                    clock.wake_now();
                }
            }
            (None, None) => {}
        }
    }
}
