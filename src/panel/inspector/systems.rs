//! The inspector's Systems: what each system set costs, and why the runner wakes.

use bevy_egui::egui::{RichText, Ui, vec2};

use super::{
    Palette, Services,
    layout::{self, Column},
    widgets,
};
use crate::{
    base::language::{phrase, t},
    protocol::{Command, Inspection, ProfileView},
};

pub fn show(ui: &mut Ui, view: &Inspection, services: &Services) {
    let Some(profile) = &view.profile else { return };
    layout::columns(ui, "systems", [layout::SIDE_WIDTH + 40.0, 0.0], |ui, column| {
        if column == Column::Main {
            return widgets::card(ui, &t!("inspector-set-costs"), |ui| sets(ui, profile));
        }
        widgets::card(ui, &t!("inspector-wakes"), |ui| wakes(ui, profile));
        let count = format!("{:.0}", profile.seconds);
        widgets::card(ui, &t!("inspector-last-seconds", count), |ui| {
            totals(ui, profile);
            ui.label(RichText::new(t!("inspector-profile-help")).small().weak());
            // The link asks for a profile whenever there is none.
            services.button(ui, &t!("inspector-start-again"), Command::Profile { on: false });
        });
    });
}

fn wakes(ui: &mut Ui, profile: &ProfileView) {
    let last = match &profile.last_wake {
        Some(cause) => t!("inspector-last-wake", cause),
        None => t!("inspector-no-wake"),
    };
    widgets::one_line(ui, last);
    let most = profile.wakes.first().map_or(1, |it| it.1);
    for (cause, count) in &profile.wakes {
        widgets::meter(
            ui,
            (cause, vec2(230.0, 15.0)),
            *count as f32 / most as f32,
            &count.to_string(),
            Palette::of(ui).collider,
        );
    }
}

fn totals(ui: &mut Ui, profile: &ProfileView) {
    let describe = |count: u32, micros: f32| {
        let (each, percent) = (micros / count.max(1) as f32, micros / profile.seconds / 1e4);
        t!(
            "inspector-cost",
            rate = format!("{:.1}", count as f32 / profile.seconds),
            micros = format!("{each:.0}"),
            percent = format!("{percent:.2}")
        )
    };
    let rows = [
        (
            phrase!("inspector-updates"),
            describe(profile.updates, profile.sets.iter().map(|it| it.1).sum()),
        ),
        (phrase!("inspector-composing"), describe(profile.composing.0, profile.composing.1)),
    ];
    widgets::facts(ui, "totals", rows);
}

/// In the order in which they run.
fn sets(ui: &mut Ui, profile: &ProfileView) {
    let most = profile.sets.iter().map(|it| it.1).fold(f32::MIN_POSITIVE, f32::max);
    for (name, micros) in &profile.sets {
        let each = format!("{:.1}", micros / profile.updates.max(1) as f32);
        widgets::meter(ui, (name, vec2(110.0, 16.0)), micros / most, &each, Palette::of(ui).accent);
    }
}
