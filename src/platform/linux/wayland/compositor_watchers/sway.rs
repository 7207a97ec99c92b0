//! sway's IPC. Only the few fields in use are read, so that any version serves.

use std::{
    io::{self, Read, Write},
    os::unix::net::UnixStream,
    path::Path,
};

use bevy::math::{Rect, Vec2};
use serde::Deserialize;

use super::{Ask, DesktopReport, connect};
use crate::platform::{Window, layout::app_name};

const MAGIC: &[u8] = b"i3-ipc";
const SUBSCRIBE: u32 = 2;
const GET_TREE: u32 = 4;
/// A workspace's area leaves out its gaps too. No bar is this thin.
const WIDEST_GAP_PX: f32 = 16.0;

#[derive(Deserialize, Default)]
#[serde(default)]
struct SwayNode {
    id: u64,
    r#type: String,
    name: Option<String>,
    rect: SwayRect,
    deco_rect: SwayRect,
    focused: bool,
    /// Only a window has this.
    visible: Option<bool>,
    fullscreen_mode: Option<u8>,
    app_id: Option<String>,
    window_properties: Option<X11Properties>,
    current_workspace: Option<String>,
    nodes: Vec<SwayNode>,
    floating_nodes: Vec<SwayNode>,
}

#[derive(Deserialize)]
struct X11Properties {
    class: Option<String>,
}

#[derive(Deserialize, Default, Clone, Copy)]
struct SwayRect {
    x: f32,
    y: f32,
    width: f32,
    height: f32,
}

impl From<SwayRect> for Rect {
    fn from(SwayRect { x, y, width, height }: SwayRect) -> Self {
        Self::new(x, y, x + width, y + height)
    }
}

pub fn open(socket: &Path) -> io::Result<(UnixStream, Ask)> {
    let events = connect(socket)?;
    exchange(&events, SUBSCRIBE, r#"["window", "workspace", "barconfig_update"]"#)?;
    let (socket, mut kept) = (socket.to_owned(), None);
    let ask = move |_: &[u8]| {
        // After a failure the stream may be in mid-reply, so it is not kept.
        let stream = kept.take().map_or_else(|| connect(&socket), Ok)?;
        let tree =
            serde_json::from_str(&String::from_utf8_lossy(&exchange(&stream, GET_TREE, "")?))?;
        kept = Some(stream);
        Ok(report_on(&tree))
    };
    Ok((events, Box::new(ask)))
}

fn exchange(mut stream: &UnixStream, kind: u32, payload: &str) -> io::Result<Vec<u8>> {
    let length = (payload.len() as u32).to_ne_bytes();
    stream.write_all(&[MAGIC, &length, &kind.to_ne_bytes(), payload.as_bytes()].concat())?;
    let (mut header, mut reply) = ([0; 14], Vec::new());
    stream.read_exact(&mut header)?;
    let [_, _, _, _, _, _, a, b, c, d, ..] = header;
    stream.take(u32::from_ne_bytes([a, b, c, d]).into()).read_to_end(&mut reply)?;
    Ok(reply)
}

fn report_on(root: &SwayNode) -> DesktopReport {
    let mut report = DesktopReport::default();
    let workspaces =
        || root.nodes.iter().flat_map(|output| output.nodes.iter().map(move |it| (output, it)));
    for (output, workspace) in
        workspaces().filter(|(output, it)| output.current_workspace == it.name)
    {
        let (screen, area) = (Rect::from(output.rect), Rect::from(workspace.rect));
        let without_gap = |edge: Vec2, inner: Vec2| {
            Vec2::select((edge - inner).abs().cmplt(Vec2::splat(WIDEST_GAP_PX)), edge, inner)
        };
        report.work_areas.push(Rect {
            min: without_gap(screen.min, area.min),
            max: without_gap(screen.max, area.max),
        });
    }
    let tiled = workspaces().flat_map(|(_, it)| &it.nodes);
    for node in tiled.chain(workspaces().flat_map(|(_, it)| &it.floating_nodes)) {
        gather(node, false, &mut report);
    }
    report.windows.windows.sort_by_key(|it| it.is_fullscreen);
    report
}

fn gather(node: &SwayNode, is_in_fullscreen: bool, report: &mut DesktopReport) {
    let is_fullscreen = is_in_fullscreen || node.fullscreen_mode.is_some_and(|it| it > 0);
    node.nodes.iter().chain(&node.floating_nodes).for_each(|it| gather(it, is_fullscreen, report));
    let Some(is_showing) = node.visible.filter(|_| node.r#type.ends_with("con")) else { return };
    let mut frame = Rect::from(node.rect);
    frame.min.y -= node.deco_rect.height;
    let class = node.window_properties.as_ref().and_then(|it| it.class.as_ref());
    let app = node.app_id.as_ref().or(class).and_then(|it| app_name(it));
    let (id, title_bar_px) = (node.id, node.deco_rect.height);
    report.windows.windows.push(Window { id, frame, title_bar_px, is_showing, is_fullscreen, app });
    if node.focused {
        (report.windows.focus, report.windows.title) = (Some(node.id), node.name.clone());
    }
}
