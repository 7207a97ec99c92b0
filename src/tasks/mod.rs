//! Tasks: builds, long commands and coding agents, whose state a pet shows on a sign and acts out.

mod acting;
mod expiry;
mod list;
mod sign;

pub use expiry::expire_tasks;
pub use list::{Task, TaskChange, TaskState, Tasks};
pub use sign::{SignClicked, TaskSign};

use bevy::prelude::*;

use crate::pet::PetSystems;

pub fn plugin(app: &mut App) {
    let has_work = |tasks: Res<Tasks>| !tasks.is_empty() || tasks.is_changed();
    let show = (sign::clear_clicked, expire_tasks, sign::update_signs, acting::act_out_tasks);
    app.add_message::<SignClicked>()
        .add_systems(Update, show.chain().run_if(has_work).in_set(PetSystems::Tasks));
}
