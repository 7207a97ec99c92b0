//! The formulas of conditions and acts.

use bevy::math::Vec2;
use proptest::prelude::*;

use super::properties::config;
use crate::pack::{Formula, FormulaInputs};

#[test]
fn operators_bind_as_in_c() {
    let formula_inputs = FormulaInputs::default();
    for (text, value) in [
        ("1 + 2 * 3 - -4", 11.0),
        ("10 - 4 - 3", 3.0),
        ("(1 + 2) * 7 % 4", 1.0),
        ("1 < 2 == 2 >= 2 && !false || 5", 1.0),
        ("0 ? 1 : 0 ? 2 : 3", 3.0),
        ("min(4, abs(-3), 9) + round(.5)", 4.0),
        ("on.floor ? screen.width / 2 - pet.x : 9", 0.0),
        ("window.left < 5 || window.left >= 5 || window.visible", 0.0),
        ("1 / 0", 0.0),
    ] {
        assert_eq!(
            Formula::plain(text).unwrap().value(&formula_inputs, &formula_inputs),
            value,
            "{text}"
        );
    }
}

#[test]
fn only_a_live_formula_changes_while_its_act_goes_on() {
    let start = FormulaInputs::default();
    let later = FormulaInputs { cursor: Vec2::splat(7.0), luck: 1, ..start };
    let mut formula = Formula::plain("cursor.x + random()").unwrap();
    assert_eq!(formula.value(&start, &later), formula.value(&start, &start));
    formula.is_live = true;
    assert!((7.0..8.0).contains(&formula.value(&start, &later)));
}

#[test]
fn what_is_no_formula_is_refused_with_a_remedy() {
    for (text, wanted) in [
        ("pet.z", "did you mean"),
        ("while(1){}", "no function \"while\""),
        ("1 2", "needs an operator"),
        ("(1", "add \")\""),
        (&"(".repeat(100_000), "limit of 256 terms"),
        (&"1+".repeat(100_000), "limit of 256 terms"),
    ] {
        let error = Formula::plain(text).unwrap_err();
        assert!(error.message.contains(wanted), "{error}");
    }
}

proptest! {
    #![proptest_config(config(2000))]

    #[test]
    fn any_text_is_refused_or_gives_a_number(
        text in r"([-+*/%!?:(),<>=&| ]|\|\||&&|[0-9.]{1,3}|9e38|pet\.x|window\.top|random\(\)|(min|pow|sqrt)\(|目){0,12}",
    ) {
        let formula_inputs = FormulaInputs::default();
        match Formula::plain(&text) {
            Ok(formula) => prop_assert!(formula.value(&formula_inputs, &formula_inputs).is_finite()),
            Err(error) => prop_assert!(error.message.contains(';'), "no remedy in {}", error),
        }
    }
}
