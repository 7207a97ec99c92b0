//! The inspector's Entities: the list of all that has a `Name`, and the chosen one's components.

use bevy_egui::egui::{Button, ComboBox, RichText, ScrollArea, Ui, WidgetType};

use super::{
    Attention, Services,
    layout::{self, Column},
    pins::Pins,
    tree::Tree,
    widgets,
};
use crate::{
    base::{
        language::{from_pack, t},
        text,
    },
    pet::PetId,
    protocol::{EntityKind, EntityReport, ListedEntity, RESOURCES},
};

const LIST_WIDTH: f32 = 250.0;
const PLOTS_WIDTH: f32 = 330.0;
const ROW_HEIGHT: f32 = 22.0;

#[derive(Default)]
pub struct EntitiesView {
    search: String,
    /// What was chosen here, and which pet the other pages were about then. Choosing another pet there undoes it.
    chosen: Option<(String, Option<PetId>)>,
    tree: Tree,
    pins: Pins,
}

impl EntitiesView {
    pub fn settle(&mut self) {
        self.tree.unconfirmed.clear();
    }

    pub fn attention(&self, pet: Option<PetId>) -> Attention {
        let own = self.chosen.as_ref().filter(|it| it.1 == pet).map(|it| it.0.clone());
        Attention::Components(own.or(pet), self.pins.paths())
    }

    pub fn show(&mut self, ui: &mut Ui, services: &mut Services) {
        let Some(report) = services.link.entity_report() else { return };
        self.pins.record(&report);
        let list_height = ui.available_height() - 112.0;
        let has_room_for_list = layout::has_room_for(ui, LIST_WIDTH);
        let plots_width = if self.pins.paths().is_empty() { 0.0 } else { PLOTS_WIDTH };
        layout::columns(ui, "entities", [LIST_WIDTH, plots_width], |ui, column| match column {
            Column::Left => widgets::card(
                ui,
                &t!("inspector-entity-list", count = report.entities.len()),
                |ui| {
                    widgets::entry(
                        ui,
                        &t!("inspector-search-entities"),
                        &mut self.search,
                        &t!("inspector-search"),
                        ui.available_width(),
                    );
                    if has_room_for_list {
                        self.list(ui, &report, list_height, services);
                    } else {
                        let picker = ComboBox::from_id_salt("entity")
                            .selected_text(report.entity.as_deref().unwrap_or_default());
                        let picker = picker
                            .width(ui.available_width())
                            .show_ui(ui, |ui| self.list(ui, &report, 170.0, services));
                        widgets::named(
                            picker.response,
                            WidgetType::ComboBox,
                            &t!("inspector-entity"),
                        );
                    }
                },
            ),
            Column::Main => match &report.entity {
                Some(name) => widgets::card(ui, name, |ui| {
                    self.tree.show(ui, &report, &mut self.pins, services)
                }),
                None => {
                    _ = widgets::empty_state(
                        ui,
                        &t!("inspector-nothing-chosen"),
                        &t!("inspector-nothing-chosen-hint"),
                        None,
                    )
                }
            },
            Column::Right => self.pins.show(ui),
        });
    }

    fn list(&mut self, ui: &mut Ui, report: &EntityReport, height: f32, services: &mut Services) {
        let resources =
            ListedEntity { name: RESOURCES.to_owned(), kind: EntityKind::World, known_as: None };
        let (search, first_of_world) = (
            text::fold(self.search.trim()),
            report.entities.partition_point(|it| it.kind < EntityKind::World),
        );
        let (things, rest) = report.entities.split_at(first_of_world);
        let fits = |it: &&ListedEntity| {
            let known_as = it.known_as.as_deref().unwrap_or_default();
            search.is_empty()
                || [it.name.as_str(), known_as, &from_pack(known_as), &heading(it.kind)]
                    .iter()
                    .any(|it| text::fold(it).contains(&search))
        };
        let listed = Vec::from_iter(things.iter().chain([&resources]).chain(rest).filter(fits));
        // A heading, or an entity.
        let groups = listed.chunk_by(|a, b| a.kind == b.kind);
        let rows = Vec::from_iter(
            groups.flat_map(|it| [Err(it[0].kind)].into_iter().chain(it.iter().map(Ok))),
        );
        if rows.is_empty() {
            ui.weak(t!("inspector-no-entity"));
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().interact_size.y = ROW_HEIGHT;
        ui.spacing_mut().button_padding.y = 1.0;
        let area =
            ScrollArea::vertical().id_salt("list").max_height(height).auto_shrink([false, true]);
        area.show_rows(ui, ROW_HEIGHT, rows.len(), |ui, in_sight| {
            for row in &rows[in_sight] {
                let entity = match row {
                    Ok(entity) => entity,
                    Err(kind) => {
                        ui.horizontal(|ui| ui.label(RichText::new(heading(*kind)).small().weak()));
                        continue;
                    }
                };
                let known_as = from_pack(entity.known_as.as_deref().unwrap_or_default());
                let known_as = RichText::new(text::one_line(&known_as, 14)).small().weak();
                let button =
                    Button::selectable(report.entity.as_ref() == Some(&entity.name), &entity.name)
                        .right_text(known_as);
                let button =
                    ui.add(button.truncate().min_size([ui.available_width(), ROW_HEIGHT].into()));
                if widgets::named(
                    button,
                    WidgetType::Button,
                    &t!("inspector-entity-named", name = entity.name),
                )
                .clicked()
                {
                    if entity.kind == EntityKind::Pet {
                        services.chosen = Some(entity.name.clone());
                    }
                    self.chosen = Some((entity.name.clone(), services.chosen.clone()));
                }
            }
        });
    }
}

fn heading(kind: EntityKind) -> String {
    match kind {
        EntityKind::Pet => t!("inspector-kind-pets"),
        EntityKind::Toy => t!("inspector-kind-toys"),
        EntityKind::Piece => t!("inspector-kind-pieces"),
        EntityKind::World => t!("inspector-kind-world"),
        EntityKind::Away => t!("inspector-kind-away"),
    }
}
