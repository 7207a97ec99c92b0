//! Reminders that cannot be missed, and the focus timer.

use serde_json::json;

use crate::{
    platform::{Button, SpriteId},
    tests::{
        harness::{FLOOR, sounds},
        host::Host,
    },
};

fn sleeper_with_a_reminder() -> Host {
    let mut host = Host::new();
    host.bring("cat", 300.0);
    host.put_cursor(900.0, FLOOR - 200.0);
    host.ask(json!({"command": "pose", "name": "sleep", "seconds": 3000}));
    host.ask(json!({"command": "remind", "text": "Tea", "in": "5s"}));
    sounds(&mut host);
    host.run(6.0);
    host
}

#[test]
fn a_reminder_wakes_the_pet_which_comes_and_insists_until_it_is_dismissed() {
    let mut host = sleeper_with_a_reminder();
    assert!(
        host.watch(280).all(|pet| pet.bubble.as_deref() == Some("Tea") && pet.state != "sleep")
    );
    assert!((host.pet().x - 900.0).abs() < 200.0, "{:?}", host.pet());
    assert_eq!(sounds(&mut host).len(), 4);
    host.crash_for(5.0);
    assert!(host.watch(2).any(|pet| pet.bubble.is_some_and(|it| it.starts_with("Tea"))));
    host.click(SpriteId::Bubble(1), Button::Primary);
    host.crash_for(5.0);
    assert!(host.watch(60).all(|pet| pet.bubble.is_none_or(|it| !it.starts_with("Tea"))));
}

#[test]
fn a_right_click_on_its_bubble_offers_to_snooze() {
    let mut host = sleeper_with_a_reminder();
    host.click(SpriteId::Bubble(1), Button::Secondary);
    host.choose_in_open_menu(&["Snooze"]);
    assert!(host.watch(595).all(|pet| pet.bubble.as_deref() != Some("Tea")));
    assert!(host.watch(10).any(|pet| pet.bubble.as_deref() == Some("Tea")));
    host.ask(json!({"command": "dismiss_reminders"}));
    assert_eq!(host.pet().bubble, None);
    host.refuses(json!({"command": "dismiss_reminders"}), "no reminder is showing");
}

#[test]
fn the_menu_sets_a_timer_and_switches_a_habit_on_and_off() {
    let mut host = Host::new();
    host.bring("cat", 300.0);
    let count =
        |host: &mut Host| host.ask(json!({"command": "reminders"})).reminders.unwrap().len();
    for expected in [1, 0] {
        host.choose(&["Remind me", "To stretch"]);
        assert_eq!(count(&mut host), expected);
    }
    host.choose(&["Remind me", "In 5 minutes"]);
    host.run(301.0);
    assert_eq!(host.bubbles(), ["5 minutes are up."]);
}

#[test]
fn a_focus_timer_ends_in_a_break_and_goes_when_focus_mode_is_switched_off() {
    let mut host = Host::new();
    host.bring("cat", 300.0);
    host.choose(&["Focus mode", "For 25 minutes"]);
    host.run(600.0);
    host.crash_for(600.0);
    assert!(host.pet().focus && (295..=300).contains(&host.pet().focus_seconds_left.unwrap()));
    host.run(301.0);
    assert!(!host.pet().focus);
    assert_eq!(host.bubbles(), ["Well done! Take a break of 5 minutes."]);
    host.click(SpriteId::Bubble(1), Button::Primary);
    host.run(300.0);
    assert_eq!(host.bubbles(), ["The break is over."]);

    host.set("focus_timer", 10);
    host.set("focus", false);
    assert_eq!(host.ask(json!({"command": "reminders"})).reminders, Some(Vec::new()));
}
