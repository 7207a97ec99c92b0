//! The host wakes only when something would look different, and seldom while no one watches.

use std::time::Duration;

use bevy::math::Vec2;
use serde_json::json;

use super::{
    fixtures::{pal, walker},
    harness::{Desk, FLOOR, built_in, pack_of},
};
use crate::{
    desk::{Cursor, CursorSample, PhysicsTimer},
    pet::{Moment, TICK},
    platform::{Senses, Sprite},
};

/// Does what the host's loop does, and gives the first sprite at each wake-up. The user last gave input at `last_input`.
fn wake_ups(desk: &mut Desk, seconds: u64, last_input: Option<Moment>) -> Vec<Sprite> {
    let (pet_app, mut shown) = (&mut desk.pet_app, Vec::new());
    let ends = pet_app.now() + Duration::from_secs(seconds);
    while pet_app.now() < ends {
        if pet_app.world().resource::<Cursor>().next_sample() <= pet_app.now() {
            let idle_time = last_input.map_or(Duration::ZERO, |it| pet_app.now() - it);
            pet_app.sample_cursor(CursorSample {
                position: Some(Vec2::ZERO),
                idle_time: Some(idle_time),
            });
        }
        let scene = pet_app.compose();
        shown.push(scene.sprites[0].clone());
        let moments = [scene.changes_at, Some(pet_app.world().resource::<Cursor>().next_sample())];
        pet_app.advance(pet_app.real_time_until_due(moments).unwrap().max(Duration::from_nanos(1)));
    }
    shown
}

#[test]
fn a_walker_steps_30_times_a_second_unless_a_step_would_move_no_pixel() {
    for (px_per_second, steps) in [(60, 300), (30, 300), (10, 100)] {
        let mut desk = Desk::with_windows(&[]);
        desk.set("instincts", false);
        desk.add(&pack_of(&walker("block", px_per_second)), 960.0, FLOOR);
        wake_ups(&mut desk, 3, None);
        let mut places =
            Vec::from_iter(wake_ups(&mut desk, 10, None).iter().map(|it| it.top_left.x.round()));
        let woken = places.len();
        places.dedup();
        assert!(places.len().abs_diff(steps) <= 3, "{} steps at {px_per_second}", places.len());
        // The rest are looks at the cursor.
        assert!(woken <= steps + 20, "{woken} wake-ups at {px_per_second}");
        let longest = (px_per_second as f32 / 30.0).ceil() + 1.0;
        assert!(places.array_windows().all(|[from, to]| (to - from).abs() <= longest));
    }
}

#[test]
fn a_fall_is_drawn_at_every_tick_and_updates_the_world_only_at_its_ends() {
    let mut desk = Desk::with_windows(&[]);
    desk.add(&pack_of(&pal("block")), 960.0, 180.0);
    desk.effort();
    let mut heights = Vec::from_iter(wake_ups(&mut desk, 1, None).iter().map(|it| it.top_left.y));
    heights.dedup();
    // 900 px take 52 ticks. Then it springs back from the landing.
    let steps_down = heights.array_windows().take_while(|[above, below]| above < below).count();
    assert_eq!(steps_down, 52, "{heights:?}");
    let updates = desk.effort().updates;
    assert!(updates <= 6, "{updates} updates");
    assert_eq!((desk.pet().y, desk.pet().support.as_deref()), (FLOOR, Some("floor")));
}

#[test]
fn a_ball_bounces_and_rolls_with_few_updates_and_status_follows_it() {
    let mut desk = Desk::with_windows(&[]);
    desk.add(&built_in("ball"), 300.0, FLOOR);
    desk.run(1.0);
    desk.throw("ball", 1200.0, FLOOR);
    desk.effort();
    let mut places = Vec::from_iter((0..300).map(|_| {
        desk.run(1.0 / 30.0);
        (desk.toy().x, desk.toy().y)
    }));
    places.dedup();
    let updates = desk.effort().updates;
    assert!(places.len() > 30 && updates <= 8, "{} places, {updates} updates", places.len());
    assert_eq!(desk.pet_app.world().resource::<PhysicsTimer>().due(), None);
}

#[test]
fn a_large_crowd_is_drawn_at_every_step_and_updated_at_far_fewer() {
    let mut desk = Desk::with_windows(&[]);
    desk.drop_in(&built_in("cat"), 100);
    desk.run(5.0);
    desk.effort();
    let steps = wake_ups(&mut desk, 10, None).len();
    let updates = desk.effort().updates;
    assert!(steps.abs_diff(300) <= 1 && updates < 150, "{steps} steps, {updates} updates");
}

#[test]
fn a_pet_that_lands_in_a_large_crowd_stops_falling_at_once() {
    let mut desk = Desk::with_windows(&[]);
    desk.drop_in(&built_in("cat"), 60);
    for step in 0..6 {
        desk.add(&built_in("cat"), 500.0, FLOOR - 100.0 - 40.0 * step as f32);
        let newest = |desk: &mut Desk| desk.pets().pop().unwrap();
        desk.run(0.1);
        let falling = newest(&mut desk).state;
        while newest(&mut desk).support.is_none() {
            desk.pet_app.advance(TICK);
        }
        assert_ne!(newest(&mut desk).state, falling);
    }
}

#[test]
fn a_sleeper_breathes_slowly_while_the_user_is_away_and_as_usual_once_they_are_back() {
    let mut desk = Desk::with_pet(&built_in("cat"));
    desk.command(json!({"command": "pose", "name": "sleep", "seconds": 3600}));
    wake_ups(&mut desk, 310, Some(Moment::START));
    let changes = |mut shown: Vec<Sprite>| {
        shown.dedup();
        shown.len()
    };
    let away = wake_ups(&mut desk, 60, Some(Moment::START));
    assert!(away.len() <= 26, "{} wake-ups in a minute", away.len());
    assert!(changes(away) >= 10);
    assert!(!desk.pet_app.world().resource::<Senses>().moves);

    wake_ups(&mut desk, 3, None);
    assert!(changes(wake_ups(&mut desk, 60, None)) >= 30);
    assert!(desk.pet_app.world().resource::<Senses>().moves);
}
