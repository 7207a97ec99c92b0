//! One spell of owning the pets: from taking the lock and opening the save to giving them up.

use std::{
    sync::{Arc, Mutex, PoisonError},
    thread,
    time::{Duration, Instant},
};

use bevy::prelude::*;
use signal_hook::{
    consts::{SIGHUP, SIGINT, SIGTERM},
    iterator::Signals,
};

use super::{Stage, StageSetup, keeping, runner, saving};
use crate::{
    control::{Client, Command, Ending, Mailbox, Server, SettingsFile, say_as_host},
    error::{Result, failure},
    pack::{PackId, PackKey},
    paint::preload_fonts,
    pet::{Surroundings, WallClock},
    platform::Backend,
    store::{Home, Lock, PetRecord, Role, Save, SaveFile, read_settings},
};

const FIRST_PET: &str = "cat";
const HANDOVER_PATIENCE: Duration = Duration::from_secs(15);

/// Turns a signal into an orderly quit of whichever stage is running.
#[derive(Clone)]
pub struct QuitSwitch(Arc<Mutex<Option<Mailbox>>>);

impl QuitSwitch {
    pub fn on_signals() -> Result<Self> {
        let switch = Self(Arc::default());
        let mut signals = Signals::new([SIGTERM, SIGINT, SIGHUP])
            .map_err(|error| failure!("cannot handle signals: {error}"))?;
        let its_switch = switch.clone();
        thread::spawn(move || {
            for _ in signals.forever() {
                // With no stage there is nothing to save. A second signal finds none, and ends a host that hangs.
                if !its_switch.press() {
                    std::process::exit(0);
                }
            }
        });
        Ok(switch)
    }

    /// Tells whether there was a stage to stop.
    pub fn press(&self) -> bool {
        self.connect(None).is_some_and(|mailbox| mailbox.send(Command::Quit))
    }

    pub(super) fn connect(&self, mailbox: Option<Mailbox>) -> Option<Mailbox> {
        std::mem::replace(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner), mailbox)
    }
}

/// What a role's lock says.
pub enum Claim {
    /// Without a lock where none can be made, as on a read-only disk.
    Ours(#[expect(dead_code, reason = "held for its effect")] Option<Lock>),
    Taken,
}

pub fn claim(role: Role, home: &Home) -> Claim {
    match role.take(home) {
        Ok(Some(lock)) => Claim::Ours(Some(lock)),
        Ok(None) => Claim::Taken,
        Err(error) => {
            warn_once!(
                "cannot make a lock in {} ({error}); going on without",
                home.lock_folder().display()
            );
            Claim::Ours(None)
        }
    }
}

/// Asks whoever has the pets to give them up, and waits until it has.
fn take_over(home: &Home) -> Result<Claim> {
    let began = Instant::now();
    while began.elapsed() < HANDOVER_PATIENCE {
        if let ours @ Claim::Ours(_) = claim(Role::Host, home) {
            return Ok(ours);
        }
        // It may be gone already, or not yet listening. The lock will tell.
        let _ = Client::find_now(home).map(|mut owner| owner.ask(&Command::Yield));
    }
    Err(failure!("another Perch has the pets and does not answer; end that process and try again"))
}

/// Hosts the pets on `backend` until told to quit or yield, and saves them however that ends.
pub fn host(
    home: &Home,
    name: &'static str,
    backend: &mut dyn Backend,
    quit: &QuitSwitch,
    extend: impl FnOnce(&mut App),
) -> Result<Ending> {
    let _ownership = take_over(home)?;
    let server = Server::bind(home)
        .inspect_err(|error| warn!("{error}; commands cannot reach the pets"))
        .ok();
    if let Err(error) = home.create_folders() {
        warn!("{error}");
    }
    let (save_file, save, notice) = SaveFile::open(home.save_file());
    notice.iter().for_each(|notice| warn!("{notice}"));
    let save = save.unwrap_or_else(first_save);
    if save.hidden {
        warn!("the pets are hidden; `perch show` brings them out");
    } else if save.pets.iter().all(|pet| pet.dismissed) {
        warn!("there are no pets; add one with `perch add {FIRST_PET}`");
    }

    let mut settings_complaint = None;
    let mut stage = Stage::new(live_setup(home, name, save, backend), |app| {
        app.insert_resource(SettingsFile(home.settings_file()));
        settings_complaint = keeping::load_settings(app.world_mut());
        app.world_mut().resource_mut::<Surroundings>().user = first_name();
        keeping::keep_packs(app, home.keeper_setup());
        saving::keep_saved(app, Some(save_file));
        extend(app);
    });
    quit.connect(Some(stage.mailbox().clone()));
    let ending = runner::run(&mut stage, backend, |stage| {
        // Only now, so that the first `status` already shows the saved pets.
        server.iter().for_each(|server| server.serve(stage.mailbox().clone()));
        if name != "virtual" {
            preload_fonts();
        }
        let save_complaint = notice.map(|_| {
            "There was trouble with my save file. Perch's log has the details.".to_owned()
        });
        for complaint in save_complaint.into_iter().chain(settings_complaint) {
            stage.act(|world| say_as_host(world, &complaint));
        }
    });
    if ending.is_err() {
        stage.act(saving::save_soon);
    }
    // The save is written before the socket closes, and the socket closes before the lock opens.
    drop(stage);
    quit.connect(None);
    drop(server);
    ending.map_err(|lost| failure!("{lost}; the pets are saved"))
}

pub(super) fn live_setup(
    home: &Home,
    name: &'static str,
    save: Save,
    backend: &dyn Backend,
) -> StageSetup {
    let settings =
        read_settings(&home.settings_file()).map(|(settings, _)| settings).unwrap_or_default();
    StageSetup {
        name,
        seed: rand::random(),
        wall_clock: WallClock::System,
        settings,
        save,
        waker: backend.waker(),
    }
}

fn first_save() -> Save {
    let pack = PackKey::Id(PackId::from_name(FIRST_PET));
    Save { pets: vec![PetRecord::new(format!("{FIRST_PET}-1"), pack)], ..Save::default() }
}

fn first_name() -> Option<String> {
    let names = [whoami::realname(), whoami::username()].into_iter().flatten();
    let first_word =
        |name: String| name.split([' ', ',']).next().map(|word| crate::text::one_line(word, 30));
    names.filter_map(first_word).find(|name| !name.is_empty())
}
