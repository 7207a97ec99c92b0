//! The pages of the menu in the headset. They are read and painted on another thread.

use std::{
    sync::{Arc, Mutex, PoisonError},
    thread,
};

use bevy::prelude::*;
use image::RgbaImage;

use crate::{
    library::{Library, model_menu},
    menu::{MenuEntry, floor_entries, model_entry, room_entries},
    pack::PackKey,
    paint::board::{Tile, paint_board},
    room::PetSnapshot,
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

/// What the board lists. The same contents give entries in the same places, whichever pet they are for.
#[derive(Default)]
pub struct BoardContents {
    adjusts_floor: bool,
    /// With their names.
    models: Vec<(String, PackKey)>,
}

impl BoardContents {
    /// The buttons and then the models.
    pub fn entries(&self, pet: Option<&PetSnapshot>, eye_height_cm: u32) -> Vec<MenuEntry> {
        let worn = pet.map(|it| (&it.id, &it.pack_key));
        (room_entries(pet.map(|it| &it.id)).into_iter().chain([MenuEntry::Separator]))
            .chain(floor_entries(eye_height_cm).into_iter().filter(|_| self.adjusts_floor))
            .chain(self.models.iter().map(|(name, key)| model_entry(name, key, worn)))
            .collect()
    }
}

/// An area in its page's pixels, and which of [`BoardContents::entries`] it is. One that is none turns the page.
pub type BoardButton = (Rect, Option<usize>);
pub type Pages = (BoardContents, Vec<(RgbaImage, Vec<BoardButton>)>);

#[derive(Resource)]
pub struct Printer {
    home: Home,
    finished: Arc<Mutex<Option<Pages>>>,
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

    pub fn take(&self) -> Option<Pages> {
        self.finished.lock().unwrap_or_else(PoisonError::into_inner).take()
    }
}

fn print(library: &Library, adjusts_floor: bool) -> Pages {
    let packs = library.list();
    let (mut contents, mut pictures) =
        (BoardContents { adjusts_floor, models: Vec::new() }, Vec::new());
    for (loaded, _) in model_menu(&packs).into_iter().take(MODELS_ON_A_PAGE * MAX_PAGES) {
        contents.models.push((loaded.about.name.clone(), PackKey::Id(loaded.found.id.clone())));
        pictures.push(loaded.pack.as_ref().map(|pack| {
            let clip = pack.thumbnail.as_ref().unwrap_or(&pack.default_clip);
            (clip.frames[0].clone(), pack.body.rendering)
        }));
    }
    let entries = contents.entries(None, 0);
    let first_model = entries.len() - pictures.len();
    let tile = |index: usize| {
        let MenuEntry::Action { label, .. } = &entries[index] else { return None };
        let picture = index.checked_sub(first_model).and_then(|it| pictures[it].clone());
        Some((Tile { area: Rect::EMPTY, label: label.clone(), picture }, Some(index)))
    };
    let count = pictures.len().div_ceil(MODELS_ON_A_PAGE).max(1);
    let page = |number: usize| {
        let label = format!("Models {}/{count}", number + 1);
        let more = (count > 1).then_some((Tile { area: Rect::EMPTY, label, picture: None }, None));
        // Above the models, so that they stay in place on a last page that is short.
        let buttons = Vec::from_iter((0..first_model).map(tile).chain([more]));
        let models = (first_model..entries.len()).skip(number * MODELS_ON_A_PAGE);
        let models = Vec::from_iter(models.take(MODELS_ON_A_PAGE).map(tile));
        let buttons = buttons.split(Option::is_none).map(|row| (row, row.len(), BUTTON_PX));
        let models = models.chunks(MODELS_IN_A_ROW).map(|row| (row, MODELS_IN_A_ROW, MODEL_PX));
        lay_out(buttons.chain(models).filter(|(row, ..)| !row.is_empty()))
    };
    let pages = (0..count).map(page).collect();
    (contents, pages)
}

/// Each row has its tiles, a count of columns and a height.
fn lay_out<'a>(
    rows: impl Iterator<Item = (&'a [Option<(Tile, Option<usize>)>], usize, f32)>,
) -> (RgbaImage, Vec<BoardButton>) {
    let margin = GAP_PX * 1.5;
    let (mut top, mut tiles, mut buttons) = (margin, Vec::new(), Vec::new());
    for (row, columns, height_px) in rows {
        let step = (WIDTH_PX - 2.0 * margin + GAP_PX) / columns as f32;
        for (column, (tile, entry)) in row.iter().flatten().enumerate() {
            let left = margin + step * column as f32;
            let area = Rect::new(left, top, left + step - GAP_PX, top + height_px);
            tiles.push(Tile { area, ..tile.clone() });
            buttons.push((area, *entry));
        }
        top += height_px + GAP_PX;
    }
    let size_px = Vec2::new(WIDTH_PX, top - GAP_PX + margin);
    (matt::plain_pixels(paint_board(size_px, tiles.iter())), buttons)
}
