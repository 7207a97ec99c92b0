//! Finds a plain background behind a drawing, and makes it transparent.

use super::{Art, ArtError};
use bevy::math::{IVec2, Vec3};
use image::RgbaImage;

use super::Rgb;

/// In RGB. It covers the noise of a JPEG.
const SAME_COLOUR: i32 = 36;
/// Of the border, which the drawing may touch here and there.
const LEAST_BORDER_SHARE: f32 = 0.7;
/// A background whose channels are this far apart was chosen to be keyed out, and is no colour of the drawing.
const VIVID_SPREAD: u8 = 160;
const AROUND: [IVec2; 4] = [IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y];

fn is_alike(one: Rgb, other: Rgb) -> bool {
    one.distance_squared(other) <= SAME_COLOUR * SAME_COLOUR
}

fn border(image: &RgbaImage) -> impl Iterator<Item = IVec2> + use<> {
    let (width, height) = (image.width() as i32, image.height() as i32);
    let rows = (0..width).flat_map(move |x| [IVec2::new(x, 0), IVec2::new(x, height - 1)]);
    rows.chain((0..height).flat_map(move |y| [IVec2::new(0, y), IVec2::new(width - 1, y)]))
}

/// The opaque colour that most of the border has, if something else is drawn on it.
pub fn plain_background(image: &RgbaImage) -> Option<Rgb> {
    let border = Vec::from_iter(border(image).map(|at| image[(at.x as u32, at.y as u32)]));
    let is_of =
        |colour, pixel: &image::Rgba<u8>| pixel[3] == u8::MAX && is_alike(Rgb::of(*pixel), colour);
    let share =
        |colour| border.iter().filter(|it| is_of(colour, it)).count() as f32 / border.len() as f32;
    let mut candidates = border.iter().step_by(border.len().div_ceil(8)).map(|it| Rgb::of(*it));
    let colour = candidates.find(|it| share(*it) >= LEAST_BORDER_SHARE)?;
    image.pixels().any(|it| !is_of(colour, it)).then_some(colour)
}

/// Clears what has this colour and can be reached from the border, so the whites of eyes stay.
pub fn key_out(image: &mut RgbaImage, background: Rgb) {
    let Rgb(channels) = background;
    let is_vivid = channels.iter().any(|a| channels.iter().any(|b| a.abs_diff(*b) >= VIVID_SPREAD));
    let everywhere = image.enumerate_pixels().filter(|_| is_vivid);
    let inside = everywhere.filter(|it| is_alike(Rgb::of(*it.2), background));
    let mut waiting =
        Vec::from_iter(border(image).chain(inside.map(|(x, y, _)| IVec2::new(x as i32, y as i32))));
    while let Some(at) = waiting.pop() {
        let pixel = image.get_pixel_mut_checked(at.x as u32, at.y as u32);
        if let Some(pixel) = pixel.filter(|it| it[3] > 0 && is_alike(Rgb::of(**it), background)) {
            pixel.0 = [0; 4];
            waiting.extend(AROUND.map(|way| at + way));
        }
    }
    soften_edge(image, Vec3::from(channels.map(f32::from)));
}

/// A smooth edge is a mix of the drawing and the background, which would show as a halo.
fn soften_edge(image: &mut RgbaImage, background: Vec3) {
    let before = image.clone();
    let colour_at = |at: IVec2| {
        let pixel = before.get_pixel_checked(at.x as u32, at.y as u32).filter(|it| it[3] > 0)?;
        Some(Vec3::from(Rgb::of(*pixel).0.map(f32::from)))
    };
    for (x, y, pixel) in image.enumerate_pixels_mut() {
        let at = IVec2::new(x as i32, y as i32);
        let Some(own) = colour_at(at).map(|it| it - background) else { continue };
        let inward = AROUND.into_iter().filter(|way| colour_at(at - way).is_none());
        let pure = inward.filter_map(|way| colour_at(at + way)).map(|it| it - background);
        let Some(pure) = pure.max_by(|a, b| a.length().total_cmp(&b.length())) else { continue };
        let share = own.dot(pure) / pure.length_squared();
        if (0.0..0.9).contains(&share) && own.distance(pure * share) <= SAME_COLOUR as f32 / 2.0 {
            let [red, green, blue] = (background + pure).to_array().map(|it| it as u8);
            pixel.0 = [red, green, blue, (share * 255.0) as u8];
        }
    }
}

pub fn without_background(art: &Art) -> Result<Art, ArtError> {
    let mut image = art.decode()?;
    plain_background(&image).inspect(|it| key_out(&mut image, *it));
    Art::of_pixels(&image)
}
