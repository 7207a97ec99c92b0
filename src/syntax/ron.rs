//! Reads RON, the notation of `pet.ron`.
//!
//! The ron crate forgets where a value stood and stops at the first bad one. Here a file becomes
//! the tree that every importer reads, and each of its problems is given a line and a column.

use std::collections::HashMap;

use serde_json::{Map, Value};

use super::json::MAX_NESTING;
use crate::base::{
    language::{phrase, t},
    text,
};

pub struct Parsed {
    pub value: Value,
    pub places: FieldPositions,
    /// The paths of fields that were given again, and replace what came before.
    pub repeated: Vec<String>,
}

/// The text, which is read again if a place in it is wanted. Most files have no problem to place.
pub struct FieldPositions(String);

impl FieldPositions {
    /// Rewords each path as `line 4, column 9 (clips.walk)`. A field that is missing is where its parent is.
    pub fn describe(&self, paths: Vec<&mut String>) {
        if paths.is_empty() {
            return;
        }
        let wanted = paths.iter().flat_map(|path| with_parents(path)).map(|it| (it, None));
        let mut parser = RonParser::new(&self.0, wanted.collect());
        // It has been read whole before.
        let _ = parser.file();
        for path in paths {
            let offset = with_parents(path).into_iter().find_map(|it| parser.offsets[&it]);
            let place = place_in(&self.0, offset.unwrap_or(0));
            *path = t!("read-place-of-field", place, path);
        }
    }
}

/// In lower case, the innermost first.
fn with_parents(path: &str) -> Vec<String> {
    let ends = path.rmatch_indices(['.', '[']).map(|(at, _)| at);
    [path.len()]
        .into_iter()
        .chain(ends)
        .chain([0])
        .map(|end| path[..end].to_ascii_lowercase())
        .collect()
}

fn place_in(text: &str, offset: usize) -> String {
    let before = &text[..offset];
    let column = before.rsplit('\n').next().unwrap_or(before).chars().count() + 1;
    t!("read-line-column", line = before.matches('\n').count() + 1, column)
}

/// An error is a place, and what is wrong there.
pub fn parse(text: String) -> Result<Parsed, (String, String)> {
    let mut parser = RonParser::new(&text, HashMap::new());
    let value = parser.file().map_err(|(at, message)| (place_in(&text, at), message))?;
    let repeated = parser.repeated;
    Ok(Parsed { value, places: FieldPositions(text), repeated })
}

type RonResult<T> = Result<T, (usize, String)>;

struct RonParser<'a> {
    text: &'a str,
    at: usize,
    /// Where each of the paths that are wanted stands, once it has been met.
    offsets: HashMap<String, Option<usize>>,
    repeated: Vec<String>,
}

impl<'a> RonParser<'a> {
    fn new(text: &'a str, offsets: HashMap<String, Option<usize>>) -> Self {
        Self { text, at: 0, offsets, repeated: Vec::new() }
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn slip<T>(&self, message: impl ToString) -> RonResult<T> {
        Err((self.at, message.to_string()))
    }

    fn file(&mut self) -> RonResult<Value> {
        self.skip_blanks()?;
        // RON's switches for its extensions, all of which are on here.
        while self.rest().starts_with("#!") {
            self.at += self.rest().find(']').map_or(self.rest().len(), |end| end + 1);
            self.skip_blanks()?;
        }
        let start = self.at;
        let value = if self.rest().is_empty() { Value::Null } else { self.value("", 0)? };
        if !value.is_object() {
            return Err((start, t!("ron-no-pet")));
        }
        self.skip_blanks()?;
        if !self.rest().is_empty() {
            return self.slip(t!("ron-after-end"));
        }
        Ok(value)
    }

    fn skip_blanks(&mut self) -> RonResult<()> {
        loop {
            self.at = self.text.len() - self.rest().trim_start().len();
            if self.rest().starts_with("//") {
                self.at += self.rest().find('\n').unwrap_or(self.rest().len());
            } else if self.rest().starts_with("/*") {
                self.skip_block_comment()?;
            } else {
                return Ok(());
            }
        }
    }

    fn skip_block_comment(&mut self) -> RonResult<()> {
        let (bytes, mut length, mut depth) = (self.rest().as_bytes(), 2, 1);
        while depth > 0 {
            match &bytes[length..] {
                [b'/', b'*', ..] => (length, depth) = (length + 2, depth + 1),
                [b'*', b'/', ..] => (length, depth) = (length + 2, depth - 1),
                [] => return self.slip(t!("ron-open-comment")),
                _ => length += 1,
            }
        }
        self.at += length;
        Ok(())
    }

    fn take(&mut self, sign: char) -> RonResult<bool> {
        self.skip_blanks()?;
        let is_there = self.rest().starts_with(sign);
        self.at += usize::from(is_there);
        Ok(is_there)
    }

    fn word(&mut self) -> &'a str {
        let rest = self.rest();
        let length = rest.find(|c: char| !(c.is_alphanumeric() || "_.+-".contains(c)));
        let word = &rest[..length.unwrap_or(rest.len())];
        self.at += word.len();
        word
    }

    fn offset_of(&mut self, path: &str) -> Option<&mut Option<usize>> {
        if self.offsets.is_empty() {
            None
        } else {
            self.offsets.get_mut(&path.to_ascii_lowercase())
        }
    }

    fn note(&mut self, path: &str, at: usize) {
        self.offset_of(path).map(|offset| offset.get_or_insert(at));
    }

    fn value(&mut self, path: &str, depth: usize) -> RonResult<Value> {
        self.skip_blanks()?;
        self.note(path, self.at);
        if depth > MAX_NESTING {
            return self.slip(t!("read-too-deep", limit = MAX_NESTING));
        }
        if let Some(text) = self.string()? {
            return Ok(text.into());
        }
        match self.rest().chars().next() {
            Some('[') => return self.items(path, ']', depth),
            Some('{') => return self.members(path, '}', depth),
            // A file that starts with a slip is still meant as a struct.
            Some('(') if self.opens_fields()? || path.is_empty() => {
                return self.members(path, ')', depth);
            }
            Some('(') => return self.items(path, ')', depth),
            _ => {}
        }
        let (start, word) = (self.at, self.word());
        let number = word.replace('_', "").parse::<f64>().ok().filter(|it| it.is_finite());
        self.skip_blanks()?;
        Ok(match (word, number) {
            ("", _) => return self.slip(self.stranger(&t!("ron-want-value"))),
            (_, Some(number)) => word.parse::<i64>().map_or(number.into(), Value::from),
            ("true" | "false", _) => (word == "true").into(),
            ("None" | "null", _) => Value::Null,
            ("Some", _) if self.take('(')? => {
                let inner = self.value(path, depth + 1)?;
                if !self.take(')')? {
                    return self.slip(self.stranger(")"));
                }
                inner
            }
            // A struct may bear a name, which says nothing.
            _ if self.rest().starts_with('(') => self.value(path, depth + 1)?,
            _ if word.contains('.') || !word.starts_with(char::is_alphabetic) => {
                let word = text::shorten(word, 40);
                return Err((start, t!("ron-no-number", word)));
            }
            _ => word.into(),
        })
    }

    /// Whether the bracket here holds fields, and not a tuple.
    fn opens_fields(&mut self) -> RonResult<bool> {
        let start = self.at;
        self.at += 1;
        let is_struct = self.take(')')? || (self.key()?.is_some() && self.take(':')?);
        self.at = start;
        Ok(is_struct)
    }

    fn key(&mut self) -> RonResult<Option<String>> {
        Ok(self.string()?.or_else(|| Some(self.word().to_owned()).filter(|it| !it.is_empty())))
    }

    fn items(&mut self, path: &str, closer: char, depth: usize) -> RonResult<Value> {
        let mut items = Vec::new();
        self.each_until(closer, |parser| {
            items.push(parser.value(&format!("{path}[{}]", items.len()), depth + 1)?);
            Ok(())
        })?;
        Ok(items.into())
    }

    fn members(&mut self, path: &str, closer: char, depth: usize) -> RonResult<Value> {
        let mut members = Map::new();
        self.each_until(closer, |parser| {
            let start = parser.at;
            let Some(key) = parser.key()? else {
                return parser.slip(parser.stranger(&t!("ron-want-name", closer)));
            };
            let shown = text::shorten(&key, 80);
            if !parser.take(':')? {
                return parser.slip(t!("ron-no-colon", shown));
            }
            let path = if path.is_empty() { shown } else { format!("{path}.{shown}") };
            if members.contains_key(&key) {
                parser.offset_of(&path).map(Option::take);
                parser.repeated.push(path.clone());
            }
            parser.note(&path, start);
            members.insert(key, parser.value(&path, depth + 1)?);
            Ok(())
        })?;
        Ok(members.into())
    }

    fn each_until(
        &mut self,
        closer: char,
        mut read: impl FnMut(&mut Self) -> RonResult<()>,
    ) -> RonResult<()> {
        let opener = self.at;
        self.at += 1;
        let mut needs_comma = false;
        while !self.take(closer)? {
            if self.rest().is_empty() {
                return Err((opener, t!("ron-never-closed", closer)));
            } else if needs_comma && self.rest().starts_with([')', ']', '}']) {
                let opened = place_in(self.text, opener);
                return self.slip(t!("ron-still-open", opened, closer));
            } else if needs_comma {
                return self.slip(t!("ron-no-comma"));
            }
            read(self)?;
            needs_comma = !self.take(',')?;
        }
        Ok(())
    }

    fn stranger(&self, wanted: &str) -> String {
        let line = self.rest().lines().next().unwrap_or_default();
        match line.chars().next() {
            None => t!("ron-ends-too-soon", wanted),
            Some('“' | '”' | '„' | '‘' | '’' | '\'') => {
                t!("ron-wrong-quote")
            }
            Some('#') => t!("ron-wrong-comment"),
            Some(_) => t!("ron-stranger", found = text::one_line(line, 24), wanted),
        }
    }

    fn string(&mut self) -> RonResult<Option<String>> {
        let unclosed = phrase!("ron-open-text");
        if let Some(fenced) = self.rest().strip_prefix('r')
            && let Some(inside) = fenced.trim_start_matches('#').strip_prefix('"')
        {
            let end = format!("\"{}", "#".repeat(fenced.len() - inside.len() - 1));
            let Some((text, after)) = inside.split_once(&end) else { return self.slip(unclosed) };
            self.at = self.text.len() - after.len();
            return Ok(Some(text.to_owned()));
        }
        let Some(inside) = self.rest().strip_prefix('"') else { return Ok(None) };
        let (mut letters, mut text) = (inside.chars(), String::new());
        loop {
            match letters.next() {
                // RON lets text run on, but a lost quote would then be blamed on some later line.
                None | Some('\n') => return self.slip(unclosed),
                Some('"') => break,
                Some('\\') => text.push(unescape(&mut letters)),
                Some(letter) => text.push(letter),
            }
        }
        self.at = self.text.len() - letters.as_str().len();
        Ok(Some(text))
    }
}

/// A backslash that starts no escape is itself, as in a path from Windows.
fn unescape(letters: &mut std::str::Chars) -> char {
    let rest = letters.as_str();
    let numbered = || {
        let digits = rest.strip_prefix("u{")?;
        let length = digits.bytes().take(8).position(|it| it == b'}')?;
        let letter = char::from_u32(u32::from_str_radix(&digits[..length], 16).ok()?)?;
        Some((letter, length + 3))
    };
    let (letter, length) = match rest.chars().next() {
        Some(same @ ('"' | '\\' | '\'' | '/')) => (same, 1),
        Some('n') => ('\n', 1),
        Some('r') => ('\r', 1),
        Some('t') => ('\t', 1),
        _ => numbered().unwrap_or(('\\', 0)),
    };
    *letters = rest[length..].chars();
    letter
}
