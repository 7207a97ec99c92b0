//! Rapier's world. It runs in a schedule of its own, between updates, and only while a pet flies or a toy is awake.
//!
//! Walls always collide. A ledge collides only with the bodies that list it in [`SolidLedges`], which
//! is how it holds from above alone. That is a pair filter, since rapier's sweeps for fast bodies heed no other hook.

mod coasting;
mod dangling;
mod flights;
mod timer;
mod toy_bodies;

use bevy::{
    ecs::{schedule::ScheduleLabel, system::SystemParam},
    prelude::*,
    transform::StaticTransformOptimizations,
};
use bevy_rapier2d::prelude::*;

pub use self::timer::{PhysicsTimer, step_physics};
pub(super) use self::{coasting::forecast_coasting, timer::set_physics_timer};
use super::{Terrain, bodies::locate_bodies};
use crate::{
    pet::{Inspecting, TICK, prelude::*},
    space::GRAVITY_METRES_PER_S2,
};

register_types!(Scenery, SolidLedges);

/// The desk's scale, at which a cat of 64 px is about as tall as a real one.
const PX_PER_METRE: f32 = 244.65;
pub const GRAVITY_PX_PER_S2: f32 = (GRAVITY_METRES_PER_S2 * PX_PER_METRE).round();
/// Rapier sets its tolerances by this.
const TYPICAL_LENGTH_PX: f32 = 100.0;
/// Rapier adds gravity before it moves, in four parts a step, which would shorten a planned arc.
const HEAD_START: Vec2 = Vec2::new(0.0, -GRAVITY_PX_PER_S2 * TICK.as_secs_f32() / 8.0);

const PETS: Group = Group::GROUP_1;
const SIDES: Group = Group::GROUP_2;
const CEILINGS: Group = Group::GROUP_3;
const LEDGES: Group = Group::GROUP_4;
const TOYS: Group = Group::GROUP_5;

#[derive(ScheduleLabel, Debug, Clone, PartialEq, Eq, Hash)]
struct PhysicsStep;

/// A collider that stands for part of the terrain.
#[derive(Component, Reflect)]
struct Scenery;

/// The ledges that hold this body in the coming step.
#[derive(Component, Reflect, Default)]
struct SolidLedges(Vec<Entity>);

#[derive(SystemParam)]
struct OneWayLedges<'w, 's>(Query<'w, 's, &'static SolidLedges>);

impl BevyPhysicsHooks for OneWayLedges<'_, '_> {
    fn filter_contact_pair(&self, pair: PairFilterContextView) -> Option<SolverFlags> {
        let holds =
            |ledge: Entity, body: Entity| self.0.get(body).is_ok_and(|it| it.0.contains(&ledge));
        let (one, other) = (pair.collider1(), pair.collider2());
        (holds(one, other) || holds(other, one)).then_some(SolverFlags::COMPUTE_IMPULSES)
    }
}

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
        RapierPhysicsPlugin::<OneWayLedges>::default().with_custom_initialization(initialization);
    let prepare = (
        (build_scenery, flights::launch_balls, toy_bodies::make_bodies, dangling::move_hooks)
            .chain(),
        (flights::find_landings, toy_bodies::find_supports).chain(),
    );
    let look_ahead = (forecast_coasting, locate_bodies, set_physics_timer).chain();
    let follow =
        (flights::follow_balls, toy_bodies::follow_bodies, look_ahead.run_if(timer::is_caught_up));
    // Rapier's plugin leaves its messages unregistered, so that they would never be cleared.
    app.add_message::<CollisionEvent>()
        .add_message::<ContactForceEvent>()
        .add_message::<MassModifiedEvent>()
        // Its systems ask for these, though with a fixed step and no hierarchy they use neither.
        .init_resource::<Time>()
        .init_resource::<StaticTransformOptimizations>()
        .insert_resource(TimestepMode::Fixed { dt: TICK.as_secs_f32(), substeps: 1 })
        .add_plugins(rapier.in_schedule(PhysicsStep))
        .init_resource::<PhysicsTimer>()
        .add_observer(show_scenery)
        .add_systems(PhysicsStep, prepare.chain().before(PhysicsSet::SyncBackend))
        .add_systems(PhysicsStep, follow.chain().after(PhysicsSet::Writeback));
}

/// Ledges and walls become entities only at a step, so this takes one in which no time passes.
fn show_scenery(_: On<Inspecting>, mut commands: Commands, timer: Res<PhysicsTimer>) {
    let set_active = |In(is_active), mut rapier: Query<&mut RapierConfiguration>| {
        rapier.iter_mut().for_each(|mut it| it.physics_pipeline_active = is_active);
    };
    if timer.due().is_none() {
        commands.run_system_cached_with(set_active, false);
        commands.run_schedule(PhysicsStep);
        commands.run_system_cached_with(set_active, true);
    }
}

fn build_scenery(mut commands: Commands, terrain: Res<Terrain>, old: Query<Entity, With<Scenery>>) {
    if !terrain.is_changed() {
        return;
    }
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    for (number, ledge) in (1..).zip(&terrain.ledges) {
        let collider =
            Collider::segment(Vec2::new(ledge.left, ledge.y), Vec2::new(ledge.right, ledge.y));
        let groups = CollisionGroups::new(LEDGES, PETS | TOYS);
        commands.spawn((
            Name::new(format!("ledge {number}")),
            Scenery,
            *ledge,
            collider,
            groups,
            Friction::new(1.0),
            ActiveHooks::FILTER_CONTACT_PAIRS,
            Transform::IDENTITY,
        ));
    }
    for (number, wall) in (1..).zip(&terrain.walls) {
        let groups =
            CollisionGroups::new(if wall.is_ceiling() { CEILINGS } else { SIDES }, PETS | TOYS);
        commands.spawn((
            Name::new(format!("wall {number}")),
            Scenery,
            Collider::segment(wall.from, wall.to),
            groups,
            Transform::IDENTITY,
        ));
    }
}
