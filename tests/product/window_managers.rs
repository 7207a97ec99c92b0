//! Window managers other than Openbox, and any of them restarting under a pet.

use rustix::process::Signal;
use x11rb::protocol::xproto::{ConnectionExt as _, Window};

use crate::{
    desktop::{Desktop, HEIGHT, start_manager},
    fixtures::statue,
    process::Process,
    user::User,
    waiting::{wait_for, wait_until},
    wayland::start_bus,
    x11::{assert_drawn_at, assert_stands},
};

const I3_CONFIG: &str = "# i3 config file (v4)\nfont pango:DejaVu Sans 10\n\
    for_window [class=Editor] floating enable\nbar {\nposition bottom\nfont pango:DejaVu Sans 20\n}\n";

/// Puts the user's `command` in Openbox's place.
fn manage_with(desktop: &mut Desktop, user: &User, command: &[&str]) {
    desktop.manager.end_with(Signal::TERM);
    // Openbox leaves these behind, which a session of another's would not have.
    for property in ["_NET_WORKAREA", "_NET_SUPPORTING_WM_CHECK", "_NET_CLIENT_LIST_STACKING"] {
        desktop.delete_property(desktop.root, property);
    }
    desktop.manager = Process::start(user.program(command[0]).args(&command[1..]));
    wait_until(command[0], || {
        !desktop.numbers(desktop.root, "_NET_SUPPORTING_WM_CHECK").is_empty()
    });
}

fn top_of_frame(desktop: &Desktop, window: Window) -> i32 {
    let parent = desktop.connection.query_tree(window).unwrap().reply().unwrap().parent;
    desktop.connection.get_geometry(parent).unwrap().reply().map_or(0, |it| it.y.into())
}

fn open_editor(desktop: &Desktop) -> Window {
    desktop
        .open_with("Editor", [300, 500, 600, 300], |it| desktop.set_text(it, "WM_NAME", "Editor"))
}

#[track_caller]
fn assert_stands_on(desktop: &Desktop, user: &User, window: Window) {
    let pet =
        user.sees("it on the window", |pet| pet.is_on("window", top_of_frame(desktop, window)));
    assert_drawn_at(desktop, pet.x as i32, pet.y as i32);
}

/// A statue that has fallen never gets back up, so each check also shows that it has not.
fn lands_rides_and_outlasts_restarts(
    desktop: &mut Desktop,
    user: &User,
    restarts: &[&dyn Fn(&mut Desktop)],
) {
    let window = open_editor(desktop);
    let host = user.start_with(&statue("block"), "500,200");
    assert_stands_on(desktop, user, window);
    for (restart, y) in restarts.iter().zip([350, 450, 250]) {
        restart(desktop);
        wait_until("the window to be managed again", || {
            let before = desktop.wait_for_window("Editor");
            desktop.move_to(window, 320, y + 60);
            desktop.xdotool("sleep 0.3");
            before != desktop.wait_for_window("Editor") || (y..y + 120).contains(&before[1])
        });
        assert_stands_on(desktop, user, window);
    }
    desktop.close(window);
    user.sees("it fall", |pet| pet.support.as_deref() == Some("floor"));
    assert_eq!(host.output(), "");
}

#[test]
#[ignore = "needs Xvfb; use tests/run"]
fn a_pet_stays_on_its_window_while_openbox_is_replaced() {
    let mut desktop = Desktop::start();
    let user = User::at(&desktop);
    let after = |signal| {
        move |desktop: &mut Desktop| {
            desktop.manager.end_with(signal);
            desktop.manager = start_manager(&desktop.display, desktop.home.path());
        }
    };
    lands_rides_and_outlasts_restarts(
        &mut desktop,
        &user,
        &[&after(Signal::TERM), &after(Signal::KILL)],
    );
}

#[test]
#[ignore = "needs Xvfb and i3; use tests/run"]
fn on_i3_the_bar_is_the_floor_and_a_restart_drops_no_pet() {
    let mut desktop = Desktop::start();
    let mut user = User::at(&desktop);
    user.write("i3.conf", I3_CONFIG);
    user.set_variable("XDG_RUNTIME_DIR", user.path(""));
    manage_with(&mut desktop, &user, &["i3", "-c", "i3.conf"]);
    let tell =
        |command| assert!(user.program("i3-msg").arg(command).output().unwrap().status.success());
    lands_rides_and_outlasts_restarts(&mut desktop, &user, &[&|_| tell("restart")]);

    let _host = user.start_with(&statue("block"), "500,200");
    let bar = wait_for("the bar", || desktop.framed_area_of("i3bar for output screen"));
    assert_eq!(bar[1] + bar[3], HEIGHT);
    assert_stands(&desktop, &user, "floor", 500, bar[1]);
    tell("bar mode invisible");
    assert_stands(&desktop, &user, "floor", 500, HEIGHT);
    tell("bar mode dock");
    assert_stands(&desktop, &user, "floor", 500, bar[1]);
}

#[test]
#[ignore = "needs Xvfb and xfwm4; use tests/run"]
fn on_xfwm_with_its_compositor_a_pet_rides_a_window_and_outlasts_a_restart() {
    let mut desktop = Desktop::start();
    let user = User::at(&desktop);
    let _bus = start_bus(&user);
    let daemon =
        std::fs::read_to_string("/usr/share/dbus-1/services/org.xfce.Xfconf.service").unwrap();
    let daemon = daemon.lines().find_map(|it| it.strip_prefix("Exec=")).unwrap();
    let _settings = Process::start(&mut user.program(daemon));
    wait_until("xfconfd", || {
        user.program("xfconf-query").arg("-l").output().unwrap().status.success()
    });
    let xfwm = ["xfwm4", "--sm-client-disable", "--vblank=off", "--compositor=on"];
    manage_with(&mut desktop, &user, &xfwm);
    lands_rides_and_outlasts_restarts(&mut desktop, &user, &[&|it| manage_with(it, &user, &xfwm)]);
}

#[test]
#[ignore = "needs Xvfb; use tests/run"]
fn a_pet_stays_on_its_window_when_the_dpi_changes() {
    let desktop = Desktop::start();
    let user = User::at(&desktop);
    open_editor(&desktop);
    let _host = user.start_with(&statue("block"), "500,200");
    desktop.set_text(desktop.root, "RESOURCE_MANAGER", "Xft.dpi: 192\n");
    user.sees("it at half the numbers", |pet| pet.is_on("window", 250) && pet.x == 250.0);
    desktop.set_text(desktop.root, "RESOURCE_MANAGER", "Xft.dpi: 96\n");
    assert_stands(&desktop, &user, "window", 500, 500);
}
