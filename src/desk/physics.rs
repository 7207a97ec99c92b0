//! Flight, by rapier. It runs in a schedule of its own, and only while some pet is in the air.
//!
//! Each flight gets a ball that rests on the pet's feet and bounces off the desktop's walls.
//! Ledges take no contacts: the path of the feet is cast against them on the way down. That makes
//! them one-way, and leaves no speed at which a pet could tunnel.

use std::time::Duration;

use bevy::{ecs::schedule::ScheduleLabel, prelude::*, transform::StaticTransformOptimizations};
use bevy_rapier2d::prelude::*;

use super::{
    DeskSize, Footing, Heading, JumpPlan, Terrain,
    footing::{Flight, FlightKind},
    terrain::{Ledge, LedgeKind, TOUCHING_PX, Wall},
};
use crate::{
    pet::{TICK, prelude::*},
    space::GRAVITY_METRES_PER_S2,
};

/// The desk's scale, at which a cat of 64 px is about as tall as a real one.
const PX_PER_METRE: f32 = 244.65;
pub const GRAVITY_PX_PER_S2: f32 = (GRAVITY_METRES_PER_S2 * PX_PER_METRE).round();
/// Rapier sets its tolerances by this.
const TYPICAL_LENGTH_PX: f32 = 100.0;
const BOUNCINESS: f32 = 0.45;
/// The speed after a fall of about 470 px.
const HARD_LANDING_PX_PER_SECOND: f32 = 1500.0;
const CRASHING_THROW_PX_PER_SECOND: f32 = 2600.0;
/// A ball that stays this slow, or flies this long, is wedged between monitors.
const WEDGED_PX_PER_SECOND: f32 = 10.0;
const LONGEST_FLIGHT: Duration = Duration::from_secs(10);

const PETS: Group = Group::GROUP_1;
const SIDES: Group = Group::GROUP_2;
const CEILINGS: Group = Group::GROUP_3;

#[derive(ScheduleLabel, Debug, Clone, PartialEq, Eq, Hash)]
struct PhysicsStep;

/// The rigid body of one flight.
#[derive(Component)]
struct Ball {
    pet: Entity,
    launched: Moment,
}

/// A collider that stands for part of the terrain.
#[derive(Component)]
struct Scenery;

pub(super) fn plugin(app: &mut App) {
    let initialization = RapierContextInitialization::InitializeDefaultRapierContext {
        integration_parameters: bevy_rapier2d::rapier::prelude::IntegrationParameters {
            length_unit: TYPICAL_LENGTH_PX,
            ..default()
        },
        rapier_configuration: RapierConfiguration {
            gravity: Vec2::Y * GRAVITY_PX_PER_S2,
            ..RapierConfiguration::new(TYPICAL_LENGTH_PX)
        },
    };
    let rapier =
        RapierPhysicsPlugin::<NoUserData>::default().with_custom_initialization(initialization);
    // Rapier's plugin leaves its messages unregistered, so that they would never be cleared.
    app.add_message::<CollisionEvent>()
        .add_message::<ContactForceEvent>()
        .add_message::<MassModifiedEvent>()
        // Its systems ask for these, though with a fixed step and no hierarchy they use neither.
        .init_resource::<Time>()
        .init_resource::<StaticTransformOptimizations>()
        .insert_resource(TimestepMode::Fixed { dt: TICK.as_secs_f32(), substeps: 1 })
        .add_plugins(rapier.in_schedule(PhysicsStep))
        .add_systems(
            PhysicsStep,
            (build_scenery, launch_balls).chain().before(PhysicsSet::SyncBackend),
        )
        .add_systems(PhysicsStep, follow_balls.after(PhysicsSet::Writeback));
}

pub(super) fn step_flights(
    world: &mut World,
    footings: &mut QueryState<&Footing>,
    mut next_step: Local<Option<Moment>>,
) {
    let mut is_anyone_flying =
        |world: &World| footings.iter(world).any(|it| matches!(it, Footing::Airborne(_)));
    if !is_anyone_flying(world) {
        *next_step = None;
        return;
    }
    if next_step.is_some_and(|step| world.resource::<Clock>().is_due(step)) {
        world.run_schedule(PhysicsStep);
        *next_step = None;
    }
    if next_step.is_none() && is_anyone_flying(world) {
        *next_step = Some(world.resource::<Clock>().after(Duration::ZERO));
    }
}

fn build_scenery(mut commands: Commands, terrain: Res<Terrain>, old: Query<Entity, With<Scenery>>) {
    if !terrain.is_changed() {
        return;
    }
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    for ledge in &terrain.ledges {
        let collider =
            Collider::segment(Vec2::new(ledge.left, ledge.y), Vec2::new(ledge.right, ledge.y));
        let no_contacts = CollisionGroups::new(Group::NONE, Group::NONE);
        commands.spawn((Scenery, *ledge, collider, no_contacts, Transform::IDENTITY));
    }
    for wall in &terrain.walls {
        let groups = CollisionGroups::new(if wall.is_ceiling() { CEILINGS } else { SIDES }, PETS);
        let collider = Collider::segment(wall.from, wall.to);
        commands.spawn((Scenery, collider, groups, Transform::IDENTITY));
    }
}

fn launch_balls(
    mut commands: Commands,
    mut pets: Query<(Entity, &mut Footing, &DeskSize)>,
    balls: Query<(Entity, &Ball)>,
    terrain: Res<Terrain>,
    clock: Res<Clock>,
) {
    for (entity, ball) in &balls {
        let flight = pets.get(ball.pet).map(|(_, footing, _)| footing);
        if !matches!(flight, Ok(Footing::Airborne(flight)) if flight.body == Some(entity)) {
            commands.entity(entity).despawn();
        }
    }
    for (pet, mut footing, desk_size) in &mut pets {
        let Footing::Airborne(mut flight @ Flight { body: None, .. }) = *footing else { continue };
        let radius = desk_size.radius();
        let centre = flight.feet - Vec2::Y * radius;
        // A pet that starts partly above the screen must be let in. A jump was planned clear of all.
        let is_through = |wall: &Wall| wall.distance_to(centre) < radius - TOUCHING_PX;
        let is_entering = !terrain.contains(centre)
            || footing.leap().is_some()
            || terrain.walls.iter().filter(|wall| wall.is_ceiling()).any(is_through);
        // Rapier adds gravity before it moves, in four parts a step, which would shorten a planned arc.
        let head_start = Vec2::NEG_Y * GRAVITY_PX_PER_S2 * TICK.as_secs_f32() / 8.0;
        let ball = commands.spawn((
            Ball { pet, launched: clock.now() },
            RigidBody::Dynamic,
            Collider::ball(radius),
            CollisionGroups::new(PETS, if is_entering { SIDES } else { SIDES | CEILINGS }),
            Transform::from_translation(centre.extend(0.0)),
            Velocity::linear(flight.velocity + head_start),
            LockedAxes::ROTATION_LOCKED,
            Sleeping::disabled(),
            Friction { coefficient: 0.0, combine_rule: CoefficientCombineRule::Min },
            Restitution { coefficient: BOUNCINESS, combine_rule: CoefficientCombineRule::Max },
        ));
        flight.body = Some(ball.id());
        *footing = Footing::Airborne(flight);
    }
}

fn follow_balls(
    mut balls: Query<(&Ball, &Transform, &mut Velocity)>,
    mut pets: Query<(&mut Footing, &mut Heading, &mut JumpPlan, &mut PetRng, &DeskSize)>,
    (rapier, ledges): (ReadRapierContext, Query<&Ledge>),
    (terrain, clock): (Res<Terrain>, Res<Clock>),
    (mut cues, mut remarks): (MessageWriter<Cued>, MessageWriter<Remark>),
) -> Result {
    let rapier = rapier.single()?;
    for (ball, transform, mut velocity) in &mut balls {
        let Ok((mut footing, mut heading, mut jump_plan, mut rng, desk_size)) =
            pets.get_mut(ball.pet)
        else {
            continue;
        };
        let Footing::Airborne(mut flight) = *footing else { continue };
        let feet = transform.translation.truncate() + Vec2::Y * desk_size.radius();

        let aim = footing.leap().map(|leap| leap.landing.y);
        let catches = |it: &Ledge| {
            it.y >= flight.lands_below && (it.kind == LedgeKind::Edge || aim == Some(it.y))
        };
        let holds = |collider| {
            ledges.get(collider).is_ok_and(|it| catches(it) && it.has_room_for(desk_size))
        };
        // From a little higher, so that rounding cannot put the start under a ledge.
        let start = flight.feet - Vec2::Y * TOUCHING_PX;
        let cast = || {
            rapier.cast_ray(start, feet - start, 1.0, true, QueryFilter::new().predicate(&holds))
        };
        let hit = if feet.y > flight.feet.y { cast() } else { None };

        // At the top of an arc it is slow for only one step.
        let is_wedged = flight.velocity.length().max(velocity.linear.length())
            < WEDGED_PX_PER_SECOND
            || clock.now() - ball.launched > LONGEST_FLIGHT;

        if let Some((collider, share)) = hit {
            let ledge = ledges.get(collider)?;
            let x = terrain.confine(start.lerp(feet, share).with_y(ledge.y), desk_size).x;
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
            if cue != Cue::Land {
                remarks.write(Remark::by(ball.pet, Topic::Land));
            }
        }
    }
    Ok(())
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
