//! Reads formulas, with the operators and the precedence of C.

use super::{Formula, Node, formula_inputs::measure_named, is_true};
use crate::base::{
    error::{Error, Result, failure},
    text,
};

/// It also bounds the depth of the tree, and so the stack.
const MAX_TERMS: usize = 256;

type Binary = fn(f32, f32) -> f32;

/// With their strengths. A sign comes before any that it starts with.
const OPERATORS: [(&str, u8, Binary); 15] = [
    ("||", 1, |a, b| if is_true(a) { a } else { b }),
    ("&&", 2, |a, b| if is_true(a) { b } else { a }),
    ("===", 3, |a, b| (a == b).into()),
    ("!==", 3, |a, b| (a != b).into()),
    ("==", 3, |a, b| (a == b).into()),
    ("!=", 3, |a, b| (a != b).into()),
    ("<=", 4, |a, b| (a <= b).into()),
    (">=", 4, |a, b| (a >= b).into()),
    ("<", 4, |a, b| (a < b).into()),
    (">", 4, |a, b| (a > b).into()),
    ("+", 5, |a, b| a + b),
    ("-", 5, |a, b| a - b),
    ("*", 6, |a, b| a * b),
    ("/", 6, |a, b| a / b),
    ("%", 6, |a, b| a % b),
];
const OF_ONE: [(&str, fn(f32) -> f32); 7] = [
    ("abs", f32::abs),
    ("floor", f32::floor),
    ("ceil", f32::ceil),
    ("round", |it| (it + 0.5).floor()),
    ("sqrt", f32::sqrt),
    ("sin", f32::sin),
    ("cos", f32::cos),
];
const OF_SEVERAL: [(&str, Binary); 3] = [("min", f32::min), ("max", f32::max), ("pow", f32::powf)];

const MAX_SPELT_OUT_BYTES: usize = 16_384;

impl Formula {
    /// Its names are those of an [`super::FormulaInputs`]. An error says what is wrong, and the remedy.
    pub fn plain(text: &str) -> Result<Self> {
        let mut parser = FormulaParser { rest: text, terms: 0, watches_cursor: false };
        let formula = parser.formula(false)?;
        if !parser.rest.trim().is_empty() {
            return Err(parser.lacks("operator"));
        }
        Ok(formula)
    }

    /// `text`, with each name replaced by what `meaning` gives for it.
    pub fn spell_out(text: &str, meaning: impl Fn(&str) -> Result<String>) -> Result<String> {
        let (mut rest, mut spelt) = (text, String::new());
        while let Some(start) = rest.find(is_in_word) {
            let (word, after) = split_word(&rest[start..]);
            let is_name = !is_number(word)
                && word.parse::<bool>().is_err()
                && !after.trim_start().starts_with('(');
            spelt += &rest[..start];
            spelt += &if is_name { meaning(word)? } else { word.to_owned() };
            if spelt.len() > MAX_SPELT_OUT_BYTES {
                return Err(too_long());
            }
            rest = after;
        }
        Ok(spelt + rest)
    }
}

fn too_long() -> Error {
    failure!(Invalid, t!("formula-too-long", limit = MAX_TERMS))
}

fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_' || letter == '.'
}

fn split_word(text: &str) -> (&str, &str) {
    text.split_at(text.find(|it| !is_in_word(it)).unwrap_or(text.len()))
}

fn is_number(word: &str) -> bool {
    word.starts_with(|it: char| it.is_ascii_digit() || it == '.')
}

struct FormulaParser<'a> {
    rest: &'a str,
    terms: usize,
    watches_cursor: bool,
}

impl FormulaParser<'_> {
    fn take(&mut self, sign: &str) -> bool {
        self.rest.trim_start().strip_prefix(sign).map(|rest| self.rest = rest).is_some()
    }

    fn expect(&mut self, sign: &str) -> Result<()> {
        if self.take(sign) { Ok(()) } else { Err(self.lacks(sign)) }
    }

    /// `what` is `operator`, `term` or a sign.
    fn lacks(&self, what: &str) -> Error {
        match text::one_line(self.rest, 24).as_str() {
            "" => failure!(Invalid, t!("formula-ends-too-soon", what)),
            rest => failure!(Invalid, t!("formula-unreadable", rest, what)),
        }
    }

    fn formula(&mut self, is_live: bool) -> Result<Formula> {
        let (start, root) = (self.rest, self.either()?.into());
        let text = start[..start.len() - self.rest.len()].trim().into();
        Ok(Formula { root, text, watches_cursor: self.watches_cursor, is_live })
    }

    fn either(&mut self) -> Result<Node> {
        let test = self.stronger_than(0)?;
        if !self.take("?") {
            return Ok(test);
        }
        let if_so = self.either()?;
        self.expect(":")?;
        Ok(Node::Either([test, if_so, self.either()?].into()))
    }

    fn stronger_than(&mut self, weakest: u8) -> Result<Node> {
        let mut left = self.term()?;
        while let Some((sign, strength, apply)) = (OPERATORS.into_iter())
            .find(|(sign, ..)| self.rest.trim_start().starts_with(sign))
            .filter(|(_, strength, _)| *strength > weakest)
        {
            self.take(sign);
            left = Node::Binary(apply, [left, self.stronger_than(strength)?].into());
        }
        Ok(left)
    }

    fn term(&mut self) -> Result<Node> {
        self.terms += 1;
        if self.terms > MAX_TERMS {
            return Err(too_long());
        }
        if self.take("-") {
            Ok(Node::Unary(|it| -it, self.term()?.into()))
        } else if self.take("!") {
            Ok(Node::Unary(|it| (!is_true(it)).into(), self.term()?.into()))
        } else if self.take("+") {
            self.term()
        } else if self.take("(") {
            let inner = self.either()?;
            self.expect(")").map(|()| inner)
        } else {
            self.word()
        }
    }

    fn word(&mut self) -> Result<Node> {
        let (word, after) = split_word(self.rest.trim_start());
        if word.is_empty() || is_number(word) {
            let number = word.parse().map_err(|_| self.lacks("term"))?;
            self.rest = after;
            return Ok(Node::Number(number));
        }
        self.rest = after;
        if self.take("(") {
            return self.call(word);
        }
        if let Ok(truth) = word.parse::<bool>() {
            return Ok(Node::Number(truth.into()));
        }
        self.watches_cursor |= word.starts_with("cursor.");
        measure_named(word).map(Node::Measure)
    }

    fn call(&mut self, name: &str) -> Result<Node> {
        let node = if name == "random" {
            Node::Random
        } else if name == "live" || name == "fixed" {
            Node::Timed(self.formula(name == "live")?)
        } else if let Some((_, apply)) = OF_ONE.iter().find(|it| it.0 == name) {
            Node::Unary(*apply, self.either()?.into())
        } else if let Some((_, apply)) = OF_SEVERAL.iter().find(|it| it.0 == name) {
            let mut node = self.either()?;
            while self.take(",") {
                node = Node::Binary(*apply, [node, self.either()?].into());
            }
            node
        } else {
            let known = OF_ONE.map(|it| it.0).into_iter().chain(OF_SEVERAL.map(|it| it.0));
            let remedy = text::suggest(name, known.chain(["random", "live", "fixed"]));
            return Err(failure!(Invalid, t!("formula-no-function", name, remedy)));
        };
        self.expect(")").map(|()| node)
    }
}
