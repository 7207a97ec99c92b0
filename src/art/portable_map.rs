//! PPM and PGM images, binary (P6, P5) and in plain text (P3, P2).

use bevy::math::UVec2;
use image::{DynamicImage, GrayImage, RgbImage, RgbaImage};
use zune_ppm::{
    PPMDecoder,
    zune_core::{bytestream::ZCursor, result::DecodingResult},
};

/// Absent if it is another kind of file, or its header is damaged.
pub fn size_of(bytes: &[u8]) -> Option<UVec2> {
    let [b'P', b'2' | b'3' | b'5' | b'6', rest @ ..] = bytes else { return None };
    let mut header = numbers(rest);
    let (width, height) = (header.next()?, header.next()?);
    (width > 0 && height > 0).then_some(UVec2::new(width, height))
}

/// Absent if it is another kind of file, or damaged.
pub fn decode(bytes: &[u8]) -> Option<RgbaImage> {
    let size = size_of(bytes)?;
    let is_grey = matches!(bytes[1], b'2' | b'5');
    let pixels = (size.x as usize).saturating_mul(size.y as usize);
    let count = pixels.saturating_mul(if is_grey { 1 } else { 3 });
    // A sample takes a byte or more, so no room is made for what a header merely claims.
    if count > bytes.len() {
        return None;
    }
    let samples = match bytes[1] {
        b'2' | b'3' => plain_samples(&bytes[2..], count)?,
        _ => binary_samples(bytes)?,
    };
    let image: DynamicImage = if is_grey {
        GrayImage::from_raw(size.x, size.y, samples)?.into()
    } else {
        RgbImage::from_raw(size.x, size.y, samples)?.into()
    };
    Some(image.into_rgba8())
}

/// The numbers in some text, up to the first word that is none. A comment runs to its line's end.
fn numbers(text: &[u8]) -> impl Iterator<Item = u32> {
    text.split(|it| matches!(*it, b'\n' | b'\r'))
        .flat_map(|line| line.split(|it| *it == b'#').take(1))
        .flat_map(|line| line.split(u8::is_ascii_whitespace))
        .filter(|word| !word.is_empty())
        .map_while(|word| std::str::from_utf8(word).ok()?.parse::<u32>().ok())
}

fn plain_samples(text: &[u8], count: usize) -> Option<Vec<u8>> {
    let mut values = numbers(text);
    // It follows the width and the height.
    let brightest = values.nth(2).filter(|it| (1..=65_535).contains(it))?;
    let scaled =
        |it: u32| (it <= brightest).then(|| ((it * 255 + brightest / 2) / brightest) as u8);
    values.take(count).map(scaled).collect()
}

fn binary_samples(bytes: &[u8]) -> Option<Vec<u8>> {
    match PPMDecoder::new(ZCursor::new(bytes)).decode().ok()? {
        DecodingResult::U16(wide) => Some(wide.into_iter().map(|it| (it >> 8) as u8).collect()),
        other => other.u8(),
    }
}
