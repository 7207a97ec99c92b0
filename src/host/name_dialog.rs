//! `perch rename`: a small window that asks for a name, since pets themselves never take the keyboard.

use bevy::{prelude::*, window::WindowLevel};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use super::graphics;
use crate::{
    base::{error::Result, language::t, reflection::register_types},
    control::Client,
    panel,
    pet::PetId,
    protocol::Command,
    settings::Home,
};

register_types!(NameDialog);

const SIZE: Vec2 = Vec2::new(340.0, 116.0);

#[derive(Resource, Reflect)]
#[reflect(from_reflect = false)]
struct NameDialog {
    #[reflect(ignore)]
    home: Home,
    pet: PetId,
    typed: String,
    mistake: Option<String>,
}

pub fn ask_for_name(home: &Home, pet: Option<String>) -> Result {
    let pet = Client::connect(home)?.pet_status(pet)?;
    graphics::check_support()?;
    let (mut app, _) = graphics::windowed_app(
        &t!("name-dialog-title", name = pet.shown_name),
        SIZE,
        graphics::WindowContent::Widgets,
    );
    for mut window in app.world_mut().query::<&mut Window>().iter_mut(app.world_mut()) {
        (window.resolution, window.resizable) = (SIZE.as_uvec2().into(), false);
        (window.position, window.window_level) =
            (WindowPosition::Centered(MonitorSelection::Primary), WindowLevel::AlwaysOnTop);
    }
    app.insert_resource(NameDialog {
        home: home.clone(),
        pet: pet.id,
        typed: String::new(),
        mistake: None,
    })
    .add_systems(EguiPrimaryContextPass, show_dialog);
    graphics::run(app)
}

fn show_dialog(
    mut contexts: EguiContexts,
    mut dialog: ResMut<NameDialog>,
    mut exit: MessageWriter<AppExit>,
    mut is_styled: Local<bool>,
) -> bevy::prelude::Result {
    let context = contexts.ctx_mut()?;
    if !std::mem::replace(&mut *is_styled, true) {
        panel::install_style(context);
        context.request_repaint();
        return Ok(());
    }
    let is_pressed = |key| context.input(|input| input.key_pressed(key));
    let (mut is_accepted, mut is_over) =
        (is_pressed(egui::Key::Enter), is_pressed(egui::Key::Escape));
    egui::CentralPanel::default().show(&mut graphics::whole_window(context), |ui| {
        ui.label(dialog.mistake.clone().unwrap_or_else(|| t!("name-dialog-question")));
        let field = egui::TextEdit::singleline(&mut dialog.typed).desired_width(f32::INFINITY);
        ui.add(field.margin(6)).request_focus();
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Max), |ui| {
            is_accepted |= ui.button(t!("name-dialog-accept")).clicked();
            is_over |= ui.button(t!("name-dialog-cancel")).clicked();
        });
    });
    if is_accepted && !dialog.typed.trim().is_empty() {
        let command = Command::set("name", &dialog.typed, Some(dialog.pet.clone()));
        dialog.mistake = Client::connect(&dialog.home)
            .and_then(|mut host| host.ask(&command))
            .err()
            .map(|it| it.message);
        is_over |= dialog.mistake.is_none();
    }
    exit.write_batch(is_over.then_some(AppExit::Success));
    Ok(())
}
