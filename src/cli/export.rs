//! `perch export`.

use std::{
    fs::{self, File},
    io::{BufWriter, Write},
    path::Path,
};

use bevy::math::Vec2;
use image::{ImageFormat, RgbaImage};
use serde_json::{Map, Value, json};

use super::output::{complain, note, print};
use crate::{
    base::{
        drafts::OutputFolder,
        error::{FileContext, Result, failure},
        text,
    },
    formats::{over_budget, workshop_package},
    library::{self, load_to_share},
    pack::Pack,
    paint::{FrameLook, render_frame},
    rig::{self, Rig},
    settings::Home,
};

const THUMBNAIL_PX: f32 = 48.0;

pub fn perch(home: &Home, name: &str, out: &Path, force: bool) -> Result {
    let written = library::export(home, name, out, force)?;
    written.problems.iter().for_each(|it| complain("warning", &it.to_string()));
    written.notes.iter().for_each(|it| complain("note", it));
    print(format!("Wrote {} to {}", text::count(written.file_count, "file"), out.display()))
}

pub fn workshop(home: &Home, name: &str, out: &Path, force: bool) -> Result {
    let loaded = load_to_share(home, name, out)?;
    if loaded.pack.as_ref().is_some_and(|pack| pack.is_scene()) {
        return Err(failure!(
            "{} is a scene, which that format cannot hold; use --format perch",
            loaded.about.name
        ));
    }
    let (draft, files) = (OutputFolder::create(out, force)?, workshop_package(&loaded)?);
    draft.write_all(&files)?;
    note(draft.finish()?);
    print(format!("Wrote {} to {}", text::count(files.len(), "file"), out.display()))
}

/// Writes one OBJ a frame, their one texture, a thumbnail and an index of the clips.
pub fn obj(home: &Home, name: &str, out: &Path, force: bool) -> Result {
    let loaded = load_to_share(home, name, out)?;
    let pack = loaded.usable()?;
    let figure = pack.body.figure.as_ref();
    let figure = figure
        .ok_or_else(|| failure!("{} is no 3D model; `perch model` lists those", pack.name))?;
    if let Some(complaint) = over_budget(&figure.rig) {
        return Err(failure!("cannot export {}: {complaint}", pack.name));
    }
    let draft = OutputFolder::create(out, force)?;
    let clips = write_frames(&pack, &figure.rig, draft.path())?;
    let index = json!({
        "name": pack.name, "credit": loaded.about.credit, "height": figure.rig.size.y,
        "walkSpeed": figure.stride_metres_per_second, "clips": clips,
    });
    let write =
        |name, content: &str| fs::write(draft.path().join(name), content).cannot("write", out);
    write("clips.json", &format!("{index:#}\n"))?;
    write(rig::MATERIAL_FILE, rig::MATERIAL_LIBRARY)?;
    let pictures =
        [(rig::TEXTURE_FILE, Some((*figure.rig.texture).clone())), ("thumb.png", thumbnail(&pack))];
    for (name, picture) in pictures.into_iter().filter_map(|(name, it)| Some((name, it?))) {
        picture.save_with_format(draft.path().join(name), ImageFormat::Png).cannot("write", out)?;
    }
    // An earlier export of a longer clip would leave frames that seem to belong to this one.
    let stems = clips.values().filter_map(|it| it["stem"].as_str().zip(it["frames"].as_u64()));
    let outdated = stems.flat_map(|(stem, count)| {
        let later = (count..).map(move |frame| format!("{stem}_{frame}.obj").into());
        later.take_while(|file| out.join(file).is_file())
    });
    note(draft.finish_removing(outdated.collect())?);
    let frames = pack.clips.iter().map(|clip| clip.frames.len()).sum();
    print(format!("Wrote {} to {}", text::count(frames, "frame"), out.display()))
}

/// Returns what the index says of each clip.
fn write_frames(pack: &Pack, rig: &Rig, folder: &Path) -> Result<Map<String, Value>> {
    let (mut index, mut stems) = (Map::new(), Vec::new());
    for (clip, tracks) in pack.clips.iter().filter_map(|clip| Some((clip, clip.tracks?))) {
        // A clip's name is the pack's text, and must not become a path.
        let mut stem = text::shorten(&clip.name, 60)
            .replace(|it: char| !it.is_alphanumeric() && it != '_', "-");
        while stems.contains(&text::fold(&stem)) {
            stem.push('-');
        }
        stems.push(text::fold(&stem));
        let take = rig.take(tracks.take);
        for frame in 0..take.frames.len() {
            let path = folder.join(format!("{stem}_{frame}.obj"));
            let mut file = BufWriter::new(File::create(&path).cannot("write", &path)?);
            rig::write_obj(rig, take, frame, &mut file)
                .and_then(|()| file.flush())
                .cannot("write", &path)?;
        }
        let entry = json!({
            "stem": stem, "frames": take.frames.len(),
            "fps": (1000.0 / f64::from(take.frame_seconds)).round() / 1000.0, "loop": take.is_loop, "hang": take.hangs,
        });
        index.insert(clip.name.clone(), entry);
    }
    Ok(index)
}

fn thumbnail(pack: &Pack) -> Option<RgbaImage> {
    let frame = pack.thumbnail.as_ref()?.frames.first()?;
    let stretch = Vec2::splat(THUMBNAIL_PX / frame.size.max_element());
    let pixmap =
        render_frame(frame, &FrameLook { stretch, ..FrameLook::usual(pack.body.rendering) })?;
    let picture = RgbaImage::from_raw(pixmap.width(), pixmap.height(), pixmap.take_demultiplied())?;
    let (side, mut square) =
        (THUMBNAIL_PX as i64, RgbaImage::new(THUMBNAIL_PX as u32, THUMBNAIL_PX as u32));
    let (left, top) =
        ((side - i64::from(picture.width())) / 2, (side - i64::from(picture.height())) / 2);
    image::imageops::replace(&mut square, &picture, left, top);
    Some(square)
}
