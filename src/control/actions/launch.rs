//! Commands that start another Perch process, for what the companion cannot draw itself.

use bevy::prelude::*;

use super::lookup::PetLookup;
use crate::{
    base::{
        error::{Result, failure},
        reflection::register_types,
    },
    protocol::Reply,
};

register_types!(Launcher);

/// Runs `perch` with these arguments. Only a host with a display has one.
#[derive(Resource, Reflect)]
#[reflect(from_reflect = false)]
pub struct Launcher(#[reflect(ignore)] pub Box<dyn Fn(&[&str]) + Send + Sync>);

pub fn room(_: In<()>, launcher: Option<Res<Launcher>>) -> Result<Reply> {
    launch(launcher, &["room"])
}

pub fn name_dialog(
    In(name): In<Option<String>>,
    pets: PetLookup,
    launcher: Option<Res<Launcher>>,
) -> Result<Reply> {
    launch(launcher, &["rename", &format!("--pet={}", pets.get(pets.living(name)?)?.0.id)])
}

fn launch(launcher: Option<Res<Launcher>>, arguments: &[&str]) -> Result<Reply> {
    let lack = || failure!(Unavailable, t!("command-no-windows", command = arguments[0]));
    launcher.ok_or_else(lack)?.0(arguments);
    Ok(Reply::done())
}
