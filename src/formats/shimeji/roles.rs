//! The parts of a pack that Perch itself calls on, found by their stock names, or else by what they are called and do.

use std::sync::Arc;

use crate::{
    formats::common::roles::known_clip,
    pack::{
        Act, ActKind, Clip, Condition, Cue, End, Fact, FeatClip, Formula, FormulaInputs, Motion,
        Pack, Span, State,
    },
};

const FALL: &[&str] = &["Fall", "落下する"];
const THROWN: &[&str] = &["Thrown", "投げられる"];
const DRAGGED: &[&str] = &["Dragged", "ドラッグされる"];
const CHASE: &[&str] = &["ChaseMouse", "マウスの周りに集まる"];

pub struct UsualLook {
    pub action: String,
    pub look: FeatClip,
    pub is_on_floor: bool,
    pub is_fall: bool,
}

/// The one that shows when nothing special holds, such as a costume's condition.
pub fn usual_look(looks: &[FeatClip]) -> Option<&FeatClip> {
    let plain = &FormulaInputs::default();
    let holds = |it: &&FeatClip| it.when.as_ref().is_none_or(|it| it.holds(plain, plain));
    looks.iter().find(holds).or(looks.last())
}

type Role<'a> = Option<&'a FeatClip>;

pub struct RoleClips<'a> {
    stand: Role<'a>,
    walk: Role<'a>,
    sit: Role<'a>,
    lie: Role<'a>,
    falling: Role<'a>,
    bounce: Role<'a>,
    pleased: Role<'a>,
}

impl<'a> RoleClips<'a> {
    pub fn among(looks: &'a [UsualLook]) -> Self {
        let stock = |names: &[&str]| {
            names
                .iter()
                .find_map(|name| looks.iter().find(|it| it.action.eq_ignore_ascii_case(name)))
        };
        let on_floor = |moves: bool| {
            looks.iter().filter(move |it| it.is_on_floor && (it.look.travel().x > 0.0) == moves)
        };
        let called = |clip: &str, moves: bool| {
            on_floor(moves)
                .filter(|it| known_clip(&it.action) == Some(clip))
                .min_by_key(|it| it.action.len())
        };
        let sit = stock(&["Sit", "座る"]).or(called("sit", false));
        let roles = [
            stock(&["Stand", "立つ"]).or(called("idle", false)).or(on_floor(false).next()),
            (stock(&["Walk", "歩く"]).or(called("walk", true)).or(stock(&["Run", "走る"])))
                .or(on_floor(true).next()),
            sit,
            stock(&["Sprawl", "寝そべる"])
                .or(called("sleep", false))
                .or(called("lie", false))
                .or(sit),
            stock(&["Falling", "落ちる"]).or(looks.iter().find(|it| it.is_fall)),
            stock(&["Bouncing", "跳ねる"]).or(called("land", false)),
            stock(&["SitAndLookUp", "座って見上げる"]).or(called("happy", false)),
        ];
        let [stand, walk, sit, lie, falling, bounce, pleased] =
            roles.map(|it| it.map(|it| &it.look));
        Self { stand, walk, sit, lie, falling, bounce, pleased }
    }

    pub fn standing<'c>(&self, clips: &'c [Arc<Clip>]) -> Option<&'c Arc<Clip>> {
        clips.iter().find(|clip| self.stand.is_none_or(|it| it.clip == clip.name))
    }

    pub fn walk_px_per_beat(&self) -> Option<f32> {
        self.walk
            .map(|it| it.travel().x / it.beats() as f32)
            .filter(|pace| (0.1..100.0).contains(pace))
    }
}

/// Gives `pack` its `behaviours`, and an answer to each cue.
pub fn cast(pack: &mut Pack, clips: &RoleClips, mut behaviours: Vec<State>) {
    let plain = |name, role: Role, motion, end| {
        State::simple(name, role.map_or(&pack.default_clip.name, |it| &it.clip), motion, end)
    };
    let lasting = |min, max| End::After(Span::seconds(min, max));
    let find = |names: &[&str]| behaviours.iter().find(|it| names.contains(&it.name.as_str()));
    let reflex = |names, fallback: State| match find(names) {
        Some(own) => State { steps: fallback.steps, when: Condition::ALWAYS, ..own.clone() },
        None => fallback,
    };
    let mut fall = reflex(FALL, plain("falling", clips.falling, Motion::Still, End::Interrupted));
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
        ..plain("sleep", clips.lie, Motion::Still, lasting(30.0, 60.0))
    };
    let cues = [
        (Cue::Fall, fall),
        (Cue::Held, reflex(DRAGGED, plain("held", clips.falling, Motion::Still, End::Interrupted))),
        (Cue::Land, plain("landing", clips.bounce, Motion::Still, lasting(0.3, 0.3))),
        (Cue::Rest, plain("standing", clips.stand, Motion::Still, lasting(3.0, 6.0))),
        (Cue::Sit, plain("sitting", clips.sit, Motion::Still, lasting(6.0, 12.0))),
        (Cue::Lie, plain("lying", clips.lie, Motion::Still, lasting(6.0, 12.0))),
        (Cue::Stroked, plain("stroked", clips.pleased, Motion::Still, lasting(2.0, 2.0))),
        (Cue::Sleep, sleep.clone()),
    ];
    let walk = State {
        is_filler: true,
        ..plain("walking", clips.walk, Motion::Walk { pace: 1.0 }, lasting(4.0, 10.0))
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
