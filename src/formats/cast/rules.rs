//! What a click on a piece does: the rules under `on`, and the lines under `look`.

use std::time::Duration;

use super::{
    character::MAX_LINE_CHARS,
    conditions::{self, pair},
};
use crate::{
    base::{language::t, text},
    pack::{Condition, PackId, Rule, RuleAction, Who},
    syntax::json::Field,
};

const COMMANDS: [&str; 9] = ["say", "set", "unset", "prop", "pose", "anim", "show", "hide", "wait"];
const USUAL_ANIMATION: Duration = Duration::from_millis(600);
const LONGEST_MILLISECONDS: f64 = 3_600_000.0;

/// Every rule in order, with the pieces that it is for.
pub fn read(root: &Field, pieces: &[PackId]) -> Vec<(Vec<PackId>, Rule)> {
    let target = |name: &str, field: &Field| {
        let id = PackId::from_name(name);
        if !pieces.contains(&id) {
            let remedy = text::suggest(name, pieces.iter().map(PackId::as_str));
            field.warn(t!("cast-no-piece", remedy));
        }
        id
    };
    let mut rules = Vec::new();
    for rule in root.get("on").list().unwrap_or_default() {
        if rule.get("b").is_present() {
            rule.warn(t!("cast-second-object"));
            continue;
        }
        let named = rule.get("a").required(&t!("cast-add-piece")).one_or_more();
        let targets = named.iter().filter_map(|it| Some(target(&it.text()?, it))).collect();
        let rule_actions =
            rule.get("do").lenient().one_or_more().iter().filter_map(rule_action).collect();
        rules.push((
            targets,
            Rule { when: conditions::read(&rule.get("if")), turns: vec![rule_actions] },
        ));
    }
    for (name, lines) in root.get("look").members().unwrap_or_default() {
        let lines = lines.lenient();
        let turns: Vec<_> =
            lines.one_or_more().iter().filter_map(rule_action).map(|it| vec![it]).collect();
        if !turns.is_empty() {
            rules.push((vec![target(name, &lines)], Rule { when: Condition::ALWAYS, turns }));
        }
    }
    rules
}

fn rule_action(field: &Field) -> Option<RuleAction> {
    if !field.is_object() {
        return Some(RuleAction::Say(None, field.label(MAX_LINE_CHARS)?));
    }
    let Some(command) = COMMANDS.into_iter().find(|it| field.get(it).is_present()) else {
        field.warn(t!("cast-command-skipped", commands = COMMANDS.join(", ")));
        return None;
    };
    let subject = field.get(command);
    let length = |key| {
        let milliseconds = field.get(key).number(0.0..=LONGEST_MILLISECONDS)?;
        Some(Duration::from_secs_f64(milliseconds / 1000.0)).filter(|it| !it.is_zero())
    };
    Some(match command {
        "say" => {
            let [name, words] = pair(&subject, "['grandma', 'Hello.']")?;
            RuleAction::Say(who(&name), words)
        }
        "set" => match &subject.one_or_more()[..] {
            [name, value] => RuleAction::SetFlag(name.text()?, value.value().cloned()),
            _ => RuleAction::SetFlag(subject.text()?, Some(true.into())),
        },
        "unset" => RuleAction::SetFlag(subject.text()?, None),
        "prop" | "pose" | "anim" => {
            let [name, pose] = pair(&subject, "['seagull', 'snap']")?;
            let length = (command == "anim").then(|| length("ms").unwrap_or(USUAL_ANIMATION));
            RuleAction::Pose(who(&name), pose, length)
        }
        "wait" => RuleAction::Wait(length("wait")?),
        _ => RuleAction::Show {
            who: who(&subject.text()?),
            is_shown: command == "show",
            fade: length("fade"),
        },
    })
}

fn who(name: &str) -> Who {
    Some(PackId::from_name(name)).filter(|id| id.as_str() != "hero")
}
