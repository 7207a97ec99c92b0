//! What a stroke does to a pet. Each world tells for itself when the user has given one.

use std::time::Duration;

use bevy::prelude::*;

use super::{Cued, CurrentPack, Identity, Pet, PetEvent, PetEventKind, PetSystems, Remark};
use crate::pack::{Cue, Topic};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Clicked>()
        .add_message::<Stroked>()
        .add_systems(Update, (pat, enjoy_strokes).chain().in_set(PetSystems::Notice));
}

/// The user clicked it, and did not pick it up.
#[derive(Message, Debug, Clone, Copy)]
pub struct Clicked(pub Entity);

#[derive(Message, Debug, Clone, Copy)]
pub struct Stroked {
    pub pet: Entity,
    /// How long the pet goes on showing it.
    pub afterglow: Duration,
    /// A stroke that only goes on is not counted again.
    pub is_new: bool,
}

impl Stroked {
    pub fn once(pet: Entity) -> Self {
        Self { pet, afterglow: Duration::from_secs(2), is_new: true }
    }
}

fn pat(
    mut clicks: MessageReader<Clicked>,
    pets: Query<Entity, With<Pet>>,
    mut strokes: MessageWriter<Stroked>,
) {
    strokes.write_batch(pets.iter_many(clicks.read().map(|it| it.0)).map(Stroked::once));
}

fn enjoy_strokes(
    mut strokes: MessageReader<Stroked>,
    pets: Query<(&Identity, &CurrentPack)>,
    (mut cues, mut remarks): (MessageWriter<Cued>, MessageWriter<Remark>),
    mut pet_events: MessageWriter<PetEvent>,
) {
    for &Stroked { pet, afterglow, is_new } in strokes.read() {
        cues.write(Cued { pet, cue: Cue::Stroked, lasting: Some(afterglow) });
        let Some((identity, pack)) = pets.get(pet).ok().filter(|_| is_new) else { continue };
        pet_events.write(PetEvent::new(&identity.id, PetEventKind::Stroked, ""));
        if pack.speech.has_answer_to(Topic::Hug) {
            remarks.write(Remark::by(pet, Topic::Hug));
        }
    }
}
