//! Finds the next feat of an act, and does what takes no time on the way.

use std::sync::Arc;

use bevy::prelude::*;

use super::view::{ActBody, ActContext, Bearings};
use crate::{
    pack::{Act, ActKind, BEAT, Facing, Feat, Formula},
    pet::Moment,
};

/// An act that goes through more parts than this with no feat that takes time is going in circles.
pub const MOST_PARTS_AT_ONCE: u32 = 200;

/// The parts that are still to come, with the next one last, and when each must be over.
#[derive(Default)]
pub struct Program(Vec<(Arc<Act>, Moment)>);

pub struct NextFeat {
    pub feat: Arc<Feat>,
    pub when: Option<Formula>,
    pub deadline: Moment,
}

impl Program {
    pub fn of(act: &Arc<Act>, deadline: Moment) -> Self {
        Self(vec![(act.clone(), deadline)])
    }

    /// Each part that is looked at is taken from `budget`.
    pub fn next_feat(
        &mut self,
        figure: &mut ActBody,
        (context, bearings): (&ActContext, Bearings),
        budget: &mut u32,
    ) -> Option<NextFeat> {
        let now = context.clock.now();
        self.0.retain(|(_, deadline)| *deadline > now + BEAT / 2);
        loop {
            *budget = budget.checked_sub(1)?;
            let ((act, deadline), formula_inputs) =
                (self.0.pop()?, context.formula_inputs(figure, bearings));
            let in_time = |part: &Arc<Act>| (part.clone(), deadline);
            let holds = |formula: &Formula| formula.holds(&formula_inputs, &formula_inputs);
            let may_run = |act: &&Arc<Act>| act.when.as_ref().is_none_or(holds);
            match &act.kind {
                _ if !may_run(&&act) => {}
                ActKind::Series { parts, repeats } => {
                    self.0.extend(repeats.then(|| in_time(&act)));
                    self.0.extend(parts.iter().rev().map(in_time));
                }
                ActKind::FirstOf(parts) => self.0.extend(parts.iter().find(may_run).map(in_time)),
                ActKind::Limited { beats, part } => {
                    let beats = beats.value(&formula_inputs, &formula_inputs).min(1e6) as u32;
                    self.0.extend(
                        (beats > 0).then(|| (part.clone(), deadline.min(now + BEAT * beats))),
                    );
                }
                ActKind::Turn(None) => figure.facing = figure.facing.turned(),
                ActKind::Turn(Some(is_right)) => {
                    figure.facing = if holds(is_right) { Facing::Right } else { Facing::Left }
                }
                ActKind::Shift(by) => {
                    let by = by.each_ref().map(|it| {
                        it.as_ref().map_or(0.0, |it| it.value(&formula_inputs, &formula_inputs))
                    });
                    let by = Vec2::from(by).clamp_length_max(1e6) * figure.desk_size.zoom;
                    figure.anchor = context.terrain.within_reach(figure.anchor + by);
                }
                ActKind::Feat(feat) => {
                    return Some(NextFeat { feat: feat.clone(), when: act.when.clone(), deadline });
                }
            }
        }
    }
}
