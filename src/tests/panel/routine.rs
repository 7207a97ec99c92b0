//! The Poses, Reminders and AI prompts pages.

use bevy_egui::egui::{Key, Modifiers, OutputCommand};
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
    rig.press_hotkey("Hotkey of big-wave", Modifiers::NONE, Key::W);
    rig.sees("W is needed for typing");
    rig.press_hotkey("Hotkey of big-wave", Modifiers::ALT, Key::W);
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
    rig.click("Timer");
    rig.enter("Reminder time", "5m");
    rig.sees("Cancel reminder 2");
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
    rig.sees("No AI prompts");
    rig.click("AI prompts of luna");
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

#[test]
fn a_hotkey_is_set_by_pressing_it() {
    let mut rig = Rig::new(|_| {});
    rig.click("Settings");
    let field = "Set hide_hotkey";
    rig.press_hotkey(field, Modifiers::CTRL | Modifiers::COMMAND | Modifiers::ALT, Key::Num2);
    rig.until("the hotkey", |rig| rig.settings().hide_hotkey == "Ctrl+Alt+2");
    assert!(rig.shows(field), "the digit is no shortcut to another page");
    rig.press_hotkey(field, Modifiers::NONE, Key::Escape);
    rig.ui.key_down(Key::SuperLeft);
    rig.press_hotkey(field, Modifiers::SHIFT, Key::PageUp);
    rig.until("Super", |rig| rig.settings().hide_hotkey == "Super+Shift+PageUp");
    assert!(!rig.shows("needed for typing"));
    rig.click("Clear Set hide_hotkey");
    rig.until("none", |rig| rig.settings().hide_hotkey == "none");
}
