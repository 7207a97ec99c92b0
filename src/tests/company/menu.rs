//! What the right-click menu offers.

use std::collections::BTreeSet;

use super::label_of;
use crate::{
    menu::MenuEntry,
    platform::{Button, PointerAction, SpriteId},
    tests::host::Host,
};
use serde_json::json;

fn actions(entry: &MenuEntry) -> Vec<String> {
    match entry {
        MenuEntry::Action { command, .. } => vec![format!("{command:?}")],
        MenuEntry::Submenu { entries, .. } => entries.iter().flat_map(actions).collect(),
        MenuEntry::Heading(_) | MenuEntry::Separator => Vec::new(),
    }
}

#[test]
fn it_is_short_tells_how_the_pet_is_and_has_nothing_twice() {
    let mut host = Host::new();
    host.bring("cat", 500.0);
    host.set("hunger", 10);
    host.click(SpriteId::Body(1), Button::Secondary);
    let entries = Vec::from_iter(host.menu_rows().into_iter().map(|(entry, _)| entry));
    assert!(matches!(&entries[1], MenuEntry::Heading(it) if it.starts_with("Hungry and")));
    assert!(entries.iter().filter_map(label_of).count() <= 12);
    let all = Vec::from_iter(entries.iter().flat_map(actions));
    assert_eq!(BTreeSet::from_iter(&all).len(), all.len(), "{all:#?}");
}

#[test]
fn it_adds_a_pet_of_any_kind() {
    let mut host = Host::new();
    host.bring("cat", 500.0);
    host.click(SpriteId::Body(1), Button::Secondary);
    let kinds = |host: &mut Host| {
        let rows = host.menu_rows();
        rows.iter().find(|it| label_of(&it.0) == Some("Add a pet")).map(|it| actions(&it.0).len())
    };
    host.until("the kinds of pet", |host| kinds(host) >= Some(5));
    host.choose_in_open_menu(&["Add a pet", "Sheep"]);
    host.until("the sheep", |host| host.pets().iter().any(|pet| pet.pack == "sheep"));
}

#[test]
fn play_throws_the_ball_and_offers_a_toy_of_the_shop_once_it_is_bought() {
    let mut host = Host::new();
    host.bring("cat", 500.0);
    let open_play = |host: &mut Host| {
        host.click(SpriteId::Body(1), Button::Secondary);
        host.until("the toys", |host| {
            format!("{:?}", host.menu_rows()).contains("Put out the box")
        });
        host.choose_in_open_menu(&["Play"]);
        Vec::from_iter(host.menu_rows().iter().filter_map(|it| label_of(&it.0).map(str::to_owned)))
    };
    assert_eq!(open_play(&mut host)[..3], ["Throw the ball", "Put out the box", "Sit"]);
    host.choose_in_open_menu(&["Throw the ball"]);
    host.until("the ball", |host| !host.pet_app.status().unwrap().toys.is_empty());
    while host.try_ask(json!({"command": "buy", "item": "feather"})).is_err() {
        host.ask(json!({"command": "shop", "refresh": true}));
    }
    host.set("affinity", 40);
    let rows = open_play(&mut host);
    assert_eq!(rows[2..4], ["Unwrap the feather", "Put away the ball"]);
    assert_eq!(rows.last().unwrap(), "Trick: wave");
}

#[test]
#[ignore = "needs fonts-noto-cjk; use tests/run"]
fn in_japanese_no_entry_of_a_built_in_pets_menu_has_an_english_word() {
    fn labels_in(entry: &MenuEntry) -> Vec<String> {
        match entry {
            MenuEntry::Heading(label) | MenuEntry::Action { label, .. } => vec![label.clone()],
            MenuEntry::Submenu { label, entries } => {
                entries.iter().flat_map(labels_in).chain([label.clone()]).collect()
            }
            MenuEntry::Separator => Vec::new(),
        }
    }
    let mut host = Host::new();
    host.set("language", "ja");
    host.bring("cat", 500.0);
    host.bring("ball", 1500.0);
    host.set("affinity", 100);
    let mut labels = Vec::new();
    host.until("the library's pets in the menu", |host| {
        host.point(None, bevy::math::Vec2::ZERO, PointerAction::Pressed(Button::Primary));
        host.point(None, bevy::math::Vec2::ZERO, PointerAction::Released(Button::Primary));
        host.click(SpriteId::Body(1), Button::Secondary);
        labels = host.menu_rows().iter().flat_map(|it| labels_in(&it.0)).collect();
        labels.iter().any(|it| it == "ヒツジ")
    });
    // In brackets are a pack's id or a hotkey.
    labels.retain(|it| {
        it.split(['(', '（']).next().unwrap().contains(|it: char| it.is_ascii_lowercase())
    });
    assert_eq!(labels, [""; 0]);
}
