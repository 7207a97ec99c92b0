//! The built program, as its users and their scripts meet it.
//!
//! The tests that need system packages are ignored by `cargo test`; `tests/run` runs them.

#![cfg(target_os = "linux")]

mod agents;
mod care;
mod cast;
mod command_line;
mod community;
mod crowds;
mod downloads;
mod giving_way;
#[cfg(feature = "xr")]
mod headset;
mod hosts;
mod inspector;
mod losses;
mod making;
mod manners;
mod menus;
mod models;
#[cfg(feature = "xr")]
mod monado;
mod opening;
#[path = "../support/perch.rs"]
mod perch_fixtures;
mod play;
mod reloading;
mod room;
mod samples;
mod saving;
mod slow;
mod socket;
mod sound_server;
mod still_surfaces;
mod tasks;
mod text;
mod topics;
mod upsets;
mod wayland;
mod window_managers;
mod workshop;
mod x11;

#[path = "../support/avatar.rs"]
mod avatar_fixtures;
#[path = "../support/care.rs"]
mod care_fixtures;
#[path = "../support/cast.rs"]
mod cast_fixtures;
#[path = "../support/community.rs"]
mod community_fixtures;
#[path = "../support/desktop.rs"]
mod desktop;
#[path = "../support/downloads.rs"]
mod download_fixtures;
#[path = "../support/fixtures.rs"]
mod fixtures;
#[path = "../support/models.rs"]
mod model_fixtures;
#[path = "../support/process.rs"]
mod process;
#[path = "../support/usage.rs"]
#[expect(dead_code, reason = "shared with the benchmarks")]
mod usage;
#[path = "../support/user.rs"]
mod user;
#[path = "../support/waiting.rs"]
mod waiting;
#[path = "../support/workshop.rs"]
mod workshop_fixtures;
