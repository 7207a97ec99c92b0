//! Formulas: arithmetic and comparisons over where a pet is. They have no loops, calls or effects.

mod formula_inputs;
mod parse;

use std::{
    fmt,
    hash::{DefaultHasher, Hash, Hasher},
    sync::Arc,
};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::base::error::Result;

pub use formula_inputs::{FormulaInputs, Sides};

/// Cheap to clone. Truth is 1 or 0.
#[derive(Clone)]
pub struct Formula {
    root: Arc<Node>,
    text: Arc<str>,
    watches_cursor: bool,
    /// It is worked out again as its act goes on, and not only at the start.
    pub is_live: bool,
}

enum Node {
    Number(f32),
    Measure(fn(&FormulaInputs) -> f32),
    Random,
    /// `live(…)` or `fixed(…)`, which has chances of its own.
    Timed(Formula),
    Unary(fn(f32) -> f32, Box<Node>),
    Binary(fn(f32, f32) -> f32, Box<[Node; 2]>),
    Either(Box<[Node; 3]>),
}

impl Formula {
    pub fn number(number: f32) -> Self {
        let (root, text) = (Node::Number(number).into(), number.to_string().into());
        Self { root, text, watches_cursor: false, is_live: false }
    }

    /// Reads a formula that is live or not as `is_live` says, unless `live()` or `fixed()` is round it.
    pub fn written(text: &str, is_live: bool) -> Result<Self> {
        let formula = Self::plain(text)?;
        Ok(formula.unwrapped().cloned().unwrap_or(Self { is_live, ..formula }))
    }

    /// What [`Self::written`] reads back as this.
    pub fn to_written(&self, is_live: bool) -> String {
        if self.is_live == is_live && self.unwrapped().is_none() {
            return self.text.to_string();
        }
        self.as_term()
    }

    /// Text that means the same within any other formula.
    pub fn as_term(&self) -> String {
        format!("{}({})", if self.is_live { "live" } else { "fixed" }, self.text)
    }

    fn unwrapped(&self) -> Option<&Self> {
        if let Node::Timed(inner) = &*self.root { Some(inner) } else { None }
    }

    /// Its value can change while the pet stands still.
    pub fn follows_cursor(&self) -> bool {
        self.is_live && self.watches_cursor
    }

    /// `start` is the inputs from when its act began. What is no number counts as 0.
    pub fn value(&self, start: &FormulaInputs, now: &FormulaInputs) -> f32 {
        Some(self.reckon(start, now)).filter(|it| it.is_finite()).unwrap_or(0.0)
    }

    pub fn holds(&self, start: &FormulaInputs, now: &FormulaInputs) -> bool {
        is_true(self.reckon(start, now))
    }

    fn reckon(&self, start: &FormulaInputs, now: &FormulaInputs) -> f32 {
        let now = if self.is_live { now } else { start };
        // The same inputs give the same chances, so a value need not be remembered to stay fixed.
        let mut luck = DefaultHasher::new();
        (now.luck, &self.text).hash(&mut luck);
        self.root.reckon(start, now, &mut Xoshiro256PlusPlus::seed_from_u64(luck.finish()))
    }
}

impl Node {
    fn reckon(
        &self,
        start: &FormulaInputs,
        now: &FormulaInputs,
        rng: &mut Xoshiro256PlusPlus,
    ) -> f32 {
        let mut of = |node: &Self| node.reckon(start, now, rng);
        match self {
            Self::Number(number) => *number,
            Self::Measure(measure) => measure(now),
            Self::Random => rng.random(),
            Self::Timed(formula) => formula.reckon(start, now),
            Self::Unary(apply, operand) => apply(of(operand)),
            Self::Binary(apply, operands) => apply(of(&operands[0]), of(&operands[1])),
            Self::Either(parts) => {
                let branch = if is_true(of(&parts[0])) { 1 } else { 2 };
                of(&parts[branch])
            }
        }
    }
}

fn is_true(value: f32) -> bool {
    value != 0.0 && !value.is_nan()
}

impl PartialEq for Formula {
    fn eq(&self, other: &Self) -> bool {
        (&self.text, self.is_live) == (&other.text, other.is_live)
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&crate::base::text::one_line(&self.text, 120))
    }
}

impl fmt::Debug for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.as_term())
    }
}
