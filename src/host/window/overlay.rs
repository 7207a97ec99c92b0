//! The panel inside the window, on F1. Its commands go over the mailbox instead of the socket.

use std::sync::{
    Arc, OnceLock,
    atomic::{AtomicBool, Ordering},
};

use bevy::{prelude::*, winit::WinitSettings};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use crate::{
    control::{Mailbox, PanelOpener},
    error::failure,
    host::graphics,
    panel::{Panel, Wishes},
    platform::Waker,
    store::Home,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show_overlay);
}

#[derive(Resource)]
pub struct Overlay {
    is_open: Arc<AtomicBool>,
    /// Made when first wanted, since it reads the whole library.
    panel: Option<Panel>,
    home: Home,
    mailbox: Arc<OnceLock<Mailbox>>,
    wake: Waker,
    shows_hint: bool,
}

impl Overlay {
    pub fn new(
        home: &Home,
        mailbox: Arc<OnceLock<Mailbox>>,
        wake: Waker,
        shows_hint: bool,
    ) -> Self {
        Self { is_open: Arc::default(), panel: None, home: home.clone(), mailbox, wake, shows_hint }
    }

    pub fn is_open(&self) -> bool {
        self.is_open.load(Ordering::Relaxed)
    }

    /// What the pets' menu calls to open it.
    pub fn opener(&self) -> PanelOpener {
        let (is_open, wake) = (self.is_open.clone(), self.wake.clone());
        PanelOpener(Box::new(move || {
            is_open.store(true, Ordering::Relaxed);
            wake();
        }))
    }

    fn panel(&mut self) -> &mut Panel {
        self.panel.get_or_insert_with(|| {
            let mailbox = self.mailbox.clone();
            let transport = move |command: &crate::control::Command| {
                mailbox
                    .get()
                    .map(|it| it.ask(command.clone()))
                    .ok_or_else(|| failure!("The pets are still on their way."))
            };
            Panel::new(&self.home, Box::new(transport), Box::new(|| {}), self.wake.clone())
        })
    }
}

fn show_overlay(
    mut contexts: EguiContexts,
    mut overlay: ResMut<Overlay>,
    mut window: Single<&mut Window>,
    mut winit: ResMut<WinitSettings>,
) -> Result {
    let context = contexts.ctx_mut()?;
    if context.input_mut(|input| input.consume_key(egui::Modifiers::NONE, egui::Key::F1)) {
        let was_open = overlay.is_open.fetch_not(Ordering::Relaxed);
        overlay.panel.iter().filter(|_| was_open).for_each(Panel::rest);
    }
    let mut ui = graphics::whole_window(context);
    let wishes = if overlay.is_open() {
        overlay.panel().show(&mut ui)
    } else {
        if overlay.shows_hint {
            let (corner, font) = (
                ui.max_rect().right_top() + egui::vec2(-12.0, 10.0),
                egui::FontId::proportional(13.0),
            );
            ui.painter().text(
                corner,
                egui::Align2::RIGHT_TOP,
                "F1: panel",
                font,
                egui::Color32::from_rgb(64, 84, 96),
            );
        }
        Wishes { redraw_in: None, come_forward: false }
    };
    graphics::grant(wishes, &mut window, &mut winit);
    Ok(())
}
