//! Which of a glTF's animations is which clip.

use serde_json::{Map, Value, json};

use super::super::{clips::unprefixed, states::is_known_clip};
use crate::{
    formats::common::roles::{is_form_of, words_of},
    pack::{Pack, PackId},
    rig::{Animation, Asset, BUILT_IN_PREFIX},
};

/// An animation is for the first of these that it has a word of, so `Idle_HitReact` is no idle. The best word comes first.
// Not translated: the words are looked for in the names of animations.
const CLIP_WORDS: [(&str, &str); 21] = [
    (
        "",
        "death die dead dying attack melee shoot aim block dodge punch kick spell spellcast reload strafe backward backwards back turn tpose apose static bind drive",
    ),
    ("startle", "startle flinch scare hit hitreact damage hurt"),
    ("land", "land toidle"),
    ("fall", "fall"),
    ("jump", "jump leap hop"),
    ("eat", "eat feed graze chew"),
    ("sleep", "sleep asleep nap"),
    ("lie", "lie lying lay liedown laydown"),
    ("sit", "sit seated sitdown"),
    ("purr", "purr happy wag cheer positive"),
    ("dangle", "dangle hang carried"),
    ("groom", "groom lick"),
    ("stretch", "stretch"),
    ("shake", "shake"),
    ("wave", "wave"),
    ("climb", "climb"),
    ("run", "run gallop sprint"),
    ("walk", "walk trot"),
    ("standup", "standup getup"),
    ("idle", "idle stand survey breath breathe wait"),
    ("walk", "move fly swim crawl slither hover"),
];
const OPENING_WORDS: [&str; 6] = ["down", "start", "begin", "enter", "in", "to"];
const CLOSING_WORDS: [&str; 6] = ["up", "standup", "getup", "end", "exit", "out"];
/// Other animations that start with these become idle actions. The rest, such as a death, play only on request.
const PASTIME_WORDS: [&str; 10] =
    ["idle", "eat", "sniff", "look", "bark", "scratch", "yawn", "graze", "dance", "peck"];
const AIRBORNE_WORDS: [&str; 4] = ["fly", "swim", "hover", "float"];
/// A pose whose height changes by this share from its start to its end is a way into the pose.
const ONE_WAY_SHARE: f32 = 0.12;
const USUAL_FPS: f32 = 24.0;
const SPARE_FPS: f32 = 12.0;
/// Every frame is measured when a model is loaded, so long and spare animations are kept within these.
const MOST_FRAMES_A_CLIP: f32 = 480.0;
const MOST_SPARE_FRAMES: usize = 3000;
const MOST_SPARE_CLIPS: usize = 200;

pub struct Guess {
    pub clips: Map<String, Value>,
    pub actions: Map<String, Value>,
    /// Places among the animations.
    pub idle: usize,
    pub walk: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Opening,
    Middle,
    Closing,
}

struct Candidate<'a> {
    index: usize,
    name: &'a str,
    words: Vec<String>,
    /// The clip that it could be, and how far down [`CLIP_WORDS`] its word is.
    role: Option<(&'static str, (usize, usize))>,
}

impl<'a> Candidate<'a> {
    fn new(index: usize, name: &'a str) -> Self {
        let mut candidate = Self { index, name, words: words_of(name), role: None };
        let mut rows = CLIP_WORDS.iter().enumerate();
        candidate.role = rows.find_map(|(row, (clip, words))| {
            Some((*clip, (row, words.split(' ').position(|it| candidate.has(it))?)))
        });
        candidate
    }

    fn has(&self, stem: &str) -> bool {
        let pairs = self.words.windows(2).map(|it| it.concat());
        self.words.iter().cloned().chain(pairs).any(|it| is_form_of(&it, stem))
    }

    fn phase(&self) -> Phase {
        let is_joined = |ending| {
            self.words.iter().any(|it| {
                ["sit", "lie", "lay"].iter().any(|pose| it.strip_prefix(pose) == Some(ending))
            })
        };
        let stands_last =
            self.has("to") && self.words.last().is_some_and(|it| it == "stand" || it == "idle");
        if CLOSING_WORDS.iter().any(|it| self.has(it)) || stands_last {
            Phase::Closing
        } else if OPENING_WORDS.iter().any(|it| self.has(it)) || is_joined("down") {
            Phase::Opening
        } else {
            Phase::Middle
        }
    }

    /// Lower is better. `Walking_A` beats `Walk_Left`, and sitting on the floor beats sitting on a chair.
    fn rank(&self) -> impl Ord + use<> {
        let is_special = ["chair", "pose", "left", "right", "gallop", "start"]
            .iter()
            .filter(|it| self.has(it))
            .count();
        let other_words = self.words.iter().filter(|it| it.len() > 1 && *it != "idle").count();
        (
            self.name.starts_with(BUILT_IN_PREFIX),
            self.role.map(|it| it.1),
            is_special,
            other_words,
            self.name.len(),
        )
    }
}

/// How `model.json` says that one of our clips is this animation.
pub fn entry_for(clip: &str, name: &str) -> Value {
    let mut entry = json!({"clip": name});
    if clip == "dangle" {
        entry["hang"] = true.into();
    }
    if ["run", "climb"].contains(&clip) {
        entry["loop"] = true.into();
    }
    if AIRBORNE_WORDS.iter().any(|it| Candidate::new(0, name).has(it)) {
        entry["steady"] = true.into();
    }
    if entry.as_object().is_some_and(|it| it.len() == 1) { name.into() } else { entry }
}

pub fn guess(asset: &Asset) -> Guess {
    let mut all: Vec<Candidate> = Vec::new();
    for (index, animation) in asset.animations.iter().enumerate() {
        let name = unprefixed(&animation.name);
        if all.iter().all(|it| it.name != name)
            && (!name.starts_with(BUILT_IN_PREFIX)
                || name.ends_with(" idle")
                || name.ends_with(" walk"))
        {
            all.push(Candidate::new(index, name));
        }
    }
    let best = |clip: &str, phase: Option<Phase>| {
        let fits = |it: &&Candidate| {
            it.role.is_some_and(|it| it.0 == clip) && phase.is_none_or(|phase| it.phase() == phase)
        };
        all.iter().filter(fits).min_by_key(|it| it.rank())
    };
    let seconds = |it: &Candidate| asset.animations[it.index].seconds;
    let entry = |clip: &str, it: &Candidate| match MOST_FRAMES_A_CLIP / seconds(it) {
        fps if fps < USUAL_FPS => {
            json!({"clip": it.name, "fps": fps.max(1.0).floor(), "end": seconds(it).min(MOST_FRAMES_A_CLIP).floor()})
        }
        _ => entry_for(clip, it.name),
    };
    let (mut clips, mut used) = (Map::new(), Vec::new());

    let unnamed = || {
        all.iter().filter(|it| it.role.is_none()).min_by_key(|it| it.name != Animation::ALL_AT_ONCE)
    };
    let idle = best("idle", None);
    let walk = best("walk", None).or(best("run", None)).or(idle.is_none().then(unnamed).flatten());
    let walk = walk.or(best("jump", None)).or(idle).unwrap_or(&all[0]);
    clips.insert(
        "idle".to_owned(),
        idle.map_or(json!({"clip": walk.name, "hold": 0}), |it| entry("idle", it)),
    );
    clips.insert("walk".to_owned(), entry("walk", walk));
    used.extend(idle.into_iter().chain([walk]).map(|it| it.index));

    for (pose, way_in) in [("sit", Some("sitdown")), ("lie", Some("liedown")), ("sleep", None)] {
        let is_one_way = |it: &&Candidate| {
            let [before, after] = [0.0, 1.0].map(|share| asset.bounds(it.index, share));
            let heights = [before.1.y - before.0.y, after.1.y - after.0.y];
            (heights[0] - heights[1]).abs().max((before.1.y - after.1.y).abs())
                > heights[0].max(heights[1]) * ONE_WAY_SHARE
        };
        let middle = best(pose, Some(Phase::Middle));
        let opening = best(pose, Some(Phase::Opening)).or(middle.filter(is_one_way));
        let held = match (middle.filter(|it| !is_one_way(it)), opening) {
            (Some(middle), _) => entry(pose, middle),
            (None, Some(opening)) => json!({"clip": opening.name, "hold": "last"}),
            (None, None) => continue,
        };
        clips.insert(pose.to_owned(), held);
        clips.extend(way_in.zip(opening).map(|(clip, it)| (clip.to_owned(), entry(clip, it))));
        let closing =
            best(pose, Some(Phase::Closing)).or(best("standup", None)).filter(|_| pose == "sit");
        let way_out = closing
            .map(|it| entry("standup", it))
            .or(opening.map(|_| json!({"reverse": "sitdown"})));
        clips.extend(way_out.filter(|_| pose == "sit").map(|it| ("standup".to_owned(), it)));
        used.extend([middle, opening, closing].into_iter().flatten().map(|it| it.index));
    }
    for (clip, _) in CLIP_WORDS
        .iter()
        .filter(|it| !["", "sit", "lie", "sleep", "standup", "idle", "walk"].contains(&it.0))
    {
        if let Some(candidate) =
            best(clip, None).filter(|it| *clip != "run" || it.index != walk.index)
        {
            clips.insert((*clip).to_owned(), entry(clip, candidate));
            used.push(candidate.index);
        }
    }

    let mut actions = Map::new();
    let pastime = || json!({"pose": "stand", "weight": 1, "cooldown": 30});
    if let Some(eating) = clips.get("eat").cloned() {
        clips.insert("nibble".to_owned(), eating);
        actions.insert("nibble".to_owned(), pastime());
    }
    let is_pastime = |it: &Candidate| {
        it.role.is_none_or(|it| ["idle", "eat"].contains(&it.0))
            && it
                .words
                .first()
                .is_some_and(|first| PASTIME_WORDS.iter().any(|it| is_form_of(first, it)))
    };
    let mut spare = Vec::from_iter(all.iter().filter(|it| {
        !used.contains(&it.index)
            && it.name != Animation::ALL_AT_ONCE
            && !it.name.starts_with(BUILT_IN_PREFIX)
    }));
    spare.sort_by_key(|it| !is_pastime(it));
    let mut frames_left = MOST_SPARE_FRAMES
        .min(100_000_000 / asset.mesh.vertices.len())
        .min(1_000_000 / asset.skeleton.names.len());
    for candidate in spare.into_iter().take(MOST_SPARE_CLIPS) {
        let name = PackId::from_name(candidate.name).to_string().replace('-', "_");
        let is_taken = clips.contains_key(&name)
            || is_known_clip(&name.replace('_', ""))
            || Pack::finds_by_name(&name);
        let Some(left) = frames_left
            .checked_sub((seconds(candidate) * SPARE_FPS) as usize + 2)
            .filter(|_| !is_taken)
        else {
            continue;
        };
        frames_left = left;
        actions.extend(is_pastime(candidate).then(|| (name.clone(), pastime())));
        clips.insert(name, json!({"clip": candidate.name, "fps": SPARE_FPS as u32}));
    }
    Guess { clips, actions, idle: idle.unwrap_or(walk).index, walk: walk.index }
}
