//! The room itself: boards, a rug, walls with a window, and some furniture out of the pets' way.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy::{camera::visibility::RenderLayers, light::NotShadowCaster, prelude::*};

use super::matt::{Finish, Matt};

/// A camera that sees the real room leaves this layer out.
pub const SCENERY_LAYER: usize = 1;
pub const HALF_WIDTH_METRES: f32 = 4.0;
const WALL_HEIGHT_METRES: f32 = 2.8;
const BOARD_METRES: Vec2 = Vec2::new(1.6, 0.2);
/// Pets stand at 0, so what they stand on lies just below.
const BOARDS_Y: f32 = -0.006;

const BACKDROP: u32 = 0xe9e2d6;
const PLASTER: u32 = 0xf3ead9;
const PANELLING: u32 = 0xa9c4b8;
const PAINT: u32 = 0xfbf8f1;
const BOARDS: [u32; 5] = [0xd9b283, 0xd2a877, 0xdeb98c, 0xcfa471, 0xd6ae7f];
const WALNUT: u32 = 0x9a6f4b;
const TEAL: u32 = 0x6f9fa8;
const CORAL: u32 = 0xe08a6d;
const MUSTARD: u32 = 0xe9c46a;
const CREAM: u32 = 0xf4ecdc;
const LEAVES: [u32; 3] = [0x5f9b62, 0x76b06f, 0x4f8a5b];

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(colour(BACKDROP))).add_systems(Startup, build_room);
}

fn colour(rgb: u32) -> Color {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color::srgb_u8(red, green, blue)
}

fn build_room(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<Matt>>,
) {
    let paint = materials.add(Matt {
        picture: None,
        finish: Finish::Scenery,
        alpha_mode: AlphaMode::Opaque,
    });
    let (mut shell, mut furniture) = (Workshop::default(), Workshop::default());
    floor(&mut shell);
    walls(&mut shell);
    furnish(&mut furniture);
    let mut part = |name, Workshop(mesh)| {
        let mesh = Mesh3d(mesh.map(|it| meshes.add(it)).unwrap_or_default());
        (Name::new(name), RenderLayers::layer(SCENERY_LAYER), mesh, MeshMaterial3d(paint.clone()))
    };
    commands.spawn((part("Floor and walls", shell), NotShadowCaster));
    commands.spawn(part("Furniture", furniture));
}

/// Joins coloured shapes into one mesh, which is drawn in one go.
#[derive(Default)]
struct Workshop(Option<Mesh>);

impl Workshop {
    fn put(&mut self, shape: impl Into<Mesh>, rgb: u32, place: Transform) {
        let shape = shape.into().transformed_by(place);
        let colours = vec![colour(rgb).to_linear().to_f32_array(); shape.count_vertices()];
        let shape = shape.with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colours);
        match &mut self.0 {
            Some(whole) => {
                whole.merge(&shape).unwrap_or_else(|error| error!("cannot build the room: {error}"))
            }
            None => self.0 = Some(shape),
        }
    }

    /// A box, by its size and the middle of its underside.
    fn block(&mut self, size: [f32; 3], rgb: u32, [x, y, z]: [f32; 3]) {
        self.put(Cuboid::from_size(size.into()), rgb, Transform::from_xyz(x, y + size[1] / 2.0, z));
    }

    /// It shows from inside only, so that a camera outside sees into the room.
    fn sheet(&mut self, wall: Quat, [left, bottom, right, top]: [f32; 4], rgb: u32, layer: f32) {
        let area = Rect::new(left, bottom, right, top);
        let centre = area.center().extend(layer * 0.01 - HALF_WIDTH_METRES);
        let place = Transform::from_translation(wall * centre).with_rotation(wall);
        self.put(Rectangle::from_size(area.size()), rgb, place);
    }
}

/// From the top layer down, so that no hidden pixel is shaded.
fn floor(workshop: &mut Workshop) {
    let flat = |Vec2 { x, y: z }, y| {
        Transform::from_xyz(x, y, z).with_rotation(Quat::from_rotation_x(-FRAC_PI_2))
    };
    let rings = [
        (0.0, 0.74, 0xa9c9cf),
        (0.74, 0.78, CREAM),
        (0.78, 0.92, 0x8db5bd),
        (0.92, 0.96, CREAM),
        (0.96, 1.08, TEAL),
    ];
    for (inner, outer, rgb) in rings {
        let ring = Annulus::new(inner, outer).mesh().resolution(96);
        workshop.put(ring, rgb, flat(Vec2::ZERO, -0.001));
    }
    let whole = Rect::from_center_half_size(Vec2::ZERO, Vec2::splat(HALF_WIDTH_METRES));
    for row in 0..(whole.height() / BOARD_METRES.y).round() as usize {
        for number in 0..=(whole.width() / BOARD_METRES.x).round() as usize {
            let stagger = (row * 3 % 7 + 1) as f32 / 8.0;
            let corner = whole.min + BOARD_METRES * Vec2::new(number as f32 - stagger, row as f32);
            let board = Rect::from_corners(corner, corner + BOARD_METRES).intersect(whole);
            let rgb = BOARDS[(row * 2 + number * 3 + row / 3) % BOARDS.len()];
            workshop.put(Rectangle::from_size(board.size()), rgb, flat(board.center(), BOARDS_Y));
        }
    }
    // It shows in the hairline cracks where boards meet.
    workshop.put(Rectangle::from_size(whole.size()), BOARDS[0], flat(Vec2::ZERO, BOARDS_Y - 0.004));
}

fn walls(workshop: &mut Workshop) {
    let half = HALF_WIDTH_METRES;
    for side in 0..4 {
        let wall = Quat::from_rotation_y(side as f32 * FRAC_PI_2);
        let bands = [
            (BOARDS_Y, 0.1, PAINT),
            (0.1, 0.56, PANELLING),
            (0.56, 0.6, PAINT),
            (0.6, WALL_HEIGHT_METRES, PLASTER),
        ];
        for (bottom, top, rgb) in bands {
            workshop.sheet(wall, [-half, bottom, half, top], rgb, 0.0);
        }
        if side % 2 == 0 {
            workshop.sheet(wall, [-0.95, 0.72, 0.95, 2.2], PAINT, 1.0);
            for (left, bottom) in [(-0.88, 0.79), (0.03, 0.79), (-0.88, 1.49), (0.03, 1.49)] {
                workshop.sheet(wall, [left, bottom, left + 0.85, bottom + 0.64], 0xbfe3fb, 2.0);
            }
            for left in [-1.25, 0.9] {
                workshop.sheet(wall, [left, 0.64, left + 0.35, 2.3], CORAL, 3.0);
            }
        } else {
            for (left, rgb) in [(-1.3, MUSTARD), (-0.3, TEAL), (0.7, CORAL)] {
                workshop.sheet(wall, [left, 1.1, left + 0.6, 1.85], WALNUT, 1.0);
                workshop.sheet(wall, [left + 0.03, 1.13, left + 0.57, 1.82], PAINT, 2.0);
                workshop.sheet(wall, [left + 0.12, 1.24, left + 0.48, 1.71], rgb, 3.0);
            }
        }
    }
}

fn furnish(workshop: &mut Workshop) {
    let back = 0.42 - HALF_WIDTH_METRES;
    sofa(workshop, -2.15, back);
    bookcase(workshop, 2.3, back - 0.22);
    for (x, z) in [(1.15, back), (-3.6, back + 0.05), (3.55, 3.5), (-3.55, 1.6)] {
        plant(workshop, x, z);
    }
    workshop.put(Torus::new(0.2, 0.37), CORAL, Transform::from_xyz(0.05, 0.07, back));
    workshop.put(Cylinder::new(0.28, 0.06), CREAM, Transform::from_xyz(0.05, 0.03, back));
    workshop.put(Sphere::new(0.06), MUSTARD, Transform::from_xyz(-0.6, 0.06, back + 0.2));
}

fn sofa(workshop: &mut Workshop, x: f32, z: f32) {
    workshop.block([1.7, 0.2, 0.72], TEAL, [x, 0.1, z]);
    workshop.block([1.7, 0.55, 0.18], TEAL, [x, 0.3, z - 0.27]);
    for side in [-1.0, 1.0] {
        workshop.block([0.82, 0.13, 0.56], 0x8db5bd, [x + side * 0.42, 0.3, z + 0.1]);
        workshop.block([0.16, 0.5, 0.76], TEAL, [x + side * 0.92, 0.1, z]);
        for depth in [-0.3, 0.3] {
            workshop.block([0.06, 0.11, 0.06], WALNUT, [x + side * 0.9, BOARDS_Y, z + depth]);
        }
        let cushion = Transform::from_xyz(x + side * 0.6, 0.58, z - 0.08)
            .with_scale(Vec3::new(0.2, 0.17, 0.09));
        workshop.put(Sphere::new(1.0), if side < 0.0 { CREAM } else { MUSTARD }, cushion);
    }
}

fn bookcase(workshop: &mut Workshop, x: f32, z: f32) {
    for side in [-0.6, 0.6] {
        workshop.block([0.04, 1.2, 0.32], WALNUT, [x + side, BOARDS_Y, z]);
    }
    for shelf in 0..4 {
        let y = 0.05 + shelf as f32 * 0.37;
        workshop.block([1.2, 0.035, 0.32], WALNUT, [x, y, z]);
        for book in 0..[9, 6, 8, 0][shelf] {
            let (height, rgb) = (
                0.2 + ((book * 5 + shelf) % 4) as f32 * 0.025,
                [TEAL, CORAL, CREAM, MUSTARD, PANELLING][(book * 2 + shelf) % 5],
            );
            let from_edge = (0.53 - book as f32 * 0.07) * if shelf % 2 == 0 { -1.0 } else { 1.0 };
            workshop.block([0.06, height, 0.22], rgb, [x + from_edge, y + 0.035, z]);
        }
    }
}

fn plant(workshop: &mut Workshop, x: f32, z: f32) {
    let pot = ConicalFrustum { radius_top: 0.19, radius_bottom: 0.14, height: 0.32 };
    workshop.put(pot, CREAM, Transform::from_xyz(x, 0.155, z));
    for leaf in 0..9 {
        let (length, lean) = (0.26 + (leaf % 3) as f32 * 0.07, 0.62 - (leaf % 3) as f32 * 0.22);
        let rotation = Quat::from_rotation_y(leaf as f32 * TAU / 9.0) * Quat::from_rotation_x(lean);
        let translation = Vec3::new(x, 0.28, z) + rotation * Vec3::Y * length;
        let blade = Sphere::new(1.0).mesh().uv(8, 6);
        let scale = Vec3::new(0.07, length, 0.025);
        workshop.put(blade, LEAVES[leaf % 3], Transform { translation, rotation, scale });
    }
}
