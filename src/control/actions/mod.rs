//! Carries commands out. Each has a handler, which is a system that takes the command's fields as its input.

mod births;
mod care;
mod direction;
mod flags;
mod household;
mod launch;
mod lookup;
mod poses;
mod preferences;
mod reminders;
mod scenes;
mod tasks;
mod toys;
mod visibility;

use bevy::prelude::*;
pub(super) use births::{deliver_newborns, end_transients, meet_fates};
pub use care::SaveFailing;
pub use household::{NewPets, add_pets};
pub use launch::Launcher;
pub use preferences::SettingsHome;
pub(super) use scenes::complete_scenes;
pub use toys::USUAL_TOY;

use self::{
    Answer::{Now, OnceSaved},
    care::Deal,
    lookup::PetLookup,
};
use super::{
    Mailbox, Responder,
    inspection::{self, inspect},
    market::market,
    poses::poses_of,
    status,
};
use crate::{
    base::{
        error::{Result, failure},
        language::t,
        reflection::register_types,
    },
    care::List,
    library::PackLoader,
    pack::{ActivePack, PackKey},
    pet::{PetId, PoseChoice, Typing, consult_instincts},
    protocol::{Command, Inspection, ReminderView, Reply, Spotlight, Status},
    room::Viewer,
    settings::{PET_KEYS, Setting, tidy_key},
};

register_types!(Acknowledgements, Ending, PanelOpener, SharedPackLoader);

/// Replies to commands that changed what is saved. They go out once the save is on disk.
#[derive(Resource, Reflect, Default)]
pub struct Acknowledgements(#[reflect(ignore)] pub Vec<(Responder, Reply)>);

/// Present once the host has been told to stop.
#[derive(Resource, Reflect, Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Quit,
    Yield,
}

/// Brings up the panel, on hosts that can show one.
#[derive(Resource, Reflect)]
#[reflect(from_reflect = false)]
pub struct PanelOpener(#[reflect(ignore)] pub Box<dyn Fn() + Send + Sync>);

#[derive(Resource, Reflect, Deref)]
#[reflect(from_reflect = false)]
pub struct SharedPackLoader(#[reflect(ignore)] pub PackLoader);

/// When a success is told.
enum Answer {
    Now(Reply),
    OnceSaved(Reply),
}

pub(super) fn execute(world: &mut World, command: Command, responder: Responder) {
    inspection::note_command(world, &command);
    let answer = match command {
        Command::Add { pack, at, count } => {
            let (count, at) = (count.unwrap_or(1) as usize, at.map(Vec2::from));
            return with_pack(world, pack, responder, move |world, key, active_pack| {
                run(world, add_pets, NewPets { key, active_pack, count, at })
            });
        }
        Command::Model { pack, pet } => {
            return with_pack(world, pack, responder, |world, key, active_pack| {
                run(world, household::switch_pack, (pet, key, active_pack))
            });
        }
        Command::AddPose { pack, pet } => {
            return with_pack(world, pack, responder, |world, key, active_pack| {
                run(world, poses::add, (pet, key, active_pack))
            });
        }
        Command::Throw { toy, to } => {
            let (name, to) = (toy.unwrap_or_else(|| USUAL_TOY.to_owned()), to.map(Vec2::from));
            let Ok(Some(toy)) = run(world, toys::find, name.clone()) else {
                return with_pack(world, name, responder, move |world, key, active_pack| {
                    run(world, toys::throw_new, (key, active_pack, to))
                });
            };
            run(world, toys::throw, (toy, to)).map(Now)
        }
        Command::Use { item, pet }
            if world.contains_resource::<SharedPackLoader>()
                && let Ok(Some(toy)) = run(world, toys::toy_of_item, item.clone()) =>
        {
            // Its pack is loaded first, so that a broken one does not cost the item.
            return with_pack(world, toy.to_string(), responder, |world, key, active_pack| {
                let outcome =
                    settle(world).and_then(|()| run(world, care::deal, Deal::Use(item, pet)))?;
                let reply = run(world, toys::give, (key, active_pack))
                    .unwrap_or_else(|error| Reply::noting(error.message));
                Ok(Reply { outcome, ..reply })
            });
        }
        Command::Shop { refresh } => {
            return deal(world, Deal::with(List::Shop, refresh), responder);
        }
        Command::Jobs { refresh } => {
            return deal(world, Deal::with(List::Work, refresh), responder);
        }
        Command::Buy { item } => return deal(world, Deal::Buy(item), responder),
        Command::Use { item, pet } => return deal(world, Deal::Use(item, pet), responder),
        Command::Feed { pet } => return deal(world, Deal::Feed(pet), responder),
        Command::Work { job, pet } => return deal(world, Deal::Work(job, pet), responder),

        Command::CancelWork { pet } => return deal(world, Deal::CancelWork(pet), responder),

        Command::Remove { pet, all } => run(world, household::remove, (pet, all)).map(OnceSaved),
        Command::Forget { pet } => run(world, household::forget, pet).map(OnceSaved),
        Command::Show { pet, fade } => run(world, visibility::show, (pet, fade)).map(OnceSaved),
        Command::Hide { pet, fade } => run(world, visibility::hide, (pet, fade)).map(OnceSaved),
        Command::Summon { pet } => run(world, visibility::summon, pet).map(OnceSaved),
        Command::Flag { name, value } => run(world, flags::set, (name, value)).map(OnceSaved),
        Command::Set { key, value, pet } => {
            let key = tidy_key(&key);
            if key == "home" {
                run(world, preferences::set_home, (value, pet)).map(OnceSaved)
            } else if key == "focus_timer" {
                settle(world)
                    .and_then(|()| run(world, reminders::time_focus, (value, pet)))
                    .map(OnceSaved)
            } else if PET_KEYS.contains(&key.as_str()) {
                run(world, preferences::set_for_pet, (key, value, pet)).map(OnceSaved)
            } else {
                // It is in the file of settings, so it is kept whatever becomes of the save.
                Setting::require(&key)
                    .and_then(|it| run(world, preferences::set, (it, value, pet)))
                    .map(Now)
            }
        }
        Command::Pose { name, pet, seconds, lasting } => {
            run(world, poses::strike, (name, pet, seconds, lasting))
        }
        Command::RemovePose { name, pet } => run(world, poses::remove, (name, pet)).map(OnceSaved),
        Command::SetPose { name, pet, enabled, hotkey } => {
            run(world, poses::choose, (name, pet, PoseChoice { enabled, hotkey })).map(OnceSaved)
        }
        Command::Remind(wish) => {
            let set = settle(world).and_then(|()| run(world, reminders::set, *wish));
            let reply = set.and_then(|set| Ok(set.reply(read_reminders(world)?)));
            if let Some(set) = reply
                .iter()
                .flat_map(|it| it.reminders.iter().flatten())
                .find(|_| responder.is_unheard())
            {
                let words = t!("command-will-remind", when = set.next());
                let _ = run(world, direction::say, (words, set.pet.clone(), None));
            }
            reply.map(OnceSaved)
        }
        Command::CancelReminder { id } => run(world, reminders::cancel, id).map(OnceSaved),
        Command::DismissReminders { snooze } => {
            settle(world).and_then(|()| run(world, reminders::dismiss, snooze)).map(OnceSaved)
        }
        Command::Quit => run(world, end, Ending::Quit).map(OnceSaved),
        Command::Yield => run(world, end, Ending::Yield).map(OnceSaved),

        Command::Status => {
            read_status(world).map(|it| Now(Reply { status: Some(it), ..Reply::done() }))
        }
        Command::Poses { pet } => run(world, find_living, pet).and_then(|pet| {
            let poses = world.run_system_cached_with(poses_of, pet)?.map(Box::new);
            Ok(Now(Reply { poses, ..Reply::done() }))
        }),
        Command::Reminders => {
            read_reminders(world).map(|all| Now(Reply { reminders: Some(all), ..Reply::done() }))
        }
        Command::Inspect { pet } => read_inspection(world, pet).map(Now),
        Command::Components { entity, pins } => settle(world)
            .and_then(|()| inspection::report(world, entity, pins))
            .map(|it| Now(Reply { entity_report: Some(Box::new(it)), ..Reply::done() })),
        Command::EditComponent { path, value } => {
            settle(world).and_then(|()| inspection::edit(world, path, value)).map(OnceSaved)
        }
        Command::Gizmos { shown } => run(world, direction::show_gizmos, shown).map(Now),
        Command::Profile { on } => inspection::set_profiling(world, on).map(Now),
        Command::Say { text, pet, seconds } => {
            run(world, direction::say, (text, pet, seconds)).map(Now)
        }
        // An agent waits for the reply, so that does not wait for the disk.
        Command::Task(report) => {
            settle(world).and_then(|()| run(world, tasks::report, report)).map(Now)
        }
        Command::ClearEndedTasks => run(world, tasks::clear_ended, ()).map(Now),
        Command::Click { pet } => run(world, scenes::click, pet).map(Now),
        Command::Remark { topic, pet } => run(world, direction::remark, (topic, pet)).map(Now),
        Command::Place { pet, at, held } => run(world, direction::place, (pet, at, held)).map(Now),
        Command::Pause { paused } => run(world, direction::pause, paused).map(Now),
        Command::Step => run(world, direction::step, ()).map(Now),
        Command::TimeScale { scale } => run(world, direction::scale_time, scale).map(Now),
        Command::Panel { pet } => run(world, open_panel, pet).map(Now),
        Command::HoldOutFood => run(world, care::hold_out_food, ()).map(Now),
        Command::OpenRoom => run(world, launch::room, ()).map(Now),
        Command::AskForName { pet } => run(world, launch::name_dialog, pet).map(Now),
        Command::Watch => Err(failure!(Unavailable, t!("command-watch-needs-socket"))),
    };
    respond(world, responder, answer);
}

fn run<I: 'static, O: 'static, M>(
    world: &mut World,
    handler: impl IntoSystem<In<I>, Result<O>, M> + 'static,
    input: I,
) -> Result<O> {
    world.run_system_cached_with(handler, input)?
}

fn respond(world: &mut World, responder: Responder, answer: Result<Answer>) {
    match answer {
        Ok(Now(reply)) => responder.reply(reply),
        Ok(OnceSaved(reply)) => world.resource_mut::<Acknowledgements>().0.push((responder, reply)),
        Err(error) => responder.reply(error.into()),
    }
}

/// Has the first pet tell the user something, as a terminal may not be in sight.
pub fn say_as_host(world: &mut World, message: &str) {
    // With no pet to say it, the log has to do.
    let _ = run(world, direction::say, (message.to_owned(), None, None));
}

/// The pack loads on the pack loader's thread, and the command goes on when it has.
fn with_pack(
    world: &World,
    pack: String,
    responder: Responder,
    then: impl FnOnce(&mut World, PackKey, ActivePack) -> Result<Reply> + Send + 'static,
) {
    let Some(loader) = world.get_resource::<SharedPackLoader>() else {
        return responder.reply(failure!(Unavailable, t!("command-no-library")).into());
    };
    let mailbox = world.resource::<Mailbox>().clone();
    let is_in_room = world.contains_resource::<Viewer>();
    loader.fetch(pack, move |fetched| {
        let figure = fetched.iter().find_map(|(_, it)| it.pack.as_ref()?.body.figure.as_ref());
        figure.filter(|_| is_in_room).inspect(|figure| figure.rig.bake_ahead());
        mailbox.post(move |world| {
            let outcome = fetched.and_then(|(key, active_pack)| then(world, key, active_pack));
            respond(world, responder, outcome.map(OnceSaved));
        });
    });
}

/// It waits for the pack loader, so that a package counts as soon as it has been installed.
fn deal(world: &mut World, deal: Deal, responder: Responder) {
    let conclude = move |world: &mut World| {
        let outcome = settle(world).and_then(|()| run(world, care::deal, deal.clone()));
        if let Deal::Feed(pet) | Deal::Work(_, pet) = &deal
            && responder.is_unheard()
            && let Ok(Some(news)) = run(world, care::news_of_deal, (pet.clone(), outcome.clone()))
        {
            let _ = run(world, direction::say, (news, pet.clone(), None));
        }
        let answer = outcome.and_then(|it| Ok(deal.answer(it, world.run_system_cached(market)?)));
        respond(world, responder, answer);
    };
    let mailbox = world.resource::<Mailbox>().clone();
    match world.get_resource::<SharedPackLoader>() {
        Some(loader) => loader.after_care(move || _ = mailbox.post(conclude)),
        None => conclude(world),
    }
}

fn settle(world: &mut World) -> Result {
    crate::care::settle(world).map_err(|error| failure!(t!("command-care-failed", error)))
}

fn read_status(world: &mut World) -> Result<Status> {
    settle(world)?;
    world.run_system_cached(crate::tasks::expire_tasks)?;
    Ok(world.run_system_cached(status)?)
}

fn read_reminders(world: &mut World) -> Result<Vec<ReminderView>> {
    settle(world)?;
    Ok(world.run_system_cached(super::reminders::reminders)?)
}

fn read_inspection(world: &mut World, pet: Option<String>) -> Result<Reply> {
    // The panel may still name a pet that has just left.
    let choose = |In(name): In<Option<String>>, pets: PetLookup| {
        pets.living(name).ok().filter(|it| pets.is_pet(*it)).or_else(|| pets.living(None).ok())
    };
    let chosen = world.run_system_cached_with(choose, pet)?;
    if let Some(pet) = chosen {
        world.run_system_cached_with(
            |In(pet), mut commands: Commands, typing: Res<Typing>| {
                consult_instincts(&mut commands, pet, &typing)
            },
            pet,
        )?;
    }
    let input = (read_status(world)?, world.run_system_cached(market)?, chosen);
    let poses = chosen.map(|pet| world.run_system_cached_with(poses_of, pet)).transpose()?;
    let inspection = Inspection {
        poses: poses.flatten(),
        reminders: read_reminders(world)?,
        ..world.run_system_cached_with(inspect, input)?
    };
    world.resource_mut::<Spotlight>().was_shown = true;
    Ok(Reply { inspection: Some(Box::new(inspection)), ..Reply::done() })
}

fn find_living(In(name): In<Option<String>>, pets: PetLookup) -> Result<Entity> {
    pets.living(name)
}

/// The id of the first pet, or of whatever answers to the name, whether or not it is out.
pub(super) fn find_any(In(name): In<Option<String>>, pets: PetLookup) -> Result<PetId> {
    match name {
        Some(name) => Ok(pets.named(&name, |_| true)?.id.clone()),
        None => Ok(pets.get(pets.living(None)?)?.0.id.clone()),
    }
}

fn end(In(ending): In<Ending>, mut commands: Commands) -> Result<Reply> {
    commands.insert_resource(ending);
    Ok(Reply::done())
}

fn open_panel(
    In(name): In<Option<String>>,
    pets: PetLookup,
    mut spotlight: ResMut<Spotlight>,
    opener: Option<Res<PanelOpener>>,
) -> Result<Reply> {
    let pet = pets.living_if_named(name)?.map(|it| pets.get(it)).transpose()?;
    let pet = pet.map(|(pet, _)| pet.id.clone());
    *spotlight = Spotlight { count: spotlight.count.wrapping_add(1), pet, was_shown: false };
    let no_display = || failure!(Unavailable, t!("command-no-display"));
    opener.ok_or_else(no_display)?.0();
    Ok(Reply::done())
}
