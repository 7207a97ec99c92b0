//! A toy that dangles is a pendulum, on a hook that follows the pointer.

use bevy::prelude::*;
use bevy_rapier2d::prelude::*;

use super::toy_bodies::ToyBody;
use crate::{
    base::reflection::register_types,
    desk::{DeskSize, Footing, footing::LooseMotion},
};

register_types!(HookOf, Hooked);

/// The pointer is sampled less often than the steps, so the hook closes only this share of the gap in each.
const FOLLOWING_SHARE: f32 = 0.4;
const AIR: Damping = Damping { linear_damping: 3.0, angular_damping: 4.0 };

/// It goes when the body that hangs from it does.
#[derive(Component, Reflect)]
#[relationship(relationship_target = Hooked)]
pub(super) struct HookOf(Entity);

#[derive(Component, Reflect)]
#[relationship_target(relationship = HookOf, linked_spawn)]
pub(super) struct Hooked(Entity);

pub(super) fn hang(body: &mut EntityCommands, toy: &Name, top: Vec2, size: &DeskSize) {
    let hook = (
        Name::new(format!("hook of {toy}")),
        HookOf(body.id()),
        RigidBody::KinematicPositionBased,
        Transform::from_translation(top.extend(0.0)),
    );
    let hook = body.commands().spawn(hook).id();
    body.insert((
        ImpulseJoint::new(
            hook,
            RevoluteJointBuilder::new().local_anchor2(Vec2::NEG_Y * size.height / 2.0),
        ),
        Collider::cuboid(size.width / 2.0, size.height / 2.0),
        CollisionGroups::new(Group::NONE, Group::NONE),
        AIR,
    ));
}

pub(super) fn move_hooks(
    mut hooks: Query<(&HookOf, &mut Transform)>,
    mut bodies: Query<(&ToyBody, &mut Sleeping)>,
    toys: Query<&Footing>,
) {
    for (hook, mut transform) in &mut hooks {
        if let Ok((body, mut sleeping)) = bodies.get_mut(hook.0)
            && let Ok(Footing::Loose(LooseMotion { hangs_from: Some(top), .. })) =
                toys.get(body.toy)
            && let gap = top.extend(0.0) - transform.translation
            && gap.length() > 0.25
        {
            transform.translation += gap * FOLLOWING_SHARE;
            sleeping.sleeping = false;
        }
    }
}
