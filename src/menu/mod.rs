//! The menus, and what leads a new user to them.

mod contents;
mod entries;
mod hints;
mod pet_kinds;
mod play;
mod popup;
mod room;
mod tasks;
mod tray;
mod way_back;

#[cfg(feature = "xr")]
pub use entries::floor_entries;
pub use entries::{MenuEntry, model_entry, room_entries};
use pet_kinds::PetKinds;
#[cfg(test)]
pub use popup::OpenMenu;
pub use room::{open_menu, room_plugin};
pub use tray::{TrayPlugin, check_tray};

use bevy::prelude::*;

use crate::{
    care::FreshStart,
    desk::MenuRequested,
    pet::{PetSystems, WorldName},
};

/// These need a desk to show on.
pub fn plugin(app: &mut App) {
    let is_seen = |world_name: Res<WorldName>| **world_name != "virtual";
    let start = way_back::notice_start.run_if(resource_exists::<FreshStart>);
    let read_kinds = pet_kinds::read_kinds.run_if(on_message::<MenuRequested>);
    let show = (read_kinds, popup::run_menu, way_back::show_way_back, hints::teach.run_if(is_seen));
    app.init_resource::<PetKinds>()
        .init_resource::<popup::OpenMenu>()
        .init_resource::<way_back::NoticeWanted>()
        .add_systems(Update, start.in_set(PetSystems::Books))
        .add_systems(Update, show.chain().after(PetSystems::Report));
}
