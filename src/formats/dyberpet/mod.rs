//! DyberPet roles: `pet_conf.json` names acts, which `act_conf.json` makes of the pictures in `action`.

mod acts;

use std::sync::Arc;

use self::acts::{Acts, RoleAct};
use super::{
    Format, Import, Manifest,
    common::{installed_name, roles::known_clip, usual},
    file_named,
};
use crate::{
    base::language::t,
    pack::{
        About, BodyTraits, Condition, Cue, End, Facing, Fact, Motion, Pack, PackId, Span, State,
        Step,
    },
    source::{Entry, Source},
    syntax::json::{Document, Field, number_in},
};

const PET_FILE: &str = "pet_conf.json";
const ACT_FILE: &str = "act_conf.json";
/// Each field that names an act, and what Perch calls that clip.
const ROLES: [(&str, &str); 5] = [
    ("default", "idle"),
    ("drag", "held"),
    ("fall", "fall"),
    ("on_floor", "land"),
    ("focus", "typing"),
];
const USUAL_CHANCE: f64 = 0.2;
/// An act that needs more affection than this is the program's own.
const HIGHEST_LEVEL: f64 = 100.0;
const FULLEST_HUNGRY_TIER: f64 = 1.0;
const MAX_ENTRIES: usize = 256;

pub fn recognise(source: &Source, entries: &[Entry], folder_name: &str) -> Vec<Manifest> {
    let file = file_named(entries, PET_FILE).filter(|_| file_named(entries, ACT_FILE).is_some());
    let id = || PackId::from_name(installed_name::read(source).as_deref().unwrap_or(folder_name));
    Vec::from_iter(file.map(|file| Manifest::new(Format::DyberPet, file, Some(id()))))
}

pub(super) fn import(import: &Import, about: &mut About) -> Option<Pack> {
    let Import { source, report, .. } = *import;
    about.name = installed_name::read(source).unwrap_or(about.name.clone());
    installed_name::keep(import, &about.name);
    let pet = Document::read(source, import.manifest, report)?;
    let listed = Document::read(source, &source.find(ACT_FILE).ok()?, report)?;
    let root = pet.root();
    let scale = root.get("scale").number(0.01..=16.0).unwrap_or(1.0) as f32;
    let mut acts = Acts::new(import, listed.root(), scale);

    root.get("default").required(&t!("dyberpet-add-default"));
    // The fullest tier's is how it usually takes a pat.
    let patted = root.get("patpat");
    let patted =
        if patted.is_object() { patted.members()?.pop().map(|it| it.1) } else { Some(patted) };
    let roles = ROLES
        .map(|(key, clip)| (root.get(key), clip))
        .into_iter()
        .chain(patted.map(|it| (it, "happy")));
    for (field, clip) in roles {
        acts.add_as(&if clip == "idle" { field } else { field.lenient() }, clip);
    }
    let walk_px_per_second = acts.add_walk();
    let idle = acts.clips.iter().find(|it| it.name == "idle")?.clone();
    let entries = root.get("random_act").list().unwrap_or_default().into_iter().take(MAX_ENTRIES);
    let entries = Vec::from_iter(entries.map(Field::lenient));
    let pastimes = Vec::from_iter(
        entries.iter().filter_map(|it| read_state(it, &mut acts, walk_px_per_second)),
    );

    let measured =
        idle.frames[0].art.measure().map_err(|error| root.get("default").reject(error)).ok()?;
    let body = BodyTraits {
        extent: measured.bounds.size().as_vec2() * scale,
        walk_px_per_second: walk_px_per_second.unwrap_or(usual::SPEED_PX_PER_SECOND),
        faces: Facing::Right,
        jump: Some(usual::JUMP),
        rendering: measured.rendering,
        figure: None,
        frame_side_px: None,
    };
    let mut pack = Pack { clips: acts.clips, ..Pack::bare(import.id, &about.name, body, idle) };
    let resting = State {
        weight: pastimes.iter().map(|it| it.weight).sum::<f32>().max(0.1),
        ..usual::state("idle")
    };
    // Its own walks are tied to a number of steps, and errands need one that is not.
    let walk =
        walk_px_per_second.map(|_| State { weight: 0.0, is_filler: true, ..usual::state("walk") });
    let mut states = Vec::from_iter([resting].into_iter().chain(walk));
    for mut state in pastimes {
        while states.iter().any(|it| it.name.eq_ignore_ascii_case(&state.name)) {
            state.name.push('+');
        }
        states.push(state);
    }
    pack.states = states.into_iter().map(Arc::new).collect();
    pack.cues = usual::cues(&pack);
    if let Some(asleep) = pack.clips.iter().rfind(|it| known_clip(&it.name) == Some("sleep")) {
        let sleep = State::simple(
            "sleep",
            &asleep.name,
            Motion::Still,
            End::After(Span::seconds(15.0, 30.0)),
        );
        pack.cues.entry(Cue::Sleep).or_insert(Arc::new(sleep));
    }
    Some(pack)
}

fn read_state(entry: &Field, acts: &mut Acts, walk_px_per_second: Option<f32>) -> Option<State> {
    let listed = entry.get("act_list").required(&t!("dyberpet-add-acts")).list()?;
    let step = |act: RoleAct| {
        let pace = act
            .px_per_second
            .zip(walk_px_per_second)
            .map(|(own, usual)| (own / usual).clamp(0.1, 8.0));
        let motion = pace.map_or(Motion::Still, |pace| Motion::Walk { pace });
        Step::new(&act.clip, motion, End::Played(act.plays))
    };
    let steps =
        Vec::from_iter(listed.iter().take(MAX_ENTRIES).filter_map(|it| acts.named(it)).map(step));
    let kind = entry.get("act_type").list().unwrap_or_default();
    let [tier, level] = [0, 1].map(|at| kind.get(at).and_then(Field::value).and_then(number_in));
    let chance = entry.get("act_prob").number(0.0..=1e6).unwrap_or(USUAL_CHANCE) as f32;
    let is_internal = level.is_some_and(|it| it > HIGHEST_LEVEL);
    let is_for_hunger = tier.is_some_and(|it| it <= FULLEST_HUNGRY_TIER);
    let name = entry.get("name").label(80).unwrap_or(steps.first()?.clips[0].clone());
    Some(State {
        weight: if is_internal { 0.0 } else { chance },
        is_filler: is_internal,
        offered_when: if is_for_hunger { Condition::Is(Fact::Hungry) } else { Condition::ALWAYS },
        steps,
        ..State::simple(&name, "", Motion::Still, End::Interrupted)
    })
}
