//! Wayland: real sway, and stand-ins for Hyprland, niri and the portals. KWin and GNOME are slow tests.

mod hyprland;
mod kwin_script;
mod niri;
mod on_sway;
pub mod plain_window;
mod portals;
mod sway;

use std::collections::BTreeMap;

use image::RgbaImage;
use serde_json::Value;

use crate::{
    desktop::{Area, WINDOW_COLOUR, isolated},
    process::Process,
    user::User,
};

/// A terminal that shows nothing but [`WINDOW_COLOUR`].
fn blank_window(title: &str) -> Vec<String> {
    let [red, green, blue, _] = WINDOW_COLOUR;
    let colour = format!("colors.background={red:02x}{green:02x}{blue:02x}");
    let options =
        ["--app-id", "org.example.editor", "--title", title, "-o", &colour, "sleep", "1000"];
    options.map(str::to_owned).into()
}

/// The smallest area that holds every pixel of a colour.
pub fn area_of(picture: &RgbaImage, colour: [u8; 4]) -> Option<Area> {
    let found = picture.enumerate_pixels().filter(|(.., pixel)| pixel.0 == colour);
    let corners = found.map(|(x, y, _)| [x, y, x + 1, y + 1].map(u32::cast_signed));
    let [left, top, right, bottom] =
        corners.reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])])?;
    Some([left, top, right - left, bottom - top])
}

/// Where the user's programs look for it.
pub fn start_bus(user: &User) -> Process {
    let address = format!("unix:path={}", user.path("bus").display());
    // The usual configuration would start whatever services this machine has.
    let open = "<allow own='*'/><allow send_destination='*'/><allow receive_sender='*'/>";
    let config = format!(
        "<busconfig><type>session</type><listen>{address}</listen><policy context='default'>{open}</policy></busconfig>"
    );
    user.write("bus.conf", config);
    let options = ["--config-file=bus.conf", "--nofork", "--print-address"];
    let daemon = Process::start(isolated("dbus-daemon", &user.path("")).args(options));
    daemon.prints("guid=");
    daemon
}

/// The back end that `perch doctor` names, and its note on each thing that does not work.
pub fn doctor(user: &User) -> (Value, BTreeMap<String, String>) {
    let mut findings: Value = serde_json::from_str(&user.run("doctor --json")).unwrap();
    let lacks = findings["checks"].as_array().unwrap().iter().filter(|it| it["works"] == false);
    let lacks = lacks
        .map(|it| ["name", "note"].map(|key| it[key].as_str().unwrap().to_owned()).into())
        .collect();
    (findings["backend"].take(), lacks)
}
