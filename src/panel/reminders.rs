//! The Reminders page: a form for a new one, those that are set, and Do Not Disturb.

use bevy_egui::egui::{Button, ComboBox, Grid, RichText, Sides, Ui, WidgetType};

use super::{
    Services,
    layout::{self, Column},
    settings, widgets,
};
use crate::{
    pack::routine::When,
    protocol::{Command, Inspection, NewReminder, ReminderView},
    settings::Setting,
};

const FIELD_WIDTH: f32 = 280.0;

#[derive(Clone, Copy, Default, PartialEq)]
enum ScheduleKind {
    #[default]
    Timer,
    Once,
    Interval,
    Weekly,
}

/// Each with its title, the word before its time, and an example of that.
const KINDS: [(ScheduleKind, &str, &str, &str); 4] = [
    (ScheduleKind::Timer, "Timer", "In", "e.g. 10m or 1h30m"),
    (ScheduleKind::Once, "Once", "At", "e.g. 14:30 or 2027-01-31 09:00"),
    (ScheduleKind::Interval, "Interval", "Every", "e.g. 45m"),
    (ScheduleKind::Weekly, "Daily or weekly", "At", "e.g. 09:00"),
];

#[derive(Default)]
pub struct RemindersPage {
    text: String,
    kind: ScheduleKind,
    time: String,
    days: String,
    pose: Option<String>,
    sound: String,
    is_silent: bool,
}

impl RemindersPage {
    pub fn show(&mut self, ui: &mut Ui, view: &Inspection, services: &mut Services) {
        layout::columns(ui, "reminders", [layout::SIDE_WIDTH, 0.0], |ui, column| {
            if column == Column::Left {
                widgets::card(ui, "A new reminder", |ui| {
                    let form = Grid::new("form")
                        .num_columns(2)
                        .show(ui, |ui| self.form(ui, view, services));
                    self.submit_button(ui, form.inner, view, services);
                });
                let title = if view.status.do_not_disturb { "Quiet now" } else { "Quiet" };
                let quiet = ["do_not_disturb", "quiet_hours", "mute"].map(Setting::named);
                widgets::card(ui, title, |ui| {
                    quiet
                        .into_iter()
                        .flatten()
                        .for_each(|it| settings::row(ui, it, view, services));
                });
            } else {
                widgets::card(ui, "Coming up", |ui| {
                    if view.reminders.is_empty() {
                        ui.weak("Nothing is set. A reminder that you miss is shown once, when you are back.");
                    }
                    view.reminders.iter().for_each(|reminder| row(ui, reminder, services));
                });
            }
        });
    }

    /// Tells whether Enter was pressed in one of its fields.
    fn form(&mut self, ui: &mut Ui, view: &Inspection, services: &mut Services) -> bool {
        let mut is_entered = field(ui, "Say", "Reminder text", &mut self.text, "e.g. Tea is ready");
        ui.weak("Kind");
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            ui.spacing_mut().button_padding.x = 7.0;
            KINDS
                .into_iter()
                .for_each(|(kind, title, ..)| _ = ui.selectable_value(&mut self.kind, kind, title));
        });
        ui.end_row();
        if self.kind == ScheduleKind::Weekly {
            is_entered |= field(
                ui,
                "Every",
                "Reminder days",
                &mut self.days,
                "day, or e.g. weekday or mon,fri",
            );
        }
        for (_, _, word, example) in KINDS.into_iter().filter(|it| it.0 == self.kind) {
            is_entered |= field(ui, word, "Reminder time", &mut self.time, example);
        }
        if let Some((pet, poses)) = view.chosen_pet().zip(view.poses.as_ref()) {
            ui.weak("Pet");
            widgets::pet_picker(ui, view, pet, &mut services.chosen, FIELD_WIDTH + 14.0);
            ui.end_row();
            let usable = || poses.poses.iter().filter(|it| it.enabled);
            let current = usable().find(|it| Some(&it.name) == self.pose.as_ref());
            self.pose = current.map(|it| it.name.clone());
            ui.weak("Pose");
            let picker = ComboBox::from_id_salt("pose")
                .selected_text(current.map_or("None", |it| &it.label));
            let picker = picker.width(FIELD_WIDTH + 14.0).show_ui(ui, |ui| {
                ui.selectable_value(&mut self.pose, None, "None");
                usable().for_each(|it| {
                    _ = ui.selectable_value(&mut self.pose, Some(it.name.clone()), &it.label)
                });
            });
            widgets::named(picker.response, WidgetType::ComboBox, "Reminder pose");
            ui.end_row();
        }
        ui.weak("Silent");
        widgets::switch(ui, &mut self.is_silent, "Silent reminder");
        ui.end_row();
        if !self.is_silent {
            is_entered |= field(
                ui,
                "Sound",
                "Reminder sound",
                &mut self.sound,
                "A chime, or a WAV file's path",
            );
        }
        is_entered
    }

    fn submit_button(
        &mut self,
        ui: &mut Ui,
        is_entered: bool,
        view: &Inspection,
        services: &Services,
    ) {
        let filled = |typed: &str| Some(typed.trim().to_owned()).filter(|it| !it.is_empty());
        let time = Some(self.time.clone());
        let (after, at, every) = match self.kind {
            ScheduleKind::Timer => (time, None, None),
            ScheduleKind::Once => (None, time, None),
            ScheduleKind::Interval => (None, None, time),
            ScheduleKind::Weekly => (None, time, filled(&self.days).or(Some("day".to_owned()))),
        };
        let when = When::parse(after.as_deref(), at.as_deref(), every.as_deref());
        if let Some(mistake) = when.as_ref().err().filter(|_| filled(&self.time).is_some()) {
            ui.label(RichText::new(&mistake.message).small().weak());
        }
        let is_complete = when.is_ok() && filled(&self.text).is_some();
        if ui.add_enabled(is_complete, Button::new("Set the reminder")).clicked()
            || is_entered && is_complete
        {
            services.link.send(Command::Remind(Box::new(NewReminder {
                text: self.text.clone(),
                after,
                at,
                every,
                pose: self.pose.clone(),
                sound: filled(&self.sound).map(|typed| widgets::as_path(&typed)),
                silent: self.is_silent,
                pet: view.chosen_pet().map(|pet| pet.id.clone()),
            })));
            // The rest stays, in case the host refuses it.
            self.time.clear();
        }
    }
}

fn field(ui: &mut Ui, title: &str, name: &str, typed: &mut String, hint: &str) -> bool {
    ui.weak(title);
    let is_entered = widgets::entry(ui, name, typed, hint, FIELD_WIDTH + 14.0);
    ui.end_row();
    is_entered
}

fn row(ui: &mut Ui, reminder: &ReminderView, services: &Services) {
    let details = [
        Some(reminder.next()),
        Some(reminder.schedule.clone()),
        reminder.pose.as_ref().map(|pose| format!("pose {pose}")),
        reminder.silent.then(|| "silent".to_owned()),
        reminder.pack.as_ref().map(|pack| format!("from {pack}")),
    ];
    let details = details.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    let words = |ui: &mut Ui| {
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            widgets::one_line(ui, &reminder.text);
            widgets::one_line(ui, RichText::new(details).small().weak());
        })
    };
    let button = |ui: &mut Ui| {
        if widgets::named_button(ui, "Cancel", &format!("Cancel reminder {}", reminder.id)) {
            services.link.send(Command::CancelReminder { id: reminder.id });
        }
    };
    Sides::new().shrink_left().height(34.0).show(ui, words, button);
}
