//! Conditions, and the formulas within them and within acts.

use super::{
    notation::{Ron, fields},
    values::Values,
};
use crate::{
    base::{language::t, text},
    formats::common::fields,
    pack::{Comparison, Condition, Fact, Formula, PackId},
    syntax::json::Field,
};

const FORMS: [&str; 13] = [
    "all",
    "any",
    "not",
    "formula",
    "calm_for",
    "flag",
    "has",
    "prop",
    "own_prop",
    "world",
    "visited",
    "first_pet",
    "present",
];
const DETAILS: [&str; 4] = ["is", "at_least", "below", "scene"];

/// Whether a formula is worked out again as its act goes on, where it does not say.
#[derive(Clone, Copy, PartialEq)]
pub enum Timing {
    Live,
    Fixed,
}

pub fn read_formula(field: &Field, usual: Timing) -> Option<Formula> {
    let typed = field.value()?.as_bool().map(|it| it.to_string()).or_else(|| field.text())?;
    Formula::written(&typed, usual == Timing::Live).map_err(|error| field.reject(error)).ok()
}

pub fn write_formula(formula: &Formula, usual: Timing) -> Ron {
    let text = formula.to_written(usual == Timing::Live);
    let is_number = text.len() < 7
        && text
            .parse::<f64>()
            .is_ok_and(|it| it.is_finite() && it.to_string() == text && text != "-0");
    if is_number { Ron::Atom(text) } else { text.into() }
}

/// `scene` is the id of the pack that it is in. One that is left out always holds.
pub fn read(field: &Field, scene: &PackId) -> Condition {
    let condition = match field.value().map(|it| it.as_bool()) {
        None | Some(Some(true)) => Some(Condition::ALWAYS),
        Some(Some(false)) => None,
        _ if field.is_list() => Some(Condition::All(read_each(field, scene))),
        _ if field.is_object() => read_form(field, scene),
        _ => fields::condition(field),
    };
    condition.unwrap_or(Condition::NEVER)
}

fn read_each(list: &Field, scene: &PackId) -> Vec<Condition> {
    list.items().iter().map(|it| read(it, scene)).collect()
}

fn read_form(field: &Field, scene: &PackId) -> Option<Condition> {
    let field = field.clone().object(&[&FORMS[..], &DETAILS].concat());
    let forms: Vec<&str> = FORMS.into_iter().filter(|it| field.get(it).is_present()).collect();
    let [form] = forms[..] else {
        field.reject(t!("perch-condition-form", choices = FORMS.join(", ")));
        return None;
    };
    let subject = field.get(form);
    let name = || subject.text().map(|it| text::fold(&it));
    let prop = |scene| {
        let state = text::fold(&field.get("is").required(&t!("perch-add-prop-state")).text()?);
        Some(Fact::Prop { scene, id: subject.id()?, state })
    };
    let fact = match form {
        "all" => return Some(Condition::All(read_each(&subject, scene))),
        "any" => return Some(Condition::Any(read_each(&subject, scene))),
        "not" => return Some(read(&subject, scene).negated()),
        "formula" => return read_formula(&subject, Timing::Live).map(Condition::Reckoned),
        "calm_for" => return Some(Condition::calm_for(subject.whole_number(0..=86_400)?)),
        "flag" => return Some(Condition::flag(&name()?, read_comparison(&field))),
        "has" => Fact::Has(name()?),
        "prop" => prop(field.get("scene").id())?,
        "own_prop" => prop(Some(scene.clone()))?,
        "world" => Fact::World(name()?),
        "visited" => Fact::Visited(name()?),
        "first_pet" => Fact::FirstPet(subject.id()?),
        _ => Fact::Present(subject.id()?),
    };
    Some(Condition::Is(fact))
}

fn read_comparison(field: &Field) -> Option<Comparison> {
    let bound = |key| field.get(key).number(-1e15..=1e15);
    (field.get("is").value().cloned().map(Comparison::Equals))
        .or(bound("at_least").map(Comparison::AtLeast))
        .or(bound("below").map(Comparison::Below))
}

/// Absent, if it always holds.
pub fn write(condition: &Condition, scene: &PackId) -> Ron {
    if *condition == Condition::ALWAYS { Ron::Absent } else { write_part(condition, scene) }
}

fn write_part(condition: &Condition, scene: &PackId) -> Ron {
    if let Some(sentence) = condition.as_sentence() {
        return sentence.into();
    }
    let each = |parts: &[Condition]| Ron::list(parts.iter().map(|it| write_part(it, scene)));
    match condition {
        Condition::All(parts) if parts.is_empty() => true.into(),
        Condition::Any(parts) if parts.is_empty() => false.into(),
        Condition::All(parts) => each(parts),
        Condition::Any(parts) => fields! { any: each(parts) },
        Condition::Not(inner) => fields! { not: write_part(inner, scene) },
        Condition::Reckoned(formula) => fields! { formula: write_formula(formula, Timing::Live) },
        _ if let Some(seconds) = condition.calm_seconds() => fields! { calm_for: seconds },
        Condition::Compares(fact, comparison) => {
            fields! { flag: fact.flag_name() }.and(match comparison {
                Comparison::Equals(value) => fields! { is: value },
                Comparison::AtLeast(bound) => fields! { at_least: *bound },
                Comparison::Below(bound) => fields! { below: *bound },
            })
        }
        Condition::Is(fact) => write_fact(fact, scene),
    }
}

fn write_fact(fact: &Fact, own_scene: &PackId) -> Ron {
    match fact {
        Fact::Has(item) => fields! { has: item },
        Fact::Prop { scene, id, state } if scene.as_ref() == Some(own_scene) => {
            fields! { own_prop: id, is: state }
        }
        Fact::Prop { scene, id, state } => {
            fields! { prop: id, scene: scene.as_ref(), is: state }
        }
        Fact::World(name) => fields! { world: name },
        Fact::Visited(name) => fields! { visited: name },
        Fact::FirstPet(id) => fields! { first_pet: id },
        Fact::Present(id) => fields! { present: id },
        _ => fields! { flag: fact.flag_name() },
    }
}
