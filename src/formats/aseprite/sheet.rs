//! A sprite sheet, with the JSON that says where each frame is.

use std::time::Duration;

use bevy::math::UVec2;
use image::{RgbaImage, imageops};

use super::{Sprite, Tag, with_extension};
use crate::{
    art::{Art, ArtError, MAX_FRAMES, MAX_SIDE_PX},
    base::{encoding, language::t},
    formats::{Import, common::installed_name},
    source::{MIB, Source},
    syntax::{
        Report,
        json::{Document, Field, MAX_MANIFEST_BYTES},
    },
};

const MAX_SHEET_BYTES: u64 = 64 * MIB;
const USUAL_MILLISECONDS: u32 = 100;
/// Whether each starts at the end, and whether it comes back.
const DIRECTIONS: [(&str, (bool, bool)); 4] = [
    ("forward", (false, false)),
    ("reverse", (true, false)),
    ("pingpong", (false, true)),
    ("pingpong_reverse", (true, true)),
];

/// The picture that `json` describes, if it is such a file at all. The picture may be missing.
pub fn picture_of(folder: &Source, json: &str) -> Option<String> {
    let bytes = folder.read(json, MAX_MANIFEST_BYTES).ok()?;
    let content = encoding::decode(&bytes);
    ["\"frames\"", "\"sourceSize\"", "\"duration\""]
        .iter()
        .all(|it| content.contains(it))
        .then_some(())?;
    let unheard = Report::default();
    let named = Document::parse(&bytes, json, &unheard)
        .and_then(|it| it.root().get("meta").get("image").text());
    // Aseprite writes the path that the picture had on the artist's machine.
    let named = named.as_deref().and_then(|it| it.rsplit(['/', '\\']).next()).map(str::to_owned);
    let usual = with_extension(json, "png");
    let found = named
        .iter()
        .chain([&usual])
        .find_map(|it| folder.find(it).ok().filter(|it| !it.is_empty()));
    Some(found.or(named).unwrap_or(usual))
}

pub fn read(import: &Import) -> Option<Sprite> {
    let document = Document::read(import.source, import.manifest, import.report)?;
    let (root, picture) = (document.root(), picture_of(import.source, import.manifest)?);
    installed_name::take_along(import, [picture.as_str()]);
    let sheet = import.art.open(&picture, MAX_SHEET_BYTES).and_then(|it| it.decode());
    let sheet = sheet
        .map_err(|error| root.get("meta").get("image").reject(format!("{picture}: {error}")))
        .ok()?;
    let listed = root.get("frames").required(&t!("aseprite-add-frames"));
    let entries = if listed.is_list() {
        listed.list()?
    } else {
        listed.members()?.into_iter().map(|(_, it)| it).collect()
    };
    if entries.len() > MAX_FRAMES {
        listed.reject(ArtError::TooManyFrames);
        return None;
    }
    let frames = Vec::from_iter(entries.iter().map(|it| read_frame(it, &sheet, import)));
    let tag = |field: &Field| {
        let [from, to] = ["from", "to"].map(|it| {
            field
                .get(it)
                .required(&t!("aseprite-add-frame-number"))
                .whole_number(0..=MAX_FRAMES as u32)
        });
        let (starts_at_the_end, comes_back) =
            field.get("direction").choice(&DIRECTIONS).unwrap_or_default();
        let name = field.get("name").label(80).unwrap_or_default();
        Some(Tag { name, frames: from? as usize..=to? as usize, starts_at_the_end, comes_back })
    };
    let tags = root
        .get("meta")
        .get("frameTags")
        .list()
        .unwrap_or_default()
        .iter()
        .filter_map(tag)
        .collect();
    Some(Sprite { frames: frames.into_iter().collect::<Option<_>>()?, tags })
}

fn read_frame(field: &Field, sheet: &RgbaImage, import: &Import) -> Option<(Art, Duration)> {
    let pair = |field: Field, keys: [&str; 2], least: u32| {
        let [x, y] = keys.map(|it| {
            field.get(it).required(&t!("aseprite-add-pixels")).whole_number(least..=MAX_SIDE_PX)
        });
        Some(UVec2::new(x?, y?))
    };
    let optional = |key, keys, least| {
        Some(field.get(key)).filter(Field::is_present).and_then(|it| pair(it, keys, least))
    };
    let (corner, size) =
        (pair(field.get("frame"), ["x", "y"], 0)?, pair(field.get("frame"), ["w", "h"], 0)?);
    if (corner + size).cmpgt(sheet.dimensions().into()).any() {
        let (width, height) = sheet.dimensions();
        field.get("frame").reject(t!("aseprite-outside-sheet", width, height));
        return None;
    }
    // A trimmed frame goes back to where it was on its canvas.
    let canvas = optional("sourceSize", ["w", "h"], 1).unwrap_or(size).max(UVec2::ONE);
    let place = optional("spriteSourceSize", ["x", "y"], 0).unwrap_or_default();
    let cut = || {
        import.art.count_pixels(canvas.max(size), 1)?;
        let mut image = RgbaImage::new(canvas.x, canvas.y);
        imageops::replace(
            &mut image,
            &*imageops::crop_imm(sheet, corner.x, corner.y, size.x, size.y),
            place.x.into(),
            place.y.into(),
        );
        Art::of_pixels(&image)
    };
    let milliseconds =
        field.get("duration").whole_number(0..=600_000).unwrap_or(USUAL_MILLISECONDS);
    Some((
        cut().map_err(|error| field.reject(error)).ok()?,
        Duration::from_millis(milliseconds.into()),
    ))
}
