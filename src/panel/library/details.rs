//! Everything about one pack: its clips frame by frame, its problems, and what can be done with it.

use bevy_egui::egui::{Button, Key, RichText, ScrollArea, Sense, Slider, Ui, WidgetType, vec2};
use std::sync::{Arc, Weak};

use super::{
    super::exporter::Exporter, GAP, Palette, Services, card::web_link, layout, model_choices,
    widgets,
};
use crate::{
    base::{
        language::{phrase, t},
        text,
    },
    formats::{Correction, Format, ModelChoices},
    library::{IndexedPack, comments_file},
    pack::Pack,
    syntax::Problem,
};

const VIEWER_HEIGHT: f32 = 440.0;

#[derive(Default)]
pub struct Details {
    clip: Option<String>,
    /// Where the scrubber holds the clip. Without it, the clip plays.
    held_frame: Option<usize>,
    is_confirming_uninstall: bool,
    exporter: Exporter,
    /// With the version of the pack that they were read for.
    model_choices: (Weak<Pack>, Option<ModelChoices>),
}

impl Details {
    /// Tells whether the user closed it.
    pub fn show(&mut self, ui: &mut Ui, listed: &IndexedPack, services: &mut Services) -> bool {
        let loaded = &listed.loaded;
        let mut is_closed =
            !self.exporter.is_open() && ui.input(|input| input.key_pressed(Key::Escape));
        layout::column(ui, "details", [4, GAP as i8], |ui| {
            is_closed |= widgets::closable_card(ui, &loaded.about.shown_name(), |ui| {
                about(ui, listed, services);
                ui.horizontal_wrapped(|ui| self.actions(ui, listed, services));
            });
            if !loaded.problems.is_empty() {
                widgets::card(ui, &t!("library-problems", count = loaded.problems.len()), |ui| {
                    loaded.problems.iter().for_each(|it| problem(ui, it));
                });
            }
            if let Some(pack) = &loaded.pack {
                widgets::card(ui, &t!("library-clips"), |ui| self.viewer(ui, pack, services));
                self.correct_model(ui, listed, pack, services);
            }
        });
        is_closed
    }

    fn actions(
        &mut self,
        ui: &mut Ui,
        listed @ IndexedPack { loaded, .. }: &IndexedPack,
        services: &Services,
    ) {
        self.exporter.button(ui, listed, services);
        if loaded.pack.is_some() && ui.button(t!("library-edit-lines")).clicked() {
            services.open(comments_file(&services.home, &loaded.found.id));
        }
        let Some(path) = loaded.found.path_on_disk() else { return };
        if ui.button(t!("library-open-folder")).clicked() {
            services.open(Ok(if path.is_dir() { path } else { path.parent().unwrap_or(path) }));
        }
        if !path.starts_with(services.home.packs_folder()) {
            return;
        }
        if !self.is_confirming_uninstall {
            self.is_confirming_uninstall = ui.button(t!("library-uninstall")).clicked();
        } else if ui
            .button(RichText::new(t!("library-confirm-uninstall")).color(Palette::of(ui).error))
            .clicked()
        {
            services.uninstall(&loaded.found.id);
        }
    }

    fn correct_model(
        &mut self,
        ui: &mut Ui,
        listed: &IndexedPack,
        pack: &Arc<Pack>,
        services: &Services,
    ) {
        if !self.model_choices.0.ptr_eq(&Arc::downgrade(pack)) {
            self.model_choices = (Arc::downgrade(pack), ModelChoices::of(&listed.loaded));
        }
        let Some(choices) = &self.model_choices.1 else { return };
        let mut correction = None;
        let height = (ui.clip_rect().height() - VIEWER_HEIGHT).max(200.0);
        widgets::card(ui, &t!("library-correct-model"), |ui| {
            // It scrolls by itself, so that the viewer stays in sight.
            let list = ScrollArea::vertical()
                .id_salt("corrections")
                .min_scrolled_height(height)
                .max_height(height);
            correction = list.show(ui, |ui| model_choices::show(ui, choices)).inner;
        });
        let Some(correction) = correction else { return };
        self.clip = Some(
            if let Correction::Clip(clip, Some(_)) = correction { clip } else { "walk" }.to_owned(),
        );
        if let Err(error) = correction.apply(listed.loaded.found.location()) {
            services.notices.complain(error.message);
        }
    }

    fn viewer(&mut self, ui: &mut Ui, pack: &Pack, services: &mut Services) {
        let clip =
            self.clip.as_ref().and_then(|name| pack.clip(name)).unwrap_or(&pack.default_clip);
        let last = clip.frames.len() - 1;
        let frame =
            self.held_frame.map_or_else(|| services.play(ui, clip), |frame| frame.min(last));
        let (well, _) = ui.allocate_exact_size(vec2(ui.available_width(), 190.0), Sense::hover());
        ui.painter().rect_filled(well, 6, Palette::of(ui).well);
        services.previews.draw(ui, well, pack, clip, frame, false);

        ui.horizontal(|ui| {
            let toggle = Button::new(if self.held_frame.is_some() {
                t!("library-play")
            } else {
                t!("library-hold")
            });
            if ui.add(toggle.min_size([56.0, 26.0].into())).clicked() {
                self.held_frame = self.held_frame.xor(Some(frame));
            }
            let mut scrubbed = frame;
            ui.spacing_mut().slider_width = ui.available_width() - 4.0;
            let scrubber =
                ui.add(Slider::new(&mut scrubbed, 0..=last).show_value(false).trailing_fill(true));
            if widgets::named(scrubber, WidgetType::Slider, &t!("library-frame")).changed() {
                self.held_frame = Some(scrubbed);
            }
        });
        let (size, milliseconds) =
            (clip.frames[frame].art.size_px(), clip.frames[frame].duration.as_millis());
        let (number, total, width, height) = (frame + 1, last + 1, size.x, size.y);
        ui.weak(t!("library-frame-facts", number, total, milliseconds, width, height));
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
            for other in &pack.clips {
                let button = Button::new(text::one_line(&other.name, 24));
                if ui.add(button.selected(other.name == clip.name)).clicked() {
                    self.clip = Some(other.name.clone());
                }
            }
        });
    }
}

fn about(ui: &mut Ui, IndexedPack { loaded, .. }: &IndexedPack, services: &Services) {
    let (about, found) = (&loaded.about, &loaded.found);
    for paragraph in
        [&about.shown_description(), &about.card_description, &about.credit].into_iter().flatten()
    {
        ui.label(paragraph);
    }
    let rows = [
        (phrase!("library-about-id"), Some(found.id.to_string())),
        (phrase!("library-about-title"), about.card_title.clone()),
        (phrase!("library-about-author"), about.author.clone()),
        (phrase!("library-about-artist"), about.artist.clone()),
        (phrase!("library-about-licence"), about.license.clone()),
        (
            phrase!("library-about-private"),
            about
                .is_private
                .then(|| about.rights.clone().unwrap_or_else(|| t!("library-about-yes"))),
        ),
        (phrase!("library-about-version"), about.version.clone()),
        (phrase!("library-about-format"), found.format().map(Format::title)),
        (phrase!("library-about-where"), Some(found.location().display().to_string())),
    ];
    widgets::facts(ui, "about", rows.into_iter().filter_map(|(name, value)| Some((name, value?))));
    if let Some(link) = &about.link {
        web_link(ui, link, services);
    }
}

fn problem(ui: &mut Ui, problem: &Problem) {
    let palette = Palette::of(ui);
    let (kind, colour) = if problem.is_error() {
        (t!("library-error"), palette.error)
    } else {
        (t!("library-warning"), palette.accent)
    };
    let place: Vec<&str> = [kind.as_str(), &problem.file, &problem.field]
        .into_iter()
        .filter(|it| !it.is_empty())
        .collect();
    ui.label(RichText::new(place.join(" · ")).small().color(colour));
    ui.add_space(-5.0);
    ui.label(&problem.message);
}
