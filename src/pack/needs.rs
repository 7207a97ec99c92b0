//! The states through which care and focus mode show, for a pack that has none of its own.

use std::{sync::Arc, time::Duration};

use super::{
    Condition, Cue, End, Fact, GAZE, Goal, Motion, Pack, Service, Span, State, Step,
    climbing::{CEILING, CLIMBING},
};

const EATING_SECONDS: f64 = 3.0;
const LONGEST_APPROACH_SECONDS: f64 = 20.0;
const LONGEST_WAY_TO_FURNITURE_SECONDS: f64 = 90.0;
pub const COMING: &str = "come";
pub const GOING_TO_BED: &str = "go-to-bed";

const FOCUS: &[&str] = &["focus", "typing"];
const EATING: &[&str] = &["eat", "eating"];
const BEGGING: &[&str] = &["beg", "hungry"];
const WORKING: &[&str] = &["work", "working", "focus", "typing"];
const MOPING: &[&str] = &["mope", "sad"];

impl Pack {
    /// Adds what every pet has, whatever its format.
    pub fn complete(&mut self) {
        if self.toy.is_some() {
            return;
        }

        if !self.is_one_pose && self.states.iter().all(|state| state.state_lines.is_none()) {
            self.speech.fill_in_if_mute();
        }
        self.fill_in_states();
        let mut variants = self.variants.to_vec();
        variants.iter_mut().for_each(|variant| variant.pack.fill_in_states());
        self.variants = variants.into();
        self.take_stock_of_acts();
    }

    /// Whether Perch has its own use for a clip of this name, with no state to say so.
    pub fn finds_by_name(clip: &str) -> bool {
        [
            FOCUS,
            EATING,
            BEGGING,
            MOPING,
            WORKING,
            CLIMBING,
            CEILING,
            &[GAZE, "walk_front", "walk_back"],
        ]
        .concat()
        .contains(&clip)
    }

    fn fill_in_states(&mut self) {
        self.fill_in_focus();
        self.fill_in_errands();
        self.fill_in_needs();
        self.fill_in_instincts();
        self.fill_in_climbing();
    }

    fn fill_in_focus(&mut self) {
        if let Some(typing) = self.borrow_look(FOCUS, None, End::Interrupted) {
            self.cues
                .entry(Cue::Focus)
                .or_insert(Arc::new(State { name: "focus".to_owned(), ..typing }));
        }
    }

    fn fill_in_needs(&mut self) {
        let lasting = |min, max| End::After(Span::seconds(min, max));
        if let Some(eating) =
            self.borrow_look(EATING, None, lasting(EATING_SECONDS, EATING_SECONDS))
        {
            self.cues
                .entry(Cue::Eat)
                .or_insert(Arc::new(State { name: "eating".to_owned(), ..eating }));
        }
        let begging = self.borrow_look(BEGGING, Some(Cue::Sit), lasting(5.0, 9.0));
        let moping = self.borrow_look(MOPING, Some(Cue::Lie), lasting(10.0, 20.0));
        let working = self.borrow_look(WORKING, Some(Cue::Sit), lasting(15.0, 30.0));
        let going = |goal, seconds| {
            let follow = self.cues.get(&Cue::Called)?;
            let (end, goal) = (lasting(seconds, seconds), Some(goal));
            let steps = vec![Step { end, goal, ..follow.steps[0].clone() }];
            Some(State { steps, ..State::clone(follow) })
        };
        let going_to = |service| going(Goal::Furniture(service), LONGEST_WAY_TO_FURNITURE_SECONDS);
        for (name, fact, cooldown_seconds, state) in [
            ("beg", Fact::Hungry, 60, begging),
            ("mope", Fact::Sad, 30, moping),
            ("at-work", Fact::Working, 1, working),
            (COMING, Fact::Loved, 180, going(Goal::User, LONGEST_APPROACH_SECONDS)),
            ("go-to-bowl", Fact::SeesFood, 15, going_to(Service::Food)),
            (GOING_TO_BED, Fact::SeesBed, 420, going_to(Service::Sleep)),
        ] {
            let is_handled = self.states.iter().any(|it| it.name == name || it.when.needs(&fact));
            let Some(state) = state.filter(|_| !is_handled) else { continue };
            let audience = (fact != Fact::SeesBed).then(|| Condition::unless(Fact::UserAway));
            self.states.push(Arc::new(State {
                name: name.to_owned(),
                when: Condition::All([Condition::Is(fact)].into_iter().chain(audience).collect()),
                cooldown: Duration::from_secs(cooldown_seconds),
                is_urge: true,
                is_filler: true,
                weight: 0.0,
                ordered_length: None,
                ..state
            }));
        }
    }

    /// A still state that looks like the first of `names` that the pack has art for, or else like
    /// its answer to `cue`.
    fn borrow_look(&self, names: &[&str], cue: Option<Cue>, end: End) -> Option<State> {
        let has_art =
            |state: &&Arc<State>| state.steps[0].clips.iter().any(|clip| self.clip(clip).is_some());
        let own_state = names.iter().find_map(|name| self.state(name).filter(has_art));
        let own_clip = names.iter().find_map(|name| self.clip(name)).map(|clip| {
            let posture = self.state_for(Cue::Rest).and_then(|rest| rest.posture.clone());
            State { posture, ..State::simple("", &clip.name, Motion::Still, end) }
        });
        let copy = |state: &Arc<State>| State::clone(state);
        let mut state =
            own_state.map(copy).or(own_clip).or_else(|| self.state_for(cue?).map(copy))?;
        state.steps.truncate(1);
        (state.steps[0].end, state.steps[0].route, state.act) = (end, None, None);
        Some(state)
    }
}
