//! niri's IPC, from a stand-in that gives its documented replies. sway draws.

use std::{
    io::{BufRead, BufReader, Write},
    os::unix::net::UnixListener,
    sync::{Arc, Mutex},
    thread,
};

use serde_json::{Value, json};

use super::{doctor, sway::Sway};
use crate::fixtures::statue;

/// With no top, it is tiled.
fn window(id: u32, workspace: u32, top: Option<f32>) -> Value {
    json!({
        "id": id, "title": "~", "app_id": "foot", "pid": 77, "workspace_id": workspace,
        "is_focused": false, "is_floating": top.is_some(), "is_urgent": false, "focus_timestamp": null,
        "layout": {
            "pos_in_scrolling_layout": null, "tile_size": [500.0, 200.0], "window_size": [496, 196],
            "tile_pos_in_workspace_view": top.map(|it| [300.0, it]), "window_offset_in_tile": [2.0, 2.0],
        },
    })
}

#[test]
#[ignore = "needs sway; use tests/run"]
fn pets_stand_on_the_floating_windows_of_the_active_workspace() {
    let sway = Sway::start();
    let mut user = sway.user();
    user.set_variable("NIRI_SOCKET", user.path("niri.sock"));
    let listener = UnixListener::bind(user.path("niri.sock")).unwrap();
    let all = [
        window(1, 1, Some(400.0)),
        window(2, 2, Some(250.0)),
        window(3, 1, None),
        window(4, 3, Some(300.0)),
    ];
    let windows = Arc::new(Mutex::new(json!(all)));
    let told = windows.clone();
    thread::spawn(move || {
        let mut subscribers = Vec::new();
        for mut stream in listener.incoming().flatten() {
            let request = BufReader::new(&stream).lines().next().unwrap().unwrap();
            let workspace =
                |id, output, is_active| json!({"id": id, "output": output, "is_active": is_active});
            let output = |x| json!({"logical": {"x": x, "y": 0, "width": 1280, "height": 800, "scale": 1.0}});
            let reply = match request.as_str() {
                r#""Windows""# => json!({"Windows": *told.lock().unwrap()}),
                r#""Workspaces""# => {
                    json!({"Workspaces": [workspace(1, "DP-1", true), workspace(2, "DP-1", false), workspace(3, "DP-2", true)]})
                }
                r#""Outputs""# => {
                    json!({"Outputs": {"DP-1": output(0), "DP-2": output(1280), "DP-3": {"logical": null}}})
                }
                _ => json!("Handled"),
            };
            let _ = writeln!(stream, "{}", json!({"Ok": reply}));
            subscribers.extend((request == r#""EventStream""#).then_some(stream));
        }
    });

    // It falls past the windows of the other workspace and of the other output.
    let _host = user.start_with(&statue("block"), "500,150");
    assert!(user.pet().is_on("window", 400), "{:?}", user.pet());
    let lacks = doctor(&user).1;
    assert!(!lacks.contains_key("windows") && lacks.contains_key("cursor"), "{lacks:?}");
    *windows.lock().unwrap() = json!([window(1, 1, Some(500.0))]);
    user.sees("it ride", |pet| pet.is_on("window", 500));
    *windows.lock().unwrap() = json!([window(1, 1, None)]);
    user.sees("it fall once that is tiled", |pet| pet.is_on("floor", 800));
}
