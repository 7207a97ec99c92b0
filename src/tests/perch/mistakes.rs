//! Each mistake in a `pet.ron` is told with its line, its column and a remedy.

use proptest::prelude::*;

use super::{complaints, loaded};
use crate::tests::properties::config;

#[test]
fn a_slip_of_syntax_is_placed() {
    for (text, wanted) in [
        ("(\n  name: \"A\"\n  speed: 3)", "line 3, column 3: a comma is missing"),
        ("(\n  name: \"A,\n  author: \"B\")", "line 2, column 9: this text never ends"),
        ("(\n  name: “Ä”)", "line 2, column 9: this quote will not do"),
        (
            "(clips: {\"idle\": [\"a1.png\"},\n)",
            "line 1, column 27: the bracket at line 1, column 18 is still open",
        ),
        (
            "(clips: {\"idle\": a1.png})",
            "line 1, column 18: a1.png is no number; if it is text, write \"a1.png\"",
        ),
        ("// note\n(name: \"A\",", "line 2, column 1: this bracket is never closed"),
        ("(name = \"A\")", "line 1, column 7: \"name\" needs a colon"),
        ("", "line 1, column 1: this is no pet"),
        (&"[".repeat(100_000), "nested past the limit"),
    ] {
        let told = complaints(&loaded(text));
        assert!(told.starts_with("pet.ron: line") && told.contains(wanted), "{told}");
    }
}

#[test]
fn every_wrong_field_is_listed_at_once() {
    let loaded = loaded(
        r#"(
    sped: 3,
    clips: {
        "idle": ["a1.png", "aa2.png"],
        "walk": (fps: 0, frames: "a*.png"),
        "hop": (sheet: "sheet.png", cell: (20, 16)),
    },
    states: {
        "walk": (next: {"idel": 1}, when: "pet.hungy"),
        "idle": (),
        "nap": (seconds: (9, 2)),
    },
    scale: 2,
    scale: 3,
)"#,
    );
    let told = complaints(&loaded);
    for (place, remedy) in [
        ("line 2, column 5 (sped)", "did you mean \"speed\""),
        ("line 4, column 28 (clips.idle[1])", "did you mean \"a2.png\""),
        ("line 5, column 18 (clips.walk.fps)", "use a number from"),
        ("line 6, column 37 (clips.hop.cell)", "48 x 32"),
        ("line 9, column 25 (states.walk.next.idel)", "did you mean \"idle\""),
        ("line 9, column 37 (states.walk.when)", "did you mean \"pet.hungry\""),
        ("line 11, column 9 (states.nap.clip)", "there is no clip \"nap\""),
        ("line 11, column 17 (states.nap.seconds)", "shorter time first"),
        ("line 14, column 5 (scale)", "given twice"),
    ] {
        assert!(
            told.lines().any(|it| it.contains(place) && it.contains(remedy)),
            "{place}:\n{told}"
        );
    }
    assert!(loaded.is_broken() && told.lines().count() == 9, "{told}");
}

#[test]
fn what_cannot_be_run_says_why() {
    for (text, wanted) in [
        ("(name: \"A\")", "there is no art"),
        ("(format: 3, shiny: true)", "update Perch"),
        ("(clips: {\"idle\": \"../a1.png\"})", "leads out of the pack"),
        ("(clips: {\"idle\": \"ding.wav\"})", "export it again as PNG"),
        ("(rig: (src: \"no.glb\"))", "line 1, column 8 (rig.src)"),
    ] {
        let loaded = loaded(text);
        assert!(
            loaded.is_broken() && complaints(&loaded).contains(wanted),
            "{}",
            complaints(&loaded)
        );
    }
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn any_text_is_refused_with_a_place(text in r##"\(([()\[\]{},:"\\ \n#r]|/\*|\*/|//|Some|clips|é|1e9|\\u\{){0,14}"##) {
        let loaded = loaded(&text);
        prop_assert!(loaded.errors().next().is_some_and(|it| it.field.starts_with("line ")));
    }
}

#[test]
fn a_flood_of_wrong_frames_is_told_up_to_the_limit() {
    let loaded = loaded(&format!("(clips: {{\"idle\": [{}]}})", "1,".repeat(50_000)));
    assert!(loaded.pack.is_none());
    assert_eq!(loaded.problems.iter().filter(|it| it.is_error()).count(), 500);
    assert!(complaints(&loaded).contains("clips.idle[499]"), "{}", loaded.problems[499]);
}
