//! The pointer, while it is on a surface of ours, and whether the user is there.

use std::time::{Duration, Instant};

use bevy::math::Vec2;
use wayland_client::{
    Connection, Dispatch, Proxy, QueueHandle, WEnum,
    protocol::{
        wl_pointer::{self, ButtonState, WlPointer},
        wl_seat::{self, Capability, WlSeat},
        wl_surface::WlSurface,
    },
};
use wayland_protocols::{
    ext::idle_notify::v1::client::ext_idle_notification_v1::{self, ExtIdleNotificationV1},
    wp::cursor_shape::v1::client::wp_cursor_shape_device_v1::Shape,
};
use wayland_protocols_plasma::idle::client::org_kde_kwin_idle_timeout::{
    self, OrgKdeKwinIdleTimeout,
};

use super::{Globals, ShellState};
use crate::platform::{Button, DesktopEvent, PointerAction, PointerEvent, SpriteId};

/// Short, since typing is told by input that ends a pause.
const IDLE_AFTER: Duration = Duration::from_secs(1);
/// Linux's codes for the left and the right one.
const BUTTONS: [(u32, Button); 2] = [(0x110, Button::Primary), (0x111, Button::Secondary)];

#[derive(Default)]
pub struct Seat {
    pointers: Vec<(WlSeat, WlPointer)>,
    focus: Option<WlSurface>,
    /// From the top left of the focus.
    offset: Vec2,
    last: Option<(Option<SpriteId>, Vec2)>,
    held: Vec<Button>,
    tells_idleness: bool,
    idle_since: Option<Instant>,
}

impl Seat {
    pub fn add(&mut self, seat: &WlSeat, globals: &Globals) {
        let (after_ms, queue) = (IDLE_AFTER.as_millis() as u32, &globals.queue);
        match (&globals.idle_notifier, &globals.kwin_idle) {
            _ if self.tells_idleness => {}
            (Some(notifier), _) => _ = notifier.get_idle_notification(after_ms, seat, queue, ()),
            (_, Some(older)) => _ = older.get_idle_timeout(seat, after_ms, queue, ()),
            (None, None) => return,
        }
        self.tells_idleness = true;
    }

    /// The surface on which a button went down and is still held.
    fn pressed(&self) -> Option<&WlSurface> {
        self.focus.as_ref().filter(|_| !self.held.is_empty())
    }

    pub fn idle_time(&self) -> Option<Duration> {
        self.tells_idleness
            .then(|| self.idle_since.map_or(Duration::ZERO, |it| it.elapsed() + IDLE_AFTER))
    }
}

impl ShellState {
    fn tell(&mut self, action: PointerAction) {
        let seat = &mut self.seat;
        let found = seat.focus.as_ref().and_then(|it| self.surfaces.locate(it, seat.offset));
        seat.last = found.or(seat.last);
        self.events.extend(
            seat.last
                .map(|(sprite, at)| DesktopEvent::Pointer(PointerEvent { sprite, at, action })),
        );
    }

    /// Once the pointer is taken from us, as by a lock screen, no release will come.
    fn lose_pointer(&mut self) {
        (self.seat.focus, self.surfaces.pinned) = (None, None);
        for button in std::mem::take(&mut self.seat.held) {
            self.tell(PointerAction::Released(button));
        }
    }
}

impl Dispatch<WlSeat, ()> for ShellState {
    fn event(
        state: &mut Self,
        seat: &WlSeat,
        event: wl_seat::Event,
        _: &(),
        _: &Connection,
        queue: &QueueHandle<Self>,
    ) {
        let wl_seat::Event::Capabilities { capabilities: WEnum::Value(has) } = event else {
            return;
        };
        let pointers = &mut state.seat.pointers;
        match (pointers.iter().position(|it| it.0 == *seat), has.contains(Capability::Pointer)) {
            (None, true) => pointers.push((seat.clone(), seat.get_pointer(queue, ()))),
            (Some(index), false) => {
                Some(pointers.remove(index).1)
                    .filter(|it| it.version() >= 3)
                    .inspect(|it| it.release());
                state.lose_pointer();
            }
            _ => {}
        }
    }
}

impl Dispatch<WlPointer, ()> for ShellState {
    fn event(
        state: &mut Self,
        pointer: &WlPointer,
        event: wl_pointer::Event,
        _: &(),
        _: &Connection,
        queue: &QueueHandle<Self>,
    ) {
        match event {
            wl_pointer::Event::Enter { serial, surface, surface_x: x, surface_y: y } => {
                (state.seat.focus, state.seat.offset) =
                    (Some(surface), Vec2::new(x as f32, y as f32));
                if let Some(shapes) = &state.globals.cursor_shapes {
                    let device = shapes.get_pointer(pointer, queue, ());
                    device.set_shape(serial, Shape::Default);
                    device.destroy();
                }
            }
            wl_pointer::Event::Leave { .. } => state.lose_pointer(),
            wl_pointer::Event::Motion { surface_x: x, surface_y: y, .. } => {
                state.seat.offset = Vec2::new(x as f32, y as f32);
                state.tell(PointerAction::Moved);
            }
            wl_pointer::Event::Button { button, state: change, .. } => {
                let Some(&(_, button)) = BUTTONS.iter().find(|it| it.0 == button) else { return };
                state.seat.held.retain(|it| *it != button);
                if change == WEnum::Value(ButtonState::Pressed) {
                    state.seat.held.push(button);
                    state.tell(PointerAction::Pressed(button));
                } else {
                    state.tell(PointerAction::Released(button));
                }
            }
            _ => {}
        }
        state.surfaces.pinned = state.seat.pressed().cloned();
    }
}

impl Dispatch<ExtIdleNotificationV1, ()> for ShellState {
    fn event(
        state: &mut Self,
        _: &ExtIdleNotificationV1,
        event: ext_idle_notification_v1::Event,
        _: &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        state.seat.idle_since =
            matches!(event, ext_idle_notification_v1::Event::Idled).then(Instant::now);
    }
}

impl Dispatch<OrgKdeKwinIdleTimeout, ()> for ShellState {
    fn event(
        state: &mut Self,
        _: &OrgKdeKwinIdleTimeout,
        event: org_kde_kwin_idle_timeout::Event,
        _: &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        state.seat.idle_since =
            matches!(event, org_kde_kwin_idle_timeout::Event::Idle).then(Instant::now);
    }
}
