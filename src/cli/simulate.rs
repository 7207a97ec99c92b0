//! `perch simulate`.

use super::output::note;
use crate::base::drafts::OutputFile;
use std::{path::PathBuf, time::Duration};

use bevy::math::Vec2;
use serde::Serialize;

use super::{
    arguments::Simulation,
    library::load,
    output::{as_json, offer},
    virtual_user::VirtualUser,
};
use crate::{
    base::error::{Result, failure},
    host::{PetApp, PetAppSetup},
    library::Library,
    pack::ToyPlay,
    paint::{ScreenRecorder, mock_desktop},
    platform::{DesktopEvent, VirtualDesktop},
    protocol::Status,
    settings::{Home, USUAL_ROOM},
};

const STATUS_EVERY: Duration = Duration::from_millis(100);
const FRAMES_PER_STATUS: u32 = 3;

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

    let library = Library::at(home);
    let packs =
        options.packs.iter().map(|name| load(&library, name)).collect::<Result<Vec<_>>>()?;
    let (rooms, packs): (Vec<_>, Vec<_>) =
        packs.into_iter().partition(|it| options.room && it.1.room.is_some());
    let setup = if options.room { PetAppSetup::simulated_room } else { PetAppSetup::simulated };
    let mut pet_app = PetApp::new(setup(options.seed), |_| {});
    if options.room {
        let (key, pack) =
            rooms.into_iter().next().map_or_else(|| load(&library, USUAL_ROOM), Ok)?;
        pet_app.furnish(&key, pack);
    } else {
        pet_app.deliver(vec![DesktopEvent::Layout(layout.clone())]);
    }
    let toys = packs.iter().filter_map(|(_, pack)| Some((pack.id.clone(), pack.toy?.play)));
    let mut user = VirtualUser::new(toys.collect(), screen, options.seed);
    for (key, pack) in packs {
        let (count, at) = match pack.toy {
            Some(toy) => (
                1,
                user.as_ref()
                    .filter(|_| toy.play != ToyPlay::Sit && !options.room)
                    .map(VirtualUser::pointer),
            ),
            None => (options.count as usize, None),
        };
        pet_app.add(&key, pack, count, at)?;
    }

    let file =
        options.gif.as_ref().map(|path| OutputFile::create(path, options.force)).transpose()?;
    let unwritable = |error| failure!("cannot write the GIF: {error}");
    let start_recording =
        |file| ScreenRecorder::new(mock_desktop(screen, &layout.windows), OutputFile::writer(file));
    let mut recorder = file.as_ref().map(start_recording).transpose().map_err(unwritable)?;

    let has_frames = recorder.is_some() || user.is_some() && !options.room;
    for line in 1..=(options.seconds * 10.0).round() as u64 {
        let due = pet_app.now() + STATUS_EVERY;
        let frame = STATUS_EVERY / FRAMES_PER_STATUS;
        for _ in (0..FRAMES_PER_STATUS).filter(|_| has_frames) {
            pet_app.advance(frame);
            user.iter_mut().for_each(|user| user.move_pointer(&mut pet_app, frame));
            if let Some(recorder) = &mut recorder {
                let mut sprites = pet_app.compose().sprites.clone();
                sprites.extend(user.as_ref().map(VirtualUser::pointer_sprite));
                recorder.record(&sprites, frame).map_err(unwritable)?;
            }
        }
        pet_app.advance(due - pet_app.now());
        let line = StatusLine { time: line as f64 / 10.0, status: pet_app.status()? };
        user.iter_mut().for_each(|user| user.play(&mut pet_app, &line.status));
        // A recording is worth finishing though no one reads the lines any more.
        if !offer(as_json(&line)?)? && recorder.is_none() {
            break;
        }
    }
    recorder.map(ScreenRecorder::finish).transpose().map_err(unwritable)?;
    file.map_or(Ok(()), |it| it.finish().map(note))
}
