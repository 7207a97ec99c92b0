//! Corrects which clip of a 3D model is which, the way that it faces, and what it hides.

use bevy_egui::egui::{ComboBox, Grid, Ui, WidgetType};

use super::widgets;
use crate::{
    base::{
        language::{Phrase, phrase, t},
        text,
    },
    formats::{Correction, ModelChoices},
};

const TURNS: [(i32, Phrase); 4] = [
    (0, phrase!("library-turn-none")),
    (90, phrase!("library-turn-left")),
    (180, phrase!("library-turn-round")),
    (-90, phrase!("library-turn-right")),
];

pub fn show(ui: &mut Ui, choices: &ModelChoices) -> Option<Correction> {
    let mut correction = None;
    ui.weak(t!("library-correct-help"));
    ui.horizontal_wrapped(|ui| {
        ui.label(t!("library-turn"));
        for (degrees, title) in TURNS {
            let is_chosen = (choices.turn_degrees - degrees) % 360 == 0;
            if ui.selectable_label(is_chosen, title.to_string()).clicked() {
                correction = Some(Correction::Turn(degrees));
            }
        }
    });
    let titles = widgets::text_width(ui, choices.clips.iter().map(|it| it.1));
    let width = (ui.available_width() - titles - 24.0).max(90.0);
    let none = t!("library-no-animation");
    Grid::new("model_clips").show(ui, |ui| {
        for (clip, title, animation) in &choices.clips {
            ui.label(title.to_string());
            let (shown, mut chosen) =
                (text::one_line(animation.as_deref().unwrap_or(&none), 26), animation.as_ref());
            let picker = ComboBox::from_id_salt(clip)
                .selected_text(&shown)
                .width(width)
                .height(360.0)
                .show_ui(ui, |ui| {
                    if !["idle", "walk"].contains(clip) {
                        ui.selectable_value(&mut chosen, None, &none);
                    }
                    for name in &choices.animations {
                        ui.selectable_value(&mut chosen, Some(name), text::one_line(name, 40));
                    }
                });
            widgets::named(picker.response, WidgetType::ComboBox, &format!("{title}: {shown}"));
            if chosen != animation.as_ref() {
                correction = Some(Correction::Clip(clip, chosen.cloned()));
            }
            ui.end_row();
        }
    });
    if choices.nodes.len() > 1 {
        ui.separator();
        ui.label(t!("library-model-parts"));
        let shown_count = choices.nodes.iter().filter(|it| !it.1).count();
        ui.horizontal_wrapped(|ui| {
            for (node, is_hidden) in &choices.nodes {
                let toggle = ui.selectable_label(!is_hidden, text::one_line(node, 24));
                if toggle.clicked() && (*is_hidden || shown_count > 1) {
                    let hidden = choices.nodes.iter().filter(|it| it.1 != (it.0 == *node));
                    correction = Some(Correction::Hide(hidden.map(|it| it.0.clone()).collect()));
                }
            }
        });
    }
    correction
}
