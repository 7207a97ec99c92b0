//! The settings page, made from the same table as the file and the command line.

use crate::{
    base::language::{Language, SYSTEM_LANGUAGE},
    paint::has_font_for,
};
use std::iter::once;

use bevy_egui::egui::{
    Align, Button, ComboBox, Id, Layout, RichText, Slider, Ui, WidgetType, vec2,
};

use super::{Services, agents, hotkey_field, layout, widgets};
use crate::{
    base::language::t,
    platform::Ability,
    protocol::{Command, Inspection},
    settings::{ANY_MONITOR, SETTINGS, Setting, SettingKind},
};

const PAGE_WIDTH: f32 = 780.0;
const CONTROL_WIDTH: f32 = 250.0;

pub fn show(ui: &mut Ui, view: &Inspection, services: &mut Services) {
    layout::column(ui, "settings", [12, 12], |ui| {
        let width = ui.available_width().min(PAGE_WIDTH);
        ui.horizontal_top(|ui| {
            ui.add_space((ui.available_width() - width) / 2.0);
            ui.allocate_ui_with_layout(vec2(width, 0.0), Layout::top_down(Align::Min), |ui| {
                widgets::card(ui, &t!("panel-settings-title"), |ui| {
                    view.status.hotkey_problems.iter().for_each(|it| widgets::warning(ui, it));
                    for setting in SETTINGS {
                        ui.separator();
                        row(ui, setting, view, services);
                    }
                });
                ui.horizontal(|ui| {
                    let file = services.home.settings_file();
                    if ui
                        .add_enabled(file.exists(), Button::new(t!("panel-settings-open-file")))
                        .clicked()
                    {
                        services.open(Ok(&file));
                    }
                    widgets::one_line(ui, RichText::new(file.display().to_string()).weak());
                });
                agents::show(ui, services);
            });
        });
    });
}

pub fn row(ui: &mut Ui, setting: &Setting, view: &Inspection, services: &mut Services) {
    let width = match setting.kind {
        SettingKind::Switch(_) => 50.0,
        SettingKind::Text { .. } => CONTROL_WIDTH.min(ui.available_width() * 0.4),
        _ => CONTROL_WIDTH,
    };
    let lack = ability_for(setting.key).and_then(|it| view.survey.lack(it));
    let (title, help) = (setting.title.to_string(), setting.help.to_string());
    widgets::explained(ui, (&title, &help), lack, width, |ui| control(ui, setting, view, services));
}

/// What a setting does nothing without.
fn ability_for(key: &str) -> Option<Ability> {
    match key {
        "give_way" | "screen_comments" | "window_titles" | "ride_windows" => Some(Ability::Windows),
        "hide_for_fullscreen" => Some(Ability::OverFullscreen),
        "hide_hotkey" => Some(Ability::Hotkeys),
        _ => None,
    }
}

fn control(ui: &mut Ui, setting: &Setting, view: &Inspection, services: &mut Services) {
    let mut settings = view.settings.clone();
    let name = t!("panel-set-name", key = setting.key);
    let set = |value: &str| services.link.send(Command::set(setting.key, value, None));
    match &setting.kind {
        SettingKind::Number { range, unit, field } => {
            ui.spacing_mut().slider_width = 160.0;
            ui.spacing_mut().interact_size.x = 62.0;
            services.edit_number(setting.key, None, *field(&mut settings), |value| {
                let slider = Slider::new(value, range.clone())
                    .suffix(format!(" {unit}"))
                    .custom_parser(widgets::as_number)
                    .update_while_editing(false);
                widgets::named(ui.add(slider.trailing_fill(true)), WidgetType::Slider, &name);
            });
        }
        SettingKind::Switch(field) => services.switch(ui, setting.key, None, *field(&mut settings)),
        SettingKind::Text { example, field, .. }
            if ability_for(setting.key) == Some(Ability::Hotkeys) =>
        {
            let actual = Some(field(&mut settings).as_str()).filter(|it| *it != "none");
            hotkey_field::show(ui, Id::new(setting.key), &name, actual, Some(example))
                .inspect(|pressed| set(pressed));
        }
        SettingKind::Text { example, field, .. } => {
            let actual =
                Some(field(&mut settings).as_str()).filter(|it| *it != "none").unwrap_or_default();
            let width = (ui.available_width() - 24.0).min(216.0);
            widgets::text_field(ui, &name, actual, &t!("panel-settings-example", example), width)
                .inspect(|typed| set(typed));
        }
        SettingKind::Monitor => {
            let names = once(ANY_MONITOR).chain(view.monitors.iter().map(|it| it.0.as_str()));
            let label = |name: &str| match name {
                ANY_MONITOR => t!("panel-settings-any-monitor"),
                _ => name.to_owned(),
            };
            let choices =
                ComboBox::from_id_salt(setting.key).selected_text(label(&settings.monitor));
            let choices = choices.show_ui(ui, |ui| {
                for name in names {
                    if ui.selectable_label(name == settings.monitor, label(name)).clicked() {
                        set(name);
                    }
                }
            });
            widgets::named(choices.response, WidgetType::ComboBox, &name);
        }
        SettingKind::Language => {
            let label = |language: Option<Language>| match language {
                None => t!("setting-language-system"),
                Some(it) if has_font_for(it) => it.own_name().to_owned(),
                Some(it) => t!("setting-language-no-font", language = it.english_name()),
            };
            let chosen = Language::all().find(|it| it.code() == settings.language);
            let choices =
                ComboBox::from_id_salt(setting.key).selected_text(label(chosen)).height(300.0);
            let choices = choices.show_ui(ui, |ui| {
                for language in once(None).chain(Language::all().map(Some)) {
                    if ui.selectable_label(language == chosen, label(language)).clicked() {
                        set(language.map_or(SYSTEM_LANGUAGE, Language::code));
                    }
                }
            });
            widgets::named(choices.response, WidgetType::ComboBox, &name);
        }
        SettingKind::Choice { names, labels, get, .. } => {
            for (index, (name, label)) in names.iter().zip(labels.iter()).enumerate().rev() {
                if ui.selectable_label(index == get(&settings), label.to_string()).clicked() {
                    set(name);
                }
            }
        }
    }
}
