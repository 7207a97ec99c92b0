//! Answers what a pack's conditions ask, and so picks each pet's variant and each piece's presence.

use bevy::{ecs::system::SystemParam, prelude::*};
use serde_json::Value;

use super::{Clock, Facts, Household, Outfit, Pet, Places, Species, WallClock, WorldName};
use crate::{
    pack::{Fact, Question},
    store::{Care, Flags, Ledger, Part},
    text,
};

/// The flags that Perch keeps itself, beside those that are named as facts are.
const MEASURES: [&str; 6] =
    ["pet.hunger", "pet.mood", "pet.affinity", "coins", "time.hour", "time.night"];

pub fn is_kept_by_perch(flag: &str) -> bool {
    MEASURES.contains(&flag) || Fact::named(flag).is_some()
}

/// A piece whose `visible` does not hold.
#[derive(Component)]
pub struct Absent;

#[derive(SystemParam)]
pub(super) struct Sources<'w, 's> {
    everyone: Query<'w, 's, (&'static Pet, &'static Species, Option<&'static Part>)>,
    present: Query<'w, 's, &'static Species, Without<Absent>>,
    flags: Res<'w, Flags>,
    ledger: Res<'w, Ledger>,
    household: Res<'w, Household>,
    world_name: Res<'w, WorldName>,
    wall_clock: Res<'w, WallClock>,
    clock: Res<'w, Clock>,
}

impl Sources<'_, '_> {
    fn flag(&self, name: &str, facts: &Facts, care: Option<&Care>) -> Option<Value> {
        let stat = |of: fn(&Care) -> f32| care.map(|care| of(care).round().into());
        let hour = || {
            self.clock.is_due(self.clock.now().next_multiple(WallClock::LONGEST_WAIT));
            self.wall_clock.read(&self.clock).hour()
        };
        match name {
            "pet.hunger" => stat(|it| it.hunger),
            "pet.mood" => stat(|it| it.mood),
            "pet.affinity" => stat(|it| it.affinity),
            "coins" => Some(self.household.coins.into()),
            "time.hour" => Some(hour().into()),
            "time.night" => Some(WallClock::is_night(hour()).into()),
            _ => match Fact::named(name) {
                Some(fact) => Some(facts.contains(&fact).into()),
                None => self.flags.get(name).cloned(),
            },
        }
    }

    fn affirm(
        &self,
        question: &Question,
        asker: &Species,
        facts: &Facts,
        care: Option<&Care>,
        places: &Places,
    ) -> bool {
        match question {
            Question::Flag(name, test) => test.passes(self.flag(name, facts, care).as_ref()),
            Question::Has(item) => (self.ledger.inventory.iter()).any(|(id, owned)| {
                text::fold(id) == *item || text::fold(&owned.item.name) == *item
            }),
            Question::Prop { scene, id, state } => {
                self.everyone.iter().any(|(_, species, part)| {
                    part.zip(species.piece.as_ref()).is_some_and(|(part, piece)| {
                        part.member == *id
                            && scene.as_ref().is_none_or(|scene| *scene == piece.scene)
                            && part.state_of(piece) == state
                    })
                })
            }
            Question::Room(name) => name == **self.world_name,
            Question::Visited(name) => name == **self.world_name || places.contains_key(name),
            Question::Player(pack) => {
                let pets = self.everyone.iter().filter(|(.., part)| part.is_none());
                pets.min_by_key(|(pet, ..)| pet.number).is_some_and(|(_, it, _)| it.id == *pack)
            }
            Question::Present(pack) => {
                // It always counts itself, or a `visible` that asks about it would flicker.
                self.present.iter().chain([asker]).any(|species| {
                    let plays = species.piece.as_ref().and_then(|piece| piece.plays.as_ref());
                    species.id == *pack || plays == Some(pack)
                })
            }
        }
    }
}

pub(super) fn answer_questions(
    mut pets: Query<(&Species, Option<&Care>, &Places, &mut Facts, &mut Outfit)>,
    sources: Sources,
) {
    for (species, care, places, mut facts, mut outfit) in &mut pets {
        let questions = species.questions.iter();
        facts.affirmed = questions
            .filter(|it| sources.affirm(it, species, &facts, care, places))
            .cloned()
            .collect();
        let variant = species.variants.iter().position(|it| it.when.holds(&*facts));
        if variant != outfit.variant {
            outfit.variant = variant;
            sources.clock.wake_now();
        }
    }
}

pub(super) fn come_and_go(
    mut commands: Commands,
    mut pieces: Query<(Entity, &Species, &Facts, &mut Part, Has<Absent>)>,
    clock: Res<Clock>,
) {
    for (entity, species, facts, mut part, is_absent) in &mut pieces {
        let is_visible = species.piece.as_ref().is_none_or(|piece| piece.visible.holds(facts));
        // From here on, its condition governs it again.
        part.is_called_out &= !is_visible;
        match (is_visible || part.is_called_out, is_absent) {
            (true, true) => _ = commands.entity(entity).remove::<Absent>(),
            (false, false) => _ = commands.entity(entity).insert(Absent),
            _ => continue,
        }
        clock.wake_now();
    }
}
