//! `perch window`: the pets in an ordinary window.
//!
//! It is one more back end of the desk. The pets run on a thread, in the same loop as on the
//! desktop, and the Bevy app on the main thread draws their sprites and sends back the pointer.

mod backend;
mod drawing;
mod input;
mod room;

use std::{
    sync::{Arc, Mutex, OnceLock, PoisonError, mpsc},
    thread::{self, JoinHandle},
};

use bevy::{diagnostic::FrameCount, platform::cell::SyncCell, prelude::*};
use image::RgbaImage;

use self::{backend::WindowBackend, drawing::SpriteIndex, room::Room};
use super::{
    graphics::{self, Dimensions},
    overlay::{self, Overlay},
    runner, screenshot,
    session::{self, Claim, HostSession, QuitSwitch, claim},
};
use crate::{
    base::error::{Result, failure},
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

/// Returns a message for the user if such a window was open already.
pub fn run_window(home: &Home, options: WindowOptions) -> Result<Option<&'static str>> {
    let _role = match options.preview.is_empty().then(|| claim(Role::Window, home)) {
        Some(Claim::Taken) => {
            Client::connect(home)?.ask(&Command::Panel { pet: None })?;
            return Ok(Some("The pets are already in a window; opening its panel."));
        }
        ours => ours,
    };
    graphics::check_support()?;
    let quit = QuitSwitch::on_signals()?;
    let (mut app, wake) =
        graphics::windowed_app("Perch pets", Vec2::new(320.0, 240.0), Dimensions::Two);
    let (backend, line) = WindowBackend::new(wake.clone());
    let mailbox = Arc::new(OnceLock::new());
    let is_plain = options.background.is_none() && options.screenshot.is_none();
    let overlay = Overlay::new(home, mailbox.clone(), wake, is_plain.then_some("F1: panel"));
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
    let pets: Arc<Mutex<Option<JoinHandle<Result>>>> = Arc::default();
    let (mut live, slot) = (SyncCell::new(Some(live)), pets.clone());
    let start_pets = move |frame: Res<FrameCount>| {
        if let Some(live) = live.get().take_if(|_| frame.0 >= 2) {
            *slot.lock().unwrap_or_else(PoisonError::into_inner) = Some(thread::spawn(live));
        }
    };
    app.insert_resource(line.clone())
        .insert_resource(overlay)
        .insert_resource(room)
        .add_plugins((room::plugin, drawing::plugin, input::plugin, overlay::plugin))
        .add_systems(Update, start_pets);
    if let Some(destination) = options.screenshot {
        screenshot::take_one::<SpriteIndex>(&mut app, destination);
    }
    let drawn = graphics::run(app);
    line.close();
    let pets = pets.lock().unwrap_or_else(PoisonError::into_inner).take();
    pets.map_or(Ok(()), |pets| {
        pets.join().unwrap_or_else(|_| Err(failure!("the pets' thread crashed")))
    })?;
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
