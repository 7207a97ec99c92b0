//! Conditions: expression trees over named facts.

use std::fmt;

use crate::text;

/// Something that a world knows to be true or false of a pet.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fact {
    UserAway,
    OnWindow,
    InRoom,
    Hungry,
    Sad,
    Loved,
    Working,
    /// It is turned well away from the viewer.
    LooksAway,
    /// Nothing has disturbed it for this many seconds.
    CalmFor(u32),
}

/// The facts that a pack can name.
const NAMES: [(&str, Fact); 8] = [
    ("user.away", Fact::UserAway),
    ("pet.on_window", Fact::OnWindow),
    ("pet.in_room", Fact::InRoom),
    ("pet.looks_away", Fact::LooksAway),
    ("pet.hungry", Fact::Hungry),
    ("pet.sad", Fact::Sad),
    ("pet.loved", Fact::Loved),
    ("pet.working", Fact::Working),
];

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

    /// Reads such as `pet.hungry and not user.away`.
    pub fn parse(typed: &str) -> Result<Self, String> {
        let words: Vec<String> = typed.split_whitespace().map(text::fold).collect();
        let fact = |name: &str| {
            let known = NAMES.iter().find(|(known, _)| *known == name).map(|(_, fact)| *fact);
            known.ok_or_else(|| {
                format!(
                    "there is no fact \"{name}\"; {}",
                    text::suggest(name, NAMES.map(|it| it.0))
                )
            })
        };
        let part = |words: &[String]| match words {
            [name] => fact(name).map(Self::Is),
            [not, name] if not == "not" => fact(name).map(Self::unless),
            _ => Err("this is no condition; write one such as \"pet.hungry and not user.away\""
                .to_owned()),
        };
        words.split(|word| word == "and").map(part).collect::<Result<_, _>>().map(Self::All)
    }

    /// Whether it can hold only while `fact` does.
    pub fn needs(&self, fact: Fact) -> bool {
        match self {
            Self::Is(own) => *own == fact,
            Self::Not(_) => false,
            Self::All(parts) => parts.iter().any(|part| part.needs(fact)),
        }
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
            Self::Is(Fact::CalmFor(seconds)) => write!(f, "{seconds} s of calm"),
            Self::Is(fact) => {
                NAMES.iter().filter(|it| it.1 == *fact).try_for_each(|it| f.write_str(it.0))
            }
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
