//! The window's floor and shelves, which the pets know as a monitor and its windows.

use bevy::prelude::*;

use super::{backend::WindowChannel, drawing::Square};
use crate::{
    base::reflection::register_types,
    platform::{self, DesktopEvent, Layout, Monitor},
    render::{Finish, Matt},
};

register_types!(Room, Furniture);

const WALL: Srgba = Srgba::rgb(0.78, 0.85, 0.88);
const WAINSCOT: Srgba = Srgba::rgb(0.71, 0.79, 0.83);
const WOOD: Srgba = Srgba::rgb(0.76, 0.55, 0.35);
const DARK_WOOD: Srgba = Srgba::rgb(0.52, 0.34, 0.21);
const FLOOR_PX: f32 = 28.0;
const SHELF_PX: f32 = 14.0;
/// Left, right and top, as shares of the window.
const SHELVES: [[f32; 3]; 4] =
    [[0.08, 0.34, 0.70], [0.62, 0.92, 0.64], [0.36, 0.60, 0.44], [0.10, 0.30, 0.24]];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, furnish);
}

#[derive(Resource, Reflect)]
pub struct Room {
    pub has_ledges: bool,
    /// A key colour. With one, there is no floor and no wall.
    pub background: Option<Srgba>,
}

#[derive(Component, Reflect)]
struct Furniture;

/// A good place to stand for the pet with this number.
pub fn spot(layout: &Layout, index: usize) -> Vec2 {
    let on_floor = || {
        layout
            .monitors
            .first()
            .map(|it| it.work_area.max - Vec2::X * it.work_area.width() / (index + 2) as f32)
    };
    let on_shelf =
        layout.windows.get(index).map(|shelf| shelf.frame.center().with_y(shelf.frame.min.y));
    on_shelf.or_else(on_floor).unwrap_or_default()
}

impl Room {
    fn layout(&self, size: Vec2, scale: f32) -> Layout {
        let bounds = Rect::from_corners(Vec2::ZERO, size);
        let floor_y = size.y - if self.background.is_some() { 0.0 } else { FLOOR_PX };
        let work_area = Rect::new(0.0, 0.0, size.x, floor_y);
        let shelf = |(id, [left, right, top]): (u64, [f32; 3])| {
            let corner = (Vec2::new(left, top) * size).round();
            let far_corner = Vec2::new((right * size.x).round(), corner.y + SHELF_PX);
            platform::Window::plain(id, Rect::from_corners(corner, far_corner))
        };
        Layout {
            monitors: vec![Monitor { name: "window".to_owned(), bounds, work_area, scale }],
            windows: (1..).zip(SHELVES).filter(|_| self.has_ledges).map(shelf).collect(),
            ..default()
        }
    }
}

fn furnish(
    mut commands: Commands,
    window: Single<&Window>,
    mut camera: Single<&mut Transform, With<Camera>>,
    old: Query<Entity, With<Furniture>>,
    (room, line): (Res<Room>, Res<WindowChannel>),
    (square, mut pictures): (Res<Square>, ResMut<Assets<Image>>),
    mut last: Local<Layout>,
) {
    let layout = room.layout(window.size(), window.scale_factor());
    if layout == *last || window.size().min_element() < 2.0 * FLOOR_PX {
        return;
    }
    camera.translation = (window.size() * Vec2::new(0.5, -0.5)).extend(0.0);
    commands.insert_resource(ClearColor(room.background.unwrap_or(WALL).into()));
    old.iter().for_each(|entity| commands.entity(entity).despawn());

    let mut blocks = Vec::new();
    let Rect { max: floor, .. } = layout.monitors[0].work_area;
    if room.background.is_none() {
        blocks.push((Rect::new(0.0, floor.y - 90.0, floor.x, floor.y), WAINSCOT));
        blocks.push((Rect::new(0.0, floor.y, floor.x, window.height()), WOOD));
        blocks.push((Rect::new(0.0, floor.y, floor.x, floor.y + 4.0), DARK_WOOD));
    }
    for Rect { min, max } in layout.windows.iter().map(|shelf| shelf.frame) {
        for x in [min.x + 22.0, max.x - 30.0] {
            blocks.push((Rect::new(x, max.y, x + 8.0, max.y + 18.0), DARK_WOOD));
        }
        blocks.push((Rect { min, max }, DARK_WOOD));
        blocks.push((Rect { min, max }.inflate(-2.0), WOOD));
    }
    for (layer, (area, colour)) in (-100_i16..).zip(blocks) {
        let material = Matt::plain(colour.to_u8_array(), Finish::Card, &mut pictures);
        commands.spawn((Furniture, square.covering(area, layer.into()), material));
    }
    line.send(DesktopEvent::Layout(layout.clone()));
    *last = layout;
}
