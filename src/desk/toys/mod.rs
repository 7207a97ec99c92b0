//! Toys on the desk: who has each, and how windows, pets and the pointer move them. `physics/` does the rest.

mod throwing;

pub(super) use throwing::throw;

use std::time::Duration;

use bevy::{ecs::entity::EntityHashMap, prelude::*};

use super::{
    Cursor, DeskSize, Footing, Heading, Terrain,
    footing::{LooseMotion, Stand},
    riding::carried,
    terrain::{Ledge, LedgeKind},
};
use crate::{
    pack::ToyPlay,
    pet::{TICK, Toy, prelude::*},
    platform::Layout,
    space::{Drawing, Trajectory},
    toys::{HeldBy, Nudge},
};

/// Any faster, and two balls could pass through each other within a step.
const FASTEST_PX_PER_SECOND: f32 = 2400.0;
/// Moves of a window that follow each other this closely are one drag.
const DRAG_GAP: Duration = Duration::from_millis(120);
/// A window that is dragged this fast, up or sideways, knocks its toys into the air.
const KNOCKING_PX_PER_SECOND: Vec2 = Vec2::new(1800.0, 700.0);
/// From a pet's feet to the middle of what it carries, in its lengths and heights: in its mouth, or in the hands of one that is upright.
const MOUTH: Vec2 = Vec2::new(0.5, 0.42);
const HANDS: Vec2 = Vec2::new(0.36, 0.42);

fn dangles(pack: &Pack) -> bool {
    pack.toy.is_some_and(|it| it.play == ToyPlay::Dangle)
}

fn loosened(
    feet: Vec2,
    velocity: Vec2,
    (pack, size): (&Pack, &DeskSize),
    terrain: &Terrain,
) -> Footing {
    let feet = terrain.confine(feet, size);
    let feet = feet.with_y(feet.y.max(terrain.room_around(feet, size).min.y));
    Footing::Loose(if dangles(pack) {
        LooseMotion { feet, hangs_from: Some(feet - Vec2::Y * size.height), ..default() }
    } else {
        let is_lying = |it: &Ledge| it.kind == LedgeKind::Edge && velocity == Vec2::ZERO;
        let rests_on = terrain.ledge_at(feet, size).copied().filter(is_lying);
        LooseMotion {
            feet,
            velocity: velocity.clamp_length_max(FASTEST_PX_PER_SECOND),
            rests_on,
            ..default()
        }
    })
}

/// Wherever the rest of the desk has put or thrown a toy, as it would a pet, rapier takes over.
pub(super) fn let_loose(
    mut commands: Commands,
    mut toys: Query<
        (Entity, Ref<CurrentPack>, Ref<DeskSize>, &mut Footing, Has<HeldBy>),
        With<Toy>,
    >,
    (terrain, clock): (Res<Terrain>, Res<Clock>),
) {
    for (toy, pack, size, mut footing, has_holder) in &mut toys {
        match *footing {
            Footing::Carried(_) if has_holder => continue,
            Footing::Loose(LooseMotion { aim: Some(_), .. }) => continue,
            Footing::Loose(_) if !pack.is_changed() && !size.is_changed() => continue,
            Footing::Held(_) => {}
            _ => {
                *footing = loosened(
                    footing.feet(clock.now()),
                    footing.velocity(),
                    (&pack, &size),
                    &terrain,
                )
            }
        }
        commands.entity(toy).remove::<HeldBy>();
    }
}

pub(super) fn ride_windows(
    mut toys: Query<(Entity, &CurrentPack, &DeskSize, &mut Footing), With<Toy>>,
    (terrain, layout, settings, clock): (Res<Terrain>, Res<Layout>, Res<Settings>, Res<Clock>),
    mut last_moved: Local<EntityHashMap<Moment>>,
) {
    if !terrain.is_changed() || terrain.arenas.is_empty() {
        return;
    }
    let now = clock.now();
    last_moved.retain(|_, when| now - *when <= DRAG_GAP);
    for (toy, pack, size, mut footing) in &mut toys {
        let Footing::Loose(loose) = *footing else { continue };
        let Some(ledge) = loose.rests_on.filter(|it| !terrain.ledges.contains(it)) else {
            if loose.rests_on.is_none() && (loose.is_asleep || !terrain.contains(loose.feet)) {
                *footing = loosened(loose.feet, Vec2::ZERO, (pack, size), &terrain);
            }
            continue;
        };
        let base = Vec2::new(loose.feet.x.clamp(ledge.left, ledge.right), ledge.y);
        let is_ridden = settings.ride_windows;
        let moved = if is_ridden {
            carried(base, &Stand::on(&ledge, base.x), size, &terrain, &layout) - base
        } else {
            Vec2::ZERO
        };
        let dragged_for =
            last_moved.insert(toy, now).map(|last| (now - last).as_secs_f32().max(0.016));
        let speed = dragged_for.map_or(Vec2::ZERO, |seconds| moved / seconds);
        let is_knocked =
            speed.x.abs() > KNOCKING_PX_PER_SECOND.x || -speed.y > KNOCKING_PX_PER_SECOND.y;
        let rests_on = terrain.ledge_at(base + moved, size).copied().filter(|_| !is_knocked);
        let knock = Vec2::new(speed.x * 0.15, (speed.y * 0.7).clamp(-1400.0, -300.0));
        *footing = match rests_on {
            Some(_) => Footing::Loose(LooseMotion {
                feet: terrain.confine(loose.feet + moved, size),
                rests_on,
                body: None,
                ..loose
            }),
            None => loosened(
                loose.feet + moved,
                if is_knocked { knock } else { loose.velocity },
                (pack, size),
                &terrain,
            ),
        };
    }
}

pub(super) fn nudge(
    mut nudges: MessageReader<Nudge>,
    mut toys: Query<&mut Footing>,
    clock: Res<Clock>,
) {
    for nudge in nudges.read() {
        if let Ok(mut footing) = toys.get_mut(nudge.toy)
            && let Footing::Loose(loose) = *footing
        {
            let velocity = Vec2::new(nudge.along_the_ground.x, -nudge.upward);
            *footing = Footing::Loose(LooseMotion {
                velocity,
                is_asleep: false,
                aim: None,
                body: None,
                ..loose
            });
            clock.wake_now();
        }
    }
}

pub(super) fn carry(
    mut toys: Query<(&CurrentPack, &DeskSize, &mut Footing, Option<&HeldBy>), With<Toy>>,
    pets: Query<(&DeskSize, &Heading, &Footing), Without<Toy>>,
    (terrain, clock): (Res<Terrain>, Res<Clock>),
) {
    for (pack, size, mut footing, holder) in &mut toys {
        if let Some((pet, heading, own)) = holder.and_then(|it| pets.get(it.0).ok()) {
            let hold = if pet.height > pet.width * 1.15 { HANDS } else { MOUTH };
            let offset = hold * Vec2::new(pet.width * heading.sign(), -pet.height)
                + Vec2::Y * size.height / 2.0;
            let mut path = own.path();
            path.shift(offset.with_y(offset.y.min(0.0)));
            *footing = Footing::Carried(keep_on_screen(path, size, &terrain));
            // A flight's path is known only until rapier's next step.
            if matches!(own, Footing::Airborne(_)) {
                clock.is_due(path.ends.max(clock.now()).next_multiple(TICK));
            }
        } else if let Footing::Carried(path) = *footing {
            *footing = loosened(
                over_its_ledge(path.at(clock.now()), size, &pets, &clock),
                Vec2::ZERO,
                (pack, size),
                &terrain,
            );
            clock.wake_now();
        }
    }
}

fn keep_on_screen(path: Trajectory, size: &DeskSize, terrain: &Terrain) -> Trajectory {
    let [from, to] = [path.from, path.to].map(|it| terrain.confine(it, size));
    Trajectory {
        bounds: if path.arc == 0.0 { Rect::from_corners(from, to) } else { path.bounds },
        ..path
    }
}

/// A pet at the end of a ledge has its mouth over the edge, and puts the toy down short of that.
fn over_its_ledge(
    feet: Vec2,
    size: &DeskSize,
    pets: &Query<(&DeskSize, &Heading, &Footing), Without<Toy>>,
    clock: &Clock,
) -> Vec2 {
    let holder = pets.iter().find_map(|(pet, _, footing)| match footing {
        Footing::Supported(stand)
            if pet.bounds_at(footing.feet(clock.now())).inflate(size.width).contains(feet) =>
        {
            Some(stand.ledge.walkway(size))
        }
        _ => None,
    });
    holder.map_or(feet, |(left, right)| feet.with_x(feet.x.clamp(left, right)))
}

/// Where the pointer is known, the toy hangs from it, and must not be in the way of its clicks.
pub(super) fn dangle(
    mut toys: Query<(&DeskSize, &mut Footing, &mut Drawing), (With<Toy>, Without<OutOfSight>)>,
    (mut cursor, terrain): (ResMut<Cursor>, Res<Terrain>),
) {
    cursor.has_a_toy = false;
    for (size, mut footing, mut drawing) in &mut toys {
        let Footing::Loose(loose @ LooseMotion { hangs_from: Some(top), .. }) = *footing else {
            continue;
        };
        drawing.takes_clicks = cursor.position().is_none();
        let Some(pointer) = cursor.position() else { continue };
        cursor.has_a_toy = true;
        let room = terrain.room_around(pointer, size);
        let hook =
            (pointer + Vec2::Y * size.height).min(room.max).max(room.min) - Vec2::Y * size.height;
        if hook != top {
            *footing =
                Footing::Loose(LooseMotion { hangs_from: Some(hook), is_asleep: false, ..loose });
        }
    }
}
