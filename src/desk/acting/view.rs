//! What an acting pet can see and feel from where it is.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::company::ActingPets;
use crate::{
    desk::{
        Cursor, DeskSize, Footing, Heading, Terrain,
        grips::{GRIP_PX, Grip},
    },
    pack::{Border, FormulaInputs, Sides, Surface},
    pet::{WallClock, prelude::*},
    platform::{Layout, WindowId},
    space::Support,
};

#[derive(SystemParam)]
pub struct ActContext<'w> {
    pub terrain: Res<'w, Terrain>,
    pub layout: Res<'w, Layout>,
    pub clock: Res<'w, Clock>,
    pub settings: Res<'w, Settings>,
    pub wall_clock: Res<'w, WallClock>,
    pub cursor: Res<'w, Cursor>,
    pub acting_pets: Res<'w, ActingPets>,
}

/// A pet's body, as its act moves it.
#[derive(Clone, Copy)]
pub struct ActBody {
    pub entity: Entity,
    pub anchor: Vec2,
    pub facing: Facing,
    pub desk_size: DeskSize,
    pub is_held: bool,
}

/// What a pet keeps in mind through one act.
#[derive(Reflect, Default, Clone, Copy)]
pub struct Bearings {
    pub window: Option<WindowId>,
    /// In the units of an [`FormulaInputs`].
    pub fling: Vec2,
    pub met: Option<Border>,
    pub luck: u64,
}

impl ActBody {
    pub fn of(
        entity: Entity,
        (footing, heading, desk_size): (&Footing, &Heading, &DeskSize),
        now: Moment,
    ) -> Self {
        let is_held = matches!(footing, Footing::Held(_));
        Self {
            entity,
            anchor: footing.feet(now),
            facing: heading.0,
            desk_size: *desk_size,
            is_held,
        }
    }

    /// What turns a length of its pack's, with x forward, into one of the desktop's.
    pub fn to_desktop(self) -> Vec2 {
        Vec2::new(self.facing.sign(), 1.0) * self.desk_size.zoom
    }

    pub fn face(&mut self, dx: f32) {
        if dx.abs() > GRIP_PX {
            self.facing = Facing::toward(dx);
        }
    }
}

impl ActContext<'_> {
    pub fn touched_by(&self, figure: &ActBody) -> impl Iterator<Item = Grip> {
        self.terrain.grips_for(&figure.desk_size).filter(|grip| grip.holds(figure.anchor))
    }

    /// Of any surface, if none is named.
    pub fn grip(&self, figure: &ActBody, surface: Option<Surface>) -> Option<Grip> {
        self.touched_by(figure).find(|grip| {
            surface.is_none_or(|it| it == grip.surface)
                && grip.facing.is_none_or(|it| it == figure.facing)
        })
    }

    /// At the foot of one window's side, on top of another, it is the first.
    fn held_window(&self, figure: &ActBody) -> Option<WindowId> {
        let wall = self.grip(figure, Some(Surface::Wall)).and_then(|grip| grip.window);
        wall.or_else(|| self.touched_by(figure).find_map(|grip| grip.window))
    }

    /// The window that it is on, or the focused one, or the nearest, of those that it could stand on.
    pub fn window_of_interest(&self, figure: &ActBody) -> Option<WindowId> {
        let rank = |id: &WindowId| {
            let frame = self.layout.window(*id).map_or(Rect::EMPTY, |window| window.frame);
            let distance = figure.anchor.distance(figure.anchor.max(frame.min).min(frame.max));
            (self.layout.focus != Some(*id), distance as u32)
        };
        let screen = self.screen_of(figure);
        let ledges = self.terrain.ledges.iter().filter(|ledge| {
            ledge.has_room_for(&figure.desk_size)
                && ledge.right > screen.min.x
                && ledge.left < screen.max.x
        });
        let windows = ledges
            .filter_map(|it| if let Support::Window(id) = it.support { Some(id) } else { None });
        self.held_window(figure).or_else(|| windows.min_by_key(rank))
    }

    /// On the line between two monitors, it is the one that the pet faces.
    fn screen_of(&self, figure: &ActBody) -> Rect {
        self.terrain.reach_around(figure.anchor + Vec2::new(figure.facing.sign(), -1.0))
    }

    pub fn formula_inputs(&self, figure: &ActBody, bearings: Bearings) -> FormulaInputs {
        let (mut on_screen, mut on_window) = (Sides::default(), Sides::default());
        for grip in self.touched_by(figure) {
            *match (grip.window, grip.surface, grip.facing) {
                (None, Surface::Floor, _) => &mut on_screen.bottom,
                (None, _, None) => &mut on_screen.top,
                (None, _, Some(Facing::Left)) => &mut on_screen.left,
                (None, _, Some(Facing::Right)) => &mut on_screen.right,
                (Some(_), Surface::Floor, _) => &mut on_window.top,
                (Some(_), _, None) => &mut on_window.bottom,
                (Some(_), _, Some(Facing::Left)) => &mut on_window.right,
                (Some(_), _, Some(Facing::Right)) => &mut on_window.left,
            } = true;
        }
        let zoom = figure.desk_size.zoom;
        let scaled = |area: Rect| Rect::from_corners(area.min / zoom, area.max / zoom);
        let window =
            self.held_window(figure).or(bearings.window).and_then(|id| self.layout.window(id));
        let (screen, time) = (self.screen_of(figure), self.wall_clock.read(&self.clock));
        // The cursor is only sampled, and a carried pet knows better where it is.
        let hand = figure.is_held.then_some(figure.anchor - Vec2::Y * figure.desk_size.height);
        FormulaInputs {
            anchor: figure.anchor / zoom,
            faces_right: figure.facing == Facing::Right,
            swing_x: figure.anchor.x / zoom,
            fling: bearings.fling,
            pet_count: self.acting_pets.count,
            cursor: hand.or(self.cursor.position()).unwrap_or(screen.center()) / zoom,
            screen: scaled(screen),
            window: window
                .filter(|it| it.is_showing)
                .map_or(FormulaInputs::NO_WINDOW, |it| scaled(it.frame)),
            on_screen,
            on_window,
            met: bearings.met,
            minute_of_day: time.hour() as u16 * 60 + time.minute() as u16,
            luck: bearings.luck,
        }
    }
}
