//! The libraries that winit loads to open an ordinary window.
//!
//! Not translated: it reaches only a terminal.

use crate::base::{
    environment,
    error::{Result, failure},
};

/// Without one of them, or without a display, winit would panic.
pub fn check_window_libraries() -> Result {
    let missing = |library: &str, package: &str| {
        Err(failure!(
            "this needs the library {library}; install it (on Debian and Ubuntu: apt install {package})"
        ))
    };
    if xkbcommon_dl::xkbcommon_option().is_none() {
        return missing("libxkbcommon", "libxkbcommon0");
    }
    if !environment::names_wayland_display() {
        if let Err(cause) = x11rb::connect(None) {
            return Err(failure!(
                "there is no display to open a window on ({cause}); run this on a desktop"
            ));
        }
        let libraries = [
            (
                xkbcommon_dl::x11::xkbcommon_x11_option().is_some(),
                "libxkbcommon-x11",
                "libxkbcommon-x11-0",
            ),
            (x11_dl::xlib_xcb::Xlib_xcb::open().is_ok(), "libX11-xcb", "libx11-xcb1"),
            (x11_dl::xcursor::Xcursor::open().is_ok(), "libXcursor", "libxcursor1"),
            (x11_dl::xinput2::XInput2::open().is_ok(), "libXi", "libxi6"),
        ];
        if let Some((_, library, package)) = libraries.into_iter().find(|(is_there, ..)| !is_there)
        {
            return missing(library, package);
        }
    }
    Ok(())
}
