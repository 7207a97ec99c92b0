//! With no compositor, what a pet uncovers of a window stays as it is until that window is drawn again.
//! Perch's own are drawn only when something in them changes.

use x11rb::protocol::xproto::{BackingStore, ChangeWindowAttributesAux, ConnectionExt as _};

use super::server::XServer;

/// Has the X server keep the window's pixels, and put them back by itself.
pub fn keep_window_pixels(window: u32) -> Result<(), Box<dyn std::error::Error + Send + Sync>> {
    let server = XServer::connect()?;
    if !server.is_xwayland {
        let kept = ChangeWindowAttributesAux::new().backing_store(BackingStore::WHEN_MAPPED);
        server.connection.change_window_attributes(window, &kept)?.check()?;
    }
    Ok(())
}
