//! The Create page: a new pet from the starter or from drawings, and the user's own pets to export.

use std::{
    path::PathBuf,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    thread,
};

use bevy_egui::egui::{
    Align, Align2, Button, ComboBox, FontId, Frame, Layout, Rect, RichText, Sense, Ui, UiBuilder,
    WidgetType, vec2,
};
use rfd::FileDialog;

use super::{
    Palette, Services,
    exporter::Exporter,
    layout::{self, Column},
    notices::{Notice, Offer},
    widgets,
};
use crate::{
    art::{Art, without_background},
    base::{error::Result, language::t, text},
    formats::{Drawings, DrawnClip, Format, KNOWN_CLIPS, Role, starter},
    library::{self, IndexedPack, Library, Written},
    pack::{PackId, PackKey},
    platform::Waker,
    protocol::{Command, Inspection},
    settings::Home,
};

const PREVIEW_SIDE: f32 = 64.0;
const MOST_FRAMES_PREVIEWED: usize = 24;
/// A clip and a frame of the cat, and a name that its file could have.
// Not translated: the importer knows these English names.
const EXAMPLES: [(&str, usize, &str); 4] = [
    ("idle", 0, "idle.png"),
    ("walk", 0, "Walk (1).png"),
    ("walk", 3, "Walk (2).png"),
    ("sleep", 0, "sleeping_01.png"),
];

pub struct CreatePage {
    name: String,
    typed_path: String,
    keeps_background: bool,
    draft: Arc<Mutex<Draft>>,
    exporter: Exporter,
    wake: Waker,
}

/// What the threads that read and write share with the page.
#[derive(Default)]
struct Draft {
    paths: Vec<PathBuf>,
    drawings: Option<Drawings>,
    /// For each clip, its frames with no background. Empty if there is none to take away.
    keyed_out: Vec<Vec<Art>>,
    jobs_running: usize,
    /// A pet that has just been made, and is yet to be put out.
    made: Option<PackId>,
}

fn lock(draft: &Mutex<Draft>) -> MutexGuard<'_, Draft> {
    draft.lock().unwrap_or_else(PoisonError::into_inner)
}

impl CreatePage {
    pub fn new(wake: Waker) -> Self {
        let (name, typed_path, draft, exporter) = Default::default();
        Self { name, typed_path, keeps_background: false, draft, exporter, wake }
    }

    /// `choose` runs on another thread, so it may hold a file dialog open.
    pub fn add_drawings(
        &self,
        choose: impl FnOnce() -> Vec<PathBuf> + Send + 'static,
        services: &Services,
    ) {
        let notices = services.notices.clone();
        self.in_background(move |draft| {
            let new = choose();
            // Files that are dropped together may come one at a time.
            static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
            let _turn = ONE_AT_A_TIME.lock();
            let mut paths = lock(draft).paths.clone();
            paths.retain(|it| !new.contains(it));
            paths.extend(new.iter().cloned());
            match (!new.is_empty()).then(|| Drawings::read(&paths, None)) {
                Some(Ok(mut drawings)) => {
                    let keyed = |clip: &DrawnClip| {
                        clip.frames
                            .iter()
                            .take(MOST_FRAMES_PREVIEWED)
                            .filter_map(|it| without_background(it).ok())
                            .collect()
                    };
                    let keyed_out = drawings
                        .clips
                        .iter()
                        .filter(|_| drawings.background.is_some())
                        .map(keyed)
                        .collect();
                    let mut draft = lock(draft);
                    drawings.keep_choices_of(draft.drawings.as_ref());
                    (draft.paths, draft.drawings, draft.keyed_out) =
                        (paths, Some(drawings), keyed_out);
                }
                Some(Err(error)) => notices.complain(error.message),
                None => {}
            }
        });
    }

    fn in_background(&self, job: impl FnOnce(&Mutex<Draft>) + Send + 'static) {
        let (draft, wake) = (self.draft.clone(), self.wake.clone());
        lock(&draft).jobs_running += 1;
        thread::spawn(move || {
            job(&draft);
            lock(&draft).jobs_running -= 1;
            wake();
        });
    }

    pub fn show(&mut self, ui: &mut Ui, view: Option<&Inspection>, services: &mut Services) {
        if let Some(id) = lock(&self.draft).made.take() {
            self.name.clear();
            view.inspect(|_| services.link.send(Command::add(&id)));
        }
        layout::columns(ui, "create", [0.0, layout::SIDE_WIDTH], |ui, column| {
            if column == Column::Right {
                return widgets::card(ui, &t!("create-own"), |ui| self.own_pets(ui, services));
            }
            widgets::card(ui, &t!("create-new"), |ui| self.form(ui, services));
            let mut draft = lock(&self.draft);
            let Draft { drawings: Some(drawings), keyed_out, .. } = &mut *draft else { return };
            widgets::card(ui, &t!("create-roles"), |ui| {
                guesses(ui, drawings, keyed_out, &mut self.keeps_background, services)
            });
        });
    }

    fn form(&mut self, ui: &mut Ui, services: &mut Services) {
        let (has_drawings, is_busy) = {
            let draft = lock(&self.draft);
            (draft.drawings.is_some(), draft.jobs_running > 0)
        };
        if has_drawings {
            ui.label(t!("create-check-guesses"));
        } else {
            drop_zone(ui, services);
        }
        ui.horizontal_wrapped(|ui| {
            if ui.button(t!("create-choose-files")).clicked() {
                self.add_drawings(|| FileDialog::new().pick_files().unwrap_or_default(), services);
            }
            if ui.button(t!("create-choose-folder")).clicked() {
                self.add_drawings(
                    || FileDialog::new().pick_folders().unwrap_or_default(),
                    services,
                );
            }
            let width = ui.available_size_before_wrap().x - if has_drawings { 100.0 } else { 0.0 };
            if widgets::entry(
                ui,
                &t!("create-path-name"),
                &mut self.typed_path,
                &t!("create-path-hint"),
                width.max(110.0),
            ) && !self.typed_path.trim().is_empty()
            {
                let path = widgets::as_path(&std::mem::take(&mut self.typed_path));
                self.add_drawings(|| vec![path], services);
            }
            if has_drawings
                && ui.add_enabled(!is_busy, Button::new(t!("create-start-over"))).clicked()
            {
                *lock(&self.draft) = Draft::default();
            }
        });
        ui.separator();
        ui.horizontal(|ui| {
            let label =
                if has_drawings { t!("create-from-drawings") } else { t!("create-from-starter") };
            let rest = widgets::buttons_width(ui, [&label, &t!("create-working")]);
            let is_entered = widgets::entry(
                ui,
                &t!("create-name-field"),
                &mut self.name,
                &t!("panel-name-hint"),
                (ui.available_width() - rest).min(300.0),
            );
            let is_ready = !is_busy && !self.name.trim().is_empty();
            if ui.add_enabled(is_ready, Button::new(label).selected(is_ready)).clicked()
                || is_entered && is_ready
            {
                self.create(services);
            }
            if is_busy {
                ui.weak(t!("create-working"));
            }
        });
    }

    fn create(&self, services: &Services) {
        let (name, keys_out) = (text::one_line(&self.name, 40), !self.keeps_background);
        let (home, notices) = (services.home.clone(), services.notices.clone());
        self.in_background(move |draft| {
            let drawings = lock(draft).drawings.clone();
            match write_pet(&home, &name, drawings.as_ref(), keys_out) {
                Ok((id, written)) => {
                    let problems: String = written
                        .problems
                        .iter()
                        .map(|it| {
                            format!(
                                "\n{}",
                                t!("notice-remark", remark = text::as_sentence(&it.message))
                            )
                        })
                        .collect();
                    let text = t!("create-made", name) + &problems;
                    notices.post(Notice {
                        text,
                        is_error: false,
                        offer: Some(Offer::Open(written.path)),
                    });
                    let mut draft = lock(draft);
                    *draft = Draft {
                        made: Some(id),
                        jobs_running: draft.jobs_running,
                        ..Draft::default()
                    };
                }
                Err(error) => notices.complain(error.message),
            }
        });
    }

    fn own_pets(&mut self, ui: &mut Ui, services: &mut Services) {
        let (all, folder) =
            (services.packs.all.clone().unwrap_or_default(), services.home.packs_folder());
        let is_own = |it: &&IndexedPack| {
            it.loaded.found.format() == Some(Format::Perch)
                && it.loaded.found.location().starts_with(&folder)
        };
        if !all.iter().any(|it| is_own(&it)) {
            ui.weak(t!("create-own-none"));
        }
        for listed @ IndexedPack { loaded, .. } in all.iter().filter(is_own) {
            let problems = loaded.problems.first().map(|it| it.message.clone());
            let clips = loaded.pack.as_ref().map(|it| t!("create-clips", count = it.clips.len()));
            let detail = problems.or(clips).unwrap_or_default();
            let name = loaded.about.shown_name();
            let lines = [&name, &detail].map(String::as_str);
            ui.push_id(loaded.found.location(), |ui| {
                super::poses::line_up(
                    ui,
                    (loaded.pack.as_ref(), ""),
                    lines,
                    services,
                    |ui, services| {
                        self.exporter.button(ui, listed, services);
                        if widgets::named_button(
                            ui,
                            &t!("panel-open-folder"),
                            &t!("create-open-name", pack = loaded.found.id),
                        ) {
                            services.open(Ok(loaded.found.location()));
                        }
                    },
                )
            });
        }
    }
}

fn drop_zone(ui: &mut Ui, services: &mut Services) {
    let (palette, is_hovered) = (Palette::of(ui), ui.input(|it| !it.raw.hovered_files.is_empty()));
    let fill = if is_hovered { palette.accent_wash } else { palette.well };
    Frame::new().fill(fill).corner_radius(8).inner_margin(14).show(ui, |ui| {
        ui.vertical_centered(|ui| {
            ui.heading(t!("create-drop"));
            ui.weak(t!("create-drop-help"));
            let (strip, _) = ui
                .allocate_exact_size(vec2(ui.available_width().min(460.0), 104.0), Sense::hover());
            let cat = services.packs.working(&PackKey::Id(PackId::from_name("cat")));
            for (at, (clip, frame, file)) in (0_u8..).zip(EXAMPLES) {
                let size = strip.size() / vec2(EXAMPLES.len() as f32, 1.0);
                let cell = Rect::from_min_size(strip.min + vec2(f32::from(at) * size.x, 0.0), size);
                if let Some(cat) = &cat {
                    let ui = ui.new_child(UiBuilder::new().id_salt(file));
                    services.previews.draw(
                        &ui,
                        cell.with_max_y(cell.max.y - 16.0),
                        cat,
                        cat.resolve_clip(clip).0,
                        frame,
                        false,
                    );
                }
                ui.painter().text(
                    cell.center_bottom(),
                    Align2::CENTER_BOTTOM,
                    file,
                    FontId::proportional(11.5),
                    palette.ink,
                );
            }
            ui.weak(t!("create-no-drawings"));
        });
    });
}

/// It goes into the library, under an id that no other pack has.
fn write_pet(
    home: &Home,
    name: &str,
    drawings: Option<&Drawings>,
    keys_out: bool,
) -> Result<(PackId, Written)> {
    let (library, wanted) = (Library::at(home), PackId::from_name(name));
    let folder = |id: &PackId| home.packs_folder().join(id.as_str());
    let mut ids =
        [wanted.clone()].into_iter().chain((2_u32..).map(|number| wanted.with_suffix(number)));
    let id =
        ids.find(|id| library.get(id).is_none() && !folder(id).exists()).unwrap_or(wanted.clone());
    let files = starter(
        (name, &id),
        drawings,
        keys_out && drawings.is_some_and(|it| it.background.is_some()),
    )?;
    home.create_folders()?;
    Ok((id.clone(), library::create(home, &folder(&id), &files)?))
}

fn guesses(
    ui: &mut Ui,
    drawings: &mut Drawings,
    keyed_out: &[Vec<Art>],
    keeps_background: &mut bool,
    services: &mut Services,
) {
    if let Some(colour) = drawings.background {
        let help = t!("create-background-help", colour);
        widgets::explained(ui, (&t!("create-background"), &help), None, 50.0, |ui| {
            *keeps_background ^=
                widgets::switch(ui, &mut !*keeps_background, &t!("create-background-name"));
        });
    }
    if !drawings.has_a_walk() {
        widgets::warning(ui, &t!("create-no-walk"));
    }
    let mut change = None;
    for (at, clip) in drawings.clips.iter().enumerate() {
        let frames = keyed_out
            .get(at)
            .filter(|it| !*keeps_background && !it.is_empty())
            .unwrap_or(&clip.frames);
        ui.horizontal(|ui| {
            change = change.or(guess(ui, clip, frames, services).map(|role| (at, role)))
        });
    }
    change.into_iter().for_each(|(at, role)| drawings.assign(at, role));
}

/// Gives the role that the user has just chosen.
fn guess(ui: &mut Ui, clip: &DrawnClip, frames: &[Art], services: &mut Services) -> Option<Role> {
    let (well, _) = ui.allocate_exact_size(vec2(PREVIEW_SIDE, PREVIEW_SIDE), Sense::hover());
    ui.painter().rect_filled(well, 6, Palette::of(ui).well);
    if ui.is_rect_visible(well) {
        let frame = services.play_evenly(ui, frames.len().min(MOST_FRAMES_PREVIEWED));
        services.previews.draw_icon(ui, well.shrink(2.0), &frames[frame]);
    }
    let (label, mut role) =
        (if clip.label.is_empty() { t!("create-unnamed") } else { clip.shown_label() }, clip.role);
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let mut known = Vec::from_iter(KNOWN_CLIPS.iter().rev().map(|it| Role::Known(it.name)));
        known.sort_by_key(|it| ![Role::Known("idle"), Role::Known("walk")].contains(it));
        let picker = ComboBox::from_id_salt(("role", &clip.label))
            .selected_text(role.title())
            .width(150.0)
            .height(400.0);
        let picker = picker.show_ui(ui, |ui| {
            for choice in [Role::Pastime, Role::LeftOut].into_iter().chain(known) {
                ui.selectable_value(&mut role, choice, choice.title());
            }
        });
        widgets::named(
            picker.response,
            WidgetType::ComboBox,
            &t!("create-role-name", label, role = clip.role.title()),
        );
        ui.with_layout(Layout::top_down(Align::Min), |ui| {
            let size = frames[0].size_px();
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.add_space(14.0);
            widgets::one_line(ui, text::one_line(&label, 80));
            let detail =
                t!("create-frames", count = clip.frames.len(), width = size.x, height = size.y);
            widgets::one_line(ui, RichText::new(detail).small().weak());
        });
    });
    (role != clip.role).then_some(role)
}
