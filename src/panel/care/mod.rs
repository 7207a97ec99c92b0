//! The Care page: a pet's stats and their history, its job, the shop, and what is owned.

mod goods;

use bevy_egui::egui::{self, Button, Color32, RichText, Ui, WidgetType, pos2, vec2};

use super::{
    Palette, Services,
    layout::{self, Column},
    plot::Plot,
    widgets,
};
use crate::{
    base::{
        language::{from_pack, t},
        text,
    },
    care::Care,
    protocol::{Command, Inspection, JobOffer, PetStatus},
};

const MOST_DAYS: f32 = 7.0;

pub fn show(ui: &mut Ui, view: &Inspection, services: &mut Services) {
    let pet = view.chosen_pet();
    layout::columns(ui, "goods", [layout::SIDE_WIDTH, 0.0], |ui, column| {
        if column == Column::Left {
            if let Some((pet, detail)) = pet.zip(view.chosen.as_ref()) {
                widgets::card(ui, &t!("care-page-stats"), |ui| stats(ui, view, pet, services));
                widgets::card(ui, &t!("care-page-history"), |ui| {
                    history(ui, &detail.history, pet.care)
                });
            }
            widgets::card(ui, &t!("care-page-jobs"), |ui| jobs(ui, view, pet, services));
        } else {
            widgets::card(ui, &t!("care-page-shop"), |ui| goods::shop(ui, &view.shop, services));
            widgets::card(ui, &t!("care-page-inventory"), |ui| {
                goods::inventory(ui, &view.shop, pet, services)
            });
        }
    });
}

/// Of fullness, mood and affinity.
fn stat_colours(ui: &Ui) -> [Color32; 3] {
    let palette = Palette::of(ui);
    [palette.accent, palette.ledge, palette.collider]
}

fn stats(ui: &mut Ui, view: &Inspection, pet: &PetStatus, services: &mut Services) {
    ui.horizontal(|ui| {
        let feed = t!("care-page-feed");
        let width = ui.available_width() - widgets::buttons_width(ui, [&feed]);
        widgets::pet_picker(ui, view, pet, &mut services.chosen, width);
        services.button(ui, &feed, Command::Feed { pet: Some(pet.id.clone()) });
    });
    stat_bars(ui, pet.care);
}

pub fn stat_bars(ui: &mut Ui, care: Care) {
    let levels = [
        (t!("care-page-fullness"), care.hunger),
        (t!("care-page-mood"), care.mood),
        (t!("care-page-affinity"), care.affinity),
    ];
    for ((name, level), colour) in levels.into_iter().zip(stat_colours(ui)) {
        bar(ui, &name, level / 100.0, &format!("{level:.0}"), colour);
    }
}

/// `history` has the hours ago, and then fullness, mood and affinity, oldest first.
fn history(ui: &mut Ui, history: &[(f32, [u8; 3])], now: Care) {
    let days =
        history.first().map_or(1.0, |(hours, _)| (hours / 24.0).ceil().clamp(1.0, MOST_DAYS));
    let line = |(stat, level): (usize, f32)| {
        let past = history.iter().map(|(hours, levels)| pos2(-hours / 24.0, levels[stat].into()));
        (stat_colours(ui)[stat], past.chain([pos2(0.0, level)]).collect())
    };
    let plot = Plot {
        name: t!("care-page-plot", count = days as usize),
        past: (days, "d"),
        step: 1.0,
        values: 0.0..=100.0,
        lines: [now.hunger, now.mood, now.affinity].into_iter().enumerate().map(line).collect(),
    };
    plot.show(ui);
}

pub fn bar(ui: &mut Ui, name: &str, share: f32, value: &str, colour: Color32) {
    // The bars of a card start at one place.
    let others = [
        t!("care-page-fullness"),
        t!("care-page-mood"),
        t!("care-page-affinity"),
        t!("household-energy"),
    ];
    let width = widgets::text_width(ui, others).max(widgets::text_width(ui, [name])) + 12.0;
    widgets::meter(ui, (name, vec2(width, 18.0)), share, value, colour);
}

fn jobs(ui: &mut Ui, view: &Inspection, pet: Option<&PetStatus>, services: &Services) {
    if let Some(job) = pet.and_then(|pet| pet.job.as_ref()) {
        let time = text::duration(job.seconds_left.into());
        widgets::one_line(ui, t!("care-page-working", job = from_pack(&job.name), time));
        let percent = format!("{:.0}%", (job.progress * 100.0).floor());
        bar(ui, &t!("care-page-job-done"), job.progress as f32, &percent, Palette::of(ui).accent);
        services.button(
            ui,
            &t!("care-page-stop-working"),
            Command::CancelWork { pet: Some(job.pet.clone()) },
        );
    }
    for offer in &view.jobs.offers {
        job_row(ui, offer, pet.filter(|pet| pet.job.is_none()), services);
    }
    let refresh = Command::Jobs { refresh: true };
    let count = view.jobs.refreshes_left;
    refresh_button(ui, &t!("care-page-other-jobs", count), count, refresh, services);
}

fn job_row(ui: &mut Ui, offer: &JobOffer, free_pet: Option<&PetStatus>, services: &Services) {
    let words = |ui: &mut Ui| {
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let length = text::duration(f64::from(offer.minutes) * 60.0);
            let pay = t!("count-coins", count = offer.effect.coins.max(0));
            let title = format!("{} · {length} · {pay}", from_pack(&offer.name));
            widgets::one_line(ui, title).on_hover_text(from_pack(&offer.description));
            widgets::one_line(ui, RichText::new(offer.summary()).small().weak());
        });
    };
    let button = |ui: &mut Ui| {
        let start = ui.add_enabled(free_pet.is_some(), Button::new(t!("care-page-start")));
        if widgets::named(start, WidgetType::Button, &t!("care-page-start-job", id = offer.id))
            .clicked()
        {
            services.link.send(Command::Work {
                job: offer.id.clone(),
                pet: free_pet.map(|pet| pet.id.clone()),
            });
        }
    };
    egui::Sides::new().shrink_left().height(32.0).show(ui, words, button);
}

fn refresh_button(ui: &mut Ui, label: &str, left: u32, command: Command, services: &Services) {
    if ui.add_enabled(left > 0, Button::new(label)).clicked() {
        services.link.send(command);
    }
}
