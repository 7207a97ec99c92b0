//! A pose's `movement`.

use std::time::Duration;

use bevy::math::Vec2;

use crate::{
    base::language::t,
    formats::common::fields::{EASINGS, at_most},
    pack::{Leg, Manner, Route},
    syntax::json::Field,
};

/// The format leaves these open. They are at a `speed` of 1.
const WALK_PX_PER_SECOND: f32 = 90.0;
const SHAKE_BEAT: Duration = Duration::from_millis(90);
/// A quicker shake would fall between two pictures.
const SHORTEST_BEAT: Duration = Duration::from_millis(34);

const MAX_STEPS: usize = 1000;
/// More than this from the middle of a laptop's screen runs into its edge.
const FAR_PX: f32 = 1000.0;
const VIOLENT_SHAKE_PX: f32 = 40.0;

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    None,
    Wander,
    Patrol,
    Hop,
    Shake,
    Drift,
    Sequence,
}

const MODES: [(&str, Mode); 7] = [
    ("none", Mode::None),
    ("wander", Mode::Wander),
    ("patrol", Mode::Patrol),
    ("hop", Mode::Hop),
    ("shake", Mode::Shake),
    ("drift", Mode::Drift),
    ("sequence", Mode::Sequence),
];
const KEYS: [&str; 9] = [
    "enabled",
    "mode",
    "speed",
    "distance_px",
    "vertical_px",
    "duration_sec",
    "loop",
    "gravity",
    "steps",
];

pub fn read(field: &Field) -> Option<Route> {
    field.warn_of_misspelt(&KEYS);
    let number = |key, range, usual| field.get(key).bounded(range).unwrap_or(usual) as f32;
    let mode = field.get("mode").choice_or_first(&MODES);
    let speed = number("speed", 0.1..=4.0, 1.0);
    let distance = number("distance_px", 0.0..=2400.0, 180.0);
    let vertical = number("vertical_px", -1200.0..=1200.0, 32.0);
    let length =
        Duration::from_secs_f64(field.get("duration_sec").bounded(0.1..=120.0).unwrap_or(8.0));
    let repeats = field.get("loop").flag().unwrap_or(false);
    let has_gravity = field.get("gravity").flag().unwrap_or(true);
    let legs: Vec<Leg> =
        at_most(&field.get("steps"), MAX_STEPS).iter().filter_map(|it| leg(it, speed)).collect();

    let enabled = field.get("enabled");
    if mode != Mode::None && !enabled.is_present() {
        enabled.warn(t!("workshop-movement-off"));
    }
    enabled.flag().filter(|is_enabled| *is_enabled)?;
    let (px_per_second, hastened) = (WALK_PX_PER_SECOND * speed, length.div_f64(speed.into()));
    let manner = match mode {
        Mode::None => return None,
        Mode::Wander => Manner::Wander { reach_px: distance, px_per_second, length },
        Mode::Patrol => {
            let length = Duration::from_secs_f32((2.0 * distance / px_per_second).max(1.0));
            Manner::Patrol { width_px: distance, length }
        }
        Mode::Hop => Manner::Hop { across_px: distance, up_px: vertical.abs(), length: hastened },
        Mode::Shake => {
            let beat = SHAKE_BEAT.div_f32(speed).max(SHORTEST_BEAT);
            Manner::Shake { swing_px: Vec2::new(distance, vertical.abs()), beat, length }
        }
        Mode::Drift => Manner::Drift { offset_px: Vec2::new(distance, vertical), length: hastened },
        Mode::Sequence if legs.is_empty() => {
            field.get("steps").warn(t!("workshop-no-steps"));
            return None;
        }
        Mode::Sequence => Manner::Sequence(legs),
    };
    let route = Route { manner, repeats, has_gravity };
    warn_of_surprises(field, &route, distance);
    Some(route)
}

fn leg(step: &Field, speed: f32) -> Option<Leg> {
    step.warn_of_misspelt(&["dx", "dy", "duration_ms", "easing"]);
    let offset = |key, most: f64| step.get(key).bounded(-most..=most).unwrap_or(0.0) as f32;
    let milliseconds = step.get("duration_ms").clamped(30..=30_000).unwrap_or(300);
    step.is_object().then(|| Leg {
        offset_px: Vec2::new(offset("dx", 2000.0), offset("dy", 1200.0)),
        length: Duration::from_millis(milliseconds.unsigned_abs().into()).div_f64(speed.into()),
        easing: step.get("easing").choice_or_first(&EASINGS),
    })
}

fn warn_of_surprises(field: &Field, route: &Route, distance: f32) {
    let (rises, across) = match &route.manner {
        Manner::Hop { up_px, .. } => (*up_px > 0.0, distance),
        Manner::Drift { offset_px, .. } => (offset_px.y < 0.0, distance),
        Manner::Sequence(legs) => (legs.iter().any(|leg| leg.offset_px.y < 0.0), 0.0),
        _ => (false, distance),
    };
    if rises && route.has_gravity {
        field.get("gravity").warn(t!("workshop-gravity-on"));
    }
    if !route.travels() && across > VIOLENT_SHAKE_PX {
        field.get("distance_px").warn(t!("workshop-violent-shake", across));
    } else if across > FAR_PX {
        field.get("distance_px").warn(t!("workshop-too-far", across, limit = FAR_PX));
    }
}
