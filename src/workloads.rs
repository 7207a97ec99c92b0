//! What the benchmarks run in their own process. It exists only for them, and may change in any version.
//!
//! Each function sets its work up, and gives a closure that does it once.

use std::{hint::black_box, path::Path, sync::Arc, time::Duration};

use bevy::math::{Rect, Vec2};

use crate::{
    art::{Depth, PaletteSwap, frequent_colours},
    care::CareOffers,
    desk::{BubbleLayout, CursorSample, Speaker},
    host::{PetApp, PetAppSetup, keep_saved},
    library::{Library, LibraryRoots, discover},
    pack::{Pack, PackId, PackKey},
    paint::BubbleStyle,
    pet::TICK,
    platform::{Backend, DesktopEvent, Monitor, VirtualDesktop},
    protocol::Command,
};

fn built_ins() -> Library {
    let nowhere = Path::new(env!("CARGO_MANIFEST_DIR")).join("Cargo.toml/nowhere");
    Library::scan(&LibraryRoots {
        own: nowhere.clone(),
        borrowed: Vec::new(),
        cache: nowhere.clone(),
        lock_file: nowhere,
    })
}

fn load(library: &Library, id: &str, depth: Depth) -> Arc<Pack> {
    let found = library.get(&PackId::from_name(id)).expect("it is built in");
    found.load(depth, library).usable().expect("built-in packs are whole")
}

/// A thirtieth of a second in the life of so many cats: its updates, and composing the scene.
pub fn simulation_step(cats: usize) -> impl FnMut() {
    let cat = load(&built_ins(), "cat", Depth::Running);
    let mut pet_app = PetApp::new(PetAppSetup::simulated(1), |_| {});
    pet_app.deliver(VirtualDesktop::default().wait(None).expect("it cannot be lost"));
    pet_app.add(&PackKey::Id(cat.id.clone()), cat, cats, None).expect("there is room");
    move || {
        pet_app.advance(TICK * 2);
        black_box(pet_app.compose());
    }
}

/// Loading a built-in pack to run it.
pub fn pack_loading(id: &'static str) -> impl FnMut() {
    let library = built_ins();
    move || drop(black_box(load(&library, id, Depth::Running)))
}

/// Checking the pack at `path`, as `perch check` does.
pub fn pack_checking(path: &Path) -> impl FnMut() + use<> {
    let (library, path) = (built_ins(), path.to_owned());
    move || {
        let found = discover(&path).expect("it holds a pack");
        black_box(found[0].review(&library));
    }
}

/// Swapping four colours in one frame of the frog.
pub fn palette_swap() -> impl FnMut() {
    let frog = load(&built_ins(), "frog", Depth::Running);
    let frame = frog.default_clip.frames[0].art.decode().expect("built-in art is whole");
    let colours = frequent_colours(&frame, 4, 20);
    let pairs = colours.iter().copied().zip(colours.iter().copied().rev()).collect();
    let swap = PaletteSwap { pairs, tolerance: 20.0 };
    move || swap.apply(black_box(&mut frame.clone()))
}

/// Reading the 3D cat, and baking all of its clips to joint tracks.
pub fn rig_baking() -> impl FnMut() {
    let library = built_ins();
    move || {
        let cat = load(&library, "cat3d", Depth::Headers);
        cat.body.figure.as_ref().expect("it is a model").rig.bake_ahead();
    }
}

/// Drawing one frame of the 3D cat as a sprite.
pub fn sprite_baking() -> impl FnMut() {
    let cat = load(&built_ins(), "cat3d", Depth::Checked);
    move || drop(black_box(cat.default_clip.frames[0].art.decode()))
}

/// Setting, painting and placing new bubbles for so many pets that stand side by side.
pub fn bubble_layout(pets: u32) -> impl FnMut() {
    let style = BubbleStyle::of(&load(&built_ins(), "cat", Depth::Headers), "Cat", false);
    let monitor = Monitor::plain("main", Rect::new(0.0, 0.0, 1920.0, 1080.0));
    move || {
        let speaker = |number: u32| Speaker {
            input: crate::platform::Input::Solid,
            id: crate::platform::SpriteId::Bubble(number),
            text: "I have reviewed your work. It needs more cat.",
            style: style.clone(),
            body: Rect::from_center_size(
                Vec2::new(500.0 + 90.0 * number as f32, 1040.0),
                Vec2::splat(80.0),
            ),
            monitor: &monitor,
        };
        black_box(BubbleLayout::default().arrange(&Vec::from_iter((0..pets).map(speaker)), 14));
    }
}

/// An hour in the life of so many pets, of the packs in `folder` in turn. It gives how many
/// entities there then are. The user is there for 16 hours a day, moves windows and feeds them.
pub fn household(folder: &Path, pets: usize) -> impl FnMut() -> usize + use<> {
    let library = built_ins();
    let found = discover(folder).expect("it holds packs");
    let packs = found.iter().filter_map(|it| it.load(Depth::Running, &library).pack);
    let packs: Vec<Arc<Pack>> =
        packs.filter(|pack| !pack.is_scene() && pack.toy.is_none()).collect();
    let pantry = library.get(&PackId::from_name("pantry")).expect("it is built in");
    let mut pet_app = PetApp::new(PetAppSetup::simulated(1), |app| {
        app.insert_resource(CareOffers(pantry.load(Depth::Headers, &library).care));
        keep_saved(app, None);
    });
    let mut layout = VirtualDesktop::layout(VirtualDesktop::SIZE);
    pet_app.deliver(vec![DesktopEvent::Layout(layout.clone())]);
    for pack in packs.iter().cycle().take(pets) {
        pet_app.add(&PackKey::Id(pack.id.clone()), pack.clone(), 1, None).expect("there is room");
    }
    let mut seconds = 0_u64;
    move || {
        for _ in 0..3600 {
            seconds += 1;
            let is_there = seconds / 3600 % 24 < 16;
            let x = if is_there { (seconds * 37 % 1920) as f32 } else { 0.0 };
            pet_app.sample_cursor(CursorSample {
                position: Some(Vec2::new(x, 700.0)),
                idle_time: None,
            });
            if is_there && seconds.is_multiple_of(90) {
                let mut window = layout.windows.remove(0);
                window.id += 3;
                window.frame = Rect::from_center_size(
                    Vec2::new(x, window.frame.center().y),
                    window.frame.size(),
                );
                layout.windows.push(window);
                pet_app.deliver(vec![DesktopEvent::Layout(layout.clone())]);
                // It is refused when no one is hungry, or there are no coins.
                pet_app.mailbox().request(Command::Feed { pet: None });
                pet_app.read_mail(Duration::ZERO);
            }
            pet_app.advance(Duration::from_secs(1));
            black_box(pet_app.compose());
        }
        let status = pet_app.status().expect("the world is whole");
        assert!(status.pets.len() >= pets, "a pet was lost");
        assert!(status.pets.iter().all(|it| it.x.is_finite() && it.y.is_finite()), "a pet strayed");
        pet_app.world().entities().count_spawned() as usize
    }
}
