//! An entity's components as trees, with an editor for each value that has a range.

use std::collections::{HashMap, HashSet};

use bevy_egui::egui::{
    Align, Button, ComboBox, DragValue, Layout, Rect, RichText, Sense, Shape, Ui, UiBuilder,
    WidgetInfo, WidgetType, vec2,
};
use serde_json::Value;

use super::{Palette, Services, pins::Pins, widgets};
use crate::{
    base::{language::t, text},
    protocol::{Command, Editor, EntityReport, ValuePath, children_of, pointer_to, value_in_words},
};

const ROW_HEIGHT: f32 = 23.0;
const INDENT: f32 = 16.0;
const PIN_WIDTH: f32 = 44.0;
/// A drag of this many points crosses a narrow range. A wide one moves by 1 a point.
const DRAG_POINTS: f64 = 400.0;

#[derive(Default)]
pub struct Tree {
    filter: String,
    /// The branches that are open, by their pointers, for any entity.
    open: HashSet<String>,
    /// What the user has set and the host has not yet confirmed.
    pub unconfirmed: HashMap<ValuePath, Value>,
}

struct Row<'a> {
    key: String,
    pointer: String,
    value: &'a Value,
    depth: usize,
    /// Absent for a leaf.
    is_open: Option<bool>,
}

impl Tree {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        report: &EntityReport,
        pins: &mut Pins,
        services: &Services,
    ) {
        let hint = t!("inspector-filter-hint");
        widgets::entry(ui, &t!("inspector-filter"), &mut self.filter, &hint, ui.available_width());
        let (mut rows, filter) = (Vec::new(), text::fold(self.filter.trim()));
        for (name, value) in &report.components {
            self.gather(&mut rows, (name.clone(), value), "", &filter);
        }
        if rows.is_empty() {
            ui.weak(t!("inspector-no-component"));
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().interact_size.y = ROW_HEIGHT - 3.0;
        ui.spacing_mut().button_padding = vec2(6.0, 1.0);
        for row in rows {
            let (area, _) =
                ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::hover());
            if ui.is_rect_visible(area) {
                let path = ValuePath {
                    entity: report.entity.clone().unwrap_or_default(),
                    pointer: row.pointer.clone(),
                };
                let place = UiBuilder::new()
                    .id(ui.id().with(&path))
                    .max_rect(area)
                    .layout(Layout::left_to_right(Align::Center));
                self.row(&mut ui.new_child(place), &row, path, report, pins, services);
            }
        }
    }

    /// With a filter, only what it names shows, with the branches that lead there.
    fn gather<'a>(
        &self,
        rows: &mut Vec<Row<'a>>,
        (key, value): (String, &'a Value),
        parent: &str,
        filter: &str,
    ) {
        let (pointer, children, at) = (pointer_to(parent, &key), children_of(value), rows.len());
        let is_match = !filter.is_empty() && text::fold(&key).contains(filter);
        let is_open =
            (!children.is_empty()).then(|| !filter.is_empty() || self.open.contains(&pointer));
        rows.push(Row {
            key,
            depth: parent.matches('/').count(),
            pointer: pointer.clone(),
            value,
            is_open,
        });
        for child in children.into_iter().filter(|_| is_open == Some(true)) {
            self.gather(rows, child, &pointer, if is_match { "" } else { filter });
        }
        if !filter.is_empty() && !is_match && rows.len() == at + 1 {
            rows.pop();
        }
    }

    fn row(
        &mut self,
        ui: &mut Ui,
        row: &Row,
        path: ValuePath,
        report: &EntityReport,
        pins: &mut Pins,
        services: &Services,
    ) {
        let (area, palette, name) = (ui.max_rect(), Palette::of(ui), path.in_words());
        let left = area.min.x + row.depth as f32 * INDENT;
        if row.depth == 0 {
            ui.painter().hline(area.x_range(), area.min.y, (1.0, palette.line.gamma_multiply(0.6)));
        }
        if let Some(is_open) = row.is_open {
            let branch = ui.interact(area, ui.id().with("branch"), Sense::click());
            branch.widget_info(|| {
                WidgetInfo::selected(
                    WidgetType::CollapsingHeader,
                    true,
                    is_open,
                    t!("inspector-fields-of", name),
                )
            });
            if branch.hovered() || branch.has_focus() {
                ui.painter().rect_filled(area, 4, palette.control);
            }
            if branch.clicked() && !self.open.remove(&row.pointer) {
                self.open.insert(row.pointer.clone());
            }
            // A branch that leads to something editable stands out.
            let inside = format!("{}/", row.pointer);
            let has_editors = report.editors.keys().any(|it| it.starts_with(&inside));
            let corners = [vec2(-2.5, -4.5), vec2(3.5, 0.0), vec2(-2.5, 4.5)]
                .map(|it| if is_open { -it.rot90() } else { it });
            let centre = area.left_center() + vec2(left - area.min.x + 7.0, 0.0);
            let colour = if has_editors { palette.accent } else { palette.faint_ink };
            ui.painter().add(Shape::convex_polygon(
                corners.map(|it| centre + it).into(),
                colour,
                (0.0, colour),
            ));
        }
        let split = area.min.x + (area.width() * 0.42).min(250.0);
        let cell = |ui: &mut Ui, from: f32, to: f32| {
            ui.new_child(
                UiBuilder::new()
                    .max_rect(Rect::from_x_y_ranges(from..=to.max(from), area.y_range())),
            )
        };
        let key = RichText::new(text::one_line(&row.key, 80));
        widgets::one_line(
            &mut cell(ui, left + INDENT, split - 6.0),
            if row.depth == 0 { key } else { key.weak() },
        );

        let pin_width = if row.value.is_number() { PIN_WIDTH } else { 0.0 };
        let value_cell = &mut cell(ui, split, area.max.x - pin_width);
        match report.editors.get(&row.pointer) {
            Some(editor) => {
                let shown = self.unconfirmed.get(&path).unwrap_or(row.value);
                if let Some(value) = edit(value_cell, &name, shown, editor) {
                    self.unconfirmed.insert(path.clone(), value.clone());
                    services.link.send(Command::EditComponent { path: path.clone(), value });
                }
            }
            None if row.is_open == Some(true) => {}
            None => {
                let words = RichText::new(text::shorten(&value_in_words(row.value), 240));
                widgets::one_line(
                    value_cell,
                    if row.is_open.is_some() { words.small().weak() } else { words },
                );
            }
        }
        if row.value.is_number() {
            let pin = Button::selectable(
                pins.has(&path),
                RichText::new(t!("inspector-plot")).small().weak(),
            );
            let pin = cell(ui, area.max.x - PIN_WIDTH + 4.0, area.max.x).add(pin);
            if widgets::named(pin, WidgetType::Button, &t!("inspector-plot-value", name)).clicked()
            {
                pins.toggle(path);
            }
        }
    }
}

/// Gives the new value, if the user has changed it.
fn edit(ui: &mut Ui, name: &str, shown: &Value, editor: &Editor) -> Option<Value> {
    let name = t!("inspector-edit", name);
    match editor {
        &Editor::Number { least, most, is_whole } => {
            let mut number = shown.as_f64()?;
            let field = DragValue::new(&mut number)
                .range(least..=most)
                .clamp_existing_to_range(false)
                .update_while_editing(false)
                .custom_parser(widgets::as_number);
            let field = field
                .speed(((most - least) / DRAG_POINTS).min(1.0))
                .max_decimals(if is_whole { 0 } else { 2 });
            ui.spacing_mut().interact_size.x = 72.0;
            let is_changed = widgets::named(ui.add(field), WidgetType::DragValue, &name).changed();
            widgets::one_line(
                ui,
                RichText::new(t!(
                    "inspector-range",
                    least = value_in_words(&least.into()),
                    most = value_in_words(&most.into())
                ))
                .small()
                .weak(),
            );
            is_changed
                .then(|| if is_whole { number.round() } else { number }.clamp(least, most).into())
        }
        Editor::Switch => {
            let mut is_on = shown.as_bool()?;
            widgets::named(ui.checkbox(&mut is_on, shown.to_string()), WidgetType::Checkbox, &name)
                .changed()
                .then(|| is_on.into())
        }
        Editor::Choice(names) => {
            let mut chosen = shown.as_str()?;
            let picker = ComboBox::from_id_salt("choice").selected_text(chosen).show_ui(ui, |ui| {
                names.iter().for_each(|it| _ = ui.selectable_value(&mut chosen, it, it));
            });
            widgets::named(picker.response, WidgetType::ComboBox, &name);
            (shown != chosen).then(|| chosen.into())
        }
    }
}
