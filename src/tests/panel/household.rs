//! The Pets page, and the tabs.

use bevy_egui::egui::vec2;
use egui_kittest::kittest::Queryable;

use super::Rig;
use crate::{
    formats::Format,
    host::WorldKind,
    panel::SMALLEST_SIZE,
    protocol::Command,
    social::Friends,
    tests::workshop_fixtures::{luna, write_pet},
};

#[test]
fn it_opens_on_the_household_with_the_daily_actions() {
    let mut rig = Rig::new(|_| {});
    let character = rig.desk.pet().traits.in_words();
    for text in [
        "Picture of cat-1",
        "Well fed and",
        "Fullness 80",
        &character,
        "No friends yet",
        "50 coins",
    ] {
        rig.sees(text);
    }
    assert!(!rig.shows("Force ") && !rig.shows("Set mood"), "the inspector is a click away");
    rig.desk.pet_app.act(|world| {
        world
            .query::<&mut Friends>()
            .iter_mut(world)
            .for_each(|mut it| _ = it.insert("sheep-1".to_owned(), 30.0));
    });
    rig.sees("Friends with Sheep");
    rig.enter("Name of cat-1", "Mi");
    rig.until("the name", |rig| rig.desk.pet().name == "Mi");
    rig.desk.set("hunger", 30);
    rig.click("Feed cat-1");
    rig.until("the meal", |rig| rig.desk.pet().care.hunger > 35.0);
    rig.click("Stay cat-1");
    rig.until("it to stay", |rig| rig.desk.pet().stays);
    rig.click("Throw the ball");
    rig.until("the ball", |rig| rig.desk.toys().len() == 1);
    rig.click("Dismiss sheep-1");
    rig.until("it to go", |rig| rig.desk.pets().len() == 1);
    ["Open the room", "Open the window"].into_iter().for_each(|it| rig.click(it));
    assert_eq!(*rig.started.lock().unwrap(), ["room", "window"]);
}

#[test]
fn a_tab_with_nothing_to_show_stays_away() {
    let mut rig = Rig::new(|_| {});
    let has_tab = |rig: &Rig, title| rig.ui.query_by_label(title).is_some();
    assert_eq!(
        ["Care", "Poses", "AI prompts", "Room"].map(|it| has_tab(&rig, it)),
        [true, true, false, false]
    );
    rig.click("Care");
    rig.desk.set("care", false);
    rig.desk.try_command(Command::Remove { pet: None, all: true }).unwrap();
    write_pet(&rig.folder.path().join("packs/luna"), &luna());
    rig.until("the tabs", |rig| {
        ["Care", "Poses", "AI prompts"].map(|it| has_tab(rig, it)) == [false, false, true]
    });
    rig.sees("No pets are out");
}

#[test]
fn the_library_says_where_to_find_each_format() {
    let mut rig = Rig::new(|_| {});
    rig.click("Library");
    rig.click("Find more pets…");
    for (words, _) in Format::all().map(|it| it.importer().found_at) {
        assert!(rig.shows(&words.to_string()));
    }
}

#[test]
fn every_tab_is_in_sight_and_uncovered_in_the_smallest_room() {
    let mut rig = Rig::in_world(WorldKind::Room, |packs| write_pet(&packs.join("luna"), &luna()));
    rig.sees("AI prompts");
    for size in [vec2(800.0, 600.0), vec2(SMALLEST_SIZE.x, SMALLEST_SIZE.y)] {
        rig.ui.set_size(size);
        rig.ui.run_steps(3);
        let titles = [
            "Room",
            "Pets",
            "Care",
            "Poses",
            "Looks",
            "Reminders",
            "Library",
            "Create",
            "AI prompts",
            "Settings",
            "Inspector",
        ];
        let tabs = titles.map(|it| rig.ui.get_by_label(it).rect());
        for (at, tab) in tabs.iter().enumerate() {
            assert!(
                tab.max.x <= size.x && tabs[..at].iter().all(|it| !it.shrink(0.5).intersects(*tab)),
                "{}",
                titles[at]
            );
        }
    }
}
