//! Shows the wearer: the eyes' place, the mirror that follows them, and a paw for each hand.

use bevy::prelude::*;
use bevy_mod_xr::session::XrTrackingRoot;

use super::body::Wearer;
use crate::{
    base::reflection::register_types,
    render::{Finish, Matt},
    room::Inputs,
    room_view::{Immersion, Vantage, ViewSystems},
};

register_types!(Paw);

/// The mirror shows about as much from top to bottom as a headset does.
const MIRROR_RADIANS: f32 = 1.35;
/// It follows the head's turns this quickly, since a view that shakes with it is hard to watch.
const MIRROR_PER_SECOND: f32 = 12.0;
const PAW_METRES: f32 = 0.03;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_paws).add_systems(
        Update,
        (place_eyes, place_paws).after(ViewSystems::Input).before(ViewSystems::Draw),
    );
}

#[derive(Component, Reflect)]
struct Paw(usize);

fn spawn_paws(
    mut commands: Commands,
    (mut meshes, mut images): (ResMut<Assets<Mesh>>, ResMut<Assets<Image>>),
) {
    let mesh = Mesh3d(meshes.add(Sphere::new(PAW_METRES).mesh().uv(20, 12)));
    let material = Matt::plain([255, 244, 228, 255], Finish::Fur, &mut images);
    commands.spawn_batch([0, 1].map(|side| (Paw(side), mesh.clone(), material.clone())));
}

fn place_eyes(
    mut root: Single<&mut Transform, (With<XrTrackingRoot>, Without<Vantage>)>,
    mirror: Single<(&mut Transform, &mut Projection), With<Vantage>>,
    (wearer, time): (Res<Wearer>, Res<Time<Real>>),
) {
    root.translation = wearer.lift;
    let (mut mirror, mut projection) = mirror.into_inner();
    let level = Transform::IDENTITY.looking_to(wearer.head.forward(), Vec3::Y);
    mirror.translation = wearer.head.translation;
    mirror.rotation.smooth_nudge(&level.rotation, MIRROR_PER_SECOND, time.delta_secs());
    if let Projection::Perspective(perspective) = &mut *projection {
        perspective.fov = MIRROR_RADIANS;
    }
}

/// Where the real hands, or another program's, can be seen, they need no stand-ins.
fn place_paws(
    mut paws: Query<(&Paw, &mut Transform, &mut Visibility)>,
    inputs: Res<Inputs>,
    immersion: Res<Immersion>,
) {
    for (Paw(side), mut transform, mut visibility) in &mut paws {
        let hand = inputs.hands[*side].filter(|_| !immersion.is_see_through);
        visibility.set_if_neq(if hand.is_some() {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });
        if let Some(hand) = hand {
            *transform = Transform::from_translation(hand.position)
                .with_scale(Vec3::splat(if hand.is_gripping { 0.75 } else { 1.0 }));
        }
    }
}
