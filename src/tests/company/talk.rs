//! Talk that can be lived with all day.

use std::collections::BTreeSet;

use bevy::math::Vec2;
use serde_json::json;

use crate::{
    pet::Bubble,
    platform::{Button, SpriteId},
    tests::{
        fixtures::{speaker, statue},
        handling::throw,
        harness::{Desk, FLOOR, built_in, pack_of, sounds, window},
        host::Host,
    },
};

/// Each new bubble, with the state that the pet was in just before.
fn hear(desk: &mut Desk, seconds: u32, is_typing: bool) -> Vec<(String, String)> {
    let (mut heard, mut before) = (Vec::new(), desk.pet());
    for _ in 0..seconds {
        desk.pass_a_second(is_typing);
        let pet = desk.pet();
        let new = pet.bubble.clone().filter(|_| pet.bubble != before.bubble);
        heard.extend(new.map(|line| (line, before.state.clone())));
        before = pet;
    }
    heard
}

fn chatterbox(topics: serde_json::Value) -> Desk {
    let mut manifest = speaker("speaker", topics, false);
    manifest["bubbles"]["interval"] = json!([5, 5]);
    manifest["states"]["sleep"] = json!({"animation": "idle", "weight": 0, "duration": [9, 9]});
    Desk::with_pet(&pack_of(&manifest))
}

#[test]
fn no_built_in_pet_says_a_line_twice_in_an_hour() {
    for pack in ["cat", "sheep", "frog", "cat3d", "dog3d"] {
        let mut host = Host::new();
        let frames = [[200.0, 800.0, 600.0, 250.0], [900.0, 650.0, 600.0, 400.0]];
        host.change(|layout| {
            layout.windows.extend((1..).zip(frames).map(|(id, it)| window(id, it)))
        });
        host.bring(pack, 500.0);
        let mut lines = Vec::new();
        for minute in 0..60 {
            // Or the user would count as away.
            host.put_cursor(1800.0, 10.0 + minute as f32);
            lines.extend(hear(&mut host, 60, false).into_iter().map(|(line, _)| line));
        }
        assert_eq!(BTreeSet::from_iter(&lines).len(), lines.len(), "{pack}: {lines:#?}");
        assert!((4..=24).contains(&lines.len()), "{pack}: {lines:#?}");
    }
}

#[test]
fn all_of_a_topics_lines_are_said_before_any_comes_again() {
    let mut desk = chatterbox(json!({"random": ["A", "B", "C", "D", "E"]}));
    let lines = Vec::from_iter(hear(&mut desk, 103, false).into_iter().map(|(line, _)| line));
    assert_eq!(lines.len(), 20);
    assert!(lines.chunks(5).all(|round| BTreeSet::from_iter(round).len() == 5), "{lines:?}");
    assert!(lines.windows(2).all(|it| it[0] != it[1]), "{lines:?}");
}

#[test]
fn there_is_no_chatter_while_the_user_types_or_has_focus_mode_on() {
    let mut desk = chatterbox(json!({"random": ["A", "B"]}));
    desk.pass_seconds(4, true);
    assert_eq!(hear(&mut desk, 120, true), []);
    desk.command(json!({"command": "say", "text": "Built"}));
    assert_eq!(desk.bubbles(), ["Built"], "what is asked for is still said");
    assert!(hear(&mut desk, 30, false).len() > 1);
    desk.set("focus", true);
    assert_eq!(hear(&mut desk, 130, false), []);
}

#[test]
fn a_sleeper_only_mumbles_and_sleeps_on() {
    let mut desk = chatterbox(json!({"random": ["A joke"], "asleep": ["Mmm", "Zz"]}));
    desk.command(json!({"command": "pose", "name": "sleep", "seconds": 600}));
    let heard = BTreeSet::from_iter(hear(&mut desk, 590, false));
    assert_eq!(Vec::from_iter(heard), ["Mmm", "Zz"].map(|it| (it.to_owned(), "sleep".to_owned())));
}

#[test]
fn it_speaks_of_hunger_only_when_it_is_hungry() {
    let mut desk = chatterbox(json!({"hungry": ["Food?"], "sad": ["Sigh"], "working": ["Busy"]}));
    assert_eq!(hear(&mut desk, 60, false), []);
    desk.set("hunger", 5);
    let heard = BTreeSet::from_iter(hear(&mut desk, 60, false).into_iter().map(|(line, _)| line));
    assert_eq!(Vec::from_iter(heard), ["Food?"]);
}

#[test]
fn a_click_dismisses_a_bubble_and_colour_codes_are_dropped_whole() {
    let mut desk = Desk::with_pet(&pack_of(&statue("block")));
    let text = "\x1b[1;31merror[E0308]\x1b[0m: \x1b]8;;https://example.org\x07types\x1b]8;;\x07";
    desk.command(json!({"command": "say", "text": text, "seconds": 60}));
    assert_eq!(desk.bubbles(), ["error[E0308]: types"]);
    desk.click(SpriteId::Bubble(1), Button::Primary);
    assert_eq!(desk.pet().bubble, None);
}

#[test]
fn a_line_in_han_characters_shows_about_as_long_as_its_english() {
    let [han, latin] = [
        "我今天在窗台上晒了一整天的太阳",
        "I spent the whole day in the sun on the windowsill today",
    ];
    let ratio = Bubble::time_to_read(han).div_duration_f32(Bubble::time_to_read(latin));
    assert!((0.9..1.3).contains(&ratio), "{ratio}");
}

#[test]
fn each_species_has_a_sound_of_its_own_and_only_for_the_users_hand() {
    let heard = ["cat", "sheep", "frog", "cat3d", "dog3d"].map(|pack| {
        let mut desk = Desk::with_pet(&built_in(pack));
        sounds(&mut desk);
        desk.run(900.0);
        assert_eq!(sounds(&mut desk), [0; 0], "{pack}");
        throw(&mut desk, Vec2::new(900.0, FLOOR - 200.0), Vec2::ZERO);
        let heard = sounds(&mut desk);
        assert_eq!(heard.len(), 1, "{pack}");
        heard[0]
    });
    assert_eq!(BTreeSet::from(heard).len(), 5);
}
