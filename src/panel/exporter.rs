//! The button and the dialog that export a pack as a zip.

use std::{path::PathBuf, thread};

use bevy_egui::egui::{Button, Ui};
use rfd::FileDialog;

use super::{
    Services,
    notices::{Notice, Offer},
    widgets,
};
use crate::{
    base::{language::t, text},
    library::{self, IndexedPack},
    pack::PackKey,
};

#[derive(Default)]
pub struct Exporter {
    /// While the dialog is open: the pack, and the path that is typed.
    open_for: Option<(PackKey, String)>,
}

impl Exporter {
    pub fn is_open(&self) -> bool {
        self.open_for.is_some()
    }

    pub fn button(
        &mut self,
        ui: &mut Ui,
        IndexedPack { key, loaded }: &IndexedPack,
        services: &Services,
    ) {
        if loaded.is_broken() || loaded.about.is_private {
            return;
        }
        if widgets::named_button(
            ui,
            &t!("exporter-open"),
            &t!("exporter-title", name = loaded.found.id),
        ) {
            let folders = directories::UserDirs::new();
            let folder = folders
                .as_ref()
                .map(|it| it.download_dir().filter(|it| it.is_dir()).unwrap_or(it.home_dir()));
            let path = folder
                .map(PathBuf::from)
                .unwrap_or_default()
                .join(format!("{}.zip", loaded.found.id));
            self.open_for = Some((key.clone(), path.display().to_string()));
        }
        let title = t!("exporter-title", name = text::shorten(&loaded.about.shown_name(), 30));
        self.open_for.take_if(|(pack, typed)| {
            pack == key && widgets::dialog(ui, &title, |ui| dialog(ui, key, typed, services))
        });
    }
}

/// Tells whether it is done.
fn dialog(ui: &mut Ui, key: &PackKey, typed: &mut String, services: &Services) -> bool {
    ui.weak(t!("exporter-help"));
    let is_entered = widgets::entry(
        ui,
        &t!("exporter-path-name"),
        typed,
        &t!("exporter-path-hint"),
        ui.available_width(),
    );
    let (path, has_path) = (widgets::as_path(typed), !typed.trim().is_empty());
    let exists = path.is_file();
    if exists {
        ui.weak(t!("exporter-exists"));
    }
    let buttons = ui.horizontal(|ui| {
        let export = ui.add_enabled(
            has_path,
            Button::new(if exists { t!("panel-replace") } else { t!("exporter-export") }),
        );
        if export.clicked() || is_entered && has_path && !exists {
            export_in_background(key, move || Some((path, exists)), services);
        } else if ui.button(t!("exporter-choose")).clicked() {
            let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            // The system's dialog asks before it replaces a file.
            let choose = || Some((FileDialog::new().set_file_name(name).save_file()?, true));
            export_in_background(key, choose, services);
        } else {
            return ui.button(t!("exporter-cancel")).clicked();
        }
        true
    });
    buttons.inner
}

/// `choose` gives the path, and whether what is there may be replaced.
fn export_in_background(
    key: &PackKey,
    choose: impl FnOnce() -> Option<(PathBuf, bool)> + Send + 'static,
    services: &Services,
) {
    let (pack, home, notices) = (key.to_string(), services.home.clone(), services.notices.clone());
    thread::spawn(move || {
        let Some((path, may_replace)) = choose() else { return };
        let is_zip = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip"));
        let (path, may_replace) =
            if is_zip { (path, may_replace) } else { (path.with_added_extension("zip"), false) };
        notices.tell(t!("exporter-working"));
        match library::export(&home, &pack, &path, may_replace) {
            Ok(written) => {
                let remarks =
                    written.problems.iter().map(|it| it.message.clone()).chain(written.notes);
                let remarks: String = remarks
                    .map(|it| format!("\n{}", t!("notice-remark", remark = text::as_sentence(&it))))
                    .collect();
                let text = t!("exporter-done", path = path.display()) + &remarks;
                notices.post(Notice {
                    text,
                    is_error: false,
                    offer: path.parent().map(|it| Offer::Open(it.to_owned())),
                });
            }
            Err(error) => notices.complain(error.message),
        }
    });
}
