//! Toys, fetch, friends and a pet's day.

mod day;
mod fetch;
mod friends;
mod games;
mod toy_packs;
mod toys;
mod typing;

pub use friends::befriend;

use std::{
    sync::{Arc, LazyLock},
    time::Duration,
};

use bevy::prelude::*;
use serde_json::json;

use super::harness::{Desk, built_in};
use crate::{
    desk::CursorSample,
    pack::Pack,
    pet::{PetEvent, PetEventKind},
    protocol::{Command, PetStatus, ToyStatus},
};

static BALL: LazyLock<Arc<Pack>> = LazyLock::new(|| built_in("ball"));
static BOX: LazyLock<Arc<Pack>> = LazyLock::new(|| built_in("box"));

/// Each is within a short jump of the last.
const STAIRS: [[f32; 4]; 3] =
    [[1300.0, 480.0, 450.0, 400.0], [800.0, 680.0, 450.0, 300.0], [300.0, 880.0, 450.0, 150.0]];

#[derive(Resource, Default)]
struct Heard(Vec<PetEvent>);

impl Desk {
    pub(super) fn toys(&mut self) -> Vec<ToyStatus> {
        self.pet_app.status().unwrap().toys
    }

    pub(super) fn toy(&mut self) -> ToyStatus {
        self.toys().remove(0)
    }

    fn toy_at(&mut self) -> Vec2 {
        let toy = self.toy();
        Vec2::new(toy.x, toy.y)
    }

    pub(super) fn throw(&mut self, toy: &str, x: f32, y: f32) {
        self.command(json!({"command": "throw", "toy": toy, "to": [x, y]}));
    }

    /// For every pet.
    pub(super) fn set_all(&mut self, key: &str, value: u32) {
        for pet in self.pets() {
            self.try_command(Command::set(key, value, Some(pet.id))).unwrap();
        }
    }

    /// The events of this kind since the last call, which must come before them.
    pub(super) fn heard(&mut self, kind: PetEventKind) -> Vec<PetEvent> {
        self.pet_app.act(|world| {
            if !world.contains_resource::<Heard>() {
                world.init_resource::<Heard>();
                let listen = |mut events: MessageReader<PetEvent>, mut heard: ResMut<Heard>| {
                    heard.0.extend(events.read().cloned())
                };
                world.resource_mut::<Schedules>().add_systems(Last, listen);
            }
            world.resource_mut::<Heard>().0.extract_if(.., |it| it.event == kind).collect()
        })
    }

    /// Passes time, a quarter of a second at a time, until this is so of the pets. Tells whether it came to be.
    pub(super) fn comes_to(
        &mut self,
        seconds: u32,
        mut is_so: impl FnMut(&[PetStatus]) -> bool,
    ) -> bool {
        (0..seconds * 4).any(|_| {
            self.run(0.25);
            is_so(&self.pets())
        })
    }

    /// The first pet, once it is in this state.
    #[track_caller]
    pub(super) fn wait_for_state(&mut self, state: &str, seconds: u32) -> PetStatus {
        let has_come = self.comes_to(seconds, |pets| pets[0].state == state);
        assert!(has_come, "no {state} in {seconds} s: {:?}", self.pet());
        self.pet()
    }

    /// The id of the pet that brings a toy back within this time.
    pub(super) fn fetcher(&mut self, seconds: u32) -> Option<String> {
        self.heard(PetEventKind::Fetched);
        (0..seconds).find_map(|_| {
            self.run(1.0);
            self.heard(PetEventKind::Fetched).pop()?.pet
        })
    }

    fn set_away(&mut self, is_away: bool) {
        let idle_time = Some(Duration::from_secs(if is_away { 600 } else { 0 }));
        let position = (!is_away).then_some(Vec2::new(1500.0, 1000.0));
        self.pet_app.sample_cursor(CursorSample { position, idle_time });
    }
}
