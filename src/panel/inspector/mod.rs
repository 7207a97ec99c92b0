//! The Inspector page: a pet's behaviour, every entity's components, and what the systems cost.

mod behaviour;
mod controls;
mod entities;
mod graph;
mod map;
mod pins;
mod readouts;
mod systems;
mod tree;

use bevy_egui::egui::Label;
use bevy_egui::egui::{Color32, RichText, Ui};

use self::{controls::Controls, entities::EntitiesView};
use super::{Palette, Services, layout, link::Attention, style::GAP, widgets};
use crate::{
    base::language::t,
    pet::PetId,
    protocol::{BodyView, Command, Inspection, PetDetail, PetStatus},
    space::GizmoKind,
};

#[derive(Clone, Copy, Default, PartialEq)]
enum Part {
    #[default]
    Behaviour,
    Entities,
    Systems,
}

#[derive(Default)]
pub struct Inspector {
    part: Part,
    controls: Controls,
    entities: EntitiesView,
}

/// The three parts of what the host says of the chosen pet.
#[derive(Clone, Copy)]
struct ChosenPet<'a> {
    status: &'a PetStatus,
    body: &'a BodyView,
    detail: &'a PetDetail,
}

impl Inspector {
    /// The host shows all that the user has set.
    pub fn settle(&mut self) {
        self.entities.settle();
    }

    pub fn attention(&self, chosen: Option<PetId>) -> Attention {
        match self.part {
            Part::Behaviour => Attention::Live(chosen),
            Part::Entities => self.entities.attention(chosen),
            Part::Systems => Attention::Profile,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, view: &Inspection, services: &mut Services) {
        layout::toolbar(ui, "inspector", |ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            for (part, title) in [
                (Part::Behaviour, t!("inspector-behaviour")),
                (Part::Entities, t!("inspector-entities")),
                (Part::Systems, t!("inspector-systems")),
            ] {
                ui.selectable_value(&mut self.part, part, title);
            }
            ui.add_space(GAP);
            gizmo_switch(ui, view, services);
            ui.add_space(GAP);
            ui.spacing_mut().item_spacing.x = 4.0;
            controls::time(ui, view, services);
        });
        match self.part {
            Part::Behaviour => behaviour::show(ui, view, &mut self.controls, services),
            Part::Entities => self.entities.show(ui, services),
            Part::Systems => systems::show(ui, view, services),
        }
    }
}

fn gizmo_switch(ui: &mut Ui, view: &Inspection, services: &Services) {
    let mut shown = view.shows_gizmos;
    if widgets::switch(ui, &mut shown, &t!("inspector-show-lines")) {
        services.link.send(Command::Gizmos { shown });
    }
    ui.add_space(4.0);
    ui.add(Label::new(t!("inspector-draw-over")).extend()).on_hover_ui(|ui| {
        ui.label(t!("inspector-draw-over-help"));
        for (kind, name) in GizmoKind::NAMED {
            let [red, green, blue] = kind.rgb();
            ui.horizontal(|ui| {
                ui.label(RichText::new("⏺").color(Color32::from_rgb(red, green, blue)));
                ui.label(name.to_string());
            });
        }
    });
}
