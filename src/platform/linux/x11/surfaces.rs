//! Keeps our windows in step with the list of sprites.

use std::ops::Range;

use bevy::{
    math::{IRect, IVec2},
    platform::collections::HashMap,
};
use x11rb::{
    CURRENT_TIME, NONE,
    protocol::xproto::{ConnectionExt as _, GrabMode, Window},
};

use super::{
    clients::Clients,
    crowd::{Crowd, Member},
    medium::{Medium, pointer_events},
    pane::Pane,
    server::{XResult, XServer},
    stack::Stack,
    uploads::Uploads,
};
use crate::platform::{Input, Sprite, SpriteId};

/// From this many up, one window for all the pets is cheaper than one for each.
const SMALLEST_CROWD: usize = 8;

pub struct Surfaces {
    medium: Medium,
    /// Each with the last round that showed it.
    panes: HashMap<(SpriteId, Input), (Pane, u64)>,
    crowd: Option<Crowd>,
    pub stack: Stack,
    uploads: Uploads,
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
            crowd: None,
            stack: Stack::default(),
            uploads: Uploads::new(medium.depth, medium.is_composited),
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
        self.uploads.free(server, |_| true)?;
        server.connection.free_colormap(self.medium.colormap)?;
        *self = Self::new(server)?;
        Ok(())
    }

    /// The sprite that a pointer event is for, given whether a button is held before and after it.
    pub fn sprite_for(
        &mut self,
        window: Window,
        at_px: IVec2,
        [was_held, is_held]: [bool; 2],
    ) -> Option<SpriteId> {
        let sprite = match self.crowd.as_ref().filter(|crowd| crowd.window == window) {
            Some(crowd) => {
                self.pressed_on.filter(|_| was_held).unwrap_or_else(|| crowd.member_at(at_px))
            }
            None => (self.panes.iter())
                .find(|(_, (pane, _))| pane.windows().any(|it| it == window))
                .map(|((id, _), _)| *id),
        };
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
        let area_of = |sprite: &Sprite| {
            let corner = (sprite.top_left * scale).round().as_ivec2();
            IRect::from_corners(corner, corner + sprite.picture.size_px().as_ivec2())
        };
        let crowded = self.crowd_among(sprites);
        let input = sprites[crowded.clone()].first().map(|it| it.input);
        let disbanded = self.crowd.take_if(|crowd| Some(crowd.input) != input);
        let mut behind = None;
        for (index, sprite) in sprites.iter().enumerate() {
            if !crowded.contains(&index) {
                behind = self.show_alone(server, clients, sprite, area_of(sprite), behind)?;
            } else if index == crowded.start {
                let members = sprites[crowded.clone()].iter().map(|it| Member {
                    id: it.id,
                    picture: it.picture.clone(),
                    area_px: area_of(it),
                });
                behind =
                    self.show_crowd(server, clients, sprite.input, members.collect(), behind)?;
            }
        }
        if let Some(crowd) = disbanded {
            self.stack.destroy(server, crowd.window)?;
            crowd.free(server)?;
        }
        for (_, (pane, _)) in self.panes.extract_if(|_, (_, round)| *round != self.round) {
            pane.windows().try_for_each(|window| self.stack.destroy(server, window))?;
        }
        self.set_grab(server, clients, sprites.iter().any(|sprite| sprite.input == Input::Grab))
    }

    /// The frontmost run of bodies that can share a window, if they should.
    fn crowd_among(&self, sprites: &[Sprite]) -> Range<usize> {
        let is_body = |it: &Sprite| matches!(it.id, SpriteId::Body(_)) && it.input != Input::Area;
        // A compositor may blur or shadow the whole of a window, which here is most of the screen.
        let last = sprites.iter().rposition(is_body).filter(|_| !self.medium.is_composited);
        let Some(last) = last else { return 0..0 };
        let is_alike = |it: &&Sprite| is_body(it) && it.input == sprites[last].input;
        let count = sprites[..=last].iter().rev().take_while(is_alike).count();
        // A drag would end with the window that it began in.
        let is_dragging =
            self.pressed_on.flatten().is_some_and(|id| sprites.iter().any(|it| it.id == id));
        let is_crowd = if is_dragging { self.crowd.is_some() } else { count >= SMALLEST_CROWD };
        if is_crowd { last + 1 - count..last + 1 } else { 0..0 }
    }

    /// Gives its frontmost window.
    fn show_alone(
        &mut self,
        server: &XServer,
        clients: &Clients,
        sprite: &Sprite,
        area_px: IRect,
        mut behind: Option<Window>,
    ) -> XResult<Option<Window>> {
        let key = (sprite.id, sprite.input);
        if let Some((pane, round)) = self.panes.get_mut(&key) {
            *round = self.round;
            pane.show(server, &mut self.uploads, &sprite.picture, area_px)?;
            return Ok(pane.windows().last());
        }
        let mut pane = Pane::new(server, &self.medium, sprite, area_px)?;
        pane.show(server, &mut self.uploads, &sprite.picture, area_px)?;
        for window in pane.windows() {
            self.stack.insert(server, clients, window, behind.replace(window))?;
            server.connection.map_window(window)?;
        }
        self.panes.insert(key, (pane, self.round));
        Ok(behind)
    }

    /// Gives its window.
    fn show_crowd(
        &mut self,
        server: &XServer,
        clients: &Clients,
        input: Input,
        members: Vec<Member>,
        behind: Option<Window>,
    ) -> XResult<Option<Window>> {
        if let Some(crowd) = &mut self.crowd {
            crowd.show(server, &mut self.uploads, members)?;
            return Ok(Some(crowd.window));
        }
        let crowd = self.crowd.insert(Crowd::new(server, &self.medium, input)?);
        crowd.show(server, &mut self.uploads, members)?;
        self.stack.insert(server, clients, crowd.window, behind)?;
        server.connection.map_window(crowd.window)?;
        Ok(Some(crowd.window))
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
