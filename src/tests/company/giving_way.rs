//! Pets keep clear of typing, of the pointer and of panels.

use std::{sync::Arc, time::Duration};

use bevy::math::{IRect, Rect, Vec2};
use serde_json::json;

use super::{MAXIMISED, TEXT};
use crate::{
    desk::CursorSample,
    pack::Pack,
    platform::{Ability, Button, DesktopEvent, Input, PointerAction, SpriteId, Survey},
    tests::{
        community_fixtures::write_shimeji_images,
        fixtures::statue,
        handling::throw,
        harness::{Desk, FLOOR, built_in, load, pack_of, window},
        host::Host,
    },
};

fn statue_before(window: [f32; 4]) -> Desk {
    let mut desk = Desk::with_windows(&[window]);
    desk.add(&pack_of(&statue("block")), 500.0, FLOOR);
    desk
}

/// Whether any pixel of a pet or a bubble is in `area`.
fn is_covered(desk: &mut Desk, area: Rect) -> bool {
    desk.sprites().iter().any(|sprite| {
        let rows =
            |band: &IRect| (band.min.y..band.max.y).map(|y| band.min.with_y(y)).collect::<Vec<_>>();
        let mut starts = sprite.picture.solid_bands().iter().flat_map(rows);
        starts.any(|at| area.contains(sprite.top_left + at.as_vec2()))
    })
}

#[test]
fn every_kind_of_pet_leaves_the_text_while_the_user_types_and_comes_back_in_a_pause() {
    let folder = tempfile::tempdir().unwrap();
    write_shimeji_images(folder.path());
    let shimeji: Arc<Pack> = load(folder.path()).usable().unwrap();
    let packs = [built_in("cat"), built_in("frog"), built_in("dog3d"), shimeji];
    for (seed, pack) in (1..9).zip(packs.iter().cycle()) {
        let mut desk = Desk::seeded(seed, &[MAXIMISED]);
        desk.add(pack, 500.0, FLOOR);
        desk.pass_seconds(2 + seed as u32 * 3, false);
        let was_on_the_floor = desk.pet().y == FLOOR;
        desk.pass_seconds(4, true);
        for second in 0..90 {
            desk.pass_a_second(true);
            assert!(!is_covered(&mut desk, TEXT), "{} after {second} s: {:?}", pack.id, desk.pet());
        }
        desk.pass_seconds(12, false);
        assert!(is_covered(&mut desk, TEXT) || !was_on_the_floor, "{} stayed away", pack.id);
    }
}

#[test]
fn it_waits_on_top_of_an_ordinary_window_and_returns_to_its_very_spot() {
    let mut desk = statue_before([300.0, 400.0, 900.0, FLOOR - 400.0]);
    desk.pass_seconds(5, true);
    assert_eq!((desk.pet().x, desk.pet().y), (500.0, 400.0));
    desk.pass_seconds(12, false);
    assert_eq!((desk.pet().x, desk.pet().y), (500.0, FLOOR));
}

#[test]
fn it_stays_for_one_key_for_a_moving_pointer_for_another_window_and_when_told_to() {
    let mut desk = statue_before(MAXIMISED);
    desk.pass_seconds(3, false);
    desk.pass_a_second(true);
    desk.pass_seconds(3, false);
    assert_eq!(desk.pet().y, FLOOR, "one key is no typing");

    for step in 0..10 {
        desk.run(1.0);
        let position = Some(Vec2::new(1000.0 + step as f32, 300.0));
        desk.pet_app.sample_cursor(CursorSample { position, idle_time: Some(Duration::ZERO) });
    }
    assert_eq!(desk.pet().y, FLOOR, "that input was the pointer's");

    desk.set("give_way", false);
    desk.pass_seconds(8, true);
    assert_eq!(desk.pet().y, FLOOR);

    let mut desk = statue_before([900.0, 400.0, 900.0, FLOOR - 400.0]);
    desk.pass_seconds(8, true);
    assert_eq!(desk.pet().y, FLOOR);
}

#[test]
fn a_bowl_and_a_bed_in_front_of_the_text_are_not_drawn_until_the_pause() {
    let mut desk = Host::new();
    desk.change(|layout| layout.windows.push(window(1, MAXIMISED)));
    desk.bring("furniture", 500.0);
    desk.pass_seconds(5, true);
    assert!(desk.sprites().is_empty());
    desk.pass_seconds(12, false);
    assert!(is_covered(&mut desk, TEXT));
}

#[test]
fn it_is_a_ghost_while_the_pointer_works_under_it() {
    let mut desk = statue_before(MAXIMISED);
    let look = |desk: &mut Desk| (desk.sprites()[0].input, desk.colour_of_pet()[3]);
    desk.put_cursor(500.0, FLOOR - 20.0);
    assert_eq!(look(&mut desk), (Input::Solid, 255), "it can be reached for");
    desk.pet_app.deliver(vec![DesktopEvent::Click]);
    desk.put_cursor(500.0, FLOOR - 20.0);
    assert_eq!(look(&mut desk), (Input::Solid, 255), "that click only just missed it");

    desk.pet_app.deliver(vec![DesktopEvent::Click]);
    desk.put_cursor(450.0, FLOOR - 70.0);
    desk.put_cursor(500.0, FLOOR - 20.0);
    assert_eq!(look(&mut desk), (Input::PassThrough, 64));
    desk.run(4.0);
    desk.put_cursor(500.0, FLOOR - 20.0);
    assert_eq!(look(&mut desk), (Input::Solid, 255), "it can be had by waiting a moment");

    desk.run(5.0);
    desk.touch(PointerAction::Pressed(Button::Primary), 500.0, FLOOR - 20.0);
    desk.pet_app.deliver(vec![DesktopEvent::Click]);
    desk.put_cursor(500.0, FLOOR - 20.0);
    assert_eq!(look(&mut desk), (Input::Solid, 255), "that click was on the pet");
}

#[test]
fn it_takes_no_clicks_in_front_of_a_taskbar() {
    let mut desk = Desk::with_windows(&[]);
    desk.change(|layout| layout.monitors[0].work_area.min.y = 60.0);
    desk.add(&built_in("cat"), 500.0, FLOOR);
    let taskbar = Rect::new(0.0, 0.0, 1920.0, 50.0);
    throw(&mut desk, Vec2::new(500.0, 300.0), Vec2::new(0.0, -3000.0));
    for _ in 0..6000 {
        desk.run(0.1);
        let takes_clicks = desk.sprite(SpriteId::Body(1)).unwrap().input == Input::Solid;
        assert!(!(takes_clicks && is_covered(&mut desk, taskbar)), "{:?}", desk.pet());
    }
}

#[test]
fn where_typing_cannot_be_told_pets_keep_to_the_sides_of_a_maximised_window() {
    let mut desk = Desk::with_windows(&[MAXIMISED]);
    let mut survey = Survey::of("test");
    survey.lacks.insert(Ability::Cursor, String::new());
    desk.pet_app.deliver(vec![DesktopEvent::Survey(survey)]);
    desk.add(&built_in("cat"), 700.0, FLOOR);
    assert!(desk.watch(180).any(|pet| pet.x <= 170.0));
    assert!(desk.watch(600).all(|pet| pet.x <= 170.0));
    desk.change(|layout| layout.windows.clear());
    assert!(desk.watch(600).any(|pet| pet.x > 400.0));
}

#[test]
fn opacity_fades_the_pet_which_still_takes_clicks() {
    let mut desk = statue_before(MAXIMISED);
    desk.command(json!({"command": "set", "key": "opacity", "value": "40"}));
    assert_eq!(desk.colour_of_pet()[3], 102);
    let sprite = desk.sprites().remove(0);
    assert!(
        sprite.input == Input::Solid && sprite.picture.is_solid_at(sprite.bounds().size() / 2.0)
    );
}
