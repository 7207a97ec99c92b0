//! The chosen pet in words and numbers.

use bevy_egui::egui::{Grid, RichText, Ui, vec2};

use super::{ChosenPet, Palette, widgets};
use crate::{base::text, pet::PetEventKind, protocol::PetDetail};

pub fn summary(ui: &mut Ui, ChosenPet { status, body, detail }: ChosenPet) {
    let or_none = |text: String| if text.is_empty() { "none".to_owned() } else { text };
    let left = detail
        .seconds_left
        .map_or("until it is over".to_owned(), |seconds| format!("{seconds:.1} s left"));
    let fallback = match &detail.clip_path[..] {
        [_] => "not needed".to_owned(),
        path => path.join(" > "),
    };
    let ([vx, vy], care) = (detail.velocity, status.care);
    let (position, velocity) = match status.z {
        Some(z) => (
            format!("{:.2}, {:.2}, {z:.2} m", status.x, status.y),
            format!("{:.2} m/s", vx.hypot(vy)),
        ),
        None => (
            format!("{:.0}, {:.0}", status.x, status.y),
            format!("{:.0}, {:.0} px/s", vx + 0.0, vy + 0.0),
        ),
    };
    let rows = [
        ("Pet", format!("{}, of the pack {}", status.id, status.pack)),
        ("State", format!("{}, {left}", status.state)),
        ("Because of", detail.cause.clone()),
        ("Clip", format!("{}, frame {} of {}", status.clip, body.frame + 1, detail.frame_count)),
        ("Fallback", fallback),
        ("Position", position),
        ("Velocity", velocity),
        ("Stands on", detail.footing.clone()),
        ("Bubble", or_none(text::one_line(status.bubble.as_deref().unwrap_or_default(), 280))),
        ("Facts", or_none(detail.facts.join(", "))),
        (
            "Care",
            format!(
                "fullness {:.0}, mood {:.0}, affinity {:.0}",
                care.hunger, care.mood, care.affinity
            ),
        ),
        ("Character", format!("{}, energy {:.0}", status.traits.in_words(), status.energy)),
        (
            "Friends",
            or_none(
                Vec::from_iter(status.friends.iter().map(|(id, bond)| format!("{id} {bond:.0}")))
                    .join(", "),
            ),
        ),
    ];
    widgets::facts(ui, "summary", rows);
}

pub fn candidates(ui: &mut Ui, detail: &PetDetail) {
    let palette = Palette::of(ui);
    let chances = detail.states.iter().map(|it| Some((&*it.name, *it.chance.as_ref().ok()?)));
    let mut possible: Vec<(&str, f32)> = chances.flatten().collect();
    possible.sort_by(|a, b| b.1.total_cmp(&a.1));
    for (name, chance) in possible {
        let (name, percent) = (text::one_line(name, 80), format!("{:.0}%", chance * 100.0));
        widgets::meter(ui, (&name, vec2(150.0, 15.0)), chance, &percent, palette.accent);
    }

    // Many states share a reason, so each reason is given once.
    let mut ruled_out: Vec<(&String, Vec<&str>)> = Vec::new();
    for state in &detail.states {
        let Err(reason) = &state.chance else { continue };
        match ruled_out.iter_mut().find(|(known, _)| *known == reason) {
            Some((_, names)) => names.push(&state.name),
            None => ruled_out.push((reason, vec![&state.name])),
        }
    }
    if ruled_out.is_empty() {
        return;
    }
    // Folded, or the reasons would push the timeline out of sight.
    ui.collapsing("Why not the others", |ui| {
        for (reason, names) in ruled_out {
            let names = text::one_line(&names.join(", "), 400);
            ui.label(RichText::new(format!("Not {names} ({reason})")).small().weak());
        }
    });
}

pub fn timeline(ui: &mut Ui, detail: &PetDetail) {
    let palette = Palette::of(ui);
    Grid::new("timeline")
        .num_columns(2)
        .min_row_height(18.0)
        .min_col_width(44.0)
        .spacing([8.0, 2.0])
        .show(ui, |ui| {
            for (seconds_ago, kind, what) in &detail.timeline {
                ui.label(
                    RichText::new(format!(
                        "-{}:{:02}",
                        *seconds_ago as u32 / 60,
                        *seconds_ago as u32 % 60
                    ))
                    .small()
                    .weak(),
                );
                let what = text::one_line(what, 280);
                let (words, colour) = match kind {
                    PetEventKind::State => (what, palette.ink),
                    PetEventKind::Said => (format!("“{what}”"), palette.accent),
                    PetEventKind::Noticed | PetEventKind::CareEvent => {
                        (format!("event: {what}"), palette.collider)
                    }
                    other => {
                        let name =
                            serde_json::json!(other).as_str().unwrap_or_default().replace('_', " ");
                        (
                            if what.is_empty() { name } else { format!("{name}: {what}") },
                            palette.collider,
                        )
                    }
                };
                widgets::one_line(ui, RichText::new(words).color(colour));
                ui.end_row();
            }
        });
}
