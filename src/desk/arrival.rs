//! How pets come onto the desktop, are moved about it by command, and leave it.

use super::footing::{Flight, LooseMotion, ScriptedMotion, Stand};
use crate::pet::Edited;
use std::time::Duration;

use bevy::prelude::*;
use rand::RngExt;

use super::{
    Cover, Cursor, DeskSize, Displaced, Footing, Heading, JumpPlan, Terrain,
    acting::Performance,
    footing::FlightKind,
    giving_way::GivingWay,
    home::{HomeSpot, Outing, Tether},
    navigation::NavPath,
    scene_layout::Marked,
    teleport::Teleport,
    terrain::Arena,
    user_work::Ghost,
};
use crate::{
    pet::{Attended, Places, Relocate, WorldName, prelude::*},
    platform::Layout,
};

const LONGEST_HANG: Duration = Duration::from_secs(2);

pub(super) fn place_newcomers(
    mut commands: Commands,
    mut pets: Query<(Entity, &DeskSize, &Places, &mut PetRng), Without<Footing>>,
    (terrain, world_name, clock): (Res<Terrain>, Res<WorldName>, Res<Clock>),
    mut cues: MessageWriter<Cued>,
) {
    let Some(primary) = terrain.arenas.first() else { return };
    for (entity, desk_size, places, mut rng) in &mut pets {
        let (feet, facing) = match places.get(**world_name) {
            Some(place) => (Vec2::new(place.x, place.y), place.facing),
            None => {
                let x = primary.bounds.min.x + primary.bounds.width() * rng.random_range(0.1..0.9);
                (top_of(primary, x), rng.facing())
            }
        };
        if !terrain.contains(feet) {
            commands.entity(entity).insert(Displaced { feet, monitor: None });
        }
        let footing = Footing::set_down(feet, FlightKind::Drop, desk_size, &terrain);
        if footing.support().is_none() {
            cues.write(Cued::new(entity, Cue::Fall));
        }
        let performance = Performance::default();
        let jump_plan = JumpPlan::stirring_soon(&mut rng, &clock);
        commands.entity(entity).insert((footing, Heading(facing), jump_plan, performance));
    }
}

pub(super) fn relocate(
    mut requests: MessageReader<Relocate>,
    mut pets: Query<(&DeskSize, &mut Footing, &mut PetRng)>,
    (terrain, layout, cover, cursor): (Res<Terrain>, Res<Layout>, Res<Cover>, Res<Cursor>),
    clock: Res<Clock>,
    mut cues: MessageWriter<Cued>,
    mut hanging: Local<Option<(Relocate, Moment)>>,
) {
    // Whoever was dragging it may have died.
    let abandoned = hanging
        .take_if(|(_, until)| clock.is_due(*until))
        .map(|(it, _)| Relocate { is_held: false, ..it });
    for request @ Relocate { pet, to, is_held } in
        abandoned.into_iter().chain(requests.read().copied())
    {
        hanging.take_if(|(earlier, _)| earlier.pet == pet);
        let Ok((desk_size, mut footing, mut rng)) = pets.get_mut(pet) else { continue };
        let cursor_in = |arena: &Arena| cursor.position().filter(|at| arena.bounds.contains(*at));
        let rank = |arena: &&Arena| {
            (cover.fills(arena.bounds.center(), &layout), cursor_in(arena).is_none())
        };
        let Some(arena) = terrain.arenas.iter().min_by_key(rank) else { continue };
        let x = cursor_in(arena).unwrap_or(arena.bounds.center()).x;
        let feet = to.unwrap_or_else(|| top_of(arena, x + rng.random_range(-120.0..120.0)));
        if is_held && hanging.is_none() {
            *hanging = Some((request, clock.after(LONGEST_HANG)));
            *footing = Footing::Held(terrain.confine(feet, desk_size));
            cues.write(Cued::new(pet, Cue::Held));
            continue;
        }
        *footing = Footing::set_down(feet, FlightKind::Drop, desk_size, &terrain);
        cues.write(Cued::new(pet, footing.cue_on_arrival()));
    }
}

/// A body whose place or speed has been edited goes on from there, with a new rigid body if it had one.
pub(super) fn follow_edit(
    edited: On<Edited>,
    mut bodies: Query<(&DeskSize, &mut Footing)>,
    terrain: Res<Terrain>,
    mut moves: MessageWriter<Relocate>,
) {
    let pet = edited.entity;
    let Some((size, mut footing)) = bodies.get_mut(pet).ok().filter(|_| edited.is::<Footing>())
    else {
        return;
    };
    match *footing {
        Footing::Supported(Stand { x, ledge, .. })
        | Footing::Scripted(ScriptedMotion { stand: Some(Stand { x, ledge, .. }), .. }) => {
            moves.write(Relocate { pet, to: Some(Vec2::new(x, ledge.y)), is_held: false });
        }
        Footing::Airborne(Flight { feet, velocity, .. }) => {
            *footing = Footing::flying(terrain.confine(feet, size), velocity, FlightKind::Fall);
        }
        Footing::Loose(LooseMotion { feet, velocity, turn_radians, hangs_from, .. }) => {
            let feet = terrain.confine(feet, size);
            *footing = Footing::Loose(LooseMotion {
                feet,
                velocity,
                turn_radians,
                hangs_from,
                ..default()
            });
        }
        _ => {}
    }
}

/// Just under the top edge, since the edge itself may be the floor of a monitor above.
fn top_of(arena: &Arena, x: f32) -> Vec2 {
    Vec2::new(x.clamp(arena.bounds.min.x, arena.bounds.max.x), arena.bounds.min.y + 1.0)
}

pub(super) fn leave(
    removal: On<Remove, CurrentPack>,
    mut commands: Commands,
    mut cursor: ResMut<Cursor>,
) {
    // If another still hangs from it, the next update says so.
    cursor.has_a_toy = false;
    let mut entity = commands.entity(removal.entity);
    entity.try_remove::<(Footing, DeskSize, Heading, JumpPlan, Marked, Performance, Displaced)>();
    entity
        .try_remove::<(NavPath, HomeSpot, Outing, Tether, Teleport, GivingWay, Attended, Ghost)>();
}
