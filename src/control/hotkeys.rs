//! Global hotkeys: which to take, what each does, and which cannot work.

use bevy::prelude::*;

use super::{Mailbox, poses::offers, say_as_host};
use crate::{
    base::hotkey::Hotkey,
    pet::{PoseChoices, prelude::*},
    platform::{DesktopEvent, Keyboard, Layout},
    protocol::Command,
};

/// Hotkeys need a desk.
pub fn plugin(app: &mut App) {
    app.add_systems(Update, (press_hotkeys, bind_hotkeys).chain().in_set(PetSystems::Report));
}

#[derive(Resource, Reflect, Default)]
#[reflect(Resource)]
pub struct Bindings {
    /// What the back end is to take, each once.
    pub wanted: Vec<Hotkey>,
    /// Several pets may answer one key.
    #[reflect(ignore)]
    commands: Vec<(Hotkey, Command)>,
    pub(super) problems: Vec<String>,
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
    mut told: Local<Vec<String>>,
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
        let mut taken = Vec::from_iter(hide_hotkey.map(|it| (it, "hiding pets".to_owned())));
        for offer in offers(current_pack, pose_choices).filter(|it| it.is_enabled) {
            let Some(hotkey) = offer.hotkey else { continue };
            if let Some((_, owner)) = taken.iter().find(|(other, _)| *other == hotkey) {
                problems.push(format!(
                    "{hotkey} is the hotkey of {owner}, so {} needs another",
                    offer.label
                ));
            } else if !is_out_of_sight && !is_fullscreen {
                let (name, pet) = (offer.state.name.clone(), Some(pet.id.clone()));
                commands.push((hotkey, Command::pose(&name, pet, None)));
            }
            taken.push((hotkey, offer.label));
        }
    }
    let mut wanted: Vec<Hotkey> = commands.iter().map(|(hotkey, _)| *hotkey).collect();
    wanted.sort();
    wanted.dedup();
    let refused = keyboard.refused.iter().filter(|(hotkey, _)| wanted.contains(hotkey));
    problems.extend(refused.map(|(hotkey, why)| format!("{hotkey} {why}; choose another hotkey")));
    problems.sort();
    problems.dedup();

    // Not before there is a pet to tell it.
    for problem in problems.iter().filter(|_| !pets.is_empty()) {
        if !told.contains(problem) {
            warn!("{problem}");
            told.push(problem.clone());
            let line = format!("{problem}.");
            mailbox.post(move |world| say_as_host(world, &line));
        }
    }
    *bindings = Bindings { wanted, commands, problems };
}
