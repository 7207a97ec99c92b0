//! Reads a configuration file in either language into elements with English names.

use std::collections::BTreeMap;

pub use crate::syntax::xml::Element;
use crate::{
    base::{language::t, text},
    syntax::Report,
};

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

/// The root.
pub fn parse<'a>(bytes: &[u8], file: &'a str, report: &'a Report) -> Option<Element<'a>> {
    let root = Element::parse(bytes, keyword, file, report)?;
    if root.name != "mascot" {
        report.error(file, "", t!("shimeji-wrong-root"));
        return None;
    }
    Some(root)
}
