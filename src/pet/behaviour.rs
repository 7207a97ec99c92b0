//! Moves each pet from state to state: on a cue, on the user's order, or when its time is up.

use std::{collections::BTreeSet, sync::Arc, time::Duration};

use bevy::{ecs::query::QueryData, prelude::*};
use rand::RngExt;

use super::{
    Activity, Cause, Clock, Cooldowns, Dice, Happening, HappeningKind, Moment, Pet, PetSystems,
    Situation, Species,
    activity::{Passing, focus_state, resting_state},
    focus, selector,
};
use crate::{
    pack::{Cue, Fact, Outlook, Question, State, Witness},
    store::Repertoire,
};

/// A pet that stopped for every passing thing would never get anywhere.
const GESTURE_COOLDOWN: Duration = Duration::from_secs(45);
/// How long a lasting pose is taken for at a time.
pub const FOR_GOOD: Duration = Duration::from_secs(86_400);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Cued>()
        .add_message::<Ordered>()
        .add_message::<Prompted>()
        .add_message::<Performed>()
        .add_message::<Clicked>()
        .add_systems(
            Update,
            (answer_cues, take_prompts, take_orders, finish_steps, focus::type_along)
                .chain()
                .in_set(PetSystems::Think),
        );
}

/// Something happened to a pet.
#[derive(Message, Debug, Clone, Copy)]
pub struct Cued {
    pub pet: Entity,
    pub cue: Cue,
    /// In place of the state's own length.
    pub lasting: Option<Duration>,
}

impl Cued {
    pub fn new(pet: Entity, cue: Cue) -> Self {
        Self { pet, cue, lasting: None }
    }
}

/// The user asked for a pose. It waits until the pet is on its feet.
#[derive(Message, Debug, Clone)]
pub struct Ordered {
    pub pet: Entity,
    pub state: Arc<State>,
    pub lasting: Option<Duration>,
    /// It goes without the state's sound and its opening line.
    pub is_silent: bool,
}

impl Ordered {
    pub fn new(pet: Entity, state: Arc<State>) -> Self {
        Self { pet, state, lasting: None, is_silent: false }
    }
}

/// An act, its own or another pet's, has led to this state.
#[derive(Message, Debug, Clone)]
pub struct Prompted {
    pub pet: Entity,
    pub state: String,
}

/// This pet has begun a pose that was called for.
#[derive(Message, Debug, Clone, Copy)]
pub struct Performed(pub Entity);

/// The user clicked this piece of a scene.
#[derive(Message, Debug, Clone, Copy)]
pub struct Clicked(pub Entity);

/// What is true of a pet now. Its world keeps the facts up to date.
#[derive(Component, Default, Deref)]
pub struct Facts {
    #[deref]
    facts: BTreeSet<Fact>,
    /// Those of its pack's questions whose answer is yes.
    pub affirmed: Vec<Arc<Question>>,
    pub outlook: Outlook,
}

impl Witness for Facts {
    fn knows(&self, fact: Fact) -> bool {
        self.contains(&fact)
    }

    fn affirms(&self, question: &Question) -> bool {
        self.affirmed.iter().any(|it| **it == *question)
    }

    fn outlook(&self) -> &Outlook {
        &self.outlook
    }
}

impl Facts {
    pub fn set(&mut self, fact: Fact, is_true: bool) {
        if is_true {
            self.facts.insert(fact)
        } else {
            self.facts.remove(&fact)
        };
    }
}

/// The user is busy with this pet, so it holds still.
#[derive(Component)]
pub struct Attended;

#[derive(Component, Default)]
pub struct Mind {
    /// The state whose `next` leads on. Falls and gestures leave it as it was.
    pub(super) last_state: Option<String>,
    pub(super) state_cooldowns: Cooldowns<String>,
    /// When it was last touched, moved, startled or told what to do.
    pub(super) calm_since: Moment,
    gesture_cooldowns: Cooldowns<Cue>,
    order: Option<Ordered>,
}

#[derive(QueryData)]
#[query_data(mutable)]
struct Actor {
    pet: &'static Pet,
    species: &'static Species,
    activity: &'static mut Activity,
    mind: &'static mut Mind,
    dice: &'static mut Dice,
    facts: &'static Facts,
    repertoire: &'static Repertoire,
    is_attended: Has<Attended>,
}

impl ActorItem<'_, '_> {
    fn enter(
        &mut self,
        state: Arc<State>,
        cause: Cause,
        lasting: Option<Duration>,
        clock: &Clock,
    ) -> Happening {
        if state.next.is_some() || !matches!(cause, Cause::Cued(_)) {
            self.mind.last_state = Some(state.name.clone());
        }
        if !state.cooldown.is_zero() {
            self.mind.state_cooldowns.start(state.name.clone(), clock.now(), state.cooldown);
        }
        let happening = Happening::new(self.pet, HappeningKind::State, &state.name);
        let is_sudden = matches!(cause, Cause::Cued(cue) if cue.is_sudden());
        let activity = &mut *self.activity;
        if is_sudden {
            (activity.posture, activity.passage) = (None, None);
        }
        if activity.passage.is_some() {
            // It finishes sitting down before it gets up again.
            (activity.state, activity.cause) = (state, cause);
            activity.passage = Some(Passing { lasting });
        } else {
            self.set_out(state, cause, lasting, clock);
        }
        happening
    }

    fn set_out(
        &mut self,
        state: Arc<State>,
        cause: Cause,
        lasting: Option<Duration>,
        clock: &Clock,
    ) {
        let (posture, means) =
            (self.activity.posture.as_deref(), (&***self.species, &mut *self.dice, clock));
        *self.activity = Activity::enter(state, cause, lasting, posture, means);
    }

    /// The pose that it keeps to, if it has it.
    fn lasting_pose(&self) -> Option<Arc<State>> {
        let as_cast = self.species.piece.as_ref().map(|piece| &piece.initial);
        let mut names = self
            .repertoire
            .lasting
            .iter()
            .chain(as_cast.filter(|_| self.species.persona.is_character));
        names
            .find_map(|name| self.species.pose(name))
            .filter(|it| !(self.is_attended && it.roams()))
    }

    fn situation(&self, clock: &Clock) -> Situation<'_> {
        Situation {
            pack: self.species,
            mind: &self.mind,
            facts: self.facts,
            must_stay: self.pet.must_stay() || self.is_attended,
            now: clock.now(),
        }
    }

    /// Whether what the pet is doing gives way to `cue`.
    fn gives_way_to(&mut self, cue: Cue, clock: &Clock) -> bool {
        let activity = &self.activity;
        if cue.is_off_the_ground() || cue.is_landing() || matches!(cue, Cue::Cling | Cue::Focus) {
            return true;
        }
        if activity.is_off_the_ground() || self.facts.knows(Fact::Aloft) {
            return false;
        }
        let is_resting =
            self.species.state_for(Cue::Rest).is_some_and(|it| it.name == activity.state.name);
        match (cue, activity.cause) {
            (Cue::Spooked, _) => !self.pet.is_focused,
            (Cue::Stroked | Cue::Eat | Cue::Sleep | Cue::Bed, _) => true,
            (_, Cause::Ordered | Cause::Cued(Cue::Focus)) => false,
            (Cue::Called, cause) => is_resting || cause == Cause::Chosen,
            (Cue::Talk | Cue::Reloaded | Cue::Trouble, Cause::Chosen) => true,
            (Cue::Talk | Cue::Trouble, Cause::Cued(current)) => {
                is_resting || matches!(current, Cue::Talk | Cue::Reloaded | Cue::Land)
            }
            _ => {
                (is_resting || activity.is_walking())
                    && self.mind.gesture_cooldowns.try_start(cue, clock.now(), GESTURE_COOLDOWN)
            }
        }
    }
}

fn answer_cues(
    mut cues: MessageReader<Cued>,
    mut actors: Query<Actor>,
    clock: Res<Clock>,
    mut happenings: MessageWriter<Happening>,
) {
    for &Cued { pet, cue, lasting } in cues.read() {
        let Ok(mut actor) = actors.get_mut(pet) else { continue };
        let is_bodily = cue.is_off_the_ground() || cue.is_landing() || cue == Cue::Focus;
        if matches!(cue, Cue::Held | Cue::Stroked | Cue::Eat | Cue::Spooked | Cue::Called) {
            actor.mind.calm_since = clock.now();
        }
        let state = actor.species.answer(cue, actor.activity.posture.as_deref()).cloned();
        let Some(state) = state.or_else(|| is_bodily.then(|| resting_state(actor.species))) else {
            continue;
        };
        if actor.activity.cause == Cause::Cued(cue) && !cue.is_landing() {
            // More of the same makes it last longer, without starting its clip again.
            let longer = lasting.filter(|_| actor.activity.passage.is_none());
            let longer = longer.map(|lasting| clock.after(lasting));
            actor.activity.ends = actor.activity.ends.map(|ends| longer.unwrap_or(ends));
        } else if actor.gives_way_to(cue, &clock) {
            happenings.write(actor.enter(state, Cause::Cued(cue), lasting, &clock));
        }
    }
}

fn take_prompts(
    mut prompts: MessageReader<Prompted>,
    mut actors: Query<Actor>,
    clock: Res<Clock>,
    mut happenings: MessageWriter<Happening>,
) {
    for Prompted { pet, state } in prompts.read() {
        if let Ok(mut actor) = actors.get_mut(*pet)
            && actor.activity.cause != Cause::Cued(Cue::Held)
            && let Some(state) = actor.species.state(state).cloned()
        {
            happenings.write(actor.enter(state, Cause::Chosen, None, &clock));
        }
    }
}

fn take_orders(mut orders: MessageReader<Ordered>, mut minds: Query<&mut Mind>) {
    for order in orders.read() {
        if let Ok(mut mind) = minds.get_mut(order.pet) {
            mind.order = Some(order.clone());
        }
    }
}

fn finish_steps(
    mut actors: Query<Actor>,
    clock: Res<Clock>,
    mut happenings: MessageWriter<Happening>,
    mut performances: MessageWriter<Performed>,
) {
    for mut actor in &mut actors {
        if actor.activity.is_off_the_ground() {
            continue;
        }
        if actor.mind.order.is_some()
            && let Some(order) = actor.mind.order.take()
        {
            actor.mind.calm_since = clock.now();
            let lasting = order.lasting.or(order.state.ordered_length);
            performances.write_batch((!order.is_silent).then_some(Performed(order.pet)));
            happenings.write(actor.enter(order.state, Cause::Ordered, lasting, &clock));
            // The deadline of a change of posture that is under way must still be watched.
            if actor.activity.passage.is_some() {
                clock.wake_now();
            }
            continue;
        }
        let Activity { ref state, step, cause, ends, passage, .. } = *actor.activity;
        if let Some(Passing { lasting }) = passage {
            if ends.is_some_and(|ends| clock.is_due(ends)) {
                let state = state.clone();
                actor.set_out(state, cause, lasting, &clock);
            }
            continue;
        }
        let is_cut_short = match cause {
            Cause::Chosen | Cause::Cued(Cue::Rest)
                if actor.pet.is_focused || actor.lasting_pose().is_some() =>
            {
                true
            }
            Cause::Cued(Cue::Focus) => !actor.pet.is_focused,
            Cause::Chosen => selector::obstacle(state, &actor.situation(&clock)).is_some(),
            Cause::Ordered | Cause::Cued(_) => actor.is_attended && state.roams(),
        };
        if !is_cut_short && !ends.is_some_and(|ends| clock.is_due(ends)) {
            continue;
        }
        if !is_cut_short && step + 1 < state.steps.len() {
            let state = state.clone();
            *actor.activity =
                Activity::begin(state, step + 1, cause, actor.species, &mut actor.dice, &clock);
            continue;
        }
        if let Some(pose) = actor.lasting_pose().filter(|_| !actor.pet.is_focused) {
            happenings.write(actor.enter(pose, Cause::Ordered, Some(FOR_GOOD), &clock));
            continue;
        }
        let roll = actor.dice.random();
        let (next, cause) = match selector::choose(&actor.situation(&clock), roll) {
            _ if actor.pet.is_focused => (focus_state(actor.species), Cause::Cued(Cue::Focus)),
            Some(next) => (next, Cause::Chosen),
            None => (resting_state(actor.species), Cause::Cued(Cue::Rest)),
        };
        happenings.write(actor.enter(next, cause, None, &clock));
    }
}
