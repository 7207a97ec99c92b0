//! A step's `route`: scripted movement.

use bevy::math::{Vec2, curve::EaseFunction};

use super::{
    notation::{Ron, fields, unless},
    values::Values,
};
use crate::{
    base::language::t,
    formats::common::fields::EASINGS,
    pack::{Leg, Manner, Route},
    syntax::json::Field,
};

const MANNERS: [&str; 7] = ["wander", "patrol", "hop", "shake", "drift", "legs", "cling"];
const DETAILS: [&str; 5] = ["seconds", "speed", "beat", "repeat", "gravity"];
const OFFSETS_PX: std::ops::RangeInclusive<f64> = -10_000.0..=10_000.0;
const SHORTEST_SECONDS: f64 = 0.005;

pub fn read(field: &Field) -> Option<Route> {
    field.value()?;
    let field = field.clone().object(&[&MANNERS[..], &DETAILS].concat());
    let Some(key) = MANNERS.into_iter().find(|it| field.get(it).is_present()) else {
        field.reject(t!("perch-route-goes-nowhere", choices = MANNERS.join(", ")));
        return None;
    };
    let (subject, length) = (field.get(key), || length_of(&field));
    let manner = match key {
        "wander" => Manner::Wander {
            reach_px: subject.amount(0.0..=10_000.0)?,
            px_per_second: field.get("speed").amount(1.0..=10_000.0).unwrap_or(60.0),
            length: length()?,
        },
        "patrol" => Manner::Patrol { width_px: subject.amount(0.0..=10_000.0)?, length: length()? },
        "hop" => {
            let Vec2 { x, y } = subject.pair(0.0..=10_000.0)?;
            Manner::Hop { across_px: x, up_px: y, length: length()? }
        }
        "shake" => Manner::Shake {
            swing_px: subject.pair(0.0..=10_000.0)?,
            beat: field.get("beat").required(&t!("perch-add-beat")).seconds(0.01)?,
            length: length()?,
        },
        "drift" => Manner::Drift { offset_px: subject.pair(OFFSETS_PX)?, length: length()? },
        "legs" if subject.items().is_empty() => {
            subject.reject(t!("perch-no-legs"));
            return None;
        }
        "legs" => {
            Manner::Sequence(subject.items().into_iter().map(read_leg).collect::<Option<_>>()?)
        }
        _ => subject.is_on().then_some(Manner::Cling)?,
    };
    Some(Route {
        manner,
        repeats: field.get("repeat").is_on(),
        has_gravity: field.get("gravity").is_on(),
    })
}

fn length_of(field: &Field) -> Option<std::time::Duration> {
    field.get("seconds").required(&t!("perch-add-seconds")).seconds(SHORTEST_SECONDS)
}

fn read_leg(field: Field) -> Option<Leg> {
    let field = field.object(&["by", "seconds", "easing"]);
    Some(Leg {
        offset_px: field.get("by").pair(OFFSETS_PX).unwrap_or_default(),
        length: length_of(&field)?,
        easing: field.get("easing").choice(&EASINGS).unwrap_or(EaseFunction::Linear),
    })
}

pub fn write(route: &Route) -> Ron {
    let manner = match route.manner {
        Manner::Wander { reach_px, px_per_second, length } => {
            fields! { wander: reach_px, speed: px_per_second, seconds: length }
        }
        Manner::Patrol { width_px, length } => fields! { patrol: width_px, seconds: length },
        Manner::Hop { across_px, up_px, length } => {
            fields! { hop: Vec2::new(across_px, up_px), seconds: length }
        }
        Manner::Shake { swing_px, beat, length } => {
            fields! { shake: swing_px, beat: beat, seconds: length }
        }
        Manner::Drift { offset_px, length } => fields! { drift: offset_px, seconds: length },
        Manner::Sequence(ref legs) => fields! {
            legs: Ron::list(legs.iter().map(|leg| fields! {
                by: leg.offset_px,
                seconds: leg.length,
                easing: unless(Ron::choice(&EASINGS, leg.easing), "linear".into()),
            })),
        },
        Manner::Cling => fields! { cling: true },
    };
    manner.and(
        fields! { repeat: unless(route.repeats, false), gravity: unless(route.has_gravity, false) },
    )
}
