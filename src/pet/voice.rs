//! The one speech queue: what a pet has been given to say, and the bubble that it shows.

use std::{
    collections::{BTreeMap, VecDeque},
    sync::Arc,
    time::Duration,
};

use bevy::prelude::*;
use unicode_script::{Script, UnicodeScript};

use super::{
    Absent, ActivePacks, Clock, Cooldowns, Cued, CurrentPack, DoNotDisturb, Identity, Moment,
    PetEvent, PetEventKind, PetRng, PetSystems, PoseChoices, ShuffleBag, Typing,
};
use crate::{
    base::reflection::register_types,
    pack::{Cue, Pack, PackKey, Span},
    paint::BubbleStyle,
};

register_types!(Voice, Bubble, OutOfSight);

const MAX_WAITING: usize = 16;
const REMINDER_HOLDS: Duration = Duration::from_secs(20);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Sound>().add_systems(
        Update,
        (own_up_to_trouble, super::quiet::hush, show_bubbles).chain().in_set(PetSystems::Speak),
    );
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
#[derive(Reflect, Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    Chat,
    Reaction,
    /// What the first run teaches.
    Hint,
    /// What is wrong with the pet's pack. It stays until the pack is mended.
    Trouble,
    /// From the user or a script. Only these wait their turn; other lines go stale and are dropped.
    Ordered,
    /// It stays until it is dismissed, but lends its place to an ordered line once it has shown for a while.
    Reminder,
}

#[derive(Reflect, Debug, Clone)]
pub struct Utterance {
    #[reflect(ignore)]
    pub text: String,
    /// The text with any window title left out, for the journal, the event stream and the inspector.
    /// Without one, it is in none of them.
    pub on_record: Option<String>,
    pub priority: Priority,
    pub lasting: Option<Duration>,
    /// The ids of the reminders that it tells.
    pub reminders: Vec<u32>,
}

impl Utterance {
    pub fn verbatim(text: String, priority: Priority) -> Self {
        let on_record = Some(text.clone());
        Self { on_record, text, priority, lasting: None, reminders: Vec::new() }
    }
}

#[derive(Component, Reflect, Default)]
pub struct Voice {
    waiting: VecDeque<Utterance>,
    trouble: Option<String>,
    #[reflect(ignore)]
    pub lines: ShuffleBag,
    pub is_user_busy: bool,
    pub(super) is_asleep: bool,
    /// By state.
    pub(super) line_cooldowns: Cooldowns<String>,
    #[reflect(@Moment::EDITABLE_SECONDS)]
    pub(super) next_chat: Option<Moment>,
    /// The interval and talkativeness that `next_chat` was drawn from.
    pub(super) chat_pace: Option<(Span, u32)>,
}

impl Voice {
    /// Whether it should say nothing that it was not asked for.
    pub fn is_hushed(&self) -> bool {
        self.is_user_busy || self.is_asleep
    }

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
        if best.as_ref().is_some_and(|it| it.priority == Priority::Reminder) {
            return best;
        }
        if !self.waiting.is_empty() {
            let must_wait = showing
                .is_some_and(|it| level >= Some(Priority::Ordered) && !clock.is_due(it.read_by));
            return if must_wait { None } else { self.waiting.pop_front() };
        }
        if let Some(trouble) = self.trouble.clone().filter(|_| level < Some(Priority::Trouble)) {
            return Some(Utterance::verbatim(trouble, Priority::Trouble));
        }
        best.filter(|best| level <= Some(best.priority))
    }
}

#[derive(Component, Reflect, Debug)]
pub struct Bubble {
    #[reflect(ignore)]
    pub text: String,
    /// As the [`Utterance`] has it.
    on_record: Option<String>,
    pub priority: Priority,
    /// When it has shown long enough to give way to a waiting line.
    read_by: Moment,
    /// When a character's mouth stops moving.
    pub(super) spoken_by: Moment,
    #[reflect(@Moment::EDITABLE_SECONDS)]
    pub until: Option<Moment>,
    pub reminders: Vec<u32>,
}

impl Bubble {
    pub fn style(&self, speaker: &Identity, pack: &Pack) -> BubbleStyle {
        BubbleStyle::of(pack, &speaker.shown_name(pack), self.priority == Priority::Trouble)
    }

    pub fn time_to_read(text: &str) -> Duration {
        // Some scripts have a syllable or a whole word in one character.
        let millis = |letter: char| match letter.script() {
            Script::Han => 140,
            Script::Hangul | Script::Hiragana | Script::Katakana => 90,
            _ => 35,
        };
        Duration::from_millis(700 + text.chars().map(millis).sum::<u64>())
    }
}

/// It cannot be seen, so it does not speak.
#[derive(Component, Reflect)]
pub struct OutOfSight;

/// One pet of each broken pack, the oldest, says what is wrong.
pub(super) fn own_up_to_trouble(
    mut pets: Query<(&Identity, &PoseChoices, &mut Voice), Without<Absent>>,
    active_packs: Res<ActivePacks>,
) {
    let trouble_of =
        |key: &PackKey| active_packs.get(key).and_then(|active_pack| active_pack.trouble.as_ref());
    if active_packs.values().all(|active_pack| active_pack.trouble.is_none()) {
        return pets.iter_mut().for_each(|mut it| it.2.trouble = None);
    }
    let mut spokespets: BTreeMap<PackKey, u32> = BTreeMap::new();
    for (pet, ..) in pets.iter().filter(|(pet, ..)| trouble_of(&pet.pack).is_some()) {
        let oldest = spokespets.entry(pet.pack.clone()).or_insert(pet.number);
        *oldest = pet.number.min(*oldest);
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
    (clock, quiet, typing): (Res<Clock>, Res<DoNotDisturb>, Res<Typing>),
    mut cues: MessageWriter<Cued>,
    mut pet_events: MessageWriter<PetEvent>,
) {
    for ((entity, pet, current_pack, mut voice, mut rng), (bubble, is_out_of_sight)) in &mut pets {
        let is_out_of_sight = is_out_of_sight || **quiet;
        let is_in_the_way =
            |it: &Bubble| typing.is_changed() && **typing && it.priority < Priority::Trouble;
        let showing = bubble.filter(|bubble| match bubble.until {
            _ if is_out_of_sight || is_in_the_way(bubble) => false,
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
            Priority::Chat | Priority::Reaction | Priority::Hint => {
                next.lasting.or(Some(usual.max(to_read)))
            }
        };
        let cue = if next.priority == Priority::Trouble { Cue::Trouble } else { Cue::Talk };
        // A mumble does not wake it, and a reminder has its own way of showing.
        let is_acted =
            !(voice.is_asleep && next.priority == Priority::Chat) && next.reminders.is_empty();
        cues.write_batch(is_acted.then_some(Cued { pet: entity, cue, lasting }));
        clock.wake_now();
        let said = |it: &String| PetEvent::new(&pet.id, PetEventKind::Said, it);
        pet_events.write_batch(next.on_record.as_ref().map(said));

        commands.entity(entity).insert(Bubble {
            text: next.text,
            on_record: next.on_record,
            priority: next.priority,
            reminders: next.reminders,
            read_by: clock.now()
                + if next.priority == Priority::Reminder { REMINDER_HOLDS } else { to_read },
            spoken_by: clock.now() + next.lasting.unwrap_or(to_read * 2),
            until: lasting.map(|lasting| clock.after(lasting)),
        });
    }
}
