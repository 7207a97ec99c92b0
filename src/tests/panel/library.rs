//! The Library page.

use std::fs;

use bevy_egui::egui::{self, Key};
use serde_json::json;

use super::Rig;
use crate::tests::fixtures::{pal, write_pal, write_skin};

#[test]
fn the_librarys_counters_add_and_remove_pets() {
    let mut rig = Rig::new(|_| {});
    rig.press(Key::Num6);
    rig.click("More sheep");
    rig.until("a second sheep", |rig| rig.desk.pets().len() == 3);
    rig.click("Fewer cat");
    rig.until("no cat", |rig| rig.desk.pets().iter().all(|pet| pet.pack == "sheep"));
    rig.desk.command(json!({"command": "remove", "all": true}));
    rig.click("Pets");
    rig.sees("No pets are out");
}

#[test]
fn the_library_searches_orders_and_groups() {
    let mut rig = Rig::new(|packs| {
        let mut manifest = pal("block");
        (manifest["name"], manifest["author"]) = (json!("四角 しかく"), json!("Aa"));
        write_pal(&packs.join("block"), &manifest);
        write_skin(&packs.join("skin"), "Dancer", &["Idle"]);
    });
    rig.click("Library");
    rig.until("the cards", |rig| rig.cards() == ["cat", "dancer", "sheep", "block"]);
    for (menu, choice, expected) in [
        ("Order by", "Author", ["block", "cat", "sheep", "dancer"]),
        ("Group by", "Origin", ["cat", "sheep", "block", "dancer"]),
        ("Order by", "Most in use", ["cat", "sheep", "dancer", "block"]),
        ("Group by", "Format", ["block", "dancer", "cat", "sheep"]),
    ] {
        rig.click(menu);
        rig.click(choice);
        rig.until(choice, |rig| rig.cards() == expected);
    }
    rig.type_into("Search", "しかく");
    rig.until("the search", |rig| rig.cards() == ["block"]);
    rig.type_into("Search", " unicorn");
    rig.click("Clear the search");
    rig.until("all cards", |rig| rig.cards().len() == 4);
}

#[test]
fn a_cards_details_show_the_artist_and_scrub_through_clips() {
    let mut rig = Rig::new(|packs| {
        write_skin(&packs.join("skin"), "Skin", &["Idle", "Walking"]);
        let card =
            json!({"title": "A title", "author": "An artist", "link": "https://example.org/art"});
        fs::write(
            packs.join("skin/manifest.json"),
            json!({"name": "Skin", "skin": {"card": card}}).to_string(),
        )
        .unwrap();
    });
    rig.click("Library");
    ["A title", "art by An artist", "https://example.org/art"]
        .into_iter()
        .for_each(|text| rig.sees(text));
    rig.click("Details of cat");
    rig.click("groom");
    rig.sees("of 10 · 250 ms");
    rig.click("Hold");
    for _ in 0..10 {
        rig.nudge("Frame", bevy_egui::egui::Key::ArrowRight);
    }
    rig.sees("Frame 10 of 10");
}

#[test]
fn a_broken_pack_lists_all_its_problems_and_clears_as_it_is_mended() {
    let mut broken = pal("block");
    (broken["speed"], broken["sprite"]["scale"]) = (json!("fast"), json!(99));
    let mut rig = Rig::new(|packs| write_pal(&packs.join("block"), &broken));
    rig.click("Library");
    rig.click("Details of block");
    ["Error · pal.json · speed", "Error · pal.json · sprite.scale"]
        .into_iter()
        .for_each(|text| rig.sees(text));
    write_pal(&rig.folder.path().join("packs/block"), &pal("block"));
    rig.until("the mending", |rig| rig.shows("More block") && !rig.shows("Error"));
}

#[derive(Debug)]
pub struct Dropped(pub std::path::PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &std::path::Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        fs::read(&self.0).map_err(|error| error.to_string())
    }
}

#[test]
fn packs_install_by_drop_or_by_button_and_uninstall() {
    let mut rig = Rig::new(|_| {});
    let download = rig.folder.path().join("download");
    write_pal(&download, &pal("block"));
    rig.drop_file(download.clone());
    rig.sees("Installed Block.");
    rig.sees("More block");

    let mut newer = pal("block");
    newer["name"] = json!("Newer");
    write_pal(&download, &newer);
    rig.click("Install…");
    rig.type_into("Path", download.to_str().unwrap());
    rig.click("Install");
    rig.click("Replace");
    rig.sees("Installed Newer.");

    rig.click("Details of block");
    rig.click("Uninstall…");
    assert!(rig.folder.path().join("packs/block").exists());
    rig.click("Remove its files");
    rig.until("the card to go", |rig| rig.cards() == ["cat", "sheep"]);
}

#[test]
fn of_a_thousand_packs_only_those_in_sight_are_drawn() {
    let mut rig = Rig::new(|packs| {
        (0..1000).for_each(|it| write_pal(&packs.join(format!("p{it}")), &pal(&format!("p{it}"))))
    });
    rig.click("Library");
    rig.until("the cards", |rig| !rig.cards().is_empty());
    assert!(rig.cards().len() < 30);
    rig.type_into("Search", "p999");
    rig.until("the last pack", |rig| rig.cards() == ["p999"]);
}

#[test]
fn a_models_clips_and_facing_are_corrected_in_its_details() {
    let mut manifest = std::path::PathBuf::new();
    let mut rig = Rig::new(|packs| {
        crate::tests::model_fixtures::write_model(&packs.join("puppet"), json!({}));
        manifest = packs.join("puppet/model.json");
        fs::write(&manifest, format!("// Mine.\n{}", fs::read_to_string(&manifest).unwrap()))
            .unwrap();
    });
    rig.click("Library");
    rig.click("Details of puppet");
    rig.click("Round");
    rig.until("the turn", |_| fs::read_to_string(&manifest).unwrap().contains("\"turn\": 180"));
    rig.click("Running: None");
    rig.click("Slide");
    rig.click("run");
    rig.sees("of 24");
    assert!(fs::read_to_string(&manifest).unwrap().starts_with("// Mine.\n"));
}
