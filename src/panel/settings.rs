//! The settings page, made from the same table as the file and the command line.

use bevy_egui::egui::{Align, Button, ComboBox, Layout, RichText, Slider, Ui, WidgetType, vec2};

use super::{Services, widgets};
use crate::{
    control::{Command, Inspection},
    store::{ANY_MONITOR, SETTINGS, Setting, SettingKind, Theme},
};

const PAGE_WIDTH: f32 = 780.0;
const CONTROL_WIDTH: f32 = 250.0;

pub fn show(ui: &mut Ui, view: &Inspection, services: &mut Services) {
    widgets::column(ui, "settings", [12, 12], |ui| {
        let width = ui.available_width().min(PAGE_WIDTH);
        ui.horizontal_top(|ui| {
            ui.add_space((ui.available_width() - width) / 2.0);
            ui.allocate_ui_with_layout(vec2(width, 0.0), Layout::top_down(Align::Min), |ui| {
                widgets::card(ui, "Each change applies at once", |ui| {
                    for setting in SETTINGS {
                        ui.separator();
                        row(ui, setting, view, services);
                    }
                });
                ui.horizontal(|ui| {
                    let file = services.home.settings_file();
                    if ui.add_enabled(file.exists(), Button::new("Open settings.ron")).clicked() {
                        services.open(Ok(&file));
                    }
                    widgets::one_line(ui, RichText::new(file.display().to_string()).weak());
                });
            });
        });
    });
}

fn row(ui: &mut Ui, setting: &Setting, view: &Inspection, services: &mut Services) {
    ui.horizontal(|ui| {
        let words = vec2(ui.available_width() - CONTROL_WIDTH, 35.0);
        ui.allocate_ui_with_layout(words, Layout::top_down(Align::Min), |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.label(setting.title);
            ui.label(RichText::new(setting.help).small().weak());
        });
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            control(ui, setting, view, services)
        });
    });
}

fn control(ui: &mut Ui, setting: &Setting, view: &Inspection, services: &mut Services) {
    let mut settings = view.settings.clone();
    let name = format!("Set {}", setting.key);
    let set = |value: &str| services.link.send(Command::set(setting.key, value, None));
    match &setting.kind {
        SettingKind::Number { range, unit, field } => {
            ui.spacing_mut().slider_width = 160.0;
            ui.spacing_mut().interact_size.x = 62.0;
            services.edit_number(setting.key, None, *field(&mut settings), |value| {
                let slider = Slider::new(value, range.clone())
                    .suffix(format!(" {unit}"))
                    .update_while_editing(false);
                widgets::named(ui.add(slider.trailing_fill(true)), WidgetType::Slider, &name);
            });
        }
        SettingKind::Switch(field) => {
            let is_on = field(&mut settings);
            if widgets::switch(ui, is_on, &name) {
                set(&is_on.to_string());
            }
        }
        SettingKind::Monitor => {
            let choices = ComboBox::from_id_salt(setting.key)
                .selected_text(&settings.monitor)
                .show_ui(ui, |ui| {
                    for monitor in std::iter::once(ANY_MONITOR)
                        .chain(view.monitors.iter().map(|it| it.0.as_str()))
                    {
                        if ui.selectable_label(monitor == settings.monitor, monitor).clicked() {
                            set(monitor);
                        }
                    }
                });
            widgets::named(choices.response, WidgetType::ComboBox, &name);
        }
        SettingKind::Theme => {
            for theme in Theme::ALL.into_iter().rev() {
                if ui.selectable_label(theme == settings.theme, format!("{theme:?}")).clicked() {
                    set(theme.name());
                }
            }
        }
    }
}
