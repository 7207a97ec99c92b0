//! Global hotkeys: which to take, what each does, and which cannot work.

use bevy::prelude::*;

use super::{Mailbox, poses::offers, say_as_host};
use crate::{
    base::{
        hotkey::Hotkey,
        language::{from_pack, t},
    },
    pet::{PoseChoices, prelude::*},
    platform::{DesktopEvent, Keyboard, Layout, Refusal},
    protocol::Command,
};

register_types!(Bindings);

/// Hotkeys need a desk.
pub fn plugin(app: &mut App) {
    app.add_systems(Update, (press_hotkeys, bind_hotkeys).chain().in_set(PetSystems::Report));
}

#[derive(Resource, Reflect, Default)]
pub struct Bindings {
    /// What the back end is to take, each once.
    pub wanted: Vec<Hotkey>,
    /// Several pets may answer one key.
    #[reflect(ignore)]
    commands: Vec<(Hotkey, Command)>,
    pub(super) problems: Vec<String>,
}

/// Why a hotkey cannot work.
#[derive(Clone, PartialEq)]
enum Problem {
    /// With the labels of two poses. If no pose owns the key, it is the one that hides the pets.
    Clash {
        owner: Option<String>,
        loser: String,
    },
    Refused(Refusal),
}

impl Problem {
    fn in_words(&self, hotkey: Hotkey) -> String {
        match self {
            Self::Clash { owner: Some(owner), loser } => t!(
                "command-hotkey-clash",
                hotkey,
                owner = from_pack(owner),
                pose = from_pack(loser)
            ),
            Self::Clash { owner: None, loser } => {
                t!("command-hotkey-clash-hiding", hotkey, pose = from_pack(loser))
            }
            Self::Refused(Refusal::Taken) => t!("command-hotkey-taken", hotkey),
            Self::Refused(Refusal::NoSuchKey) => t!("command-hotkey-no-such-key", hotkey),
        }
    }
}

fn press_hotkeys(
    mut events: MessageReader<DesktopEvent>,
    bindings: Res<Bindings>,
    mailbox: Res<Mailbox>,
) {
    for event in events.read() {
        let bound =
            bindings.commands.iter().filter(|(hotkey, _)| *event == DesktopEvent::Hotkey(*hotkey));
        bound.for_each(|(_, command)| _ = mailbox.send(command.clone()));
    }
}

fn bind_hotkeys(
    pets: Query<(&Identity, &CurrentPack, &PoseChoices, Has<OutOfSight>)>,
    (settings, household, mailbox): (Res<Settings>, Res<Household>, Res<Mailbox>),
    (layout, keyboard): (Res<Layout>, Res<Keyboard>),
    mut bindings: ResMut<Bindings>,
    mut told: Local<Vec<(Hotkey, Problem)>>,
) {
    let hide_hotkey = settings.hide_hotkey();
    let toggle = if household.is_hidden {
        Command::Show { pet: None, fade: None }
    } else {
        Command::Hide { pet: None, fade: None }
    };
    let (mut commands, mut problems) =
        (Vec::from_iter(hide_hotkey.map(|it| (it, toggle))), Vec::new());

    // A game needs every key for itself.
    let is_fullscreen =
        layout.focus.and_then(|id| layout.window(id)).is_some_and(|it| it.is_fullscreen);
    for (pet, current_pack, pose_choices, is_out_of_sight) in &pets {
        if current_pack.poses.is_empty() && pose_choices.own.is_empty() {
            continue;
        }
        let mut taken = Vec::from_iter(hide_hotkey.map(|it| (it, None::<String>)));
        for offer in offers(current_pack, pose_choices).filter(|it| it.is_enabled) {
            let Some(hotkey) = offer.hotkey else { continue };
            if let Some((_, owner)) = taken.iter().find(|(other, _)| *other == hotkey) {
                problems.push((
                    hotkey,
                    Problem::Clash { owner: owner.clone(), loser: offer.label.clone() },
                ));
            } else if !is_out_of_sight && !is_fullscreen {
                let (name, pet) = (offer.state.name.clone(), Some(pet.id.clone()));
                commands.push((hotkey, Command::pose(&name, pet, None)));
            }
            taken.push((hotkey, Some(offer.label)));
        }
    }
    let mut wanted: Vec<Hotkey> = commands.iter().map(|(hotkey, _)| *hotkey).collect();
    wanted.sort();
    wanted.dedup();
    let refused = keyboard.refused.iter().filter(|(hotkey, _)| wanted.contains(hotkey));
    problems.extend(refused.map(|&(hotkey, why)| (hotkey, Problem::Refused(why))));
    let mut problems = Vec::from_iter(problems.into_iter().map(|it| (it.1.in_words(it.0), it)));
    problems.sort_by(|a, b| a.0.cmp(&b.0));
    problems.dedup();

    // Not before there is a pet to tell it.
    for (words, problem) in problems.iter().filter(|_| !pets.is_empty()) {
        if !told.contains(problem) {
            warn!("{}", crate::base::language::in_english(|| problem.1.in_words(problem.0)));
            told.push(problem.clone());
            let line = t!("command-bubble", clause = words);
            mailbox.post(move |world| say_as_host(world, &line));
        }
    }
    let problems = problems.into_iter().map(|(words, _)| words).collect();
    *bindings = Bindings { wanted, commands, problems };
}
