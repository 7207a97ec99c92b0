//! Turns the window's mouse events into those that a desktop would give the pets.

use bevy::{prelude::*, window::WindowEvent};

use super::{backend::WindowChannel, overlay::Overlay};
use crate::platform::{Button, DesktopEvent, Input, PointerAction, PointerEvent, Sprite, SpriteId};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, forward_pointer);
}

fn forward_pointer(
    mut events: MessageReader<WindowEvent>,
    (line, overlay): (Res<WindowChannel>, Res<Overlay>),
    // The sprite that a held button went down on. It gets the pointer until the button comes up.
    mut captor: Local<Option<SpriteId>>,
) {
    for event in events.read() {
        let action = match event {
            WindowEvent::CursorMoved(moved) => {
                line.shared().cursor = Some(moved.position);
                PointerAction::Moved
            }
            WindowEvent::MouseButtonInput(input) => {
                let button = match input.button {
                    MouseButton::Left => Button::Primary,
                    MouseButton::Right => Button::Secondary,
                    _ => continue,
                };
                if input.state.is_pressed() {
                    PointerAction::Pressed(button)
                } else {
                    PointerAction::Released(button)
                }
            }
            _ => continue,
        };
        let shared = line.shared();
        let Some(at) = shared.cursor.filter(|_| !overlay.is_open() || captor.is_some()) else {
            continue;
        };
        let is_grabbed = shared.sprites.iter().any(|sprite| sprite.input == Input::Grab);
        let is_hit = |it: &&Sprite| it.is_hit_at(at);
        let sprite =
            captor.or(shared.sprites.iter().rfind(is_hit).map(|it| it.id)).filter(|_| !is_grabbed);
        match action {
            PointerAction::Pressed(Button::Primary) => *captor = sprite,
            PointerAction::Released(Button::Primary) => *captor = None,
            _ => {}
        }
        if is_grabbed || sprite.is_some() {
            line.send(DesktopEvent::Pointer(PointerEvent { sprite, at, action }));
        }
        if matches!(action, PointerAction::Pressed(_)) {
            line.send(DesktopEvent::Click);
        }
    }
}
