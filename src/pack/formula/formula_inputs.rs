//! All that a formula can know, and the names that it knows it by.

use crate::pack::Border;
use bevy::math::{Rect, Vec2};
use bevy::reflect::Reflect;

use crate::base::{
    error::{Result, failure},
    text,
};

/// Lengths are pixels at the pet's usual size, so that a pack's own distances hold at any size.
#[derive(Reflect, Debug, Clone, Copy)]
pub struct FormulaInputs {
    pub anchor: Vec2,
    pub faces_right: bool,
    /// Where the feet of a carried pet have swung to.
    pub swing_x: f32,
    /// How it was thrown, in pixels a beat.
    pub fling: Vec2,
    pub pet_count: usize,
    pub cursor: Vec2,
    /// What panels leave of its monitor.
    pub screen: Rect,
    /// The window that it has in mind, or [`Self::NO_WINDOW`].
    pub window: Rect,
    pub on_screen: Sides,
    pub on_window: Sides,
    /// What stopped its last act, if that roamed.
    pub met: Option<Border>,
    /// Since midnight, by the clock on the wall.
    pub minute_of_day: u16,
    /// Seeds `random()`.
    pub luck: u64,
}

#[derive(Reflect, Debug, Clone, Copy, Default)]
pub struct Sides {
    pub left: bool,
    pub right: bool,
    pub top: bool,
    pub bottom: bool,
}

impl FormulaInputs {
    /// Every comparison with it is false.
    pub const NO_WINDOW: Rect = Rect { min: Vec2::NAN, max: Vec2::NAN };

    fn is_on_wall(&self) -> bool {
        if self.faces_right {
            self.on_screen.right || self.on_window.left
        } else {
            self.on_screen.left || self.on_window.right
        }
    }
}

/// The middle of an empty floor, for a world that has no screen.
impl Default for FormulaInputs {
    fn default() -> Self {
        let screen = Rect::new(0.0, 0.0, 1920.0, 1080.0);
        Self {
            anchor: screen.center().with_y(screen.max.y),
            faces_right: false,
            swing_x: screen.center().x,
            fling: Vec2::ZERO,
            pet_count: 1,
            cursor: screen.center(),
            screen,
            window: Self::NO_WINDOW,
            on_screen: Sides { bottom: true, ..Sides::default() },
            on_window: Sides::default(),
            met: None,
            minute_of_day: 12 * 60,
            luck: 0,
        }
    }
}

type Measure = fn(&FormulaInputs) -> f32;

const MEASURES: &[(&str, Measure)] = &[
    ("pet.x", |it| it.anchor.x),
    ("pet.y", |it| it.anchor.y),
    ("pet.faces_right", |it| it.faces_right.into()),
    ("pet.swing_x", |it| it.swing_x),
    ("pet.fling_x", |it| it.fling.x),
    ("pet.fling_y", |it| it.fling.y),
    ("pet.count", |it| it.pet_count as f32),
    ("cursor.x", |it| it.cursor.x),
    ("cursor.y", |it| it.cursor.y),
    ("time.hour", |it| (it.minute_of_day / 60).into()),
    ("time.minute", |it| (it.minute_of_day % 60).into()),
    ("met.border", |it| it.met.is_some().into()),
    ("met.side", |it| (it.met == Some(Border::Side)).into()),
    ("met.top", |it| (it.met == Some(Border::Top)).into()),
    ("met.floor", |it| (it.met == Some(Border::Floor)).into()),
    ("met.ledge_end", |it| (it.met == Some(Border::LedgeEnd)).into()),
    ("on.floor", |it| (it.on_screen.bottom || it.on_window.top).into()),
    ("on.ceiling", |it| (it.on_screen.top || it.on_window.bottom).into()),
    ("on.wall", |it| it.is_on_wall().into()),
    ("window.visible", |it| it.window.min.is_finite().into()),
    ("screen.left", |it| it.screen.min.x),
    ("screen.right", |it| it.screen.max.x),
    ("screen.top", |it| it.screen.min.y),
    ("screen.bottom", |it| it.screen.max.y),
    ("screen.width", |it| it.screen.width()),
    ("screen.height", |it| it.screen.height()),
    ("on.screen.left", |it| it.on_screen.left.into()),
    ("on.screen.right", |it| it.on_screen.right.into()),
    ("on.screen.top", |it| it.on_screen.top.into()),
    ("on.screen.bottom", |it| it.on_screen.bottom.into()),
    ("window.left", |it| it.window.min.x),
    ("window.right", |it| it.window.max.x),
    ("window.top", |it| it.window.min.y),
    ("window.bottom", |it| it.window.max.y),
    ("window.width", |it| it.window.width()),
    ("window.height", |it| it.window.height()),
    ("on.window.left", |it| it.on_window.left.into()),
    ("on.window.right", |it| it.on_window.right.into()),
    ("on.window.top", |it| it.on_window.top.into()),
    ("on.window.bottom", |it| it.on_window.bottom.into()),
];

pub(super) fn measure_named(name: &str) -> Result<Measure> {
    let found = MEASURES.iter().find(|(known, _)| *known == name);
    found.map(|(_, measure)| *measure).ok_or_else(|| {
        failure!(
            Invalid,
            t!(
                "formula-unknown-name",
                remedy = text::suggest(name, MEASURES.iter().map(|it| it.0)),
                name
            )
        )
    })
}
