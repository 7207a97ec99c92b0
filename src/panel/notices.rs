//! The bar at the bottom that tells how something went.

use std::{
    path::PathBuf,
    sync::{Arc, Mutex, PoisonError},
};

use bevy_egui::egui::{self, Align, Frame, Label, Layout, Margin, RichText, ScrollArea, Ui};

use super::{Palette, widgets};
use crate::{base::language::t, platform::Waker};

#[derive(Debug, Clone)]
pub struct Notice {
    pub text: String,
    pub is_error: bool,
    pub offer: Option<Offer>,
}

/// What a notice's button does.
#[derive(Debug, Clone)]
pub enum Offer {
    /// Install these over the packs that are there already.
    Replace(Vec<PathBuf>),
    /// Make a pet of these drawings.
    Create(Vec<PathBuf>),
    Open(PathBuf),
}

impl Offer {
    fn label(&self) -> String {
        match self {
            Self::Replace(_) => t!("panel-replace"),
            Self::Create(_) => t!("notice-make-pet"),
            Self::Open(_) => t!("panel-open-folder"),
        }
    }
}

/// Holds the latest notice. Any thread may post one.
#[derive(Clone)]
pub struct Notices {
    latest: Arc<Mutex<Option<Notice>>>,
    wake: Waker,
}

impl Notices {
    pub fn new(wake: Waker) -> Self {
        Self { latest: Arc::default(), wake }
    }

    pub fn post(&self, notice: Notice) {
        *self.latest.lock().unwrap_or_else(PoisonError::into_inner) = Some(notice);
        (self.wake)();
    }

    pub fn tell(&self, text: String) {
        self.post(Notice { text, is_error: false, offer: None });
    }

    pub fn complain(&self, text: String) {
        self.post(Notice { text, is_error: true, offer: None });
    }

    /// Returns the offer that the user has just taken up.
    pub fn show(&self, ui: &mut Ui) -> Option<Offer> {
        let mut latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        let notice = latest.as_ref()?;
        let palette = Palette::of(ui);
        let (fill, ink) = if notice.is_error {
            (palette.error_wash, palette.error)
        } else {
            (palette.accent_wash, palette.ink)
        };
        let (mut is_done, mut taken) = (false, None);
        let frame = Frame::new().fill(fill).inner_margin(Margin::symmetric(16, 8));
        // A panel keeps its last height, so each text gets one of its own.
        egui::Panel::bottom(egui::Id::new(("notice", &notice.text))).frame(frame).show(ui, |ui| {
            ui.horizontal_top(|ui| {
                let labels =
                    notice.offer.iter().map(|it| it.label().to_string()).chain([t!("panel-close")]);
                let width = ui.available_width() - widgets::buttons_width(ui, labels) - 16.0;
                let area = ScrollArea::vertical().max_height(140.0).min_scrolled_height(140.0);
                let words =
                    Label::new(RichText::new(widgets::without_backticks(&notice.text)).color(ink))
                        .wrap();
                area.max_width(width).show(ui, |ui| {
                    ui.add_space(3.0);
                    ui.vertical(|ui| ui.add(words));
                });
                ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
                    is_done = ui.button(t!("panel-close")).clicked();
                    if notice.offer.as_ref().is_some_and(|it| ui.button(it.label()).clicked()) {
                        (is_done, taken) = (true, notice.offer.clone());
                    }
                });
            });
        });
        latest.take_if(|_| is_done);
        taken
    }
}
