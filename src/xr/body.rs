//! Makes the room's viewer and hands, and the menu's pointers, from what the headset tracks.

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::*;

use crate::{
    base::reflection::register_types,
    control::HeadsetLink,
    room::{Backdrop, Hand, Inputs},
    room_view::{Immersion, ViewSystems},
};

register_types!(Tracking, Wearer);

/// A pinch closes at the first gap between thumb and finger, and opens only at the second.
const PINCH_METRES: (f32, f32) = (0.02, 0.045);
/// A palm opens the menu when it faces the eyes, where they are looking, for this long.
const PALM_RADIANS: f32 = 0.6;
const PALM_HOLD: Duration = Duration::from_millis(700);
/// Speed is taken over this long, so that the jitter of tracking startles no pet.
const SPEED_WINDOW: Duration = Duration::from_millis(70);
/// No hand moves so fast: tracking has found it somewhere else.
const GLITCH_METRES_PER_SECOND: f32 = 12.0;
/// A bare hand points away from about here, under the eyes.
const CHEST_METRES: f32 = 0.25;
const HALF_VIEW_RADIANS: f32 = 0.6;

pub fn plugin(app: &mut App) {
    app.init_resource::<Tracking>()
        .init_resource::<Wearer>()
        .add_systems(Update, (follow_head, follow_hands).chain().in_set(ViewSystems::Input));
}

/// In the runtime's own space, in metres with y up.
#[derive(Resource, Reflect, Debug, Clone, Copy, Default)]
pub struct Tracking {
    /// It looks along its -z.
    pub head: Option<Isometry3d>,
    pub hands: [Option<TrackedHand>; 2],
    pub is_worn: bool,
    /// Without this, the space has its origin at the eyes.
    pub knows_floor: bool,
    pub was_recentred: bool,
}

#[derive(Reflect, Debug, Clone, Copy)]
pub enum TrackedHand {
    Controller(Controller),
    Fingers(Fingers),
}

#[derive(Reflect, Debug, Clone, Copy, Default)]
pub struct Controller {
    pub palm: Vec3,
    /// It points along its -z.
    pub aim: Isometry3d,
    pub is_gripping: bool,
    pub is_selecting: bool,
    pub is_menu_down: bool,
}

#[derive(Reflect, Debug, Clone, Copy)]
pub struct Fingers {
    /// Its +y comes out of the back of the hand.
    pub palm: Isometry3d,
    pub thumb_tip: Vec3,
    pub index_tip: Vec3,
}

/// The same person, in the room's space.
#[derive(Resource, Reflect, Default)]
pub struct Wearer {
    /// From the runtime's space to the room's.
    pub lift: Vec3,
    pub head: Transform,
    pub pointers: [Option<Pointer>; 2],
    pub asks_for_menu: bool,
}

#[derive(Reflect, Debug, Clone, Copy)]
pub struct Pointer {
    pub ray: Ray3d,
    pub has_just_selected: bool,
}

fn follow_head(
    (tracking, immersion): (Res<Tracking>, Res<Immersion>),
    (mut wearer, mut inputs): (ResMut<Wearer>, ResMut<Inputs>),
    mut headset_link: ResMut<HeadsetLink>,
) {
    inputs.is_reoriented = tracking.was_recentred || tracking.is_worn && inputs.viewer.is_away;
    inputs.viewer.is_away = !tracking.is_worn;
    let Some(head) = tracking.head else { return };
    headset_link.is_ready = true;
    let metres = if tracking.knows_floor { 0.0 } else { headset_link.eye_height_cm as f32 / 100.0 };
    wearer.lift = Vec3::Y * metres;
    wearer.head = Transform::from_translation(Vec3::from(head.translation) + wearer.lift)
        .with_rotation(head.rotation);

    let viewer = &mut inputs.viewer;
    viewer.position = wearer.head.translation.xz();
    // Looking straight down at a pet, it is the top of the head that shows which way is ahead.
    let ahead = *wearer.head.forward() - wearer.head.up() * wearer.head.forward().y;
    viewer.gaze = Dir2::new(ahead.xz()).unwrap_or(viewer.gaze);
    viewer.half_view_radians = HALF_VIEW_RADIANS;
    viewer.eye_height = wearer.head.translation.y;
    viewer.backdrop = if immersion.is_see_through { Backdrop::RealRoom } else { Backdrop::Headset };
}

#[derive(Default)]
struct Memory {
    /// Where the palm has lately been, oldest first.
    trail: VecDeque<(Duration, Vec3)>,
    is_selecting: bool,
    /// Since when the menu has been asked for, and whether that has been answered.
    beckoning: Option<(Duration, bool)>,
}

impl Memory {
    /// A hand that has jumped starts from rest.
    fn velocity(&mut self, now: Duration, palm: Vec3) -> Vec3 {
        let since = |(when, from): (Duration, Vec3), at_least: Duration| {
            (palm - from) / (now - when).max(at_least).as_secs_f32()
        };
        let has_jumped = (self.trail.back()).is_some_and(|last| {
            since(*last, Duration::from_millis(1)).length() > GLITCH_METRES_PER_SECOND
        });
        while has_jumped && !self.trail.is_empty()
            || self.trail.get(1).is_some_and(|(when, _)| now - *when >= SPEED_WINDOW)
        {
            self.trail.pop_front();
        }
        self.trail.push_back((now, palm));
        since(self.trail[0], SPEED_WINDOW)
    }

    /// Tells when the wish has lasted for `hold`, once.
    fn beckon(&mut self, is_wished: bool, hold: Duration, now: Duration) -> bool {
        self.beckoning = self.beckoning.or(Some((now, false))).filter(|_| is_wished);
        let due = self.beckoning.as_mut().filter(|(since, _)| now - *since >= hold);
        due.is_some_and(|(_, is_answered)| !std::mem::replace(is_answered, true))
    }
}

impl Fingers {
    /// What a controller would have to do to do the same. `head` is in the same space.
    fn as_controller(&self, head: Isometry3d, was_pinching: bool) -> Controller {
        let gap = if was_pinching { PINCH_METRES.1 } else { PINCH_METRES.0 };
        let is_pinching = self.thumb_tip.distance(self.index_tip) < gap;
        let (palm, eyes) = (Vec3::from(self.palm.translation), Vec3::from(head.translation));
        let is_looked_at = (head.rotation * Vec3::NEG_Z).angle_between(palm - eyes) < PALM_RADIANS;
        let faces_eyes =
            (self.palm.rotation * Vec3::NEG_Y).angle_between(eyes - palm) < PALM_RADIANS;
        // From the palm, which stays still while the fingers pinch.
        let away = (palm - eyes + Vec3::Y * CHEST_METRES).normalize_or(Vec3::NEG_Z);
        Controller {
            palm: palm.midpoint(self.thumb_tip.midpoint(self.index_tip)),
            aim: Isometry3d::new(palm, Quat::from_rotation_arc(Vec3::NEG_Z, away)),
            is_gripping: false,
            is_selecting: is_pinching,
            is_menu_down: is_looked_at && faces_eyes && !is_pinching,
        }
    }
}

fn follow_hands(
    (tracking, time): (Res<Tracking>, Res<Time<Real>>),
    (mut wearer, mut inputs): (ResMut<Wearer>, ResMut<Inputs>),
    mut memories: Local<[Memory; 2]>,
) {
    (wearer.asks_for_menu, wearer.pointers, inputs.hands) = (false, [None; 2], [None; 2]);
    for (side, memory) in memories.iter_mut().enumerate() {
        let (controller, hold) =
            match tracking.hands[side].zip(tracking.head).filter(|_| !tracking.was_recentred) {
                Some((TrackedHand::Controller(controller), _)) => (controller, Duration::ZERO),
                Some((TrackedHand::Fingers(fingers), head)) => {
                    (fingers.as_controller(head, memory.is_selecting), PALM_HOLD)
                }
                None => {
                    *memory = Memory::default();
                    continue;
                }
            };
        let Controller { palm, aim, is_gripping, is_selecting, is_menu_down } = controller;
        wearer.asks_for_menu |= memory.beckon(is_menu_down, hold, time.elapsed());
        wearer.pointers[side] = Some(Pointer {
            ray: Ray3d::new(
                Vec3::from(aim.translation) + wearer.lift,
                aim.rotation.normalize() * Dir3::NEG_Z,
            ),
            has_just_selected: !std::mem::replace(&mut memory.is_selecting, is_selecting)
                && is_selecting,
        });
        inputs.hands[side] = Some(Hand {
            position: palm + wearer.lift,
            velocity: memory.velocity(time.elapsed(), palm),
            is_gripping: is_gripping || is_selecting,
            is_real: true,
        });
    }
}
