//! The camera, which orbits a point or walks the floor, and which is the pets' viewer.

use super::{Cast, RoomMenu};
use bevy::{
    camera::SubCameraView,
    input::mouse::{AccumulatedMouseScroll, MouseScrollUnit},
    prelude::*,
};

use super::{Immersion, ModelTools, ViewSystems};
use crate::{
    base::reflection::register_types,
    render,
    room::{Inputs, PetSnapshot, RoomBody, Viewer},
};

register_types!(Vantage);

pub const FIELD_OF_VIEW_RADIANS: f32 = 0.8;
const RADIANS_PER_PX: f32 = 0.005;
const WALK_METRES_PER_SECOND: f32 = 1.3;
const EYE_HEIGHT_METRES: f32 = 1.0;
const DISTANCES_METRES: (f32, f32) = (0.35, 9.0);
/// Zooming in or out is not walking, so the viewer stands this far from the orbit's centre.
const VIEWER_METRES: f32 = 1.5;

pub(super) fn plugin(app: &mut App) {
    let aim = (frame_scrubbed_pet, place_camera).chain();
    app.add_systems(Startup, spawn_camera)
        .add_systems(Update, aim.after(ViewSystems::Cast).before(ViewSystems::Draw));
}

#[derive(Component, Reflect, Debug, Clone, Copy)]
pub struct Vantage {
    /// What it orbits. While it walks, the eye itself.
    centre: Vec3,
    yaw: f32,
    /// Above 0 it looks down.
    pitch: f32,
    /// From the centre. There is none while it walks.
    distance: Option<f32>,
}

impl Vantage {
    const START: Self =
        Self { centre: Vec3::new(0.0, 0.28, 0.1), yaw: 0.0, pitch: 0.24, distance: Some(1.9) };

    fn transform(&self) -> Transform {
        let rotation = Quat::from_euler(EulerRot::YXZ, self.yaw, -self.pitch, 0.0);
        let eye = self.centre + rotation * Vec3::Z * self.distance.unwrap_or(0.0);
        Transform::from_translation(eye).with_rotation(rotation)
    }

    fn gaze(&self) -> Dir2 {
        Dir2::new(-Vec2::from(self.yaw.sin_cos())).unwrap_or(Dir2::NEG_Y)
    }

    /// Keeps the view much as it is.
    fn switch_mode(&mut self) {
        let ahead = Vec3::new(self.gaze().x, 0.0, self.gaze().y) * VIEWER_METRES;
        *self = match self.distance {
            Some(_) => Self {
                centre: (self.centre - ahead).with_y(EYE_HEIGHT_METRES),
                pitch: 0.5,
                distance: None,
                ..*self
            },
            None => Self {
                centre: (self.centre + ahead).with_y(Self::START.centre.y),
                yaw: self.yaw,
                ..Self::START
            },
        };
    }
}

fn spawn_camera(mut commands: Commands) {
    let lens = PerspectiveProjection { fov: FIELD_OF_VIEW_RADIANS, near: 0.02, ..default() };
    let place = (Vantage::START, Vantage::START.transform());
    commands.spawn((Name::new("Camera"), render::camera(), Projection::from(lens), place));
}

pub(super) fn steer(
    mut vantage: Single<&mut Vantage>,
    (keys, buttons): (Res<ButtonInput<KeyCode>>, Res<ButtonInput<MouseButton>>),
    scroll: Res<AccumulatedMouseScroll>,
    (window, studio, time): (Single<&Window>, Res<ModelTools>, Res<Time<Real>>),
    (pets, cast, menu): (Query<&PetSnapshot>, Res<Cast>, Res<RoomMenu>),
    mut inputs: ResMut<Inputs>,
    mut dragged_from: Local<Option<Vec2>>,
) {
    let cursor = window.cursor_position();
    let is_over_the_room =
        cursor.is_some_and(|at| studio.is_in_sight(at)) && menu.subject.is_none();
    let orbiting = [MouseButton::Left, MouseButton::Right, MouseButton::Middle];
    if !buttons.any_pressed(orbiting) || pets.iter().any(|pet| pet.is_held) {
        *dragged_from = None;
    } else if buttons.any_just_pressed(orbiting) {
        *dragged_from = cursor.filter(|_| is_over_the_room);
    } else if let Some((from, to)) = dragged_from.as_mut().zip(cursor) {
        let turn = (to - std::mem::replace(from, to)) * RADIANS_PER_PX;
        let lowest = if vantage.distance.is_some() { -0.02 } else { -0.8 };
        vantage.yaw -= turn.x;
        vantage.pitch = (vantage.pitch + turn.y).clamp(lowest, 1.45);
    }
    if is_over_the_room {
        let notches =
            scroll.delta.y / if scroll.unit == MouseScrollUnit::Pixel { 40.0 } else { 1.0 };
        let zoomed =
            |it: f32| (it * 0.88_f32.powf(notches)).clamp(DISTANCES_METRES.0, DISTANCES_METRES.1);
        vantage.distance = vantage.distance.map(zoomed);
    }

    if !studio.is_typing {
        if keys.just_pressed(KeyCode::KeyC) {
            vantage.switch_mode();
        } else if keys.just_pressed(KeyCode::Home) {
            **vantage = Vantage::START;
        }
        let held = |pair: [KeyCode; 2]| f32::from(keys.any_pressed(pair));
        let ahead =
            held([KeyCode::KeyW, KeyCode::ArrowUp]) - held([KeyCode::KeyS, KeyCode::ArrowDown]);
        let right =
            held([KeyCode::KeyD, KeyCode::ArrowRight]) - held([KeyCode::KeyA, KeyCode::ArrowLeft]);
        let way = (vantage.gaze() * ahead + vantage.gaze().perp() * right).normalize_or_zero();
        let inside = cast.room.as_ref().map_or(Vec2::splat(3.0), |it| it.size / 2.0 - 0.3);
        // The room may have slept until this key went down.
        let longest_seconds = if keys.get_just_pressed().len() > 0 { 1.0 / 30.0 } else { 0.25 };
        let spot = (vantage.centre.xz()
            + way * WALK_METRES_PER_SECOND * time.delta_secs().min(longest_seconds))
        .clamp(-inside, inside);
        vantage.centre = Vec3::new(spot.x, vantage.centre.y, spot.y);
    }

    let behind = vantage.distance.map_or(0.0, |_| VIEWER_METRES);
    let half_width = (FIELD_OF_VIEW_RADIANS / 2.0).tan()
        * (window.width() - studio.column_px(&window))
        / window.height().max(1.0);
    inputs.viewer = Viewer {
        position: vantage.centre.xz() - vantage.gaze() * behind,
        gaze: vantage.gaze(),
        eye_height: vantage.transform().translation.y,
        // A little less than the window shows, since a pet has a length.
        half_view_radians: half_width.atan() * 0.7,
        ..inputs.viewer
    };
}

/// A pet whose clip is being looked at comes to the middle, and large.
fn frame_scrubbed_pet(
    mut vantage: Single<&mut Vantage>,
    pets: Query<&PetSnapshot>,
    mut framed: Local<Option<(u32, Vantage)>>,
) {
    let scrubbed = pets.iter().find(|pet| pet.is_scrubbed);
    if scrubbed.map(|pet| pet.number) == framed.map(|(number, _)| number) {
        return;
    }
    if let Some((_, before)) = framed.take() {
        **vantage = before;
    }
    let Some(pet) = scrubbed else { return };
    *framed = Some((pet.number, **vantage));
    let (feet, forward) =
        (Vec3::from(pet.placement.translation), pet.placement.transform_vector3(Vec3::Z));
    let size = (RoomBody::size_of(&pet.pack).max_element() * forward.length()).max(pet.crown.y);
    let centre = feet.midpoint(pet.crown);
    **vantage = Vantage {
        centre,
        yaw: forward.x.atan2(forward.z) - 0.95,
        pitch: 0.2,
        distance: Some(size * 2.1),
    };
}

/// What it looks at is in the middle of the part of the window that the panel leaves free.
fn place_camera(
    camera: Single<(&Vantage, &mut Transform, &mut Camera)>,
    window: Single<&Window>,
    (studio, immersion): (Res<ModelTools>, Option<Res<Immersion>>),
) {
    let (vantage, mut transform, camera) = camera.into_inner();
    if immersion.is_none() {
        transform.set_if_neq(vantage.transform());
    }
    let (size, shift) = (window.size().as_uvec2().max(UVec2::ONE), studio.column_px(&window) / 2.0);
    let view = (shift > 0.0).then_some(SubCameraView {
        full_size: size,
        offset: Vec2::NEG_X * shift,
        size,
    });
    camera.map_unchanged(|camera| &mut camera.sub_camera_view).set_if_neq(view);
}
