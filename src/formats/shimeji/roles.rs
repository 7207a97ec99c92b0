//! The parts of a pack that Perch itself calls on, found by the names that nearly all packs give them.

use std::sync::Arc;

use crate::pack::{
    Act, ActKind, Clip, Condition, Cue, End, Fact, Formula, Motion, Pack, Span, State,
};

pub const STAND: &[&str] = &["Stand", "立つ"];
pub const WALK: &[&str] = &["Walk", "歩く", "Run", "走る"];
const SIT: &[&str] = &["Sit", "座る"];
const LIE: &[&str] = &["Sprawl", "寝そべる", "Sit", "座る"];
const FALLING: &[&str] = &["Falling", "落ちる"];
const BOUNCE: &[&str] = &["Bouncing", "跳ねる"];
const PLEASED: &[&str] = &["SitAndLookUp", "座って見上げる"];

const FALL: &[&str] = &["Fall", "落下する"];
const THROWN: &[&str] = &["Thrown", "投げられる"];
const DRAGGED: &[&str] = &["Dragged", "ドラッグされる"];
const CHASE: &[&str] = &["ChaseMouse", "マウスの周りに集まる"];

pub fn clip_for<'a>(clips: &'a [Arc<Clip>], names: &[&str]) -> Option<&'a Arc<Clip>> {
    names.iter().find_map(|name| clips.iter().find(|clip| clip.name.eq_ignore_ascii_case(name)))
}

/// Gives `pack` its `behaviours`, and an answer to each cue.
pub fn cast(pack: &mut Pack, mut behaviours: Vec<State>) {
    let plain = |name, clips, motion, end| {
        let clip = clip_for(&pack.clips, clips).unwrap_or(&pack.default_clip);
        State::simple(name, &clip.name, motion, end)
    };
    let lasting = |min, max| End::After(Span::seconds(min, max));
    let find = |names: &[&str]| behaviours.iter().find(|it| names.contains(&it.name.as_str()));
    let reflex = |names, fallback: State| match find(names) {
        Some(own) => State { steps: fallback.steps, when: Condition::ALWAYS, ..own.clone() },
        None => fallback,
    };
    let mut fall = reflex(FALL, plain("falling", FALLING, Motion::Still, End::Interrupted));
    if let Some((thrown, dropped)) =
        find(THROWN).and_then(|it| it.act.clone()).zip(fall.act.clone())
    {
        let when = Formula::plain("pet.fling_x || pet.fling_y").ok();
        let thrown =
            Arc::new(Act { when, kind: ActKind::Series { parts: vec![thrown], repeats: false } });
        fall.act = Some(Act::always(ActKind::FirstOf(vec![thrown, dropped])));
    }
    let sleep = State {
        weight: 1.0,
        when: Condition::Is(Fact::UserAway),
        ..plain("sleep", LIE, Motion::Still, lasting(30.0, 60.0))
    };
    let cues = [
        (Cue::Fall, fall),
        (Cue::Held, reflex(DRAGGED, plain("held", FALLING, Motion::Still, End::Interrupted))),
        (Cue::Land, plain("landing", BOUNCE, Motion::Still, lasting(0.3, 0.3))),
        (Cue::Rest, plain("standing", STAND, Motion::Still, lasting(3.0, 6.0))),
        (Cue::Sit, plain("sitting", SIT, Motion::Still, lasting(6.0, 12.0))),
        (Cue::Lie, plain("lying", LIE, Motion::Still, lasting(6.0, 12.0))),
        (Cue::Stroked, plain("stroked", PLEASED, Motion::Still, lasting(2.0, 2.0))),
        (Cue::Sleep, sleep.clone()),
    ];
    let walk = State {
        is_filler: true,
        ..plain("walking", WALK, Motion::Walk { pace: 1.0 }, lasting(4.0, 10.0))
    };
    for state in &mut behaviours {
        let is = |names: &[&str]| names.contains(&state.name.as_str());
        state.is_filler =
            state.is_filler && !is(CHASE) || [FALL, THROWN, DRAGGED].into_iter().any(is);
    }
    behaviours.retain(|it| it.name != walk.name && it.name != sleep.name);
    pack.cues = cues.into_iter().map(|(cue, state)| (cue, Arc::new(state))).collect();
    pack.states = [walk, sleep].into_iter().chain(behaviours).map(Arc::new).collect();
}
