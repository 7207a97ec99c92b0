//! Jobs: starting one, and paying for it once its time has passed.

use std::time::Duration;

use bevy::prelude::*;
use rand::{RngExt, seq::IndexedRandom};

use super::{Counter, SaveNow, events::Occasion, gone, offers::find_offer, say};
use crate::{
    error::{Result, failure},
    pack::care::{Effect, Trigger},
    pet::{
        Clock, DoNotDisturb, Happening, HappeningKind, Household, Hushed, Pet, Priority, Utterance,
        Voice, WallClock,
    },
    store::{Care, Ledger, Shift, Upkeep},
    text,
};

/// The seconds that are left, and the share that is done.
pub fn progress_of(shift: &Shift, ledger: &Ledger) -> (f64, f64) {
    let left = (shift.ends - ledger.calendar.seconds).max(0.0);
    (left, (1.0 - left / (f64::from(shift.job.minutes.max(1)) * 60.0)).max(0.0))
}

impl Counter<'_, '_> {
    pub fn work(&mut self, typed: &str, pet: Entity) -> Result<String> {
        let content = self.content()?;
        let mut worker = self.pets.get_mut(pet).map_err(gone)?;
        let name = worker.pet.name(worker.species);
        if let Some(shift) = &worker.upkeep.shift {
            let left = text::duration(progress_of(shift, &self.ledger).0);
            return Err(failure!(
                "{name} is already working as {}, for {left} more; wait, or choose another pet",
                shift.job.name
            ));
        }
        let offer = find_offer(&content.jobs, &self.ledger.work, typed, |job| &job.name, "jobs")?;
        let (job, seconds) = (offer.what.clone(), f64::from(offer.what.minutes * 60));
        let spares_mood = !self.household.dice.random_ratio(job.mood_risk_percent, 100);
        let outcome = format!("{name} is working as {} for {}.", job.name, text::duration(seconds));
        say(
            &mut worker.voice,
            Some(&format!("Off to work: {}.", job.name)),
            Priority::Ordered,
            &self.settings,
        );
        worker.upkeep.shift = Some(Shift {
            id: offer.id.clone(),
            job,
            ends: self.ledger.calendar.seconds + seconds,
            spares_mood,
        });
        self.commands.write_message(Happening::new(
            worker.pet,
            HappeningKind::WorkBegan,
            &offer.id,
        ));
        Ok(outcome)
    }
}

/// The job goes and the coins come in one change, which is saved whole, so it pays exactly once.
pub(super) fn pay_wages(
    mut commands: Commands,
    mut pets: Query<(Entity, &Pet, &mut Care, &mut Upkeep)>,
    (ledger, clock): (Res<Ledger>, Res<Clock>),
    mut household: ResMut<Household>,
) {
    for (entity, pet, mut care, mut upkeep) in &mut pets {
        let Some((left, _)) = upkeep.shift.as_ref().map(|shift| progress_of(shift, &ledger)) else {
            continue;
        };
        let Some(Shift { id, job, spares_mood, .. }) = upkeep.shift.take_if(|_| left <= 0.0) else {
            clock.after(Duration::from_secs_f64(left.min(WallClock::LONGEST_WAIT.as_secs_f64())));
            continue;
        };
        let mood = if spares_mood { job.effect.mood.max(0) } else { job.effect.mood };
        care.take(Effect { mood, ..job.effect }, &mut household);
        let line = job
            .lines
            .choose(&mut household.dice)
            .cloned()
            .unwrap_or_else(|| format!("{}: done!", job.name));
        upkeep.news =
            Some(format!("{line} (+{})", text::count(job.effect.coins.max(0) as usize, "coin")));
        commands.write_message(Happening::new(pet, HappeningKind::WorkEnded, &id));
        commands.write_message(Occasion { pet: entity, trigger: Trigger::WorkComplete });
        commands.write_message(SaveNow);
    }
}

/// The user set the job going, so its end is told however little pets may talk.
pub(super) fn announce(
    mut pets: Query<(&mut Upkeep, &mut Voice), Without<Hushed>>,
    quiet: Res<DoNotDisturb>,
) {
    for (mut upkeep, mut voice) in
        pets.iter_mut().filter(|(upkeep, _)| !**quiet && upkeep.news.is_some())
    {
        upkeep
            .news
            .take()
            .into_iter()
            .for_each(|news| voice.offer(Utterance::verbatim(news, Priority::Ordered)));
    }
}
