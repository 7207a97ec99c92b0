//! Small tools that know nothing of pets: errors, text, safe writing, locks and the operating system.

pub mod discard;
pub mod drafts;
pub mod durable;
pub mod embedded;
pub mod encoding;
pub mod environment;
pub mod error;
pub mod hotkey;
pub mod language;
pub mod launcher;
pub mod lock;
pub mod opener;
pub mod os;
pub mod panics;
pub mod reflection;
pub mod text;
pub mod wav;
