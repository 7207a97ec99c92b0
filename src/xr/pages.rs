//! One page of the menu in the headset. It is painted on another thread.

use std::{
    sync::{Arc, Mutex, PoisonError},
    thread,
};

use bevy::prelude::*;
use image::RgbaImage;

use crate::{
    art::Depth,
    base::{language::t, reflection::register_types},
    library::Library,
    menu::MenuEntry,
    pack::PackId,
    paint::board::{Tile, TileKind, paint_board},
    protocol::Command,
    render::images,
    settings::Home,
};

register_types!(Printer);

const WIDTH_PX: f32 = 720.0;
const GAP_PX: f32 = 10.0;
const MARGIN_PX: f32 = 20.0;
const HEADING_PX: f32 = 40.0;
const BUTTON_PX: f32 = 70.0;
const MODEL_PX: f32 = 164.0;
const MODELS_IN_A_ROW: usize = 4;
const BUTTONS_ON_A_PAGE: usize = 16;

/// What a button of the board does.
#[derive(Debug, Clone, PartialEq)]
pub enum BoardAction {
    Run(Command),
    /// The submenu that is at this place among the entries.
    Enter(usize),
    Back,
    TurnPage,
}

/// Which of the menu's entries show.
#[derive(Clone, Default, PartialEq)]
pub struct PageContents {
    pub entries: Vec<MenuEntry>,
    pub page: usize,
    pub is_submenu: bool,
}

/// An area in its page's pixels.
pub type BoardButton = (Rect, BoardAction);

#[derive(Resource, Reflect)]
#[reflect(from_reflect = false)]
pub struct Printer {
    #[reflect(ignore)]
    home: Home,
    #[reflect(ignore)]
    finished: Arc<Mutex<Option<(RgbaImage, Vec<BoardButton>)>>>,
}

impl Printer {
    pub fn new(home: Home) -> Self {
        Self { home, finished: Arc::default() }
    }

    /// Tells whether it has begun, which it cannot while another page is under way.
    pub fn start(&self, contents: PageContents) -> bool {
        if Arc::strong_count(&self.finished) > 1 {
            return false;
        }
        let (home, finished) = (self.home.clone(), self.finished.clone());
        thread::spawn(move || {
            let page = print(&home, &contents);
            *finished.lock().unwrap_or_else(PoisonError::into_inner) = Some(page);
        });
        true
    }

    pub fn take(&self) -> Option<(RgbaImage, Vec<BoardButton>)> {
        self.finished.lock().unwrap_or_else(PoisonError::into_inner).take()
    }
}

fn print(
    home: &Home,
    PageContents { entries, page, is_submenu }: &PageContents,
) -> (RgbaImage, Vec<BoardButton>) {
    let tile = |label: &str, kind| Tile {
        area: Rect::EMPTY,
        label: label.to_owned(),
        kind,
        picture: None,
    };
    let (mut headings, mut buttons) = (Vec::new(), Vec::new());
    for (index, entry) in entries.iter().enumerate() {
        match entry {
            MenuEntry::Heading(text) => headings.push((tile(text, TileKind::Heading), None)),
            MenuEntry::Submenu { label, .. } => buttons.push((
                tile(&format!("{label} ›"), TileKind::Button),
                Some(BoardAction::Enter(index)),
            )),
            MenuEntry::Action { label, command, checked } => {
                let kind =
                    if *checked == Some(true) { TileKind::Checked } else { TileKind::Button };
                buttons.push((tile(label, kind), Some(BoardAction::Run(command.clone()))));
            }
            MenuEntry::Separator => {}
        }
    }
    let count = buttons.len().div_ceil(BUTTONS_ON_A_PAGE).max(1);
    let mut buttons = Vec::from_iter(
        buttons.into_iter().skip(page % count * BUTTONS_ON_A_PAGE).take(BUTTONS_ON_A_PAGE),
    );
    let library = std::cell::LazyCell::new(|| Library::at(home));
    for (tile, action) in &mut buttons {
        if let Some(BoardAction::Run(Command::Model { pack, .. })) = action {
            let pack = library
                .get(&PackId::from_name(pack))
                .and_then(|it| it.load(Depth::Headers, &*library).pack);
            tile.picture = pack.map(|it| {
                (
                    it.thumbnail.as_ref().unwrap_or(&it.default_clip).frames[0].clone(),
                    it.body.rendering,
                )
            });
        }
    }
    // Above the rest, so that they stay in place on a last page that is short.
    let back =
        is_submenu.then(|| (tile(&t!("vr-back"), TileKind::Button), Some(BoardAction::Back)));
    let more = (count > 1).then(|| {
        (
            tile(&t!("vr-page", number = page % count + 1, total = count), TileKind::Button),
            Some(BoardAction::TurnPage),
        )
    });
    let navigation = Vec::from_iter(back.into_iter().chain(more));
    let (columns, height_px) = if buttons.iter().any(|it| it.0.picture.is_some()) {
        (MODELS_IN_A_ROW, MODEL_PX)
    } else {
        (2, BUTTON_PX)
    };
    let rows = (headings.chunks(1).map(|it| (it, 1, HEADING_PX)))
        .chain(navigation.chunks(2).map(|it| (it, 2, BUTTON_PX)))
        .chain(buttons.chunks(columns).map(|it| (it, columns, height_px)));
    lay_out(rows)
}

/// Each row has its tiles, a count of columns and a height.
fn lay_out<'a>(
    rows: impl Iterator<Item = (&'a [(Tile, Option<BoardAction>)], usize, f32)>,
) -> (RgbaImage, Vec<BoardButton>) {
    let (mut top, mut tiles, mut buttons) = (MARGIN_PX, Vec::new(), Vec::new());
    for (row, columns, height_px) in rows {
        let step = (WIDTH_PX - 2.0 * MARGIN_PX + GAP_PX) / columns as f32;
        for (column, (tile, action)) in row.iter().enumerate() {
            let left = MARGIN_PX + step * column as f32;
            let area = Rect::new(left, top, left + step - GAP_PX, top + height_px);
            tiles.push(Tile { area, ..tile.clone() });
            buttons.extend(action.clone().map(|it| (area, it)));
        }
        top += height_px + GAP_PX;
    }
    let size_px = Vec2::new(WIDTH_PX, top - GAP_PX + MARGIN_PX);
    (images::plain_pixels(paint_board(size_px, tiles.iter())), buttons)
}
