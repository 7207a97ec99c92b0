//! Decides who says what: in answer to an event, or unprompted.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};
use rand::seq::{IteratorRandom, SliceRandom};

use super::{
    Activity, Bubble, Clock, Cooldowns, CurrentPack, Facts, Household, Identity, Moment,
    OutOfSight, Pet, PetEvent, PetEventKind, PetSystems, Priority, Sound, Surroundings, Utterance,
    Voice, WallClock, state_lines, voice,
};
use crate::{
    pack::{Fact, Line, PackId, Placeholder, Topic},
    settings::Settings,
};

/// No pet starts an unprompted remark while this many bubbles show.
const MAX_CHATTER: usize = 3;
/// A line of a [frequent](Topic::is_frequent) topic is not said again for this long.
const FREQUENT_LINE_REST: Duration = Duration::from_secs(2 * 3600);
const SOUND_COOLDOWN: Duration = Duration::from_secs(4);

pub(super) fn plugin(app: &mut App) {
    let speak =
        (notice_speed, make_sounds, answer_events, chat, state_lines::speak_in_character).chain();
    let speak = speak.after(super::quiet::hush).before(voice::show_bubbles);
    app.add_message::<Remark>().add_systems(Update, speak.in_set(PetSystems::Speak));
}

/// An occasion to speak. At most one pet takes it up.
#[derive(Message, Debug, Clone)]
pub struct Remark {
    pub topic: Topic,
    /// The pet that it happened to. Without one, any may speak.
    pub speaker: Option<Entity>,
    pub about_pet: Option<Acquaintance>,
    pub about_app: Option<String>,
    /// The user asked for it, so neither cooldowns nor talkativeness hold it back.
    pub is_forced: bool,
}

impl Remark {
    pub fn on(topic: Topic) -> Self {
        Self { topic, speaker: None, about_pet: None, about_app: None, is_forced: false }
    }

    pub fn by(speaker: Entity, topic: Topic) -> Self {
        Self { speaker: Some(speaker), ..Self::on(topic) }
    }
}

/// The other pet in a remark, which may have gone by the time that it is made.
#[derive(Debug, Clone)]
pub struct Acquaintance {
    pub entity: Entity,
    pub name: String,
    pub pack: PackId,
}

impl Acquaintance {
    pub fn new(entity: Entity, pet: &Identity, current_pack: &CurrentPack) -> Self {
        Self { entity, name: pet.shown_name(current_pack), pack: current_pack.id.clone() }
    }
}

/// How long all pets leave a topic alone once one has spoken on it, at the usual talkativeness.
fn cooldown_of(topic: Topic) -> Duration {
    Duration::from_secs(match topic {
        Topic::Pickup | Topic::Drop | Topic::Bigger | Topic::Smaller => 0,
        Topic::SpeedUp | Topic::SpeedDown | Topic::Joined | Topic::Left => 2,
        Topic::Land | Topic::Hug | Topic::NoWay | Topic::Tired | Topic::Trick => 15,
        Topic::Fetched => 90,
        Topic::WindowOpened | Topic::WindowClosed | Topic::Pet => 300,
        Topic::App | Topic::Fullscreen | Topic::MouseIdle | Topic::MouseNear => 600,
        Topic::Jump => 1200,
        _ => 180,
    })
}

#[derive(SystemParam)]
struct Context<'w> {
    surroundings: Res<'w, Surroundings>,
    settings: Res<'w, Settings>,
    clock: Res<'w, Clock>,
    wall_clock: Res<'w, WallClock>,
}

impl Context<'_> {
    /// Stretches a wait by how little the pets should talk. At 0 they never do.
    fn stretched(&self, wait: Duration) -> Option<Duration> {
        (wait * 100).checked_div(self.settings.talkativeness_percent)
    }

    /// The lines that could be said on a remark now, each as it was written and as it would be said.
    fn lines_for<'a>(
        &self,
        remark: &Remark,
        current_pack: &'a CurrentPack,
        priority: Priority,
    ) -> Vec<(&'a Line, Utterance)> {
        if remark.topic.reads_the_screen() && !self.settings.screen_comments {
            return Vec::new();
        }
        let time = self.wall_clock.read(&self.clock);
        let is_about_a_window = matches!(remark.topic, Topic::WindowOpened | Topic::WindowClosed);
        let value_of = |placeholder| match placeholder {
            Placeholder::Pet => remark.about_pet.as_ref().map(|other| other.name.clone()),
            Placeholder::App if is_about_a_window => remark.about_app.clone(),
            _ => self.surroundings.value_of(placeholder, time),
        };
        let without_title =
            |it| if it == Placeholder::Title { Some("…".to_owned()) } else { value_of(it) };
        let about = remark.about_pet.as_ref().map(|other| &other.pack);
        let lines = current_pack.speech.lines_for(remark.topic, about);
        let utter = |line: &'a Line| {
            let (text, on_record) = (line.fill(value_of)?, line.fill(without_title)?);
            Some((
                line,
                Utterance { on_record: Some(on_record), ..Utterance::verbatim(text, priority) },
            ))
        };
        lines.filter_map(utter).collect()
    }
}

/// Has the pet say one of `lines`, and tells whether it could.
fn say_one(
    voice: &mut Voice,
    lines: &[(&Line, Utterance)],
    (topic, now): (Topic, Moment),
    household: &mut Household,
) -> bool {
    let rest = if topic.is_frequent() { FREQUENT_LINE_REST } else { Duration::ZERO };
    let dealt = voice.lines.deal(lines, |(line, _)| &line.0, (now, rest), &mut household.rng);
    dealt.map(|(_, utterance)| voice.offer(utterance.clone())).is_some()
}

type Speakers<'w, 's> = Query<
    'w,
    's,
    (Entity, &'static Identity, &'static CurrentPack, &'static mut Voice),
    (Without<OutOfSight>, With<Pet>),
>;

fn someone_else(
    speakers: &Speakers,
    speaker: Entity,
    household: &mut Household,
) -> Option<Acquaintance> {
    let others = speakers.iter().filter(|(other, ..)| *other != speaker);
    let (entity, pet, current_pack, _) = others.choose(&mut household.rng)?;
    Some(Acquaintance::new(entity, pet, current_pack))
}

fn notice_speed(
    settings: Res<Settings>,
    mut last: Local<Option<u32>>,
    mut remarks: MessageWriter<Remark>,
) {
    let speed = settings.speed_percent;
    if let Some(before) = last.replace(speed).filter(|before| *before != speed) {
        remarks.write(Remark::on(if speed > before { Topic::SpeedUp } else { Topic::SpeedDown }));
    }
}

fn make_sounds(
    mut remarks: MessageReader<Remark>,
    (packs, clock): (Query<&CurrentPack, Without<OutOfSight>>, Res<Clock>),
    mut cooldowns: Local<Cooldowns<Topic>>,
    mut sounds: MessageWriter<Sound>,
) {
    for &Remark { topic, speaker, .. } in remarks.read() {
        let wav = speaker.and_then(|it| packs.get(it).ok()?.speech.sounds.get(&topic));
        let wav = wav.filter(|_| cooldowns.try_start(topic, clock.now(), SOUND_COOLDOWN));
        sounds.write_batch(wav.cloned().map(Sound::new));
    }
}

fn answer_events(
    mut remarks: MessageReader<Remark>,
    mut speakers: Speakers,
    mut pieces: Query<(&CurrentPack, &mut Voice), (Without<Pet>, Without<OutOfSight>)>,
    context: Context,
    mut household: ResMut<Household>,
    mut cooldowns: Local<Cooldowns<Topic>>,
    mut pet_events: MessageWriter<PetEvent>,
) {
    let now = context.clock.now();
    for remark in remarks.read() {
        if let Some((_, pet, ..)) = remark.speaker.and_then(|speaker| speakers.get(speaker).ok()) {
            pet_events.write(PetEvent::new(&pet.id, PetEventKind::Noticed, remark.topic.name()));
        }
        let cooldown = context.stretched(cooldown_of(remark.topic));
        if !remark.is_forced
            && (cooldown.is_none() || !cooldowns.left(&remark.topic, now).is_zero())
        {
            continue;
        }
        let priority = if remark.is_forced { Priority::Ordered } else { Priority::Reaction };
        let subject = remark.about_pet.as_ref().map(|other| other.entity);
        let mut volunteers: Vec<Entity> = match remark.speaker {
            Some(speaker) => vec![speaker],
            None => speakers.iter().map(|(it, ..)| it).filter(|it| Some(*it) != subject).collect(),
        };
        volunteers.shuffle(&mut household.rng);
        for speaker in volunteers {
            let mut remark = remark.clone();
            remark.about_pet =
                remark.about_pet.or_else(|| someone_else(&speakers, speaker, &mut household));
            let found = match speakers.get_mut(speaker) {
                Ok((_, _, current_pack, voice)) => Some((current_pack, voice)),
                // A piece keeps to its script, but for a hug.
                Err(_) => pieces.get_mut(speaker).ok().filter(|_| remark.topic == Topic::Hug),
            };
            let Some((current_pack, mut voice)) = found else { continue };
            if voice.is_hushed() && !remark.is_forced && !remark.topic.is_touch() {
                continue;
            }
            let lines = context.lines_for(&remark, current_pack, priority);
            // What the user asks for is never held back as too frequent.
            let topic = if remark.is_forced { Topic::Random } else { remark.topic };
            if say_one(&mut voice, &lines, (topic, now), &mut household) {
                cooldowns.start(remark.topic, now, cooldown.unwrap_or_default());
                break;
            }
        }
    }
}

fn chat(
    mut speakers: Speakers,
    (bubbles, states): (Query<(), With<Bubble>>, Query<(&Activity, &Facts)>),
    context: Context,
    mut household: ResMut<Household>,
) {
    let clock = &context.clock;
    let mut due = Vec::new();
    for (entity, _, current_pack, mut voice) in &mut speakers {
        let pace = (current_pack.speech.interval, context.settings.talkativeness_percent);
        let is_due = voice.next_chat.is_some_and(|deadline| clock.is_due(deadline));
        if is_due || voice.chat_pace != Some(pace) {
            let wait = context.stretched(pace.0.draw(&mut household.rng));
            voice.next_chat = wait.map(|wait| clock.after(wait.max(Duration::from_millis(500))));
            voice.chat_pace = Some(pace);
        }
        let is_settled = || states.get(entity).is_ok_and(|(it, _)| !it.is_off_the_ground());
        if is_due && !voice.is_user_busy && !bubbles.contains(entity) && is_settled() {
            due.push(entity);
        }
    }
    if due.is_empty() {
        return;
    }
    let time = context.wall_clock.read(clock);
    for speaker in due.into_iter().take(MAX_CHATTER.saturating_sub(bubbles.count())) {
        let about_pet = someone_else(&speakers, speaker, &mut household);
        let Ok((_, _, current_pack, mut voice)) = speakers.get_mut(speaker) else { continue };
        let Ok((_, facts)) = states.get(speaker) else { continue };
        let is_true = |topic: &Topic| match topic {
            _ if voice.is_asleep => *topic == Topic::Asleep,
            Topic::Hungry => facts.contains(&Fact::Hungry),
            Topic::Sad => facts.contains(&Fact::Sad),
            Topic::Working => facts.contains(&Fact::Working),
            _ => context.surroundings.suggests(*topic, time, about_pet.is_some()),
        };
        let lines: Vec<_> = (Topic::ALL.iter().copied().filter(is_true))
            .map(|topic| Remark { about_pet: about_pet.clone(), ..Remark::on(topic) })
            .flat_map(|remark| context.lines_for(&remark, current_pack, Priority::Chat))
            .collect();
        // Every usable line is as likely as any other, so a pack's own emphasis holds.
        let topic = if voice.is_asleep { Topic::Asleep } else { Topic::Random };
        say_one(&mut voice, &lines, (topic, clock.now()), &mut household);
    }
}
