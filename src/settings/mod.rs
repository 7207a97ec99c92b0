//! The settings, and the folders and locks of one user's Perch.

mod autostart;
mod entries;
mod file;
mod home;
mod role;
mod table;

pub use autostart::set_start_at_login;
#[cfg(test)]
pub use file::SettingsReading;
pub use file::{change_setting, read_settings};
pub use home::Home;
pub use role::Role;
#[cfg(test)]
pub use table::Theme;
pub use table::{
    ANY_MONITOR, PET_KEYS, SETTINGS, Setting, SettingKind, Settings, USUAL_ROOM, absolute_folders,
    parse_number, parse_switch, tidy_key,
};
