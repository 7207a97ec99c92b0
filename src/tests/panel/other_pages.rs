//! The Settings, Room and Care pages, and the link to the host.

use std::{sync::atomic::Ordering, time::Duration};

use bevy_egui::egui::{self};

use super::Rig;
use crate::{
    host::WorldKind,
    room::Scrub,
    settings::{SETTINGS, SettingKind, Theme},
    tests::care_fixtures::{MANIFEST, teahouse, write_package},
};

#[test]
fn every_setting_applies_at_once() {
    let mut rig = Rig::new(|_| {});
    rig.click("Settings");
    for setting in SETTINGS {
        let (label, before) = (format!("Set {}", setting.key), setting.written(&rig.settings()));
        match setting.kind {
            SettingKind::Number { ref range, .. } => {
                let is_at_most = before == range.end().to_string();
                rig.nudge(
                    &label,
                    if is_at_most { egui::Key::ArrowLeft } else { egui::Key::ArrowRight },
                );
            }
            SettingKind::Switch(_) => rig.click(&label),
            SettingKind::Text { .. } if setting.key == "hide_hotkey" => {
                rig.press_hotkey(&label, egui::Modifiers::NONE, egui::Key::F6)
            }
            SettingKind::Text { example, .. } => rig.enter(&label, example),
            SettingKind::Choice { names, .. } => rig.click(&crate::base::text::as_title(names[2])),
            // It changes every label, and has a test of its own.
            SettingKind::Language => continue,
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
    assert_eq!(*rig.started.lock().unwrap(), [""]);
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
            assert!(rig.desk.pet_app.read_mail(Duration::from_secs(30)));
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
    rig.nudge("Frame", bevy_egui::egui::Key::ArrowRight);
    rig.click("Show skeleton");
    rig.click("Show zones");
    rig.sees("tailBase");
    let studio = rig.studio.lock().unwrap().clone().unwrap();
    assert_eq!(
        studio.scrub,
        Some(Scrub { pet: Some("cat-1".into()), clip: "sitdown".into(), frame: Some(1) })
    );
    assert!(studio.shows_skeleton && studio.shows_zones && studio.covered_px.x < 400.0);

    rig.click("Inspector");
    ["The room from above", "sheep-1 on the map"].into_iter().for_each(|text| rig.sees(text));
}

#[test]
fn the_care_page_imports_buys_gives_and_sends_to_work() {
    let mut rig = Rig::new(|packs| write_package(&packs.join("tea"), MANIFEST, &teahouse()));
    rig.click("Library");
    rig.click("Import teahouse");
    rig.sees("Installed The Teahouse.");
    rig.click("Care");
    ["50 coins", "Fullness 80", "Mood 70", "Affinity 30", "Stats over 1 day", "3 left"]
        .into_iter()
        .for_each(|text| rig.sees(text));
    rig.click("Buy cookie");
    rig.sees("32 coins");
    rig.click("Give cookie");
    rig.sees("Fullness 100");
    rig.click("Start cups");
    rig.sees("Working as Cup washer, 5 min to go");
    rig.desk.run(150.0);
    rig.sees("Done 50%");
    rig.click("Stop working");
    rig.until("the job to end", |rig| rig.desk.pet().job.is_none());
    rig.click("Restock (3 left today)");
    rig.sees("Restock (2 left today)");
}

#[test]
fn a_setting_that_the_desktop_cannot_honour_is_greyed_out_with_the_reason() {
    use egui_kittest::kittest::{NodeT, Queryable};

    use crate::platform::{Ability, DesktopEvent, Survey};
    let mut rig = Rig::new(|_| {});
    let survey = Survey::of("Some").lacking(Ability::Windows, Some("Run `perch setup gnome`."));
    rig.desk.pet_app.deliver(vec![DesktopEvent::Survey(survey)]);
    rig.click("Settings");
    rig.sees("Run perch setup gnome.");
    let is_grey = |name| rig.ui.get_by_label(name).accesskit_node().is_disabled();
    assert_eq!(["Set ride_windows", "Set care"].map(is_grey), [true, false]);
}

#[test]
fn a_switch_connects_a_coding_agent_and_disconnects_it() {
    let mut rig = Rig::new(|_| {});
    let file = rig.folder.path().join("user/.codex/hooks.json");
    rig.click("Settings");
    rig.click("Connect Codex");
    rig.sees("type /hooks");
    assert!(std::fs::read_to_string(&file).unwrap().contains("hook codex"));
    rig.click("Connect Codex");
    assert!(!file.exists());
}
