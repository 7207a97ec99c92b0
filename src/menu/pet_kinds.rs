//! The pets and toys that a menu can add. They are read on the pack loader's thread, when a menu wants them.

use bevy::prelude::*;

use crate::{
    base::reflection::register_types,
    control::{Mailbox, SharedPackLoader},
    library::MenuPack,
};

register_types!(PetKinds);

#[derive(Resource, Reflect, Default, PartialEq, Deref)]
pub struct PetKinds(#[reflect(ignore)] Vec<MenuPack>);

pub(super) fn read_kinds(loader: Option<Res<SharedPackLoader>>, mailbox: Res<Mailbox>) {
    let (Some(loader), mailbox) = (loader, mailbox.clone()) else { return };
    loader.list_pets(move |kinds| {
        mailbox.post(|world| _ = world.resource_mut::<PetKinds>().set_if_neq(PetKinds(kinds)));
    });
}
