//! Characters and scenes from a `cast.json`.

mod conditions;
mod files;
mod furniture;
mod palettes;
mod scenes;
mod talking;
mod variants;

use std::sync::Arc;

use serde_json::{Value, json};

use super::{
    cast_fixtures::{VILLAGE, write_cast},
    harness::{Desk, built_ins},
    host::Host,
};
use crate::{
    art::Depth,
    formats::Loaded,
    library::discover,
    pack::Pack,
    platform::{Sprite, SpriteId},
    protocol::PieceStatus,
};

fn load_cast(cast: &str) -> Vec<Loaded> {
    let folder = tempfile::tempdir().unwrap();
    write_cast(folder.path(), cast);
    discover(folder.path())
        .unwrap()
        .iter()
        .map(|it| it.load(Depth::Running, &built_ins()))
        .collect()
}

fn villager(id: &str) -> Arc<Pack> {
    load_cast(VILLAGE).iter().find(|it| it.found.id.as_str() == id).unwrap().usable().unwrap()
}

fn scene_of(cast: &str) -> Arc<Pack> {
    load_cast(cast).iter().map(|it| it.usable().unwrap()).find(|it| it.is_scene()).unwrap()
}

/// A scene whose one actor, `uncle-garden`, is seen while the condition holds.
fn garden(visible: &str) -> Arc<Pack> {
    scene_of(&format!(
        "uncle: {{ name: 'Uncle', color: 'red', sprites: human('folk'), hug: 'Oof.' }},
        actors: {{ uncle_garden: {{ char: 'uncle', visible: {visible} }} }}"
    ))
}

/// A pet that says nothing unasked, and keeps to its idle pose.
fn standing(pack: &Arc<Pack>) -> Desk {
    let mut desk = Desk::with_pet(pack);
    desk.set("talkativeness", 0);
    desk.command(json!({"command": "pose", "name": "idle", "lasting": true}));
    desk
}

/// A host with the village in its library.
fn village() -> Host {
    let mut host = Host::new();
    write_cast(&host.path("packs/village"), VILLAGE);
    host.set("talkativeness", 0);
    host
}

fn pixel(sprite: &Sprite, x: u32, y: u32) -> [u8; 4] {
    let pixel = sprite.picture.pixmap().pixel(x, y).unwrap().demultiply();
    [pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()]
}

fn flag(name: &str, value: impl Into<Value>) -> Value {
    json!({"command": "flag", "name": name, "value": value.into()})
}

impl Desk {
    /// The oldest pet's or piece's is number 1.
    fn body(&mut self, number: u32) -> Option<Sprite> {
        self.sprites().into_iter().find(|sprite| sprite.id == SpriteId::Body(number))
    }

    pub(super) fn piece(&mut self, id: &str) -> PieceStatus {
        self.pet_app.status().unwrap().pieces.into_iter().find(|piece| piece.id == id).unwrap()
    }
}
