//! A button that shows a hotkey, and takes a new one when it is pressed.

use bevy_egui::egui::{Button, Event, Id, Key, Modifiers, RichText, Ui, WidgetType, vec2};

use super::widgets;
use crate::base::language::t;

const WIDTH: f32 = 124.0;

/// The field that waits for keys, and the pass that last drew it.
#[derive(Clone, Copy)]
struct Listener(Id, u64);

fn listener(ui: &Ui) -> Option<Id> {
    let Listener(id, pass) = ui.data(|it| it.get_temp(Id::NULL))?;
    (pass + 1 >= ui.ctx().cumulative_pass_nr()).then_some(id)
}

/// While one is, the keys are not the panel's own shortcuts.
pub fn is_listening(ui: &Ui) -> bool {
    listener(ui).is_some()
}

/// Gives the new hotkey, as `perch set` takes it. It is meant for a row that is laid out from the right.
pub fn show(
    ui: &mut Ui,
    id: Id,
    name: &str,
    actual: Option<&str>,
    suggestion: Option<&str>,
) -> Option<String> {
    let was_listening = listener(ui) == Some(id);
    let pressed = was_listening.then(|| take_press(ui)).flatten();
    let clear = ui.add_visible(actual.is_some(), Button::new("×").frame(false));
    let clear = widgets::named(clear, WidgetType::Button, &t!("hotkey-clear-name", name))
        .on_hover_text(t!("hotkey-none"));
    let label = match actual {
        _ if was_listening => RichText::new(t!("hotkey-press")),
        Some(hotkey) => RichText::new(hotkey),
        None => RichText::new(t!("hotkey-set")).weak(),
    };
    let button = ui.add(Button::new(label).selected(was_listening).min_size(vec2(WIDTH, 26.0)));
    // Not translated: the names of keys.
    let example = suggestion.unwrap_or("Ctrl+Alt+H");
    let hint = t!("hotkey-hint", example);
    let button = widgets::named(button, WidgetType::Button, name).on_hover_text(hint);
    if was_listening != button.clicked()
        && pressed.is_none()
        && !(was_listening && button.clicked_elsewhere())
    {
        let pass = ui.ctx().cumulative_pass_nr();
        ui.data_mut(|it| it.insert_temp(Id::NULL, Listener(id, pass)));
    } else if was_listening {
        ui.data_mut(|it| it.remove::<Listener>(Id::NULL));
        ui.ctx().request_repaint();
    }
    pressed.flatten().or(clear.clicked().then(|| "none".to_owned()))
}

/// What was pressed, if anything was. Esc alone is nothing.
fn take_press(ui: &Ui) -> Option<Option<String>> {
    // Not translated: egui's names of keys.
    const MODIFIERS: [&str; 4] = ["Shift", "Control", "Alt", "Super"];
    ui.input_mut(|input| {
        let (key, modifiers) = input.events.iter().find_map(|event| match *event {
            Event::Key { key, physical_key, pressed: true, modifiers, .. }
                if !MODIFIERS.iter().any(|it| key.name().starts_with(it)) =>
            {
                // Shift+1 is not called !.
                let is_mark = !key.symbol_or_name().starts_with(char::is_alphanumeric);
                Some((
                    physical_key.filter(|_| modifiers.shift && is_mark).unwrap_or(key),
                    modifiers,
                ))
            }
            _ => None,
        })?;
        input.events.retain(|it| !matches!(it, Event::Key { .. } | Event::Text(_)));
        // Not translated: `perch set` reads these.
        let held = [
            (modifiers.ctrl, "Ctrl+"),
            (modifiers.mac_cmd || input.key_down(Key::SuperLeft), "Super+"),
            (modifiers.alt, "Alt+"),
            (modifiers.shift, "Shift+"),
        ];
        let held: String = held.iter().filter(|it| it.0).map(|it| it.1).collect();
        let key_name = match key {
            Key::Minus => "-",
            _ if key.symbol_or_name().is_ascii() => key.symbol_or_name(),
            _ => key.name(),
        };
        Some((key != Key::Escape || modifiers != Modifiers::NONE).then(|| held + key_name))
    })
}
