//! Columns that give way to a narrow window.

use bevy_egui::egui::{Frame, Margin, Panel, ScrollArea, Ui};

use super::{SMALLEST_SIZE, style::GAP};

pub const SIDE_WIDTH: f32 = 400.0;
/// With less for the main column, all the columns stand one above another.
const NARROWEST_MAIN: f32 = 440.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Column {
    Left,
    Main,
    Right,
}

pub fn shrink_to_fit(ui: &Ui) {
    let window = ui.ctx().viewport_rect().size() * ui.ctx().zoom_factor();
    let zoom = (window.x / SMALLEST_SIZE.x).min(window.y / SMALLEST_SIZE.y).clamp(0.5, 1.0);
    if (zoom - ui.ctx().zoom_factor()).abs() > 0.01 {
        ui.ctx().set_zoom_factor(zoom);
    }
}

/// A scrolling column of cards. The margins are left and right.
pub fn column(
    ui: &mut Ui,
    name: impl std::hash::Hash + std::fmt::Debug,
    [left, right]: [i8; 2],
    content: impl FnOnce(&mut Ui),
) {
    ScrollArea::vertical().id_salt(name).auto_shrink(false).show(ui, |ui| {
        Frame::new()
            .inner_margin(Margin { left, right, top: GAP as i8, bottom: 0 })
            .show(ui, content);
    });
}

/// A main column between two of these widths. A width of 0 leaves that one out.
pub fn columns(
    ui: &mut Ui,
    name: &'static str,
    [left, right]: [f32; 2],
    mut content: impl FnMut(&mut Ui, Column),
) {
    let gap = GAP as i8;
    let sides = [(Column::Left, left, [gap, 0]), (Column::Right, right, [0, gap])];
    let mut in_main = Vec::new();
    // The right one is the first to lose its place.

    for (side, width, margins) in sides.into_iter().filter(|it| it.1 > 0.0) {
        if !in_main.is_empty() || !has_room_for(ui, width) {
            in_main.push(side);
            continue;
        }
        let id = ui.id().with((name, side));
        let panel = if side == Column::Left { Panel::left(id) } else { Panel::right(id) };
        let panel =
            panel.resizable(false).show_separator_line(false).exact_size(width).frame(Frame::NONE);
        panel.show(ui, |ui| column(ui, name, margins, |ui| content(ui, side)));
    }
    column(ui, name, [gap; 2], |ui| {
        for part in [Column::Left, Column::Main, Column::Right] {
            if part == Column::Main || in_main.contains(&part) {
                ui.push_id(part, |ui| content(ui, part));
            }
        }
    });
}

/// A row of controls above a page, which takes more rows if it must.
pub fn toolbar(ui: &mut Ui, name: &'static str, content: impl FnOnce(&mut Ui)) {
    let margin = Margin { bottom: 0, ..Margin::same(GAP as i8) };
    Frame::new()
        .inner_margin(margin)
        .show(ui, |ui| ui.push_id(name, |ui| ui.horizontal_wrapped(content)));
}

/// Whether a column of this width would stand beside the main one.
pub fn has_room_for(ui: &Ui, width: f32) -> bool {
    ui.available_width() - NARROWEST_MAIN >= width
}
