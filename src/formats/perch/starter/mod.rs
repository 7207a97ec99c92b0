//! A new pack: a commented `pet.ron`, with the user's art or with some to draw over.

mod grid;

use std::{collections::BTreeMap, io::Cursor, path::Path};

use bevy::math::UVec2;
use image::{ImageFormat, imageops};

use super::{
    MANIFEST,
    gallery::MAX_PICTURE_BYTES,
    notation::{Ron, fields},
};
use crate::{
    art::{self, Art, ArtOpener, Depth, Rendering},
    base::{
        error::{FileContext, Result, failure},
        text,
    },
    formats::{PackageFiles, is_picture},
    pack::PackId,
    source::{Source, is_ignored, join},
};

const TEMPLATE: &str = include_str!("template.ron");
/// Each clip of the starter, its frames a second, and the built-in cat's pictures for it.
const BORROWED: [(&str, u32, &[&str]); 5] = [
    ("idle", 2, &["idle0", "idle1", "idle0", "idle-blink"]),
    ("walk", 8, &["walk0", "walk2", "walk4", "walk6"]),
    ("sit", 1, &["sit0", "sit1"]),
    ("sleep", 1, &["sleep0", "sleep2"]),
    ("held", 2, &["held0", "held1"]),
];
/// Turns the ginger cat blue, so that the two are told apart on one desktop.
const HUE_DEGREES: i32 = 190;
const USUAL_HEIGHT_PX: f32 = 90.0;
const TALLEST_PX: f32 = 200.0;

struct Drawings {
    files: PackageFiles,
    clips: Vec<(String, Ron)>,
    /// One frame, to size the pet by.
    sample: Art,
}

/// `from` is a GIF, a sprite sheet with cells of `cell_px`, or a folder of frames.
pub fn starter(name: &str, from: Option<&Path>, cell_px: Option<UVec2>) -> Result<PackageFiles> {
    let Drawings { mut files, clips, sample } = match from {
        None => borrowed()?,
        Some(path) if path.is_dir() && cell_px.is_some() => {
            return Err(failure!(
                "--cell is for a sprite sheet, and {} is a folder; leave it out",
                path.display()
            ));
        }
        Some(path) if path.is_dir() => from_folder(path)?,
        Some(path) => from_file(path, cell_px)?,
    };
    let named =
        |wanted| clips.iter().find(|(name, _)| name == wanted).unwrap_or(&clips[0]).0.as_str();
    let lines = clips.iter().map(|(name, it)| {
        format!("        {}: {},\n", Ron::from(name).at_depth(2), it.at_depth(2))
    });
    let gaps = [
        ("NAME", Ron::from(name).at_depth(1)),
        ("SCALE", scale_for(&sample).to_string()),
        ("CLIPS", format!("{{\n{}    }}", lines.collect::<String>())),
        ("WALK", Ron::from(named("walk")).at_depth(1)),
        ("IDLE", Ron::from(named("idle")).at_depth(1)),
    ];
    let fill = |part: &str| {
        let filled = gaps
            .iter()
            .find_map(|(gap, value)| Some(format!("{value}{}", part.strip_prefix(gap)?)));
        filled.unwrap_or_else(|| part.to_owned())
    };
    files.insert(
        MANIFEST.to_owned(),
        TEMPLATE.split('$').map(fill).collect::<String>().into_bytes(),
    );
    Ok(files)
}

/// Pixel art grows by whole steps, and a large drawing shrinks.
fn scale_for(sample: &Art) -> f32 {
    let Ok(measured) = sample.measure() else { return 1.0 };
    let side = measured.bounds.size().max_element() as f32;
    if side > TALLEST_PX {
        (150.0 / side * 100.0).round().max(1.0) / 100.0
    } else if measured.rendering == Rendering::Crisp {
        (USUAL_HEIGHT_PX / side).round().clamp(1.0, 8.0)
    } else {
        1.0
    }
}

fn borrowed() -> Result<Drawings> {
    let (cat, mut files) = (Source::built_in().enter("cat"), PackageFiles::new());
    let recoloured = |picture: &str| {
        let image = art::decode(&cat.read(&format!("{picture}.png"), MAX_PICTURE_BYTES)?)?;
        let mut png = Cursor::new(Vec::new());
        imageops::huerotate(&image, HUE_DEGREES).write_to(&mut png, ImageFormat::Png)?;
        Ok::<_, art::ArtError>(png.into_inner())
    };
    for (clip, _, pictures) in BORROWED {
        for (number, picture) in (1..).zip(pictures) {
            files.insert(
                format!("{clip}{number}.png"),
                recoloured(picture).cannot("draw", Path::new(picture))?,
            );
        }
    }
    let clips = BORROWED.map(|(name, fps, _)| {
        (name.to_owned(), fields! { fps: fps, frames: format!("{name}*.png") })
    });
    let sample = ArtOpener::new(&cat, Depth::Checked).open("idle0.png", MAX_PICTURE_BYTES);
    Ok(Drawings { files, clips: clips.into(), sample: sample.cannot("draw", cat.location())? })
}

fn from_file(path: &Path, cell_px: Option<UVec2>) -> Result<Drawings> {
    let file = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let real = path.canonicalize().cannot("read", path)?;
    let folder = Source::folder(real.parent().unwrap_or(&real));
    let frames = ArtOpener::new(&folder, Depth::Running)
        .open_frames(&real.file_name().unwrap_or_default().to_string_lossy(), MAX_PICTURE_BYTES)
        .cannot("use", path)?;
    let files = PackageFiles::from([(file.clone(), std::fs::read(path).cannot("read", path)?)]);
    let whole = frames[0].0.clone();
    let one_clip = |clip: Ron| vec![("idle".to_owned(), clip)];
    if frames.len() > 1 {
        return Ok(Drawings { files, clips: one_clip(file.into()), sample: whole });
    }
    let image = whole.decode().cannot("use", path)?;
    let cell_px = cell_px.unwrap_or_else(|| grid::cell_size(&image));
    let UVec2 { x: width, y: height } = whole.size_px();
    if whole.size_px() % cell_px != UVec2::ZERO {
        return Err(failure!(
            "{} is {width} x {height} px, which cells of {} x {} do not fill; correct --cell",
            path.display(),
            cell_px.x,
            cell_px.y
        ));
    }
    let drawn = grid::first_drawn_cells(&image, cell_px);
    let Some(first) = drawn.first() else {
        return Err(failure!("nothing is drawn in {}; choose another picture", path.display()));
    };
    let sample = whole.cell(*first);
    if cell_px == whole.size_px() {
        return Ok(Drawings { files, clips: one_clip(file.into()), sample });
    }
    let on_sheet = |row: Option<u32>| fields! { sheet: &file, cell: cell_px.as_vec2(), row: row };
    if cell_px.x == width || drawn.len() == 1 {
        return Ok(Drawings { files, clips: one_clip(on_sheet(None)), sample });
    }
    let clips = drawn.iter().enumerate().map(|(index, cell)| {
        let row = cell.min.y / cell_px.y + 1;
        let name = ["idle", "walk"].get(index).map_or(format!("row-{row}"), |it| (*it).to_owned());
        (name, on_sheet(Some(row)))
    });
    Ok(Drawings { clips: clips.collect(), files, sample })
}

/// Each subfolder is a clip, and so is each set of files that differ only in their number.
fn from_folder(path: &Path) -> Result<Drawings> {
    let source = Source::folder(path);
    let mut sets: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for entry in
        source.list("").cannot("read", path)?.into_iter().filter(|it| !is_ignored(&it.name))
    {
        if entry.is_folder {
            let inside = source.list(&entry.name).cannot("read", &path.join(&entry.name))?;
            let pictures = inside.iter().filter(|it| !it.is_folder && is_picture(&it.name));
            sets.entry(clip_name(&entry.name))
                .or_default()
                .extend(pictures.map(|it| join(&entry.name, &it.name)));
        } else if is_picture(&entry.name) {
            let stem = entry.name.rsplit_once('.').map_or("", |(stem, _)| stem);
            sets.entry(clip_name(stem.trim_end_matches(|c: char| !c.is_alphabetic())))
                .or_default()
                .push(entry.name);
        }
    }
    sets.retain(|_, paths| !paths.is_empty());
    let Some(first) = sets.get("idle").or(sets.values().next()).map(|paths| &paths[0]) else {
        return Err(failure!(
            "{} holds no pictures; name a folder of PNG, GIF or WebP frames",
            path.display()
        ));
    };
    let sample = ArtOpener::new(&source, Depth::Running).open(first, MAX_PICTURE_BYTES);
    let (sample, mut files) = (sample.cannot("use", &path.join(first))?, PackageFiles::new());
    let mut clips = Vec::new();
    for (name, paths) in without_shared_prefix(sets) {
        // In a folder of its own, a clip takes up each frame that is added later.
        for file in &paths {
            let bytes = source.read(file, MAX_PICTURE_BYTES).cannot("read", &path.join(file))?;
            files.insert(join(&name, &file.replace('/', "-")), bytes);
        }
        clips.push((name.clone(), name.into()));
    }
    Ok(Drawings { files, clips, sample })
}

fn clip_name(stem: &str) -> String {
    if text::fold(stem).contains(char::is_alphanumeric) {
        PackId::from_name(stem).into()
    } else {
        "idle".to_owned()
    }
}

/// `fox-idle` and `fox-walk` are `idle` and `walk`.
fn without_shared_prefix(sets: BTreeMap<String, Vec<String>>) -> BTreeMap<String, Vec<String>> {
    let first = sets.keys().next().cloned().unwrap_or_default();
    let mut prefixes = first.rmatch_indices('-').map(|(at, _)| &first[..=at]);
    let is_shared =
        |prefix: &&str| sets.keys().all(|it| it.len() > prefix.len() && it.starts_with(prefix));
    let length = prefixes.find(is_shared).map_or(0, str::len);
    sets.into_iter().map(|(name, paths)| (name[length..].to_owned(), paths)).collect()
}
