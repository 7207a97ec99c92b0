//! The lines over the desktop and the room.

use serde_json::json;

use super::{lively_desk, lively_room};
use crate::{
    platform::{Input, Sprite, SpriteId},
    protocol::Command,
    space::GizmoKind,
};

fn kind_of(sprite: &Sprite) -> Option<GizmoKind> {
    let has = |rgb| {
        sprite.picture.pixmap().pixels().iter().any(|it| [it.red(), it.green(), it.blue()] == rgb)
    };
    GizmoKind::NAMED
        .into_iter()
        .map(|it| it.0)
        .find(|it| matches!(sprite.id, SpriteId::Gizmo(_)) && has(it.rgb()))
}

#[test]
fn the_desk_draws_its_lines_only_when_asked_and_they_take_no_clicks() {
    let mut desk = lively_desk(1);
    desk.run(3.0);
    assert!(desk.sprites().iter().all(|it| kind_of(it).is_none()));
    desk.try_command(Command::Gizmos { shown: true }).unwrap();
    desk.command(json!({"command": "pose", "name": "walk", "seconds": 5}));
    desk.run(1.0);
    let lines = Vec::from_iter(desk.sprites().into_iter().filter(|it| kind_of(it).is_some()));
    assert!(
        GizmoKind::NAMED.iter().all(|(kind, _)| lines.iter().any(|it| kind_of(it) == Some(*kind)))
    );
    assert!(lines.iter().all(|it| it.input == Input::PassThrough));
    let on_the_window =
        |it: &&Sprite| (it.bounds().max.y, it.bounds().width().round()) == (900.0, 504.0);
    let ledge = lines.iter().find(on_the_window).unwrap();
    desk.run(0.1);
    assert!(desk.sprites().iter().any(|it| it.picture == ledge.picture), "it is not painted again");

    desk.try_command(Command::Gizmos { shown: false }).unwrap();
    assert!(desk.sprites().iter().all(|it| kind_of(it).is_none()));
}

#[test]
fn the_room_shows_seats_colliders_and_the_way_to_a_toy() {
    let mut room = lively_room(1);
    room.run(2.0);
    assert_eq!(room.pet_app.room_gizmos().unwrap(), []);
    room.try_command(Command::Gizmos { shown: true }).unwrap();
    room.throw("ball", 1.0, -0.5);
    let mut kinds = Vec::new();
    for _ in 0..40 {
        room.run(0.1);
        kinds.extend(room.pet_app.room_gizmos().unwrap().into_iter().map(|it| it.kind));
    }
    assert!(GizmoKind::NAMED.iter().all(|(kind, _)| kinds.contains(kind)));
}
