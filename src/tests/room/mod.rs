//! The room's world, with a viewer and hands that the test moves.

mod furnishing;
mod furniture;
mod hands;
#[cfg(feature = "xr")]
mod headset;
mod looking;
mod menu;
mod places;
mod play;
mod roaming;

use std::sync::{Arc, LazyLock};

use bevy::prelude::*;

use super::harness::{Desk, built_in};
use crate::{
    host::{PetApp, PetAppSetup, keep_saved},
    pack::Pack,
    platform::Layout,
    protocol::PetStatus,
    room::{self, PetSnapshot, Viewer},
};

static CAT: LazyLock<Arc<Pack>> = LazyLock::new(|| built_in("cat3d"));
/// Where the viewer is at first, looking toward -z.
const VIEWER: Vec2 = Vec2::new(0.0, 1.5);

/// One pet, at the origin.
fn room_with(pack: &Arc<Pack>) -> Desk {
    let pet_app = PetApp::new(PetAppSetup::simulated_room(1), |app| keep_saved(app, None));
    let mut room = Desk { pet_app, layout: Layout::default() };
    room.add(pack, 0.0, 0.0);
    room
}

static DEN: LazyLock<Arc<Pack>> = LazyLock::new(|| built_in("den"));

/// Furnished, and with no pet.
pub(super) fn den(seed: u64) -> Desk {
    let mut pet_app = PetApp::new(PetAppSetup::simulated_room(seed), |app| keep_saved(app, None));
    pet_app.furnish(&crate::pack::PackKey::Id(DEN.id.clone()), DEN.clone());
    Desk { pet_app, layout: Layout::default() }
}

fn spot(pet: &PetStatus) -> Vec2 {
    Vec2::new(pet.x, pet.z.unwrap())
}

impl Desk {
    fn move_viewer(&mut self, position: Vec2, gaze: Dir2) {
        self.pet_app.act(|world| {
            let mut viewer = world.resource_mut::<Viewer>();
            (viewer.position, viewer.gaze) = (position, gaze);
        });
    }

    fn snapshot(&mut self) -> PetSnapshot {
        self.pet_app
            .snapshots(None)
            .unwrap()
            .into_iter()
            .find(|it| it.role == room::SceneRole::Pet)
            .unwrap()
    }

    /// Moves a real hand along a line, and leaves it there.
    fn sweep(&mut self, [from, to]: [Vec3; 2], seconds: f32, is_gripping: bool) {
        let frames = (seconds * 30.0).round().max(1.0);
        for frame in 1..=frames as u32 {
            let hand = room::Hand {
                position: from.lerp(to, frame as f32 / frames),
                velocity: (to - from) / seconds,
                is_gripping,
                is_real: true,
            };
            self.set_hand(Some(hand));
            self.run(1.0 / 30.0);
        }
    }

    fn set_hand(&mut self, hand: Option<room::Hand>) {
        self.pet_app.act(|world| {
            let inputs = room::Inputs {
                viewer: *world.resource(),
                hands: [hand, None],
                is_reoriented: false,
            };
            room::take_inputs(world, inputs);
        });
    }

    fn toy_point(&mut self) -> Vec3 {
        let toy = self.toy();
        Vec3::new(toy.x, toy.y, toy.z.unwrap())
    }

    fn order(&mut self, pose: &str, seconds: f32) {
        self.command(serde_json::json!({"command": "pose", "name": pose, "seconds": seconds}));
    }
}
