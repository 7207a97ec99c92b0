//! Reads XML into plain elements, each of which can report a problem at its line.

use std::fmt::Display;

use bevy::math::Vec2;
use encoding_rs::Encoding;
use roxmltree::{Document, Error, Node, ParsingOptions};

use super::{
    Report,
    json::{MAX_NESTING, manifest_text},
};
use crate::base::{
    language::{Phrase, phrase, t},
    text,
};

const MAX_NODES: u32 = 200_000;

/// Gives the form in which a format compares the names of its elements and attributes.
pub type Keyword = fn(&str) -> String;

pub struct Element<'a> {
    pub name: String,
    pub text: String,
    pub children: Vec<Element<'a>>,
    attributes: Vec<(String, String)>,
    line: usize,
    keyword: Keyword,
    file: &'a str,
    report: &'a Report,
}

impl<'a> Element<'a> {
    /// The root.
    pub fn parse(
        bytes: &[u8],
        keyword: Keyword,
        file: &'a str,
        report: &'a Report,
    ) -> Option<Self> {
        let whole = manifest_text(bytes, declared_encoding(bytes), file, report)?;
        let content = whole.trim_start();
        let refuse = |place: &str, message: String| {
            report.error(file, place, message);
            None
        };
        if depth_of(content) > MAX_NESTING {
            return refuse("", t!("read-too-deep", limit = MAX_NESTING));
        }
        let options = ParsingOptions {
            allow_dtd: false,
            nodes_limit: MAX_NODES,
            ..ParsingOptions::default()
        };
        let document = match Document::parse_with_options(content, options) {
            Ok(document) => document,
            Err(Error::DtdDetected) => {
                return refuse("", t!("xml-doctype"));
            }
            Err(Error::NodesLimitReached) => {
                return refuse("", t!("xml-too-many-nodes"));
            }
            Err(error) => {
                let place =
                    t!("read-line-column", line = error.pos().row, column = error.pos().col);
                return refuse(&place, t!("xml-invalid", error));
            }
        };
        let line_ends: Vec<usize> = content.match_indices('\n').map(|(at, _)| at).collect();
        Some(Self::of(document.root_element(), (&line_ends, keyword), file, report))
    }

    fn of(
        node: Node,
        (line_ends, keyword): (&[usize], Keyword),
        file: &'a str,
        report: &'a Report,
    ) -> Self {
        let own = node.attributes().filter(|it| it.namespace().is_none());
        Self {
            name: keyword(node.tag_name().name()),
            text: node.text().unwrap_or_default().trim().to_owned(),
            children: node
                .children()
                .filter(Node::is_element)
                .map(|it| Self::of(it, (line_ends, keyword), file, report))
                .collect(),
            attributes: own.map(|it| (keyword(it.name()), it.value().trim().to_owned())).collect(),
            line: line_ends.partition_point(|end| *end < node.range().start) + 1,
            keyword,
            file,
            report,
        }
    }

    /// Blank counts as absent.
    pub fn attributes(&self) -> impl Iterator<Item = (&str, &str)> {
        self.attributes
            .iter()
            .filter(|(_, it)| !it.is_empty())
            .map(|(key, it)| (key.as_str(), it.as_str()))
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.attributes().find(|(name, _)| *name == key).map(|(_, value)| value)
    }

    pub fn is_true(&self, key: &str) -> bool {
        self.get(key).is_some_and(|it| it.eq_ignore_ascii_case("true"))
    }

    pub fn all(&self, name: &str) -> impl Iterator<Item = &Self> {
        self.children.iter().filter(move |child| child.name == name)
    }

    pub fn child(&self, name: &str) -> Option<&Self> {
        self.children.iter().find(|child| child.name == name)
    }

    /// Blank counts as absent.
    pub fn text_of(&self, child: &str) -> Option<&str> {
        self.child(child).map(|it| it.text.as_str()).filter(|it| !it.is_empty())
    }

    /// `key` is as the format spells it.
    pub fn number(&self, key: &str) -> Option<f32> {
        self.read(key, phrase!("xml-want-number"), number_in)
    }

    pub fn pair(&self, key: &str) -> Option<Vec2> {
        self.read(key, phrase!("xml-want-pair"), |typed| {
            let (x, y) = typed.split_once(',')?;
            Some(Vec2::new(number_in(x)?, number_in(y)?))
        })
    }

    fn read<T>(&self, key: &str, wanted: Phrase, convert: impl Fn(&str) -> Option<T>) -> Option<T> {
        let typed = self.get(&(self.keyword)(key))?;
        convert(typed).or_else(|| {
            self.warn(t!("xml-ignored", key, typed = text::one_line(typed, 40), wanted));
            None
        })
    }

    pub fn warn(&self, message: impl Display) {
        self.report.warning(self.file, &t!("read-line", line = self.line), message);
    }

    pub fn reject(&self, message: impl Display) {
        self.report.error(self.file, &t!("read-line", line = self.line), message);
    }
}

fn number_in(typed: &str) -> Option<f32> {
    typed.trim().parse().ok().filter(|number: &f32| number.abs() <= 1e7)
}

fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(200)]);
    let label = start.split_once("encoding")?.1.split(['"', '\'']).nth(1)?;
    Encoding::for_label(label.as_bytes())
}

/// The parser recurses, so the depth is found before it runs.
fn depth_of(mut rest: &str) -> usize {
    let (mut depth, mut deepest) = (0_usize, 0);
    while let Some((_, tag)) = rest.split_once('<') {
        let skipped = [("!--", "-->"), ("![CDATA[", "]]>"), ("?", "?>")].into_iter();
        if let Some((inside, end)) =
            skipped.filter_map(|(start, end)| Some((tag.strip_prefix(start)?, end))).next()
        {
            rest = inside.split_once(end).map_or("", |(_, after)| after);
            continue;
        }
        let mut quote = None;
        let end = tag.find(|c| {
            quote = match quote {
                None => Some(c).filter(|c| matches!(c, '"' | '\'')),
                open => open.filter(|open| *open != c),
            };
            quote.is_none() && c == '>'
        });
        let (tag, after) = tag.split_at(end.unwrap_or(tag.len()));
        depth = if tag.starts_with('/') {
            depth.saturating_sub(1)
        } else {
            depth + usize::from(!tag.ends_with('/'))
        };
        (deepest, rest) = (deepest.max(depth), after);
    }
    deepest
}
