//! The pages, and the bar that chooses one.

use bevy_egui::egui::{Button, Key, Modifiers, RichText, TextWrapMode, Ui};

use super::{Palette, Services, hotkey_field};
use crate::{
    base::language::{Phrase, phrase, t},
    protocol::Inspection,
};

const KEYS: [Key; 10] = [
    Key::Num1,
    Key::Num2,
    Key::Num3,
    Key::Num4,
    Key::Num5,
    Key::Num6,
    Key::Num7,
    Key::Num8,
    Key::Num9,
    Key::Num0,
];
/// In a narrower window the tabs need the room of Perch's name.
const NAMED_FROM_WIDTH: f32 = 900.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Page {
    Room,
    Pets,
    Care,
    Poses,
    Looks,
    Reminders,
    Library,
    Create,
    Prompts,
    Settings,
    Inspector,
}

/// Those that have something to show, in order.
pub fn pages(
    view: Option<&Inspection>,
    is_in_room: bool,
    services: &Services,
) -> Vec<(Page, Phrase)> {
    let (has_host, has_pets) = (view.is_some(), view.is_some_and(|it| !it.status.pets.is_empty()));
    let mut packs = services.packs.all.iter().flat_map(|all| all.iter());
    let pages = [
        (Page::Room, phrase!("tab-room"), is_in_room),
        (Page::Pets, phrase!("tab-pets"), true),
        (Page::Care, phrase!("tab-care"), view.is_some_and(|it| it.settings.care)),
        (Page::Poses, phrase!("tab-poses"), has_pets),
        (Page::Looks, phrase!("tab-looks"), has_host),
        (Page::Reminders, phrase!("tab-reminders"), has_host),
        (Page::Library, phrase!("tab-library"), true),
        (Page::Create, phrase!("tab-create"), true),
        (
            Page::Prompts,
            phrase!("tab-prompts"),
            packs.any(|it| !it.loaded.guide.prompts.is_empty()),
        ),
        (Page::Settings, phrase!("tab-settings"), has_host),
        (Page::Inspector, phrase!("tab-inspector"), has_host),
    ];
    pages.into_iter().filter(|it| it.2).map(|(page, title, _)| (page, title)).collect()
}

/// With Ctrl, or alone if the user is not typing.
pub fn is_shortcut_pressed(ui: &Ui, key: Key) -> bool {
    let is_typing = ui.ctx().text_edit_focused();
    !hotkey_field::is_listening(ui)
        && ui.input_mut(|input| {
            input.consume_key(Modifiers::COMMAND, key)
                || (!is_typing && input.consume_key(Modifiers::NONE, key))
        })
}

/// In a narrow window, the tabs take more than one row.
pub fn bar(ui: &mut Ui, pages: &[(Page, Phrase)], showing: Page) -> Option<Page> {
    let mut wanted = None;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = [2.0, 2.0].into();
        if ui.available_width() >= NAMED_FROM_WIDTH {
            // Not translated: the name of the program.
            ui.label(RichText::new("Perch").heading().color(Palette::of(ui).accent));
            ui.add_space(18.0);
        } else {
            ui.spacing_mut().button_padding.x = 7.0;
        }
        for (at, &(page, title)) in pages.iter().enumerate() {
            let tab = Button::selectable(showing == page, title.to_string());
            let mut tab = ui.add(tab.wrap_mode(TextWrapMode::Extend));
            if let Some(key) = KEYS.get(at) {
                tab = tab.on_hover_text(t!("tab-key", key = key.name()));
            }
            if tab.clicked() || KEYS.get(at).is_some_and(|it| is_shortcut_pressed(ui, *it)) {
                wanted = Some(page);
            }
        }
    });
    wanted
}
