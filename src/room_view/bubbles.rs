//! Speech bubbles: cards over the pets' heads that face the camera and keep their size on screen.

use bevy::prelude::*;

use super::{
    Cast, Immersion, ModelTools, Vantage, ViewSystems, billboards::Props,
    camera::FIELD_OF_VIEW_RADIANS,
};
use crate::{
    base::reflection::register_types,
    paint::{BubblePainter, BubbleStyle, Tail, one_over_another},
    render::{AlphaMode, Matt, images},
    room::PetSnapshot,
};

register_types!(Speaking);

const ROOM_PX: Vec2 = Vec2::new(480.0, 320.0);
/// Painted finer than it shows, since it does not sit on whole pixels.
const OVERSAMPLING: f32 = 2.0;
const GAP_PX: f32 = 8.0;
/// It is drawn this share of the way from the camera to the pet, so that no pet hides it.
const NEARNESS: f32 = 0.3;
/// In a headset, text of the usual size is about 1.7 degrees high.
const RADIANS_PER_PX: f32 = 0.0021;

pub(super) fn plugin(app: &mut App) {
    let is_immersed = resource_exists::<Immersion>;
    let place = (float.run_if(not(is_immersed)), hang.run_if(is_immersed));
    app.add_systems(Update, (paint, place).chain().in_set(ViewSystems::Draw));
}

/// The card that shows a pet's words.
#[derive(Component, Reflect)]
#[reflect(from_reflect = false)]
struct Speaking {
    card: Entity,
    #[reflect(ignore)]
    words: Vec<(String, BubbleStyle)>,
    size_px: Vec2,
}

fn paint(
    mut commands: Commands,
    pets: Query<(Entity, &PetSnapshot, Option<&Speaking>)>,
    (props, cast, window): (Res<Props>, Res<Cast>, Single<&Window>),
    mut pictures: ResMut<Assets<Image>>,
) {
    for (entity, snapshot, speaking) in &pets {
        if speaking.map_or(&[][..], |it| &it.words) == snapshot.bubbles {
            continue;
        }
        if let Some(speaking) = speaking {
            commands.entity(speaking.card).despawn();
            commands.entity(entity).remove::<Speaking>();
        }
        let (words, scale) = (snapshot.bubbles.clone(), window.scale_factor() * OVERSAMPLING);
        let painted = words.iter().map(|(text, style)| {
            let painter = BubblePainter::new(text, cast.text_size_px as f32, style, ROOM_PX, scale);
            painter.paint(Tail::Down { from_centre: 0.0 }).pixmap().clone()
        });
        let Some(stack) = painted.reduce(|upper, lower| one_over_another([&upper, &lower], 0.0))
        else {
            continue;
        };
        let size_px = UVec2::new(stack.width(), stack.height()).as_vec2() / scale;
        let picture = pictures.add(images::smooth(images::plain_pixels(stack)));
        let card = (Mesh3d(props.square.clone()), Matt::card(picture, AlphaMode::Blend));
        let card = commands.spawn((ChildOf(entity), card)).id();
        commands.entity(entity).insert(Speaking { card, words, size_px });
    }
}

fn float(
    pets: Query<(&PetSnapshot, &Speaking)>,
    mut cards: Query<(&mut Transform, &mut Visibility), Without<Camera>>,
    (camera, window): (Single<&Transform, (With<Camera>, With<Vantage>)>, Single<&Window>),
    studio: Res<ModelTools>,
) {
    let in_sight = window.size() - Vec2::new(studio.column_px(&window), 2.0 * studio.covered_px.y);
    for (snapshot, speaking) in &pets {
        let Ok((mut card, mut visibility)) = cards.get_mut(speaking.card) else { continue };
        let tip = camera.rotation.inverse() * (snapshot.crown - camera.translation) * NEARNESS;
        visibility.set_if_neq(if tip.z < 0.0 { Visibility::Inherited } else { Visibility::Hidden });
        let metres_per_px = 2.0 * -tip.z * (FIELD_OF_VIEW_RADIANS / 2.0).tan() / window.height();
        // It stays in the window, so that a pet out of sight can still be heard.
        let most = ((in_sight - speaking.size_px) / 2.0 - GAP_PX).max(Vec2::ZERO);
        let centre_px = tip.xy() / metres_per_px + Vec2::Y * (speaking.size_px.y / 2.0 + GAP_PX);
        let centre = (centre_px.max(-most).min(most) * metres_per_px).extend(tip.z);
        *card = Transform {
            translation: camera.transform_point(centre),
            rotation: camera.rotation,
            scale: (speaking.size_px * metres_per_px).extend(1.0),
        };
    }
}

/// Two eyes must find it at its pet's own distance.
fn hang(
    pets: Query<(&PetSnapshot, &Speaking)>,
    mut cards: Query<&mut Transform, Without<Vantage>>,
    head: Single<&Transform, With<Vantage>>,
) {
    for (snapshot, speaking) in &pets {
        let Ok(mut card) = cards.get_mut(speaking.card) else { continue };
        let away = snapshot.crown - head.translation;
        let (facing, metres_per_px) =
            (Transform::IDENTITY.looking_to(away, Vec3::Y), away.length() * RADIANS_PER_PX);
        *card = Transform {
            translation: snapshot.crown
                + facing.up() * (speaking.size_px.y / 2.0 + GAP_PX) * metres_per_px,
            scale: (speaking.size_px * metres_per_px).extend(1.0),
            ..facing
        };
    }
}
