//! The Room page: a column beside the scene, with the models, a clip scrubber and overlays.

use bevy::color::ColorToPacked;
use bevy_egui::egui::{
    self, Align2, Button, Color32, ComboBox, FontId, Frame, Rect, RichText, Sense, Slider, Ui,
    WidgetType, vec2,
};

use super::{Palette, Services, layout, style::GAP, widgets};
use crate::{
    base::{
        language::{from_pack, t},
        text,
    },
    formats::Loaded,
    library::model_menu,
    menu::{MenuEntry, model_entry, room_entries},
    pack::{Pack, PackKey},
    pet::PetId,
    protocol::{Inspection, PetStatus},
    rig::Zone,
    room::Scrub,
    room_view::{ModelTools, colour_of},
};

pub const WIDTH: f32 = 352.0;
const COLUMNS: usize = 4;
const TILE_HEIGHT: f32 = 78.0;

pub fn show(ui: &mut Ui, view: &Inspection, studio: &mut ModelTools, services: &mut Services) {
    let mut pets = view.status.pets.iter().zip(&view.bodies);
    let subject =
        pets.clone().find(|(pet, _)| Some(&pet.id) == services.chosen.as_ref()).or(pets.next());
    let panel = egui::Panel::left("room").resizable(false).exact_size(WIDTH);
    panel.frame(Frame::new().fill(Palette::of(ui).page)).show(ui, |ui| {
        layout::column(ui, "room", [GAP as i8; 2], |ui| {
            if let Some((pet, _)) = subject {
                widgets::card(ui, &t!("panel-pet"), |ui| commands(ui, view, pet, services));
            }
            let worn = subject.map(|(pet, body)| (&pet.id, &body.pack));
            widgets::card(ui, &t!("studio-models"), |ui| {
                let original = subject.and_then(|(_, body)| body.original_pack.as_ref());
                if let Some(MenuEntry::Action { label, command, .. }) =
                    original.map(|it| model_entry(t!("studio-original"), it, worn))
                {
                    services.button(ui, &label, command);
                }
                models(ui, worn, services);
            });
            if let Some((pet, pack)) =
                subject.and_then(|(pet, body)| Some((pet, services.packs.working(&body.pack)?)))
            {
                widgets::card(ui, &t!("studio-clips"), |ui| {
                    scrubber(ui, pet, &pack, &mut studio.scrub);
                    overlays(ui, studio);
                });
            }
        });
    });
}

fn commands(ui: &mut Ui, view: &Inspection, pet: &PetStatus, services: &mut Services) {
    if view.status.pets.len() > 1 {
        widgets::pet_picker(ui, view, pet, &mut services.chosen, ui.available_width());
    }
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for entry in room_entries(Some(&pet.id)) {
            match entry {
                MenuEntry::Action { label, command, .. } => services.button(ui, &label, command),
                _ => ui.end_row(),
            }
        }
    });
}

fn models(ui: &mut Ui, worn: Option<(&PetId, &PackKey)>, services: &mut Services) {
    let Some(all) = services.packs.all.clone() else {
        return drop(ui.weak(t!("studio-reading")));
    };
    let menu = model_menu(all.iter().map(|listed| &listed.loaded));
    ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
    let width = (ui.available_width() + 4.0) / COLUMNS as f32 - 4.0;
    for group in menu.chunk_by(|a, b| a.1.group == b.1.group) {
        ui.label(RichText::new(from_pack(&group[0].1.group)).small().weak());
        for row in group.chunks(COLUMNS) {
            ui.horizontal(|ui| {
                for (loaded, _) in row {
                    let listed = all.iter().find(|it| std::ptr::eq(&it.loaded, *loaded));
                    let entry =
                        listed.map(|it| model_entry(loaded.about.shown_name(), &it.key, worn));
                    if let Some(MenuEntry::Action { command, checked, .. }) = entry
                        && tile(ui, loaded, width, checked == Some(true), services)
                    {
                        services.link.send(command);
                    }
                }
            });
        }
    }
}

fn tile(ui: &mut Ui, loaded: &Loaded, width: f32, is_worn: bool, services: &mut Services) -> bool {
    let palette = Palette::of(ui);
    let (area, response) = ui.allocate_exact_size(vec2(width, TILE_HEIGHT), Sense::click());
    let response = widgets::named(
        response,
        WidgetType::Button,
        &t!("studio-model-name", pack = loaded.found.id),
    );
    let fill = if is_worn { palette.accent_wash } else { palette.well };
    widgets::paint_choice(ui, &response, is_worn, fill);
    if let Some(pack) = loaded.pack.as_ref().filter(|_| ui.is_rect_visible(area)) {
        let picture =
            Rect::from_min_size(area.min + vec2(2.0, 2.0), vec2(width - 4.0, TILE_HEIGHT - 18.0));
        let clip = pack.thumbnail.as_ref().unwrap_or(&pack.default_clip);
        services.previews.draw(ui, picture, pack, clip, 0, false);
    }
    let whole_name = loaded.about.shown_name();
    let (name, font) = (text::shorten(&whole_name, 11), FontId::proportional(11.5));
    let at = area.center_bottom() - vec2(0.0, 3.0);
    ui.painter_at(area).text(at, Align2::CENTER_BOTTOM, name, font, palette.ink);
    let notes = [Some(&whole_name), loaded.about.credit.as_ref(), loaded.about.rights.as_ref()];
    response
        .on_hover_text(notes.into_iter().flatten().cloned().collect::<Vec<_>>().join("\n"))
        .clicked()
}

fn scrubber(ui: &mut Ui, pet: &PetStatus, pack: &Pack, scrub: &mut Option<Scrub>) {
    let live = t!("studio-live");
    let mut shown =
        scrub.as_ref().and_then(|it| pack.clip(&it.clip)).map(|clip| clip.name.as_str());
    let picker =
        ComboBox::from_id_salt("clip").selected_text(text::one_line(shown.unwrap_or(&live), 30));
    let picker = picker.width(ui.available_width()).height(320.0).show_ui(ui, |ui| {
        ui.selectable_value(&mut shown, None, &live);
        for clip in &pack.clips {
            ui.selectable_value(&mut shown, Some(&clip.name), text::one_line(&clip.name, 30));
        }
    });
    widgets::named(picker.response, WidgetType::ComboBox, &t!("studio-clip"));
    let frame = scrub.as_ref().and_then(|it| it.frame);
    *scrub = shown.map(|clip| Scrub { pet: Some(pet.id.clone()), clip: clip.to_owned(), frame });
    let Some((scrub, clip)) = scrub.as_mut().zip(shown.and_then(|name| pack.clip(name))) else {
        return;
    };

    let last = clip.frames.len() - 1;
    let mut frame = scrub.frame.unwrap_or(0).min(last);
    ui.horizontal(|ui| {
        let label = if scrub.frame.is_some() { t!("studio-play") } else { t!("studio-hold") };
        if ui.add(Button::new(label).min_size(vec2(56.0, 26.0))).clicked() {
            scrub.frame = scrub.frame.xor(Some(frame));
        }
        ui.spacing_mut().slider_width = ui.available_width() - 56.0;
        let slider = Slider::new(&mut frame, 0..=last).custom_parser(widgets::as_number);
        let slider = ui.add(slider.trailing_fill(true));
        if widgets::named(slider, WidgetType::Slider, &t!("studio-frame")).changed() {
            scrub.frame = Some(frame);
        }
    });
}

fn overlays(ui: &mut Ui, studio: &mut ModelTools) {
    ui.horizontal(|ui| {
        for (label, name, is_on) in [
            (t!("studio-skeleton"), t!("studio-skeleton-name"), &mut studio.shows_skeleton),
            (t!("studio-zones"), t!("studio-zones-name"), &mut studio.shows_zones),
        ] {
            widgets::switch(ui, is_on, &name);
            ui.weak(label);
        }
    });
    if studio.shows_zones {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            for zone in Zone::ALL {
                let [red, green, blue] = colour_of(zone).to_u8_array_no_alpha();
                let (swatch, _) = ui.allocate_exact_size(vec2(10.0, 10.0), Sense::hover());
                let colour = Color32::from_rgb(red, green, blue);
                ui.painter().circle_filled(swatch.center(), 4.0, colour);
                ui.label(RichText::new(t!("studio-zone", zone = zone.name())).small().weak());
            }
        });
    }
}
