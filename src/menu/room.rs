//! A pet's menu in the room. It is the desktop's, with what only the room has. The window and the headset each draw it.

use bevy::prelude::*;

use super::{
    MenuEntry,
    contents::{MAX_LABEL_CHARS, MenuContents, MenuSubject, Subject},
    entries::{action, model_entry, submenu, switch},
    pet_kinds::{PetKinds, read_kinds},
};
use crate::{
    base::{language::t, text},
    pet::{Pet, PetSystems},
    protocol::Command,
    room::{HeldFood, MenuOpenFor},
};

pub fn room_plugin(app: &mut App) {
    let is_new = |open: Res<MenuOpenFor>| open.is_changed() && open.0.is_some();
    app.init_resource::<PetKinds>()
        .add_systems(Update, read_kinds.run_if(is_new).after(PetSystems::Report));
}

/// The menu that is open. If its pet is not there, it is the first pet's, or else the household's.
pub fn open_menu(
    (subjects, pets): (Query<MenuSubject>, Query<MenuSubject, With<Pet>>),
    (open, food, contents): (Res<MenuOpenFor>, Res<HeldFood>, MenuContents),
) -> Vec<MenuEntry> {
    let Some(id) = &open.0 else { return Vec::new() };
    let subject = subjects
        .iter()
        .find(|it| it.identity.id == *id)
        .or_else(|| pets.iter().min_by_key(|it| it.identity));
    let Some(subject) = subject else {
        return contents.for_household(contents.household.is_hidden, None);
    };
    let mut own = Vec::new();
    if subject.needs.is_some() {
        own.push(action(t!("menu-summon"), Command::Summon { pet: subject.id() }));
        own.extend(
            contents
                .settings
                .care
                .then(|| switch(t!("menu-hold-out-food"), Command::HoldOutFood, food.is_held())),
        );
        own.push(submenu(t!("menu-models"), models(&subject, &contents.kinds)));
    }
    contents.for_a_click(&subject, own)
}

fn models(pet: &Subject, kinds: &PetKinds) -> Vec<MenuEntry> {
    let mut models = Vec::from_iter(kinds.iter().filter_map(|it| Some((it.model_order?, it))));
    models.sort_by(|a, b| a.0.total_cmp(&b.0));
    let worn = Some((&pet.identity.id, &pet.identity.pack));
    let back =
        pet.identity.original_pack.as_ref().map(|it| model_entry(t!("menu-first-model"), it, worn));
    let name_of =
        |name: &str| text::shorten(name.split(" (").next().unwrap_or(name), MAX_LABEL_CHARS);
    back.into_iter()
        .chain(models.iter().map(|(_, it)| model_entry(name_of(&it.name), &it.key, worn)))
        .collect()
}
