//! Furnishes the room from its pack: one piece for each member, where the layout or the user has put it.

use std::{f32::consts::FRAC_PI_2, sync::Arc};

use bevy::{math::bounding::Aabb3d, prelude::*};

use super::{
    Backdrop, Mover, NAME, RoomBody, Viewer,
    layout::{PlacedBlock, RoomLayout},
};
use crate::{
    pack::{Block, FurniturePlan, ObjectModel, PackId, PackKey, RoomShell},
    pet::{ActivePacks, Dismissed, Places, RoomPiece, Spot, prelude::*},
    props::PieceState,
    save::{PetRecord, spawn_pet},
    settings::USUAL_ROOM,
};

register_types!(RoomChoice, CurrentRoom, Furniture);

#[derive(Resource, Reflect, Default)]
pub struct RoomChoice {
    /// In place of the setting.
    pub preview: Option<PackKey>,
    /// The pack that is wanted, and then the one that stands in for it.
    pub keys: Vec<PackKey>,
}

/// The room that is furnished now. A real room has none.
#[derive(Resource, Reflect, Default, Deref)]
pub struct CurrentRoom(#[reflect(ignore)] Option<RoomShell>);

/// It has colliders, and stands where the room's pack says. The user's own bowl or bed has the plan of the room's.
#[derive(Component, Reflect, Deref)]
#[reflect(from_reflect = false)]
pub(super) struct Furniture(#[reflect(ignore)] Arc<FurniturePlan>);

impl Furniture {
    fn yaw(&self) -> f32 {
        f32::from(self.quarter_turns) * FRAC_PI_2
    }

    /// The one for the state that its piece is in.
    pub fn model(&self, pack: &Pack, state: &PieceState) -> &ObjectModel {
        let level = pack
            .piece
            .as_ref()
            .and_then(|piece| piece.states.iter().position(|it| it == state.state_of(piece)));
        &self.models[level.unwrap_or(0).min(self.models.len() - 1)]
    }

    /// Its colliders, if it stood at `spot`.
    pub fn blocks_at(&self, spot: Vec2) -> impl Iterator<Item = (Aabb3d, &Block)> {
        // By swapping, since a sine would leave the sides of two blocks a hair apart.
        let turned = |point: Vec3A| {
            (0..self.quarter_turns).fold(point, |it, _| Vec3A::new(it.z, it.y, -it.x))
        };
        self.blocks.iter().map(move |block| {
            let [one, other] = [block.bounds.min, block.bounds.max]
                .map(|it| turned(it) + Vec3A::new(spot.x, 0.0, spot.y));
            (Aabb3d { min: one.min(other), max: one.max(other) }, block)
        })
    }
}

pub(super) fn furnish(
    mut commands: Commands,
    pieces: Query<(Entity, &Identity, Has<RoomPiece>), With<PieceState>>,
    (packs, settings, viewer): (Res<ActivePacks>, Res<Settings>, Res<Viewer>),
    (mut choice, mut current, mut household): (
        ResMut<RoomChoice>,
        ResMut<CurrentRoom>,
        ResMut<Household>,
    ),
    mut was_real: Local<bool>,
) {
    let is_real = viewer.backdrop == Backdrop::RealRoom;
    if std::mem::replace(&mut *was_real, is_real) == is_real
        && !packs.is_changed()
        && !settings.is_changed()
        && !choice.is_changed()
    {
        return;
    }
    let [set, usual] = [&settings.room, USUAL_ROOM].map(|it| PackKey::Id(PackId::from_name(it)));
    let wanted = choice.preview.clone().unwrap_or(set);
    choice.keys = vec![wanted.clone(), usual];
    if !packs.contains_key(&wanted) {
        return;
    }
    let room = choice
        .keys
        .iter()
        .find_map(|key| Some((key, packs.pack(key).filter(|it| it.room.is_some())?)));
    if room.is_some_and(|it| *it.0 != wanted) {
        warn_once!(
            "{wanted} is no room that works, so the pets are in the {USUAL_ROOM}; see `perch list`"
        );
    }
    let room = room.filter(|_| !is_real);
    current.0 = room.and_then(|it| it.1.room.clone());
    for (piece, identity, is_out) in &pieces {
        match (room.is_some_and(|it| *it.0 == identity.pack), is_out) {
            (true, false) => _ = commands.entity(piece).remove::<Dismissed>().insert(RoomPiece),
            (false, true) => _ = commands.entity(piece).remove::<RoomPiece>().insert(Dismissed),
            _ => {}
        }
    }
    let Some((key, room)) = room else { return };
    for member in &room.members {
        if !pieces
            .iter()
            .any(|(_, it, _)| it.pack == *key && it.member.as_ref() == Some(&member.id))
        {
            let record = PetRecord::piece(
                format!("{}-{}", room.id, member.id),
                key.clone(),
                member.id.clone(),
            );
            let piece = spawn_pet(&mut commands, &mut household, record);
            commands.entity(piece).insert(RoomPiece);
        }
    }
}

/// A bowl or a bed that the user has brought takes the place and the looks of the room's, and keeps its meals.
pub(super) fn hand_out_plans(
    mut commands: Commands,
    pieces: Query<(Entity, &Identity, &CurrentPack, Option<&Furniture>), With<PieceState>>,
) {
    let service = |pack: &Pack| pack.piece.as_ref()?.serves;
    let oldest = |pack: &Pack, is_own: bool| {
        service(pack)?;
        let alike = pieces
            .iter()
            .filter(|it| service(it.2) == service(pack) && it.2.furniture.is_some() == is_own);
        alike.min_by_key(|it| it.1.number)
    };
    for (piece, _, pack, had) in &pieces {
        let is_own = pack.furniture.is_some();
        let counterpart =
            oldest(pack, !is_own).filter(|_| oldest(pack, is_own).is_some_and(|it| it.0 == piece));
        let plan = counterpart.map_or(&pack.furniture, |it| &it.2.furniture);
        match (plan, had) {
            (Some(plan), Some(had)) if Arc::ptr_eq(plan, had) => {}
            (Some(plan), _) => _ = commands.entity(piece).insert(Furniture(plan.clone())),
            (None, Some(_)) => _ = commands.entity(piece).remove::<Furniture>(),
            (None, None) => {}
        }
    }
}

pub(super) fn place_furniture(
    mut commands: Commands,
    mut pieces: Query<
        (Entity, &Furniture, &Places, Option<&mut RoomBody>),
        Or<(Changed<Furniture>, Changed<Places>)>,
    >,
    current: Res<CurrentRoom>,
) {
    let half = current.0.as_ref().map_or(Vec2::MAX, |it| it.size / 2.0);
    for (piece, furniture, places, body) in &mut pieces {
        let moved = places
            .spot(Spot::Home, NAME)
            .map(|it| it.xz())
            .filter(|it| !furniture.is_fixed && it.abs().cmple(half).all());
        let placed = RoomBody::standing(moved.unwrap_or(furniture.spot), furniture.yaw());
        match body {
            Some(mut body) if !matches!(body.mover, Mover::Hand { .. }) => *body = placed,
            Some(_) => {}
            None => _ = commands.entity(piece).insert(placed),
        }
    }
}

pub(super) fn survey(
    pieces: Query<(Entity, &Furniture, &RoomBody, &CurrentPack)>,
    (current, viewer): (Res<CurrentRoom>, Res<Viewer>),
    mut layout: ResMut<RoomLayout>,
) {
    let mut blocks = Vec::new();
    for (owner, furniture, body, pack) in &pieces {
        let is_used = pack.piece.as_ref().is_some_and(|it| it.serves.is_some());
        blocks.extend(
            furniture
                .blocks_at(body.spot())
                .map(|(bounds, it)| PlacedBlock::new(owner, bounds, it.seat, is_used)),
        );
    }
    let walls = viewer.walls(current.0.as_ref());
    layout.set_if_neq(RoomLayout { floor: viewer.floor, walls, blocks });
}
