//! The small values that many fields share.

use std::{ops::RangeInclusive, time::Duration};

use bevy::math::{DVec2, Vec2};

use crate::{
    art::Rendering,
    base::{language::t, text},
    pack::{Facing, PackId, Service, Span},
    syntax::json::Field,
};

pub const FACINGS: [(&str, Facing); 2] = [("right", Facing::Right), ("left", Facing::Left)];
pub const RENDERINGS: [(&str, Rendering); 2] =
    [("crisp", Rendering::Crisp), ("smooth", Rendering::Smooth)];
pub const SERVICES: [(&str, Service); 2] = [("food", Service::Food), ("sleep", Service::Sleep)];
pub const OFFSETS_PX: RangeInclusive<f64> = -1e6..=1e6;
const MAX_SECONDS: f64 = 1e7;
const MAX_ENTRIES: usize = 2000;

pub trait Values<'a> {
    fn amount(&self, range: RangeInclusive<f64>) -> Option<f32>;
    fn is_on(&self) -> bool;
    fn id(&self) -> Option<PackId>;
    fn seconds(&self, least: f64) -> Option<Duration>;
    /// A number of seconds, or the least and the most.
    fn time_span(&self, least: f64) -> Option<Span>;
    fn exact_pair(&self, range: RangeInclusive<f64>) -> Option<DVec2>;
    fn pair(&self, range: RangeInclusive<f64>) -> Option<Vec2>;
    /// The items of a list, or the one value that stands for it.
    fn items(&self) -> Vec<Field<'a>>;
    fn entries(&self) -> Vec<(&'a str, Field<'a>)>;
    fn texts(&self) -> Vec<String>;
    /// A name that must be one of `known`, which are of a `kind` that `perch-unknown-name` lists.
    fn name_among(&self, kind: &str, known: &[&str]) -> Option<String>;
}

impl<'a> Values<'a> for Field<'a> {
    fn amount(&self, range: RangeInclusive<f64>) -> Option<f32> {
        self.number(range).map(|it| it as f32)
    }

    fn is_on(&self) -> bool {
        self.flag().unwrap_or(false)
    }

    fn id(&self) -> Option<PackId> {
        self.text().map(|it| PackId::from_name(&it))
    }

    fn seconds(&self, least: f64) -> Option<Duration> {
        self.number(least..=MAX_SECONDS).map(Duration::from_secs_f64)
    }

    fn time_span(&self, least: f64) -> Option<Span> {
        if !self.is_list() {
            return self.seconds(least).map(|it| Span { min: it, max: it });
        }
        let DVec2 { x: min, y: max } = self.exact_pair(0.0..=MAX_SECONDS)?;
        if min > max || max < least {
            self.reject(t!("perch-span-order", least));
            return None;
        }
        Some(Span::seconds(min, max))
    }

    fn exact_pair(&self, range: RangeInclusive<f64>) -> Option<DVec2> {
        self.value()?;
        let [x, y] = &self.one_or_more()[..] else {
            self.reject(t!("perch-not-a-pair"));
            return None;
        };
        let (x, y) = (x.number(range.clone()), y.number(range));
        Some(DVec2::new(x?, y?))
    }

    fn pair(&self, range: RangeInclusive<f64>) -> Option<Vec2> {
        self.exact_pair(range).map(|it| it.as_vec2())
    }

    fn items(&self) -> Vec<Self> {
        within_limit(self, self.one_or_more())
    }

    fn entries(&self) -> Vec<(&'a str, Self)> {
        within_limit(self, self.members().unwrap_or_default())
    }

    fn texts(&self) -> Vec<String> {
        self.items().iter().filter_map(Field::text).collect()
    }

    fn name_among(&self, kind: &str, known: &[&str]) -> Option<String> {
        look_up(&self.text()?, kind, known, self)
    }
}

/// The spelling that `known` has for `typed`. If there is none, `blamed` is told.
pub fn look_up(typed: &str, kind: &str, known: &[&str], blamed: &Field) -> Option<String> {
    if blamed.is_unheard() {
        return None;
    }
    let alike = || known.iter().find(|it| text::fold(it.trim()) == text::fold(typed.trim()));
    let found = known.iter().find(|it| **it == typed).or_else(alike);
    if found.is_none() {
        let remedy = text::suggest(typed, known.iter().copied());
        blamed.reject(t!("perch-unknown-name", kind, typed, remedy));
    }
    found.map(|it| (*it).to_owned())
}

fn within_limit<T>(field: &Field, mut all: Vec<T>) -> Vec<T> {
    if all.len() > MAX_ENTRIES {
        field.reject(t!("perch-too-many-entries", limit = MAX_ENTRIES));
        all.clear();
    }
    all
}
