//! The inspector's side in the host: reflection, edits, the profile and the lines over a world.

mod editing;
mod gizmos;
mod profile;
mod reading;

use serde_json::Value;

use super::{
    harness::{Desk, FLOOR, built_in},
    room::den,
};
use crate::{
    base::error::Result,
    protocol::{Command, EntityReport, Reply, ValuePath},
};

/// A window, two pets, a ball and furniture.
fn lively_desk(seed: u64) -> Desk {
    let mut desk = Desk::seeded(seed, &[[700.0, 900.0, 500.0, 180.0]]);
    for (pack, x) in [("cat", 300.0), ("sheep", 1600.0), ("ball", 500.0)] {
        desk.add(&built_in(pack), x, FLOOR);
    }
    desk.drop_in(&built_in("furniture"), 1);
    desk
}

fn lively_room(seed: u64) -> Desk {
    let mut room = den(seed);
    for (pack, x) in [("cat", 0.0), ("sheep", 0.5), ("ball", -0.5)] {
        room.add(&built_in(pack), x, 0.3);
    }
    room
}

fn path(entity: &str, pointer: &str) -> ValuePath {
    ValuePath { entity: entity.to_owned(), pointer: pointer.to_owned() }
}

impl Desk {
    fn components(&mut self, entity: &str) -> EntityReport {
        let command = Command::Components { entity: Some(entity.to_owned()), pins: Vec::new() };
        *self.try_command(command).unwrap().entity_report.unwrap()
    }

    #[track_caller]
    fn value(&mut self, entity: &str, pointer: &str) -> Value {
        let all = Value::from(self.components(entity).components);
        all.pointer(pointer).unwrap_or_else(|| panic!("no {pointer} in {all:#}")).clone()
    }

    fn edit(&mut self, entity: &str, pointer: &str, value: impl Into<Value>) -> Result<Reply> {
        self.try_command(Command::EditComponent {
            path: path(entity, pointer),
            value: value.into(),
        })
    }
}
