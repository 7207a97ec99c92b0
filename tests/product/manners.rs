//! What pets leave alone on X11: the idle time, other programs' menus, the stacking and the focus.

use x11rb::protocol::{
    screensaver::ConnectionExt as _,
    xproto::{ChangeWindowAttributesAux, ConnectionExt as _},
};

use crate::{
    desktop::{Area, Desktop, HEIGHT, WIDTH},
    fixtures::{CYAN, MAGENTA, pal, statue},
    user::User,
    waiting::wait_until,
    x11::{assert_drawn_at, assert_stands},
};

/// It overlaps a pet that stands on the floor at 500.
const BY_THE_PET: Area = [300, 700, 600, 360];

#[test]
#[ignore = "needs Xvfb; use tests/run"]
fn the_idle_time_keeps_growing_while_it_walks_and_talks() {
    let desktop = Desktop::start();
    let user = User::at(&desktop);
    let idle_ms = || {
        let asked = desktop.connection.screensaver_query_info(desktop.root);
        asked.unwrap().reply().unwrap().ms_since_user_input
    };
    let _host = user.start_with(&pal("block"), "500,1080");
    user.run("say Hello --seconds 600");
    desktop.wait_for_window("Perch bubble");

    let first = idle_ms();
    let mut last = first;
    wait_until("the idle time to grow", || {
        user.run(&format!("say {last} --seconds 600"));
        let now = idle_ms();
        assert!(now >= last, "the idle time was reset");
        last = now;
        now > first + 3000
    });
}

#[test]
#[ignore = "needs Xvfb; use tests/run"]
fn another_programs_menu_stays_in_front_of_it_and_its_bubble() {
    let desktop = Desktop::start();
    let user = User::at(&desktop);
    desktop.open("Editor", BY_THE_PET);
    let _host = user.start_with(&statue("block"), "500,1080");
    assert_stands(&desktop, &user, "floor", 500, HEIGHT);

    // Over the right half of the pet and of its bubble, and too small to pass for a screen locker.
    let menu = [500, 900, 100, 180];
    desktop.open_with("Menu", menu, |window| {
        let attributes = ChangeWindowAttributesAux::new()
            .override_redirect(1)
            .background_pixel(u32::from_be_bytes(CYAN) >> 8);
        desktop.connection.change_window_attributes(window, &attributes).unwrap().check().unwrap();
    });
    let is_menu_whole = || desktop.count_pixels(menu, CYAN) == 100 * 180;
    wait_until("the menu", is_menu_whole);

    let mail = desktop.open("Mail", [400, 800, 300, 260]);
    wait_until("the focus", || desktop.focus() == mail);
    wait_until("the pet in front of the new window", || desktop.pixel(490, 1050) == MAGENTA);
    assert!(is_menu_whole(), "the pet covers the menu");

    user.run("say Hello --seconds 600");
    desktop.wait_for_window("Perch bubble");
    assert!(is_menu_whole(), "the bubble covers the menu");
}

#[test]
#[ignore = "needs Xvfb; use tests/run"]
fn landing_on_a_rear_window_does_not_raise_it() {
    let desktop = Desktop::start();
    let user = User::at(&desktop);
    let stacking = || desktop.numbers(desktop.root, "_NET_CLIENT_LIST_STACKING");
    let rear = desktop.open("Editor", [300, 500, 600, 300]);
    let front = desktop.open("Mail", [700, 600, 600, 300]);
    wait_until("the windows to settle", || desktop.focus() == front && stacking() == [rear, front]);

    let _host = user.start_with(&statue("block"), "500,200");
    assert_stands(&desktop, &user, "window", 500, 500);
    assert_eq!(stacking(), [rear, front]);
    assert_eq!(desktop.focus(), front);
}

#[test]
#[ignore = "needs Xvfb; use tests/run"]
fn told_not_to_hide_it_shows_during_and_after_fullscreen_and_leaves_the_focus_alone() {
    let desktop = Desktop::start();
    let user = User::at(&desktop);
    let film = desktop.open("Player", BY_THE_PET);
    wait_until("the focus", || desktop.focus() == film);
    let _host = user.start_with(&statue("block"), "500,1080");
    user.run("set hide_for_fullscreen false");
    let is_fullscreen = || {
        let size = desktop.connection.get_geometry(film).unwrap().reply().unwrap();
        i32::from(size.width) == WIDTH
    };
    for is_on in [true, false] {
        desktop.set_fullscreen(film, is_on);
        wait_until("the window to change", || is_fullscreen() == is_on);
        assert_drawn_at(&desktop, 500, HEIGHT);
        assert!(!user.pet().hidden);
        assert_eq!(desktop.focus(), film);
    }
}
