//! Draws the room's right-click menu.

use super::style;
use bevy_egui::egui::{self, Popup, RichText, Sense, Ui};

use crate::{menu::MenuEntry, protocol::Command, room_view::RoomMenu};

/// Gives the command that was chosen, if any.
pub fn show_room_menu(ui: &mut Ui, menu: &mut RoomMenu) -> Option<Command> {
    let is_styled = |data: &mut egui::util::IdTypeMap| {
        std::mem::replace(data.get_temp_mut_or_default::<bool>("is_styled".into()), true)
    };
    if !ui.data_mut(is_styled) {
        style::install(ui.ctx());
        return None;
    }
    style::set_dark(ui, menu.is_dark);
    let at = egui::pos2(menu.at.x, menu.at.y);
    let anchor = ui.interact(egui::Rect::from_pos(at), ui.id().with(&menu.subject), Sense::hover());
    let (mut is_open, mut chosen) = (true, None);
    let popup = Popup::menu(&anchor).at_position(at).open_bool(&mut is_open);
    popup.show(|ui| show_entries(ui, &menu.entries, &mut chosen));
    menu.subject.take_if(|_| !is_open || chosen.is_some());
    chosen
}

fn show_entries(ui: &mut Ui, entries: &[MenuEntry], chosen: &mut Option<Command>) {
    ui.set_min_width(170.0);
    (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (2.0, 20.0);
    let height = ui.ctx().content_rect().height() - 24.0;
    let area = egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height);
    area.show(ui, |ui| show_rows(ui, entries, chosen));
}

fn show_rows(ui: &mut Ui, entries: &[MenuEntry], chosen: &mut Option<Command>) {
    for entry in entries {
        match entry {
            MenuEntry::Heading(text) => _ = ui.label(RichText::new(text).weak()),
            MenuEntry::Separator => _ = ui.separator(),
            MenuEntry::Submenu { label, entries } => {
                ui.menu_button(label, |ui| show_entries(ui, entries, chosen));
            }
            MenuEntry::Action { label, command, checked } => {
                if ui.add(egui::Button::new(label).selected(*checked == Some(true))).clicked() {
                    *chosen = Some(command.clone());
                }
            }
        }
    }
}
