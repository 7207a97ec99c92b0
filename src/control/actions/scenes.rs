//! Puts scenes out, and keeps one piece for each of their members.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::{
    household::Arrivals,
    lookup::{ListedPet, PetLookup, gone},
};
use crate::{
    base::error::{Result, failure},
    pack::{Pack, PackId, PackKey},
    pet::{Clicked, Dismissed, PetId, PieceState, Place, Relocate},
    protocol::Reply,
    room,
    save::{PetRecord, spawn_pet},
};

impl Arrivals<'_, '_> {
    /// Brings back the pieces that were put away. `at` is where the scene's bottom centre goes.
    pub(super) fn put_out(
        &mut self,
        key: &PackKey,
        scene: &Pack,
        at: Option<Vec2>,
    ) -> Result<Vec<(Entity, PetId)>> {
        let (world_name, known) = (self.world_name.to_string(), self.pets.lookup().all());
        let mut taken = known.iter().map(|it| it.id.clone()).collect();
        // A layout is in pixels, which mean nothing in the room.
        let at = at.filter(|_| world_name != room::NAME);
        let mut arrived = Vec::new();
        for member in &scene.members {
            let place_for = |state: &PieceState| {
                let feet = at? + state.spot_in(member)?;
                Some((feet, (world_name.clone(), Place::at(feet, member.piece.as_ref()?.facing))))
            };
            let Some(piece) = self.piece_for(key, &member.id, &known) else {
                let mut record = new_piece(key, scene, &member.id, &mut taken);
                record.places.extend(record.part.as_ref().and_then(place_for).map(|it| it.1));
                let id = record.id.clone();
                self.announce(&id, scene);
                arrived.push((spawn_pet(&mut self.commands, &mut self.household, record), id));
                continue;
            };
            let entity = piece.entity;
            self.commands.entity(entity).remove::<Dismissed>();
            self.pets.get_mut(entity)?.is_hidden = false;
            if let Some((feet, place)) = self.pieces.get(entity).ok().and_then(place_for) {
                self.places.get_mut(entity).map_err(gone)?.extend([place]);
                if piece.is_living {
                    self.commands.write_message(Relocate {
                        pet: entity,
                        to: Some(feet),
                        is_held: false,
                    });
                }
            }
            if piece.is_dismissed || !piece.is_living {
                self.announce(&piece.id, scene);
            }
            arrived.push((entity, piece.id.clone()));
        }
        Ok(arrived)
    }

    fn piece_for<'a>(
        &self,
        key: &PackKey,
        member: &PackId,
        known: &'a [ListedPet],
    ) -> Option<&'a ListedPet> {
        let plays_it = |entity| self.pieces.get(entity).is_ok_and(|it| it.member == *member);
        known.iter().find(|it| it.pack == *key && plays_it(it.entity))
    }
}

/// Its id is added to `taken`.
fn new_piece(
    key: &PackKey,
    scene: &Pack,
    member: &PackId,
    taken: &mut BTreeSet<PetId>,
) -> PetRecord {
    let numbered = (2_u32..).map(|number| format!("{}-{member}-{number}", scene.id));
    let mut ids =
        [member.to_string(), format!("{}-{member}", scene.id)].into_iter().chain(numbered);
    let id = ids.find(|id| taken.insert(id.clone())).unwrap_or_default();
    let part = Some(PieceState::new(member.clone()));
    PetRecord { part, stays: true, ..PetRecord::new(id, key.clone()) }
}

/// A member that an edit adds to a scene that is out appears at once.
pub fn complete_scenes(mut arrivals: Arrivals) {
    let known = arrivals.pets.lookup().all();
    let mut taken = known.iter().map(|it| it.id.clone()).collect();
    let out = known.iter().filter(|it| it.is_piece && !it.is_dismissed);
    for key in BTreeSet::from_iter(out.map(|it| &it.pack)) {
        let Some(scene) = arrivals.active_packs.pack(key).cloned() else { continue };
        for member in &scene.members {
            if arrivals.piece_for(key, &member.id, &known).is_none() {
                let record = new_piece(key, &scene, &member.id, &mut taken);
                spawn_pet(&mut arrivals.commands, &mut arrivals.household, record);
            }
        }
    }
}

pub fn click(
    In(name): In<String>,
    pets: PetLookup,
    mut clicks: MessageWriter<Clicked>,
) -> Result<Reply> {
    let entity = pets.living(Some(name))?;
    if !pets.get(entity)?.1.piece.as_ref().is_some_and(|it| it.is_interactive) {
        return Err(failure!(
            Invalid,
            "that takes no clicks; name a prop, a hotspot or an interactive actor"
        ));
    }
    clicks.write(Clicked(entity));
    Ok(Reply::done())
}
