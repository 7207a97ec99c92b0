//! Writes the save on a thread of its own, and answers commands only once they are on disk.

use crate::{base::reflection::register_types, pet::Transient};
use std::{
    sync::{atomic::Ordering, mpsc},
    thread::{self, JoinHandle},
    time::Duration,
};

use bevy::prelude::*;

use crate::{
    base::{error::failure, language::t},
    care::CareRecords,
    control::{Acknowledgements, Ending, Responder, SaveFailing},
    pack::Topic,
    pet::{Clock, Flags, Household, Identity, Moment, Remark, SaveNow, WorldName},
    protocol::Reply,
    reminders::Reminders,
    save::{Hints, Save, SaveFile, SavedComponents},
    tasks::Tasks,
};

register_types!(Saver);

/// Only their places and needs drift meanwhile, which is not worth waking a disk for more often.
const ROUTINE_SAVE: Duration = Duration::from_secs(600);
/// Long enough for a pet that the user let go of to have landed.
const AFTER_A_DROP: Duration = Duration::from_secs(3);

/// With the replies that wait for it, and for each whether it fails if the save does.
type SaveRequest = (Save, Vec<(Responder, Reply, bool)>);

/// Dropping it waits for the last write.
#[derive(Resource, Reflect)]
struct Saver {
    #[reflect(ignore)]
    jobs: Option<mpsc::Sender<SaveRequest>>,
    #[reflect(ignore)]
    thread: Option<JoinHandle<()>>,
    next_save: Moment,
}

/// Without a file, commands are answered at once and nothing is kept.
pub fn keep_saved(app: &mut App, file: Option<SaveFile>) {
    let Some(mut file) = file else {
        app.add_systems(Last, |mut waiting: ResMut<Acknowledgements>| {
            waiting.0.drain(..).for_each(|(responder, reply)| responder.reply(reply));
        });
        return;
    };
    let (jobs, inbox) = mpsc::channel::<SaveRequest>();
    let failing = SaveFailing::default();
    failing.0.store(file.is_untouchable(), Ordering::Relaxed);
    app.insert_resource(failing.clone());
    let thread = thread::spawn(move || {
        let mut last_complaint = None;
        while let Ok((mut save, mut waiting)) = inbox.recv() {
            for (newer, more) in inbox.try_iter() {
                save = newer;
                waiting.extend(more);
            }
            let complaint = file.write(&save).err();
            if let Some(error) = complaint.as_ref().filter(|_| complaint != last_complaint) {
                warn!("{error}; the pets live on unsaved");
            }
            failing.0.store(complaint.is_some(), Ordering::Relaxed);
            for (responder, reply, is_change) in waiting {
                responder.reply(match &complaint {
                    None => reply,
                    Some(error) if is_change => {
                        failure!(NotSaved, t!("save-change-unsaved", error)).into()
                    }
                    Some(error) => Reply { note: Some(t!("save-pets-unsaved", error)), ..reply },
                });
            }
            last_complaint = complaint;
        }
    });
    app.insert_resource(Saver { jobs: Some(jobs), thread: Some(thread), next_save: Moment::START })
        .add_systems(Last, save_when_due);
}

/// Has the next update save.
pub fn save_soon(world: &mut World) {
    if let Some(mut saver) = world.get_resource_mut::<Saver>() {
        saver.next_save = Moment::START;
    }
}

pub(super) fn finish(world: &mut World) {
    world.remove_resource::<Saver>();
}

fn save_when_due(
    pets: Query<SavedComponents, Without<Transient>>,
    (household, world_name, clock): (Res<Household>, Res<WorldName>, Res<Clock>),
    (records, reminder_list, flags, hints, tasks): (
        Res<CareRecords>,
        Res<Reminders>,
        Res<Flags>,
        Res<Hints>,
        Res<Tasks>,
    ),
    (mut remarks, mut saves): (MessageReader<Remark>, MessageReader<SaveNow>),
    (mut waiting, ending): (ResMut<Acknowledgements>, Option<Res<Ending>>),
    mut saver: ResMut<Saver>,
) {
    if remarks.read().filter(|remark| remark.topic == Topic::Drop).count() > 0 {
        saver.next_save = saver.next_save.min(clock.now() + AFTER_A_DROP);
    }
    if saves.read().count() == 0 && !clock.is_due(saver.next_save) && waiting.0.is_empty() {
        return;
    }
    let save = Save {
        hidden: household.is_hidden,
        coins: household.coins,
        records: records.clone(),
        reminder_list: reminder_list.clone(),
        flags: flags.clone(),
        hints: hints.clone(),
        tasks: tasks.clone(),
        pets: pets
            .iter()
            .sort::<&Identity>()
            .map(|it| it.record(&world_name, clock.now()))
            .collect(),
        ..Save::default()
    };
    saver.next_save = clock.after(ROUTINE_SAVE);
    // A host ends when it is told to, saved or not.
    let replies =
        waiting.0.drain(..).map(|(responder, reply)| (responder, reply, ending.is_none()));
    if saver.jobs.as_ref().is_some_and(|jobs| jobs.send((save, replies.collect())).is_err()) {
        error!("the thread that saves has stopped");
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        self.jobs = None;
        // A panic there has already been printed.
        let _ = self.thread.take().map(JoinHandle::join);
    }
}
