//! Carries out a state's route, on the upright plane across the viewer's gaze.

use bevy::prelude::*;

use super::{Mover, RoomBody, Viewer, body::SPRITE_PX_PER_METRE, keep_stepping, viewer::yaw_of};
use crate::{pack::Manner, pet::prelude::*, space::Glide};

/// About what the viewer sees of the room, to each side of a pet and above it.
const REACH_METRES: Vec2 = Vec2::new(1.2, 1.2);

#[derive(Component)]
pub(super) struct Gliding {
    glide: Glide,
    /// When the activity that it belongs to began.
    began: Moment,
    origin: Vec2,
    rightward: Vec2,
}

pub(super) fn follow_routes(
    mut commands: Commands,
    mut pets: Query<(
        (Entity, &Preferences, &Activity),
        (&mut RoomBody, &mut PetRng, Option<&mut Gliding>),
    )>,
    (viewer, clock): (Res<Viewer>, Res<Clock>),
    mut cues: MessageWriter<Cued>,
) {
    let now = clock.now();
    for ((entity, preferences, activity), (mut body, mut rng, gliding)) in &mut pets {
        // The room has no top edge to cling to.
        let route = activity.route().filter(|route| {
            let is_pulled_down =
                route.has_gravity && !route.keeps_to_its_ledge() && body.feet.y > 0.0;
            route.manner != Manner::Cling
                && body.mover == Mover::Legs
                && !preferences.is_focused
                && !is_pulled_down
        });
        match (route, gliding) {
            (Some(route), Some(mut gliding)) if gliding.began == activity.began => {
                gliding.glide.keep_up(route, &mut rng, now);
                let at = gliding.glide.path.at(now) / SPRITE_PX_PER_METRE;
                let spot = viewer.on_the_floor(gliding.origin + gliding.rightward * at.x);
                body.feet = Vec3::new(spot.x, at.y.abs(), spot.y);
                if route.travels() {
                    body.yaw = yaw_of(gliding.rightward * gliding.glide.facing.sign());
                }
                keep_stepping(&clock);
            }
            (Some(route), _) => {
                let (rightward, reach) = (viewer.gaze.perp(), REACH_METRES * SPRITE_PX_PER_METRE);
                let bounds = Rect::new(-reach.x, -reach.y, reach.x, 0.0);
                let feet = Vec2::NEG_Y * body.feet.y * SPRITE_PX_PER_METRE;
                let facing = Facing::toward(body.forward().dot(rightward));
                let glide = Glide::start(route, feet, facing, bounds, &mut rng, now);
                let (began, origin) = (activity.began, body.spot());
                commands.entity(entity).insert(Gliding { glide, began, origin, rightward });
                keep_stepping(&clock);
            }
            (None, Some(_)) => {
                commands.entity(entity).remove::<Gliding>();
                if body.mover == Mover::Legs && body.feet.y > 0.0 {
                    body.mover = Mover::Gravity;
                    cues.write(Cued::new(entity, Cue::Fall));
                    clock.wake_now();
                }
            }
            (None, None) => {}
        }
    }
}
