//! The inspector's Systems: what each system set costs, and why the runner wakes.

use bevy_egui::egui::{RichText, Ui, vec2};

use super::{
    Palette, Services,
    layout::{self, Column},
    widgets,
};
use crate::protocol::{Command, Inspection, ProfileView};

pub fn show(ui: &mut Ui, view: &Inspection, services: &Services) {
    let Some(profile) = &view.profile else { return };
    layout::columns(ui, "systems", [layout::SIDE_WIDTH + 40.0, 0.0], |ui, column| {
        if column == Column::Main {
            return widgets::card(ui, "Microseconds an update, by system set", |ui| {
                sets(ui, profile)
            });
        }
        widgets::card(ui, "Why the runner wakes", |ui| wakes(ui, profile));
        widgets::card(ui, &format!("In the last {:.0} seconds", profile.seconds), |ui| {
            totals(ui, profile);
            ui.label(RichText::new("Each of this panel's own questions costs an update too. Nothing is measured while this is closed.").small().weak());
            // The link asks for a profile whenever there is none.
            services.button(ui, "Start again", Command::Profile { on: false });
        });
    });
}

fn wakes(ui: &mut Ui, profile: &ProfileView) {
    widgets::one_line(
        ui,
        format!("Last: {}", profile.last_wake.as_deref().unwrap_or("nothing yet")),
    );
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
        format!(
            "{:.1} a second, {each:.0} µs each, {percent:.2}% of a core",
            count as f32 / profile.seconds
        )
    };
    let rows = [
        ("Updates", describe(profile.updates, profile.sets.iter().map(|it| it.1).sum())),
        ("Composing", describe(profile.composing.0, profile.composing.1)),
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
