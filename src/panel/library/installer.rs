//! The dialog behind "Install…". A typed path works where there is no file chooser and no drop.

use bevy_egui::egui::{Button, Ui};
use rfd::FileDialog;

use super::{Services, widgets};
use crate::base::language::t;

#[derive(Default)]
pub struct Installer {
    pub is_open: bool,
    path: String,
}

impl Installer {
    pub fn show(&mut self, ui: &Ui, services: &Services) {
        self.is_open = self.is_open
            && !widgets::dialog(ui, &t!("library-installer"), |ui| self.content(ui, services));
    }

    /// Tells whether the dialog is done.
    fn content(&mut self, ui: &mut Ui, services: &Services) -> bool {
        ui.weak(t!("library-installer-help"));
        ui.add_space(6.0);
        let mut is_done = false;
        ui.horizontal(|ui| {
            if ui.button(t!("library-choose-files")).clicked() {
                let choose = || FileDialog::new().pick_files();
                services.install_chosen(move || choose().unwrap_or_default(), false);
                is_done = true;
            }
            if ui.button(t!("library-choose-folder")).clicked() {
                let choose = || FileDialog::new().pick_folder().into_iter().collect();
                services.install_chosen(choose, false);
                is_done = true;
            }
        });
        ui.horizontal(|ui| {
            let is_entered = widgets::entry(
                ui,
                &t!("library-path"),
                &mut self.path,
                &t!("library-path-hint"),
                ui.available_width()
                    - widgets::buttons_width(ui, [t!("library-install"), t!("library-cancel")]),
            );
            let has_path = !self.path.trim().is_empty();
            if ui.add_enabled(has_path, Button::new(t!("library-install"))).clicked()
                || (is_entered && has_path)
            {
                services.install(vec![widgets::as_path(&std::mem::take(&mut self.path))], false);
                is_done = true;
            }
            is_done |= ui.button(t!("library-cancel")).clicked();
        });
        is_done
    }
}
