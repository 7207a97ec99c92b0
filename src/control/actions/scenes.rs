//! Puts scenes out, and keeps one piece for each of their members.

use crate::pet::RoomPiece;
use std::{collections::BTreeSet, sync::Arc};

use bevy::prelude::*;

use super::{
    household::Arrivals,
    lookup::{ListedPet, PetLookup},
};
use crate::{
    base::error::{Result, failure},
    pack::{PackId, PackKey},
    pet::{ActivePacks, Clicked, Dismissed, PetId, prelude::*},
    props::PieceState,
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
        known: &[ListedPet],
    ) -> Vec<(Entity, PetId)> {
        let mut taken = known.iter().map(|it| it.id.clone()).collect();
        // A layout is in pixels, which mean nothing in the room.
        let at = at.filter(|_| **self.world_name != room::NAME);
        let put_out = |member: &Arc<Pack>| {
            let (piece, new) = (piece_for(key, &member.id, known), PieceState::default());
            let state = piece.and_then(|it| self.pieces.get(it.entity).ok()).unwrap_or(&new);
            let place = at.and_then(|at| state.place_in(member, at));
            match piece {
                Some(piece) => self.bring_back(piece, place, scene),
                None => self.spawn(new_piece(key, scene, &member.id, &mut taken), place, scene),
            }
        };
        scene.members.iter().map(put_out).collect()
    }
}

fn piece_for<'a>(
    key: &PackKey,
    member: &PackId,
    known: &'a [ListedPet],
) -> Option<&'a ListedPet<'a>> {
    known.iter().find(|it| it.pack == *key && it.member.as_ref() == Some(member))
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
    PetRecord::piece(id, key.clone(), member.clone())
}

/// A member that an edit adds to a scene that is out appears at once.
pub fn complete_scenes(
    mut commands: Commands,
    (pets, out): (
        PetLookup,
        Query<&Identity, (With<PieceState>, Without<Dismissed>, Without<RoomPiece>)>,
    ),
    (active_packs, mut household): (Res<ActivePacks>, ResMut<Household>),
) {
    let keys = BTreeSet::from_iter(out.iter().map(|it| &it.pack));
    let known = if keys.is_empty() { return } else { pets.all() };
    let mut taken = known.iter().map(|it| it.id.clone()).collect();
    for (key, scene) in keys.into_iter().filter_map(|key| Some((key, active_packs.pack(key)?))) {
        for member in scene.members.iter().filter(|it| piece_for(key, &it.id, &known).is_none()) {
            spawn_pet(&mut commands, &mut household, new_piece(key, scene, &member.id, &mut taken));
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
        return Err(failure!(Invalid, t!("command-takes-no-clicks")));
    }
    clicks.write(Clicked(entity));
    Ok(Reply::done())
}
