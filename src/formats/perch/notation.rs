//! Writes RON as a person would: what fits on a line stays on one.

use std::time::Duration;

use bevy::math::Vec2;
use serde_json::Value;

use crate::pack::{PackId, Span};

const WIDTH: usize = 100;
const INDENT: &str = "    ";

#[derive(Debug, Clone, PartialEq)]
pub enum Ron {
    /// A field with this value is left out. Elsewhere it is `None`.
    Absent,
    Atom(String),
    List(Vec<Ron>),
    Tuple(Vec<Ron>),
    Struct(Vec<(String, Ron)>),
    Map(Vec<(String, Ron)>),
}

/// A [`Ron::Struct`], less its absent fields.
macro_rules! fields {
    ($($key:ident: $value:expr),* $(,)?) => {
        Ron::structure([$((stringify!($key), Ron::from($value))),*])
    };
}
pub(crate) use fields;

/// `value`, unless it goes without saying.
pub fn unless<T: PartialEq + Into<Ron>>(value: T, usual: T) -> Ron {
    if value == usual { Ron::Absent } else { value.into() }
}

/// `number` to the fewest decimals at which it `is_exact`.
pub fn shortest(number: f64, is_exact: impl Fn(f64) -> bool) -> Option<f64> {
    let rounded = (0..16).filter_map(|decimals| format!("{number:.decimals$}").parse().ok());
    rounded.chain([number]).find(|it| is_exact(*it))
}

impl Ron {
    pub fn none() -> Self {
        Self::Atom("None".to_owned())
    }

    pub fn structure<'a>(fields: impl IntoIterator<Item = (&'a str, Self)>) -> Self {
        let given = fields.into_iter().filter(|(_, value)| *value != Self::Absent);
        Self::Struct(given.map(|(key, value)| (key.to_owned(), value)).collect())
    }

    pub fn list<T: Into<Self>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }

    pub fn map<K: ToString, T: Into<Self>>(entries: impl IntoIterator<Item = (K, T)>) -> Self {
        Self::Map(entries.into_iter().map(|(key, it)| (key.to_string(), it.into())).collect())
    }

    /// The word that stands for `value`.
    pub fn choice<T: PartialEq>(choices: &[(&str, T)], value: T) -> Self {
        choices.iter().find(|(_, it)| *it == value).map(|(word, _)| *word).into()
    }

    pub fn unless_empty(self) -> Self {
        if self.parts().is_some_and(|(.., parts)| parts.is_empty()) { Self::Absent } else { self }
    }

    /// A list's only item, in place of the list.
    pub fn or_only_item(self) -> Self {
        match self {
            Self::List(mut items) if items.len() == 1 => items.remove(0),
            other => other,
        }
    }

    pub fn into_entries(self) -> Vec<(String, Self)> {
        match self {
            Self::Struct(entries) | Self::Map(entries) => entries,
            _ => Vec::new(),
        }
    }

    /// The fields of both.
    pub fn and(self, more: Self) -> Self {
        Self::Struct([self.into_entries(), more.into_entries()].concat())
    }

    pub fn to_file(&self) -> String {
        self.at_depth(0) + "\n"
    }

    /// As it stands within so many brackets.
    pub fn at_depth(&self, depth: usize) -> String {
        let mut text = String::new();
        self.print(&mut text, depth);
        text
    }

    /// Its brackets, and each part with what comes before it.
    fn parts(&self) -> Option<(char, char, Vec<(String, &Self)>)> {
        let plain = |item| (String::new(), item);
        Some(match self {
            Self::Absent | Self::Atom(_) => return None,
            Self::List(items) => ('[', ']', items.iter().map(plain).collect()),
            Self::Tuple(items) => ('(', ')', items.iter().map(plain).collect()),
            Self::Struct(all) => {
                ('(', ')', all.iter().map(|(k, v)| (format!("{k}: "), v)).collect())
            }
            Self::Map(all) => {
                ('{', '}', all.iter().map(|(k, v)| (format!("{}: ", quoted(k)), v)).collect())
            }
        })
    }

    fn on_one_line(&self, room: usize) -> Option<String> {
        let Some((opener, closer, parts)) = self.parts() else {
            return Some(if let Self::Atom(text) = self { text.clone() } else { "None".into() });
        };
        let mut line = String::from(opener);
        for (index, (label, part)) in parts.into_iter().enumerate() {
            let part = part.on_one_line(room.checked_sub(line.len())?)?;
            line += &format!("{}{label}{part}", if index > 0 { ", " } else { "" });
        }
        line.push(closer);
        (line.len() <= room).then_some(line)
    }

    fn print(&self, text: &mut String, depth: usize) {
        let column = |text: &str| text.len() - text.rfind('\n').map_or(0, |at| at + 1);
        let line = self.on_one_line(WIDTH.saturating_sub(column(text) + 1)).filter(|_| depth > 0);
        let (None, Some((opener, closer, parts))) = (&line, self.parts()) else {
            return text.extend(line);
        };
        text.push(opener);
        let short = |part: &Self| match (self, part) {
            (Self::List(_), Self::Atom(atom)) if atom.len() < WIDTH / 4 => Some(atom.len()),
            _ => None,
        };
        let flows = parts.iter().all(|(_, part)| short(part).is_some());
        for (index, (label, part)) in parts.into_iter().enumerate() {
            let fits = short(part).is_some_and(|length| column(text) + length + 2 <= WIDTH);
            if flows && fits && index > 0 {
                text.push(' ');
            } else {
                *text += &format!("\n{}{label}", INDENT.repeat(depth + 1));
            }
            part.print(text, depth + 1);
            text.push(',');
        }
        *text += &format!("\n{}{closer}", INDENT.repeat(depth));
    }
}

fn quoted(text: &str) -> String {
    let escape = |letter: char| match letter {
        '"' | '\\' | '\n' => letter.escape_default().to_string(),
        _ if letter.is_control() => letter.escape_unicode().to_string(),
        _ => letter.to_string(),
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}

macro_rules! written_as {
    ($($kind:ty),* => |$it:ident| $ron:expr) => {$(
        impl From<$kind> for Ron {
            fn from($it: $kind) -> Self {
                $ron
            }
        }
    )*};
}

written_as!(bool, i32, u32, u64, usize, f32, f64 => |it| Self::Atom(it.to_string()));
written_as!(&str, &String => |it| Self::Atom(quoted(it)));
written_as!(String => |it| (&it).into());
written_as!(&PackId => |it| it.as_str().into());
written_as!(Vec2 => |it| Self::Tuple((it + 0.0).to_array().map(Self::from).into()));
written_as!(Duration => |it| {
    let seconds = it.as_secs_f64();
    shortest(seconds, |short| Duration::from_secs_f64(short) == it).unwrap_or(seconds).into()
});
written_as!(Span => |it| {
    if it.min == it.max { it.min.into() } else { Self::Tuple(vec![it.min.into(), it.max.into()]) }
});
written_as!(&Value => |it| match it {
    Value::Null => Self::none(),
    Value::String(text) => text.into(),
    Value::Array(items) => Self::list(items),
    Value::Object(members) => {
        let is_plain = |key: &String| {
            key.starts_with(|c: char| c.is_ascii_lowercase())
                && key.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
        };
        let map = Self::map(members);
        if members.keys().all(is_plain) { Self::Struct(map.into_entries()) } else { map }
    }
    other => Self::Atom(other.to_string()),
});

impl<T: Into<Self>> From<Option<T>> for Ron {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Absent, Into::into)
    }
}
