//! Commands that make a picture: `render`, and `window` and `room` with their screenshots.

use super::output::note;
use crate::base::drafts::OutputFile;
use std::{
    io::Write,
    path::Path,
    sync::{Arc, mpsc},
};

use image::{ExtendedColorType, ImageEncoder, ImageResult, RgbaImage, codecs::png::PngEncoder};

use super::{
    arguments::InHeadset,
    library::load,
    output::{complain, print},
};
use crate::{
    base::{
        error::{FileContext, Result, failure},
        text,
    },
    host::{RoomOptions, WindowOptions, default_model, run_room, run_window},
    library::Library,
    pack::{Clip, Pack},
    paint::{contact_sheet, write_clips_as_gif},
    room::Scrub,
    settings::Home,
};

pub fn render(home: &Home, name: &str, out: &Path, clip: Option<&str>, force: bool) -> Result {
    let is_gif = match out.extension().map(|it| it.to_string_lossy().to_lowercase()).as_deref() {
        Some("gif") => true,
        Some("png") => false,
        _ => {
            return Err(failure!(
                "cannot tell what to write to {}; end its name in .png or .gif",
                out.display()
            ));
        }
    };
    let (_, pack) = load(&Library::at(home), name)?;
    let clips = match clip {
        None => pack
            .clips
            .iter()
            .flat_map(|clip| [Some(clip.clone()), clip.mouths_in_turn().map(Arc::new)])
            .flatten()
            .collect(),
        Some(wanted) => vec![clip_named(&pack, wanted)?],
    };
    let file = OutputFile::create(out, force)?;
    if is_gif {
        write_clips_as_gif(&clips, pack.body.rendering, file.writer()).cannot("write", out)?;
    } else {
        // The sheet is opaque, so its premultiplied pixels are plain ones.
        let sheet = contact_sheet(&clips, pack.body.rendering);
        write_png(&file, sheet.data(), sheet.width(), sheet.height()).cannot("write", out)?;
    }
    file.finish().map(note)?;
    print(format!("Wrote {}", out.display()))
}

fn clip_named(pack: &Pack, wanted: &str) -> Result<Arc<Clip>> {
    let own = pack.clips.iter().find(|clip| text::fold(&clip.name) == text::fold(wanted));
    let state = pack.pose(wanted);
    // A name that the pack knows but has no art for shows what the pet would show.
    let known = state
        .as_ref()
        .map(|it| it.steps[0].clips[0].as_str())
        .or(pack.fallbacks.contains_key(wanted).then_some(wanted));
    own.or_else(|| Some(pack.resolve_clip(known?).0)).cloned().ok_or_else(|| {
        let remedy = text::suggest(wanted, pack.clips.iter().map(|clip| clip.name.as_str()));
        failure!("{} has no clip \"{wanted}\"; {remedy}", pack.name)
    })
}

pub fn room(
    home: &Home,
    name: Option<String>,
    headset: InHeadset,
    clip: Option<&str>,
    screenshot: Option<&Path>,
    force: bool,
) -> Result {
    let is_preview = clip.is_some() || screenshot.is_some();
    let name = name.or_else(|| is_preview.then(|| default_model(home).to_string()));
    let (library, mut room) = (Library::at(home), None);
    let mut preview = name.map(|name| load(&library, &name)).transpose()?;
    // A room is shown with a pet in it, for scale.
    if preview.as_ref().is_some_and(|it| it.1.room.is_some()) {
        room = preview.replace(load(&library, default_model(home).as_str())?);
    }
    let clip = preview.as_ref().zip(clip).map(|((_, pack), wanted)| clip_named(pack, wanted));
    let clip = clip.transpose()?;
    let scrub = clip.map(|clip| Scrub {
        pet: None,
        clip: clip.name.clone(),
        frame: screenshot.map(|_| clip.frames.len() / 2),
    });
    let mut options = RoomOptions { preview, room, scrub, ..RoomOptions::default() };
    if (headset.xr || headset.overlay || headset.seated)
        && let Some(lack) = find_headset(headset, &mut options)?
    {
        complain("note", &format!("{lack}. The room opens in a window instead."));
    }
    show_or_shoot(screenshot, force, |screenshot| {
        run_room(home, RoomOptions { screenshot, ..options })
    })
}

/// Tells what is lacking, if a flat room has to do.
#[cfg(feature = "xr")]
fn find_headset(
    InHeadset { overlay, seated, .. }: InHeadset,
    options: &mut RoomOptions,
) -> Result<Option<String>> {
    use crate::xr::{Lack, Runtime, SessionOptions};
    match Runtime::connect(SessionOptions { is_overlay: overlay, is_seated: seated }) {
        Ok(runtime) => options.headset = Some(runtime),
        // A room of our own would push the running game out of the headset.
        Err(lack @ Lack::Overlay) => return Err(failure!("{lack}")),
        Err(lack) => return Ok(Some(lack.to_string())),
    }
    Ok(None)
}

#[cfg(not(feature = "xr"))]
fn find_headset(_: InHeadset, _: &mut RoomOptions) -> Result<Option<String>> {
    Ok(Some("this Perch was built without VR; build it with the feature xr".to_owned()))
}

pub fn window(
    home: &Home,
    name: Option<&str>,
    mut options: WindowOptions,
    screenshot: Option<&Path>,
    force: bool,
) -> Result {
    let names = match (name, screenshot) {
        (Some(name), _) => vec![name],
        (None, Some(_)) => vec!["cat", "sheep"],
        (None, None) => Vec::new(),
    };
    let library = Library::at(home);
    options.preview = names.iter().map(|name| load(&library, name)).collect::<Result<_>>()?;
    show_or_shoot(screenshot, force, |screenshot| {
        run_window(home, WindowOptions { screenshot, ..options })
    })
}

/// Runs a host for the user, or else for the one picture that it is to send.
fn show_or_shoot(
    out: Option<&Path>,
    force: bool,
    run: impl FnOnce(Option<mpsc::Sender<RgbaImage>>) -> Result<Option<&'static str>>,
) -> Result {
    let Some(out) = out else { return run(None)?.map_or(Ok(()), print) };
    let file = OutputFile::create(out, force)?;
    let (sender, taken) = mpsc::channel();
    run(Some(sender))?;
    let picture = taken
        .try_recv()
        .map_err(|_| failure!("the window closed before it was drawn; try again"))?;
    write_png(&file, &picture, picture.width(), picture.height()).cannot("write", out)?;
    file.finish().map(note)?;
    print(format!("Wrote {}", out.display()))
}

fn write_png(file: &OutputFile, rgba: &[u8], width: u32, height: u32) -> ImageResult<()> {
    let mut writer = file.writer();
    PngEncoder::new(&mut writer).write_image(rgba, width, height, ExtendedColorType::Rgba8)?;
    Ok(writer.flush()?)
}
