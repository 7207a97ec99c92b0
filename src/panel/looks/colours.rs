//! Recolours a pet: coats to choose from, a hue, and a picker for each of its most frequent colours.

use bevy::color::Oklcha;
use bevy_egui::egui::{
    Align2, Button, Color32, FontId, Mesh, RichText, Sense, Slider, Ui, WidgetType, vec2,
};
use image::RgbaImage;

use super::super::{Palette, Services, widgets};
use crate::{
    art::{Art, PaletteSwap, Rendering, Rgb, coat_colour, frequent_colours, recoat},
    base::{
        language::{Phrase, phrase, t},
        text,
    },
    pack::Pack,
    protocol::{Command, PetStatus},
};

const MOST_COLOURS: usize = 12;
/// Painted art has many tones of each colour, which one swap with some tolerance covers.
const APART: i32 = 16;
const LARGEST_TOLERANCE: u32 = 120;
const SWAP_WIDTH: f32 = 236.0;
/// A tone that shows only in a walk or a nap is part of the coat too.
const CLIPS_COUNTED: usize = 8;
/// Lightness, chroma and hue.
const COATS: [(Phrase, [f32; 3]); 10] = [
    (phrase!("looks-coat-snow"), [0.95, 0.01, 90.0]),
    (phrase!("looks-coat-smoke"), [0.66, 0.015, 260.0]),
    (phrase!("looks-coat-midnight"), [0.42, 0.025, 280.0]),
    (phrase!("looks-coat-cocoa"), [0.52, 0.07, 55.0]),
    (phrase!("looks-coat-ginger"), [0.76, 0.14, 62.0]),
    (phrase!("looks-coat-honey"), [0.87, 0.13, 95.0]),
    (phrase!("looks-coat-mint"), [0.82, 0.11, 160.0]),
    (phrase!("looks-coat-sky"), [0.76, 0.11, 240.0]),
    (phrase!("looks-coat-lilac"), [0.74, 0.11, 305.0]),
    (phrase!("looks-coat-rose"), [0.80, 0.10, 5.0]),
];
/// A grey coat is given this much, or its hue would not show.
const LEAST_CHROMA: f32 = 0.09;
/// What a new coat needs, to cover the tones between those that are listed: in pixel art, and in painted art.
const COAT_TOLERANCES: (u32, u32) = (APART as u32, 48);

#[derive(Default)]
pub struct Colours {
    /// With the pet's first frame, which tells when to count again.
    frequent: Option<(Art, Vec<Rgb>)>,
    /// The user's latest choice, until the host has caught up.
    pub unconfirmed: Option<Vec<(Rgb, Rgb)>>,
    /// Where the slider was left, and the pairs that this gave. They are too coarse to tell it again.
    hue: Option<(Oklcha, Vec<(Rgb, Rgb)>)>,
}

impl Colours {
    /// `pack` is the pet in its own colours.
    pub fn show(&mut self, ui: &mut Ui, pet: &PetStatus, pack: &Pack, services: &mut Services) {
        let art = &pack.default_clip.frames[0].art;
        self.frequent.take_if(|(counted, _)| counted != art);
        let own = self.frequent.get_or_insert_with(|| (art.clone(), count_colours(pack))).1.clone();
        let before = self.unconfirmed.clone().unwrap_or_else(|| pet.palette.pairs.clone());
        let others = before.iter().map(|it| it.0).filter(|it| !own.contains(it));
        let sources = Vec::from_iter(own.iter().copied().chain(others));

        let mut pairs = before.clone();
        if let Some(coat) = coats(ui, &own, &before).or(self.hue_slider(ui, &own, &before)) {
            pairs = recoat(&own, coat);
            let (crisp, smooth) = COAT_TOLERANCES;
            let needed = if pack.body.rendering == Rendering::Crisp { crisp } else { smooth };
            let tolerance = pet.palette.tolerance as u32;
            services.edit_number("palette_tolerance", Some(&pet.id), tolerance, |it| {
                *it = needed.max(*it)
            });
        }
        ui.separator();
        ui.weak(t!("looks-swaps-help"));
        let columns = ((ui.available_width() / SWAP_WIDTH) as usize).max(1);
        for row in sources.chunks(columns) {
            ui.horizontal(|ui| {
                row.iter().for_each(|from| swap_row(ui, *from, &mut pairs, services))
            });
        }
        ui.add_space(6.0);
        let help = t!("looks-tolerance-help");
        widgets::explained(ui, (&t!("looks-tolerance"), &help), None, 180.0, |ui| {
            let tolerance = pet.palette.tolerance as u32;
            services.edit_number("palette_tolerance", Some(&pet.id), tolerance, |value| {
                let most = LARGEST_TOLERANCE.max(*value).min(*PaletteSwap::TOLERANCES.end());
                let slider = Slider::new(value, 0..=most).custom_parser(widgets::as_number);
                widgets::named(ui.add(slider), WidgetType::Slider, &t!("looks-set-tolerance"));
            });
        });
        if ui.add_enabled(!pairs.is_empty(), Button::new(t!("looks-own-colours"))).clicked() {
            pairs.clear();
        }
        if pairs != before {
            let written: Vec<String> =
                pairs.iter().map(|(from, to)| format!("{from}={to}")).collect();
            services.link.send(Command::set("palette", written.join(","), Some(pet.id.clone())));
            self.unconfirmed = Some(pairs);
        }
    }

    /// Gives the new coat, if it was moved.
    fn hue_slider(&mut self, ui: &mut Ui, own: &[Rgb], pairs: &[(Rgb, Rgb)]) -> Option<Oklcha> {
        let main = coat_colour(own)?;
        let worn = Oklcha::from(pairs.iter().find(|it| it.0 == main).map_or(main, |it| it.1));
        let left_at = self.hue.as_ref().filter(|it| it.1 == pairs);
        let mut coat = left_at.map_or(worn.with_chroma(worn.chroma.max(LEAST_CHROMA)), |it| it.0);
        let slider = ui.horizontal(|ui| {
            ui.label(t!("looks-hue"));
            ui.spacing_mut().slider_width = ui.available_width() - 4.0;
            let rail = ui.available_rect_before_wrap().shrink2(vec2(4.0, 8.0));
            let mut rainbow = Mesh::default();
            for step in 0..=24 {
                let (share, at) = (step as f32 / 24.0, 2 * step);
                let colour = as_egui(Oklcha::lch(0.76, 0.12, share * 360.0).into());
                [0.0, 1.0]
                    .into_iter()
                    .for_each(|y| rainbow.colored_vertex(rail.lerp_inside(vec2(share, y)), colour));
                if step > 0 {
                    rainbow.add_triangle(at - 2, at - 1, at);
                    rainbow.add_triangle(at - 1, at, at + 1);
                }
            }
            ui.painter().add(rainbow);
            ui.spacing_mut().slider_rail_height = 0.0;
            ui.add(Slider::new(&mut coat.hue, 0.0..=360.0).show_value(false))
        });
        widgets::named(slider.inner, WidgetType::Slider, &t!("looks-set-hue")).changed().then(
            || {
                self.hue = Some((coat, recoat(own, coat)));
                coat
            },
        )
    }
}

fn as_egui(Rgb([red, green, blue]): Rgb) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

fn count_colours(pack: &Pack) -> Vec<Rgb> {
    let clips = [&pack.default_clip].into_iter().chain(&pack.clips).take(CLIPS_COUNTED);
    let pixels = Vec::from_iter(
        clips.filter_map(|it| it.frames[0].art.decode().ok()).flat_map(RgbaImage::into_raw),
    );
    let strip = RgbaImage::from_raw(pixels.len() as u32 / 4, 1, pixels).unwrap_or_default();
    frequent_colours(&strip, MOST_COLOURS, APART)
}

/// Gives the one that was clicked.
fn coats(ui: &mut Ui, own: &[Rgb], pairs: &[(Rgb, Rgb)]) -> Option<Oklcha> {
    let mut chosen = None;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        for (name, [lightness, chroma, hue]) in COATS {
            let name = name.to_string();
            let (coat, palette) = (Oklcha::lch(lightness, chroma, hue), Palette::of(ui));
            let (tile, response) = ui.allocate_exact_size(vec2(62.0, 56.0), Sense::click());
            let is_worn = recoat(own, coat) == pairs;
            widgets::paint_choice(
                ui,
                &response,
                is_worn,
                if is_worn { palette.accent_wash } else { palette.card },
            );
            ui.painter().circle(
                tile.center_top() + vec2(0.0, 20.0),
                13.0,
                as_egui(coat.into()),
                (1.0, palette.line),
            );
            let (at, font) = (tile.center_bottom() - vec2(0.0, 4.0), FontId::proportional(11.5));
            ui.painter().text(at, Align2::CENTER_BOTTOM, &name, font, palette.ink);
            chosen = chosen
                .or(widgets::named(response, WidgetType::Button, &name).clicked().then_some(coat));
        }
    });
    chosen
}

fn swap_row(ui: &mut Ui, from: Rgb, pairs: &mut Vec<(Rgb, Rgb)>, services: &Services) {
    let before = pairs.iter().find(|it| it.0 == from).map_or(from, |it| it.1);
    let mut to = before;
    let (swatch, _) = ui.allocate_exact_size(vec2(34.0, 22.0), Sense::hover());
    ui.painter().rect_filled(swatch, 5, Palette::of(ui).line);
    ui.painter().rect_filled(swatch.shrink(1.0), 4, as_egui(from));
    ui.label(RichText::new(t!("looks-becomes")).weak());
    let picker = ui.color_edit_button_srgb(&mut to.0);
    widgets::named(picker, WidgetType::ColorButton, &t!("looks-pick-colour", colour = from));
    let typed = if before == from { String::new() } else { before.to_string() };
    match widgets::text_field(
        ui,
        &t!("looks-type-colour", colour = from),
        &typed,
        &from.to_string(),
        84.0,
    ) {
        Some(typed) if typed.trim().is_empty() => to = from,
        Some(typed) => match Rgb::try_from(text::ascii_form(&typed)) {
            Ok(colour) => to = colour,
            Err(complaint) => services.notices.complain(complaint.message),
        },
        None => {}
    }
    ui.add_space(22.0);
    if to != before {
        pairs.retain(|it| it.0 != from);
        pairs.extend((to != from).then_some((from, to)));
    }
}
