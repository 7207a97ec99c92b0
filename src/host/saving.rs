//! Writes the save on a thread of its own, and answers commands only once they are on disk.

use std::{
    sync::{atomic::Ordering, mpsc},
    thread::{self, JoinHandle},
    time::Duration,
};

use bevy::prelude::*;

use crate::{
    control::{Acknowledgements, Reply, Responder, SaveFailing, Whereabouts},
    pack::Topic,
    pet::{Clock, Dismissed, Household, Moment, Pet, Places, Remark, SaveNow, WorldName},
    store::{
        Agenda, Care, Dye, Flags, Ledger, Part, PetRecord, Repertoire, Save, SaveFile, Upkeep,
    },
};

/// Only their places and needs drift meanwhile, which is not worth waking a disk for more often.
const ROUTINE_SAVE: Duration = Duration::from_secs(600);
/// Long enough for a pet that the user let go of to have landed.
const AFTER_A_DROP: Duration = Duration::from_secs(3);

type Job = (Save, Vec<(Responder, Reply)>);

/// Dropping it waits for the last write.
#[derive(Resource)]
struct Saver {
    jobs: Option<mpsc::Sender<Job>>,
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
    let (jobs, inbox) = mpsc::channel::<Job>();
    let failing = SaveFailing::default();
    app.insert_resource(failing.clone());
    let thread = thread::spawn(move || {
        let mut last_complaint = None;
        while let Ok((mut save, mut waiting)) = inbox.recv() {
            for (newer, more) in inbox.try_iter() {
                save = newer;
                waiting.extend(more);
            }
            let complaint =
                file.write(&save).err().map(|error| format!("{error}; the pets live on unsaved"));
            if let Some(complaint) = complaint.as_ref().filter(|_| complaint != last_complaint) {
                warn!("{complaint}");
            }
            failing.0.store(complaint.is_some(), Ordering::Relaxed);
            for (responder, reply) in waiting {
                responder.reply(Reply { note: complaint.clone().or(reply.note), ..reply });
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
    pets: Query<(
        &Pet,
        (Option<(&Care, &Upkeep)>, &Repertoire, &Dye, Option<&Part>),
        &Places,
        Has<Dismissed>,
        Option<Whereabouts>,
    )>,
    (household, world_name, clock): (Res<Household>, Res<WorldName>, Res<Clock>),
    (ledger, agenda, flags): (Res<Ledger>, Res<Agenda>, Res<Flags>),
    (mut remarks, mut saves): (MessageReader<Remark>, MessageReader<SaveNow>),
    mut waiting: ResMut<Acknowledgements>,
    mut saver: ResMut<Saver>,
) {
    if remarks.read().filter(|remark| remark.topic == Topic::Drop).count() > 0 {
        saver.next_save = saver.next_save.min(clock.now() + AFTER_A_DROP);
    }
    if saves.read().count() == 0 && !clock.is_due(saver.next_save) && waiting.0.is_empty() {
        return;
    }
    let records = pets.iter().sort_by_key::<&Pet, _>(|pet| pet.number).map(
        |(pet, (needs, poses, dye, part), places, dismissed, body)| {
            let mut places = (**places).clone();
            places.extend(body.and_then(|it| Some((world_name.to_string(), it.place(&clock)?))));
            PetRecord {
                id: pet.id.clone(),
                pack: pet.pack.clone(),
                name: pet.given_name.clone(),
                size_percent: pet.size_percent,
                dismissed,
                hidden: pet.is_hidden,
                stays: pet.stays,
                focus: pet.is_focused,
                key_speed: pet.key_speed,
                care: needs.map(|(care, _)| *care).unwrap_or_default(),
                upkeep: needs.map(|(_, upkeep)| upkeep.clone()).unwrap_or_default(),
                dye: dye.clone(),
                part: part.cloned(),
                poses: poses.clone(),
                places,
            }
        },
    );
    let save = Save {
        hidden: household.is_hidden,
        coins: household.coins,
        ledger: ledger.clone(),
        agenda: agenda.clone(),
        flags: flags.clone(),
        pets: records.collect(),
        ..Save::default()
    };
    saver.next_save = clock.after(ROUTINE_SAVE);
    if saver
        .jobs
        .as_ref()
        .is_some_and(|jobs| jobs.send((save, std::mem::take(&mut waiting.0))).is_err())
    {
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
