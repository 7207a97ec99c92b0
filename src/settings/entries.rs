//! Finds the entries of `settings.ron` among its bytes. A slip costs only the entry that it is in, and
//! a value can be replaced with every other byte left as it is, whatever the file's code page.

use std::ops::Range;

use super::Setting;
use crate::base::encoding;

pub struct SettingEntry {
    pub key: String,
    /// It is empty if the value is missing.
    pub value: Range<usize>,
}

pub fn entries(content: &[u8]) -> Vec<SettingEntry> {
    let tokens = tokens(content);
    let bytes_at = |index: usize| tokens.get(index).map_or(&[][..], |it| &content[it.clone()]);
    let is_separator = |index| matches!(bytes_at(index), b":" | b"=");
    let key_at = |index| {
        let key = encoding::decode(bytes_at(index)).trim_matches('"').to_owned();
        let is_name = is_separator(index + 1) && key.starts_with(char::is_alphabetic);
        (is_name || bytes_at(index) == key.as_bytes() && Setting::named(&key).is_some())
            .then_some(key)
    };
    let (mut entries, mut index) = (Vec::new(), 0);
    while index < tokens.len() {
        let key = key_at(index);
        index += 1;
        let Some(key) = key else { continue };
        index += usize::from(is_separator(index));
        let (first, mut depth) = (index, 0);
        loop {
            match bytes_at(index) {
                b"" => break,
                b"(" | b"[" | b"{" => depth += 1,
                b")" | b"]" | b"}" if depth > 0 => depth -= 1,
                _ if depth > 0 => {}
                b"," | b")" | b"]" | b"}" => break,
                // The comma before the next entry may be missing.
                _ if key_at(index).is_some() && (index > first || is_separator(index + 1)) => break,
                _ => {}
            }
            index += 1;
        }
        let end = tokens[index - 1].end;
        entries.push(SettingEntry {
            key,
            value: if index > first { tokens[first].start } else { end }..end,
        });
    }
    entries
}

/// Just inside the first bracket.
pub fn opening(content: &[u8]) -> Option<usize> {
    tokens(content).into_iter().find(|it| matches!(content[it.start], b'(' | b'{')).map(|it| it.end)
}

/// The words, strings and punctuation of a RON text, without its comments.
fn tokens(content: &[u8]) -> Vec<Range<usize>> {
    let is_word =
        |byte: &u8| byte.is_ascii_alphanumeric() || b"_-+.#".contains(byte) || !byte.is_ascii();
    let mut tokens = Vec::new();
    let mut start = if content.starts_with("\u{feff}".as_bytes()) { 3 } else { 0 };
    while start < content.len() {
        let rest = &content[start..];
        let line = || &rest[..rest.iter().take_while(|it| !b"\r\n".contains(it)).count()];
        let (length, counts) = match rest {
            [b'/', b'*', ..] => (comment_length(rest), false),
            [b'/', b'/', ..] => (line().len(), false),
            [b'"', ..] => {
                (string_length(line(), start > 0 && b"r#".contains(&content[start - 1])), true)
            }
            [first, ..] if is_word(first) => {
                (rest.iter().take_while(|it| is_word(it)).count(), true)
            }
            _ => (1, !rest[0].is_ascii_whitespace()),
        };
        tokens.extend(counts.then_some(start..start + length));
        start += length;
    }
    tokens
}

/// One that is never closed ends with its line, so that it hides no other entry.
fn string_length(line: &[u8], is_raw: bool) -> usize {
    let mut length = 1;
    while let Some(byte) = line.get(length) {
        length += if *byte == b'\\' && !is_raw { 2 } else { 1 };
        if *byte == b'"' {
            break;
        }
    }
    length.min(line.len())
}

fn comment_length(rest: &[u8]) -> usize {
    let (mut length, mut depth) = (2, 1);
    while depth > 0 && length < rest.len() {
        (length, depth) = match &rest[length..] {
            [b'/', b'*', ..] => (length + 2, depth + 1),
            [b'*', b'/', ..] => (length + 2, depth - 1),
            _ => (length + 1, depth),
        };
    }
    length
}
