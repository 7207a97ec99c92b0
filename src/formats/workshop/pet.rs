//! Makes a pet of a `pet_config.json`, or of a pose package's one pose.

use std::sync::Arc;

use super::{
    guide,
    pose::{self, PoseFrames, USUAL_BUBBLE_SECONDS, Written},
};
use crate::{
    base::{language::t, text},
    formats::{
        Contents,
        common::{assets::Assets, care, routine},
    },
    pack::{
        BodyTraits, Clip, Condition, Cue, End, Facing, Fact, JumpRange, KeySpeed, Motion, Pack,
        PackId, Route, Span, State, Successor, guide::Guide,
    },
    syntax::json::Field,
};

/// The format gives no size, speed or jump.
pub const USUAL_SIDE_PX: f64 = 128.0;
pub const SIDES_PX: std::ops::RangeInclusive<f64> = 16.0..=1024.0;
pub const WALK_SIDES_PER_SECOND: f32 = 0.5;
pub const WALK_SPEEDS: std::ops::RangeInclusive<f64> = 0.1..=4.0;
const JUMP: JumpRange = JumpRange { up_px: 520.0, sideways_px: 360.0 };

const MAX_POSES: usize = 200;
const FOCUS_BUBBLE_SECONDS: f64 = 60.0;
const KEY_SPEED_PREFIX: &str = "按鍵速度 ";
const KEY_SPEED_SUFFIX: &str = "，主人手速快到出現殘影!!";

/// The poses that the pet takes by itself. Any other is called from the menu.
pub const BASE_POSES: [&str; 6] = ["idle", "walk", "drag", "fall", "focus", "screen_top"];
/// Those of them in which nothing else moves it.
const OWN_CHOICES: [&str; 2] = ["idle", "walk"];
/// A pose from the menu that has one of these keys also answers that cue.
const HINTS: [(&str, Cue); 3] = [("sit", Cue::Sit), ("sleep", Cue::Sleep), ("happy", Cue::Stroked)];

type PoseEntry<'a> = (String, Field<'a>, Written);

pub fn read(config: &Field, title: &str, assets: &Assets) -> Contents {
    let section = config.get("care");
    let care = section.members().map(|_| care::read(&section, "events", assets));
    let (block, poses) = (config.get("poses"), read_poses(&config.get("poses"), assets));
    let name = config.get("pet_name").lenient().label(80).unwrap_or_else(|| title.to_owned());
    let pack = full_pet(config, &poses, &name, assets);
    if pack.is_none()
        && poses.iter().all(|(.., pose)| pose.pictures.is_none())
        && !assets.has_errors()
    {
        let message = t!("workshop-no-art");
        if care.is_some() { block.warn(message) } else { block.reject(message) }
    }
    let prompts = poses.iter().map(|(key, _, pose)| guide::for_pose(key, pose.label.as_deref()));
    Contents {
        pack,
        care,
        guide: Guide { is_group: true, prompts: prompts.collect() },
        cover: None,
    }
}

fn read_poses<'a>(block: &Field<'a>, assets: &Assets) -> Vec<PoseEntry<'a>> {
    let members = block.members().unwrap_or_default();
    if members.len() > MAX_POSES {
        block.warn(t!("read-only-first", limit = MAX_POSES));
    }
    let mut poses: Vec<PoseEntry> = Vec::new();
    for (key, field) in members.into_iter().take(MAX_POSES) {
        let key = text::fold(&text::one_line(key, 64));
        if key.is_empty() || poses.iter().any(|(known, ..)| *known == key) {
            field.warn(t!("workshop-nameless-pose"));
        } else if field.clone().lenient().members().is_some() {
            let seconds = if key == "focus" { FOCUS_BUBBLE_SECONDS } else { USUAL_BUBBLE_SECONDS };
            let pose = pose::read(&field, None, seconds, assets);
            poses.push((key, field, pose));
        }
    }
    poses
}

fn full_pet(config: &Field, poses: &[PoseEntry], name: &str, assets: &Assets) -> Option<Pack> {
    let field_of = |key: &str| config.get("poses").get(key).lenient();
    let base = |key: &str| {
        poses.iter().find(|(known, _, pose)| known == key && pose.is_enabled).map(|it| &it.2)
    };
    let art_of = |key| base(key)?.pictures.as_ref();
    let idle_art = art_of("idle").or_else(|| {
        let (key, _, pose) = poses.iter().find(|(.., pose)| pose.pictures.is_some())?;
        field_of("idle").warn(t!("workshop-no-idle", key));
        pose.pictures.as_ref()
    })?;
    let side_px = config.get("size_px").lenient().bounded(SIDES_PX).unwrap_or(USUAL_SIDE_PX) as f32;
    let mut pack = standing(assets.pack_id(), name, idle_art, side_px);
    pack.body.walk_px_per_second *=
        field_of("walk").get("walk_speed").bounded(WALK_SPEEDS).unwrap_or(1.0) as f32;
    pack.clips.push(art_of("walk").unwrap_or(idle_art).clip("walk", side_px, true, None));
    for key in ["drag", "fall", "focus", "screen_top"] {
        let hangs_px = (key == "screen_top").then_some(pack.body.extent.y);
        pack.clips.extend(art_of(key).map(|art| art.clip(key, side_px, false, hangs_px)));
    }
    add_base_states(&mut pack, &|key, state| {
        let Some(pose) = base(key) else { return state };
        State { weight: if pose.route.is_some() { 0.0 } else { state.weight }, ..pose.voice(state) }
    });

    for (key, field, pose) in poses {
        let label = pose.label.clone().unwrap_or_else(|| text::as_title(key));
        if !BASE_POSES.contains(&key.as_str()) {
            let state = add_pose(&mut pack, key, label, pose, side_px);
            let cue = HINTS
                .iter()
                .find(|(hint, _)| hint == key && pose.is_enabled && pose.route.is_none());
            pack.cues.extend(cue.map(|(_, cue)| (*cue, state)));
            continue;
        }
        if pose.route.is_some() && !OWN_CHOICES.contains(&key.as_str()) {
            field.get("movement").warn(t!("workshop-movement-ignored", key));
        } else if pose.route.is_some() && pose.is_enabled {
            // The plain state stays, for when the pet must keep still or go somewhere.
            let state = posed_state(&mut pack, &format!("{key}-moving"), pose, side_px);
            let when = Condition::unless(Fact::UserAway);
            pack.states.push(Arc::new(State { weight: 1.0, when, ..state }));
        }
        let entry = pack
            .state(key)
            .filter(|_| pose.hotkey.is_some())
            .map(|state| pose.menu_entry(label, state));
        pack.poses.extend(entry);
    }
    pack.key_speed = key_speed(&field_of("focus"));
    pack.routine = routine::read(&|key| config.get(key).lenient(), &pack, assets);
    Some(pack)
}

/// A pet that does its pose again and again, so that the package can be seen by itself.
pub fn of_one_pose(root: &Field, title: &str, assets: &Assets) -> Option<Pack> {
    let field = root.get("pose");
    let pose = pose::read(&field, Some(root), USUAL_BUBBLE_SECONDS, assets);
    // A package from before there was a `pose` block has only its title for a name.
    // Not translated: the label becomes part of the pack, and names its state.
    let label = pose
        .label
        .clone()
        .unwrap_or_else(|| if field.is_present() { "Untitled Pose" } else { title }.to_owned());
    let side_px = USUAL_SIDE_PX as f32;
    let mut pack = match &pose.pictures {
        Some(pictures) => standing(assets.pack_id(), title, pictures, side_px),
        None if assets.has_errors() => return None,
        None => {
            field.get("animation_paths").warn(t!("workshop-no-frames"));
            stand_in(assets, title)?
        }
    };
    let first_frame = pack.default_clip.frames[..1].to_vec();
    pack.default_clip = Arc::new(Clip::of_pictures("idle", first_frame));
    pack.clips.retain(|clip| clip.name != "idle");
    add_base_states(&mut pack, &|_, state| state);
    let key = PackId::from_name(&label).to_string();
    let mut state = State::clone(&add_pose(&mut pack, &key, label, &pose, side_px));

    state.next = Some(vec![Successor::new("idle", 1.0)]);
    let pause = End::After(Span::seconds(1.5, 1.5));
    let next = Some(vec![Successor::new(&state.name, 1.0)]);
    let idle = Arc::new(State { next, ..State::simple("idle", "idle", Motion::Still, pause) });
    pack.poses[0].state = Arc::new(State { weight: 1.0, ..state });
    pack.states = vec![idle.clone(), pack.poses[0].state.clone()];
    pack.cues.insert(Cue::Rest, idle);
    pack.thumbnail = pack.clip(&pack.poses[0].state.name).cloned();
    pack.is_one_pose = true;
    Some(pack)
}

/// The built-in cat's body, for showing a pose that has no art.
fn stand_in(assets: &Assets, name: &str) -> Option<Pack> {
    let cat = assets.built_in_pet("cat")?;
    let [idle, walk] = ["idle", "walk"].map(|clip| cat.resolve_clip(clip).0.clone());
    Some(Pack { clips: vec![walk], ..Pack::bare(assets.pack_id(), name, cat.body.clone(), idle) })
}

fn standing(id: &PackId, name: &str, idle: &PoseFrames, side_px: f32) -> Pack {
    let body = BodyTraits {
        extent: idle.extent(side_px),
        walk_px_per_second: side_px * WALK_SIDES_PER_SECOND,
        faces: Facing::Right,
        jump: Some(JUMP),
        rendering: idle.rendering(),
        figure: None,
        frame_side_px: Some(side_px),
    };
    Pack::bare(id, name, body, idle.clip("idle", side_px, false, None))
}

fn add_base_states(pack: &mut Pack, with_voice: &dyn Fn(&str, State) -> State) {
    let seconds = |min, max| End::After(Span::seconds(min, max));
    let still = |key, end| State::simple(key, key, Motion::Still, end);
    let walk = State::simple("walk", "walk", Motion::Walk { pace: 1.0 }, seconds(3.0, 9.0));
    let mut cling = still("screen_top", seconds(120.0, 300.0));
    cling.steps[0].route = Some(Arc::new(Route::CLING));
    let has_art = |key| pack.clip(key).is_some();
    let states = [
        Some((Some(Cue::Rest), State { weight: 1.0, ..still("idle", seconds(4.0, 10.0)) })),
        Some((None, State { weight: 1.0, when: Condition::unless(Fact::UserAway), ..walk })),
        Some((Some(Cue::Held), still("drag", End::Interrupted))),
        Some((Some(Cue::Fall), still("fall", End::Interrupted))),
        Some((Some(Cue::Focus), still("focus", End::Interrupted))),
        has_art("screen_top").then_some((Some(Cue::Cling), cling)),
    ];
    for (cue, state) in states.into_iter().flatten() {
        let state = Arc::new(with_voice(&state.name.clone(), state));
        pack.cues.extend(cue.map(|cue| (cue, state.clone())));
        pack.states.push(state);
    }
    pack.cues.insert(
        Cue::Land,
        Arc::new(State::simple("landing", "idle", Motion::Still, seconds(0.22, 0.22))),
    );
}

/// Its clip is added to the pack.
fn posed_state(pack: &mut Pack, key: &str, pose: &Written, side_px: f32) -> State {
    let name = pack.free_name(key);
    let mut state = pose.state(&name);
    match pose.clip(&name, side_px) {
        Some(clip) => pack.clips.push(clip),
        None => state.steps[0].clips = pack.clips_to_stand_in(&state),
    }
    state
}

fn add_pose(pack: &mut Pack, key: &str, label: String, pose: &Written, side_px: f32) -> Arc<State> {
    let state = Arc::new(posed_state(pack, key, pose, side_px));
    pack.states.push(state.clone());
    pack.poses.push(pose.menu_entry(label, &state));
    state
}

fn key_speed(focus: &Field) -> KeySpeed {
    let words = |key, usual: &str| focus.get(key).fragment(100).unwrap_or_else(|| usual.to_owned());
    KeySpeed {
        is_enabled: focus.get("focus_key_speed_enabled").flag().unwrap_or(false),
        prefix: words("focus_key_speed_prefix", KEY_SPEED_PREFIX),
        suffix: words("focus_key_speed_suffix", KEY_SPEED_SUFFIX),
    }
}
