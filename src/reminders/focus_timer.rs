//! Focus mode for a set time, with a break after it. The timer is a reminder, and so is saved.

use bevy::prelude::*;

use super::{Reminders, StockText, Timepiece};
use crate::pet::prelude::*;

/// A break is a fifth of the time, as in 25 minutes and 5.
const MINUTES_FOR_EACH_OF_BREAK: u32 = 5;

impl Reminders {
    /// `now` is by the care calendar. With no minutes, it only ends the timer that there is.
    pub fn time_focus(&mut self, pet: &Identity, minutes: u32, now: f64) {
        let earlier = self.focus_timer(&pet.id).map(|it| it.id);
        self.retain(|it| Some(it.id) != earlier);
        if minutes > 0 {
            let rest = minutes.div_ceil(MINUTES_FOR_EACH_OF_BREAK);
            let text = StockText::Break(rest).stored();
            self.add_timer(text, (now, minutes * 60), Some(pet.id.clone())).break_minutes =
                Some(rest);
        }
    }
}

pub(super) fn end_focus(
    mut pets: Query<(&Identity, &mut Preferences)>,
    (mut reminders, timepiece): (ResMut<Reminders>, Timepiece),
) {
    if reminders.reminders.iter().all(|it| it.break_minutes.is_none()) {
        return;
    }
    for (pet, mut preferences) in &mut pets {
        let Some(timer) = reminders.focus_timer(&pet.id).cloned() else { continue };
        if !preferences.is_focused {
            reminders.retain(|it| it.id != timer.id);
        } else if let Some(minutes) =
            timer.break_minutes.filter(|_| timepiece.seconds_until(&timer) <= 0.0)
        {
            preferences.is_focused = false;
            reminders
                .reminders
                .iter_mut()
                .filter(|it| it.id == timer.id)
                .for_each(|it| it.break_minutes = None);
            let now = timepiece.now_for(timer.plan.when);
            reminders.add_timer(StockText::BreakOver.stored(), (now, minutes * 60), timer.pet);
        }
    }
}
