//! Questions: the parts of a condition that name something, such as a flag, an item or a prop.

use std::fmt;

use serde_json::Value;

use super::PackId;

/// Names are held as [`crate::text::fold`] gives them.
#[derive(Debug, Clone, PartialEq)]
pub enum Question {
    /// Of a flag that the user or a rule has set, or of one that Perch keeps.
    Flag(String, FlagTest),
    /// The household owns this item.
    Has(String),
    Prop {
        scene: Option<PackId>,
        id: PackId,
        state: String,
    },
    /// The pets are in this world.
    Room(String),
    /// The pet is or has been in this world.
    Visited(String),
    /// The first pet is of this pack.
    Player(PackId),
    /// A pet of this pack, or a visible actor that has this id or plays this character, is out.
    Present(PackId),
}

#[derive(Debug, Clone, PartialEq)]
pub enum FlagTest {
    Truthy,
    Equals(Value),
    AtLeast(f64),
    /// Anything that is no number passes too.
    Below(f64),
}

impl FlagTest {
    pub fn passes(&self, value: Option<&Value>) -> bool {
        let number = value.and_then(Value::as_f64);
        match self {
            Self::Truthy => {
                value.is_some_and(|it| *it != false && *it != "" && !it.is_null())
                    && number != Some(0.0)
            }
            // JSON tells 3 from 3.0, and no author does.
            Self::Equals(wanted) if wanted.is_number() => wanted.as_f64() == number,
            Self::Equals(wanted) => Some(wanted) == value,
            Self::AtLeast(bound) => number.is_some_and(|it| it >= *bound),
            Self::Below(bound) => number.is_none_or(|it| it < *bound),
        }
    }
}

impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Flag(name, FlagTest::Truthy) => f.write_str(name),
            Self::Flag(name, FlagTest::Equals(value)) => write!(f, "{name} = {value}"),
            Self::Flag(name, FlagTest::AtLeast(bound)) => write!(f, "{name} >= {bound}"),
            Self::Flag(name, FlagTest::Below(bound)) => write!(f, "{name} < {bound}"),
            Self::Has(item) => write!(f, "has.{item}"),
            Self::Prop { id, state, .. } => write!(f, "{id} is {state}"),
            Self::Room(name) => write!(f, "in {name}"),
            Self::Visited(name) => write!(f, "has been in {name}"),
            Self::Player(id) => write!(f, "{id} is the first pet"),
            Self::Present(id) => write!(f, "{id} is out"),
        }
    }
}
