//! The panel inside the window or the room, on F1. Its commands go over the mailbox instead of the socket.

use crate::{
    base::reflection::register_types,
    panel::show_room_menu,
    room_view::{Immersion, RoomMenu},
};
use std::{
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use bevy::{prelude::*, winit::WinitSettings};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use crate::{
    base::{
        error::failure,
        language::{Phrase, t},
    },
    control::{Mailbox, PanelOpener},
    host::graphics,
    panel::{Panel, WindowRequests},
    platform::Waker,
    room_view::{Grasp, ModelTools},
    settings::Home,
};

register_types!(Overlay);

const HINT_INK: egui::Color32 = egui::Color32::from_rgb(64, 84, 96);
const PLATE: egui::Color32 = egui::Color32::from_rgba_premultiplied(225, 225, 225, 225);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show_overlay);
}

#[derive(Resource, Reflect)]
#[reflect(from_reflect = false)]
pub struct Overlay {
    #[reflect(ignore)]
    is_open: Arc<AtomicBool>,
    /// Made when first wanted, since it reads the whole library.
    #[reflect(ignore)]
    panel: Option<Panel>,
    #[reflect(ignore)]
    home: Home,
    #[reflect(ignore)]
    mailbox: Arc<OnceLock<Mailbox>>,
    #[reflect(ignore)]
    wake: Waker,
    /// Shown in a corner while it is closed.
    #[reflect(ignore)]
    hint: Option<Phrase>,
    /// It has a button that takes the pets back to the desktop.
    pub offers_way_back: bool,
    /// When what is under it must next be drawn.
    pub redraw_in: Option<Duration>,
}

impl Overlay {
    pub fn new(
        home: &Home,
        mailbox: Arc<OnceLock<Mailbox>>,
        wake: Waker,
        hint: Option<Phrase>,
    ) -> Self {
        Self {
            is_open: Arc::default(),
            panel: None,
            home: home.clone(),
            mailbox,
            wake,
            hint,
            offers_way_back: false,
            redraw_in: None,
        }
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
            let transport = move |command: &crate::protocol::Command| {
                mailbox
                    .get()
                    .map(|it| it.ask(command.clone()))
                    .ok_or_else(|| failure!(t!("host-pets-awaited")))
            };
            Panel::new(
                &self.home,
                Box::new(transport),
                Box::new(|it| _ = super::panel_app::start_host(it)),
                self.wake.clone(),
            )
        })
    }
}

fn show_overlay(
    mut contexts: EguiContexts,
    mut overlay: ResMut<Overlay>,
    mut window: Single<&mut Window>,
    mut winit: ResMut<WinitSettings>,
    (mut studio, grasp, menu): (
        Option<ResMut<ModelTools>>,
        Option<Res<Grasp>>,
        Option<ResMut<RoomMenu>>,
    ),
    immersion: Option<Res<Immersion>>,
) -> Result {
    let context = contexts.ctx_mut()?;
    if context.input_mut(|input| input.consume_key(egui::Modifiers::NONE, egui::Key::F1)) {
        let was_open = overlay.is_open.fetch_not(Ordering::Relaxed);
        overlay.panel.iter().filter(|_| was_open).for_each(Panel::rest);
        studio.iter_mut().filter(|_| was_open).for_each(|studio| studio.put_away());
    }
    // Until its fonts are there, the words would show as boxes.
    if crate::panel::follow_language(context) {
        return Ok(());
    }
    let mut ui = graphics::whole_window(context);
    let mut wishes = WindowRequests { redraw_in: None, come_forward: false };
    if overlay.is_open() {
        wishes = overlay.panel().show_beside(&mut ui, studio.as_deref_mut());
    } else if let Some(hint) = overlay.hint {
        show_hint(&ui, hint);
        if overlay.offers_way_back {
            show_way_back(&ui);
        }
    }
    if let Some(mut menu) = menu.filter(|it| it.subject.is_some() && immersion.is_none())
        && let Some(command) = show_room_menu(&mut ui, &mut menu)
    {
        overlay.mailbox.get().map(|it| it.send(command));
    }
    match grasp.as_deref() {
        Some(Grasp::Possible) => context.set_cursor_icon(egui::CursorIcon::Grab),
        Some(Grasp::Holding) => context.set_cursor_icon(egui::CursorIcon::Grabbing),
        _ => {}
    }
    wishes.redraw_in = [wishes.redraw_in, overlay.redraw_in].into_iter().flatten().min();
    graphics::grant(wishes, &mut window, &mut winit);
    Ok(())
}

fn show_hint(ui: &egui::Ui, hint: Phrase) {
    let ink = HINT_INK;
    let words = ui.painter().layout(
        hint.to_string(),
        egui::FontId::proportional(13.0),
        ink,
        ui.max_rect().width() - 28.0,
    );
    let area = egui::Align2::LEFT_BOTTOM
        .anchor_size(ui.max_rect().left_bottom() + egui::vec2(14.0, -10.0), words.size());
    let plate = area.expand2(egui::vec2(8.0, 4.0));
    ui.painter().rect_filled(plate, 8, PLATE);
    ui.painter().galley(area.min, words, ink);
}

/// Starting the companion takes the pets from here, whether or not one was waiting for them.
fn show_way_back(ui: &egui::Ui) {
    // Not translated: an id.
    let corner = egui::Area::new("way back".into()).anchor(egui::Align2::RIGHT_TOP, [-6.0, 6.0]);
    corner.show(ui.ctx(), |ui| {
        ui.spacing_mut().button_padding = egui::vec2(8.0, 4.0);
        let label = egui::RichText::new(t!("host-back-to-desktop")).size(13.0).color(HINT_INK);
        let button = egui::Button::new(label)
            .wrap_mode(egui::TextWrapMode::Extend)
            .fill(PLATE)
            .corner_radius(8)
            .stroke((1.0, HINT_INK));
        if ui.add(button).clicked() {
            super::panel_app::start_host(&[]);
        }
    });
}
