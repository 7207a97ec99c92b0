//! The one model of a menu, and what the room's page offers. Each entry is just a command.

use std::fmt::Display;

use crate::{base::language::t, pack::PackKey, pet::PetId, protocol::Command};

#[derive(Debug, Clone, PartialEq)]
pub enum MenuEntry {
    Heading(String),
    /// `checked` is absent for an entry that is no switch.
    Action {
        label: String,
        command: Command,
        checked: Option<bool>,
    },
    Submenu {
        label: String,
        entries: Vec<MenuEntry>,
    },
    Separator,
}

pub(super) fn action(label: impl Display, command: Command) -> MenuEntry {
    MenuEntry::Action { label: label.to_string(), command, checked: None }
}

pub(super) fn switch(label: impl Display, command: Command, is_on: bool) -> MenuEntry {
    MenuEntry::Action { label: label.to_string(), command, checked: Some(is_on) }
}

pub(super) fn submenu(
    label: impl Display,
    entries: impl IntoIterator<Item = MenuEntry>,
) -> MenuEntry {
    MenuEntry::Submenu { label: label.to_string(), entries: entries.into_iter().collect() }
}

/// Rows of buttons, with a separator between two rows. Without a `pet`, they are for the first.
pub fn room_entries(pet: Option<&PetId>) -> Vec<MenuEntry> {
    let this = || pet.cloned();
    vec![
        action(t!("menu-summon"), Command::Summon { pet: this() }),
        action(t!("menu-feed"), Command::Feed { pet: this() }),
        action(t!("menu-hide"), Command::show(false, this(), None)),
        MenuEntry::Separator,
        action(t!("menu-sit"), Command::pose("sit", this(), None)),
        action(t!("menu-lie-down"), Command::pose("lie", this(), None)),
        action(t!("menu-sleep"), Command::pose("sleep", this(), None)),
    ]
}

/// For a headset that does not know where the floor is.
#[cfg(feature = "xr")]
pub fn floor_entries(eye_height_cm: u32) -> [MenuEntry; 2] {
    const STEP_CM: u32 = 5;
    let to = |label: String, cm| action(label, Command::set("eye_height", cm, None));
    [
        to(t!("menu-floor-up"), eye_height_cm.saturating_sub(STEP_CM)),
        to(t!("menu-floor-down"), eye_height_cm + STEP_CM),
    ]
}

/// Gives a pet, which has the pack `worn`, this model. With no pet to switch, it adds one.
pub fn model_entry(
    label: impl Display,
    model: &PackKey,
    worn: Option<(&PetId, &PackKey)>,
) -> MenuEntry {
    let Some((pet, worn)) = worn else { return action(label, Command::add(model)) };
    switch(label, Command::Model { pack: model.to_string(), pet: Some(pet.clone()) }, worn == model)
}
