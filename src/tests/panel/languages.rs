//! The panel in other languages.

use bevy_egui::egui::{Event, ImeEvent, Key, accesskit::Role};
use egui_kittest::kittest::{NodeT, Queryable};

use super::Rig;
use crate::{
    base::language::{Language, Locale, t},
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
fn in_every_language_every_control_fits_the_smallest_window() {
    let (mut rig, mut mistakes) = (Rig::new(|_| {}), Vec::new());
    rig.ui.set_size(<[f32; 2]>::from(SMALLEST_SIZE).into());
    for language in Language::all() {
        rig.desk.set("language", language.code());
        rig.until("the language", |_| Locale::current().language == language);
        for page in [
            Key::Num1,
            Key::Num2,
            Key::Num3,
            Key::Num4,
            Key::Num5,
            Key::Num6,
            Key::Num7,
            Key::Num8,
            Key::Num9,
        ] {
            rig.press(page);
            let mut rounds = 0..12;
            rig.until("the page", |_| rounds.next().is_none());
            let is_control = |role| {
                matches!(role, Role::Button | Role::ComboBox | Role::TextInput | Role::CheckBox)
            };
            for node in rig.ui.query_all_by(|it| is_control(it.role())) {
                if node.rect().min.x < -1.0 || node.rect().max.x > SMALLEST_SIZE.x + 1.0 {
                    mistakes.push(format!(
                        "{} {page:?}: {:?}",
                        language.code(),
                        node.accesskit_node().label()
                    ));
                }
            }
        }
    }
    assert_eq!(mistakes, [""; 0]);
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
