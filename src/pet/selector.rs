//! The one behaviour selector. It can say what it would choose from, and why not the rest.

use std::{fmt, ops::Add, sync::Arc, time::Duration};

use super::{
    Cause, Facts, Instincts, Mind, Moment, Trait, Traits,
    instincts::{INSTINCTS, Instinct},
};
use crate::{
    base::language::{Phrase, phrase, t},
    pack::{Condition, Cue, Fact, Pack, State, Successor},
};

/// A pet that has just come out or been handled follows only pressing instincts.
const SETTLING: Duration = Duration::from_secs(30);
const PRESSING_WEIGHT: f32 = 60.0;

/// All that a choice depends on.
pub struct Situation<'a> {
    pub pack: &'a Pack,
    pub mind: &'a Mind,
    pub facts: &'a Facts,
    /// Absent while instincts are turned off.
    pub character: Option<(Traits, Instincts)>,
    pub must_stay: bool,
    /// Times the usual weight of a state that roams.
    pub liveliness: f32,
    pub now: Moment,
}

pub struct Candidate<'a> {
    pub state: &'a Arc<State>,
    /// Present if it is no state of the pack's own.
    pub instinct: Option<Cue>,
    /// Its probability, or why it cannot come next.
    pub chance: Result<f32, RuledOut<'a>>,
}

#[derive(Debug, Clone, Copy)]
pub enum RuledOut<'a> {
    DoesNotFollow(&'a State),
    NoWeight,
    ConditionFails(&'a Condition),
    CoolingDown(Duration),
    MustStay,
    Aloft,
    Lacks(Phrase),
    Unsettled,
    UserTypes,
    NeverRoams,
}

impl fmt::Display for RuledOut<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::DoesNotFollow(last) => t!("ruled-out-not-after", state = last.name),
            Self::NoWeight => t!("ruled-out-no-weight"),
            Self::ConditionFails(condition) => t!("ruled-out-condition", condition),
            Self::CoolingDown(left) => t!("ruled-out-cooling", seconds = left.as_secs_f32().ceil()),
            Self::Aloft => t!("ruled-out-aloft"),
            Self::Lacks(reason) => reason.to_string(),
            Self::Unsettled => t!("ruled-out-unsettled", seconds = SETTLING.as_secs()),
            Self::UserTypes => t!("ruled-out-typing"),
            Self::NeverRoams => t!("ruled-out-never-roams"),
            Self::MustStay => t!("ruled-out-must-stay"),
        })
    }
}

/// Every state of the pack and then every instinct, with its chance of coming next. If all that follow the last state are
/// ruled out, any state may come, by its own weight.
pub fn candidates<'a>(situation: &Situation<'a>) -> Vec<Candidate<'a>> {
    let last = situation.mind.last_state.as_deref().and_then(|name| situation.pack.state(name));
    let mut candidates = weigh(situation, last.map(Arc::as_ref));
    if candidates.iter().all(|candidate| candidate.chance.is_err()) {
        candidates = weigh(situation, None);
    }
    let total_of = |all: &[Candidate]| all.iter().filter_map(|it| it.chance.ok()).sum::<f32>();
    let urgency = total_of(&candidates).max(1e-3);
    for urge in candidates.iter_mut().filter(|it| it.state.is_urge) {
        urge.chance = hindrance(urge.state, situation)
            .or_else(|| unoffered(urge.state, situation))
            .map_or(Ok(urgency), Err);
    }
    // Instincts come on top, so the pack's own states keep their odds against each other.
    let has_own = total_of(&candidates) > 0.0;
    let own_total = if has_own { total_of(&candidates) } else { 1.0 };
    candidates.extend(weigh_instincts(situation, own_total));
    let total = total_of(&candidates) + if has_own { 0.0 } else { own_total };
    for candidate in &mut candidates {
        candidate.chance = candidate.chance.map(|weight| weight / total);
    }
    candidates
}

/// The next state, for a `roll` from 0 to 1. If every weight is zero, the pet walks rather than
/// freeze for ever.
pub(super) fn choose(situation: &Situation, mut roll: f32) -> Option<(Arc<State>, Cause)> {
    let (mut chosen, candidates) = (None, candidates(situation));
    // With nothing of its own to do, it mostly rests, as it would with no instincts.
    let is_idle = candidates.iter().all(|it| it.instinct.is_some() || it.chance.is_err());
    for candidate in candidates {
        if let Ok(chance) = candidate.chance
            && roll >= 0.0
        {
            chosen = Some((candidate.state, candidate.instinct.map_or(Cause::Chosen, Cause::Cued)));
            roll -= chance;
        }
    }
    let walk = || {
        let mut walks = situation.pack.states.iter().filter(|it| it.walks() && it.act.is_none());
        walks.find(|it| hindrance(it, situation).is_none())
    };
    let chosen = chosen.filter(|_| roll < 0.0 || !is_idle);
    chosen.or_else(|| Some((walk()?, Cause::Chosen))).map(|(state, cause)| (state.clone(), cause))
}

fn weigh_instincts<'a>(situation: &Situation<'a>, own_total: f32) -> Vec<Candidate<'a>> {
    let Some((traits, instincts)) = situation.character else { return Vec::new() };
    let Situation { pack, mind, now, .. } = *situation;
    let roams = pack.roams();
    let weight_of = |instinct: &Instinct, state: &'a State| {
        let cooldown = mind.cue_cooldowns.left(&instinct.cue, now);
        let is_pressing = instincts.is_pressing(instinct.cue);
        let objection = match state.roams() {
            _ if !instincts.is_allowed(instinct.cue) => Some(RuledOut::Lacks(instinct.needs)),
            true if instincts.is_subdued => Some(RuledOut::UserTypes),
            true if !roams => Some(RuledOut::NeverRoams),
            _ if is_pressing => None,
            _ if mind.calm_for(now) < SETTLING => Some(RuledOut::Unsettled),
            _ => (!cooldown.is_zero()).then_some(RuledOut::CoolingDown(cooldown)),
        };
        objection.or_else(|| hindrance(state, situation)).map_or(Ok(()), Err)?;
        let is_lively = state.roams() && instinct.driven_by != Some(Trait::Lazy);
        let usual = instinct.weight
            * instinct.driven_by.map_or(1.0, |it| traits.factor(it))
            * if is_lively { situation.liveliness } else { 1.0 };
        let weight = if is_pressing { PRESSING_WEIGHT } else { usual };
        if weight > 0.0 {
            Ok(weight * own_total)
        } else {
            Err(RuledOut::Lacks(phrase!("ruled-out-character")))
        }
    };
    let candidate = |instinct: &Instinct| {
        let state = pack.cues.get(&instinct.cue)?;
        Some(Candidate { state, instinct: Some(instinct.cue), chance: weight_of(instinct, state) })
    };
    INSTINCTS.iter().filter_map(candidate).collect()
}

fn weigh<'a>(situation: &Situation<'a>, last: Option<&'a State>) -> Vec<Candidate<'a>> {
    let weight_of = |state: &'a State| {
        let own = || {
            unoffered(state, situation).filter(|_| state.weight > 0.0).map_or(Ok(state.weight), Err)
        };
        let as_successor = |last: &'a State, next: &'a [Successor]| {
            let entries = || next.iter().filter(|it| it.state == state.name);
            let first = entries().next().ok_or(RuledOut::DoesNotFollow(last))?;
            let weights =
                entries().filter(|it| situation.facts.holds(&it.when)).map(|it| it.weight);
            weights.reduce(f32::add).ok_or(RuledOut::ConditionFails(&first.when))
        };
        let weight = match last.and_then(|last| Some((last, last.next.as_ref()?))) {
            Some((last, next)) => match as_successor(last, next) {
                Ok(extra) if last.is_next_extra => extra + own().unwrap_or(0.0),
                Err(_) if last.is_next_extra => own()?,
                weight => weight?,
            },
            None => own()?,
        };
        if weight <= 0.0 {
            return Err(RuledOut::NoWeight);
        }
        let weight = if state.roams() { weight * situation.liveliness } else { weight };
        hindrance(state, situation).map_or(Ok(weight), Err)
    };
    let states = situation.pack.states.iter();
    states.map(|state| Candidate { state, instinct: None, chance: weight_of(state) }).collect()
}

fn unoffered<'a>(state: &'a State, situation: &Situation) -> Option<RuledOut<'a>> {
    (!situation.facts.holds(&state.offered_when))
        .then_some(RuledOut::ConditionFails(&state.offered_when))
}

/// What keeps `state` from starting, whatever its weight.
fn hindrance<'a>(state: &'a State, situation: &Situation) -> Option<RuledOut<'a>> {
    if state.act.is_none() && situation.facts.contains(&Fact::Aloft) {
        return Some(RuledOut::Aloft);
    }
    let cooldown = situation.mind.state_cooldowns.left(&state.name, situation.now);
    obstacle(state, situation).or((!cooldown.is_zero()).then_some(RuledOut::CoolingDown(cooldown)))
}

/// What keeps `state` from starting, and also ends it early.
pub(super) fn obstacle<'a>(state: &'a State, situation: &Situation) -> Option<RuledOut<'a>> {
    if situation.must_stay && state.roams() {
        Some(RuledOut::MustStay)
    } else if !situation.facts.holds(&state.when) {
        Some(RuledOut::ConditionFails(&state.when))
    } else {
        None
    }
}
