//! niri's IPC. It tells where floating windows are, and gives no place for tiled ones.

use std::{
    collections::HashMap,
    io::{self, BufRead, BufReader, Write},
    os::unix::net::UnixStream,
    path::Path,
};

use bevy::math::{Rect, Vec2};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value;

use super::{Ask, DesktopReport, connect};
use crate::platform::{Layout, Window, layout::app_name};

#[derive(Deserialize, Default)]
#[serde(default)]
struct NiriWindow {
    id: u64,
    title: Option<String>,
    app_id: Option<String>,
    workspace_id: Option<u64>,
    is_focused: bool,
    focus_timestamp: Option<Timestamp>,
    layout: Tile,
}

#[derive(Deserialize, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Timestamp {
    secs: u64,
    nanos: u32,
}

#[derive(Deserialize, Default)]
#[serde(default)]
struct Tile {
    tile_size: [f32; 2],
    /// From the top left of its output.
    tile_pos_in_workspace_view: Option<[f32; 2]>,
}

#[derive(Deserialize)]
struct Workspace {
    id: u64,
    output: Option<String>,
    is_active: bool,
}

#[derive(Deserialize)]
struct Output {
    /// Nothing while it is off.
    logical: Option<Corner>,
}

#[derive(Deserialize)]
struct Corner {
    x: f32,
    y: f32,
}

pub fn open(socket: &Path) -> io::Result<(UnixStream, Ask)> {
    let (events, socket) = (request(socket, "EventStream")?, socket.to_owned());
    let ask = move |_: &[u8]| {
        let (workspaces, outputs) = (ask(&socket, "Workspaces")?, ask(&socket, "Outputs")?);
        Ok(report_on(ask(&socket, "Windows")?, workspaces, &outputs))
    };
    Ok((events, Box::new(ask)))
}

fn request(socket: &Path, what: &str) -> io::Result<UnixStream> {
    let mut stream = connect(socket)?;
    stream.write_all(format!("\"{what}\"\n").as_bytes())?;
    Ok(stream)
}

fn ask<T: DeserializeOwned>(socket: &Path, what: &str) -> io::Result<T> {
    let mut line = String::new();
    BufReader::new(request(socket, what)?).read_line(&mut line)?;
    Ok(T::deserialize(&serde_json::from_str::<Value>(&line)?["Ok"][what])?)
}

fn report_on(
    mut windows: Vec<NiriWindow>,
    workspaces: Vec<Workspace>,
    outputs: &HashMap<String, Output>,
) -> DesktopReport {
    // It does not tell the stacking, but a floating window comes to the front as it is focused.
    windows.sort_by_key(|it| (it.is_focused, it.focus_timestamp, it.id));
    let window = |window: &NiriWindow| {
        let workspace = workspaces.iter().find(|it| Some(it.id) == window.workspace_id)?;
        let output = outputs.get(workspace.output.as_ref()?)?.logical.as_ref()?;
        let min =
            Vec2::new(output.x, output.y) + Vec2::from(window.layout.tile_pos_in_workspace_view?);
        Some(Window {
            is_showing: workspace.is_active,
            app: window.app_id.as_deref().and_then(app_name),
            ..Window::plain(window.id, Rect { min, max: min + Vec2::from(window.layout.tile_size) })
        })
    };
    let focused = windows.iter().find(|it| it.is_focused);
    let windows = Layout {
        windows: windows.iter().filter_map(window).collect(),
        focus: focused.map(|it| it.id),
        title: focused.and_then(|it| it.title.clone()).filter(|it| !it.is_empty()),
        ..Layout::default()
    };
    DesktopReport { windows, ..DesktopReport::default() }
}
