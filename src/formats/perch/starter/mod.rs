//! A new pack: a commented `pet.ron`, with the user's art or with some to draw over.

mod drawings;
mod grid;

use crate::formats::common::drawn_pet::scale_for;
use crate::formats::stem_of;
use std::{io::Cursor, path::Path, time::Duration};

pub use drawings::{Drawings, DrawnClip};
use image::{ImageFormat, imageops};

use self::drawings::DrawnFile;
use super::{
    MANIFEST,
    gallery::MAX_PICTURE_BYTES,
    notation::{Ron, fields},
};
use crate::{
    art::{self, Art, ArtOpener, Depth, without_background},
    base::error::{FileContext, Result, failure},
    formats::{
        PackageFiles,
        common::roles::{Role, clip_names},
    },
    pack::PackId,
    source::{Source, join},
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

struct Contents {
    files: PackageFiles,
    clips: Vec<(String, Ron)>,
    /// One frame, to size the pet by.
    sample: Art,
}

/// With `keys_out`, the plain background of the drawings becomes transparent.
pub fn starter(
    (name, id): (&str, &PackId),
    drawings: Option<&Drawings>,
    keys_out: bool,
) -> Result<PackageFiles> {
    let Contents { mut files, clips, sample } =
        drawings.map_or_else(borrowed, |it| from_drawings(it, keys_out))?;
    let canvas_px = sample.size_px();
    let named =
        |wanted| clips.iter().find(|(name, _)| name == wanted).unwrap_or(&clips[0]).0.as_str();
    let lines = clips.iter().map(|(name, it)| {
        format!("        {}: {},\n", Ron::from(name).at_depth(2), it.at_depth(2))
    });
    let own_id = (*id != PackId::from_name(name)).then(|| format!(",\n    id: \"{id}\""));
    let gaps = [
        ("NAME", Ron::from(name).at_depth(1) + &own_id.unwrap_or_default()),
        ("CANVAS", format!("{} x {}", canvas_px.x, canvas_px.y)),
        ("SCALE", sample.measure().map_or(1.0, |it| scale_for(&it)).to_string()),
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

fn borrowed() -> Result<Contents> {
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
    Ok(Contents { files, clips: clips.into(), sample: sample.cannot("draw", cat.location())? })
}

fn from_drawings(drawings: &Drawings, keys_out: bool) -> Result<Contents> {
    let (labels, roles): (Vec<&str>, Vec<Role>) =
        drawings.clips.iter().map(|it| (it.label.as_str(), it.role)).unzip();
    let (mut files, mut clips, mut samples) = (PackageFiles::new(), Vec::new(), Vec::new());
    for (clip, name) in drawings.clips.iter().zip(clip_names(&labels, &roles)) {
        let Some(name) = name else { continue };
        let name = match clip.grid {
            Some((_, Some(row))) if clip.role == Role::Pastime => format!("row-{row}"),
            _ => name,
        };
        // In a folder of its own, a clip takes up each frame that is added later.
        let is_lone_file =
            clip.grid.is_some() || drawings.clips.len() == 1 && clip.files.len() == 1;
        let folder = if is_lone_file { "" } else { name.as_str() };
        let mut written = Vec::new();
        for file in &clip.files {
            for (file_name, bytes, delay) in if keys_out {
                keyed_out(file)?
            } else {
                vec![(file.name.clone(), file.bytes.clone(), None)]
            } {
                written.push((join(folder, &file_name), delay));
                files.insert(join(folder, &file_name), bytes);
            }
        }
        let timed = |(file, delay): &(String, Option<Duration>)| fields! { file: file, seconds: delay.map(|it| it.as_secs_f32()) };
        let frames = match (clip.grid, &written[..]) {
            (Some((cell_px, row)), [(sheet, _), ..]) => {
                fields! { sheet: sheet, cell: cell_px.as_vec2(), row: row }
            }
            (_, all) if all.iter().any(|it| it.1.is_some()) => Ron::list(all.iter().map(timed)),
            (_, [(file, _)]) if is_lone_file => file.into(),
            _ => folder.into(),
        };
        samples.push((
            ![Role::Known("idle"), Role::Known("walk")].contains(&clip.role),
            &clip.frames[0],
        ));
        clips.push((name, frames));
    }
    let sample = samples.into_iter().min_by_key(|it| it.0).map(|it| it.1.clone());
    let sample = sample.ok_or_else(|| failure!(t!("starter-all-left-out")))?;
    let sample = if keys_out {
        without_background(&sample).map_err(|cause| failure!(t!("starter-unusable", cause)))?
    } else {
        sample
    };
    Ok(Contents { files, clips, sample })
}

/// A PNG for each frame, with its name and its time.
fn keyed_out(file: &DrawnFile) -> Result<Vec<(String, Vec<u8>, Option<Duration>)>> {
    let stem = stem_of(&file.name);
    let png = |(number, (art, delay)): (u32, &(Art, Option<Duration>))| {
        let name = delay.map_or(format!("{stem}.png"), |_| format!("{stem}-{number}.png"));
        let bytes = without_background(art).and_then(|it| Ok(it.bytes()?.into_owned()));
        Ok((name, bytes.cannot("use", Path::new(&file.name))?, *delay))
    };
    (1..).zip(&file.frames).map(png).collect()
}
