//! One pack's card.

use bevy_egui::egui::{
    Align, Align2, Button, FontId, Label, Layout, Rect, RichText, Sense, TextFormat, Ui, UiBuilder,
    WidgetType, text::LayoutJob, vec2,
};

use super::{GAP, Palette, Services, arrangement::pets_of, widgets};
use crate::{
    base::{language::t, text},
    formats::Format,
    library::IndexedPack,
    protocol::{Command, Inspection},
};

pub const HEIGHT: f32 = 148.0;
const PREVIEW_WIDTH: f32 = 108.0;

/// What the user asked to see of the pack.
pub enum CardRequest {
    Details,
    Guide,
}

/// Fills `ui`.
pub fn show(
    ui: &mut Ui,
    listed: &IndexedPack,
    is_selected: bool,
    view: Option<&Inspection>,
    services: &mut Services,
) -> Option<CardRequest> {
    let palette = Palette::of(ui);
    let (area, loaded) = (ui.max_rect(), &listed.loaded);
    let whole = ui.interact(area, ui.id().with("card"), Sense::click());
    let whole =
        widgets::named(whole, WidgetType::Button, &t!("library-details-of", id = loaded.found.id));
    if whole.gained_focus() {
        whole.scroll_to_me(None);
    }
    widgets::paint_choice(ui, &whole, is_selected, palette.card);

    let inside = area.shrink(GAP);
    let (well, words) = inside.split_left_right_at_x(inside.min.x + PREVIEW_WIDTH);
    preview(ui, well, listed, services);
    let words = words.with_min_x(words.min.x + GAP);
    let (words, footer) = words.split_top_bottom_at_y(words.max.y - 26.0);
    let (words, extras) = words.split_top_bottom_at_y(words.max.y - 22.0);
    let expects_guide = loaded.found.format().is_some_and(|it| it.importer().expects_guide);
    let has_extras = expects_guide && loaded.pack.is_some();
    describe(&mut ui.new_child(UiBuilder::new().max_rect(words)), listed, has_extras, services);
    let extras = UiBuilder::new().max_rect(extras).layout(Layout::left_to_right(Align::Min));
    let wants_guide = has_extras && guide_and_care(&mut ui.new_child(extras), listed, services);

    let ui = &mut ui
        .new_child(UiBuilder::new().max_rect(footer).layout(Layout::left_to_right(Align::Center)));
    ui.spacing_mut().item_spacing.x = 4.0;
    let format = loaded.found.format().map_or_else(|| t!("library-format-unknown"), Format::title);
    widgets::chip(ui, &format, palette.faint_ink, palette.control);
    if loaded.is_broken() {
        let problems = t!("library-problems", count = loaded.problems.len());
        widgets::chip(ui, &problems, palette.error, palette.error_wash);
    } else {
        if !loaded.problems.is_empty() {
            let warnings = format!("{} !", loaded.problems.len());
            widgets::chip(ui, &warnings, palette.accent, palette.accent_wash);
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| match &loaded.pack {
            Some(pack) if pack.is_one_pose => lender(ui, listed, view, services),
            Some(pack) if pack.is_scene() => scene_buttons(ui, listed, view, services),
            Some(_) => counter(ui, listed, view, services),
            None => importer(ui, listed, services),
        });
    }
    wants_guide.then_some(CardRequest::Guide).or(whole.clicked().then_some(CardRequest::Details))
}

fn preview(ui: &Ui, well: Rect, listed: &IndexedPack, services: &mut Services) {
    let palette = Palette::of(ui);
    if let Some(cover) = &listed.loaded.cover {
        ui.painter().rect_filled(well, 6, palette.well);
        return services.previews.draw_icon(ui, well.shrink(2.0), cover);
    }
    if let Some(care) = listed.loaded.care.as_ref().filter(|_| listed.loaded.pack.is_none()) {
        ui.painter().rect_filled(well, 6, palette.well);
        let icons = care.wares.iter().filter_map(|ware| ware.what.icon.as_ref());
        for (icon, (x, y)) in icons.zip([(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)]) {
            let area = Rect::from_center_size(well.center() + vec2(x, y) * 26.0, vec2(48.0, 48.0));
            services.previews.draw_icon(ui, area, icon);
        }
        return;
    }
    let Some(pack) = &listed.loaded.pack else {
        ui.painter().rect_filled(well, 6, palette.error_wash);
        let font = FontId::proportional(44.0);
        ui.painter().text(well.center(), Align2::CENTER_CENTER, "!", font, palette.error);
        return;
    };
    ui.painter().rect_filled(well, 6, palette.well);
    if ui.is_rect_visible(well) {
        let clip = pack.thumbnail.as_ref().unwrap_or(&pack.default_clip);
        let frame = services.play(ui, clip);
        services.previews.draw(ui, well, pack, clip, frame, false);
    }
}

fn describe(
    ui: &mut Ui,
    IndexedPack { loaded, .. }: &IndexedPack,
    has_extras: bool,
    services: &Services,
) {
    let (palette, about) = (Palette::of(ui), &loaded.about);
    ui.spacing_mut().item_spacing.y = 1.0;
    // The card under the text takes the clicks.
    let inert = |ui: &mut Ui, text: RichText| {
        ui.add(Label::new(text).truncate().show_tooltip_when_elided(false))
    };
    let title = about.card_title.clone().unwrap_or_else(|| about.shown_name());
    inert(ui, RichText::new(title).size(15.5));
    let artist = about.artist.as_ref().filter(|artist| Some(*artist) != about.author.as_ref());
    let credits = [
        about.author.clone(),
        artist.map(|artist| t!("library-art-by", artist)),
        about.license.clone(),
    ];
    let credits: Vec<String> = credits.into_iter().flatten().collect();
    if !credits.is_empty() {
        inert(ui, RichText::new(credits.join(" · ")).small().weak());
    }
    let (words, colour) = match loaded.errors().next() {
        Some(error) => (error.to_string(), palette.error),
        None => {
            let description = about.shown_description();
            let texts = [&about.card_description, &description, &about.credit];
            (texts.into_iter().find_map(Option::clone).unwrap_or_default(), palette.ink)
        }
    };
    let mut paragraph =
        LayoutJob::single_section(words, TextFormat::simple(FontId::proportional(12.5), colour));
    paragraph.wrap.max_rows = if about.link.is_some() || has_extras { 2 } else { 3 };
    ui.add(Label::new(paragraph).wrap().show_tooltip_when_elided(false));
    if let Some(link) = &about.link {
        web_link(ui, link, services);
    }
}

/// A pack's link opens only if it is a web address: anything else could start a program.
pub fn web_link(ui: &mut Ui, link: &str, services: &Services) {
    let label = RichText::new(link).small();
    if !["https://", "http://"].iter().any(|scheme| link.starts_with(scheme)) {
        widgets::one_line(ui, label.weak());
    } else if ui
        .add(
            Label::new(label.color(Palette::of(ui).accent).underline())
                .truncate()
                .sense(Sense::click()),
        )
        .clicked()
    {
        services.open(Ok(link));
    }
}

/// Tells whether the user asked for the guide.
fn guide_and_care(ui: &mut Ui, listed: &IndexedPack, services: &Services) -> bool {
    let IndexedPack { loaded, .. } = listed;
    let link = |ui: &mut Ui, label: String, name: String| {
        let words = RichText::new(label).small().color(Palette::of(ui).accent).underline();
        let link = ui.add(Label::new(words).selectable(false).sense(Sense::click()));
        widgets::named(link, WidgetType::Button, &name).clicked()
    };
    let id = &loaded.found.id;
    let has_guide = !loaded.guide.prompts.is_empty();
    if !has_guide {
        ui.label(RichText::new(t!("library-no-prompts")).small().weak());
    }
    let wants_guide = has_guide && link(ui, t!("library-prompts"), t!("library-prompts-of", id));
    if loaded.care.is_some()
        && !services.packs.applies(listed)
        && link(ui, t!("library-import-care"), t!("library-import-pack", id))
    {
        services.install(vec![loaded.found.location().to_owned()], false);
    }
    wants_guide
}

/// For a pose, in place of the counter.
fn lender(
    ui: &mut Ui,
    IndexedPack { key, loaded }: &IndexedPack,
    view: Option<&Inspection>,
    services: &Services,
) {
    let pets = view.map_or(&[][..], |view| &view.status.pets);
    ui.add_enabled_ui(!pets.is_empty(), |ui| {
        let menu = ui.menu_button(t!("library-add-pose"), |ui| {
            for pet in pets {
                let name = text::shorten(&pet.shown_name, 20);
                if ui.button(format!("{name} ({})", pet.id)).clicked() {
                    services.link.send(Command::AddPose {
                        pack: key.to_string(),
                        pet: Some(pet.id.clone()),
                    });
                    let pose = loaded.about.shown_name();
                    services.notices.tell(t!("library-pose-added", pose, pet = pet.shown_name));
                }
            }
        });
        widgets::named(
            menu.response,
            WidgetType::Button,
            &t!("library-add-pose-to", id = loaded.found.id),
        );
    });
}

/// For a scene, in place of the counter.
fn scene_buttons(
    ui: &mut Ui,
    IndexedPack { key, loaded }: &IndexedPack,
    view: Option<&Inspection>,
    services: &Services,
) {
    let is_out =
        view.is_some_and(|view| view.status.pieces.iter().any(|it| it.pack == key.to_string()));
    let id = &loaded.found.id;
    let (label, name, command) = if loaded.pack.as_ref().is_some_and(|it| it.room.is_some()) {
        (t!("library-use-room"), t!("library-use-room-pack", id), Command::set("room", key, None))
    } else if is_out {
        (
            t!("library-put-away"),
            t!("library-put-away-pack", id),
            Command::Remove { pet: Some(key.to_string()), all: false },
        )
    } else {
        (t!("library-put-out"), t!("library-put-out-pack", id), Command::add(key))
    };
    let button = ui.add_enabled(view.is_some(), Button::new(label));
    if widgets::named(button, WidgetType::Button, &name).clicked() {
        services.link.send(command);
    }
}

/// For a care package, in place of the counter.
fn importer(ui: &mut Ui, listed: &IndexedPack, services: &Services) {
    let found = &listed.loaded.found;
    if services.packs.applies(listed) {
        ui.weak(t!("library-in-shop"));
    } else if widgets::named_button(
        ui,
        &t!("library-import-care"),
        &t!("library-import-pack", id = found.id),
    ) {
        services.install(vec![found.location().to_owned()], false);
    }
}

/// Laid out from the right.
fn counter(
    ui: &mut Ui,
    IndexedPack { key, loaded }: &IndexedPack,
    view: Option<&Inspection>,
    services: &Services,
) {
    let step = |ui: &mut Ui, is_enabled, sign, name: String| {
        let button = ui.add_enabled(is_enabled, Button::new(sign).min_size(vec2(28.0, 26.0)));
        widgets::named(button, WidgetType::Button, &name).clicked()
    };
    if step(ui, view.is_some(), "+", t!("library-more", id = loaded.found.id)) {
        services.link.send(Command::add(key));
    }
    ui.add_sized([22.0, 26.0], Label::new(pets_of(key, view).count().to_string()))
        .on_hover_text(t!("library-how-many"));
    let newest = pets_of(key, view).next_back().cloned();
    if step(ui, newest.is_some(), "−", t!("library-fewer", id = loaded.found.id)) {
        services.link.send(Command::Remove { pet: newest, all: false });
    }
}
