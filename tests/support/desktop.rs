//! A private X11 desktop: Xvfb and Openbox, with real windows on it.

use std::{ffi::OsStr, path::Path, process::Command};
use std::{sync::LazyLock, time::SystemTime};

use image::{Rgba, RgbaImage};
use tempfile::TempDir;
use x11rb::{
    COPY_DEPTH_FROM_PARENT, COPY_FROM_PARENT, NONE,
    connection::Connection,
    properties::{WmSizeHints, WmSizeHintsSpecification},
    protocol::xproto::{
        AtomEnum, ClientMessageEvent, ConfigureWindowAux, ConnectionExt as _, CreateWindowAux,
        EventMask, ImageFormat, MapState, PropMode, Window, WindowClass,
    },
    rust_connection::RustConnection,
    wrapper::ConnectionExt as _,
};

use super::{
    process::Process,
    waiting::{wait_for, wait_until},
};

pub const WIDTH: i32 = 1920;
pub const HEIGHT: i32 = 1080;
pub const WINDOW_COLOUR: [u8; 4] = [0xdd, 0xe4, 0xee, 0xff];

/// Left, top, width and height, in pixels.
pub type Area = [i32; 4];

pub struct Desktop {
    pub connection: RustConnection,
    pub root: Window,
    pub display: String,
    pub manager: Process,
    pub server: Process,
    pub home: TempDir,
}

/// A command that can reach nothing of the desktop on which the tests are run.
pub fn isolated(program: impl AsRef<OsStr>, home: &Path) -> Command {
    let mut command = Command::new(program);
    command
        .env_clear()
        .env("PATH", std::env::var_os("PATH").unwrap_or_default())
        .env("HOME", home)
        .env("PWD", home)
        .env("LANG", "C.UTF-8")
        .env("TZ", zone_of_the_forenoon())
        .env("DBUS_SESSION_BUS_ADDRESS", format!("unix:path={}/bus", home.display()))
        .current_dir(home);
    command
}

/// Pets sleep at night, and the room is dark. In this zone, the tests began between 10:00 and 11:00.
fn zone_of_the_forenoon() -> &'static str {
    static ZONE: LazyLock<String> = LazyLock::new(|| {
        let hour_in_utc = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs() / 3600 % 24;
        format!("TEST{:+}", hour_in_utc as i64 - 10)
    });
    &ZONE
}

pub fn start_manager(display: &str, home: &Path) -> Process {
    let mut openbox = isolated("openbox", home);
    let manager =
        Process::start(openbox.args(["--startup", "echo managing"]).env("DISPLAY", display));
    manager.prints("managing");
    manager
}

impl Desktop {
    pub fn start() -> Self {
        Self::of_size(WIDTH, HEIGHT)
    }

    pub fn of_size(width: i32, height: i32) -> Self {
        let home = TempDir::new().unwrap();
        let screen = format!("{width}x{height}x24");
        let options = ["-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", &screen];
        // Or the screen would blank after ten minutes, and the pets would leave it.
        let stay_awake = ["-s", "0"];
        let server = Process::start(isolated("Xvfb", home.path()).args(options).args(stay_awake));
        let number: u32 = wait_for("Xvfb", || {
            server.output().split_inclusive('\n').find_map(|it| it.strip_suffix('\n')?.parse().ok())
        });
        let display = format!(":{number}");
        let (connection, _) = x11rb::connect(Some(&display)).unwrap();
        let root = connection.setup().roots[0].root;
        let manager = start_manager(&display, home.path());
        Self { connection, root, display, manager, server, home }
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = isolated(program, self.home.path());
        command.env("DISPLAY", &self.display);
        command
    }

    pub fn start_compositor(&self) -> Process {
        self.start_compositor_with(&[])
    }

    pub fn start_compositor_with(&self, effects: &[&str]) -> Process {
        let options = ["--config", "/dev/null", "--backend", "xrender"];
        let picom = Process::start(self.command("picom").args(options).args(effects));
        let selection = self.atom("_NET_WM_CM_S0");
        let owner = || self.connection.get_selection_owner(selection).unwrap().reply().unwrap();
        wait_until("picom", || owner().owner != NONE);
        picom
    }

    pub fn xdotool(&self, script: &str) {
        assert!(self.command("xdotool").args(script.split(' ')).status().unwrap().success());
    }

    pub fn click(&self, x: i32, y: i32, button: u8) {
        self.xdotool(&format!("mousemove {x} {y} sleep 0.1 click {button}"));
    }

    /// The window and the place of a click that one of the test's windows has had.
    pub fn poll_click(&self) -> Option<(Window, i16, i16)> {
        match self.connection.poll_for_event().unwrap()? {
            x11rb::protocol::Event::ButtonPress(it) => Some((it.event, it.root_x, it.root_y)),
            _ => None,
        }
    }

    pub fn atom(&self, name: &str) -> u32 {
        self.connection.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom
    }

    pub fn numbers(&self, window: Window, property: &str) -> Vec<u32> {
        let asked = self.connection.get_property(
            false,
            window,
            self.atom(property),
            AtomEnum::ANY,
            0,
            1024,
        );
        asked.unwrap().reply().unwrap().value32().into_iter().flatten().collect()
    }

    pub fn set_text(&self, window: Window, property: &str, text: &str) {
        let kind = self.atom(if property.starts_with("_NET") { "UTF8_STRING" } else { "STRING" });
        let (mode, name) = (PropMode::REPLACE, self.atom(property));
        let change = self.connection.change_property8(mode, window, name, kind, text.as_bytes());
        change.unwrap().check().unwrap();
    }

    pub fn set_numbers(&self, window: Window, property: &str, kind: AtomEnum, numbers: &[u32]) {
        let (mode, name) = (PropMode::REPLACE, self.atom(property));
        let change = self.connection.change_property32(mode, window, name, kind, numbers);
        change.unwrap().check().unwrap();
    }

    pub fn delete_property(&self, window: Window, property: &str) {
        self.connection.delete_property(window, self.atom(property)).unwrap().check().unwrap();
    }

    /// An app's window, with the top left of its frame at the area's. Its clicks come to
    /// [`Self::connection`].
    pub fn open(&self, app: &str, area: Area) -> Window {
        self.open_with(app, area, |_| {})
    }

    pub fn open_with(&self, app: &str, area: Area, prepare: impl FnOnce(Window)) -> Window {
        let [x, y, width, height] = area;
        let window = self.connection.generate_id().unwrap();
        let attributes = CreateWindowAux::new()
            .background_pixel(u32::from_be_bytes(WINDOW_COLOUR) >> 8)
            .event_mask(EventMask::BUTTON_PRESS);
        (self.connection)
            .create_window(
                COPY_DEPTH_FROM_PARENT,
                window,
                self.root,
                x as i16,
                y as i16,
                width as u16,
                height as u16,
                0,
                WindowClass::INPUT_OUTPUT,
                COPY_FROM_PARENT,
                &attributes,
            )
            .unwrap();
        let position = Some((WmSizeHintsSpecification::UserSpecified, x, y));
        let hints = WmSizeHints { position, ..WmSizeHints::default() };
        hints.set_normal_hints(&self.connection, window).unwrap();
        self.set_text(window, "WM_CLASS", &format!("{app}\0{app}\0"));
        self.set_text(window, "_NET_WM_NAME", app);
        prepare(window);
        self.connection.map_window(window).unwrap().check().unwrap();
        wait_until("a window to open", || self.is_showing(window));
        window
    }

    pub fn move_to(&self, window: Window, x: i32, y: i32) {
        let place = ConfigureWindowAux::new().x(x).y(y);
        self.connection.configure_window(window, &place).unwrap().check().unwrap();
    }

    pub fn close(&self, window: Window) {
        self.connection.destroy_window(window).unwrap().check().unwrap();
    }

    pub fn set_fullscreen(&self, window: Window, is_on: bool) {
        let change = [is_on.into(), self.atom("_NET_WM_STATE_FULLSCREEN"), 0, 0, 0];
        let message = ClientMessageEvent::new(32, window, self.atom("_NET_WM_STATE"), change);
        let to_manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        self.connection.send_event(false, self.root, to_manager, message).unwrap().check().unwrap();
    }

    pub fn focus(&self) -> Window {
        self.connection.get_input_focus().unwrap().reply().unwrap().focus
    }

    fn is_showing(&self, window: Window) -> bool {
        let attributes = self.connection.get_window_attributes(window).unwrap().reply();
        attributes.is_ok_and(|it| it.map_state == MapState::VIEWABLE)
    }

    /// Where the windows with this title are, back to front.
    pub fn areas_of(&self, title: &str) -> Vec<Area> {
        let mut managed = self.numbers(self.root, "_NET_CLIENT_LIST");
        let stacking = self.numbers(self.root, "_NET_CLIENT_LIST_STACKING");
        managed.sort_by_key(|window| stacking.iter().position(|it| it == window));
        let all = managed.into_iter().chain(self.children_of(self.root));
        all.filter_map(|it| self.area_if_named(it, title)).collect()
    }

    /// Of a window that is in a frame, though the window manager does not list it.
    pub fn framed_area_of(&self, title: &str) -> Option<Area> {
        let mut framed =
            self.children_of(self.root).into_iter().flat_map(|it| self.children_of(it));
        framed.find_map(|it| self.area_if_named(it, title))
    }

    fn children_of(&self, window: Window) -> Vec<Window> {
        self.connection
            .query_tree(window)
            .unwrap()
            .reply()
            .map(|it| it.children)
            .unwrap_or_default()
    }

    fn area_if_named(&self, window: Window, title: &str) -> Option<Area> {
        let Self { connection, root, .. } = self;
        let name = connection.get_property(false, window, AtomEnum::WM_NAME, AtomEnum::ANY, 0, 64);
        let size = connection.get_geometry(window).ok()?.reply().ok()?;
        let at = connection.translate_coordinates(window, *root, 0, 0).ok()?.reply().ok()?;
        (name.ok()?.reply().ok()?.value == title.as_bytes() && self.is_showing(window))
            .then(|| [at.dst_x.into(), at.dst_y.into(), size.width.into(), size.height.into()])
    }

    #[track_caller]
    pub fn wait_for_window(&self, title: &str) -> Area {
        wait_for(&format!("the window {title:?}"), || self.areas_of(title).pop())
    }

    pub fn picture(&self, [x, y, width, height]: Area) -> RgbaImage {
        let (x, y, width, height) = (x as i16, y as i16, width as u16, height as u16);
        let asked =
            self.connection.get_image(ImageFormat::Z_PIXMAP, self.root, x, y, width, height, !0);
        let mut bytes = asked.unwrap().reply().unwrap().data;
        for pixel in bytes.as_chunks_mut().0 {
            let [blue, green, red, _] = *pixel;
            *pixel = [red, green, blue, 255];
        }
        RgbaImage::from_raw(width.into(), height.into(), bytes).unwrap()
    }

    pub fn pixel(&self, x: i32, y: i32) -> [u8; 4] {
        self.picture([x, y, 1, 1])[(0, 0)].0
    }

    pub fn count_pixels(&self, area: Area, colour: [u8; 4]) -> usize {
        self.picture(area).pixels().filter(|pixel| **pixel == Rgba(colour)).count()
    }

    /// Leaves a picture in the target folder's `tmp`, for a person to look at.
    pub fn keep_screenshot(&self, name: &str) {
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}.png"));
        self.picture([0, 0, WIDTH, HEIGHT]).save(path).unwrap();
    }
}
