//! Pets that are only pictures, standing in the room and turned to the camera.

use std::collections::HashMap;

use bevy::{light::NotShadowCaster, prelude::*};
use image::{Rgba, RgbaImage};

use super::{
    ViewSystems,
    matt::{self, Matt},
};
use crate::{
    pack::{Facing, Frame, Rendering},
    paint::{FrameLook, render_frame},
    room::{Body, Likeness, Look},
};

const LARGEST_SIDE_PX: f32 = 512.0;
const BUDGET_PIXELS: u32 = 16_000_000;
/// Clear of the rug.
const SHADOW_HEIGHT_METRES: f32 = 0.004;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, make_props)
        .add_systems(Update, (put_up, show).chain().in_set(ViewSystems::Draw));
}

#[derive(Resource)]
pub(super) struct Props {
    /// One metre square, facing +z.
    pub square: Handle<Mesh>,
    shadow: Handle<Matt>,
}

#[derive(Component)]
struct Billboard {
    picture: Entity,
    /// A card that faces the camera would cast a sliver.
    shadow: Entity,
}

/// By each image's serial, with its size in pixels.
#[derive(Default)]
struct Pictures(HashMap<u64, (Option<Handle<Matt>>, u32)>);

fn make_props(
    mut commands: Commands,
    (mut meshes, mut images): (ResMut<Assets<Mesh>>, ResMut<Assets<Image>>),
    mut materials: ResMut<Assets<Matt>>,
) {
    let blot = RgbaImage::from_fn(64, 64, |x, y| {
        let from_centre = (Vec2::new(x as f32, y as f32) / 31.5 - 1.0).length();
        Rgba([
            40,
            28,
            30,
            (SmoothStepCurve.sample_clamped((1.0 - from_centre) * 1.6) * 130.0) as u8,
        ])
    });
    let shadow = materials.add(Matt::card(images.add(matt::smooth(blot)), AlphaMode::Blend));
    commands.insert_resource(Props { square: meshes.add(Rectangle::default()), shadow });
}

fn put_up(
    mut commands: Commands,
    newcomers: Query<(Entity, &Likeness), Added<Likeness>>,
    props: Res<Props>,
) {
    for (entity, _) in newcomers.iter().filter(|(_, it)| it.is_flat()) {
        let mut card = |material| {
            commands
                .spawn((
                    ChildOf(entity),
                    Mesh3d(props.square.clone()),
                    MeshMaterial3d(material),
                    NotShadowCaster,
                ))
                .id()
        };
        let billboard =
            Billboard { picture: card(props.shadow.clone()), shadow: card(props.shadow.clone()) };
        commands.entity(entity).insert(billboard);
    }
}

fn show(
    billboards: Query<(&Likeness, &Billboard)>,
    mut cards: Query<(&mut Transform, &mut MeshMaterial3d<Matt>), Without<Camera>>,
    camera: Single<&Transform, With<Camera>>,
    (mut images, mut materials): (ResMut<Assets<Image>>, ResMut<Assets<Matt>>),
    mut pictures: Local<Pictures>,
) {
    let facing_camera = Quat::from_rotation_y(camera.rotation.to_euler(EulerRot::YXZ).0);
    for (likeness, billboard) in &billboards {
        let Look::Flat(frame) = &likeness.look else { continue };
        let Ok([(mut picture, mut material), (mut shadow, _)]) =
            cards.get_many_mut([billboard.picture, billboard.shadow])
        else {
            continue;
        };
        let (body, feet) = (&likeness.pack.body, Vec3::from(likeness.placement.translation));
        let forward = likeness.placement.transform_vector3(Vec3::Z);
        let mirror = if frame.is_mirrored(Facing::toward(forward.dot(*camera.right())), body) {
            -1.0
        } else {
            1.0
        };
        let to_metres =
            Vec2::new(mirror, -1.0) * forward.length() * Body::size_of(&likeness.pack).y
                / body.extent.y;
        let centre = (frame.size / 2.0 - frame.anchor) * to_metres;
        *picture = Transform {
            translation: feet + facing_camera * centre.extend(0.0) + Vec3::Y * SHADOW_HEIGHT_METRES,
            rotation: facing_camera,
            scale: (frame.size * to_metres * Vec2::new(1.0, -1.0)).extend(1.0),
        };
        let width = Body::size_of(&likeness.pack).x * forward.length();
        *shadow = Transform {
            translation: feet.with_y(SHADOW_HEIGHT_METRES),
            rotation: facing_camera * Quat::from_rotation_x(-std::f32::consts::FRAC_PI_2),
            scale: Vec3::new(width * 1.15, width * 0.6, 1.0),
        };
        if let Some(wanted) = pictures.material(
            frame,
            frame.rendering_or(body.rendering),
            &mut images,
            &mut materials,
        ) {
            material.set_if_neq(MeshMaterial3d(wanted));
        }
    }
}

impl Pictures {
    /// Gives nothing if the file can no longer be read.
    fn material(
        &mut self,
        frame: &Frame,
        rendering: Rendering,
        images: &mut Assets<Image>,
        materials: &mut Assets<Matt>,
    ) -> Option<Handle<Matt>> {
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
            let to_image = if rendering == Rendering::Crisp { matt::crisp } else { matt::smooth };
            let image = to_image(matt::plain_pixels(pixmap));
            materials.add(Matt::card(images.add(image), AlphaMode::AlphaToCoverage))
        });
        self.0
            .insert(frame.art.serial(), (material.clone(), look.size_px(frame).element_product()));
        material
    }
}
