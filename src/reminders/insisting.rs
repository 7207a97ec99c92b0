//! A pet with a reminder wakes, comes to the user and keeps at them until it is dismissed.

use std::time::Duration;

use bevy::prelude::*;

use super::{Reminders, telling::sound_of};
use crate::{
    pack::COMING,
    pet::{DoNotDisturb, Ordered, Sound, TICK, Typing, prelude::*, resting_state},
    space::User,
};

register_types!(Insisting);

/// It comes, and waves, in turn.
const TURN: Duration = Duration::from_secs(10);
/// It chimes again after so many turns, but only so often.
const TURNS_BETWEEN_CHIMES: u32 = 6;
const MOST_CHIMES: u32 = 3;

#[derive(Component, Reflect)]
pub(super) struct Insisting {
    turns: u32,
    next_turn: Moment,
}

pub(super) fn insist(
    mut commands: Commands,
    mut pets: Query<(
        Entity,
        &CurrentPack,
        (&Preferences, &Activity),
        Option<&Bubble>,
        Option<&mut Insisting>,
    )>,
    (reminders, user, typing, clock): (Res<Reminders>, Res<User>, Res<Typing>, Res<Clock>),
) {
    for (pet, pack, (preferences, activity), bubble, insisting) in &mut pets {
        let is_told = |id| bubble.is_some_and(|it| it.reminders.contains(id));
        let Some(reminder) = reminders.unread.iter().find(|it| is_told(&it.id)) else {
            if insisting.is_some() {
                commands.entity(pet).remove::<Insisting>();
            }
            continue;
        };
        let Some(mut insisting) = insisting else {
            // A pose of the reminder's own has the first turn.
            let wait = if reminder.plan.pose.is_some() { TURN } else { Duration::ZERO };
            commands.entity(pet).insert(Insisting { turns: 0, next_turn: clock.after(wait) });
            continue;
        };
        if user.is_away {
            continue;
        }
        if !clock.is_due(insisting.next_turn) {
            // Between turns it waits, and does not wander off or go back to sleep.
            let is_own_idea = activity.cause == Cause::Chosen || activity.is_following_a_whim();
            if (is_own_idea || activity.is_over(clock.now())) && insisting.turns > 0 {
                let lasting = Some(insisting.next_turn - clock.now());
                commands.write_message(Ordered {
                    pet,
                    state: resting_state(pack),
                    lasting,
                    is_silent: true,
                });
            }
            continue;
        }
        let turn = insisting.turns;
        *insisting = Insisting { turns: turn + 1, next_turn: clock.after(TURN) };
        let may_come = turn.is_multiple_of(2) && !preferences.must_stay() && !**typing;
        let posed = reminder.plan.pose.as_ref().and_then(|pose| pack.pose(pose));
        let waving = posed.or_else(|| pack.state_for(Cue::Greet).cloned());
        let state = pack.state(COMING).filter(|_| may_come).cloned().or(waving);
        let order = Ordered::new(pet, state.unwrap_or_else(|| resting_state(pack)));
        commands.write_message(Ordered { is_silent: true, ..order });
        let chimes = turn.is_multiple_of(TURNS_BETWEEN_CHIMES)
            && (1..=MOST_CHIMES).contains(&(turn / TURNS_BETWEEN_CHIMES));
        if let Some(wav) = sound_of(reminder, pack, false).filter(|_| chimes) {
            commands.write_message(Sound::new(wav));
        }
    }
}

/// A reminder is dismissed by a click on its bubble, which ends that, or by a stroke.
pub(super) fn wait_until_dismissed(
    mut cues: MessageReader<Cued>,
    mut pets: Query<(Entity, &mut Bubble), Without<OutOfSight>>,
    (mut reminders, clock, quiet): (ResMut<Reminders>, Res<Clock>, Res<DoNotDisturb>),
    mut saves: MessageWriter<SaveNow>,
) {
    let stroked = Vec::from_iter(cues.read().filter(|it| it.cue == Cue::Stroked).map(|it| it.pet));
    for (entity, mut bubble) in &mut pets {
        if bubble.reminders.is_empty() {
            // When this line has gone, a reminder that it displaced comes back at once.
            if !reminders.unread.is_empty() && !**quiet {
                bubble.until.map(|until| clock.is_due(until + TICK));
            }
            continue;
        }
        let is_settled = reminders.unread.iter().all(|it| !bubble.reminders.contains(&it.id));
        if is_settled || stroked.contains(&entity) || bubble.until <= Some(clock.now()) {
            bubble.until = Some(clock.now());
            reminders.unread.retain(|it| !bubble.reminders.contains(&it.id));
            saves.write(SaveNow);
        }
    }
}
