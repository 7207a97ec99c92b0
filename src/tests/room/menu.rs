//! A pet's menu in the room, and trying models on.

use serde_json::json;

use crate::{host::WorldKind, menu::MenuEntry, tests::host::Host};

fn find(host: &mut Host, subject: &str, path: &[&str]) -> Option<MenuEntry> {
    let root = MenuEntry::Submenu {
        label: String::new(),
        entries: host.pet_app.room_menu(Some(subject.into())).unwrap(),
    };
    host.pet_app.act(|_| {});
    path.iter().try_fold(root, |menu, wanted| {
        let MenuEntry::Submenu { entries, .. } = menu else { return None };
        entries.into_iter().find(|it| matches!(it, MenuEntry::Action { label, .. } | MenuEntry::Submenu { label, .. } if label == wanted))
    })
}

fn choose(host: &mut Host, subject: &str, path: &[&str]) {
    host.until(path[0], |host| find(host, subject, path).is_some());
    let Some(MenuEntry::Action { command, .. }) = find(host, subject, path) else {
        panic!("{path:?} is no action")
    };
    host.ask(json!(command));
}

#[test]
fn it_is_the_desktops_menu_and_the_furniture_has_its_own() {
    let mut host = Host::in_world(WorldKind::Room);
    host.ask(json!({"command": "add", "pack": "cat"}));
    choose(&mut host, "cat-1", &["This pet", "Size", "150%"]);
    choose(&mut host, "cat-1", &["Play", "Throw the ball"]);
    choose(&mut host, "den-bowl", &["Add a meal"]);
    assert_eq!(
        (host.pet().size, host.toys().len(), host.piece("den-bowl").meals.len()),
        (150, 1, 1)
    );
    assert_eq!(find(&mut host, "den-sofa", &["Put away"]), None);
    assert_eq!(find(&mut host, "cat-1", &["This pet", "Make this home"]), None);
}

#[test]
fn a_pet_that_tries_models_on_keeps_its_name_and_can_go_back_after_a_restart() {
    let mut host = Host::in_world(WorldKind::Room);
    host.ask(json!({"command": "add", "pack": "cat"}));
    for (model, pack) in [("Marmalade", "cat3d"), ("Biscuit", "dog3d")] {
        choose(&mut host, "cat-1", &["Models", model]);
        assert_eq!((&*host.pet().name, &*host.pet().pack), ("Cat", pack));
    }
    host.crash_for(60.0);
    choose(&mut host, "cat-1", &["Models", "As it was"]);
    assert_eq!((&*host.pet().name, &*host.pet().pack), ("Cat", "cat"));
    assert_eq!(find(&mut host, "cat-1", &["Models", "As it was"]), None);
}
