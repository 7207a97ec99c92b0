//! Codex pets: one sheet with a row for each animation, and perhaps a `pet.json`.

mod clips;
mod grid;
mod states;

use crate::formats::common::usual;
use std::{path::Path, sync::Arc, time::Duration};

use bevy::math::{URect, UVec2, Vec2};
use serde_json::json;

use self::grid::ROWS;
use super::{
    Addition, Format, Import, Manifest,
    common::sheet::{Grid, Sheet},
    file_named,
};
use crate::{
    art::{ArtError, ArtOpener, Depth, Rendering, size_of},
    base::{encoding, language::t, text},
    pack::{About, BodyTraits, End, Facing, Frame, Motion, Pack, PackId, State, Step, Style},
    source::{Entry, MIB, Source},
    syntax::{
        Report,
        json::{Document, Field, MAX_MANIFEST_BYTES},
    },
};

const MANIFESTS: [&str; 2] = ["pet.json", "avatar.json"];
const SHEETS: [&str; 2] = ["spritesheet.webp", "spritesheet.png"];
const MAX_SHEET_BYTES: u64 = 64 * MIB;
const MAX_CELLS: u32 = 256;
/// The format gives no size, speed or jump.
const CELL_HEIGHT_PX: f32 = 130.0;
const WALK_PX_PER_SECOND: f32 = 80.0;

pub fn recognise(source: &Source, entries: &[Entry], folder_name: &str) -> Option<Manifest> {
    let sheet = SHEETS.iter().find_map(|name| file_named(entries, name));
    let Some(file) = MANIFESTS.iter().find_map(|name| file_named(entries, name)) else {
        let sheet = sheet.filter(|it| is_sheet(source, it))?;
        return Some(Manifest::new(Format::Codex, sheet, Some(PackId::from_name(folder_name))));
    };
    let content =
        text::fold(&encoding::decode(&source.read(file, MAX_MANIFEST_BYTES).unwrap_or_default()));
    if sheet.is_none()
        && !["spritesheetpath", "displayname"].iter().any(|key| content.contains(key))
    {
        return None;
    }
    let unheard = Report::default();
    let id = Document::read(source, file, &unheard).map(|document| {
        PackId::from_name(document.root().get("id").label(80).as_deref().unwrap_or(folder_name))
    });
    Some(Manifest::new(Format::Codex, file, id))
}

/// A bare sheet is told by its proportions.
pub fn recognise_lone(folder: &Source, file: &str) -> Option<Manifest> {
    let name = text::fold(file);
    let is_image = [".png", ".webp"].iter().any(|extension| name.ends_with(extension));
    (is_image && !SHEETS.contains(&name.as_str()) && is_sheet(folder, file)).then(|| Manifest {
        is_lone: true,
        ..Manifest::new(Format::Codex, file, Some(PackId::from_name(&stem_of(file))))
    })
}

fn is_sheet(folder: &Source, file: &str) -> bool {
    let size = folder.read(file, MAX_SHEET_BYTES).ok().and_then(|bytes| size_of(&bytes).ok());
    size.and_then(Grid::standard).is_some()
}

fn stem_of(file: &str) -> String {
    text::one_line(&Path::new(file).file_stem().unwrap_or_default().to_string_lossy(), 80)
}

pub(super) fn import(import: &Import, about: &mut About) -> Option<Pack> {
    let document = if text::fold(import.manifest).ends_with(".json") {
        Document::read(import.source, import.manifest, import.report)?
    } else {
        stand_in_manifest(import, about)
    };
    let root = document.root();
    let label = |key, limit| root.get(key).lenient().label(limit);
    about.name = label("displayName", 80).or(label("id", 80)).unwrap_or(about.name.clone());
    (about.description, about.version) = (label("description", 1000), label("version", 40));
    about.author = (!root.get("author").is_object()).then(|| label("author", 200)).flatten();
    about.license = label("license", 200);

    let is_read_whole = import.reading.depth != Depth::Headers;
    let sheet = open_sheet(import, &root, is_read_whole)?;
    let mut reels = clips::standard_reels(&sheet);
    let one_shots = clips::lay_over(&mut reels, &root.get("animations"), &sheet);
    let Some((_, idle)) = reels.iter().find(|(name, _)| name == "idle") else {
        root.get("spritesheetPath").reject(t!("codex-empty-first-row"));
        return None;
    };

    let (art, cell_px) = (idle[0].0.clone(), sheet.grid.cell_px);
    let measured = is_read_whole.then(|| art.measure().ok()).flatten();
    let (bounds, rendering) = measured
        .map_or((URect::from_corners(UVec2::ZERO, cell_px), Rendering::Smooth), |it| {
            (it.bounds, it.rendering)
        });
    let zoom = CELL_HEIGHT_PX / cell_px.max_element() as f32;
    let (size, style) = (cell_px.as_vec2() * zoom, Some(Style { faces: None, rendering }));
    let anchor = Vec2::new(size.x / 2.0, bounds.max.y as f32 * zoom);
    let clips =
        clips::clips_of(&reels, &Frame { art, size, anchor, duration: Duration::ZERO, style });
    let body = BodyTraits {
        extent: bounds.size().as_vec2() * zoom,
        walk_px_per_second: WALK_PX_PER_SECOND,
        faces: Facing::Right,
        jump: Some(usual::JUMP),
        rendering,
        figure: None,
        frame_side_px: None,
    };
    let idle = clips.iter().find(|clip| clip.name == "idle")?.clone();
    let mut pack = Pack { clips, ..Pack::bare(import.id, &about.name, body, idle) };
    states::give_states(&mut pack);
    one_shots.into_iter().for_each(|(name, next)| play_once(&mut pack, &name, &next));
    Some(pack)
}

fn play_once(pack: &mut Pack, name: &str, next: &str) {
    let steps = [name, next].map(|clip| Step::new(clip, Motion::Still, End::Played(1))).into();
    let plain = State::simple(name, name, Motion::Still, End::Played(1));
    let state = Arc::new(State { steps, ..pack.state(name).map_or(plain, |it| State::clone(it)) });
    pack.cues.values_mut().filter(|it| it.name == name).for_each(|it| *it = state.clone());
    pack.states.retain(|it| it.name != name);
    pack.states.push(state);
}

fn stand_in_manifest<'a>(import: &Import<'a>, about: &About) -> Document<'a> {
    let name = if import.is_lone { stem_of(import.manifest) } else { about.name.clone() };
    let manifest =
        json!({"id": import.id, "displayName": name, "spritesheetPath": import.manifest});
    if import.is_lone {
        let sheet = Addition::Copy(import.source.clone(), import.manifest.to_owned());
        let manifest = (MANIFESTS[0].to_owned(), Addition::Text(format!("{manifest:#}\n")));
        import.ties.borrow_mut().additions.extend([manifest, (import.manifest.to_owned(), sheet)]);
    }
    Document::of(manifest, import.manifest, import.report)
}

fn open_sheet(import: &Import, root: &Field, is_read_whole: bool) -> Option<Sheet> {
    let field = root.get("spritesheetPath");
    let typed = field.label(500).unwrap_or(SHEETS[0].to_owned());
    // People convert the sheet, and forget the manifest.
    let other_kind = |error| {
        let is_usual = SHEETS.contains(&text::fold(&typed).as_str());
        SHEETS
            .iter()
            .find_map(|name| import.source.find(name).ok())
            .filter(|_| is_usual)
            .ok_or(error)
    };
    let refuse = |error: ArtError| field.reject(format!("{typed}: {error}"));
    let path = import.source.find(&typed).or_else(other_kind);
    let path = path.map_err(|error| refuse(error.into())).ok()?;
    let whole = ArtOpener::new(import.source, Depth::Headers)
        .open(&path, MAX_SHEET_BYTES)
        .map_err(refuse)
        .ok()?;
    let grid = read_grid(root, whole.size_px())?;
    Sheet::new(whole, grid, is_read_whole).map_err(refuse).ok()
}

fn read_grid(root: &Field, sheet_px: UVec2) -> Option<Grid> {
    let (frame, UVec2 { x: width, y: height }) = (root.get("frame"), sheet_px);
    if frame.is_present() {
        let pair = |keys: [&str; 2]| {
            let [x, y] = keys
                .map(|key| frame.get(key).required(&t!("codex-add-number")).whole_number(1..=8192));
            Some(UVec2::new(x?, y?))
        };
        let (cell_px, counts) = (pair(["width", "height"])?, pair(["columns", "rows"])?);
        if cell_px * counts != sheet_px || counts.element_product() > MAX_CELLS {
            frame.reject(t!("codex-cells-misfit", width, height, limit = MAX_CELLS));
            return None;
        }
        return Some(Grid { cell_px, counts });
    }
    let Some(grid) = Grid::standard(sheet_px) else {
        root.get("spritesheetPath").reject(t!("codex-wrong-size", width, height));
        return None;
    };
    let version = root.get("spriteVersionNumber").lenient();
    if version.whole_number(1..=2).is_some_and(|it| ROWS[it as usize - 1] != grid.counts.y) {
        version.warn(t!("codex-wrong-version", count = grid.counts.y));
    }
    Some(grid)
}
