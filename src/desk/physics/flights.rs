//! A pet's flight. It gets a ball that rests on its feet, bounces off the walls and stops at a ledge.

use std::time::Duration;

use bevy::prelude::*;
use bevy_rapier2d::prelude::*;

use super::{CEILINGS, GRAVITY_PX_PER_S2, HEAD_START, LEDGES, PETS, SIDES, SolidLedges};
use crate::{
    desk::{
        DeskSize, Footing, Heading, JumpPlan, Terrain,
        footing::{Flight, FlightKind},
        terrain::{Ledge, LedgeKind, TOUCHING_PX, Wall},
    },
    pet::{TICK, prelude::*},
};

register_types!(Ball);

const BOUNCINESS: f32 = 0.45;
/// The speed after a fall of about 470 px.
const HARD_LANDING_PX_PER_SECOND: f32 = 1500.0;
const CRASHING_THROW_PX_PER_SECOND: f32 = 2600.0;
/// A ball that stays this slow, or flies this long, is wedged between monitors.
const WEDGED_PX_PER_SECOND: f32 = 10.0;
const LONGEST_FLIGHT: Duration = Duration::from_secs(10);

/// The rigid body of one flight.
#[derive(Component, Reflect)]
#[require(SolidLedges)]
pub(super) struct Ball {
    pet: Entity,
    launched: Moment,
}

pub(super) fn launch_balls(
    mut commands: Commands,
    mut pets: Query<(Entity, &mut Footing, &DeskSize, &Name)>,
    balls: Query<(Entity, &Ball)>,
    terrain: Res<Terrain>,
    clock: Res<Clock>,
) {
    for (entity, ball) in &balls {
        let flight = pets.get(ball.pet).map(|(_, footing, ..)| footing);
        if !matches!(flight, Ok(Footing::Airborne(flight)) if flight.body == Some(entity)) {
            commands.entity(entity).despawn();
        }
    }
    for (pet, mut footing, desk_size, name) in &mut pets {
        let Footing::Airborne(mut flight @ Flight { body: None, .. }) = *footing else { continue };
        let radius = desk_size.radius();
        let centre = flight.feet - Vec2::Y * radius;
        // A pet that starts partly above the screen must be let in. A jump was planned clear of all.
        let is_through = |wall: &Wall| wall.distance_to(centre) < radius - TOUCHING_PX;
        let is_entering = !terrain.contains(centre)
            || footing.leap().is_some()
            || terrain.walls.iter().filter(|wall| wall.is_ceiling()).any(is_through);
        let ball = commands.spawn((
            Name::new(format!("body of {name}")),
            Ball { pet, launched: clock.now() },
            RigidBody::Dynamic,
            Collider::ball(radius),
            CollisionGroups::new(
                PETS,
                if is_entering { LEDGES | SIDES } else { LEDGES | SIDES | CEILINGS },
            ),
            Transform::from_translation(centre.extend(0.0)),
            Velocity::linear(flight.velocity + HEAD_START),
            LockedAxes::ROTATION_LOCKED,
            Sleeping::disabled(),
            Friction { coefficient: 0.0, combine_rule: CoefficientCombineRule::Min },
            Restitution { coefficient: BOUNCINESS, combine_rule: CoefficientCombineRule::Max },
        ));
        flight.body = Some(ball.id());
        *footing = Footing::Airborne(flight);
    }
}

/// The ball is wider than the feet, so only a ledge that the feet are about to meet may touch it.
pub(super) fn find_landings(
    mut balls: Query<(&Ball, &mut SolidLedges)>,
    pets: Query<(&Footing, &DeskSize)>,
    ledges: Query<(Entity, &Ledge)>,
) {
    let seconds = TICK.as_secs_f32();
    for (ball, mut solid) in &mut balls {
        let Ok((footing @ Footing::Airborne(flight), desk_size)) = pets.get(ball.pet) else {
            continue;
        };
        let step = (flight.velocity + Vec2::Y * GRAVITY_PX_PER_S2 * seconds) * seconds;
        let aim = footing.leap().map(|leap| leap.landing.y);
        let is_met = |it: &Ledge| {
            let drop = it.y - flight.feet.y;
            let x = flight.feet.x + step.x * (drop / step.y).clamp(0.0, 1.0);
            step.y > 0.0
                && (-TOUCHING_PX..=step.y + TOUCHING_PX).contains(&drop)
                && (it.left..=it.right).contains(&x)
        };
        let catches = |it: &Ledge| {
            it.y >= flight.lands_below
                && (it.kind == LedgeKind::Edge || aim == Some(it.y))
                && it.has_room_for(desk_size)
        };
        let first = ledges
            .iter()
            .filter(|(_, it)| catches(it) && is_met(it))
            .min_by(|a, b| a.1.y.total_cmp(&b.1.y));
        solid.0 = Vec::from_iter(first.map(|it| it.0));
    }
}

pub(super) fn follow_balls(
    mut balls: Query<(&Ball, &SolidLedges, &Transform, &mut Velocity)>,
    mut pets: Query<(&mut Footing, &mut Heading, &mut JumpPlan, &mut PetRng, &DeskSize)>,
    ledges: Query<&Ledge>,
    (terrain, clock): (Res<Terrain>, Res<Clock>),
    (mut cues, mut remarks): (MessageWriter<Cued>, MessageWriter<Remark>),
) {
    for (ball, solid, transform, mut velocity) in &mut balls {
        let Ok((mut footing, mut heading, mut jump_plan, mut rng, desk_size)) =
            pets.get_mut(ball.pet)
        else {
            continue;
        };
        let Footing::Airborne(mut flight) = *footing else { continue };
        let feet = transform.translation.truncate() + Vec2::Y * desk_size.radius();

        let was_stopped = velocity.linear.y < flight.velocity.y;
        let hit = ledges.iter_many(&solid.0).find(|it| was_stopped || feet.y >= it.y - TOUCHING_PX);
        // At the top of an arc it is slow for only one step.
        let is_wedged = flight.velocity.length().max(velocity.linear.length())
            < WEDGED_PX_PER_SECOND
            || clock.now() - ball.launched > LONGEST_FLIGHT;

        if let Some(ledge) = hit {
            // The ball has slid on for the rest of the step.
            let fall = (flight.velocity.y + GRAVITY_PX_PER_S2 * TICK.as_secs_f32() / 2.0)
                * TICK.as_secs_f32();
            let share = ((ledge.y - flight.feet.y) / fall.max(0.01)).clamp(0.0, 1.0);
            let x = terrain.confine(flight.feet.lerp(feet, share).with_y(ledge.y), desk_size).x;
            *footing = Footing::standing(ledge, x.clamp(ledge.left, ledge.right));
        } else if !terrain.contains(feet) {
            *footing = Footing::set_down(feet, FlightKind::Fall, desk_size, &terrain);
        } else if is_wedged {
            let floor = terrain.arenas.first().map_or(feet, |it| feet.with_y(it.work_area.max.y));
            *footing = Footing::set_down(floor, FlightKind::Drop, desk_size, &terrain);
        } else {
            if let FlightKind::Jump(leap) = flight.kind
                && velocity.linear.y > 0.0
                && feet.y > leap.landing.y + TOUCHING_PX
            {
                // Its ledge has gone. It drops from here, no further out than it could jump.
                (flight.kind, velocity.linear.x) = (FlightKind::Fall, 0.0);
                cues.write(Cued::new(ball.pet, Cue::Fall));
                clock.wake_now();
            }
            if velocity.linear.x.abs() > 20.0 {
                heading.0 = Facing::toward(velocity.linear.x);
            }
            *footing = Footing::Airborne(Flight { feet, velocity: velocity.linear, ..flight });
        }

        if let Some(support) = footing.support() {
            *jump_plan = JumpPlan::after_landing_on(support, &mut rng, &clock);
            let cue = landing_after(&flight);
            cues.write(Cued::new(ball.pet, cue));
            clock.wake_now();
            if cue != Cue::Land {
                remarks.write(Remark::by(ball.pet, Topic::Land));
            }
        }
    }
}

fn landing_after(flight: &Flight) -> Cue {
    let is_fast = flight.velocity.length() > HARD_LANDING_PX_PER_SECOND;
    match flight.kind {
        FlightKind::Thrown { px_per_second } if px_per_second > CRASHING_THROW_PX_PER_SECOND => {
            Cue::Crash
        }
        FlightKind::Thrown { px_per_second } if px_per_second > HARD_LANDING_PX_PER_SECOND => {
            Cue::HardLanding
        }
        FlightKind::Thrown { .. } | FlightKind::Fall if is_fast => Cue::HardLanding,
        _ => Cue::Land,
    }
}
