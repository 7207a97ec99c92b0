//! A pet acts out the task on its sign, whenever it has nothing more pressing to do.

use bevy::prelude::*;

use super::{TaskSign, TaskState};
use crate::{
    pet::{Pursuit, prelude::*},
    space::User,
};

fn cue_for(state: TaskState) -> Cue {
    match state {
        TaskState::Waiting => Cue::TaskWaiting,
        TaskState::Failed => Cue::TaskFailed,
        TaskState::Working => Cue::TaskWorking,
        TaskState::Done => Cue::TaskDone,
    }
}

pub(super) fn act_out_tasks(
    mut pets: Query<(Entity, Option<&TaskSign>, &mut Activity, &Pursuit, &Facts), With<Pet>>,
    (user, clock): (Res<User>, Res<Clock>),
    mut cues: MessageWriter<Cued>,
) {
    for (pet, sign, mut activity, pursuit, facts) in &mut pets {
        // It may sleep while the user is away, and eat when it is hungry. Its sign stays.
        let has_time = !user.is_away && !facts.contains(&Fact::SeesFood);
        let Some(cue) = sign.filter(|_| has_time).map(|it| cue_for(it.state)) else {
            if matches!(activity.cause, Cause::Cued(cue) if cue.shows_a_task()) {
                activity.abandon(clock.now());
            }
            continue;
        };
        let is_playing = pursuit.cue().is_some_and(Cue::is_asked_for);
        let is_own_idea = activity.is_following_a_whim()
            || matches!(activity.cause, Cause::Chosen | Cause::Cued(Cue::Rest | Cue::Bed));
        let is_over = activity.is_over(clock.now());
        if !is_playing && (is_over || is_own_idea && activity.cause != Cause::Cued(cue)) {
            cues.write(Cued::new(pet, cue));
        }
        // It turns down the cue at the end of a game or a pose, and then takes it at the next tick.
        if is_over {
            clock.after(std::time::Duration::ZERO);
        }
    }
}
