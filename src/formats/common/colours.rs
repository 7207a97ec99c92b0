//! Colours and palette swaps, as packs write them.

use crate::{
    art::{PaletteSwap, Rgb},
    syntax::json::Field,
};

/// With its opacity.
pub fn css_colour(field: &Field) -> Option<(Rgb, f32)> {
    let colour = csscolorparser::parse(&field.text()?);
    let unknown = |_| field.reject("this is no colour; use one such as \"#f0c040\" or \"gold\"");
    let [channels @ .., alpha] = colour.map_err(unknown).ok()?.to_rgba8();
    Some((Rgb(channels), f32::from(alpha) / 255.0))
}

pub fn palette(pairs: &Field, tolerance: &Field) -> PaletteSwap {
    let members = pairs.members().unwrap_or_default();
    if members.len() > PaletteSwap::MAX_PAIRS {
        let limit = PaletteSwap::MAX_PAIRS;
        pairs.reject(format!("it is over the limit of {limit} colours; remove some"));
    }
    let pair = |(from, to): &(&str, Field)| {
        let pair = Rgb::parse(from).zip(to.value().and_then(|it| Rgb::parse(it.as_str()?)));
        if pair.is_none() {
            to.warn(
                "this pair is skipped; write both colours with six digits, such as \"#2c1818\"",
            );
        }
        pair
    };
    let tolerance = tolerance.bounded(0.0..=f64::from(*PaletteSwap::TOLERANCES.end()));
    PaletteSwap {
        pairs: members.iter().filter_map(pair).collect(),
        tolerance: tolerance.unwrap_or(0.0) as f32,
    }
}
