//! Commands that make a picture: `render`, and `window` with its screenshot.

use std::{io::Write, path::Path, sync::mpsc};

use image::{ExtendedColorType, ImageEncoder, ImageResult, codecs::png::PngEncoder};

use super::{
    library::load,
    output::{OutputFile, print},
};
use crate::{
    error::{FileContext, Result, failure},
    host::{WindowOptions, run_window},
    pack::Library,
    paint::{contact_sheet, write_clips_as_gif},
    store::Home,
    text,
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
    let (_, pack) = load(&Library::scan(&home.library()), name)?;
    let clips = match clip {
        None => pack.clips.clone(),
        Some(wanted) => {
            let own = pack.clips.iter().find(|clip| text::fold(&clip.name) == text::fold(wanted));
            let state = pack.pose(wanted);
            // A name that the pack knows but has no art for shows what the pet would show.
            let known = state
                .as_ref()
                .map(|it| it.steps[0].clips[0].as_str())
                .or(pack.fallbacks.contains_key(wanted).then_some(wanted));
            let clip = own.or_else(|| Some(pack.resolve_clip(known?).0)).ok_or_else(|| {
                let remedy =
                    text::suggest(wanted, pack.clips.iter().map(|clip| clip.name.as_str()));
                failure!("{} has no clip \"{wanted}\"; {remedy}", pack.name)
            })?;
            vec![clip.clone()]
        }
    };
    let file = OutputFile::create(out, force)?;
    if is_gif {
        write_clips_as_gif(&clips, pack.body.rendering, file.writer()).cannot("write", out)?;
    } else {
        // The sheet is opaque, so its premultiplied pixels are plain ones.
        let sheet = contact_sheet(&clips, pack.body.rendering);
        write_png(&file, sheet.data(), sheet.width(), sheet.height()).cannot("write", out)?;
    }
    file.finish()?;
    print(format!("Wrote {}", out.display()))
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
    let library = Library::scan(&home.library());
    options.preview = names.iter().map(|name| load(&library, name)).collect::<Result<_>>()?;
    let Some(out) = screenshot else { return run_window(home, options)?.map_or(Ok(()), print) };

    let file = OutputFile::create(out, force)?;
    let (sender, taken) = mpsc::channel();
    run_window(home, WindowOptions { screenshot: Some(sender), ..options })?;
    let picture = taken
        .try_recv()
        .map_err(|_| failure!("the window closed before it was drawn; try again"))?;
    write_png(&file, &picture, picture.width(), picture.height()).cannot("write", out)?;
    file.finish()?;
    print(format!("Wrote {}", out.display()))
}

fn write_png(file: &OutputFile, rgba: &[u8], width: u32, height: u32) -> ImageResult<()> {
    let mut writer = file.writer();
    PngEncoder::new(&mut writer).write_image(rgba, width, height, ExtendedColorType::Rgba8)?;
    Ok(writer.flush()?)
}
