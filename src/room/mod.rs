//! The 3D world: pets on a floor, around a viewer, touched by hands.
//!
//! It needs no renderer. `room_view` draws it, and drives its [`Viewer`] and a [`Hand`].
//! Units are metres, with y up. A point on the floor is a `Vec2` of x and z.

mod arrival;
mod body;
mod carrying;
mod facts;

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
pub use hands::{Feel, Hand};
pub use inputs::{Inputs, feelings, take_inputs};
pub use snapshot::{PetSnapshot, Scrub, SnapshotArt, snapshots};
pub use viewer::{FLOOR, Viewer};

use bevy::prelude::*;

use crate::pet::{
    PetSystems::{Locate, Move, Plan, Sense},
    TICK,
    prelude::*,
};

/// The name of this host in `status`, and of this world in the save.
pub const NAME: &str = "room";
const LONGEST_STEP_SECONDS: f32 = 0.5;

pub fn plugin(app: &mut App) {
    let sense = (measure_step, viewer::make_room, arrival::place_newcomers, arrival::summon);
    let travel = (
        (carrying::pick_up_and_let_go, carrying::carry, carrying::fall).chain(),
        (walking::walk, walking::settle_in, hands::feel_hands, walking::keep_up).chain(),
    );
    let plan = (
        (gliding::follow_routes, walking::turn_toward, walking::plan_errands).chain(),
        (playback::turn_walkers, playback::play, body::locate_bodies).chain(),
    );
    app.init_resource::<Viewer>()
        .init_resource::<TimeStep>()
        .add_message::<Reoriented>()
        .add_observer(arrival::leave)
        .add_systems(Update, (sense.chain(), arrival::stay_in_sight).chain().in_set(Sense))
        .add_systems(Update, travel.chain().in_set(Move))
        .add_systems(Update, (body::locate_bodies, facts::update_facts).in_set(Locate))
        .add_systems(Update, plan.chain().in_set(Plan))
        // So that `stay_in_sight` has moved it before it is drawn.
        .add_observer(|_: On<Remove, OutOfSight>, clock: Res<Clock>| clock.wake_now());
}

/// The time that this update covers.
#[derive(Resource, Default)]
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
    clock.is_due(clock.now().next_multiple(TICK * 2));
}
