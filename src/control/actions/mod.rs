//! Carries commands out.

mod births;
mod care;
mod direction;
mod flags;
mod household;
mod lookup;
mod poses;
mod preferences;
mod reminders;
mod scenes;
mod visibility;

use bevy::prelude::*;
pub(super) use births::deliver_newborns;
pub use care::SaveFailing;
pub use direction::say_as_host;
pub use household::{PackKeeper, add_pets};
pub use preferences::SettingsFile;
pub(super) use scenes::complete_scenes;

use self::care::Deal;
use super::{
    Command, Inspection, Reply, Responder,
    inspection::{Spotlight, inspect},
    status,
};
use crate::{
    error::{Result, failure},
    pet::{self, List, Pet},
    store::PoseChoice,
};

/// Replies to commands that changed what is saved. They go out once the save is on disk.
#[derive(Resource, Default)]
pub struct Acknowledgements(pub Vec<(Responder, Reply)>);

/// Present once the host has been told to stop.
#[derive(Resource, Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Quit,
    Yield,
}

/// Brings up the panel, on hosts that can show one.
#[derive(Resource)]
pub struct PanelOpener(pub Box<dyn Fn() + Send + Sync>);

pub(super) fn execute(world: &mut World, command: Command, responder: Responder) {
    let outcome = match command {
        Command::Add { pack, at, count } => {
            return household::add(world, pack, at, count, responder);
        }
        Command::Model { pack, pet } => return household::switch_pack(world, pack, pet, responder),
        Command::Remove { pet, all } => {
            return commit(household::remove(world, pet, all), world, responder);
        }
        Command::Forget { pet } => return commit(household::forget(world, &pet), world, responder),
        Command::Show { pet, fade } => {
            return commit(visibility::show(world, pet, fade), world, responder);
        }
        Command::Hide { pet, fade } => {
            return commit(visibility::hide(world, pet, fade), world, responder);
        }
        Command::Flag { name, value } => {
            return commit(flags::set(world, &name, value), world, responder);
        }
        Command::Pose { name, pet, seconds, lasting } => {
            return poses::strike(world, &name, pet, (seconds, lasting), responder);
        }
        Command::Summon { pet } => return commit(direction::summon(world, pet), world, responder),
        Command::Set { key, value, pet } => {
            return commit(preferences::set(world, &key, &value, pet), world, responder);
        }
        Command::AddPose { pack, pet } => return poses::add(world, pack, pet, responder),
        Command::RemovePose { name, pet } => {
            return commit(poses::remove(world, &name, pet), world, responder);
        }
        Command::SetPose { name, pet, enabled, hotkey } => {
            let outcome = poses::choose(world, &name, pet, PoseChoice { enabled, hotkey });
            return commit(outcome, world, responder);
        }
        Command::Remind(wish) => return commit(reminders::set(world, *wish), world, responder),
        Command::CancelReminder { id } => {
            return commit(reminders::cancel(world, id), world, responder);
        }
        Command::Shop { refresh } => {
            return care::deal(world, Deal::with(List::Shop, refresh), responder);
        }
        Command::Jobs { refresh } => {
            return care::deal(world, Deal::with(List::Work, refresh), responder);
        }
        Command::Buy { item } => return care::deal(world, Deal::Buy(item), responder),
        Command::Use { item, pet } => return care::deal(world, Deal::Use(item, pet), responder),
        Command::Feed { pet } => return care::deal(world, Deal::Feed(pet), responder),
        Command::Work { job, pet } => return care::deal(world, Deal::Work(job, pet), responder),
        Command::Quit => return commit(end(world, Ending::Quit), world, responder),
        Command::Yield => return commit(end(world, Ending::Yield), world, responder),

        Command::Status => {
            read_status(world).map(|status| Reply { status: Some(status), ..Reply::done() })
        }
        Command::Poses { pet } => poses::list(world, pet),
        Command::Reminders => {
            reminders::read(world).map(|all| Reply { reminders: Some(all), ..Reply::done() })
        }
        Command::Inspect { pet } => read_inspection(world, pet),
        Command::Say { text, pet, seconds } => direction::say(world, &text, pet, seconds),
        Command::Click { pet } => scenes::click(world, pet),
        Command::Remark { topic, pet } => direction::remark(world, &topic, pet),
        Command::Place { pet, at, held } => direction::place(world, pet, at, held),
        Command::Pause { paused } => Ok(direction::pause(world, paused)),
        Command::Step => Ok(direction::step(world)),
        Command::TimeScale { scale } => direction::scale_time(world, scale),
        Command::Panel { pet } => open_panel(world, pet),
        Command::Watch => Err(failure!("events can be watched only over the socket")),
    };
    responder.reply(outcome.unwrap_or_else(Reply::from));
}

/// Holds a success back until it has been saved.
fn commit(outcome: Result<Reply>, world: &mut World, responder: Responder) {
    match outcome {
        Ok(reply) => world.resource_mut::<Acknowledgements>().0.push((responder, reply)),
        Err(error) => responder.reply(error.into()),
    }
}

fn end(world: &mut World, ending: Ending) -> Result<Reply> {
    world.insert_resource(ending);
    Ok(Reply::done())
}

fn settle(world: &mut World) -> Result {
    pet::settle(world).map_err(|error| failure!("cannot bring care up to date: {error}"))
}

fn read_status(world: &mut World) -> Result<super::Status> {
    settle(world)?;
    world.run_system_cached(status).map_err(|error| failure!("cannot read the status: {error}"))
}

fn read_inspection(world: &mut World, pet: Option<String>) -> Result<Reply> {
    // The panel may still name a pet that has just left.
    let named = lookup::living(world, pet).ok().filter(|it| !lookup::is_piece(world, *it));
    let chosen = named.or_else(|| lookup::living(world, None).ok());
    let status = read_status(world)?;
    let market = care::read_market(world)?;
    let inspection = world.run_system_cached_with(inspect, (status, market, chosen));
    let inspection = Inspection {
        poses: chosen.and_then(|pet| poses::read(world, pet)),
        reminders: reminders::read(world)?,
        ..inspection.map_err(|error| failure!("cannot inspect the pets: {error}"))?
    };
    Ok(Reply { inspection: Some(Box::new(inspection)), ..Reply::done() })
}

fn open_panel(world: &mut World, pet: Option<String>) -> Result<Reply> {
    let pet = pet.map(|name| lookup::living(world, Some(name))).transpose()?;
    let pet = pet.and_then(|entity| world.get::<Pet>(entity)).map(|pet| pet.id.clone());
    let mut spotlight = world.resource_mut::<Spotlight>();
    *spotlight = Spotlight { count: spotlight.count.wrapping_add(1), pet };
    let opener = world.get_resource::<PanelOpener>();
    opener
        .ok_or_else(|| failure!("this host has no display; run `perch panel` where there is one"))?
        .0();
    Ok(Reply::done())
}
