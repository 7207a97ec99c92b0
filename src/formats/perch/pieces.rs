//! The `piece` of a scene's member: where it stands, and what a click on it does.

use super::{
    conditions,
    notation::{Ron, fields, unless},
    speech,
    values::{FACINGS, OFFSETS_PX, SERVICES, Values},
};
use crate::{
    base::{language::t, text},
    pack::{PackId, Piece, PieceKind, Rule, RuleAction},
    syntax::json::Field,
};

const KEYS: &[&str] = &[
    "kind",
    "plays",
    "visible",
    "interactive",
    "states",
    "initial",
    "at",
    "pinned",
    "facing",
    "serves",
    "rules",
];
const KINDS: [(&str, PieceKind); 4] = [
    ("prop", PieceKind::Prop),
    ("hotspot", PieceKind::Hotspot),
    ("actor", PieceKind::Actor),
    ("voice", PieceKind::Voice),
];
const RULE_ACTIONS: [&str; 6] = ["say", "set", "unset", "pose", "show", "wait"];

pub fn read(field: Field, scene: &PackId) -> Piece {
    let field = field.object(KEYS);
    let states: Vec<String> = field.get("states").texts().iter().map(|it| text::fold(it)).collect();
    let initial = field.get("initial").text().map(|it| text::fold(&it)).or(states.first().cloned());
    Piece {
        kind: field.get("kind").choice(&KINDS).unwrap_or(PieceKind::Prop),
        scene: scene.clone(),
        plays: field.get("plays").id(),
        visible: conditions::read(&field.get("visible"), scene),
        is_interactive: field.get("interactive").flag().unwrap_or(true),
        initial: initial.unwrap_or_default(),
        states,
        spot: field.get("at").pair(OFFSETS_PX).unwrap_or_default(),
        is_pinned: field.get("pinned").is_on(),
        facing: field.get("facing").choice(&FACINGS).unwrap_or_default(),
        serves: field.get("serves").choice(&SERVICES),
        rules: field.get("rules").items().into_iter().map(|it| read_rule(it, scene)).collect(),
    }
}

fn read_rule(field: Field, scene: &PackId) -> Rule {
    let field = field.object(&["when", "turns"]);
    let rule_actions = |turn: Field| turn.items().into_iter().filter_map(read_action).collect();
    let turns: Vec<Vec<RuleAction>> =
        field.get("turns").items().into_iter().map(rule_actions).collect();
    if turns.is_empty() {
        field.get("turns").reject(t!("perch-no-turns"));
    }
    Rule { when: conditions::read(&field.get("when"), scene), turns }
}

fn read_action(field: Field) -> Option<RuleAction> {
    let field = field.object(&[&RULE_ACTIONS[..], &["who", "to", "seconds"]].concat());
    let Some(key) = RULE_ACTIONS.into_iter().find(|it| field.get(it).is_present()) else {
        field.reject(t!("perch-idle-action", choices = RULE_ACTIONS.join(", ")));
        return None;
    };
    let (subject, who, length) =
        (field.get(key), field.get("who").id(), field.get("seconds").seconds(0.0));
    let flag = || subject.text().map(|it| text::fold(&it));
    Some(match key {
        "say" => RuleAction::Say(who, speech::read_lines(&subject).pop()?),
        "set" => RuleAction::SetFlag(
            flag()?,
            Some(field.get("to").value().cloned().unwrap_or(true.into())),
        ),
        "unset" => RuleAction::SetFlag(flag()?, None),
        "pose" => RuleAction::Pose(who, subject.text()?, length),
        "show" => RuleAction::Show { who, is_shown: subject.flag()?, fade: length },
        _ => RuleAction::Wait(subject.seconds(0.0)?),
    })
}

pub fn write(piece: &Piece) -> Ron {
    let rules = piece.rules.iter().map(|rule| {
        let turns = rule.turns.iter().map(|turn| Ron::list(turn.iter().map(write_action)));
        fields! { when: conditions::write(&rule.when, &piece.scene), turns: Ron::list(turns) }
    });
    fields! {
        kind: Ron::choice(&KINDS, piece.kind),
        plays: piece.plays.as_ref(),
        at: piece.spot,
        pinned: unless(piece.is_pinned, false),
        facing: unless(Ron::choice(&FACINGS, piece.facing), "right".into()),
        visible: conditions::write(&piece.visible, &piece.scene),
        interactive: unless(piece.is_interactive, true),
        states: Ron::list(&piece.states).unless_empty(),
        initial: unless(piece.initial.as_str(), piece.states.first().map_or("", String::as_str)),
        serves: piece.serves.map(|it| Ron::choice(&SERVICES, it)),
        rules: Ron::list(rules).unless_empty(),
    }
}

fn write_action(rule_action: &RuleAction) -> Ron {
    match rule_action {
        RuleAction::Say(who, line) => fields! { who: who.as_ref(), say: line },
        RuleAction::SetFlag(name, Some(value)) => fields! { set: name, to: value },
        RuleAction::SetFlag(name, None) => fields! { unset: name },
        RuleAction::Pose(who, pose, length) => {
            fields! { who: who.as_ref(), pose: pose, seconds: *length }
        }
        RuleAction::Show { who, is_shown, fade } => {
            fields! { who: who.as_ref(), show: *is_shown, seconds: *fade }
        }
        RuleAction::Wait(length) => fields! { wait: *length },
    }
}
