//! Recolours a pet: its most frequent colours, each with a picker for what it becomes.

use bevy_egui::egui::{Button, Color32, RichText, Sense, Slider, Ui, WidgetType, vec2};

use super::super::{Palette, Services, widgets};
use crate::{
    art::{Art, PaletteSwap, Rgb, frequent_colours},
    protocol::{Command, PetStatus},
};

const MOST_COLOURS: usize = 12;
/// Painted art has many tones of each colour, which one swap with some tolerance covers.
const APART: i32 = 16;
const LARGEST_TOLERANCE: u32 = 120;
const SWAP_WIDTH: f32 = 236.0;

#[derive(Default)]
pub struct Colours {
    /// The image that they were counted in.
    frequent: Option<(Art, Vec<Rgb>)>,
    /// The user's latest choice, until the host has caught up.
    pub unconfirmed: Option<Vec<(Rgb, Rgb)>>,
}

impl Colours {
    /// `art` is the pet at rest, as its pack draws it.
    pub fn show(&mut self, ui: &mut Ui, pet: &PetStatus, art: &Art, services: &mut Services) {
        self.frequent.take_if(|(counted, _)| counted != art);
        let count = || {
            art.decode().map(|it| frequent_colours(&it, MOST_COLOURS, APART)).unwrap_or_default()
        };
        let mut sources = self.frequent.get_or_insert_with(|| (art.clone(), count())).1.clone();
        let before = self.unconfirmed.clone().unwrap_or_else(|| pet.palette.pairs.clone());
        let others: Vec<Rgb> =
            before.iter().map(|it| it.0).filter(|it| !sources.contains(it)).collect();
        sources.extend(others);

        let mut pairs = before.clone();
        ui.weak(
            "Its most frequent colours. Click the right-hand swatch, or type what one becomes.",
        );
        let columns = ((ui.available_width() / SWAP_WIDTH) as usize).max(1);
        for row in sources.chunks(columns) {
            ui.horizontal(|ui| {
                row.iter().for_each(|from| swap_row(ui, *from, &mut pairs, services))
            });
        }
        ui.add_space(6.0);
        let help = "Colours this close to one that is swapped change too, and keep their shading.";
        widgets::explained(ui, ("Tolerance", help), None, 180.0, |ui| {
            let tolerance = pet.palette.tolerance as u32;
            services.edit_number("palette_tolerance", Some(&pet.id), tolerance, |value| {
                let most = LARGEST_TOLERANCE.max(*value).min(*PaletteSwap::TOLERANCES.end());
                let slider = ui.add(Slider::new(value, 0..=most));
                widgets::named(slider, WidgetType::Slider, "Set tolerance");
            });
        });
        if ui.add_enabled(!pairs.is_empty(), Button::new("Back to its own colours")).clicked() {
            pairs.clear();
        }
        if pairs != before {
            let written: Vec<String> =
                pairs.iter().map(|(from, to)| format!("{from}={to}")).collect();
            services.link.send(Command::set("palette", written.join(","), Some(pet.id.clone())));
            self.unconfirmed = Some(pairs);
        }
    }
}

fn swap_row(ui: &mut Ui, from: Rgb, pairs: &mut Vec<(Rgb, Rgb)>, services: &Services) {
    let before = pairs.iter().find(|it| it.0 == from).map_or(from, |it| it.1);
    let (mut to, Rgb([red, green, blue])) = (before, from);
    let (swatch, _) = ui.allocate_exact_size(vec2(34.0, 22.0), Sense::hover());
    ui.painter().rect_filled(swatch, 5, Palette::of(ui).line);
    ui.painter().rect_filled(swatch.shrink(1.0), 4, Color32::from_rgb(red, green, blue));
    ui.label(RichText::new("to").weak());
    let picker = ui.color_edit_button_srgb(&mut to.0);
    widgets::named(picker, WidgetType::ColorButton, &format!("Pick for {from}"));
    let typed = if before == from { String::new() } else { before.to_string() };
    match widgets::text_field(ui, &format!("Colour for {from}"), &typed, &from.to_string(), 84.0) {
        Some(typed) if typed.trim().is_empty() => to = from,
        Some(typed) => match Rgb::try_from(typed) {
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
