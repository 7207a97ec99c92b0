//! What pets can stand on and bump into, worked out from the monitors and windows.

use bevy::prelude::*;

use super::{DeskSize, grips::Grip, home::HomeSpot, title_bars::title_bar_of};
use crate::{
    base::reflection::register_types,
    platform::{Layout, Monitor, Window},
    settings::Settings,
    space::Support,
};

register_types!(Terrain, Ledge);

/// Two positions this close are the same.
pub const TOUCHING_PX: f32 = 0.5;
/// A pet needs this much over its head, to land from above.
pub const HEAD_CLEARANCE_PX: f32 = 6.0;
/// A window's edge closer than this to the floor is left to the floor.
pub(super) const LOWEST_LEDGE_PX: f32 = 12.0;
/// Pieces of one edge that both have this much headroom are one ledge.
const AMPLE_HEADROOM_PX: f32 = 260.0;
/// Less room than this beside a panel is no floor, and the panel is taken to fill it.
const NARROWEST_FLOOR_PX: f32 = 200.0;
/// To each side of a home.
pub const HOME_REACH_PX: f32 = 140.0;

#[derive(Resource, Reflect, Debug, Default, PartialEq)]
pub struct Terrain {
    /// One for each monitor in use, the primary first.
    pub arenas: Vec<Arena>,
    pub ledges: Vec<Ledge>,
    pub walls: Vec<Wall>,
    pub(super) grips: Vec<Grip>,
    /// Panels that stand on a floor and leave some of it free. Pets go on them and beside them.
    docks: Vec<Rect>,
}

#[derive(Reflect, Debug, Clone, Copy, PartialEq)]
pub struct Arena {
    /// The work area, stretched over any panel on top or between it and the next monitor.
    pub bounds: Rect,
    pub work_area: Rect,
}

/// Only an edge catches a pet that falls. The others are reached by a jump, or by being put there.
#[derive(Reflect, Debug, Clone, Copy, PartialEq, Eq)]
pub enum LedgeKind {
    Edge,
    /// The lower edge of the title bar of a window that has no room above it. A pet there is drawn small enough to fit.
    TitleBar,
    /// What holds a pet whose home is in the air.
    Home,
}

/// A level stretch that holds pets from above only.
#[derive(Component, Reflect, Debug, Clone, Copy, PartialEq)]
pub struct Ledge {
    pub kind: LedgeKind,
    pub support: Support,
    pub y: f32,
    pub left: f32,
    pub right: f32,
    pub headroom: f32,
    /// Of its window. A pet keeps its ledge, so this tells how far the window has since moved.
    pub frame: Option<Rect>,
}

/// A side or top of the desktop with no monitor beyond it, or the side of a dock.
#[derive(Reflect, Debug, Clone, Copy, PartialEq)]
pub struct Wall {
    pub from: Vec2,
    pub to: Vec2,
    pub inward: Vec2,
}

impl Ledge {
    pub(super) fn floor(y: f32, (left, right): (f32, f32)) -> Self {
        let (kind, support) = (LedgeKind::Edge, Support::Floor);
        Self { kind, support, y, left, right, headroom: f32::MAX, frame: None }
    }

    pub(super) fn is_under(&self, feet: Vec2) -> bool {
        (self.y - feet.y).abs() <= TOUCHING_PX && (self.left..=self.right).contains(&feet.x)
    }

    pub fn has_room_for(&self, desk_size: &DeskSize) -> bool {
        self.headroom >= desk_size.height + HEAD_CLEARANCE_PX
    }

    /// The x between which a pet walks, with its whole body over the ledge where that can be.
    pub fn walkway(&self, desk_size: &DeskSize) -> (f32, f32) {
        let middle = self.left.midpoint(self.right);
        (
            (self.left + desk_size.width / 2.0).min(middle),
            (self.right - desk_size.width / 2.0).max(middle),
        )
    }
}

impl Wall {
    pub fn is_ceiling(&self) -> bool {
        self.inward.y > 0.0
    }

    pub fn distance_to(&self, point: Vec2) -> f32 {
        point.distance(point.clamp(self.from, self.to))
    }
}

pub(super) fn survey(
    (layout, settings, homes): (Res<Layout>, Res<Settings>, Query<Ref<HomeSpot>>),
    (mut terrain, mut given_up): (ResMut<Terrain>, RemovedComponents<HomeSpot>),
) {
    let have_homes_changed = given_up.read().count() > 0 || homes.iter().any(|it| it.is_changed());
    if layout.is_changed() || settings.is_changed() || have_homes_changed {
        let homes = Vec::from_iter(homes.iter().map(|it| it.spot));
        terrain.set_if_neq(Terrain::of(&layout, &settings.monitor, &homes));
    }
}

impl Terrain {
    /// If no monitor answers to `only_monitor`, all are used.
    fn of(layout: &Layout, only_monitor: &str, homes: &[Vec2]) -> Self {
        let monitors =
            layout.monitor_named(only_monitor).map_or(&layout.monitors[..], std::slice::from_ref);
        let (mut arenas, mut docks, mut floors) = (Vec::new(), Vec::new(), Vec::new());
        for monitor in monitors {
            let (work_area, own) = beside_docks(monitor, &layout.bottom_panels);
            let arena = arena_of(monitor, work_area, monitors);
            floors.extend(floors_of(&arena, &own));
            arenas.push(arena);
            docks.extend(own);
        }
        let mut ledges = joined(floors);
        let windows: Vec<&Window> = layout.showing_windows().collect();
        for (index, window) in windows.iter().enumerate() {
            ledges.extend(joined(ledges_of(window, &windows[index + 1..], &arenas)));
            ledges.extend(title_bar_of(window, &windows[index + 1..], &arenas));
        }
        for &home in homes {
            let arena = arenas.iter().find(|arena| arena.work_area.contains(home));
            if let Some(Arena { bounds, .. }) =
                arena.filter(|_| !ledges.iter().any(|it| it.is_under(home)))
            {
                let (left, right) = (
                    (home.x - HOME_REACH_PX).max(bounds.min.x),
                    (home.x + HOME_REACH_PX).min(bounds.max.x),
                );
                ledges.push(Ledge { kind: LedgeKind::Home, ..Ledge::floor(home.y, (left, right)) });
            }
        }
        let (mut walls, mut grips) = (Vec::new(), Vec::new());
        for arena in &arenas {
            let own = walls_of(arena.bounds, &arenas);
            grips.extend(own.iter().map(|wall| Grip::of_wall(wall, arena)));
            walls.extend(own);
            for (index, window) in windows.iter().enumerate() {
                grips.extend(Grip::of_window(window, &windows[index + 1..], arena));
            }
        }
        for dock in &docks {
            for (x, inward) in [(dock.min.x, Vec2::NEG_X), (dock.max.x, Vec2::X)] {
                walls.push(Wall { from: dock.min.with_x(x), to: dock.max.with_x(x), inward });
            }
        }
        Self { arenas, ledges, walls, grips, docks }
    }

    /// The ledge that would hold a pet whose feet are here.
    pub fn ledge_at(&self, feet: Vec2, desk_size: &DeskSize) -> Option<&Ledge> {
        self.ledges.iter().find(|ledge| ledge.is_under(feet) && ledge.has_room_for(desk_size))
    }

    pub fn contains(&self, point: Vec2) -> bool {
        self.arenas.iter().any(|arena| arena.bounds.contains(point))
            && self.out_of_docks(point) == point
    }

    /// Whether much of a body is in front of a panel, as when it falls past one or crosses to another monitor.
    pub fn is_over_a_panel(&self, body: Rect) -> bool {
        let area_in = |rect: Rect| rect.intersect(body).size().element_product();
        let on_panels: f32 =
            self.arenas.iter().map(|it| area_in(it.bounds) - area_in(it.work_area)).sum();
        on_panels > body.size().element_product() / 10.0
    }

    /// A point in a dock is lifted onto it.
    pub(super) fn out_of_docks(&self, point: Vec2) -> Vec2 {
        let around = self.docks.iter().filter(|dock| dock.contains(point));
        point.with_y(around.fold(point.y, |y, dock| y.min(dock.min.y)))
    }

    /// Where the feet can be with the whole pet on the monitor nearest to `feet`.
    pub fn room_around(&self, feet: Vec2, desk_size: &DeskSize) -> Rect {
        // Feet on the floor of an upper monitor are also on the edge of the lower one.
        let body = feet - Vec2::Y * TOUCHING_PX;
        let distance = |it: &&Arena| body.distance(body.clamp(it.bounds.min, it.bounds.max));
        let arena = self.arenas.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)));
        arena.map_or(Rect::from_corners(feet, feet), |Arena { bounds, work_area }| {
            let half = desk_size.width / 2.0;
            let top = work_area.min.y + desk_size.height;
            Rect::new(bounds.min.x + half, top, bounds.max.x - half, work_area.max.y)
        })
    }

    /// The nearest place to `feet` that is on a monitor, not under its floor, and clear of the sides.
    pub fn confine(&self, feet: Vec2, desk_size: &DeskSize) -> Vec2 {
        let within =
            |it: &Arena| feet.clamp(it.bounds.min, it.bounds.max.with_y(it.work_area.max.y));
        let on_each = self.arenas.iter().map(within);
        let nearest = on_each.min_by(|a, b| a.distance(feet).total_cmp(&b.distance(feet)));
        let mut feet = self.out_of_docks(nearest.unwrap_or(feet));
        for wall in self.walls.iter().filter(|wall| !wall.is_ceiling()) {
            let gap = (feet.x - wall.from.x) * wall.inward.x;
            let is_beside = (wall.from.y..=wall.to.y).contains(&feet.y);
            let pushed = feet.with_x(wall.from.x + wall.inward.x * desk_size.width / 2.0);
            if is_beside && (0.0..desk_size.width / 2.0).contains(&gap) && self.contains(pushed) {
                feet = pushed;
            }
        }
        feet
    }
}

/// A desktop ends its work area above its tallest panel, however narrow. This gives the work area that
/// goes on down beside such panels, and the panels.
fn beside_docks(monitor: &Monitor, panels: &[Rect]) -> (Rect, Vec<Rect>) {
    let (mut area, bounds) = (monitor.work_area, monitor.bounds);
    let widened = |mut panel: Rect| {
        if panel.min.x - area.min.x < NARROWEST_FLOOR_PX {
            panel.min.x = bounds.min.x;
        }
        if area.max.x - panel.max.x < NARROWEST_FLOOR_PX {
            panel.max.x = bounds.max.x;
        }
        panel
    };
    let own = panels.iter().filter(|it| it.min.y > bounds.min.y).map(|it| it.intersect(bounds));
    let own = own.filter(|it| !it.is_empty()).map(widened);
    let (bars, mut docks): (Vec<Rect>, Vec<Rect>) =
        own.partition(|it| it.width() == bounds.width());
    if !docks.iter().any(|dock| dock.min.y == area.max.y) {
        return (area, Vec::new());
    }
    area.max.y = bars.iter().fold(bounds.max.y, |y, bar| y.min(bar.min.y));
    docks.iter_mut().for_each(|dock| dock.max.y = area.max.y);
    docks.retain(|dock| !dock.is_empty());
    (area, docks)
}

/// The tops of its docks, and what they leave of its bottom.
fn floors_of(arena: &Arena, docks: &[Rect]) -> Vec<Ledge> {
    let (bounds, bottom) = (arena.bounds, arena.work_area.max.y);
    let tops =
        docks.iter().map(|it| (it.min.y, (it.min.x.max(bounds.min.x), it.max.x.min(bounds.max.x))));
    let pieces =
        [(bottom, (bounds.min.x, bounds.max.x))].into_iter().chain(tops).flat_map(|(y, span)| {
            let higher = docks.iter().filter(|it| it.min.y < y).map(|it| (it.min.x, it.max.x));
            without(span, higher).into_iter().map(move |span| Ledge::floor(y, span))
        });
    pieces.collect()
}

fn arena_of(monitor: &Monitor, work_area: Rect, all: &[Monitor]) -> Arena {
    let own = monitor.bounds;
    let has_neighbour = |offset: Vec2| {
        let nudged = Rect::from_corners(own.min + offset, own.max + offset);
        all.iter().any(|other| other != monitor && !other.bounds.intersect(nudged).is_empty())
    };
    let side = |offset, open: f32, closed: f32| if has_neighbour(offset) { open } else { closed };
    let left = side(Vec2::NEG_X, own.min.x, work_area.min.x);
    let right = side(Vec2::X, own.max.x, work_area.max.x);
    let bounds = Rect::new(left, own.min.y, right, side(Vec2::Y, own.max.y, work_area.max.y));
    Arena { bounds, work_area }
}

/// The parts of a window's top edge that show.
fn ledges_of(window: &Window, in_front: &[&Window], arenas: &[Arena]) -> Vec<Ledge> {
    let y = window.frame.min.y;
    let covers = || {
        let frames = in_front.iter().map(|other| other.frame);
        frames
            .filter(|frame| (frame.min.y..frame.max.y).contains(&y))
            .map(|frame| (frame.min.x, frame.max.x))
    };
    let is_at_height =
        |arena: &&Arena| y > arena.work_area.min.y && y < arena.work_area.max.y - LOWEST_LEDGE_PX;
    let pieces_in = |arena: &Arena| {
        let edge = (
            window.frame.min.x.max(arena.bounds.min.x),
            window.frame.max.x.min(arena.bounds.max.x),
        );
        let (support, headroom) = (Support::Window(window.id), y - arena.work_area.min.y);
        let frame = Some(window.frame);
        let ledge = move |span| Ledge { support, headroom, frame, ..Ledge::floor(y, span) };
        without(edge, covers()).into_iter().map(ledge)
    };
    arenas.iter().filter(is_at_height).flat_map(pieces_in).collect()
}

fn walls_of(own: Rect, arenas: &[Arena]) -> Vec<Wall> {
    let others = || arenas.iter().map(|arena| arena.bounds).filter(|other| *other != own);
    let mut walls = Vec::new();
    for (x, inward) in [(own.min.x, Vec2::X), (own.max.x, Vec2::NEG_X)] {
        let openings = others().filter(|it| (it.min.x..=it.max.x).contains(&(x - inward.x)));
        for (top, bottom) in
            without((own.min.y, own.max.y), openings.map(|it| (it.min.y, it.max.y)))
        {
            walls.push(Wall { from: Vec2::new(x, top), to: Vec2::new(x, bottom), inward });
        }
    }
    let y = own.min.y;
    let openings = others().filter(|it| (it.min.y..=it.max.y).contains(&(y - 1.0)));
    for (left, right) in without((own.min.x, own.max.x), openings.map(|it| (it.min.x, it.max.x))) {
        walls.push(Wall { from: Vec2::new(left, y), to: Vec2::new(right, y), inward: Vec2::Y });
    }
    walls
}

/// What is left of a stretch once `holes` are cut from it.
pub(super) fn without(
    stretch: (f32, f32),
    holes: impl Iterator<Item = (f32, f32)>,
) -> Vec<(f32, f32)> {
    let is_real = |(start, end): &(f32, f32)| end - start > TOUCHING_PX;
    let mut pieces: Vec<(f32, f32)> = [stretch].into_iter().filter(is_real).collect();
    for (from, to) in holes {
        let around = |(start, end): (f32, f32)| [(start, end.min(from)), (start.max(to), end)];
        pieces = pieces.into_iter().flat_map(around).filter(is_real).collect();
    }
    pieces
}

/// Makes one ledge of those that run on from one monitor to the next.
fn joined(mut ledges: Vec<Ledge>) -> Vec<Ledge> {
    ledges.sort_by(|a, b| a.y.total_cmp(&b.y).then(a.left.total_cmp(&b.left)));
    ledges.dedup_by(|next, kept| {
        let headroom = next.headroom.min(kept.headroom);
        let runs_on = next.y == kept.y
            && next.left <= kept.right + TOUCHING_PX
            && (next.headroom == kept.headroom || headroom >= AMPLE_HEADROOM_PX);
        if runs_on {
            (kept.right, kept.headroom) = (kept.right.max(next.right), headroom);
        }
        runs_on
    });
    ledges
}
