//! Our surfaces. They are placed by their margins, and stacked in the order in which they were made.
//!
//! The pointer is told relative to a surface, so one that moved with it would chase itself. The
//! surface under a held button therefore stays where it is, blank, and a new one shows the sprite.
//! Where the compositor would then take the pointer from it, it is also stretched over its output.

use std::{collections::HashMap, io};

use bevy::math::{IVec2, Vec2};
use wayland_client::{Connection, Dispatch, QueueHandle, protocol::wl_surface::WlSurface};
use wayland_protocols_wlr::layer_shell::v1::client::zwlr_layer_surface_v1::{
    self, ZwlrLayerSurfaceV1,
};

use super::{
    Globals, ShellState,
    canvas::Buffer,
    outputs::{OutputId, Outputs},
    sprite_surface::SpriteSurface,
    wishes::{Planner, SurfaceKey, Wish},
};
use crate::platform::{
    Input, Sprite, SpriteId,
    linux::surface_layout::{Occupant, sprite_at},
};

pub struct Surfaces {
    planner: Planner,
    live: HashMap<SurfaceKey, SpriteSurface>,
    /// Each stays until its successor shows, or while it is [`Self::pinned`].
    retired: Vec<(SurfaceKey, SpriteSurface)>,
    pub pinned: Option<WlSurface>,
    /// The compositor has readied or closed one, so that there may be more to draw.
    pub has_news: bool,
    stretches_pinned: bool,
    /// The one that the pointer was last over, or on which the held button went down.
    pointed_at: Option<SpriteId>,
    output_sizes: HashMap<OutputId, IVec2>,
    /// One clear pixel.
    blank: Buffer,
    has_menu: bool,
    round: u64,
    made: u64,
    /// On each output, the number of the front surface so far in this round.
    fronts: HashMap<OutputId, u64>,
}

impl Surfaces {
    pub fn new(stretches_pinned: bool, globals: &Globals) -> io::Result<Self> {
        Ok(Self {
            planner: Planner::default(),
            live: HashMap::new(),
            retired: Vec::new(),
            pinned: None,
            has_news: false,
            stretches_pinned,
            pointed_at: None,
            output_sizes: HashMap::new(),
            blank: Buffer::clear(IVec2::ONE, globals)?,
            has_menu: false,
            round: 0,
            made: 0,
            fronts: HashMap::new(),
        })
    }

    pub fn is_backed_up(&self) -> bool {
        self.live.values().any(|it| it.canvas.is_backed_up())
    }

    /// Begins a round, which [`Self::create`] and [`Self::draw`] go on with and [`Self::sweep`] ends.
    pub fn plan(&mut self, sprites: &[Sprite], outputs: &Outputs) -> Vec<Wish> {
        self.round += 1;
        self.has_news = false;
        self.fronts.clear();
        self.has_menu = sprites.iter().any(|it| it.input == Input::Grab);
        self.output_sizes
            .extend(outputs.ready().map(|(id, _, it)| (id, it.bounds.size().as_ivec2())));
        let mut wishes = self.planner.plan(sprites, outputs);
        if self.stretches_pinned && self.pinned.is_some() {
            // Any other surface under the pointer would take it from the stretched one.
            for wish in wishes.iter_mut().filter(|it| it.key.0.is_some()) {
                if std::mem::replace(&mut wish.look.input, Input::PassThrough) == Input::Area {
                    wish.look.sprites.clear();
                }
            }
        }
        wishes
    }

    /// Tells whether any was made.
    pub fn create(&mut self, wishes: &[Wish], globals: &Globals) -> bool {
        let before = self.made;
        for wish in wishes {
            // The sheet shows nothing, and works as well behind the menu as before it.
            let front = wish.key.0.and_then(|_| self.fronts.get(&wish.key.1)).copied().unwrap_or(0);
            let serves = |it: &SpriteSurface| {
                let is_pinned = self.pinned.as_ref() == Some(&it.handle);
                let is_moved = it.area != wish.area;
                it.number >= front && !(is_pinned && (is_moved || self.stretches_pinned))
            };
            if !self.live.get(&wish.key).is_some_and(serves) {
                self.made += 1;
                let earlier =
                    self.live.insert(wish.key, SpriteSurface::new(wish, self.made, globals));
                self.retired.extend(earlier.map(|it| (wish.key, it)));
            }
            if let Some(surface) = self.live.get_mut(&wish.key) {
                surface.round = self.round;
                self.fronts.insert(wish.key.1, surface.number);
            }
        }
        self.made != before
    }

    /// Tells how many changed.
    pub fn draw(&mut self, wishes: &[Wish], globals: &Globals) -> io::Result<usize> {
        let mut changed = 0;
        for wish in wishes {
            if let Some(surface) = self.live.get_mut(&wish.key).filter(|it| it.is_configured) {
                changed += usize::from(surface.update(wish, &self.blank.handle, globals)?);
            }
        }
        Ok(changed)
    }

    /// Takes away up to `most` of those that the round left out, and tells whether more wait.
    pub fn sweep(&mut self, most: usize) -> bool {
        self.retired.extend(self.live.extract_if(|_, it| it.round != self.round));
        let done = self.retired.extract_if(.., |(_, it)| self.pinned.as_ref() != Some(&it.handle));
        if done.take(most).count() == most {
            return true;
        }
        for ((_, output), surface) in &mut self.retired {
            let whole = self.output_sizes.get(output).filter(|_| self.stretches_pinned);
            surface.clear(&self.blank.handle, whole.copied());
        }
        false
    }

    /// The sprite at this point of a surface, and where that is on the desktop.
    pub fn locate(&mut self, handle: &WlSurface, offset: Vec2) -> Option<(Option<SpriteId>, Vec2)> {
        let mut all = self.live.iter().chain(self.retired.iter().map(|(key, it)| (key, it)));
        let ((occupant, _), surface) = all.find(|(_, it)| it.handle == *handle)?;
        // A compositor may leave a resting pointer on a surface whose sprite has since walked away.
        self.pointed_at = match (occupant, &surface.shown) {
            _ if self.pinned.as_ref() == Some(handle) => self.pointed_at,
            (_, Some(look)) if look.input == Input::Solid => {
                sprite_at(&look.sprites, (offset * look.scale).as_ivec2())
            }
            (Some(Occupant::One(id)), _) => Some(*id),
            _ => None,
        };
        Some((self.pointed_at.filter(|_| !self.has_menu), surface.top_left() + offset))
    }
}

impl Dispatch<ZwlrLayerSurfaceV1, SurfaceKey> for ShellState {
    fn event(
        state: &mut Self,
        layer: &ZwlrLayerSurfaceV1,
        event: zwlr_layer_surface_v1::Event,
        key: &SurfaceKey,
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        let surface = state.surfaces.live.get_mut(key).filter(|it| it.layer == *layer);
        state.surfaces.has_news |= surface.as_ref().is_some_and(|it| {
            !it.is_configured || matches!(event, zwlr_layer_surface_v1::Event::Closed)
        });
        match (event, surface) {
            (zwlr_layer_surface_v1::Event::Configure { serial, .. }, Some(surface)) => {
                surface.note_configuration(serial)
            }
            (zwlr_layer_surface_v1::Event::Closed, Some(_)) => {
                drop(state.surfaces.live.remove(key))
            }
            _ => {}
        }
    }
}
