//! Hyprland's IPC.

use std::{
    cmp::Reverse,
    env,
    io::{self, Read, Write},
    os::unix::net::UnixStream,
    path::{Path, PathBuf},
};

use bevy::math::{Rect, Vec2};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value;

use super::{Ask, DesktopReport, connect};
use crate::{
    base::{hotkey::Hotkey, language::t, launcher::APP_ID},
    platform::{Layout, Window, layout::app_name},
};

/// Hyprland would otherwise ease each of a pet's steps. These are for a configuration in Lua, and for
/// a `.conf` before 0.53 and since.
// Not translated: Hyprland's commands.
const NO_ANIMATION: [&str; 3] = [
    r#"eval hl.layer_rule({ name = "perch", match = { namespace = "^perch$" }, no_anim = true })"#,
    "keyword layerrule noanim,^perch$",
    "keyword layerrule no_anim on, match:namespace ^perch$",
];

#[derive(Deserialize, Default)]
#[serde(default, rename_all = "camelCase")]
struct HyprlandWindow {
    address: String,
    mapped: bool,
    hidden: bool,
    /// From 0.55, when an inactive tab is no longer `hidden`.
    visible: Option<bool>,
    at: [f32; 2],
    size: [f32; 2],
    workspace: Workspace,
    floating: bool,
    pinned: bool,
    /// A mode, of which 2 and 3 fill the screen. Before 0.42 it was a truth, with a mode beside it.
    fullscreen: Value,
    fullscreen_mode: u8,
    class: String,
    title: String,
    #[serde(rename = "focusHistoryID")]
    focus_history_id: i64,
}

#[derive(Deserialize, Default, PartialEq)]
struct Workspace {
    id: i64,
}

#[derive(Deserialize, Default)]
#[serde(default, rename_all = "camelCase")]
struct HyprlandMonitor {
    x: f32,
    y: f32,
    width: f32,
    height: f32,
    scale: f32,
    transform: u8,
    /// Left, top, right and bottom.
    reserved: [f32; 4],
    active_workspace: Workspace,
    special_workspace: Workspace,
}

pub fn find_folder() -> Option<PathBuf> {
    let signature = env::var_os("HYPRLAND_INSTANCE_SIGNATURE").filter(|it| !it.is_empty())?;
    // They were under /tmp before 0.40.
    let places =
        env::var_os("XDG_RUNTIME_DIR").map(PathBuf::from).into_iter().chain(["/tmp".into()]);
    places.map(|it| it.join("hypr").join(&signature)).find(|it| it.is_dir())
}

pub fn open(folder: &Path) -> io::Result<(UnixStream, Ask)> {
    let (events, folder) = (connect(&folder.join(".socket2.sock"))?, folder.to_owned());
    stop_animation(&folder);
    let ask = move |events: &[u8]| {
        if events.split(|it| *it == b'\n').any(|it| it.starts_with(b"configreloaded>>")) {
            stop_animation(&folder);
        }
        let (clients, monitors) = (ask(&folder, "clients")?, ask(&folder, "monitors")?);
        Ok(report_on(clients, monitors, ask(&folder, "activewindow")?))
    };
    Ok((events, Box::new(ask)))
}

fn stop_animation(folder: &Path) {
    NO_ANIMATION.iter().any(|rule| request(folder, rule).is_ok_and(|reply| reply.trim() == "ok"));
}

/// Its portal takes no keys from a program, and asks the user for none.
pub fn hotkey_remedy(hotkey: Option<&Hotkey>) -> String {
    // Not translated: Hyprland's configuration.
    let (keys, action) = match hotkey.map(Hotkey::to_string) {
        Some(id) => (id.to_uppercase().replace('+', " + "), format!("global(\"{APP_ID}:{id}\")")),
        None => ("SUPER + F6".to_owned(), r#"exec_cmd("perch pose stretch")"#.to_owned()),
    };
    t!("lack-hyprland-keys", line = format!("hl.bind(\"{keys}\", hl.dsp.{action})"))
}

pub fn cursor(folder: &Path) -> Option<Vec2> {
    let place: Value = ask(folder, "cursorpos").ok()?;
    Some(Vec2::new(place["x"].as_f64()? as f32, place["y"].as_f64()? as f32))
}

/// Hyprland stands still while a connection is open, so each is used at once and closed.
fn request(folder: &Path, command: &str) -> io::Result<String> {
    let (mut stream, mut reply) = (connect(&folder.join(".socket.sock"))?, Vec::new());
    stream.write_all(command.as_bytes())?;
    stream.read_to_end(&mut reply)?;
    Ok(String::from_utf8_lossy(&reply).into_owned())
}

fn ask<T: DeserializeOwned>(folder: &Path, what: &str) -> io::Result<T> {
    Ok(serde_json::from_str(&request(folder, &format!("j/{what}"))?)?)
}

impl HyprlandWindow {
    fn id(&self) -> Option<u64> {
        u64::from_str_radix(self.address.trim_start_matches("0x"), 16).ok()
    }

    fn is_fullscreen(&self) -> bool {
        self.fullscreen
            .as_u64()
            .map_or(self.fullscreen == true && self.fullscreen_mode == 0, |mode| mode >= 2)
    }
}

fn report_on(
    mut clients: Vec<HyprlandWindow>,
    monitors: Vec<HyprlandMonitor>,
    active: HyprlandWindow,
) -> DesktopReport {
    let is_special = |it: &HyprlandWindow| {
        monitors.iter().any(|monitor| monitor.special_workspace == it.workspace)
    };
    // It does not tell the stacking, but a floating window comes to the front as it is focused.
    clients.sort_by_key(|it| {
        (is_special(it), it.is_fullscreen(), it.floating, Reverse(it.focus_history_id))
    });
    let window = |client: &HyprlandWindow| {
        let is_here = monitors.iter().any(|it| it.active_workspace == client.workspace);
        Some(Window {
            id: client.id()?,
            frame: Rect::from_corners(
                client.at.into(),
                Vec2::from(client.at) + Vec2::from(client.size),
            ),
            title_bar_px: 0.0,
            is_showing: !client.hidden
                && client.visible != Some(false)
                && (is_here || client.pinned || is_special(client)),
            is_fullscreen: client.is_fullscreen(),
            app: app_name(&client.class),
        })
    };
    let work_area = |it: &HyprlandMonitor| {
        let size =
            if it.transform % 2 == 1 { [it.height, it.width] } else { [it.width, it.height] };
        let (size, [left, top, right, bottom]) =
            ((Vec2::from(size) / it.scale.max(0.1)).round(), it.reserved);
        Rect::new(it.x + left, it.y + top, it.x + size.x - right, it.y + size.y - bottom)
    };
    let windows = Layout {
        windows: clients.iter().filter(|it| it.mapped).filter_map(window).collect(),
        focus: active.id(),
        title: Some(active.title).filter(|it| !it.is_empty()),
        ..Layout::default()
    };
    DesktopReport { windows, work_areas: monitors.iter().map(work_area).collect(), width: None }
}
