//! Finds the quickest way over the ledges, with the jumps and climbs that a pet has.

use bevy::prelude::*;

use crate::{
    desk::{
        DeskSize, Terrain,
        grips::Grip,
        leap::{Jumper, Leap},
        terrain::{Ledge, LedgeKind, TOUCHING_PX},
    },
    pack::{Climb, Facing, HIGHEST_CATCH_PX, JumpRange, Pack, Surface},
};

/// A jump strays a pixel or two, and would miss less than this.
const NARROWEST_LANDING_PX: f32 = 10.0;
/// Taking off and landing.
const SECONDS_PER_LEAP: f32 = 0.4;
/// In the pet's heights. A jump up or down of this much costs a second more, and one of twice as much four, so it takes the stairs.
const DAUNTING: (f32, f32) = (2.0, 3.0);

/// One change of ledge. The pet walks to `x` first.
#[derive(Reflect, Debug, Clone, Copy)]
pub struct Hop {
    pub from: Ledge,
    pub x: f32,
    pub kind: HopKind,
}

#[derive(Reflect, Debug, Clone, Copy)]
pub enum HopKind {
    Leap(Leap),
    Climb(Climb),
}

/// The quickest way to one ledge.
#[derive(Clone)]
pub struct Reached {
    pub ledge: Ledge,
    /// Where it gets onto it.
    pub x: f32,
    pub seconds: f32,
    pub hops: Vec<Hop>,
}

pub struct Navigator<'a> {
    pub terrain: &'a Terrain,
    pub pack: &'a Pack,
    pub size: &'a DeskSize,
    pub px_per_second: f32,
}

impl Navigator<'_> {
    /// Every ledge that it can get to, the quickest first. Its jumps lean toward `goal`.
    ///
    /// This is Dijkstra's search, except that where a jump starts depends on where the last one landed.
    pub fn explore(&self, start: &Ledge, x: f32, goal: Vec2) -> Vec<Reached> {
        let is_usable = |it: &&Ledge| {
            // It does not land on a title bar or a home in passing.
            let is_open =
                it.kind == LedgeKind::Edge || it.kind == LedgeKind::TitleBar && it.is_under(goal);
            *it != start
                && is_open
                && it.has_room_for(self.size)
                && it.right - it.left >= NARROWEST_LANDING_PX
        };
        let mut open: Vec<(&Ledge, Option<Reached>)> =
            self.terrain.ledges.iter().filter(is_usable).map(|it| (it, None)).collect();
        let grips = Vec::from_iter(self.terrain.grips_for(self.size).filter(|it| {
            self.pack.climbing_clip(it.surface).is_some() && it.surface != Surface::Floor
        }));
        let mut done = vec![Reached { ledge: *start, x, seconds: 0.0, hops: Vec::new() }];
        loop {
            let from = &done[done.len() - 1];
            for (ledge, best) in &mut open {
                let ways = [
                    self.leap(from, ledge, goal),
                    self.climb_window(from, ledge, &grips),
                    self.climb_screen(from, ledge, goal, &grips),
                ];
                *best = ways
                    .into_iter()
                    .flatten()
                    .chain(best.take())
                    .min_by(|a, b| a.seconds.total_cmp(&b.seconds));
            }
            let seconds_to = |index: usize| Some((index, open[index].1.as_ref()?.seconds));
            let Some((next, _)) =
                (0..open.len()).filter_map(seconds_to).min_by(|a, b| a.1.total_cmp(&b.1))
            else {
                return done;
            };
            done.extend(open.remove(next).1);
        }
    }

    fn after(
        &self,
        from: &Reached,
        (x, kind): (f32, HopKind),
        (ledge, landing_x): (&Ledge, f32),
        seconds: f32,
    ) -> Reached {
        let seconds = from.seconds + (x - from.x).abs() / self.px_per_second + seconds;
        Reached {
            ledge: *ledge,
            x: landing_x,
            seconds,
            hops: [&from.hops[..], &[Hop { from: from.ledge, x, kind }]].concat(),
        }
    }

    fn leap(&self, from: &Reached, to: &Ledge, goal: Vec2) -> Option<Reached> {
        // A pet that cannot jump can still hop down.
        let range = self
            .pack
            .body
            .jump
            .unwrap_or(JumpRange { up_px: 0.0, sideways_px: self.size.width * 1.5 });
        let onward = Facing::toward(goal.x - from.x);
        let leap =
            [onward, onward.turned()].into_iter().find_map(|facing| {
                Jumper { ledge: &from.ledge, x: from.x, facing, desk_size: self.size, range }
                    .leap_onto(to, 1.0, self.terrain)
            })?;
        let heights = (from.ledge.y - to.y) / self.size.height;
        let daunt = (heights / if heights > 0.0 { DAUNTING.0 } else { DAUNTING.1 }).powi(2);
        Some(self.after(
            from,
            (leap.takeoff.x, HopKind::Leap(leap)),
            (to, leap.landing.x),
            leap.seconds + SECONDS_PER_LEAP + daunt,
        ))
    }

    /// Where on its ledge it stands to take hold of a wall, if it can get that near.
    fn foot_of(&self, wall: &Grip, ledge: &Ledge, slack: f32) -> Option<f32> {
        let (left, right) = ledge.walkway(self.size);
        let beside = wall.line.min.x - wall.facing?.sign() * self.size.width / 2.0;
        Some(beside.clamp(left, right)).filter(|x| (x - beside).abs() <= slack)
    }

    fn climb_window(&self, from: &Reached, to: &Ledge, grips: &[Grip]) -> Option<Reached> {
        let DeskSize { width, height, zoom } = *self.size;
        let ways = grips.iter().filter(|it| it.window.is_some()).filter_map(|side| {
            let (facing, line) = (side.facing?, side.line);
            let top = line.min + Vec2::X * facing.sign() * width / 2.0;
            let catch = line.max.with_y(line.max.y.min(from.ledge.y));
            let is_in_reach = from.ledge.y - catch.y <= height + HIGHEST_CATCH_PX * zoom;
            let x = self
                .foot_of(side, &from.ledge, width)
                .filter(|_| is_in_reach && to.is_under(top) && catch.y - top.y > width / 2.0)?;
            let climb = HopKind::Climb(Climb::Window { catch: catch / zoom, facing });
            Some(self.after(
                from,
                (x, climb),
                (to, top.x),
                1.0 + 1.3 * (from.ledge.y - top.y) / self.px_per_second,
            ))
        });
        ways.min_by(|a, b| a.seconds.total_cmp(&b.seconds))
    }

    fn climb_screen(
        &self,
        from: &Reached,
        to: &Ledge,
        goal: Vec2,
        grips: &[Grip],
    ) -> Option<Reached> {
        let of_screen = || grips.iter().filter(|it| it.window.is_none());
        let ways = of_screen()
            .filter(|it| (it.line.min.y..=it.line.max.y).contains(&from.ledge.y))
            .filter_map(|side| {
                let (facing, x) =
                    (side.facing?, self.foot_of(side, &from.ledge, TOUCHING_PX / 10.0)?);
                let ceiling = of_screen()
                    .find(|it| it.surface == Surface::Ceiling && it.holds(side.line.min))?
                    .line;
                let (left, right) = to.walkway(self.size);
                let is_first_below = |x: &f32| {
                    let is_above = |it: &&Ledge| {
                        it.kind == LedgeKind::Edge
                            && (ceiling.min.y..to.y).contains(&it.y)
                            && it.has_room_for(self.size)
                    };
                    (ceiling.min.x..=ceiling.max.x).contains(x)
                        && !self
                            .terrain
                            .ledges
                            .iter()
                            .filter(is_above)
                            .any(|it| (it.left..=it.right).contains(x))
                };
                let drop_x = [goal.x.clamp(left, right), left, right]
                    .into_iter()
                    .find(is_first_below)
                    .filter(|_| to.y > ceiling.min.y)?;
                let px = (from.ledge.y - ceiling.min.y) * 1.3 + (drop_x - x).abs();
                let climb =
                    HopKind::Climb(Climb::Screen { facing, drop_x: drop_x / self.size.zoom });
                Some(self.after(from, (x, climb), (to, drop_x), 3.0 + px / self.px_per_second))
            });
        ways.min_by(|a, b| a.seconds.total_cmp(&b.seconds))
    }
}
