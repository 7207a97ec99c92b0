//! Works out the palette swap that gives a pet another coat, and leaves its eyes and outline alone.

use bevy::color::{ColorToPacked, Oklcha, Srgba};

use super::Rgb;

/// Below this chroma a colour is a grey, whose hue means nothing.
const GREY_CHROMA: f32 = 0.035;
/// A colour that is darker is taken for the outline, unless there is nothing else.
const OUTLINE_LIGHTNESS: f32 = 0.36;
/// How far a coat's tones lie from its main colour: in degrees of hue, or for a grey coat in lightness.
const SPREAD: (f32, f32) = (32.0, 0.27);

impl From<Rgb> for Oklcha {
    fn from(Rgb(channels): Rgb) -> Self {
        Srgba::from_u8_array_no_alpha(channels).into()
    }
}

impl From<Oklcha> for Rgb {
    fn from(colour: Oklcha) -> Self {
        Self(Srgba::from(colour).to_u8_array_no_alpha())
    }
}

/// `colours` are a pet's, the most frequent first.
pub fn coat_colour(colours: &[Rgb]) -> Option<Rgb> {
    let is_light = |it: &&Rgb| Oklcha::from(**it).lightness > OUTLINE_LIGHTNESS;
    colours.iter().take(2).find(is_light).or(colours.first()).copied()
}

/// The pairs that turn the coat to `target`. Its other tones keep their distance from it.
pub fn recoat(colours: &[Rgb], target: Oklcha) -> Vec<(Rgb, Rgb)> {
    let Some(main) = coat_colour(colours).map(Oklcha::from) else { return Vec::new() };
    let swap = |from: &Rgb| {
        let tone = Oklcha::from(*from);
        let (lighter, turn) =
            (tone.lightness - main.lightness, (tone.hue - main.hue + 540.0) % 360.0 - 180.0);
        let (is_coat, chroma, turn) = if main.chroma < GREY_CHROMA {
            (tone.chroma < GREY_CHROMA * 1.5 && lighter.abs() < SPREAD.1, target.chroma, 0.0)
        } else {
            let is_outline =
                tone.lightness < OUTLINE_LIGHTNESS.min(main.lightness - SPREAD.1 / 2.0);
            let is_coat = tone.chroma >= GREY_CHROMA && turn.abs() < SPREAD.0 && !is_outline;
            (is_coat, target.chroma * tone.chroma / main.chroma, turn / 2.0)
        };
        let lightness = (target.lightness + lighter).clamp(0.05, 0.99);
        is_coat.then(|| {
            (*from, Oklcha::lch(lightness, chroma, (target.hue + turn).rem_euclid(360.0)).into())
        })
    };
    colours.iter().filter_map(swap).collect()
}
