//! Colours and palette swaps, as packs write them.

use crate::{
    art::{PaletteSwap, Rgb},
    base::language::t,
    syntax::json::Field,
};

/// With its opacity.
pub fn css_colour(field: &Field) -> Option<(Rgb, f32)> {
    let colour = csscolorparser::parse(&field.text()?);
    let unknown = |_| field.reject(t!("read-no-colour"));
    let [channels @ .., alpha] = colour.map_err(unknown).ok()?.to_rgba8();
    Some((Rgb(channels), f32::from(alpha) / 255.0))
}

pub fn palette(pairs: &Field, tolerance: &Field) -> PaletteSwap {
    let members = pairs.members().unwrap_or_default();
    if members.len() > PaletteSwap::MAX_PAIRS {
        let limit = PaletteSwap::MAX_PAIRS;
        pairs.reject(t!("read-too-many-colours", limit));
    }
    let pair = |(from, to): &(&str, Field)| {
        let pair = Rgb::parse(from).zip(to.value().and_then(|it| Rgb::parse(it.as_str()?)));
        if pair.is_none() {
            to.warn(t!("read-bad-colour-pair"));
        }
        pair
    };
    let tolerance = tolerance.bounded(0.0..=f64::from(*PaletteSwap::TOLERANCES.end()));
    PaletteSwap {
        pairs: members.iter().filter_map(pair).collect(),
        tolerance: tolerance.unwrap_or(0.0) as f32,
    }
}
