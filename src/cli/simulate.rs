//! `perch simulate`.

use std::{path::PathBuf, time::Duration};

use bevy::math::Vec2;
use serde::Serialize;

use super::{
    arguments::Simulation,
    drafts::OutputFile,
    library::load,
    output::{as_json, offer},
};
use crate::{
    base::error::{Result, failure},
    host::{PetApp, PetAppSetup},
    library::Library,
    paint::{ScreenRecorder, mock_desktop},
    platform::{DesktopEvent, VirtualDesktop},
    protocol::Status,
    settings::Home,
};

const STATUS_EVERY: Duration = Duration::from_millis(100);
const GIF_FRAMES_PER_STATUS: u32 = 3;

#[derive(Serialize)]
struct StatusLine {
    /// Simulated seconds since the start.
    time: f64,
    #[serde(flatten)]
    status: Status,
}

pub fn simulate(home: &Home, options: &Simulation) -> Result {
    let is_misnamed =
        |path: &&PathBuf| path.extension().is_some_and(|it| !it.eq_ignore_ascii_case("gif"));
    if let Some(path) = options.gif.as_ref().filter(is_misnamed) {
        return Err(failure!("{} would hold a GIF; end its name in .gif", path.display()));
    }
    let screen = Vec2::from(options.screen);
    let layout = VirtualDesktop::layout(screen);
    let mut pet_app = PetApp::new(PetAppSetup::simulated(options.seed), |_| {});
    pet_app.deliver(vec![DesktopEvent::Layout(layout.clone())]);
    let library = Library::at(home);
    for name in &options.packs {
        let (key, pack) = load(&library, name)?;
        pet_app.add(&key, pack, options.count as usize, None)?;
    }

    let file =
        options.gif.as_ref().map(|path| OutputFile::create(path, options.force)).transpose()?;
    let unwritable = |error| failure!("cannot write the GIF: {error}");
    let start_recording =
        |file| ScreenRecorder::new(mock_desktop(screen, &layout.windows), OutputFile::writer(file));
    let mut recorder = file.as_ref().map(start_recording).transpose().map_err(unwritable)?;

    for line in 1..=(options.seconds * 10.0).round() as u64 {
        let due = pet_app.now() + STATUS_EVERY;
        if let Some(recorder) = &mut recorder {
            let frame = STATUS_EVERY / GIF_FRAMES_PER_STATUS;
            for _ in 0..GIF_FRAMES_PER_STATUS {
                pet_app.advance(frame);
                recorder.record(&pet_app.compose().sprites, frame).map_err(unwritable)?;
            }
        }
        pet_app.advance(due - pet_app.now());
        let line = StatusLine { time: line as f64 / 10.0, status: pet_app.status()? };
        // A recording is worth finishing though no one reads the lines any more.
        if !offer(as_json(&line)?)? && recorder.is_none() {
            break;
        }
    }
    recorder.map(ScreenRecorder::finish).transpose().map_err(unwritable)?;
    file.map_or(Ok(()), OutputFile::finish)
}
