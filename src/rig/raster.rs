//! Draws one frame of a model on the CPU: lit, smooth-edged, on a clear background.

use bevy::math::{Affine3A, Mat3, Rect, UVec2, Vec2, Vec3};
use image::{Pixel, Rgba, RgbaImage};

use super::{Material, Rig, Still, atlas::encoded};

/// From the viewer's upper right, so that a pet's face is lit.
const LIGHT: Vec3 = Vec3::new(0.35, 0.72, 0.6);
/// These multiply sRGB values.
const AMBIENT: f32 = 0.72;
const DIRECT: f32 = 0.42;
/// A texel that is this solid hides whatever is behind it, in whatever order they are drawn.
const HIDING_ALPHA: u8 = 230;
/// A thinner outline would not show.
const THINNEST_OUTLINE_PX: f32 = 0.4;

/// A level look at a model, without perspective, so that all its feet stand on one line.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct View {
    /// At 0 it faces the viewer, and at a quarter turn, the right.
    pub yaw_radians: f32,
    pub px_per_metre: f32,
}

/// The part of a [`View`] that is drawn.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Canvas {
    pub size_px: UVec2,
    /// Where the point between the feet is, from the top left.
    pub anchor_px: Vec2,
}

impl View {
    /// What a box covers, in pixels from the feet with y down.
    pub fn cover(&self, min: Vec3, max: Vec3) -> Rect {
        let (sin, cos) = self.yaw_radians.sin_cos();
        let (centre, half) = (min.midpoint(max), (max - min) / 2.0);
        let centre = Vec2::new(centre.x * cos + centre.z * sin, -centre.y);
        let half = Vec2::new(half.x * cos.abs() + half.z * sin.abs(), half.y);
        Rect { min: (centre - half) * self.px_per_metre, max: (centre + half) * self.px_per_metre }
    }
}

impl Canvas {
    /// Whole pixels that hold `area`.
    pub fn around(area: Rect) -> Self {
        let (min, max) = (area.min.floor() - 1.0, area.max.ceil() + 1.0);
        Self { size_px: (max - min).as_uvec2().max(UVec2::ONE), anchor_px: -min }
    }
}

/// A corner of a triangle. `x` and `y` are in samples, and `u` and `v` in texels.
#[derive(Clone, Copy)]
struct Corner {
    x: f32,
    y: f32,
    /// Nearness, u, v and light.
    values: [f32; 4],
}

/// What the light at a sample does to its texel.
#[derive(Clone, Copy)]
enum Shading {
    Soft,
    /// Up to a light of 0 these multiply it, and from 1 it is as it is.
    Toon([f32; 3]),
    Outline([u8; 4]),
}

/// Several samples to a pixel, each with its nearness and colour.
struct Samples<'a> {
    width: usize,
    height: usize,
    nearness: Vec<f32>,
    colours: Vec<[u8; 4]>,
    texture: &'a RgbaImage,
    shading: Shading,
}

impl Rig {
    /// `density` is the image's pixels to one of the canvas's.
    pub fn draw(&self, still: &Still, view: View, canvas: Canvas, density: u32) -> RgbaImage {
        let samples_per_px = if density == 1 { 3 } else { 2 };
        let zoom = (density * samples_per_px) as f32;
        let size = canvas.size_px * density * samples_per_px;
        let (width, height) = (size.x as usize, size.y as usize);
        let mut samples = Samples {
            width,
            height,
            nearness: vec![f32::MIN; width * height],
            colours: vec![[0; 4]; width * height],
            texture: &self.texture,
            shading: Shading::Soft,
        };
        let turned = Affine3A::from_mat3(Mat3::from_rotation_y(view.yaw_radians));
        let (positions, normals) = self.surface(still, turned);
        let triangles = self.mesh.triangles.iter().map(|it| it.map(|index| index as usize));
        let is_front = |&[a, b, c]: &[usize; 3]| {
            (positions[b] - positions[a]).cross(positions[c] - positions[a]).z > 0.0
        };
        let corner = |index: usize, at: Vec3, light: f32| {
            let uv = self.mesh.vertices[index].uv;
            Corner {
                x: (canvas.anchor_px.x + at.x * view.px_per_metre) * zoom,
                y: (canvas.anchor_px.y - at.y * view.px_per_metre) * zoom,
                values: [
                    at.z,
                    uv.x * self.texture.width() as f32,
                    uv.y * self.texture.height() as f32,
                    light,
                ],
            }
        };
        let (mut blended, solid): (Vec<_>, Vec<_>) = triangles
            .clone()
            .filter(|it| self.material_of(it[0]).is_double_sided || is_front(it))
            .partition(|it| self.material_of(it[0]).is_blended());
        // What can be seen through comes last, and from the back.
        let nearness =
            |triangle: &[usize; 3]| triangle.iter().map(|it| positions[*it].z).sum::<f32>();
        blended.sort_by(|a, b| nearness(a).total_cmp(&nearness(b)));
        let by_material = |shading: &dyn Fn(&Material) -> Shading| {
            Vec::from_iter(self.materials.iter().map(shading))
        };
        let number_of = |vertex: usize| self.mesh.vertices[vertex].material as usize;
        let inks = by_material(&|it| {
            it.outline().map_or(Shading::Soft, |it| Shading::Outline(encoded(it.colour, u8::MAX)))
        });
        for triangle in triangles {
            let Some(outline) =
                self.material_of(triangle[0]).outline().filter(|_| !is_front(&triangle))
            else {
                continue;
            };
            let width = (outline.width * self.to_metres.y_axis.y)
                .max(THINNEST_OUTLINE_PX / view.px_per_metre);
            samples.shading = inks[number_of(triangle[0])];
            // It is set back, or it would come through thin cloth.
            samples.fill(
                triangle.map(|it| corner(it, positions[it] + (normals[it] - Vec3::Z) * width, 1.0)),
            );
        }
        let shades = by_material(&|it| {
            let shade =
                it.toon.map(|it| encoded(it.shade, u8::MAX).map(|it| f32::from(it) / 255.0));
            shade.map_or(Shading::Soft, |[red, green, blue, _]| Shading::Toon([red, green, blue]))
        });
        for triangle @ [a, b, c] in solid.into_iter().chain(blended) {
            // The back of a single sheet, such as an ear, is lit as its own surface.
            let side = if normals[a].z + normals[b].z + normals[c].z < -1.5 { -1.0 } else { 1.0 };
            let light = |cosine: f32| match self.material_of(a).toon {
                Some(toon) => 0.5 + (cosine + toon.shift) / (2.0 * toon.softness),
                None => AMBIENT + DIRECT * cosine.max(-0.2),
            };
            samples.shading = shades[number_of(a)];
            samples.fill(
                triangle.map(|it| corner(it, positions[it], light(side * normals[it].dot(LIGHT)))),
            );
        }
        samples.averaged(samples_per_px as usize)
    }
}

impl Samples<'_> {
    fn fill(&mut self, mut corners: [Corner; 3]) {
        corners.sort_unstable_by(|a, b| a.y.total_cmp(&b.y));
        let [top, middle, bottom] = corners;
        for row in covered(top.y, bottom.y, self.height) {
            let y = row as f32 + 0.5;
            let long = top.along(&bottom, y);
            let short = if y < middle.y { top.along(&middle, y) } else { middle.along(&bottom, y) };
            if long.x < short.x { self.span(row, long, short) } else { self.span(row, short, long) }
        }
    }

    fn span(&mut self, row: usize, left: Corner, right: Corner) {
        let texels = self.texture.as_chunks::<4>().0;
        let (texture_width, from, to) = (self.texture.width() as usize, left.values, right.values);
        for column in covered(left.x, right.x, self.width) {
            let share = (column as f32 + 0.5 - left.x) / (right.x - left.x);
            let (index, nearness) =
                (row * self.width + column, from[0] + (to[0] - from[0]) * share);
            if nearness <= self.nearness[index] {
                continue;
            }
            let (u, v) = (from[1] + (to[1] - from[1]) * share, from[2] + (to[2] - from[2]) * share);
            let light = from[3] + (to[3] - from[3]) * share;
            let Some(&[red, green, blue, alpha @ 1..=255]) =
                texels.get(v as usize * texture_width + u as usize)
            else {
                continue;
            };
            let lit = |channel: u8, by: f32| (channel as f32 * by) as u8;
            let colour = match self.shading {
                Shading::Soft => [lit(red, light), lit(green, light), lit(blue, light), alpha],
                Shading::Toon(shade) => {
                    let by = |shade: f32| shade + (1.0 - shade) * light.clamp(0.0, 1.0);
                    [
                        lit(red, by(shade[0])),
                        lit(green, by(shade[1])),
                        lit(blue, by(shade[2])),
                        alpha,
                    ]
                }
                Shading::Outline([red, green, blue, _]) => [red, green, blue, alpha],
            };
            self.colours[index] =
                if alpha == u8::MAX { colour } else { over(colour, self.colours[index]) };
            if alpha >= HIDING_ALPHA {
                self.nearness[index] = nearness;
            }
        }
    }

    fn averaged(&self, side: usize) -> RgbaImage {
        let (width, height) = (self.width / side, self.height / side);
        let mut sums = vec![[0_u32; 4]; width * height];
        for (index, &[red, green, blue, alpha]) in self.colours.iter().enumerate() {
            if alpha > 0 {
                let sum = &mut sums[index / self.width / side * width + index % self.width / side];
                let alpha = u32::from(alpha);
                *sum = [
                    sum[0] + red as u32 * alpha,
                    sum[1] + green as u32 * alpha,
                    sum[2] + blue as u32 * alpha,
                    sum[3] + alpha,
                ];
            }
        }
        let mut image = RgbaImage::new(width as u32, height as u32);
        for (pixel, [red, green, blue, count]) in image.as_chunks_mut().0.iter_mut().zip(sums) {
            if count > 0 {
                let alpha = count / (side * side) as u32;
                *pixel =
                    [(red / count) as u8, (green / count) as u8, (blue / count) as u8, alpha as u8];
            }
        }
        image
    }
}

impl Corner {
    /// The point at height `y` on the edge to `other`.
    fn along(&self, other: &Self, y: f32) -> Self {
        let share = (y - self.y) / (other.y - self.y);
        let mix =
            |index: usize| self.values[index] + (other.values[index] - self.values[index]) * share;
        Self { x: self.x + (other.x - self.x) * share, y, values: [mix(0), mix(1), mix(2), mix(3)] }
    }
}

fn over(front: [u8; 4], back: [u8; 4]) -> [u8; 4] {
    let mut mixed = Rgba(back);
    mixed.blend(&Rgba(front));
    mixed.0
}

/// The samples, of `count`, whose centres lie from `start` up to `end`.
fn covered(start: f32, end: f32, count: usize) -> std::ops::Range<usize> {
    (start - 0.5).ceil() as usize..((end - 0.5).ceil() as usize).min(count)
}
