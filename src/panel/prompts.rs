//! The AI prompts page, which is the workshop's AI Asset Guide: each pack's prompts for drawing more poses, ready to copy.

use std::path::PathBuf;

use bevy_egui::egui::{Button, CollapsingHeader, ComboBox, Label, RichText, Ui, WidgetType};

use super::{
    Services,
    layout::{self, Column},
    widgets,
};
use crate::{
    base::language::{from_pack, t},
    formats::Loaded,
    pack::guide::{LANGUAGES, Prompt, language_of},
};

pub struct PromptsPage {
    language: &'static str,
    /// A pack's location, and the place of a prompt in it.
    chosen: Option<(PathBuf, usize)>,
    must_reveal_chosen: bool,
}

impl PromptsPage {
    pub fn in_users_language() -> Self {
        let language = language_of(crate::base::language::Locale::current().code()).unwrap_or("en");
        Self { language, chosen: None, must_reveal_chosen: true }
    }

    pub fn turn_to(&mut self, pack: PathBuf) {
        (self.chosen, self.must_reveal_chosen) = (Some((pack, 0)), true);
    }

    pub fn show(&mut self, ui: &mut Ui, services: &Services) {
        let all = services.packs.all.iter().flat_map(|all| all.iter().map(|it| &it.loaded));
        let packs: Vec<&Loaded> = all.filter(|it| !it.guide.prompts.is_empty()).collect();
        let Some(first) = packs.first() else { return };
        let chosen = self.chosen.as_ref().and_then(|(location, index)| {
            let pack = packs.iter().find(|it| it.found.location() == location)?;
            Some((*pack, pack.guide.prompts.get(*index)?))
        });
        let (pack, prompt) = chosen.unwrap_or((first, &first.guide.prompts[0]));
        let must_reveal = std::mem::take(&mut self.must_reveal_chosen);
        layout::columns(ui, "prompt", [layout::SIDE_WIDTH, 0.0], |ui, column| {
            if column == Column::Left {
                widgets::card(ui, &t!("prompts-guide"), |ui| {
                    for other in &packs {
                        let mut list = |ui: &mut Ui| self.list(ui, other, prompt, must_reveal);
                        if other.guide.is_group {
                            let must_open = must_reveal && std::ptr::eq(*other, pack);
                            let group = CollapsingHeader::new(other.about.shown_name())
                                .id_salt(other.found.location());
                            group.open(must_open.then_some(true)).show(ui, list);
                        } else {
                            list(ui);
                        }
                    }
                });
            } else {
                let title = format!("{} · {}", pack.about.shown_name(), from_pack(&prompt.name));
                widgets::card(ui, &title, |ui| self.prompt(ui, prompt, services));
            }
        });
    }

    fn list(&mut self, ui: &mut Ui, pack: &Loaded, chosen: &Prompt, must_reveal: bool) {
        for (index, prompt) in pack.guide.prompts.iter().enumerate() {
            let is_chosen = std::ptr::eq(prompt, chosen);
            let entry = ui.add(Button::selectable(is_chosen, from_pack(&prompt.name)).truncate());
            if is_chosen && must_reveal {
                entry.scroll_to_me(None);
            }
            if entry.clicked() {
                self.chosen = Some((pack.found.location().to_owned(), index));
            }
        }
    }

    fn prompt(&mut self, ui: &mut Ui, prompt: &Prompt, services: &Services) {
        let name_of = |code: &str| LANGUAGES.iter().find(|it| it.0 == code).map_or("", |it| it.1);
        prompt.description.iter().for_each(|words| _ = ui.label(from_pack(words)));
        ui.weak(t!("prompts-help"));
        let (language, text) = prompt.text_in(self.language);
        ui.horizontal(|ui| {
            let picker = ComboBox::from_id_salt("language")
                .selected_text(name_of(self.language))
                .height(400.0);
            let picker = picker.show_ui(ui, |ui| {
                LANGUAGES.into_iter().for_each(|(code, name)| {
                    _ = ui.selectable_value(&mut self.language, code, name)
                });
            });
            widgets::named(picker.response, WidgetType::ComboBox, &t!("prompts-language"));
            if ui.button(t!("prompts-copy")).clicked() {
                ui.ctx().copy_text(text.clone());
                services.notices.tell(t!("prompts-copied", name = from_pack(&prompt.name)));
            }
            if *language != self.language {
                ui.weak(t!("prompts-other-language", language = name_of(language)));
            }
        });
        ui.separator();
        ui.add(Label::new(RichText::new(text).size(15.0)).selectable(true).wrap());
    }
}
