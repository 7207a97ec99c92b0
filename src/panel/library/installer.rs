//! The dialog behind "Install…". A typed path works where there is no file chooser and no drop.

use bevy_egui::egui::{Button, Ui};
use rfd::FileDialog;

use super::{Services, widgets};

#[derive(Default)]
pub struct Installer {
    pub is_open: bool,
    path: String,
}

impl Installer {
    pub fn show(&mut self, ui: &Ui, services: &Services) {
        self.is_open =
            self.is_open && !widgets::dialog(ui, "Install a pack", |ui| self.content(ui, services));
    }

    /// Tells whether the dialog is done.
    fn content(&mut self, ui: &mut Ui, services: &Services) -> bool {
        ui.weak("A folder, an archive, a GIF, an Aseprite file or a 3D model. You can also drop one on this window.");
        ui.add_space(6.0);
        let mut is_done = false;
        ui.horizontal(|ui| {
            if ui.button("Choose files…").clicked() {
                let choose = || FileDialog::new().pick_files();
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
            let is_entered = widgets::entry(
                ui,
                "Path",
                &mut self.path,
                "Or type its path",
                ui.available_width() - 144.0,
            );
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
