//! Follows up a click on a piece of a scene. Each action of a rule is an ordinary command.

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::*;

use super::{Mailbox, actions::complete_scenes};
use crate::{
    base::language::from_pack,
    pack::{RuleAction, Who},
    pet::{ActivePacks, Clicked, prelude::*},
    props::{Bowl, PieceState},
    protocol::Command,
};

register_types!(RunningRule);

pub(super) fn plugin(app: &mut App) {
    let follow_up = (start_rules, carry_out_actions, fill_clicked_bowls).chain();
    app.add_systems(PreUpdate, complete_scenes.run_if(resource_changed::<ActivePacks>))
        .add_systems(Update, follow_up.after(PetSystems::Appear).before(PetSystems::Remind));
}

/// What is left to do of the rule that a piece is following.
#[derive(Component, Reflect, Default)]
struct RunningRule {
    #[reflect(ignore)]
    rule_actions: VecDeque<RuleAction>,
    resumes: Moment,
    clicks: usize,
}

fn fill_clicked_bowls(
    mut clicks: MessageReader<Clicked>,
    bowls: Query<&Identity, With<Bowl>>,
    mailbox: Res<Mailbox>,
) {
    for bowl in bowls.iter_many(clicks.read().map(|it| it.0)) {
        mailbox.send(Command::Feed { pet: Some(bowl.id.clone()) });
    }
}

fn start_rules(
    mut commands: Commands,
    mut clicks: MessageReader<Clicked>,
    pieces: Query<(&CurrentPack, &Facts, Option<&RunningRule>), With<PieceState>>,
    mut cues: MessageWriter<Cued>,
    mut remarks: MessageWriter<Remark>,
) {
    for &Clicked(entity) in clicks.read() {
        let Ok((current_pack, facts, last)) = pieces.get(entity) else { continue };
        if last.is_some_and(|it| !it.rule_actions.is_empty()) {
            continue;
        }
        let Some(rule) =
            current_pack.piece.iter().flat_map(|it| &it.rules).find(|it| facts.holds(&it.when))
        else {
            cues.write(Cued::new(entity, Cue::Stroked));
            if current_pack.speech.has_answer_to(Topic::Hug) {
                remarks.write(Remark::by(entity, Topic::Hug));
            }
            continue;
        };
        let clicks = last.map_or(0, |it| it.clicks);
        let rule_actions = rule.turns[clicks % rule.turns.len()].clone().into();
        let running = RunningRule { rule_actions, clicks: clicks + 1, ..default() };
        commands.entity(entity).insert(running);
    }
}

fn carry_out_actions(
    mut performers: Query<(&Identity, &mut RunningRule)>,
    everyone: Query<&Identity, With<CurrentPack>>,
    pets: Query<&Identity, (With<CurrentPack>, With<Pet>)>,
    (mailbox, clock): (Res<Mailbox>, Res<Clock>),
) {
    for (performer, mut performance) in &mut performers {
        let named = |who: Who| {
            let Some(id) = who else {
                return Some(pets.iter().min().unwrap_or(performer).id.clone());
            };
            let plays_it =
                |it: &&Identity| it.pack == performer.pack && it.member.as_ref() == Some(&id);
            Some(everyone.iter().find(plays_it).map_or(id.to_string(), |it| it.id.clone()))
        };
        while !performance.rule_actions.is_empty()
            && clock.is_due(performance.resumes)
            && let Some(rule_action) = performance.rule_actions.pop_front()
        {
            let (command, pause) = command_for(rule_action, named);
            command.map(|command| mailbox.send(command));
            performance.resumes = clock.now() + pause;
        }
    }
}

/// With the time that it takes before the next.
fn command_for(
    rule_action: RuleAction,
    named: impl Fn(Who) -> Option<String>,
) -> (Option<Command>, Duration) {
    let seconds = |length: Option<Duration>| length.map(|it| it.as_secs_f32());
    let (command, pause) = match rule_action {
        RuleAction::Say(who, text) => {
            let text = from_pack(&text);
            let length = Some(Bubble::time_to_read(&text) * 2);
            (Command::Say { text, pet: named(who), seconds: seconds(length) }, length)
        }
        RuleAction::SetFlag(name, value) => (Command::Flag { name, value }, None),
        RuleAction::Pose(who, name, length) => {
            let lasting = length.is_none();
            (Command::Pose { name, pet: named(who), seconds: seconds(length), lasting }, length)
        }
        RuleAction::Show { who, is_shown, fade } => {
            (Command::show(is_shown, named(who), seconds(fade)), fade)
        }
        RuleAction::Wait(length) => return (None, length),
    };
    (Some(command), pause.unwrap_or_default())
}
