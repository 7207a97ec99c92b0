//! Facts: the names of all that a condition can ask about.

use std::fmt;
use std::mem::discriminant;

use super::PackId;
use crate::base::language::t;

/// Its value is a switch, a number or a text. Names are held as [`crate::base::text::fold`] gives them.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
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
    /// The user allows more pets than there are, in a world where pets are born.
    MayBreed,
    /// It is turned well away from the viewer.
    LooksAway,
    Hunger,
    Mood,
    Affinity,
    Coins,
    Hour,
    Night,
    /// The whole seconds for which nothing has disturbed it.
    CalmSeconds,
    /// One that the user or a rule has set.
    Flag(String),
    /// The household owns this item.
    Has(String),
    Prop {
        scene: Option<PackId>,
        id: PackId,
        state: String,
    },
    /// The pets are in this world.
    World(String),
    /// The pet is or has been in this world.
    Visited(String),
    /// The first pet is of this pack.
    FirstPet(PackId),
    /// A pet of this pack, or a visible actor that has this id or plays this character, is out.
    Present(PackId),
}

/// The facts that a sentence names directly. Each is false until something says otherwise.
pub(super) const SWITCHES: [(&str, Fact); 14] = [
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

/// The facts that a pack names only as flags.
const READINGS: [(&str, Fact); 6] = [
    ("pet.hunger", Fact::Hunger),
    ("pet.mood", Fact::Mood),
    ("pet.affinity", Fact::Affinity),
    ("coins", Fact::Coins),
    ("time.hour", Fact::Hour),
    ("time.night", Fact::Night),
];

impl Fact {
    /// What a flag of this name stands for: a fact that Perch keeps itself, or else the user's flag.
    pub fn of_flag(name: &str) -> Self {
        let own = SWITCHES.into_iter().chain(READINGS).find(|(known, _)| *known == name);
        own.map_or_else(|| Self::Flag(name.to_owned()), |(_, fact)| fact)
    }

    /// The name that [`Self::of_flag`] takes, if it has one.
    pub fn flag_name(&self) -> Option<&str> {
        match self {
            Self::Flag(name) => Some(name),
            _ => SWITCHES.into_iter().chain(READINGS).find(|it| it.1 == *self).map(|it| it.0),
        }
    }

    /// A piece of a scene has no needs and uses no furniture.
    pub fn is_only_of_pets(&self) -> bool {
        use Fact::*;
        matches!(
            self,
            Hungry | Sad | Loved | Working | SeesFood | SeesBed | Hunger | Mood | Affinity
        )
    }

    pub fn is_switch(&self) -> bool {
        self.bit() != 0
    }

    pub fn switches() -> impl Iterator<Item = Self> {
        SWITCHES.into_iter().map(|it| it.1)
    }

    /// A switch's own bit. Any other fact has none.
    #[inline]
    pub fn bit(&self) -> u16 {
        let switches: &[_] = const { &SWITCHES };
        switches
            .iter()
            .position(|it| discriminant(&it.1) == discriminant(self))
            .map_or(0, |it| 1 << it)
    }
}

impl fmt::Display for Fact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::CalmSeconds => f.write_str(&t!("condition-calm-seconds")),
            Self::Has(item) => write!(f, "has.{item}"),
            Self::Prop { id, state, .. } => f.write_str(&t!("condition-piece-state", id, state)),
            Self::World(name) => f.write_str(&t!("condition-in-world", name)),
            Self::Visited(name) => f.write_str(&t!("condition-visited", name)),
            Self::FirstPet(id) => f.write_str(&t!("condition-first-pet", id)),
            Self::Present(id) => f.write_str(&t!("condition-present", id)),
            _ => f.write_str(self.flag_name().unwrap_or_default()),
        }
    }
}
