//! Behaviour, through the real plugins with a seed and a hand-driven clock.
//! Tests of the built program, and of X11, are in `tests/product`.

mod agents;
#[path = "../../tests/support/avatar.rs"]
mod avatar_fixtures;
mod behaviour;
mod care;
#[path = "../../tests/support/care.rs"]
mod care_fixtures;
mod cast;
#[path = "../../tests/support/cast.rs"]
mod cast_fixtures;
mod climbing;
mod coasting;
mod codex;
#[path = "../../tests/support/community.rs"]
mod community_fixtures;
mod company;
mod conditions;
mod desk_pals;
#[path = "../../tests/support/downloads.rs"]
mod download_fixtures;
mod downloads;
mod drawings;
mod effort;
#[path = "../../tests/support/every_format.rs"]
mod every_format;
mod faults;
mod files;
#[path = "../../tests/support/fixtures.rs"]
mod fixtures;
mod formulas;
mod golden;
mod handling;
mod harness;
mod host;
mod household;
mod inspector;
mod jacky;
mod languages;
mod layers;
mod library;
mod life;
mod looks;
#[path = "../../tests/support/models.rs"]
mod model_fixtures;
mod models;
mod mutations;
mod painting;
mod panel;
mod perch;
#[path = "../../tests/support/perch.rs"]
mod perch_fixtures;
mod play;
mod properties;
mod refusals;
mod reloading;
mod room;
mod screens;
mod settings;
mod shimeji;
mod speech;
mod starting;
mod storage;
#[path = "../../tests/support/waiting.rs"]
mod waiting;
mod waking;
mod workshop;
#[path = "../../tests/support/workshop.rs"]
mod workshop_fixtures;
