//! Opens the pictures and sounds that a `pet.ron` names, each once.

use std::{
    cell::{Cell, RefCell},
    collections::HashMap,
    rc::Rc,
    sync::Arc,
    time::Duration,
};

use bevy::math::UVec2;
use wildmatch::WildMatch;

use super::values::Values;
use crate::{
    art::Art,
    base::{language::t, text},
    formats::{
        Import,
        common::{
            assets::Assets,
            sheet::{Grid, Sheet},
        },
        is_picture,
    },
    source::{MIB, SourceError, as_typed, join},
    syntax::{Severity, json::Field},
};

pub const MAX_PICTURE_BYTES: u64 = 64 * MIB;
const MAX_FRAMES_IN_ALL: usize = 200_000;

/// A picture, and how long it shows if its file says.
pub type Timed = (Art, Option<Duration>);

pub struct Gallery<'a> {
    pub import: &'a Import<'a>,
    pub assets: Assets<'a>,
    sheets: RefCell<HashMap<(u64, UVec2), Rc<Sheet>>>,
    sounds: RefCell<HashMap<String, Option<Arc<[u8]>>>>,
    frames: Cell<usize>,
}

impl<'a> Gallery<'a> {
    pub fn new(import: &'a Import<'a>) -> Self {
        let (sheets, sounds, frames) = Default::default();
        Self { import, assets: Assets::new(import), sheets, sounds, frames }
    }

    pub fn picture(&self, field: &Field) -> Option<Art> {
        let typed = field.text()?;
        let path = self.import.source.find(&typed);
        let path = path.map_err(|error| field.reject(self.explain(&typed, error))).ok()?;
        let art = self.import.art.open(&path, MAX_PICTURE_BYTES);
        art.map_err(|error| field.reject(format!("{path}: {error}"))).ok()
    }

    /// The frames of a file, of a folder, or of every file that fits a pattern such as `walk*.png`.
    pub fn pictures(&self, field: &Field) -> Vec<Timed> {
        let Some(typed) = field.text().filter(|_| self.has_room_for(0, field)) else {
            return Vec::new();
        };
        let paths = self.paths(&typed).map_err(|error| field.reject(self.explain(&typed, error)));
        let open = |path: String| {
            let frames = self.import.art.open_frames(&path, MAX_PICTURE_BYTES);
            frames.map_err(|error| field.reject(format!("{path}: {error}"))).ok()
        };
        let frames: Vec<Timed> = paths.into_iter().flatten().filter_map(open).flatten().collect();
        if self.has_room_for(frames.len(), field) { frames } else { Vec::new() }
    }

    pub fn has_room_for(&self, count: usize, field: &Field) -> bool {
        let before = self.frames.replace(self.frames.get() + count);
        if before <= MAX_FRAMES_IN_ALL && self.frames.get() > MAX_FRAMES_IN_ALL {
            field.reject(t!("perch-too-many-frames"));
        }
        self.frames.get() <= MAX_FRAMES_IN_ALL
    }

    fn paths(&self, typed: &str) -> Result<Vec<String>, SourceError> {
        let (source, typed) = (self.import.source, &*as_typed(typed));
        let (folder, pattern) = match source.find(typed) {
            Ok(path) if source.list(&path).is_ok_and(|it| !it.is_empty()) => (path, "*"),
            Ok(path) => return Ok(vec![path]),
            Err(SourceError::Missing) if typed.contains(['*', '?']) => {
                let (folder, pattern) = typed.rsplit_once(['/', '\\']).unwrap_or(("", typed));
                (source.find(folder)?, pattern)
            }
            Err(error) => return Err(error),
        };
        let pattern = WildMatch::new(&text::fold(pattern));
        let names = source.list(&folder)?.into_iter().filter(|it| !it.is_folder).map(|it| it.name);
        let fitting = names.filter(|name| is_picture(name) && pattern.matches(&text::fold(name)));
        let paths: Vec<String> = fitting.map(|name| join(&folder, &name)).collect();
        if paths.is_empty() { Err(SourceError::Missing) } else { Ok(paths) }
    }

    fn explain(&self, typed: &str, error: SourceError) -> String {
        let typed = &*as_typed(typed);
        if !matches!(error, SourceError::Missing) || self.import.report.is_full(Severity::Error) {
            return error.to_string();
        }
        let (folder, name) = typed.rsplit_once(['/', '\\']).unwrap_or(("", typed));
        let source = self.import.source;
        let present = source.find(folder).and_then(|it| source.list(&it)).unwrap_or_default();
        // The frame before a missing one is spelt alike, and is not what was meant.
        let digits = |name: &str| name.replace(|c: char| !matches!(c, '1'..='9'), "");
        let names =
            present.iter().map(|it| it.name.as_str()).filter(|it| digits(it) == digits(name));
        match text::nearest(name, names) {
            Some(near) => {
                t!("perch-no-picture-near", typed, near = join(folder, near))
            }
            None => t!("perch-no-picture", typed),
        }
    }

    /// The sheet that a clip names, cut by its `cell`.
    pub fn sheet(&self, clip: &Field) -> Option<Rc<Sheet>> {
        let field = clip.get("cell").required(&t!("perch-add-cell"));
        let (whole, cell_px) = (self.picture(&clip.get("sheet")), field.pair(4.0..=8192.0));
        let (whole, cell_px) = (whole?, cell_px?.as_uvec2());
        if whole.size_px() % cell_px != UVec2::ZERO {
            let UVec2 { x, y } = whole.size_px();
            field.reject(t!("perch-cells-misfit", x, y));
            return None;
        }
        let key = (whole.serial(), cell_px);
        if !self.sheets.borrow().contains_key(&key) {
            let grid = Grid { cell_px, counts: whole.size_px() / cell_px };
            let sheet = Sheet::new(whole, grid, true).map_err(|it| clip.get("sheet").reject(it));
            self.sheets.borrow_mut().insert(key, Rc::new(sheet.ok()?));
        }
        self.sheets.borrow().get(&key).cloned()
    }

    pub fn sound(&self, field: &Field) -> Option<Arc<[u8]>> {
        let mut sounds = self.sounds.borrow_mut();
        sounds.entry(field.text()?).or_insert_with(|| self.assets.sound(field)).clone()
    }
}
