//! What has lately happened to each pet, for the event stream and the inspector.

use std::collections::VecDeque;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Clock, Identity, Moment, PetId, PetSystems};
use crate::base::reflection::register_types;

register_types!(Journal);

const ENTRIES_KEPT: usize = 32;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<PetEvent>().add_systems(Update, write_journals.in_set(PetSystems::Report));
}

/// One line of the event stream.
#[derive(Message, Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct PetEvent {
    pub event: PetEventKind,
    pub pet: Option<PetId>,
    pub detail: String,
}

#[derive(Reflect, Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PetEventKind {
    Added,
    Removed,
    State,
    Said,
    /// Something happened to the pet that is a topic for speech.
    Noticed,
    Stroked,
    Bought,
    Used,
    WorkBegan,
    WorkEnded,
    WorkCancelled,
    CareEvent,
    Reminded,
    Hidden,
    Shown,
    /// The detail is the toy's id.
    Fetched,
    /// The detail is the task's id, a space, and its new state or `clear`.
    Task,
}

impl PetEvent {
    pub fn new(pet: &str, event: PetEventKind, detail: &str) -> Self {
        Self { event, pet: Some(pet.to_owned()), detail: detail.to_owned() }
    }
}

/// Oldest first.
#[derive(Component, Reflect, Default, Deref)]
pub struct Journal(VecDeque<(Moment, PetEventKind, String)>);

fn write_journals(
    mut pet_events: MessageReader<PetEvent>,
    mut pets: Query<(&Identity, &mut Journal)>,
    clock: Res<Clock>,
) {
    for pet_event in pet_events.read() {
        let Some((_, mut journal)) =
            pets.iter_mut().find(|(pet, _)| Some(&pet.id) == pet_event.pet.as_ref())
        else {
            continue;
        };
        if journal.len() == ENTRIES_KEPT {
            journal.0.pop_front();
        }
        journal.0.push_back((clock.now(), pet_event.event, pet_event.detail.clone()));
    }
}
