//! Tasks: which one shows, how a pet acts it out, and what ends it.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::label_of;
use crate::{
    art::Depth,
    host::WorldKind,
    library::discover,
    pet::Cause,
    platform::{Button, Input, SpriteId},
    tests::{
        every_format::{WRITERS, write_codex},
        harness::{Desk, built_in, built_ins, load},
        host::Host,
    },
};

const SIGN: SpriteId = SpriteId::Sign(1);
const STATES: [&str; 4] = ["working", "waiting", "failed", "done"];

fn task(id: &str, state: &str) -> Value {
    json!({"command": "task", "id": id, "state": state})
}

fn with(mut command: Value, key: &str, value: impl Into<Value>) -> Value {
    command[key] = value.into();
    command
}

fn ids(desk: &mut Desk) -> Vec<String> {
    desk.command(json!({"command": "status"}))
        .status
        .unwrap()
        .tasks
        .into_iter()
        .map(|it| it.id)
        .collect()
}

fn host_with_a_cat() -> Host {
    let mut host = Host::new();
    host.bring("cat", 500.0);
    host.run(2.0);
    host
}

#[test]
fn the_most_urgent_shows_and_each_click_clears_one_until_a_working_one_is_left() {
    let mut host = host_with_a_cat();
    host.ask(task("waiting", "waiting"));
    let alone = host.sprite(SIGN).unwrap().bounds().width();
    for state in ["done", "working", "failed"] {
        host.ask(task(state, state));
    }
    assert_eq!(ids(&mut host), ["waiting", "failed", "working", "done"]);
    assert!(host.sprite(SIGN).unwrap().bounds().width() > alone + 20.0, "it counts the rest");

    host.click(SIGN, Button::Primary);
    assert_eq!(ids(&mut host), ["failed", "working", "done"]);
    host.click(SpriteId::Body(1), Button::Primary);
    host.click(SpriteId::Body(1), Button::Primary);
    assert_eq!(ids(&mut host), ["working", "done"]);
    assert_eq!(host.sprite(SIGN).unwrap().input, Input::PassThrough);

    host.click(SpriteId::Body(1), Button::Secondary);
    assert!(host.menu_rows().iter().any(|it| label_of(&it.0) == Some("Tasks (2)")));
    host.choose_in_open_menu(&["Tasks (2)", "Clear all that have ended"]);
    host.choose(&["Tasks (1)", "Working: working"]);
    assert!(ids(&mut host).is_empty() && host.sprite(SIGN).is_none());
}

#[test]
fn a_report_keeps_what_it_leaves_out_and_a_new_run_forgets_the_progress() {
    let mut host = host_with_a_cat();
    let mut after = |command| {
        host.ask(command);
        json!(host.pet_app.status().unwrap().tasks[0])
    };
    let view = |state, progress: Option<u8>| json!({"id": "b", "state": state, "label": "The build", "progress": progress});
    let first = with(with(task("b", "working"), "label", "\x1b[31mThe\nbuild"), "progress", 42.9);
    assert_eq!(after(first), view("working", Some(42)));
    assert_eq!(after(task("b", "waiting")), view("waiting", Some(42)));
    assert_eq!(after(task("b", "done")), view("done", None));
    assert_eq!(after(with(task("b", "working"), "unless_ended", true)), view("done", None));
    assert_eq!(after(task("b", "working")), view("working", None));

    host.refuses(task("", "done"), "one line");
    host.refuses(task("a\nb", "done"), "one line");
    host.refuses(with(task("b", "done"), "progress", 101), "from 0 to 100");
    host.refuses(with(task("b", "done"), "pet", "nobody"), "no pet");
}

#[test]
fn news_outlasts_quiet_hiding_a_fullscreen_window_a_night_and_a_restart() {
    let mut host = host_with_a_cat();
    let screen = crate::tests::harness::window(9, [0.0, 0.0, 1920.0, 1080.0]);
    host.ask(task("build", "failed"));
    for is_away in [true, false] {
        host.set("do_not_disturb", is_away);
        assert_eq!(host.sprite(SIGN).is_none(), is_away);
    }
    for (command, is_away) in [("hide", true), ("show", false)] {
        host.ask(json!({"command": command}));
        host.run(60.0);
        assert_eq!(host.sprite(SIGN).is_none(), is_away);
    }
    for is_away in [true, false] {
        let fullscreen = crate::platform::Window { is_fullscreen: true, ..screen.clone() };
        host.change(|layout| layout.windows = Vec::from_iter(is_away.then_some(fullscreen)));
        host.run(60.0);
        assert_eq!(host.sprite(SIGN).is_none(), is_away);
    }
    host.ask(task("later", "done"));
    host.crash_for(12.0 * 3600.0);
    host.run(1.0);
    assert_eq!(ids(&mut host), ["build", "later"]);
    assert!(host.sprite(SIGN).is_some());
}

#[test]
fn only_a_silent_working_task_or_one_whose_process_has_gone_ends_by_itself() {
    let mut host = host_with_a_cat();
    host.ask(json!({"command": "pose", "name": "sleep", "lasting": true}));
    for (id, state) in [("silent", "working"), ("talking", "working"), ("asking", "waiting")] {
        host.ask(task(id, state));
    }
    host.ask(with(task("alive", "working"), "pid", std::process::id()));
    host.ask(with(task("gone", "working"), "pid", i32::MAX - 3));
    host.run(20.0 * 60.0);
    host.ask(task("talking", "working"));
    assert_eq!(ids(&mut host), ["asking", "alive", "talking", "silent"]);
    host.run(11.0 * 60.0);
    assert_eq!(ids(&mut host), ["asking", "alive", "talking"]);
}

#[test]
fn a_full_list_gives_up_its_oldest_done_task_and_no_other() {
    let mut desk = Desk::with_windows(&[]);
    for number in 0..101 {
        desk.command(task(&number.to_string(), if number < 2 { "done" } else { "failed" }));
    }
    assert_eq!(ids(&mut desk)[98..], ["2", "1"]);
    desk.command(task("1", "failed"));
    let refusal =
        desk.try_command(serde_json::from_value(task("more", "done")).unwrap()).unwrap_err();
    assert!(refusal.message.contains("100 tasks"));
}

#[test]
fn a_task_goes_to_its_own_pet_and_to_the_first_while_that_is_hidden() {
    let mut host = host_with_a_cat();
    host.bring("sheep", 1200.0);
    host.ask(with(task("build", "done"), "pet", "sheep"));
    let holders = |host: &mut Host| [1, 2].map(|it| host.sprite(SpriteId::Sign(it)).is_some());
    assert_eq!(holders(&mut host), [false, true]);
    host.ask(json!({"command": "say", "text": "Baa", "pet": "sheep"}));
    let [sign, bubble] =
        [SpriteId::Sign(2), SpriteId::Bubble(2)].map(|it| host.sprite(it).unwrap().bounds());
    assert!(sign.intersect(bubble).is_empty());
    host.ask(json!({"command": "hide", "pet": "sheep"}));
    assert_eq!(holders(&mut host), [true, false]);
}

/// The clips that it shows in the first `seconds` of this state.
fn clips_for(desk: &mut Desk, state: &str, seconds: u32) -> BTreeSet<String> {
    desk.command(task("job", state));
    desk.run(2.0);
    let clips = desk.watch(seconds).map(|it| it.clip).collect();
    let cause = desk.activity(|it| it.cause);
    assert!(
        matches!(cause, Cause::Cued(cue) if cue.name() == format!("task-{state}")),
        "{cause:?} {:?}",
        desk.pet()
    );
    clips
}

#[test]
fn a_codex_pet_shows_its_own_row_for_each_state_and_the_cat_types() {
    let folder = tempfile::tempdir().unwrap();
    write_codex(&folder.path().join("pack"));
    let mut desk = Desk::with_pet(&load(&folder.path().join("pack")).usable().unwrap());
    for (state, row) in STATES.into_iter().zip(["running", "waiting", "failed", "review"]) {
        assert_eq!(Vec::from_iter(clips_for(&mut desk, state, 30)), [row]);
    }
    let mut desk = Desk::with_pet(&built_in("cat"));
    let clips = clips_for(&mut desk, "working", 30);
    assert!(clips.contains("typing_left") && clips.contains("typing_right"), "{clips:?}");
    desk.command(task("job", "clear"));
    assert!(!desk.pet().state.starts_with("task"));
}

#[test]
fn a_pet_of_every_format_shows_each_state() {
    let mut count = 0;
    for write in WRITERS {
        let folder = tempfile::tempdir().unwrap();
        write(&folder.path().join("pack"));
        for found in discover(&folder.path().join("pack")).unwrap() {
            let pack = found.load(Depth::Running, &built_ins()).pack;
            let Some(pack) = pack.filter(|it| !it.is_scene()) else { continue };
            let mut desk = Desk::with_pet(&pack);
            desk.set("do_not_disturb", false);
            desk.landed();
            let signs = STATES.map(|state| {
                clips_for(&mut desk, state, 3);
                desk.sprites()
                    .into_iter()
                    .find(|it| it.id == SIGN)
                    .unwrap()
                    .picture
                    .pixmap()
                    .data()
                    .to_vec()
            });
            assert_eq!(BTreeSet::from(signs).len(), 4, "{}", pack.id);
            count += 1;
        }
    }
    assert!(count >= 12, "{count}");
}

#[test]
fn it_still_fetches_and_then_goes_back_to_its_task() {
    let mut host = host_with_a_cat();
    host.ask(task("job", "working"));
    host.ask(json!({"command": "throw", "to": [900, 1080]}));
    let states = Vec::from_iter(host.watch(40).map(|it| it.state));
    assert!(
        states.contains(&"carry".to_owned()) && states.last().unwrap() == "task-working",
        "{states:?}"
    );
}

#[test]
fn in_the_room_the_sign_hangs_under_the_speech() {
    let mut host = Host::in_world(WorldKind::Room);
    host.ask(json!({"command": "add", "pack": "cat3d"}));
    host.ask(with(task("job", "waiting"), "label", "Deploy?"));
    host.run(3.0);
    host.ask(json!({"command": "say", "text": "Hello"}));
    assert_eq!(host.pet().state, "task-waiting");
    let bubbles = host.pet_app.snapshots(None).unwrap().into_iter().flat_map(|it| it.bubbles);
    assert_eq!(Vec::from_iter(bubbles.map(|it| it.0)), ["Hello", "Deploy?"]);
}
