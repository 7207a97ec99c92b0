//! The pages of the menu in the headset. They are read and painted on another thread.

use std::{
    sync::{Arc, Mutex, PoisonError},
    thread,
};

use bevy::prelude::*;
use image::RgbaImage;

use crate::{
    library::{Library, model_menu},
    pack::PackId,
    paint::board::{Tile, paint_board},
    room_view::matt,
    settings::Home,
};

const WIDTH_PX: f32 = 720.0;
const GAP_PX: f32 = 14.0;
const BUTTON_PX: f32 = 84.0;
const MODEL_PX: f32 = 164.0;
const MODELS_IN_A_ROW: usize = 4;
const MODELS_ON_A_PAGE: usize = 2 * MODELS_IN_A_ROW;
const MAX_PAGES: usize = 16;

#[derive(Debug, Clone, PartialEq)]
pub enum Choice {
    Summon,
    Pose(&'static str),
    Feed,
    Hide,
    Model(PackId),
    NextPage,
    /// By so many centimetres of eye height.
    LowerFloor(i32),
}

pub struct MenuPage {
    pub picture: RgbaImage,
    /// In the picture's pixels.
    pub buttons: Vec<(Rect, Choice)>,
}

#[derive(Resource)]
pub struct Printer {
    home: Home,
    finished: Arc<Mutex<Option<Vec<MenuPage>>>>,
}

impl Printer {
    pub fn new(home: Home) -> Self {
        Self { home, finished: Arc::default() }
    }

    /// Reads the library afresh, unless that is already under way.
    pub fn start(&self, adjusts_floor: bool) {
        if Arc::strong_count(&self.finished) > 1 {
            return;
        }
        let (home, finished) = (self.home.clone(), self.finished.clone());
        thread::spawn(move || {
            let pages = print(&Library::at(&home), adjusts_floor);
            *finished.lock().unwrap_or_else(PoisonError::into_inner) = Some(pages);
        });
    }

    pub fn take(&self) -> Option<Vec<MenuPage>> {
        self.finished.lock().unwrap_or_else(PoisonError::into_inner).take()
    }
}

/// Lays tiles out from the top down.
#[derive(Default)]
struct TileLayout {
    tiles: Vec<(Tile, Choice)>,
    bottom_px: f32,
}

impl TileLayout {
    fn row(
        &mut self,
        columns: usize,
        height_px: f32,
        tiles: impl IntoIterator<Item = (Tile, Choice)>,
    ) {
        let margin = GAP_PX * 1.5;
        let step = (WIDTH_PX - 2.0 * margin + GAP_PX) / columns as f32;
        let top = if self.tiles.is_empty() { margin } else { self.bottom_px + GAP_PX };
        for (column, (tile, choice)) in tiles.into_iter().enumerate() {
            let left = margin + step * column as f32;
            let area = Rect::new(left, top, left + step - GAP_PX, top + height_px);
            self.bottom_px = area.max.y;
            self.tiles.push((Tile { area, ..tile }, choice));
        }
    }

    fn buttons(&mut self, buttons: Vec<(&str, Choice)>) {
        let tile = |label: &str| Tile { area: Rect::EMPTY, label: label.to_owned(), picture: None };
        self.row(
            buttons.len(),
            BUTTON_PX,
            buttons.into_iter().map(|(label, choice)| (tile(label), choice)),
        );
    }

    fn into_page(self) -> MenuPage {
        let size_px = Vec2::new(WIDTH_PX, self.bottom_px + GAP_PX * 1.5);
        let picture =
            matt::plain_pixels(paint_board(size_px, self.tiles.iter().map(|(tile, _)| tile)));
        MenuPage {
            picture,
            buttons: self.tiles.into_iter().map(|(tile, choice)| (tile.area, choice)).collect(),
        }
    }
}

fn print(library: &Library, adjusts_floor: bool) -> Vec<MenuPage> {
    let packs = library.list();
    let models = model_menu(&packs);
    let count = models.len().div_ceil(MODELS_ON_A_PAGE).clamp(1, MAX_PAGES);
    let page = |number: usize| {
        let mut sheet = TileLayout::default();
        sheet.buttons(vec![
            ("Summon", Choice::Summon),
            ("Feed", Choice::Feed),
            ("Hide", Choice::Hide),
        ]);
        sheet.buttons(
            [("Sit", "sit"), ("Lie down", "lie"), ("Sleep", "sleep")]
                .map(|(label, pose)| (label, Choice::Pose(pose)))
                .into(),
        );
        let more = format!("Models {}/{count}", number + 1);
        let floor = [("Floor up", Choice::LowerFloor(-5)), ("Floor down", Choice::LowerFloor(5))];
        // Above the models, so that they stay in place on a last page that is short.
        sheet.buttons(
            floor
                .into_iter()
                .filter(|_| adjusts_floor)
                .chain((count > 1).then_some((&*more, Choice::NextPage)))
                .collect(),
        );
        for row in models.chunks(MODELS_IN_A_ROW).skip(number * 2).take(2) {
            let tiles = row.iter().filter_map(|(loaded, _)| {
                let pack = loaded.pack.as_ref()?;
                let frame = pack.thumbnail.as_ref().unwrap_or(&pack.default_clip).frames[0].clone();
                let tile = Tile {
                    area: Rect::EMPTY,
                    label: loaded.about.name.clone(),
                    picture: Some((frame, pack.body.rendering)),
                };
                Some((tile, Choice::Model(loaded.found.id.clone())))
            });
            sheet.row(MODELS_IN_A_ROW, MODEL_PX, tiles);
        }
        sheet.into_page()
    };
    (0..count).map(page).collect()
}
