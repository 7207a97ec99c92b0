//! What leads to a state other than chance: cues, postures and the poses of the menu.

use crate::formats::common::usual;
use std::sync::Arc;

use super::{
    notation::{Ron, fields, unless},
    states::{StateReader, StateWriter},
    values::{Values, look_up},
};
use crate::{
    base::{language::t, text},
    formats::common::fields::suggested_hotkey,
    pack::{Clip, Cue, Pack, Passage, Pose},
    syntax::json::Field,
};

fn cue_named(name: &str, field: &Field) -> Option<Cue> {
    Cue::parse(&look_up(&name.replace('_', "-"), "cue", &Vec::from_iter(Cue::names()), field)?)
}

/// `None` takes the usual answer away.
pub fn read_cues(field: &Field, pack: &mut Pack, states: &StateReader) {
    for (name, field) in field.entries() {
        let Some(cue) = cue_named(name, &field) else { continue };
        match states.named_or_own(&field, name, pack) {
            Some(state) => pack.cues.insert(cue, state),
            None => pack.cues.remove(&cue),
        };
    }
}

pub fn write_cues(states: &StateWriter) -> Ron {
    let (own, usual) = (&states.pack.cues, usual::cues(states.pack));
    let changes = Cue::ALL.iter().filter_map(|cue| {
        let [own, usual] = [own, &usual].map(|it| it.get(cue).map(|it| states.named_or_own(it)));
        (own != usual).then(|| (cue.name(), own.unwrap_or_else(Ron::none)))
    });
    Ron::map(changes).unless_empty()
}

pub fn read_answers(field: &Field, pack: &mut Pack, states: &StateReader) {
    for (name, field) in field.entries() {
        let Some(cue) = cue_named(name, &field) else { continue };
        let answer = |(posture, field): (&str, Field)| {
            Some((posture.to_owned(), states.named_or_own(&field, name, pack)?))
        };
        let answers = field.entries().into_iter().filter_map(answer).collect();
        pack.postures.answers.insert(cue, answers);
    }
}

pub fn write_answers(states: &StateWriter) -> Ron {
    let answers = states.pack.postures.answers.iter().map(|(cue, by_posture)| {
        (
            cue.name(),
            Ron::map(by_posture.iter().map(|(posture, it)| (posture, states.named_or_own(it)))),
        )
    });
    Ron::map(answers).unless_empty()
}

pub fn read_passages(field: &Field, pack: &Pack, clips: &[&str]) -> Vec<Passage> {
    let passage = |field: Field| {
        let field = field.object(&["from", "to", "clip", "reversed"]);
        let posture = |key| field.get(key).required(&t!("perch-add-posture")).text();
        let clip = field.get("clip").name_among("clip", clips).and_then(|it| pack.clip(&it));
        let is_reversed = field.get("reversed").is_on();
        let clip = clip.map(|it| if is_reversed { Arc::new(it.reversed()) } else { it.clone() });
        Some(Passage { from: posture("from")?, to: posture("to")?, clip })
    };
    field.items().into_iter().filter_map(passage).collect()
}

pub fn write_passages(pack: &Pack) -> Ron {
    let is_reversed = |clip: &Arc<Clip>| {
        let order = |clip: &Clip| {
            (clip.tracks, Vec::from_iter(clip.frames.iter().map(|it| it.art.serial())))
        };
        pack.clip(&clip.name).is_some_and(|forward| order(forward) != order(clip))
    };
    Ron::list(pack.postures.passages.iter().map(|it| {
        fields! {
            from: &it.from,
            to: &it.to,
            clip: it.clip.as_ref().map(|clip| &clip.name),
            reversed: unless(it.clip.as_ref().is_some_and(is_reversed), false),
        }
    }))
}

pub fn read_poses(field: &Field, pack: &Pack, states: &StateReader) -> Vec<Pose> {
    let pose = |field: Field| {
        let state = if field.is_object() {
            let known = ["state", "label", "enabled", "hotkey", "hotkey_enabled"];
            field.clone().object(&known).get("state").required(&t!("perch-add-state-name"))
        } else {
            field.clone()
        };
        let state = states.named_or_own(&state, "pose", pack)?;
        let is_on = |key| field.get(key).flag().unwrap_or(true);
        Some(Pose {
            label: field.get("label").label(200).unwrap_or_else(|| text::as_title(&state.name)),
            state,
            is_enabled: is_on("enabled"),
            hotkey: suggested_hotkey(&field.get("hotkey")).map(|it| (it, is_on("hotkey_enabled"))),
            lent_by: None,
        })
    };
    field.items().into_iter().filter_map(pose).collect()
}

pub fn write_poses(states: &StateWriter) -> Ron {
    let poses = states.pack.poses.iter().map(|pose| {
        fields! {
            state: states.named_or_own(&pose.state),
            label: unless(&pose.label, &text::as_title(&pose.state.name)),
            enabled: unless(pose.is_enabled, true),
            hotkey: pose.hotkey.map(|(key, _)| key.to_string()),
            hotkey_enabled: pose.hotkey.map(|(_, is_on)| unless(is_on, true)),
        }
    });
    Ron::list(poses).unless_empty()
}
