//! The room's world, with a viewer and hands that the test moves.

mod hands;
#[cfg(feature = "xr")]
mod headset;
mod places;
mod roaming;

use std::sync::{Arc, LazyLock};

use bevy::prelude::*;

use super::harness::{Desk, built_in};
use crate::{
    host::{PetApp, PetAppSetup, WorldKind, keep_saved},
    pack::Pack,
    platform::Layout,
    protocol::PetStatus,
    room::{self, PetSnapshot, Viewer},
};

static CAT: LazyLock<Arc<Pack>> = LazyLock::new(|| built_in("cat3d"));
/// Where the viewer is at first, looking toward -z.
const VIEWER: Vec2 = Vec2::new(0.0, 1.5);

pub fn room_setup(seed: u64) -> PetAppSetup {
    PetAppSetup { world: WorldKind::Room, name: room::NAME, ..PetAppSetup::simulated(seed) }
}

/// One pet, at the origin.
fn room_with(pack: &Arc<Pack>) -> Desk {
    let pet_app = PetApp::new(room_setup(1), |app| keep_saved(app, None));
    let mut room = Desk { pet_app, layout: Layout::default() };
    room.add(pack, 0.0, 0.0);
    room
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
        self.pet_app.snapshots(None).unwrap().remove(0)
    }

    fn order(&mut self, pose: &str, seconds: f32) {
        self.command(serde_json::json!({"command": "pose", "name": pose, "seconds": seconds}));
    }
}
