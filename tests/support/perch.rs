//! Packs in Perch's own format.

use std::{fs, path::Path};

use image::{Rgba, RgbaImage};

pub const FORMAT_1: &str = include_str!("format_1.ron");
pub const RED: [u8; 4] = [200, 40, 40, 255];
pub const GREEN: [u8; 4] = [40, 200, 40, 255];

/// A 32 px frame with a block in it, whose lowest row is `blank_rows` above the bottom.
pub fn block(colour: [u8; 4], blank_rows: u32) -> RgbaImage {
    RgbaImage::from_fn(32, 32, |x, y| {
        Rgba(if (4..28).contains(&x) && (2..32 - blank_rows).contains(&y) {
            colour
        } else {
            [0; 4]
        })
    })
}

/// Cells of 16 px: three in the first row, and two in the second.
pub fn sheet() -> RgbaImage {
    RgbaImage::from_fn(48, 32, |x, y| {
        let is_drawn = (2..14).contains(&(x % 16)) && y % 16 >= 2 && (x < 32 || y < 16);
        Rgba(if is_drawn { [(x / 16 * 100) as u8, (y / 16 * 100) as u8, 200, 255] } else { [0; 4] })
    })
}

/// With a1, a2, b1 and b2.png, sheet.png and ding.wav.
pub fn write_perch(folder: &Path, manifest: &str) {
    fs::create_dir_all(folder).unwrap();
    for (name, colour) in
        [("a1", RED), ("a2", [200, 90, 40, 255]), ("b1", GREEN), ("b2", [40, 200, 90, 255])]
    {
        block(colour, 2).save(folder.join(format!("{name}.png"))).unwrap();
    }
    sheet().save(folder.join("sheet.png")).unwrap();
    let spec = hound::WavSpec {
        channels: 1,
        sample_rate: 8000,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut wav = hound::WavWriter::create(folder.join("ding.wav"), spec).unwrap();
    (0..80).for_each(|it| wav.write_sample(it * 100_i16).unwrap());
    wav.finalize().unwrap();
    fs::write(folder.join("pet.ron"), manifest).unwrap();
}
