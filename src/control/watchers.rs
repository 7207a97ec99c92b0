//! The event stream of `perch watch`.

use std::sync::mpsc::{self, Receiver, SyncSender};

use bevy::prelude::*;

use super::Mailbox;
use crate::pet::{Happening, PetSystems};

/// A watcher that falls this far behind is dropped, so that it can never hold the pets up.
const BACKLOG: usize = 4096;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Watchers>().add_systems(Update, tell_watchers.in_set(PetSystems::Report));
}

#[derive(Resource, Default)]
struct Watchers(Vec<SyncSender<Happening>>);

pub(super) fn subscribe(mailbox: &Mailbox) -> Receiver<Happening> {
    let (sender, receiver) = mpsc::sync_channel(BACKLOG);
    mailbox.post(|world| world.resource_mut::<Watchers>().0.push(sender));
    receiver
}

fn tell_watchers(mut happenings: MessageReader<Happening>, mut watchers: ResMut<Watchers>) {
    for happening in happenings.read() {
        watchers.0.retain(|watcher| watcher.try_send(happening.clone()).is_ok());
    }
}
