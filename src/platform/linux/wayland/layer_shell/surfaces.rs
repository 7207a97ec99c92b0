//! Our surfaces. They are placed by their margins, and stacked in the order in which they were made.
//!
//! The pointer is told relative to a surface, so one that moved with it would chase itself. The
//! surface under a held button therefore stays where it is, blank, and a new one shows the sprite.
//! Where the compositor would then take the pointer from it, it is also stretched over its output.

use std::{collections::HashMap, io, sync::Arc};

use bevy::math::{IVec2, Rect, UVec2, Vec2};
use wayland_client::{
    Connection, Dispatch, QueueHandle,
    protocol::{wl_buffer::WlBuffer, wl_output::WlOutput, wl_surface::WlSurface},
};
use wayland_protocols::wp::viewporter::client::wp_viewport::WpViewport;
use wayland_protocols_wlr::layer_shell::v1::client::{
    zwlr_layer_shell_v1::Layer,
    zwlr_layer_surface_v1::{self, Anchor, ZwlrLayerSurfaceV1},
};

use super::{
    Globals, ShellState,
    buffers::{Buffers, surface_size},
    outputs::{OutputId, Outputs},
};
use crate::platform::{Input, Picture, Sprite, SpriteId};

/// One answer serves for all before it, but the compositor keeps each until then.
const MOST_UNANSWERED: u32 = 64;

/// With no sprite, it is the clear sheet that takes the pointer for an open menu.
type SurfaceKey = (Option<SpriteId>, OutputId);

pub struct Wish {
    key: SurfaceKey,
    output: WlOutput,
    output_corner: Vec2,
    margin: IVec2,
    size: UVec2,
    look: Look,
}

#[derive(Clone, PartialEq)]
struct Look {
    picture: Option<Arc<Picture>>,
    input: Input,
}

#[derive(Default)]
pub struct Surfaces {
    live: HashMap<SurfaceKey, SpriteSurface>,
    /// Each stays until its successor shows, or while it is [`Self::pinned`].
    retired: Vec<(SurfaceKey, SpriteSurface)>,
    pub pinned: Option<WlSurface>,
    stretches_pinned: bool,
    monitors: HashMap<OutputId, Rect>,
    buffers: Buffers,
    has_menu: bool,
    round: u64,
    made: u64,
    /// On each output, the number of the front surface so far in this round.
    fronts: HashMap<OutputId, u64>,
}

struct SpriteSurface {
    handle: WlSurface,
    layer: ZwlrLayerSurfaceV1,
    viewport: WpViewport,
    number: u64,
    round: u64,
    is_configured: bool,
    /// The latest configuration, and how many have come since one was acknowledged.
    unanswered: (u32, u32),
    output_corner: Vec2,
    margin: IVec2,
    size: UVec2,
    shown: Option<Look>,
}

impl Surfaces {
    pub fn new(stretches_pinned: bool) -> Self {
        Self { stretches_pinned, ..Self::default() }
    }

    /// Begins a round, which [`Self::create`] and [`Self::draw`] go on with and [`Self::sweep`] ends.
    pub fn plan(&mut self, sprites: &[Sprite], outputs: &Outputs) -> Vec<Wish> {
        self.round += 1;
        self.fronts.clear();
        self.has_menu = sprites.iter().any(|it| it.input == Input::Grab);
        let is_stretching = self.stretches_pinned && self.pinned.is_some();
        let mut wishes = Vec::new();
        for (id, output, monitor) in outputs.ready() {
            self.monitors.insert(id, monitor.bounds);
            let wish = |sprite, top_left: Vec2, size, picture, input| Wish {
                key: (sprite, id),
                output: output.clone(),
                output_corner: monitor.bounds.min,
                margin: (top_left - monitor.bounds.min).round().as_ivec2(),
                size,
                look: Look { picture, input },
            };
            for sprite in
                sprites.iter().filter(|it| !it.bounds().intersect(monitor.bounds).is_empty())
            {
                let picture = (sprite.input != Input::Area).then(|| sprite.picture.clone());
                let size = surface_size(&sprite.picture);
                // Any other surface under the pointer would take it from the stretched one.
                let input = if is_stretching { Input::PassThrough } else { sprite.input };
                wishes.push(wish(Some(sprite.id), sprite.top_left, size, picture, input));
            }
            let size = monitor.bounds.size().as_uvec2();
            wishes.extend(
                self.has_menu.then(|| wish(None, monitor.bounds.min, size, None, Input::Area)),
            );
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
                let is_moved = (it.margin, it.size) != (wish.margin, wish.size);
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
                changed += usize::from(surface.update(wish, &mut self.buffers, globals)?);
            }
        }
        Ok(changed)
    }

    /// Takes away up to `most` of those that the round left out, and tells whether more wait.
    pub fn sweep(&mut self, most: usize, globals: &Globals) -> io::Result<bool> {
        self.retired.extend(self.live.extract_if(|_, it| it.round != self.round));
        let done = self.retired.extract_if(.., |(_, it)| self.pinned.as_ref() != Some(&it.handle));
        if done.take(most).count() == most {
            return Ok(true);
        }
        for ((_, output), surface) in &mut self.retired {
            if surface.shown.take().is_some() {
                if let Some(bounds) = self.monitors.get(output).filter(|_| self.stretches_pinned) {
                    surface.stretch(bounds.size().as_uvec2());
                }
                surface.show(self.buffers.blank(globals)?);
                surface.handle.commit();
            }
        }
        let shows = |it: &SpriteSurface| Some(it.shown.as_ref()?.picture.as_ref()?.serial());
        self.buffers.tidy(|serial| self.live.values().any(|it| shows(it) == Some(serial)));
        Ok(false)
    }

    /// The sprite that a surface stands for, and where its top left is.
    pub fn locate(&self, handle: &WlSurface) -> Option<(Option<SpriteId>, Vec2)> {
        let mut all = self.live.iter().chain(self.retired.iter().map(|(key, it)| (key, it)));
        let ((sprite, _), surface) = all.find(|(_, it)| it.handle == *handle)?;
        Some((sprite.filter(|_| !self.has_menu), surface.output_corner + surface.margin.as_vec2()))
    }
}

impl SpriteSurface {
    fn new(wish: &Wish, number: u64, globals: &Globals) -> Self {
        let Globals { queue, compositor, layer_shell, viewporter, .. } = globals;
        let handle = compositor.create_surface(queue, ());
        // Not the overlay layer, where older screen lockers are too.
        let (output, name) = (Some(&wish.output), "perch".into());
        let layer =
            layer_shell.get_layer_surface(&handle, output, Layer::Top, name, queue, wish.key);
        layer.set_anchor(Anchor::Top | Anchor::Left);
        layer.set_exclusive_zone(-1);
        layer.set_size(wish.size.x, wish.size.y);
        layer.set_margin(wish.margin.y, 0, 0, wish.margin.x);
        handle.commit();
        let Wish { output_corner, margin, size, .. } = *wish;
        let viewport = viewporter.get_viewport(&handle, queue, ());
        Self {
            handle,
            layer,
            viewport,
            number,
            round: 0,
            is_configured: false,
            unanswered: (0, 0),
            output_corner,
            margin,
            size,
            shown: None,
        }
    }

    fn update(
        &mut self,
        wish: &Wish,
        buffers: &mut Buffers,
        globals: &Globals,
    ) -> io::Result<bool> {
        self.output_corner = wish.output_corner;
        let is_moved = std::mem::replace(&mut self.margin, wish.margin) != wish.margin;
        let is_resized = std::mem::replace(&mut self.size, wish.size) != wish.size;
        let is_redrawn = is_resized || self.shown.as_ref() != Some(&wish.look);
        if is_moved {
            self.layer.set_margin(wish.margin.y, 0, 0, wish.margin.x);
        }
        if is_resized {
            self.layer.set_size(wish.size.x, wish.size.y);
        }
        if is_redrawn {
            self.redraw(&wish.look, buffers, globals)?;
        }
        if is_moved || is_redrawn {
            self.acknowledge();
            self.handle.commit();
        }
        Ok(is_moved || is_redrawn)
    }

    fn stretch(&mut self, size: UVec2) {
        (self.margin, self.size) = (IVec2::ZERO, size);
        self.layer.set_margin(0, 0, 0, 0);
        self.layer.set_size(size.x, size.y);
        self.handle.set_input_region(None);
    }

    fn redraw(&mut self, look: &Look, buffers: &mut Buffers, globals: &Globals) -> io::Result<()> {
        let take_no_input = || {
            let nowhere = globals.compositor.create_region(&globals.queue, ());
            self.handle.set_input_region(Some(&nowhere));
            nowhere.destroy();
        };
        match &look.picture {
            Some(picture) => {
                let upload = buffers.get(picture, globals)?;
                self.show(&upload.buffer);
                match look.input {
                    Input::Solid => {
                        self.handle.set_input_region(Some(upload.solid(picture, globals)))
                    }
                    _ => take_no_input(),
                }
            }
            None => {
                self.show(buffers.blank(globals)?);
                match look.input {
                    Input::Area => self.handle.set_input_region(None),
                    _ => take_no_input(),
                }
            }
        }
        self.shown = Some(look.clone());
        Ok(())
    }

    fn acknowledge(&mut self) {
        if let (serial, 1..) = std::mem::take(&mut self.unanswered) {
            self.layer.ack_configure(serial);
        }
    }

    fn show(&self, buffer: &WlBuffer) {
        self.viewport.set_destination(self.size.x.cast_signed(), self.size.y.cast_signed());
        self.handle.attach(Some(buffer), 0, 0);
        self.handle.damage_buffer(0, 0, i32::MAX, i32::MAX);
    }
}

impl Drop for SpriteSurface {
    fn drop(&mut self) {
        self.viewport.destroy();
        self.layer.destroy();
        self.handle.destroy();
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
        match (event, surface) {
            (zwlr_layer_surface_v1::Event::Configure { serial, .. }, Some(surface)) => {
                (surface.is_configured, surface.unanswered) =
                    (true, (serial, surface.unanswered.1 + 1));
                if surface.unanswered.1 >= MOST_UNANSWERED {
                    surface.acknowledge();
                }
            }
            (zwlr_layer_surface_v1::Event::Closed, Some(_)) => {
                drop(state.surfaces.live.remove(key))
            }
            _ => {}
        }
    }
}
