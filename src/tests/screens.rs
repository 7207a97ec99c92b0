//! Pets, bubbles and menus, as the monitors, panels and text sizes around them change.

use bevy::math::Rect;
use serde_json::json;

use super::{
    fixtures::{pal, statue, write_pal},
    harness::{Desk, FLOOR, built_in, monitor, pack_of},
    host::Host,
};
use crate::{
    desk::CursorSample,
    platform::{Ability, Button, DesktopEvent, Monitor, PointerAction, SpriteId, Survey},
};

fn main_monitor() -> Monitor {
    monitor("main", [0.0, 0.0, 1920.0, FLOOR])
}

fn side_monitor(left: f32) -> Monitor {
    monitor("side", [left, 0.0, 1280.0, 720.0])
}

fn plug(desk: &mut Desk, monitors: Vec<Monitor>) -> (f32, f32) {
    desk.change(|layout| layout.monitors = monitors);
    let pet = desk.landed();
    (pet.x, pet.y)
}

fn staying_on_the_side_monitor() -> Host {
    let mut host = Host::new();
    write_pal(&host.path("packs/block"), &statue("block"));
    host.change(|layout| layout.monitors.push(side_monitor(1920.0)));
    host.ask(json!({"command": "add", "pack": "block", "at": [2500.0, 720.0]}));
    host.set("stay", true);
    assert_eq!(plug(&mut host, vec![main_monitor()]), (1900.0, FLOOR));
    host
}

#[test]
fn a_pet_that_stays_returns_with_its_monitor_wherever_that_is_put() {
    let mut host = staying_on_the_side_monitor();
    assert_eq!(plug(&mut host, vec![main_monitor(), side_monitor(1920.0)]), (2500.0, 720.0));
    assert_eq!(plug(&mut host, vec![main_monitor(), side_monitor(-1280.0)]), (-700.0, 720.0));
}

#[test]
fn it_returns_after_a_restart_without_its_monitor() {
    let mut host = staying_on_the_side_monitor();
    host.set("name", "Pip");
    host.crash_for(1.0);
    assert_eq!(host.landed().x, 1900.0);
    assert_eq!(plug(&mut host, vec![main_monitor(), side_monitor(1920.0)]), (2500.0, 720.0));
}

#[test]
fn one_that_was_moved_meanwhile_keeps_its_new_place() {
    let mut host = staying_on_the_side_monitor();
    host.ask(json!({"command": "place", "at": [300.0, FLOOR], "held": false}));
    assert_eq!(plug(&mut host, vec![main_monitor(), side_monitor(1920.0)]), (300.0, FLOOR));
}

const DOCK: Rect =
    Rect { min: bevy::math::Vec2::new(760.0, 1016.0), max: bevy::math::Vec2::new(1160.0, FLOOR) };

fn desk_with_panels(panels: &[Rect]) -> Desk {
    let mut desk = Desk::with_windows(&[]);
    desk.change(|layout| {
        layout.monitors[0].work_area.max.y = DOCK.min.y;
        layout.bottom_panels = panels.to_vec();
    });
    desk
}

#[test]
fn beside_a_dock_the_floor_is_the_screens_bottom_or_the_bar_beneath() {
    let bar = Rect::new(0.0, 1050.0, 1920.0, FLOOR);
    let nearly_whole = Rect::new(60.0, DOCK.min.y, 1860.0, FLOOR);
    for (panels, beside) in
        [(&[DOCK][..], FLOOR), (&[DOCK, bar], 1050.0), (&[nearly_whole], DOCK.min.y)]
    {
        let mut desk = desk_with_panels(panels);
        for x in [30.0, 960.0, 1500.0] {
            desk.add(&pack_of(&statue("block")), x, 500.0);
        }
        desk.run(2.0);
        assert_eq!(Vec::from_iter(desk.pets().iter().map(|it| it.y)), [beside, DOCK.min.y, beside]);
    }
}

#[test]
fn a_cat_gets_over_a_dock_and_is_never_in_it_or_on_air() {
    let mut desk = desk_with_panels(&[DOCK]);
    desk.add(&built_in("cat"), 500.0, FLOOR);
    let mut floors = [false; 3];
    for pet in desk.watch(900).filter(|it| it.support.as_deref() == Some("floor")) {
        let part = [DOCK.min.x, DOCK.max.x].iter().filter(|edge| pet.x > **edge).count();
        assert_eq!(pet.y, if part == 1 { DOCK.min.y } else { FLOOR }, "{pet:?}");
        floors[part] = true;
    }
    assert_eq!(floors, [true; 3]);
}

#[test]
fn a_pet_climbs_only_a_side_of_a_window_where_it_can_be_seen() {
    let mut manifest = pal("climber");
    manifest["animations"]["climb"] = json!({"frames": ["a.png"], "fps": 4});
    manifest["speed"] = json!(200);
    for (width, side) in [(500.0, Some(508.0)), (1900.0, None)] {
        let mut desk = Desk::with_windows(&[[8.0, 600.0, width, 400.0]]);
        desk.add(&pack_of(&manifest), 60.0, FLOOR);
        desk.command(json!({"command": "pose", "name": "climb-window"}));
        let pets: Vec<_> = desk.watch(8).collect();
        assert!(pets.iter().all(|pet| (20.0..=1900.0).contains(&pet.x)));
        assert_eq!(
            pets.iter().find(|it| it.support.as_deref() == Some("wall")).map(|it| it.x),
            side
        );
    }
}

fn bounds_of(desk: &mut Desk, id: SpriteId) -> Option<Rect> {
    desk.sprites().iter().find(|it| it.id == id).map(|it| it.bounds())
}

#[test]
fn a_menu_fits_a_small_screen_at_any_text_size_and_closes_when_either_changes() {
    let small = monitor("main", [0.0, 0.0, 1024.0, 600.0]);
    let mut desk = Desk::with_pet(&built_in("cat"));
    let changes: [&dyn Fn(&mut Desk); 2] =
        [&|desk| desk.change(|it| it.monitors = vec![small.clone()]), &|desk| {
            desk.set("text_size", 48)
        }];
    let open_menu = |desk: &mut Desk| {
        let pet = desk.landed();
        desk.touch(PointerAction::Pressed(Button::Secondary), pet.x, pet.y - 10.0);
        bounds_of(desk, SpriteId::Menu(0)).unwrap()
    };
    open_menu(&mut desk);
    for change in changes {
        change(&mut desk);
        assert_eq!(bounds_of(&mut desk, SpriteId::Menu(0)), None);
        let menu = open_menu(&mut desk);
        assert_eq!(menu.intersect(small.bounds), menu);
    }
}

#[test]
fn a_bubble_is_set_anew_for_a_screen_that_shrinks_under_it() {
    let mut desk = Desk::with_pet(&pack_of(&statue("block")));
    desk.set("text_size", 48);
    desk.command(
        json!({"command": "say", "text": "Quite a few words. ".repeat(12), "seconds": 60}),
    );
    assert!(bounds_of(&mut desk, SpriteId::Bubble(1)).unwrap().width() > 800.0);
    let small = monitor("main", [0.0, 0.0, 800.0, 600.0]);
    plug(&mut desk, vec![small.clone()]);
    let bubble = bounds_of(&mut desk, SpriteId::Bubble(1)).unwrap();
    assert_eq!(bubble.intersect(small.bounds), bubble);
}

#[test]
fn pets_keep_their_ledges_when_the_scale_changes() {
    let mut desk = Desk::with_windows(&[[300.0, 500.0, 600.0, 300.0]]);
    let block = pack_of(&statue("block"));
    desk.add(&block, 800.0, 500.0);
    desk.add(&block, 1200.0, FLOOR);
    for factor in [0.5, 2.0] {
        let scaled = |area: Rect| Rect { min: area.min * factor, max: area.max * factor };
        let places = |desk: &mut Desk, factor: f32| {
            Vec::from_iter(
                desk.pets().into_iter().map(|it| (it.x * factor, it.y * factor, it.support)),
            )
        };
        desk.run(1.0);
        let expected = places(&mut desk, factor);
        desk.change(|layout| {
            let (main, window) = (&mut layout.monitors[0], &mut layout.windows[0]);
            (main.bounds, main.work_area) = (scaled(main.bounds), scaled(main.work_area));
            (main.scale, window.frame) = (main.scale / factor, scaled(window.frame));
        });
        assert_eq!(places(&mut desk, 1.0), expected);
    }
}

#[test]
fn on_a_desktop_that_tells_nothing_the_user_is_away_after_half_an_hour_with_no_sign() {
    let mut sleeper = statue("block");
    sleeper["states"]["idle"]["when"] = json!("not user.away");
    sleeper["states"]["doze"] = json!({"animation": "idle", "when": "user.away"});
    let mut desk = Desk::with_pet(&pack_of(&sleeper));
    let blind = Survey::of("Wayland")
        .lacking(Ability::Cursor, Some(""))
        .lacking(Ability::Idleness, Some(""));
    desk.pet_app.deliver(vec![DesktopEvent::Survey(blind)]);
    let state_after = |desk: &mut Desk, minutes: f64| {
        desk.run(minutes * 60.0);
        desk.pet_app.sample_cursor(CursorSample { position: None, idle_time: None });
        desk.run(10.0);
        desk.pet().state
    };
    assert_eq!(state_after(&mut desk, 25.0), "idle");
    assert_eq!(state_after(&mut desk, 6.0), "doze");
    desk.change(|layout| {
        layout.windows.push(super::harness::window(1, [900.0, 200.0, 300.0, 300.0]))
    });
    assert_eq!(state_after(&mut desk, 0.0), "idle");
}
