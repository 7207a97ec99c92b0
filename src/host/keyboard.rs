//! Mends how bevy_egui passes the keyboard on.

use std::collections::VecDeque;

use bevy::{
    ecs::message::MessageCursor,
    input::{
        InputSystems,
        keyboard::{Key, KeyboardInput},
    },
    prelude::*,
    window::RequestRedraw,
};
use bevy_egui::{EguiInput, EguiPreUpdateSet, egui, input::ModifierKeysState};

pub(super) fn plugin(app: &mut App) {
    let modifiers =
        pass_on_modifiers.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass);
    let order = keep_modifiers_in_order.before(InputSystems).before(EguiPreUpdateSet::ProcessInput);
    app.add_systems(PreUpdate, (order, modifiers));
}

/// bevy_egui gives all the keys of a frame the modifiers that hold at its end, so in a slow frame Ctrl+A would type an A.
/// A change of modifiers after a key therefore waits for the next frame, with all that follows it.
fn keep_modifiers_in_order(
    mut keys: ResMut<Messages<KeyboardInput>>,
    mut redraws: MessageWriter<RequestRedraw>,
    (mut cursor, mut waiting): (
        Local<MessageCursor<KeyboardInput>>,
        Local<VecDeque<KeyboardInput>>,
    ),
) {
    let is_modifier = |it: &KeyboardInput| {
        matches!(it.logical_key, Key::Control | Key::Shift | Key::Alt | Key::Super | Key::Meta)
    };
    waiting.extend(cursor.read(&keys).cloned());
    let first_press =
        waiting.iter().take_while(|it| is_modifier(it) || !it.state.is_pressed()).count();
    let due =
        first_press + waiting.iter().skip(first_press).take_while(|it| !is_modifier(it)).count();
    keys.clear();
    keys.write_batch(waiting.drain(..due));
    cursor.clear(&keys);
    redraws.write_batch((!waiting.is_empty()).then_some(RequestRedraw));
}

/// bevy_egui reports the modifiers as changed in every frame, and egui answers any event with another frame, so the
/// app would never sleep. It also leaves out Super, which hotkeys use.
fn pass_on_modifiers(
    mut input: Single<&mut EguiInput>,
    state: Res<ModifierKeysState>,
    mut last: Local<(egui::Modifiers, bool)>,
) {
    input.events.retain(|event| match *event {
        egui::Event::ModifiersChanged(now) => std::mem::replace(&mut last.0, now) != now,
        _ => true,
    });
    if std::mem::replace(&mut last.1, state.win) != state.win {
        let (key, modifiers) = (egui::Key::SuperLeft, last.0);
        input.events.insert(
            0,
            egui::Event::Key {
                key,
                physical_key: None,
                pressed: state.win,
                repeat: false,
                modifiers,
            },
        );
    }
}

#[cfg(test)]
mod tests {
    use bevy::input::ButtonState;

    use super::*;

    #[test]
    fn a_quick_ctrl_a_and_a_capital_reach_egui_in_frames_of_their_own() {
        let mut app = App::new();
        app.add_message::<KeyboardInput>()
            .add_message::<RequestRedraw>()
            .add_systems(PreUpdate, keep_modifiers_in_order);
        for word in "+ctrl +a -a -ctrl +shift +M -M -shift +i -i".split(' ') {
            let logical_key = match &word[1..] {
                "ctrl" => Key::Control,
                "shift" => Key::Shift,
                letter => Key::Character(letter.into()),
            };
            let state =
                if word.starts_with('+') { ButtonState::Pressed } else { ButtonState::Released };
            let (key_code, window) = (KeyCode::KeyA, Entity::PLACEHOLDER);
            app.world_mut().write_message(KeyboardInput {
                key_code,
                logical_key,
                state,
                text: Some(word.into()),
                repeat: false,
                window,
            });
        }
        let mut cursor = MessageCursor::<KeyboardInput>::default();
        let frames = [(); 4].map(|()| {
            app.update();
            Vec::from_iter(cursor.read(app.world().resource()).filter_map(|it| it.text.clone()))
                .join(" ")
        });
        assert_eq!(frames, ["+ctrl +a -a", "-ctrl +shift +M -M", "-shift +i -i", ""]);
    }
}
