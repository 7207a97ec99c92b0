//! Keeps our windows in step with the list of sprites.

use std::{ops::Range, time::Duration};

use bevy::{
    math::{IRect, IVec2},
    platform::collections::HashMap,
};
use x11rb::{
    CURRENT_TIME, NONE,
    protocol::xproto::{ConnectionExt as _, GrabMode, Window},
};

use super::{
    blur_probe::{self, BlurProbe},
    clients::Clients,
    medium::{ClearPixels, Medium, pointer_events},
    pane::Pane,
    server::{XResult, XServer},
    stack::Stack,
    uploads::Uploads,
};
use crate::platform::{
    Input, Sprite, SpriteId,
    linux::surface_layout::{self, Occupant, Placed, SurfaceBounds},
};

pub struct Surfaces {
    medium: Medium,
    /// Each with the last round that showed it.
    panes: HashMap<(Occupant, Input), (Pane, u64)>,
    pub stack: Stack,
    uploads: Uploads,
    needs_probe: bool,
    probe: Option<BlurProbe>,
    /// While a button is held: the sprite that it went down on, if any.
    pressed_on: Option<Option<SpriteId>>,
    has_grab: bool,
    /// Under XWayland, a grab hears only the clicks on X windows. This clear one takes the rest.
    sheet: Option<Window>,
    /// Counts presentations, to tell which panes the last one left out.
    round: u64,
}

impl Surfaces {
    pub fn new(server: &XServer) -> XResult<Self> {
        let medium = Medium::new(server)?;
        Ok(Self {
            panes: HashMap::new(),
            stack: Stack::default(),
            uploads: Uploads::default(),
            needs_probe: medium.is_composited && medium.clear_pixels == ClearPixels::Show,
            probe: None,
            medium,
            pressed_on: None,
            has_grab: false,
            sheet: None,
            round: 0,
        })
    }

    /// Drops everything, because a compositor came or went. The next presentation makes it anew.
    pub fn start_over(&mut self, server: &XServer) -> XResult {
        self.present(server, &Clients::default(), &[], 1.0)?;
        self.end_probe(server)?;
        self.uploads.free(server, |_| true)?;
        self.medium.free(server)?;
        *self = Self::new(server)?;
        Ok(())
    }

    /// How soon a presentation is needed, though no sprite changes.
    pub fn time_to_probe(&self) -> Option<Duration> {
        self.probe.as_ref().map(|_| blur_probe::LOOK_EVERY)
    }

    /// The sprite that a pointer event is for, given whether a button is held before and after it.
    pub fn sprite_for(
        &mut self,
        window: Window,
        at_px: IVec2,
        [was_held, is_held]: [bool; 2],
    ) -> Option<SpriteId> {
        let found = self.panes.iter().find(|(_, (pane, _))| pane.windows().any(|it| it == window));
        let sprite = found.and_then(|((occupant, _), (pane, _))| match occupant {
            Occupant::One(id) => Some(*id),
            Occupant::Crowd => self.pressed_on.filter(|_| was_held).unwrap_or_else(|| {
                surface_layout::sprite_at(&pane.sprites, at_px - pane.bounds.area.min)
            }),
        });
        self.pressed_on = is_held.then_some(sprite);
        sprite
    }

    pub fn present(
        &mut self,
        server: &XServer,
        clients: &Clients,
        sprites: &[Sprite],
        scale: f32,
    ) -> XResult {
        self.round += 1;
        if let Some(found) = self.probe.as_mut().map(|it| it.look(server)).transpose()?.flatten() {
            self.medium.clear_pixels = found;
            self.end_probe(server)?;
        }
        let mut behind = None;
        for (occupant, input, sprites) in
            surface_layout::by_surface(sprites, self.crowd_among(server, sprites))
        {
            let place = |it: &Sprite| Placed::new(it, (it.top_left * scale).round().as_ivec2());
            let key = (occupant, input);
            behind =
                self.show(server, clients, key, sprites.iter().map(place).collect(), behind)?;
        }
        let left_out = self.panes.extract_if(|_, (_, round)| *round != self.round);
        for (_, (pane, _)) in left_out {
            remove(server, &mut self.stack, pane)?;
        }
        if self.needs_probe && !sprites.is_empty() {
            let (tools, order) = ((&self.medium, &mut self.uploads), (&mut self.stack, clients));
            (self.needs_probe, self.probe) = (false, Some(BlurProbe::show(server, tools, order)?));
        }
        self.set_grab(server, clients, sprites.iter().any(|sprite| sprite.input == Input::Grab))
    }

    fn end_probe(&mut self, server: &XServer) -> XResult {
        let mut panes = self.probe.take().into_iter().flat_map(BlurProbe::into_panes);
        panes.try_for_each(|pane| remove(server, &mut self.stack, pane))
    }

    /// Whether a compositor runs, and a window may be larger than its sprites. XWayland tells
    /// its compositor of a move and of new pixels apart, so there a walker would be seen to leap.
    fn has_still_windows(&self, server: &XServer) -> bool {
        self.medium.clear_pixels == ClearPixels::Vanish && !server.is_xwayland
    }

    /// The bodies that should share a window.
    ///
    /// With no compositor, each move of a shaped window has the server clip every window under it
    /// anew, so a window for each pet would cost the square of their number.
    fn crowd_among(&self, server: &XServer, sprites: &[Sprite]) -> Range<usize> {
        let bodies = surface_layout::front_bodies(sprites);
        // A drag would end with the window that it began in.
        let is_dragging =
            self.pressed_on.flatten().is_some_and(|id| sprites.iter().any(|it| it.id == id));
        let is_crowd = if is_dragging {
            self.panes.keys().any(|(occupant, _)| *occupant == Occupant::Crowd)
        } else {
            surface_layout::is_crowd(&bodies)
                && (!self.medium.is_composited || self.has_still_windows(server))
        };
        if is_crowd { bodies } else { 0..0 }
    }

    /// Gives the pane's frontmost window.
    fn show(
        &mut self,
        server: &XServer,
        clients: &Clients,
        key @ (occupant, input): (Occupant, Input),
        sprites: Vec<Placed>,
        mut behind: Option<Window>,
    ) -> XResult<Option<Window>> {
        let is_still =
            occupant == Occupant::Crowd || input != Input::Area && self.has_still_windows(server);
        let content = sprites.iter().fold(IRect::EMPTY, |all, it| all.union(it.area_px));
        let bounds = |before: SurfaceBounds| {
            if is_still { before.still(occupant, content) } else { SurfaceBounds::tight(content) }
        };
        let tools = (&self.medium, &mut self.uploads);
        if let Some((pane, round)) = self.panes.get_mut(&key) {
            *round = self.round;
            pane.show(server, tools, sprites, bounds(pane.bounds))?;
            return Ok(pane.windows().last());
        }
        let mut pane = Pane::new(server, &self.medium, name_of(occupant), input)?;
        pane.show(server, tools, sprites, bounds(pane.bounds))?;
        for window in pane.windows() {
            self.stack.insert(server, clients, window, behind.replace(window))?;
            server.connection.map_window(window)?;
        }
        self.panes.insert(key, (pane, self.round));
        Ok(behind)
    }

    fn set_grab(&mut self, server: &XServer, clients: &Clients, wanted: bool) -> XResult {
        match (std::mem::replace(&mut self.has_grab, wanted), wanted) {
            (false, true) => {
                if server.is_xwayland && self.medium.is_composited {
                    let sheet = *self.sheet.insert(self.medium.create_sheet(server)?);
                    self.stack.insert(server, clients, sheet, None)?;
                    server.connection.map_window(sheet)?;
                }
                let free = GrabMode::ASYNC;
                let (root, events) = (server.root, pointer_events());
                server
                    .connection
                    .grab_pointer(false, root, events, free, free, NONE, NONE, CURRENT_TIME)?
                    .reply()?;
            }
            (true, false) => {
                server.connection.ungrab_pointer(CURRENT_TIME)?;
                self.sheet.take().map(|it| self.stack.destroy(server, it)).transpose()?;
            }
            _ => {}
        }
        Ok(())
    }
}

fn remove(server: &XServer, stack: &mut Stack, pane: Pane) -> XResult {
    pane.windows().try_for_each(|window| stack.destroy(server, window))?;
    pane.free(server)
}

// Not translated: the names are for the rules of window managers.
fn name_of(occupant: Occupant) -> &'static str {
    match occupant {
        Occupant::Crowd => "Perch crowd",
        Occupant::One(SpriteId::Body(_)) => "Perch pet",
        Occupant::One(SpriteId::Bubble(_)) => "Perch bubble",
        Occupant::One(SpriteId::Sign(_)) => "Perch sign",
        Occupant::One(SpriteId::Effect(..)) => "Perch effect",
        Occupant::One(SpriteId::Menu(_)) => "Perch menu",
        Occupant::One(SpriteId::Notice) => "Perch notice",
        Occupant::One(SpriteId::Gizmo(_)) => "Perch gizmo",
    }
}
