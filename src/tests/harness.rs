//! A `PetApp` with a desktop that the test controls.

use std::{path::Path, sync::Arc, time::Duration};

use bevy::math::{Rect, Vec2};
use serde_json::Value;

use super::fixtures::{write_pal, write_skin};
use crate::{
    art::Depth,
    base::error::Result,
    desk::CursorSample,
    formats::Loaded,
    host::{PetApp, PetAppSetup, keep_saved},
    library::{Library, LibraryRoots, discover},
    pack::{Pack, PackId, PackKey},
    pet::Activity,
    platform::{
        DesktopEvent, Layout, Monitor, PointerAction, PointerEvent, Sprite, SpriteId, Window,
    },
    protocol::{Command, Inspection, PetStatus, Reply},
};

pub const FLOOR: f32 = 1080.0;

pub fn load(path: &Path) -> Loaded {
    let found = discover(path).unwrap();
    assert_eq!(found.len(), 1);
    found[0].load(Depth::Running, &built_ins())
}

pub fn load_pal(manifest: &Value) -> Loaded {
    let folder = tempfile::tempdir().unwrap();
    write_pal(folder.path(), manifest);
    load(folder.path())
}

pub fn pack_of(manifest: &Value) -> Arc<Pack> {
    load_pal(manifest).usable().unwrap()
}

pub fn skin_with(folders: &[&str]) -> Arc<Pack> {
    let folder = tempfile::tempdir().unwrap();
    write_skin(folder.path(), "Skin", folders);
    load(folder.path()).usable().unwrap()
}

/// A library with nothing installed, and nowhere to cache.
pub fn built_ins() -> Library {
    let nowhere = &Path::new(env!("CARGO_MANIFEST_DIR")).join("Cargo.toml/nowhere");
    Library::scan(&LibraryRoots {
        own: nowhere.into(),
        borrowed: Vec::new(),
        cache: nowhere.into(),
        lock_file: nowhere.into(),
    })
}

pub fn built_in(id: &str) -> Arc<Pack> {
    built_ins().load(&PackKey::Id(PackId::from_name(id))).unwrap().usable().unwrap()
}

pub fn monitor(name: &str, [left, top, width, height]: [f32; 4]) -> Monitor {
    Monitor::plain(name, Rect::new(left, top, left + width, top + height))
}

pub fn window(id: u64, [left, top, width, height]: [f32; 4]) -> Window {
    Window::plain(id, Rect::new(left, top, left + width, top + height))
}

pub struct Desk {
    pub pet_app: PetApp,
    pub layout: Layout,
}

impl Desk {
    /// One 1920 x 1080 monitor with these windows, back to front.
    pub fn with_windows(windows: &[[f32; 4]]) -> Self {
        Self::seeded(1, windows)
    }

    pub fn seeded(seed: u64, windows: &[[f32; 4]]) -> Self {
        let monitors = vec![monitor("main", [0.0, 0.0, 1920.0, FLOOR])];
        let windows = (1..).zip(windows).map(|(id, frame)| window(id, *frame)).collect();
        Self::new(PetAppSetup::simulated(seed), Layout { monitors, windows, ..Layout::default() })
    }

    pub fn new(setup: PetAppSetup, layout: Layout) -> Self {
        let mut desk = Self { pet_app: PetApp::new(setup, |app| keep_saved(app, None)), layout };
        desk.change(|_| {});
        desk
    }

    /// An empty desktop with one pet standing at x = 500.
    pub fn with_pet(pack: &Arc<Pack>) -> Self {
        let mut desk = Self::with_windows(&[]);
        desk.add(pack, 500.0, FLOOR);
        desk
    }

    pub fn change(&mut self, change: impl FnOnce(&mut Layout)) {
        change(&mut self.layout);
        self.pet_app.deliver(vec![DesktopEvent::Layout(self.layout.clone())]);
    }

    pub fn add(&mut self, pack: &Arc<Pack>, x: f32, y: f32) {
        self.pet_app
            .add(&PackKey::Id(pack.id.clone()), pack.clone(), 1, Some(Vec2::new(x, y)))
            .unwrap();
    }

    pub fn drop_in(&mut self, pack: &Arc<Pack>, count: usize) {
        self.pet_app.add(&PackKey::Id(pack.id.clone()), pack.clone(), count, None).unwrap();
    }

    pub fn try_command(&mut self, command: Command) -> Result<Reply> {
        let reply = self.pet_app.mailbox().request(command);
        self.pet_app.read_mail(Duration::ZERO);
        reply.try_recv().unwrap().into_result()
    }

    /// Sends a command as a script would write it.
    pub fn command(&mut self, json: Value) -> Reply {
        self.try_command(serde_json::from_value(json).unwrap()).unwrap()
    }

    pub fn set(&mut self, key: &str, value: impl ToString) {
        self.try_command(Command::set(key, value, None)).unwrap();
    }

    pub fn inspect(&mut self) -> Inspection {
        *self.try_command(Command::Inspect { pet: None }).unwrap().inspection.unwrap()
    }

    pub fn run(&mut self, seconds: f64) {
        self.pet_app.advance(Duration::from_secs_f64(seconds));
    }

    pub fn pets(&mut self) -> Vec<PetStatus> {
        self.pet_app.status().unwrap().pets
    }

    pub fn pet(&mut self) -> PetStatus {
        self.pets().remove(0)
    }

    /// The first pet, every tenth of a second.
    pub fn watch(&mut self, seconds: u32) -> impl Iterator<Item = PetStatus> {
        (0..seconds * 10).map(|_| {
            self.run(0.1);
            self.pet()
        })
    }

    /// The first pet when it next stands on something.
    pub fn landed(&mut self) -> PetStatus {
        self.watch(12).find(|pet| pet.support.is_some()).expect("it never landed")
    }

    /// Something about what the only pet is doing.
    pub fn activity<T>(&self, read: impl FnOnce(&Activity) -> T) -> T {
        let world = self.pet_app.world();
        read(world.try_query::<&Activity>().unwrap().single(world).unwrap())
    }

    pub fn bubbles(&mut self) -> Vec<String> {
        self.pets().into_iter().filter_map(|pet| pet.bubble).collect()
    }

    pub fn sprites(&mut self) -> Vec<Sprite> {
        self.pet_app.compose().sprites.clone()
    }

    /// Of the middle of the first sprite.
    pub fn colour_of_pet(&mut self) -> [u8; 4] {
        let picture = self.sprites().remove(0).picture;
        let pixmap = picture.pixmap();
        let pixel = pixmap.pixel(pixmap.width() / 2, pixmap.height() / 2).unwrap();
        [pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()]
    }

    /// A pointer event on the first pet's body.
    pub fn touch(&mut self, action: PointerAction, x: f32, y: f32) {
        let event = PointerEvent { sprite: Some(SpriteId::Body(1)), at: Vec2::new(x, y), action };
        self.pet_app.deliver(vec![DesktopEvent::Pointer(event)]);
    }

    pub fn put_cursor(&mut self, x: f32, y: f32) {
        self.pet_app
            .sample_cursor(CursorSample { position: Some(Vec2::new(x, y)), idle_time: None });
    }
}

/// The length in bytes of each sound since the last call.
pub fn sounds(desk: &mut Desk) -> Vec<usize> {
    #[derive(bevy::prelude::Resource, Default)]
    struct Heard(Vec<usize>);
    desk.pet_app.act(|world| {
        use bevy::prelude::*;
        if !world.contains_resource::<Heard>() {
            world.init_resource::<Heard>();
            let listen = |mut sounds: MessageReader<crate::pet::Sound>,
                          mut heard: ResMut<Heard>| {
                heard.0.extend(sounds.read().map(|it| it.wav.len()));
            };
            world.resource_mut::<Schedules>().add_systems(Last, listen);
        }
        std::mem::take(&mut world.resource_mut::<Heard>().0)
    })
}
