//! Hands on: time, and the chosen pet.

use bevy_egui::egui::{Button, ComboBox, Grid, Slider, Ui, WidgetType};

use super::{ChosenPet, Services, widgets};
use crate::{
    base::language::t,
    pack::Topic,
    pet::Preferences,
    protocol::{Command, Inspection},
};

const TIME_SCALES: [f32; 5] = [0.1, 0.5, 1.0, 2.0, 8.0];

pub fn time(ui: &mut Ui, view: &Inspection, services: &Services) {
    let toggle =
        Button::new(if view.is_paused { t!("inspector-resume") } else { t!("inspector-pause") })
            .selected(view.is_paused);
    if ui.add(toggle.min_size([76.0, 26.0].into())).clicked() {
        services.link.send(Command::Pause { paused: !view.is_paused });
    }
    services.button(ui, &t!("inspector-step"), Command::Step);
    for scale in TIME_SCALES {
        if ui.selectable_label(view.time_scale == scale, format!("{scale}×")).clicked() {
            services.link.send(Command::TimeScale { scale });
        }
    }
}

#[derive(Default)]
pub struct Controls {
    line: String,
}

impl Controls {
    pub fn show(&mut self, ui: &mut Ui, subject: ChosenPet, services: &mut Services) {
        let pet = subject.status;
        let this = || Some(pet.id.clone());
        ui.horizontal(|ui| {
            let is_entered = widgets::entry(
                ui,
                &t!("inspector-line"),
                &mut self.line,
                &t!("inspector-line-hint"),
                ui.available_width() - widgets::buttons_width(ui, [t!("inspector-say")]),
            );
            if (ui.button(t!("inspector-say")).clicked() || is_entered)
                && !self.line.trim().is_empty()
            {
                services.link.send(Command::Say {
                    text: std::mem::take(&mut self.line),
                    pet: this(),
                    seconds: None,
                });
            }
        });
        ui.horizontal(|ui| {
            let topics = ComboBox::from_id_salt("topic")
                .selected_text(t!("inspector-fire-topic"))
                .height(320.0);
            let topics = topics.width(ui.available_width()).show_ui(ui, |ui| {
                for topic in Topic::names().filter(|it| ui.selectable_label(false, *it).clicked()) {
                    services.link.send(Command::Remark { topic: topic.to_owned(), pet: this() });
                }
            });
            widgets::named(topics.response, WidgetType::ComboBox, &t!("inspector-topic"));
        });

        let numbers = [
            (t!("inspector-size"), "size", pet.size, Preferences::SIZE_PERCENT),
            (t!("care-page-fullness"), "hunger", pet.care.hunger.round() as u32, 0..=100),
            (t!("care-page-mood"), "mood", pet.care.mood.round() as u32, 0..=100),
            (t!("care-page-affinity"), "affinity", pet.care.affinity.round() as u32, 0..=100),
            (t!("inspector-energy"), "energy", pet.energy.round() as u32, 0..=100),
            (t!("inspector-playful"), "playful", pet.traits.playful, 0..=100),
            (t!("inspector-bold"), "bold", pet.traits.bold, 0..=100),
            (t!("inspector-sociable"), "sociable", pet.traits.sociable, 0..=100),
            (t!("inspector-lazy"), "lazy", pet.traits.lazy, 0..=100),
        ];
        let titles = widgets::text_width(ui, numbers.iter().map(|it| &it.0))
            .max(ui.spacing().interact_size.x);
        ui.spacing_mut().slider_width = ui.available_width() - titles - 62.0;
        Grid::new("numbers").show(ui, |ui| {
            for (title, key, actual, range) in numbers {
                ui.weak(title);

                services.edit_number(key, Some(&pet.id), actual, |value| {
                    let slider = Slider::new(value, range)
                        .trailing_fill(true)
                        .update_while_editing(false)
                        .custom_parser(widgets::as_number);
                    widgets::named(ui.add(slider), WidgetType::Slider, &t!("inspector-set", key));
                });
                ui.end_row();
            }
        });
    }
}
