//! Each page of the panel, driven through egui_kittest against a real `PetApp`.

mod create;
mod entities;
mod household;
mod inspector;
mod languages;
mod library;
mod looks;
mod other_pages;
mod routine;

use std::{
    path::PathBuf,
    sync::{
        Arc, Mutex,
        atomic::{AtomicUsize, Ordering},
    },
    time::Duration,
};

use bevy_egui::egui::{Key, Modifiers, vec2};
use egui_kittest::{Harness, kittest::Queryable};
use tempfile::TempDir;

use super::{
    harness::{Desk, FLOOR, built_in, monitor, window},
    waiting::wait_until,
};
use crate::{
    base::error::failure,
    control::Mailbox,
    host::{PetApp, PetAppSetup, WorldKind, keep_packs, keep_saved},
    library::LibraryRoots,
    panel::Panel,
    platform::Layout,
    protocol::Command,
    room_view::ModelTools,
    settings::{Home, Settings},
};

struct Rig {
    ui: Harness<'static, Panel>,
    desk: Desk,
    /// Empty while the host is "down".
    line: Arc<Mutex<Option<Mailbox>>>,
    /// The arguments of each host that the panel has started.
    started: Arc<Mutex<Vec<String>>>,
    wakes: Arc<AtomicUsize>,
    studio: Arc<Mutex<Option<ModelTools>>>,
    folder: TempDir,
}

impl Rig {
    /// A cat and a sheep, with the library that `stock` fills.
    fn new(stock: impl FnOnce(&std::path::Path)) -> Self {
        Self::in_world(WorldKind::Desk, stock)
    }

    fn in_world(world: WorldKind, stock: impl FnOnce(&std::path::Path)) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::at(folder.path());
        home.create_folders().unwrap();
        stock(&LibraryRoots::of(&home).own);
        let pet_app = PetApp::new(PetAppSetup { world, ..PetAppSetup::simulated(1) }, |app| {
            keep_packs(app, &home);
            keep_saved(app, None);
        });
        let (monitors, windows) = (
            vec![monitor("main", [0.0, 0.0, 1920.0, FLOOR])],
            vec![window(1, [800.0, 500.0, 600.0, 400.0])],
        );
        let mut desk = Desk { pet_app, layout: Layout { monitors, windows, ..Layout::default() } };
        if world == WorldKind::Desk {
            desk.change(|_| {});
        }
        desk.add(&built_in("cat"), 300.0, FLOOR);
        desk.add(&built_in("sheep"), 1600.0, FLOOR);

        let line = Arc::new(Mutex::new(Some(desk.pet_app.mailbox().clone())));
        let (started, wakes) = (Arc::new(Mutex::new(Vec::new())), Arc::new(AtomicUsize::new(0)));
        let (its_line, asked, woken) = (line.clone(), started.clone(), wakes.clone());
        let transport = move |command: &Command| {
            let mailbox = its_line.lock().unwrap().clone();
            mailbox.map(|mailbox| mailbox.ask(command.clone())).ok_or_else(|| failure!("down"))
        };
        let start =
            Box::new(move |arguments: &[&str]| asked.lock().unwrap().push(arguments.join(" ")));
        let panel = Panel::new(
            &home,
            Box::new(transport),
            start,
            Arc::new(move || _ = woken.fetch_add(1, Ordering::Relaxed)),
        );
        let studio = Arc::new(Mutex::new((world == WorldKind::Room).then(ModelTools::default)));
        let its_studio = studio.clone();
        let ui = Harness::builder().with_size(vec2(1180.0, 1200.0)).build_ui_state(
            move |ui, panel: &mut Panel| {
                _ = panel.show_beside(ui, its_studio.lock().unwrap().as_mut())
            },
            panel,
        );
        let mut rig = Self { ui, desk, line, started, wakes, studio, folder };
        rig.sees(if world == WorldKind::Desk { "Inspect cat-1" } else { "Lie down" });
        rig
    }

    #[track_caller]
    fn until(&mut self, what: &str, mut is_so: impl FnMut(&mut Self) -> bool) {
        wait_until(what, || {
            self.desk.pet_app.read_mail(Duration::ZERO);
            self.ui.step();
            is_so(self)
        });
    }

    fn shows(&self, text: &str) -> bool {
        self.ui.query_all_by_label_contains(text).next().is_some()
    }

    #[track_caller]
    fn sees(&mut self, text: &str) {
        self.until(text, |rig| rig.shows(text));
    }

    #[track_caller]
    fn click(&mut self, label: &str) {
        self.until(label, |rig| rig.ui.query_all_by_label(label).next().is_some());
        self.ui.get_all_by_label(label).last().unwrap().click_accesskit();
        self.ui.run_steps(2);
    }

    fn type_into(&mut self, label: &str, text: &str) {
        self.ui.get_by_label(label).focus();
        self.ui.step();
        self.ui.get_by_label(label).type_text(text);
        self.ui.step();
    }

    /// Types over what the field holds, and presses Enter.
    fn enter(&mut self, label: &str, text: &str) {
        self.sees(label);
        self.type_into(label, "");
        self.ui.key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.type_into(label, text);
        self.press(Key::Enter);
    }

    fn press(&mut self, key: Key) {
        self.ui.key_press(key);
        self.ui.run_steps(2);
    }

    /// Clicks a hotkey's field, and presses the keys.
    fn press_hotkey(&mut self, label: &str, modifiers: Modifiers, key: Key) {
        self.click(label);
        self.ui.key_press_modifiers(modifiers, key);
        self.ui.run_steps(2);
    }

    fn drop_file(&mut self, path: PathBuf) {
        self.ui.input_mut().dropped_files.push(Arc::new(library::Dropped(path)));
        self.ui.step();
    }

    /// Moves a slider one step, from the keyboard.
    fn nudge(&mut self, label: &str, key: Key) {
        self.ui.get_by_label(label).focus();
        self.ui.run_steps(2);
        self.press(key);
    }

    fn settings(&self) -> Settings {
        self.desk.pet_app.world().resource::<Settings>().clone()
    }

    /// The ids on the library's cards, in order, without the built-in models and care.
    fn cards(&self) -> Vec<String> {
        use egui_kittest::kittest::NodeT;
        let labels = self
            .ui
            .query_all_by_label_contains("Details of ")
            .filter_map(|node| node.accesskit_node().label());
        labels
            .map(|label| label.replace("Details of ", ""))
            .filter(|id| {
                !id.contains("3d")
                    && !["pantry", "frog", "furniture", "ball", "yarn", "box", "feather", "den"]
                        .contains(&id.as_str())
            })
            .collect()
    }
}
