//! Who an entity is, and what the user has chosen for it. Pets and the pieces of scenes both have these.

use std::ops::RangeInclusive;

use bevy::prelude::*;

use super::{Journal, PackCache};
use crate::{
    base::reflection::{Editable, register_types},
    pack::{Pack, PackId, PackKey},
};

register_types!(Identity, Pet, Toy, RoomPiece, Preferences);

/// Such as `cat-1`. It never changes.
pub type PetId = String;

/// Sorts oldest first.
#[derive(Component, Reflect, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[require(Journal, PackCache)]
pub struct Identity {
    pub number: u32,
    pub id: PetId,
    pub pack: PackKey,
    /// Which member of that pack it plays, if the pack is a scene.
    pub member: Option<PackId>,
    pub given_name: Option<String>,
    /// The pack that it had before it tried another.
    pub original_pack: Option<PackKey>,
}

impl Identity {
    pub fn name<'a>(&'a self, pack: &'a Pack) -> &'a str {
        self.given_name.as_deref().unwrap_or(&pack.name)
    }

    /// For people to read. [`Self::name`] is for programs, and is the same in every language.
    pub fn shown_name(&self, pack: &Pack) -> String {
        // One that has changed packs keeps its first pack's name as a given one.
        let is_inherited = self.original_pack.is_some();
        let shown = |name: &String| {
            if is_inherited { crate::base::language::from_pack(name) } else { name.clone() }
        };
        self.given_name.as_ref().map_or_else(|| pack.shown_name(), shown)
    }
}

/// It has needs, chats and keeps company, which no toy or piece of a scene does.
#[derive(Component, Reflect)]
pub struct Pet;

/// It does nothing by itself. Gravity, hands and pets move it.
#[derive(Component, Reflect)]
pub struct Toy;

/// A piece of the room's own pack. It is out only while the pets are in that room, so it is saved as dismissed.
#[derive(Component, Reflect)]
pub struct RoomPiece;

#[derive(Component, Reflect, Debug)]
pub struct Preferences {
    #[reflect(@Preferences::SIZE_PERCENT)]
    pub size_percent: u32,
    /// This one alone, where [`super::Household::is_hidden`] is for all.
    #[reflect(@Editable)]
    pub is_hidden: bool,
    /// It was told to stay where it is.
    #[reflect(@Editable)]
    pub stays: bool,
    /// It is in focus mode.
    #[reflect(@Editable)]
    pub is_focused: bool,
    /// Whether focus mode shows the speed of typing. Without a choice, its pack decides.
    pub key_speed: Option<bool>,
}

impl Preferences {
    pub const SIZE_PERCENT: RangeInclusive<u32> = 25..=400;

    pub fn must_stay(&self) -> bool {
        self.stays || self.is_focused
    }

    pub fn shows_key_speed(&self, pack: &Pack) -> bool {
        self.key_speed.unwrap_or(pack.key_speed.is_enabled)
    }

    /// Times its pack's usual size.
    pub fn scale(&self) -> f32 {
        self.size_percent as f32 / 100.0
    }
}
