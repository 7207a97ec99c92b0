//! One pose's fields, in a pose package or in a full pet.

use std::{sync::Arc, time::Duration};

use bevy::math::Vec2;

use super::{movement, panels::has_six_panels};
use crate::{
    art::{Art, ArtError, Depth, MAX_FRAMES, Measurements, Rendering},
    base::{hotkey::Hotkey, language::t},
    formats::common::{
        assets::Assets,
        fields::{is_enabled, lines, suggested_hotkey, texts_in},
    },
    pack::{Clip, End, Facing, Frame, Motion, Pose, Route, Span, State, StateLines, Style},
    syntax::json::Field,
};

/// At a `playback_speed` of 1.
pub const FRAMES_PER_SECOND: f64 = 6.0;
pub const PLAYBACK_SPEEDS: std::ops::RangeInclusive<f64> = 0.25..=4.0;
pub const USUAL_BUBBLE_SECONDS: f64 = 45.0;
const LONGEST_BUBBLE_SECONDS: f64 = 1e6;
/// A pose that does not move plays whole, until this has passed.
const SHORTEST_STILL_POSE_SECONDS: f64 = 3.0;
/// A repeating move that the user called for goes on until it is disturbed.
const LONGEST_LOOP: Duration = Duration::from_secs(86_400);
const ROUNDS_UNASKED: u32 = 3;

const KEYS: [&str; 14] = [
    "name",
    "category",
    "animation_paths",
    "playback_speed",
    "sound_path",
    "hotkey",
    "hotkey_enabled",
    "bubble_texts",
    "bubble_interval_sec",
    "enabled",
    "movement",
    "focus_key_speed_enabled",
    "focus_key_speed_prefix",
    "focus_key_speed_suffix",
];

pub struct Written {
    pub label: Option<String>,
    pub pictures: Option<PoseFrames>,
    pub route: Option<Route>,
    pub is_enabled: bool,
    pub hotkey: Option<(Hotkey, bool)>,
    state_lines: Option<StateLines>,
    sound: Option<Arc<[u8]>>,
}

pub struct PoseFrames {
    /// Never empty.
    frames: Vec<(Art, Duration)>,
    /// Of the first.
    measured: Measurements,
}

/// Older packages have the art, the lines and the sound at the `legacy` top of their manifest.
pub fn read(
    pose: &Field,
    legacy: Option<&Field>,
    usual_bubble_seconds: f64,
    assets: &Assets,
) -> Written {
    pose.warn_of_misspelt(&KEYS);
    // The format's own program takes the default for a bad value. A missing file is an error.
    let field = pose.clone().lenient();
    let speed = field.get("playback_speed").bounded(PLAYBACK_SPEEDS).unwrap_or(1.0);
    let interval = field.get("bubble_interval_sec").bounded(1.0..=LONGEST_BUBBLE_SECONDS);
    let interval = Duration::from_secs_f64(interval.unwrap_or(usual_bubble_seconds));
    let places = || std::iter::once(pose).chain(legacy);
    let lines = places().map(|it| lines(&it.clone().lenient())).find(|lines| !lines.is_empty());
    let is_hotkey_on = field.get("hotkey_enabled").flag().unwrap_or(true);
    Written {
        label: field.get("name").label(80),
        pictures: places().find_map(|it| pictures(&it.get("animation_paths"), speed, assets)),
        route: movement::read(&field.get("movement")),
        is_enabled: is_enabled(&field),
        hotkey: suggested_hotkey(&field.get("hotkey")).map(|hotkey| (hotkey, is_hotkey_on)),
        state_lines: lines.map(|lines| StateLines { lines, interval }),
        sound: places().find_map(|it| assets.sound(&it.get("sound_path"))),
    }
}

fn pictures(list: &Field, speed: f64, assets: &Assets) -> Option<PoseFrames> {
    let usual = Duration::from_secs_f64(1.0 / FRAMES_PER_SECOND);
    let mut frames = Vec::new();
    for path in texts_in(list.clone(), usize::MAX) {
        let timed = |(art, own): (_, Option<Duration>)| (art, own.unwrap_or(usual).div_f64(speed));
        frames.extend(assets.frames(&path).into_iter().map(timed));
        if frames.len() > MAX_FRAMES {
            list.reject(ArtError::TooManyFrames);
            return None;
        }
    }
    let (first, _) = frames.first()?;
    let is_worth_a_look = frames.len() == 1
        && (assets.depth() != Depth::Headers || first.size_px().x != first.size_px().y);
    if is_worth_a_look && first.decode().is_ok_and(|image| has_six_panels(&image)) {
        list.warn(t!("workshop-six-panels"));
    }
    let measured = first.measure().map_err(|error| list.reject(error)).ok()?;
    Some(PoseFrames { frames, measured })
}

impl PoseFrames {
    /// Frames of any size are fitted to one square, so that a pet shows at one size.
    fn fit(art: &Art, side_px: f32) -> f32 {
        side_px / art.size_px().max_element() as f32
    }

    pub fn extent(&self, side_px: f32) -> Vec2 {
        self.measured.bounds.size().as_vec2() * Self::fit(&self.frames[0].0, side_px)
    }

    pub fn rendering(&self) -> Rendering {
        self.measured.rendering
    }

    /// It stands on its lowest pixel. With `hangs_px`, its highest is that far above its feet.
    pub fn clip(
        &self,
        name: &str,
        side_px: f32,
        is_turned: bool,
        hangs_px: Option<f32>,
    ) -> Arc<Clip> {
        let (first, bounds) = (&self.frames[0].0, self.measured.bounds);
        let first_fit = Self::fit(first, side_px);
        let under_feet = (first.size_px().y - bounds.max.y) as f32 * first_fit;
        let style =
            Some(Style { faces: is_turned.then_some(Facing::Right), rendering: self.rendering() });
        let frame_of = |(art, duration): &(Art, Duration)| {
            let size = art.size_px().as_vec2() * Self::fit(art, side_px);
            let feet_y = hangs_px
                .map_or(size.y - under_feet, |height| bounds.min.y as f32 * first_fit + height);
            Frame {
                art: art.clone(),
                size,
                anchor: Vec2::new(size.x / 2.0, feet_y),
                duration: *duration,
                style,
            }
        };
        Arc::new(Clip::of_pictures(name, self.frames.iter().map(frame_of).collect()))
    }
}

impl Written {
    /// Its art, mirrored only if its movement takes it to the left.
    pub fn clip(&self, name: &str, side_px: f32) -> Option<Arc<Clip>> {
        let is_turned = self.route.as_ref().is_some_and(Route::travels);
        Some(self.pictures.as_ref()?.clip(name, side_px, is_turned, None))
    }

    /// `plain`, with this pose's lines and sound.
    pub fn voice(&self, plain: State) -> State {
        State { state_lines: self.state_lines.clone(), sound: self.sound.clone(), ..plain }
    }

    /// A state that shows the clip `name`, and lasts as long as its movement.
    pub fn state(&self, name: &str) -> State {
        let once = |length: Duration| End::After(Span { min: length, max: length });
        let end = match (&self.route, &self.pictures) {
            (Some(route), _) => {
                once(route.length() * if route.repeats { ROUNDS_UNASKED } else { 1 })
            }
            (None, Some(pictures)) => {
                let length: Duration = pictures.frames.iter().map(|(_, duration)| *duration).sum();
                // Six sixths of a second fall a hair short of one.
                End::Played(
                    (SHORTEST_STILL_POSE_SECONDS / length.as_secs_f64() - 1e-3).ceil().max(1.0)
                        as u32,
                )
            }
            (None, None) => once(Duration::from_secs_f64(SHORTEST_STILL_POSE_SECONDS)),
        };
        let mut state = self.voice(State::simple(name, name, Motion::Still, end));
        state.ordered_length =
            self.route.as_ref().filter(|route| route.repeats).map(|_| LONGEST_LOOP);
        state.steps[0].route = self.route.clone().map(Arc::new);
        state
    }

    pub fn menu_entry(&self, label: String, state: &Arc<State>) -> Pose {
        Pose {
            label,
            state: state.clone(),
            is_enabled: self.is_enabled,
            hotkey: self.hotkey,
            lent_by: None,
        }
    }
}
