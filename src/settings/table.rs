//! The one table that describes the settings to files, commands and the panel.

use std::ops::RangeInclusive;

use super::{
    parsing::{language_code, parse_number, parse_switch, tidy_folders},
    values::{ANY_MONITOR, Liveliness, NONE, Settings, Theme, USUAL_ROOM},
};
use crate::{
    base::{
        error::{Result, failure},
        hotkey::Hotkey,
        language::{Phrase, phrase, t},
        text,
    },
    pack::{PackId, routine::QuietHours},
};

/// The keys of `perch set` that belong to one pet, and so are kept in the save.
pub const PET_KEYS: [&str; 17] = [
    "name",
    "size",
    "stay",
    "home",
    "focus",
    "focus_timer",
    "key_speed",
    "hunger",
    "mood",
    "affinity",
    "energy",
    "playful",
    "bold",
    "sociable",
    "lazy",
    "palette",
    "palette_tolerance",
];

pub struct Setting {
    pub key: &'static str,
    pub title: Phrase,
    pub help: Phrase,
    pub kind: SettingKind,
}

pub enum SettingKind {
    Number {
        range: RangeInclusive<u32>,
        unit: Phrase,
        field: fn(&mut Settings) -> &mut u32,
    },
    Switch(fn(&mut Settings) -> &mut bool),
    /// `tidy` gives the usual spelling of what was typed, if that is anything, or says what is wrong.
    Text {
        example: &'static str,
        tidy: fn(&str) -> Result<Option<String>>,
        field: fn(&mut Settings) -> &mut String,
    },
    /// One of a few words. `get` and `set` go by its place among `names`.
    Choice {
        names: &'static [&'static str],
        /// What people see for each of `names`.
        labels: &'static [Phrase],
        get: fn(&Settings) -> usize,
        set: fn(&mut Settings, usize),
    },
    Monitor,
    Language,
}

use SettingKind::{Choice, Number, Switch, Text};

pub const SETTINGS: &[Setting] = &[
    Setting {
        key: "language",
        title: phrase!("setting-language"),
        help: phrase!("setting-language-help"),
        kind: SettingKind::Language,
    },
    Setting {
        key: "speed",
        title: phrase!("setting-speed"),
        help: phrase!("setting-speed-help"),
        kind: Number {
            range: 10..=400,
            unit: phrase!("setting-unit-percent"),
            field: |it| &mut it.speed_percent,
        },
    },
    Setting {
        key: "activity",
        title: phrase!("setting-activity"),
        help: phrase!("setting-activity-help"),
        kind: Choice {
            names: &["calm", "normal", "lively"],
            labels: &[
                phrase!("setting-activity-calm"),
                phrase!("setting-activity-normal"),
                phrase!("setting-activity-lively"),
            ],
            get: |it| it.activity as usize,
            set: |it, index| {
                it.activity = [Liveliness::Calm, Liveliness::Normal, Liveliness::Lively][index]
            },
        },
    },
    Setting {
        key: "instincts",
        title: phrase!("setting-instincts"),
        help: phrase!("setting-instincts-help"),
        kind: Switch(|it| &mut it.instincts),
    },
    Setting {
        key: "give_way",
        title: phrase!("setting-give-way"),
        help: phrase!("setting-give-way-help"),
        kind: Switch(|it| &mut it.give_way),
    },
    Setting {
        key: "opacity",
        title: phrase!("setting-opacity"),
        help: phrase!("setting-opacity-help"),
        kind: Number {
            range: 20..=100,
            unit: phrase!("setting-unit-percent"),
            field: |it| &mut it.opacity_percent,
        },
    },
    Setting {
        key: "talkativeness",
        title: phrase!("setting-talkativeness"),
        help: phrase!("setting-talkativeness-help"),
        kind: Number {
            range: 0..=400,
            unit: phrase!("setting-unit-percent"),
            field: |it| &mut it.talkativeness_percent,
        },
    },
    Setting {
        key: "text_size",
        title: phrase!("setting-text-size"),
        help: phrase!("setting-text-size-help"),
        kind: Number {
            range: 8..=48,
            unit: phrase!("setting-unit-pixels"),
            field: |it| &mut it.text_size_px,
        },
    },
    Setting {
        key: "care",
        title: phrase!("setting-care"),
        help: phrase!("setting-care-help"),
        kind: Switch(|it| &mut it.care),
    },
    Setting {
        key: "volume",
        title: phrase!("setting-volume"),
        help: phrase!("setting-volume-help"),
        kind: Number {
            range: 0..=100,
            unit: phrase!("setting-unit-percent"),
            field: |it| &mut it.volume_percent,
        },
    },
    Setting {
        key: "mute",
        title: phrase!("setting-mute"),
        help: phrase!("setting-mute-help"),
        kind: Switch(|it| &mut it.mute),
    },
    Setting {
        key: "do_not_disturb",
        title: phrase!("setting-do-not-disturb"),
        help: phrase!("setting-do-not-disturb-help"),
        kind: Switch(|it| &mut it.do_not_disturb),
    },
    Setting {
        key: "quiet_hours",
        title: phrase!("setting-quiet-hours"),
        help: phrase!("setting-quiet-hours-help"),
        kind: Text {
            example: "22:00-07:00",
            tidy: |typed| Ok(QuietHours::parse(&text::ascii_form(typed))?.map(|it| it.to_string())),
            field: |it| &mut it.quiet_hours,
        },
    },
    Setting {
        key: "hide_hotkey",
        title: phrase!("setting-hide-hotkey"),
        help: phrase!("setting-hide-hotkey-help"),
        kind: Text {
            example: "Ctrl+Alt+H",
            tidy: |typed| Ok(Hotkey::parse(typed)?.map(|it| it.to_string())),
            field: |it| &mut it.hide_hotkey,
        },
    },
    Setting {
        key: "screen_comments",
        title: phrase!("setting-screen-comments"),
        help: phrase!("setting-screen-comments-help"),
        kind: Switch(|it| &mut it.screen_comments),
    },
    Setting {
        key: "window_titles",
        title: phrase!("setting-window-titles"),
        help: phrase!("setting-window-titles-help"),
        kind: Switch(|it| &mut it.window_titles),
    },
    Setting {
        key: "hide_for_fullscreen",
        title: phrase!("setting-hide-for-fullscreen"),
        help: phrase!("setting-hide-for-fullscreen-help"),
        kind: Switch(|it| &mut it.hide_for_fullscreen),
    },
    Setting {
        key: "click_through",
        title: phrase!("setting-click-through"),
        help: phrase!("setting-click-through-help"),
        kind: Switch(|it| &mut it.click_through),
    },
    Setting {
        key: "ride_windows",
        title: phrase!("setting-ride-windows"),
        help: phrase!("setting-ride-windows-help"),
        kind: Switch(|it| &mut it.ride_windows),
    },
    Setting {
        key: "monitor",
        title: phrase!("setting-monitor"),
        help: phrase!("setting-monitor-help"),
        kind: SettingKind::Monitor,
    },
    Setting {
        key: "room",
        title: phrase!("setting-room"),
        help: phrase!("setting-room-help"),
        kind: Text {
            example: "attic",
            tidy: |typed| {
                Ok(Some(match text::fold(typed.trim()).as_str() {
                    "" | "none" => USUAL_ROOM.to_owned(),
                    name => PackId::from_name(name).to_string(),
                }))
            },
            field: |it| &mut it.room,
        },
    },
    Setting {
        key: "theme",
        title: phrase!("setting-theme"),
        help: phrase!("setting-theme-help"),
        kind: Choice {
            names: &["system", "light", "dark"],
            labels: &[
                phrase!("setting-theme-system"),
                phrase!("setting-theme-light"),
                phrase!("setting-theme-dark"),
            ],
            get: |it| it.theme as usize,
            set: |it, index| it.theme = [Theme::System, Theme::Light, Theme::Dark][index],
        },
    },
    Setting {
        key: "scan_folders",
        title: phrase!("setting-scan-folders"),
        help: phrase!("setting-scan-folders-help"),
        kind: Text { example: "~/Pets", tidy: tidy_folders, field: |it| &mut it.scan_folders },
    },
    Setting {
        key: "start_at_login",
        title: phrase!("setting-start-at-login"),
        help: phrase!("setting-start-at-login-help"),
        kind: Switch(|it| &mut it.start_at_login),
    },
    Setting {
        key: "breed_up_to",
        title: phrase!("setting-breed-up-to"),
        help: phrase!("setting-breed-up-to-help"),
        kind: Number {
            range: 0..=100,
            unit: phrase!("setting-unit-pets"),
            field: |it| &mut it.breed_up_to,
        },
    },
    Setting {
        key: "eye_height",
        title: phrase!("setting-eye-height"),
        help: phrase!("setting-eye-height-help"),
        kind: Number {
            range: 40..=220,
            unit: phrase!("setting-unit-centimetres"),
            field: |it| &mut it.eye_height_cm,
        },
    },
];

impl Setting {
    /// Letter case, dashes and underscores do not count.
    pub fn is_named(&self, key: &str) -> bool {
        let bare = |key: &str| key.trim().to_ascii_lowercase().replace(['-', '_'], "");
        bare(self.key) == bare(key)
    }

    pub fn named(key: &str) -> Option<&'static Self> {
        SETTINGS.iter().find(|setting| setting.is_named(key))
    }

    pub fn require(key: &str) -> Result<&'static Self> {
        Self::named(key).ok_or_else(|| {
            let remedy =
                text::suggest(key, SETTINGS.iter().map(|setting| setting.key).chain(PET_KEYS));
            failure!(NotFound, t!("setting-unknown", key = text::one_line(key, 40), remedy))
        })
    }

    /// Sets it from text, as typed on the command line or in the file.
    pub fn apply(&self, settings: &mut Settings, value: &str) -> Result {
        match &self.kind {
            Number { range, field, .. } => *field(settings) = parse_number(self.key, value, range)?,
            Switch(field) => *field(settings) = parse_switch(self.key, value)?,
            Text { tidy, field, .. } => {
                let tidied = tidy(value).map_err(|why| failure!(Invalid, "{}: {why}", self.key))?;
                *field(settings) = tidied.unwrap_or_else(|| NONE.to_owned());
            }
            Choice { names, set, .. } => {
                let Some(index) = names.iter().position(|it| it.eq_ignore_ascii_case(value.trim()))
                else {
                    let names = Vec::from_iter(names.iter().map(|it| format!("\"{it}\"")));
                    let (value, names) =
                        (text::one_line(value, 40), names.join(&t!("list-separator")));
                    return Err(failure!(
                        Invalid,
                        t!("setting-bad-choice", key = self.key, value, names)
                    ));
                };
                set(settings, index);
            }
            SettingKind::Language => settings.language = language_code(value)?.to_owned(),
            SettingKind::Monitor => {
                let name = text::one_line(value, 64);
                let number = Some(text::ascii_form(&name)).filter(|it| it.parse::<usize>().is_ok());
                let name = number.unwrap_or(name);
                let is_any =
                    ["", ANY_MONITOR, "all", "off", "none"].contains(&&*name.to_lowercase());
                settings.monitor = if is_any { ANY_MONITOR.to_owned() } else { name };
            }
        }
        Ok(())
    }

    pub fn copy(&self, from: &Settings, to: &mut Settings) {
        let from = &mut from.clone();
        match &self.kind {
            Number { field, .. } => *field(to) = *field(from),
            Switch(field) => *field(to) = *field(from),
            Text { field, .. } => field(to).clone_from(field(from)),
            Choice { get, set, .. } => set(to, get(from)),
            SettingKind::Language => to.language.clone_from(&from.language),
            SettingKind::Monitor => to.monitor.clone_from(&from.monitor),
        }
    }

    /// Its value as `perch set` takes it.
    pub fn typed(&self, settings: &Settings) -> String {
        let mut settings = settings.clone();
        match &self.kind {
            Number { field, .. } => field(&mut settings).to_string(),
            Switch(field) => field(&mut settings).to_string(),
            Text { field, .. } => field(&mut settings).clone(),
            Choice { names, get, .. } => names[get(&settings)].to_owned(),
            SettingKind::Language => settings.language,
            SettingKind::Monitor => settings.monitor,
        }
    }

    /// Its value as `settings.ron` spells it.
    pub fn written(&self, settings: &Settings) -> String {
        let typed = self.typed(settings);
        if matches!(self.kind, Number { .. } | Switch(_)) { typed } else { format!("{typed:?}") }
    }
}
