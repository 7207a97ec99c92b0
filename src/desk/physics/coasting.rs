//! A step that follows a sleep costs many times what the next one does. So a body that is about to meet
//! nothing is drawn along a forecast, and rapier takes those steps together at its end.

use bevy::prelude::*;

use super::{GRAVITY_PX_PER_S2, HEAD_START, toy_bodies::ROLLING_RESISTANCE};
use crate::{
    desk::{
        DeskSize, Footing, Terrain,
        footing::{Flight, LooseMotion},
        terrain::Ledge,
    },
    pack::{ToyShape, ToyTraits},
    pet::{TICK, prelude::*},
    space::Trajectory,
};

/// A roller is drawn at one speed for this long, so any longer and it would be seen to slow by jerks.
const MOST_TICKS: u32 = 9;
/// Nearer than this to anything, rapier steps at every frame.
const CLEARANCE_PX: f32 = 3.0;

/// How a body goes on while nothing is in its way.
struct FreeMotion {
    feet: Vec2,
    velocity: Vec2,
    /// The rate at which its speed dies away, if it rolls. Otherwise it falls.
    slowing_per_second: Option<f32>,
}

impl FreeMotion {
    fn feet_after(&self, ticks: u32) -> Vec2 {
        let seconds = (TICK * ticks).as_secs_f32();
        let moved = match self.slowing_per_second {
            Some(rate) => Vec2::X * self.velocity.x * (1.0 - (-rate * seconds).exp()) / rate,
            None => (self.velocity - HEAD_START) * seconds + Vec2::Y * drop_in(seconds),
        };
        self.feet + moved
    }

    /// It ends before the first tick whose step, from one place of the feet to the next, is not clear.
    fn forecast(&self, clock: &Clock, is_clear: impl Fn(Vec2, Vec2) -> bool) -> Option<Trajectory> {
        let ticks = (1..=MOST_TICKS)
            .take_while(|tick| is_clear(self.feet_after(tick - 1), self.feet_after(*tick)))
            .last()?;
        let (began, length) = (clock.now().rounded_down(TICK), TICK * ticks);
        let falls = self.slowing_per_second.is_none();
        let arc = if falls { drop_in(length.as_secs_f32() / 2.0) } else { 0.0 };
        let line = Trajectory::straight(self.feet, self.feet_after(ticks), began, length);
        Some(Trajectory { arc, ..line })
    }
}

fn drop_in(seconds: f32) -> f32 {
    GRAVITY_PX_PER_S2 * seconds * seconds / 2.0
}

/// Rapier must have caught up with the clock.
pub(in crate::desk) fn forecast_coasting(
    mut bodies: Query<(&mut Footing, &DeskSize, &CurrentPack)>,
    (terrain, clock): (Res<Terrain>, Res<Clock>),
) {
    let (mut toys_awake, mut toys_asleep) = (0, Vec::new());
    for (footing, size, _) in &bodies {
        match footing {
            Footing::Loose(it) if it.is_asleep => toys_asleep.push(size.bounds_at(it.feet)),
            Footing::Loose(_) => toys_awake += 1,
            _ => {}
        }
    }
    for (mut footing, size, pack) in &mut bodies {
        match *footing {
            Footing::Airborne(flight) => {
                let coast = forecast_flight(&flight, size, &terrain, &clock);
                *footing = Footing::Airborne(Flight { coast, ..flight });
            }
            Footing::Loose(loose) if !loose.is_asleep => {
                // Two that move might meet.
                let traits = pack.toy.filter(|_| toys_awake == 1);
                let coast = traits.and_then(|it| {
                    forecast_toy(&loose, (it, size), (&terrain, &toys_asleep), &clock)
                });
                *footing = Footing::Loose(LooseMotion { coast, ..loose });
            }
            _ => {}
        }
    }
}

fn forecast_flight(
    flight: &Flight,
    size: &DeskSize,
    terrain: &Terrain,
    clock: &Clock,
) -> Option<Trajectory> {
    flight.body?;
    let aim_y = Footing::Airborne(*flight).leap().map_or(f32::MAX, |it| it.landing.y);
    let motion =
        FreeMotion { feet: flight.feet, velocity: flight.velocity, slowing_per_second: None };
    motion.forecast(clock, |from, to| {
        let step = Rect::from_corners(from, to).inflate(CLEARANCE_PX);
        let may_land = step.max.y >= aim_y || terrain.ledges.iter().any(|it| crosses(it, step));
        let is_rising = to.y < from.y - CLEARANCE_PX;
        (is_rising || !may_land) && is_clear_of_walls(swept(size, from, to), terrain)
    })
}

fn forecast_toy(
    loose: &LooseMotion,
    (traits, size): (ToyTraits, &DeskSize),
    (terrain, other_toys): (&Terrain, &[Rect]),
    clock: &Clock,
) -> Option<Trajectory> {
    loose.body.filter(|_| loose.aim.is_none() && loose.hangs_from.is_none())?;
    let slowing_per_second = match loose.rests_on {
        Some(ledge) => Some(rolling_slowdown(loose, &ledge, traits, size)?),
        None => None,
    };
    let motion = FreeMotion { feet: loose.feet, velocity: loose.velocity, slowing_per_second };
    motion.forecast(clock, |from, to| {
        let area = swept(size, from, to);
        let is_in_the_way = |it: &Ledge| Some(*it) != loose.rests_on && crosses(it, area);
        loose.rests_on.is_none_or(|it| it.left < area.min.x && area.max.x < it.right)
            && !terrain.ledges.iter().any(is_in_the_way)
            && !other_toys.iter().any(|it| touches(*it, area))
            && is_clear_of_walls(area, terrain)
    })
}

/// Nothing, for a toy that slides, skids or patters.
fn rolling_slowdown(
    loose: &LooseMotion,
    ledge: &Ledge,
    traits: ToyTraits,
    size: &DeskSize,
) -> Option<f32> {
    let damping = traits.friction * ROLLING_RESISTANCE;
    // Each step ends by damping the spin, which the next makes up.
    let spin = loose.spin_radians_per_second * (1.0 + damping * TICK.as_secs_f32());
    let skid = Vec2::new(loose.velocity.x - spin * size.height / 2.0, loose.velocity.y);
    let is_rolling = traits.shape == ToyShape::Ball
        && loose.feet.y == ledge.y
        && skid.length() <= 2.0 + 0.02 * loose.velocity.x.abs();
    // Only the spin is damped, and that has a third of a disc's momentum.
    is_rolling.then_some(damping / 3.0)
}

fn swept(size: &DeskSize, from: Vec2, to: Vec2) -> Rect {
    // A ball is as wide as it is high, whatever its picture.
    let size = DeskSize { width: size.width.max(size.height), ..*size };
    size.bounds_at(from).union(size.bounds_at(to)).inflate(CLEARANCE_PX)
}

fn is_clear_of_walls(area: Rect, terrain: &Terrain) -> bool {
    terrain.contains(area.center())
        && !terrain.walls.iter().any(|it| touches(Rect::from_corners(it.from, it.to), area))
}

fn crosses(ledge: &Ledge, area: Rect) -> bool {
    touches(Rect::new(ledge.left, ledge.y, ledge.right, ledge.y), area)
}

/// Unlike `Rect::intersect`, this serves for one that is only a line.
fn touches(one: Rect, other: Rect) -> bool {
    one.min.cmple(other.max).all() && other.min.cmple(one.max).all()
}
