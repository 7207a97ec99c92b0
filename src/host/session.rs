//! One spell of owning the pets: from taking the lock and opening the save to giving them up.

use std::{
    sync::{Arc, Mutex, PoisonError, mpsc},
    thread,
    time::{Duration, Instant},
};

use bevy::prelude::*;

use super::{PetApp, PetAppSetup, WorldKind, pack_loading, runner, saving};
use crate::{
    base::{
        error::{Result, failure},
        language::t,
        lock::Lock,
    },
    care::FreshStart,
    control::{Client, Ending, Mailbox, Server, SettingsHome, say_as_host},
    desk::ShownFrames,
    pack::{PackId, PackKey},
    paint::{FrameCache, preload_fonts},
    pet::{DoNotDisturb, Sound, Surroundings, WallClock, WorldName},
    platform::{Backend, Waker, play_sound},
    protocol::Command,
    save::{Hints, PetRecord, Save, SaveFile},
    settings::{Home, Role, Settings},
};

const FIRST_PET: &str = "cat";
const HANDOVER_PATIENCE: Duration = Duration::from_secs(15);

/// Turns a signal into an orderly quit of whichever `PetApp` is running.
#[derive(Clone)]
pub struct QuitSwitch(Arc<Mutex<Option<Mailbox>>>);

impl QuitSwitch {
    pub fn on_signals() -> Result<Self> {
        let switch = Self(Arc::default());
        let its_switch = switch.clone();
        // With no `PetApp` there is nothing to save. A second signal finds none, and ends a host that hangs.
        let quit = move || {
            if !its_switch.press() {
                std::process::exit(0);
            }
        };
        // Not translated: only a terminal shows it.
        crate::base::os::on_quit_request(quit)
            .map_err(|error| failure!("cannot handle signals: {error}"))?;
        Ok(switch)
    }

    /// Tells whether there was a `PetApp` to stop.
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
    Ours(Option<Lock>),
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
fn take_over(home: &Home) -> Result<(Option<Lock>, bool)> {
    let (began, mut was_taken) = (Instant::now(), false);
    while began.elapsed() < HANDOVER_PATIENCE {
        if let Claim::Ours(lock) = claim(Role::Host, home) {
            return Ok((lock, was_taken));
        }
        was_taken = true;
        // It may be gone already, or not yet listening. The lock will tell.
        let _ = Client::find_now(home).map(|mut owner| owner.ask(&Command::Yield));
    }
    // Not translated: only a terminal shows it.
    Err(failure!("another Perch has the pets and does not answer; end that process and try again"))
}

/// A `PetApp` with the lock, the save and the socket that make it the pets' home, or else a preview.
/// Dropping it saves the pets and gives them up.
pub struct HostSession {
    // In this order: the save is written before the socket closes, and that before the lock opens.
    pet_app: PetApp,
    server: Option<Server>,
    _ownership: Option<Lock>,
    home: Home,
    quit: Option<QuitSwitch>,
    /// What the first pet is to tell the user. It is gone once the pets have been loaded.
    complaints: Option<Vec<String>>,
    /// Commands wait until this is dropped, so that the first `status` shows the saved pets.
    hold_commands: Option<mpsc::Sender<()>>,
    /// The pets were living on another host a moment ago.
    is_handover: bool,
}

impl HostSession {
    /// `first_pack` gives the pet of a household that has no save yet.
    pub fn begin(
        home: &Home,
        setup: PetAppSetup,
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
        } else if save.pets.iter().all(|pet| pet.dismissed || pet.toy) {
            warn!("there are no pets; add one with `perch add {FIRST_PET}`");
        }

        let mut complaints = Vec::from_iter(notice.map(|_| t!("save-trouble")));
        let painter_waker = (setup.world == WorldKind::Desk).then(|| setup.waker.clone());
        let pet_app = PetApp::new(PetAppSetup { save, ..setup }, |app| {
            if let Some(waker) = painter_waker {
                app.insert_resource(ShownFrames::new(FrameCache::with_painter(waker)));
            }
            app.insert_resource(SettingsHome(home.clone()));
            complaints.extend(pack_loading::load_settings(app.world_mut()));

            app.world_mut().resource_mut::<Surroundings>().user = first_name();
            complaints.extend(pack_loading::keep_packs(app, home));
            saving::keep_saved(app, Some(save_file.guarded_by(ownership.clone())));
            app.add_systems(Last, play_sounds);
            extend(app);
        });
        quit.connect(Some(pet_app.mailbox().clone()));
        let hold_commands = server.as_ref().map(|server| server.serve(pet_app.mailbox().clone()));
        let (quit, complaints) = (Some(quit.clone()), Some(complaints));
        Ok(Self {
            pet_app,
            server,
            _ownership: ownership,
            home: home.clone(),
            hold_commands,
            quit,
            complaints,
            is_handover: was_taken,
        })
    }

    /// It reloads packs as they are edited, and keeps nothing.
    pub fn preview(home: &Home, setup: PetAppSetup, extend: impl FnOnce(&mut App)) -> Self {
        let pet_app = PetApp::new(setup, |app| {
            pack_loading::keep_packs(app, home);
            saving::keep_saved(app, None);
            extend(app);
        });
        Self {
            pet_app,
            server: None,
            _ownership: None,
            home: home.clone(),
            hold_commands: None,
            quit: None,
            complaints: None,
            is_handover: false,
        }
    }

    pub fn pet_app(&mut self) -> &mut PetApp {
        &mut self.pet_app
    }

    /// To be called after each reading of the mail.
    pub fn keep_up(&mut self) {
        if self.pet_app.world().contains_resource::<pack_loading::LocksTouched>() {
            self.renew_claims();
        }
        self.open_when_ready();
    }

    /// With the folder of the locks deleted, no command could find this host, and a second could start.
    fn renew_claims(&mut self) {
        self.pet_app.act(|world| world.remove_resource::<pack_loading::LocksTouched>());
        if Lock::is_any_lost_in(&self.home.lock_folder()) {
            warn!("another Perch has taken the pets, so this one ends");
            self.pet_app.mailbox().send(Command::Quit);
        } else if let Some(server) = &mut self.server
            && let Err(error) = server.reopen_if_deleted(&self.home, self.pet_app.mailbox())
        {
            warn!("{error}; commands cannot reach the pets");
        }
    }

    fn open_when_ready(&mut self) {
        let Some(complaints) =
            self.complaints.take_if(|_| pack_loading::are_packs_loaded(self.pet_app.world()))
        else {
            return;
        };
        self.hold_commands = None;
        if **self.pet_app.world().resource::<WorldName>() != "virtual" {
            preload_fonts();
        }
        if !self.is_handover {
            self.pet_app.act(|world| world.insert_resource(FreshStart));
        }
        for complaint in complaints {
            self.pet_app.act(|world| say_as_host(world, &complaint));
        }
    }
}

impl Drop for HostSession {
    fn drop(&mut self) {
        // Quitting and yielding have saved already.
        if !self.pet_app.world().contains_resource::<Ending>() && !thread::panicking() {
            self.pet_app.act(saving::save_soon);
        }
        self.pet_app.finish_saving();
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
    let setup = live_setup(home, name, backend.waker());
    let mut session = HostSession::begin(home, setup, first_pack, quit, extend)?;
    session.is_handover |= is_return;
    // Not translated: only a terminal shows it.
    runner::run(&mut session, backend).map_err(|lost| failure!("{lost}; the pets are saved"))
}

/// For a desk with no pets yet.
pub(super) fn live_setup(home: &Home, name: &'static str, waker: Waker) -> PetAppSetup {
    PetAppSetup {
        world: WorldKind::Desk,
        name,
        seed: rand::random(),
        wall_clock: WallClock::System,
        settings: home.settings(),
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
    let pets = vec![PetRecord::new(format!("{pack}-1"), PackKey::Id(pack))];
    Save { pets, hints: Hints::all(), ..Save::default() }
}

fn first_name() -> Option<String> {
    let names = [whoami::realname(), whoami::username()].into_iter().flatten();
    let first_word = |name: String| {
        name.split([' ', ',']).next().map(|word| crate::base::text::one_line(word, 30))
    };
    names.filter_map(first_word).find(|name| !name.is_empty())
}
