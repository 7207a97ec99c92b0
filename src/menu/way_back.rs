//! When no pet is left on the screen, a notice says how to get them back, and does so when it is clicked.

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;

use crate::{
    base::language::t,
    care::FreshStart,
    control::Mailbox,
    desk::FrontSprites,
    paint::{BubblePainter, BubbleStyle, Tail},
    pet::{Dismissed, prelude::*},
    platform::{DesktopEvent, Input, Keyboard, Layout, PointerAction, Sprite, SpriteId},
    protocol::Command,
};

register_types!(NoticeWanted);

const SHOWS_FOR: Duration = Duration::from_secs(12);
const GAP_PX: f32 = 16.0;

/// The user did something in a menu, or started Perch. `perch hide` is for sharing the screen, and shows no notice.
#[derive(Resource, Reflect, Default)]
pub(super) struct NoticeWanted {
    /// The command takes effect a moment later.
    pub until: Moment,
    pub near: Option<Vec2>,
}

impl NoticeWanted {
    pub fn near(point: Option<Vec2>, clock: &Clock) -> Self {
        Self { until: clock.now() + Duration::from_secs(1), near: point }
    }
}

pub(super) struct Notice {
    sprite: Sprite,
    remedy: Command,
    until: Moment,
}

pub(super) fn notice_start(
    _: Res<FreshStart>,
    mut wanted: ResMut<NoticeWanted>,
    clock: Res<Clock>,
) {
    *wanted = NoticeWanted::near(None, &clock);
}

pub(super) fn show_way_back(
    mut events: MessageReader<DesktopEvent>,
    pets: Query<(&Identity, &Preferences, Has<CurrentPack>, Has<Dismissed>), With<Pet>>,
    (household, settings, keyboard): (Res<Household>, Res<Settings>, Res<Keyboard>),
    (layout, clock, mailbox): (Res<Layout>, Res<Clock>, Res<Mailbox>),
    (mut wanted, mut front): (ResMut<NoticeWanted>, ResMut<FrontSprites>),
    mut notice: Local<Option<Notice>>,
) {
    let is_click = |event: &DesktopEvent| matches!(event, DesktopEvent::Pointer(it) if it.sprite == Some(SpriteId::Notice) && matches!(it.action, PointerAction::Released(_)));
    let is_clicked = events.read().filter(|it| is_click(it)).count() > 0;
    if notice.is_none() && wanted.until <= clock.now() {
        return;
    }
    let living = || pets.iter().filter(|(_, _, lives, is_dismissed)| *lives && !is_dismissed);
    let is_anyone_out = !household.is_hidden && living().any(|(_, it, ..)| !it.is_hidden);
    if let Some(old) = notice.take_if(|it| is_clicked || is_anyone_out || clock.is_due(it.until)) {
        is_clicked.then(|| mailbox.send(old.remedy));
    }
    let monitor = wanted.near.and_then(|it| layout.monitor_under(it)).or(layout.monitors.first());
    if let Some(monitor) = monitor.filter(|_| !is_anyone_out && wanted.until > clock.now()) {
        let hotkey = settings
            .hide_hotkey()
            .filter(|key| keyboard.has_hotkeys && keyboard.refused.iter().all(|it| it.0 != *key));
        let last =
            pets.iter().filter(|it| it.3).max_by_key(|it| it.0).map(|it| it.0.pack.to_string());
        let (words, remedy) = if household.is_hidden || living().next().is_some() {
            let words = match hotkey {
                Some(hotkey) => t!("notice-hidden-hotkey", hotkey),
                None => t!("notice-hidden"),
            };
            (words, Command::show(true, None, None))
        } else {
            (t!("notice-no-pet"), Command::add(last.unwrap_or("cat".to_owned())))
        };
        let room = monitor.work_area.inflate(-GAP_PX);
        let painter = BubblePainter::new(
            &words,
            settings.text_size_px as f32,
            &BubbleStyle::default(),
            room.size(),
            monitor.scale,
        );
        let centre = wanted.near.unwrap_or(room.center().with_y(room.max.y));
        let top_left = (centre - painter.size() / 2.0).min(room.max - painter.size()).max(room.min);
        let sprite = Sprite {
            id: SpriteId::Notice,
            picture: Arc::new(painter.paint(Tail::None)),
            top_left,
            input: Input::Solid,
        };
        *notice = Some(Notice { sprite, remedy, until: clock.after(SHOWS_FOR) });
        *wanted = NoticeWanted::default();
    }
    front.0.extend(notice.as_ref().map(|it| it.sprite.clone()));
}
