//! Stroking, startling, carrying and dropping.

use bevy::prelude::*;

use super::{CAT, room_with, spot};
use crate::{
    rig::Zone,
    room::Hand,
    tests::harness::{Desk, built_in},
};

const FRAME: f64 = 1.0 / 30.0;

struct Touch {
    room: Desk,
    hand: Entity,
}

impl Touch {
    fn of(pack: &std::sync::Arc<crate::pack::Pack>, pose: &str) -> Self {
        let mut room = room_with(pack);
        room.order(pose, 600.0);
        room.run(5.0);
        let hand = room
            .pet_app
            .act(|world| world.spawn(Hand { position: Vec3::Y * 9.0, ..default() }).id());
        Self { room, hand }
    }

    fn zone(&mut self, zone: Zone) -> Vec3 {
        self.room.snapshot().zones[zone]
    }

    fn put(&mut self, position: Vec3, velocity: Vec3, is_gripping: bool) {
        self.room.pet_app.act(|world| {
            _ = world.entity_mut(self.hand).insert(Hand {
                position,
                velocity,
                is_gripping,
                is_real: false,
            })
        });
    }

    /// Keeps the hand this far over the pet's back, at this speed.
    fn stroke(&mut self, metres: f32, speed: f32, seconds: f64) -> String {
        for _ in 0..(seconds / FRAME).round() as u32 {
            let over = self.zone(Zone::Back) + Vec3::NEG_Z * 1e-3 + Vec3::X * metres;
            self.put(over, Vec3::Z * speed, false);
            self.room.run(FRAME);
        }
        self.room.pet().state
    }

    fn withdraw(&mut self, seconds: f64) -> String {
        self.put(Vec3::Y * 9.0, Vec3::ZERO, false);
        self.room.run(seconds);
        self.room.pet().state
    }

    /// From one side to the other between two updates, this far over its head.
    fn swipe(&mut self, metres: f32, speed: f32) -> String {
        let over = self.zone(Zone::Head) + Vec3::Y * metres;
        self.put(over + Vec3::X, Vec3::ZERO, false);
        self.put(over - Vec3::X, Vec3::NEG_X * speed, false);
        self.withdraw(0.0)
    }
}

#[test]
fn slow_strokes_bring_the_purr_of_its_pose() {
    for (pose, purr) in
        [("stand", "purr"), ("sit", "sitpurr"), ("lie", "liepurr"), ("sleep", "liepurr")]
    {
        let mut touch = Touch::of(&CAT, pose);
        assert_eq!(touch.stroke(0.3, 0.2, 1.0), pose, "too far");
        assert_eq!(touch.stroke(0.05, 0.5, 1.0), pose, "too fast");
        assert_eq!(touch.stroke(0.05, 0.2, 0.5), pose, "too short");
        assert_eq!(touch.stroke(0.05, 0.2, 0.2), purr);
        touch.stroke(0.05, 0.2, 5.0);
        assert_eq!(touch.withdraw(2.3), purr);
        assert_ne!(touch.withdraw(0.4), purr);
    }
}

#[test]
fn strokes_are_forgotten_at_half_the_speed_at_which_they_add_up() {
    let mut touch = Touch::of(&CAT, "sit");
    touch.stroke(0.05, 0.2, 0.5);
    touch.withdraw(0.4);
    assert_eq!(touch.stroke(0.05, 0.2, 0.2), "sit");
    assert_eq!(touch.stroke(0.05, 0.2, 0.2), "sitpurr");
}

#[test]
fn a_fast_pass_startles_it_and_it_runs_off_and_sulks() {
    let mut touch = Touch::of(&CAT, "sit");
    assert_eq!([touch.swipe(0.25, 3.0), touch.swipe(0.1, 0.9)], ["sit", "sit"]);
    assert_eq!(
        (touch.swipe(0.1, 1.2), touch.room.pet().clip),
        ("startle".into(), "startle".into())
    );
    let flight: Vec<_> = touch.room.watch(9).take_while(|pet| pet.state == "startle").collect();
    let fastest = flight
        .iter()
        .zip(&flight[5..])
        .map(|(a, b)| spot(a).distance(spot(b)) * 2.0)
        .fold(0.0, f32::max);
    let ended = spot(&touch.room.pet());
    assert!(
        (fastest - 0.45).abs() < 0.03 && (ended.x + 0.9).abs() < 0.15,
        "{fastest} m/s to {ended}"
    );

    touch.room.run(4.0);
    touch.swipe(0.1, 1.2);
    touch.room.order("sit", 600.0);
    touch.room.run(3.5);
    assert_eq!(touch.swipe(0.1, 1.2), "sit", "it is not startled again so soon");
    assert_eq!(touch.stroke(0.05, 0.2, 2.4), "sit", "it does not purr yet");
    assert_eq!(touch.stroke(0.05, 0.2, 0.9), "sitpurr");
}

#[test]
fn the_scruff_picks_it_up_to_dangle_and_it_falls_and_lands() {
    let mut touch = Touch::of(&CAT, "stand");
    let (tail, scruff) = (touch.zone(Zone::TailBase), touch.zone(Zone::Scruff));
    touch.put(tail + (tail - scruff) * 0.3, Vec3::ZERO, true);
    touch.put(scruff, Vec3::ZERO, true);
    assert_eq!(touch.room.pet().state, "stand", "a hand that was already closed takes no hold");
    touch.put(scruff, Vec3::ZERO, false);
    touch.put(scruff, Vec3::ZERO, true);
    let aloft = Vec3::new(0.5, 1.5, 0.0);
    touch.put(aloft, Vec3::X, true);
    touch.room.run(1.0);
    let held = touch.room.pet();
    assert_eq!((held.clip.as_str(), &held.support), ("dangle", &None));
    assert!(touch.zone(Zone::Scruff).distance(aloft) < 0.005);
    assert!(touch.room.snapshot().placement.y_axis.x > 0.2, "its feet trail behind the hand");

    touch.put(aloft, Vec3::new(9.0, 1.0, 0.0), false);
    assert_eq!(touch.room.pet().clip, "fall");
    touch.room.run(0.34);
    assert_eq!(touch.room.snapshot().placement.y_axis.x, 0.0);
    let landed = touch.room.landed();
    let seconds = (0.3 + (0.09 + 2.0 * 9.81 * held.y).sqrt()) / 9.81;
    assert_eq!((landed.clip.as_str(), landed.y), ("land", 0.0));
    assert!((landed.x - held.x - 1.2 * seconds).abs() < 0.05, "{} after {seconds} s", landed.x);
    let next = touch.room.watch(5).find(|pet| pet.state != "land").unwrap();
    assert!(["shake", "groom", "walk"].contains(&next.state.as_str()));
}

#[test]
fn a_sprite_pet_can_be_handled_too_and_falls_when_the_hand_is_gone() {
    let mut touch = Touch::of(&built_in("cat"), "sit");
    assert_ne!(touch.stroke(0.05, 0.2, 1.0), "sit");
    assert_eq!(touch.swipe(0.1, 2.0), "flee");
    let scruff = touch.zone(Zone::Scruff);
    touch.put(scruff, Vec3::ZERO, true);
    touch.put(Vec3::Y, Vec3::ZERO, true);
    assert!(touch.room.pet().y > 0.7);
    touch.room.pet_app.act(|world| world.despawn(touch.hand));
    assert_eq!(touch.room.landed().y, 0.0);
}
