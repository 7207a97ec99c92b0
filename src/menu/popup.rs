//! The right-click menu. It is drawn as sprites like everything else, so it needs no toolkit.

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;

use super::{
    MenuEntry,
    contents::{MenuContents, MenuSubject},
    way_back::NoticeWanted,
};
use crate::{
    control::Mailbox,
    desk::{DeskSize, Footing, FrontSprites, MenuRequested},
    paint::{MenuPainter, Row},
    pet::{Attended, prelude::*},
    platform::{
        Appearance, DesktopEvent, Input, Layout, Monitor, Picture, PointerAction, PointerEvent,
        Sprite, SpriteId,
    },
    protocol::Command,
};

register_types!(OpenMenu);

/// An open menu holds the pointer, and a screen locker waits only about ten seconds for that.
const CLOSE_WHEN_UNUSED_FOR: Duration = Duration::from_secs(8);
/// Until the pointer has gone this far, letting go of the button that opened the menu picks nothing.
const ARMING_DISTANCE_PX: f32 = 8.0;
const BODY_GAP_PX: f32 = 4.0;
const SMALLEST_TEXT_PX: f32 = 8.0;

#[derive(Resource, Reflect, Default, Deref, DerefMut)]
pub struct OpenMenu(#[reflect(ignore)] Option<PopupMenu>);

pub struct PopupMenu {
    pet: Entity,
    opened_at: Vec2,
    is_armed: bool,
    closes_at: Moment,
    style: PopupStyle,
    /// The menu itself, and then any open submenu.
    panels: Vec<MenuColumn>,
}

struct PopupStyle {
    monitor: Monitor,
    text_size: f32,
    is_dark: bool,
}

struct MenuColumn {
    entries: Vec<MenuEntry>,
    painter: MenuPainter,
    top_left: Vec2,
    highlighted: Option<usize>,
    picture: Arc<Picture>,
}

enum MenuOutcome {
    StaysOpen,
    Closed(Option<Command>),
}

pub(super) fn run_menu(
    mut commands: Commands,
    (mut requests, mut events): (MessageReader<MenuRequested>, MessageReader<DesktopEvent>),
    pets: Query<(MenuSubject, &DeskSize, &Footing), Without<OutOfSight>>,
    (layout, appearance, contents): (Res<Layout>, Res<Appearance>, MenuContents),
    (clock, mailbox): (Res<Clock>, Res<Mailbox>),
    (mut overlay, mut notice): (ResMut<FrontSprites>, ResMut<NoticeWanted>),
    mut menu: ResMut<OpenMenu>,
) {
    let (settings, menu) = (&*contents.settings, &mut **menu);
    let attended_before = menu.as_ref().map(|menu| menu.pet);
    for event in events.read() {
        let (DesktopEvent::Pointer(pointer), Some(open)) = (event, &mut *menu) else { continue };
        open.closes_at = clock.now() + CLOSE_WHEN_UNUSED_FOR;
        if let MenuOutcome::Closed(command) = open.follow(pointer) {
            if let Some(command) = command {
                mailbox.send(command);
                *notice = NoticeWanted::near(Some(pointer.at), &clock);
            }
            *menu = None;
        }
    }
    let text_size = settings.text_size_px as f32;
    // One that was laid out for another screen may be out of reach, and it holds the pointer.
    let is_outdated = |style: &PopupStyle| {
        !layout.monitors.contains(&style.monitor) || style.text_size != text_size
    };
    menu.take_if(|open| {
        !pets.contains(open.pet) || is_outdated(&open.style) || clock.is_due(open.closes_at)
    });

    // The kinds of pet are read once the menu is open.
    if let Some(open) = menu.as_mut().filter(|_| contents.kinds.is_changed())
        && let Ok((pet, ..)) = pets.get(open.pet)
    {
        let (root, fresh) = (&mut open.panels[0].entries, contents.for_a_click(&pet, Vec::new()));
        if fresh.len() == root.len() {
            *root = fresh;
        }
    }

    if let Some(&MenuRequested { pet: entity, at }) = requests.read().last()
        && let Ok((pet, size, footing)) = pets.get(entity)
        && let Some(monitor) = layout.monitor_under(at)
    {
        let entries = contents.for_a_click(&pet, Vec::new());
        let is_dark = settings.theme.is_dark(appearance.is_dark);
        let style = PopupStyle { monitor: monitor.clone(), text_size, is_dark };
        // Beside the body, so that the pet stays in sight.
        let body = size.bounds_at(footing.feet(clock.now())).inflate(BODY_GAP_PX);
        let anchor = Rect::new(body.min.x, at.y, body.max.x, at.y);
        let panels = vec![MenuColumn::beside(anchor, entries, &style, true)];
        let (pet, closes_at) = (entity, clock.after(CLOSE_WHEN_UNUSED_FOR));
        *menu = Some(PopupMenu { pet, opened_at: at, is_armed: false, closes_at, style, panels });
    }

    let attended = menu.as_ref().map(|menu| menu.pet);
    if attended != attended_before {
        attended_before.map(|pet| commands.entity(pet).try_remove::<Attended>().id());
        clock.wake_now();
    }
    // At each update, since a pet that stops giving way also stops being attended.
    attended.map(|pet| commands.entity(pet).try_insert_if_new(Attended).id());
    let panels = menu.iter().flat_map(|menu| &menu.panels);
    let sprite_of = |(depth, panel): (u32, &MenuColumn)| Sprite {
        id: SpriteId::Menu(depth),
        picture: panel.picture.clone(),
        top_left: panel.top_left,
        input: Input::Grab,
    };
    overlay.0 = (0..).zip(panels).map(sprite_of).collect();
}

impl PopupMenu {
    /// Each row of the innermost column, with its place on the screen.
    #[cfg(test)]
    pub fn rows(&self) -> impl Iterator<Item = (&MenuEntry, Vec2)> {
        let column = self.panels.last().into_iter();
        column.flat_map(|it| {
            it.entries.iter().zip(it.painter.row_areas().map(|row| it.top_left + row.center()))
        })
    }

    fn follow(&mut self, pointer: &PointerEvent) -> MenuOutcome {
        let is_press = matches!(pointer.action, PointerAction::Pressed(_));
        self.is_armed |= is_press || pointer.at.distance(self.opened_at) > ARMING_DISTANCE_PX;
        let Some(depth) = self.panels.iter().rposition(|panel| panel.bounds().contains(pointer.at))
        else {
            if let Some(innermost) = self.panels.last_mut() {
                innermost.highlight(None);
            }
            return if is_press { MenuOutcome::Closed(None) } else { MenuOutcome::StaysOpen };
        };
        let panel = &mut self.panels[depth];
        let Some((row, area)) = panel.row_at(pointer.at) else { return MenuOutcome::StaysOpen };
        let is_new_row = panel.highlighted != Some(row);
        let entry = panel.entries[row].clone();
        panel.highlight(
            matches!(entry, MenuEntry::Action { .. } | MenuEntry::Submenu { .. }).then_some(row),
        );
        if is_new_row {
            self.panels.truncate(depth + 1);
        }
        match entry {
            MenuEntry::Submenu { entries, .. } if self.panels.len() == depth + 1 => {
                self.panels.push(MenuColumn::beside(area, entries, &self.style, false));
            }
            MenuEntry::Action { command, .. }
                if self.is_armed && matches!(pointer.action, PointerAction::Released(_)) =>
            {
                return MenuOutcome::Closed(Some(command));
            }
            _ => {}
        }
        MenuOutcome::StaysOpen
    }
}

impl MenuColumn {
    /// To the right of `anchor` and down from its top, or the other way where there is no room.
    fn beside(
        anchor: Rect,
        entries: Vec<MenuEntry>,
        style: &PopupStyle,
        may_open_upward: bool,
    ) -> Self {
        let rows = entries.iter().map(|entry| match entry {
            MenuEntry::Heading(label) => Row::Heading(label),
            MenuEntry::Action { label, checked, .. } => {
                Row::Item { label, is_checked: *checked == Some(true), has_submenu: false }
            }
            MenuEntry::Submenu { label, .. } => {
                Row::Item { label, is_checked: false, has_submenu: true }
            }
            MenuEntry::Separator => Row::Separator,
        });
        let room = style.monitor.work_area;
        let paint = |text_size| {
            let (scale, is_dark) = (style.monitor.scale, style.is_dark);
            MenuPainter::new(rows.clone(), text_size, room.height(), scale, is_dark)
        };
        // Large text on a small screen is made smaller, since no row may be out of reach.
        let sizes = std::iter::successors(Some(style.text_size), |size| Some(size * 0.85));
        let mut painters = sizes.take_while(|size| *size > SMALLEST_TEXT_PX).map(paint);
        let fitting = painters.find(|painter| painter.size().x <= room.width());
        let painter = fitting.unwrap_or_else(|| paint(SMALLEST_TEXT_PX));
        let size = painter.size();
        let x =
            if anchor.max.x + size.x <= room.max.x { anchor.max.x } else { anchor.min.x - size.x };
        let y = if may_open_upward && anchor.min.y + size.y > room.max.y {
            anchor.max.y - size.y
        } else {
            anchor.min.y
        };
        let top_left = Vec2::new(x, y).min(room.max - size).max(room.min);
        let picture = Arc::new(painter.paint(None));
        Self { picture, entries, painter, top_left, highlighted: None }
    }

    fn bounds(&self) -> Rect {
        Rect::from_corners(self.top_left, self.top_left + self.painter.size())
    }

    fn row_at(&self, point: Vec2) -> Option<(usize, Rect)> {
        let placed = |it: Rect| Rect::from_corners(it.min + self.top_left, it.max + self.top_left);
        self.painter.row_areas().map(placed).enumerate().find(|(_, area)| area.contains(point))
    }

    fn highlight(&mut self, row: Option<usize>) {
        if std::mem::replace(&mut self.highlighted, row) != row {
            self.picture = Arc::new(self.painter.paint(row));
        }
    }
}
