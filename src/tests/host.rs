//! A host with a library and a save of its own, which can be closed and opened again.

use std::{path::PathBuf, time::Duration};

use jiff::SignedDuration;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::{
    harness::{Desk, FLOOR, monitor},
    waiting::{wait_for, wait_until},
};
use crate::{
    base::error::Result,
    host::{PetApp, PetAppSetup, WorldKind, are_packs_loaded, keep_packs, keep_saved},
    pet::{Clock, WallClock},
    platform::Layout,
    protocol::Reply,
    save::SaveFile,
    settings::Home,
};

/// It starts at noon on a Monday, the 1st of June 2026.
#[derive(bevy::prelude::Deref, bevy::prelude::DerefMut)]
pub struct Host {
    #[deref]
    desk: Desk,
    folder: TempDir,
    world: WorldKind,
}

impl Host {
    pub fn new() -> Self {
        Self::in_world(WorldKind::Desk)
    }

    pub fn in_world(world: WorldKind) -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self { desk: open(&folder, setup_for(world, 1)), folder, world }
    }

    pub fn home(&self) -> Home {
        Home::at(self.folder.path())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn try_ask(&mut self, command: Value) -> Result<Reply> {
        let reply = self.pet_app.mailbox().request(serde_json::from_value(command).unwrap());
        let reply = wait_for("the reply", || {
            self.pet_app.read_mail(Duration::ZERO);
            reply.recv_timeout(Duration::from_millis(5)).ok()
        });
        reply.into_result()
    }

    #[track_caller]
    pub fn ask(&mut self, command: Value) -> Reply {
        self.try_ask(command).unwrap()
    }

    #[track_caller]
    pub fn refuses(&mut self, command: Value, reason: &str) {
        let error = self.try_ask(command).unwrap_err().message;
        assert!(error.contains(reason), "{error}");
    }

    #[track_caller]
    pub fn set(&mut self, key: &str, value: impl ToString) {
        self.ask(json!({"command": "set", "key": key, "value": value.to_string()}));
    }

    /// Adds a pet that stands on the floor at `x`.
    #[track_caller]
    pub fn bring(&mut self, pack: &str, x: f32) -> Reply {
        self.ask(json!({"command": "add", "pack": pack, "at": [x, FLOOR]}))
    }

    /// Reads the mail of other threads until something is so.
    #[track_caller]
    pub fn until(&mut self, what: &str, mut is_so: impl FnMut(&mut Self) -> bool) {
        wait_until(what, || {
            self.pet_app.read_mail(Duration::ZERO);
            is_so(self)
        });
    }

    /// Perch starts again, with this for its save.
    pub fn restart_from(&mut self, save: &str) {
        self.desk = Desk::with_windows(&[]);
        std::fs::write(self.home().save_file(), save).unwrap();
        self.desk = open(&self.folder, setup_for(self.world, 2));
    }

    /// Perch ends without saving once more, and starts again after some time.
    pub fn crash_for(&mut self, seconds: f64) {
        let world = self.pet_app.world();
        let now = world.resource::<WallClock>().read(world.resource::<Clock>());
        let wall_clock =
            WallClock::starting_at(now.saturating_add(SignedDuration::from_secs_f64(seconds)));
        // The old `PetApp` must finish its last write before the new one reads.
        self.desk = Desk::with_windows(&[]);
        self.desk = open(&self.folder, PetAppSetup { wall_clock, ..setup_for(self.world, 2) });
    }
}

fn setup_for(world: WorldKind, seed: u64) -> PetAppSetup {
    if world == WorldKind::Room {
        PetAppSetup::simulated_room(seed)
    } else {
        PetAppSetup::simulated(seed)
    }
}

fn open(folder: &TempDir, setup: PetAppSetup) -> Desk {
    let (home, world) = (Home::at(folder.path()), setup.world);
    home.create_folders().unwrap();
    let (file, save, notice) = SaveFile::open(home.save_file());
    assert_eq!(notice, None);
    let pet_app = PetApp::new(PetAppSetup { save: save.unwrap_or_default(), ..setup }, |app| {
        keep_packs(app, &home);
        keep_saved(app, Some(file));
    });
    let monitors = vec![monitor("main", [0.0, 0.0, 1920.0, FLOOR])];
    let mut desk = Desk { pet_app, layout: Layout { monitors, ..Layout::default() } };
    if world == WorldKind::Desk {
        desk.change(|_| {});
    }
    wait_until("the packs", || {
        desk.pet_app.read_mail(Duration::ZERO);
        are_packs_loaded(desk.pet_app.world())
    });
    desk
}
