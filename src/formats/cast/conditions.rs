//! The `if` of a variant or a rule, and the `visible` of a piece.

use serde_json::Value;

use crate::{
    base::{language::t, text},
    pack::{Comparison, Condition, Fact, PackId},
    syntax::json::Field,
};

const FORMS: [&str; 12] = [
    "has", "flag", "not", "all", "any", "visited", "room", "unlocked", "seen", "player", "prop",
    "actorIn",
];

/// One that cannot be read never holds, and a warning says so.
pub fn read(field: &Field) -> Condition {
    let field = field.clone().lenient();
    match field.value() {
        None | Some(Value::Bool(true)) => Condition::ALWAYS,
        Some(Value::Bool(false)) => Condition::NEVER,
        Some(Value::String(name)) => match name.trim().strip_prefix('!') {
            Some(name) => Condition::flag(name, None).negated(),
            None => Condition::flag(name, None),
        },
        Some(_) => form_in(&field).unwrap_or(Condition::NEVER),
    }
}

fn form_in(field: &Field) -> Option<Condition> {
    let Some(form) = FORMS.into_iter().find(|form| field.get(form).is_present()) else {
        let typed = field.value()?.as_object().and_then(|it| it.keys().next());
        let remedy = text::suggest(typed.map_or("", String::as_str), FORMS);
        field.warn(t!("cast-no-condition", remedy));
        return None;
    };
    let subject = field.get(form);
    let name = || subject.text().map(|it| text::fold(&it));
    let parts = || Some(subject.list()?.iter().map(read).collect());
    Some(match form {
        "has" => Condition::Is(Fact::Has(name()?)),
        "flag" => Condition::flag(&name()?, comparison_in(field)?),
        "not" => read(&subject).negated(),
        "all" => Condition::All(parts()?),
        "any" => Condition::Any(parts()?),
        "visited" => Condition::Is(Fact::Visited(name()?)),
        "room" => Condition::Is(Fact::World(name()?)),
        "player" => Condition::Is(Fact::FirstPet(PackId::from_name(&name()?))),
        "prop" => {
            let [id, state] = pair(&subject, "['seagull', 'snap']")?;
            let (scene, id) = id.split_once('.').map_or((None, &*id), |it| (Some(it.0), it.1));
            let (scene, id) = (scene.map(PackId::from_name), PackId::from_name(id));
            Condition::Is(Fact::Prop { scene, id, state: text::fold(&state) })
        }
        "actorIn" => {
            let [who, room] = pair(&subject, "['grandma', 'desktop']")?;
            let facts = [Fact::Present(PackId::from_name(&who)), Fact::World(text::fold(&room))];
            Condition::All(facts.map(Condition::Is).into())
        }
        // Perch has no map and no dialogue topics, so these are flags too.
        _ => Condition::flag(&format!("{form}.{}", name()?), None),
    })
}

/// Gives nothing if it cannot be read.
fn comparison_in(field: &Field) -> Option<Option<Comparison>> {
    let mut comparisons = ["eq", "gte", "lt"].into_iter().filter(|it| field.get(it).is_present());
    let Some(first) = comparisons.next() else { return Some(None) };
    for ignored in comparisons {
        field.get(ignored).warn(t!("cast-one-comparison", first));
    }
    let bound = || field.get(first).number(-1e15..=1e15);
    Some(Some(match first {
        "eq" => Comparison::Equals(field.get(first).value()?.clone()),
        "gte" => Comparison::AtLeast(bound()?),
        _ => Comparison::Below(bound()?),
    }))
}

/// Two texts in a list.
pub fn pair(field: &Field, example: &str) -> Option<[String; 2]> {
    let items = field.one_or_more();
    let [first, second] = items.as_slice() else {
        field.reject(t!("cast-not-a-pair", example));
        return None;
    };
    Some([first.text()?, second.text()?])
}
