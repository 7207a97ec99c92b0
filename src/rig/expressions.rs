//! An avatar's face: the expressions that Perch uses, and how they become morph weights.

use std::borrow::Cow;

use bevy::math::Vec2;

use super::SkeletonPose;

/// An avatar's first morph weights are these, in this order.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Expression {
    Blink,
    Mouth,
    Happy,
    Sad,
    LookLeft,
    LookRight,
    LookUp,
    LookDown,
}

/// Each one's name in VRM 1.0 and in 0.x, and the field by which another may hold it back.
pub(super) const EXPRESSIONS: [(&str, &str, &str); 8] = [
    ("blink", "blink", "overrideBlink"),
    ("aa", "a", "overrideMouth"),
    ("happy", "joy", ""),
    ("sad", "sorrow", ""),
    ("lookLeft", "lookleft", "overrideLookAt"),
    ("lookRight", "lookright", "overrideLookAt"),
    ("lookUp", "lookup", "overrideLookAt"),
    ("lookDown", "lookdown", "overrideLookAt"),
];
pub(super) const COUNT: usize = EXPRESSIONS.len();

/// The default is that of a model with no expressions.
#[derive(Debug, Clone, Default)]
pub struct Expressions {
    /// One for each [`Expression`], or none.
    pub(super) rules: Vec<Rule>,
    /// The material and the expression of each morph weight that follows. It swaps that material's triangles for restyled ones.
    pub(super) swaps: Vec<(usize, usize)>,
    /// How far its eye bones may turn, if it says.
    pub(super) eye_degrees: Option<Vec2>,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Rule {
    pub is_binary: bool,
    /// What it does to each of the others.
    pub overrides: [Override; COUNT],
}

#[derive(Debug, Clone, Copy, Default)]
pub(super) enum Override {
    #[default]
    None,
    Block,
    Blend,
}

impl Expressions {
    pub fn is_empty(&self) -> bool {
        self.rules.is_empty()
    }

    pub(super) fn weight_count(&self) -> usize {
        self.rules.len() + self.swaps.len()
    }

    /// Raises one to `weight`, unless it is stronger already.
    pub fn show(&self, expression: Expression, weight: f32, pose: &mut SkeletonPose) {
        if !self.is_empty() {
            let own = &mut pose.morph_weights[expression as usize];
            *own = own.max(weight);
        }
    }

    /// The weights by which the mesh is morphed in this pose.
    pub fn morph_weights<'a>(&self, pose: &'a SkeletonPose) -> Cow<'a, [f32]> {
        if self.is_empty() {
            return Cow::Borrowed(&pose.morph_weights);
        }
        let mut weights = pose.morph_weights.clone();
        let value = |(rule, weight): (&Rule, &f32)| {
            if rule.is_binary { f32::from(*weight > 0.5) } else { weight.clamp(0.0, 1.0) }
        };
        let values = Vec::from_iter(self.rules.iter().zip(&weights).map(value));
        for (index, rule) in self.rules.iter().enumerate() {
            let hold = |(other, value): (&Rule, &f32)| match other.overrides[index] {
                Override::None => 0.0,
                Override::Block => value.ceil(),
                Override::Blend => *value,
            };
            let held = self.rules.iter().zip(&values).map(hold).sum::<f32>().min(1.0);
            weights[index] =
                values[index] * (1.0 - if rule.is_binary { held.ceil() } else { held });
        }
        for (place, (material, expression)) in self.swaps.iter().enumerate() {
            // A material has one look at a time.
            let rivals = self.swaps.iter().filter(|it| it.0 == *material).map(|it| it.1);
            weights[COUNT + place] =
                f32::from(rivals.into_iter().find(|it| weights[*it] > 0.5) == Some(*expression));
        }
        Cow::Owned(weights)
    }
}

/// The four that look aside, for a glance to the left and up, each from -1 to 1.
pub(super) fn looks(glance: Vec2) -> [(Expression, f32); 4] {
    use Expression::{LookDown, LookLeft, LookRight, LookUp};
    [(LookLeft, glance.x), (LookRight, -glance.x), (LookUp, glance.y), (LookDown, -glance.y)]
        .map(|(it, weight)| (it, weight.clamp(0.0, 1.0)))
}
