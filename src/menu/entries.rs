//! What every menu offers: the pop-up, the tray, the room's page and the headset's board. Each entry is just a command.

use crate::{
    base::text,
    control::{Offer, offers},
    pack::{PackKey, Piece, Service},
    pet::{PetId, PoseChoices, prelude::*},
    protocol::Command,
};

const SIZES_PERCENT: [u32; 6] = [50, 75, 100, 150, 200, 300];
const SIT_SECONDS: f32 = 300.0;
const SLEEP_SECONDS: f32 = 1800.0;

const MAX_POSES: usize = 120;
const MAX_LABEL_CHARS: usize = 32;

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

pub(super) fn action(label: &str, command: Command) -> MenuEntry {
    MenuEntry::Action { label: label.to_owned(), command, checked: None }
}

fn switch(label: &str, command: Command, is_on: bool) -> MenuEntry {
    MenuEntry::Action { label: label.to_owned(), command, checked: Some(is_on) }
}

pub type MenuSubject<'a> = (&'a Identity, &'a Preferences, &'a CurrentPack, &'a PoseChoices);

/// What can be done with one pet.
pub fn pet_entries(subject: MenuSubject, settings: &Settings) -> Vec<MenuEntry> {
    let (pet, preferences, pack, pose_choices) = subject;
    let this = || Some(pet.id.clone());
    let pose =
        |label: &str, name: &str, seconds| action(label, Command::pose(name, this(), seconds));
    if let Some(piece) = &pack.piece {
        return piece_entries(pet, piece, &pack.default_clip.name);
    }
    let label_of = |offer: &Offer| {
        let label = text::shorten(&offer.label, MAX_LABEL_CHARS);
        offer.hotkey.map_or(label.clone(), |hotkey| format!("{label} ({hotkey})"))
    };
    let poses = offers(pack, pose_choices).filter(|offer| offer.is_enabled).take(MAX_POSES);
    let poses = poses.map(|offer| pose(&label_of(&offer), &offer.state.name, None));
    let size = |percent| {
        let command = Command::set("size", percent, this());
        switch(&format!("{percent}%"), command, percent == preferences.size_percent)
    };
    let feed = settings.care.then(|| action("Feed", Command::Feed { pet: this() }));
    let own = |label, key, is_on: bool| switch(label, Command::set(key, !is_on, this()), is_on);
    let submenu = |label: &str, entries| MenuEntry::Submenu { label: label.to_owned(), entries };
    let entries = [
        submenu("Poses", poses.collect()),
        pose("Sit", "sit", Some(SIT_SECONDS)),
        pose("Sleep", "sleep", Some(SLEEP_SECONDS)),
        own("Stay here", "stay", preferences.stays),
        own("Focus mode", "focus", preferences.is_focused),
        submenu("Size", SIZES_PERCENT.map(size).into()),
        MenuEntry::Separator,
        action("Add another", Command::add(&pet.pack)),
        action("Dismiss", Command::Remove { pet: this(), all: false }),
    ];
    feed.into_iter().chain(entries).collect()
}

fn piece_entries(pet: &Identity, piece: &Piece, showing: &str) -> Vec<MenuEntry> {
    let this = || Some(pet.id.clone());
    let mut entries = match piece.serves {
        Some(Service::Food) => vec![action("Add a meal", Command::Feed { pet: this() })],
        Some(Service::Sleep) => {
            vec![action("Call a pet to bed", Command::Click { pet: pet.id.clone() })]
        }
        None => (piece.states.iter().filter(|_| piece.states.len() > 1))
            .map(|state| {
                switch(&text::as_title(state), Command::pose(state, this(), None), state == showing)
            })
            .collect(),
    };
    entries.push(action("Put away", Command::Remove { pet: this(), all: false }));
    entries
}

/// What ends both menus. The tray's, which is for no `pet`, also offers the ways back to a pet that
/// cannot be clicked.
pub fn household_entries(
    is_hidden: bool,
    settings: &Settings,
    pet: Option<&Identity>,
) -> Vec<MenuEntry> {
    let setting = |label, key, is_on: bool| switch(label, Command::set(key, !is_on, None), is_on);
    let mut entries = vec![if is_hidden {
        action("Show pets", Command::Show { pet: None, fade: None })
    } else {
        action("Hide pets", Command::Hide { pet: None, fade: None })
    }];
    entries.push(setting("Do Not Disturb", "do_not_disturb", settings.do_not_disturb));
    if pet.is_none() {
        entries.push(setting("Mute", "mute", settings.mute));
        entries.push(action("Summon pets", Command::Summon { pet: None }));
        entries.push(setting("Click through pets", "click_through", settings.click_through));
    }
    entries.push(action("Open the panel", Command::Panel { pet: pet.map(|pet| pet.id.clone()) }));
    entries.push(action("Quit", Command::Quit));
    entries
}

/// Rows of buttons, with a separator between two rows. Without a `pet`, they are for the first.
pub fn room_entries(pet: Option<&PetId>) -> Vec<MenuEntry> {
    let this = || pet.cloned();
    vec![
        action("Summon", Command::Summon { pet: this() }),
        action("Feed", Command::Feed { pet: this() }),
        action("Hide", Command::show(false, this(), None)),
        MenuEntry::Separator,
        action("Sit", Command::pose("sit", this(), None)),
        action("Lie down", Command::pose("lie", this(), None)),
        action("Sleep", Command::pose("sleep", this(), None)),
    ]
}

/// For a headset that does not know where the floor is.
#[cfg(feature = "xr")]
pub fn floor_entries(eye_height_cm: u32) -> [MenuEntry; 2] {
    const STEP_CM: u32 = 5;
    let to = |label, cm| action(label, Command::set("eye_height", cm, None));
    [
        to("Floor up", eye_height_cm.saturating_sub(STEP_CM)),
        to("Floor down", eye_height_cm + STEP_CM),
    ]
}

/// Gives a pet, which has the pack `worn`, this model. With no pet to switch, it adds one.
pub fn model_entry(label: &str, model: &PackKey, worn: Option<(&PetId, &PackKey)>) -> MenuEntry {
    let Some((pet, worn)) = worn else { return action(label, Command::add(model)) };
    switch(label, Command::Model { pack: model.to_string(), pet: Some(pet.clone()) }, worn == model)
}
