//! Care events and mood dialogue: what happens to a pet, and what it says, while its stats are so.

use std::{cmp::Reverse, collections::BTreeMap};

use bevy::prelude::*;
use rand::seq::IteratorRandom;

use super::{Care, CareOffers, CareRecords, CareTimers, say};
use crate::{
    pack::{
        CareContent,
        care::{CareEvent, Effect, Trigger},
    },
    pet::{Dismissed, Priority, prelude::*},
};

register_types!(FreshStart);

/// So many pets at most take up one tick's lines. A crowd would all be hungry at once.
const MAX_SPEAKERS: usize = 3;

/// A moment at which the events with this trigger are looked at.
#[derive(Message, Debug, Clone, Copy)]
pub(super) struct Occasion {
    pub pet: Entity,
    pub trigger: Trigger,
}

/// Perch has started and loaded its pets. Taking them over from another host is no start.
#[derive(Resource, Reflect)]
pub struct FreshStart;

pub(super) fn happen(
    mut commands: Commands,
    (mut occasions, fresh_start): (MessageReader<Occasion>, Option<Res<FreshStart>>),
    mut pets: Query<
        (Entity, &Identity, &mut Care, &mut CareTimers, Option<&mut Voice>, Has<Bubble>),
        Without<Dismissed>,
    >,
    (care_offers, settings, clock): (Res<CareOffers>, Res<Settings>, Res<Clock>),
    (mut records, mut household): (ResMut<CareRecords>, ResMut<Household>),
    (mut pet_events, mut saves): (MessageWriter<PetEvent>, MessageWriter<SaveNow>),
) {
    let mut occasions: Vec<Occasion> = occasions.read().copied().collect();
    if fresh_start.is_some() {
        commands.remove_resource::<FreshStart>();
        occasions.extend(pets.iter().map(|(pet, ..)| Occasion { pet, trigger: Trigger::Startup }));
    }
    let Some(content) = care_offers.0.as_ref().filter(|_| settings.care) else { return };
    let (now, mut speakers) = (records.calendar.seconds, 0);
    for Occasion { pet: entity, trigger } in occasions {
        let Ok((_, pet, mut care, mut timers, voice, is_talking)) = pets.get_mut(entity) else {
            continue;
        };
        let mut lines: Vec<&[String]> = Vec::new();
        let is_unprompted = matches!(trigger, Trigger::Startup | Trigger::Stats);
        for event in in_turn(content, trigger) {
            let cooldown = f64::from(event.cooldown_minutes * 60);
            // A tick has one line, and a cooldown must not be spent on another that goes unsaid.
            let is_taken = trigger == Trigger::Stats && !lines.is_empty();
            let waits = is_taken && cooldown > 0.0 && !event.when.lines.is_empty();
            if waits
                || !care.is_within(event.when.ranges)
                || !try_start(&mut timers.event_cooldowns, &event.id, now, cooldown)
            {
                continue;
            }

            let pays = event.effect.coins != 0
                && (!is_unprompted
                    || try_start(&mut records.coin_cooldowns, &event.id, now, cooldown.max(1.0)));
            care.take(
                Effect { coins: if pays { event.effect.coins } else { 0 }, ..event.effect },
                &mut household,
            );
            lines.extend(Some(&event.when.lines[..]).filter(|it| !is_taken && !it.is_empty()));
            pet_events.write(PetEvent::new(&pet.id, PetEventKind::CareEvent, &event.id));
            saves.write_batch((event.effect != Effect::default()).then_some(SaveNow));
        }
        let voice =
            voice.filter(|it| speakers < MAX_SPEAKERS && !(is_unprompted && it.is_hushed()));
        let Some(mut voice) = voice else { continue };
        if trigger == Trigger::Stats && lines.is_empty() && !is_talking {
            lines.extend(chat(content, *care, &mut timers, now, &mut household));
        }
        // After an item or a job, it follows that one's own line. Several lines follow one another.
        let queues =
            lines.len() > 1 || matches!(trigger, Trigger::ItemUsed | Trigger::WorkComplete);
        let priority = if queues { Priority::Ordered } else { Priority::Reaction };
        speakers += usize::from(!lines.is_empty());
        for choices in lines {
            let line = voice.lines.deal_one(choices, clock.now(), &mut household.rng);
            say(&mut voice, line, priority, &settings);
        }
    }
}

/// The enabled events with this trigger. At a tick the rarest come first, so that a frequent one
/// cannot keep them waiting.
fn in_turn(content: &CareContent, trigger: Trigger) -> Vec<&CareEvent> {
    let mut events: Vec<&CareEvent> =
        content.events.iter().filter(|it| it.is_enabled && it.trigger == trigger).collect();
    if trigger == Trigger::Stats {
        events.sort_by_key(|it| Reverse(it.cooldown_minutes));
    }
    events
}

/// The lines of one of the dialogue rules that hold and are due. Only that rule's timer starts again.
fn chat<'a>(
    content: &'a CareContent,
    care: Care,
    timers: &mut CareTimers,
    now: f64,
    household: &mut Household,
) -> Option<&'a [String]> {
    let is_due = |id| timers.dialogue_cooldowns.get(id).is_none_or(|ready| is_over(*ready, now));
    let rules = content.dialogue.iter().filter(|it| it.is_enabled && !it.when.lines.is_empty());
    let rule = rules
        .filter(|it| care.is_within(it.when.ranges) && is_due(&it.id))
        .choose(&mut household.rng)?;
    try_start(&mut timers.dialogue_cooldowns, &rule.id, now, rule.interval_seconds.into());
    Some(&rule.when.lines)
}

/// A tick may come a hair before a round number of seconds has passed.
fn is_over(ready: f64, now: f64) -> bool {
    ready <= now + 0.1
}

fn try_start(cooldowns: &mut BTreeMap<String, f64>, id: &str, now: f64, seconds: f64) -> bool {
    cooldowns.retain(|_, ready| !is_over(*ready, now));
    !cooldowns.contains_key(id) && cooldowns.insert(id.to_owned(), now + seconds).is_none()
}
