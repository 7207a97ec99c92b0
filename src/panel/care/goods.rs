//! The cards of items: those for sale, and those that are owned.

use bevy_egui::egui::{
    self, Align, Button, Color32, Layout, Rect, RichText, Sense, Ui, UiBuilder, WidgetType, vec2,
};

use super::{Palette, Services, refresh_button, widgets};
use crate::{
    base::language::{from_pack, t},
    pack::care::Rarity,
    protocol::{Command, ItemView, PetStatus, Shop},
};

const NARROWEST_CARD: f32 = 300.0;
const CARD_HEIGHT: f32 = 76.0;
const ICON_SIDE: f32 = 60.0;

const SPACING: f32 = 8.0;

struct CardButton {
    id: &'static str,
    is_enabled: bool,
    face: String,
    /// For screen readers.
    name: String,
}

pub fn shop(ui: &mut Ui, shop: &Shop, services: &mut Services) {
    let purse = |ui: &mut Ui| ui.heading(t!("count-coins", count = shop.coins));
    let restock = |ui: &mut Ui| {
        let restock = Command::Shop { refresh: true };
        let count = shop.refreshes_left;
        refresh_button(ui, &t!("care-page-restock", count), count, restock, services)
    };
    egui::Sides::new().height(28.0).show(ui, purse, restock);
    cards(ui, &shop.offers, |ui, area, offer| {
        let stock = match offer.stock {
            None => String::new(),
            Some(0) => t!("care-page-sold-out"),
            Some(count) => t!("care-page-stock", count),
        };
        let can_buy = offer.stock != Some(0) && offer.price <= shop.coins;
        let button = CardButton {
            id: "buy",
            is_enabled: can_buy,
            face: t!("care-page-buy", price = offer.price),
            name: t!("care-page-buy-item", id = offer.item.id),
        };
        if card(ui, area, &offer.item, &stock, button, services) {
            services.link.send(Command::Buy { item: offer.item.id.clone() });
        }
    });
}

pub fn inventory(ui: &mut Ui, shop: &Shop, pet: Option<&PetStatus>, services: &mut Services) {
    if shop.inventory.is_empty() {
        ui.weak(t!("care-page-nothing-owned"));
    }
    cards(ui, &shop.inventory, |ui, area, owned| {
        let button = CardButton {
            id: "give",
            is_enabled: pet.is_some(),
            face: t!("care-page-give"),
            name: t!("care-page-give-item", id = owned.item.id),
        };
        if card(
            ui,
            area,
            &owned.item,
            &t!("care-page-owned", count = owned.count),
            button,
            services,
        ) {
            let (item, pet) = (owned.item.id.clone(), pet.map(|pet| pet.id.clone()));
            services.link.send(Command::Use { item, pet });
        }
    });
}

/// Lays cards out in as many columns as fit, and shows those in sight.
fn cards<T>(ui: &mut Ui, all: &[T], mut show: impl FnMut(&mut Ui, Rect, &T)) {
    let columns = ((ui.available_width() / NARROWEST_CARD) as usize).max(1);
    for row in all.chunks(columns) {
        let (area, _) =
            ui.allocate_exact_size(vec2(ui.available_width(), CARD_HEIGHT), Sense::hover());
        let step = (area.width() + SPACING) / columns as f32;
        for (column, entry) in
            row.iter().enumerate().filter(|_| ui.is_rect_visible(area)).collect::<Vec<_>>()
        {
            let corner = area.min + vec2(column as f32 * step, 0.0);
            show(ui, Rect::from_min_size(corner, vec2(step - SPACING, CARD_HEIGHT)), entry);
        }
    }
}

/// Tells whether its button was clicked.
fn card(
    ui: &mut Ui,
    area: Rect,
    item: &ItemView,
    note: &str,
    button: CardButton,
    services: &mut Services,
) -> bool {
    let (palette, name) = (Palette::of(ui), from_pack(&item.name));
    ui.painter().rect(area, 8, palette.page, (1.0, palette.line), egui::StrokeKind::Inside);
    let (well, rest) = area.shrink(SPACING).split_left_right_at_x(area.min.x + SPACING + ICON_SIDE);
    let (words, side) = rest
        .with_min_x(rest.min.x + SPACING)
        .split_left_right_at_x(rest.max.x - widgets::buttons_width(ui, [&button.face]));
    let border = (1.5, colour_of(item.rarity, &palette));
    ui.painter().rect(well, 6, palette.well, border, egui::StrokeKind::Inside);
    match services.packs.icon(&item.id) {
        Some(icon) => services.previews.draw_icon(ui, well.shrink(6.0), &icon),
        None => {
            let initial = name.chars().next().unwrap_or('?');
            let (centred, font) = (egui::Align2::CENTER_CENTER, egui::FontId::proportional(26.0));
            ui.painter().text(well.center(), centred, initial, font, palette.faint_ink);
        }
    }
    let text_ui = &mut ui.new_child(
        UiBuilder::new().id_salt((button.id, &item.id)).max_rect(words.with_max_x(rest.max.x)),
    );
    text_ui.spacing_mut().item_spacing.y = 1.0;
    text_ui.scope(|ui| {
        ui.set_max_width(words.width());
        widgets::one_line(ui, RichText::new(&name).size(15.0))
            .on_hover_text(from_pack(&item.description));
        let rarity = format!("{:?}", item.rarity).to_lowercase();
        let kind = t!("care-page-item-kind", rarity, category = item.category.name());
        widgets::one_line(
            ui,
            RichText::new([kind.as_str(), note].join(" · ").trim_end_matches(" · ")).small().weak(),
        );
    });
    widgets::one_line(text_ui, RichText::new(item.effect.summary()).small());

    let side = UiBuilder::new().id_salt((&item.id, button.id)).max_rect(side);
    let side_ui = &mut ui.new_child(side.layout(Layout::top_down(Align::Max)));
    let response = side_ui.add_enabled(
        button.is_enabled,
        Button::new(button.face).wrap_mode(egui::TextWrapMode::Extend),
    );
    widgets::named(response, WidgetType::Button, &button.name).clicked()
}

fn colour_of(rarity: Rarity, palette: &Palette) -> Color32 {
    match rarity {
        Rarity::Common => palette.line,
        Rarity::Uncommon => palette.ledge,
        Rarity::Rare => palette.collider,
        Rarity::Epic => palette.accent,
    }
}
