//! One spell of owning the pets: from taking the lock and opening the save to giving them up.

use std::{
    sync::{Arc, Mutex, PoisonError},
    thread,
    time::{Duration, Instant},
};

use bevy::prelude::*;

use super::{Stage, StageSetup, WorldKind, keeping, runner, saving};
use crate::{
    control::{Client, Command, Ending, Mailbox, Server, SettingsFile, say_as_host},
    desk::Projector,
    error::{Result, failure},
    pack::{PackId, PackKey},
    paint::{FrameCache, preload_fonts},
    pet::{DoNotDisturb, FreshStart, Sound, Surroundings, WallClock, WorldName},
    platform::{Backend, Waker, play_sound},
    store::{Home, Lock, PetRecord, Role, Save, SaveFile, Settings, read_settings},
};

const FIRST_PET: &str = "cat";
const HANDOVER_PATIENCE: Duration = Duration::from_secs(15);

/// Turns a signal into an orderly quit of whichever stage is running.
#[derive(Clone)]
pub struct QuitSwitch(Arc<Mutex<Option<Mailbox>>>);

impl QuitSwitch {
    pub fn on_signals() -> Result<Self> {
        let switch = Self(Arc::default());
        let its_switch = switch.clone();
        // With no stage there is nothing to save. A second signal finds none, and ends a host that hangs.
        let quit = move || {
            if !its_switch.press() {
                std::process::exit(0);
            }
        };
        crate::os::on_quit_request(quit)
            .map_err(|error| failure!("cannot handle signals: {error}"))?;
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
/// Also tells whether anyone had them.
fn take_over(home: &Home) -> Result<(Claim, bool)> {
    let (began, mut was_taken) = (Instant::now(), false);
    while began.elapsed() < HANDOVER_PATIENCE {
        if let ours @ Claim::Ours(_) = claim(Role::Host, home) {
            return Ok((ours, was_taken));
        }
        was_taken = true;
        // It may be gone already, or not yet listening. The lock will tell.
        let _ = Client::find_now(home).map(|mut owner| owner.ask(&Command::Yield));
    }
    Err(failure!("another Perch has the pets and does not answer; end that process and try again"))
}

/// A stage with the lock, the save and the socket that make it the pets' home, or else a preview.
/// Dropping it saves the pets and gives them up.
pub struct Tenure {
    // In this order: the save is written before the socket closes, and that before the lock opens.
    stage: Stage,
    server: Option<Server>,
    _ownership: Option<Claim>,
    quit: Option<QuitSwitch>,
    /// What the first pet is to tell the user. It is gone once the pets have been loaded.
    complaints: Option<Vec<String>>,
    /// The pets were living on another host a moment ago.
    is_handover: bool,
}

impl Tenure {
    /// `first_pack` gives the pet of a household that has no save yet.
    pub fn begin(
        home: &Home,
        setup: StageSetup,
        first_pack: impl FnOnce() -> PackId,
        quit: &QuitSwitch,
        extend: impl FnOnce(&mut App),
    ) -> Result<Self> {
        let (ownership, was_taken) = take_over(home)?;
        let server = Server::bind(home)
            .inspect_err(|error| warn!("{error}; commands cannot reach the pets"))
            .ok();
        if let Err(error) = home.create_folders() {
            warn!("{error}");
        }
        let (save_file, save, notice) = SaveFile::open(home.save_file());
        notice.iter().for_each(|notice| warn!("{notice}"));
        let save = save.unwrap_or_else(|| first_save(first_pack()));
        if save.hidden {
            warn!("the pets are hidden; `perch show` brings them out");
        } else if save.pets.iter().all(|pet| pet.dismissed) {
            warn!("there are no pets; add one with `perch add {FIRST_PET}`");
        }

        let trouble = "There was trouble with my save file. Perch's log has the details.";
        let mut complaints = Vec::from_iter(notice.map(|_| trouble.to_owned()));
        let easel_waker = (setup.world == WorldKind::Desk).then(|| setup.waker.clone());
        let stage = Stage::new(StageSetup { save, ..setup }, |app| {
            if let Some(waker) = easel_waker {
                app.insert_resource(Projector::new(FrameCache::with_easel(waker)));
            }
            app.insert_resource(SettingsFile(home.settings_file()));
            complaints.extend(keeping::load_settings(app.world_mut()));
            app.world_mut().resource_mut::<Surroundings>().user = first_name();
            keeping::keep_packs(app, home);
            saving::keep_saved(app, Some(save_file));
            app.add_systems(Last, play_sounds);
            extend(app);
        });
        quit.connect(Some(stage.mailbox().clone()));
        let (quit, complaints) = (Some(quit.clone()), Some(complaints));
        Ok(Self {
            stage,
            server,
            _ownership: Some(ownership),
            quit,
            complaints,
            is_handover: was_taken,
        })
    }

    /// It reloads packs as they are edited, and keeps nothing.
    pub fn preview(home: &Home, setup: StageSetup, extend: impl FnOnce(&mut App)) -> Self {
        let stage = Stage::new(setup, |app| {
            keeping::keep_packs(app, home);
            saving::keep_saved(app, None);
            extend(app);
        });
        Self {
            stage,
            server: None,
            _ownership: None,
            quit: None,
            complaints: None,
            is_handover: false,
        }
    }

    pub fn stage(&mut self) -> &mut Stage {
        &mut self.stage
    }

    /// Starts answering commands, but only once the first `status` would show the saved pets.
    pub fn open_when_ready(&mut self) {
        let Some(complaints) =
            self.complaints.take_if(|_| keeping::are_packs_loaded(self.stage.world()))
        else {
            return;
        };
        self.server.iter().for_each(|server| server.serve(self.stage.mailbox().clone()));
        if **self.stage.world().resource::<WorldName>() != "virtual" {
            preload_fonts();
        }
        if !self.is_handover {
            self.stage.act(|world| world.insert_resource(FreshStart));
        }
        for complaint in complaints {
            self.stage.act(|world| say_as_host(world, &complaint));
        }
    }
}

impl Drop for Tenure {
    fn drop(&mut self) {
        // Quitting and yielding have saved already.
        if !self.stage.world().contains_resource::<Ending>() && !thread::panicking() {
            self.stage.act(saving::save_soon);
        }
        self.stage.finish_saving();
        self.quit.iter().for_each(|quit| drop(quit.connect(None)));
    }
}

/// Hosts the pets on `backend` until told to quit or yield, and saves them however that ends.
/// `is_return` says that they are coming back from another host.
pub fn host(
    home: &Home,
    name: &'static str,
    backend: &mut dyn Backend,
    quit: &QuitSwitch,
    is_return: bool,
    extend: impl FnOnce(&mut App),
) -> Result<Ending> {
    let mut tenure =
        Tenure::begin(home, live_setup(home, name, backend.waker()), first_pack, quit, extend)?;
    tenure.is_handover |= is_return;
    runner::run(&mut tenure, backend).map_err(|lost| failure!("{lost}; the pets are saved"))
}

/// For a desk with no pets yet.
pub(super) fn live_setup(home: &Home, name: &'static str, waker: Waker) -> StageSetup {
    let settings =
        read_settings(&home.settings_file()).map(|(settings, _)| settings).unwrap_or_default();
    StageSetup {
        world: WorldKind::Desk,
        name,
        seed: rand::random(),
        wall_clock: WallClock::System,
        settings,
        save: Save::default(),
        waker,
    }
}

pub(super) fn first_pack() -> PackId {
    PackId::from_name(FIRST_PET)
}

fn play_sounds(
    mut sounds: MessageReader<Sound>,
    settings: Res<Settings>,
    quiet: Res<DoNotDisturb>,
) {
    let volume = if **quiet { 0.0 } else { settings.loudness() };
    sounds.read().for_each(|sound| play_sound(sound.wav.clone(), volume * sound.gain));
}

fn first_save(pack: PackId) -> Save {
    Save { pets: vec![PetRecord::new(format!("{pack}-1"), PackKey::Id(pack))], ..Save::default() }
}

fn first_name() -> Option<String> {
    let names = [whoami::realname(), whoami::username()].into_iter().flatten();
    let first_word =
        |name: String| name.split([' ', ',']).next().map(|word| crate::text::one_line(word, 30));
    names.filter_map(first_word).find(|name| !name.is_empty())
}
