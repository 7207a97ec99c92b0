//! The flags that conditions read, and the pieces of the scenes that are out.

use bevy_egui::egui::{Align, Button, Layout, RichText, Ui, WidgetType};

use super::super::{Services, widgets};
use crate::{
    base::text,
    pet::Flags,
    protocol::{Command, PieceStatus},
};

pub fn flags(ui: &mut Ui, flags: &Flags, services: &Services) {
    let set =
        |name: &str, value| services.link.send(Command::Flag { name: name.to_owned(), value });
    for (name, value) in flags.iter() {
        row(ui, name, "", |ui| {
            if widgets::named(ui.button("Unset"), WidgetType::Button, &format!("Unset {name}"))
                .clicked()
            {
                set(name, None);
            }
            let label = format!("Value of {name}");
            match value.as_bool() {
                Some(mut is_on) => {
                    _ = widgets::switch(ui, &mut is_on, &label)
                        .then(|| set(name, Some(is_on.into())))
                }
                None => {
                    let typed = widgets::text_field(ui, &label, &value.to_string(), "", 110.0);
                    typed.inspect(|typed| set(name, Some(Flags::value_of(typed))));
                }
            }
        });
    }
    let hint = "A new flag, such as muddy or level=3";
    if let Some(typed) = widgets::text_field(ui, "New flag", "", hint, ui.available_width() - 14.0)
    {
        let (name, value) = typed.split_once('=').unwrap_or((&typed, "true"));
        set(name, Some(Flags::value_of(value.trim())));
    }
}

pub fn pieces(ui: &mut Ui, pieces: &[PieceStatus], services: &Services) {
    if pieces.is_empty() {
        ui.weak("No scene is out.");
        services.button(ui, "Put out a bowl and a bed", Command::add("furniture"));
    }
    for piece in pieces {
        let this = || Some(piece.id.clone());
        let button = |ui: &mut Ui, button: Button, name: &str, command| {
            if widgets::named(ui.add(button), WidgetType::Button, &format!("{name} {}", piece.id))
                .clicked()
            {
                services.link.send(command);
            }
        };
        row(ui, &piece.name, &piece.id, |ui| {
            let remove = Command::Remove { pet: this(), all: false };
            button(ui, Button::new("Put away"), "Put away", remove);
            let verb = if piece.hidden { "Show" } else { "Hide" };
            button(ui, Button::new(verb), verb, Command::show(piece.hidden, this(), Some(0.4)));
            if piece.interactive {
                button(ui, Button::new("Click"), "Click", Command::Click { pet: piece.id.clone() });
            }
            for state in piece.states.iter().rev().filter(|_| piece.states.len() > 1) {
                let choice = Button::selectable(*state == piece.state, text::shorten(state, 14));
                button(ui, choice, state, Command::pose(state, this(), None));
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
