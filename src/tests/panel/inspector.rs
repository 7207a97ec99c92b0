//! The inspector's Behaviour.

use bevy_egui::egui::vec2;
use egui_kittest::kittest::Queryable;

use super::Rig;
use crate::{pet::PetEventKind, protocol::Command, tests::fixtures::write_skin};

#[test]
fn the_inspector_shows_the_chosen_pets_state_chances_and_timeline() {
    let mut rig = Rig::new(|_| {});
    rig.click("Inspect cat-1");
    rig.click("Force idle");
    for text in
        ["idle, ", "your order", "300, 1080", "the floor", "walk 75%", "sit 25%", "fullness 80"]
    {
        rig.sees(text);
    }
    assert!(!rig.shows("(not after idle)"), "the reasons start folded");
    rig.click("Why not the others");
    rig.sees("(not after idle)");
    rig.click("sheep-1 on the map");
    rig.sees("sheep-1, of the pack sheep");
    rig.sees("Force graze");
    rig.click("cat-1 on the map");
    rig.sees("cat-1, of the pack cat");
    rig.click("Library");
    rig.desk.try_command(Command::Panel { pet: Some("sheep".to_owned()) }).unwrap_err();
    rig.sees("sheep-1, of the pack sheep");
}

#[test]
fn the_inspector_shows_a_clips_fallback_path() {
    let mut rig =
        Rig::new(|packs| write_skin(&packs.join("skin"), "Skin", &["Idle", "Idle Blinking"]));
    rig.desk.pet_app.mailbox().send(Command::add("skin"));
    rig.click("Inspect skin-1");
    rig.desk.run(3.0);
    rig.click("Force talking");
    rig.sees("talk > idle_blink");
}

#[test]
fn the_inspectors_hands_reach_the_pet() {
    let mut rig = Rig::new(|_| {});
    rig.click("Inspect cat-1");
    rig.type_into("Line", "Typed here");
    rig.click("Say");
    rig.sees("“Typed here”");

    rig.desk.run(10.0);
    rig.click("Topic");
    rig.click("time");
    rig.until("the topic's line", |rig| rig.desk.pet().bubble.is_some());

    rig.nudge("Set mood", bevy_egui::egui::Key::ArrowRight);
    rig.until("the stat", |rig| rig.desk.pet().care.mood > 70.0);

    rig.click("Pause");
    rig.sees("Resume");
    let paused_at = rig.desk.pet_app.now();
    rig.click("Step");
    rig.until("the step", |rig| rig.desk.pet_app.now() > paused_at);
    rig.click("8×");
    rig.until("the time scale", |rig| rig.desk.inspect().time_scale == 8.0);
}

#[test]
fn a_pet_can_be_dragged_on_the_map() {
    let mut rig = Rig::new(|_| {});
    rig.click("Inspect cat-1");
    rig.sees("cat-1 on the map");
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
fn the_timeline_names_a_care_event() {
    let mut rig = Rig::new(|_| {});
    rig.click("Inspect cat-1");
    rig.desk.set("hunger", 5);
    let heard = (0..600).find_map(|_| {
        rig.desk.run(1.0);
        rig.desk
            .inspect()
            .chosen
            .unwrap()
            .timeline
            .into_iter()
            .find(|it| it.1 == PetEventKind::CareEvent)
    });
    let (.., name) = heard.unwrap();
    rig.sees(&format!("event: {name}"));
}
