//! Monitors, their work areas and the scale.

use bevy::math::{IRect, IVec2, Rect};
use x11rb::{
    protocol::{randr::ConnectionExt as _, xproto::ConnectionExt as _},
    resource_manager::Database,
};

use super::{
    clients::{Strut, logical},
    server::{XResult, XServer},
};
use crate::platform::Monitor;

pub fn read_scale(server: &XServer) -> XResult<f32> {
    const USUAL_DPI: f32 = 96.0;
    let resources = server.property(server.root, server.atoms.RESOURCE_MANAGER)?.bytes();
    let dpi = Database::new_from_data(&resources).get_value::<f32>("Xft.dpi", "").ok().flatten();
    Ok(dpi.filter(|dpi| dpi.is_finite()).map_or(1.0, |dpi| (dpi / USUAL_DPI).clamp(0.5, 6.0)))
}

/// With the panels along their bottoms.
pub fn read(
    server: &XServer,
    mut struts: Vec<Strut>,
    docks_px: &[IRect],
    scale: f32,
) -> XResult<(Vec<Monitor>, Vec<Rect>)> {
    let root = server.connection.get_geometry(server.root)?.reply()?;
    let screen = IRect::new(0, 0, root.width.into(), root.height.into());
    let mut outputs = read_outputs(server)?;
    if outputs.is_empty() {
        outputs.push(("screen".to_owned(), screen));
    }
    struts.extend(docks_px.iter().filter_map(|dock| {
        let (_, monitor) = outputs.iter().find(|(_, it)| it.contains(dock.center()))?;
        strut_of_dock(*dock, *monitor, screen)
    }));
    let published = published_work_areas(server, outputs.len())?;
    let monitor_of = |(name, bounds): (String, IRect)| {
        let mut work_area =
            struts.iter().fold(bounds, |area, strut| without_panel(area, strut, screen));
        let overlaps = published.iter().map(|area| area.intersect(work_area));
        if let Some(area) = overlaps
            .filter(|it| !it.is_empty())
            .max_by_key(|it| it.size().as_i64vec2().element_product())
        {
            work_area = area;
        }
        Monitor {
            name,
            bounds: logical(bounds, scale),
            work_area: logical(work_area, scale),
            scale,
        }
    };
    let panels = struts.iter().map(|strut| {
        let [_, _, _, bottom, .., left, right] = strut.map(px);
        IRect {
            min: IVec2::new(left, screen.max.y - bottom),
            max: IVec2::new(right + 1, screen.max.y),
        }
    });
    let panels = panels.filter(|it| !it.is_empty()).map(|it| logical(it, scale)).collect();
    Ok((outputs.into_iter().map(monitor_of).collect(), panels))
}

fn read_outputs(server: &XServer) -> XResult<Vec<(String, IRect)>> {
    let reply = server.connection.randr_get_monitors(server.root, true).ok();
    let mut monitors =
        reply.and_then(|it| it.reply().ok()).map(|it| it.monitors).unwrap_or_default();
    monitors.sort_by_key(|monitor| !monitor.primary);
    let mut outputs: Vec<(String, IRect)> = Vec::new();
    for monitor in monitors {
        let min = IVec2::new(monitor.x.into(), monitor.y.into());
        let bounds =
            IRect::from_corners(min, min + IVec2::new(monitor.width.into(), monitor.height.into()));
        // A mirror shows nothing new.
        if !bounds.is_empty() && outputs.iter().all(|(_, other)| other.intersect(bounds) != bounds)
        {
            let name = server.connection.get_atom_name(monitor.name)?.reply().map(|it| it.name);
            outputs.push((String::from_utf8_lossy(&name.unwrap_or_default()).into_owned(), bounds));
        }
    }
    Ok(outputs)
}

/// Covers panels that are not windows, such as GNOME's. The standard property spans all monitors
/// at once, so it serves only where there is one.
fn published_work_areas(server: &XServer, monitor_count: usize) -> XResult<Vec<IRect>> {
    let workspace =
        server.property(server.root, server.atoms._NET_CURRENT_DESKTOP)?.number().unwrap_or(0);
    let name = format!("_GTK_WORKAREAS_D{workspace}");
    let per_monitor = server.connection.intern_atom(false, name.as_bytes())?.reply()?.atom;
    let mut numbers = server.property(server.root, per_monitor)?.numbers();
    if numbers.is_empty() && monitor_count == 1 {
        let all = server.property(server.root, server.atoms._NET_WORKAREA)?.numbers();
        numbers = all.chunks_exact(4).nth(workspace as usize).unwrap_or_default().to_vec();
    }
    let area_of =
        |it: &[u32]| IRect::new(px(it[0]), px(it[1]), px(it[0]) + px(it[2]), px(it[1]) + px(it[3]));
    Ok(numbers.chunks_exact(4).map(area_of).collect())
}

/// What a bar along the top or bottom of `monitor` would reserve. Its own strut may be measured from the wrong edge.
fn strut_of_dock(dock: IRect, monitor: IRect, screen: IRect) -> Option<Strut> {
    let (left, right) = (dock.min.x, dock.max.x - 1);
    let strut = if dock.center().y < monitor.center().y {
        [0, 0, dock.max.y, 0, 0, 0, 0, 0, left, right, 0, 0]
    } else {
        [0, 0, 0, screen.max.y - dock.min.y, 0, 0, 0, 0, 0, 0, left, right]
    };
    let is_bar = dock.width() > dock.height() && dock.height() < monitor.height() / 4;
    is_bar.then(|| strut.map(|it| it.max(0).cast_unsigned()))
}

fn px(cardinal: u32) -> i32 {
    cardinal.min(u16::MAX.into()) as i32
}

/// A strut is measured from the edge of the whole screen, so it may reach across one monitor to a
/// panel on the next. It counts only for the monitor in which it ends.
fn without_panel(mut area: IRect, strut: &Strut, screen: IRect) -> IRect {
    let [left, right, top, bottom, spans @ ..] = strut.map(px);
    let beside = |side: usize| spans[2 * side] < area.max.y && spans[2 * side + 1] >= area.min.y;
    let along = |side: usize| spans[2 * side] < area.max.x && spans[2 * side + 1] >= area.min.x;
    let (meets_left, meets_right, meets_top, meets_bottom) =
        (beside(0), beside(1), along(2), along(3));
    let (columns, rows) = (area.min.x + 1..area.max.x, area.min.y + 1..area.max.y);
    if meets_left && columns.contains(&left) {
        area.min.x = left;
    } else if meets_right && columns.contains(&(screen.max.x - right)) {
        area.max.x = screen.max.x - right;
    }
    if meets_top && rows.contains(&top) {
        area.min.y = top;
    } else if meets_bottom && rows.contains(&(screen.max.y - bottom)) {
        area.max.y = screen.max.y - bottom;
    }
    area
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_taskbar_raises_the_floor_of_its_own_monitor_only() {
        let screen = IRect::new(0, 0, 3200, 1080);
        let (tall, short) = (IRect::new(0, 0, 1920, 1080), IRect::new(1920, 0, 3200, 720));
        let under_short = [0, 0, 0, 400, 0, 0, 0, 0, 0, 0, 1920, 3199];
        assert_eq!(without_panel(tall, &under_short, screen), tall);
        assert_eq!(without_panel(short, &under_short, screen), IRect::new(1920, 0, 3200, 680));
        assert_eq!(
            strut_of_dock(IRect::new(1920, 680, 3200, 720), short, screen),
            Some(under_short)
        );
    }
}
