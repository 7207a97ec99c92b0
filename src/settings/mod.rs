//! The settings, and the folders and locks of one user's Perch.

mod autostart;
mod entries;
mod file;
mod home;
mod parsing;
mod role;
mod table;
mod values;

pub use autostart::set_start_at_login;
#[cfg(test)]
pub use file::SettingsReading;
pub use file::{change_setting, read_settings};
pub use home::Home;
pub use parsing::{absolute_folders, parse_number, parse_switch, tidy_key};
pub use role::Role;
pub use table::{PET_KEYS, SETTINGS, Setting, SettingKind};
#[cfg(test)]
pub use values::Theme;
pub use values::{ANY_MONITOR, Settings, USUAL_ROOM};
