//! Heads that turn, and feet that keep their place.

use bevy::{math::Affine3A, prelude::*};

use super::{CAT, room_with};
use crate::{
    room::SnapshotArt,
    tests::harness::{Desk, built_in},
};

/// How far its face is turned to its left and up, in degrees, after a second.
fn head_angles(room: &mut Desk) -> Vec2 {
    for _ in 0..30 {
        room.run(1.0 / 30.0);
        room.pet_app.act(|_| {});
    }
    let snapshot = room.snapshot();
    let SnapshotArt::Posed(still) = snapshot.look else { panic!("it is flat") };
    snapshot.pack.body.figure.as_ref().unwrap().rig.head_angles(&still.pose).unwrap()
}

#[test]
fn the_head_follows_the_viewer_a_hand_and_a_toy_as_far_as_the_neck_allows() {
    for pack in [CAT.clone(), built_in("dog3d")] {
        let mut room = room_with(&pack);
        room.set("stay", true);
        room.order("lie", 600.0);
        room.run(3.0);
        let yaw = room.pet().yaw.unwrap();
        let toward =
            |degrees: f32, metres: f32| Vec2::from((yaw + degrees.to_radians()).sin_cos()) * metres;
        for (degrees, expected) in [(40.0, 40.0), (-40.0, -40.0), (100.0, 70.0), (170.0, 0.0)] {
            room.move_viewer(toward(degrees, 2.0), Dir2::NEG_Y);
            let angles = head_angles(&mut room);
            assert!(
                (angles.x - expected).abs() < 18.0 && angles.x.abs() < 75.0,
                "{}: {angles} for {degrees}",
                pack.id
            );
        }
        room.sweep([toward(-50.0, 0.7).extend(0.6).xzy(); 2], 0.1, false);
        let angles = head_angles(&mut room);
        assert!(angles.x < -35.0 && angles.y > 15.0, "{angles} for a hand");
        let toy = toward(60.0, 1.0);
        room.add(&built_in("ball"), toy.x, toy.y);
        room.throw("ball", toy.x, toy.y);
        assert!(head_angles(&mut room).x > 35.0);
    }
}

#[test]
fn planted_feet_do_not_slide_in_a_run_or_while_carrying() {
    for pack in [CAT.clone(), built_in("dog3d")] {
        let mut room = room_with(&pack);
        room.add(&built_in("ball"), 0.0, 0.5);
        room.run(0.1);
        room.throw("ball", 0.0, -3.0);
        let rig = &pack.body.figure.as_ref().unwrap().rig;
        let samples = Vec::from_iter((0..360).map(|_| {
            room.run(1.0 / 30.0);
            let (snapshot, clip) = (room.snapshot(), room.pet().clip);
            let SnapshotArt::Posed(still) = snapshot.look else { panic!("it is flat") };
            (rig.surface(&still, snapshot.placement).0, snapshot.placement, clip)
        }));
        for clip in ["run", "carry"] {
            let is_straight = |it: &&[(_, Affine3A, String)]| {
                it.iter().all(|it| it.2 == clip)
                    && it[0].1.matrix3.abs_diff_eq(it[1].1.matrix3, 1e-2)
            };
            let (mut slips, mut speed) = (Vec::new(), 0.0_f32);
            for pair in samples.windows(2).filter(is_straight) {
                speed = speed.max(pair[0].1.translation.distance(pair[1].1.translation) * 30.0);
                let planted =
                    pair[0].0.iter().zip(&pair[1].0).filter(|(a, b)| a.y.max(b.y) < 0.002);
                slips.extend(planted.map(|(a, b)| a.distance(*b) * 30.0));
            }
            slips.sort_by(f32::total_cmp);
            let slip = slips[slips.len() / 2];
            assert!(
                slips.len() > 50 && slip < speed * 0.15,
                "{} in {clip}: {slip} of {speed} m/s",
                pack.id
            );
        }
    }
}
