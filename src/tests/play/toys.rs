//! Toys as bodies, with no pet about.

use bevy::prelude::*;
use proptest::prelude::*;
use serde_json::json;

use super::{BALL, BOX};
use crate::{
    host::PetAppSetup,
    pet::Clock,
    platform::{Button, DesktopEvent, Input, Layout, PointerAction, PointerEvent, SpriteId},
    tests::{
        harness::{Desk, FLOOR, built_in, window},
        properties::{self, Event},
    },
};

const WINDOW: [f32; 4] = [400.0, 500.0, 600.0, 400.0];

impl Desk {
    /// Takes the toy that was added as the `number`th, and lets go of it at `from` with this velocity.
    pub(super) fn fling(&mut self, number: u32, from: Vec2, px_per_second: Vec2) {
        let body =
            self.sprites().into_iter().find(|it| it.id == SpriteId::Body(number)).unwrap().bounds();
        let mut point = |at, action, then_seconds| {
            self.pet_app.deliver(vec![DesktopEvent::Pointer(PointerEvent {
                sprite: Some(SpriteId::Body(number)),
                at,
                action,
            })]);
            self.run(then_seconds);
        };
        point(body.center().with_y(body.max.y), PointerAction::Pressed(Button::Primary), 0.3);
        point(from - px_per_second * 0.05, PointerAction::Moved, 0.05);
        point(from, PointerAction::Released(Button::Primary), 0.0);
    }

    /// Whether it wants no step of physics.
    fn is_still(&self) -> bool {
        let alarm = self.pet_app.world().resource::<Clock>().alarm();
        alarm.is_none_or(|it| (it - self.pet_app.now()).as_secs_f32() > 0.1)
    }

    fn move_window(&mut self, by: Vec2) {
        self.change(|it| {
            it.windows[0].frame =
                Rect::from_corners(it.windows[0].frame.min + by, it.windows[0].frame.max + by)
        });
    }
}

fn ball_on_a_window() -> Desk {
    let mut desk = Desk::with_windows(&[WINDOW]);
    desk.add(&BALL, 700.0, 100.0);
    desk.run(5.0);
    assert_eq!(desk.toy_at(), Vec2::new(700.0, 500.0));
    desk
}

#[test]
fn a_dropped_ball_bounces_lower_each_time_and_then_wants_no_update_and_no_drawing() {
    let mut desk = Desk::with_windows(&[]);
    desk.set("care", false);
    desk.add(&BALL, 700.0, 480.0);
    let heights = Vec::from_iter((0..300).map(|_| {
        desk.run(1.0 / 60.0);
        FLOOR - desk.toy().y
    }));
    let peaks = Vec::from_iter(
        heights.windows(3).filter(|it| it[0] < it[1] && it[1] >= it[2]).map(|it| it[1]),
    );
    // It keeps 58% of its speed, and so a third of its height.
    assert!(
        peaks.len() >= 2 && (170.0..230.0).contains(&peaks[0]) && peaks[1] < peaks[0] / 2.0,
        "{peaks:?}"
    );
    assert_eq!(
        json!(desk.toys()),
        json!([{"id": "ball-1", "pack": "ball", "x": 700.0, "y": FLOOR, "held_by": null}])
    );
    assert!(desk.pets().is_empty());
    assert_eq!(desk.pet_app.world().resource::<Clock>().alarm(), None);
    assert_eq!(desk.pet_app.compose().changes_at, None);
}

#[test]
fn it_passes_up_through_a_window_and_lands_on_it_and_rolls_off_its_end() {
    let mut desk = Desk::with_windows(&[WINDOW]);
    desk.add(&BALL, 700.0, FLOOR);
    desk.fling(1, Vec2::new(700.0, 1000.0), Vec2::new(0.0, -1800.0));
    desk.run(5.0);
    assert_eq!(desk.toy().y, 500.0);
    let first_picture = desk.sprites().remove(0).picture;
    desk.fling(1, Vec2::new(930.0, 500.0), Vec2::new(400.0, 0.0));
    desk.run(0.07);
    assert!(
        desk.toy().y == 500.0 && desk.sprites()[0].picture != first_picture,
        "it does not roll"
    );
    desk.run(8.0);
    assert!(desk.toy().x > 1000.0 && desk.toy().y == FLOOR && desk.is_still(), "{:?}", desk.toy());
}

#[test]
fn a_window_carries_it_when_moved_knocks_it_when_jerked_and_drops_it_when_closed() {
    let mut desk = ball_on_a_window();
    for _ in 0..20 {
        desk.move_window(Vec2::new(5.0, -3.0));
        desk.run(0.02);
    }
    desk.run(1.0);
    assert!(desk.toy_at().distance(Vec2::new(800.0, 440.0)) < 0.5, "{:?}", desk.toy());
    for _ in 0..2 {
        desk.move_window(Vec2::new(0.0, -30.0));
        desk.run(0.02);
    }
    desk.run(0.15);
    assert!(desk.toy().y < 380.0 - 60.0, "{:?}", desk.toy());
    desk.run(5.0);
    assert_eq!(desk.toy().y, 380.0);
    desk.change(|layout| layout.windows.clear());
    desk.run(6.0);
    assert_eq!(desk.toy().y, FLOOR);
}

#[test]
fn boxes_stack_and_ride_a_window_together_and_fall_when_the_lowest_is_taken() {
    let mut desk = Desk::with_windows(&[WINDOW]);
    for _ in 0..3 {
        desk.add(&BOX, 700.0, 250.0);
        desk.run(2.0);
    }
    let assert_stacked = |desk: &mut Desk, foot: Vec2| {
        for (level, toy) in desk.toys().iter().enumerate() {
            assert!(Vec2::new(toy.x, toy.y + 34.0 * level as f32).distance(foot) < 2.0, "{toy:?}");
        }
        assert!(desk.is_still());
    };
    assert_stacked(&mut desk, Vec2::new(700.0, 500.0));
    desk.move_window(Vec2::new(300.0, 100.0));
    desk.run(2.0);
    assert_stacked(&mut desk, Vec2::new(1000.0, 600.0));
    desk.command(json!({"command": "remove", "pet": "box-1"}));
    desk.run(2.0);
    assert_eq!(desk.toys().len(), 2);
    assert_stacked(&mut desk, Vec2::new(1000.0, 600.0));
}

#[test]
fn a_fast_ball_hits_another_toy_and_moves_a_light_one_farther() {
    let moved = ["yarn", "box"].map(|pack| {
        let mut desk = Desk::with_windows(&[]);
        desk.add(&BALL, 300.0, FLOOR);
        desk.add(&built_in(pack), 600.0, FLOOR);
        desk.run(1.0);
        desk.fling(1, Vec2::new(500.0, FLOOR), Vec2::new(3600.0, 0.0));
        desk.run(0.3);
        let toys = desk.toys();
        assert!(toys[0].x < toys[1].x, "it went through: {toys:?}");
        toys[1].x - 600.0
    });
    assert!(moved[1] > 5.0 && moved[0] > moved[1] * 2.0, "{moved:?}");
}

#[test]
fn a_throw_lands_where_it_was_aimed_even_under_a_window_and_stays_there() {
    let mut desk = Desk::with_windows(&[WINDOW]);
    desk.add(&BALL, 100.0, FLOOR);
    desk.add(&BOX, 150.0, FLOOR);
    for aim in [[700.0, 500.0], [600.0, FLOOR], [1850.0, FLOOR], [420.0, 500.0], [20.0, FLOOR]]
        .map(Vec2::from)
    {
        desk.throw("ball", aim.x, aim.y);
        desk.run(0.2);
        assert!(desk.toy_at().distance(aim) > 30.0, "it did not fly");
        desk.run(5.0);
        assert!(desk.toy_at().distance(aim) < 1.0, "{:?} for {aim}", desk.toy());
    }
    // From a point in the air, it drops.
    desk.throw("ball", 800.0, 300.0);
    desk.run(5.0);
    assert!(desk.toy_at().distance(Vec2::new(800.0, 500.0)) < 1.0, "{:?}", desk.toy());
}

#[test]
fn the_feather_swings_from_the_pointer_takes_no_clicks_and_comes_to_rest() {
    let mut desk = Desk::with_windows(&[]);
    desk.put_cursor(500.0, 400.0);
    desk.drop_in(&built_in("feather"), 1);
    desk.run(8.0);
    let hanging = desk.toy_at() - Vec2::new(500.0, 400.0);
    assert!(hanging.distance(Vec2::new(0.0, 94.0)) < 3.0 && desk.is_still(), "{hanging}");
    let upright = desk.sprites().remove(0);
    assert_eq!(upright.input, Input::PassThrough);
    desk.put_cursor(700.0, 400.0);
    desk.run(0.15);
    assert!(
        desk.sprites()[0].bounds().width() > upright.bounds().width() * 1.5,
        "it does not swing"
    );
    desk.put_cursor(1919.0, 1079.0);
    desk.run(8.0);
    assert!(desk.toy().x < 1920.0 && desk.toy().y <= FLOOR && desk.is_still(), "{:?}", desk.toy());
    assert!(
        desk.try_command(
            serde_json::from_value(json!({"command": "throw", "toy": "feather"})).unwrap()
        )
        .is_err()
    );
}

proptest! {
    #![proptest_config(properties::config(16))]

    #[test]
    fn toys_stay_on_the_screens_and_come_to_rest_on_something(
        monitors in properties::monitors(),
        frames in prop::collection::vec(properties::frame(), 0..6),
        events in prop::collection::vec(properties::event(), 8),
    ) {
        let windows = (0..).zip(frames).map(|(id, frame)| window(id, frame)).collect();
        let mut desk = Desk::new(PetAppSetup::simulated(1), Layout { monitors, windows, ..Layout::default() });
        [&*BALL, &*BOX, &built_in("yarn")].into_iter().for_each(|pack| desk.drop_in(pack, 1));
        for (number, event) in (1..=3).cycle().zip(events) {
            match event {
                Event::Throw { from, by } => desk.fling(number, from, by * 20.0),
                Event::Resize(percent) => _ = desk.command(json!({"command": "set", "key": "size", "value": percent, "pet": "ball"})),
                other => properties::apply(&mut desk, other),
            }
            for _ in 0..15 {
                desk.run(0.1);
                for toy in desk.toys() {
                    let is_on = |area: Rect| area.inflate(0.01).contains(Vec2::new(toy.x, toy.y));
                    prop_assert!(desk.layout.monitors.iter().any(|it| is_on(it.bounds)), "off screen: {toy:?}");
                }
            }
        }
        desk.run(15.0);
        let (toys, ledges) = (desk.toys(), desk.inspect().ledges);
        for toy in &toys {
            let is_on_a_ledge = ledges.iter().any(|it| it.ends[0][1] == toy.y && (it.ends[0][0] - 30.0..it.ends[1][0] + 30.0).contains(&toy.x));
            let is_on_a_toy = toys.iter().any(|it| it.y > toy.y && Vec2::new(it.x - toy.x, it.y - toy.y).length() < 130.0);
            prop_assert!(is_on_a_ledge || is_on_a_toy, "on nothing: {toy:?}");
        }
        prop_assert!(desk.is_still() || { desk.run(0.2); desk.is_still() }, "{toys:?}");
    }
}
