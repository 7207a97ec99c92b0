//! Pieces that the pages share.

use bevy_egui::egui::TextStyle;
use std::{fmt::Display, path::PathBuf};

use bevy_egui::egui::{
    Align, Align2, Color32, ComboBox, FontId, Frame, Grid, Id, Key, Label, Layout, Margin, Modal,
    Response, RichText, ScrollArea, Sense, Sides, Stroke, StrokeKind, TextEdit, Ui, Vec2,
    WidgetInfo, WidgetText, WidgetType,
    text::{LayoutJob, TextWrapping},
    vec2,
};

use super::{Palette, style::GAP};
use crate::{
    base::{language::t, text},
    pet::PetId,
    protocol::{Inspection, PetStatus},
};

const CARD_RADIUS: u8 = 10;
const DIALOG_WIDTH: f32 = 500.0;

pub const FIELD_MARGIN: Margin = Margin::symmetric(7, 4);

pub fn card_frame(ui: &Ui) -> Frame {
    let palette = Palette::of(ui);
    let frame = Frame::new().fill(palette.card).stroke(Stroke::new(1.0, palette.line));
    frame.corner_radius(CARD_RADIUS).inner_margin(GAP)
}

/// A card as wide as there is room for, under a small title.
pub fn card(ui: &mut Ui, title: &str, content: impl FnOnce(&mut Ui)) {
    untitled_card(ui, |ui| {
        ui.label(card_title(ui, title));
        content(ui);
    });
}

/// A card with a cross in its corner. Tells whether that was clicked.
pub fn closable_card(ui: &mut Ui, title: &str, content: impl FnOnce(&mut Ui)) -> bool {
    let mut is_closed = false;
    untitled_card(ui, |ui| {
        let title = card_title(ui, title);
        let cross = |ui: &mut Ui| named_button(ui, "×", &t!("panel-close"));
        (_, is_closed) = Sides::new().shrink_left().wrap().show(ui, |ui| ui.label(title), cross);
        content(ui);
    });
    is_closed
}

fn untitled_card(ui: &mut Ui, content: impl FnOnce(&mut Ui)) {
    card_frame(ui).show(ui, |ui| {
        ui.set_width(ui.available_width());
        content(ui);
    });
    ui.add_space(GAP - ui.spacing().item_spacing.y);
}

/// Paints a card that can be clicked. Its border shows that it is chosen or pointed at.
pub fn paint_choice(ui: &Ui, card: &Response, is_chosen: bool, fill: Color32) {
    let palette = Palette::of(ui);
    let border = if is_chosen {
        palette.accent
    } else if card.hovered() || card.has_focus() {
        palette.faint_ink
    } else {
        palette.line
    };
    ui.painter().rect(card.rect, CARD_RADIUS, fill, (1.0, border), StrokeKind::Inside);
}

fn card_title(ui: &Ui, title: &str) -> RichText {
    RichText::new(title).size(14.5).color(Palette::of(ui).accent)
}

/// Rows of a faint name and its value. Each value keeps to one line, so the rows hold still.
pub fn facts(ui: &mut Ui, name: &str, rows: impl IntoIterator<Item = (impl Display, String)>) {
    Grid::new(name).num_columns(2).spacing([14.0, 3.0]).min_row_height(18.0).show(ui, |ui| {
        for (name, value) in rows {
            ui.weak(name.to_string());
            one_line(ui, value);
            ui.end_row();
        }
    });
}

/// Text that is cut to the width, and shows whole on hover.
pub fn one_line(ui: &mut Ui, text: impl Into<WidgetText>) -> Response {
    ui.add(Label::new(text).truncate())
}

pub fn chip(ui: &mut Ui, text: &str, ink: Color32, fill: Color32) {
    let frame = Frame::new().fill(fill).corner_radius(9).inner_margin(Margin::symmetric(8, 2));
    frame.show(ui, |ui| ui.add(Label::new(RichText::new(text).small().color(ink)).extend()));
}

/// An on-off switch. Tells whether it was flipped.
pub fn switch(ui: &mut Ui, is_on: &mut bool, name: &str) -> bool {
    let palette = Palette::of(ui);
    let (track, response) = ui.allocate_exact_size(vec2(38.0, 21.0), Sense::click());
    *is_on ^= response.clicked();
    response.widget_info(|| WidgetInfo::selected(WidgetType::Checkbox, true, *is_on, name));
    let (fill, knob) =
        if *is_on { (palette.accent, palette.card) } else { (palette.control, palette.faint_ink) };
    let border =
        if response.has_focus() || response.hovered() { palette.ink } else { palette.line };
    ui.painter().rect(track, 11, fill, (1.0, border), StrokeKind::Outside);
    let centre = track.center() + vec2(if *is_on { 8.5 } else { -8.5 }, 0.0);
    ui.painter().circle_filled(centre, 7.5, knob);
    response.clicked()
}

/// Names a control whose face does not, for screen readers.
pub fn named(response: Response, kind: WidgetType, name: &str) -> Response {
    response.widget_info(|| WidgetInfo::labeled(kind, response.enabled(), name));
    response
}

/// A button whose label does not say what it is for. Tells whether it was clicked.
pub fn named_button(ui: &mut Ui, label: &str, name: &str) -> bool {
    named(ui.button(label), WidgetType::Button, name).clicked()
}

/// Whether the user has just pressed Enter in this text field.
pub fn is_entered(ui: &Ui, field: &Response) -> bool {
    field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
}

/// A field for text that the host owns. Gives what was typed, once the user leaves the field.
pub fn text_field(ui: &mut Ui, name: &str, actual: &str, hint: &str, width: f32) -> Option<String> {
    let id = Id::new(name);
    let mut typed = ui.data(|it| it.get_temp::<String>(id)).unwrap_or_else(|| actual.to_owned());
    let field = TextEdit::singleline(&mut typed).id(id).hint_text(hint).margin(FIELD_MARGIN);
    let field = named(ui.add(field.desired_width(width)), WidgetType::TextEdit, name);
    if field.has_focus() {
        ui.data_mut(|it| it.insert_temp(id, typed));
        return None;
    }
    ui.data_mut(|it| it.remove::<String>(id));
    Some(typed).filter(|typed| typed != actual && !ui.input(|it| it.key_pressed(Key::Escape)))
}

/// A row with a title and its help on the left, and a control on the right. If the desktop lacks
/// what it needs, it is greyed out, with the reason for its help.
pub fn explained(
    ui: &mut Ui,
    (title, help): (&str, &str),
    lack: Option<&str>,
    control_width: f32,
    control: impl FnOnce(&mut Ui),
) {
    let (title, warning) = (RichText::new(title), ui.visuals().warn_fg_color);
    let (title, help) = match lack {
        Some(reason) => (title.weak(), RichText::new(without_backticks(reason)).color(warning)),
        None => (title, RichText::new(help).weak()),
    };
    ui.horizontal(|ui| {
        let words = vec2(ui.available_width() - control_width, 35.0);
        ui.allocate_ui_with_layout(words, Layout::top_down(Align::Min), |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.label(title);
            ui.label(help.small());
        });
        let right = Layout::right_to_left(Align::Center);
        ui.with_layout(right, |ui| ui.add_enabled_ui(lack.is_none(), control));
    });
}

/// For words that were written for the terminal, where backticks mark a command.
pub fn without_backticks(text: &str) -> String {
    text.replace('`', "")
}

pub fn pet_picker(
    ui: &mut Ui,
    view: &Inspection,
    pet: &PetStatus,
    chosen: &mut Option<PetId>,
    width: f32,
) {
    let label = |pet: &PetStatus| format!("{} ({})", text::shorten(&pet.shown_name, 20), pet.id);
    let picker =
        ComboBox::from_id_salt("pet").selected_text(label(pet)).width(width).show_ui(ui, |ui| {
            for other in &view.status.pets {
                ui.selectable_value(chosen, Some(other.id.clone()), label(other));
            }
        });
    named(picker.response, WidgetType::ComboBox, &t!("panel-pet"));
}

/// Of the widest of these labels. No layout may count on the length of the English.
pub fn text_width(ui: &Ui, labels: impl IntoIterator<Item = impl ToString>) -> f32 {
    let font = TextStyle::Body.resolve(ui.style());
    let width = |it: String| ui.painter().layout_no_wrap(it, font.clone(), Color32::WHITE).size().x;
    labels.into_iter().map(|it| width(it.to_string()).ceil()).fold(0.0, f32::max)
}

/// Of a row of buttons with these labels, each with a gap before it.
pub fn buttons_width(ui: &Ui, labels: impl IntoIterator<Item = impl ToString>) -> f32 {
    let around = 2.0 * ui.spacing().button_padding.x + ui.spacing().item_spacing.x;
    labels.into_iter().map(|it| text_width(ui, [it]) + around).sum()
}

pub fn warning(ui: &mut Ui, words: &str) {
    ui.label(RichText::new(words).color(Palette::of(ui).error));
}

/// Says why there is nothing here. Tells whether its button was clicked.
pub fn empty_state(ui: &mut Ui, title: &str, hint: &str, button: Option<&str>) -> bool {
    ui.add_space(ui.available_height() * 0.3);
    let content = |ui: &mut Ui| {
        ui.heading(title);
        ui.weak(hint);
        ui.add_space(GAP);
        button.is_some_and(|label| ui.button(label).clicked())
    };
    ui.vertical_centered(content).inner
}

/// A row with a name, a bar that is `share` full, and a value. The name's size sets the row's height.
pub fn meter(
    ui: &mut Ui,
    (name, name_size): (&str, Vec2),
    share: f32,
    value: &str,
    colour: Color32,
) {
    let palette = Palette::of(ui);
    let (row, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), name_size.y), Sense::hover());
    named(response, WidgetType::Label, &format!("{name} {value}"));
    let (painter, font) = (ui.painter(), FontId::proportional(13.5));
    let mut label = LayoutJob::simple_singleline(name.to_owned(), font.clone(), palette.ink);
    label.wrap = TextWrapping::truncate_at_width(name_size.x - 4.0);
    let label = painter.layout_job(label);
    painter.galley(row.left_center() - vec2(0.0, label.size().y / 2.0), label, palette.ink);
    painter.text(row.right_center(), Align2::RIGHT_CENTER, value, font, palette.ink);
    let track = row
        .with_min_x(row.min.x + name_size.x)
        .with_max_x(row.max.x - 46.0)
        .shrink2(vec2(0.0, 3.5));
    let radius = track.height() / 2.0;
    painter.rect_filled(track, radius, palette.control);
    painter.rect_filled(track.with_max_x(track.min.x + track.width() * share), radius, colour);
}

/// A card over the page. Tells whether it is to close, which `content` may ask for.
pub fn dialog(ui: &Ui, title: &str, content: impl FnOnce(&mut Ui) -> bool) -> bool {
    let window = ui.ctx().viewport_rect().size();
    let modal = Modal::new(Id::new(title)).frame(card_frame(ui).inner_margin(16));
    let shown = modal.show(ui.ctx(), |ui| {
        ui.set_width(DIALOG_WIDTH.min(window.x - 56.0));
        ui.heading(title);
        let height = window.y - 100.0;
        ScrollArea::vertical()
            .max_height(height)
            .min_scrolled_height(height)
            .show(ui, content)
            .inner
    });
    shown.inner || shown.should_close()
}

/// A field for text that the page owns. Tells whether Enter was pressed in it.
pub fn entry(ui: &mut Ui, name: &str, typed: &mut String, hint: &str, width: f32) -> bool {
    let field = TextEdit::singleline(typed).id_salt(name).hint_text(hint).margin(FIELD_MARGIN);
    let field = named(ui.add(field.desired_width(width)), WidgetType::TextEdit, name);
    is_entered(ui, &field)
}

/// Reads what is typed into a slider's field.
pub fn as_number(typed: &str) -> Option<f64> {
    text::ascii_form(typed).replace(char::is_whitespace, "").parse().ok()
}

/// Takes a path as a shell or a file manager would give it.
pub fn as_path(typed: &str) -> PathBuf {
    let typed = typed.trim().trim_matches(['"', '\'']);
    let in_home =
        typed.strip_prefix("~/").zip(std::env::home_dir()).map(|(rest, home)| home.join(rest));
    in_home.unwrap_or_else(|| typed.into())
}
