//! Palette swaps: one drawing, several colourings.

use std::{cmp::Reverse, collections::HashMap, fmt, ops::RangeInclusive};

use bevy::math::IVec3;
use bevy::reflect::{Reflect, ReflectSerialize};
use image::RgbaImage;
use serde::{Deserialize, Serialize};

use crate::base::{
    error::{Error, Result, failure},
    text,
};

/// Written `#rrggbb`.
#[derive(
    Reflect, Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[reflect(opaque, Serialize)]
#[serde(try_from = "String", into = "String")]
pub struct Rgb(pub [u8; 3]);

impl Rgb {
    pub fn parse(typed: &str) -> Option<Self> {
        let typed = typed.trim();
        let digits = typed.strip_prefix('#').unwrap_or(typed);
        let is_hex = digits.len() == 6 && digits.bytes().all(|it| it.is_ascii_hexdigit());
        let [_, channels @ ..] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
        is_hex.then_some(Self(channels))
    }

    pub fn of(pixel: image::Rgba<u8>) -> Self {
        let [channels @ .., _] = pixel.0;
        Self(channels)
    }

    pub fn distance_squared(self, other: Self) -> i32 {
        self.vector().distance_squared(other.vector())
    }

    fn vector(self) -> IVec3 {
        self.0.map(i32::from).into()
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

impl From<Rgb> for String {
    fn from(colour: Rgb) -> Self {
        colour.to_string()
    }
}

impl TryFrom<String> for Rgb {
    type Error = Error;

    fn try_from(typed: String) -> Result<Self> {
        Self::parse(&typed).ok_or_else(|| {
            failure!(Invalid, t!("art-no-colour", typed = text::one_line(&typed, 20)))
        })
    }
}

#[derive(Reflect, Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PaletteSwap {
    /// From and to. Of two sources that are equally near a pixel, the earlier wins.
    pub pairs: Vec<(Rgb, Rgb)>,
    /// A pixel this far from a source, in RGB, is recoloured too, and keeps its offset.
    #[reflect(@PaletteSwap::TOLERANCES)]
    pub tolerance: f32,
}

impl PaletteSwap {
    pub const MAX_PAIRS: usize = 256;
    /// Up to the distance from black to white.
    pub const TOLERANCES: RangeInclusive<u32> = 0..=442;

    /// Reads such as `#f2a65a=#8899aa, #d9822b=#667788`, or `none`.
    pub fn parse_pairs(typed: &str) -> Result<Vec<(Rgb, Rgb)>> {
        let pair = |typed: &str| {
            let example = "'#f2a65a=#8899aa,#d9822b=#667788'";
            let lack = || failure!(Invalid, t!("art-no-palette", example));
            let (from, to) = typed.split_once(['=', ':', '>']).ok_or_else(lack)?;
            Ok((from.to_owned().try_into()?, to.to_owned().try_into()?))
        };
        let pairs = typed.split(',').map(str::trim).filter(|it| !it.is_empty());
        let pairs: Vec<&str> = pairs.filter(|it| !it.eq_ignore_ascii_case("none")).collect();
        if pairs.len() > Self::MAX_PAIRS {
            return Err(failure!(Invalid, t!("art-palette-too-long", limit = Self::MAX_PAIRS)));
        }
        pairs.into_iter().map(pair).collect()
    }

    pub fn apply(&self, image: &mut RgbaImage) {
        let reach = self.tolerance.max(0.0).powi(2);
        for pixel in image.pixels_mut().filter(|pixel| pixel[3] > 0) {
            let own = Rgb::of(*pixel);
            let nearest = self.pairs.iter().min_by_key(|(from, _)| from.distance_squared(own));
            if let Some((from, to)) =
                nearest.filter(|it| it.0.distance_squared(own) as f32 <= reach)
            {
                let shifted = (to.vector() + own.vector() - from.vector()).to_array();
                pixel.0[..3].copy_from_slice(&shifted.map(|it| it.clamp(0, 255) as u8));
            }
        }
    }
}

/// The opaque colours that cover most of an image, with no two closer than `apart`.
pub fn frequent_colours(image: &RgbaImage, most: usize, apart: i32) -> Vec<Rgb> {
    let mut counts: HashMap<Rgb, u32> = HashMap::new();
    for pixel in image.pixels().filter(|pixel| pixel[3] == u8::MAX) {
        *counts.entry(Rgb::of(*pixel)).or_default() += 1;
    }
    let mut ranked: Vec<(Rgb, u32)> = counts.into_iter().collect();
    ranked.sort_by_key(|(colour, count)| (Reverse(*count), *colour));
    let mut chosen: Vec<Rgb> = Vec::new();
    for (colour, _) in ranked {
        let is_new = chosen.iter().all(|it| it.distance_squared(colour) > apart * apart);
        chosen.extend((is_new && chosen.len() < most).then_some(colour));
    }
    chosen
}
