//! Shows the pets' scene as flat cards, before a camera with no perspective.

use std::{
    collections::HashMap,
    sync::{Arc, Weak},
};

use bevy::prelude::*;

use super::backend::WindowChannel;
use crate::{
    base::reflection::register_types,
    platform::Picture,
    render::{self, AlphaMode, Matt, images},
};

register_types!(SpriteIndex, Square);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(render::plugin).add_systems(Startup, set_up).add_systems(Update, show_scene);
}

/// The mesh of every card.
#[derive(Resource, Reflect)]
pub struct Square(Handle<Mesh>);

impl Square {
    /// Covers this part of the window, in front of the cards of lower layers.
    pub fn covering(&self, area: Rect, layer: f32) -> (Mesh3d, Transform) {
        // The world's origin is the window's top left, as on a desktop, though its y goes up.
        let place = Transform::from_xyz(area.center().x, -area.center().y, layer * 0.1);
        (Mesh3d(self.0.clone()), place.with_scale(area.size().extend(1.0)))
    }
}

fn set_up(mut commands: Commands, mut meshes: ResMut<Assets<Mesh>>) {
    let lens = Projection::from(OrthographicProjection::default_2d());
    commands.spawn((render::camera(), lens, Msaa::Off));
    commands.insert_resource(Square(meshes.add(Rectangle::default())));
}

/// Shows the sprite at this place in the scene's list.
#[derive(Component, Reflect)]
pub struct SpriteIndex(usize);

fn show_scene(
    mut commands: Commands,
    mut slots: Query<(Entity, &SpriteIndex, &mut Matt, &mut Transform)>,
    (line, window, square): (Res<WindowChannel>, Single<&Window>, Res<Square>),
    mut pictures: ResMut<Assets<Image>>,
    mut uploads: Local<HashMap<u64, (Weak<Picture>, Handle<Image>)>>,
    mut exit: MessageWriter<AppExit>,
) {
    if line.shared().have_pets_left {
        exit.write(AppExit::Success);
    }
    let scene = line.shared().sprites.clone();
    uploads.retain(|_, (picture, _)| picture.strong_count() > 0);
    let mut look_of = |index: usize| {
        let shown = scene.get(index)?;
        let upload = || (Arc::downgrade(&shown.picture), pictures.add(image_of(&shown.picture)));
        let image = uploads.entry(shown.picture.serial()).or_insert_with(upload).1.clone();
        // On whole pixels of the screen, or pixel art would shimmer.
        let corner = (shown.top_left * window.scale_factor()).round() / window.scale_factor();
        let area = Rect::from_corners(corner, corner + shown.picture.logical_size());
        Some((Matt::card(image, AlphaMode::Blend), square.covering(area, index as f32)))
    };
    for (entity, slot, mut material, mut transform) in &mut slots {
        match look_of(slot.0) {
            Some((wanted, (_, place))) => (*material, *transform) = (wanted, place),
            None => commands.entity(entity).despawn(),
        }
    }
    for index in slots.count()..scene.len() {
        look_of(index).map(|look| commands.spawn((SpriteIndex(index), look)).id());
    }
}

fn image_of(picture: &Picture) -> Image {
    images::crisp(images::plain_pixels(picture.pixmap().clone()))
}
