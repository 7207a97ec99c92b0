//! Takes in the desktop's events, and turns them into things for pets to know and remark on.

use std::{collections::VecDeque, time::Duration};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Cursor, Footing};
use crate::{
    base::text,
    pet::{Surroundings, prelude::*},
    platform::{Appearance, DesktopEvent, Keyboard, Layout, Senses, Survey, Window, WindowId},
    space::{NobodyShows, Support},
};

const MAX_TITLE_CHARS: usize = 40;
const MAX_NAME_CHARS: usize = 30;
/// A flurry is this many clicks within this long.
const FLURRY_CLICKS: usize = 6;
const FLURRY_WINDOW: Duration = Duration::from_secs(2);

#[derive(SystemParam)]
pub struct Onlookers<'w, 's> {
    pets: Query<'w, 's, (Entity, &'static Footing), (Without<OutOfSight>, With<Pet>)>,
    clock: Res<'w, Clock>,
    pub(super) cues: MessageWriter<'w, Cued>,
    pub(super) remarks: MessageWriter<'w, Remark>,
}

impl Onlookers<'_, '_> {
    /// Any pet may speak of what happened `at`, and the nearest shows it.
    pub(super) fn react(&mut self, at: Vec2, remark: Remark, cue: Cue) {
        let distance = |footing: &Footing| footing.feet(self.clock.now()).distance(at);
        if let Some((pet, _)) =
            self.pets.iter().min_by(|a, b| distance(a.1).total_cmp(&distance(b.1)))
        {
            self.cues.write(Cued::new(pet, cue));
        }
        self.remarks.write(remark);
    }

    fn compare(&mut self, before: &Layout, after: &Layout, last_focus: Option<WindowId>) {
        for (all, others, topic, cue) in [
            (after, before, Topic::WindowOpened, Cue::WindowOpened),
            (before, after, Topic::WindowClosed, Cue::WindowClosed),
        ] {
            if let Some(window) = all.windows.iter().find(|it| others.window(it.id).is_none()) {
                let remark = Remark { about_app: app_of(window), ..Remark::on(topic) };
                self.react(window.frame.center(), remark, cue);
            }
        }
        let (was, is) = (last_focus.and_then(|id| before.window(id)), focused(after));
        let is_fullscreen = |window: Option<&Window>| window.is_some_and(|it| it.is_fullscreen);
        let is_old = |window: &Window| before.window(window.id).is_some();
        if is_fullscreen(is) && !is_fullscreen(was) {
            self.remarks.write(Remark::on(Topic::Fullscreen));
        } else if was
            .zip(is)
            .is_some_and(|(was, is)| was.app != is.app && was.id != is.id && is_old(is))
            && before.windows.len() == after.windows.len()
        {
            self.remarks.write(Remark::on(Topic::App));
        }
    }
}

fn focused(layout: &Layout) -> Option<&Window> {
    layout.window(layout.focus?)
}

fn app_of(window: &Window) -> Option<String> {
    window.app.as_ref().map(|app| text::one_line(app, MAX_NAME_CHARS))
}

pub(super) fn take_in_desktop(
    mut events: MessageReader<DesktopEvent>,
    (mut layout, mut appearance): (ResMut<Layout>, ResMut<Appearance>),
    (mut surroundings, mut keyboard): (ResMut<Surroundings>, ResMut<Keyboard>),
    (settings, cursor, mut survey): (Res<Settings>, Res<Cursor>, ResMut<Survey>),
    mut onlookers: Onlookers,
    mut clicks: Local<VecDeque<Moment>>,
    // On its way from one window to the next, the focus is often on none for a moment.
    mut last_focus: Local<Option<WindowId>>,
) {
    let now = onlookers.clock.now();
    for event in events.read() {
        match event {
            DesktopEvent::Layout(new) => {
                // The windows that were there at the start did not open.
                if settings.screen_comments && !layout.monitors.is_empty() {
                    onlookers.compare(&layout, new, *last_focus);
                }
                *last_focus = new.focus.or(*last_focus);
                *layout = new.clone();
            }
            DesktopEvent::Appearance(new) => *appearance = new.clone(),
            DesktopEvent::Keyboard(new) => _ = keyboard.set_if_neq(new.clone()),
            DesktopEvent::Survey(new) => *survey = new.clone(),
            DesktopEvent::Click => {
                clicks.retain(|click| now - *click <= FLURRY_WINDOW);
                clicks.push_back(now);
                if clicks.len() >= FLURRY_CLICKS {
                    clicks.clear();
                    let at = cursor.position().unwrap_or_default();
                    onlookers.react(at, Remark::on(Topic::MouseClick), Cue::Startled);
                }
            }
            DesktopEvent::Pointer(_)
            | DesktopEvent::Blanked(_)
            | DesktopEvent::KeyDown { .. }
            | DesktopEvent::Hotkey(_) => {}
        }
    }
    if layout.is_changed() || appearance.is_changed() || settings.is_changed() {
        let focus = focused(&layout).filter(|_| settings.screen_comments);
        let title = layout.title.as_ref().filter(|_| settings.reads_titles());
        let primary_px = layout.monitors.first().map(|it| (it.bounds.size() * it.scale).round());
        *surroundings = Surroundings {
            user: surroundings.user.take(),
            font: appearance.font.as_ref().map(|font| text::one_line(font, MAX_NAME_CHARS)),
            is_dark: appearance.is_dark,
            resolution: primary_px.map(|size| format!("{}x{}", size.x, size.y)),
            monitor_count: layout.monitors.len(),
            app: focus.and_then(app_of),
            title: title.map(|title| text::one_line(title, MAX_TITLE_CHARS)),
            window_count: if settings.screen_comments { layout.windows.len() } else { 0 },
            is_fullscreen: focus.is_some_and(|window| window.is_fullscreen),
        };
    }
}

pub(super) fn choose_senses(
    settings: Res<Settings>,
    (nobody_shows, cursor): (Res<NobodyShows>, Res<super::Cursor>),
    showing: Query<&Preferences, (With<Footing>, Without<OutOfSight>)>,
    mut senses: ResMut<Senses>,
) {
    senses.set_if_neq(Senses {
        app_names: settings.screen_comments,
        titles: settings.reads_titles(),
        clicks: !**nobody_shows,
        moves: !showing.is_empty() && !cursor.is_user_away,
        key_timing: showing.iter().any(|it| it.is_focused),
    });
}

pub(super) fn update_facts(mut pets: Query<(&Footing, &mut Facts)>) {
    for (footing, mut facts) in &mut pets {
        let is_on_window = matches!(footing.support(), Some(Support::Window(_)));

        facts.set(Fact::Aloft, footing.is_aloft());
        facts.set(Fact::OnWindow, is_on_window);
    }
}
