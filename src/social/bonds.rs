//! The bond between two pets, which grows with the time that they spend together.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    pet::{PetId, prelude::*},
    space::{Body, User},
};

register_types!(Friends);

/// A bond grows at every so many looks around.
const LOOKS_PER_GROWTH: u32 = 15;
/// What a new bond gains each time: 2 a minute side by side, and 1 otherwise.
const GROWTH: (f32, f32) = (0.5, 0.25);
const NEAR_IN_LENGTHS: f32 = 4.0;
/// In a crowd, a pet gets to know only so many to each side, and remembers only so many in all.
const NEIGHBOURS: usize = 4;
const MOST_FRIENDS: usize = 12;

/// From 0 to 100, for each pet that it knows. It is saved.
#[derive(
    Component, Reflect, Debug, Clone, Default, PartialEq, Deref, DerefMut, Serialize, Deserialize,
)]
#[serde(transparent)]
pub struct Friends(#[reflect(@0.0..=100.0_f32)] pub BTreeMap<PetId, f32>);

impl Friends {
    pub fn bond_with(&self, other: &Identity) -> f32 {
        self.get(&other.id).copied().unwrap_or(0.0)
    }

    /// To hundredths, for showing.
    pub fn rounded(&self) -> Self {
        Self(self.iter().map(|(id, bond)| (id.clone(), (bond * 100.0).round() / 100.0)).collect())
    }

    fn has_room_for(&self, other: &Identity) -> bool {
        self.len() < MOST_FRIENDS || self.contains_key(&other.id)
    }
}

/// A strong bond gains less from the same, so the best of friends take days to make.
pub(super) fn strengthen(
    pair: [Entity; 2],
    gain: f32,
    pets: &mut Query<(&Identity, &mut Friends)>,
) {
    let Ok([(one, mut ones), (other, mut others)]) = pets.get_many_mut(pair) else { return };
    if ones.has_room_for(other) && others.has_room_for(one) {
        let bond = ones.bond_with(other);
        let bond = bond + gain * (1.0 - bond / 100.0).powi(2);
        ones.insert(other.id.clone(), bond);
        others.insert(one.id.clone(), bond);
    }
}

pub(super) fn grow_bonds(
    bodies: Query<(Entity, &Body), (With<Pet>, Without<OutOfSight>)>,
    mut pets: Query<(&Identity, &mut Friends)>,
    (user, clock): (Res<User>, Res<Clock>),
    mut looks: Local<u32>,
) {
    *looks = (*looks + 1) % LOOKS_PER_GROWTH;
    if *looks > 0 || user.is_away {
        return;
    }
    let mut in_a_row =
        Vec::from_iter(bodies.iter().map(|(pet, body)| (pet, body.feet(clock.now()), body.size.x)));
    in_a_row.sort_by(|a, b| a.1.x.total_cmp(&b.1.x));
    for (index, &(pet, feet, length)) in in_a_row.iter().enumerate() {
        for &(other, other_feet, _) in in_a_row[index + 1..].iter().take(NEIGHBOURS) {
            let is_near = feet.distance(other_feet) <= length * NEAR_IN_LENGTHS;
            strengthen([pet, other], if is_near { GROWTH.0 } else { GROWTH.1 }, &mut pets);
        }
    }
}

/// A new pet may be given the id of one that was erased, and must not come into its friends.
pub(super) fn forget_pet(
    removal: On<Remove, Identity>,
    mut pets: Query<(&Identity, &mut Friends)>,
) {
    let Ok(id) = pets.get(removal.entity).map(|(it, _)| it.id.clone()) else { return };
    pets.iter_mut().for_each(|(_, mut friends)| _ = friends.remove(&id));
}
