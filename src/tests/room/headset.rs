//! Poses of a head, controllers and bare hands, replayed through the headset's systems into the room.

use std::{f32::consts::FRAC_PI_2, time::Duration};

use bevy::prelude::*;

use super::{CAT, VIEWER, room_with, spot};
use crate::{
    control::HeadsetLink,
    rig::Zone,
    room::{self, Feel, Inputs, Viewer},
    room_view::Immersion,
    tests::harness::Desk,
    xr::{self, Controller, Fingers, TrackedHand, Tracking, Wearer},
};

const FRAME: f32 = 1.0 / 90.0;
const EYES: Vec3 = Vec3::new(VIEWER.x, 1.6, VIEWER.y);

/// A hand of one kind at a place, open or closed.
type Kind = fn(Vec3, bool) -> TrackedHand;

fn controller(palm: Vec3, is_gripping: bool) -> TrackedHand {
    TrackedHand::Controller(Controller { palm, is_gripping, ..default() })
}

fn bare_hand(palm: Vec3, is_pinching: bool) -> TrackedHand {
    let half_gap = Vec3::Y * if is_pinching { 0.005 } else { 0.03 };
    let (thumb_tip, index_tip) = (palm - half_gap, palm + half_gap);
    TrackedHand::Fingers(Fingers { palm: Isometry3d::from_translation(palm), thumb_tip, index_tip })
}

struct Replay {
    room: Desk,
    headset: App,
}

impl Replay {
    fn new() -> Self {
        let mut headset = App::new();
        headset
            .init_resource::<Inputs>()
            .init_resource::<Immersion>()
            .init_resource::<Time<Real>>()
            .insert_resource(HeadsetLink { eye_height_cm: 120, ..default() })
            .add_plugins(xr::body_plugin)
            .insert_resource(Tracking {
                head: Some(Isometry3d::from_translation(EYES)),
                is_worn: true,
                knows_floor: true,
                ..default()
            });
        let mut replay = Self { room: room_with(&CAT), headset };
        replay.room.order("stand", 600.0);
        replay.wait(3.0);
        replay
    }

    fn tracking(&mut self) -> Mut<'_, Tracking> {
        self.headset.world_mut().resource_mut()
    }

    fn frame(&mut self) {
        let mut time = self.headset.world_mut().resource_mut::<Time<Real>>();
        time.advance_by(Duration::from_secs_f32(FRAME));
        self.headset.update();
        let inputs = *self.headset.world().resource::<Inputs>();
        self.room.pet_app.act(|world| room::take_inputs(world, inputs));
        self.room.run(FRAME.into());
    }

    fn wait(&mut self, seconds: f32) -> String {
        (0..(seconds / FRAME) as u32).for_each(|_| self.frame());
        self.room.pet().state
    }

    /// Moves the right hand along a line.
    fn sweep(&mut self, kind: Kind, [from, to]: [Vec3; 2], seconds: f32, is_closed: bool) {
        let frames = (seconds / FRAME).round();
        for frame in 1..=frames as u32 {
            self.tracking().hands[1] = Some(kind(from.lerp(to, frame as f32 / frames), is_closed));
            self.frame();
        }
    }

    fn zone(&mut self, zone: Zone) -> Vec3 {
        self.room.snapshot().zones[zone]
    }

    fn feelings(&self) -> [Feel; 2] {
        room::feelings(self.room.pet_app.world())
    }
}

#[test]
fn controllers_and_bare_hands_stroke_startle_carry_and_toss() {
    for kind in [controller as Kind, bare_hand] {
        let mut replay = Replay::new();
        let along = [Zone::Head, Zone::Back].map(|zone| replay.zone(zone) + Vec3::Y * 0.03);
        replay.sweep(kind, along, 1.2, false);
        assert_eq!(replay.room.pet().state, "purr");
        assert_eq!(replay.feelings(), [Feel::Nothing, Feel::Purr]);

        let scruff = replay.zone(Zone::Scruff);
        let aloft = scruff + Vec3::Y;
        replay.sweep(kind, [along[1], scruff], 0.5, false);
        replay.sweep(kind, [scruff, aloft], 2.0, true);
        assert_eq!(
            (replay.room.pet().clip.as_str(), replay.feelings()[1]),
            ("dangle", Feel::Weight)
        );
        assert!(replay.zone(Zone::Scruff).distance(aloft) < 0.02);
        replay.sweep(kind, [aloft, aloft + Vec3::X * 0.4], 0.2, true);
        let let_go = spot(&replay.room.pet());
        replay.sweep(kind, [aloft + Vec3::X * 0.4, aloft + Vec3::X * 0.5], 0.05, false);
        assert_eq!(replay.room.pet().clip, "fall");
        let flown = spot(&replay.room.landed()) - let_go;
        assert!(flown.x > 0.15, "it flew {flown}");

        let mut replay = Replay::new();
        let over = replay.zone(Zone::Head) + Vec3::Y * 0.08;
        replay.sweep(kind, [over - Vec3::X, over + Vec3::X], 0.8, false);
        assert_eq!(replay.room.pet().state, "startle");
    }
}

#[test]
fn the_jitter_and_the_jumps_of_tracking_startle_no_pet() {
    let mut replay = Replay::new();
    let back = replay.zone(Zone::Back) + Vec3::Y * 0.03;
    replay.sweep(controller, [back + Vec3::Y; 2], 0.2, false);
    for frame in 0..90 {
        replay.sweep(controller, [back + Vec3::X * 0.015 * (frame % 2) as f32; 2], FRAME, false);
    }
    assert_eq!(replay.room.pet().state, "purr");
}

#[test]
fn a_hand_that_is_lost_drops_its_pet() {
    let mut replay = Replay::new();
    let scruff = replay.zone(Zone::Scruff);
    replay.sweep(bare_hand, [scruff; 2], 0.1, false);
    replay.sweep(bare_hand, [scruff, scruff + Vec3::Y * 0.5], 1.0, true);
    assert_eq!(replay.room.pet().state, "held");
    replay.tracking().hands[1] = None;
    replay.wait(2.0);
    assert_eq!(replay.room.pet().y, 0.0);
}

#[test]
fn a_palm_held_before_the_eyes_asks_for_the_menu_once() {
    let mut replay = Replay::new();
    let mut asks = |turn: f32, seconds: f32| {
        let palm = EYES + Vec3::NEG_Z * 0.35;
        replay.tracking().hands[0] = Some(TrackedHand::Fingers(Fingers {
            palm: Isometry3d::new(palm, Quat::from_rotation_x(turn)),
            thumb_tip: palm + Vec3::X * 0.08,
            index_tip: palm + Vec3::Y * 0.1,
        }));
        let frames = (0..(seconds / FRAME) as u32).filter(|_| {
            replay.frame();
            replay.headset.world().resource::<Wearer>().asks_for_menu
        });
        frames.count()
    };
    assert_eq!([asks(-FRAC_PI_2, 0.5), asks(FRAC_PI_2, 2.0), asks(-FRAC_PI_2, 3.0)], [0, 0, 1]);
}

#[test]
fn it_follows_beyond_our_walls_and_is_in_reach_after_a_recentring() {
    let mut replay = Replay::new();
    replay.room.order("stand", 1.0);
    let far = Vec3::new(6.0, 1.6, 0.0);
    replay.tracking().head = Some(Isometry3d::from_translation(far));
    replay.wait(25.0);
    assert!(spot(&replay.room.pet()).distance(far.xz()) < 2.6);

    replay.tracking().head = Some(Isometry3d::from_translation(Vec3::Y * 1.6));
    replay.tracking().was_recentred = true;
    replay.frame();
    assert!(spot(&replay.room.pet()).distance(Vec2::NEG_Y) < 0.1);
}

#[test]
fn with_no_stage_the_floor_is_the_eye_height_below_the_origin() {
    let mut replay = Replay::new();
    let back = replay.zone(Zone::Back) + Vec3::Y * 0.03;
    replay.tracking().knows_floor = false;
    replay.sweep(controller, [back; 2], 1.0, false);
    assert_eq!(replay.room.pet().state, "stand");
    replay.sweep(controller, [back - Vec3::Y * 1.2; 2], 1.0, false);
    assert_eq!(replay.room.pet().state, "purr");
}

#[test]
fn a_headset_that_is_taken_off_is_a_user_who_is_away() {
    let mut replay = Replay::new();
    for is_worn in [false, true] {
        replay.tracking().is_worn = is_worn;
        replay.frame();
        assert_eq!(replay.room.pet_app.world().resource::<Viewer>().is_away, !is_worn);
    }
}
