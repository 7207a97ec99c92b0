//! `show` and `hide`, at once or with a fade, and `summon`.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    direction,
    lookup::{PetLookup, gone},
};
use crate::{
    base::{
        error::Result,
        language::{Phrase, phrase},
    },
    pet::{Absent, Fade, Relocate, prelude::*},
    props::PieceState,
    protocol::Reply,
};

pub const ALL_HIDDEN: Phrase = phrase!("command-all-hidden");

#[derive(SystemParam)]
pub struct Hiding<'w, 's> {
    commands: Commands<'w, 's>,
    pets: PetLookup<'w, 's>,
    preferences: Query<'w, 's, (&'static Identity, &'static mut Preferences)>,
    looks: Query<'w, 's, (Entity, Has<OutOfSight>, Option<&'static Fade>)>,
    household: ResMut<'w, Household>,
    clock: Res<'w, Clock>,
    events: MessageWriter<'w, PetEvent>,
}

pub fn hide(
    In((name, fade_seconds)): In<(Option<String>, Option<f32>)>,
    mut hiding: Hiding,
) -> Result<Reply> {
    let only = hiding.pets.living_if_named(name)?;
    hiding.start_fades(only, true, fade_seconds)?;
    match only {
        Some(pet) => hiding.set(pet, true)?,
        None => hiding.set_for_all(true),
    }
    Ok(Reply::done())
}

pub fn show(
    In((name, fade_seconds)): In<(Option<String>, Option<f32>)>,
    mut hiding: Hiding,
    mut absent: Query<&mut PieceState, With<Absent>>,
) -> Result<Reply> {
    let only = hiding.pets.living_if_named(name)?;
    hiding.start_fades(only, false, fade_seconds)?;
    for pet in Vec::from_iter(hiding.pets.all().iter().map(|it| it.entity)) {
        if only.is_none_or(|only| only == pet) {
            hiding.set(pet, false)?;
        } else if hiding.household.is_hidden {
            // Showing one pet must not bring out the rest.
            hiding.set(pet, true)?;
        }
    }
    if let Some(mut piece) = only.and_then(|it| absent.get_mut(it).ok()) {
        piece.is_called_out = true;
    }
    hiding.set_for_all(false);
    Ok(Reply::done())
}

pub fn summon(
    In(name): In<Option<String>>,
    mut hiding: Hiding,
    mut moves: MessageWriter<Relocate>,
) -> Result<Reply> {
    for pet in hiding.pets.living_or_all(name)? {
        hiding.set(pet, false)?;
        moves.write(Relocate { pet, to: None, is_held: false });
    }
    Ok(if hiding.household.is_hidden {
        Reply::noting(ALL_HIDDEN.to_string())
    } else {
        Reply::done()
    })
}

impl Hiding<'_, '_> {
    fn start_fades(
        &mut self,
        only: Option<Entity>,
        is_leaving: bool,
        seconds: Option<f32>,
    ) -> Result {
        let length = direction::length(seconds.filter(|it| *it != 0.0))?;
        let meant = self.pets.all().into_iter().map(|it| it.entity);
        let meant = meant.filter(|it| only.is_none_or(|only| only == *it));
        for (entity, is_out_of_sight, fade) in self.looks.iter_many(meant) {
            let usual = if is_out_of_sight { 0.0 } else { 1.0 };
            let opacity = fade.map_or(usual, |fade| fade.opacity(self.clock.now()));
            let has_far_to_go = opacity != if is_leaving { 0.0 } else { 1.0 };
            let mut pet = self.commands.entity(entity);
            match length.filter(|it| has_far_to_go && !it.is_zero()) {
                Some(length) => pet.insert(Fade::new(opacity, is_leaving, length, &self.clock)),
                None => pet.remove::<Fade>(),
            };
        }
        Ok(())
    }

    fn set_for_all(&mut self, is_hidden: bool) {
        if std::mem::replace(&mut self.household.is_hidden, is_hidden) != is_hidden {
            let event = visibility_event(is_hidden);
            self.events.write(PetEvent { event, pet: None, detail: String::new() });
        }
    }

    fn set(&mut self, entity: Entity, is_hidden: bool) -> Result {
        let (identity, mut preferences) = self.preferences.get_mut(entity).map_err(gone)?;
        if preferences.is_hidden != is_hidden {
            preferences.is_hidden = is_hidden;
            self.events.write(PetEvent::new(&identity.id, visibility_event(is_hidden), ""));
        }
        Ok(())
    }
}

fn visibility_event(is_hidden: bool) -> PetEventKind {
    if is_hidden { PetEventKind::Hidden } else { PetEventKind::Shown }
}
