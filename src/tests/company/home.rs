//! Life on a maximised window, homes, and how lively pets are.

use std::collections::BTreeSet;

use bevy::math::Vec2;

use super::MAXIMISED;
use crate::{
    platform::SpriteId,
    tests::{
        handling::throw,
        harness::{Desk, FLOOR, built_in},
        host::Host,
    },
};

#[test]
fn a_maximised_window_leaves_the_sides_the_top_and_the_title_bar() {
    let mut desk = Desk::with_windows(&[MAXIMISED]);
    desk.add(&built_in("cat"), 500.0, FLOOR);
    let supports = BTreeSet::from_iter(desk.watch(3600).filter_map(|pet| pet.support));
    assert_eq!(Vec::from_iter(supports), ["ceiling", "floor", "wall", "window"]);
}

#[test]
fn on_a_title_bar_it_is_small_enough_to_fit_and_clear_of_the_buttons() {
    let mut desk = Desk::with_windows(&[MAXIMISED]);
    desk.add(&built_in("cat"), 500.0, FLOOR);
    throw(&mut desk, Vec2::new(200.0, 40.0), Vec2::ZERO);
    let mut seconds_there = 0;
    while desk.pet().support.as_deref() == Some("window") && seconds_there < 600 {
        let drawn = desk.sprite(SpriteId::Body(1)).unwrap().bounds();
        assert!(drawn.max.y <= 32.0 && drawn.min.x > 140.0 && drawn.max.x < 1780.0, "{drawn:?}");
        desk.run(1.0);
        seconds_there += 1;
    }
    assert!(seconds_there > 3);
}

#[test]
fn it_lives_around_where_it_was_dropped_even_in_the_air_and_after_a_restart() {
    let mut host = Host::new();
    host.bring("cat", 500.0);
    throw(&mut host, Vec2::new(1200.0, 400.0), Vec2::ZERO);
    host.run(4.0);
    host.choose(&["This pet", "Make this home"]);
    assert_eq!(host.pet().home, Some([1200.0, 400.0]));
    for _ in 0..2 {
        host.run(3.0);
        let places = Vec::from_iter(host.watch(600).map(|pet| Vec2::new(pet.x, pet.y)));
        assert!(places.iter().all(|it| (it.x - 1200.0).abs() <= 140.0 && it.y == 400.0));
        assert!(places.iter().any(|it| it.x != places[0].x), "it still walks about");
        host.crash_for(60.0);
    }

    throw(&mut host, Vec2::new(300.0, 900.0), Vec2::ZERO);
    assert_eq!(host.landed().y, FLOOR);
    assert!(host.watch(25).any(|pet| pet.y == 400.0), "it goes back");

    host.run(1.0);
    host.choose(&["This pet", "Roam freely"]);
    assert_eq!(host.pet().home, None);
    assert!(host.watch(5).any(|pet| pet.y == FLOOR));
}

#[test]
fn a_calm_pet_moves_less_and_a_lively_one_more() {
    let [calm, usual, lively] = ["calm", "normal", "lively"].map(|activity| {
        let mut desk = Desk::with_pet(&built_in("cat"));
        desk.set("activity", activity);
        let places = Vec::from_iter(desk.watch(1800).map(|pet| (pet.x, pet.y)));
        places.windows(2).filter(|it| it[0] != it[1]).count()
    });
    assert!(calm * 3 < usual * 2 && usual * 5 < lively * 4, "{calm} {usual} {lively}");
}
