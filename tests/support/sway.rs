//! A private headless sway, with a mouse.

use std::{
    fs,
    os::unix::{fs::chown, net::UnixStream, process::CommandExt},
    path::{Path, PathBuf},
    process::Command,
};

use image::RgbaImage;
use serde_json::Value;
use tempfile::TempDir;
use wayland_client::{
    Connection, Dispatch, EventQueue, QueueHandle, delegate_noop,
    globals::{GlobalListContents, registry_queue_init},
    protocol::{
        wl_pointer::ButtonState,
        wl_registry::{self, WlRegistry},
    },
};
use wayland_protocols_wlr::virtual_pointer::v1::client::{
    zwlr_virtual_pointer_manager_v1::ZwlrVirtualPointerManagerV1,
    zwlr_virtual_pointer_v1::ZwlrVirtualPointerV1,
};

use crate::{
    desktop::{Area, WINDOW_COLOUR, isolated},
    process::Process,
    user::User,
    waiting::{wait_for, wait_until},
};

pub const LEFT: u32 = 0x110;
pub const RIGHT: u32 = 0x111;
const NOBODY: u32 = 65_534;
const CONFIG: &str = "xwayland disable\nswaybg_command -\nfocus_follows_mouse no\n\
    output * resolution 1280x800\nfor_window [app_id=.*] floating enable\n";

pub struct Sway {
    mouse: ZwlrVirtualPointerV1,
    queue: EventQueue<Deaf>,
    pub server: Process,
    environment: Vec<(&'static str, PathBuf)>,
    folder: TempDir,
}

struct Deaf;

delegate_noop!(Deaf: ZwlrVirtualPointerManagerV1);
delegate_noop!(Deaf: ZwlrVirtualPointerV1);

impl Dispatch<WlRegistry, GlobalListContents> for Deaf {
    fn event(
        _: &mut Self,
        _: &WlRegistry,
        _: wl_registry::Event,
        _: &GlobalListContents,
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
    }
}

impl Sway {
    pub fn start() -> Self {
        let folder = TempDir::new().unwrap();
        let (home, socket) = (folder.path(), folder.path().join("wayland-1"));
        fs::write(home.join("config"), CONFIG).unwrap();
        let mut sway = isolated("sway", home);
        // It refuses to run as root.
        if rustix::process::geteuid().is_root() {
            chown(home, Some(NOBODY), Some(NOBODY)).unwrap();
            sway.uid(NOBODY).gid(NOBODY);
        }
        let mut environment =
            vec![("XDG_RUNTIME_DIR", home.to_owned()), ("SWAYSOCK", home.join("ipc"))];
        sway.args(["--config", "config", "--unsupported-gpu"]).envs(environment.clone());
        let server = Process::start(sway.envs([
            ("WLR_BACKENDS", "headless"),
            ("WLR_RENDERER", "pixman"),
            ("WLR_LIBINPUT_NO_DEVICES", "1"),
        ]));
        environment.push(("WAYLAND_DISPLAY", socket.clone()));

        let connection =
            Connection::from_socket(wait_for("sway", || UnixStream::connect(&socket).ok()))
                .unwrap();
        let (globals, mut queue) = registry_queue_init(&connection).unwrap();
        let mice: ZwlrVirtualPointerManagerV1 = globals.bind(&queue.handle(), 1..=1, ()).unwrap();
        let mouse = mice.create_virtual_pointer(None, &queue.handle(), ());
        queue.roundtrip(&mut Deaf).unwrap();
        Self { mouse, queue, server, environment, folder }
    }

    pub fn user(&self) -> User {
        let mut user = User::new();
        self.environment.iter().for_each(|(name, value)| user.set_variable(name, value));
        user
    }

    fn command(&self, program: &str) -> Command {
        let mut command = isolated(program, self.folder.path());
        command.envs(self.environment.clone());
        command
    }

    pub fn tell(&self, command: &str) -> bool {
        self.command("swaymsg").args(["--", command]).output().unwrap().status.success()
    }

    pub fn focused_title(&self) -> Value {
        let tree = self.command("swaymsg").args(["-t", "get_tree"]).output().unwrap().stdout;
        let mut nodes = vec![serde_json::from_slice::<Value>(&tree).unwrap()];
        while let Some(node) = nodes.pop() {
            if node["focused"] == true {
                return node["name"].clone();
            }
            nodes.extend(
                ["nodes", "floating_nodes"]
                    .iter()
                    .flat_map(|it| node[it].as_array().cloned())
                    .flatten(),
            );
        }
        Value::Null
    }

    /// A floating window, with the top left of its title bar at the area's.
    pub fn open(&self, title: &str, [x, y, width, height]: Area) -> Process {
        let window = Process::start(self.command("foot").args(blank_window(title)));
        let place =
            format!("[title={title}] resize set {width} {height}, move absolute position {x} {y}");
        wait_until("a window", || self.tell(&place));
        window
    }

    /// Only while there is one output.
    pub fn point(&mut self, x: i32, y: i32) {
        self.mouse.motion_absolute(0, x as u32, y as u32, 1280, 800);
        self.finish_frame();
    }

    pub fn hold(&mut self, button: u32, is_down: bool) {
        self.mouse.button(
            0,
            button,
            if is_down { ButtonState::Pressed } else { ButtonState::Released },
        );
        self.finish_frame();
    }

    pub fn click(&mut self, x: i32, y: i32, button: u32) {
        self.point(x, y);
        self.hold(button, true);
        self.hold(button, false);
    }

    fn finish_frame(&mut self) {
        self.mouse.frame();
        self.queue.roundtrip(&mut Deaf).unwrap();
    }

    /// In the output's own pixels.
    pub fn picture(&self, output: u32) -> RgbaImage {
        let options = ["-l", "0", "-o", &format!("HEADLESS-{output}"), "-"];
        let png = self.command("grim").args(options).output().unwrap().stdout;
        image::load_from_memory(&png).unwrap().into_rgba8()
    }

    #[track_caller]
    pub fn shows(&self, output: u32, colour: [u8; 4], area: Option<Area>) {
        let mut last = None;
        wait_until(&format!("{colour:?} at {area:?}"), || {
            let seen = area_of(&self.picture(output), colour);
            if last.replace(seen) != Some(seen) {
                eprintln!("it is at {seen:?}");
            }
            seen == area
        });
    }

    pub fn keep_screenshot(&self, name: &str) {
        self.picture(1)
            .save(Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}.png")))
            .unwrap();
    }
}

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
