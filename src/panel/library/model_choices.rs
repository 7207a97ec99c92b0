//! Corrects which clip of a 3D model is which, the way that it faces, and what it hides.

use bevy_egui::egui::{ComboBox, Grid, Ui, WidgetType};

use super::widgets;
use crate::{
    base::text,
    formats::{Correction, ModelChoices},
};

const TURNS: [(i32, &str); 4] = [(0, "As it is"), (90, "Left"), (180, "Round"), (-90, "Right")];
const NONE: &str = "None";

pub fn show(ui: &mut Ui, choices: &ModelChoices) -> Option<Correction> {
    let mut correction = None;
    ui.weak("Each change shows above, and on its pets. It should walk to the right.");
    ui.horizontal_wrapped(|ui| {
        ui.label("Turn it");
        for (degrees, title) in TURNS {
            if ui.selectable_label((choices.turn_degrees - degrees) % 360 == 0, title).clicked() {
                correction = Some(Correction::Turn(degrees));
            }
        }
    });
    let width = (ui.available_width() - 130.0).max(90.0);
    Grid::new("clips of the model").show(ui, |ui| {
        for (clip, title, animation) in &choices.clips {
            ui.label(*title);
            let (shown, mut chosen) =
                (text::one_line(animation.as_deref().unwrap_or(NONE), 26), animation.as_ref());
            let picker = ComboBox::from_id_salt(clip)
                .selected_text(&shown)
                .width(width)
                .height(360.0)
                .show_ui(ui, |ui| {
                    if !["idle", "walk"].contains(clip) {
                        ui.selectable_value(&mut chosen, None, NONE);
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
        ui.label("Parts that show");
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
