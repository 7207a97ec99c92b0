//! Turns bytes into text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

pub fn decode(bytes: &[u8]) -> String {
    detect(bytes).decode(bytes).0.into_owned()
}

/// How `bytes` were most likely saved, by someone who uses the system's language.
pub fn detect(bytes: &[u8]) -> &'static Encoding {
    match (Encoding::for_bom(bytes), bytes) {
        (Some((marked, _)), _) => marked,
        // Our files start with an ASCII character, half of which is zero in UTF-16.
        (None, [1..=255, 0, ..]) => UTF_16LE,
        (None, [0, 1..=255, ..]) => UTF_16BE,
        // The detector would agree, and is far slower.
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(bytes, true);
            detector.guess(country().as_deref().map(str::as_bytes), Utf8Detection::Deny)
        }
    }
}

/// Whether only a guess can lead to this encoding.
pub fn is_legacy(encoding: &'static Encoding) -> bool {
    encoding.output_encoding() != UTF_8
}

/// Of the system's language, in lower case. English is used everywhere, so it says nothing.
fn country() -> Option<String> {
    sys_locale::get_locales().filter(|it| !it.starts_with("en-")).find_map(|locale| {
        let (_, country) = locale.rsplit_once('-')?;
        country.bytes().all(|it| it.is_ascii_uppercase()).then(|| country.to_ascii_lowercase())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usual_encoding_gives_the_same_text() {
        let text = "{\"name\": \"Zoë\"}";
        let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [
            text.as_bytes().to_vec(),
            [b"\xef\xbb\xbf", text.as_bytes()].concat(),
            [b"\xff\xfe", &little[..]].concat(),
            little,
            big,
            b"{\"name\": \"Zo\xeb\"}".to_vec(),
        ] {
            assert_eq!(decode(&bytes), text);
        }
    }
}
