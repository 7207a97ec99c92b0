//! Rapier's 3D world, which moves toys and whatever else falls. It steps only while one of them is awake.

use bevy::{ecs::schedule::ScheduleLabel, prelude::*, transform::StaticTransformOptimizations};
use bevy_rapier3d::prelude::*;

use super::{
    Mover, RoomBody, TimeStep, keep_stepping,
    layout::{Clearance, RoomLayout, at_height},
    leaping::Leap,
};
use crate::{
    pack::{ToyShape, ToyTraits},
    pet::{Inspecting, prelude::*},
    space::GRAVITY_METRES_PER_S2,
};

register_types!(RoomCollider, Falling);

const LONGEST_SUBSTEP_SECONDS: f32 = 1.0 / 90.0;
pub(super) const CEILING_METRES: f32 = 2.6;
/// Of the slabs that stand for the floor and the walls.
const SLAB_METRES: f32 = 2.0;
const CONTACT_METRES: f32 = 0.01;
/// How fast a ball's spin dies away, at a friction of 1.
const ROLLING_RESISTANCE: f32 = 5.0;
/// Whatever has not come to rest in this long is jammed.
const LONGEST_AWAKE_SECONDS: f32 = 20.0;
const SCENERY: Group = Group::GROUP_1;
const TOYS: Group = Group::GROUP_2;
const PETS: Group = Group::GROUP_3;

#[derive(ScheduleLabel, Debug, Clone, PartialEq, Eq, Hash)]
struct RoomPhysicsStep;

#[derive(Component, Reflect)]
struct RoomCollider;

/// The rigid body of something whose mover is gravity.
#[derive(Component, Reflect)]
pub(super) struct Falling {
    owner: Entity,
    /// From its owner's feet to its centre.
    half_height: f32,
    seconds_awake: f32,
}

pub(super) fn plugin(app: &mut App) {
    let initialization = RapierContextInitialization::InitializeDefaultRapierContext {
        integration_parameters: default(),
        rapier_configuration: RapierConfiguration {
            gravity: Vec3::NEG_Y * GRAVITY_METRES_PER_S2,
            ..RapierConfiguration::new(1.0)
        },
    };
    let rapier =
        RapierPhysicsPlugin::<NoUserData>::default().with_custom_initialization(initialization);
    // As on the desk, rapier's plugin leaves these out.
    app.add_message::<CollisionEvent>()
        .add_message::<ContactForceEvent>()
        .add_message::<MassModifiedEvent>()
        .init_resource::<Time>()
        .init_resource::<StaticTransformOptimizations>()
        .insert_resource(TimestepMode::Fixed { dt: LONGEST_SUBSTEP_SECONDS, substeps: 1 })
        .add_plugins(rapier.in_schedule(RoomPhysicsStep))
        .add_observer(show_colliders)
        .add_systems(
            RoomPhysicsStep,
            (build_colliders, make_bodies).chain().before(PhysicsSet::SyncBackend),
        )
        .add_systems(RoomPhysicsStep, follow_bodies.after(PhysicsSet::Writeback));
}

fn is_awake(body: &RoomBody) -> bool {
    matches!(body.mover, Mover::Gravity { is_asleep: false, .. })
}

/// Colliders become entities only at a step, so this takes one in which no time passes.
fn show_colliders(_: On<Inspecting>, mut commands: Commands, bodies: Query<&RoomBody>) {
    let set_active = |In(is_active), mut rapier: Query<&mut RapierConfiguration>| {
        rapier.iter_mut().for_each(|mut it| it.physics_pipeline_active = is_active);
    };
    if !bodies.iter().any(is_awake) {
        commands.run_system_cached_with(set_active, false);
        commands.run_schedule(RoomPhysicsStep);
        commands.run_system_cached_with(set_active, true);
    }
}

pub(super) fn step_physics(world: &mut World, bodies: &mut QueryState<&RoomBody>) {
    if !bodies.iter(world).any(is_awake) {
        return;
    }
    let dt = world.resource::<TimeStep>().seconds;
    if dt > 0.0 {
        let substeps = (dt / LONGEST_SUBSTEP_SECONDS).round().max(1.0) as usize;
        world.insert_resource(TimestepMode::Fixed { dt, substeps });
        world.run_schedule(RoomPhysicsStep);
    }
}

/// Rapier runs before whatever lets a thing fall, which is therefore not moved for time that had passed already.
pub(super) fn ask_for_steps(bodies: Query<&RoomBody>, clock: Res<Clock>) {
    if bodies
        .iter()
        .any(|it| matches!(it.mover, Mover::Gravity { is_asleep: false, .. } | Mover::Leap(_)))
    {
        keep_stepping(&clock);
    }
}

fn build_colliders(
    mut commands: Commands,
    layout: Res<RoomLayout>,
    old: Query<Entity, With<RoomCollider>>,
) {
    if !layout.is_changed() {
        return;
    }
    old.iter().for_each(|it| commands.entity(it).despawn());
    let mut count = 0;
    let mut add = |collider: Collider, centre: Vec3| {
        count += 1;
        commands.spawn((
            Name::new(format!("collider {count}")),
            RoomCollider,
            collider,
            Friction::new(1.0),
            CollisionGroups::new(SCENERY, Group::ALL),
            Transform::from_translation(centre),
        ));
    };
    let cuboid = |half: Vec3| Collider::cuboid(half.x, half.y, half.z);
    for bounds in layout.blocks.iter().map(|it| it.bounds()) {
        add(
            cuboid(((bounds.max - bounds.min) / 2.0).into()),
            bounds.min.midpoint(bounds.max).into(),
        );
    }
    Collider::halfspace(Vec3::Y).into_iter().for_each(|floor| add(floor, Vec3::ZERO));
    if let Some(walls) = layout.walls {
        let half = at_height(walls.half_size(), CEILING_METRES);
        for way in [Vec3::X, Vec3::NEG_X, Vec3::Z, Vec3::NEG_Z, Vec3::Y] {
            let extent = Vec3::select(way.cmpeq(Vec3::ZERO), half, Vec3::ZERO) + SLAB_METRES;
            add(cuboid(extent), way * (half + SLAB_METRES));
        }
    }
}

fn make_bodies(
    mut commands: Commands,
    mut owners: Query<(Entity, &Name, &CurrentPack, &Preferences, &mut RoomBody)>,
    bodies: Query<(Entity, &Falling)>,
) {
    for (entity, falling) in &bodies {
        let mover = owners.get(falling.owner).map(|it| it.4.mover);
        if !matches!(mover, Ok(Mover::Gravity { body: Some(own), .. }) if own == entity) {
            commands.entity(entity).despawn();
        }
    }
    for (owner, name, pack, preferences, mut own) in &mut owners {
        let Mover::Gravity { body: None, .. } = own.mover else { continue };
        let size = (RoomBody::size_of(pack) * preferences.scale()).max(Vec3::splat(CONTACT_METRES));
        let half_height = pack.toy.map_or(size.x.min(size.y), |_| size.y) / 2.0;
        let centre = Transform::from_translation(own.feet + Vec3::Y * half_height);
        let mut body = commands.spawn((
            Name::new(format!("body of {name}")),
            Falling { owner, half_height, seconds_awake: 0.0 },
            RigidBody::Dynamic,
            Velocity::linear(own.velocity),
            Sleeping::default(),
            Ccd::enabled(),
            centre,
        ));
        match pack.toy {
            Some(toy) => shape_toy(
                &mut body,
                toy,
                size,
                centre.with_rotation(Quat::from_scaled_axis(own.swing)),
            ),
            None => {
                let slippery =
                    Friction { coefficient: 0.0, combine_rule: CoefficientCombineRule::Min };
                body.insert((
                    Collider::ball(half_height),
                    LockedAxes::ROTATION_LOCKED,
                    slippery,
                    CollisionGroups::new(PETS, SCENERY),
                ));
            }
        }
        own.mover = Mover::Gravity { body: Some(body.id()), is_asleep: false };
    }
}

fn shape_toy(body: &mut EntityCommands, toy: ToyTraits, size: Vec3, turned: Transform) {
    body.insert((
        CollisionGroups::new(TOYS, SCENERY | TOYS),
        ColliderMassProperties::Mass(toy.mass_kg),
        Restitution { coefficient: toy.bounce, combine_rule: CoefficientCombineRule::Max },
        Friction { coefficient: toy.friction, combine_rule: CoefficientCombineRule::Multiply },
    ));
    let rolling = Damping { angular_damping: toy.friction * ROLLING_RESISTANCE, ..default() };
    match toy.shape {
        ToyShape::Ball => body.insert((Collider::ball(size.y / 2.0), rolling, turned)),
        ToyShape::Box => body.insert((
            Collider::cuboid(size.x / 2.0, size.y / 2.0, size.z / 2.0),
            LockedAxes::ROTATION_LOCKED,
        )),
    };
}

fn follow_bodies(
    mut bodies: Query<(Entity, &mut Falling, &Transform, &Velocity, &mut Sleeping)>,
    mut owners: Query<(&CurrentPack, &Preferences, &mut RoomBody)>,
    (layout, step): (Res<RoomLayout>, Res<TimeStep>),
    mut cues: MessageWriter<Cued>,
) {
    for (entity, mut falling, transform, velocity, mut sleeping) in &mut bodies {
        let Ok((pack, preferences, mut own)) = owners.get_mut(falling.owner) else { continue };
        let was_stopped = own.velocity.y <= 0.0
            && velocity.linear.y > own.velocity.y - 0.5 * GRAVITY_METRES_PER_S2 * step.seconds;
        falling.seconds_awake =
            if sleeping.sleeping { 0.0 } else { falling.seconds_awake + step.seconds };
        if falling.seconds_awake > LONGEST_AWAKE_SECONDS {
            sleeping.sleeping = true;
        }
        let feet = transform.translation - Vec3::Y * falling.half_height;
        let ground = layout.ground_under(feet);
        own.feet = if feet.y < ground + CONTACT_METRES { feet.with_y(ground) } else { feet };
        own.velocity = if sleeping.sleeping { Vec3::ZERO } else { velocity.linear };
        if pack.toy.is_some() {
            (own.swing, own.pivot) =
                (transform.rotation.to_scaled_axis(), Vec3::Y * falling.half_height);
            own.mover = Mover::Gravity { body: Some(entity), is_asleep: sleeping.sleeping };
        } else if was_stopped || sleeping.sleeping || own.feet.y == ground && own.velocity.y <= 0.0
        {
            let clearance = Clearance { may_enter: true, ..Clearance::of(pack, preferences) };
            let foothold = layout.foothold(own.feet, clearance);
            // From a lamp, or the back of a sofa, it hops on down.
            if (foothold.y - own.feet.y).abs() > super::layout::STEP_METRES {
                own.mover = Mover::Leap(Leap::over_furniture(
                    own.feet,
                    foothold,
                    clearance.height,
                    &layout,
                ));
            } else {
                (own.feet.y, own.velocity, own.mover) = (foothold.y, Vec3::ZERO, Mover::Legs);
                cues.write(Cued::new(falling.owner, Cue::Land));
            }
        }
    }
}
