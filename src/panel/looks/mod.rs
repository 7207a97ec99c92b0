//! The Looks page: a pet's colours and variants, the flags that select them, and scenes.

mod colours;
mod story;

use std::sync::Arc;

use bevy_egui::egui::{Rect, RichText, Sense, Ui, vec2};

use self::colours::Colours;
use super::{
    Palette, Services,
    layout::{self, Column},
    widgets,
};
use crate::{
    art::PaletteSwap,
    base::language::t,
    pack::Pack,
    protocol::{Inspection, PetStatus},
};

const PREVIEW_HEIGHT: f32 = 190.0;
const PORTRAIT_SIDE: f32 = 96.0;

#[derive(Default)]
pub struct LooksPage {
    colours: Colours,
}

impl LooksPage {
    /// The host shows all that the user has set.
    pub fn settle(&mut self) {
        self.colours.unconfirmed = None;
    }

    pub fn show(&mut self, ui: &mut Ui, view: &Inspection, services: &mut Services) {
        let subject = view.chosen_pet().and_then(|pet| {
            let (_, body) =
                view.status.pets.iter().zip(&view.bodies).find(|(it, _)| it.id == pet.id)?;
            Some((pet, services.packs.working(&body.pack)?))
        });
        layout::columns(ui, "looks", [layout::SIDE_WIDTH, 0.0], |ui, column| {
            if column == Column::Left {
                if let Some((pet, own)) = &subject {
                    widgets::card(ui, &t!("looks-pet"), |ui| {
                        widgets::pet_picker(
                            ui,
                            view,
                            pet,
                            &mut services.chosen,
                            ui.available_width(),
                        );
                        preview(ui, pet, own, services);
                        variants(ui, pet, own);
                    });
                }
            } else {
                if let Some((pet, own)) = &subject {
                    widgets::card(ui, &t!("looks-colours"), |ui| {
                        if own.body.figure.is_some() {
                            ui.weak(t!("looks-model-coats"));
                            return;
                        }
                        let undyed = Pack::worn(own, pet.variant, &PaletteSwap::default());
                        self.colours.show(ui, pet, &undyed, services);
                    });
                }
                widgets::card(ui, &t!("looks-flags"), |ui| {
                    story::flags(ui, &view.status.flags, services)
                });
                widgets::card(ui, &t!("looks-scenes"), |ui| {
                    story::pieces(ui, &view.status.pieces, services)
                });
            }
        });
    }
}

fn preview(ui: &mut Ui, pet: &PetStatus, own: &Arc<Pack>, services: &mut Services) {
    let (well, _) =
        ui.allocate_exact_size(vec2(ui.available_width(), PREVIEW_HEIGHT), Sense::hover());
    ui.painter().rect_filled(well, 6, Palette::of(ui).well);
    let worn = services.packs.worn(own, pet);
    let frame = services.play(ui, &worn.default_clip);
    services.previews.draw(ui, well, &worn, &worn.default_clip, frame, false);
    if let Some(portrait) = &worn.persona.portrait {
        let corner = Rect::from_min_size(well.min, vec2(PORTRAIT_SIDE, PORTRAIT_SIDE));
        services.previews.draw_icon(ui, corner, portrait);
    }
}

fn variants(ui: &mut Ui, pet: &PetStatus, own: &Pack) {
    if !own.variants.is_empty() {
        ui.weak(t!("looks-variants"));
    }
    for (index, variant) in own.variants.iter().enumerate() {
        let (name, condition) = (variant.pack.shown_name(), &variant.when);
        let words = RichText::new(t!("looks-variant", number = index + 1, name, condition));
        let is_worn = pet.variant == Some(index);
        widgets::one_line(ui, if is_worn { words.color(Palette::of(ui).accent) } else { words });
    }
}
