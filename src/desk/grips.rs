//! What pets can hold on to: the sides and tops of screens, and the sides and bottoms of windows.

use bevy::prelude::*;

use super::{
    DeskSize, Terrain,
    terrain::{Arena, Ledge, LedgeKind, Wall, without},
};
use crate::{
    pack::{Facing, Surface},
    platform::{Window, WindowId},
    space::Support,
};

/// Less than the step by which the smallest pet lets go of a wall.
pub const GRIP_PX: f32 = 0.1;

/// Of its size, a pet needs this much screen under what it hangs from, or beside what it climbs.
const SEEN_SHARE: f32 = 0.6;

#[derive(Reflect, Debug, Clone, Copy, PartialEq)]
pub struct Grip {
    pub surface: Surface,
    /// It has no width, or no height.
    pub line: Rect,
    /// The way that a pet on a wall faces.
    pub facing: Option<Facing>,
    pub window: Option<WindowId>,
    /// A pet that falls stops at it.
    pub catches: bool,
}

impl Grip {
    pub fn holds(&self, anchor: Vec2) -> bool {
        self.line.inflate(GRIP_PX).contains(anchor)
    }

    pub fn support(&self) -> Support {
        match self.surface {
            Surface::Floor => self.window.map_or(Support::Floor, Support::Window),
            Surface::Wall => Support::Wall,
            Surface::Ceiling => Support::Ceiling,
        }
    }

    fn of_ledge(ledge: &Ledge) -> Self {
        let window = if let Support::Window(id) = ledge.support { Some(id) } else { None };
        let line = Rect::new(ledge.left, ledge.y, ledge.right, ledge.y);
        Self {
            surface: Surface::Floor,
            line,
            facing: None,
            window,
            catches: ledge.kind == LedgeKind::Edge,
        }
    }

    pub(super) fn of_wall(wall: &Wall, arena: &Arena) -> Self {
        let within = |point: Vec2| point.clamp(arena.reach().min, arena.reach().max);
        let facing = (!wall.is_ceiling()).then(|| Facing::toward(-wall.inward.x));
        Self::along(Rect::from_corners(within(wall.from), within(wall.to)), facing, None)
    }

    fn along(line: Rect, facing: Option<Facing>, window: Option<WindowId>) -> Self {
        let surface = if facing.is_some() { Surface::Wall } else { Surface::Ceiling };
        Self { surface, line, facing, window, catches: true }
    }

    /// The parts of a window's sides and bottom that show in `arena`.
    pub(super) fn of_window(window: &Window, in_front: &[&Window], arena: &Arena) -> Vec<Self> {
        let (frame, reach, mut grips) = (window.frame, arena.reach(), Vec::new());
        let (left, right) = (Some(Facing::Left), Some(Facing::Right));
        let edges = [(0, frame.min.x, right), (0, frame.max.x, left), (1, frame.max.y, None)];
        for (across, at, facing) in edges {
            let crosses = |area: &Rect| area.min[across] < at && at < area.max[across];
            let span = |area: Rect| (area.min[1 - across], area.max[1 - across]);
            let point =
                |along| if across == 0 { Vec2::new(at, along) } else { Vec2::new(along, at) };
            if crosses(&reach) {
                let covers = in_front.iter().map(|it| it.frame).filter(crosses).map(span);
                for (from, to) in without(span(frame.intersect(reach)), covers) {
                    let line = Rect::from_corners(point(from), point(to));
                    grips.push(Self::along(line, facing, Some(window.id)));
                }
            }
        }
        grips
    }
}

impl Arena {
    /// Where the anchor of a climbing pet may be.
    pub(super) fn reach(&self) -> Rect {
        Rect::new(self.bounds.min.x, self.work_area.min.y, self.bounds.max.x, self.work_area.max.y)
    }
}

impl Terrain {
    /// With the ledges, which come first.
    pub(super) fn grips_for(&self, desk_size: &DeskSize) -> impl Iterator<Item = Grip> {
        let ledges = self.ledges.iter().filter(|ledge| ledge.has_room_for(desk_size));
        let has_room = |grip: &Grip| {
            let reach = || self.reach_around(grip.line.center());
            match (grip.surface, grip.facing.filter(|_| grip.window.is_some())) {
                (Surface::Ceiling, _) => {
                    reach().max.y - grip.line.max.y >= desk_size.height * SEEN_SHARE
                }
                (_, Some(Facing::Right)) => {
                    grip.line.min.x - reach().min.x >= desk_size.width * SEEN_SHARE
                }
                (_, Some(Facing::Left)) => {
                    reach().max.x - grip.line.min.x >= desk_size.width * SEEN_SHARE
                }
                _ => true,
            }
        };
        ledges.map(Grip::of_ledge).chain(self.grips.iter().copied().filter(has_room))
    }

    /// The reach of the monitor that is nearest to `point`.
    pub(super) fn reach_around(&self, point: Vec2) -> Rect {
        let distance = |it: &Rect| point.distance_squared(point.clamp(it.min, it.max));
        let nearest =
            self.arenas.iter().map(Arena::reach).min_by(|a, b| distance(a).total_cmp(&distance(b)));
        nearest.unwrap_or(Rect::from_corners(point, point))
    }

    pub(super) fn within_reach(&self, point: Vec2) -> Vec2 {
        let reach = self.reach_around(point);
        self.out_of_docks(point.clamp(reach.min, reach.max))
    }
}
