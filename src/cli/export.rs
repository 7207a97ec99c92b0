//! `perch export`.

use std::{
    fs::{self, File},
    io::{BufWriter, Write},
    path::Path,
};

use bevy::math::Vec2;
use image::{ImageFormat, RgbaImage};
use serde_json::{Map, Value, json};

use super::output::print;
use crate::{
    error::{FileContext, Result, failure},
    pack::{Library, Pack, over_budget},
    paint::{FrameLook, render_frame},
    rig::{self, Rig},
    store::Home,
    text,
};

const THUMBNAIL_PX: f32 = 48.0;

/// Writes one OBJ a frame, their one texture, a thumbnail and an index of the clips.
pub fn obj(home: &Home, name: &str, out: &Path, force: bool) -> Result {
    let library = Library::scan(&home.library());
    let loaded = library.load(&library.key_for(name)?)?;
    let pack = loaded.usable()?;
    if loaded.about.is_private {
        let rights = loaded.about.rights.map(|it| format!(" ({it})")).unwrap_or_default();
        return Err(failure!(
            "{} is private{rights}, and a private model is never exported",
            pack.name
        ));
    }
    let figure = pack.body.figure.as_ref();
    let figure = figure
        .ok_or_else(|| failure!("{} is no 3D model; `perch model` lists those", pack.name))?;
    if let Some(complaint) = over_budget(&figure.rig) {
        return Err(failure!("cannot export {}: {complaint}", pack.name));
    }
    let is_vacant =
        out.read_dir().map_or(out.symlink_metadata().is_err(), |mut it| it.next().is_none());
    if !is_vacant && !force {
        return Err(failure!(
            "{} exists; choose another name, or add --force to write into it",
            out.display()
        ));
    }

    // Nothing arrives until all of it has been written.
    let folder = out.parent().filter(|it| *it != Path::new("")).unwrap_or(Path::new("."));
    if !folder.is_dir() {
        return Err(failure!("there is no folder {}; create it first", folder.display()));
    }
    let draft =
        tempfile::Builder::new().prefix(".perch-").tempdir_in(folder).cannot("write in", folder)?;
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
        [(rig::TEXTURE_FILE, Some(figure.rig.texture.clone())), ("thumb.png", thumbnail(&pack))];
    for (name, picture) in pictures.into_iter().filter_map(|(name, it)| Some((name, it?))) {
        picture.save_with_format(draft.path().join(name), ImageFormat::Png).cannot("write", out)?;
    }
    fs::create_dir_all(out).cannot("create", out)?;
    for entry in draft.path().read_dir().cannot("write", out)? {
        entry
            .and_then(|it| fs::rename(it.path(), out.join(it.file_name())))
            .cannot("write", out)?;
    }
    // An earlier export of a longer clip would leave frames that seem to belong to this one.
    for (stem, count) in
        clips.values().filter_map(|it| it["stem"].as_str().zip(it["frames"].as_u64()))
    {
        (count..).find(|frame| fs::remove_file(out.join(format!("{stem}_{frame}.obj"))).is_err());
    }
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
