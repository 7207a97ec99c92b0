//! The Reminders page: a form for a new one, those that are set, and Do Not Disturb.

use bevy_egui::egui::{Button, ComboBox, Grid, RichText, Sides, Ui, WidgetType};

use super::{
    Services,
    layout::{self, Column},
    settings, widgets,
};
use crate::{
    base::{
        language::{Phrase, from_pack, phrase, t},
        text,
    },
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
const KINDS: [(ScheduleKind, Phrase, Phrase, Phrase); 4] = [
    (
        ScheduleKind::Timer,
        phrase!("reminders-timer"),
        phrase!("reminders-in"),
        phrase!("reminders-timer-hint"),
    ),
    (
        ScheduleKind::Once,
        phrase!("reminders-once"),
        phrase!("reminders-at"),
        phrase!("reminders-once-hint"),
    ),
    (
        ScheduleKind::Interval,
        phrase!("reminders-interval"),
        phrase!("reminders-every"),
        phrase!("reminders-interval-hint"),
    ),
    (
        ScheduleKind::Weekly,
        phrase!("reminders-weekly"),
        phrase!("reminders-at"),
        phrase!("reminders-weekly-hint"),
    ),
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
                widgets::card(ui, &t!("reminders-new"), |ui| {
                    let form = Grid::new("form")
                        .num_columns(2)
                        .show(ui, |ui| self.form(ui, view, services));
                    self.submit_button(ui, form.inner, view, services);
                });
                let title = if view.status.do_not_disturb {
                    t!("reminders-quiet-now")
                } else {
                    t!("reminders-quiet")
                };
                let quiet = ["do_not_disturb", "quiet_hours", "mute"].map(Setting::named);
                widgets::card(ui, &title, |ui| {
                    quiet
                        .into_iter()
                        .flatten()
                        .for_each(|it| settings::row(ui, it, view, services));
                });
            } else {
                widgets::card(ui, &t!("reminders-coming-up"), |ui| {
                    if view.reminders.is_empty() {
                        ui.weak(t!("reminders-none"));
                    }
                    view.reminders.iter().for_each(|reminder| row(ui, reminder, services));
                });
            }
        });
    }

    /// Tells whether Enter was pressed in one of its fields.
    fn form(&mut self, ui: &mut Ui, view: &Inspection, services: &mut Services) -> bool {
        let mut is_entered = field(
            ui,
            &t!("reminders-say"),
            &t!("reminders-text-name"),
            &mut self.text,
            &t!("reminders-text-hint"),
        );
        ui.weak(t!("reminders-kind"));
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            ui.spacing_mut().button_padding.x = 7.0;
            for (kind, title, ..) in KINDS {
                ui.selectable_value(&mut self.kind, kind, title.to_string());
            }
        });
        ui.end_row();
        if self.kind == ScheduleKind::Weekly {
            is_entered |= field(
                ui,
                &t!("reminders-days"),
                &t!("reminders-days-name"),
                &mut self.days,
                &t!("reminders-days-hint"),
            );
        }
        for (_, _, word, example) in KINDS.into_iter().filter(|it| it.0 == self.kind) {
            let (word, example) = (word.to_string(), example.to_string());
            is_entered |= field(ui, &word, &t!("reminders-time-name"), &mut self.time, &example);
        }
        if let Some((pet, poses)) = view.chosen_pet().zip(view.poses.as_ref()) {
            ui.weak(t!("panel-pet"));
            widgets::pet_picker(ui, view, pet, &mut services.chosen, FIELD_WIDTH + 14.0);
            ui.end_row();
            let usable = || poses.poses.iter().filter(|it| it.enabled);
            let current = usable().find(|it| Some(&it.name) == self.pose.as_ref());
            self.pose = current.map(|it| it.name.clone());
            ui.weak(t!("reminders-pose"));
            let picker = ComboBox::from_id_salt("pose").selected_text(
                current.map_or_else(|| t!("reminders-no-pose"), |it| from_pack(&it.label)),
            );
            let picker = picker.width(FIELD_WIDTH + 14.0).show_ui(ui, |ui| {
                ui.selectable_value(&mut self.pose, None, t!("reminders-no-pose"));
                usable().for_each(|it| {
                    _ = ui.selectable_value(
                        &mut self.pose,
                        Some(it.name.clone()),
                        from_pack(&it.label),
                    )
                });
            });
            widgets::named(picker.response, WidgetType::ComboBox, &t!("reminders-pose-name"));
            ui.end_row();
        }
        ui.weak(t!("reminders-silent"));
        widgets::switch(ui, &mut self.is_silent, &t!("reminders-silent-name"));
        ui.end_row();
        if !self.is_silent {
            is_entered |= field(
                ui,
                &t!("reminders-sound"),
                &t!("reminders-sound-name"),
                &mut self.sound,
                &t!("reminders-sound-hint"),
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
        let time = Some(text::ascii_form(&self.time));
        let days = filled(&text::ascii_form(&self.days));
        let (after, at, every) = match self.kind {
            ScheduleKind::Timer => (time, None, None),
            ScheduleKind::Once => (None, time, None),
            ScheduleKind::Interval => (None, None, time),
            ScheduleKind::Weekly => (None, time, days.or(Some("day".to_owned()))),
        };
        let when = When::parse(after.as_deref(), at.as_deref(), every.as_deref());
        if let Some(mistake) = when.as_ref().err().filter(|_| filled(&self.time).is_some()) {
            ui.label(RichText::new(&mistake.message).small().weak());
        }
        let is_complete = when.is_ok() && filled(&self.text).is_some();
        if ui.add_enabled(is_complete, Button::new(t!("reminders-set"))).clicked()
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
        Some(reminder.shown_schedule.clone()),
        reminder.pose.as_ref().map(|pose| {
            t!("reminders-detail-pose", pose = from_pack(&crate::base::text::as_title(pose)))
        }),
        reminder.silent.then(|| t!("reminders-detail-silent")),
        reminder.pack.as_ref().map(|pack| t!("reminders-detail-pack", pack)),
    ];
    let details = details.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    let said = if reminder.pack.is_some() {
        from_pack(&reminder.text)
    } else {
        crate::reminders::shown_text(&reminder.text)
    };
    let words = |ui: &mut Ui| {
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            widgets::one_line(ui, said);
            widgets::one_line(ui, RichText::new(details).small().weak());
        })
    };
    let button = |ui: &mut Ui| {
        if widgets::named_button(
            ui,
            &t!("reminders-cancel"),
            &t!("reminders-cancel-name", id = reminder.id),
        ) {
            services.link.send(Command::CancelReminder { id: reminder.id });
        }
    };
    Sides::new().shrink_left().height(34.0).show(ui, words, button);
}
