//! Turns the format's arithmetic into formulas.
//!
//! Its x is measured from the screen's left, or from the right while the pet is mirrored.

use bevy::math::Vec2;

use crate::{
    base::{error::failure, language::t, text},
    pack::{Facing, Formula, FormulaInputs},
    syntax::xml::Element,
};

const NAMES: [&str; 10] = [
    "screenW", "screenH", "areaW", "areaH", "imageW", "imageH", "imageX", "imageY", "random",
    "randS",
];
/// Every use of this text in one formula draws the same number, as the format asks.
const RANDOM: &str = "fixed(floor(random() * 100))";

#[derive(Clone, Copy)]
pub struct Expressions {
    pub tile_px: Vec2,
    /// The way that its art looks, which is how it heads while it is not mirrored.
    pub faces: Facing,
}

impl Expressions {
    fn is_mirrored(self) -> &'static str {
        if self.faces == Facing::Left { "pet.faces_right" } else { "!pet.faces_right" }
    }

    fn image_x(self) -> String {
        format!(
            "(({} ? screen.right - pet.x : pet.x - screen.left) - {})",
            self.is_mirrored(),
            self.tile_px.x / 2.0
        )
    }

    fn image_y(self) -> String {
        format!("(pet.y - screen.top - {})", self.tile_px.y)
    }

    /// The text of a formula. One that cannot be read is reported, and is 0.
    fn translate(self, typed: &str, random: &str, place: &Element) -> String {
        let meaning = |name: &str| {
            Ok(match NAMES.iter().find(|it| it.eq_ignore_ascii_case(name)).copied() {
                Some("screenW" | "areaW") => "screen.width".to_owned(),
                Some("screenH" | "areaH") => "screen.height".to_owned(),
                Some("imageW") => self.tile_px.x.to_string(),
                Some("imageH") => self.tile_px.y.to_string(),
                Some("imageX") => self.image_x(),
                Some("imageY") => self.image_y(),
                Some("random") => random.to_owned(),
                // As in the desktop program, so that a pet and its child agree on it.
                Some(_) => "10".to_owned(),
                None => {
                    return Err(failure!(
                        Invalid,
                        t!("esheep-unknown-name", name, remedy = text::suggest(name, NAMES))
                    ));
                }
            })
        };
        let plain = String::from_iter(typed.split_whitespace())
            .replace("Convert(", "round(")
            .replace(",System.Int32", "");
        let spelt =
            Formula::spell_out(&plain, meaning).and_then(|it| Formula::plain(&it).map(|_| it));
        spelt.unwrap_or_else(|error| {
            place.warn(t!("esheep-taken-as-zero", expression = text::one_line(typed, 60), error));
            "0".to_owned()
        })
    }

    /// What it comes to on a usual screen, with a `random` in the middle of its range.
    pub fn typical(self, typed: &str, place: &Element) -> f32 {
        let (formula, usual) =
            (Formula::plain(&self.translate(typed, "50", place)), &FormulaInputs::default());
        formula.map_or(0.0, |it| it.value(usual, usual).clamp(-1e5, 1e5))
    }

    /// `extra` plus this whole number, times `factor`. It is worked out each time.
    pub fn count(
        self,
        typed: &str,
        (extra, factor): (u32, f32),
        place: &Element,
    ) -> Option<Formula> {
        Formula::plain(&format!(
            "round(({extra} + max(0, floor({}))) * {factor})",
            self.translate(typed, RANDOM, place)
        ))
        .ok()
    }

    /// How far the pet is from the `x` and `y` of `element`.
    pub fn shift_to(self, element: &Element) -> [Option<Formula>; 2] {
        let target = |key| element.text_of(key).map(|it| self.translate(it, RANDOM, element));
        let x = target("x")
            .map(|x| format!("({x} - {}) * ({} ? -1 : 1)", self.image_x(), self.is_mirrored()));
        let y = target("y").map(|y| format!("{y} - {}", self.image_y()));
        [x, y].map(|it| Formula::plain(&it?).ok())
    }
}
