//! Finds the next feat of an act, and does what takes no time on the way.

use std::sync::Arc;

use bevy::prelude::*;

use super::view::{ActBody, ActContext, Bearings};
use crate::pack::{Act, ActKind, Facing, Feat, Formula};

/// An act that goes through more parts than this with no feat that takes time is going in circles.
pub const MOST_PARTS_AT_ONCE: u32 = 200;

/// The parts that are still to come, with the next one last.
#[derive(Default)]
pub struct Program(Vec<Arc<Act>>);

impl Program {
    pub fn of(act: &Arc<Act>) -> Self {
        Self(vec![act.clone()])
    }

    /// With its condition. Each part that is looked at is taken from `budget`.
    pub fn next_feat(
        &mut self,
        figure: &mut ActBody,
        (context, bearings): (&ActContext, Bearings),
        budget: &mut u32,
    ) -> Option<(Arc<Feat>, Option<Formula>)> {
        loop {
            *budget = budget.checked_sub(1)?;
            let (act, formula_inputs) = (self.0.pop()?, context.formula_inputs(figure, bearings));
            let holds = |formula: &Formula| formula.holds(&formula_inputs, &formula_inputs);
            let may_run = |act: &&Arc<Act>| act.when.as_ref().is_none_or(holds);
            match &act.kind {
                _ if !may_run(&&act) => {}
                ActKind::Series { parts, repeats } => {
                    self.0.extend(repeats.then(|| act.clone()));
                    self.0.extend(parts.iter().rev().cloned());
                }
                ActKind::FirstOf(parts) => self.0.extend(parts.iter().find(may_run).cloned()),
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
                ActKind::Feat(feat) => return Some((feat.clone(), act.when.clone())),
            }
        }
    }
}
