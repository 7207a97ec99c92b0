//! Where a pet is, how big it is, and who moves it now.

use std::{ops::RangeInclusive, time::Duration};

use bevy::prelude::*;

use super::{
    Terrain,
    home::Tether,
    leap::Leap,
    navigation::NavPath,
    terrain::{Ledge, TOUCHING_PX},
};
use crate::{
    base::reflection::Editable,
    pet::prelude::*,
    platform::WindowId,
    space::{Body, Glide, Support, Trajectory},
};

register_types!(Footing, Heading, DeskSize);

/// However it is resized, a pet fits this share of the smallest monitor, and its frames this size.
const MAX_SHARE_OF_MONITOR: f32 = 0.6;
const MAX_FRAME_SIDE_PX: f32 = 2048.0;
/// A toy that rolls no faster than a pet runs is drawn as often as that is.
const RUN_PX_PER_SECOND: f32 = 180.0;
const EDITABLE_PX: RangeInclusive<f32> = -32_000.0..=32_000.0;
const EDITABLE_PX_PER_SECOND: RangeInclusive<f32> = -3000.0..=3000.0;

#[derive(Component, Reflect, Debug, Clone, Copy)]
#[require(Body, Tether, NavPath)]
pub enum Footing {
    /// Its own legs move it.
    Supported(Stand),
    /// Rapier moves it.
    Airborne(Flight),
    /// The pointer moves it.
    Held(Vec2),
    /// Its state's route moves it.
    Scripted(ScriptedMotion),
    /// Its state's act moves it.
    Acting(ActMotion),
    /// Nothing moves it, in focus mode.
    Pinned { feet: Vec2, support: Option<Support> },
    /// A toy that nothing holds. Rapier moves it, until it sleeps.
    Loose(LooseMotion),
    /// A toy that goes with the pet that has it.
    Carried(Trajectory),
}

#[derive(Reflect, Debug, Clone, Copy, Default)]
pub struct LooseMotion {
    /// Under its centre, at its lowest.
    #[reflect(@EDITABLE_PX)]
    pub(super) feet: Vec2,
    #[reflect(@EDITABLE_PX_PER_SECOND)]
    pub(super) velocity: Vec2,
    /// Clockwise.
    pub(super) turn_radians: f32,
    pub(super) spin_radians_per_second: f32,
    /// The ledge that it lies or rolls on, or that the toy under it does.
    pub(super) rests_on: Option<Ledge>,
    pub(super) is_asleep: bool,
    /// Present while it flies to where it was aimed, through all that is in the way.
    pub(super) aim: Option<Aim>,
    /// The top of a toy that dangles.
    pub(super) hangs_from: Option<Vec2>,
    /// Its rigid body. Whatever else moves it takes this away, and physics makes a new one.
    pub(super) body: Option<Entity>,
    /// Where that body goes until rapier next steps.
    pub(super) coast: Option<Trajectory>,
}

#[derive(Reflect, Debug, Clone, Copy)]
pub struct Aim {
    pub(super) leap: Leap,
    /// The share of its speed with which it rolls on.
    pub(super) roll_share: f32,
}

/// A stretch of an act at one velocity, which may be none.
#[derive(Reflect, Debug, Clone, Copy)]
pub struct ActMotion {
    pub(super) path: Trajectory,
    pub(super) support: Option<Support>,
    /// The window that it holds, with its frame when the pet last felt it.
    pub(super) window: Option<(WindowId, Rect)>,
}

#[derive(Reflect, Debug, Clone, Copy)]
pub struct ScriptedMotion {
    pub(super) glide: Glide,
    /// The ledge that gravity holds it to.
    pub(super) stand: Option<Stand>,
    pub(super) support: Option<Support>,
    /// It is soon over, so it can be drawn at every tick.
    pub(super) is_brief: bool,
}

#[derive(Reflect, Debug, Clone, Copy)]
pub struct Stand {
    pub ledge: Ledge,
    #[reflect(@EDITABLE_PX)]
    pub(super) x: f32,
    /// A steady walk from there.
    pub(super) walk: Option<Trajectory>,
}

#[derive(Reflect, Debug, Clone, Copy)]
pub struct Flight {
    #[reflect(@EDITABLE_PX)]
    pub feet: Vec2,
    #[reflect(@EDITABLE_PX_PER_SECOND)]
    pub velocity: Vec2,
    pub kind: FlightKind,
    /// It passes through ledges above this y.
    pub(super) lands_below: f32,
    /// Its rigid body, once physics has made one.
    pub(super) body: Option<Entity>,
    /// Where that body goes until rapier next steps.
    pub(super) coast: Option<Trajectory>,
}

#[derive(Reflect, Debug, Clone, Copy, PartialEq)]
pub enum FlightKind {
    /// A drop that it meant, which ends softly.
    Drop,
    Jump(Leap),
    /// Its ledge went from under it.
    Fall,
    Thrown {
        px_per_second: f32,
    },
}

#[derive(Component, Reflect, Debug, Clone, Copy, Deref)]
pub struct Heading(#[reflect(@Editable)] pub Facing);

/// A pet's size on this desktop, in logical pixels.
#[derive(Component, Reflect, Debug, Clone, Copy, PartialEq)]
pub struct DeskSize {
    /// Times its pack's usual size.
    pub zoom: f32,
    pub width: f32,
    pub height: f32,
}

impl DeskSize {
    /// Of the ball that stands for it in flight, which rests on its feet.
    pub fn radius(&self) -> f32 {
        (self.width.min(self.height) / 2.0).max(2.0)
    }

    pub(super) fn times(&self, factor: f32) -> Self {
        Self { zoom: self.zoom * factor, width: self.width * factor, height: self.height * factor }
    }

    pub fn bounds_at(&self, feet: Vec2) -> Rect {
        let half = self.width / 2.0;
        Rect::new(feet.x - half, feet.y - self.height, feet.x + half, feet.y)
    }
}

impl Footing {
    pub(super) fn standing(ledge: &Ledge, x: f32) -> Self {
        Self::Supported(Stand::on(ledge, x))
    }

    pub(super) fn flying(feet: Vec2, velocity: Vec2, kind: FlightKind) -> Self {
        let lands_below = match kind {
            FlightKind::Jump(leap) => leap.landing.y - TOUCHING_PX,
            // It leaves a ledge, and must not come straight back down on it.
            FlightKind::Drop => feet.y + TOUCHING_PX,
            FlightKind::Fall | FlightKind::Thrown { .. } => f32::MIN,
        };
        Self::Airborne(Flight { feet, velocity, kind, lands_below, body: None, coast: None })
    }

    /// Standing, if there is a ledge at the nearest place on screen, and else falling from there.
    pub(super) fn set_down(
        feet: Vec2,
        kind: FlightKind,
        desk_size: &DeskSize,
        terrain: &Terrain,
    ) -> Self {
        let feet = terrain.confine(feet, desk_size);
        match terrain.ledge_at(feet, desk_size) {
            Some(ledge) => Self::standing(ledge, feet.x),
            None => Self::flying(feet, Vec2::ZERO, kind),
        }
    }

    /// The point between the feet.
    pub fn feet(&self, now: Moment) -> Vec2 {
        self.path().at(now)
    }

    /// Where the feet go until the next update.
    pub(super) fn path(&self) -> Trajectory {
        match *self {
            Self::Supported(Stand { walk: Some(path), .. })
            | Self::Acting(ActMotion { path, .. })
            | Self::Carried(path) => path,
            Self::Scripted(script) => script.glide.path,
            Self::Supported(stand) => Trajectory::resting(Vec2::new(stand.x, stand.ledge.y)),
            Self::Airborne(Flight { feet, .. }) | Self::Loose(LooseMotion { feet, .. }) => {
                self.coast().unwrap_or(Trajectory::resting(feet))
            }
            Self::Held(feet) | Self::Pinned { feet, .. } => Trajectory::resting(feet),
        }
    }

    /// The forecast of rapier's steps, which holds only while it keeps its rigid body.
    pub(super) fn coast(&self) -> Option<Trajectory> {
        match *self {
            Self::Airborne(Flight { body, coast, .. })
            | Self::Loose(LooseMotion { body, coast, .. }) => body.and(coast),
            _ => None,
        }
    }

    /// Rapier moves it, and it has not come to rest.
    pub(super) fn is_awake(&self) -> bool {
        matches!(self, Self::Airborne(_) | Self::Loose(LooseMotion { is_asleep: false, .. }))
    }

    /// Rapier moves it, and it must be drawn at every tick to look smooth.
    pub(super) fn is_quick(&self) -> bool {
        self.is_awake()
            && (self.support().is_none() || self.velocity().length() > RUN_PX_PER_SECOND)
    }

    /// In pixels a second. A route has none, so no greeting cuts it short.
    pub fn velocity(&self) -> Vec2 {
        match self {
            Self::Airborne(flight) => flight.velocity,
            Self::Loose(loose) => loose.velocity,
            Self::Scripted(_) => Vec2::ZERO,
            _ => self.path().velocity(),
        }
    }

    pub fn support(&self) -> Option<Support> {
        match self {
            Self::Supported(stand) => Some(stand.ledge.support),
            Self::Scripted(ScriptedMotion { support, .. })
            | Self::Acting(ActMotion { support, .. })
            | Self::Pinned { support, .. } => *support,
            Self::Loose(loose) => loose.rests_on.map(|it| it.support),
            Self::Airborne(_) | Self::Held(_) | Self::Carried(_) => None,
        }
    }

    /// What a pet is cued that has just been put here.
    pub(super) fn cue_on_arrival(&self) -> Cue {
        if self.support().is_some() { Cue::Land } else { Cue::Fall }
    }

    /// Its place changes with no update, along its path or by rapier's steps.
    pub(super) fn is_moving(&self) -> bool {
        self.is_under_way() || self.velocity() != Vec2::ZERO
    }

    /// It has not come to the end of its path.
    pub(super) fn is_under_way(&self) -> bool {
        match self {
            Self::Supported(stand) => stand.walk.is_some(),
            Self::Scripted(script) => !script.glide.is_over,
            Self::Acting(ActMotion { path, .. }) | Self::Carried(path) => path.from != path.to,
            Self::Airborne(_) | Self::Loose(_) | Self::Held(_) | Self::Pinned { .. } => false,
        }
    }

    /// It is neither falling nor carried, so it can be stroked.
    pub fn is_at_ease(&self) -> bool {
        !matches!(
            self,
            Self::Airborne(_) | Self::Held(_) | Self::Acting(ActMotion { support: None, .. })
        )
    }

    /// It is in the middle of an act, and on no ledge.
    pub(super) fn is_aloft(&self) -> bool {
        matches!(
            self,
            Self::Acting(ActMotion { support: None | Some(Support::Wall | Support::Ceiling), .. })
        )
    }

    /// The jump that it is in the middle of.
    pub fn leap(&self) -> Option<Leap> {
        match self {
            Self::Airborne(Flight { kind: FlightKind::Jump(leap), .. }) => Some(*leap),
            _ => None,
        }
    }
}

impl LooseMotion {
    /// Clockwise.
    pub(super) fn turn_radians_at(&self, now: Moment, size: &DeskSize) -> f32 {
        let since_the_step = |coast: Trajectory| match self.rests_on {
            Some(_) => (coast.at(now).x - coast.from.x) / (size.height / 2.0),
            None => {
                self.spin_radians_per_second * (now.min(coast.ends) - coast.began).as_secs_f32()
            }
        };
        self.turn_radians + Footing::Loose(*self).coast().map_or(0.0, since_the_step)
    }
}

impl Stand {
    pub(super) fn on(ledge: &Ledge, x: f32) -> Self {
        Self { ledge: *ledge, x, walk: None }
    }

    pub(super) fn stop(&mut self, now: Moment) {
        self.x = self.walk.take().map_or(self.x, |walk| walk.at(now).x);
    }

    /// Sets off from a standstill.
    pub(super) fn walk_to(&mut self, to_x: f32, px_per_second: f32, clock: &Clock) {
        let length = Duration::from_secs_f32((to_x - self.x).abs() / px_per_second);
        let [from, to] = [self.x, to_x].map(|x| Vec2::new(x, self.ledge.y));
        // Even a walk to where it is takes until the next tick, or it could set off for ever.
        let walk = Trajectory::straight(from, to, clock.now(), length.max(Duration::from_nanos(1)));
        clock.is_due(self.walk.insert(walk).ends);
    }
}

pub(super) fn measure_pets(
    mut commands: Commands,
    mut pets: Query<(Entity, Ref<Preferences>, Ref<CurrentPack>, Option<&mut DeskSize>)>,
    terrain: Res<Terrain>,
) {
    let smallest =
        terrain.arenas.iter().map(|arena| arena.work_area.size()).fold(Vec2::MAX, Vec2::min);
    for (entity, preferences, current_pack, desk_size) in &mut pets {
        if !(preferences.is_changed() || current_pack.is_changed() || terrain.is_changed()) {
            continue;
        }
        let extent = current_pack.body.extent;
        let zoom = preferences
            .scale()
            .min((smallest * MAX_SHARE_OF_MONITOR / extent).min_element())
            .min(MAX_FRAME_SIDE_PX / current_pack.default_clip.frames[0].size.max_element());
        let measured = DeskSize { zoom, width: extent.x * zoom, height: extent.y * zoom };
        match desk_size {
            Some(mut desk_size) => drop(desk_size.set_if_neq(measured)),
            None => drop(commands.entity(entity).insert(measured)),
        }
    }
}
