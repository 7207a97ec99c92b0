//! Takes the reports of the KWin script and of the GNOME extension, in `assets/desktops`.
//!
//! An installed extension may be older than Perch, so fields are only ever added.

use std::hash::{DefaultHasher, Hash, Hasher};

use bevy::math::{Rect, Vec2};
use serde::Deserialize;
use zbus::{
    blocking::Connection,
    fdo::{self, RequestNameFlags},
};

use super::{DesktopReport, Feed};
use crate::platform::{Layout, Window, layout::app_name};

/// Left, top, width and height.
type ReportedArea = [f32; 4];

#[derive(Deserialize, Default)]
#[serde(default)]
struct Told {
    /// Back to front.
    windows: Vec<ToldWindow>,
    title: Option<String>,
    work_areas: Vec<ReportedArea>,
    width: Option<f32>,
}

#[derive(Deserialize, Default)]
#[serde(default)]
struct ToldWindow {
    id: String,
    frame: ReportedArea,
    showing: bool,
    fullscreen: bool,
    focused: bool,
    app: Option<String>,
}

struct ReportListener(Feed);

pub fn listen_for_reports(connection: &Connection, feed: &Feed) -> zbus::Result<()> {
    connection.object_server().at("/org/perch/Desktop", ReportListener(feed.clone()))?;
    connection
        .request_name_with_flags("org.perch.Desktop", RequestNameFlags::DoNotQueue.into())
        .map(drop)
}

// In turn, so that a late report cannot overtake a newer one.
#[zbus::interface(name = "org.perch.Desktop", spawn = false)]
impl ReportListener {
    /// `null` says that no more will come, as when the screen is locked.
    fn report(&self, json: &str) -> fdo::Result<()> {
        let told: Option<Told> =
            serde_json::from_str(json).map_err(|it| fdo::Error::InvalidArgs(it.to_string()))?;
        self.0.report(told.map(report_on));
        Ok(())
    }

    fn point(&self, x: i32, y: i32) {
        self.0.read().cursor = Some(Vec2::new(x as f32, y as f32));
    }
}

fn report_on(told: Told) -> DesktopReport {
    let rect = |[x, y, width, height]: ReportedArea| Rect::new(x, y, x + width, y + height);
    let id_of = |window: &ToldWindow| {
        let mut hasher = DefaultHasher::new();
        window.id.hash(&mut hasher);
        hasher.finish()
    };
    let window = |it: &ToldWindow| Window {
        title_bar_px: 0.0,
        id: id_of(it),
        frame: rect(it.frame),
        is_showing: it.showing,
        is_fullscreen: it.fullscreen,
        app: it.app.as_deref().and_then(app_name),
    };
    let windows = Layout {
        windows: told.windows.iter().map(window).collect(),
        focus: told.windows.iter().find(|it| it.focused).map(id_of),
        title: told.title.filter(|it| !it.is_empty()),
        ..Layout::default()
    };
    DesktopReport {
        windows,
        work_areas: told.work_areas.into_iter().map(rect).collect(),
        width: told.width,
    }
}
