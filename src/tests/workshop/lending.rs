//! A pose in any pet's menu: adding it, switching it, and its hotkey.

use std::fs;

use serde_json::{Value, json};

use super::{host_with_statue, lend, sounds};
use crate::{
    base::hotkey::Hotkey,
    control::Bindings,
    platform::{DesktopEvent, Keyboard, Refusal, Window},
    protocol::Poses,
    tests::{
        care_fixtures::MANIFEST,
        fixtures::write_skin,
        harness::window,
        host::Host,
        workshop_fixtures::{greeting, greeting_with},
    },
};

fn wave() -> Value {
    json!({"command": "pose", "name": "big-wave"})
}

fn poses(host: &mut Host) -> Poses {
    *host.ask(json!({"command": "poses"})).poses.unwrap()
}

fn key(typed: &str) -> Hotkey {
    Hotkey::parse(typed).unwrap().unwrap()
}

fn taken_keys(host: &Host) -> Vec<String> {
    host.pet_app.world().resource::<Bindings>().wanted.iter().map(Hotkey::to_string).collect()
}

fn press(host: &mut Host, typed: &str) {
    host.pet_app.deliver(vec![DesktopEvent::Hotkey(key(typed))]);
    host.pet_app.read_mail(std::time::Duration::ZERO);
}

#[test]
fn a_pet_of_any_format_takes_a_pose_at_its_own_size_and_only_that_pet() {
    for pack in ["cat", "sheep", "dog3d", "skin"] {
        let mut host = Host::new();
        write_skin(&host.path("packs/skin"), "Skin", &["Idle"]);
        host.bring(pack, 500.0);
        host.bring(pack, 900.0);
        host.set("size", 200);
        lend(&mut host, &greeting());
        host.ask(wave());
        host.run(0.05);
        assert_eq!(host.pet().clip, "big-wave", "{pack}");
        let [left, top, right, bottom] = host.inspect().bodies[0].bounds;
        // The block takes up 22 of its frame's 32 pixels.
        let block_px = host.sprites()[0].bounds().height() * 22.0 / 32.0;
        assert!((block_px - (right - left).max(bottom - top)).abs() < 2.0, "{pack}: {block_px}");
        host.refuses(
            json!({"command": "pose", "name": "big-wave", "pet": format!("{pack}-2")}),
            "no state or clip",
        );
    }
}

#[test]
fn a_pose_plays_its_sound_once_and_its_lines_at_their_interval() {
    let mut host = host_with_statue();
    lend(&mut host, &greeting_with(json!({"movement": null})));
    sounds(&mut host);
    host.ask(json!({"command": "pose", "name": "greeting", "seconds": 50}));
    let lines: Vec<Option<String>> = host.watch(60).map(|pet| pet.bubble).collect();
    let starts =
        (0..600).filter(|at| lines[*at].is_some() && (*at == 0 || lines[at - 1].is_none()));
    assert_eq!(starts.map(|at| (at + 5) / 10).collect::<Vec<_>>(), [0, 20, 40]);
    assert!(lines.iter().flatten().all(|it| it == "Over here!" || it == "Good day."));
    assert_eq!(sounds(&mut host).len(), 1);
}

#[test]
fn a_pose_is_disabled_enabled_kept_reloaded_and_removed() {
    let mut host = host_with_statue();
    lend(&mut host, &greeting_with(json!({"enabled": false})));
    host.refuses(wave(), "perch poses enable big-wave");
    host.ask(
        json!({"command": "set_pose", "name": "Big Wave", "enabled": true, "hotkey": "alt+w"}),
    );
    host.refuses(json!({"command": "add_pose", "pack": "cat"}), "is a pet and no pose");
    host.refuses(json!({"command": "remove_pose", "name": "idle"}), "came with the pet");
    host.crash_for(10.0);
    assert_eq!(poses(&mut host).poses[0].hotkey.as_deref(), Some("Alt+W"));
    host.ask(wave());

    let manifest = host.path("packs/greeting").join(MANIFEST);
    fs::write(&manifest, greeting_with(json!({"name": "Salute"})).to_string()).unwrap();
    host.until("the new name", |host| poses(host).poses[0].label == "Salute");
    assert_eq!(poses(&mut host).poses[0].hotkey.as_deref(), Some("Alt+W"));
    fs::remove_dir_all(manifest.parent().unwrap()).unwrap();
    host.until("it to be missed", |host| poses(host).missing == ["greeting"]);
    assert_eq!(host.landed().pack, "block");
    host.ask(json!({"command": "remove_pose", "name": "greeting"}));
    assert!(poses(&mut host).missing.is_empty());
}

#[test]
fn hotkeys_call_poses_and_hide_pets_and_a_game_gets_the_pose_keys_back() {
    let mut host = host_with_statue();
    lend(&mut host, &greeting_with(json!({"hotkey": "F6"})));
    assert_eq!(taken_keys(&host), ["F6", "Super+Alt+P"]);
    press(&mut host, "F6");
    assert_eq!(host.pet().state, "big-wave");
    press(&mut host, "Super+Alt+P");
    assert!(host.pet().hidden && taken_keys(&host) == ["Super+Alt+P"]);
    press(&mut host, "Super+Alt+P");
    assert!(!host.pet().hidden);

    host.set("hide_for_fullscreen", false);
    let game = Window { is_fullscreen: true, ..window(1, [0.0, 0.0, 1920.0, 1080.0]) };
    host.change(|layout| (layout.windows, layout.focus) = (vec![game], Some(1)));
    assert_eq!(taken_keys(&host), ["Super+Alt+P"]);
    host.change(|layout| layout.windows.clear());
    host.set("hide_hotkey", "none");
    assert_eq!(taken_keys(&host), ["F6"]);
    host.ask(json!({"command": "set_pose", "name": "big-wave", "enabled": false}));
    assert!(taken_keys(&host).is_empty());
}

#[test]
fn a_clash_of_hotkeys_is_refused_or_reported() {
    let mut host = host_with_statue();
    lend(&mut host, &greeting_with(json!({"hotkey": "F6", "hotkey_enabled": false})));
    assert_eq!(
        (taken_keys(&host).len(), poses(&mut host).poses[0].suggested_hotkey.as_deref()),
        (1, Some("F6"))
    );
    let bind = |name, hotkey| json!({"command": "set_pose", "name": name, "hotkey": hotkey});
    host.ask(bind("idle", "F7"));
    host.refuses(bind("big-wave", "f7"), "F7 is the hotkey of Idle");
    host.refuses(bind("big-wave", "Alt+Super+P"), "hotkey of hiding pets");
    host.refuses(bind("big-wave", "w"), "needed for typing");

    let keyboard = Keyboard {
        has_timing: true,
        has_hotkeys: true,
        refused: vec![(key("F7"), Refusal::Taken)],
    };
    host.pet_app.deliver(vec![DesktopEvent::Keyboard(keyboard)]);
    host.until("a word of it", |host| {
        host.bubbles() == ["F7 is taken by another program; choose another hotkey."]
    });
    host.ask(bind("idle", "F8"));
    assert!(host.pet_app.status().unwrap().hotkey_problems.is_empty());
    host.set("hide_hotkey", "F8");
    assert_eq!(
        host.pet_app.status().unwrap().hotkey_problems,
        ["F8 is the hotkey of hiding pets, so Idle needs another"]
    );
}
