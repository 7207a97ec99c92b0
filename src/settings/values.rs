//! The values of the settings, and their defaults.

use std::path::PathBuf;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::parsing::folders_in;
use crate::base::{hotkey::Hotkey, language::SYSTEM_LANGUAGE, reflection::register_types};

register_types!(Settings);

pub const ANY_MONITOR: &str = "any";
pub const USUAL_ROOM: &str = "den";
pub(super) const NONE: &str = "none";

#[derive(Resource, Reflect, Debug, Clone, PartialEq, Serialize, Deserialize)]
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
    /// The code of one of Perch's languages, or `system`.
    pub language: String,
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
            language: SYSTEM_LANGUAGE.to_owned(),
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
