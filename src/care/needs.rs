//! The care tick: hunger grows, mood drifts, and strokes help.

use std::time::Duration;

use bevy::prelude::*;
use rand::RngExt;

use super::{Care, CareOffers, CareRecords, CareTimers, events::Occasion};
use crate::{
    base::{
        language::{Phrase, phrase},
        text,
    },
    pack::care::{HungerRules, Trigger},
    pet::{Stroked, prelude::*},
};

const TICK_SECONDS: u32 = 15;
const HUNGER_PER_HOUR: f32 = 5.0;
/// Mood drifts toward this: down always, and up while the pet is fed.
const EVEN_MOOD: f32 = 50.0;
const MOOD_DRIFT_PER_HOUR: f32 = 1.5;
const FED_FROM: f32 = 40.0;
const HUNGRY_TO: f32 = 25.0;
const PECKISH_BELOW: f32 = 60.0;
const HAPPY_FROM: f32 = 65.0;
const SAD_TO: f32 = 25.0;
const LOVED_FROM: f32 = 75.0;

const MOOD_PER_STROKE: f32 = 1.5;
const AFFINITY_PER_STROKE: f32 = 0.25;
const PLAY_IN_STROKES: f32 = 2.0;
/// So many strokes or turns of play in a row count, and then one in each of these.
const STROKES_IN_A_ROW: f64 = 8.0;
const STROKE_FADE_SECONDS: f64 = 900.0;

const HISTORY_STEP_HOURS: u32 = 2;
const HISTORY_HOURS: u32 = 7 * 24;

/// By fullness, and then by mood.
const CONDITIONS: [[Phrase; 3]; 3] = [
    [phrase!("needs-hungry-sad"), phrase!("needs-hungry-content"), phrase!("needs-hungry-happy")],
    [
        phrase!("needs-peckish-sad"),
        phrase!("needs-peckish-content"),
        phrase!("needs-peckish-happy"),
    ],
    [phrase!("needs-fed-sad"), phrase!("needs-fed-content"), phrase!("needs-fed-happy")],
];

impl Care {
    /// Such as "Well fed and happy".
    pub fn in_words(&self) -> String {
        let (hunger, mood) = (self.hunger.round(), self.mood.round());
        let belly = usize::from(hunger > HUNGRY_TO) + usize::from(hunger >= PECKISH_BELOW);
        let spirits = usize::from(mood > SAD_TO) + usize::from(mood >= HAPPY_FROM);
        CONDITIONS[belly][spirits].to_string()
    }
}

pub(super) fn tick(
    mut pets: Query<(Entity, &Facts, &mut Care, &mut CareTimers), Without<OutOfSight>>,
    (clock, settings): (Res<Clock>, Res<Settings>),
    (care_offers, records): (Res<CareOffers>, Res<CareRecords>),
    mut household: ResMut<Household>,
    mut occasions: MessageWriter<Occasion>,
    mut next_tick: Local<Option<Moment>>,
) {
    if !settings.care {
        *next_tick = None;
        return;
    }
    let period = Duration::from_secs(TICK_SECONDS.into());
    let due = next_tick.get_or_insert(clock.now() + period);
    if !clock.is_due(*due) {
        return;
    }
    *due = *due + period;
    clock.is_due(*due);
    let rules = care_offers.0.as_ref().and_then(|it| it.hunger_rules).unwrap_or_default();
    let hours = TICK_SECONDS as f32 / 3600.0;
    for (pet, _, mut care, mut timers) in
        pets.iter_mut().filter(|(_, facts, ..)| !facts.contains(&Fact::UserAway))
    {
        let most = MOOD_DRIFT_PER_HOUR * hours;
        let drift =
            (EVEN_MOOD - care.mood).clamp(-most, if care.hunger >= FED_FROM { most } else { 0.0 });
        care.change(-HUNGER_PER_HOUR * hours, drift, 0.0);
        let loss = go_hungry(&mut timers, *care, rules, &mut household);
        care.change(0.0, -(loss as f32), 0.0);
        note_history(&mut timers, *care, (records.calendar.seconds / 3600.0) as u32);
        occasions.write(Occasion { pet, trigger: Trigger::Stats });
    }
}

/// The mood that is lost in this tick to having been hungry for long.
fn go_hungry(
    timers: &mut CareTimers,
    care: Care,
    rules: HungerRules,
    household: &mut Household,
) -> u32 {
    let is_hungry = care.hunger.round() <= rules.threshold as f32;
    timers.hungry_seconds =
        if is_hungry { timers.hungry_seconds.saturating_add(TICK_SECONDS) } else { 0 };
    let past_delay = timers.hungry_seconds.checked_sub(rules.delay_minutes * 60);
    let is_checked =
        past_delay.is_some_and(|seconds| seconds % (rules.check_minutes * 60) < TICK_SECONDS);
    if is_checked && household.rng.random_ratio(rules.chance_percent, 100) {
        household.rng.random_range(rules.loss.0..=rules.loss.1)
    } else {
        0
    }
}

fn note_history(timers: &mut CareTimers, care: Care, hour: u32) {
    if timers.history.back().is_none_or(|(last, ..)| hour >= last + HISTORY_STEP_HOURS) {
        timers.history.retain(|(when, ..)| when + HISTORY_HOURS > hour);
        let [hunger, mood, affinity] =
            [care.hunger, care.mood, care.affinity].map(|it| it.round() as u8);
        timers.history.push_back((hour, hunger, mood, affinity));
    }
}

/// This pet has had a turn of play with the user.
#[derive(Message)]
pub struct Played(pub Entity);

pub(super) fn enjoy_company(
    (mut strokes, mut games): (MessageReader<Stroked>, MessageReader<Played>),
    mut pets: Query<(&mut Care, &mut CareTimers)>,
    (settings, records): (Res<Settings>, Res<CareRecords>),
) {
    let now = records.calendar.seconds;
    let strokes = strokes.read().filter(|it| it.is_new).map(|it| (it.pet, 1.0));
    for (pet, worth) in
        strokes.chain(games.read().map(|it| (it.0, PLAY_IN_STROKES))).filter(|_| settings.care)
    {
        let Ok((mut care, mut timers)) = pets.get_mut(pet) else { continue };
        let fade_at = timers.strokes_fade_at.max(now) + STROKE_FADE_SECONDS;
        if fade_at - now <= STROKES_IN_A_ROW * STROKE_FADE_SECONDS + 1.0 {
            timers.strokes_fade_at = fade_at;
            care.change(0.0, MOOD_PER_STROKE * worth, AFFINITY_PER_STROKE * worth);
        }
    }
}

pub(super) fn update_facts(
    mut pets: Query<(Option<(&Care, &CareTimers)>, &mut Facts)>,
    (settings, household, records): (Res<Settings>, Res<Household>, Res<CareRecords>),
) {
    for (needs, mut facts) in &mut pets {
        let stat = |of: fn(&Care) -> f32| needs.map(|(care, _)| of(care).round().into());
        facts.answer(|fact| match fact {
            Fact::Hunger => stat(|it| it.hunger),
            Fact::Mood => stat(|it| it.mood),
            Fact::Affinity => stat(|it| it.affinity),
            Fact::Coins => Some(household.coins.into()),
            Fact::Has(item) => {
                let mut names = records.inventory.iter().flat_map(|(id, it)| [id, &it.item.name]);
                Some(names.any(|name| text::fold(name) == *item).into())
            }
            _ => None,
        });
        let Some((care, timers)) = needs else { continue };
        facts.set(Fact::Hungry, settings.care && care.hunger.round() <= HUNGRY_TO);
        facts.set(Fact::Sad, settings.care && care.mood.round() <= SAD_TO);
        facts.set(Fact::Loved, settings.care && care.affinity.round() >= LOVED_FROM);
        facts.set(Fact::Working, timers.shift.is_some());
    }
}
