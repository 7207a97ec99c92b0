//! What the right-click menu and the tray offer.

use std::fmt::Display;

use crate::{pet::Spot, room};
use bevy::{
    ecs::{query::QueryData, system::SystemParam},
    prelude::*,
};

use super::{
    MenuEntry, PetKinds,
    entries::{action, submenu, switch},
    play::toy_entries,
    tasks::task_entries,
};
use crate::{
    base::{
        language::{Phrase, from_pack, phrase, t},
        text,
    },
    care::{Care, CareOffers, CareRecords, CareTimers},
    control::Launcher,
    library::MenuPack,
    pack::{
        Piece, Service,
        care::{Job, Listing},
    },
    pet::{Places, PoseChoices, Toy, WorldName, prelude::*},
    platform::Keyboard,
    protocol::{Command, NewReminder, Working},
    reminders::{Reminders, StockText},
    tasks::Tasks,
};

const SIZES_PERCENT: [u32; 6] = [50, 75, 100, 150, 200, 300];
const TIMER_MINUTES: [u32; 4] = [5, 15, 30, 60];
/// A label, what the pet says, and how often.
const HABITS: [(Phrase, StockText, &str); 2] = [
    (phrase!("menu-remind-stretch"), StockText::Stretch, "1h"),
    (phrase!("menu-remind-drink"), StockText::Drink, "2h"),
];
const FOCUS_MINUTES: [u32; 2] = [25, 50];

pub(super) const MAX_LABEL_CHARS: usize = 32;

#[derive(QueryData)]
pub struct MenuSubject {
    pub identity: &'static Identity,
    pub preferences: &'static Preferences,
    pub(super) pack: &'static CurrentPack,
    pub(super) pose_choices: &'static PoseChoices,
    places: &'static Places,
    pub(super) needs: Option<(&'static Care, &'static CareTimers)>,
}

pub(super) type Subject<'a> = MenuSubjectItem<'a, 'a>;

#[derive(SystemParam)]
pub struct MenuContents<'w, 's> {
    pub(super) toys: Query<'w, 's, (&'static Identity, Option<&'static CurrentPack>), With<Toy>>,
    pub settings: Res<'w, Settings>,
    pub household: Res<'w, Household>,
    pub kinds: Res<'w, PetKinds>,
    reminders: Res<'w, Reminders>,
    tasks: Res<'w, Tasks>,
    pub(super) records: Res<'w, CareRecords>,
    pub(super) offers: Res<'w, CareOffers>,
    /// Only a desk has one.
    keyboard: Option<Res<'w, Keyboard>>,
    world_name: Res<'w, WorldName>,
    launcher: Option<Res<'w, Launcher>>,
}

impl MenuSubjectItem<'_, '_> {
    pub fn name(&self) -> String {
        self.identity.shown_name(self.pack)
    }

    pub(super) fn id(&self) -> Option<String> {
        Some(self.identity.id.clone())
    }

    fn switch(&self, label: String, key: &str, is_on: bool) -> MenuEntry {
        switch(label, Command::set(key, !is_on, self.id()), is_on)
    }
}

impl MenuContents<'_, '_> {
    /// The whole menu of one pet, toy or piece. `extra` is what only this world offers.
    pub fn for_a_click(&self, pet: &Subject, extra: Vec<MenuEntry>) -> Vec<MenuEntry> {
        let own = [self.headings(pet), self.news(), self.for_one(pet), extra];
        [own.concat(), vec![MenuEntry::Separator], self.for_household(false, Some(pet.identity))]
            .concat()
    }

    /// How it is, and how long its job has to go.
    pub fn headings(&self, pet: &Subject) -> Vec<MenuEntry> {
        let mut lines = vec![pet.name()];
        if let Some((care, timers)) = pet.needs.filter(|_| self.settings.care) {
            let coins = t!("count-coins", count = self.household.coins);
            lines.push(format!("{} · {coins}", care.in_words()));
            lines.extend(timers.shift.as_ref().map(|shift| {
                let job = Working::of(pet.identity, shift, &self.records);
                let left = text::duration(job.seconds_left.into());
                t!("menu-job-left", job = text::shorten(&from_pack(&job.name), 24), left)
            }));
        }
        lines.into_iter().map(MenuEntry::Heading).collect()
    }

    /// What can be done with one pet or piece.
    pub fn for_one(&self, pet: &Subject) -> Vec<MenuEntry> {
        if let Some(piece) = &pet.pack.piece {
            return piece_entries(pet, piece);
        }
        if let Some(toy) = pet.pack.toy {
            return toy_entries(pet, toy.play);
        }
        let mut entries = Vec::new();
        if self.settings.care {
            entries.push(action(t!("menu-feed"), Command::Feed { pet: pet.id() }));
        }
        entries.push(submenu(t!("menu-play"), self.play(pet)));
        entries.extend(self.work(pet).filter(|_| self.settings.care));
        entries.extend([self.focus(pet), submenu(t!("menu-this-pet"), self.preferences(pet))]);
        entries
    }

    /// What comes first: a reminder that shows, and the tasks.
    pub fn news(&self) -> Vec<MenuEntry> {
        [self.for_reminders(), task_entries(&self.tasks)].concat()
    }

    fn for_reminders(&self) -> Vec<MenuEntry> {
        if self.reminders.unread.is_empty() {
            return Vec::new();
        }
        let snooze = |label: String, length: Option<&str>| {
            action(label, Command::DismissReminders { snooze: length.map(str::to_owned) })
        };
        vec![
            snooze(t!("menu-snooze"), Some("10m")),
            snooze(t!("menu-dismiss-reminder"), None),
            MenuEntry::Separator,
        ]
    }

    /// What ends both menus. The tray's, which is for no `pet`, also offers the ways back to a pet that cannot be clicked.
    pub fn for_household(&self, is_hidden: bool, pet: Option<&Identity>) -> Vec<MenuEntry> {
        let settings = &*self.settings;
        let setting =
            |label: String, key, is_on: bool| switch(label, Command::set(key, !is_on, None), is_on);
        let add =
            |it: &MenuPack| action(text::shorten(&it.name, MAX_LABEL_CHARS), Command::add(&it.key));
        let kinds = Vec::from_iter(self.kinds.iter().filter(|it| it.play.is_none()).map(add));
        let mut entries = vec![
            submenu(t!("menu-remind"), self.reminder_presets()),
            submenu(
                t!("menu-add-pet"),
                if kinds.is_empty() {
                    vec![action(t!("menu-cat"), Command::add("cat"))]
                } else {
                    kinds
                },
            ),
        ];
        entries.extend(
            self.launcher.as_ref().map(|_| action(t!("menu-go-to-room"), Command::OpenRoom)),
        );
        let hotkey = settings
            .hide_hotkey()
            .filter(|_| self.keyboard.as_ref().is_some_and(|it| it.has_hotkeys));
        let label = if is_hidden { t!("menu-show-pets") } else { t!("menu-hide-pets") };
        let label = with_hotkey(label, hotkey);
        entries.extend([MenuEntry::Separator, action(label, Command::show(is_hidden, None, None))]);
        entries.push(setting(t!("menu-do-not-disturb"), "do_not_disturb", settings.do_not_disturb));
        if pet.is_none() {
            entries.push(setting(t!("menu-mute"), "mute", settings.mute));
            entries.push(action(t!("menu-summon-pets"), Command::Summon { pet: None }));
            entries.push(setting(
                t!("menu-click-through"),
                "click_through",
                settings.click_through,
            ));
        }
        entries.push(action(t!("menu-open-panel"), Command::Panel { pet: None }));
        entries.push(action(t!("menu-quit"), Command::Quit));
        entries
    }

    fn work(&self, pet: &Subject) -> Option<MenuEntry> {
        if pet.needs?.1.shift.is_some() {
            return Some(action(t!("menu-stop-working"), Command::CancelWork { pet: pet.id() }));
        }
        let jobs = self
            .offers
            .0
            .as_ref()?
            .jobs
            .iter()
            .filter(|it| self.records.work.offers.contains(&it.id));
        let mut jobs = Vec::from_iter(jobs);
        jobs.sort_by_key(|job| job.what.minutes);
        let entry = |job: &&Listing<Job>| {
            let (name, length) = (
                text::shorten(&from_pack(&job.what.name), 24),
                text::duration(f64::from(job.what.minutes) * 60.0),
            );
            let pay = t!("count-coins", count = job.what.effect.coins.max(0));
            action(
                format!("{name} · {length} · {pay}"),
                Command::Work { job: job.id.clone(), pet: pet.id() },
            )
        };
        (!jobs.is_empty()).then(|| submenu(t!("menu-work"), jobs.iter().map(entry)))
    }

    fn focus(&self, pet: &Subject) -> MenuEntry {
        if pet.preferences.is_focused {
            let left = self
                .reminders
                .focus_timer(&pet.identity.id)
                .map(|it| it.due - self.records.calendar.seconds);
            let label = match left {
                Some(left) => t!("menu-focus-left", left = text::duration(left.max(0.0))),
                None => t!("menu-focus"),
            };
            return pet.switch(label, "focus", true);
        }
        let timed = |minutes: u32| {
            action(
                t!("menu-focus-timed", count = minutes),
                Command::set("focus_timer", minutes, pet.id()),
            )
        };
        let endless = action(t!("menu-focus-endless"), Command::set("focus", true, pet.id()));
        submenu(t!("menu-focus"), FOCUS_MINUTES.map(timed).into_iter().chain([endless]))
    }

    fn preferences(&self, pet: &Subject) -> Vec<MenuEntry> {
        let size = |percent: u32| {
            let command = Command::set("size", percent, pet.id());
            switch(t!("menu-percent", percent), command, percent == pet.preferences.size_percent)
        };
        let rename = self
            .launcher
            .as_ref()
            .map(|_| action(t!("menu-rename"), Command::AskForName { pet: pet.id() }));
        let mut entries = Vec::from_iter(rename);
        entries.extend(
            (**self.world_name != room::NAME)
                .then(|| action(t!("menu-make-home"), Command::set("home", true, pet.id()))),
        );
        if pet.places.home(&self.world_name).is_some() {
            entries.push(action(t!("menu-roam"), Command::set("home", false, pet.id())));
        }
        entries.extend([
            pet.switch(t!("menu-stay"), "stay", pet.preferences.stays),
            submenu(t!("menu-size"), SIZES_PERCENT.map(size)),
            action(t!("menu-inspect"), Command::Panel { pet: pet.id() }),
            MenuEntry::Separator,
            action(t!("menu-dismiss"), Command::Remove { pet: pet.id(), all: false }),
        ]);
        entries
    }

    fn reminder_presets(&self) -> Vec<MenuEntry> {
        let remind = |wish| Command::Remind(Box::new(wish));
        let timer = |minutes: u32| {
            let (text, after) = (StockText::TimeUp(minutes).stored(), Some(format!("{minutes}m")));
            action(
                t!("menu-remind-in", count = minutes),
                remind(NewReminder { text, after, ..default() }),
            )
        };
        let habit = |(label, text, every): (Phrase, StockText, &str)| {
            let text = text.stored();
            let set = self
                .reminders
                .reminders
                .iter()
                .find(|it| it.plan.text == text && it.plan.when.repeats());
            let wish = NewReminder { text, every: Some(every.to_owned()), ..default() };
            switch(
                label,
                set.map_or(remind(wish), |it| Command::CancelReminder { id: it.id }),
                set.is_some(),
            )
        };
        TIMER_MINUTES
            .map(timer)
            .into_iter()
            .chain([MenuEntry::Separator])
            .chain(HABITS.map(habit))
            .collect()
    }
}

pub(super) fn with_hotkey(label: String, hotkey: Option<impl Display>) -> String {
    match hotkey {
        Some(hotkey) => t!("menu-with-hotkey", label, hotkey),
        None => label,
    }
}

fn piece_entries(subject: &Subject, piece: &Piece) -> Vec<MenuEntry> {
    let showing = &subject.pack.default_clip.name;
    let state_entry = |state: &String| {
        let label = from_pack(&text::as_title(state));
        switch(label, Command::pose(state, subject.id(), None), state == showing)
    };
    let mut entries = match piece.serves {
        Some(Service::Food) => {
            vec![action(t!("menu-add-meal"), Command::Feed { pet: subject.id() })]
        }
        Some(Service::Sleep) => {
            vec![action(
                t!("menu-call-to-bed"),
                Command::Click { pet: subject.identity.id.clone() },
            )]
        }
        None => piece.states.iter().filter(|_| piece.states.len() > 1).map(state_entry).collect(),
    };
    if subject.places.spot(Spot::Home, room::NAME).is_some() {
        entries.push(action(t!("menu-move-back"), Command::set("home", false, subject.id())));
    }
    if subject.pack.furniture.is_none() {
        entries
            .push(action(t!("menu-put-away"), Command::Remove { pet: subject.id(), all: false }));
    }
    entries
}
