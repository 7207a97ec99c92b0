//! The right-click menu under a real pointer, and the tray on a real session bus.

use std::{collections::HashMap, sync::mpsc};

use zbus::{
    blocking::{Connection, connection::Builder},
    zvariant::{OwnedValue, Value},
};

use crate::{
    desktop::Desktop,
    hosts::wait_for_host,
    user::User,
    waiting::{wait_for, wait_until},
    wayland::start_bus,
};

/// At the default text size.
const ROW_PX: i32 = 27;
const SEPARATOR_PX: i32 = 9;
const MARGIN_PX: i32 = 5;
const ROWS: [&str; 16] = [
    "name", "state", "feed", "play", "work", "focus", "pet", "-", "remind", "add", "room", "-",
    "hide", "quiet", "panel", "quit",
];

/// Right-clicks the first pet, and clicks a row of its menu.
pub fn choose(desktop: &Desktop, user: &User, row: &str) {
    wait_until("no menu", || desktop.areas_of("Perch menu").is_empty());
    // The pet may walk on between the look and the click.
    let [x, y, ..] = wait_for("the menu", || {
        let pet = user.sees("it stand", |pet| pet.support.is_some());
        if desktop.areas_of("Perch menu").is_empty() {
            desktop.click(pet.x as i32, pet.y as i32 - 20, 3);
        }
        // Another click would close a menu that is only slow to show.
        (0..30).find_map(|_| {
            desktop.xdotool("sleep 0.1");
            desktop.areas_of("Perch menu").pop()
        })
    });
    let above = ROWS.iter().take_while(|it| **it != row);
    let offset: i32 = above.map(|it| if *it == "-" { SEPARATOR_PX } else { ROW_PX }).sum();
    desktop.click(x + 60, y + MARGIN_PX + offset + ROW_PX / 2, 1);
}

/// Clicks a row of the submenu that is `depth` levels down. A negative `index` counts from its end.
pub fn choose_in_submenu(desktop: &Desktop, depth: usize, index: i32) {
    let [x, y, _, height] =
        wait_for("the submenu", || desktop.areas_of("Perch menu").get(depth).copied());
    desktop.keep_screenshot(&format!("submenu-{depth}-{index}"));
    let from = if index < 0 { y + height - MARGIN_PX } else { y + MARGIN_PX };
    desktop.click(x + 40, from + index * ROW_PX + ROW_PX / 2, 1);
}

/// They come after the ball and the box.
pub fn choose_a_pose(desktop: &Desktop, user: &User, index: i32) {
    choose(desktop, user, "play");
    let [x, y, ..] = wait_for("the submenu", || desktop.areas_of("Perch menu").get(1).copied());
    desktop.click(x + 40, y + MARGIN_PX + SEPARATOR_PX + (2 + index) * ROW_PX + ROW_PX / 2, 1);
}

pub fn click_notice(desktop: &Desktop) {
    let [x, y, width, height] = desktop.wait_for_window("Perch notice");
    desktop.click(x + width / 2, y + height / 2, 1);
    wait_until("the notice to go", || desktop.areas_of("Perch notice").is_empty());
}

#[test]
#[ignore = "needs Xvfb; use tests/run"]
fn the_menu_is_clicked_through() {
    let desktop = Desktop::start();
    let user = User::at(&desktop);
    let editor = desktop.open("Editor", [1200, 100, 400, 300]);
    let mut host = user.start();
    user.run("remove --all");
    user.run("add cat --at 500,1080");
    user.run("pose idle --seconds 600");

    for (index, state) in [(1, "sleep"), (0, "sit")] {
        choose_a_pose(&desktop, &user, index);
        user.sees(state, |pet| pet.state == state);
    }
    choose(&desktop, &user, "pet");
    choose_in_submenu(&desktop, 1, 2);
    user.sees("it stay", |pet| pet.stays);
    choose(&desktop, &user, "pet");
    choose_in_submenu(&desktop, 1, 3);
    choose_in_submenu(&desktop, 2, 3);
    user.sees("it grow", |pet| pet.size == 150);
    assert_eq!(desktop.focus(), editor);

    choose(&desktop, &user, "hide");
    user.sees("it hide", |pet| pet.hidden);
    click_notice(&desktop);
    choose(&desktop, &user, "pet");
    choose_in_submenu(&desktop, 1, -1);
    wait_until("it to go", || user.pets().is_empty());
    click_notice(&desktop);
    choose(&desktop, &user, "quit");
    assert_eq!(host.exit_code(), Some(0));
}

#[test]
#[ignore = "needs Xvfb; use tests/run"]
fn a_start_with_no_pet_to_show_offers_the_way_back() {
    let desktop = Desktop::start();
    let user = User::at(&desktop);
    for command in ["hide", "remove --all"] {
        let mut host = user.start();
        user.run_all([command, "quit"]);
        host.exit_code();
        let mut host = user.start();
        click_notice(&desktop);
        desktop.wait_for_window("Perch pet");
        user.run("quit");
        host.exit_code();
    }
}

#[test]
#[ignore = "needs Xvfb and mesa-vulkan-drivers; use tests/run"]
fn the_menu_renames_a_pet_and_leads_to_the_room_which_leads_back() {
    let desktop = Desktop::start();
    let user = User::at(&desktop);
    let _host = user.start();
    user.run("set stay true");
    choose(&desktop, &user, "pet");
    choose_in_submenu(&desktop, 1, 0);
    let dialog = desktop.wait_for_window("Rename Cat");
    wait_until("the dialog to be drawn", || {
        let picture = desktop.picture(dialog);
        picture.pixels().any(|it| *it != picture[(0, 0)])
    });
    desktop.xdotool("sleep 1 type --delay 100 Miso");
    desktop.keep_screenshot("rename");
    desktop.xdotool("sleep 0.5 key Return");
    user.sees("its new name", |pet| pet.name == "Miso");

    choose(&desktop, &user, "room");
    wait_for_host(&user, "room");
    let [x, y, width, _] = desktop.wait_for_window("Perch room");
    wait_until("the way back", || {
        desktop.click(x + width - 60, y + 18, 1);
        user.try_status().is_some_and(|it| it["host"] == "desktop")
    });
}

/// What a desktop's tray offers to apps.
struct Watcher(mpsc::Sender<String>);

#[zbus::interface(name = "org.kde.StatusNotifierWatcher")]
impl Watcher {
    fn register_status_notifier_item(&self, service: String) {
        self.0.send(service).unwrap();
    }

    #[zbus(property)]
    fn is_status_notifier_host_registered(&self) -> bool {
        true
    }
}

type MenuNode = (i32, HashMap<String, OwnedValue>, Vec<OwnedValue>);

fn find_entry((id, properties, children): MenuNode, label: &str) -> Option<i32> {
    if properties
        .get("label")
        .is_some_and(|it| it.downcast_ref::<&str>().is_ok_and(|it| it.starts_with(label)))
    {
        return Some(id);
    }
    children.into_iter().find_map(|child| find_entry(child.try_into().unwrap(), label))
}

/// The tray ignores a click on an entry that was read before its menu last changed.
fn try_click(bus: &Connection, service: &str, label: &str) -> Option<()> {
    let (service, path, menu) = (Some(service), "/MenuBar", Some("com.canonical.dbusmenu"));
    let all = (0, -1, Vec::<String>::new());
    let reply = bus.call_method(service, path, menu, "GetLayout", &all).ok()?;
    let id = find_entry(reply.body().deserialize::<(u32, MenuNode)>().unwrap().1, label)?;
    bus.call_method(service, path, menu, "Event", &(id, "clicked", Value::from(0), 0_u32))
        .ok()
        .map(drop)
}

#[test]
#[ignore = "needs Xvfb and dbus; use tests/run"]
fn a_tray_that_starts_after_the_pets_gets_their_menu() {
    let desktop = Desktop::start();
    let user = User::at(&desktop);
    let address = format!("unix:path={}", user.path("bus").display());
    let _daemon = start_bus(&user);
    let mut host = user.start();

    let (registered, items) = mpsc::channel();
    let bus = Builder::address(address.as_str())
        .and_then(|it| it.serve_at("/StatusNotifierWatcher", Watcher(registered)))
        .and_then(|it| it.name("org.kde.StatusNotifierWatcher")?.build())
        .unwrap();
    let service = wait_for("the icon", || items.try_recv().ok());
    let click_until = |label, is_done: &mut dyn FnMut() -> bool| {
        wait_until(label, || {
            try_click(&bus, &service, label);
            is_done()
        });
    };

    // Or "Cat" would be its own entry too, beside the one that adds a cat.
    user.run("set name Miso");
    click_until("Hide pets", &mut || user.pet().hidden);
    click_until("Show pets", &mut || !user.pet().hidden);
    click_until("200%", &mut || user.pet().size == 200);
    click_until("Dismiss", &mut || user.pets().is_empty());
    click_until("Cat", &mut || user.pets().iter().any(|pet| pet.size == 200));
    click_until("Quit", &mut || !host.is_running());
    assert_eq!(host.exit_code(), Some(0));
}
