//! The inspector's view of the pets. It is not stable.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Jobs, PetStatus, Poses, ProfileView, ReminderView, Shop, Status};
use crate::{
    base::reflection::register_types,
    pack::PackKey,
    pet::{PetEventKind, PetId},
    platform::Survey,
    settings::Settings,
};

register_types!(Spotlight);

/// Left, top, right and bottom.
pub type MapArea = [f32; 4];

pub type MapPoint = [f32; 2];

/// The latest wish to see the panel. The count tells a new wish from the last.
#[derive(Resource, Reflect, Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Spotlight {
    pub count: u32,
    pub pet: Option<PetId>,
    /// A panel has been told of it, so the next one that opens need not heed it.
    pub was_shown: bool,
}

/// Its map is in pixels on a desktop. In the room it is the floor from above, in metres.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Inspection {
    pub status: Status,
    pub shop: Shop,
    pub jobs: Jobs,
    /// The chosen pet's.
    pub poses: Option<Poses>,
    pub reminders: Vec<ReminderView>,
    pub settings: Settings,
    pub spotlight: Spotlight,
    pub survey: Survey,
    pub is_dark: bool,
    pub is_paused: bool,
    pub time_scale: f32,
    pub shows_gizmos: bool,
    pub profile: Option<ProfileView>,
    /// The name, bounds and work area of each.
    pub monitors: Vec<(String, MapArea, MapArea)>,
    /// Back to front.
    pub windows: Vec<MapArea>,
    pub ledges: Vec<LedgeView>,
    pub walls: Vec<[MapPoint; 2]>,
    /// In the room, where the viewer is and the way that they look.
    pub viewer: Option<[MapPoint; 2]>,
    pub frames_drawn: Option<u32>,
    /// In the order of `status.pets`.
    pub bodies: Vec<BodyView>,
    pub chosen: Option<PetDetail>,
}

impl Inspection {
    pub fn chosen_pet(&self) -> Option<&PetStatus> {
        let chosen = self.chosen.as_ref()?;
        self.status.pets.iter().find(|pet| pet.id == chosen.id)
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct LedgeView {
    pub ends: [MapPoint; 2],
    /// Whether the chosen pet fits on it.
    pub has_headroom: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct BodyView {
    pub pack: PackKey,
    /// The one that it had before it tried another.
    #[serde(default)]
    pub original_pack: Option<PackKey>,
    pub frame: usize,
    pub feet: MapPoint,
    pub bounds: MapArea,
    pub collider_radius: f32,
    /// The jump that it plans or is making. Empty if there is none.
    pub arc: Vec<MapPoint>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct PetDetail {
    pub id: PetId,
    pub cause: String,
    pub seconds_in_state: f32,
    pub seconds_left: Option<f32>,
    pub frame_count: usize,
    /// From the clip that the state wants to the one that shows.
    pub clip_path: Vec<String>,
    pub velocity: MapPoint,
    pub footing: String,
    pub facts: Vec<String>,
    pub states: Vec<StateView>,
    /// Oldest first: hours ago, and then hunger, mood and affinity.
    pub history: Vec<(f32, [u8; 3])>,
    /// Newest first: seconds ago, kind and detail.
    pub timeline: Vec<(f32, PetEventKind, String)>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct StateView {
    pub name: String,
    /// Its probability of coming next, or why it cannot.
    pub chance: Result<f32, String>,
    /// The states that may follow it, by their place in the list, with their shares.
    /// Absent if any may, and for an urge, which stands outside the usual round.
    pub leads_to: Option<Vec<(usize, f32)>>,
    pub has_weight: bool,
    /// It comes on top of the pack's own states.
    pub is_instinct: bool,
}
