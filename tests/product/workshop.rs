//! Poses and reminders on the command line, with real keys on X11 and a real sound server.

use serde_json::{Value, json};
use x11rb::{
    connection::Connection,
    protocol::{
        Event,
        xproto::{ChangeWindowAttributesAux, ConnectionExt as _, EventMask, GrabMode, ModMask},
    },
};

use crate::{
    care_fixtures::MANIFEST,
    desktop::Desktop,
    menus::{choose, choose_a_pose, choose_in_submenu},
    process::Process,
    sound_server::SoundServer,
    user::User,
    waiting::wait_until,
    workshop_fixtures::{greeting, greeting_with, luna, write_pet, write_pose},
};

/// Xvfb's key codes.
const F6: u8 = 72;
const F7: u8 = 73;

#[test]
fn a_pose_is_checked_rendered_simulated_installed_and_given_to_a_pet() {
    let user = User::new();
    write_pose(&user.path("loose"), "wave.json", &greeting());
    assert!(user.run("check loose").ends_with("ok\n"));
    user.run("render loose/wave.json --out wave.gif");
    assert!(user.run("simulate loose --seconds 10").contains("\"state\":\"big-wave\""));
    assert!(user.run("install loose").contains("perch poses add greeting"));
    let _host = user.start();
    assert_eq!(
        user.run("poses add greeting"),
        "Cat now has Big Wave. Try it with: perch pose big-wave\n"
    );
    user.run("poses hotkey big-wave ctrl+alt+k --pet cat-1");
    let listing: Value = serde_json::from_str(&user.run("poses --json")).unwrap();
    let expected = json!({
        "name": "big-wave", "label": "Big Wave", "kind": "added", "pack": "greeting", "enabled": true,
        "hotkey": "Ctrl+Alt+K", "suggested_hotkey": null,
    });
    assert_eq!(listing["poses"][0], expected);
    user.run("poses disable big-wave");
    user.fail("pose big-wave", 1, "is disabled");
    user.run("poses remove big-wave");
    assert!(!user.run("poses").contains("big-wave"));
}

#[test]
fn a_reminder_is_set_told_and_cancelled() {
    let user = User::new();
    let _host = user.start();
    user.fail("remind Tea", 2, "--in");
    let mut events = user.watch();
    assert_eq!(user.run("remind Look away --every 20m"), "Reminder 1 is set: in 20 min.\n");
    user.run("remind Tea is ready --in 1s --silent");
    assert_eq!(events.hears("reminded"), "Tea is ready");
    let listing: Value = serde_json::from_str(&user.run("remind --json")).unwrap();
    assert_eq!(listing["reminders"][0]["schedule"], "every 20 min");
    assert_eq!(user.run("remind --cancel 1"), "Cancelled: Look away\n");
    assert!(user.run("remind").starts_with("There are no reminders"));
}

#[test]
fn an_export_overwrites_nothing_unasked_and_never_its_own_source() {
    let user = User::new();
    write_pet(&user.path("mine"), &luna());
    assert_eq!(
        user.run("export mine --format workshop --out shared"),
        "Wrote 10 files to shared\n"
    );
    assert!(user.run("check shared").ends_with("ok\n"));
    user.fail("export mine --format workshop --out shared", 1, "--force");
    user.run("export mine --format workshop --out shared --force");
    user.fail("export mine --format workshop --out mine --force", 1, "holds the pack itself");
}

/// Presses a key until the test's own window gets it.
fn reaches_the_window(desktop: &Desktop, key: &str, code: u8) {
    wait_until("the key to reach the window", || {
        desktop.xdotool(&format!("key {key}"));
        let mut events = std::iter::from_fn(|| desktop.connection.poll_for_event().unwrap());
        events.any(|event| matches!(event, Event::KeyPress(it) if it.detail == code))
    });
}

#[test]
#[ignore = "needs Xvfb; use tests/run"]
fn hotkeys_and_focus_mode_answer_typing_into_another_window() {
    let desktop = Desktop::start();
    let user = User::at(&desktop);
    let editor = desktop.open("Editor", [1200, 100, 400, 300]);
    let keys = ChangeWindowAttributesAux::new().event_mask(EventMask::KEY_PRESS);
    desktop.connection.change_window_attributes(editor, &keys).unwrap().check().unwrap();
    let host = user.start();
    write_pet(&user.path("perch/packs/luna"), &luna());
    user.run_all(["remove --all", "add luna --at 500,1080", "set stay true"]);
    user.sees("it land", |pet| pet.support.is_some());

    desktop.xdotool("key F6");
    user.sees("a bow", |pet| pet.state == "bow");
    for is_hidden in [true, false] {
        desktop.xdotool("key super+alt+p");
        user.sees("the toggle", |pet| pet.hidden == is_hidden);
    }
    user.run("pose idle");
    choose_a_pose(&desktop, &user, 2);
    user.sees("a bow from the menu", |pet| pet.state == "bow");

    choose(&desktop, &user, "focus");
    choose_in_submenu(&desktop, 1, -1);
    user.sees("focus mode", |pet| pet.clip == "focus");
    wait_until("the gap", || {
        desktop.xdotool("type --delay 80 hello");
        user.pet().says("ms, wow!")
    });
    assert_eq!(desktop.focus(), editor);
    reaches_the_window(&desktop, "h", 43);

    user.run("set hide_for_fullscreen false");
    desktop.set_fullscreen(editor, true);
    reaches_the_window(&desktop, "F6", F6);
    desktop.set_fullscreen(editor, false);

    let grab = desktop.connection.grab_key(
        false,
        desktop.root,
        ModMask::ANY,
        F7,
        GrabMode::ASYNC,
        GrabMode::ASYNC,
    );
    grab.unwrap().check().unwrap();
    wait_until("F6 to be back", || {
        desktop.xdotool("key F6");
        user.pet().state == "bow"
    });
    user.fail("poses hotkey bow F7", 0, "F7 is taken by another program");
    host.prints("F7 is taken by another program");
}

#[test]
#[ignore = "needs PulseAudio; use tests/run"]
fn a_poses_sound_is_heard_unless_it_is_muted_or_quiet() {
    let user = User::new();
    let server = SoundServer::start(&user);
    let _host =
        Process::start(user.command("--virtual").env("PULSE_SERVER", SoundServer::address(&user)));
    wait_until("the host", || user.try_status().is_some());
    write_pose(&user.path("wave"), MANIFEST, &greeting_with(json!({"movement": null})));
    user.run_all(["poses add ./wave", "set volume 100"]);
    user.sees("it land", |pet| pet.support.is_some());
    user.run("set focus true");
    for setting in ["mute", "do_not_disturb"] {
        user.run_all([
            &format!("set {setting} true"),
            "pose big-wave",
            &format!("set {setting} false"),
        ]);
    }
    user.run_all(["set volume 25", "pose big-wave"]);
    wait_until("half a second at a quarter of 20,000", || server.samples_near(5000) > 44_100);
    wait_until("the stream to close", || server.is_unused());
    assert_eq!(server.samples_near(20_000), 0);
}
