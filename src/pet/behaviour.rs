//! Moves each pet from state to state: on a cue, on the user's order, or when its time is up.

use std::{sync::Arc, time::Duration};

use bevy::{ecs::query::QueryData, prelude::*};
use rand::RngExt;

use super::{
    Activity, Cause, Clock, Cooldowns, CurrentPack, Facts, Identity, Instincts, Moment, PetEvent,
    PetEventKind, PetRng, PetSystems, PoseChoices, Preferences, Pursuit, Situation, Traits,
    activity::{Passing, focus_state, resting_state},
    focus, for_each_watched,
    instincts::{self, INSTINCTS, PausedWalk},
    selector,
};
use crate::{
    base::reflection::register_types,
    pack::{Cue, End, Fact, Goal, Motion, State, Step},
    settings::Settings,
};

register_types!(Attended, Mind);

/// A pet that stopped for every passing thing would never get anywhere.
const GESTURE_COOLDOWN: Duration = Duration::from_secs(45);
/// How long a lasting pose is taken for at a time.
pub const FOR_GOOD: Duration = Duration::from_secs(86_400);

pub(super) fn plugin(app: &mut App) {
    let think = (
        (instincts::consult_before_choosing, answer_cues, take_prompts, take_detours, take_orders)
            .chain(),
        (finish_steps, focus::type_along, instincts::announce_pursuits).chain(),
    );
    app.add_message::<Cued>()
        .add_message::<Ordered>()
        .add_message::<Prompted>()
        .add_message::<Detour>()
        .add_message::<Performed>()
        .add_systems(Update, think.chain().in_set(PetSystems::Think));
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
#[derive(Reflect, Message, Debug, Clone)]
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

/// Something to be done on the way to a pet's target, such as a climb. Its walk goes on afterwards.
#[derive(Message, Debug, Clone)]
pub struct Detour {
    pub pet: Entity,
    pub state: Arc<State>,
}

/// This pet has begun a pose that was called for.
#[derive(Message, Debug, Clone, Copy)]
pub struct Performed(pub Entity);

/// The user is busy with this pet, so it holds still.
#[derive(Component, Reflect)]
pub struct Attended;

/// Whatever chooses what to do has one. Toys and furniture have none.
#[derive(Component, Reflect, Default)]
#[require(Instincts, Pursuit)]
pub struct Mind {
    /// The state whose `next` leads on. Falls and gestures leave it as it was.
    pub(super) last_state: Option<String>,
    pub(super) state_cooldowns: Cooldowns<String>,
    /// When it arrived, or was last touched, moved, startled or told what to do.
    calm_since: Moment,
    pub(super) cue_cooldowns: Cooldowns<Cue>,
    order: Option<Ordered>,
}

impl Mind {
    pub fn calm_for(&self, now: Moment) -> Duration {
        now - self.calm_since
    }
}

#[derive(QueryData)]
#[query_data(mutable)]
struct Actor {
    identity: &'static Identity,
    preferences: &'static Preferences,
    current_pack: &'static CurrentPack,
    activity: &'static mut Activity,
    mind: &'static mut Mind,
    rng: &'static mut PetRng,
    facts: &'static mut Facts,
    pose_choices: &'static PoseChoices,
    instincts: &'static mut Instincts,
    pursuit: &'static mut Pursuit,
    traits: Option<&'static Traits>,
    is_attended: Has<Attended>,
}

impl ActorItem<'_, '_> {
    fn enter(
        &mut self,
        state: Arc<State>,
        cause: Cause,
        lasting: Option<Duration>,
        clock: &Clock,
    ) -> PetEvent {
        if state.next.is_some() || !matches!(cause, Cause::Cued(_)) {
            self.mind.last_state = Some(state.name.clone());
        }
        if !state.cooldown.is_zero() {
            self.mind.state_cooldowns.start(state.name.clone(), clock.now(), state.cooldown);
        }
        match cause {
            Cause::Cued(cue) if cue.is_instinct() => {
                *self.pursuit = Pursuit { cue: Some(cue), is_new: true, ..default() };
                let cooldown = INSTINCTS.iter().find(|it| it.cue == cue).map(|it| it.cooldown);
                self.mind.cue_cooldowns.start(cue, clock.now(), cooldown.unwrap_or_default());
            }
            Cause::Cued(cue) if cue.is_landing() || cue.is_off_the_ground() && cue != Cue::Held => {
                self.pause_walk()
            }
            _ if self.pursuit.cue.is_some() => *self.pursuit = Pursuit::default(),
            _ => {}
        }
        self.take_up((state, 0), cause, lasting, clock)
    }

    fn pause_walk(&mut self) {
        if self.activity.goal() == Some(Goal::Target) {
            let Activity { ref state, step, ends, .. } = *self.activity;
            self.pursuit.paused = Some(PausedWalk { state: state.clone(), step, ends });
        }
    }

    /// Goes on with its instinct, if there is more to that.
    fn pursue(&mut self, clock: &Clock) -> Option<PetEvent> {
        let (cue, paused) = (self.pursuit.cue?, self.pursuit.paused.take());
        let may_enter = |state: &Arc<State>| !(self.must_stay() && state.roams());
        if let Some(PausedWalk { state, step, ends }) = paused.filter(|it| may_enter(&it.state)) {
            return Some(self.take_up(
                (state, step),
                Cause::Cued(cue),
                ends.map(|it| it - clock.now()),
                clock,
            ));
        }
        let next = self.pursuit.then?;
        let state = self.current_pack.cues.get(&next).filter(|it| may_enter(it))?.clone();
        Some(self.enter(state, Cause::Cued(next), None, clock))
    }

    fn defers_to_its_pack(&self) -> bool {
        self.facts.contains(&Fact::UserAway) && self.current_pack.minds_absence()
    }

    fn must_stay(&self) -> bool {
        self.preferences.must_stay() || self.is_attended
    }

    fn take_up(
        &mut self,
        (state, step): (Arc<State>, usize),
        cause: Cause,
        lasting: Option<Duration>,
        clock: &Clock,
    ) -> PetEvent {
        let pet_event = PetEvent::new(&self.identity.id, PetEventKind::State, &state.name);
        let is_sudden = matches!(cause, Cause::Cued(cue) if cue.is_sudden());
        let activity = &mut *self.activity;
        if is_sudden {
            (activity.posture, activity.passage) = (None, None);
        }
        if activity.passage.is_some() {
            // It finishes sitting down before it gets up again.
            (activity.state, activity.step, activity.cause) = (state, step, cause);
            activity.passage = Some(Passing { lasting });
        } else {
            self.set_out((state, step), cause, lasting, clock);
        }
        pet_event
    }

    fn set_out(
        &mut self,
        step: (Arc<State>, usize),
        cause: Cause,
        lasting: Option<Duration>,
        clock: &Clock,
    ) {
        let (posture, means) =
            (self.activity.posture.as_deref(), (&***self.current_pack, &mut *self.rng, clock));
        *self.activity = Activity::enter(step, cause, lasting, posture, means);
    }

    fn disturb(&mut self, clock: &Clock) {
        let was_calm = std::mem::replace(&mut self.mind.calm_since, clock.now()) != clock.now();
        if was_calm && self.facts.asks(&Fact::CalmSeconds) {
            self.facts.answer(|fact| (*fact == Fact::CalmSeconds).then(|| 0.into()));
            clock.wake_now();
        }
    }

    /// The pose that it keeps to, if it has it.
    fn lasting_pose(&self) -> Option<Arc<State>> {
        (self.pose_choices.lasting.iter().chain(self.current_pack.scripted_pose()))
            .find_map(|name| self.current_pack.pose(name))
            .filter(|it| !(self.is_attended && it.roams()))
    }

    /// A calm pet rests for longer than its pack says, and a lively one for less.
    fn pace_rest(&mut self, liveliness: f32, clock: &Clock) {
        let Activity { state, cause, ends, passage, .. } = &mut *self.activity;
        let is_rest =
            matches!(state.steps[..], [Step { end: End::After(_), .. }]) && !state.roams();
        if is_rest && *cause == Cause::Chosen && passage.is_none() && liveliness != 1.0 {
            *ends = ends.map(|ends| clock.after((ends - clock.now()).div_f32(liveliness)));
        }
    }

    fn situation(&self, settings: &Settings, clock: &Clock) -> Situation<'_> {
        Situation {
            pack: self.current_pack,
            mind: &self.mind,
            facts: &self.facts,
            character: self
                .traits
                .filter(|_| settings.instincts && !self.defers_to_its_pack())
                .map(|it| (*it, *self.instincts)),
            must_stay: self.must_stay(),
            liveliness: settings.activity.factor(),
            now: clock.now(),
        }
    }

    /// Whether what the pet is doing gives way to `cue`.
    fn gives_way_to(&mut self, cue: Cue, clock: &Clock) -> bool {
        let activity = &self.activity;
        if cue.is_off_the_ground() || cue.is_landing() || matches!(cue, Cue::Cling | Cue::Focus) {
            return true;
        }
        // It lets go of a wall for a toy that is thrown.
        if activity.is_off_the_ground()
            || self.facts.contains(&Fact::Aloft) && !cue.is_part_of_fetch()
        {
            return false;
        }
        let pursuit = self.pursuit.cue;
        let is_resting =
            self.current_pack.state_for(Cue::Rest).is_some_and(|it| it.name == activity.state.name);
        match (cue, activity.cause) {
            (Cue::Spooked, _) => !self.preferences.is_focused,
            (Cue::Stroked | Cue::Eat | Cue::Sleep | Cue::Bed, _) => true,
            _ if cue.is_instinct() => {
                let is_queueing =
                    cue == Cue::Wait && matches!(activity.goal(), Some(Goal::Furniture(_)));
                let is_asked_for =
                    (cue.is_asked_for() || is_queueing) && activity.cause == Cause::Ordered;
                (activity.is_free() || is_asked_for) && self.lasting_pose().is_none()
            }
            (_, Cause::Ordered | Cause::Cued(Cue::Focus)) => false,
            (Cue::Called | Cue::Reloaded | Cue::Trouble, _) if pursuit.is_some() => {
                !pursuit.is_some_and(Cue::is_part_of_fetch)
            }
            (Cue::Talk, Cause::Cued(Cue::Nap)) => true,
            _ if pursuit.is_some() => false,
            (Cue::Called, cause) => is_resting || cause == Cause::Chosen,
            (Cue::Talk | Cue::Reloaded | Cue::Trouble, Cause::Chosen) => true,
            (Cue::Talk | Cue::Trouble, Cause::Cued(current)) => {
                is_resting || matches!(current, Cue::Talk | Cue::Reloaded | Cue::Land)
            }
            _ => {
                (is_resting || activity.is_walking())
                    && self.mind.cue_cooldowns.try_start(cue, clock.now(), GESTURE_COOLDOWN)
            }
        }
    }
}

/// It also draws the luck of formulas, anew for each choice, so that `random()` does not flicker.
pub(super) fn answer_calm(
    mut pets: Query<(&CurrentPack, &Activity, &PetRng, &mut Mind, &mut Facts)>,
    clock: Res<Clock>,
) {
    for (current_pack, activity, rng, mut mind, mut facts) in &mut pets {
        if mind.is_added() {
            mind.calm_since = clock.now();
        }
        let seconds = (clock.now() - mind.calm_since).as_secs();
        facts.answer(|fact| (*fact == Fact::CalmSeconds).then(|| seconds.into()));
        for_each_watched(current_pack, activity, |leaf| {
            let needed = leaf.calm_seconds().map(|it| Duration::from_secs(it.into()));
            needed.map(|needed| clock.is_due(mind.calm_since + needed));
        });
        let is_choosing = mind.is_added() || activity.ends.is_some_and(|ends| ends <= clock.now());
        if let Some(formula_inputs) = facts.formula_inputs.as_mut().filter(|_| is_choosing) {
            // From a copy, so that having a formula changes none of the pet's other chances.
            formula_inputs.luck = (**rng).clone().random();
        }
    }
}

fn answer_cues(
    mut cues: MessageReader<Cued>,
    mut actors: Query<Actor>,
    clock: Res<Clock>,
    mut pet_events: MessageWriter<PetEvent>,
) {
    for &Cued { pet, cue, lasting } in cues.read() {
        let Ok(mut actor) = actors.get_mut(pet) else { continue };
        let is_bodily = cue.is_off_the_ground() || cue.is_landing() || cue == Cue::Focus;
        if matches!(
            cue,
            Cue::Held | Cue::Stroked | Cue::Eat | Cue::Spooked | Cue::Called | Cue::Chase
        ) {
            actor.disturb(&clock);
        }
        let state = actor.current_pack.answer(cue, actor.activity.posture.as_deref()).cloned();
        let Some(state) = state.or_else(|| is_bodily.then(|| resting_state(actor.current_pack)))
        else {
            continue;
        };
        if cue.is_instinct() && actor.must_stay() && state.roams() {
            continue;
        }
        if actor.activity.cause == Cause::Cued(cue) && !cue.is_landing() && !cue.is_instinct() {
            // More of the same makes it last longer, without starting its clip again.
            let longer = lasting.filter(|_| actor.activity.passage.is_none());
            let longer = longer.map(|lasting| clock.after(lasting));
            actor.activity.ends = actor.activity.ends.map(|ends| longer.unwrap_or(ends));
        } else if actor.gives_way_to(cue, &clock) {
            pet_events.write(actor.enter(state, Cause::Cued(cue), lasting, &clock));
        }
    }
}

fn take_prompts(
    mut prompts: MessageReader<Prompted>,
    mut actors: Query<Actor>,
    clock: Res<Clock>,
    mut pet_events: MessageWriter<PetEvent>,
) {
    for Prompted { pet, state } in prompts.read() {
        if let Ok(mut actor) = actors.get_mut(*pet)
            && actor.activity.cause != Cause::Cued(Cue::Held)
            && let Some(state) = actor.current_pack.state(state).cloned()
        {
            pet_events.write(actor.enter(state, Cause::Chosen, None, &clock));
        }
    }
}

fn take_detours(
    mut detours: MessageReader<Detour>,
    mut actors: Query<Actor>,
    clock: Res<Clock>,
    mut pet_events: MessageWriter<PetEvent>,
) {
    for Detour { pet, state } in detours.read() {
        if let Ok(mut actor) = actors.get_mut(*pet)
            && actor.activity.goal() == Some(Goal::Target)
        {
            actor.pause_walk();
            let cause = actor.activity.cause;
            pet_events.write(actor.take_up((state.clone(), 0), cause, None, &clock));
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
    (clock, settings): (Res<Clock>, Res<Settings>),
    mut pet_events: MessageWriter<PetEvent>,
    mut performances: MessageWriter<Performed>,
) {
    let liveliness = settings.activity.factor();
    for mut actor in &mut actors {
        if actor.activity.is_off_the_ground() {
            continue;
        }
        if actor.mind.order.is_some()
            && let Some(order) = actor.mind.order.take()
        {
            actor.disturb(&clock);
            let lasting = order.lasting.or(order.state.ordered_length);
            performances.write_batch((!order.is_silent).then_some(Performed(order.pet)));
            pet_events.write(actor.enter(order.state, Cause::Ordered, lasting, &clock));
            // The deadline of a change of posture that is under way must still be watched.
            if actor.activity.passage.is_some() {
                clock.wake_now();
            }
            continue;
        }
        let Activity { ref state, step, cause, ends, passage, is_abandoned, .. } = *actor.activity;
        if let Some(Passing { lasting }) = passage {
            if ends.is_some_and(|ends| clock.is_due(ends)) {
                let state = state.clone();
                actor.set_out((state, step), cause, lasting, &clock);
                actor.pace_rest(liveliness, &clock);
            }
            continue;
        }
        let is_cut_short = match cause {
            Cause::Chosen | Cause::Cued(Cue::Rest)
                if actor.preferences.is_focused || actor.lasting_pose().is_some() =>
            {
                true
            }
            Cause::Cued(Cue::Focus) => !actor.preferences.is_focused,
            Cause::Cued(cue) if cue.is_instinct() => {
                actor.lasting_pose().is_some()
                    || actor.activity.is_following_a_whim() && actor.defers_to_its_pack()
                    || actor.must_stay()
                        && state.steps[step..]
                            .iter()
                            .any(|it| matches!(it.motion, Motion::Walk { .. }))
            }
            Cause::Chosen => {
                selector::obstacle(state, &actor.situation(&settings, &clock)).is_some()
            }
            Cause::Ordered | Cause::Cued(_) => actor.is_attended && state.roams(),
        };
        if !is_cut_short && !ends.is_some_and(|ends| clock.is_due(ends)) {
            continue;
        }
        // Its formulas are fed only for a pet whose time is up, so it chooses in the next round.
        if actor.facts.formula_inputs.is_some() && ends.is_none_or(|ends| ends > clock.now()) {
            actor.activity.abandon(clock.now());
            clock.wake_now();
            continue;
        }
        if !is_cut_short && !is_abandoned && step + 1 < state.steps.len() {
            let state = state.clone();
            actor.set_out((state, step + 1), cause, None, &clock);
            continue;
        }
        if !is_cut_short && let Some(pet_event) = actor.pursue(&clock) {
            pet_events.write(pet_event);
            continue;
        }
        if let Some(pose) = actor.lasting_pose().filter(|_| !actor.preferences.is_focused) {
            pet_events.write(actor.enter(pose, Cause::Ordered, Some(FOR_GOOD), &clock));
            continue;
        }
        let roll = actor.rng.random();
        let (next, cause) = match selector::choose(&actor.situation(&settings, &clock), roll) {
            _ if actor.preferences.is_focused => {
                (focus_state(actor.current_pack), Cause::Cued(Cue::Focus))
            }
            Some(chosen) => chosen,
            None => (resting_state(actor.current_pack), Cause::Cued(Cue::Rest)),
        };
        *actor.instincts = Instincts::default();
        pet_events.write(actor.enter(next, cause, None, &clock));
        actor.pace_rest(liveliness, &clock);
    }
}
