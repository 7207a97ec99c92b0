//! The inspector's Behaviour: the map, and why the chosen pet does what it does.

use bevy_egui::egui::Ui;

use super::{
    ChosenPet, Services,
    controls::Controls,
    graph,
    layout::{self, Column},
    map, readouts, widgets,
};
use crate::{base::language::t, protocol::Inspection};

/// Of the middle column. The map takes the rest, so that all of it is in sight.
const HEIGHT_WITHOUT_MAP: f32 = 330.0;

pub fn show(ui: &mut Ui, view: &Inspection, controls: &mut Controls, services: &mut Services) {
    let subject = view.chosen.as_ref().and_then(|detail| {
        let mut pets = view.status.pets.iter().zip(&view.bodies);
        pets.find(|(pet, _)| pet.id == detail.id).map(|(status, body)| ChosenPet {
            status,
            body,
            detail,
        })
    });
    let Some(subject @ ChosenPet { status, detail, .. }) = subject else {
        widgets::empty_state(ui, &t!("inspector-no-pets"), &t!("inspector-no-pets-hint"), None);
        return;
    };
    let map_height = (ui.available_height() - HEIGHT_WITHOUT_MAP).max(190.0);
    layout::columns(ui, "behaviour", [280.0, 340.0], |ui, column| match column {
        Column::Left => widgets::card(ui, &t!("inspector-hands-on"), |ui| {
            widgets::pet_picker(ui, view, status, &mut services.chosen, ui.available_width());
            controls.show(ui, subject, services);
        }),
        Column::Main => {
            let title =
                if view.viewer.is_some() { t!("inspector-room") } else { t!("inspector-desktop") };
            widgets::card(ui, &title, |ui| {
                if let Some(clicked) = map::show(ui, view, &detail.id, map_height, services) {
                    services.chosen = Some(clicked);
                }
            });
            widgets::card(ui, &t!("inspector-states"), |ui| graph::show(ui, subject, services));
        }
        Column::Right => {
            widgets::card(ui, &t!("inspector-now"), |ui| readouts::summary(ui, subject));
            widgets::card(ui, &t!("inspector-next"), |ui| readouts::candidates(ui, detail));
            widgets::card(ui, &t!("inspector-timeline"), |ui| readouts::timeline(ui, detail));
        }
    });
}
