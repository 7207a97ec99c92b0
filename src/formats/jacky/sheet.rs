//! Skins that are one sheet, with a row for each animation that `data.txt` lists.

use bevy::math::{URect, UVec2};

use super::{
    animations::{ANIMATIONS, IDLE},
    frames::{ImageSequence, MAX_FILE_BYTES, MIN_FRAMES, read_state_map},
};
use crate::{
    art::{Art, Depth, MAX_SIDE_PX},
    base::{language::t, text},
    formats::{
        Import,
        common::sheet::{Grid, Sheet},
    },
    syntax::json::{Document, Field},
};

const USUAL_DATA_FILE: &str = "data.txt";
const USUAL_SIDE_PX: u32 = 48;
/// Animations, and the rows that may serve for them, the best first.
// Not translated: the names of a sheet's rows.
const ROWS: [(&[&str], &str); 26] = [
    (&[IDLE], "idle"),
    (&["idle2"], "sit_loop sit stand"),
    (&["walk"], "walk run"),
    (&["run"], "run walk"),
    (&["jump_loop"], "jump fall"),
    (&["falling", "drag"], "fall jump"),
    (&["talk"], "wave yes cheerup talk"),
    (&["happy"], "cheerup laugh dance wave yes"),
    (&["getting_pet"], "hug kiss shy cheerup"),
    (&["dance"], "dance cheerup laugh wave"),
    (&["rocking"], "dance cheerup"),
    (&["peeking"], "shy wave"),
    (&["taking_notes"], "stand sit_loop sit"),
    (&["taking_picture"], "stand wave"),
    (&["hurt"], "damaged hurt angry cry fall"),
    (&["dying"], "death cry fall sit"),
    (&["sad"], "cry angry"),
    (&["dizzy"], "cry angry fall"),
    (&["error"], "no angry cry"),
    (&["confused"], "no shy"),
    (&["shooting", "slashing", "kick"], "attack fart"),
    (&["eating"], "cheerup laugh kiss"),
    (&["sleeping"], "sleep sit_loop sit"),
    (&["loading", "typing"], "sit_loop stand"),
    (&["thinking"], "cheerup stand sit_loop"),
    (&["alerting"], "yes wave jump angry"),
];

pub fn read(skin: &Field, import: &Import) -> Option<Vec<ImageSequence>> {
    let Import { source, report, .. } = *import;
    let field = skin.get("data_file");
    let typed = field.label(500).unwrap_or(USUAL_DATA_FILE.to_owned());
    let file =
        source.find(&typed).map_err(|error| field.reject(format!("{typed}: {error}"))).ok()?;
    let data = Document::read(source, &file, report)?;
    let avatars = data.root().get("avatar").required(&t!("jacky-add-avatar"));
    let avatar = avatars.members()?.into_iter().next().map_or(avatars.get("default"), |it| it.1);
    let cell_px = UVec2::from(
        ["width", "height"]
            .map(|it| avatar.get(it).whole_number(1..=MAX_SIDE_PX).unwrap_or(USUAL_SIDE_PX)),
    );
    let sheet = open_sheet(&skin.get("spritesheet"), cell_px, import)?;

    let listed = avatar.get("animationData").required(&t!("jacky-add-rows"));
    let count = |entry: &Field| entry.get("frameData").list().map_or(0, |it| it.len() as u32);
    let entries = listed.members()?.into_iter().filter(|(_, it)| count(it) > 0);
    let row = |(row, (key, entry)): (u32, (&str, Field))| {
        let name =
            ["customName", "animationName"].into_iter().find_map(|it| entry.get(it).label(80));
        let Grid { counts, .. } = sheet.grid;
        if row >= counts.y || count(&entry) > counts.x {
            entry.warn(t!("jacky-too-few-cells", columns = counts.x, rows = counts.y));
        }
        let cells = (0..count(&entry).min(counts.x))
            .filter_map(|column| sheet.cell(row * counts.x + column));
        (text::fold(name.as_deref().unwrap_or(key)), Vec::from_iter(cells))
    };
    let rows: Vec<(String, Vec<Art>)> = (0..MAX_SIDE_PX).zip(entries).map(row).collect();
    let row_named =
        |name: &str| rows.iter().find(|(it, art)| *it == text::fold(name) && !art.is_empty());
    let mapped = read_state_map(&skin.get("state_map"));
    let sequence = |(_, name, _): &(&str, &str, &[&str])| {
        let own = mapped.iter().filter(|it| it.0 == *name).map(|it| it.1.as_str());
        let usual = ROWS.iter().filter(|it| it.0.contains(name));
        let (_, art) = own.chain(usual.flat_map(|it| it.1.split(' '))).find_map(row_named)?;
        Some(ImageSequence { name: (*name).to_owned(), art: art.clone() })
    };
    let sequences = Vec::from_iter(ANIMATIONS.iter().filter_map(sequence));
    if !sequences.iter().any(|it| it.name == IDLE && it.art.len() >= MIN_FRAMES) {
        listed.reject(t!("jacky-no-idle-row", least = MIN_FRAMES));
    }
    Some(sequences)
}

fn open_sheet(field: &Field, cell_px: UVec2, import: &Import) -> Option<Sheet> {
    let entries = import.source.list("").unwrap_or_default().into_iter().map(|it| it.name);
    let pictures =
        entries.filter(|it| text::fold(it).ends_with(".png") && text::fold(it) != "preview.png");
    let usual = || pictures.min_by_key(|it| !text::fold(it).contains("spritesheet"));
    let typed = field.label(500).or_else(usual).unwrap_or("spritesheet.png".to_owned());
    let open = || {
        let whole = import.art.open(&import.source.find(&typed)?, MAX_FILE_BYTES)?;
        let counts = whole.size_px() / cell_px;
        // What is left over at the right and the bottom is no part of any cell.
        let tiled = whole.cell(URect::from_corners(UVec2::ZERO, counts * cell_px));
        let is_shown = import.reading.depth != Depth::Headers;
        (counts.min_element() > 0)
            .then(|| Sheet::new(tiled, Grid { cell_px, counts }, is_shown))
            .transpose()
    };
    let sheet = open().map_err(|error| field.reject(format!("{typed}: {error}"))).ok()?;
    if sheet.is_none() {
        field.reject(t!("jacky-small-sheet", typed, width = cell_px.x, height = cell_px.y));
    }
    sheet
}
