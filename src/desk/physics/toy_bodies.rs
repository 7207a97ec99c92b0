//! The rigid bodies of toys.

use std::time::Duration;

use bevy::prelude::*;
use bevy_rapier2d::prelude::*;

use super::{CEILINGS, HEAD_START, LEDGES, SIDES, SolidLedges, TOYS, dangling};
use crate::{
    desk::{
        DeskSize, Footing, Terrain,
        footing::{Aim, LooseMotion},
        terrain::{Ledge, LedgeKind},
    },
    pack::{ToyShape, ToyTraits},
    pet::{TICK, Toy, prelude::*},
};

register_types!(ToyBody);

/// Rapier lets bodies sink into each other by about half of this.
const CONTACT_PX: f32 = 1.5;
/// Any faster, up or down, and it is bouncing.
const ROLLING_PX_PER_SECOND: f32 = 90.0;
const STACKED_PX_PER_SECOND: f32 = 5.0;
/// How fast a ball's spin dies away, at a friction of 1.
pub(super) const ROLLING_RESISTANCE: f32 = 6.0;
/// Slower than this, it would only patter on.
const LEAST_BOUNCE_PX_PER_SECOND: f32 = 110.0;
/// The share of its usual bounce that an aimed throw keeps.
const AIMED_BOUNCE_SHARE: f32 = 0.6;
/// A toy that has not come to rest in this long is jammed among others, and is put to sleep.
const LONGEST_AWAKE: Duration = Duration::from_secs(30);

#[derive(Component, Reflect)]
#[require(SolidLedges)]
pub(in crate::desk) struct ToyBody {
    pub(super) toy: Entity,
    /// It has been wholly above the ledges from this y down, so those hold it.
    holds_from_y: f32,
    seconds_awake: f32,
}

fn centre_of(loose: &LooseMotion, size: &DeskSize) -> Vec2 {
    loose.feet - Vec2::Y * size.height / 2.0
}

pub(super) fn make_bodies(
    mut commands: Commands,
    mut toys: Query<(Entity, &Name, &CurrentPack, &DeskSize, &mut Footing), With<Toy>>,
    mut bodies: Query<(Entity, &ToyBody, &mut Sleeping)>,
) {
    let is_current = |entity, toy| matches!(toys.get(toy), Ok((.., Footing::Loose(it))) if it.body == Some(entity));
    let stale =
        Vec::from_iter(bodies.iter().filter(|it| !is_current(it.0, it.1.toy)).map(|it| it.0));
    for (entity, body, mut sleeping) in bodies.iter_mut().filter(|_| !stale.is_empty()) {
        let is_stacked = |it: &LooseMotion| it.rests_on.is_some_and(|ledge| ledge.y != it.feet.y);
        if stale.contains(&entity) {
            commands.entity(entity).despawn();
        } else if matches!(toys.get(body.toy), Ok((.., Footing::Loose(it))) if is_stacked(it)) {
            sleeping.sleeping = false;
        }
    }
    for (toy, name, pack, size, mut footing) in &mut toys {
        let (Footing::Loose(mut loose @ LooseMotion { body: None, .. }), Some(traits)) =
            (*footing, pack.toy)
        else {
            continue;
        };
        let centre = centre_of(&loose, size);
        let mut body = commands.spawn((
            Name::new(format!("body of {name}")),
            ToyBody {
                toy,
                holds_from_y: loose.aim.map_or(loose.feet.y, |it| it.leap.landing.y) - CONTACT_PX,
                seconds_awake: 0.0,
            },
            RigidBody::Dynamic,
            Transform::from_translation(centre.extend(0.0))
                .with_rotation(Quat::from_rotation_z(loose.turn_radians)),
            Velocity {
                linear: loose.velocity + loose.aim.map_or(Vec2::ZERO, |_| HEAD_START),
                angular: loose.spin_radians_per_second,
            },
            Sleeping::default(),
            ColliderMassProperties::Mass(traits.mass_kg),
        ));
        match loose.hangs_from {
            Some(top) => dangling::hang(&mut body, name, top, size),
            None => add_collider(&mut body, traits, size, loose.aim.is_some()),
        }
        loose.body = Some(body.id());
        *footing = Footing::Loose(loose);
    }
}

fn add_collider(body: &mut EntityCommands, traits: ToyTraits, size: &DeskSize, is_aimed: bool) {
    let others = if is_aimed { Group::NONE } else { TOYS | LEDGES | CEILINGS };
    body.insert((
        CollisionGroups::new(TOYS, SIDES | others),
        // Against the terrain, the toy's own values count.
        Restitution { coefficient: traits.bounce, combine_rule: CoefficientCombineRule::Max },
        Friction { coefficient: traits.friction, combine_rule: CoefficientCombineRule::Multiply },
    ));
    match traits.shape {
        // Rapier sweeps such a body against the boxes too.
        ToyShape::Ball => body.insert((
            Collider::ball((size.height / 2.0).max(1.0)),
            Ccd::enabled(),
            Damping::default(),
        )),
        ToyShape::Box => body.insert((
            Collider::cuboid(size.width / 2.0, size.height / 2.0),
            LockedAxes::ROTATION_LOCKED,
        )),
    };
}

pub(super) fn find_supports(
    mut bodies: Query<(&mut ToyBody, &mut SolidLedges, Option<&mut Damping>, &mut Restitution)>,
    toys: Query<(&CurrentPack, &DeskSize, &Footing)>,
    ledges: Query<(Entity, &Ledge)>,
) {
    for (mut body, mut solid, damping, mut restitution) in &mut bodies {
        let Ok((pack, size, Footing::Loose(loose))) = toys.get(body.toy) else { continue };
        let Some(traits) = pack.toy else { continue };
        let centre = centre_of(loose, size);
        // A ledge that it has come down on lets go only when its centre is past.
        body.holds_from_y = body.holds_from_y.max(centre.y).min(loose.feet.y - CONTACT_PX);
        // A box cannot tip, so it drops once its middle is over the edge.
        let is_over =
            |it: &Ledge| traits.shape == ToyShape::Ball || (it.left..=it.right).contains(&centre.x);
        let holds = |it: &Ledge| {
            it.kind == LedgeKind::Edge
                && it.y >= body.holds_from_y
                && it.has_room_for(size)
                && is_over(it)
        };
        solid.0 = ledges.iter().filter(|(_, it)| holds(it)).map(|it| it.0).collect();
        if loose.is_asleep {
            continue;
        }
        let resistance =
            if loose.rests_on.is_some() { traits.friction * ROLLING_RESISTANCE } else { 0.0 };
        damping.map(|mut it| it.set_if_neq(Damping { angular_damping: resistance, ..default() }));
        let is_slow = loose.velocity.length() < LEAST_BOUNCE_PX_PER_SECOND
            || loose.rests_on.is_none() && loose.velocity.y.abs() < LEAST_BOUNCE_PX_PER_SECOND;
        let coefficient = if is_slow { 0.0 } else { traits.bounce };
        restitution.set_if_neq(Restitution { coefficient, ..*restitution });
    }
}

pub(super) fn follow_bodies(
    mut bodies: Query<(&mut ToyBody, &SolidLedges, &Transform, &Velocity, &mut Sleeping)>,
    mut toys: Query<(&CurrentPack, &DeskSize, &mut Footing)>,
    (ledges, terrain, clock): (Query<&Ledge>, Res<Terrain>, Res<Clock>),
) {
    for (mut body, solid, transform, velocity, mut sleeping) in &mut bodies {
        let Ok((pack, size, mut footing)) = toys.get_mut(body.toy) else { continue };
        let Footing::Loose(before) = *footing else { continue };
        if before.is_asleep && sleeping.sleeping {
            continue;
        }
        body.seconds_awake =
            if before.is_asleep { 0.0 } else { body.seconds_awake + TICK.as_secs_f32() };
        if body.seconds_awake > LONGEST_AWAKE.as_secs_f32() && before.hangs_from.is_none() {
            sleeping.sleeping = true;
        }
        let is_asleep = sleeping.sleeping;
        let mut loose = LooseMotion {
            feet: transform.translation.truncate() + Vec2::Y * size.height / 2.0,
            velocity: if is_asleep { Vec2::ZERO } else { velocity.linear },
            turn_radians: transform.rotation.to_scaled_axis().z,
            spin_radians_per_second: if is_asleep { 0.0 } else { velocity.angular },
            is_asleep,
            coast: None,
            ..before
        };
        if let Some(aim) =
            loose.aim.filter(|it| body.seconds_awake >= it.leap.seconds - TICK.as_secs_f32() / 2.0)
        {
            loose = land(loose, aim, pack.toy.map_or(0.0, |it| it.bounce), size, &terrain);
        } else if loose.hangs_from.is_none() {
            loose.rests_on = support_of(&loose, &before, ledges.iter_many(&solid.0), size);
            if let Some(ledge) =
                loose.rests_on.filter(|it| (it.y - loose.feet.y).abs() <= CONTACT_PX)
            {
                loose.feet.y = ledge.y;
            }
        }
        // A push can squeeze it through a wall, and a monitor can go from under it.
        let inside = terrain.confine(loose.feet, size);
        if loose.hangs_from.is_none() && !terrain.contains(centre_of(&loose, size)) {
            loose = LooseMotion {
                feet: inside.with_y(inside.y.max(terrain.room_around(inside, size).min.y)),
                ..default()
            };
        } else {
            loose.feet = inside;
        }
        let phase = |it: &LooseMotion| (it.rests_on, it.is_asleep, it.aim.is_some());
        if phase(&loose) != phase(&before) {
            clock.wake_now();
        }
        *footing = Footing::Loose(loose);
    }
}

/// An aimed throw has backspin, so it stays about where it lands.
fn land(
    flying: LooseMotion,
    aim: Aim,
    bounce: f32,
    size: &DeskSize,
    terrain: &Terrain,
) -> LooseMotion {
    // A wall may have stopped it on the way.
    let is_on_course = flying.feet.distance(aim.leap.landing)
        <= flying.velocity.length() * TICK.as_secs_f32() + CONTACT_PX;
    let feet = if is_on_course { aim.leap.landing } else { flying.feet };
    let rebound =
        if terrain.ledge_at(feet, size).is_some() { -bounce * AIMED_BOUNCE_SHARE } else { 1.0 };
    let velocity = flying.velocity * Vec2::new(aim.roll_share, rebound);
    LooseMotion { feet, velocity, turn_radians: flying.turn_radians, ..default() }
}

fn support_of<'a>(
    now: &LooseMotion,
    before: &LooseMotion,
    solid: impl Iterator<Item = &'a Ledge>,
    size: &DeskSize,
) -> Option<Ledge> {
    let beneath = solid.filter(|it| {
        (it.left - size.width / 4.0..=it.right + size.width / 4.0).contains(&now.feet.x)
    });
    let ledge = beneath.min_by(|a, b| a.y.total_cmp(&b.y))?;
    let is_rolling =
        now.feet.y >= ledge.y - CONTACT_PX && now.velocity.y.abs() < ROLLING_PX_PER_SECOND;
    // At the top of an arc it is this slow for only one step.
    let is_stacked = now.velocity.y.abs().max(before.velocity.y.abs()) < STACKED_PX_PER_SECOND;
    (is_rolling || is_stacked).then_some(*ledge)
}
