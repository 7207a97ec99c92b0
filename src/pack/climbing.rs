//! Gives any pack that has a clip for it the states that climb windows and the screen.

use std::{sync::Arc, time::Duration};

use bevy::math::Vec2;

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
const HIGHEST_CATCH_PX: f32 = 260.0;

impl Pack {
    pub(super) fn fill_in_climbing(&mut self) {
        if self.states.iter().all(|state| state.act.is_none())
            && let Some(states) = self.climbing_states()
        {
            self.states.extend(states.map(Arc::new));
        }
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

        let formula = |text: &str| Formula::plain(text).ok();
        let feat = |gait, grip, clip: &str, velocity| {
            let strides = [Stride { beats: 1, velocity, sound: None }].into();
            let looks =
                vec![FeatClip { when: None, clip: clip.to_owned(), strides, hotspots: Vec::new() }];
            Act::always(ActKind::Feat(Arc::new(Feat { gait, grip, looks, ..Feat::default() })))
        };
        let along = |grip, clip: &str, x: &str| {
            feat(Gait::Travel([formula(x), None]), Some(grip), clip, Vec2::X * step)
        };
        let climb_to = |y: &str| {
            let up = Vec2::NEG_Y * step * CLIMBING_PACE;
            feat(Gait::Travel([None, formula(y)]), Some(Surface::Wall), &wall, up)
        };
        let shift =
            |x: &str, y: f32| Act::always(ActKind::Shift([formula(x), Some(Formula::number(y))]));
        let face = |is_right: &str| Act::always(ActKind::Turn(formula(is_right)));
        let ahead = |px: f32| format!("pet.faces_right ? {px} : -{px}");

        let is_right = "pet.x > (screen.left + screen.right) / 2";
        let screen_side = format!("{is_right} ? screen.right - {half} : screen.left + {half}");
        let mut up_the_screen = vec![
            along(Surface::Floor, &walk, &screen_side),
            face(is_right),
            shift(&ahead(half), 0.0),
            climb_to(&format!("screen.top + {height}")),
            shift(&format!("-({})", ahead(half)), 0.0),
        ];
        up_the_screen.extend(ceiling.iter().flat_map(|clip| {
            let somewhere = "screen.left + screen.width * (0.2 + 0.6 * random())";
            [shift("0", -height), along(Surface::Ceiling, clip, somewhere), shift("0", height)]
        }));

        // The nearer side, of those that have room for the whole pet on the screen.
        let fits_left = format!("window.left > screen.left + {width}");
        let fits_right = format!("window.right < screen.right - {width}");
        let is_left = &format!(
            "({fits_left} && (pet.x < (window.left + window.right) / 2 || !({fits_right})))"
        );
        let fits = format!("({fits_left} || {fits_right})");
        let side = format!("({is_left} ? window.left : window.right)");
        let catch = [formula(&side), formula("min(pet.y, window.bottom)")];
        let jump = Gait::Jump { to: catch, speed: Formula::number(JUMP_PX_PER_BEAT) };
        let up_a_window = vec![
            along(Surface::Floor, &walk, &format!("{side} + ({is_left} ? -{half} : {half})")),
            feat(jump, None, &wall, Vec2::ZERO),
            face(is_left),
            climb_to(&format!("window.top + {half}")),
            shift(&ahead(half), -half),
        ];

        let is_near_side = format!("min(pet.x - screen.left, screen.right - pet.x) < {farthest}");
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
