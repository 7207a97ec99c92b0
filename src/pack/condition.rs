//! Conditions: expression trees over named facts.

use std::{fmt, sync::Arc};

use super::{FlagTest, Formula, Outlook, Question};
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
    /// It has an appetite, and can walk to a bowl with food in it.
    SeesFood,
    /// It can walk to a bed that is free.
    SeesBed,
    /// It is in the middle of an act, and on no ledge.
    Aloft,
    /// Another pet is out that would come for what it can offer.
    HasCompany,
    /// A pet on its level offers what it seeks.
    SeesOffer,
    /// The user allows more pets than there are.
    MayBreed,
    /// It is turned well away from the viewer.
    LooksAway,
    /// Nothing has disturbed it for this many seconds.
    CalmFor(u32),
}

/// The facts that a pack can name.
const NAMES: [(&str, Fact); 14] = [
    ("user.away", Fact::UserAway),
    ("pet.on_window", Fact::OnWindow),
    ("pet.in_room", Fact::InRoom),
    ("pet.looks_away", Fact::LooksAway),
    ("pet.hungry", Fact::Hungry),
    ("pet.sad", Fact::Sad),
    ("pet.loved", Fact::Loved),
    ("pet.working", Fact::Working),
    ("pet.sees_food", Fact::SeesFood),
    ("pet.sees_bed", Fact::SeesBed),
    ("pet.aloft", Fact::Aloft),
    ("pet.has_company", Fact::HasCompany),
    ("pet.sees_offer", Fact::SeesOffer),
    ("pet.may_breed", Fact::MayBreed),
];

impl Fact {
    pub fn named(name: &str) -> Option<Self> {
        NAMES.iter().find(|(known, _)| *known == name).map(|(_, fact)| *fact)
    }
}

/// Whatever knows how things stand.
pub trait Witness {
    fn knows(&self, fact: Fact) -> bool;
    fn affirms(&self, question: &Question) -> bool;
    fn outlook(&self) -> &Outlook;
}

#[derive(Debug, Clone, PartialEq)]
pub enum Condition {
    Is(Fact),
    Asks(Arc<Question>),
    Reckoned(Formula),
    Not(Box<Condition>),
    All(Vec<Condition>),
    Any(Vec<Condition>),
}

impl Condition {
    pub const ALWAYS: Self = Self::All(Vec::new());
    pub const NEVER: Self = Self::Any(Vec::new());

    pub fn unless(fact: Fact) -> Self {
        Self::Is(fact).negated()
    }

    pub fn asks(question: Question) -> Self {
        Self::Asks(Arc::new(question))
    }

    pub fn negated(self) -> Self {
        Self::Not(Box::new(self))
    }

    /// Reads such as `pet.hungry and not user.away or pet.sad`, where `and` binds first.
    pub fn parse(typed: &str) -> Result<Self, String> {
        let words: Vec<String> = typed.split_whitespace().map(text::fold).collect();
        let fact = |name: &str| match name.split_once('.').filter(|(_, it)| !it.is_empty()) {
            Some(("flag", flag)) => {
                Ok(Self::asks(Question::Flag(flag.to_owned(), FlagTest::Truthy)))
            }
            Some(("has", item)) => Ok(Self::asks(Question::Has(item.to_owned()))),
            _ => Fact::named(name).map(Self::Is).ok_or_else(|| {
                let known = NAMES.map(|it| it.0).into_iter().chain(["flag.NAME", "has.ITEM"]);
                format!("there is no fact \"{name}\"; {}", text::suggest(name, known))
            }),
        };
        let part = |words: &[String]| match words {
            [name] => fact(name),
            [not, name] if not == "not" => fact(name).map(Self::negated),
            _ => Err("this is no condition; write one such as \"pet.hungry and not user.away\""
                .to_owned()),
        };
        let joined = |mut parts: Vec<Self>, join: fn(_) -> _| {
            if parts.len() == 1 { parts.remove(0) } else { join(parts) }
        };
        let clause = |words: &[String]| {
            let parts = words.split(|word| word == "and").map(part);
            parts.collect::<Result<_, _>>().map(|parts| joined(parts, Self::All))
        };
        let clauses = words.split(|word| word == "or").map(clause);
        clauses.collect::<Result<_, _>>().map(|clauses| joined(clauses, Self::Any))
    }

    /// The words that [`Self::parse`] reads as this, if there are any.
    pub fn as_sentence(&self) -> Option<String> {
        Some(self.words()).filter(|it| Self::parse(it).as_ref() == Ok(self))
    }

    fn words(&self) -> String {
        let joined =
            |parts: &[Self], word| Vec::from_iter(parts.iter().map(Self::words)).join(word);
        match self {
            Self::Asks(question) if matches!(**question, Question::Flag(..)) => {
                format!("flag.{question}")
            }
            Self::Not(inner) => format!("not {}", inner.words()),
            Self::All(parts) => joined(parts, " and "),
            Self::Any(parts) => joined(parts, " or "),
            other => other.to_string(),
        }
    }

    /// Whether it can hold only while `fact` does.
    pub fn needs(&self, fact: Fact) -> bool {
        match self {
            Self::Is(own) => *own == fact,
            Self::Asks(_) | Self::Reckoned(_) | Self::Not(_) | Self::Any(_) => false,
            Self::All(parts) => parts.iter().any(|part| part.needs(fact)),
        }
    }

    pub fn holds(&self, witness: &impl Witness) -> bool {
        match self {
            Self::Is(fact) => witness.knows(*fact),
            Self::Asks(question) => witness.affirms(question),
            Self::Reckoned(formula) => formula.holds(witness.outlook(), witness.outlook()),
            Self::Not(inner) => !inner.holds(witness),
            Self::All(parts) => parts.iter().all(|part| part.holds(witness)),
            Self::Any(parts) => parts.iter().any(|part| part.holds(witness)),
        }
    }

    pub(super) fn list_questions(&self, questions: &mut Vec<Arc<Question>>) {
        match self {
            Self::Is(_) | Self::Reckoned(_) => {}
            Self::Asks(question) => questions.push(question.clone()),
            Self::Not(inner) => inner.list_questions(questions),
            Self::All(parts) | Self::Any(parts) => {
                parts.iter().for_each(|part| part.list_questions(questions))
            }
        }
    }
}

/// In bytes. A longer one explains nothing to a reader.
const LONGEST_SHOWN_FORMULA: usize = 60;

impl fmt::Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Is(Fact::CalmFor(seconds)) => write!(f, "{seconds} s of calm"),
            Self::Is(fact) => {
                NAMES.iter().filter(|it| it.1 == *fact).try_for_each(|it| f.write_str(it.0))
            }
            Self::Not(inner) if matches!(**inner, Self::Is(_) | Self::Asks(_)) => {
                write!(f, "not {inner}")
            }
            Self::Not(inner) => write!(f, "not ({inner})"),
            Self::Asks(question) => question.fmt(f),
            Self::Reckoned(formula) => match formula.to_string() {
                short if short.len() <= LONGEST_SHOWN_FORMULA => f.write_str(&short),
                _ => f.write_str("the right surroundings"),
            },
            Self::Any(parts) if parts.is_empty() => f.write_str("never"),
            Self::Any(parts) => {
                let parts: Vec<String> = parts.iter().map(Self::to_string).collect();
                write!(f, "({})", parts.join(" or "))
            }
            Self::All(parts) if parts.is_empty() => f.write_str("always"),
            Self::All(parts) => {
                let parts: Vec<String> = parts.iter().map(Self::to_string).collect();
                f.write_str(&parts.join(" and "))
            }
        }
    }
}
