//! Gives any pack that has a clip for it the states that climb windows and the screen.

use std::{sync::Arc, time::Duration};

use bevy::math::Vec2;
use bevy::reflect::Reflect;

use super::{
    Act, ActKind, BEAT, Clip, Condition, End, Facing, Fact, Feat, FeatClip, Formula, Frame, Gait,
    Motion, Pack, Span, State, Stride, Surface,
};

pub const CLIMBING: &[&str] = &["climb", "climbing"];
pub const CEILING: &[&str] = &["ceiling"];

const CLIMBING_PACE: f32 = 0.8;
const COOLDOWN: Duration = Duration::from_secs(240);
/// A pet that has just been handled stays within reach for a while.
const SETTLING_SECONDS: u32 = 20;
/// The way round the screen is long, and would keep a pet from finding the windows as Perch starts.
const SETTLING_FOR_THE_SCREEN_SECONDS: u32 = 120;
/// It sets out for nothing that is more seconds of walking away.
const FARTHEST_SECONDS: f32 = 15.0;
const JUMP_PX_PER_BEAT: f32 = 18.0;
/// How far the bottom of a window may be over its head.
pub const HIGHEST_CATCH_PX: f32 = 260.0;

/// A climb on the way to somewhere, from beside its wall. Lengths are pixels at the pet's usual size.
#[derive(Reflect, Debug, Clone, Copy, PartialEq)]
pub enum Climb {
    /// Up from this point on its side, to its top.
    Window { catch: Vec2, facing: Facing },
    /// Up its side and along its top, to drop from this x.
    Screen { facing: Facing, drop_x: f32 },
}

/// What every climb is put together from.
struct Parts<'a> {
    wall: &'a str,
    ceiling: Option<&'a str>,
    extent: Vec2,
    px_per_beat: f32,
}

fn formula(text: &str) -> Option<Formula> {
    Formula::plain(text).ok()
}

fn feat(gait: Gait, grip: Option<Surface>, clip: &str, velocity: Vec2) -> Arc<Act> {
    let strides = [Stride { beats: 1, velocity, sound: None }].into();
    let looks = vec![FeatClip { when: None, clip: clip.to_owned(), strides, hotspots: Vec::new() }];
    Act::always(ActKind::Feat(Arc::new(Feat { gait, grip, looks, ..Feat::default() })))
}

fn shift(ahead_px: f32, down_px: f32) -> Arc<Act> {
    let x = formula(&format!("pet.faces_right ? {ahead_px} : -({ahead_px})"));
    Act::always(ActKind::Shift([x, Some(Formula::number(down_px))]))
}

fn face(is_right: &str) -> Arc<Act> {
    Act::always(ActKind::Turn(formula(is_right)))
}

impl Parts<'_> {
    fn along(&self, grip: Surface, clip: &str, x: &str) -> Arc<Act> {
        feat(Gait::Travel([formula(x), None]), Some(grip), clip, Vec2::X * self.px_per_beat)
    }

    fn climb_to(&self, y: &str) -> Arc<Act> {
        let up = Vec2::NEG_Y * self.px_per_beat * CLIMBING_PACE;
        feat(Gait::Travel([None, formula(y)]), Some(Surface::Wall), self.wall, up)
    }

    fn up_the_screen(&self, is_right: &str, drop_x: &str) -> Vec<Arc<Act>> {
        let (half, height) = (self.extent.x / 2.0, self.extent.y);
        let mut parts = vec![
            face(is_right),
            shift(half, 0.0),
            self.climb_to(&format!("screen.top + {height}")),
            shift(-half, 0.0),
        ];
        parts.extend(self.ceiling.iter().flat_map(|clip| {
            [shift(0.0, -height), self.along(Surface::Ceiling, clip, drop_x), shift(0.0, height)]
        }));
        parts
    }

    fn up_a_window(&self, catch: [&str; 2], is_right: &str) -> Vec<Arc<Act>> {
        let half = self.extent.x / 2.0;
        let jump = Gait::Jump { to: catch.map(formula), speed: Formula::number(JUMP_PX_PER_BEAT) };
        vec![
            feat(jump, None, self.wall, Vec2::ZERO),
            face(is_right),
            self.climb_to(&format!("window.top + {half}")),
            shift(half, -half),
        ]
    }
}

impl Pack {
    pub(super) fn fill_in_climbing(&mut self) {
        if self.states.iter().all(|state| state.act.is_none())
            && let Some(states) = self.climbing_states()
        {
            self.states.extend(states.map(Arc::new));
        }
    }

    /// The clip in which its acts go along a wall or a ceiling, if any does.
    pub fn climbing_clip(&self, surface: Surface) -> Option<&str> {
        let feats = self.states.iter().flat_map(|it| &it.act).flat_map(|act| act.feats());
        let mut looks =
            feats.filter(|feat| feat.grip == Some(surface)).flat_map(|feat| &feat.looks);
        looks.find(|look| look.travel() != Vec2::ZERO).map(|look| look.clip.as_str())
    }

    /// The state that makes this climb. It is brisker than one for pleasure.
    pub fn climbing_state(&self, climb: Climb) -> Option<State> {
        let parts = Parts {
            wall: self.climbing_clip(Surface::Wall)?,
            ceiling: self.climbing_clip(Surface::Ceiling),
            extent: self.body.extent,
            px_per_beat: self.body.walk_px_per_second * self.running_pace() * BEAT.as_secs_f32(),
        };
        let is_right = |facing| if facing == Facing::Right { "1" } else { "0" };
        let series = match climb {
            Climb::Window { catch, facing } => {
                parts.up_a_window([&catch.x.to_string(), &catch.y.to_string()], is_right(facing))
            }
            Climb::Screen { facing, drop_x } => {
                parts.up_the_screen(is_right(facing), &drop_x.to_string())
            }
        };
        let act = Some(Act::always(ActKind::Series { parts: series, repeats: false }));
        Some(State { act, ..State::simple("climb", parts.wall, Motion::Still, End::Interrupted) })
    }

    /// The clip by which to know `state`. A climb starts with a walk, which would not tell it apart.
    pub fn emblem_of<'a>(&'a self, state: &'a State) -> &'a Arc<Clip> {
        let mut feats = state.act.iter().flat_map(|act| act.feats());
        let climbs = feats.any(|feat| feat.grip == Some(Surface::Wall));
        let climbing = CLIMBING.iter().find_map(|name| self.clip(name)).filter(|_| climbs);
        climbing.unwrap_or_else(|| self.resolve_clip(&state.steps[0].clips[0]).0)
    }

    fn climbing_states(&mut self) -> Option<[State; 2]> {
        let mut steps = self.states.iter().flat_map(|state| &state.steps);
        let walk =
            steps.find(|it| matches!(it.motion, Motion::Walk { .. }))?.clips.first()?.clone();
        let wall = self.anchored_to(Surface::Wall, CLIMBING, "on-wall")?;
        let ceiling = self.anchored_to(Surface::Ceiling, CEILING, "on-ceiling");
        let Vec2 { x: width, y: height } = self.body.extent;
        let (half, step) = (width / 2.0, self.body.walk_px_per_second * BEAT.as_secs_f32());
        let farthest = self.body.walk_px_per_second * FARTHEST_SECONDS;

        let parts = Parts {
            wall: &wall,
            ceiling: ceiling.as_deref(),
            extent: self.body.extent,
            px_per_beat: step,
        };
        let walk_to = |x: &str| parts.along(Surface::Floor, &walk, x);

        let is_right = "pet.x > (screen.left + screen.right) / 2";
        let screen_side = format!("{is_right} ? screen.right - {half} : screen.left + {half}");
        let somewhere = "screen.left + screen.width * (0.2 + 0.6 * random())";
        let up_the_screen =
            [vec![walk_to(&screen_side)], parts.up_the_screen(is_right, somewhere)].concat();

        // The nearer side, of those that have room for the whole pet on the screen.
        let fits_left = format!("window.left > screen.left + {width}");
        let fits_right = format!("window.right < screen.right - {width}");
        let is_left = &format!(
            "({fits_left} && (pet.x < (window.left + window.right) / 2 || !({fits_right})))"
        );
        let fits = format!("({fits_left} || {fits_right})");
        let side = format!("({is_left} ? window.left : window.right)");
        let beside = format!("{side} + ({is_left} ? -{half} : {half})");
        let up_a_window = [
            vec![walk_to(&beside)],
            parts.up_a_window([&side, "min(pet.y, window.bottom)"], is_left),
        ]
        .concat();

        // Not translated: a formula.
        let is_near_side = format!("min(pet.x - screen.left, screen.right - pet.x) < {farthest}");
        // Not translated: a formula.
        let is_near_window = format!(
            "abs({side} - pet.x) < {farthest} && {fits} \
             && window.height > {height} && pet.y - window.bottom < {height} + {HIGHEST_CATCH_PX}"
        );
        let (pace, end) = (Motion::Walk { pace: 1.0 }, End::After(Span::seconds(4.0, 8.0)));
        let state = |name, calm_seconds, is_near: &str, when, parts| {
            let is_near = Condition::Reckoned(formula(&format!("on.screen.bottom && {is_near}"))?);
            Some(State {
                act: Some(Arc::new(Act { when, kind: ActKind::Series { parts, repeats: false } })),
                offered_when: Condition::All(vec![
                    Condition::unless(Fact::InRoom),
                    Condition::unless(Fact::UserAway),
                    Condition::calm_for(calm_seconds),
                    is_near,
                ]),
                cooldown: COOLDOWN,
                is_urge: true,
                ..State::simple(name, &walk, pace, end)
            })
        };
        let (for_screen, for_window) = (SETTLING_FOR_THE_SCREEN_SECONDS, SETTLING_SECONDS);
        Some([
            state("climb-screen", for_screen, &is_near_side, None, up_the_screen)?,
            state("climb-window", for_window, &is_near_window, formula(&fits), up_a_window)?,
        ])
    }

    /// Adds a copy of the first of `names` that it has, anchored where its art meets `surface`.
    fn anchored_to(&mut self, surface: Surface, names: &[&str], copy: &str) -> Option<String> {
        let clip = names.iter().find_map(|name| self.clip(name))?;
        let first = &clip.frames[0];
        let seen = first.art.measure().ok()?.bounds.as_rect();
        let edge = if first.is_mirrored(Facing::Right, &self.body) {
            seen.min
        } else {
            seen.max.with_y(seen.min.y)
        };
        let to_edge = edge * first.size / first.art.size_px().as_vec2() - first.anchor;
        let shift = to_edge * if surface == Surface::Wall { Vec2::X } else { Vec2::Y };
        let frames = clip.frames.iter().map(|it| Frame { anchor: it.anchor + shift, ..it.clone() });
        let name = self.free_name(copy);
        self.clips.push(Arc::new(Clip::of_pictures(&name, frames.collect())));
        Some(name)
    }
}
