//! Reads the values of arguments, such as a point or a colour.

use std::str::FromStr;

use bevy::color::{Alpha, Srgba, palettes::basic};

use crate::base::text::ascii_form;

/// Also in the full-width digits of an input method.
pub(super) fn number<Number: FromStr>(text: &str) -> Result<Number, Number::Err> {
    ascii_form(text).trim().parse()
}

pub(super) fn point(text: &str) -> Result<[f32; 2], String> {
    let text = ascii_form(text);
    let number = |part: &str| part.trim().parse::<f32>().ok().filter(|it| it.is_finite());
    let pair = text.split_once([',', 'x']).and_then(|(x, y)| Some([number(x)?, number(y)?]));
    pair.ok_or_else(|| "give two numbers with a comma between, such as 400,300".to_owned())
}

pub(super) fn colour(text: &str) -> Result<Srgba, String> {
    match text.to_lowercase().as_str() {
        "green" => Ok(basic::LIME),
        "blue" => Ok(basic::BLUE),
        "magenta" => Ok(basic::FUCHSIA),
        "black" => Ok(basic::BLACK),
        "white" => Ok(basic::WHITE),
        digits => Srgba::hex(digits).map(|colour| colour.with_alpha(1.0)).map_err(|_| {
            "give hex digits such as 00ff00, or green, blue, magenta, black or white".to_owned()
        }),
    }
}

pub(super) fn screen_size(text: &str) -> Result<[f32; 2], String> {
    let size = Some(point(text)?.map(f32::round))
        .filter(|size| size.iter().all(|it| (200.0..=8192.0).contains(it)));
    size.ok_or_else(|| "each side is 200 to 8192 pixels".to_owned())
}

pub(super) fn cell_size(text: &str) -> Result<[u32; 2], String> {
    let size = Some(point(text)?).filter(|size| size.iter().all(|it| (4.0..=8192.0).contains(it)));
    size.map(|it| it.map(|side| side as u32))
        .ok_or_else(|| "each side is 4 to 8192 pixels".to_owned())
}

pub(super) fn seconds(text: &str) -> Result<f64, String> {
    let seconds = number(text).ok().filter(|seconds| (0.0..=1e8).contains(seconds));
    seconds.ok_or_else(|| "give a number of seconds, such as 20".to_owned())
}
