//! A pet's character: four traits, which make some instincts stronger than others.

use bevy::prelude::*;
use rand::{RngExt, seq::SliceRandom};
use serde::{Deserialize, Serialize};

use super::{Dismissed, Identity, Pet, PetRng};
use crate::base::{
    language::{Phrase, phrase, t},
    reflection::register_types,
    text,
};

register_types!(Traits);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Trait {
    Playful,
    Bold,
    Sociable,
    Lazy,
}

/// Each runs from 0 to 100. They are saved.
#[derive(Component, Reflect, Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Traits {
    #[reflect(@0..=100_u32)]
    pub playful: u32,
    #[reflect(@0..=100_u32)]
    pub bold: u32,
    #[reflect(@0..=100_u32)]
    pub sociable: u32,
    #[reflect(@0..=100_u32)]
    pub lazy: u32,
}

impl Trait {
    pub const ALL: [Self; 4] = [Self::Playful, Self::Bold, Self::Sociable, Self::Lazy];

    pub fn name(self) -> &'static str {
        ["playful", "bold", "sociable", "lazy"][self as usize]
    }
}

impl Default for Traits {
    fn default() -> Self {
        Self { playful: 50, bold: 50, sociable: 50, lazy: 50 }
    }
}

impl Traits {
    pub fn get(mut self, which: Trait) -> u32 {
        *self.get_mut(which)
    }

    pub fn get_mut(&mut self, which: Trait) -> &mut u32 {
        match which {
            Trait::Playful => &mut self.playful,
            Trait::Bold => &mut self.bold,
            Trait::Sociable => &mut self.sociable,
            Trait::Lazy => &mut self.lazy,
        }
    }

    /// Times the usual weight of an instinct that this trait drives: none at 0, 1 at 50, and 4 at 100.
    pub fn factor(self, which: Trait) -> f32 {
        (self.get(which) as f32 / 50.0).powi(2)
    }

    fn strongest(self) -> Trait {
        Trait::ALL.into_iter().max_by_key(|it| self.get(*it)).unwrap_or(Trait::Playful)
    }

    /// Such as "Playful and shy".
    pub fn in_words(self) -> String {
        const WORDS: [(Phrase, Phrase); 4] = [
            (phrase!("character-playful"), phrase!("character-serious")),
            (phrase!("character-bold"), phrase!("character-shy")),
            (phrase!("character-sociable"), phrase!("character-aloof")),
            (phrase!("character-lazy"), phrase!("character-tireless")),
        ];
        let word = |which: Trait| match self.get(which) {
            70.. => Some(WORDS[which as usize].0.to_string()),
            ..=30 => Some(WORDS[which as usize].1.to_string()),
            _ => None,
        };
        let mut all = Trait::ALL;
        all.sort_by_key(|it| std::cmp::Reverse(self.get(*it)));
        let words = Vec::from_iter(all.into_iter().filter_map(word));
        text::as_sentence(&match &words[..] {
            [] => t!("character-even"),
            [only] => only.clone(),
            [first @ .., last] => {
                t!("character-list", first = first.join(&t!("list-separator")), last)
            }
        })
    }
}

/// A pet is strong in what the household has least of and weak in what it has most of, so that no two are alike.
pub(super) fn give_traits(
    mut commands: Commands,
    newcomers: Query<(Entity, &Identity, &PetRng), (With<Pet>, Without<Traits>)>,
    others: Query<&Traits, Without<Dismissed>>,
) {
    if newcomers.is_empty() {
        return;
    }
    let mut counts = [0_u32; 4];
    others.iter().for_each(|it| counts[it.strongest() as usize] += 1);
    for (pet, _, rng) in newcomers.iter().sort::<&Identity>() {
        // From a copy, so that a pet's other chances are the same with traits as without.
        let mut rng = (**rng).clone();
        let mut by_rarity = Trait::ALL;
        by_rarity.shuffle(&mut rng);
        by_rarity.sort_by_key(|it| counts[*it as usize]);
        let [strong, .., weak] = by_rarity;
        counts[strong as usize] += 1;
        let mut traits = Traits::default();
        for which in Trait::ALL {
            *traits.get_mut(which) = rng.random_range(match which {
                _ if which == strong => 80..=95,
                _ if which == weak => 12..=28,
                _ => 35..=65,
            });
        }
        commands.entity(pet).insert(traits);
    }
}
