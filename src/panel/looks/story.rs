//! The flags that conditions read, and the pieces of the scenes that are out.

use bevy_egui::egui::{Align, Button, Layout, RichText, Ui, WidgetType};
use serde_json::Value;

use super::super::{Services, widgets};
use crate::{
    base::{
        language::{from_pack, t},
        text,
    },
    pet::Flags,
    protocol::{Command, PieceStatus},
};

pub fn flags(ui: &mut Ui, flags: &Flags, services: &Services) {
    let set =
        |name: &str, value| services.link.send(Command::Flag { name: name.to_owned(), value });
    for (name, value) in flags.iter() {
        row(ui, name, "", |ui| {
            if widgets::named_button(ui, &t!("looks-unset"), &t!("looks-unset-flag", name)) {
                set(name, None);
            }
            let label = t!("looks-flag-value", name);
            match value.as_bool() {
                Some(mut is_on) => {
                    _ = widgets::switch(ui, &mut is_on, &label)
                        .then(|| set(name, Some(is_on.into())))
                }
                None => {
                    let typed = widgets::text_field(ui, &label, &value.to_string(), "", 110.0);
                    typed.inspect(|typed| set(name, Some(flag_value(typed))));
                }
            }
        });
    }
    let hint = t!("looks-new-flag-hint");
    if let Some(typed) =
        widgets::text_field(ui, &t!("looks-new-flag"), "", &hint, ui.available_width() - 14.0)
    {
        let (name, value) = typed.split_once(['=', '＝']).unwrap_or((&typed, "true"));
        set(name, Some(flag_value(value.trim())));
    }
}

/// A number may be typed in full-width digits. Any other text is kept as it is.
fn flag_value(typed: &str) -> Value {
    let plain = Flags::value_of(&text::ascii_form(typed));
    if plain.is_number() { plain } else { Flags::value_of(typed) }
}

pub fn pieces(ui: &mut Ui, pieces: &[PieceStatus], services: &Services) {
    if pieces.is_empty() {
        ui.weak(t!("looks-no-scene"));
        services.button(ui, &t!("looks-add-furniture"), Command::add("furniture"));
    }
    for piece in pieces {
        let id = &piece.id;
        let this = || Some(id.clone());
        let button = |ui: &mut Ui, button: Button, name: String, command| {
            if widgets::named(ui.add(button), WidgetType::Button, &name).clicked() {
                services.link.send(command);
            }
        };
        row(ui, &from_pack(&piece.name), id, |ui| {
            let remove = Command::Remove { pet: this(), all: false };
            button(ui, Button::new(t!("looks-put-away")), t!("looks-put-away-piece", id), remove);
            let (face, name) = if piece.hidden {
                (t!("looks-show"), t!("looks-show-piece", id))
            } else {
                (t!("looks-hide"), t!("looks-hide-piece", id))
            };
            button(ui, Button::new(face), name, Command::show(piece.hidden, this(), Some(0.4)));
            if piece.interactive {
                let click = Command::Click { pet: id.clone() };
                button(ui, Button::new(t!("looks-click")), t!("looks-click-piece", id), click);
            }
            for state in piece.states.iter().rev().filter(|_| piece.states.len() > 1) {
                let label = from_pack(&text::as_title(state));
                let choice = Button::selectable(*state == piece.state, text::shorten(&label, 14));
                button(ui, choice, format!("{label} {id}"), Command::pose(state, this(), None));
            }
        });
    }
}

fn row(ui: &mut Ui, title: &str, detail: &str, controls: impl FnOnce(&mut Ui)) {
    ui.horizontal(|ui| {
        ui.label(text::shorten(title, 24));
        ui.label(RichText::new(text::shorten(detail, 24)).small().weak());
        ui.with_layout(Layout::right_to_left(Align::Center), controls);
    });
}
