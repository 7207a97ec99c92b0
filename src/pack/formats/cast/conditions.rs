//! The `if` of a variant or a rule, and the `visible` of a piece.

use serde_json::Value;

use crate::{
    pack::{Condition, FlagTest, PackId, Question, json::Field},
    text,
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
            Some(name) => flag(name, FlagTest::Truthy).negated(),
            None => flag(name, FlagTest::Truthy),
        },
        Some(_) => form_in(&field).unwrap_or(Condition::NEVER),
    }
}

fn flag(name: &str, test: FlagTest) -> Condition {
    Condition::asks(Question::Flag(text::fold(name.trim()), test))
}

fn form_in(field: &Field) -> Option<Condition> {
    let Some(form) = FORMS.into_iter().find(|form| field.get(form).is_present()) else {
        let typed = field.value()?.as_object().and_then(|it| it.keys().next());
        let remedy = text::suggest(typed.map_or("", String::as_str), FORMS);
        field.warn(format!("this is no condition, so it never holds; {remedy}"));
        return None;
    };
    let subject = field.get(form);
    let name = || subject.text().map(|it| text::fold(&it));
    let parts = || Some(subject.list()?.iter().map(read).collect());
    Some(match form {
        "has" => Condition::asks(Question::Has(name()?)),
        "flag" => flag(&name()?, test_in(field)?),
        "not" => read(&subject).negated(),
        "all" => Condition::All(parts()?),
        "any" => Condition::Any(parts()?),
        "visited" => Condition::asks(Question::Visited(name()?)),
        "room" => Condition::asks(Question::Room(name()?)),
        "player" => Condition::asks(Question::Player(PackId::from_name(&name()?))),
        "prop" => {
            let [id, state] = pair(&subject, "['seagull', 'snap']")?;
            let (scene, id) = id.split_once('.').map_or((None, &*id), |it| (Some(it.0), it.1));
            let (scene, id) = (scene.map(PackId::from_name), PackId::from_name(id));
            Condition::asks(Question::Prop { scene, id, state: text::fold(&state) })
        }
        "actorIn" => {
            let [who, room] = pair(&subject, "['grandma', 'desktop']")?;
            let questions =
                [Question::Present(PackId::from_name(&who)), Question::Room(text::fold(&room))];
            Condition::All(questions.map(Condition::asks).into())
        }
        // Perch has no map and no dialogue topics, so these are flags too.
        _ => flag(&format!("{form}.{}", name()?), FlagTest::Truthy),
    })
}

fn test_in(field: &Field) -> Option<FlagTest> {
    let mut comparisons = ["eq", "gte", "lt"].into_iter().filter(|it| field.get(it).is_present());
    let Some(first) = comparisons.next() else { return Some(FlagTest::Truthy) };
    for ignored in comparisons {
        field.get(ignored).warn(format!("only {first} counts here; for a range, put two in `all`"));
    }
    let bound = || field.get(first).number(-1e15..=1e15);
    Some(match first {
        "eq" => FlagTest::Equals(field.get(first).value()?.clone()),
        "gte" => FlagTest::AtLeast(bound()?),
        _ => FlagTest::Below(bound()?),
    })
}

/// Two texts in a list.
pub fn pair(field: &Field, example: &str) -> Option<[String; 2]> {
    let items = field.one_or_more();
    let [first, second] = items.as_slice() else {
        field.reject(format!("it takes two texts, such as {example}"));
        return None;
    };
    Some([first.text()?, second.text()?])
}
