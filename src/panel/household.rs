//! The Pets page: who lives here, how each is, and what is done for them every day.

use bevy_egui::egui::FontId;
use bevy_egui::egui::{
    Align, Button, Color32, Id, Layout, Rect, RichText, ScrollArea, Sense, TextStyle, Ui,
    UiBuilder, WidgetType, vec2,
};

use super::{Palette, Services, care, layout, style::GAP, tabs::Page, widgets};
use crate::{
    base::language::{Phrase, from_pack, phrase, t},
    pet::Energy,
    protocol::{BodyView, Command, Inspection, PetStatus},
    social::FRIENDS_FROM,
};

const NARROWEST_CARD: f32 = 420.0;
const PICTURE_WIDTH: f32 = 168.0;
/// With the bars of care, and without.
const CARD_HEIGHTS: (f32, f32) = (236.0, 178.0);

pub fn show(ui: &mut Ui, view: &Inspection, services: &mut Services) {
    layout::toolbar(ui, "household", |ui| toolbar(ui, view, services));
    let pets = &view.status.pets;
    if pets.is_empty() {
        let hint = t!("household-empty-hint");
        if widgets::empty_state(
            ui,
            &t!("household-empty"),
            &hint,
            Some(&t!("household-open-library")),
        ) {
            services.page = Page::Library;
        }
        return;
    }
    let width = ui.available_width() - GAP;
    let columns = ((width / (NARROWEST_CARD + GAP)) as usize).max(1);
    let height = if view.settings.care { CARD_HEIGHTS.0 } else { CARD_HEIGHTS.1 };
    let pitch = vec2((width / columns as f32).floor(), height + GAP);
    ui.add_space(GAP / 2.0);
    ScrollArea::vertical().auto_shrink(false).show_viewport(ui, |ui, in_sight| {
        let origin = ui.max_rect().min;
        for (at, (pet, body)) in pets.iter().zip(&view.bodies).enumerate() {
            let corner =
                vec2((at % columns) as f32, (at / columns) as f32) * pitch + vec2(GAP, 0.0);
            let area = Rect::from_min_size(corner.to_pos2(), pitch - vec2(GAP, GAP));
            // One row more each way, so that Tab can reach it.
            if in_sight.expand(pitch.y).intersects(area) {
                let place = UiBuilder::new()
                    .id(Id::new(&pet.id))
                    .max_rect(area.translate(origin.to_vec2()));
                card(&mut ui.new_child(place), pet, body, view, services);
            }
        }
        ui.set_height(pets.len().div_ceil(columns) as f32 * pitch.y);
    });
}

pub fn without_a_host(ui: &mut Ui, services: &Services) {
    let hint = t!("household-no-host-hint");
    if services.link.has_tried()
        && widgets::empty_state(ui, &t!("household-no-host"), &hint, Some(&t!("household-start")))
    {
        (services.start_host)(&[]);
    }
}

fn toolbar(ui: &mut Ui, view: &Inspection, services: &mut Services) {
    let status = &view.status;
    ui.spacing_mut().item_spacing.x = 6.0;
    if ui.button(t!("household-add")).clicked() {
        services.page = Page::Library;
    }
    if !status.pets.is_empty() {
        services.button(ui, &t!("household-throw"), Command::Throw { toy: None, to: None });
        services.button(ui, &t!("household-summon"), Command::Summon { pet: None });
    }
    let label = if status.hidden { t!("household-show-all") } else { t!("household-hide-all") };
    services.button(ui, &label, Command::show(status.hidden, None, None));
    ui.add_space(GAP);
    let places: [(&str, Phrase, &[&str]); 3] = [
        ("room", phrase!("household-to-room"), &["room"]),
        ("window", phrase!("household-to-window"), &["window"]),
        ("desktop", phrase!("household-to-desktop"), &[]),
    ];
    let is_away = ["room", "window"].contains(&status.host.as_str());
    for (_, label, arguments) in
        places.into_iter().filter(|it| it.0 != status.host && (is_away || !it.2.is_empty()))
    {
        if ui.button(label.to_string()).clicked() {
            (services.start_host)(arguments);
        }
    }
    if view.settings.care {
        ui.add_space(GAP);
        let palette = Palette::of(ui);
        ui.label(RichText::new(t!("count-coins", count = status.coins)).color(palette.accent));
    }
}

fn card(ui: &mut Ui, pet: &PetStatus, body: &BodyView, view: &Inspection, services: &mut Services) {
    let palette = Palette::of(ui);
    ui.painter().add(widgets::card_frame(ui).inner_margin(0).paint(ui.max_rect().shrink(1.0)));
    let inside = ui.max_rect().shrink(GAP);
    let (upper, footer) = inside.split_top_bottom_at_y(inside.max.y - 27.0);
    let well = Rect::from_min_size(upper.min, vec2(PICTURE_WIDTH, upper.height() - GAP));
    ui.painter().rect_filled(well, 6, palette.well);
    widgets::named(
        ui.interact(well, ui.id().with("picture"), Sense::hover()),
        WidgetType::Image,
        &t!("household-picture-name", pet = pet.id),
    );
    services.draw_pet(ui, well, pet, body, None);

    let words = &mut ui.new_child(UiBuilder::new().max_rect(upper.with_min_x(well.max.x + GAP)));
    words.spacing_mut().item_spacing.y = 2.0;
    words.spacing_mut().interact_size.y = 18.0;
    name_field(words, pet, services);
    widgets::one_line(words, how_it_is(pet, view));
    widgets::one_line(words, RichText::new(pet.traits.in_words()).weak());
    widgets::one_line(words, RichText::new(friends_in_words(pet, view)).weak());
    if view.settings.care {
        words.add_space(4.0);
        care::stat_bars(words, pet.care);
        care::bar(
            words,
            &t!("household-energy"),
            pet.energy / 100.0,
            &format!("{:.0}", pet.energy),
            palette.faint_ink,
        );
    }
    let footer = UiBuilder::new().max_rect(footer).layout(Layout::left_to_right(Align::Center));
    actions(&mut ui.new_child(footer), pet, view, services);
}

/// It looks like a heading until it is pointed at.
fn name_field(ui: &mut Ui, pet: &PetStatus, services: &Services) {
    let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), 26.0), Sense::hover());
    let place = row.translate(vec2(-f32::from(widgets::FIELD_MARGIN.left), -6.0));
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(place));
    ui.style_mut().override_text_style = Some(TextStyle::Heading);
    let visuals = ui.visuals_mut();
    (visuals.extreme_bg_color, visuals.widgets.inactive.bg_stroke.color) =
        (Color32::TRANSPARENT, Color32::TRANSPARENT);
    if let Some(name) = widgets::text_field(
        ui,
        &t!("household-name-field", pet = pet.id),
        &pet.shown_name,
        &t!("panel-name-hint"),
        place.width(),
    ) {
        services.link.send(Command::set("name", name, Some(pet.id.clone())));
    }
}

fn how_it_is(pet: &PetStatus, view: &Inspection) -> String {
    let doing = match &pet.job {
        _ if pet.hidden => Some(t!("household-hidden")),
        Some(job) => Some(t!("household-working", job = from_pack(&job.name))),
        None => pet.focus.then(|| t!("household-in-focus")),
    };
    let rested =
        if pet.energy < Energy::SPENT { t!("household-tired") } else { t!("household-rested") };
    let state = if view.settings.care { pet.care.in_words() } else { rested };
    Vec::from_iter([state].into_iter().chain(doing)).join(" · ")
}

/// The closest first.
fn friends_in_words(pet: &PetStatus, view: &Inspection) -> String {
    let bond = |other: &&PetStatus| pet.friends.get(&other.id).copied().unwrap_or(0.0);
    let mut known = Vec::from_iter(view.status.pets.iter().filter(|it| bond(it) > 0.0));
    known.sort_by(|a, b| bond(b).total_cmp(&bond(a)));
    let friends = Vec::from_iter(
        known.iter().filter(|it| bond(it) >= FRIENDS_FROM).map(|it| it.shown_name.as_str()),
    );
    match (known.first(), &friends[..]) {
        (None, _) => t!("household-no-friends"),
        (Some(closest), []) => t!("household-getting-to-know", name = closest.shown_name),
        _ => t!("household-friends", names = friends.join(&t!("list-separator"))),
    }
}

fn actions(ui: &mut Ui, pet: &PetStatus, view: &Inspection, services: &mut Services) {
    ui.spacing_mut().item_spacing.x = 4.0;
    ui.spacing_mut().button_padding.x = 8.0;
    let this = || Some(pet.id.clone());
    let is_clicked = |ui: &mut Ui, (label, name): (String, String), is_on: bool| {
        let button = ui.add(Button::new(label).selected(is_on));
        widgets::named(button, WidgetType::Button, &name).clicked()
    };
    let feed = (t!("household-feed"), t!("household-feed-name", pet = pet.id));
    let call = (t!("household-call"), t!("household-call-name", pet = pet.id));
    let stay = (t!("household-stay"), t!("household-stay-name", pet = pet.id));
    let focus = (t!("household-focus"), t!("household-focus-name", pet = pet.id));
    let show = (t!("household-show"), t!("household-show-name", pet = pet.id));
    let hide = (t!("household-hide"), t!("household-hide-name", pet = pet.id));
    let dismiss = (t!("household-dismiss"), t!("household-dismiss-name", pet = pet.id));
    let inspect = (t!("household-inspect"), t!("household-inspect-name", pet = pet.id));
    // A card is as wide in every language, so longer words get smaller letters.
    let labels =
        [&feed, &call, &stay, &focus, if pet.hidden { &show } else { &hide }, &dismiss, &inspect];
    let fit = (ui.available_width() / widgets::buttons_width(ui, labels.map(|it| &it.0))).min(1.0);
    let font = TextStyle::Button.resolve(ui.style());
    ui.style_mut().override_font_id = Some(FontId::proportional(font.size * fit));
    ui.spacing_mut().button_padding.x *= fit;
    ui.spacing_mut().item_spacing.x *= fit;
    let commands = [
        view.settings.care.then(|| (feed, false, Command::Feed { pet: this() })),
        Some((call, false, Command::Summon { pet: this() })),
        Some((stay, pet.stays, Command::set("stay", !pet.stays, this()))),
        Some((focus, pet.focus, Command::set("focus", !pet.focus, this()))),
        Some((
            if pet.hidden { show } else { hide },
            false,
            Command::show(pet.hidden, this(), None),
        )),
        Some((dismiss, false, Command::Remove { pet: this(), all: false })),
    ];
    for (words, is_on, command) in commands.into_iter().flatten() {
        if is_clicked(ui, words, is_on) {
            services.link.send(command);
        }
    }
    if ui
        .with_layout(Layout::right_to_left(Align::Center), |ui| is_clicked(ui, inspect, false))
        .inner
    {
        (services.page, services.chosen) = (Page::Inspector, this());
    }
}
