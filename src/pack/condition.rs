//! Conditions: expression trees over facts and formulas. A pet's `Facts` say whether one holds.

use std::fmt;

use serde_json::Value;

use super::{Fact, Formula, Pack, fact::SWITCHES};
use crate::base::{
    error::{Result, failure},
    language::t,
    text,
};

#[derive(Debug, Clone, PartialEq)]
pub enum Condition {
    /// Its value is true, a number other than 0, or a text that is not empty.
    Is(Fact),
    Compares(Fact, Comparison),
    Reckoned(Formula),
    Not(Box<Condition>),
    All(Vec<Condition>),
    Any(Vec<Condition>),
}

#[derive(Debug, Clone, PartialEq)]
pub enum Comparison {
    Equals(Value),
    AtLeast(f64),
    /// Anything that is no number passes too.
    Below(f64),
}

impl Comparison {
    pub fn passes(&self, value: Option<&Value>) -> bool {
        let number = value.and_then(Value::as_f64);
        match self {
            // JSON tells 3 from 3.0, and no author does.
            Self::Equals(wanted) if wanted.is_number() => wanted.as_f64() == number,
            Self::Equals(wanted) => Some(wanted) == value,
            Self::AtLeast(bound) => number.is_some_and(|it| it >= *bound),
            Self::Below(bound) => number.is_none_or(|it| it < *bound),
        }
    }
}

impl Condition {
    pub const ALWAYS: Self = Self::All(Vec::new());
    pub const NEVER: Self = Self::Any(Vec::new());

    pub fn unless(fact: Fact) -> Self {
        Self::Is(fact).negated()
    }

    /// With no comparison, the flag must be set.
    pub fn flag(name: &str, comparison: Option<Comparison>) -> Self {
        let fact = Fact::of_flag(&text::fold(name.trim()));
        match comparison {
            Some(comparison) => Self::Compares(fact, comparison),
            None => Self::Is(fact),
        }
    }

    pub fn calm_for(seconds: u32) -> Self {
        Self::Compares(Fact::CalmSeconds, Comparison::AtLeast(seconds.into()))
    }

    /// The seconds that [`Self::calm_for`] made it from.
    pub fn calm_seconds(&self) -> Option<u32> {
        match self {
            Self::Compares(Fact::CalmSeconds, Comparison::AtLeast(least)) => Some(*least as u32),
            _ => None,
        }
    }

    pub fn negated(self) -> Self {
        Self::Not(Box::new(self))
    }

    /// Reads such as `pet.hungry and not user.away or pet.sad`, where `and` binds first.
    pub fn parse(typed: &str) -> Result<Self> {
        let words: Vec<String> = typed.split_whitespace().map(text::fold).collect();
        let fact = |name: &str| match name.split_once('.').filter(|(_, it)| !it.is_empty()) {
            Some(("flag", flag)) => Ok(Self::flag(flag, None)),
            Some(("has", item)) => Ok(Self::Is(Fact::Has(item.to_owned()))),
            _ => Some(Fact::of_flag(name)).filter(Fact::is_switch).map(Self::Is).ok_or_else(|| {
                let known = SWITCHES.map(|it| it.0).into_iter().chain(["flag.NAME", "has.ITEM"]);
                failure!(
                    Invalid,
                    t!("condition-no-fact", remedy = text::suggest(name, known), name)
                )
            }),
        };
        let part = |words: &[String]| match words {
            [name] => fact(name),
            [not, name] if not == "not" => fact(name).map(Self::negated),
            _ => Err(failure!(Invalid, t!("condition-unreadable"))),
        };
        let joined = |mut parts: Vec<Self>, join: fn(_) -> _| {
            if parts.len() == 1 { parts.remove(0) } else { join(parts) }
        };
        let clause = |words: &[String]| {
            let parts = words.split(|word| word == "and").map(part);
            parts.collect::<Result<_>>().map(|parts| joined(parts, Self::All))
        };
        let clauses = words.split(|word| word == "or").map(clause);
        clauses.collect::<Result<_>>().map(|clauses| joined(clauses, Self::Any))
    }

    /// The words that [`Self::parse`] reads as this, if there are any.
    pub fn as_sentence(&self) -> Option<String> {
        Some(self.words()).filter(|it| Self::parse(it).as_ref() == Ok(self))
    }

    fn words(&self) -> String {
        let joined =
            |parts: &[Self], word| Vec::from_iter(parts.iter().map(Self::words)).join(word);
        match self {
            Self::Is(fact) if fact.flag_name().is_some() && !fact.is_switch() => {
                format!("flag.{fact}")
            }
            Self::Not(inner) => format!("not {}", inner.words()),
            Self::All(parts) => joined(parts, " and "),
            Self::Any(parts) => joined(parts, " or "),
            other => other.to_string(),
        }
    }

    /// Whether it can hold only while `fact` does.
    pub fn needs(&self, fact: &Fact) -> bool {
        match self {
            Self::Is(own) => own == fact,
            Self::Compares(..) | Self::Reckoned(_) | Self::Not(_) | Self::Any(_) => false,
            Self::All(parts) => parts.iter().any(|part| part.needs(fact)),
        }
    }

    /// Visits each of its parts that is made of no others.
    pub fn for_each_leaf(&self, visit: &mut impl FnMut(&Self)) {
        match self {
            Self::Is(_) | Self::Compares(..) | Self::Reckoned(_) => visit(self),
            Self::Not(inner) => inner.for_each_leaf(visit),
            Self::All(parts) | Self::Any(parts) => {
                parts.iter().for_each(|part| part.for_each_leaf(visit))
            }
        }
    }
}

impl Pack {
    /// The conditions that choose its look and whether it shows. They count at every moment.
    pub fn standing_conditions(&self) -> impl Iterator<Item = &Condition> {
        self.variants.iter().map(|it| &it.when).chain(self.piece.iter().map(|it| &it.visible))
    }

    /// Every condition that a pet in this look may meet.
    pub fn conditions(&self) -> impl Iterator<Item = &Condition> {
        let of_states = self.every_state().flat_map(|state| {
            let successors = state.next.iter().flatten().map(|it| &it.when);
            [&state.when, &state.offered_when].into_iter().chain(successors)
        });
        let of_rules = self.piece.iter().flat_map(|it| &it.rules).map(|it| &it.when);
        self.standing_conditions().chain(of_states).chain(of_rules)
    }
}

/// In bytes. A longer one explains nothing to a reader.
const LONGEST_SHOWN_FORMULA: usize = 60;

impl fmt::Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            _ if let Some(seconds) = self.calm_seconds() => {
                f.write_str(&t!("condition-calm", seconds))
            }
            Self::Is(fact) => fact.fmt(f),
            Self::Compares(fact, Comparison::Equals(value)) => write!(f, "{fact} = {value}"),
            Self::Compares(fact, Comparison::AtLeast(bound)) => write!(f, "{fact} >= {bound}"),
            Self::Compares(fact, Comparison::Below(bound)) => write!(f, "{fact} < {bound}"),
            Self::Not(inner) if matches!(**inner, Self::Is(_) | Self::Compares(..)) => {
                write!(f, "not {inner}")
            }
            Self::Not(inner) => write!(f, "not ({inner})"),
            Self::Reckoned(formula) => match formula.to_string() {
                short if short.len() <= LONGEST_SHOWN_FORMULA => f.write_str(&short),
                _ => f.write_str(&t!("condition-surroundings")),
            },
            Self::Any(parts) if parts.is_empty() => f.write_str(&t!("condition-never")),
            Self::Any(parts) => {
                let parts: Vec<String> = parts.iter().map(Self::to_string).collect();
                write!(f, "({})", parts.join(" or "))
            }
            Self::All(parts) if parts.is_empty() => f.write_str(&t!("condition-always")),
            Self::All(parts) => {
                let parts: Vec<String> = parts.iter().map(Self::to_string).collect();
                f.write_str(&parts.join(" and "))
            }
        }
    }
}
