//! The user of `perch simulate`, who plays with whatever toys are out.

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{
    desk::CursorSample,
    host::PetApp,
    pack::{PackId, Span, ToyPlay},
    paint::mock_pointer,
    pet::Moment,
    platform::{Input, Picture, Sprite, SpriteId},
    protocol::{Command, Status},
};

const POINTER_PX_PER_SECOND: f32 = 700.0;
const FIRST_THROW: Duration = Duration::from_millis(1500);
const THROWS_IN_A_GAME: u32 = 3;
/// From the moment that the toy is back, and from the end of a game.
const BETWEEN_THROWS_SECONDS: (f64, f64) = (1.5, 3.0);
const BETWEEN_GAMES_SECONDS: (f64, f64) = (90.0, 240.0);
/// A toy that no pet has brought back by then is thrown again.
const PATIENCE: Duration = Duration::from_secs(40);

pub struct VirtualUser {
    toys: Vec<(PackId, ToyPlay)>,
    screen: Vec2,
    rng: Xoshiro256PlusPlus,
    pointer: Vec2,
    heading_for: Vec2,
    next_throw: Moment,
    throws: u32,
    was_held: bool,
    arrow: Arc<Picture>,
}

impl VirtualUser {
    /// With no toy to throw or dangle, there is no user.
    pub fn new(mut toys: Vec<(PackId, ToyPlay)>, screen: Vec2, seed: u64) -> Option<Self> {
        toys.retain(|(_, play)| *play != ToyPlay::Sit);
        let pointer = screen * Vec2::new(0.12, 0.93);
        (!toys.is_empty()).then(|| Self {
            toys,
            screen,
            rng: Xoshiro256PlusPlus::seed_from_u64(seed),
            pointer,
            heading_for: pointer,
            next_throw: Moment::START + FIRST_THROW,
            throws: 0,
            was_held: false,
            arrow: Arc::new(Picture::new(mock_pointer(), 1.0)),
        })
    }

    pub fn pointer(&self) -> Vec2 {
        self.pointer
    }

    pub fn move_pointer(&mut self, pet_app: &mut PetApp, elapsed: Duration) {
        self.pointer = self
            .pointer
            .move_towards(self.heading_for, POINTER_PX_PER_SECOND * elapsed.as_secs_f32());
        pet_app.sample_cursor(CursorSample { position: Some(self.pointer), idle_time: None });
    }

    pub fn play(&mut self, pet_app: &mut PetApp, status: &Status) {
        let now = pet_app.now();
        let (pack, play) =
            self.toys[(self.throws / THROWS_IN_A_GAME) as usize % self.toys.len()].clone();
        let is_held = status.toys.iter().any(|it| it.held_by.is_some());
        let is_mid_game = !self.throws.is_multiple_of(THROWS_IN_A_GAME);
        if std::mem::replace(&mut self.was_held, is_held) && !is_held && is_mid_game {
            self.next_throw = now + self.wait(BETWEEN_THROWS_SECONDS);
        }
        if now < self.next_throw || is_held {
            return;
        }
        self.throws += 1;
        let usual = if play == ToyPlay::Fetch { PATIENCE } else { PATIENCE / 3 };
        self.next_throw = now
            + if self.throws.is_multiple_of(THROWS_IN_A_GAME) {
                self.wait(BETWEEN_GAMES_SECONDS)
            } else {
                usual
            };
        if self.throws > 1 {
            self.heading_for = self.screen
                * Vec2::new(self.rng.random_range(0.08..0.92), self.rng.random_range(0.86..0.93));
        }
        if play != ToyPlay::Dangle {
            pet_app.mailbox().send(Command::Throw { toy: Some(pack.to_string()), to: None });
            pet_app.read_mail(Duration::ZERO);
        }
    }

    fn wait(&mut self, (min, max): (f64, f64)) -> Duration {
        Span::seconds(min, max).draw(&mut self.rng)
    }

    pub fn pointer_sprite(&self) -> Sprite {
        Sprite {
            id: SpriteId::Notice,
            picture: self.arrow.clone(),
            top_left: self.pointer,
            input: Input::PassThrough,
        }
    }
}
