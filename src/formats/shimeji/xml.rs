//! Reads a configuration file in either language into plain elements with English names.

use std::{collections::BTreeMap, fmt::Display};

use bevy::math::Vec2;
use encoding_rs::Encoding;
use roxmltree::{Document, Error, Node, ParsingOptions};

use crate::{
    base::text,
    syntax::{
        Report,
        json::{MAX_NESTING, manifest_text},
    },
};

const MAX_NODES: u32 = 200_000;
const JAPANESE: &[(&str, &str)] = &[
    ("マスコット", "mascot"),
    ("動作リスト", "actionlist"),
    ("動作", "action"),
    ("動作参照", "actionreference"),
    ("アニメーション", "animation"),
    ("ポーズ", "pose"),
    ("行動リスト", "behaviorlist"),
    ("行動", "behavior"),
    ("次の行動リスト", "nextbehaviorlist"),
    ("行動参照", "behaviorreference"),
    ("定数", "constant"),
    ("条件", "condition"),
    ("名前", "name"),
    ("種類", "type"),
    ("クラス", "class"),
    ("枠", "bordertype"),
    ("画像", "image"),
    ("基準座標", "imageanchor"),
    ("移動速度", "velocity"),
    ("長さ", "duration"),
    ("頻度", "frequency"),
    ("追加", "add"),
    ("値", "value"),
    ("繰り返し", "loop"),
    ("右向き", "lookright"),
    ("目的地x", "targetx"),
    ("目的地y", "targety"),
    ("速度", "velocityparam"),
    ("初速x", "initialvx"),
    ("初速y", "initialvy"),
    ("空気抵抗x", "registancex"),
    ("空気抵抗y", "registancey"),
    ("重力", "gravity"),
    ("端x", "offsetx"),
    ("端y", "offsety"),
    ("生まれる場所x", "bornx"),
    ("生まれる場所y", "borny"),
    ("生まれた時の行動", "bornbehavior"),
    ("組み込み", "embedded"),
    ("移動", "move"),
    ("静止", "stay"),
    ("固定", "animate"),
    ("複合", "sequence"),
    ("選択", "select"),
    ("地面", "floor"),
    ("壁", "wall"),
    ("天井", "ceiling"),
];

/// The form in which the format's own words are compared: English, American and lower case.
pub fn keyword(word: &str) -> String {
    let word = text::fold(word.trim());
    match JAPANESE.iter().find(|(japanese, _)| *japanese == word) {
        Some((_, english)) => (*english).to_owned(),
        None => word.replace("behaviour", "behavior").replace("resistance", "registance"),
    }
}

/// By [`keyword`].
pub type Attributes<'a> = BTreeMap<&'a str, &'a str>;

pub struct Element<'a> {
    pub name: String,
    pub text: String,
    pub children: Vec<Element<'a>>,
    attributes: Vec<(String, String)>,
    line: usize,
    file: &'a str,
    report: &'a Report,
}

impl<'a> Element<'a> {
    /// The root.
    pub fn parse(bytes: &[u8], file: &'a str, report: &'a Report) -> Option<Self> {
        let whole = manifest_text(bytes, declared_encoding(bytes), file, report)?;
        let content = whole.trim_start();
        let refuse = |place: &str, message: &str| {
            report.error(file, place, message);
            None
        };
        if depth_of(content) > MAX_NESTING {
            return refuse(
                "",
                &format!("it is nested past the limit of {MAX_NESTING} levels; flatten it"),
            );
        }
        let options = ParsingOptions {
            allow_dtd: false,
            nodes_limit: MAX_NODES,
            ..ParsingOptions::default()
        };
        let document = match Document::parse_with_options(content, options) {
            Ok(document) => document,
            Err(Error::DtdDetected) => {
                return refuse(
                    "",
                    "it has a DOCTYPE, whose entities are never expanded; remove it",
                );
            }
            Err(Error::NodesLimitReached) => {
                return refuse("", "it is past the limit of 200,000 nodes; shorten it");
            }
            Err(error) => {
                let place = format!("line {}, column {}", error.pos().row, error.pos().col);
                let remedy = "check the tags and quotes there, and write < and & as &lt; and &amp;";
                return refuse(&place, &format!("this is not valid XML ({error}); {remedy}"));
            }
        };
        let line_ends: Vec<usize> = content.match_indices('\n').map(|(at, _)| at).collect();
        let root = Self::of(document.root_element(), &line_ends, file, report);
        if root.name != "mascot" {
            return refuse("", "it is no Shimeji configuration; its root element must be Mascot");
        }
        Some(root)
    }

    fn of(node: Node, line_ends: &[usize], file: &'a str, report: &'a Report) -> Self {
        let own = node.attributes().filter(|it| it.namespace().is_none());
        Self {
            name: keyword(node.tag_name().name()),
            text: node.text().unwrap_or_default().trim().to_owned(),
            children: node
                .children()
                .filter(Node::is_element)
                .map(|it| Self::of(it, line_ends, file, report))
                .collect(),
            attributes: own.map(|it| (keyword(it.name()), it.value().trim().to_owned())).collect(),
            line: line_ends.partition_point(|end| *end < node.range().start) + 1,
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

    /// `key` is as the format spells it.
    pub fn number(&self, key: &str) -> Option<f32> {
        self.read(key, "a number", number_in)
    }

    pub fn pair(&self, key: &str) -> Option<Vec2> {
        self.read(key, "two numbers, such as 64,128", |typed| {
            let (x, y) = typed.split_once(',')?;
            Some(Vec2::new(number_in(x)?, number_in(y)?))
        })
    }

    fn read<T>(&self, key: &str, wanted: &str, convert: impl Fn(&str) -> Option<T>) -> Option<T> {
        let typed = self.get(&keyword(key))?;
        convert(typed).or_else(|| {
            self.warn(format!("{key}=\"{}\" is ignored; use {wanted}", text::one_line(typed, 40)));
            None
        })
    }

    pub fn warn(&self, message: impl Display) {
        self.report.warning(self.file, &format!("line {}", self.line), message);
    }

    pub fn reject(&self, message: impl Display) {
        self.report.error(self.file, &format!("line {}", self.line), message);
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
