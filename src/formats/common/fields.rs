//! Readers of single fields that several formats have.

use crate::{
    base::{
        hotkey::Hotkey,
        language::{phrase, t},
    },
    pack::{Condition, Span},
    syntax::json::{Field, number_in},
};
use bevy::math::curve::EaseFunction;

/// The first `limit` entries of a list.
pub fn at_most<'a>(list: &Field<'a>, limit: usize) -> Vec<Field<'a>> {
    let mut items = list.list().unwrap_or_default();
    if items.len() > limit {
        list.warn(t!("read-only-first", limit));
        items.truncate(limit);
    }
    items
}

/// Of a list, or else of the one text that stands in its place.
pub fn texts_in<'a>(field: Field<'a>, limit: usize) -> Vec<Field<'a>> {
    if field.is_list() { at_most(&field, limit) } else { vec![field] }
}

pub fn lines(field: &Field) -> Vec<String> {
    const MAX_LINES: usize = 100;
    texts_in(field.get("bubble_texts"), MAX_LINES)
        .iter()
        .filter_map(|line| line.label(280))
        .collect()
}

pub fn is_enabled(field: &Field) -> bool {
    field.get("enabled").flag().unwrap_or(true)
}

/// A key that the user needs is theirs to give, and no pack's to take.
pub fn suggested_hotkey(field: &Field) -> Option<Hotkey> {
    let refuse = |why: &str| field.warn(t!("read-ignored", why));
    let hotkey = Hotkey::parse(&field.text()?).map_err(|it| refuse(&it.message)).ok()??;
    if hotkey.edits_text() {
        refuse(&t!("read-hotkey-edits-text", hotkey));
        return None;
    }
    Some(hotkey)
}

pub const EASINGS: [(&str, EaseFunction); 4] = [
    ("linear", EaseFunction::Linear),
    ("ease_in", EaseFunction::QuadraticIn),
    ("ease_out", EaseFunction::QuadraticOut),
    ("ease_in_out", EaseFunction::QuadraticInOut),
];

pub fn condition(field: &Field) -> Option<Condition> {
    Condition::parse(&field.text()?).map_err(|error| field.reject(error)).ok()
}

/// `[min, max]`, in seconds.
pub fn span(field: &Field) -> Option<Span> {
    const MAX_SECONDS: f64 = 1e6;
    field.read(phrase!("read-want-span"), |value| {
        let [min, max] = value.as_array()?.as_slice() else { return None };
        let (min, max) = (number_in(min)?, number_in(max)?);
        (0.0 <= min && min <= max && 0.0 < max && max <= MAX_SECONDS)
            .then(|| Span::seconds(min, max))
    })
}
