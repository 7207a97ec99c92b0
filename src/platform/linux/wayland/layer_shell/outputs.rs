//! The monitors, as they come and go.

use std::collections::BTreeMap;

use bevy::math::{IVec2, Rect};
use wayland_client::{
    Connection, Dispatch, Proxy, QueueHandle,
    protocol::wl_output::{self, WlOutput},
};
use wayland_protocols::xdg::xdg_output::zv1::client::zxdg_output_v1::{self, ZxdgOutputV1};

use super::{Globals, ShellState};
use crate::platform::Monitor;

/// Its name in the registry.
pub type OutputId = u32;

#[derive(Default)]
pub struct Outputs {
    all: BTreeMap<OutputId, Output>,
    pub have_changed: bool,
}

struct Output {
    handle: WlOutput,
    details: ZxdgOutputV1,
    name: String,
    mode_px: IVec2,
    position: IVec2,
    size: IVec2,
}

impl Outputs {
    pub fn add(&mut self, id: OutputId, handle: WlOutput, globals: &Globals) {
        let details = globals.output_manager.get_xdg_output(&handle, &globals.queue, id);
        let (name, mode_px, position, size) = Default::default();
        self.all.insert(id, Output { handle, details, name, mode_px, position, size });
    }

    pub fn remove(&mut self, id: OutputId) {
        if let Some(Output { handle, details, .. }) = self.all.remove(&id) {
            details.destroy();
            if handle.version() >= 3 {
                handle.release();
            }
            self.have_changed = true;
        }
    }

    /// Wayland has no primary one, so the oldest comes first.
    pub fn ready(&self) -> impl Iterator<Item = (OutputId, &WlOutput, Monitor)> {
        self.all.iter().filter(|(_, it)| it.size.min_element() > 0).map(|(id, it)| {
            let bounds =
                Rect::from_corners(it.position.as_vec2(), (it.position + it.size).as_vec2());
            // The longer sides, since it may be turned. Scales go in 120ths.
            let scale = (it.mode_px.max_element() as f32 / bounds.size().max_element() * 120.0)
                .round()
                / 120.0;
            let monitor = Monitor::plain(&it.name, bounds);
            (*id, &it.handle, Monitor { scale: scale.clamp(0.5, 6.0), ..monitor })
        })
    }
}

impl Dispatch<WlOutput, OutputId> for ShellState {
    fn event(
        state: &mut Self,
        _: &WlOutput,
        event: wl_output::Event,
        id: &OutputId,
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        match (event, state.outputs.all.get_mut(id)) {
            (wl_output::Event::Mode { flags, width, height, .. }, Some(output))
                if flags.into_result().is_ok_and(|it| it.contains(wl_output::Mode::Current)) =>
            {
                output.mode_px = IVec2::new(width, height);
            }
            (wl_output::Event::Done, _) => state.outputs.have_changed = true,
            _ => {}
        }
    }
}

impl Dispatch<ZxdgOutputV1, OutputId> for ShellState {
    fn event(
        state: &mut Self,
        _: &ZxdgOutputV1,
        event: zxdg_output_v1::Event,
        id: &OutputId,
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        let Some(output) = state.outputs.all.get_mut(id) else { return };
        match event {
            zxdg_output_v1::Event::LogicalPosition { x, y } => output.position = IVec2::new(x, y),
            zxdg_output_v1::Event::LogicalSize { width, height } => {
                output.size = IVec2::new(width, height)
            }
            zxdg_output_v1::Event::Name { name } => output.name = name,
            _ => {}
        }
        state.outputs.have_changed = true;
    }
}
