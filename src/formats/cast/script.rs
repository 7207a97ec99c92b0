//! Reads the values in a TypeScript file, or in a part of one. Its functions and types are passed over, and nothing is ever run.

use std::cell::RefCell;

use serde_json::{Map, Value};

use super::helpers::{self, Helper};
use crate::{
    base::{language::t, text},
    syntax::json::MAX_NESTING,
};

/// A call stands for many values, so a small file could otherwise take much memory.
const MAX_CALLS: usize = 2000;

#[derive(Debug)]
pub struct Slip {
    pub line: usize,
    pub column: usize,
    pub message: String,
}

type ScriptResult<T> = Result<T, Slip>;
type Members = Map<String, Value>;

/// Takes an object, its members with no braces round them, or `const` declarations.
pub fn parse(whole: &str) -> ScriptResult<Members> {
    let constants = RefCell::default();
    let mut reader = ScriptReader { whole, rest: whole, constants: &constants, depth: 0, calls: 0 };
    let mut members = Members::new();
    while reader.peek()?.is_some() {
        if !reader.take(",")? && !reader.take(";")? {
            reader.statement(&mut members)?;
        }
    }
    // One that another value is made from is only a part of that.
    let whole_values = constants.into_inner().into_iter().filter(|it| !it.is_used);
    members.extend(whole_values.map(|it| (it.name, it.value)));
    Ok(members)
}

struct Constant {
    name: String,
    value: Value,
    is_used: bool,
}

#[derive(Clone, Copy)]
struct ScriptReader<'a> {
    whole: &'a str,
    rest: &'a str,
    constants: &'a RefCell<Vec<Constant>>,
    depth: usize,
    calls: usize,
}

impl<'a> ScriptReader<'a> {
    fn slip(&self, message: impl Into<String>) -> Slip {
        let before = &self.whole[..self.whole.len() - self.rest.len()];
        let column = before.chars().rev().take_while(|it| *it != '\n').count() + 1;
        Slip { line: before.matches('\n').count() + 1, column, message: message.into() }
    }

    fn unexpected(&self, wanted: &str) -> Slip {
        match self.rest.lines().next() {
            Some(line) => {
                self.slip(t!("cast-unexpected", found = text::one_line(line, 30), wanted))
            }
            None => self.slip(t!("cast-ends-early", wanted)),
        }
    }

    /// The next character that is neither space nor comment.
    fn peek(&mut self) -> ScriptResult<Option<char>> {
        loop {
            self.rest =
                self.rest.trim_start_matches(|it: char| it.is_whitespace() || it == '\u{feff}');
            if self.rest.starts_with("//") {
                self.rest = self.rest.split_once('\n').map_or("", |(_, after)| after);
            } else if let Some(comment) = self.rest.strip_prefix("/*") {
                let unclosed = || self.slip(t!("cast-endless-comment"));
                self.rest = comment.split_once("*/").ok_or_else(unclosed)?.1;
            } else {
                return Ok(self.rest.chars().next());
            }
        }
    }

    fn take(&mut self, mark: &str) -> ScriptResult<bool> {
        self.peek()?;
        Ok(self.rest.strip_prefix(mark).map(|after| self.rest = after).is_some())
    }

    fn expect(&mut self, mark: &str, wanted: &str) -> ScriptResult<()> {
        if self.take(mark)? { Ok(()) } else { Err(self.unexpected(wanted)) }
    }

    fn take_while(&mut self, belongs: impl Fn(char) -> bool) -> &'a str {
        let taken;
        (taken, self.rest) =
            self.rest.split_at(self.rest.find(|it| !belongs(it)).unwrap_or(self.rest.len()));
        taken
    }

    fn word(&mut self) -> ScriptResult<&'a str> {
        self.peek()?;
        Ok(self.take_while(|it| it.is_alphanumeric() || matches!(it, '_' | '$')))
    }

    /// Takes one of these words, unless it is the key of a member.
    fn keyword(&mut self, words: &[&str]) -> ScriptResult<bool> {
        let mut ahead = *self;
        let is_next = words.contains(&ahead.word()?) && ahead.peek()? != Some(':');
        if is_next {
            *self = ahead;
        }
        Ok(is_next)
    }

    fn statement(&mut self, members: &mut Members) -> ScriptResult<()> {
        if self.keyword(&["import"])? {
            self.take_while(|it| !matches!(it, '\'' | '"'));
            return self.string().map(drop);
        }
        self.keyword(&["export"])?;
        if self.keyword(&["function", "async", "type", "interface", "declare"])? {
            self.pass_over_code()?;
        } else if self.keyword(&["const", "let", "var"])? {
            let name = self.word()?.to_owned();
            self.take_while(|it| !matches!(it, '=' | '\n'));
            self.expect("=", &t!("cast-wanted-equals"))?;
            if self.is_at_function()? {
                return self.pass_over_code();
            }
            let value = self.value()?;
            self.count_calls(1)?;
            self.constants.borrow_mut().push(Constant { name, value, is_used: false });
        } else if self.keyword(&["default"])? || self.peek()? == Some('{') {
            self.spread_into(members)?;
        } else {
            self.member(members)?;
        }
        Ok(())
    }

    fn is_at_function(mut self) -> ScriptResult<bool> {
        Ok(matches!(self.peek()?, Some('(' | '<'))
            || matches!(self.word()?, "function" | "async")
            || self.take("=>")?)
    }

    /// Goes to the end of a statement that may hold anything.
    fn pass_over_code(&mut self) -> ScriptResult<()> {
        const STARTS: [&str; 8] =
            ["export", "const", "let", "var", "function", "type", "interface", "import"];
        let mut depth = 0_usize;
        while let Some(letter) = self.peek()? {
            let starts_line = self.whole[..self.whole.len() - self.rest.len()].ends_with('\n');
            let word = self.clone().word()?;
            if depth == 0 && (letter == ';' || starts_line && STARTS.contains(&word)) {
                break;
            }
            self.rest = &self.rest[word.len().max(letter.len_utf8())..];
            match letter {
                '(' | '[' | '{' => depth += 1,
                ')' | ']' | '}' => depth = depth.saturating_sub(1),
                '\'' | '"' | '`' => {
                    let mut is_escaped = false;
                    let end = self.rest.find(|it| {
                        !std::mem::replace(&mut is_escaped, false) && {
                            is_escaped = it == '\\';
                            it == letter
                        }
                    });
                    self.rest = end.map_or("", |end| &self.rest[end + 1..]);
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn count_calls(&mut self, calls: usize) -> ScriptResult<()> {
        self.calls += calls;
        if self.calls > MAX_CALLS {
            return Err(self.slip(t!("cast-too-many-calls", limit = MAX_CALLS)));
        }
        Ok(())
    }

    fn constant(&mut self, name: &str) -> ScriptResult<Option<Value>> {
        let mut constants = self.constants.borrow_mut();
        let Some(constant) = constants.iter_mut().rfind(|it| it.name == name) else {
            return Ok(None);
        };
        constant.is_used = true;
        // Constants made of constants could double in size, or grow deeper, at each line.
        let text = constant.value.to_string();
        self.count_calls(1 + text.len() / 1000 + text.matches(['[', '{']).count() / 4)?;
        Ok(Some(constant.value.clone()))
    }

    fn spread_into(&mut self, members: &mut Members) -> ScriptResult<()> {
        self.peek()?;
        let start = *self;
        let Value::Object(more) = self.value()? else {
            return Err(start.unexpected(&t!("cast-wanted-object")));
        };
        members.extend(more);
        Ok(())
    }

    fn member(&mut self, members: &mut Members) -> ScriptResult<()> {
        if self.take("...")? {
            return self.spread_into(members);
        }
        let start = *self;
        let key = match self.peek()? {
            Some('\'' | '"') => Some(self.string()?),
            _ => Some(self.word()?.to_owned()).filter(|word| !word.is_empty()),
        };
        if let Some(key) =
            key.as_ref().filter(|_| matches!(self.clone().peek(), Ok(Some(',' | '}'))))
            && let Some(value) = self.constant(key)?
        {
            members.insert(key.clone(), value);
            return Ok(());
        }
        let key = key.filter(|_| self.take(":").unwrap_or(false));
        members
            .insert(key.ok_or_else(|| start.unexpected(&t!("cast-wanted-member")))?, self.value()?);
        Ok(())
    }

    fn sequence(
        &mut self,
        close: &str,
        mut item: impl FnMut(&mut Self) -> ScriptResult<()>,
    ) -> ScriptResult<()> {
        self.depth += 1;
        if self.depth > MAX_NESTING {
            let message = t!("read-too-deep", limit = MAX_NESTING);
            return Err(self.slip(message));
        }
        while !self.take(close)? {
            item(self)?;
            if !self.take(",")? {
                self.expect(close, &t!("cast-wanted-comma", close))?;
                break;
            }
        }
        self.depth -= 1;
        Ok(())
    }

    fn items(&mut self, close: &str) -> ScriptResult<Vec<Value>> {
        let mut items = Vec::new();
        self.sequence(close, |reader| reader.value().map(|item| items.push(item)))?;
        Ok(items)
    }

    fn value(&mut self) -> ScriptResult<Value> {
        let value = if self.take("{")? {
            let mut members = Members::new();
            self.sequence("}", |reader| reader.member(&mut members))?;
            members.into()
        } else if self.take("[")? {
            self.items("]")?.into()
        } else {
            match self.peek()? {
                Some('\'' | '"' | '`') => self.string()?.into(),
                Some('0'..='9' | '-' | '+' | '.') => self.number()?,
                _ => self.named_value()?,
            }
        };
        if self.keyword(&["as", "satisfies"])? {
            self.word()?;
            if self.rest.starts_with('<') {
                self.take_while(|it| !matches!(it, '>' | '\n'));
                self.expect(">", &t!("cast-wanted-type-end"))?;
            }
        }
        Ok(value)
    }

    fn number(&mut self) -> ScriptResult<Value> {
        let start = *self;
        let typed = self.take_while(|it| it.is_ascii_alphanumeric() || "+-._".contains(it));
        let typed = typed.replace('_', "");
        let fraction = || typed.parse().ok().and_then(serde_json::Number::from_f64);
        let number = typed.parse::<i64>().ok().map(Into::into).or_else(fraction);
        number.map(Value::Number).ok_or_else(|| start.unexpected(&t!("cast-wanted-number")))
    }

    fn named_value(&mut self) -> ScriptResult<Value> {
        let start = *self;
        let helper = match self.word()? {
            "true" => return Ok(true.into()),
            "false" => return Ok(false.into()),
            "null" | "undefined" => return Ok(Value::Null),
            name if self.take("(")? => Helper::named(name),
            name => {
                return self
                    .constant(name)?
                    .ok_or_else(|| start.unexpected(&t!("cast-wanted-value")));
            }
        };
        let helper = helper.ok_or_else(|| start.unexpected(&t!("cast-wanted-value")))?;
        self.count_calls(1)?;
        helpers::call(helper, &self.items(")")?).map_err(|usage| start.slip(usage))
    }

    fn string(&mut self) -> ScriptResult<String> {
        let start = *self;
        let unclosed = || start.slip(t!("cast-endless-text"));
        let mut letters = self.rest.chars();
        let quote = letters.next().ok_or_else(unclosed)?;
        // UTF-16, since an escape may be half of a character.
        let mut units: Vec<u16> = Vec::new();
        loop {
            let letter = match letters.next().ok_or_else(unclosed)? {
                letter if letter == quote => break,
                '\n' if quote != '`' => return Err(unclosed()),
                '$' if quote == '`' && letters.as_str().starts_with('{') => {
                    return Err(start.unexpected(&t!("cast-wanted-plain-text")));
                }
                '\\' => match letters.next().ok_or_else(unclosed)? {
                    'n' | 'r' => '\n',
                    't' | 'b' | 'f' => ' ',
                    'u' if let Some(unit) = code_unit(letters.as_str()) => {
                        units.push(unit);
                        letters.nth(3);
                        continue;
                    }
                    letter => letter,
                },
                letter => letter,
            };
            units.extend_from_slice(letter.encode_utf16(&mut [0; 2]));
        }
        self.rest = letters.as_str();
        Ok(String::from_utf16_lossy(&units))
    }
}

fn code_unit(digits: &str) -> Option<u16> {
    u16::from_str_radix(digits.get(..4)?, 16).ok()
}
