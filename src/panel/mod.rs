//! The panel: an inspector, the library, the settings and the other pages, in egui.
//!
//! It knows the host only through a [`Transport`] for commands, so the same code serves as a process
//! of its own and inside a window. All slow work is on other threads, which wake it when they are done.

mod care;
mod guide;
mod inspector;
mod library;
mod link;
mod looks;
mod notices;
mod packs;
mod poses;
mod previews;
mod reminders;
mod room;
mod room_menu;
mod settings;
mod style;
mod widgets;

pub use room_menu::show_room_menu;

use std::{collections::HashMap, time::Duration};

use bevy::math::Vec2;
use bevy_egui::egui::{self, Align, Button, Frame, Key, Layout, Margin, Modifiers, RichText, Ui};
pub use link::Transport;
pub use style::install as install_style;

use self::{
    guide::GuidePage,
    inspector::Inspector,
    library::LibraryPage,
    link::{Attention, Link},
    looks::LooksPage,
    notices::Notices,
    packs::Packs,
    previews::Previews,
    reminders::RemindersPage,
    style::Palette,
};
use crate::{
    base::text,
    platform::Waker,
    protocol::{Command, Inspection},
    room_view::ModelTools,
    settings::Home,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Page {
    /// Only where the panel is inside the room.
    Room,
    Pets,
    Library,
    Settings,
    Care,
    Poses,
    Reminders,
    Guide,
    Looks,
}

const PAGES: [(Page, &str, Key); 9] = [
    (Page::Room, "Room", Key::Num0),
    (Page::Pets, "Pets", Key::Num1),
    (Page::Library, "Library", Key::Num2),
    (Page::Settings, "Settings", Key::Num3),
    (Page::Care, "Care", Key::Num4),
    (Page::Poses, "Poses", Key::Num5),
    (Page::Reminders, "Reminders", Key::Num6),
    (Page::Guide, "Guide", Key::Num7),
    (Page::Looks, "Looks", Key::Num8),
];

pub struct Panel {
    page: Page,
    services: Services,
    inspector: Inspector,
    library: LibraryPage,
    reminders: RemindersPage,
    guide: GuidePage,
    looks: LooksPage,
    start_host: Box<dyn Fn() + Send + Sync>,
    last_spotlight: Option<u32>,
    is_styled: bool,
    is_in_room: bool,
}

/// What every page works with.
struct Services {
    home: Home,
    link: Link,
    packs: Packs,
    previews: Previews,
    notices: Notices,
    /// Numbers that the user has set and the host has not yet confirmed, by name.
    unconfirmed: HashMap<String, u32>,
    /// When a preview that is showing will next change.
    next_frame_in: Option<Duration>,
}

/// What the panel asks of the window that it is in.
pub struct WindowRequests {
    /// Draw again after this long, even if nothing happens.
    pub redraw_in: Option<Duration>,
    pub come_forward: bool,
}

impl Panel {
    pub fn new(
        home: &Home,
        transport: Transport,
        start_host: Box<dyn Fn() + Send + Sync>,
        wake: Waker,
    ) -> Self {
        let notices = Notices::new(wake.clone());
        let services = Services {
            home: home.clone(),
            link: Link::start(transport, notices.clone(), wake.clone()),
            packs: Packs::start(home, wake.clone()),
            previews: Previews::start(wake),
            notices,
            unconfirmed: HashMap::new(),
            next_frame_in: None,
        };
        Self {
            page: Page::Pets,
            services,
            inspector: Inspector::default(),
            library: LibraryPage::default(),
            reminders: RemindersPage::default(),
            guide: GuidePage::in_users_language(),
            looks: LooksPage::default(),
            start_host,
            last_spotlight: None,
            is_styled: false,
            is_in_room: false,
        }
    }

    /// It has gone out of sight. Time runs as usual again, and it asks the host nothing more.
    pub fn rest(&self) {
        Command::USUAL_TIME.into_iter().for_each(|command| self.services.link.send(command));
        self.services.link.attend(Attention::None);
    }

    pub fn show(&mut self, ui: &mut Ui) -> WindowRequests {
        self.show_beside(ui, None)
    }

    /// With the `studio` of the room that it is in, it has a page that leaves the room in sight.
    pub fn show_beside(&mut self, ui: &mut Ui, studio: Option<&mut ModelTools>) -> WindowRequests {
        if !std::mem::replace(&mut self.is_styled, true) {
            self.is_in_room = studio.is_some();
            self.page = self.pages().next().map_or(self.page, |(page, ..)| page);
            style::install(ui.ctx());
            ui.ctx().request_repaint();
            return WindowRequests { redraw_in: None, come_forward: false };
        }
        let (view, is_settled) = self.services.link.latest();
        let view = view.as_deref();
        if is_settled {
            self.services.unconfirmed.clear();
            self.looks.settle();
        }
        self.services.packs.follow(view, &self.services.home);
        let come_forward = view.is_some_and(|view| self.follow_spotlight(view));
        if let Some(view) = view {
            style::set_dark(ui, view.is_dark);
        }
        self.take_input(ui);

        let palette = Palette::of(ui);
        let bar = Frame::new().fill(palette.card).inner_margin(Margin::symmetric(16, 10));
        egui::Panel::top("tabs").frame(bar).show(ui, |ui| self.top_bar(ui, view));
        let to_replace = self.services.notices.show(ui);
        self.services.install(to_replace, true);
        if let Some(studio) = studio {
            let is_beside = self.page == Page::Room;
            studio.covered_px =
                Vec2::new(if is_beside { room::WIDTH } else { f32::INFINITY }, ui.cursor().top());
            studio.is_typing = !is_beside || ui.ctx().text_edit_focused();
            if let Some(view) = view.filter(|_| is_beside) {
                room::show(ui, view, &mut self.inspector.chosen, studio, &mut self.services);
            }
        }
        let backdrop =
            if self.page == Page::Room { Frame::NONE } else { Frame::new().fill(palette.page) };
        egui::CentralPanel::no_frame().frame(backdrop).show(ui, |ui| match (self.page, view) {
            (Page::Room, _) => {}
            (Page::Library, _) => self.library.show(ui, view, &mut self.services),
            (Page::Guide, _) => self.guide.show(ui, &self.services),
            (_, None) => self.without_a_host(ui),
            (Page::Care, Some(view)) => {
                care::show(ui, view, &mut self.inspector.chosen, &mut self.services)
            }
            (Page::Looks, Some(view)) => {
                self.looks.show(ui, view, &mut self.inspector.chosen, &mut self.services)
            }
            (Page::Settings, Some(view)) => settings::show(ui, view, &mut self.services),
            (Page::Reminders, Some(view)) => {
                self.reminders.show(ui, view, &mut self.inspector.chosen, &mut self.services)
            }
            (Page::Pets | Page::Poses, Some(view)) if view.status.pets.is_empty() => {
                let hint =
                    "Every pack in the library has a counter. Turn one up, and a pet drops in.";
                if widgets::empty_state(ui, "No pets are out", hint, Some("Open the library")) {
                    self.page = Page::Library;
                }
            }
            (Page::Pets, Some(view)) => self.inspector.show(ui, view, &mut self.services),
            (Page::Poses, Some(view)) => {
                poses::show(ui, view, &mut self.inspector.chosen, &mut self.services)
            }
        });
        if let Some(pack) = self.library.wanted_guide.take() {
            self.page = Page::Guide;
            self.guide.turn_to(pack);
            ui.ctx().request_repaint();
        }

        self.services.link.attend(match self.page {
            Page::Pets => Attention::Live(self.inspector.chosen.clone()),
            Page::Care => Attention::Care(self.inspector.chosen.clone()),
            Page::Poses | Page::Reminders | Page::Looks => {
                Attention::Routine(self.inspector.chosen.clone())
            }
            Page::Room | Page::Library | Page::Settings | Page::Guide => Attention::Summary,
        });
        WindowRequests { redraw_in: self.services.next_frame_in.take(), come_forward }
    }

    fn pages(&self) -> impl Iterator<Item = (Page, &'static str, Key)> + use<> {
        PAGES.into_iter().skip(usize::from(!self.is_in_room))
    }

    /// Turns to a pet that was chosen from its menu on the desktop.
    fn follow_spotlight(&mut self, view: &Inspection) -> bool {
        let last = self.last_spotlight.replace(view.spotlight.count);
        let is_new = last != self.last_spotlight;
        if is_new && view.spotlight.pet.is_some() {
            (self.page, self.inspector.chosen) = (Page::Pets, view.spotlight.pet.clone());
        }
        is_new && last.is_some() && view.spotlight.count > 0
    }

    fn take_input(&mut self, ui: &Ui) {
        let is_typing = ui.ctx().text_edit_focused();
        let is_pressed = |with_ctrl, alone| {
            ui.input_mut(|input| {
                input.consume_key(Modifiers::COMMAND, with_ctrl)
                    || (!is_typing && input.consume_key(Modifiers::NONE, alone))
            })
        };
        for (page, _, key) in self.pages() {
            if is_pressed(key, key) {
                self.page = page;
            }
        }
        if is_pressed(Key::F, Key::F) {
            // The key must not also be typed into the search.
            ui.input_mut(|input| {
                input.events.retain(|event| !matches!(event, egui::Event::Text(_)))
            });
            self.page = Page::Library;
            self.library.wants_search_focus = true;
        }
        let dropped: Vec<_> = ui
            .input(|input| input.raw.dropped_files.iter().map(|it| it.path().to_owned()).collect());
        if !dropped.is_empty() {
            self.page = Page::Library;
            self.services.install(dropped, false);
        }
    }

    fn top_bar(&mut self, ui: &mut Ui, view: Option<&Inspection>) {
        ui.horizontal(|ui| {
            ui.label(RichText::new("Perch").heading().color(Palette::of(ui).accent));
            ui.add_space(12.0);
            for (page, title, key) in self.pages() {
                let tab = ui
                    .add(Button::selectable(self.page == page, title))
                    .on_hover_text(format!("Key: {}", key.name()));
                if tab.clicked() {
                    self.page = page;
                }
            }
            let Some(status) = view.map(|view| &view.status) else { return };
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let (label, command) = if status.hidden {
                    ("Show pets", Command::Show { pet: None, fade: None })
                } else {
                    ("Hide pets", Command::Hide { pet: None, fade: None })
                };
                self.services.button(ui, label, command);
                self.services.button(ui, "Summon", Command::Summon { pet: None });
                let hidden = if status.hidden { ", hidden" } else { "" };
                let pets = text::count(status.pets.len(), "pet");
                widgets::one_line(
                    ui,
                    RichText::new(format!("{pets} · {} host{hidden}", status.host)).weak(),
                );
            });
        });
    }

    fn without_a_host(&self, ui: &mut Ui) {
        if !self.services.link.has_tried() {
            return;
        }
        let hint = "The panel picks the pets up again as soon as Perch is back.";
        if widgets::empty_state(ui, "Perch is not running", hint, Some("Start Perch")) {
            (self.start_host)();
        }
    }
}

impl Services {
    fn button(&self, ui: &mut Ui, label: &str, command: Command) {
        if ui.button(label).clicked() {
            self.link.send(command);
        }
    }

    /// The switch for a setting, or for something about `pet`.
    fn switch(&self, ui: &mut Ui, key: &str, pet: Option<&str>, mut is_on: bool) {
        if widgets::switch(ui, &mut is_on, &format!("Set {key}")) {
            self.link.send(Command::set(key, is_on, pet.map(str::to_owned)));
        }
    }

    /// Edits a number that the host owns. It shows the user's value until the host has caught up.
    fn edit_number(
        &mut self,
        key: &str,
        pet: Option<&str>,
        actual: u32,
        edit: impl FnOnce(&mut u32),
    ) {
        let name = format!("{key} {}", pet.unwrap_or_default());
        let before = self.unconfirmed.get(&name).copied().unwrap_or(actual);
        let mut value = before;
        edit(&mut value);
        if value != before {
            self.unconfirmed.insert(name, value);
            self.link.send(Command::set(key, value, pet.map(str::to_owned)));
        }
    }
}
