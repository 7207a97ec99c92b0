//! The room in a headset, through OpenXR.
//!
//! [`runtime`], [`session`], [`frames`] and [`devices`] talk to the runtime. They leave what they
//! learn in [`Tracking`], and the rest works from that alone, so that it can be driven by a test.

mod body;
mod devices;
mod frames;
mod limbs;
mod menu;
mod pages;
mod runtime;
mod session;

use bevy::prelude::*;
#[cfg(test)]
pub use body::{Controller, Fingers, TrackedHand, Tracking, Wearer, plugin as body_plugin};
pub use runtime::{Lack, Runtime, SessionOptions};

use crate::{control::HeadsetLink, room_view::Immersion, settings::Home};

impl runtime::Connection {
    /// The app must have been built on the GPU that came with this.
    pub fn plug_into(self, app: &mut App, home: &Home) {
        let settings = home.settings();
        app.insert_resource(HeadsetLink { eye_height_cm: settings.eye_height_cm, ..default() })
            .insert_resource(pages::Printer::new(home.clone()))
            .init_resource::<Immersion>();
        session::plug_in(app, self);
        app.add_plugins((frames::plugin, devices::plugin, body::plugin))
            .add_plugins((limbs::plugin, menu::plugin));
    }
}
