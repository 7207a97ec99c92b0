//! Carries out the commands of the command line, scripts, the menus and the panel, and serves the socket.

mod actions;
mod client;
mod headset_link;
mod hotkeys;
mod inspection;
mod mailbox;
mod market;
mod poses;
mod reminders;
mod rules;
mod server;
mod status;
mod watchers;

pub use actions::{
    Acknowledgements, Ending, Launcher, NewPets, PanelOpener, SaveFailing, SettingsHome,
    SharedPackLoader, USUAL_TOY, add_pets, say_as_host,
};
pub use client::Client;
pub use headset_link::HeadsetLink;
pub use hotkeys::{Bindings, plugin as hotkeys_plugin};
pub use inspection::{FramesDrawn, Profile, WakeCause};
pub use mailbox::{Mail, Mailbox, Responder};
pub use poses::{Offer, offers};
pub use server::Server;
pub use status::status;

use bevy::prelude::*;

use crate::{pet::PetSystems, protocol::Spotlight};

pub fn plugin(app: &mut App) {
    let births = (actions::deliver_newborns, actions::meet_fates, actions::end_transients)
        .chain()
        .after(PetSystems::Plan)
        .before(PetSystems::Acknowledge);
    app.init_resource::<Acknowledgements>()
        .init_resource::<Spotlight>()
        .init_resource::<Bindings>()
        .add_systems(Update, births)
        .add_plugins((watchers::plugin, rules::plugin));
}
