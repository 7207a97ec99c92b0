//! Everything that acts on pets sends one [`Command`]: the command line, scripts, the menu, the
//! tray and the panel.

mod actions;
mod agenda;
mod client;
mod command;
mod hotkeys;
mod inspection;
mod mailbox;
mod market;
mod menu;
mod repertoire;
mod rules;
mod server;
mod status;
mod steering;
mod tray;
mod watchers;
mod whereabouts;

pub use actions::{
    Acknowledgements, Ending, PackKeeper, PanelOpener, SaveFailing, SettingsFile, add_pets,
    say_as_host,
};
pub use agenda::ReminderView;
use bevy::prelude::*;
pub use client::Client;
pub use command::{Command, NewReminder, Reply};
pub use hotkeys::{Bindings, plugin as hotkeys_plugin};
pub use inspection::{BodyView, FramesDrawn, Inspection, PetDetail};
pub use mailbox::{Mail, Mailbox, Responder};
pub use market::{ItemView, JobOffer, Jobs, Shop, Working};
pub use menu::plugin as menu_plugin;
pub use repertoire::{PoseKind, PoseView, Poses};
pub use server::Server;
pub use status::{HeadsetStatus, PetStatus, PieceStatus, Status, status};
pub use steering::Steering;
pub use tray::{TrayPlugin, check_tray};
pub use whereabouts::Whereabouts;

use crate::pet::PetSystems;

pub fn plugin(app: &mut App) {
    app.init_resource::<Acknowledgements>()
        .init_resource::<inspection::Spotlight>()
        .init_resource::<Bindings>()
        .add_systems(
            Update,
            actions::deliver_newborns.after(PetSystems::Plan).before(PetSystems::Speak),
        )
        .add_plugins((watchers::plugin, rules::plugin));
}
