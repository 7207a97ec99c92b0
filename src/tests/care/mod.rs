//! Care, through the real plugins and a real save, with all three clocks in the test's hand.

mod days;
mod needs;
mod packages;
mod shop;
mod work;

use std::{sync::Arc, time::Duration};

use jiff::SignedDuration;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::{
    care_fixtures::{MANIFEST, teahouse, write_package},
    fixtures::statue,
    harness::{Desk, FLOOR, load, monitor, pack_of},
    waiting::wait_for,
};
use crate::{
    base::error::Result,
    care::{Care, CareOffers, FreshStart},
    formats::Loaded,
    host::{PetApp, PetAppSetup, keep_saved},
    pack::{ActivePack, CareContent, Pack, PackKey},
    pet::{ActivePacks, Clock, WallClock},
    platform::Layout,
    protocol::{Jobs, Reply, Shop},
    save::SaveFile,
};

const MINUTE: f64 = 60.0;
const HOUR: f64 = 3600.0;

fn load_package(manifest: &Value) -> Loaded {
    let folder = tempfile::tempdir().unwrap();
    write_package(folder.path(), MANIFEST, manifest);
    load(folder.path())
}

/// The teahouse, with the values at some JSON pointers changed or added.
fn teahouse_with(changes: &[(&str, Value)]) -> Value {
    let mut manifest = teahouse();
    for (pointer, value) in changes {
        let (parent, key) = pointer.rsplit_once('/').unwrap();
        manifest.pointer_mut(parent).unwrap()[key] = value.clone();
    }
    manifest
}

#[track_caller]
fn content(changes: &[(&str, Value)]) -> Arc<CareContent> {
    let loaded = load_package(&teahouse_with(changes));
    assert_eq!(loaded.problems, []);
    loaded.care.unwrap()
}

/// A household with one pet that stands still and says nothing of its own. It starts at noon.
struct House {
    desk: Desk,
    pack: Arc<Pack>,
    content: Arc<CareContent>,
    folder: TempDir,
}

impl House {
    fn new(changes: &[(&str, Value)]) -> Self {
        Self::with(content(changes))
    }

    fn with(content: Arc<CareContent>) -> Self {
        let mut manifest = statue("block");
        manifest["states"]["idle"]["duration"] = json!([900_000, 900_000]);
        manifest["bubbles"]["interval"] = json!([1_000_000, 1_000_000]);
        Self::of(pack_of(&manifest), content)
    }

    fn of(pack: Arc<Pack>, content: Arc<CareContent>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut desk = open(&folder, PetAppSetup::simulated(1), &pack, &content);
        desk.add(&pack, 500.0, FLOOR);
        let mut house = Self { desk, pack, content, folder };
        house.set("stay", false);
        house
    }

    fn try_ask(&mut self, command: Value) -> Result<Reply> {
        let reply = self.desk.pet_app.mailbox().request(serde_json::from_value(command).unwrap());
        self.desk.pet_app.read_mail(Duration::ZERO);
        wait_for("the reply", || reply.recv_timeout(Duration::from_secs(1)).ok()).into_result()
    }

    /// Such as `buy cookie`, `work cups` or `feed`.
    fn try_to(&mut self, words: &str) -> Result<Reply> {
        let (command, what) = words.split_once(' ').unwrap_or((words, ""));
        self.try_ask(
            json!({"command": command, "item": what, "job": what, "refresh": what == "refresh"}),
        )
    }

    #[track_caller]
    fn does(&mut self, words: &str) {
        self.try_to(words).unwrap();
    }

    /// Checks that it fails for this reason, and changes nothing.
    #[track_caller]
    fn cannot(&mut self, words: &str, reason: &str) {
        let before = (self.shop(), self.jobs(), self.care());
        let error = self.try_to(words).unwrap_err().message;
        assert!(error.contains(reason), "{error}");
        assert_eq!((self.shop(), self.jobs(), self.care()), before);
    }

    fn set(&mut self, key: &str, value: impl ToString) {
        self.try_ask(json!({"command": "set", "key": key, "value": value.to_string()})).unwrap();
    }

    fn set_stats(&mut self, [hunger, mood, affinity]: [u32; 3]) {
        [("hunger", hunger), ("mood", mood), ("affinity", affinity)]
            .into_iter()
            .for_each(|(key, it)| self.set(key, it));
    }

    fn shop(&mut self) -> Shop {
        *self.try_to("shop").unwrap().shop.unwrap()
    }

    fn jobs(&mut self) -> Jobs {
        *self.try_to("jobs").unwrap().jobs.unwrap()
    }

    fn coins(&mut self) -> u64 {
        self.shop().coins
    }

    fn care(&mut self) -> Care {
        self.desk.pet().care
    }

    /// Hunger, mood and affinity, as they are shown.
    fn stats(&mut self) -> [u32; 3] {
        let Care { hunger, mood, affinity } = self.care();
        [hunger, mood, affinity].map(|it| it.round() as u32)
    }

    fn says(&mut self) -> String {
        self.desk.pet().bubble.unwrap_or_default()
    }

    /// What it says at each care tick for some minutes, with the seconds from now.
    fn lines_over(&mut self, minutes: u32) -> Vec<(u32, String)> {
        let mut lines = Vec::new();
        for second in (1..=minutes * 60).filter(|it| it % 15 == 0) {
            self.desk.run(0.1);
            lines.extend(self.desk.pet().bubble.map(|line| (second - 15, line)));
            self.desk.run(14.9);
        }
        lines
    }

    fn use_content(&mut self, content: Arc<CareContent>) {
        self.content = content.clone();
        self.desk.pet_app.act(|world| world.insert_resource(CareOffers(Some(content))));
    }

    fn move_clocks(&mut self, local_seconds: f64, zone_hours: i8, steady: f64) {
        self.desk.pet_app.act(|world| {
            let WallClock::Simulated { local, hours_ahead_of_utc, steady_seconds } =
                &mut *world.resource_mut::<WallClock>()
            else {
                panic!("the clock is not the test's");
            };
            *local = local.saturating_add(SignedDuration::from_secs_f64(local_seconds));
            (*hours_ahead_of_utc, *steady_seconds) =
                (*hours_ahead_of_utc + zone_hours, *steady_seconds + steady);
        });
    }

    /// The machine sleeps.
    fn sleep(&mut self, seconds: f64) {
        self.move_clocks(seconds, 0, seconds);
    }

    fn set_clock_ahead(&mut self, seconds: f64) {
        self.move_clocks(seconds, 0, 0.0);
    }

    fn travel_east(&mut self, hours: i8) {
        self.move_clocks(f64::from(hours) * HOUR, hours, 0.0);
    }

    /// Perch ends without saving once more, and the machine starts again after some time.
    fn crash_for(&mut self, seconds: f64) {
        let world = self.desk.pet_app.world();
        let WallClock::Simulated { hours_ahead_of_utc, .. } = *world.resource() else {
            panic!("the clock is not the test's")
        };
        let local = world
            .resource::<WallClock>()
            .read(world.resource::<Clock>())
            .saturating_add(SignedDuration::from_secs_f64(seconds));
        // The old `PetApp` must finish its last write before the new one reads.
        self.desk = Desk::with_windows(&[]);
        let wall_clock = WallClock::Simulated { local, hours_ahead_of_utc, steady_seconds: 0.0 };
        self.desk = open(
            &self.folder,
            PetAppSetup { wall_clock, ..PetAppSetup::simulated(local.second() as u64) },
            &self.pack,
            &self.content,
        );
        self.desk.pet_app.act(|world| world.insert_resource(FreshStart));
    }

    fn close_for(&mut self, seconds: f64) {
        self.does("quit");
        self.crash_for(seconds);
    }
}

fn open(
    folder: &TempDir,
    setup: PetAppSetup,
    pack: &Arc<Pack>,
    content: &Arc<CareContent>,
) -> Desk {
    let (file, save, notice) = SaveFile::open(folder.path().join("save.ron"));
    assert_eq!(notice, None);
    let pet_app = PetApp::new(PetAppSetup { save: save.unwrap_or_default(), ..setup }, |app| {
        keep_saved(app, Some(file));
        let active_pack = ActivePack { pack: Some(pack.clone()), trouble: None };
        app.insert_resource(CareOffers(Some(content.clone())));
        app.world_mut()
            .resource_mut::<ActivePacks>()
            .insert(PackKey::Id(pack.id.clone()), active_pack);
    });
    let layout =
        Layout { monitors: vec![monitor("main", [0.0, 0.0, 1920.0, FLOOR])], ..Layout::default() };
    let mut desk = Desk { pet_app, layout };
    desk.change(|_| {});
    desk
}
