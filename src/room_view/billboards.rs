//! Pets that are only pictures, standing in the room and turned to the camera.

use std::collections::HashMap;

use bevy::prelude::*;
use image::{Rgba, RgbaImage};

use super::{Immersion, Vantage, ViewSystems};
use crate::{
    art::Rendering,
    base::reflection::register_types,
    pack::{Facing, Frame},
    paint::{FrameLook, render_frame},
    render::{AlphaMode, Matt, images},
    room::{PetSnapshot, RoomBody, SnapshotArt},
};

register_types!(Props, Billboard, Blot, EffectCard);

const LARGEST_SIDE_PX: f32 = 512.0;
const BUDGET_PIXELS: u32 = 16_000_000;
/// Clear of the rug.
const SHADOW_HEIGHT_METRES: f32 = 0.004;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, make_props).add_systems(
        Update,
        (put_up, show, show_effects, ground).chain().in_set(ViewSystems::Draw),
    );
}

#[derive(Resource, Reflect)]
pub struct Props {
    /// One metre square, facing +z.
    pub square: Handle<Mesh>,
    blot: Handle<Image>,
}

#[derive(Component, Reflect)]
struct Billboard(Entity);

/// A patch of shade under a pet. A card would cast only a sliver, and a real floor takes no shadow.
#[derive(Component, Reflect)]
struct Blot(Entity);

/// By each image's serial, with its size in pixels.
#[derive(Default)]
struct BillboardMaterials(HashMap<u64, (Option<Matt>, u32)>);

fn make_props(
    mut commands: Commands,
    (mut meshes, mut pictures): (ResMut<Assets<Mesh>>, ResMut<Assets<Image>>),
) {
    let blot = RgbaImage::from_fn(64, 64, |x, y| {
        let from_centre = (Vec2::new(x as f32, y as f32) / 31.5 - 1.0).length();
        let opacity = SmoothStepCurve.sample_clamped((1.0 - from_centre) * 1.6);
        Rgba([40, 28, 30, (opacity * 130.0) as u8])
    });
    let blot = pictures.add(images::smooth(blot));
    commands.insert_resource(Props { square: meshes.add(Rectangle::default()), blot });
}

fn put_up(
    mut commands: Commands,
    newcomers: Query<(Entity, &PetSnapshot), Added<PetSnapshot>>,
    (props, immersion): (Res<Props>, Option<Res<Immersion>>),
) {
    let is_floor_real = immersion.is_some_and(|it| it.is_see_through);
    for (entity, snapshot) in newcomers.iter().filter(|(_, it)| it.is_flat() || is_floor_real) {
        let mut card = || {
            let material = Matt::card(props.blot.clone(), AlphaMode::Blend);
            commands.spawn((ChildOf(entity), Mesh3d(props.square.clone()), material)).id()
        };
        let blot = Blot(card());
        let billboard = snapshot.is_flat().then(|| Billboard(card()));
        commands.entity(entity).insert(blot);
        billboard.map(|billboard| commands.entity(entity).insert(billboard).id());
    }
}

fn show(
    billboards: Query<(&PetSnapshot, &Billboard)>,
    mut cards: Query<(&mut Transform, &mut Matt), Without<Camera>>,
    (camera, immersion): (
        Single<&Transform, (With<Camera>, With<Vantage>)>,
        Option<Res<Immersion>>,
    ),
    mut pictures: ResMut<Assets<Image>>,
    mut materials: Local<BillboardMaterials>,
) {
    for (snapshot, billboard) in &billboards {
        let SnapshotArt::Flat(frame) = &snapshot.look else { continue };
        let Ok((mut picture, mut material)) = cards.get_mut(billboard.0) else { continue };
        let (body, feet) = (&snapshot.pack.body, Vec3::from(snapshot.placement.translation));
        let forward = snapshot.placement.transform_vector3(Vec3::Z);
        // In a headset, a card that turned with every glance would seem to swim.
        let toward = if immersion.is_some() {
            camera.translation - feet
        } else {
            camera.right().cross(Vec3::Y)
        };
        let facing_camera = Quat::from_rotation_y(toward.x.atan2(toward.z));
        let (frame, is_mirrored) =
            &frame.seen(Facing::toward(forward.dot(facing_camera * Vec3::X)), body);
        let mirror = if *is_mirrored { -1.0 } else { 1.0 };
        let to_metres =
            Vec2::new(mirror, -1.0) * forward.length() * RoomBody::size_of(&snapshot.pack).y
                / body.extent.y;
        let centre = (frame.size / 2.0 - frame.anchor) * to_metres;
        *picture = Transform {
            translation: feet + facing_camera * centre.extend(0.0) + Vec3::Y * SHADOW_HEIGHT_METRES,
            rotation: facing_camera,
            scale: (frame.size * to_metres * Vec2::new(1.0, -1.0)).extend(1.0),
        };
        let rendering = frame.rendering_or(body.rendering);
        if let Some(wanted) = materials.get(frame, rendering, &mut pictures) {
            material.set_if_neq(wanted);
        }
    }
}

#[derive(Component, Reflect)]
struct EffectCard;

fn show_effects(
    mut commands: Commands,
    (pets, cards): (Query<&PetSnapshot>, Query<Entity, With<EffectCard>>),
    (camera, props): (Single<&Transform, With<Vantage>>, Res<Props>),
    mut pictures: ResMut<Assets<Image>>,
    mut materials: Local<BillboardMaterials>,
) {
    let mut spare = cards.iter();
    for (frame, foot, size) in pets.iter().flat_map(|pet| &pet.effects) {
        let Some(material) = materials.get(frame, Rendering::Crisp, &mut pictures) else {
            continue;
        };
        let toward = camera.translation - *foot;
        let place = Transform {
            translation: *foot + Vec3::Y * (size.y / 2.0 + SHADOW_HEIGHT_METRES),
            rotation: Quat::from_rotation_y(toward.x.atan2(toward.z)),
            scale: size.extend(1.0),
        };
        let new = || (EffectCard, Mesh3d(props.square.clone()));
        let card = spare.next().unwrap_or_else(|| commands.spawn(new()).id());
        commands.entity(card).insert((place, material));
    }
    spare.for_each(|card| commands.entity(card).despawn());
}

fn ground(
    pets: Query<(&PetSnapshot, &Blot)>,
    mut cards: Query<&mut Transform, Without<Vantage>>,
    camera: Single<&Transform, With<Vantage>>,
) {
    for (snapshot, blot) in &pets {
        let Ok(mut shadow) = cards.get_mut(blot.0) else { continue };
        let forward = snapshot.placement.transform_vector3(Vec3::Z);
        let size = RoomBody::size_of(&snapshot.pack) * forward.length();
        let (along, footprint) = if snapshot.is_flat() {
            (camera.right().cross(Vec3::Y), Vec2::new(1.15, 0.6) * size.x)
        } else {
            (forward, Vec2::new(size.x * 1.7, size.z))
        };
        *shadow = Transform {
            translation: Vec3::from(snapshot.placement.translation)
                .with_y(snapshot.ground + SHADOW_HEIGHT_METRES),
            rotation: Quat::from_rotation_y(along.x.atan2(along.z))
                * Quat::from_rotation_x(-std::f32::consts::FRAC_PI_2),
            scale: footprint.extend(1.0),
        };
    }
}

impl BillboardMaterials {
    /// Gives nothing if the file can no longer be read.
    fn get(
        &mut self,
        frame: &Frame,
        rendering: Rendering,
        pictures: &mut Assets<Image>,
    ) -> Option<Matt> {
        if let Some((material, _)) = self.0.get(&frame.art.serial()) {
            return material.clone();
        }
        if self.0.values().map(|(_, pixels)| pixels).sum::<u32>() > BUDGET_PIXELS {
            self.0.clear();
        }
        let size = frame.art.size_px().as_vec2();
        let stretch = size.clamp_length_max(LARGEST_SIDE_PX) / frame.size;
        let look = FrameLook { stretch, ..FrameLook::usual(rendering) };
        let material = render_frame(frame, &look).map(|pixmap| {
            let to_image =
                if rendering == Rendering::Crisp { images::crisp } else { images::smooth };
            let image = to_image(images::plain_pixels(pixmap));
            Matt::card(pictures.add(image), AlphaMode::AlphaToCoverage)
        });
        self.0
            .insert(frame.art.serial(), (material.clone(), look.size_px(frame).element_product()));
        material
    }
}
