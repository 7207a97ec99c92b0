//! KWin and GNOME Shell, each nested in Xvfb, where it can be seen and given a mouse.

use std::{fs, thread, time::Duration};

use rustix::process::Signal;
use serde_json::json;

use crate::{
    desktop::{Desktop, WINDOW_COLOUR},
    fixtures::{MAGENTA, statue},
    process::Process,
    user::User,
    waiting::{wait_for, wait_until},
    wayland::{area_of, doctor, plain_window::PlainWindow, start_bus},
};

const MENU_COLOUR: [u8; 4] = [252, 251, 249, 255];

struct Session {
    bus: Process,
    user: User,
    screen: Desktop,
}

impl Session {
    /// `borrowed` are the programs that are to come from trixie.
    fn new(name: &str, borrowed: &[&str]) -> Self {
        let (mut screen, mut user) = (Desktop::start(), User::new());
        // With no window manager, the nested desktop lies at the screen's corner.
        screen.manager.end_with(Signal::TERM);
        super::trixie::lend(&mut user, borrowed);
        user.set_variable(
            "DBUS_SYSTEM_BUS_ADDRESS",
            format!("unix:path={}", user.path("bus").display()),
        );
        user.set_variable("XDG_RUNTIME_DIR", user.path(""));
        user.set_variable("XDG_CURRENT_DESKTOP", name);
        user.set_variable("GSETTINGS_BACKEND", "keyfile");
        Self { bus: start_bus(&user), user, screen }
    }

    fn start(&mut self, program: &str, options: &str) -> Process {
        let mut command = self.user.program(program);
        command
            .args(options.split(' '))
            .env("DISPLAY", &self.screen.display)
            .env_remove("WAYLAND_DISPLAY");
        let compositor = Process::start(
            command.env("KWIN_COMPOSE", "Q").env("MUTTER_DEBUG_DUMMY_MODE_SPECS", "1280x800"),
        );
        wait_until(program, || self.user.path("wayland-0").exists());
        self.user.set_variable("WAYLAND_DISPLAY", "wayland-0");
        compositor
    }

    fn area_of(&self, colour: [u8; 4]) -> Option<[i32; 4]> {
        area_of(&self.screen.picture([0, 0, 1280, 800]), colour)
    }

    /// A pet lands on a native window, is seen there, is dragged, comes to the cursor, and falls.
    fn try_a_pet(&mut self, backend: &str, screenshot: &str) {
        let user = &self.user;
        let editor = PlainWindow::open(&user.path("wayland-0"), "Editor", [500, 300]);
        let [left, top, width, _] =
            wait_for("a window", || self.area_of(WINDOW_COLOUR).filter(|it| it[2] > 480));
        let (_host, x) = (user.start(), left + width / 2);
        wait_until("word of the windows", || !doctor(user).1.contains_key("windows"));
        assert_eq!(doctor(user).0, backend);
        let pet = wait_for("it to land on the window", || {
            user.replace_pets(&statue("block"), &format!("{x},110"));
            Some(user.pet()).filter(|it| it.support.as_deref() == Some("window"))
        });
        let y = pet.y as i32;
        assert!((top - 45..=top).contains(&y), "it stands at {y}, and the window begins at {top}");
        wait_until("it to be drawn there", || {
            self.area_of(MAGENTA) == Some([x - 20, y - 44, 40, 44])
        });

        self.screen.xdotool(&format!(
            "mousemove {x} {} sleep 0.3 mousemove {x} {} sleep 0.3 mousedown 1",
            y - 21,
            y - 20
        ));
        for (x, y) in [(x - 10, y - 30), (100, 500), (x, y - 60)] {
            self.screen.xdotool(&format!("sleep 0.3 mousemove {x} {y}"));
            // A nested desktop may round the pointer's place.
            let is_near =
                |[left, top, ..]: [i32; 4]| (left + 20 - x).abs() <= 2 && (top + 24 - y).abs() <= 2;
            wait_until("it to follow", || self.area_of(MAGENTA).is_some_and(is_near));
        }
        self.screen.xdotool("sleep 0.5 mouseup 1");
        user.sees("it land again", |pet| pet.is_on("window", y));
        user.run_all([&format!("add cat --at {},110", x + 120), "say Hello --pet cat --seconds 9"]);
        user.sees("the cat land", |pet| pet.pack == "cat" && pet.support.is_some());
        self.screen.keep_screenshot(screenshot);
        user.run("remove cat");

        user.run("set theme light");
        let [left, top, ..] = wait_for("the pet", || self.area_of(MAGENTA));
        let is_open = || self.screen.count_pixels([left - 200, 0, 500, 800], MENU_COLOUR) > 10_000;
        self.screen.click(left + 20, top + 20, 3);
        wait_until("the menu", is_open);
        self.screen.click(1200, 700, 1);
        // Far less than the time after which it closes by itself.
        thread::sleep(Duration::from_secs(3));
        assert!(!is_open(), "a click elsewhere left the menu open");

        drop(editor);
        user.sees("it fall", |pet| pet.is_on("floor", 800));
        self.screen.xdotool("mousemove 1100 600");
        wait_until("it to come to the cursor", || {
            user.run("summon");
            (user.pet().x - 1100.0).abs() < 100.0
        });
        assert!(self.bus.is_running());
    }
}

fn kwin(borrowed: &[&str]) -> (Process, Session) {
    let mut session = Session::new("KDE", borrowed);
    if borrowed.is_empty() {
        // A copy lacks the file's capabilities, with which a container would not run it.
        fs::create_dir(session.user.path("bin")).unwrap();
        fs::copy("/usr/bin/kwin_wayland", session.user.path("bin/kwin_wayland")).unwrap();
    }
    let options = format!(
        "--x11-display {} --width 1280 --height 800 --no-lockscreen",
        session.screen.display
    );
    (session.start("kwin_wayland", &options), session)
}

#[test]
#[ignore = "needs KWin; use tests/run --slow"]
fn a_pet_lives_on_this_systems_kwin() {
    let (_kwin, mut session) = kwin(&[]);
    session.try_a_pet("Wayland (layer shell)", "kwin");
}

#[test]
#[ignore = "needs root and tests/trixie; use tests/run --slow"]
fn a_pet_lives_on_kwin_6() {
    let (_kwin, mut session) = kwin(&["kwin_wayland"]);
    session.try_a_pet("Wayland (layer shell)", "kwin-6");
}

#[test]
#[ignore = "takes six minutes, and needs KWin; use tests/run --slow"]
fn idleness_comes_from_the_compositor() {
    let (_kwin, Session { user, screen, bus: _bus }) = kwin(&[]);
    let mut sleeper = statue("block");
    sleeper["states"]["idle"]["when"] = json!("not user.away");
    sleeper["states"]["doze"] = json!({"animation": "idle", "when": "user.away"});
    let mut user = user;
    // Without the cursor, nothing else can tell.
    user.set_variable("XDG_CURRENT_DESKTOP", "");
    let _host = user.start_with(&sleeper, "500,800");
    thread::sleep(Duration::from_secs(285));
    user.sees("it doze", |pet| pet.state == "doze");
    screen.xdotool("mousemove 100 100 mousemove 120 100");
    user.sees("it wake", |pet| pet.state == "idle");
}

#[test]
#[ignore = "needs root and tests/trixie; use tests/run --slow"]
fn a_pet_lives_on_gnome_once_it_is_set_up() {
    let mut session = Session::new("GNOME", &["gnome-shell", "gsettings"]);
    let settings = "[org/gnome/shell]\nwelcome-dialog-last-shown-version='999'\nenabled-extensions=['other@one']\n";
    session.user.write(".config/glib-2.0/settings/keyfile", settings);
    assert!(session.user.run("setup gnome").contains("for GNOME to load it"));
    let shell = session.start("gnome-shell", "--nested --wayland --sm-disable");
    shell.prints("GNOME Shell started");
    let user = &mut session.user;
    let output = shell.output();
    let (_, display) = output.split_once("public X11 display ").unwrap();
    user.set_variable("DISPLAY", display.split(',').next().unwrap());
    let is_key =
        |it: &fs::DirEntry| it.file_name().to_string_lossy().starts_with(".mutter-Xwaylandauth");
    user.set_variable(
        "XAUTHORITY",
        user.path("").read_dir().unwrap().flatten().find(is_key).unwrap().path(),
    );
    // It starts in the overview.
    let leave = [
        "--print-reply",
        "--dest=org.gnome.Shell",
        "/org/gnome/Shell",
        "org.freedesktop.DBus.Properties.Set",
    ];
    let inactive = ["string:org.gnome.Shell", "string:OverviewActive", "variant:boolean:false"];
    assert!(
        user.program("dbus-send").args(leave).args(inactive).output().unwrap().status.success()
    );

    session.try_a_pet("XWayland", "gnome");
    assert!(!doctor(&session.user).1.contains_key("idleness"));
    assert!(!shell.output().contains("windows@perch"), "{}", shell.output());
    session.user.run("setup gnome --remove");
    assert!(session.user.read(".config/glib-2.0/settings/keyfile").contains("=['other@one']"));
    assert!(doctor(&session.user).1["windows"].contains("perch setup gnome"));
}
