//! Wayland: real sway, and stand-ins for Hyprland, niri and the portals. KWin and GNOME are slow tests.

mod hyprland;
mod kwin_script;
mod niri;
mod on_sway;
pub mod plain_window;
mod portals;
#[path = "../../support/sway.rs"]
mod sway;

use std::collections::BTreeMap;

use serde_json::Value;

pub use self::sway::area_of;
use crate::{desktop::isolated, process::Process, user::User};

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
