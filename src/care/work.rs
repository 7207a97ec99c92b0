//! Jobs: starting one, and paying for it once its time has passed.

use std::time::Duration;

use bevy::prelude::*;
use rand::{RngExt, seq::IndexedRandom};

use super::{
    Care, CareRecords, CareTimers, Checkout, events::Occasion, gone, offers::find_offer,
    records::Shift, say,
};
use crate::{
    base::{
        error::{Result, failure},
        language::{from_pack, t},
        text,
    },
    pack::care::{Effect, Trigger},
    pet::{DoNotDisturb, Priority, Utterance, WallClock, prelude::*},
};

/// The seconds that are left, and the share that is done.
pub fn progress_of(shift: &Shift, records: &CareRecords) -> (f64, f64) {
    let left = (shift.ends - records.calendar.seconds).max(0.0);
    (left, (1.0 - left / (f64::from(shift.job.minutes.max(1)) * 60.0)).max(0.0))
}

impl Checkout<'_, '_> {
    pub fn work(&mut self, typed: &str, pet: Entity) -> Result<String> {
        let content = self.content()?;
        let mut worker = self.pets.get_mut(pet).map_err(gone)?;
        let name = worker.pet.shown_name(worker.current_pack);
        if let Some(shift) = &worker.timers.shift {
            let left = text::duration(progress_of(shift, &self.records).0);
            return Err(failure!(
                Refused,
                t!("work-already", name, job = from_pack(&shift.job.name), left)
            ));
        }
        let offer = find_offer(&content.jobs, &self.records.work, typed, |job| &job.name, "jobs")?;
        let (job, seconds) = (offer.what.clone(), f64::from(offer.what.minutes * 60));
        let spares_mood = !self.household.rng.random_ratio(job.mood_risk_percent, 100);
        let title = from_pack(&job.name);
        let outcome = t!("work-began", name, job = title, length = text::duration(seconds));
        let farewell = t!("work-farewell", job = title);
        say(&mut worker.voice, Some(&farewell), Priority::Ordered, &self.settings);
        let ends = self.records.calendar.seconds + seconds;
        worker.timers.shift = Some(Shift { id: offer.id.clone(), job, ends, spares_mood });
        let began = PetEvent::new(&worker.pet.id, PetEventKind::WorkBegan, &offer.id);
        self.commands.write_message(began);
        Ok(outcome)
    }

    /// The job pays nothing, and costs nothing.
    pub fn cancel_work(&mut self, pet: Entity) -> Result<String> {
        let mut worker = self.pets.get_mut(pet).map_err(gone)?;
        let name = worker.pet.shown_name(worker.current_pack);
        let Some(Shift { id, job, .. }) = worker.timers.shift.take() else {
            return Err(failure!(Refused, t!("work-no-job", name)));
        };
        self.commands.write_message(PetEvent::new(
            &worker.pet.id,
            PetEventKind::WorkCancelled,
            &id,
        ));
        Ok(t!("work-stopped", name, job = from_pack(&job.name)))
    }
}

/// The job goes and the coins come in one change, which is saved whole, so it pays exactly once.
pub(super) fn pay_wages(
    mut commands: Commands,
    mut pets: Query<(Entity, &Identity, &mut Care, &mut CareTimers)>,
    (records, clock): (Res<CareRecords>, Res<Clock>),
    mut household: ResMut<Household>,
) {
    for (entity, pet, mut care, mut timers) in &mut pets {
        let Some((left, _)) = timers.shift.as_ref().map(|shift| progress_of(shift, &records))
        else {
            continue;
        };
        let Some(Shift { id, job, spares_mood, .. }) = timers.shift.take_if(|_| left <= 0.0) else {
            clock.after(Duration::from_secs_f64(left.min(WallClock::LONGEST_WAIT.as_secs_f64())));
            continue;
        };
        let mood = if spares_mood { job.effect.mood.max(0) } else { job.effect.mood };
        care.take(Effect { mood, ..job.effect }, &mut household);
        let line = job.lines.choose(&mut household.rng).map(|it| from_pack(it));
        let line = line.unwrap_or_else(|| t!("work-done", job = from_pack(&job.name)));
        timers.news = Some(t!("work-paid", line, count = job.effect.coins.max(0)));
        commands.write_message(PetEvent::new(&pet.id, PetEventKind::WorkEnded, &id));
        commands.write_message(Occasion { pet: entity, trigger: Trigger::WorkComplete });
        commands.write_message(SaveNow);
    }
}

/// The user set the job going, so its end is told however little pets may talk.
pub(super) fn announce(
    mut pets: Query<(&mut CareTimers, &mut Voice), Without<OutOfSight>>,
    quiet: Res<DoNotDisturb>,
) {
    for (mut timers, mut voice) in
        pets.iter_mut().filter(|(timers, _)| !**quiet && timers.news.is_some())
    {
        if let Some(news) = timers.news.take() {
            voice.offer(Utterance::verbatim(news, Priority::Ordered));
        }
    }
}
