//! Pointer events, worked out from where the pointer is and which buttons are down.
//!
//! It is for a desktop whose windows cannot take clicks on some pixels and not on others.

use bevy::math::Vec2;

use super::{Button, Input, PointerAction, PointerEvent, Sprite, SpriteId};

const BUTTONS: [Button; 2] = [Button::Primary, Button::Secondary];

#[derive(Default)]
pub struct PolledPointer {
    at: Vec2,
    are_down: [bool; 2],
    /// While a button is held: the sprite that it went down on, if any.
    pressed_on: Option<Option<SpriteId>>,
}

impl PolledPointer {
    /// The sprite whose window is to take clicks now. All others let them through.
    pub fn target(&self, sprites: &[Sprite]) -> Option<SpriteId> {
        let is_under = |it: &&Sprite| {
            it.is_hit_at(self.at) || it.input == Input::Grab && it.bounds().contains(self.at)
        };
        self.pressed_on.unwrap_or_else(|| sprites.iter().rfind(is_under).map(|it| it.id))
    }

    pub fn sample(
        &mut self,
        at: Vec2,
        are_down: [bool; 2],
        sprites: &[Sprite],
    ) -> Vec<PointerEvent> {
        let has_moved = std::mem::replace(&mut self.at, at) != at;
        let (target, has_menu) =
            (self.target(sprites), sprites.iter().any(|it| it.input == Input::Grab));
        let were_down = std::mem::replace(&mut self.are_down, are_down);
        self.pressed_on = are_down.contains(&true).then_some(target);
        let changes = (0..2).filter(|it| were_down[*it] != are_down[*it]).map(|it| {
            if are_down[it] {
                PointerAction::Pressed(BUTTONS[it])
            } else {
                PointerAction::Released(BUTTONS[it])
            }
        });
        let actions = has_moved.then_some(PointerAction::Moved).into_iter().chain(changes);
        let sprite = target.filter(|_| !has_menu);
        actions
            .filter(|_| has_menu || target.is_some())
            .map(|action| PointerEvent { sprite, at, action })
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::Picture;

    #[test]
    fn a_drag_belongs_to_where_it_began_and_a_menu_hears_everything() {
        let mut pixmap = tiny_skia::Pixmap::new(20, 20).unwrap();
        pixmap.data_mut()[..20 * 10 * 4].fill(255);
        let (id, picture) = (SpriteId::Body(1), Picture::new(pixmap, 1.0).into());
        let mut sprites = [Sprite { id, picture, top_left: Vec2::ZERO, input: Input::Solid }];
        let mut pointer = PolledPointer::default();
        let mut heard = |y: f32, is_down, sprites: &[Sprite]| {
            let events = pointer.sample(Vec2::new(5.0, y), [is_down, false], sprites);
            (events.last().map(|it| (it.sprite, it.action)), pointer.target(sprites))
        };
        let (press, release) =
            (PointerAction::Pressed(Button::Primary), PointerAction::Released(Button::Primary));
        // It begins on a clear pixel, and passes over the pet.
        assert_eq!([heard(15.0, true, &sprites), heard(5.0, true, &sprites)], [(None, None); 2]);
        assert_eq!(heard(5.0, false, &sprites), (None, Some(id)));
        assert_eq!(heard(5.0, true, &sprites), (Some((Some(id), press)), Some(id)));
        assert_eq!(heard(90.0, false, &sprites), (Some((Some(id), release)), None));
        sprites[0].input = Input::Grab;
        assert_eq!(heard(90.0, true, &sprites), (Some((None, press)), None));
    }
}
