//! What the desk and the room have in common, so that a rule about places is written once.
//!
//! A world fills in each [`Body`] and the [`User`], and carries out [`GoTo`] and [`TurnToward`].
//! Lengths are in the world's own units: pixels with y down on the desk, and metres with y up in
//! the room. A shared rule therefore measures in the sizes of bodies.

mod body;
mod gizmos;
mod glide;
mod goals;
mod trajectory;
mod visibility;

pub use body::{Body, Floating, Immovable, Platform, RoomDepth, Support};
pub use gizmos::{GizmoKind, GizmoLine, ShowsGizmos};
pub use glide::Glide;
pub use goals::{
    Arrived, Destination, GoTo, Landmarks, Occupant, Occupies, PointOfInterest, Reachable, Target,
    TurnToward, User, WalkEnded,
};
pub use trajectory::Trajectory;
pub use visibility::{Drawing, NobodyShows};

use bevy::prelude::*;

use crate::pet::PetSystems;

/// Whatever falls freely, in either world, falls by this.
pub const GRAVITY_METRES_PER_S2: f32 = 9.81;

pub fn plugin(app: &mut App) {
    let notice =
        (visibility::hide_and_show, goals::find_reachable, goals::end_walks, goals::notice_user)
            .chain();
    app.init_resource::<User>()
        .init_resource::<NobodyShows>()
        .init_resource::<Landmarks>()
        .add_message::<Arrived>()
        .add_message::<TurnToward>()
        .add_observer(body::remember_place)
        .add_systems(Update, notice.in_set(PetSystems::Notice))
        .add_systems(Update, goals::head_for_goals.in_set(PetSystems::Aim));
}
