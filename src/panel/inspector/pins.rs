//! Numbers that are pinned to live plots.

use std::collections::VecDeque;

use bevy_egui::egui::{RichText, Ui, pos2};

use super::{super::plot::Plot, Palette, widgets};
use crate::{
    base::language::t,
    protocol::{EntityReport, ValuePath, value_in_words},
};

/// Of simulated time, so a plot stands still with the pets.
const SECONDS_KEPT: f64 = 30.0;

#[derive(Default)]
pub struct Pins {
    /// Each with its times and values, oldest first.
    pinned: Vec<(ValuePath, VecDeque<(f64, f64)>)>,
    now_seconds: f64,
}

impl Pins {
    pub fn paths(&self) -> Vec<ValuePath> {
        self.pinned.iter().map(|it| it.0.clone()).collect()
    }

    pub fn has(&self, path: &ValuePath) -> bool {
        self.pinned.iter().any(|it| it.0 == *path)
    }

    pub fn toggle(&mut self, path: ValuePath) {
        if self.pinned.extract_if(.., |it| it.0 == path).count() == 0 {
            self.pinned.push((path, VecDeque::new()));
        }
    }

    pub fn record(&mut self, report: &EntityReport) {
        let now = report.seconds;
        self.now_seconds = now;
        for (path, samples) in &mut self.pinned {
            // Another host has a clock of its own.
            samples.retain(|it| (now - SECONDS_KEPT..=now).contains(&it.0));
            let sample = report.pinned.iter().find(|it| it.0 == *path).map(|it| (now, it.1));
            samples.extend(sample.filter(|it| samples.back() != Some(it)));
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        self.pinned.retain(|(path, samples)| {
            !widgets::closable_card(ui, &path.in_words(), |ui| {
                let latest = samples.back().filter(|it| it.0 == self.now_seconds);
                let latest = latest
                    .map_or_else(|| t!("inspector-value-gone"), |it| value_in_words(&it.1.into()));
                ui.label(RichText::new(format!("{}: {latest}", path.entity)).weak());
                let points = Vec::from_iter(
                    samples.iter().map(|it| pos2((it.0 - self.now_seconds) as f32, it.1 as f32)),
                );
                let values = || points.iter().map(|it| it.y);
                let (least, most) = (
                    values().reduce(f32::min).unwrap_or(0.0),
                    values().reduce(f32::max).unwrap_or(0.0),
                );
                // A number that holds still is a line through the middle.
                let spare = if most > least { 0.0 } else { (most.abs() * 1e-3).max(1.0) };
                let plot = Plot {
                    name: t!("inspector-plot-of", name = path.in_words(), count = points.len()),
                    past: (SECONDS_KEPT as f32, "s"),
                    step: 10.0,
                    values: least - spare..=most + spare,
                    lines: vec![(Palette::of(ui).accent, points)],
                };
                plot.show(ui);
            })
        });
    }
}
