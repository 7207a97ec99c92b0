//! Rules that undo each other settle.

use std::time::Duration;

use bevy::prelude::*;

use super::pack_from;
use crate::{
    pet::Clock,
    tests::harness::{Desk, FLOOR, built_in},
};

const TALL_HAT: &str = r#"(
    name: "Hatter", clips: {"idle": "a1.png"}, states: {"idle": (seconds: 999)}, speech: (interval: 999),
    variants: [(when: "pet.on_window", scale: 4)],
)"#;

fn visible_pieces(desk: &mut Desk) -> Vec<String> {
    let pieces = desk.pet_app.status().unwrap().pieces.into_iter();
    pieces.filter(|it| !it.hidden).map(|it| it.id).collect()
}

fn scene(members: impl IntoIterator<Item = (String, String)>) -> Desk {
    let member = |(id, visible)| {
        format!(
            r#""{id}": (clips: {{"idle": "a1.png"}}, piece: (kind: "actor", visible: {visible})),"#
        )
    };
    let members: String = members.into_iter().map(member).collect();
    Desk::with_pet(&pack_from(&format!("(members: {{{members}}})")))
}

#[test]
fn a_hat_too_tall_for_a_window_is_left_off_there_and_worn_on_the_next() {
    let mut desk = Desk::with_windows(&[[100.0, 60.0, 400.0, 300.0], [900.0, 600.0, 400.0, 300.0]]);
    desk.add(&pack_from(TALL_HAT), 300.0, 60.0);
    let pet = desk.pet();
    assert_eq!((pet.variant, pet.y, pet.support.as_deref()), (None, 60.0, Some("window")));
    let told = pet.bubble.unwrap();
    assert!(
        told.starts_with("hatter: variants[0] keeps undoing its own condition (pet.on_window)")
    );

    desk.run(20.0);
    desk.effort();
    assert!(desk.watch(60).all(|it| it.y == 60.0 && it.variant.is_none() && it.bubble.is_none()));
    assert!(desk.effort().updates < 20);

    desk.command(serde_json::json!({"command": "place", "at": [1100.0, 400.0], "held": false}));
    assert_eq!(desk.landed().variant, Some(0));
}

#[test]
fn of_two_actors_that_shun_each_other_one_stays() {
    let shunning = |own: &str, other: &str, pair| {
        (format!("{own}{pair}"), format!(r#"(not: (present: "{other}{pair}"))"#))
    };
    let pairs = (0..20).flat_map(|it| [shunning("sun", "moon", it), shunning("moon", "sun", it)]);
    let mut desk = scene(pairs);
    desk.run(1.0);
    let settled = visible_pieces(&mut desk);
    assert_eq!(settled, Vec::from_iter((0..20).map(|it| format!("moon{it}"))));
    desk.run(700.0);
    assert_eq!(visible_pieces(&mut desk), settled);
}

#[test]
fn rules_that_can_never_agree_come_to_rest() {
    let mut desk = scene([
        ("chaser".to_owned(), r#"(present: "shy")"#.to_owned()),
        ("shy".to_owned(), r#"(not: (present: "chaser"))"#.to_owned()),
    ]);
    let settled = visible_pieces(&mut desk);
    desk.effort();
    desk.run(100.0);
    assert_eq!(visible_pieces(&mut desk), settled);
    assert!(desk.effort().updates < 200);
}

#[test]
fn a_long_chain_of_rules_is_followed_to_its_end_without_complaint() {
    let link = |it: u32| (format!("p{it}"), format!(r#"(present: "p{}")"#, it - 1));
    let mut desk =
        scene([("p0".to_owned(), r#""flag.go""#.to_owned())].into_iter().chain((1..60).map(link)));
    desk.run(1.0);
    assert_eq!(visible_pieces(&mut desk).len(), 0);
    desk.command(serde_json::json!({"command": "flag", "name": "go", "value": true}));
    desk.run(1.0);
    assert_eq!(visible_pieces(&mut desk).len(), 60);
    assert!(desk.pet_app.status().unwrap().pieces.iter().all(|it| it.bubble.is_none()));
}

#[test]
fn a_script_may_switch_a_variant_as_fast_as_it_likes() {
    let mut desk =
        Desk::with_pet(&pack_from(r#"(clips: {"idle": "a1.png"}, variants: [(when: "flag.on")])"#));
    for is_on in [true, false].repeat(10) {
        desk.command(serde_json::json!({"command": "flag", "name": "on", "value": is_on}));
        assert_eq!(desk.pet().variant.is_some(), is_on);
    }
}

#[test]
fn a_cling_that_repeats_hangs_at_the_top() {
    let mut desk = Desk::with_pet(&pack_from(
        r#"(clips: {"idle": "a1.png"}, states: {"idle": (seconds: 60, route: (cling: true, repeat: true))})"#,
    ));
    desk.run(5.0);
    assert_eq!(desk.pet().support.as_deref(), Some("ceiling"));
}

#[test]
fn an_act_that_loses_its_grip_at_once_does_not_start_again_in_the_same_moment() {
    for cue in ["held", "land", "fall"] {
        let mut desk = Desk::with_pet(&pack_from(&format!(
            r#"(clips: {{"idle": "a1.png"}}, cues: {{"{cue}": (clip: "idle", act: (clip: "idle", grip: "wall"))}})"#
        )));
        desk.effort();
        for held in [true, false] {
            desk.command(serde_json::json!({"command": "place", "at": [900, 900], "held": held}));
            desk.run(3.0);
        }
        let effort = desk.effort();
        assert!(effort.rounds < 10, "{cue}: {effort:?}");
        assert_eq!(desk.pet().y, FLOOR, "{cue}");
    }
}

#[test]
fn an_update_ends_even_if_a_system_never_rests_and_the_pets_live_on() {
    let mut desk = Desk::with_windows(&[]);
    desk.add(&built_in("cat"), 500.0, FLOOR - 300.0);
    desk.pet_app.act(|world| {
        let restless = |clock: Res<Clock>| clock.wake_now();
        world.resource_mut::<Schedules>().add_systems(Last, restless);
    });
    desk.pet_app.advance(Duration::from_millis(700));
    assert_eq!(desk.pet().y, FLOOR);
}
