//! Shows the pets' scene as Bevy sprites.

use std::{
    collections::HashMap,
    sync::{Arc, Weak},
};

use bevy::{
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
    sprite::Anchor,
};

use super::backend::WindowChannel;
use crate::{base::reflection::register_types, platform::Picture};

register_types!(SpriteIndex);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_scene);
}

/// Shows the sprite at this place in the scene's list.
#[derive(Component, Reflect)]
pub struct SpriteIndex(usize);

fn show_scene(
    mut commands: Commands,
    mut slots: Query<(Entity, &SpriteIndex, &mut Sprite, &mut Transform)>,
    (line, window): (Res<WindowChannel>, Single<&Window>),
    mut images: ResMut<Assets<Image>>,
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
        let upload = || (Arc::downgrade(&shown.picture), images.add(image_of(&shown.picture)));
        let image = uploads.entry(shown.picture.serial()).or_insert_with(upload).1.clone();
        // On whole pixels of the screen, or pixel art would shimmer.
        let corner = (shown.top_left * window.scale_factor()).round() / window.scale_factor();
        let sprite = Sprite { image, custom_size: Some(shown.picture.logical_size()), ..default() };
        Some((sprite, Transform::from_xyz(corner.x, -corner.y, index as f32 * 0.1)))
    };
    for (entity, slot, mut sprite, mut transform) in &mut slots {
        match look_of(slot.0) {
            Some(look) => (*sprite, *transform) = look,
            None => commands.entity(entity).despawn(),
        }
    }
    for index in slots.count()..scene.len() {
        look_of(index)
            .map(|look| commands.spawn((SpriteIndex(index), look, Anchor::TOP_LEFT)).id());
    }
}

fn image_of(picture: &Picture) -> Image {
    let plain = picture.pixmap().pixels().iter().map(|pixel| pixel.demultiply());
    let bytes =
        plain.flat_map(|pixel| [pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()]).collect();
    let size = Extent3d {
        width: picture.size_px().x,
        height: picture.size_px().y,
        depth_or_array_layers: 1,
    };
    Image::new(size, TextureDimension::D2, bytes, TextureFormat::Rgba8UnormSrgb, default())
}
