//! What passes between a headset and the host whose room it shows.

use std::time::Duration;

use bevy::prelude::*;

use super::Mailbox;
use crate::{
    base::{error::Result, reflection::register_types},
    pet::SaveNow,
    protocol::{Command, HeadsetStatus},
    settings::Settings,
};

register_types!(HeadsetLink);

/// A flat room has none.
#[derive(Resource, Reflect, Default)]
pub struct HeadsetLink {
    /// The pets wait for this, since they are placed by where the user is looking.
    pub is_ready: bool,
    pub frame_time: Duration,
    pub status: HeadsetStatus,
    #[reflect(ignore)]
    pub commands: Vec<Command>,
    /// The pets are saved at once.
    pub wants_save: bool,
    /// The pets are saved, and the room closes with this outcome.
    #[reflect(ignore)]
    pub end: Option<Result>,
    /// As the host has it.
    pub eye_height_cm: u32,
}

impl HeadsetLink {
    pub fn exchange_with(&mut self, pets: &mut World) {
        self.commands.drain(..).for_each(|command| _ = pets.resource::<Mailbox>().send(command));
        pets.write_message_batch(std::mem::take(&mut self.wants_save).then_some(SaveNow));
        pets.insert_resource(self.status.clone());
        self.eye_height_cm = pets.resource::<Settings>().eye_height_cm;
    }
}
