//! Linux: X11, and the many kinds of Wayland.

mod doorbell;
mod gtk;
mod libraries;
mod surface_layout;
mod wayland;
mod x11;

pub use libraries::check_window_libraries;
pub use wayland::gnome_extension;
pub use x11::keep_window_pixels;

use self::{
    wayland::{Unfit, WaylandDesktop},
    x11::X11Desktop,
};
use super::{Backend, NoDesktop};
use crate::base::environment;

/// The best back end for the desktop that the environment names.
pub fn connect() -> Result<Box<dyn Backend>, NoDesktop> {
    // Not translated: it reaches only a terminal.
    let mut cause = "neither DISPLAY nor WAYLAND_DISPLAY is set".to_owned();
    if environment::names_wayland_display() {
        match WaylandDesktop::connect() {
            Ok(desktop) => return Ok(Box::new(desktop)),
            Err(Unfit::NoSurfaces) => return Err(NoDesktop::OnlyWindows),
            Err(Unfit::NoCompositor(why)) => cause = format!("Wayland: {why}"),
        }
    }
    if !environment::names_x11_display() {
        return Err(NoDesktop::NoDisplay(cause));
    }
    Ok(Box::new(X11Desktop::connect().map_err(NoDesktop::NoDisplay)?))
}
