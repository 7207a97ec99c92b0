//! The names in a zip archive. Windows writes them in the code page of whoever packed them, and does
//! not say which.

use std::borrow::Cow;

use encoding_rs::{
    BIG5, EUC_KR, Encoding, GBK, IBM866, SHIFT_JIS, UTF_8, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252,
};

use crate::base::{encoding, language::t, text};

const MOST_NAMES_COMPARED: usize = 50;

/// A name that is not ASCII, and that the archive does not mark as UTF-8.
pub struct UnmarkedName {
    pub bytes: Vec<u8>,
    /// As the zip format has it: in code page 437, unless it is valid UTF-8.
    pub standard: String,
    pub is_from_windows: bool,
}

/// Without an encoding, it is the standard one.
pub fn read<'a>(name: &'a UnmarkedName, encoding: Option<&'static Encoding>) -> Cow<'a, str> {
    encoding
        .map_or(name.standard.as_str().into(), |it| it.decode_without_bom_handling(&name.bytes).0)
}

/// The encoding of `names`, and a warning if that is only a guess. A few letters are too little to go
/// by, so the last word is with `manifests`, which spell out the names of the files that they use.
pub fn encoding_of(
    names: &[UnmarkedName],
    manifests: &str,
) -> (Option<&'static Encoding>, Option<String>) {
    let all: Vec<u8> = names.iter().flat_map(|it| it.bytes.iter().chain(b"/")).copied().collect();
    let (guess, manifests) = (encoding::detect(&all), text::fold(manifests));
    let is_spelt_so = |encoding: &Option<&'static Encoding>| {
        names.iter().take(MOST_NAMES_COMPARED).any(|name| {
            let path = text::fold(&read(name, *encoding));
            path.split(['/', '\\']).any(|part| !part.is_ascii() && manifests.contains(part))
        })
    };
    let others = [GBK, SHIFT_JIS, BIG5, EUC_KR, IBM866, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252];
    let mut candidates = [Some(guess), None].into_iter().chain(others.map(Some));
    if let Some(confirmed) = candidates.find(is_spelt_so) {
        return (confirmed, None);
    }
    // A Chinese character or two can pass for accented letters, and hardly for anything longer.
    let may_be_chinese = |it: &UnmarkedName| {
        it.is_from_windows && it.standard.chars().all(|letter| letter.len_utf8() <= 2)
    };
    let is_sure = guess == UTF_8 && !names.iter().all(may_be_chinese);
    // Western Windows packs names in the standard code page, and not in its own.
    let guess = Some(guess).filter(|it| *it != WINDOWS_1252);
    let warning = names
        .first()
        .filter(|_| !is_sure)
        .map(|name| t!("source-names-guessed", name = read(name, guess)));
    (guess, warning)
}
