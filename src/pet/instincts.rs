//! Instincts: what any pet may want, on top of its pack's own states.
//!
//! Before a pet chooses, [`Deciding`] lets each feature allow the instincts that it knows of. The
//! selector weighs those by [`INSTINCTS`]. When one is taken up, [`Began`] lets that feature give it a target.

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;

use super::{Activity, Clock, Moment, OutOfSight, Trait, Typing};
use crate::{
    base::{
        language::{Phrase, phrase},
        reflection::register_types,
    },
    pack::{Cue, State},
    settings::Settings,
};

register_types!(Instincts, Pursuit);

pub struct Instinct {
    pub cue: Cue,
    /// Where all of the pack's own states together have 1.
    pub weight: f32,
    pub driven_by: Option<Trait>,
    pub cooldown: Duration,
    /// For the inspector, when it is not allowed.
    pub needs: Phrase,
}

const fn row(
    cue: Cue,
    weight: f32,
    driven_by: Option<Trait>,
    cooldown_seconds: u64,
    needs: Phrase,
) -> Instinct {
    Instinct { cue, weight, driven_by, cooldown: Duration::from_secs(cooldown_seconds), needs }
}

const PLAYFUL: Option<Trait> = Some(Trait::Playful);
const BOLD: Option<Trait> = Some(Trait::Bold);
const SOCIABLE: Option<Trait> = Some(Trait::Sociable);
const LAZY: Option<Trait> = Some(Trait::Lazy);

pub const INSTINCTS: &[Instinct] = &[
    row(Cue::Bat, 0.10, PLAYFUL, 120, phrase!("instinct-bat")),
    row(Cue::Stalk, 1.5, PLAYFUL, 0, phrase!("instinct-stalk")),
    row(Cue::Push, 0.05, BOLD, 240, phrase!("instinct-push")),
    row(Cue::SitIn, 0.12, None, 240, phrase!("instinct-sit-in")),
    row(Cue::TagAlong, 0.10, SOCIABLE, 60, phrase!("instinct-tag-along")),
    row(Cue::Tag, 0.08, PLAYFUL, 200, phrase!("instinct-tag")),
    row(Cue::Nuzzle, 0.25, SOCIABLE, 180, phrase!("instinct-nuzzle")),
    row(Cue::MakeRoom, 0.0, None, 0, phrase!("instinct-make-room")),
    row(Cue::Dash, 0.04, PLAYFUL, 180, phrase!("instinct-dash")),
    row(Cue::Explore, 0.05, BOLD, 75, phrase!("instinct-explore")),
    row(Cue::Lounge, 0.04, LAZY, 90, phrase!("instinct-lounge")),
    row(Cue::Bedtime, 0.3, SOCIABLE, 600, phrase!("instinct-bedtime")),
    row(Cue::Nap, 3.0, None, 0, phrase!("instinct-nap")),
    row(Cue::Yawn, 0.04, LAZY, 150, phrase!("instinct-yawn")),
    row(Cue::Groom, 0.06, None, 90, phrase!("instinct-groom")),
    row(Cue::Welcome, 0.012, SOCIABLE, 420, phrase!("instinct-welcome")),
    row(Cue::Bask, 0.02, None, 0, phrase!("instinct-bask")),
    row(Cue::Treasure, 0.005, None, 0, phrase!("instinct-treasure")),
    row(Cue::Wave, 0.01, SOCIABLE, 600, phrase!("instinct-trick")),
    row(Cue::Spin, 0.01, PLAYFUL, 600, phrase!("instinct-trick")),
    row(Cue::Roll, 0.01, LAZY, 600, phrase!("instinct-trick")),
    row(Cue::Flip, 0.01, BOLD, 600, phrase!("instinct-trick")),
];

/// A pet is about to choose what to do, or the inspector asks what it would.
#[derive(EntityEvent)]
pub struct Deciding {
    #[event_target]
    pub pet: Entity,
}

/// A pet has taken up an instinct, by choice or by a cue.
#[derive(EntityEvent)]
pub struct Began {
    #[event_target]
    pub pet: Entity,
    pub cue: Cue,
}

/// The instincts that a pet may follow at its next choice.
#[derive(Component, Reflect, Default, Clone, Copy)]
pub struct Instincts {
    allowed: u64,
    pressing: u64,
    /// The user is typing, so it is not to run about.
    pub(super) is_subdued: bool,
}

impl Instincts {
    fn bit(cue: Cue) -> u64 {
        1 << (cue as u32 - Cue::Chase as u32)
    }

    pub fn allow(&mut self, cue: Cue, is_so: bool) {
        self.allowed |= Self::bit(cue) * u64::from(is_so);
    }

    /// It is all but sure to come next, whatever the pet's traits and cooldowns.
    pub fn press(&mut self, cue: Cue, is_so: bool) {
        self.allow(cue, is_so);
        self.pressing |= Self::bit(cue) * u64::from(is_so);
    }

    pub(super) fn is_allowed(&self, cue: Cue) -> bool {
        self.allowed & Self::bit(cue) != 0
    }

    pub(super) fn is_pressing(&self, cue: Cue) -> bool {
        self.pressing & Self::bit(cue) != 0
    }
}

/// The instinct that a pet is following. It lasts through the jumps, climbs and falls on the way.
#[derive(Component, Reflect, Default)]
pub struct Pursuit {
    pub(super) cue: Option<Cue>,
    pub(super) is_new: bool,
    /// The walk that goes on after a jump, a climb or a fall.
    pub(super) paused: Option<PausedWalk>,
    /// What follows, unless this is interrupted.
    pub then: Option<Cue>,
}

#[derive(Reflect)]
pub(super) struct PausedWalk {
    pub state: Arc<State>,
    pub step: usize,
    pub ends: Option<Moment>,
}

impl Pursuit {
    pub fn cue(&self) -> Option<Cue> {
        self.cue
    }
}

/// Asks the features what this pet might want.
pub fn consult_instincts(commands: &mut Commands, pet: Entity, typing: &Typing) {
    commands.entity(pet).insert(Instincts { is_subdued: **typing, ..default() });
    commands.trigger(Deciding { pet });
}

pub(super) fn consult_before_choosing(
    mut commands: Commands,
    pets: Query<(Entity, &Activity, &Pursuit), (With<super::Pet>, Without<OutOfSight>)>,
    (settings, typing, clock): (Res<Settings>, Res<Typing>, Res<Clock>),
) {
    for (pet, activity, pursuit) in pets.iter().filter(|_| settings.instincts) {
        if activity.is_over(clock.now()) && pursuit.paused.is_none() {
            consult_instincts(&mut commands, pet, &typing);
        }
    }
}

pub(super) fn announce_pursuits(
    mut commands: Commands,
    mut pets: Query<(Entity, &mut Pursuit), Changed<Pursuit>>,
) {
    for (pet, mut pursuit) in &mut pets {
        if let Some(cue) = pursuit.cue.filter(|_| pursuit.is_new) {
            pursuit.is_new = false;
            commands.trigger(Began { pet, cue });
        }
    }
}
