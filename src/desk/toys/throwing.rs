//! A throw by command: an arc from where the toy is, to where it is to land.

use bevy::prelude::*;
use rand::{RngExt, seq::IndexedRandom};

use crate::{
    desk::{
        Cursor, DeskSize, Footing, Terrain,
        footing::{Aim, LooseMotion},
        leap::Leap,
        navigation::Navigator,
        terrain::{Ledge, LedgeKind},
    },
    pet::{Toy, prelude::*},
    toys::{HeldBy, Throw, Thrown},
};

/// How far the arc rises over its higher end: this share of the way across, within these pixels.
const RISE_SHARE: f32 = 0.22;
const RISES_PX: (f32, f32) = (70.0, 260.0);
/// A throw that no one aimed rolls on a little.
const ROLL_SHARE: f32 = 0.12;
const NARROWEST_TARGET_PX: f32 = 120.0;
/// Of so many places drawn, it goes to the farthest.
const TRIES: usize = 3;

pub(in crate::desk) fn throw(
    mut commands: Commands,
    mut throws: MessageReader<Throw>,
    mut toys: Query<(Ref<DeskSize>, &mut Footing, &mut PetRng), With<Toy>>,
    pets: Query<(&Identity, &CurrentPack, &DeskSize, &Footing), (With<Pet>, Without<Toy>)>,
    (terrain, cursor, clock): (Res<Terrain>, Res<Cursor>, Res<Clock>),
) {
    for &Throw { toy, to } in throws.read() {
        let Ok((size, mut footing, mut rng)) = toys.get_mut(toy) else { continue };
        let first_pet = pets.iter().min_by_key(|it| it.0);
        let within = |point: Vec2| {
            let point = terrain.confine(point, &size);
            point.with_y(point.y.max(terrain.room_around(point, &size).min.y))
        };
        // One that was put out for this comes from the user's hand, or else from beside a pet.
        let hand = cursor
            .position()
            .or(first_pet.map(|it| it.3.feet(clock.now())))
            .filter(|_| size.is_added());
        let from = within(hand.unwrap_or(footing.feet(clock.now())));
        let within_reach = first_pet.and_then(|(_, pack, size, footing)| {
            let Footing::Supported(stand) = footing else { return None };
            let navigator = Navigator { terrain: &terrain, pack, size, px_per_second: 100.0 };
            Some(
                navigator
                    .explore(&stand.ledge, stand.x, from)
                    .into_iter()
                    .map(|it| it.ledge)
                    .collect(),
            )
        });
        let landing = within(
            to.or_else(|| {
                pick_landing(within_reach.unwrap_or_else(|| terrain.ledges.clone()), from, &mut rng)
            })
            .unwrap_or(from),
        );
        let headroom =
            |point: Vec2| from.y.min(landing.y) - terrain.room_around(point, &size).min.y - 2.0;
        let rise = ((landing.x - from.x).abs() * RISE_SHARE).clamp(RISES_PX.0, RISES_PX.1);
        let leap = Leap::between(from, landing, rise.min(headroom(from).max(headroom(landing))));
        *footing = Footing::Loose(LooseMotion {
            feet: from,
            velocity: leap.velocity,
            spin_radians_per_second: leap.velocity.x / size.height,
            aim: Some(Aim { leap, roll_share: if to.is_some() { 0.0 } else { ROLL_SHARE } }),
            ..default()
        });
        commands.entity(toy).remove::<HeldBy>();
        commands.write_message(Thrown { toy, from: from.extend(0.0) });
    }
}

fn pick_landing(mut ledges: Vec<Ledge>, from: Vec2, rng: &mut PetRng) -> Option<Vec2> {
    ledges.retain(|it| {
        it.kind == LedgeKind::Edge && (it.right - it.left).min(it.headroom) >= NARROWEST_TARGET_PX
    });
    let draw = |_| {
        let ledge = ledges.choose(&mut **rng)?;
        Some(Vec2::new(ledge.left.lerp(ledge.right, rng.random_range(0.25..0.75)), ledge.y))
    };
    (0..TRIES).filter_map(draw).max_by(|a, b| a.distance(from).total_cmp(&b.distance(from)))
}
