//! Turns the format's scraps of JavaScript into formulas. Nothing is ever run as a script.

use super::xml::{Attributes, Element, keyword};
use crate::{
    base::{
        error::{Result, failure},
        language::t,
    },
    pack::Formula,
};

/// How many parameters may be defined one by the next.
const LONGEST_CHAIN: usize = 6;

/// In order. What is left of each name is the engine's own for it.
// Not translated: JavaScript.
const SPELLINGS: &[(&str, &str)] = &[
    ("mascot.environment.", ""),
    ("workArea.", "screen."),
    ("activeIE.", "window."),
    ("cursor.dx", "pet.fling_x"),
    ("cursor.dy", "pet.fling_y"),
    ("Border.isOn(mascot.anchor)", ".touched"),
    (".isOn(mascot.anchor)", ".touched"),
    ("mascot.anchor.", "pet."),
    ("mascot.lookRight", "pet.faces_right"),
    ("mascot.totalCount", "pet.count"),
    ("mascot.count", "pet.count"),
    ("new Date().getHours()", "time.hour"),
    ("new Date().getMinutes()", "time.minute"),
    // Packs take remainders of it, to vary what happens.
    ("new Date().getTime()", "Date.now()"),
    ("Date.now()", "floor(random() * 10000000)"),
    ("Math.PI", "3.14159265"),
    ("Math.", ""),
];

/// The parameters of one action, over the pack's constants.
#[derive(Clone, Copy)]
pub struct ScriptScope<'a> {
    pub parameters: &'a Attributes<'a>,
    pub constants: &'a [(String, &'a str)],
    /// Where a mistake is reported.
    pub element: &'a Element<'a>,
}

impl ScriptScope<'_> {
    pub fn value(&self, key: &str) -> Option<Formula> {
        self.formula(self.parameters.get(key)?)
    }

    /// One that cannot be read never holds.
    pub fn condition(&self, typed: Option<&str>) -> Option<Formula> {
        typed.map(|typed| self.formula(typed).unwrap_or(Formula::number(0.0)))
    }

    fn formula(&self, typed: &str) -> Option<Formula> {
        let shown = || crate::base::text::one_line(typed, 60);
        self.read(typed, 0)
            .map_err(|error| {
                self.element.warn(t!("shimeji-script-left-out", script = shown(), error))
            })
            .ok()
    }

    fn read(&self, typed: &str, chain: usize) -> Result<Formula> {
        if chain > LONGEST_CHAIN {
            return Err(failure!(Invalid, t!("shimeji-parameter-circle")));
        }
        let inside = |opening| typed.strip_prefix(opening)?.strip_suffix('}');
        let script =
            inside("${").or(inside("#{")).map_or_else(|| typed.to_lowercase(), str::to_owned);
        let script = Vec::from_iter(script.split_whitespace()).join(" ");
        let script = script.replace("( ", "(").replace(" )", ")");
        let script =
            SPELLINGS.iter().fold(script, |script, (theirs, ours)| script.replace(theirs, ours));
        let script =
            Formula::spell_out(script.trim_end_matches(';'), |name| self.meaning(name, chain))?;
        let mut formula = Formula::plain(&script)?;
        formula.is_live = inside("#{").is_some();
        Ok(formula)
    }

    fn meaning(&self, name: &str, chain: usize) -> Result<String> {
        let key = keyword(name);
        let constant = || self.constants.iter().find(|(it, _)| *it == key).map(|(_, value)| value);
        Ok(match self.parameters.get(key.as_str()).or_else(constant) {
            Some(typed) if typed.bytes().all(|it| it.is_ascii_digit()) => (*typed).to_owned(),
            Some(typed) => self.read(typed, chain + 1)?.as_term(),
            None if key == "footx" => "pet.swing_x".to_owned(),
            // No number, as in JavaScript. Nearly every pack has `Math.random*100` somewhere.
            None if !name.contains('.') => "(0/0)".to_owned(),
            None => name.strip_suffix(".touched").map_or(name.to_owned(), |it| format!("on.{it}")),
        })
    }
}
