//! The pointer: carrying, throwing, stroking and the menu.

use bevy::math::Vec2;
use serde_json::json;

use super::{
    fixtures::statue,
    harness::{Desk, FLOOR, built_in, monitor, pack_of, skin_with},
};
use crate::platform::{
    Button::{Primary, Secondary},
    DesktopEvent, Input,
    PointerAction::{self, Moved, Pressed, Released},
    PointerEvent, Sprite, SpriteId,
};

/// Picks the first pet up by its feet, and lets go of it at `from` with `velocity`.
pub fn throw(desk: &mut Desk, from: Vec2, velocity: Vec2) {
    let pet = desk.pet();
    desk.touch(Pressed(Primary), pet.x, pet.y);
    let start = from - velocity * 0.05;
    desk.run(0.2);
    desk.touch(Moved, start.x, start.y);
    desk.run(0.05);
    desk.touch(Released(Primary), from.x, from.y);
}

#[test]
fn a_held_pet_follows_the_pointer_and_stays_on_screen() {
    let mut desk = Desk::with_pet(&built_in("cat"));
    desk.touch(Pressed(Primary), 510.0, FLOOR - 30.0);
    desk.touch(Moved, 810.0, 400.0);
    assert!(
        desk.watch(5).all(|pet| (pet.x, pet.y, pet.clip.as_str()) == (800.0, 430.0, "held")
            && pet.support.is_none())
    );
    desk.touch(Moved, -300.0, 2000.0);
    assert!(desk.pet().x > 0.0 && desk.pet().y == FLOOR);
    desk.touch(Moved, 810.0, 400.0);
    desk.run(0.5);
    desk.touch(Released(Primary), 810.0, 400.0);
    assert_eq!(desk.landed().x, 800.0, "a pointer at rest throws nothing");
}

#[test]
fn a_throw_flies_on_and_bounces_off_the_side() {
    let mut desk = Desk::with_pet(&pack_of(&statue("statue")));
    throw(&mut desk, Vec2::new(1500.0, 300.0), Vec2::new(1500.0, -300.0));
    let flight: Vec<f32> =
        desk.watch(5).take_while(|pet| pet.support.is_none()).map(|pet| pet.x).collect();
    let farthest = flight.iter().copied().fold(0.0, f32::max);
    assert!(
        (1800.0..=1901.0).contains(&farthest) && *flight.last().unwrap() < farthest - 100.0,
        "{flight:?}"
    );
}

#[test]
fn a_ledge_is_one_way_and_holds_at_any_speed() {
    for (from_y, speed) in [(700.0, -1800.0), (100.0, 3600.0), (499.0, 3600.0)] {
        let mut desk = Desk::with_windows(&[[400.0, 500.0, 600.0, 400.0]]);
        desk.add(&pack_of(&statue("statue")), 700.0, FLOOR);
        throw(&mut desk, Vec2::new(700.0, from_y), Vec2::Y * speed);
        assert_eq!(desk.landed().y, 500.0, "from {from_y} at {speed}");
    }
}

#[test]
fn the_harder_the_throw_the_worse_the_landing() {
    for (speed, state) in [(0.0, "landing"), (2000.0, "hurt"), (3400.0, "dizzy")] {
        let mut desk = Desk::with_pet(&skin_with(&["Idle"]));
        desk.set("talkativeness", 0);
        throw(&mut desk, Vec2::new(900.0, 900.0), Vec2::Y * speed);
        assert_eq!(desk.pet().state, "falling");
        assert_eq!(desk.landed().state, state);
    }
}

#[test]
fn hiding_a_held_pet_lets_go_of_it() {
    let mut desk = Desk::with_pet(&built_in("cat"));
    desk.touch(Pressed(Primary), 500.0, FLOOR);
    desk.touch(Moved, 500.0, 400.0);
    desk.run(0.5);
    desk.command(json!({"command": "hide"}));
    desk.command(json!({"command": "show"}));
    assert_eq!(desk.landed().y, FLOOR);
}

#[test]
fn stroking_or_patting_pets_it_and_passing_over_does_not() {
    let state_after = |pack, moves: &[(PointerAction, f32)]| {
        let mut desk = Desk::with_pet(&pack);
        for (action, x) in moves {
            desk.touch(*action, *x, FLOOR - 20.0);
            desk.run(0.05);
        }
        desk.pet().state
    };
    let stroke = [480.0, 500.0, 520.0, 500.0, 480.0, 500.0, 520.0].map(|x| (Moved, x));
    assert_eq!(state_after(built_in("cat"), &stroke), "happy");
    assert_eq!(state_after(skin_with(&["Idle"]), &stroke), "getting_pet");
    assert_eq!(
        state_after(built_in("cat"), &[(Pressed(Primary), 500.0), (Released(Primary), 500.0)]),
        "happy"
    );
    assert_eq!(state_after(built_in("cat"), &stroke[..3]), "idle");
}

#[test]
fn a_pet_stops_to_look_at_a_cursor_that_comes_near() {
    for (x, sign) in [(450.0, -1.0), (560.0, 1.0)] {
        let mut desk = Desk::with_pet(&built_in("cat"));
        desk.put_cursor(100.0, 100.0);
        desk.put_cursor(x, FLOOR - 30.0);
        assert!(desk.watch(2).all(|pet| pet.facing.sign() == sign && pet.x == 500.0));
    }
}

#[test]
fn the_cursor_is_noticed_on_a_monitor_left_of_the_first() {
    for (x, sign) in [(-550.0, -1.0), (-440.0, 1.0)] {
        let mut desk = Desk::with_windows(&[]);
        desk.change(|layout| layout.monitors.push(monitor("left", [-1920.0, 0.0, 1920.0, FLOOR])));
        desk.add(&built_in("cat"), -500.0, FLOOR);
        desk.put_cursor(-900.0, 100.0);
        desk.put_cursor(x, FLOOR - 30.0);
        assert!(desk.watch(2).all(|pet| pet.facing.sign() == sign && pet.x == -500.0));
    }
}

#[test]
fn click_through_takes_the_pets_input_away() {
    let mut desk = Desk::with_pet(&built_in("cat"));
    assert_eq!(desk.sprites()[0].input, Input::Solid);
    desk.set("click_through", "on");
    assert_eq!(desk.sprites()[0].input, Input::PassThrough);
}

fn menus(desk: &mut Desk) -> Vec<Sprite> {
    desk.sprites().into_iter().filter(|sprite| matches!(sprite.id, SpriteId::Menu(_))).collect()
}

#[test]
fn the_menu_is_whole_on_screen_and_its_pet_holds_still_until_it_closes() {
    let mut desk = Desk::with_windows(&[]);
    desk.add(&built_in("cat"), 1860.0, FLOOR);
    assert!(desk.watch(60).any(|pet| pet.state == "walk"));
    let pet = desk.pet();
    desk.touch(Pressed(Secondary), pet.x, pet.y - 20.0);
    desk.touch(Released(Secondary), pet.x, pet.y - 20.0);
    let bounds = menus(&mut desk)[0].bounds();
    assert_eq!(bounds.intersect(desk.layout.monitors[0].bounds), bounds);
    assert!(desk.watch(7).all(|later| later.x == pet.x));

    let outside = PointerEvent { sprite: None, at: Vec2::ZERO, action: Pressed(Primary) };
    desk.pet_app.deliver(vec![DesktopEvent::Pointer(outside)]);
    assert_eq!(menus(&mut desk).len(), 0);
    assert!(desk.watch(60).any(|later| later.x != pet.x));
}

#[test]
fn a_forgotten_menu_closes_by_itself() {
    let mut desk = Desk::with_pet(&built_in("cat"));
    desk.touch(Pressed(Secondary), 500.0, FLOOR - 20.0);
    assert_eq!(menus(&mut desk).len(), 1);
    desk.run(9.0);
    assert_eq!(menus(&mut desk).len(), 0);
}

#[test]
fn a_pet_dragged_from_the_panel_drops_if_the_panel_goes_quiet() {
    let mut desk = Desk::with_pet(&built_in("cat"));
    desk.command(json!({"command": "place", "at": [900, 300], "held": true}));
    assert!(desk.watch(1).all(|pet| (pet.x, pet.y, pet.state.as_str()) == (900.0, 300.0, "held")));
    assert_eq!(desk.landed().y, FLOOR);
}
