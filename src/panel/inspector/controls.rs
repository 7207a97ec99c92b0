//! Hands on: time, and the chosen pet.

use bevy_egui::egui::{Button, ComboBox, Grid, Slider, TextEdit, Ui, WidgetType};

use super::{ChosenPet, Services, widgets};
use crate::{
    pack::Topic,
    pet::PetId,
    protocol::{Command, Inspection},
    save::PetRecord,
};

const TIME_SCALES: [f32; 5] = [0.1, 0.5, 1.0, 2.0, 8.0];

pub fn time(ui: &mut Ui, view: &Inspection, services: &Services) {
    ui.horizontal_wrapped(|ui| {
        let toggle =
            Button::new(if view.is_paused { "Resume" } else { "Pause" }).selected(view.is_paused);
        if ui.add_sized([76.0, 26.0], toggle).clicked() {
            services.link.send(Command::Pause { paused: !view.is_paused });
        }
        services.button(ui, "Step", Command::Step);
        ui.add_space(8.0);
        ui.weak("Time");
        ui.spacing_mut().item_spacing.x = 2.0;
        for scale in TIME_SCALES {
            if ui.selectable_label(view.time_scale == scale, format!("{scale}×")).clicked() {
                services.link.send(Command::TimeScale { scale });
            }
        }
    });
}

#[derive(Default)]
pub struct Controls {
    line: String,
    /// A name that is being typed, and for whom.
    name: Option<(PetId, String)>,
}

impl Controls {
    pub fn show(&mut self, ui: &mut Ui, subject: ChosenPet, services: &mut Services) {
        let pet = subject.status;
        let this = || Some(pet.id.clone());
        ui.horizontal(|ui| {
            let field = TextEdit::singleline(&mut self.line)
                .hint_text("A line to say")
                .margin(widgets::FIELD_MARGIN);
            let field = ui.add(field.desired_width(ui.available_width() - 66.0));
            let field = widgets::named(field, WidgetType::TextEdit, "Line");
            let is_entered = widgets::is_entered(ui, &field);
            if (ui.button("Say").clicked() || is_entered) && !self.line.trim().is_empty() {
                services.link.send(Command::Say {
                    text: std::mem::take(&mut self.line),
                    pet: this(),
                    seconds: None,
                });
            }
        });
        ui.horizontal(|ui| {
            let topics =
                ComboBox::from_id_salt("topic").selected_text("Fire a topic").height(320.0);
            let topics = topics.width(ui.available_width()).show_ui(ui, |ui| {
                for topic in Topic::names().filter(|it| ui.selectable_label(false, *it).clicked()) {
                    services.link.send(Command::Remark { topic: topic.to_owned(), pet: this() });
                }
            });
            widgets::named(topics.response, WidgetType::ComboBox, "Topic");
        });
        ui.horizontal(|ui| self.name_field(ui, subject, services));
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 6.0;
            ui.weak("Stay");
            services.switch(ui, "stay", Some(&pet.id), pet.stays);
            let (label, command) = if pet.hidden {
                ("Show", Command::Show { pet: this(), fade: None })
            } else {
                ("Hide", Command::Hide { pet: this(), fade: None })
            };
            services.button(ui, label, command);
            services.button(ui, "Dismiss", Command::Remove { pet: this(), all: false });
        });

        let numbers = [
            ("Size", pet.size, PetRecord::SIZE_PERCENT),
            ("Hunger", pet.care.hunger.round() as u32, 0..=100),
            ("Mood", pet.care.mood.round() as u32, 0..=100),
            ("Affinity", pet.care.affinity.round() as u32, 0..=100),
            ("Energy", pet.energy.round() as u32, 0..=100),
            ("Playful", pet.traits.playful, 0..=100),
            ("Bold", pet.traits.bold, 0..=100),
            ("Sociable", pet.traits.sociable, 0..=100),
            ("Lazy", pet.traits.lazy, 0..=100),
        ];
        ui.spacing_mut().slider_width = ui.available_width() - 112.0;
        Grid::new("numbers").show(ui, |ui| {
            for (title, actual, range) in numbers {
                ui.weak(title);
                let key = title.to_lowercase();
                services.edit_number(&key, Some(&pet.id), actual, |value| {
                    let slider = ui.add(
                        Slider::new(value, range).trailing_fill(true).update_while_editing(false),
                    );
                    widgets::named(slider, WidgetType::Slider, &format!("Set {key}"));
                });
                ui.end_row();
            }
        });
    }

    fn name_field(
        &mut self,
        ui: &mut Ui,
        ChosenPet { status: pet, .. }: ChosenPet,
        services: &Services,
    ) {
        ui.weak("Name");
        let mut name = self.name.as_ref().map_or(&pet.name, |(_, typed)| typed).clone();
        let field = TextEdit::singleline(&mut name).desired_width(f32::INFINITY);
        let field = ui.add(field.margin(widgets::FIELD_MARGIN));
        let field = widgets::named(field, WidgetType::TextEdit, "Pet name");
        if field.changed() {
            self.name = Some((pet.id.clone(), name));
        }
        if let Some((id, name)) = self.name.take_if(|_| !field.has_focus()) {
            services.link.send(Command::set("name", name, Some(id)));
        }
    }
}
