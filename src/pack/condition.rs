//! Conditions: expression trees over named facts.

use std::fmt;

/// Something that a world knows to be true or false of a pet.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fact {
    UserAway,
    OnWindow,
    InRoom,
    /// It is turned well away from the viewer.
    LooksAway,
    /// Nothing has disturbed it for this many seconds.
    CalmFor(u32),
}

#[derive(Debug, Clone, PartialEq)]
pub enum Condition {
    Is(Fact),
    Not(Box<Condition>),
    All(Vec<Condition>),
}

impl Condition {
    pub const ALWAYS: Self = Self::All(Vec::new());

    pub fn unless(fact: Fact) -> Self {
        Self::Not(Box::new(Self::Is(fact)))
    }

    pub fn holds(&self, is_true: &impl Fn(Fact) -> bool) -> bool {
        match self {
            Self::Is(fact) => is_true(*fact),
            Self::Not(inner) => !inner.holds(is_true),
            Self::All(parts) => parts.iter().all(|part| part.holds(is_true)),
        }
    }
}

impl fmt::Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Is(Fact::UserAway) => f.write_str("user.away"),
            Self::Is(Fact::OnWindow) => f.write_str("pet.on_window"),
            Self::Is(Fact::InRoom) => f.write_str("pet.in_room"),
            Self::Is(Fact::LooksAway) => f.write_str("pet.looks_away"),
            Self::Is(Fact::CalmFor(seconds)) => write!(f, "{seconds} s of calm"),
            Self::Not(inner) if matches!(**inner, Self::Is(_)) => write!(f, "not {inner}"),
            Self::Not(inner) => write!(f, "not ({inner})"),
            Self::All(parts) if parts.is_empty() => f.write_str("always"),
            Self::All(parts) => {
                let parts: Vec<String> = parts.iter().map(Self::to_string).collect();
                f.write_str(&parts.join(" and "))
            }
        }
    }
}
