//! Text that comes from outside: files, window titles and what users type.

use std::collections::HashSet;

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::language::t;

/// `text` with Windows' and old Macs' line ends made line feeds.
pub fn with_line_feeds(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// The form in which two names are compared: letter case and how accents are stored do not count.
pub fn fold(name: &str) -> String {
    if name.is_ascii() {
        return name.to_ascii_lowercase();
    }
    name.nfc().flat_map(char::to_lowercase).collect()
}

/// A time or a number as an input method may type it, such as １２：３０, in ASCII.
pub fn ascii_form(typed: &str) -> String {
    let plain = |letter| match letter {
        '。' => '.',
        '、' => ',',
        'ー' | '−' | '–' | '—' | '〜' | '~' => '-',
        letter => letter,
    };
    typed.nfkc().map(plain).collect()
}

/// Without the characters that could steer a terminal or reorder the text around it. Every kind of
/// line break becomes a line feed.
pub fn printable(text: &str) -> String {
    let harmless = |letter| match letter {
        '\n' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => None,
        _ => Some(if letter.is_control() { ' ' } else { letter }),
    };
    text.chars().filter_map(harmless).collect()
}

/// Without a terminal's colour codes and other escape sequences, each dropped whole.
pub fn without_escapes(text: &str) -> String {
    // It would drop other control characters too, and join the words that they part.
    let is_stray = |it: char| it.is_control() && !"\x1b\x07\n".contains(it);
    anstream::adapter::strip_str(&text.replace(is_stray, " ")).to_string()
}

/// A line of JSON that means the same, and that [`printable`] leaves as it is.
pub fn printable_json(json: &str) -> String {
    let mut escaped = String::with_capacity(json.len());
    for letter in json.chars() {
        let mut bytes = [0; 4];
        let alone = &*letter.encode_utf8(&mut bytes);
        if letter.is_ascii_graphic() || printable(alone) == alone {
            escaped.push(letter);
        } else {
            escaped += &format!("\\u{:04x}", u32::from(letter));
        }
    }
    escaped
}

/// Cuts `text` to `limit` characters as a reader counts them, ending in an ellipsis if it was cut.
pub fn shorten(text: &str, limit: usize) -> String {
    // One such character can carry any number of accents, so bytes are bounded too.
    let bounded = &text[..text.floor_char_boundary(limit * 32)];
    if bounded.len() == text.len() && text.graphemes(true).nth(limit).is_none() {
        return text.to_owned();
    }
    let kept: String = bounded.graphemes(true).take(limit - 1).collect();
    format!("{}…", kept.trim_end())
}

/// `text` on one printable line of at most `limit` characters.
pub fn one_line(text: &str, limit: usize) -> String {
    let text = printable(text);
    shorten(&text.split_whitespace().collect::<Vec<_>>().join(" "), limit)
}

/// `taking_notes` reads as "Taking notes".
pub fn as_title(name: &str) -> String {
    as_sentence(&one_line(&name.replace(['_', '-'], " "), 80))
}

/// With a capital first letter.
pub fn as_sentence(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// The likeliest of `known` to have been meant by `typed`.
pub fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = fold(&shorten(typed, 64));
    let rate = |name| (strsim::normalized_damerau_levenshtein(&typed, &fold(name)), name);
    let alike = known.into_iter().map(rate).filter(|(similarity, _)| *similarity >= 0.6);
    alike.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, name)| name)
}

/// The remedy for a name that is not among `known`: a suggestion, or else the choices.
pub fn suggest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let mut seen = HashSet::new();
    let known: Vec<&str> = known.into_iter().filter(|name| seen.insert(*name)).collect();
    match nearest(typed, known.iter().copied()) {
        Some(name) => t!("suggest-nearest", name),
        None if known.is_empty() => t!("suggest-none"),
        None => t!("suggest-choices", names = shorten(&known.join(&t!("list-separator")), 400)),
    }
}

/// As one word of a POSIX shell, in quotes only where it must be.
pub fn quoted_for_sh(word: &str) -> String {
    if word.chars().all(|it| it.is_alphanumeric() || "./_-".contains(it)) {
        return word.to_owned();
    }
    format!("'{}'", word.replace('\'', r"'\''"))
}

/// "1 pet", "2 pets". It is English, so it is for `src/cli` only: elsewhere a message has the plural.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// "40 s", "5 min" or "2 h 30 min", rounded up.
pub fn duration(seconds: f64) -> String {
    let minutes = (seconds / 60.0).ceil() as u64;
    match (minutes / 60, minutes % 60) {
        _ if seconds <= 59.0 => t!("duration-seconds", seconds = seconds.ceil()),
        (0, minutes) => t!("duration-minutes", minutes),
        (hours, 0) => t!("duration-hours", hours),
        (hours, minutes) => t!("duration-hours-minutes", hours, minutes),
    }
}

/// `wanted`, or else the first of `wanted-2`, `wanted-3` and so on that is free.
pub fn free_name(wanted: &str, is_free: impl Fn(&String) -> bool) -> String {
    let numbered = (2_u32..).map(|number| format!("{wanted}-{number}"));
    std::iter::once(wanted.to_owned()).chain(numbered).find(is_free).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shortening_keeps_whole_characters() {
        assert_eq!(shorten("👩‍👩‍👧👩‍👩‍👧👩‍👩‍👧", 2), "👩‍👩‍👧…");
        assert_eq!(shorten("abc", 3), "abc");
        assert!(shorten(&format!("e{}", "\u{301}".repeat(9000)), 4).len() < 200);
    }

    #[test]
    fn text_cannot_reorder_its_neighbours_and_json_keeps_all_that_it_says() {
        let text = "a\u{202e}b\u{7f}c\u{85}d\u{2029}猫";
        assert_eq!(printable(text), "ab c d\n猫");
        let printed = printable(&printable_json(&serde_json::to_string(text).unwrap()));
        assert_eq!(serde_json::from_str::<String>(&printed).unwrap(), text);
    }

    #[test]
    fn one_line_drops_terminal_escapes() {
        assert_eq!(one_line("a\x1b[2J\n b", 20), "a [2J b");
    }
}
