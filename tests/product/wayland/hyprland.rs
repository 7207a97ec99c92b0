//! Hyprland's IPC, from a stand-in that gives its documented replies. sway draws.

use std::{
    fs,
    io::{Read, Write},
    os::unix::net::UnixListener,
    sync::{Arc, Mutex},
    thread,
};

use serde_json::{Value, json};

use super::{
    doctor,
    sway::{LEFT, Sway},
};
use crate::{
    fixtures::{MAGENTA, statue},
    user::User,
    waiting::wait_until,
};

#[derive(Default)]
pub struct State {
    clients: Vec<Value>,
    cursor: [i32; 2],
    rules_taken: usize,
}

fn client(address: &str, workspace: i32, top: i32) -> Value {
    json!({
        "address": address, "mapped": true, "hidden": false, "at": [300, top], "size": [500, 200],
        "workspace": {"id": workspace, "name": "1"}, "floating": true, "pseudo": false, "monitor": 0,
        "class": "kitty", "title": "~", "pid": 77, "xwayland": false, "pinned": false,
        "fullscreen": 0, "fullscreenClient": 0, "grouped": [], "focusHistoryID": 0,
    })
}

/// One with a configuration in Lua. It also gives the socket of events.
pub fn stand_in(user: &mut User) -> (Arc<Mutex<State>>, UnixListener) {
    let folder = user.path("hypr/stand-in");
    fs::create_dir_all(&folder).unwrap();
    user.set_variable("XDG_RUNTIME_DIR", user.path(""));
    user.set_variable("HYPRLAND_INSTANCE_SIGNATURE", "stand-in");
    let [requests, events] =
        [".socket.sock", ".socket2.sock"].map(|it| UnixListener::bind(folder.join(it)).unwrap());
    let state = Arc::new(Mutex::new(State::default()));
    let shared = state.clone();
    // One at a time, as Hyprland does, so a connection that was left open would hang it.
    thread::spawn(move || {
        for mut stream in requests.incoming().flatten() {
            let mut request = [0; 256];
            let length = stream.read(&mut request).unwrap_or(0);
            let mut state = shared.lock().unwrap();
            let reply = match &request[..length] {
                b"j/clients" => json!(state.clients).to_string(),
                b"j/activewindow" => "{}".to_owned(),
                b"j/cursorpos" => json!({"x": state.cursor[0], "y": state.cursor[1]}).to_string(),
                b"j/monitors" => json!([{
                    "id": 0, "name": "DP-1", "x": 0, "y": 0, "width": 2560, "height": 1600, "scale": 2.0,
                    "transform": 0, "reserved": [0, 0, 0, 30],
                    "activeWorkspace": {"id": 1, "name": "1"}, "specialWorkspace": {"id": 0, "name": ""},
                }])
                .to_string(),
                rule if rule.starts_with(b"eval hl.layer_rule(") => {
                    state.rules_taken += 1;
                    "ok".to_owned()
                }
                _ => "unknown request".to_owned(),
            };
            let _ = stream.write_all(reply.as_bytes());
        }
    });
    (state, events)
}

#[test]
#[ignore = "needs sway; use tests/run"]
fn pets_know_its_windows_its_bar_and_its_cursor() {
    let sway = Sway::start();
    let mut user = sway.user();
    let (state, events) = stand_in(&mut user);
    let mut inactive_tab = client("0x55a3", 1, 300);
    inactive_tab["visible"] = json!(false);
    let clients = vec![client("0x55a1", 1, 400), client("0x55a2", 2, 250), inactive_tab];
    *state.lock().unwrap() = State { clients, cursor: [1000, 700], rules_taken: 0 };

    // It falls past the window of the other workspace, and the tab.
    let _host = user.start_with(&statue("block"), "500,150");
    assert!(user.pet().is_on("window", 400), "{:?}", user.pet());
    assert_eq!(state.lock().unwrap().rules_taken, 1);
    let (mut events, _) = events.accept().unwrap();
    events.write_all(b"workspace>>1\nconfigreloaded>>\n").unwrap();
    wait_until("the rule again", || state.lock().unwrap().rules_taken == 2);

    let lacks = doctor(&user).1;
    assert!(!lacks.contains_key("windows") && !lacks.contains_key("cursor"), "{lacks:?}");
    assert!(lacks["hotkeys"].contains("hl.dsp.exec_cmd("), "{lacks:?}");
    state.lock().unwrap().clients.clear();
    user.sees("it land on the bar", |pet| pet.is_on("floor", 770));
    user.run("summon");
    // Summoned pets scatter this far, so as not to land in a heap.
    user.sees("it come to the cursor", |pet| (pet.x - 1000.0).abs() <= 120.0);
}

#[test]
#[ignore = "needs sway; use tests/run"]
fn a_pet_is_dragged_by_a_stretched_surface_which_is_gone_afterwards() {
    let mut sway = Sway::start();
    let _windows =
        [sway.open("Under", [700, 100, 400, 200]), sway.open("Other", [50, 50, 200, 100])];
    let mut user = sway.user();
    let (state, _events) = stand_in(&mut user);
    let _host = user.start_with(&statue("block"), "500,770");
    let point = |sway: &mut Sway, x, y| {
        state.lock().unwrap().cursor = [x, y];
        sway.point(x, y);
    };
    for from in [500, 600] {
        sway.shows(1, MAGENTA, Some([from - 20, 726, 40, 44]));
        point(&mut sway, from, 750);
        sway.hold(LEFT, true);
        for (x, y) in [(from + 10, 740), (200, 300), (600, 750)] {
            point(&mut sway, x, y);
            sway.shows(1, MAGENTA, Some([x - 20, y - 24, 40, 44]));
        }
        // At rest, so that it is not thrown.
        thread::sleep(std::time::Duration::from_millis(400));
        sway.hold(LEFT, false);
        user.sees("it land", |pet| pet.is_on("floor", 770) && pet.state == "idle");
    }
    sway.click(900, 200, LEFT);
    wait_until("a click to reach a window", || sway.focused_title() == "Under");
}
