//! The Poses, Reminders and Guide pages.

use bevy_egui::egui::OutputCommand;
use egui_kittest::kittest::Queryable;
use serde_json::json;

use super::Rig;
use crate::tests::{
    care_fixtures::MANIFEST,
    workshop_fixtures::{greeting, luna, write_pet, write_pose},
};

#[test]
fn a_pose_is_added_from_its_card_played_given_a_hotkey_disabled_and_removed() {
    let mut rig = Rig::new(|packs| write_pose(&packs.join("greeting"), MANIFEST, &greeting()));
    rig.click("Library");
    rig.click("Add greeting to");
    rig.click("Cat (cat-1)");
    rig.click("Poses");
    rig.click("Play big-wave");
    rig.until("the wave", |rig| rig.desk.pet().state == "big-wave");
    let first = |rig: &mut Rig| rig.desk.inspect().poses.unwrap().poses.remove(0);
    rig.enter("Hotkey of big-wave", "w");
    rig.sees("W is needed for typing");
    rig.enter("Hotkey of big-wave", "alt+w");
    rig.until("the hotkey", |rig| first(rig).hotkey.as_deref() == Some("Alt+W"));
    rig.click("Enable big-wave");
    rig.until("it to be off", |rig| !first(rig).enabled);
    rig.click("Remove big-wave");
    rig.until("it to go", |rig| !rig.shows("Play big-wave"));
    rig.click("Add greeting");
    rig.sees("Play big-wave");
    rig.click("Set focus");
    rig.until("focus mode", |rig| rig.desk.pet().focus);
}

#[test]
fn a_reminder_is_set_and_cancelled() {
    let mut rig = Rig::new(|_| {});
    rig.click("Reminders");
    rig.click("Daily or weekly");
    rig.type_into("Reminder text", "Water the fern");
    rig.type_into("Reminder days", "weekend");
    rig.type_into("Reminder time", "9");
    rig.sees("is no time of day");
    rig.type_into("Reminder time", ":30");
    rig.click("Set the reminder");
    rig.sees("2026-06-06 09:30 · every weekend at 09:30");
    rig.click("Cancel reminder 1");
    rig.sees("Nothing is set");
    rig.click("Set do_not_disturb");
    rig.sees("Quiet now");
}

#[test]
fn a_card_leads_to_its_guide_whose_prompt_is_copied_in_the_chosen_language() {
    let mut rig = Rig::new(|packs| {
        write_pose(&packs.join("greeting"), MANIFEST, &greeting());
        write_pose(
            &packs.join("plain"),
            MANIFEST,
            &json!({"type": "pose", "pose": greeting()["pose"]}),
        );
        write_pet(&packs.join("luna"), &luna());
    });
    rig.click("Library");
    rig.sees("No Guide");
    rig.click("Go to Guide of luna");
    rig.click("Deep Bow");
    rig.sees("Luna the Pet · Deep Bow");
    rig.click("Waving");
    rig.click("Language");
    rig.click("日本語");
    rig.ui.get_by_label("Copy").click_accesskit();
    rig.ui.step();
    assert_eq!(
        rig.ui.output().platform_output.commands,
        [OutputCommand::CopyText("手を振る絵。".to_owned())]
    );
    rig.click("Deutsch");
    ["Draw a wave.", "so this is in English"].into_iter().for_each(|text| rig.sees(text));
}
