//! The dialog behind "Install…". A typed path works where there is no file chooser and no drop.

use bevy_egui::egui::{Button, Id, Modal, TextEdit, Ui, WidgetType};
use rfd::FileDialog;

use super::{Services, widgets};

#[derive(Default)]
pub struct Installer {
    pub is_open: bool,
    path: String,
}

impl Installer {
    pub fn show(&mut self, ui: &Ui, services: &Services) {
        if !self.is_open {
            return;
        }
        let frame = widgets::card_frame(ui).inner_margin(20);
        let dialog = Modal::new(Id::new("install"))
            .frame(frame)
            .show(ui.ctx(), |ui| self.content(ui, services));
        self.is_open = !dialog.inner && !dialog.should_close();
    }

    /// Tells whether the dialog is done.
    fn content(&mut self, ui: &mut Ui, services: &Services) -> bool {
        ui.set_width(460.0);
        ui.heading("Install a pack");
        ui.weak("A folder, or a .zip, .jacky or .glb file. You can also drop one on this window.");
        ui.add_space(6.0);
        let mut is_done = false;
        ui.horizontal(|ui| {
            if ui.button("Choose files…").clicked() {
                let kinds = ["zip", "jacky", "json", "glb", "gltf"];
                let choose = move || FileDialog::new().add_filter("Packs", &kinds).pick_files();
                services.install_chosen(move || choose().unwrap_or_default(), false);
                is_done = true;
            }
            if ui.button("Choose a folder…").clicked() {
                let choose = || FileDialog::new().pick_folder().into_iter().collect();
                services.install_chosen(choose, false);
                is_done = true;
            }
        });
        ui.horizontal(|ui| {
            let field = TextEdit::singleline(&mut self.path)
                .hint_text("Or type its path")
                .margin(widgets::FIELD_MARGIN);
            let field =
                widgets::named(ui.add(field.desired_width(322.0)), WidgetType::TextEdit, "Path");
            let is_entered = widgets::is_entered(ui, &field);
            let has_path = !self.path.trim().is_empty();
            if ui.add_enabled(has_path, Button::new("Install")).clicked()
                || (is_entered && has_path)
            {
                services.install(vec![widgets::as_path(&std::mem::take(&mut self.path))], false);
                is_done = true;
            }
            is_done |= ui.button("Cancel").clicked();
        });
        is_done
    }
}
