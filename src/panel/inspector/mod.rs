//! The Pets page: who is out, and everything about the chosen one.

mod controls;
mod graph;
mod map;
mod readouts;

use bevy_egui::egui::{
    self, Align2, FontId, Frame, Margin, Rect, ScrollArea, Sense, Ui, WidgetType, vec2,
};

use self::controls::Controls;
use super::{Palette, Services, style::GAP, widgets};
use crate::{
    base::text,
    pet::PetId,
    protocol::{BodyView, Inspection, PetDetail, PetStatus},
};

const ROW_HEIGHT: f32 = 54.0;
/// Of the middle column. The map takes the rest, so that all of it is in sight.
const HEIGHT_WITHOUT_MAP: f32 = 359.0;
const CONTROLS_HEIGHT: f32 = 335.0;

#[derive(Default)]
pub struct Inspector {
    pub chosen: Option<PetId>,
    controls: Controls,
}

/// The three parts of what the host says of the chosen pet.
#[derive(Clone, Copy)]
struct ChosenPet<'a> {
    status: &'a PetStatus,
    body: &'a BodyView,
    detail: &'a PetDetail,
}

impl Inspector {
    pub fn show(&mut self, ui: &mut Ui, view: &Inspection, services: &mut Services) {
        let Some(detail) = &view.chosen else { return };
        let Some((status, body)) =
            view.status.pets.iter().zip(&view.bodies).find(|(pet, _)| pet.id == detail.id)
        else {
            return;
        };
        let subject = ChosenPet { status, body, detail };
        let side = |panel: egui::Panel, size| {
            panel.resizable(false).show_separator_line(false).exact_size(size)
        };
        let list_frame =
            Frame::new().inner_margin(Margin { left: 12, right: 0, top: 12, bottom: 0 });
        side(egui::Panel::left("pets"), 256.0).frame(list_frame).show(ui, |ui| {
            let bottom = side(egui::Panel::bottom("hands on"), CONTROLS_HEIGHT);
            bottom.frame(Frame::NONE).show(ui, |ui| {
                ui.add_space(GAP);
                widgets::card(ui, "Hands on", |ui| self.controls.show(ui, subject, services));
            });
            self.list(ui, view, services);
        });
        side(egui::Panel::right("readouts"), 330.0).frame(Frame::NONE).show(ui, |ui| {
            widgets::column(ui, "readouts", [0, GAP as i8], |ui| {
                widgets::card(ui, "Now", |ui| readouts::components(ui, subject));
                widgets::card(ui, "What may come next", |ui| readouts::candidates(ui, detail));
                widgets::card(ui, "Timeline", |ui| readouts::timeline(ui, detail));
            });
        });
        let map_height = (ui.available_height() - HEIGHT_WITHOUT_MAP).max(150.0);
        widgets::column(ui, "stage", [GAP as i8; 2], |ui| {
            let title = if view.viewer.is_some() { "The room from above" } else { "Desktop" };
            widgets::card(ui, title, |ui| {
                controls::time(ui, view, services);
                if let Some(clicked) = map::show(ui, view, &detail.id, map_height, services) {
                    self.chosen = Some(clicked);
                }
            });
            widgets::card(ui, "States (click one to force it)", |ui| {
                graph::show(ui, subject, services)
            });
        });
    }

    fn list(&mut self, ui: &mut Ui, view: &Inspection, services: &mut Services) {
        let pets = &view.status.pets;
        let list = ScrollArea::vertical().auto_shrink(false);
        list.show_rows(ui, ROW_HEIGHT, pets.len(), |ui, rows| {
            for (pet, body) in pets.iter().zip(&view.bodies).skip(rows.start).take(rows.len()) {
                let is_chosen = view.chosen.as_ref().is_some_and(|detail| detail.id == pet.id);
                if pet_row(ui, pet, body, is_chosen, services) {
                    self.chosen = Some(pet.id.clone());
                }
            }
        });
    }
}

fn pet_row(
    ui: &mut Ui,
    pet: &PetStatus,
    body: &BodyView,
    is_chosen: bool,
    services: &mut Services,
) -> bool {
    let palette = Palette::of(ui);
    let (area, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::click());
    let response = widgets::named(response, WidgetType::Button, &format!("Inspect {}", pet.id));
    let fill = if is_chosen { palette.accent_wash } else { palette.card };
    widgets::paint_choice(ui, &response, is_chosen, fill);
    let picture = Rect::from_min_size(area.min + vec2(4.0, 3.0), vec2(52.0, ROW_HEIGHT - 6.0));
    draw_pet(ui, picture, pet, body, services);

    let painter = ui.painter_at(area.shrink(4.0));
    let middle = area.left_center() + vec2(62.0, 0.0);
    let name = text::shorten(&pet.name, 16);
    painter.text(middle, Align2::LEFT_BOTTOM, name, FontId::proportional(14.0), palette.ink);
    let doing = if pet.hidden { "hidden" } else { &pet.state };
    let doing = text::one_line(doing, 20);
    painter.text(middle, Align2::LEFT_TOP, doing, FontId::proportional(12.0), palette.faint_ink);
    response.clicked()
}

/// The pet as it looks on the desktop at this moment.
fn draw_pet(ui: &Ui, area: Rect, pet: &PetStatus, body: &BodyView, services: &mut Services) {
    if let Some(own) = services.packs.working(&body.pack) {
        let pack = services.packs.worn(&own, pet);
        let clip = pack.resolve_clip(&pet.clip).0;
        let is_mirrored = clip.frames[0].is_mirrored(pet.facing, &pack.body);
        services.previews.draw(ui, area, &pack, clip, body.frame % clip.frames.len(), is_mirrored);
    }
}
