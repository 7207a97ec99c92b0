//! The model's one texture: a palette of its flat colours, with its pictures stacked below.

use std::collections::BTreeMap;

use bevy::{
    color::{ColorToPacked, LinearRgba, Srgba},
    math::{UVec2, Vec2, Vec3},
};
use image::{DynamicImage, Rgba, RgbaImage, imageops::FilterType};

use super::Mesh;

const COLUMN_PX: u32 = 8;
const PALETTE_HEIGHT_PX: u32 = 64;
const MAX_COLUMNS: usize = 256;
const MAX_HEIGHT_PX: u32 = 8192;
/// A flat colour's brightness at the floor, in linear light. On top it is 1.
const SHADE_AT_FLOOR: f32 = 0.72;

#[derive(Debug, Clone, PartialEq)]
pub struct Material {
    pub name: String,
    /// In linear light. It multiplies the picture.
    pub colour: Vec3,
    /// A place among the asset's pictures.
    pub picture: Option<usize>,
    /// It multiplies the picture's alpha.
    pub(super) opacity: f32,
    pub(super) coverage: Coverage,
    pub is_double_sided: bool,
    /// Without this, light falls softly on it.
    pub toon: Option<Toon>,
}

/// Two tones, with an edge between them.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Toon {
    /// It multiplies the colour where no light falls, in linear light.
    pub shade: Vec3,
    /// The edge is where the cosine of the light's angle, plus this, is 0.
    pub shift: f32,
    /// Half the edge's width, in that cosine. It is over 0.
    pub softness: f32,
    pub outline: Option<Outline>,
}

/// The back faces, pushed out along their normals.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Outline {
    /// In the model's own units.
    pub width: f32,
    /// In linear light.
    pub colour: Vec3,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Coverage {
    Opaque,
    /// Solid from this alpha up, and absent below it.
    CutOut(f32),
    Blended,
}

impl Material {
    pub fn outline(&self) -> Option<Outline> {
        self.toon?.outline
    }

    pub fn is_blended(&self) -> bool {
        self.coverage == Coverage::Blended
    }

    fn alpha_of(&self, texel: u8) -> u8 {
        let alpha = f32::from(texel) / 255.0 * self.opacity;
        match self.coverage {
            Coverage::Opaque => u8::MAX,
            Coverage::CutOut(cutoff) => {
                if alpha < cutoff {
                    0
                } else {
                    u8::MAX
                }
            }
            Coverage::Blended => (alpha * 255.0).round() as u8,
        }
    }
}

#[derive(Debug, Clone)]
pub struct Paint {
    pub image: RgbaImage,
    /// Its texels are meant to show as squares.
    pub(super) is_crisp: bool,
}

/// Makes the texture, and points the mesh's UVs into it. `heights` has each vertex's height when
/// standing, from 0 to 1.
pub(super) fn make_atlas(
    mesh: &mut Mesh,
    materials: &[Material],
    pictures: &[Paint],
    picture_width_px: u32,
    heights: &[f32],
) -> RgbaImage {
    let (colours, column_of) = palette(mesh, materials);
    let palette_height = if colours.is_empty() { 0 } else { PALETTE_HEIGHT_PX };
    let pictured = materials.iter().filter(|it| it.picture.is_some()).count() as u32;
    let tallest = ((MAX_HEIGHT_PX - palette_height) / pictured.max(1)).max(1);
    let mut height = palette_height;
    let place_picture = |material: &Material| {
        let tile = tile_of(material, &pictures[material.picture?], picture_width_px, tallest);
        height += tile.height();
        Some((height - tile.height(), tile))
    };
    let tiles: Vec<Option<(u32, RgbaImage)>> = materials.iter().map(place_picture).collect();
    let width = (colours.len() as u32 * COLUMN_PX).max(pictured.min(1) * picture_width_px);

    let mut atlas = RgbaImage::new(width, height);
    for y in 0..palette_height {
        let up = 1.0 - y as f32 / (PALETTE_HEIGHT_PX - 1) as f32;
        let shade = SHADE_AT_FLOOR + (1.0 - SHADE_AT_FLOOR) * up;
        for x in 0..width {
            // The last column runs on to the edge, so that no gap bleeds into it.
            let (colour, alpha) = colours[((x / COLUMN_PX) as usize).min(colours.len() - 1)];
            atlas.put_pixel(x, y, Rgba(encoded(colour * shade, alpha)));
        }
    }
    for (top, tile) in tiles.iter().flatten() {
        for (y, row) in (*top..).zip(tile.chunks(tile.width() as usize * 4)) {
            let start = (y * width * 4) as usize;
            (*atlas)[start..start + row.len()].copy_from_slice(row);
        }
    }

    for ((vertex, column), up) in mesh.vertices.iter_mut().zip(column_of).zip(heights) {
        let texel = match &tiles[vertex.material as usize] {
            Some((top, tile)) => {
                let size = UVec2::from(tile.dimensions()).as_vec2();
                (vertex.uv * size).clamp(Vec2::splat(0.5), size - 0.5) + Vec2::Y * *top as f32
            }
            None => Vec2::new(
                (column as f32 + 0.5) * COLUMN_PX as f32,
                0.5 + (1.0
                    - if materials[vertex.material as usize].toon.is_some() {
                        1.0
                    } else {
                        up.clamp(0.0, 1.0)
                    })
                    * (PALETTE_HEIGHT_PX - 1) as f32,
            ),
        };
        vertex.uv = texel / Vec2::new(width as f32, height as f32);
    }
    atlas
}

/// The flat colours, and each vertex's place among them. Past the limit, close colours share one.
fn palette(mesh: &Mesh, materials: &[Material]) -> (Vec<(Vec3, u8)>, Vec<usize>) {
    let mut dropped_bits = 0;
    loop {
        let (mut colours, mut columns, mut last) = (Vec::new(), BTreeMap::new(), None);
        let mut column_for = |colour: (Vec3, u8)| match last {
            Some((same, column)) if same == colour => column,
            _ => {
                let key = encoded(colour.0, colour.1).map(|channel| channel >> dropped_bits);
                let column = *columns.entry(key).or_insert(colours.len());
                if column == colours.len() {
                    colours.push(colour);
                }
                last = Some((colour, column));
                column
            }
        };
        let column_of = (mesh.vertices.iter())
            .map(|vertex| match &materials[vertex.material as usize] {
                flat @ Material { picture: None, .. } => {
                    column_for((flat.colour * vertex.tint, flat.alpha_of(u8::MAX)))
                }
                _ => 0,
            })
            .collect();
        if colours.len() <= MAX_COLUMNS {
            return (colours, column_of);
        }
        dropped_bits += 1;
    }
}

fn tile_of(material: &Material, paint: &Paint, width: u32, tallest: u32) -> RgbaImage {
    let height = (width * paint.image.height() / paint.image.width()).clamp(1, tallest);
    let is_enlarged = width >= paint.image.width();
    let filter =
        if paint.is_crisp && is_enlarged { FilterType::Nearest } else { FilterType::Triangle };
    let source = DynamicImage::from(paint.image.clone());
    let mut tile = source.resize_exact(width, height, filter).into_rgba8();
    let [red, green, blue, _] = encoded(material.colour, u8::MAX).map(u16::from);
    for texel in tile.as_chunks_mut::<4>().0 {
        texel[0] = (texel[0] as u16 * red / 255) as u8;
        texel[1] = (texel[1] as u16 * green / 255) as u8;
        texel[2] = (texel[2] as u16 * blue / 255) as u8;
        texel[3] = material.alpha_of(texel[3]);
    }
    tile
}

pub(super) fn encoded(linear: Vec3, alpha: u8) -> [u8; 4] {
    let [red, green, blue] =
        Srgba::from(LinearRgba::rgb(linear.x, linear.y, linear.z)).to_u8_array_no_alpha();
    [red, green, blue, alpha]
}
