//! What Perch keeps on disk: settings and the save.

mod agenda;
mod autostart;
mod home;
mod ledger;
mod lock;
mod opener;
mod repertoire;
mod save;
mod save_file;
mod settings;
mod settings_file;
mod story;

pub use agenda::{Agenda, Reminder};
pub use autostart::set_start_at_login;
pub use home::Home;
pub use ledger::{Board, Ledger, Owned, Shift, Upkeep};
pub use lock::{Lock, Role};
pub use opener::open_in_desktop;
pub use repertoire::{PoseChoice, Repertoire};
pub use save::{Care, PetId, PetRecord, Place, Save, Stance};
pub use save_file::SaveFile;
pub use settings::{
    ANY_MONITOR, PET_KEYS, SETTINGS, Setting, SettingKind, Settings, Theme, absolute_folders,
    parse_number, parse_switch,
};
pub use settings_file::{change_setting, read_settings};
pub use story::{Dye, Flags, Part};
