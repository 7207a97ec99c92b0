//! Reads formulas, with the operators and the precedence of C.

use super::{Formula, Node, is_true};
use crate::text;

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

type Glossary<'a> = &'a dyn Fn(&str) -> Result<Formula, String>;

impl Formula {
    /// `glossary` gives the meaning of each name. An error says what is wrong, and the remedy.
    pub fn parse(text: &str, glossary: Glossary) -> Result<Self, String> {
        let mut parser = Parser { rest: text, glossary, terms: 0, watches_cursor: false };
        let root = parser.either()?.into();
        if !parser.rest.trim().is_empty() {
            return Err(parser.lacks("an operator"));
        }
        let Parser { terms, watches_cursor, .. } = parser;
        Ok(Self { root, text: text.trim().into(), terms, watches_cursor, is_live: false })
    }
}

struct Parser<'a> {
    rest: &'a str,
    glossary: Glossary<'a>,
    terms: usize,
    watches_cursor: bool,
}

impl Parser<'_> {
    fn take(&mut self, sign: &str) -> bool {
        self.rest.trim_start().strip_prefix(sign).map(|rest| self.rest = rest).is_some()
    }

    fn expect(&mut self, sign: &str) -> Result<(), String> {
        if self.take(sign) { Ok(()) } else { Err(self.lacks(&format!("\"{sign}\""))) }
    }

    fn lacks(&self, what: &str) -> String {
        match text::one_line(self.rest, 24).as_str() {
            "" => format!("it ends too soon; add {what}"),
            rest => format!("\"{rest}\" cannot be read; it needs {what} there"),
        }
    }

    fn count(&mut self, terms: usize) -> Result<(), String> {
        self.terms += terms;
        if self.terms > MAX_TERMS {
            return Err(format!("it is past the limit of {MAX_TERMS} terms; simplify it"));
        }
        Ok(())
    }

    fn either(&mut self) -> Result<Node, String> {
        let test = self.stronger_than(0)?;
        if !self.take("?") {
            return Ok(test);
        }
        let if_so = self.either()?;
        self.expect(":")?;
        Ok(Node::Either([test, if_so, self.either()?].into()))
    }

    fn stronger_than(&mut self, weakest: u8) -> Result<Node, String> {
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

    fn term(&mut self) -> Result<Node, String> {
        self.count(1)?;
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

    fn word(&mut self) -> Result<Node, String> {
        let rest = self.rest.trim_start();
        let length = rest.find(|c: char| !(c.is_alphanumeric() || c == '_' || c == '.'));
        let (word, after) = rest.split_at(length.unwrap_or(rest.len()));
        if word.is_empty() || word.starts_with(|c: char| c.is_ascii_digit() || c == '.') {
            let number = word.parse().map_err(|_| self.lacks("a number or a name"))?;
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
        let named = (self.glossary)(word)?;
        self.count(named.terms - 1)?;
        self.watches_cursor |= named.watches_cursor;
        Ok(Node::Named(named))
    }

    fn call(&mut self, name: &str) -> Result<Node, String> {
        let node = if name == "random" {
            Node::Random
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
            let remedy = text::suggest(name, known.chain(["random"]));
            return Err(format!("there is no function \"{name}\"; {remedy}"));
        };
        self.expect(")").map(|()| node)
    }
}
