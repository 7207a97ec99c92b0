//! The panel in other languages.

use bevy_egui::egui::{Event, ImeEvent, Key, Rect, accesskit::Role};
use egui_kittest::kittest::{NodeT, Queryable};

use super::Rig;
use crate::{
    base::language::{Language, t},
    panel::SMALLEST_SIZE,
};

#[test]
fn the_language_is_chosen_in_the_settings_and_applies_at_once() {
    let mut rig = Rig::new(|_| {});
    rig.click("Settings");
    rig.click("Set language");
    rig.click("Português (Brasil)");
    rig.sees("Idioma");
    assert_eq!(rig.settings().language, "pt-BR");
    assert!(!rig.shows("Each change applies at once"));
}

#[test]
#[ignore = "needs fonts-noto-cjk; use tests/run"]
fn in_every_language_no_control_leaves_the_narrowest_window_or_covers_another() {
    const PAGES: [Key; 9] = [
        Key::Num1,
        Key::Num2,
        Key::Num3,
        Key::Num4,
        Key::Num5,
        Key::Num6,
        Key::Num7,
        Key::Num8,
        Key::Num9,
    ];
    let (mut rig, mut mistakes) = (Rig::new(|_| {}), Vec::new());
    rig.ui.set_size([SMALLEST_SIZE.x, 3000.0].into());
    for language in Language::all() {
        rig.desk.set("language", language.code());
        rig.sees(&t!("household-inspect-name", pet = "cat-1"));
        assert_eq!(Language::current(), language);
        let mut before = Vec::new();
        for page in PAGES.into_iter().rev() {
            rig.press(page);
            rig.until("another page", |rig| controls(rig) != before);
            rig.ui.run_steps(4);
            before = controls(&rig);
            for (index, (label, area)) in before.iter().enumerate() {
                let is_covered = before[..index]
                    .iter()
                    .any(|it| it.1.shrink(1.0).intersects(*area) && !it.1.contains_rect(*area));
                // A card's margin and the page's are beside the last control.
                if area.max.x > SMALLEST_SIZE.x - 16.0 || is_covered {
                    mistakes.push(format!("{} {page:?}: {label} at {area}", language.code()));
                }
            }
        }
    }
    assert!(mistakes.is_empty(), "{}", mistakes.join("\n"));
}

fn controls(rig: &Rig) -> Vec<(String, Rect)> {
    let roles = [Role::Button, Role::ComboBox, Role::TextInput, Role::CheckBox, Role::SpinButton];
    let found = rig.ui.query_all_by(move |it| roles.contains(&it.role()));
    found.map(|it| (it.accesskit_node().label().unwrap_or_default(), it.rect())).collect()
}

#[test]
fn an_input_method_fills_a_field_only_with_what_it_commits() {
    let mut rig = Rig::new(|_| {});
    rig.click("Settings");
    let label = t!("panel-set-name", key = "quiet_hours");
    rig.sees(&label);
    rig.type_into(&label, "");
    let preedit =
        |text: &str| ImeEvent::Preedit { text: text.to_owned(), active_range_chars: None };
    for event in
        [preedit("にじゅう"), preedit(""), ImeEvent::Commit("２２：００ー０７：００".to_owned())]
    {
        rig.ui.input_mut().events.push(Event::Ime(event));
        rig.ui.step();
    }
    rig.press(Key::Enter);
    rig.until("the quiet hours", |rig| rig.settings().quiet_hours == "22:00-07:00");
}
