//! The 3D world: pets on a floor and its furniture, around a viewer, touched by hands.
//!
//! It needs no renderer. `room_view` draws it, and drives its [`Viewer`] and a [`Hand`].
//! Units are metres, with y up. A point on the floor is a `Vec2` of x and z.

mod arrival;
mod body;
mod carrying;
mod crowding;
mod dragging;
mod facts;
mod furniture;
mod gaze;
mod hand_feeding;
mod layout;
mod leaping;
mod navigation;
mod physics;
mod steering;
mod toys;

mod gizmos;
mod gliding;
mod hands;
mod inputs;
mod playback;
mod routes;
mod snapshot;
mod viewer;
mod walking;

pub use arrival::Reoriented;
pub use body::{Mover, RoomBody};
pub use carrying::grab_reach;
pub use furniture::{CurrentRoom, RoomChoice};
pub use gizmos::gizmo_lines;
pub use hand_feeding::HeldFood;
pub use hands::{Feel, Hand};
pub use inputs::{Inputs, feelings, take_inputs};
#[cfg(test)]
pub use layout::Clearance;
pub use layout::RoomLayout;
#[cfg(test)]
pub use playback::Playback;
pub use snapshot::{MenuOpenFor, PetSnapshot, SceneRole, Scrub, SnapshotArt, snapshots};
pub use toys::dangles;
#[cfg(test)]
pub use viewer::FLOOR;
pub use viewer::{Backdrop, Viewer};

use bevy::prelude::*;

use crate::pet::{
    PetSystems::{Locate, Move, Plan, Roster, Sense, Use},
    TICK, Toy,
    prelude::*,
};

register_types!(TimeStep);

/// The name of this host in `status`, and of this world in the save.
pub const NAME: &str = "room";
const LONGEST_STEP_SECONDS: f32 = 0.5;

pub fn plugin(app: &mut App) {
    let has_toys = any_with_component::<Toy>;
    // Nearly all of these write `RoomBody`, so their order stands here, in one place.
    let sense = (
        (measure_step, furniture::hand_out_plans, furniture::place_furniture, viewer::make_room)
            .chain(),
        (furniture::survey, layout::find_landmarks).chain(),
        (arrival::place_newcomers, arrival::summon, arrival::stay_in_sight).chain(),
    );
    let travel = (
        (physics::step_physics, leaping::follow_leaps).chain(),
        (
            carrying::let_go,
            carrying::pick_up,
            carrying::carry,
            dragging::drag_furniture,
            furniture::survey,
        )
            .chain(),
        (toys::let_loose, toys::throw, toys::dangle).chain().run_if(has_toys),
        (carrying::swing_upright, crowding::find_footprints, walking::walk, walking::settle_in)
            .chain(),
        (crowding::make_way, hands::feel_hands, walking::keep_up).chain(),
    );
    let plan = (
        (gliding::follow_routes, walking::turn_toward, walking::plan_errands).chain(),
        (playback::turn_walkers, playback::play, gaze::aim_gazes).chain(),
        (leaping::pounce, toys::nudge, toys::carry).chain().run_if(has_toys),
        (physics::ask_for_steps, body::locate_bodies),
    );
    let feed = (hand_feeding::eat_from_the_hand, hand_feeding::call_the_hungriest).chain();
    app.init_resource::<Viewer>()
        .init_resource::<TimeStep>()
        .init_resource::<RoomChoice>()
        .init_resource::<CurrentRoom>()
        .init_resource::<HeldFood>()
        .init_resource::<MenuOpenFor>()
        .init_resource::<layout::RoomLayout>()
        .init_resource::<crowding::Footprints>()
        .add_message::<Reoriented>()
        .add_plugins(physics::plugin)
        .add_observer(arrival::leave)
        .add_observer(arrival::follow_edit)
        .add_observer(hand_feeding::head_for_the_hand)
        .add_systems(Update, furniture::furnish.before(Roster))
        .add_systems(Update, sense.chain().in_set(Sense))
        .add_systems(Update, travel.chain().in_set(Move))
        .add_systems(
            Update,
            (body::locate_bodies, body::locate_user, facts::update_facts).in_set(Locate),
        )
        .add_systems(Update, feed.after(PetSystems::Care).before(Use))
        .add_systems(Update, plan.chain().in_set(Plan))
        // So that `stay_in_sight` has moved it before it is drawn.
        .add_observer(|_: On<Remove, OutOfSight>, clock: Res<Clock>| clock.wake_now());
}

/// The time that this update covers.
#[derive(Resource, Reflect, Default)]
struct TimeStep {
    seconds: f32,
    ended: Moment,
}

fn measure_step(mut step: ResMut<TimeStep>, clock: Res<Clock>) {
    let seconds = (clock.now() - step.ended).as_secs_f32().min(LONGEST_STEP_SECONDS);
    *step = TimeStep { seconds, ended: clock.now() };
}

/// Asks for another step soon. A host that draws also takes one for each of its frames.
fn keep_stepping(clock: &Clock) {
    clock.wake_at_next(TICK * 2);
}
