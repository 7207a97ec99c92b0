//! The 2D world: pets on the floors of monitors and the tops of windows.
//!
//! A standing or walking pet's place is a function of time, so the world is updated only when a
//! deadline or an event comes. In between, [`compose`] alone turns it into pictures.

mod acting;
mod arrival;
mod bodies;
mod bubbles;
mod cover;
mod cursor;
mod displacement;
mod flourishes;
mod footing;

mod giving_way;
mod gizmos;
mod gliding;
mod grips;
mod handling;
mod home;
mod leap;
mod navigation;
mod notice;
mod physics;
mod pinning;
mod rescaling;
mod riding;
mod scene;
mod scene_layout;
mod shown_frames;
mod stroking;
mod teleport;
mod terrain;
mod title_bars;
mod toys;
mod user_work;
mod walking;

use bevy::prelude::*;
#[cfg(feature = "workloads")]
pub use bubbles::{BubbleLayout, Speaker};
use cover::Cover;
pub use cursor::{Cursor, CursorSample, watch_cursor};
use displacement::Displaced;
pub use footing::{DeskSize, Footing, Heading};
pub use gizmos::draw_gizmos;
pub use handling::MenuRequested;
pub use home::LastDrop;
pub use physics::{PhysicsTimer, step_physics};
pub use scene::{CrowdPace, DeskScene, FrontSprites, compose};
pub use shown_frames::ShownFrames;
pub use terrain::Terrain;
pub use user_work::watch_work;
pub use walking::JumpPlan;

use crate::{
    pet::{
        PetSystems::{Answer, Day, Locate, Move, Plan, Sense},
        Toy,
    },
    platform::{Appearance, DesktopEvent, Keyboard, Layout, Senses, Survey},
};

pub fn plugin(app: &mut App) {
    let has_toys = any_with_component::<Toy>;
    let has_a_body_awake = |footings: Query<&Footing>| footings.iter().any(Footing::is_awake);
    // Nearly all of these write `Footing`, so their order stands here, in one place.
    let sense = (
        (notice::take_in_desktop, cover::find_cover, pinning::hear_keys).chain(),
        (
            user_work::note_clicks,
            cursor::note_signs_of_user,
            home::find_homes,
            terrain::survey,
            bodies::find_landmarks,
            footing::measure_pets,
        )
            .chain(),
        (scene_layout::lay_out_newcomers, arrival::place_newcomers, scene_layout::follow_spots)
            .chain(),
        (displacement::follow_monitors, displacement::forget_old_places, rescaling::follow_scale)
            .chain(),
        (arrival::relocate, riding::keep_footing, acting::welcome_newborns).chain(),
        (toys::ride_windows, toys::let_loose, toys::throw).chain().run_if(has_toys),
        (teleport::arrive, giving_way::give_way, home::go_home, home::tether).chain(),
    );
    let travel = (
        (handling::handle_pets, handling::click_bubbles).chain(),
        (stroking::feel_strokes, acting::press_hotspots).chain(),
        (pinning::pin_and_unpin, acting::call_the_roll, acting::perform).chain(),
        (toys::let_loose, toys::dangle).chain().run_if(has_toys),
        (gliding::follow_routes, walking::finish_walks).chain(),
    );
    let facts = (notice::update_facts, acting::look_around).chain();
    let plan = (
        (acting::perform, gliding::take_up_routes, navigation::plan_paths, walking::plan_walks)
            .chain(),
        (walking::turn_toward, acting::watch_formulas).chain(),
        physics::forecast_coasting.run_if(has_a_body_awake),
        (walking::pounce, toys::nudge, toys::carry).chain().run_if(has_toys),
        (bodies::locate_bodies, notice::choose_senses),
        (scene::pace_crowds, physics::set_physics_timer).chain(),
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
        .init_resource::<user_work::UserWork>()
        .init_resource::<acting::ActingPets>()
        .add_plugins((physics::plugin, scene::plugin))
        .add_observer(arrival::leave)
        .add_observer(arrival::follow_edit)
        .add_systems(Update, sense.chain().in_set(Sense))
        .add_systems(Update, travel.chain().in_set(Move))
        .add_systems(Update, (bodies::locate_bodies, bodies::locate_user, facts).in_set(Locate))
        .add_systems(Update, acting::feed_formulas.after(Day).before(Answer))
        .add_systems(Update, plan.chain().in_set(Plan));
}
