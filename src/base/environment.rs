//! What the environment variables say of the desktop.

use std::env;

pub fn names_x11_display() -> bool {
    is_set("DISPLAY")
}

pub fn names_wayland_display() -> bool {
    is_set("WAYLAND_DISPLAY")
}

/// Such as "GNOME, on Wayland".
// Not translated: it is for `perch doctor`.
pub fn desktop_name() -> String {
    match env::consts::OS {
        "windows" => return "Windows".to_owned(),
        "macos" => return "macOS".to_owned(),
        _ => {}
    }
    let name = env::var("XDG_CURRENT_DESKTOP").ok().filter(|it| !it.is_empty());
    let name =
        name.or(is_set("SWAYSOCK").then(|| "sway".to_owned())).unwrap_or("unnamed".to_owned());
    match (names_wayland_display(), names_x11_display()) {
        (true, _) => format!("{name}, on Wayland"),
        (_, true) => format!("{name}, on X11"),
        _ => "none".to_owned(),
    }
}

/// Scripts often empty a variable where they mean to remove it.
fn is_set(name: &str) -> bool {
    env::var_os(name).is_some_and(|value| !value.is_empty())
}
