//! `perch window`: the pets in an ordinary window.
//!
//! It is one more back end of the desk. The pets run on a thread, in the same loop as on the
//! desktop, and the Bevy app on the main thread draws their sprites and sends back the pointer.

mod backend;
mod drawing;
mod input;
mod room;

use std::{
    sync::{Arc, OnceLock, mpsc},
    thread::{self, JoinHandle},
};

use bevy::{diagnostic::FrameCount, prelude::*};
use image::RgbaImage;

use self::{
    backend::{WindowBackend, WindowChannel},
    drawing::SpriteIndex,
    room::Room,
};
use super::{
    graphics::{self, WindowContent},
    overlay::{self, Overlay},
    runner, screenshot,
    session::{self, Claim, HostSession, QuitSwitch, claim},
};
use crate::{
    base::{
        error::{Result, failure},
        language::{phrase, t},
    },
    control::{Client, Mailbox},
    pack::{Pack, PackKey},
    platform::Backend,
    protocol::Command,
    settings::{Home, Role},
};

const NAME: &str = "window";

#[derive(Default)]
pub struct WindowOptions {
    /// With any, the window is a preview of these: no lock, no save and no socket.
    pub preview: Vec<(PackKey, Arc<Pack>)>,
    pub background: Option<Srgba>,
    pub hides_ledges: bool,
    /// Gets one picture of the window, which then closes.
    pub screenshot: Option<mpsc::Sender<RgbaImage>>,
}

/// Dropping it saves the pets. On macOS, Quit empties the world and never returns from the app.
struct PetsThread {
    live: Option<Box<dyn FnOnce() -> Result + Send>>,
    running: Option<JoinHandle<Result>>,
    line: WindowChannel,
    outcome: mpsc::Sender<Result>,
}

impl Drop for PetsThread {
    fn drop(&mut self) {
        self.line.close();
        if let Some(ended) = self.running.take().map(JoinHandle::join) {
            // Not translated: only a terminal shows it.
            let _ = self
                .outcome
                .send(ended.unwrap_or_else(|_| Err(failure!("the pets' thread crashed"))));
        }
    }
}

/// Returns a message for the user if such a window was open already.
pub fn run_window(home: &Home, options: WindowOptions) -> Result<Option<&'static str>> {
    let _role = match options.preview.is_empty().then(|| claim(Role::Window, home)) {
        Some(Claim::Taken) => {
            Client::connect(home)?.ask(&Command::Panel { pet: None })?;
            // Not translated: only a terminal shows it.
            return Ok(Some("The pets are already in a window; opening its panel."));
        }
        ours => ours,
    };
    graphics::check_support()?;
    let quit = QuitSwitch::on_signals()?;
    let (mut app, wake) = graphics::windowed_app(
        &t!("host-window-title"),
        Vec2::new(320.0, 240.0),
        WindowContent::FlatScene,
    );
    let (backend, line) = WindowBackend::new(wake.clone());
    let mailbox = Arc::new(OnceLock::new());
    let is_plain = options.background.is_none() && options.screenshot.is_none();
    let overlay =
        Overlay::new(home, mailbox.clone(), wake, is_plain.then_some(phrase!("host-window-hint")));
    let opener = overlay.opener();
    let room = Room { has_ledges: !options.hides_ledges, background: options.background };

    let (home, preview, is_posed) = (home.clone(), options.preview, options.screenshot.is_some());
    let live = move || {
        let mut backend = backend;
        let extend = |app: &mut App| {
            mailbox.get_or_init(|| app.world().resource::<Mailbox>().clone());
            app.insert_resource(opener);
        };
        let outcome = if preview.is_empty() {
            session::host(&home, NAME, &mut backend, &quit, false, extend).map(drop)
        } else {
            run_preview(&home, &preview, is_posed, &mut backend, extend)
        };
        // Closing the window takes the display from the pets, and is no failure.
        if backend.is_closed() { Ok(()) } else { outcome }
    };

    // The pets are asked for only once the window has shown that it can draw.
    let (outcome, outcomes) = mpsc::channel();
    let start_pets = |frame: Res<FrameCount>, mut pets: NonSendMut<PetsThread>| {
        if let Some(live) = pets.live.take_if(|_| frame.0 >= 2) {
            pets.running = Some(thread::spawn(live));
        }
    };
    let pets =
        PetsThread { live: Some(Box::new(live)), running: None, line: line.clone(), outcome };
    app.insert_resource(line)
        .insert_non_send(pets)
        .insert_resource(overlay)
        .insert_resource(room)
        .add_plugins((room::plugin, drawing::plugin, input::plugin, overlay::plugin))
        .add_systems(Update, start_pets);
    if let Some(destination) = options.screenshot {
        screenshot::take_one::<SpriteIndex>(&mut app, destination);
    }
    let drawn = graphics::run(app);
    outcomes.try_iter().collect::<Result>()?;
    drawn.map(|()| None)
}

/// Runs some packs, reloading them as they are edited, and keeps nothing.
fn run_preview(
    home: &Home,
    packs: &[(PackKey, Arc<Pack>)],
    is_posed: bool,
    backend: &mut WindowBackend,
    extend: impl FnOnce(&mut App),
) -> Result {
    let mut session =
        HostSession::preview(home, session::live_setup(home, NAME, backend.waker()), extend);
    let pet_app = session.pet_app();
    pet_app.deliver(backend.wait(None).map_err(|lost| failure!("{lost}"))?);
    for (index, (key, pack)) in packs.iter().enumerate() {
        // For a screenshot there is no time to drop in.
        let at = is_posed.then(|| room::spot(pet_app.world().resource(), index));
        pet_app.add(key, pack.clone(), 1, at)?;
    }
    runner::run(&mut session, backend).map(drop).map_err(|lost| failure!("{lost}"))
}
