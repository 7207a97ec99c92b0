//! The order in which packs are installed: what a pack builds on goes before it.

use std::{
    collections::{HashSet, VecDeque},
    path::PathBuf,
};

use crate::{
    base::error::Result,
    formats::{Found, Loaded, Reading},
    library::discover,
};

pub struct Queue {
    waiting: VecDeque<Result<Found>>,
    /// Each goes ahead once at most, so that one which fails is not tried for ever.
    sent_ahead: HashSet<PathBuf>,
}

impl Queue {
    pub fn of(paths: &[PathBuf]) -> Self {
        let found = paths.iter().flat_map(|path| match discover(path) {
            Ok(found) => found.into_iter().map(Ok).collect(),
            Err(error) => vec![Err(error)],
        });
        Self { waiting: found.collect(), sent_ahead: HashSet::new() }
    }

    pub fn next(&mut self, reading: Reading) -> Option<Result<Loaded>> {
        loop {
            let loaded = match self.waiting.pop_front()? {
                Ok(found) => {
                    (reading.permits.on_turn)(&found.id, self.waiting.len());
                    found.read(reading)
                }
                Err(error) => return Some(Err(error)),
            };
            let Some(parent) = self.parent_to_send_ahead(&loaded, reading) else {
                return Some(Ok(loaded));
            };
            let place = parent.real_location();
            self.waiting.retain(|it| !it.as_ref().is_ok_and(|it| it.real_location() == place));
            self.sent_ahead.insert(place);
            self.waiting.push_front(Ok(loaded.found));
            self.waiting.push_front(Ok(parent));
        }
    }

    /// One that was asked for too, or that lies beside the pack and is not in the library.
    fn parent_to_send_ahead(&self, loaded: &Loaded, reading: Reading) -> Option<Found> {
        let ties = &loaded.ties;
        let is_parent = |found: &&Found| {
            ties.missing_parent.as_ref() == Some(&found.id)
                || ties.parents.iter().any(|it| it.id == found.id)
        };
        let asked_for = self.waiting.iter().flatten().filter(is_parent);
        let beside =
            ties.parents.iter().filter(|it| loaded.pack.is_some() && !reading.library.holds(it));
        asked_for.chain(beside).find(|it| !self.sent_ahead.contains(&it.real_location())).cloned()
    }
}
