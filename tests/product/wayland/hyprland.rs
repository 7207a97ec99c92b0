//! Hyprland's IPC, from a stand-in that gives its documented replies. sway draws.

use std::{
    fs,
    io::{Read, Write},
    os::unix::net::UnixListener,
    sync::{Arc, Mutex},
    thread,
};

use serde_json::{Value, json};

use super::{doctor, sway::Sway};
use crate::fixtures::statue;

fn client(address: &str, workspace: i32, top: i32) -> Value {
    json!({
        "address": address, "mapped": true, "hidden": false, "at": [300, top], "size": [500, 200],
        "workspace": {"id": workspace, "name": "1"}, "floating": true, "pseudo": false, "monitor": 0,
        "class": "kitty", "title": "~", "pid": 77, "xwayland": false, "pinned": false,
        "fullscreen": 0, "fullscreenClient": 0, "grouped": [], "focusHistoryID": 0,
    })
}

#[test]
#[ignore = "needs sway; use tests/run"]
fn pets_know_its_windows_its_bar_and_its_cursor() {
    let sway = Sway::start();
    let mut user = sway.user();
    let folder = user.path("hypr/stand-in");
    fs::create_dir_all(&folder).unwrap();
    user.set_variable("XDG_RUNTIME_DIR", user.path(""));
    user.set_variable("HYPRLAND_INSTANCE_SIGNATURE", "stand-in");
    let [requests, _events] =
        [".socket.sock", ".socket2.sock"].map(|it| UnixListener::bind(folder.join(it)).unwrap());
    let clients = Arc::new(Mutex::new(json!([client("0x55a1", 1, 400), client("0x55a2", 2, 250)])));
    let told = clients.clone();
    // One at a time, as Hyprland does, so a connection that was left open would hang it.
    thread::spawn(move || {
        for mut stream in requests.incoming().flatten() {
            let mut request = [0; 256];
            let length = stream.read(&mut request).unwrap_or(0);
            let reply = match &request[..length] {
                b"j/clients" => told.lock().unwrap().to_string(),
                b"j/activewindow" => "{}".to_owned(),
                b"j/cursorpos" => r#"{"x": 1000, "y": 700}"#.to_owned(),
                b"j/monitors" => json!([{
                    "id": 0, "name": "DP-1", "x": 0, "y": 0, "width": 2560, "height": 1600, "scale": 2.0,
                    "transform": 0, "reserved": [0, 0, 0, 30],
                    "activeWorkspace": {"id": 1, "name": "1"}, "specialWorkspace": {"id": 0, "name": ""},
                }])
                .to_string(),
                _ => "ok".to_owned(),
            };
            let _ = stream.write_all(reply.as_bytes());
        }
    });

    // It falls past the window of the other workspace.
    let _host = user.start_with(&statue("block"), "500,150");
    assert!(user.pet().is_on("window", 400), "{:?}", user.pet());
    let lacks = doctor(&user).1;
    assert!(!lacks.contains_key("windows") && !lacks.contains_key("cursor"), "{lacks:?}");
    *clients.lock().unwrap() = json!([]);
    user.sees("it land on the bar", |pet| pet.is_on("floor", 770));
    user.run("summon");
    // Summoned pets scatter this far, so as not to land in a heap.
    user.sees("it come to the cursor", |pet| (pet.x - 1000.0).abs() <= 120.0);
}
