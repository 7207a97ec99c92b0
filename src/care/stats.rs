//! Hunger, mood and affinity. They are saved.

use crate::base::reflection::register_types;
use bevy::prelude::*;
use serde::{Deserialize, Serialize};

register_types!(Care);

/// Each runs from 0 to 100, and more is better: at a hunger of 100 the pet is full.
#[derive(Component, Reflect, Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Care {
    #[reflect(@0.0..=100.0_f32)]
    pub hunger: f32,
    #[reflect(@0.0..=100.0_f32)]
    pub mood: f32,
    #[reflect(@0.0..=100.0_f32)]
    pub affinity: f32,
}

impl Care {
    /// To hundredths, for showing.
    pub fn rounded(self) -> Self {
        let [hunger, mood, affinity] =
            [self.hunger, self.mood, self.affinity].map(|it| (it * 100.0).round() / 100.0);
        Self { hunger, mood, affinity }
    }
}

impl Default for Care {
    fn default() -> Self {
        Self { hunger: 80.0, mood: 70.0, affinity: 30.0 }
    }
}
