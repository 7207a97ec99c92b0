//! The pose graph: the ways that a body can be held, and the clips that lead between them.

use std::{
    collections::{BTreeMap, VecDeque},
    sync::Arc,
};

use super::{Clip, Cue, State};

#[derive(Debug, Clone, Default)]
pub struct Postures {
    pub passages: Vec<Passage>,
    /// For a cue whose answer depends on the posture: the state, if any, for each.
    pub answers: BTreeMap<Cue, BTreeMap<String, Arc<State>>>,
}

#[derive(Debug, Clone)]
pub struct Passage {
    pub from: String,
    pub to: String,
    /// Without one, it is a cut.
    pub clip: Option<Arc<Clip>>,
}

impl Postures {
    /// The first clip on the shortest way between two postures, and the posture that it ends in.
    pub fn first_clip(&self, from: &str, to: &str) -> Option<(&Arc<Clip>, &str)> {
        let mut seen = vec![from];
        let mut ways = VecDeque::from([(from, None)]);
        while let Some((reached, first)) = ways.pop_front() {
            if reached == to {
                return first;
            }
            for passage in self.passages.iter().filter(|it| it.from == reached) {
                if !seen.contains(&passage.to.as_str()) {
                    seen.push(&passage.to);
                    let own = passage.clip.as_ref().map(|clip| (clip, passage.to.as_str()));
                    ways.push_back((&passage.to, first.or(own)));
                }
            }
        }
        None
    }

    /// The clip here that does the job of another pack's.
    pub fn counterpart(&self, other: &Clip) -> Option<&Arc<Clip>> {
        let job = |clip: &Clip| (clip.name.clone(), clip.tracks.map(|it| it.is_reversed));
        self.passages.iter().flat_map(|it| &it.clip).find(|clip| job(clip) == job(other))
    }
}
