//! The event stream of `perch watch`.

use std::sync::{
    Arc, Mutex, MutexGuard, PoisonError,
    mpsc::{self, Receiver, SyncSender},
};

use bevy::prelude::*;

use super::{Mailbox, mailbox::LONGEST_WAIT};
use crate::{
    base::reflection::register_types,
    pet::{PetEvent, PetSystems},
};

register_types!(Watchers);

/// A watcher that falls this far behind is dropped, so that it can never hold the pets up.
const BACKLOG: usize = 4096;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Watchers>().add_systems(Update, tell_watchers.in_set(PetSystems::Report));
}

#[derive(Resource, Reflect, Default)]
struct Watchers(#[reflect(ignore)] Vec<Subscription>);

/// One connection's place in the stream. The world and the server can each end it.
#[derive(Clone, Default)]
pub(super) struct Subscription(Arc<Mutex<Phase>>);

#[derive(Default)]
enum Phase {
    #[default]
    NotAskedFor,
    Active(SyncSender<PetEvent>),
    Ended,
}

impl Subscription {
    pub fn start(&self, mailbox: &Mailbox) -> Receiver<PetEvent> {
        let (sender, receiver) = mpsc::sync_channel(BACKLOG);
        if let phase @ Phase::NotAskedFor = &mut *self.phase() {
            *phase = Phase::Active(sender);
        }
        let (subscription, (joined, has_joined)) = (self.clone(), mpsc::channel());
        mailbox.post(move |world| {
            let watchers = &mut world.resource_mut::<Watchers>().0;
            watchers.retain(Self::is_active);
            watchers.push(subscription);
            let _ = joined.send(());
        });
        // Or what happens just after the reply could be missed.
        let _ = has_joined.recv_timeout(LONGEST_WAIT);
        receiver
    }

    pub fn is_active(&self) -> bool {
        matches!(*self.phase(), Phase::Active(_))
    }

    /// What has been sent can still be received.
    pub fn end(&self) {
        *self.phase() = Phase::Ended;
    }

    fn phase(&self) -> MutexGuard<'_, Phase> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn tell_watchers(mut pet_events: MessageReader<PetEvent>, watchers: Res<Watchers>) {
    for pet_event in pet_events.read() {
        for mut phase in watchers.0.iter().map(Subscription::phase) {
            if matches!(&*phase, Phase::Active(it) if it.try_send(pet_event.clone()).is_err()) {
                *phase = Phase::Ended;
            }
        }
    }
}
