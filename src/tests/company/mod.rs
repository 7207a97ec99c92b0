//! Pets beside someone who is at work: where they go, what they say, and how they are met.

mod attention;
mod first_run;
mod giving_way;
mod home;
mod menu;
mod talk;
mod tasks;
mod visible_care;

use std::time::Duration;

use bevy::math::{Rect, Vec2};

use super::harness::{Desk, FLOOR};
use crate::{
    desk::CursorSample,
    menu::{MenuEntry, OpenMenu},
    platform::{Button, DesktopEvent, PointerAction, PointerEvent, Sprite, SpriteId},
};

const MAXIMISED: [f32; 4] = [0.0, 0.0, 1920.0, FLOOR];
/// All of such a window but its title bar.
const TEXT: Rect = Rect { min: Vec2::new(0.0, 28.0), max: Vec2::new(1920.0, FLOOR) };
const PARKED_POINTER: Vec2 = Vec2::new(1700.0, 300.0);

impl Desk {
    /// A second passes with the pointer still. A key went down in it, or else none has for a long time.
    fn pass_a_second(&mut self, is_typing: bool) {
        self.run(1.0);
        let idle_time =
            Some(if is_typing { Duration::from_millis(100) } else { Duration::from_secs(60) });
        self.pet_app.sample_cursor(CursorSample { position: Some(PARKED_POINTER), idle_time });
    }

    fn pass_seconds(&mut self, seconds: u32, is_typing: bool) {
        (0..seconds).for_each(|_| self.pass_a_second(is_typing));
    }

    fn sprite(&mut self, id: SpriteId) -> Option<Sprite> {
        self.sprites().into_iter().find(|it| it.id == id)
    }

    fn point(&mut self, sprite: Option<SpriteId>, at: Vec2, action: PointerAction) {
        self.pet_app.deliver(vec![DesktopEvent::Pointer(PointerEvent { sprite, at, action })]);
    }

    fn click(&mut self, id: SpriteId, button: Button) {
        let at = self.sprite(id).expect("it does not show").bounds().center();
        self.point(Some(id), at, PointerAction::Pressed(button));
        self.point(Some(id), at, PointerAction::Released(button));
    }

    /// Of the innermost column of the open menu.
    fn menu_rows(&self) -> Vec<(MenuEntry, Vec2)> {
        let menu = self.pet_app.world().resource::<OpenMenu>();
        menu.iter().flat_map(|it| it.rows()).map(|(entry, at)| (entry.clone(), at)).collect()
    }

    /// Right-clicks the first pet, and clicks the rows whose labels start so.
    #[track_caller]
    fn choose(&mut self, labels: &[&str]) {
        self.click(SpriteId::Body(1), Button::Secondary);
        self.choose_in_open_menu(labels);
    }

    #[track_caller]
    fn choose_in_open_menu(&mut self, labels: &[&str]) {
        for wanted in labels {
            let rows = self.menu_rows();
            let row =
                rows.iter().find(|(it, _)| label_of(it).is_some_and(|it| it.starts_with(wanted)));
            let at = row.unwrap_or_else(|| panic!("no {wanted} in {rows:#?}")).1;
            self.point(None, at, PointerAction::Pressed(Button::Primary));
            self.point(None, at, PointerAction::Released(Button::Primary));
        }
        self.pet_app.read_mail(Duration::ZERO);
        self.run(0.1);
    }
}

fn label_of(entry: &MenuEntry) -> Option<&str> {
    match entry {
        MenuEntry::Action { label, .. } | MenuEntry::Submenu { label, .. } => Some(label),
        MenuEntry::Heading(_) | MenuEntry::Separator => None,
    }
}
