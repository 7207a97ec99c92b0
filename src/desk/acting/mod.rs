//! Carries out a state's act. Between two stretches of it, a pet needs no update.

mod company;
mod feat;
mod program;
mod roaming;
mod view;

use std::{sync::Arc, time::Duration};

use bevy::{
    ecs::{query::QueryData, system::SystemParam},
    prelude::*,
};
use rand::RngExt;

use self::{
    feat::{FeatOutcome, Progress, Underway},
    program::{MOST_PARTS_AT_ONCE, Program},
    view::{ActBody, ActContext, Bearings},
};
use super::{
    DeskSize, Footing, Heading,
    footing::{ActMotion, FlightKind},
    grips::Grip,
    home::Tether,
};
use crate::{
    pack::{Act, BEAT, Gait, Surface},
    pet::{Born, FOR_GOOD, Fated, Ordered, Prompted, Sound, prelude::*},
    space::Trajectory,
};

pub(super) use company::{
    ActingPets, call_the_roll, feed_formulas, look_around, press_hotspots, watch_formulas,
    welcome_newborns,
};

register_types!(Performance);

/// How long an act that has nothing to do holds the pet, so that such acts cannot spin.
const PAUSE: Duration = Duration::from_millis(200);
/// No act holds a pet for longer, whatever loops it has, unless a hand holds it too.
const LONGEST_ACT: Duration = Duration::from_secs(600);
const SHORTEST_REST: Duration = Duration::from_secs(3);

#[derive(Component, Reflect, Default)]
pub struct Performance {
    #[reflect(ignore)]
    program: Program,
    #[reflect(ignore)]
    underway: Option<Underway>,
    bearings: Bearings,
    /// Its last feat roamed, so it stays where that has left it.
    hovers: bool,
    /// When it goes on. Without this, no act is under way.
    resumes: Option<Moment>,
}

#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct Performer {
    entity: Entity,
    current_pack: &'static CurrentPack,
    desk_size: &'static DeskSize,
    facts: &'static Facts,
    tether: &'static Tether,
    activity: &'static mut Activity,
    performance: &'static mut Performance,
    footing: &'static mut Footing,
    heading: &'static mut Heading,
    rng: &'static mut PetRng,
    is_out_of_sight: Has<OutOfSight>,
}

#[derive(SystemParam)]
pub(super) struct ActOutputs<'w> {
    cues: MessageWriter<'w, Cued>,
    orders: MessageWriter<'w, Ordered>,
    prompts: MessageWriter<'w, Prompted>,
    births: MessageWriter<'w, Born>,
    fates: MessageWriter<'w, Fated>,
    sounds: MessageWriter<'w, Sound>,
}

/// It runs before pets think, to end acts, and again after, to begin the new ones.
pub(super) fn perform(
    mut performers: Query<Performer>,
    context: ActContext,
    mut outputs: ActOutputs,
) {
    for mut performer in &mut performers {
        let is_acting = matches!(*performer.footing, Footing::Acting(_));
        // A tethered pet walks by the plain steps of such a state, as in the room.
        let Activity { state, cause, acted_rate, .. } = &*performer.activity;
        let would_stray = performer.tether.is_some()
            && *cause == Cause::Chosen
            && acted_rate.is_none()
            && state.roams();
        if performer.activity.act().is_none() || would_stray && !performer.footing.is_aloft() {
            performer.stop();
            performer.performance.bearings.met = None;
            if is_acting {
                performer.step_down(&context, &mut outputs);
            }
        } else if performer.activity.acted_rate.is_none() {
            performer.take_up(&context, &mut outputs);
        } else if let Some(resumes) = performer.performance.resumes {
            if !is_acting && !performer.is_dangling() {
                // It was picked up, pinned or put somewhere else.
                performer.conclude(context.clock.after(Duration::ZERO));
            } else if context.terrain.is_changed() && performer.has_lost_its_grip(&context) {
                performer.fall(&context, &mut outputs);
            } else if performer.is_tempted(context.clock.now()) {
                performer.conclude(context.clock.after(Duration::ZERO));
            } else if context.clock.is_due(resumes) {
                performer.go_on(context.clock.now(), &context, &mut outputs);
            }
        }
    }
}

impl PerformerItem<'_, '_> {
    fn figure(&self, context: &ActContext) -> ActBody {
        let body = (&*self.footing, &*self.heading, self.desk_size);
        ActBody::of(self.entity, body, context.clock.now())
    }

    fn is_dangling(&self) -> bool {
        matches!(*self.footing, Footing::Held(_)) && self.activity.cause == Cause::Cued(Cue::Held)
    }

    fn has_lost_its_grip(&self, context: &ActContext) -> bool {
        let (figure, underway) = (self.figure(context), self.performance.underway.as_ref());
        let surface = underway.and_then(|it| it.feat.grip);
        !context.terrain.contains(figure.anchor)
            || surface.is_some() && context.grip(&figure, surface).is_none()
    }

    /// Offers are short and rests are long, so pets that waited for their next choice would never meet.
    fn is_tempted(&self, now: Moment) -> bool {
        let is_idling = |it: &Underway| {
            matches!(
                (&it.feat.gait, it.feat.grip, &it.feat.offers),
                (Gait::Stay, Some(Surface::Floor), None)
            ) && now - it.began >= SHORTEST_REST
        };
        self.facts.contains(&Fact::SeesOffer)
            && self.activity.cause == Cause::Chosen
            && self.performance.underway.as_ref().is_some_and(is_idling)
    }

    fn stop(&mut self) {
        (self.performance.resumes, self.performance.underway) = (None, None);
    }

    fn conclude(&mut self, when: Moment) {
        self.stop();
        if !self.activity.is_off_the_ground() {
            self.activity.ends = Some(when);
        }
    }

    fn program_of(&self, act: &Arc<Act>, context: &ActContext) -> Program {
        let longest =
            if self.is_dangling() || self.activity.is_timed { FOR_GOOD } else { LONGEST_ACT };
        Program::of(act, context.clock.now() + longest)
    }

    fn take_up(&mut self, context: &ActContext, outputs: &mut ActOutputs) {
        let is_free = !matches!(*self.footing, Footing::Pinned { .. } | Footing::Held(_));
        let Some(act) = self.activity.act().filter(|_| is_free || self.is_dangling()) else {
            return self.stop();
        };
        let thrown = if let Footing::Airborne(flight) = *self.footing {
            flight.velocity
        } else {
            Vec2::ZERO
        };
        let bearings = Bearings {
            window: context.window_of_interest(&self.figure(context)),
            fling: thrown * BEAT.as_secs_f32() / self.desk_size.zoom,
            met: None,
            luck: self.rng.random(),
        };
        *self.performance =
            Performance { program: self.program_of(act, context), bearings, ..default() };
        self.activity.acted_rate = Some(1.0);
        self.activity.ends = self.activity.ends.filter(|_| self.activity.is_timed);
        self.go_on(context.clock.after(PAUSE), context, outputs);
    }

    /// Starts the next stretch. If there is none, the state ends at `soonest_end`.
    fn go_on(&mut self, soonest_end: Moment, context: &ActContext, outputs: &mut ActOutputs) {
        let (mut figure, mut budget) = (self.figure(context), MOST_PARTS_AT_ONCE);
        loop {
            let Performance { program, underway, bearings, hovers, .. } = &mut *self.performance;
            let mut current = match underway.take() {
                Some(current) => current,
                None => {
                    let Some(next) =
                        program.next_feat(&mut figure, (context, *bearings), &mut budget)
                    else {
                        break;
                    };
                    Underway::begin(next, &figure, context, *bearings)
                }
            };
            *hovers = matches!(current.feat.gait, Gait::Roam);
            match current.go_on(&mut figure, context, *bearings) {
                Progress::Stretch { to, grip, sound } => {
                    outputs.sounds.write_batch(sound.filter(|_| !self.is_out_of_sight));
                    self.show(&current);
                    self.move_to(figure, (to, current.stretch_ends()), grip, context);
                    return self.performance.underway = Some(current);
                }
                Progress::Ended(FeatOutcome::LostGrip) => {
                    if context.grip(&figure, Some(Surface::Floor)).is_some() {
                        break;
                    }
                    self.move_to(figure, (figure.anchor, soonest_end), None, context);
                    return self.fall(context, outputs);
                }
                Progress::Ended(outcome) => {
                    bearings.luck = self.rng.random();
                    if let FeatOutcome::Stopped(border) = outcome {
                        bearings.met = Some(border);
                    }
                    if self.follow_up(&current, outcome, figure, outputs) {
                        break;
                    }
                }
            }
        }
        self.finish(figure, soonest_end, context, outputs);
    }

    fn show(&mut self, underway: &Underway) {
        let Some(look) = underway.look() else { return };
        let activity = &mut *self.activity;
        (activity.began, activity.acted_rate) = (underway.began, Some(underway.rate));
        if activity.wanted_clip != look.clip {
            activity.wanted_clip.clone_from(&look.clip);
            activity.clip = self.current_pack.resolve_clip(&look.clip).0.clone();
        }
    }

    fn move_to(
        &mut self,
        figure: ActBody,
        (to, ends): (Vec2, Moment),
        grip: Option<Grip>,
        context: &ActContext,
    ) {
        self.heading.0 = figure.facing;
        self.performance.resumes = Some(ends);
        if context.clock.is_due(ends) {
            context.clock.after(Duration::ZERO);
        }
        if figure.is_held {
            return;
        }
        let window =
            grip.and_then(|grip| context.layout.window(grip.window?)).map(|it| (it.id, it.frame));
        let (now, support) = (context.clock.now(), grip.map(|it| it.support()));
        let path = Trajectory::straight(figure.anchor, to, now, ends - now);
        *self.footing = Footing::Acting(ActMotion { path, support, window });
    }

    /// Does what the end of a feat brings. Tells whether that ends the act.
    fn follow_up(
        &mut self,
        ended: &Underway,
        outcome: FeatOutcome,
        figure: ActBody,
        outputs: &mut ActOutputs,
    ) -> bool {
        if outcome == FeatOutcome::Landed && self.activity.cause == Cause::Cued(Cue::Fall) {
            // What follows a landing gives way like anything else that it does.
            self.activity.cause = Cause::Chosen;
        }
        if let Some(birth) = ended.feat.birth.clone().filter(|_| ended.has_taken_time()) {
            let at = figure.anchor + birth.offset * figure.to_desktop();
            outputs.births.write(Born { parent: self.entity, at, facing: figure.facing, birth });
        }
        if let Some(fate) = ended.feat.fate.clone() {
            outputs.fates.write(Fated { pet: self.entity, fate });
            return true;
        }
        let (FeatOutcome::Met(other), Some(meeting)) = (outcome, &ended.feat.meeting) else {
            return false;
        };
        for (pet, state) in [(self.entity, &meeting.own_state), (other, &meeting.other_state)] {
            outputs.prompts.write_batch(state.clone().map(|state| Prompted { pet, state }));
        }
        meeting.own_state.is_some()
    }

    fn finish(
        &mut self,
        figure: ActBody,
        when: Moment,
        context: &ActContext,
        outputs: &mut ActOutputs,
    ) {
        let grip = context.grip(&figure, None);
        self.move_to(figure, (figure.anchor, context.clock.now() + PAUSE), grip, context);
        if figure.is_held {
            return self.stop();
        }
        if self.footing.support().is_none() && !self.performance.hovers
            || self.activity.is_off_the_ground()
        {
            return self.fall(context, outputs);
        }
        if let Some(act) = self.activity.act().filter(|_| self.activity.is_timed) {
            return self.performance.program = self.program_of(act, context);
        }
        self.conclude(when);
        if let Some(ledge) = context.terrain.ledge_at(figure.anchor, self.desk_size) {
            *self.footing = Footing::standing(ledge, figure.anchor.x);
        }
    }

    /// For a state that has no act.
    fn step_down(&mut self, context: &ActContext, outputs: &mut ActOutputs) {
        let feet = self.footing.feet(context.clock.now());
        if context.terrain.ledge_at(feet, self.desk_size).is_some() {
            return *self.footing =
                Footing::set_down(feet, FlightKind::Fall, self.desk_size, &context.terrain);
        }
        if self.activity.cause == Cause::Ordered {
            let lasting = self.activity.ends.map(|ends| ends - context.clock.now());
            let order = Ordered::new(self.entity, self.activity.state.clone());
            outputs.orders.write(Ordered { lasting, is_silent: true, ..order });
        }
        self.fall(context, outputs);
    }

    /// Leaves it to its pack's act for falling, or else to rapier, which needs its whole body on screen.
    fn fall(&mut self, context: &ActContext, outputs: &mut ActOutputs) {
        let has_just_landed = matches!(self.activity.cause, Cause::Cued(cue) if cue.is_landing())
            && self.activity.began == context.clock.now();
        if has_just_landed && self.performance.resumes.is_some() {
            // It first holds still for its pause, or it could land and fall for ever in no time.
            return;
        }
        self.stop();
        if matches!(*self.footing, Footing::Held(_)) {
            // The hand would take it straight back, and its act for being held would drop it again.
            return;
        }
        let (terrain, anchor) = (&context.terrain, self.footing.feet(context.clock.now()));
        let has_own_way = !self.activity.is_off_the_ground()
            && self.current_pack.cues.get(&Cue::Fall).is_some_and(|state| state.act.is_some());
        *self.footing = if has_own_way {
            Footing::flying(terrain.within_reach(anchor), Vec2::ZERO, FlightKind::Fall)
        } else if let Some(ledge) = terrain.ledge_behind(anchor, self.desk_size) {
            // From the top of the screen it swings onto a title bar.
            Footing::standing(ledge, anchor.x)
        } else {
            let feet =
                anchor.with_y(anchor.y.max(terrain.room_around(anchor, self.desk_size).min.y));
            Footing::set_down(feet, FlightKind::Fall, self.desk_size, terrain)
        };
        outputs.cues.write(Cued::new(self.entity, self.footing.cue_on_arrival()));
        context.clock.wake_now();
    }
}
