//! One layer surface, and the requests that make it show what is wished.

use std::io;

use bevy::math::{IRect, IVec2, Vec2};
use wayland_client::protocol::{wl_buffer::WlBuffer, wl_surface::WlSurface};
use wayland_protocols::wp::viewporter::client::wp_viewport::WpViewport;
use wayland_protocols_wlr::layer_shell::v1::client::{
    zwlr_layer_shell_v1::Layer,
    zwlr_layer_surface_v1::{Anchor, ZwlrLayerSurfaceV1},
};

use super::{
    Globals,
    canvas::Canvas,
    wishes::{Look, Wish},
};
use crate::platform::{Input, linux::surface_layout::Placed, outline::Outline};

/// One answer serves for all before it, but the compositor keeps each until then.
const MOST_UNANSWERED: u32 = 64;
/// A region costs a compositor the square of its rectangles' number. One of more takes clicks by coarser rows.
const MOST_BANDS: usize = 160;
const COARSEST_ROWS_PX: f32 = 8.0;

pub struct SpriteSurface {
    pub handle: WlSurface,
    pub layer: ZwlrLayerSurfaceV1,
    viewport: WpViewport,
    pub canvas: Canvas,
    outline: Outline,
    pub number: u64,
    pub round: u64,
    pub is_configured: bool,
    /// The latest configuration, and how many have come since one was acknowledged.
    unanswered: (u32, u32),
    output_corner: Vec2,
    pub area: IRect,
    pub shown: Option<Look>,
}

impl SpriteSurface {
    pub fn new(wish: &Wish, number: u64, globals: &Globals) -> Self {
        let Globals { queue, compositor, layer_shell, viewporter, .. } = globals;
        let handle = compositor.create_surface(queue, ());
        // Not the overlay layer, where older screen lockers are too.
        let (output, name) = (Some(&wish.output), "perch".into());
        let layer =
            layer_shell.get_layer_surface(&handle, output, Layer::Top, name, queue, wish.key);
        layer.set_anchor(Anchor::Top | Anchor::Left);
        layer.set_exclusive_zone(-1);
        let mut surface = Self {
            viewport: viewporter.get_viewport(&handle, queue, ()),
            handle,
            layer,
            canvas: Canvas::default(),
            outline: Outline::default(),
            number,
            round: 0,
            is_configured: false,
            unanswered: (0, 0),
            output_corner: wish.output_corner,
            area: IRect::default(),
            shown: None,
        };
        surface.place(wish.area);
        surface.handle.commit();
        surface
    }

    pub fn top_left(&self) -> Vec2 {
        self.output_corner + self.area.min.as_vec2()
    }

    /// Tells whether it changed.
    pub fn update(&mut self, wish: &Wish, blank: &WlBuffer, globals: &Globals) -> io::Result<bool> {
        self.output_corner = wish.output_corner;
        let is_redrawn =
            self.area.size() != wish.area.size() || self.shown.as_ref() != Some(&wish.look);
        if !is_redrawn && self.area == wish.area {
            return Ok(false);
        }
        self.place(wish.area);
        if is_redrawn {
            self.redraw(wish, blank, globals)?;
        }
        self.acknowledge();
        self.handle.commit();
        self.canvas.tidy();
        Ok(true)
    }

    /// Shows nothing from now on. Given its output's size, it also takes the pointer all over that.
    pub fn clear(&mut self, blank: &WlBuffer, stretched_to: Option<IVec2>) {
        if self.shown.take().is_some() {
            if let Some(size) = stretched_to {
                self.place(IRect::from_corners(IVec2::ZERO, size));
                self.handle.set_input_region(None);
            }
            self.show_blank(blank);
            self.handle.commit();
        }
    }

    pub fn note_configuration(&mut self, serial: u32) {
        (self.is_configured, self.unanswered) = (true, (serial, self.unanswered.1 + 1));
        if self.unanswered.1 >= MOST_UNANSWERED {
            self.acknowledge();
        }
    }

    fn acknowledge(&mut self) {
        if let (serial, 1..) = std::mem::take(&mut self.unanswered) {
            self.layer.ack_configure(serial);
        }
    }

    fn place(&mut self, area: IRect) {
        let before = std::mem::replace(&mut self.area, area);
        if before.min != area.min {
            self.layer.set_margin(area.min.y, 0, 0, area.min.x);
        }
        if before.size() != area.size() {
            self.layer.set_size(area.width().cast_unsigned(), area.height().cast_unsigned());
            self.viewport.set_destination(area.width(), area.height());
        }
    }

    fn redraw(&mut self, wish: &Wish, blank: &WlBuffer, globals: &Globals) -> io::Result<()> {
        let Look { sprites, scale, input } = &wish.look;
        if *input == Input::Area {
            self.show_blank(blank);
            self.handle.set_input_region(None);
        } else {
            // Padded to the surface's size, so that at a fractional scale no pixel is resampled.
            let size_px = (wish.area.size().as_vec2() * scale).round().as_ivec2().max(IVec2::ONE);
            let (buffer, changed) = self.canvas.draw(sprites, size_px, wish.is_still, globals)?;
            self.handle.attach(Some(buffer), 0, 0);
            for it in changed {
                self.handle.damage_buffer(it.min.x, it.min.y, it.width(), it.height());
            }
            self.set_input_region(&wish.look, size_px, globals);
        }
        self.shown = Some(wish.look.clone());
        Ok(())
    }

    fn show_blank(&mut self, blank: &WlBuffer) {
        self.handle.attach(Some(blank), 0, 0);
        self.handle.damage_buffer(0, 0, i32::MAX, i32::MAX);
        self.canvas.forget_what_shows();
    }

    fn set_input_region(&mut self, look: &Look, size_px: IVec2, globals: &Globals) {
        let sprites = if look.input == Input::Solid { &look.sprites[..] } else { &[] };
        self.outline.fill(size_px, sprites.iter().filter_map(Placed::solid_shape));
        let mut bands = self.outline.bands();
        if bands.len() > MOST_BANDS {
            let rows = bands.len().div_ceil(MOST_BANDS) * 2;
            self.outline.coarsen(rows.min((COARSEST_ROWS_PX * look.scale) as usize));
            bands = self.outline.bands();
        }
        let region = globals.compositor.create_region(&globals.queue, ());
        for band in bands {
            let [min, max] =
                [band.min, band.max].map(|it| (it.as_vec2() / look.scale).round().as_ivec2());
            if min.cmplt(max).all() {
                region.add(min.x, min.y, max.x - min.x, max.y - min.y);
            }
        }
        self.handle.set_input_region(Some(&region));
        region.destroy();
    }
}

impl Drop for SpriteSurface {
    fn drop(&mut self) {
        self.viewport.destroy();
        self.layer.destroy();
        self.handle.destroy();
    }
}
