//! The chosen pet in words and numbers.

use bevy_egui::egui::{CollapsingHeader, Grid, RichText, Ui, vec2};

use super::{ChosenPet, Palette, widgets};
use crate::{
    base::{
        language::{phrase, t},
        text,
    },
    pet::PetEventKind,
    protocol::PetDetail,
};

pub fn summary(ui: &mut Ui, ChosenPet { status, body, detail }: ChosenPet) {
    let or_none = |text: String| if text.is_empty() { t!("inspector-none") } else { text };
    let state = match detail.seconds_left {
        Some(seconds) => {
            t!("inspector-state-timed", state = status.state, seconds = format!("{seconds:.1}"))
        }
        None => t!("inspector-state-open", state = status.state),
    };
    let fallback = match &detail.clip_path[..] {
        [_] => t!("inspector-no-fallback"),
        path => path.join(" > "),
    };
    let (whole, separator) = (|number: f32| format!("{number:.0}"), t!("list-separator"));
    let ([vx, vy], care) = (detail.velocity, status.care);
    let (position, velocity) = match status.z {
        Some(z) => (
            format!("{:.2}, {:.2}, {z:.2} m", status.x, status.y),
            format!("{:.2} m/s", vx.hypot(vy)),
        ),
        None => (
            format!("{:.0}, {:.0}", status.x, status.y),
            t!("inspector-pixels-a-second", x = whole(vx + 0.0), y = whole(vy + 0.0)),
        ),
    };
    let rows = [
        (
            phrase!("inspector-row-pet"),
            t!("inspector-pet-of-pack", id = status.id, pack = status.pack),
        ),
        (phrase!("inspector-row-state"), state),
        (phrase!("inspector-row-because-of"), detail.cause.clone()),
        (
            phrase!("inspector-row-clip"),
            t!(
                "inspector-clip-frame",
                clip = status.clip,
                number = body.frame + 1,
                total = detail.frame_count
            ),
        ),
        (phrase!("inspector-row-fallback"), fallback),
        (phrase!("inspector-row-position"), position),
        (phrase!("inspector-row-velocity"), velocity),
        (phrase!("inspector-row-stands-on"), detail.footing.clone()),
        (
            phrase!("inspector-row-bubble"),
            or_none(text::one_line(status.bubble.as_deref().unwrap_or_default(), 280)),
        ),
        (phrase!("inspector-row-facts"), or_none(detail.facts.join(&separator))),
        (
            phrase!("inspector-row-care"),
            t!(
                "inspector-care",
                fullness = whole(care.hunger),
                mood = whole(care.mood),
                affinity = whole(care.affinity)
            ),
        ),
        (
            phrase!("inspector-row-character"),
            t!(
                "inspector-character",
                traits = status.traits.in_words(),
                energy = format!("{:.0}", status.energy)
            ),
        ),
        (
            phrase!("inspector-row-friends"),
            or_none(
                Vec::from_iter(status.friends.iter().map(|(id, bond)| format!("{id} {bond:.0}")))
                    .join(&separator),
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
    CollapsingHeader::new(t!("inspector-why-not")).id_salt("ruled_out").show(ui, |ui| {
        for (reason, names) in ruled_out {
            let names = text::one_line(&names.join(&t!("list-separator")), 400);
            ui.label(RichText::new(t!("inspector-ruled-out", names, reason)).small().weak());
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
                    PetEventKind::Said => (t!("inspector-said", what), palette.accent),
                    PetEventKind::Noticed | PetEventKind::CareEvent => {
                        (t!("inspector-event", what), palette.collider)
                    }
                    other => {
                        let kind = serde_json::json!(other);
                        let name =
                            t!("inspector-event-kind", kind = kind.as_str().unwrap_or_default());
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
