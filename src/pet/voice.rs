//! The one speech queue: what a pet has been given to say, and the bubble that it shows.

use std::{
    collections::{BTreeMap, VecDeque},
    sync::Arc,
    time::Duration,
};

use bevy::prelude::*;

use super::{
    Absent, ActivePacks, Clock, Cooldowns, Cued, CurrentPack, DoNotDisturb, Identity, Moment,
    PetEvent, PetEventKind, PetRng, PetSystems, PoseChoices,
};
use crate::{
    pack::{Cue, Line, Pack, PackKey, Span},
    paint::BubbleStyle,
};

const MAX_WAITING: usize = 16;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Sound>()
        .add_systems(Update, (own_up_to_trouble, show_bubbles).chain().in_set(PetSystems::Speak));
}

/// A WAV file to be played.
#[derive(Message)]
pub struct Sound {
    pub wav: Arc<[u8]>,
    pub gain: f32,
}

impl Sound {
    pub fn new(wav: Arc<[u8]>) -> Self {
        Self { wav, gain: 1.0 }
    }
}

/// A line cuts short one of lower priority.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    Chat,
    Reaction,
    /// What is wrong with the pet's pack. It stays until the pack is mended.
    Trouble,
    /// From the user or a script. Only these wait their turn; other lines go stale and are dropped.
    Ordered,
    /// It stays while the user is away, and goes when the pet is stroked.
    Reminder,
}

#[derive(Debug, Clone)]
pub struct Utterance {
    pub text: String,
    /// The text with any window title left out, for the journal and the event stream.
    /// Without one, it is in neither.
    pub on_record: Option<String>,
    pub line: Option<Line>,
    pub priority: Priority,
    pub lasting: Option<Duration>,
    /// The ids of the reminders that it tells.
    pub reminders: Vec<u32>,
}

impl Utterance {
    pub fn verbatim(text: String, priority: Priority) -> Self {
        let on_record = Some(text.clone());
        Self { on_record, text, line: None, priority, lasting: None, reminders: Vec::new() }
    }
}

#[derive(Component, Default)]
pub struct Voice {
    waiting: VecDeque<Utterance>,
    trouble: Option<String>,
    pub(super) last_line: Option<(Line, Moment)>,
    /// By state.
    pub(super) line_cooldowns: Cooldowns<String>,
    pub(super) next_chat: Option<Moment>,
    /// The interval and talkativeness that `next_chat` was drawn from.
    pub(super) chat_pace: Option<(Span, u32)>,
}

impl Voice {
    pub fn offer(&mut self, utterance: Utterance) {
        if self.waiting.len() == MAX_WAITING {
            self.waiting.pop_front();
        }
        self.waiting.push_back(utterance);
    }

    /// The line that should replace `showing` now, if any.
    fn take_next(&mut self, showing: Option<&Bubble>, clock: &Clock) -> Option<Utterance> {
        let level = showing.map(|bubble| bubble.priority);
        let passing = self.waiting.iter().filter(|it| it.priority != Priority::Ordered);
        let best = passing.max_by_key(|it| it.priority).cloned();
        self.waiting.retain(|it| it.priority == Priority::Ordered);
        if level.max(best.as_ref().map(|it| it.priority)) == Some(Priority::Reminder) {
            return best.filter(|it| it.priority == Priority::Reminder);
        }
        if !self.waiting.is_empty() {
            let must_wait = showing
                .is_some_and(|it| level == Some(Priority::Ordered) && !clock.is_due(it.read_by));
            return if must_wait { None } else { self.waiting.pop_front() };
        }
        if let Some(trouble) = self.trouble.clone().filter(|_| level < Some(Priority::Trouble)) {
            return Some(Utterance::verbatim(trouble, Priority::Trouble));
        }
        best.filter(|best| level <= Some(best.priority))
    }
}

#[derive(Component, Debug)]
pub struct Bubble {
    pub text: String,
    pub priority: Priority,
    /// When it has shown long enough to give way to a waiting line.
    read_by: Moment,
    /// When a character's mouth stops moving.
    pub(super) spoken_by: Moment,
    pub until: Option<Moment>,
    pub reminders: Vec<u32>,
}

impl Bubble {
    pub fn style(&self, speaker: &Identity, pack: &Pack) -> BubbleStyle {
        BubbleStyle::of(pack, speaker.name(pack), self.priority == Priority::Trouble)
    }

    pub fn time_to_read(text: &str) -> Duration {
        Duration::from_millis(700) + Duration::from_millis(35) * text.chars().count() as u32
    }
}

/// It cannot be seen, so it does not speak.
#[derive(Component)]
pub struct OutOfSight;

/// One pet of each broken pack, the oldest, says what is wrong.
pub(super) fn own_up_to_trouble(
    mut pets: Query<(&Identity, &PoseChoices, &mut Voice), Without<Absent>>,
    active_packs: Res<ActivePacks>,
) {
    let trouble_of =
        |key: &PackKey| active_packs.get(key).and_then(|active_pack| active_pack.trouble.as_ref());
    let mut spokespets: BTreeMap<PackKey, u32> = BTreeMap::new();
    if active_packs.values().any(|active_pack| active_pack.trouble.is_some()) {
        for (pet, ..) in pets.iter().filter(|(pet, ..)| trouble_of(&pet.pack).is_some()) {
            let oldest = spokespets.entry(pet.pack.clone()).or_insert(pet.number);
            *oldest = pet.number.min(*oldest);
        }
    }
    for (pet, pose_choices, mut voice) in &mut pets {
        let speaks_for_it = spokespets.get(&pet.pack) == Some(&pet.number);
        let own = trouble_of(&pet.pack).filter(|_| speaks_for_it);
        voice.trouble = own.or_else(|| pose_choices.lenders().find_map(trouble_of)).cloned();
    }
}

pub(super) fn show_bubbles(
    mut commands: Commands,
    mut pets: Query<(
        (Entity, &Identity, &CurrentPack, &mut Voice, &mut PetRng),
        (Option<&Bubble>, Has<OutOfSight>),
    )>,
    (clock, quiet): (Res<Clock>, Res<DoNotDisturb>),
    mut cues: MessageWriter<Cued>,
    mut pet_events: MessageWriter<PetEvent>,
) {
    for ((entity, pet, current_pack, mut voice, mut rng), (bubble, is_out_of_sight)) in &mut pets {
        let is_out_of_sight = is_out_of_sight || **quiet;
        let showing = bubble.filter(|bubble| match bubble.until {
            _ if is_out_of_sight => false,
            Some(until) => !clock.is_due(until),
            None => voice.trouble.as_ref() == Some(&bubble.text),
        });
        if bubble.is_some() && showing.is_none() {
            commands.entity(entity).remove::<Bubble>();
        }
        if is_out_of_sight {
            voice.waiting.clear();
            continue;
        }
        let Some(next) = voice.take_next(showing, &clock) else { continue };
        let to_read = Bubble::time_to_read(&next.text);
        let usual = current_pack.speech.duration.draw(&mut **rng);
        let lasting = match next.priority {
            Priority::Trouble => None,
            Priority::Ordered | Priority::Reminder => next.lasting.or(Some(usual.max(to_read * 2))),
            Priority::Chat | Priority::Reaction => next.lasting.or(Some(usual)),
        };
        let cue = if next.priority == Priority::Trouble { Cue::Trouble } else { Cue::Talk };
        cues.write(Cued { pet: entity, cue, lasting });
        clock.wake_now();
        pet_events
            .write_batch(next.on_record.map(|it| PetEvent::new(&pet.id, PetEventKind::Said, &it)));
        if let Some(line) = next.line {
            voice.last_line = Some((line, clock.now()));
        }
        commands.entity(entity).insert(Bubble {
            text: next.text,
            priority: next.priority,
            reminders: next.reminders,
            read_by: clock.now() + to_read,
            spoken_by: clock.now() + next.lasting.unwrap_or(to_read * 2),
            until: lasting.map(|lasting| clock.after(lasting)),
        });
    }
}
