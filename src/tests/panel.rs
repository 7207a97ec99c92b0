//! Each page of the panel, driven through egui_kittest against a real stage.

use std::{
    fs,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, AtomicUsize, Ordering},
    },
    time::Duration,
};

use bevy_egui::egui::{self, Key, vec2};
use egui_kittest::{Harness, kittest::Queryable};
use serde_json::json;
use tempfile::TempDir;

use super::{
    care_fixtures::{MANIFEST, teahouse, write_package},
    fixtures::{pal, write_pal, write_skin},
    harness::{Desk, FLOOR, built_in, monitor, window},
    waiting::wait_until,
};
use crate::{
    control::{Command, Mailbox},
    error::failure,
    host::{Stage, StageSetup, WorldKind, keep_packs, keep_saved},
    panel::Panel,
    platform::Layout,
    room::{Scrub, view::Studio},
    store::{Home, SETTINGS, SettingKind, Settings, Theme},
};

struct Rig {
    ui: Harness<'static, Panel>,
    desk: Desk,
    /// Empty while the host is "down".
    line: Arc<Mutex<Option<Mailbox>>>,
    was_asked_to_start: Arc<AtomicBool>,
    wakes: Arc<AtomicUsize>,
    studio: Arc<Mutex<Option<Studio>>>,
    folder: TempDir,
}

impl Rig {
    /// A cat and a sheep, with the library that `stock` fills.
    fn new(stock: impl FnOnce(&std::path::Path)) -> Self {
        Self::in_world(WorldKind::Desk, stock)
    }

    fn in_world(world: WorldKind, stock: impl FnOnce(&std::path::Path)) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::at(folder.path());
        home.create_folders().unwrap();
        stock(&home.library().own);
        let stage = Stage::new(StageSetup { world, ..StageSetup::simulated(1) }, |app| {
            keep_packs(app, home.keeper_setup());
            keep_saved(app, None);
        });
        let (monitors, windows) = (
            vec![monitor("main", [0.0, 0.0, 1920.0, FLOOR])],
            vec![window(1, [800.0, 500.0, 600.0, 400.0])],
        );
        let mut desk = Desk { stage, layout: Layout { monitors, windows, ..Layout::default() } };
        if world == WorldKind::Desk {
            desk.change(|_| {});
        }
        desk.add(&built_in("cat"), 300.0, FLOOR);
        desk.add(&built_in("sheep"), 1600.0, FLOOR);

        let line = Arc::new(Mutex::new(Some(desk.stage.mailbox().clone())));
        let (was_asked_to_start, wakes) =
            (Arc::new(AtomicBool::new(false)), Arc::new(AtomicUsize::new(0)));
        let (its_line, asked, woken) = (line.clone(), was_asked_to_start.clone(), wakes.clone());
        let transport = move |command: &Command| {
            let mailbox = its_line.lock().unwrap().clone();
            mailbox.map(|mailbox| mailbox.ask(command.clone())).ok_or_else(|| failure!("down"))
        };
        let start = Box::new(move || asked.store(true, Ordering::Relaxed));
        let panel = Panel::new(
            &home,
            Box::new(transport),
            start,
            Arc::new(move || _ = woken.fetch_add(1, Ordering::Relaxed)),
        );
        let studio = Arc::new(Mutex::new((world == WorldKind::Room).then(Studio::default)));
        let its_studio = studio.clone();
        let ui = Harness::builder().with_size(vec2(1180.0, 1200.0)).build_ui_state(
            move |ui, panel: &mut Panel| {
                _ = panel.show_beside(ui, its_studio.lock().unwrap().as_mut())
            },
            panel,
        );
        let mut rig = Self { ui, desk, line, was_asked_to_start, wakes, studio, folder };
        rig.sees(if world == WorldKind::Desk { "Inspect cat-1" } else { "Lie down" });
        rig
    }

    #[track_caller]
    fn until(&mut self, what: &str, mut is_so: impl FnMut(&mut Self) -> bool) {
        wait_until(what, || {
            self.desk.stage.read_mail(Duration::ZERO);
            self.ui.step();
            is_so(self)
        });
    }

    fn shows(&self, text: &str) -> bool {
        self.ui.query_all_by_label_contains(text).next().is_some()
    }

    #[track_caller]
    fn sees(&mut self, text: &str) {
        self.until(text, |rig| rig.shows(text));
    }

    #[track_caller]
    fn click(&mut self, label: &str) {
        self.until(label, |rig| rig.ui.query_all_by_label(label).next().is_some());
        self.ui.get_all_by_label(label).last().unwrap().click_accesskit();
        self.ui.run_steps(2);
    }

    fn type_into(&mut self, label: &str, text: &str) {
        self.ui.get_by_label(label).focus();
        self.ui.step();
        self.ui.get_by_label(label).type_text(text);
        self.ui.step();
    }

    fn press(&mut self, key: Key) {
        self.ui.key_press(key);
        self.ui.run_steps(2);
    }

    /// Moves a slider one step, from the keyboard.
    fn nudge(&mut self, label: &str) {
        self.ui.get_by_label(label).focus();
        self.ui.run_steps(2);
        self.press(Key::ArrowRight);
    }

    fn settings(&self) -> Settings {
        self.desk.stage.world().resource::<Settings>().clone()
    }

    /// The ids on the library's cards, in order, without the built-in models and care.
    fn cards(&self) -> Vec<String> {
        use egui_kittest::kittest::NodeT;
        let labels = self
            .ui
            .query_all_by_label_contains("Details of ")
            .filter_map(|node| node.accesskit_node().label());
        labels
            .map(|label| label.replace("Details of ", ""))
            .filter(|id| !id.contains("3d") && id != "pantry")
            .collect()
    }
}

#[test]
fn the_inspector_shows_the_chosen_pets_state_chances_and_timeline() {
    let mut rig = Rig::new(|_| {});
    rig.click("Force idle");
    for text in [
        "idle, ",
        "your order",
        "300, 1080",
        "the floor",
        "walk 75%",
        "sit 25%",
        "(not after idle)",
        "hunger 80",
    ] {
        rig.sees(text);
    }
    rig.click("Inspect sheep-1");
    rig.sees("sheep-1, of the pack sheep");
    rig.sees("Force graze");
    rig.click("cat-1 on the map");
    rig.sees("cat-1, of the pack cat");
    rig.desk.try_command(Command::Panel { pet: Some("sheep".to_owned()) }).unwrap_err();
    rig.sees("sheep-1, of the pack sheep");
}

#[test]
fn the_inspector_shows_a_clips_fallback_path() {
    let mut rig =
        Rig::new(|packs| write_skin(&packs.join("skin"), "Skin", &["Idle", "Idle Blinking"]));
    rig.desk.stage.mailbox().send(Command::add("skin"));
    rig.click("Inspect skin-1");
    rig.desk.run(3.0);
    rig.click("Force talking");
    rig.sees("talk > idle_blink");
}

#[test]
fn the_inspectors_hands_reach_the_pet() {
    let mut rig = Rig::new(|_| {});
    rig.type_into("Line", "Typed here");
    rig.click("Say");
    rig.sees("“Typed here”");

    rig.desk.run(10.0);
    rig.click("Topic");
    rig.click("time");
    rig.until("the topic's line", |rig| rig.desk.pet().bubble.is_some());

    rig.nudge("Set mood");
    rig.until("the stat", |rig| rig.desk.pet().care.mood > 70.0);
    rig.type_into("Pet name", "nip");
    rig.press(Key::Enter);
    rig.until("the name", |rig| rig.desk.pet().name.contains("nip"));

    rig.click("Pause");
    rig.sees("Resume");
    let paused_at = rig.desk.stage.now();
    rig.click("Step");
    rig.until("the step", |rig| rig.desk.stage.now() > paused_at);
    rig.click("8×");
    rig.until("the time scale", |rig| rig.desk.inspect().time_scale == 8.0);
}

#[test]
fn a_pet_can_be_dragged_on_the_map() {
    let mut rig = Rig::new(|_| {});
    rig.ui.run_steps(3);
    let (cat, sheep) = (
        rig.ui.get_by_label("cat-1 on the map").rect().center(),
        rig.ui.get_by_label("sheep-1 on the map").rect().center(),
    );
    let over_the_window = cat.lerp(sheep, 0.6) - vec2(0.0, (sheep.x - cat.x) * 0.6);
    rig.ui.hover_at(cat);
    rig.ui.drag_at(cat);
    rig.ui.hover_at(over_the_window);
    rig.until("the lift", |rig| rig.desk.pet().state == "held");
    rig.ui.drop_at(over_the_window);
    rig.until("the drop", |rig| rig.desk.pet().state == "air");
    assert_eq!(rig.desk.landed().support.as_deref(), Some("window"));
}

#[test]
fn the_librarys_counters_add_and_remove_pets() {
    let mut rig = Rig::new(|_| {});
    rig.press(Key::Num2);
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
        ("Group by", "Format", ["cat", "sheep", "block", "dancer"]),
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
        rig.nudge("Frame");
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
struct Dropped(std::path::PathBuf);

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
    rig.ui.input_mut().dropped_files.push(Arc::new(Dropped(download.clone())));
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
    rig.click("Delete its files");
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
fn every_setting_applies_at_once() {
    let mut rig = Rig::new(|_| {});
    rig.click("Settings");
    for setting in SETTINGS {
        let (label, before) = (format!("Set {}", setting.key), setting.written(&rig.settings()));
        match setting.kind {
            SettingKind::Number { .. } => rig.nudge(&label),
            SettingKind::Switch(_) => rig.click(&label),
            SettingKind::Theme => rig.click("Dark"),
            SettingKind::Monitor => {
                rig.click(&label);
                rig.click("main");
            }
        }
        rig.until(setting.key, |rig| setting.written(&rig.settings()) != before);
    }
    assert_eq!(rig.settings().theme, Theme::Dark);
    rig.until("the dark theme", |rig| rig.ui.ctx.theme() == egui::Theme::Dark);
}

#[test]
fn it_survives_the_host_going_and_coming_back() {
    let mut rig = Rig::new(|_| {});
    let mailbox = rig.line.lock().unwrap().take();
    rig.click("Start Perch");
    assert!(rig.was_asked_to_start.load(Ordering::Relaxed));
    *rig.line.lock().unwrap() = mailbox;
    rig.sees("Inspect sheep-1");
}

#[test]
fn pets_that_merely_move_do_not_redraw_the_settings() {
    let mut rig = Rig::new(|_| {});
    rig.click("Settings");
    // Three looks at the host in a row, with the pets moving on between them, and no wake-up.
    rig.until("a quiet spell", |rig| {
        let before = rig.wakes.load(Ordering::Relaxed);
        for _ in 0..3 {
            rig.desk.run(5.0);
            assert!(rig.desk.stage.read_mail(Duration::from_secs(30)));
        }
        rig.wakes.load(Ordering::Relaxed) == before
    });
    rig.ui.run();
    assert!(!rig.ui.ctx.has_requested_repaint());
}

#[test]
fn the_room_page_switches_models_gives_orders_scrubs_clips_and_sets_overlays() {
    let mut rig = Rig::in_world(WorldKind::Room, |_| {});
    ["coats", "animals"].into_iter().for_each(|group| rig.sees(group));
    rig.click("Model dog3d-corgi");
    rig.until("the corgi", |rig| rig.desk.pet().pack == "dog3d-corgi");
    rig.click("Lie down");
    rig.until("it to lie down", |rig| rig.desk.pet().state == "lie");

    rig.click("Clip");
    rig.click("sitdown");
    rig.nudge("Frame");
    rig.click("Show skeleton");
    rig.click("Show zones");
    rig.sees("tailBase");
    let studio = rig.studio.lock().unwrap().clone().unwrap();
    assert_eq!(
        studio.scrub,
        Some(Scrub { pet: Some("cat-1".into()), clip: "sitdown".into(), frame: Some(1) })
    );
    assert!(studio.shows_skeleton && studio.shows_zones && studio.covered_px.x < 400.0);

    rig.click("Pets");
    ["The room from above", "sheep-1 on the map"].into_iter().for_each(|text| rig.sees(text));
}

#[test]
fn the_care_page_imports_buys_gives_and_sends_to_work() {
    let mut rig = Rig::new(|packs| write_package(&packs.join("tea"), MANIFEST, &teahouse()));
    rig.click("Library");
    rig.click("Import teahouse");
    rig.sees("Installed The Teahouse.");
    rig.click("Care");
    ["50 coins", "Hunger 80", "Mood 70", "Affinity 30", "Stats over 1 day", "3 left"]
        .into_iter()
        .for_each(|text| rig.sees(text));
    rig.click("Buy cookie");
    rig.sees("32 coins");
    rig.click("Give cookie");
    rig.sees("Hunger 100");
    rig.click("Start cups");
    rig.sees("Working as Cup washer, 5 min to go");
    rig.desk.run(150.0);
    rig.sees("Done 50%");
    rig.click("Restock (3 left today)");
    rig.sees("Restock (2 left today)");
    rig.desk.set("care", false);
    rig.click("Turn care on");
    rig.until("care", |rig| rig.settings().care);
}
