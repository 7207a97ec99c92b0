//! The 2D world: pets on the floors of monitors and the tops of windows.
//!
//! A standing or walking pet's place is a function of time, so the world is updated only when a
//! deadline or an event comes. In between, [`compose`] alone turns it into pictures.

mod acting;
mod arrival;
mod bubbles;
mod company;
mod cover;
mod cursor;
mod displacement;
mod footing;
mod furnishing;
mod gliding;
mod grips;
mod handling;
mod leap;
mod notice;
mod physics;
mod pinning;
mod riding;
mod scene;
mod shown_frames;
mod stroking;
mod terrain;
mod walking;

pub use arrival::place_of;
use bevy::prelude::*;
#[cfg(feature = "workloads")]
pub use bubbles::{BubbleLayout, Speaker};
pub use cover::Cover;
pub use cursor::{Cursor, CursorSample, watch_cursor};
pub use displacement::Displaced;
pub use footing::{DeskSize, Footing, Heading};
pub use handling::MenuRequested;
pub use scene::{DeskScene, FrontSprites, compose};
pub use shown_frames::ShownFrames;
pub use terrain::{Support, Terrain};
pub use walking::JumpPlan;

use crate::{
    pet::PetSystems,
    platform::{Appearance, DesktopEvent, Keyboard, Layout, Senses, Survey},
};

pub fn plugin(app: &mut App) {
    let sense =
        (notice::take_in_desktop, pinning::hear_keys, terrain::survey, footing::measure_pets);
    let place = (
        arrival::place_newcomers,
        furnishing::follow_spots,
        displacement::follow_monitors,
        displacement::forget_old_places,
        arrival::relocate,
        riding::keep_footing,
        acting::welcome_newborns,
    );
    let touch = (handling::handle_pets, stroking::feel_strokes, acting::press_hotspots);
    let travel = (
        pinning::pin_and_unpin,
        (acting::call_the_roll, acting::perform).chain(),
        gliding::follow_routes,
        walking::reach_stride_ends,
        physics::step_flights,
    );
    let take_stock = (
        cover::hide_and_hush,
        notice::choose_senses,
        company::greet,
        notice::update_facts,
        acting::look_around,
        furnishing::find_amenities,
    );
    app.add_message::<DesktopEvent>()
        .add_message::<MenuRequested>()
        .init_resource::<Layout>()
        .init_resource::<Appearance>()
        .init_resource::<Senses>()
        .init_resource::<Keyboard>()
        .init_resource::<Survey>()
        .init_resource::<Terrain>()
        .init_resource::<Cover>()
        .init_resource::<Cursor>()
        .init_resource::<acting::ActingPets>()
        .add_plugins((physics::plugin, scene::plugin))
        .add_observer(arrival::remember_place)
        .add_systems(Update, (sense.chain(), place.chain()).chain().in_set(PetSystems::Sense))
        .add_systems(
            Update,
            (touch.chain(), travel.chain(), take_stock.chain()).chain().in_set(PetSystems::Move),
        )
        .add_systems(
            Update,
            (
                acting::perform,
                gliding::take_up_routes,
                walking::plan_strides,
                walking::end_approaches,
                acting::watch_formulas,
            )
                .chain()
                .in_set(PetSystems::Plan),
        );
}
