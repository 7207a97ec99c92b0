//! The settings: their values, and the one table that describes them to files, commands and panel.

use crate::pack::PackId;
use std::{
    env,
    ops::RangeInclusive,
    path::{self, PathBuf},
};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    base::{
        error::{Result, failure},
        hotkey::Hotkey,
        text,
    },
    pack::routine::QuietHours,
};

pub const ANY_MONITOR: &str = "any";
pub const USUAL_ROOM: &str = "den";
const NONE: &str = "none";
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

#[derive(Resource, Reflect, Debug, Clone, PartialEq, Serialize, Deserialize)]
#[reflect(Resource)]
pub struct Settings {
    pub speed_percent: u32,
    pub activity: Liveliness,
    pub instincts: bool,
    pub talkativeness_percent: u32,
    pub opacity_percent: u32,
    pub give_way: bool,
    pub text_size_px: u32,
    pub care: bool,
    pub volume_percent: u32,
    pub mute: bool,
    pub do_not_disturb: bool,
    pub quiet_hours: String,
    pub hide_hotkey: String,
    pub scan_folders: String,
    pub screen_comments: bool,
    pub window_titles: bool,
    pub hide_for_fullscreen: bool,
    pub click_through: bool,
    pub ride_windows: bool,
    pub monitor: String,
    /// The id of the pack that furnishes the room.
    pub room: String,
    pub theme: Theme,
    pub start_at_login: bool,
    pub eye_height_cm: u32,
    pub breed_up_to: u32,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            speed_percent: 100,
            activity: Liveliness::Normal,
            instincts: true,
            talkativeness_percent: 100,
            opacity_percent: 100,
            give_way: true,
            text_size_px: 14,
            care: true,
            volume_percent: 60,
            mute: false,
            do_not_disturb: false,
            quiet_hours: NONE.to_owned(),
            hide_hotkey: "Super+Alt+P".to_owned(),
            scan_folders: NONE.to_owned(),
            screen_comments: true,
            window_titles: false,
            hide_for_fullscreen: true,
            click_through: false,
            ride_windows: true,
            monitor: ANY_MONITOR.to_owned(),
            room: USUAL_ROOM.to_owned(),
            theme: Theme::System,
            start_at_login: false,
            eye_height_cm: 120,
            breed_up_to: 0,
        }
    }
}

#[derive(Reflect, Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    System,
    Light,
    Dark,
}

impl Theme {
    pub fn is_dark(self, system_is_dark: Option<bool>) -> bool {
        self == Self::Dark || (self == Self::System && system_is_dark == Some(true))
    }
}

#[derive(Reflect, Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Liveliness {
    Calm,
    Normal,
    Lively,
}

impl Liveliness {
    /// Times the usual chance of going somewhere. Rests are as much shorter.
    pub fn factor(self) -> f32 {
        match self {
            Self::Calm => 0.3,
            Self::Normal => 1.0,
            Self::Lively => 2.0,
        }
    }
}

pub struct Setting {
    pub key: &'static str,
    pub title: &'static str,
    pub help: &'static str,
    pub kind: SettingKind,
}

pub enum SettingKind {
    Number {
        range: RangeInclusive<u32>,
        unit: &'static str,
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
        get: fn(&Settings) -> usize,
        set: fn(&mut Settings, usize),
    },
    Monitor,
}

use SettingKind::{Choice, Number, Switch, Text};

pub const SETTINGS: &[Setting] = &[
    Setting {
        key: "speed",
        title: "Speed",
        help: "How fast pets walk.",
        kind: Number { range: 10..=400, unit: "%", field: |it| &mut it.speed_percent },
    },
    Setting {
        key: "activity",
        title: "Activity",
        help: "Calm pets rest long and seldom walk. Lively ones are always on their way.",
        kind: Choice {
            names: &["calm", "normal", "lively"],
            get: |it| it.activity as usize,
            set: |it, index| {
                it.activity = [Liveliness::Calm, Liveliness::Normal, Liveliness::Lively][index]
            },
        },
    },
    Setting {
        key: "instincts",
        title: "Character and a day",
        help: "Pets nap, run about, seek out friends and toys, and greet you. When off, only their packs decide.",
        kind: Switch(|it| &mut it.instincts),
    },
    Setting {
        key: "give_way",
        title: "Give way while you work",
        help: "Pets leave a window while you type in it, and let a busy pointer through.",
        kind: Switch(|it| &mut it.give_way),
    },
    Setting {
        key: "opacity",
        title: "Opacity",
        help: "How solid pets look on the desktop.",
        kind: Number { range: 20..=100, unit: "%", field: |it| &mut it.opacity_percent },
    },
    Setting {
        key: "talkativeness",
        title: "Talkativeness",
        help: "How often pets speak. At 0 they say only what you tell them to.",
        kind: Number { range: 0..=400, unit: "%", field: |it| &mut it.talkativeness_percent },
    },
    Setting {
        key: "text_size",
        title: "Text size",
        help: "The size of the text in bubbles and menus.",
        kind: Number { range: 8..=48, unit: "px", field: |it| &mut it.text_size_px },
    },
    Setting {
        key: "care",
        title: "Care",
        help: "Pets get hungry and have moods, and there is a shop and work.",
        kind: Switch(|it| &mut it.care),
    },
    Setting {
        key: "volume",
        title: "Volume",
        help: "How loud the sounds of poses, items and reminders are.",
        kind: Number { range: 0..=100, unit: "%", field: |it| &mut it.volume_percent },
    },
    Setting {
        key: "mute",
        title: "Mute",
        help: "There are no sounds.",
        kind: Switch(|it| &mut it.mute),
    },
    Setting {
        key: "do_not_disturb",
        title: "Do Not Disturb",
        help: "There are no bubbles or sounds, and reminders wait.",
        kind: Switch(|it| &mut it.do_not_disturb),
    },
    Setting {
        key: "quiet_hours",
        title: "Quiet hours",
        help: "Do Not Disturb is on between these times each day.",
        kind: Text {
            example: "22:00-07:00",
            tidy: |typed| Ok(QuietHours::parse(typed)?.map(|it| it.to_string())),
            field: |it| &mut it.quiet_hours,
        },
    },
    Setting {
        key: "hide_hotkey",
        title: "Hotkey to hide and show",
        help: "It works in any program, while the pets are on the desktop.",
        kind: Text {
            example: "Ctrl+Alt+H",
            tidy: |typed| Ok(Hotkey::parse(typed)?.map(|it| it.to_string())),
            field: |it| &mut it.hide_hotkey,
        },
    },
    Setting {
        key: "screen_comments",
        title: "Comment on what is on screen",
        help: "When off, the names of apps and the titles of windows are not even read.",
        kind: Switch(|it| &mut it.screen_comments),
    },
    Setting {
        key: "window_titles",
        title: "Mention window titles",
        help: "Pets may read out the focused window's title. It is never logged or stored.",
        kind: Switch(|it| &mut it.window_titles),
    },
    Setting {
        key: "hide_for_fullscreen",
        title: "Hide for fullscreen windows",
        help: "Pets hide and hush on a monitor that a game or a video fills.",
        kind: Switch(|it| &mut it.hide_for_fullscreen),
    },
    Setting {
        key: "click_through",
        title: "Click through pets",
        help: "Pets ignore the mouse. Use the tray or the command line to reach them.",
        kind: Switch(|it| &mut it.click_through),
    },
    Setting {
        key: "ride_windows",
        title: "Ride moved windows",
        help: "When off, a pet falls from a window that is moved from under it.",
        kind: Switch(|it| &mut it.ride_windows),
    },
    Setting {
        key: "monitor",
        title: "Keep to one monitor",
        help: "A monitor's name or number, or \"any\".",
        kind: SettingKind::Monitor,
    },
    Setting {
        key: "room",
        title: "Room",
        help: "The id of the pack that furnishes the 3D room.",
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
        title: "Theme",
        help: "The colours of menus and the panel: \"system\", \"light\" or \"dark\".",
        kind: Choice {
            names: &["system", "light", "dark"],
            get: |it| it.theme as usize,
            set: |it, index| it.theme = [Theme::System, Theme::Light, Theme::Dark][index],
        },
    },
    Setting {
        key: "scan_folders",
        title: "Also look for packs in",
        help: "Folders that are read in place, such as Steam's workshop folder. Part them with colons.",
        kind: Text { example: "~/Pets", tidy: tidy_folders, field: |it| &mut it.scan_folders },
    },
    Setting {
        key: "start_at_login",
        title: "Start at login",
        help: "Perch starts when you log in.",
        kind: Switch(|it| &mut it.start_at_login),
    },
    Setting {
        key: "breed_up_to",
        title: "Breed up to",
        help: "Pets that can multiply do so until there are this many. At 0 they never do.",
        kind: Number { range: 0..=100, unit: "pets", field: |it| &mut it.breed_up_to },
    },
    Setting {
        key: "eye_height",
        title: "Eye height in VR",
        help: "How far the floor is below your eyes, where the headset does not know.",
        kind: Number { range: 40..=220, unit: "cm", field: |it| &mut it.eye_height_cm },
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
            failure!(NotFound, "there is no setting \"{}\"; {remedy}", text::one_line(key, 40))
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
                    let (value, names) = (text::one_line(value, 40), names.join("\", \""));
                    return Err(failure!(
                        Invalid,
                        "{} cannot be \"{value}\"; use one of \"{names}\"",
                        self.key
                    ));
                };
                set(settings, index);
            }
            SettingKind::Monitor => {
                let name = text::one_line(value, 64);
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
            SettingKind::Monitor => settings.monitor,
        }
    }

    /// Its value as `settings.ron` spells it.
    pub fn written(&self, settings: &Settings) -> String {
        let typed = self.typed(settings);
        if matches!(self.kind, Number { .. } | Switch(_)) { typed } else { format!("{typed:?}") }
    }
}

impl Settings {
    pub fn speed_factor(&self) -> f32 {
        self.speed_percent as f32 / 100.0
    }

    /// From 0 to 1.
    pub fn loudness(&self) -> f32 {
        if self.mute { 0.0 } else { self.volume_percent as f32 / 100.0 }
    }

    pub fn hide_hotkey(&self) -> Option<Hotkey> {
        Hotkey::parse(&self.hide_hotkey).ok().flatten()
    }

    pub fn folders_to_scan(&self) -> Vec<PathBuf> {
        folders_in(&self.scan_folders).collect()
    }

    pub fn reads_titles(&self) -> bool {
        self.screen_comments && self.window_titles
    }
}

fn folders_in(typed: &str) -> impl Iterator<Item = PathBuf> {
    let in_home = |path: PathBuf| match path.strip_prefix("~").ok().zip(env::home_dir()) {
        Some((rest, home)) => home.join(rest),
        None => path,
    };
    let is_folder = |path: &PathBuf| {
        !path.as_os_str().is_empty() && !path.as_os_str().eq_ignore_ascii_case(NONE)
    };
    env::split_paths(typed.trim()).filter(is_folder).map(in_home)
}

/// `typed`, with each of its folders made absolute against this process's working folder.
pub fn absolute_folders(typed: &str) -> String {
    let folders = folders_in(typed).map(|folder| path::absolute(&folder).unwrap_or(folder));
    env::join_paths(folders)
        .map_or_else(|_| typed.to_owned(), |it| it.to_string_lossy().into_owned())
}

fn tidy_folders(typed: &str) -> Result<Option<String>> {
    match folders_in(typed).find(|folder| folder.is_relative()) {
        Some(folder) => {
            let folder = folder.display();
            Err(failure!(Invalid, "\"{folder}\" is a relative path; start it with / or ~/"))
        }
        None => Ok(folders_in(typed).next().map(|_| typed.trim().to_owned())),
    }
}

/// A key as the user typed it, in the spelling of [`PET_KEYS`].
pub fn tidy_key(typed: &str) -> String {
    typed.trim().to_ascii_lowercase().replace('-', "_")
}

pub fn parse_number(key: &str, value: &str, range: &RangeInclusive<u32>) -> Result<u32> {
    let digits = value.trim().trim_end_matches('%').trim_end_matches("px").trim();
    let number = digits.parse::<f64>().ok().filter(|it| it.fract() == 0.0 && *it >= 0.0);
    number.map(|it| it as u32).filter(|it| range.contains(it)).ok_or_else(|| {
        let (value, low, high) = (text::one_line(value, 40), range.start(), range.end());
        failure!(Invalid, "{key} cannot be \"{value}\"; use a whole number from {low} to {high}")
    })
}

pub fn parse_switch(key: &str, value: &str) -> Result<bool> {
    match value.trim().to_lowercase().as_str() {
        "true" | "on" | "yes" | "1" => Ok(true),
        "false" | "off" | "no" | "0" => Ok(false),
        _ => Err(failure!(
            Invalid,
            "{key} cannot be \"{}\"; use true or false",
            text::one_line(value, 40)
        )),
    }
}
