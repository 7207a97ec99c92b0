//! When a flat room must next be drawn. One in which nothing moves draws nothing.

use std::{
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::Duration,
};

use bevy::prelude::*;

use super::PetApp;
use crate::{
    base::reflection::register_types,
    pet::TICK,
    platform::Waker,
    room::{PetSnapshot, SceneRole},
};

register_types!(RoomPace);

/// Time that is lost beyond this, as when the process was stopped, is not made up.
const LONGEST_FRAME: Duration = Duration::from_millis(500);
/// What moves in the room asks for an update this soon. It is then drawn at every frame, to be smooth.
const MOVING_WITHIN: Duration = TICK.saturating_mul(2);

#[derive(Resource, Reflect)]
#[reflect(from_reflect = false)]
pub struct RoomPace {
    /// What the last frame showed.
    #[reflect(ignore)]
    drawn: Vec<PetSnapshot>,
    /// How long the pets may live on before the next one.
    sleep: Duration,
    /// Wakes the app after the last wait that it was sent. Bevy's own timer would not do, since each change to that draws a frame.
    #[reflect(ignore)]
    timer: mpsc::Sender<Duration>,
}

impl RoomPace {
    pub fn new(wake: Waker) -> Self {
        let (timer, waits) = mpsc::channel();
        thread::spawn(move || {
            let mut wait = Duration::MAX;
            loop {
                wait = match waits.recv_timeout(wait) {
                    Ok(next) => next,
                    Err(RecvTimeoutError::Timeout) => {
                        wake();
                        Duration::MAX
                    }
                    Err(RecvTimeoutError::Disconnected) => return,
                };
            }
        });
        Self { drawn: Vec::new(), sleep: Duration::ZERO, timer }
    }

    /// How much of the time since the last frame the pets live through.
    pub fn time_lived(&self, elapsed: Duration) -> Duration {
        elapsed.min(self.sleep.saturating_add(LONGEST_FRAME))
    }

    /// Tells whether the room moves all the time. If not, it is woken for its next change.
    pub fn plan(
        &mut self,
        snapshots: &[PetSnapshot],
        pet_app: &PetApp,
        had_mail: bool,
        frame_time: Duration,
    ) -> bool {
        // With only furniture to show, time stands still, as it does on a bare desk.
        let is_lived_in =
            snapshots.iter().any(|it| it.role != SceneRole::Furniture || !it.bubbles.is_empty());
        let changes_at =
            snapshots.iter().filter_map(|it| it.changes_at).min().map(|it| it.rounded_up(TICK));
        let due_in = pet_app.real_time_until_due([changes_at, None]).filter(|_| is_lived_in);
        if due_in.is_some_and(|it| it <= MOVING_WITHIN) {
            (self.drawn, self.sleep) = default();
            return true;
        }
        let is_as_drawn = snapshots.len() == self.drawn.len()
            && snapshots.iter().zip(&self.drawn).all(|(now, before)| now.is_as(before));
        // A new mesh or picture may show only in the frame after, and more mail may be waiting.
        let wait =
            if is_as_drawn && !had_mail { due_in.unwrap_or(Duration::MAX) } else { frame_time };
        (self.drawn, self.sleep) =
            (snapshots.to_vec(), if is_lived_in { wait } else { Duration::ZERO });
        let _ = self.timer.send(wait);
        false
    }
}
