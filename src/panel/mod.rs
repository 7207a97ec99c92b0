//! The panel: the household, the library, the settings, the inspector and the other pages, in egui.
//!
//! It knows the host only through a [`Transport`] for commands, so the same code serves as a process
//! of its own and inside a window. All slow work is on other threads, which wake it when they are done.

mod agents;
mod care;
mod create;
mod exporter;
mod hotkey_field;
mod household;
mod inspector;
mod layout;
mod library;
mod link;
mod looks;
mod notices;
mod packs;
mod plot;
mod poses;
mod previews;
mod prompts;
mod reminders;
mod room;
mod room_menu;
mod services;
mod settings;
mod style;
mod tabs;
mod widgets;

use crate::library::pack_to_start_from;
use std::{path::PathBuf, time::Duration};

use bevy::math::Vec2;
use bevy_egui::egui::{self, Frame, Key, Margin, Ui};
pub use link::Transport;
pub use room_menu::show_room_menu;
pub use style::{follow_language, install as install_style};

use self::{
    create::CreatePage,
    inspector::Inspector,
    library::LibraryPage,
    link::{Attention, Link},
    looks::LooksPage,
    notices::{Notices, Offer},
    packs::Packs,
    previews::Previews,
    prompts::PromptsPage,
    reminders::RemindersPage,
    services::{Services, StartHost},
    style::Palette,
    tabs::Page,
};
use crate::{
    paint::adopt_language,
    platform::Waker,
    protocol::{Command, Inspection},
    room_view::ModelTools,
    settings::Home,
};

/// Every page fits this. In a smaller window, the panel is drawn smaller.
pub const SMALLEST_SIZE: Vec2 = Vec2::new(480.0, 360.0);

pub struct Panel {
    services: Services,
    inspector: Inspector,
    library: LibraryPage,
    create: CreatePage,
    reminders: RemindersPage,
    prompts: PromptsPage,
    looks: LooksPage,
    last_spotlight: Option<u32>,
    /// The setting, as it was last followed.
    language: String,
    is_styled: bool,
}

/// What the panel asks of the window that it is in.
pub struct WindowRequests {
    /// Draw again after this long, even if nothing happens.
    pub redraw_in: Option<Duration>,
    pub come_forward: bool,
}

impl Panel {
    pub fn new(home: &Home, transport: Transport, start_host: StartHost, wake: Waker) -> Self {
        let language = home.settings().language;
        // If a font is lacking, a pet says so.
        let _ = adopt_language(&language);
        let notices = Notices::new(wake.clone());
        let services = Services {
            home: home.clone(),
            link: Link::start(transport, notices.clone(), wake.clone()),
            packs: Packs::start(home, wake.clone()),
            previews: Previews::start(wake.clone()),
            notices,
            start_host,
            page: Page::Pets,
            chosen: None,
            unconfirmed: Default::default(),
            next_frame_in: None,
        };
        Self {
            services,
            inspector: Inspector::default(),
            library: LibraryPage::default(),
            create: CreatePage::new(wake),
            reminders: RemindersPage::default(),
            prompts: PromptsPage::in_users_language(),
            looks: LooksPage::default(),
            last_spotlight: None,
            language,
            is_styled: false,
        }
    }

    /// It has gone out of sight. Time runs as usual again, and it asks the host nothing more.
    pub fn rest(&self) {
        self.services.link.attend(Attention::None);
        Command::USUAL_TIME.into_iter().for_each(|command| self.services.link.send(command));
    }

    pub fn show(&mut self, ui: &mut Ui) -> WindowRequests {
        self.show_beside(ui, None)
    }

    /// With the `studio` of the room that it is in, it has a page that leaves the room in sight.
    pub fn show_beside(&mut self, ui: &mut Ui, studio: Option<&mut ModelTools>) -> WindowRequests {
        if !std::mem::replace(&mut self.is_styled, true) {
            self.services.page = if studio.is_some() { Page::Room } else { Page::Pets };
            style::install(ui.ctx());
            ui.ctx().request_repaint();
            return WindowRequests { redraw_in: None, come_forward: false };
        }
        layout::shrink_to_fit(ui);
        let (view, is_settled) = self.services.link.latest();
        let view = view.as_deref();
        if let Some(setting) =
            view.map(|it| &it.settings.language).filter(|it| **it != self.language)
        {
            self.language.clone_from(setting);
            let _ = adopt_language(setting);
            self.prompts = PromptsPage::in_users_language();
            self.services.packs.reword();
        }
        if style::follow_language(ui.ctx()) {
            return WindowRequests { redraw_in: None, come_forward: false };
        }
        if is_settled {
            self.services.unconfirmed.clear();
            self.looks.settle();
            self.inspector.settle();
        }
        self.services.packs.follow(view, &self.services.home);
        let come_forward = view.is_some_and(|view| self.follow_spotlight(view));
        if let Some(view) = view {
            style::set_dark(ui, view.is_dark);
        }
        self.take_input(ui);

        // A page whose tab has gone comes back with its tab, as when the host restarts.
        let pages = tabs::pages(view, studio.is_some(), &self.services);
        let offered = |page| pages.iter().find(|it| it.0 == page).map_or(Page::Pets, |it| it.0);
        let palette = Palette::of(ui);
        let bar = Frame::new().fill(palette.card).inner_margin(Margin::symmetric(12, 8));
        let showing = offered(self.services.page);
        let wanted =
            egui::Panel::top("tabs").frame(bar).show(ui, |ui| tabs::bar(ui, &pages, showing));
        self.services.page = wanted.inner.unwrap_or(self.services.page);
        match self.services.notices.show(ui) {
            Some(Offer::Replace(paths)) => self.services.install(paths, true),
            Some(Offer::Create(paths)) => self.start_creating(paths),
            Some(Offer::Open(folder)) => self.services.open(Ok(folder)),
            None => {}
        }
        let page = offered(self.services.page);
        if let Some(studio) = studio {
            let is_beside = page == Page::Room;
            studio.covered_px =
                Vec2::new(if is_beside { room::WIDTH } else { f32::INFINITY }, ui.cursor().top());
            studio.is_typing = !is_beside || ui.ctx().text_edit_focused();
            if let Some(view) = view.filter(|_| is_beside) {
                room::show(ui, view, studio, &mut self.services);
            }
        }
        let backdrop =
            if page == Page::Room { Frame::NONE } else { Frame::new().fill(palette.page) };
        egui::CentralPanel::no_frame()
            .frame(backdrop)
            .show(ui, |ui| self.show_page(ui, page, view));
        if let Some(pack) = self.library.wanted_guide.take() {
            self.services.page = Page::Prompts;
            self.prompts.turn_to(pack);
        }
        if offered(self.services.page) != page {
            ui.ctx().request_repaint();
        }

        let chosen = self.services.chosen.clone();
        self.services.link.attend(match page {
            Page::Pets => Attention::Household,
            Page::Inspector => self.inspector.attention(chosen),
            Page::Care => Attention::Care(chosen),
            Page::Poses | Page::Reminders | Page::Looks => Attention::Routine(chosen),
            Page::Room | Page::Library | Page::Create | Page::Settings | Page::Prompts => {
                Attention::Summary
            }
        });
        WindowRequests { redraw_in: self.services.next_frame_in.take(), come_forward }
    }

    fn show_page(&mut self, ui: &mut Ui, page: Page, view: Option<&Inspection>) {
        let services = &mut self.services;
        match (page, view) {
            (Page::Room, _) => {}
            (Page::Library, _) => self.library.show(ui, view, services),
            (Page::Create, _) => self.create.show(ui, view, services),
            (Page::Prompts, _) => self.prompts.show(ui, services),
            (_, None) => household::without_a_host(ui, services),
            (Page::Pets, Some(view)) => household::show(ui, view, services),
            (Page::Care, Some(view)) => care::show(ui, view, services),
            (Page::Poses, Some(view)) => poses::show(ui, view, services),
            (Page::Looks, Some(view)) => self.looks.show(ui, view, services),
            (Page::Reminders, Some(view)) => self.reminders.show(ui, view, services),
            (Page::Settings, Some(view)) => settings::show(ui, view, services),
            (Page::Inspector, Some(view)) => self.inspector.show(ui, view, services),
        }
    }

    /// Turns to a pet that was chosen from its menu on the desktop.
    fn follow_spotlight(&mut self, view: &Inspection) -> bool {
        let last = self.last_spotlight.replace(view.spotlight.count);
        let is_new = last != self.last_spotlight;
        // An earlier panel has shown what it had to.
        let is_stale = last.is_none() && view.spotlight.was_shown;
        if is_new && !is_stale && view.spotlight.pet.is_some() {
            (self.services.page, self.services.chosen) =
                (Page::Inspector, view.spotlight.pet.clone());
        }
        is_new && last.is_some() && view.spotlight.count > 0
    }

    fn take_input(&mut self, ui: &Ui) {
        if tabs::is_shortcut_pressed(ui, Key::F) {
            // The key must not also be typed into the search.
            ui.input_mut(|input| {
                input.events.retain(|event| !matches!(event, egui::Event::Text(_)))
            });
            self.services.page = Page::Library;
            self.library.wants_search_focus = true;
        }
        let dropped: Vec<_> = ui
            .input(|input| input.raw.dropped_files.iter().map(|it| it.path().to_owned()).collect());
        match self.services.page {
            _ if dropped.is_empty() => {}
            Page::Create
                if dropped.iter().all(|it| matches!(pack_to_start_from(it, false), Ok(None))) =>
            {
                self.start_creating(dropped)
            }
            _ => {
                self.services.page = Page::Library;
                self.services.install(dropped, false);
            }
        }
    }

    fn start_creating(&mut self, drawings: Vec<PathBuf>) {
        self.services.page = Page::Create;
        self.create.add_drawings(move || drawings, &self.services);
    }
}
