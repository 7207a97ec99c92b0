//! The one table from which every condition is answered, wherever in a pack it stands.
//!
//! Each feature fills in the facts that it knows, before [`PetSystems::React`]. This file has those
//! of the household and the time.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use serde_json::Value;

use super::{
    Absent, Activity, Cause, Clock, CurrentPack, Flags, Identity, Pet, PetSystems, Places,
    WallClock, WorldName,
};
use crate::{
    base::reflection::register_types,
    pack::{Condition, Fact, FormulaInputs},
};

register_types!(Facts);

pub(super) fn plugin(app: &mut App) {
    let note = note_what_is_asked.after(super::roster::match_pets_to_packs);
    let answer = (answer_flags_and_time, answer_who_is_here, super::behaviour::answer_calm);
    app.add_systems(Update, note.in_set(PetSystems::Roster))
        .add_systems(Update, answer.chain().in_set(PetSystems::Answer));
}

/// What is true of a pet now.
#[derive(Component, Reflect, Default)]
pub struct Facts {
    /// One bit for each. Several are set for every pet at every update.
    switches: u16,
    #[reflect(ignore)]
    values: BTreeMap<Fact, Value>,
    /// Those that its pack's conditions name, beyond the switches. No others are worked out.
    #[reflect(ignore)]
    asked: BTreeSet<Fact>,
    /// What its formulas read. It is kept up only for a pack whose conditions have any.
    pub formula_inputs: Option<FormulaInputs>,
}

impl Facts {
    pub fn holds(&self, condition: &Condition) -> bool {
        match condition {
            Condition::Is(fact) => self.contains(fact),
            Condition::Compares(fact, comparison) => {
                let switch = fact.is_switch().then(|| Value::Bool(self.contains(fact)));
                comparison.passes(switch.as_ref().or(self.values.get(fact)))
            }
            Condition::Reckoned(formula) => {
                self.formula_inputs.is_some_and(|it| formula.holds(&it, &it))
            }
            Condition::Not(inner) => !self.holds(inner),
            Condition::All(parts) => parts.iter().all(|part| self.holds(part)),
            Condition::Any(parts) => parts.iter().any(|part| self.holds(part)),
        }
    }

    pub fn contains(&self, fact: &Fact) -> bool {
        if fact.is_switch() {
            return self.switches & fact.bit() != 0;
        }
        self.values.get(fact).is_some_and(|value| {
            *value != false && *value != "" && !value.is_null() && value.as_f64() != Some(0.0)
        })
    }

    /// Sets a [switch](Fact::is_switch).
    pub fn set(&mut self, fact: Fact, is_true: bool) {
        self.switches =
            if is_true { self.switches | fact.bit() } else { self.switches & !fact.bit() };
    }

    pub fn asks(&self, fact: &Fact) -> bool {
        self.asked.contains(fact)
    }

    /// Offers each fact that is asked to `value_of`, which gives nothing for another feature's.
    pub fn answer(&mut self, mut value_of: impl FnMut(&Fact) -> Option<Value>) {
        for fact in &self.asked {
            match (value_of(fact), self.values.get_mut(fact)) {
                (Some(value), Some(slot)) => *slot = value,
                (Some(value), None) => _ = self.values.insert(fact.clone(), value),
                (None, _) => {}
            }
        }
    }

    /// Such as "pet.hungry" and "coins = 42". What is false is left out.
    pub fn in_words(&self) -> impl Iterator<Item = String> {
        let holding = self.values.iter().filter(|(fact, _)| self.contains(fact));
        let switches = Fact::switches().filter(|it| self.contains(it)).map(|it| it.to_string());
        switches.chain(holding.map(|(fact, value)| match value {
            Value::Bool(_) => fact.to_string(),
            _ => format!("{fact} = {value}"),
        }))
    }
}

/// Visits the parts of the conditions that take effect the moment that they change. The others are
/// read only at a choice or a click. A fact that changes by itself must ask for an update for these.
pub fn for_each_watched(
    current_pack: &CurrentPack,
    activity: &Activity,
    mut visit: impl FnMut(&Condition),
) {
    let of_state = (activity.cause == Cause::Chosen).then_some(&activity.state.when);
    current_pack.standing_conditions().chain(of_state).for_each(|it| it.for_each_leaf(&mut visit));
}

fn note_what_is_asked(mut pets: Query<(&CurrentPack, &mut Facts), Changed<CurrentPack>>) {
    for (current_pack, mut facts) in &mut pets {
        let (mut asked, mut has_formulas) = (BTreeSet::new(), false);
        for condition in current_pack.conditions() {
            condition.for_each_leaf(&mut |leaf| match leaf {
                Condition::Is(fact) | Condition::Compares(fact, _) => {
                    asked.extend((!fact.is_switch()).then(|| fact.clone()))
                }
                _ => has_formulas = true,
            });
        }
        facts.values.retain(|fact, _| asked.contains(fact));
        facts.formula_inputs = has_formulas.then(|| facts.formula_inputs.unwrap_or_default());
        facts.asked = asked;
    }
}

fn answer_flags_and_time(
    mut pets: Query<&mut Facts>,
    (flags, wall_clock, clock): (Res<Flags>, Res<WallClock>, Res<Clock>),
) {
    let hour = || {
        clock.wake_at_next(WallClock::LONGEST_WAIT);
        wall_clock.read(&clock).hour()
    };
    for mut facts in &mut pets {
        facts.answer(|fact| match fact {
            Fact::Flag(name) => Some(flags.get(name).cloned().unwrap_or_default()),
            Fact::Hour => Some(hour().into()),
            Fact::Night => Some(WallClock::is_night(hour()).into()),
            _ => None,
        });
    }
}

fn answer_who_is_here(
    mut askers: Query<(&CurrentPack, &Places, &mut Facts)>,
    pets: Query<(&Identity, &CurrentPack), With<Pet>>,
    present: Query<&CurrentPack, Without<Absent>>,
    world_name: Res<WorldName>,
) {
    for (asker, places, mut facts) in &mut askers {
        facts.answer(|fact| {
            let is_so = match fact {
                Fact::World(name) => name == **world_name,
                Fact::Visited(name) => name == **world_name || places.contains_key(name),
                Fact::FirstPet(pack) => {
                    pets.iter().min_by_key(|it| it.0).is_some_and(|(_, it)| it.id == *pack)
                }
                // It always counts itself, or a `visible` that asks about it would undo itself.
                Fact::Present(pack) => present.iter().chain([asker]).any(|current_pack| {
                    let plays = current_pack.piece.as_ref().and_then(|piece| piece.plays.as_ref());
                    current_pack.id == *pack || plays == Some(pack)
                }),
                _ => return None,
            };
            Some(is_so.into())
        });
    }
}
