//! The connection, its atoms and extensions, and the reading of properties.

use x11rb::{
    connection::Connection,
    cookie::Cookie,
    errors::{ConnectionError, ReplyError, ReplyOrIdError},
    protocol::{
        randr::{self, ConnectionExt as _},
        render::ConnectionExt as _,
        screensaver::{self, ConnectionExt as _},
        shape::ConnectionExt as _,
        xfixes::{self, ConnectionExt as _},
        xinput::ConnectionExt as _,
        xproto::{
            Atom, AtomEnum, ChangeWindowAttributesAux, ConnectionExt as _, EventMask,
            GetPropertyReply, Screen, Window,
        },
    },
};

use super::socket::{self, XConnection};
use crate::platform::DisplayLost;

pub type XResult<T = ()> = Result<T, DisplayLost>;

macro_rules! ends_the_connection {
    ($($error:ty),*) => {$(
        impl From<$error> for DisplayLost {
            fn from(error: $error) -> Self {
                Self(error.to_string())
            }
        }
    )*};
}
ends_the_connection!(ConnectionError, ReplyError, ReplyOrIdError);

x11rb::atom_manager! {
    pub Atoms: AtomsCookie {
        RESOURCE_MANAGER,
        UTF8_STRING,
        WM_CLASS,
        WM_NAME,
        _COMPTON_SHADOW,
_GTK_FRAME_EXTENTS,
        _NET_ACTIVE_WINDOW,
        _NET_CLIENT_LIST,
        _NET_CLIENT_LIST_STACKING,
        _NET_CURRENT_DESKTOP,
        _NET_FRAME_EXTENTS,
        _NET_WM_DESKTOP,
        _NET_WM_NAME,
        _NET_WM_STATE,
        _NET_WM_STATE_FULLSCREEN,
        _NET_WM_STATE_HIDDEN,
        _NET_WM_STRUT,
        _NET_WM_STRUT_PARTIAL,
        _NET_WM_WINDOW_TYPE,
        _NET_WM_WINDOW_TYPE_DESKTOP,
        _NET_WM_WINDOW_TYPE_DND,
        _NET_WM_WINDOW_TYPE_DOCK,
        _NET_WM_WINDOW_TYPE_NOTIFICATION,
        _NET_WORKAREA,
        _XSETTINGS_SETTINGS,
    }
}

pub struct XServer {
    pub connection: XConnection,
    pub screen: Screen,
    pub root: Window,
    pub atoms: Atoms,
    pub compositor_selection: Atom,
    pub settings_selection: Atom,
    pub manager_selection: Atom,
    pub has_raw_input: bool,
    pub is_xwayland: bool,
}

/// A property that has been asked for. Asking for several before reading any saves round trips.
pub struct Property<'a>(Cookie<'a, XConnection, GetPropertyReply>);

impl Property<'_> {
    /// Empty if the property or its window is missing.
    pub fn numbers(self) -> Vec<u32> {
        let reply = self.0.reply().ok();
        reply.and_then(|reply| Some(reply.value32()?.collect())).unwrap_or_default()
    }

    pub fn number(self) -> Option<u32> {
        self.numbers().first().copied()
    }

    pub fn bytes(self) -> Vec<u8> {
        self.0.reply().map(|reply| reply.value).unwrap_or_default()
    }
}

impl XServer {
    // Not translated: it reaches only a terminal.
    pub fn connect() -> Result<Self, String> {
        let (connection, screen) = socket::connect().map_err(|error| error.to_string())?;
        Self::set_up(connection, screen)
            .map_err(|error| format!("the X server lacks SHAPE, RENDER or XFIXES: {}", error.0))
    }

    fn set_up(connection: XConnection, screen_number: usize) -> XResult<Self> {
        let screen = connection.setup().roots[screen_number].clone();
        let root = screen.root;
        connection.shape_query_version()?.reply()?;
        connection.render_query_version(0, 11)?.reply()?;
        connection.xfixes_query_version(5, 0)?.reply()?;
        let atom = |name: String| -> XResult<Atom> {
            Ok(connection.intern_atom(false, name.as_bytes())?.reply()?.atom)
        };
        let compositor_selection = atom(format!("_NET_WM_CM_S{screen_number}"))?;
        let settings_selection = atom(format!("_XSETTINGS_S{screen_number}"))?;
        let manager_selection = atom(format!("WM_S{screen_number}"))?;
        let owner_changes = xfixes::SelectionEventMask::SET_SELECTION_OWNER
            | xfixes::SelectionEventMask::SELECTION_WINDOW_DESTROY
            | xfixes::SelectionEventMask::SELECTION_CLIENT_CLOSE;
        for selection in [compositor_selection, settings_selection, manager_selection] {
            connection.xfixes_select_selection_input(root, selection, owner_changes)?;
        }

        // The rest are optional: without one, the pets notice less.
        if connection.randr_query_version(1, 5).is_ok_and(|it| it.reply().is_ok()) {
            let changes = randr::NotifyMask::SCREEN_CHANGE | randr::NotifyMask::CRTC_CHANGE;
            connection.randr_select_input(root, changes)?;
        }
        let _ = connection.screensaver_select_input(root, screensaver::Event::NOTIFY_MASK);
        let has_raw_input =
            connection.xinput_xi_query_version(2, 2).is_ok_and(|it| it.reply().is_ok());

        let is_xwayland = connection.query_extension(b"XWAYLAND")?.reply()?.present;

        let atoms = Atoms::new(&connection)?.reply()?;
        let server = Self {
            connection,
            screen,
            root,
            atoms,
            compositor_selection,
            manager_selection,
            settings_selection,
            has_raw_input,
            is_xwayland,
        };
        // Not its substructure: that would echo every step of our own windows back to us.
        server.listen_to(root)?;
        Ok(server)
    }

    pub fn listen_to(&self, window: Window) -> XResult {
        let changes = EventMask::STRUCTURE_NOTIFY | EventMask::PROPERTY_CHANGE;
        let attributes = ChangeWindowAttributesAux::new().event_mask(changes);
        self.connection.change_window_attributes(window, &attributes)?;
        Ok(())
    }

    pub fn property(&self, window: Window, name: Atom) -> XResult<Property<'_>> {
        const MAX_WORDS: u32 = 16 * 1024;
        let cookie = self.connection.get_property(false, window, name, AtomEnum::ANY, 0, MAX_WORDS);
        Ok(Property(cookie?))
    }

    pub fn selection_owner(&self, selection: Atom) -> XResult<Window> {
        Ok(self.connection.get_selection_owner(selection)?.reply()?.owner)
    }

    pub fn flush(&self) -> XResult {
        Ok(self.connection.flush()?)
    }
}
