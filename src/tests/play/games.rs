//! Batting, boxes and the feather.

use serde_json::json;

use super::{BALL, BOX, STAIRS};
use crate::tests::{
    fixtures::statue,
    harness::{Desk, FLOOR, built_in, pack_of},
    properties::CAT,
};

fn lively_cat(windows: &[[f32; 4]], y: f32) -> Desk {
    let mut desk = Desk::with_windows(windows);
    desk.add(&CAT, 500.0, y);
    [("playful", 100), ("bold", 100), ("lazy", 0)]
        .into_iter()
        .for_each(|(key, level)| desk.set(key, level));
    desk
}

#[test]
fn yarn_is_batted_away_again_and_again_and_never_carried() {
    let mut desk = lively_cat(&[], FLOOR);
    desk.add(&built_in("yarn"), 600.0, FLOOR);
    desk.throw("yarn", 900.0, FLOOR);
    for _ in 0..3 {
        assert!(desk.comes_to(15, |pets| pets[0].clip == "bat"));
        let (pet, before) = (desk.pet(), desk.toy().x);
        desk.run(0.7);
        let toy = desk.toy();
        assert!(
            (toy.x - before) * (before - pet.x).signum() > 20.0 && toy.held_by.is_none(),
            "{toy:?} from {before}"
        );
    }
}

#[test]
fn a_pet_sits_in_a_box_behind_its_front_and_gets_out_when_that_is_moved() {
    let mut desk = lively_cat(&[], FLOOR);
    desk.add(&BOX, 600.0, FLOOR);
    desk.throw("box", 900.0, FLOOR);
    assert!(desk.comes_to(15, |pets| pets[0].state == "sit-in" && pets[0].clip == "sit"));
    desk.run(10.0);
    let [pet, front] = [0, 1].map(|it| desk.sprites()[it].bounds());
    assert!(
        desk.pet().x == desk.toy().x && pet.max.y < front.max.y && pet.max.y > front.min.y,
        "{pet:?} in {front:?}"
    );
    desk.command(json!({"command": "place", "pet": "box", "at": [300, 500], "held": false}));
    assert!(desk.comes_to(1, |pets| pets[0].state != "sit-in"));
}

#[test]
fn a_bold_pet_pushes_a_box_along() {
    let mut desk = lively_cat(&[], FLOOR);
    desk.add(&BOX, 900.0, FLOOR);
    assert!(desk.comes_to(600, |pets| pets[0].clip == "push"));
    let (pet, toy) = (desk.pet().x, desk.toy().x);
    desk.run(1.5);
    let (walked, pushed) = (desk.pet().x - pet, desk.toy().x - toy);
    assert!(walked.abs() > 30.0 && (pushed - walked).abs() < 15.0, "{walked} and {pushed}");
}

#[test]
fn a_feather_is_stalked_and_pounced_on_until_it_is_dismissed() {
    let mut desk = lively_cat(&[], FLOOR);
    desk.put_cursor(1100.0, 880.0);
    desk.run(0.5);
    desk.drop_in(&built_in("feather"), 1);
    for clip in ["run", "stalk", "crouch", "pounce"] {
        assert!(desk.comes_to(8, |pets| pets[0].clip == clip), "no {clip}");
    }
    let swing = (0..10).map(|_| {
        desk.run(0.05);
        (desk.toy().x - 1100.0).abs()
    });
    assert!(swing.fold(0.0, f32::max) > 8.0 && desk.landed().x > 1050.0);
    assert!(desk.comes_to(10, |pets| pets[0].clip == "pounce"), "it pounced only once");
    desk.command(json!({"command": "remove", "pet": "feather"}));
    desk.run(5.0);
    assert!(!desk.comes_to(20, |pets| pets[0].state == "stalk"));
}

#[test]
fn a_pet_with_no_art_for_a_swipe_leans_into_it() {
    let mut desk = Desk::with_pet(&pack_of(&statue("statue")));
    let upright = desk.sprites()[0].bounds().size();
    desk.add(&built_in("yarn"), 600.0, FLOOR);
    desk.throw("yarn", 700.0, FLOOR);
    let is_leaning = |_| {
        desk.run(0.05);
        desk.sprites()[0].bounds().size().cmpgt(upright + 2.0).all() && desk.pet().state == "bat"
    };
    assert!((0..200).any(is_leaning));
}

#[test]
fn with_a_ball_and_a_friend_a_seed_repeats_exactly() {
    let [one, other] = [(); 2].map(|()| {
        let mut desk = Desk::seeded(5, &STAIRS);
        desk.drop_in(&CAT, 2);
        desk.drop_in(&BALL, 1);
        desk.drop_in(&BOX, 2);
        Vec::from_iter((0..6).map(|_| {
            desk.command(json!({"command": "throw"}));
            desk.run(20.0);
            desk.pet_app.status().unwrap()
        }))
    });
    assert_eq!(one, other);
}
