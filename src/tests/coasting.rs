//! Bodies are drawn along forecasts between rapier's steps, and no one should be able to tell.

use bevy::math::Vec2;

use super::{
    fixtures::statue,
    harness::{Desk, FLOOR, built_in, pack_of, window},
};
use crate::{
    desk::PhysicsTimer,
    pet::TICK,
    platform::{
        Button::Primary,
        PointerAction::{Moved, Pressed, Released},
    },
};

const WINDOWS: [[f32; 4]; 2] = [[200.0, 400.0, 800.0, 500.0], [1100.0, 700.0, 600.0, 300.0]];

/// From where, and how fast. They meet the walls, the ceiling, the windows' ends and the box.
fn throws() -> impl Iterator<Item = (Vec2, Vec2)> {
    let velocities = [[0, 0], [300, 0], [-900, -700], [1500, -1900], [2400, 200], [-250, -400]];
    let places = [[900.0, 370.0], [1050.0, 200.0], [500.0, FLOOR - 20.0]].map(Vec2::from);
    places.into_iter().flat_map(move |at| velocities.map(|it| (at, it.map(|v| v as f32).into())))
}

/// The first thing that was put on the desk is thrown.
fn after_throw(furnish: fn(&mut Desk), (from, velocity): (Vec2, Vec2)) -> Desk {
    let mut desk = Desk::with_windows(&WINDOWS);
    desk.set("instincts", false);
    furnish(&mut desk);
    desk.run(1.0);
    let (feet, start) = (place(&mut desk), from - velocity * 0.05);
    desk.touch(Pressed(Primary), feet.x, feet.y);
    desk.run(0.2);
    desk.touch(Moved, start.x, start.y);
    desk.run(0.05);
    desk.touch(Released(Primary), from.x, from.y);
    desk
}

fn place(desk: &mut Desk) -> Vec2 {
    let status = desk.pet_app.status().unwrap();
    let pet = status.pets.first().map(|it| Vec2::new(it.x, it.y));
    pet.unwrap_or_else(|| Vec2::new(status.toys[0].x, status.toys[0].y))
}

/// Checks each throw against one that rapier is made to step at every tick. Gives the share of the
/// ticks in flight at which it had to step.
fn share_of_ticks_stepped(furnish: fn(&mut Desk)) -> f32 {
    let (mut awake, mut stepped) = (0.0, 0.0);
    for throw in throws() {
        let [mut coasting, mut stepping] = [(); 2].map(|()| after_throw(furnish, throw));
        while let Some(due) = coasting.pet_app.world().resource::<PhysicsTimer>().due() {
            let tick = coasting.pet_app.now().next_multiple(TICK);
            (awake, stepped) = (awake + 1.0, stepped + f32::from(due <= tick));
            let before = place(&mut stepping);
            for desk in [&mut coasting, &mut stepping] {
                desk.pet_app.advance(tick - desk.pet_app.now());
            }
            stepping.pet_app.act(|_| ());
            let (shown, real) = (place(&mut coasting), place(&mut stepping));
            // A slow roller is drawn only at every second tick.
            let is_drawn = real.distance(before) > 4.0 || tick.rounded_up(TICK * 2) == tick;
            let tolerance = 0.6 + 0.35 * (real.x - before.x).abs() * f32::from(real.y == before.y);
            assert!(
                !is_drawn || shown.distance(real) <= tolerance,
                "thrown as {throw:?}, it shows at {shown} and went from {before} to {real}"
            );
        }
    }
    stepped / awake
}

#[test]
fn a_thrown_pet_shows_where_rapier_would_have_it_though_that_seldom_steps() {
    let share = share_of_ticks_stepped(|desk| desk.add(&pack_of(&statue("block")), 100.0, FLOOR));
    assert!(share < 0.3, "{share}");
}

#[test]
fn so_does_a_ball_that_bounces_and_rolls_among_windows_and_a_box() {
    let share = share_of_ticks_stepped(|desk| {
        desk.add(&built_in("ball"), 100.0, FLOOR);
        desk.add(&built_in("box"), 760.0, FLOOR);
    });
    assert!(share < 0.4, "{share}");
}

#[test]
fn a_ball_turns_between_rapiers_steps_as_it_would_with_them() {
    let furnish = |desk: &mut Desk| desk.add(&built_in("ball"), 100.0, FLOOR);
    let (mut drawn, mut alike) = (0.0, 0.0);
    for throw in throws() {
        let [mut coasting, mut stepping] = [(); 2].map(|()| after_throw(furnish, throw));
        while coasting.pet_app.world().resource::<PhysicsTimer>().due().is_some() {
            for _ in 0..2 {
                let tick = coasting.pet_app.now().next_multiple(TICK);
                for desk in [&mut coasting, &mut stepping] {
                    desk.pet_app.advance(tick - desk.pet_app.now());
                }
                stepping.pet_app.act(|_| ());
            }
            let [shown, real] = [&mut coasting, &mut stepping].map(|it| it.sprites().remove(0));
            drawn += 1.0;
            alike += f32::from(shown.picture.pixmap() == real.picture.pixmap());
        }
    }
    // The least difference may round to the next picture.
    assert!(alike / drawn > 0.85, "{alike} of {drawn}");
}

#[test]
fn a_flight_lands_on_a_window_that_opens_just_under_it() {
    for ticks in 20..32 {
        let mut desk = Desk::with_windows(&[]);
        desk.add(&pack_of(&statue("block")), 960.0, 180.0);
        desk.pet_app.advance(TICK * ticks);
        let top = desk.pet().y.ceil() + 2.0;
        desk.change(|it| it.windows.push(window(1, [700.0, top, 500.0, 200.0])));
        assert_eq!(desk.landed().y, top);
    }
}
