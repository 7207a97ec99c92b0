//! The Library page: a card for each pack, of which only those in sight are drawn.

mod arrangement;
mod card;
mod details;
mod installer;
mod model_choices;

use std::path::PathBuf;

use bevy_egui::egui::{
    self, Align2, ComboBox, FontId, Frame, Rect, RichText, ScrollArea, TextEdit, Ui, UiBuilder,
    WidgetType, vec2,
};

use self::{
    arrangement::{Arrangement, Grouping, Order, Query},
    card::CardRequest,
    details::Details,
    installer::Installer,
};
use super::{Palette, Services, layout, style::GAP, widgets};
use crate::{
    base::language::{Phrase, t},
    formats::Format,
    library::IndexedPack,
    protocol::Inspection,
};

const NARROWEST_CARD: f32 = 350.0;
const DETAILS_WIDTH: f32 = 390.0;
const HEADING_HEIGHT: f32 = 30.0;

#[derive(Default)]
pub struct LibraryPage {
    pub wants_search_focus: bool,
    /// The location of the pack whose guide the user has just asked for.
    pub wanted_guide: Option<PathBuf>,
    query: Query,
    arrangement: Arrangement,
    /// The pack whose details are open, by its location.
    selected: Option<(PathBuf, Details)>,
    installer: Installer,
    shows_sources: bool,
}

impl LibraryPage {
    pub fn show(&mut self, ui: &mut Ui, view: Option<&Inspection>, services: &mut Services) {
        let query_before = self.query.clone();
        layout::toolbar(ui, "library", |ui| self.toolbar(ui, services));
        ui.add_space(GAP / 2.0);
        self.installer.show(ui, services);
        self.shows_sources = self.shows_sources
            && !widgets::dialog(ui, &t!("library-sources"), |ui| sources(ui, services));
        let Some(all) = services.packs.all.clone() else {
            let hint = t!("library-reading-hint");
            widgets::empty_state(ui, &t!("library-reading"), &hint, None);
            return;
        };

        if let Some((location, details)) = &mut self.selected
            && let Some(listed) = all.iter().find(|it| it.loaded.found.location() == location)
        {
            let panel = egui::Panel::right("details")
                .frame(Frame::NONE)
                .resizable(false)
                .show_separator_line(false);
            let is_alone = ui.available_width() < DETAILS_WIDTH + NARROWEST_CARD + 2.0 * GAP;
            let width = if is_alone { ui.available_width() - 8.0 } else { DETAILS_WIDTH };
            if panel.exact_size(width).show(ui, |ui| details.show(ui, listed, services)).inner {
                self.selected = None;
            }
            if is_alone {
                return;
            }
        }

        self.arrangement.update(&all, &self.query, view);
        if self.arrangement.groups.is_empty() {
            let hint = t!("library-no-match-hint");
            if widgets::empty_state(
                ui,
                &t!("library-no-match"),
                &hint,
                Some(&t!("library-clear-search")),
            ) {
                self.query.search.clear();
            }
            return;
        }
        let mut list = ScrollArea::vertical().auto_shrink(false);
        if self.query != query_before {
            list = list.vertical_scroll_offset(0.0);
        }
        list.show_viewport(ui, |ui, in_sight| self.cards(ui, in_sight, &all, view, services));
    }

    fn toolbar(&mut self, ui: &mut Ui, services: &Services) {
        let search = TextEdit::singleline(&mut self.query.search)
            .hint_text(t!("library-search-hint"))
            .margin(widgets::FIELD_MARGIN);
        let width = (ui.available_width() - 330.0).min(200.0);
        let search = ui.add(search.desired_width(width).background_color(Palette::of(ui).card));
        let search = widgets::named(search, WidgetType::TextEdit, &t!("library-search"));
        if std::mem::take(&mut self.wants_search_focus) {
            search.request_focus();
        }
        let words = (t!("library-order"), t!("library-order-by"));
        choice(ui, "order", words, &mut self.query.order, &Order::CHOICES);
        let words = (t!("library-group"), t!("library-group-by"));
        choice(ui, "group", words, &mut self.query.grouping, &Grouping::CHOICES);
        self.installer.is_open |= ui.button(t!("library-open-installer")).clicked();
        self.shows_sources |= ui.button(t!("library-find-more")).clicked();
        if ui.button(t!("library-open-packs-folder")).clicked() {
            services.open(Ok(services.home.packs_folder()));
        }
    }

    fn cards(
        &mut self,
        ui: &mut Ui,
        in_sight: Rect,
        all: &[IndexedPack],
        view: Option<&Inspection>,
        services: &mut Services,
    ) {
        let origin = ui.max_rect().min + vec2(GAP, 0.0);
        let width = ui.available_width() - GAP;
        let columns = ((width / (NARROWEST_CARD + GAP)) as usize).max(1);
        let pitch = vec2((width / columns as f32).floor(), card::HEIGHT + GAP);
        let mut top = 0.0;
        for (group, members) in &self.arrangement.groups {
            let title = group.title();
            if !title.is_empty() {
                let (at, font) = (origin + vec2(2.0, top + 4.0), FontId::proportional(14.5));
                let title = format!("{title} ({})", members.len());
                ui.painter().text(at, Align2::LEFT_TOP, title, font, Palette::of(ui).accent);
                top += HEADING_HEIGHT;
            }
            for row in members.chunks(columns) {
                // One row more each way, so that Tab can reach it and scroll there.
                if in_sight.expand(pitch.y).y_range().intersects((top..=top + card::HEIGHT).into())
                {
                    for (column, listed) in row.iter().map(|index| &all[*index]).enumerate() {
                        let area = Rect::from_min_size(
                            origin + vec2(column as f32 * pitch.x, top),
                            pitch - vec2(GAP, GAP),
                        );
                        let location = listed.loaded.found.location();
                        let is_selected = self
                            .selected
                            .as_ref()
                            .is_some_and(|(selected, _)| selected == location);
                        let mut inside = ui
                            .new_child(UiBuilder::new().id(egui::Id::new(location)).max_rect(area));
                        match card::show(&mut inside, listed, is_selected, view, services) {
                            Some(CardRequest::Details) => {
                                self.selected = (!is_selected)
                                    .then(|| (location.to_owned(), Details::default()))
                            }
                            Some(CardRequest::Guide) => {
                                self.wanted_guide = Some(location.to_owned())
                            }
                            None => {}
                        }
                    }
                }
                top += pitch.y;
            }
        }
        ui.set_height(top);
    }
}

fn choice<T: Copy + PartialEq>(
    ui: &mut Ui,
    id: &str,
    (title, name): (String, String),
    value: &mut T,
    choices: &[(T, Phrase)],
) {
    ui.weak(title);
    let current = choices.iter().find(|(choice, _)| choice == value);
    let current = current.map(|(_, label)| label.to_string()).unwrap_or_default();
    let menu = ComboBox::from_id_salt(id).width(90.0).selected_text(current).show_ui(ui, |ui| {
        for (choice, label) in choices {
            ui.selectable_value(value, *choice, label.to_string());
        }
    });
    widgets::named(menu.response, WidgetType::ComboBox, &name);
}

/// Tells whether the user is done with it.
fn sources(ui: &mut Ui, services: &Services) -> bool {
    ui.weak(t!("library-sources-help"));
    for format in Format::all() {
        let (words, link) = format.importer().found_at;
        ui.add_space(4.0);
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            ui.label(RichText::new(format.title()).color(Palette::of(ui).accent));
            ui.label(words.to_string());
            if !link.is_empty() {
                card::web_link(ui, link, services);
            }
        });
    }
    ui.button(t!("library-close")).clicked()
}
