//! The panel's line to the host: a thread that sends commands and keeps the latest inspection.

use std::{
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::{Duration, Instant},
};

use super::Notices;
use crate::{
    base::error::Result,
    pet::PetId,
    platform::Waker,
    protocol::{Command, EntityReport, Inspection, Reply, ValuePath},
};

const LIVE_PERIOD: Duration = Duration::from_millis(50);
const SUMMARY_PERIOD: Duration = Duration::from_millis(400);

/// Carries one command to the host. An error means that no host could be reached.
pub type Transport = Box<dyn FnMut(&Command) -> Result<Reply> + Send>;

/// How closely the page that shows follows the host.
#[derive(Debug, Clone, Default, PartialEq)]
pub enum Attention {
    #[default]
    None,
    /// Only who is there, and the settings.
    Summary,
    /// Those, and how each pet is.
    Household,
    /// The summary, and the stats, jobs and shop.
    Care(Option<PetId>),
    /// The summary, and the poses and reminders.
    Routine(Option<PetId>),
    Live(Option<PetId>),
    /// The components of an entity, and the pinned numbers.
    Components(Option<String>, Vec<ValuePath>),
    /// What the host's systems cost.
    Profile,
}

#[derive(Default)]
struct LinkState {
    attention: Attention,
    inspection: Option<Arc<Inspection>>,
    entity_report: Option<Arc<EntityReport>>,
    /// This panel has asked the host for a profile.
    is_profiling: bool,
    has_tried: bool,
    /// Commands whose effect is not yet in `inspection`.
    unsettled: usize,
}

pub struct Link {
    /// Nothing in place of a command only asks for a fresh look.
    commands: mpsc::Sender<Option<Command>>,
    shared: Arc<Mutex<LinkState>>,
}

fn lock(shared: &Mutex<LinkState>) -> MutexGuard<'_, LinkState> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Link {
    pub fn start(mut transport: Transport, notices: Notices, wake: Waker) -> Self {
        let (commands, inbox) = mpsc::channel::<Option<Command>>();
        let shared = Arc::new(Mutex::new(LinkState::default()));
        let link = Self { commands, shared: shared.clone() };
        thread::spawn(move || {
            let mut period = Duration::MAX;
            loop {
                let first = match inbox.recv_timeout(period) {
                    Err(RecvTimeoutError::Disconnected) => return,
                    first => first.ok().flatten(),
                };
                let batch: Vec<Command> =
                    first.into_iter().chain(inbox.try_iter().flatten()).collect();
                let needed = batch
                    .iter()
                    .enumerate()
                    .filter(|(at, it)| batch.get(at + 1).is_none_or(|next| !undoes(next, it)));
                for (_, command) in needed {
                    match transport(command).and_then(Reply::into_result) {
                        Ok(reply) => reply.note.into_iter().for_each(|note| notices.tell(note)),
                        Err(error) => notices.complain(error.message),
                    }
                }
                period = look(&mut transport, &shared, batch.len(), &wake);
            }
        });
        link
    }

    pub fn send(&self, command: Command) {
        lock(&self.shared).unsettled += 1;
        let _ = self.commands.send(Some(command));
    }

    pub fn attend(&self, attention: Attention) {
        if std::mem::replace(&mut lock(&self.shared).attention, attention.clone()) != attention {
            let _ = self.commands.send(None);
        }
    }

    /// The host's state, if there is a host, and whether it shows every command sent so far.
    pub fn latest(&self) -> (Option<Arc<Inspection>>, bool) {
        let shared = lock(&self.shared);
        (shared.inspection.clone(), shared.unsettled == 0)
    }

    pub fn entity_report(&self) -> Option<Arc<EntityReport>> {
        lock(&self.shared).entity_report.clone()
    }

    pub fn has_tried(&self) -> bool {
        lock(&self.shared).has_tried
    }
}

/// Inspects the host, wakes the panel if that changes what it shows, and says when to look again.
fn look(
    transport: &mut Transport,
    shared: &Mutex<LinkState>,
    commands_done: usize,
    wake: &Waker,
) -> Duration {
    let began = Instant::now();
    let attention = lock(shared).attention.clone();
    let pet =
        if let Attention::Live(pet) | Attention::Care(pet) | Attention::Routine(pet) = &attention {
            pet.clone()
        } else {
            None
        };
    let mut fresh = transport(&Command::Inspect { pet }).ok().and_then(|reply| reply.inspection);
    // It is this panel that was told, even if it has not drawn since.
    if let Some((new, old)) = fresh.as_mut().zip(lock(shared).inspection.as_ref()) {
        new.spotlight.was_shown &= old.spotlight.was_shown;
    }
    let fresh: Option<Arc<Inspection>> = fresh.map(Arc::from);

    let entity_report = match attention.clone() {
        Attention::Components(entity, pins) => {
            transport(&Command::Components { entity, pins }).ok().and_then(|it| it.entity_report)
        }
        _ => None,
    };
    let wants_profile = attention == Attention::Profile;
    let was_profiling = std::mem::replace(&mut lock(shared).is_profiling, wants_profile);
    let has_profile = fresh.as_ref().is_some_and(|it| it.profile.is_some());
    if wants_profile != has_profile && (wants_profile || was_profiling) {
        // A host that has gone is noticed at the next look.
        let _ = transport(&Command::Profile { on: wants_profile });
    }

    let is_live =
        matches!(attention, Attention::Live(_) | Attention::Components(..)) && fresh.is_some();
    let mut shared = lock(shared);
    let looks_the_same = match (shared.inspection.as_deref(), fresh.as_deref()) {
        (Some(old), Some(new)) if matches!(attention, Attention::Care(_)) => {
            summary_of(old) == summary_of(new) && care_of(old) == care_of(new)
        }
        (Some(old), Some(new)) if matches!(attention, Attention::Routine(_)) => {
            summary_of(old) == summary_of(new) && routine_of(old) == routine_of(new)
        }
        (Some(old), Some(new)) if attention == Attention::Household => {
            summary_of(old) == summary_of(new) && household_of(old) == household_of(new)
        }
        (Some(old), Some(new)) if !is_live && !wants_profile => summary_of(old) == summary_of(new),
        (old, new) => {
            old == new
                && shared.has_tried
                && entity_report.as_deref() == shared.entity_report.as_deref()
        }
    };
    (shared.inspection, shared.has_tried) = (fresh, true);
    shared.entity_report = entity_report.map(Arc::from);
    shared.unsettled -= commands_done;
    if !looks_the_same || commands_done > 0 {
        wake();
    }
    match attention {
        Attention::None => Duration::MAX,
        // With hundreds of pets, looking must not take up the host's time.
        _ => if is_live { LIVE_PERIOD } else { SUMMARY_PERIOD }.max(began.elapsed() * 4),
    }
}

fn summary_of(view: &Inspection) -> impl PartialEq {
    let packs: Vec<_> = view.bodies.iter().map(|body| &body.pack).collect();
    let toys: Vec<_> = view.status.toys.iter().map(|it| &it.id).collect();
    let names: Vec<_> =
        view.status.pets.iter().map(|it| (&it.shown_name, it.variant, &it.palette)).collect();
    let pieces: Vec<_> =
        view.status.pieces.iter().map(|it| (&it.id, &it.state, it.hidden)).collect();
    let Inspection { status, settings, spotlight, monitors, is_dark, .. } = view;
    let household = (&status.flags, &status.host, status.hidden, &status.hotkey_problems);
    (packs, toys, names, pieces, household, settings, spotlight, monitors, is_dark)
}

fn household_of(view: &Inspection) -> impl PartialEq {
    let pets = view.status.pets.iter().map(|pet| {
        let levels =
            [pet.care.hunger, pet.care.mood, pet.care.affinity, pet.energy].map(f32::round);
        let bonds = Vec::from_iter(pet.friends.values().map(|it| it.ceil()));
        let doing = (&pet.state, &pet.clip, pet.facing, pet.job.as_ref().map(|it| &it.name));
        (levels, bonds, doing, pet.traits, pet.stays, pet.focus, pet.hidden)
    });
    (Vec::from_iter(pets), view.status.coins)
}

fn care_of(view: &Inspection) -> impl PartialEq {
    let stats: Vec<_> = view.status.pets.iter().map(|pet| pet.care).collect();
    (stats, &view.shop, &view.jobs, view.chosen.as_ref().map(|detail| &detail.id))
}

fn routine_of(view: &Inspection) -> impl PartialEq {
    let modes: Vec<_> = view.status.pets.iter().map(|pet| (pet.focus, pet.key_speed)).collect();
    let reminders: Vec<_> = view.reminders.iter().map(|it| (it.id, it.next())).collect();
    (modes, reminders, &view.poses, view.status.do_not_disturb)
}

/// Whether `later` makes `earlier` pointless, as each move of a slider does the last.
fn undoes(later: &Command, earlier: &Command) -> bool {
    match (later, earlier) {
        (Command::Set { key, pet, .. }, Command::Set { key: same_key, pet: same_pet, .. }) => {
            key == same_key && pet == same_pet
        }
        (Command::Place { pet, .. }, Command::Place { pet: same_pet, .. }) => pet == same_pet,
        (Command::EditComponent { path, .. }, Command::EditComponent { path: same, .. }) => {
            path == same
        }
        _ => false,
    }
}
