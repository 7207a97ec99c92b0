//! The Play submenu: toys, tricks and poses.

use super::{
    MenuEntry,
    contents::{MAX_LABEL_CHARS, MenuContents, Subject, with_hotkey},
    entries::action,
};
use crate::{
    base::{
        language::{Language, Phrase, from_pack, phrase, t},
        text,
    },
    control::{Offer, USUAL_TOY, offers},
    day::tricks_known,
    library::MenuPack,
    pack::{PackKey, ToyPlay},
    pet::Identity,
    protocol::Command,
};

/// Each with how many seconds it lasts.
const RESTS: [(Phrase, &str, f32); 2] =
    [(phrase!("menu-sit"), "sit", 300.0), (phrase!("menu-sleep"), "sleep", 1800.0)];
const MAX_POSES: usize = 120;
const MAX_TOYS_OUT: usize = 8;

/// A toy's name inside a sentence. Other languages have their own rules for capitals.
fn in_a_sentence(name: String) -> String {
    let name = if Language::current() == Language::ENGLISH { name.to_lowercase() } else { name };
    text::shorten(&name, MAX_LABEL_CHARS)
}

fn throw(toy: impl ToString) -> Command {
    Command::Throw { toy: Some(toy.to_string()), to: None }
}

impl MenuContents<'_, '_> {
    pub(super) fn play(&self, pet: &Subject) -> Vec<MenuEntry> {
        let mut toys = Vec::from_iter(self.kinds.iter().filter(|it| it.play.is_some()));
        toys.sort_by_key(|it| it.play);
        let mut entries = Vec::from_iter(toys.into_iter().filter_map(|it| self.offer_toy(it, pet)));
        // The library has yet to be read.
        if entries.is_empty() {
            entries = vec![
                action(t!("menu-throw-ball"), throw(USUAL_TOY)),
                action(t!("menu-put-out-box"), Command::add("box")),
            ];
        }
        let out = self.toys.iter().sort::<&Identity>().filter_map(|(toy, pack)| Some((toy, pack?)));
        entries.extend(out.take(MAX_TOYS_OUT).map(|(toy, pack)| {
            action(
                t!("menu-put-away-toy", toy = in_a_sentence(toy.shown_name(pack))),
                Command::Remove { pet: Some(toy.id.clone()), all: false },
            )
        }));
        entries.push(MenuEntry::Separator);
        let is_pose =
            |name: &str| offers(pet.pack, pet.pose_choices).any(|it| it.state.name == name);
        let tricks = pet
            .needs
            .iter()
            .flat_map(|(care, _)| tricks_known(care))
            .map(|it| it.name())
            .filter(|it| !is_pose(it));
        entries.extend(poses(pet));
        entries.extend(
            tricks
                .map(|it| action(t!("menu-trick", trick = it), Command::pose(it, pet.id(), None))),
        );
        entries
    }

    /// A toy that the shop sells is offered once it has been bought.
    fn offer_toy(&self, toy: &MenuPack, pet: &Subject) -> Option<MenuEntry> {
        let wares = self.offers.0.iter().filter(|_| self.settings.care).flat_map(|it| &it.wares);
        let mut wares = wares
            .filter(|it| it.what.toy.clone().map(PackKey::Id).as_ref() == Some(&toy.key))
            .peekable();
        let mut had = self.toys.iter().filter(|(it, _)| it.pack == toy.key).peekable();
        let name = in_a_sentence(toy.name.clone());
        if wares.peek().is_some() && had.peek().is_none() {
            let bought = wares.find(|it| self.records.inventory.contains_key(&it.id))?;
            return Some(action(
                t!("menu-unwrap-toy", toy = name),
                Command::Use { item: bought.id.clone(), pet: pet.id() },
            ));
        }
        Some(match toy.play? {
            ToyPlay::Fetch | ToyPlay::Bat => {
                action(t!("menu-throw-toy", toy = name), throw(&toy.key))
            }
            ToyPlay::Sit => action(t!("menu-put-out-toy", toy = name), Command::add(&toy.key)),
            ToyPlay::Dangle if had.any(|(_, pack)| pack.is_some()) => return None,
            ToyPlay::Dangle => action(t!("menu-dangle-toy", toy = name), Command::add(&toy.key)),
        })
    }
}

pub(super) fn toy_entries(toy: &Subject, play: ToyPlay) -> Vec<MenuEntry> {
    let throw =
        (play != ToyPlay::Dangle).then(|| action(t!("menu-throw"), throw(&toy.identity.id)));
    throw
        .into_iter()
        .chain([action(t!("menu-put-away"), Command::Remove { pet: toy.id(), all: false })])
        .collect()
}

/// Sitting and sleeping come first, and last longer than the pet would choose.
fn poses(pet: &Subject) -> Vec<MenuEntry> {
    let all = || offers(pet.pack, pet.pose_choices).filter(|offer| offer.is_enabled);
    let label_of = |label: &str, offer: Option<&Offer>| {
        with_hotkey(text::shorten(label, MAX_LABEL_CHARS), offer.and_then(|it| it.hotkey))
    };
    let is_named = |offer: &Offer, name: &str| offer.label.eq_ignore_ascii_case(name);
    let rests = RESTS.map(|(label, name, seconds)| {
        let own = all().find(|it| is_named(it, name));
        let label = label_of(&label.to_string(), own.as_ref());
        action(label, Command::pose(name, pet.id(), Some(seconds)))
    });
    let others = all().filter(|it| RESTS.iter().all(|rest| !is_named(it, rest.1))).take(MAX_POSES);
    let others = others.map(|it| {
        let label = label_of(&from_pack(&it.label), Some(&it));
        action(label, Command::pose(&it.state.name, pet.id(), None))
    });
    rests.into_iter().chain(others).collect()
}
