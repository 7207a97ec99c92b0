//! What the right-click menu and the tray offer. Each entry is just a command.

use crate::{control::Command, pack::Pack, pet::Pet, store::Settings, text};

const SIZES_PERCENT: [u32; 6] = [50, 75, 100, 150, 200, 300];
const SIT_SECONDS: f32 = 300.0;
const SLEEP_SECONDS: f32 = 1800.0;
const MAX_POSES: usize = 60;
const MAX_LABEL_CHARS: usize = 32;

#[derive(Debug, Clone, PartialEq)]
pub enum Entry {
    Heading(String),
    /// `checked` is absent for an entry that is no switch.
    Action {
        label: String,
        command: Command,
        checked: Option<bool>,
    },
    Submenu {
        label: String,
        entries: Vec<Entry>,
    },
    Separator,
}

fn action(label: &str, command: Command) -> Entry {
    Entry::Action { label: label.to_owned(), command, checked: None }
}

fn switch(label: &str, command: Command, is_on: bool) -> Entry {
    Entry::Action { label: label.to_owned(), command, checked: Some(is_on) }
}

/// What can be done with one pet.
pub fn pet_entries(pet: &Pet, pack: &Pack, settings: &Settings) -> Vec<Entry> {
    let this = || Some(pet.id.clone());
    let pose = |label: &str, name: &str, seconds| {
        action(label, Command::Pose { name: name.to_owned(), pet: this(), seconds })
    };
    let poses = pack
        .showable_states()
        .take(MAX_POSES)
        .map(|state| pose(&label_of(&state.name), &state.name, None));
    let size = |percent| {
        switch(
            &format!("{percent}%"),
            Command::set("size", percent, this()),
            percent == pet.size_percent,
        )
    };
    let feed = settings.care.then(|| action("Feed", Command::Feed { pet: this() }));
    feed.into_iter()
        .chain([
            Entry::Submenu { label: "Poses".to_owned(), entries: poses.collect() },
            pose("Sit", "sit", Some(SIT_SECONDS)),
            pose("Sleep", "sleep", Some(SLEEP_SECONDS)),
            switch("Stay here", Command::set("stay", !pet.stays, this()), pet.stays),
            Entry::Submenu { label: "Size".to_owned(), entries: SIZES_PERCENT.map(size).into() },
            Entry::Separator,
            action("Add another", Command::add(&pet.pack)),
            action("Dismiss", Command::Remove { pet: this(), all: false }),
        ])
        .collect()
}

/// What ends both menus. The tray, which has `settings`, also offers the ways back to a pet that
/// cannot be clicked.
pub fn household_entries(
    is_hidden: bool,
    settings: Option<&Settings>,
    pet: Option<&Pet>,
) -> Vec<Entry> {
    let mut entries = vec![if is_hidden {
        action("Show pets", Command::Show { pet: None })
    } else {
        action("Hide pets", Command::Hide { pet: None })
    }];
    if let Some(&Settings { click_through, .. }) = settings {
        entries.push(action("Summon pets", Command::Summon { pet: None }));
        entries.push(switch(
            "Click through pets",
            Command::set("click_through", !click_through, None),
            click_through,
        ));
    }
    entries.push(action("Open the panel", Command::Panel { pet: pet.map(|pet| pet.id.clone()) }));
    entries.push(action("Quit", Command::Quit));
    entries
}

/// `taking_notes` reads as "Taking notes".
fn label_of(name: &str) -> String {
    let words = text::one_line(&name.replace(['_', '-'], " "), MAX_LABEL_CHARS);
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
