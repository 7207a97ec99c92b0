//! Each topic, from its cause to its bubble.

use std::collections::BTreeSet;

use bevy::math::Vec2;
use serde_json::{Value, json};

use super::{
    fixtures::{pal, speaker, statue},
    handling::throw,
    harness::{Desk, FLOOR, monitor, pack_of, window},
};
use crate::{
    host::PetAppSetup,
    pet::{Surroundings, WallClock},
    platform::{Appearance, Button, DesktopEvent, Layout, PointerAction, Senses, Window},
};

/// One pet that has only this line, on this topic.
fn knowing(topic: &str, line: &str, is_chatty: bool) -> Desk {
    Desk::with_pet(&pack_of(&speaker("speaker", json!({topic: [line]}), is_chatty)))
}

/// Checks that the pet is silent, until `cause` has it say `expected`.
#[track_caller]
fn assert_causes(mut desk: Desk, cause: impl FnOnce(&mut Desk), expected: &str) {
    assert_eq!(desk.watch(2).find_map(|pet| pet.bubble), None);
    cause(&mut desk);
    assert_eq!(desk.watch(3).find_map(|pet| pet.bubble).as_deref(), Some(expected));
}

fn open_editor(layout: &mut Layout) {
    layout.windows.push(Window {
        app: Some("Editor".to_owned()),
        ..window(7, [1000.0, 100.0, 500.0, 500.0])
    });
    (layout.focus, layout.title) = (Some(7), Some("plans.txt".to_owned()));
}

fn at_hour(hour: i8, topics: Value) -> Desk {
    let wall_clock = WallClock::starting_at(jiff::civil::date(2026, 3, 4).at(hour, 7, 0, 0));
    let layout =
        Layout { monitors: vec![monitor("main", [0.0, 0.0, 1920.0, FLOOR])], ..Layout::default() };
    let mut desk = Desk::new(PetAppSetup { wall_clock, ..PetAppSetup::simulated(1) }, layout);
    desk.add(&pack_of(&speaker("speaker", topics, true)), 500.0, FLOOR);
    desk
}

fn all_said(desk: &mut Desk, seconds: u32) -> Vec<String> {
    desk.watch(seconds).filter_map(|pet| pet.bubble).collect::<BTreeSet<_>>().into_iter().collect()
}

#[test]
fn random_lines_come_at_the_interval_and_stay_for_the_duration() {
    let mut manifest = statue("statue");
    manifest["bubbles"] =
        json!({"lines": ["One", "Two"], "interval": [10, 10], "duration": [2, 2]});
    for (talkativeness, expected_seconds) in [(100, 18), (200, 38), (0, 0)] {
        let mut desk = Desk::with_pet(&pack_of(&manifest));
        desk.set("talkativeness", talkativeness);
        let tenths = desk.watch(99).filter(|pet| pet.bubble.is_some()).count();
        assert_eq!((tenths + 5) / 10, expected_seconds, "at {talkativeness}%");
    }
}

#[test]
fn time_is_for_any_hour_and_night_for_late_ones() {
    let topics = json!({"time": ["{time} {hour}"], "night": ["Late"]});
    assert_eq!(all_said(&mut at_hour(14, topics.clone()), 15), ["14:07 14"]);
    assert_eq!(all_said(&mut at_hour(2, topics), 15), ["02:07 2", "Late"]);
}

#[test]
fn user_font_theme_and_screen_wait_for_their_values() {
    let name = |desk: &mut Desk| {
        desk.pet_app.act(|world| world.resource_mut::<Surroundings>().user = Some("Ada".to_owned()))
    };
    assert_causes(knowing("user", "Hi {user}", true), name, "Hi Ada");
    let appear = |desk: &mut Desk| {
        desk.pet_app.deliver(vec![DesktopEvent::Appearance(Appearance {
            font: Some("Inter".to_owned()),
            is_dark: Some(true),
        })]);
    };
    assert_causes(knowing("font", "{font}", true), appear, "Inter");
    assert_causes(knowing("theme", "{theme}", true), appear, "dark");
    assert_eq!(
        all_said(&mut knowing("screen", "{res} on {monitors}", true), 2),
        ["1920x1080 on 1"]
    );
}

#[test]
fn app_title_windows_and_fullscreen_follow_the_screen() {
    assert_causes(knowing("app", "{app}", true), |desk| desk.change(open_editor), "Editor");

    let mut desk = knowing("title", "{title}", true);
    desk.change(open_editor);
    assert_causes(desk, |desk| desk.set("window_titles", true), "plans.txt");

    let mut desk = knowing("windows", "{n} open", true);
    desk.change(open_editor);
    assert_causes(
        desk,
        |desk| desk.change(|it| it.windows.push(window(8, [0.0, 0.0, 9.0, 9.0]))),
        "2 open",
    );

    let mut desk = knowing("fullscreen", "All {app}", false);
    desk.set("hide_for_fullscreen", false);
    desk.change(open_editor);
    assert_causes(desk, |desk| desk.change(|it| it.windows[0].is_fullscreen = true), "All Editor");
}

#[test]
fn windows_opening_and_closing_are_noticed_and_minimising_is_not() {
    assert_causes(
        knowing("window-opened", "+{app}", false),
        |desk| desk.change(open_editor),
        "+Editor",
    );
    let mut desk = knowing("window-closed", "-{app}", false);
    desk.change(open_editor);
    desk.change(|layout| layout.windows[0].is_showing = false);
    assert_causes(desk, |desk| desk.change(|layout| layout.windows.clear()), "-Editor");
}

#[test]
fn a_switch_of_apps_is_noticed_though_the_focus_is_nowhere_in_between() {
    let mut desk = knowing("app", "In {app}", false);
    desk.change(|layout| layout.windows.push(window(8, [0.0, 0.0, 9.0, 9.0])));
    desk.change(open_editor);
    let editor = desk.layout.focus;
    for focus in [None, Some(8), None] {
        desk.change(|layout| layout.focus = focus);
    }
    assert_causes(desk, |desk| desk.change(|layout| layout.focus = editor), "In Editor");
}

#[test]
fn with_screen_comments_off_nothing_is_read_or_said() {
    let topics = json!({"random": ["{app}", "{title}", "{n}"], "app": ["a"], "title": ["t"], "windows": ["w"], "window-opened": ["o"], "window-closed": ["c"]});
    let mut desk = Desk::with_pet(&pack_of(&speaker("speaker", topics, true)));
    let reads = |desk: &Desk| {
        let senses = desk.pet_app.world().resource::<Senses>();
        (senses.app_names, senses.titles)
    };
    assert_eq!(reads(&desk), (true, false), "titles are off until turned on");
    desk.set("window_titles", true);
    desk.set("screen_comments", false);
    assert_eq!(reads(&desk), (false, false));
    desk.change(open_editor);
    desk.change(|layout| layout.windows.push(window(8, [0.0, 0.0, 9.0, 9.0])));
    assert_eq!(all_said(&mut desk, 10), [""; 0]);
}

#[test]
fn a_title_is_shortened_never_expanded_and_left_off_the_record() {
    let mut desk = knowing("title", "<{title}>", true);
    desk.set("window_titles", true);
    desk.change(open_editor);
    desk.change(|layout| layout.title = Some(format!("{{app}}\x1b\n{}", "secret ".repeat(50))));
    assert_eq!(all_said(&mut desk, 2), ["<{app} secret secret secret secret secre…>"]);
    let timeline = desk.inspect().chosen.unwrap().timeline;
    assert!(
        timeline.iter().any(|entry| entry.2 == "<…>")
            && timeline.iter().all(|entry| !entry.2.contains("secret"))
    );
}

#[test]
fn other_pets_are_spoken_of_by_name_and_by_pack() {
    let mute = |id: &str| pack_of(&speaker(id, json!({"jump": ["Never said"]}), false));
    let add_friend = |desk: &mut Desk| desk.add(&mute("friend"), 1500.0, FLOOR);
    for (topic, is_chatty) in
        [("pet", true), ("pet:friend", true), ("joined", false), ("joined:friend", false)]
    {
        assert_causes(knowing(topic, "Hi {pet}", is_chatty), add_friend, "Hi Block");
    }
    for topic in ["left", "left:friend"] {
        let mut desk = knowing(topic, "Bye {pet}", false);
        add_friend(&mut desk);
        desk.command(json!({"command": "set", "key": "name", "value": "Pip", "pet": "friend-1"}));
        assert_causes(
            desk,
            |desk| drop(desk.command(json!({"command": "remove", "pet": "pip"}))),
            "Bye Pip",
        );
    }
    let mut desk = Desk::with_pet(&pack_of(&speaker(
        "speaker",
        json!({"pet:x": ["a"], "joined:x": ["b"]}),
        true,
    )));
    add_friend(&mut desk);
    assert_eq!(all_said(&mut desk, 5), [""; 0]);
}

#[test]
fn changes_of_speed_and_size_are_remarked_on() {
    for (topic, key, value) in [
        ("speed-up", "speed", 150),
        ("speed-down", "speed", 50),
        ("bigger", "size", 150),
        ("smaller", "size", 50),
    ] {
        let mut desk = knowing(topic, topic, false);
        desk.set(key, 200 - value);
        desk.run(3.0);
        assert_causes(desk, |desk| desk.set(key, value), topic);
    }
}

#[test]
fn the_mouse_is_remarked_on() {
    let sweep = |desk: &mut Desk, width: f32| {
        for turn in 0..6 {
            desk.put_cursor(100.0 + width * (turn % 2) as f32, 100.0);
            desk.run(0.2);
        }
    };
    let mut desk = knowing("mouse-fast", "Fast", false);
    sweep(&mut desk, 200.0);
    assert_causes(desk, |desk| sweep(desk, 900.0), "Fast");

    let mut desk = knowing("mouse-idle", "Idle", false);
    desk.put_cursor(5.0, 5.0);
    desk.run(118.5);
    desk.put_cursor(5.0, 5.0);
    assert_causes(desk, |desk| desk.put_cursor(5.0, 5.0), "Idle");

    let click = |desk: &mut Desk, gap| {
        for _ in 0..6 {
            desk.pet_app.deliver(vec![DesktopEvent::Click]);
            desk.run(gap);
        }
    };
    let mut desk = knowing("mouse-click", "Clicks", false);
    click(&mut desk, 1.0);
    assert_causes(desk, |desk| click(desk, 0.2), "Clicks");

    let mut desk = knowing("mouse-near", "Near", false);
    desk.put_cursor(700.0, 1000.0);
    assert_causes(desk, |desk| desk.put_cursor(550.0, 1000.0), "Near");
}

#[test]
fn being_handled_is_remarked_on() {
    let lift = |desk: &mut Desk| {
        desk.touch(PointerAction::Pressed(Button::Primary), 500.0, FLOOR);
        desk.touch(PointerAction::Moved, 500.0, 900.0);
    };
    assert_causes(knowing("pickup", "Up", false), lift, "Up");
    let mut desk = knowing("drop", "Down", false);
    lift(&mut desk);
    assert_causes(
        desk,
        |desk| desk.touch(PointerAction::Released(Button::Primary), 500.0, 900.0),
        "Down",
    );
    let mut desk = knowing("land", "Oof", false);
    throw(&mut desk, Vec2::new(500.0, 1000.0), Vec2::ZERO);
    assert_causes(desk, |desk| throw(desk, Vec2::new(500.0, 100.0), Vec2::ZERO), "Oof");
}

#[test]
fn a_jump_is_remarked_on() {
    let mut manifest = pal("block");
    manifest["bubbles"] = json!({"topics": {"jump": ["Hup"]}});
    let mut desk = Desk::with_windows(&[[400.0, 800.0, 600.0, 200.0]]);
    desk.add(&pack_of(&manifest), 500.0, FLOOR);
    let pet = desk.watch(120).find(|pet| pet.bubble.is_some()).unwrap();
    assert_eq!((pet.bubble.as_deref(), pet.state.as_str()), (Some("Hup"), "air"));
}

#[test]
fn twenty_pets_do_not_all_answer_one_event_or_all_chat_at_once() {
    let mut desk = Desk::with_windows(&[]);
    desk.drop_in(&pack_of(&speaker("speaker", json!({"window-opened": ["New!"]}), false)), 20);
    desk.change(open_editor);
    assert_eq!(desk.bubbles().len(), 1);

    desk.drop_in(&pack_of(&speaker("chatter", json!({"random": ["a", "b"]}), true)), 20);
    let most_at_once = (0..100).map(|_| {
        desk.run(0.1);
        desk.bubbles().len()
    });
    assert_eq!(most_at_once.max(), Some(3));
}

#[test]
fn no_pet_repeats_itself_back_to_back() {
    let mut manifest = statue("statue");
    manifest["bubbles"] =
        json!({"lines": ["One", "Two", "Three"], "interval": [1, 1], "duration": [0.5, 0.5]});
    let bubbles: Vec<Option<String>> =
        Desk::with_pet(&pack_of(&manifest)).watch(100).map(|pet| pet.bubble).collect();
    let said: Vec<&String> =
        bubbles.chunk_by(|a, b| a == b).filter_map(|run| run[0].as_ref()).collect();
    assert!(said.len() > 90 && said.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn what_a_script_says_is_plain_text_that_cuts_in_and_waits_its_turn() {
    let mut desk = knowing("random", "Chatter", true);
    desk.run(1.0);
    for text in ["{user} \u{1b}[2J", "Second"] {
        desk.command(json!({"command": "say", "text": text}));
    }
    assert_eq!(desk.bubbles(), ["{user}"]);
    desk.run(1.5);
    assert_eq!(desk.bubbles(), ["Second"]);
}
