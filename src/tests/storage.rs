//! `save.ron` and its backups.

use std::{fs, path::PathBuf};

use bevy::prelude::World;
use tempfile::TempDir;

use super::{
    fixtures::{CYAN, write_frame},
    harness::load,
};
use crate::{
    care::Care,
    pack::{Facing, PackKey, Topic},
    pet::{Household, Moment, Place},
    save::{PetRecord, Save, SaveFile, SavedComponents, spawn_pet},
};

const VERSION_1: &str = include_str!("../../tests/fixtures/save-v1.ron");
const VERSION_2: &str = include_str!("../../tests/fixtures/save-v2.ron");

const VERSION_3: &str = include_str!("../../tests/fixtures/save-v3.ron");

struct Disk(TempDir);

impl Disk {
    /// After one run for each number of coins.
    fn after_runs(coins: &[u64]) -> Self {
        let disk = Self(tempfile::tempdir().unwrap());
        for &coins in coins {
            SaveFile::open(disk.path("save.ron"))
                .0
                .write(&Save { coins, ..Save::default() })
                .unwrap();
        }
        disk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn open(&self) -> (SaveFile, Option<u64>, String) {
        let (file, save, notice) = SaveFile::open(self.path("save.ron"));
        (file, save.map(|save| save.coins), notice.unwrap_or_default())
    }
}

#[test]
fn versions_2_and_3_open_whole() {
    for text in [VERSION_2, VERSION_3] {
        let disk = Disk::after_runs(&[]);
        fs::write(disk.path("save.ron"), text).unwrap();
        let (mut file, save, notice) = SaveFile::open(disk.path("save.ron"));
        file.write(&save.unwrap()).unwrap();
        // Written out again, it is the same but for its layout and version, so no field was passed over.
        let bare = |text: &str| {
            let text = crate::base::text::with_line_feeds(text);
            text[text.find("(\n").unwrap()..].replace([' ', '\n', ','], "")
        };
        assert_eq!(
            (bare(&fs::read_to_string(disk.path("save.ron")).unwrap()), notice),
            (bare(text).replace("version:2", "version:3"), None)
        );
    }
}

#[test]
fn version_1_opens_whole() {
    let disk = Disk::after_runs(&[]);
    fs::write(disk.path("save.ron"), VERSION_1).unwrap();
    let place = |x, y, facing| Place { x, y, facing, stance: None };
    let miso = PetRecord {
        name: Some("Miso 猫".to_owned()),
        size_percent: 150,
        hidden: true,
        stays: true,
        care: Care { hunger: 12.5, mood: 99.0, affinity: 40.0 },
        places: [
            ("desktop".to_owned(), place(-310.5, 1080.0, Facing::Left)),
            ("window".to_owned(), place(200.0, 532.0, Facing::Right)),
        ]
        .into(),
        ..PetRecord::new("cat-1".to_owned(), PackKey::Id("cat".to_owned().into()))
    };
    let sketch = PetRecord {
        dismissed: true,
        ..PetRecord::new("sketch-1".to_owned(), PackKey::Path("/art/my sketch".into()))
    };
    let expected = Save { hidden: true, coins: 123, pets: vec![miso, sketch], ..Save::default() };

    let (mut file, save, notice) = SaveFile::open(disk.path("save.ron"));
    assert_eq!((save.as_ref(), notice), (Some(&expected), None));
    file.write(&expected).unwrap();
    assert_eq!(SaveFile::open(disk.path("save.ron")).1, Some(expected));
}

#[test]
fn a_damaged_save_is_set_aside_and_the_newest_good_backup_used() {
    let disk = Disk::after_runs(&[1, 2, 3]);
    for (round, damage) in [(1, &[0_u8; 300][..]), (2, b"(version: 1, hid")] {
        fs::write(disk.path("save.ron"), damage).unwrap();
        let (mut file, coins, notice) = disk.open();
        assert_eq!(coins, Some(3));
        assert!(notice.contains("is damaged") && notice.contains("save.backup1.ron"), "{notice}");
        file.write(&Save { coins: 3, ..Save::default() }).unwrap();
        assert_eq!(fs::read(disk.path(&format!("save.damaged{round}.ron"))).unwrap(), damage);
    }
}

#[test]
fn a_damaged_backup_never_pushes_a_good_one_out_and_only_the_oldest_goes() {
    let disk = Disk::after_runs(&[1, 2, 3, 4]);
    let backups = || {
        [1, 2, 3]
            .map(|it| SaveFile::open(disk.path(&format!("save.backup{it}.ron"))).1.unwrap().coins)
    };
    assert_eq!(backups(), [4, 3, 2]);
    for name in ["save.ron", "save.backup1.ron"] {
        fs::write(disk.path(name), [0; 50]).unwrap();
    }
    let (mut file, coins, _) = disk.open();
    assert_eq!(coins, Some(3));
    file.write(&Save { coins: 5, ..Save::default() }).unwrap();
    assert_eq!(backups(), [5, 3, 2]);
}

#[test]
fn a_save_from_a_newer_version_is_left_alone() {
    let disk = Disk::after_runs(&[1]);
    let newer = "(version: 99, herds: [Flock(size: 3)])";
    fs::write(disk.path("save.ron"), newer).unwrap();
    let (mut file, coins, notice) = disk.open();
    assert!(coins.is_none() && notice.contains("newer Perch"), "{notice}");
    assert!(file.write(&Save::default()).is_err());
    assert_eq!(fs::read_to_string(disk.path("save.ron")).unwrap(), newer);
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_leaves_the_last_save_whole() {
    let disk = Disk::after_runs(&[1]);
    std::os::unix::fs::symlink("/dev/full", disk.path("save.ron.new")).unwrap();
    let error = disk.open().0.write(&Save::default()).unwrap_err();
    assert!(error.message.contains("No space left"), "{error}");
    assert_eq!(disk.open().1, Some(1));
}

#[test]
fn a_missing_save_comes_back_from_its_backup() {
    let disk = Disk::after_runs(&[1, 2]);
    fs::remove_file(disk.path("save.ron")).unwrap();
    let (_, coins, notice) = disk.open();
    assert!(coins == Some(2) && notice.contains("is missing"), "{notice}");
}

#[test]
fn a_backup_from_a_newer_version_is_never_written_over_or_pushed_out() {
    let (disk, newer) = (Disk::after_runs(&[1, 2]), "(version: 99, coins: 999)");
    fs::write(disk.path("save.backup1.ron"), newer).unwrap();
    for coins in 3..8 {
        disk.open().0.write(&Save { coins, ..Save::default() }).unwrap();
    }
    assert_eq!(fs::read_to_string(disk.path("save.backup1.ron")).unwrap(), newer);
    assert_eq!(SaveFile::open(disk.path("save.backup2.ron")).1.unwrap().coins, 7);

    fs::write(disk.path("save.ron"), "(version: 2, hid").unwrap();
    let (mut file, coins, notice) = disk.open();
    assert!(
        coins.is_none() && notice.contains("save.backup1.ron is from a newer Perch"),
        "{notice}"
    );
    assert!(file.write(&Save::default()).is_err());
}

#[test]
#[cfg(unix)]
fn a_save_behind_a_link_that_is_away_is_not_replaced_and_a_private_one_has_private_backups() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let disk = Disk::after_runs(&[]);
    symlink("drive/save.ron", disk.path("save.ron")).unwrap();
    let (mut file, _, notice) = disk.open();
    assert!(notice.contains("which is away"), "{notice}");
    fs::create_dir(disk.path("drive")).unwrap();
    fs::write(disk.path("drive/save.ron"), VERSION_1).unwrap();
    assert!(file.write(&Save::default()).is_err());

    fs::set_permissions(disk.path("save.ron"), fs::Permissions::from_mode(0o600)).unwrap();
    disk.open().0.write(&Save::default()).unwrap();
    for name in ["drive/save.ron", "save.backup1.ron"] {
        assert_eq!(disk.path(name).metadata().unwrap().permissions().mode() & 0o777, 0o600);
    }
    assert!(disk.path("save.ron").is_symlink());
}

#[test]
fn every_saved_field_of_a_pet_or_a_piece_comes_back_from_its_entity() {
    let disk = Disk::after_runs(&[]);
    for text in [VERSION_1, VERSION_2, VERSION_3] {
        fs::write(disk.path("save.ron"), text).unwrap();
        for record in SaveFile::open(disk.path("save.ron")).1.unwrap().pets {
            let (mut world, mut household) = (World::new(), Household::new(false, 0, 0));
            spawn_pet(&mut world.commands(), &mut household, record.clone());
            world.flush();
            let mut saved = world.query::<SavedComponents>();
            assert_eq!(saved.single(&world).unwrap().record("none", Moment::START), record);
        }
    }
}

#[test]
fn a_pack_of_format_1_opens_whole() {
    let disk = Disk::after_runs(&[]);
    fs::write(disk.path("pet.ron"), include_str!("../../tests/fixtures/pet-v1.ron")).unwrap();
    for name in ["idle1", "idle2", "walk1", "walk2", "walk3", "sleep1"] {
        write_frame(&disk.path(&format!("{name}.png")), CYAN);
    }
    let loaded = load(disk.0.path());
    assert_eq!(loaded.problems, []);
    let pack = loaded.usable().unwrap();
    let frames = |name| pack.clip(name).map(|it| (it.frames.len(), it.length().as_millis()));
    assert_eq!(["idle", "walk", "sleep"].map(frames), [(2, 1000), (3, 300), (1, 1000)].map(Some));
    let frame = &pack.default_clip.frames[0];
    assert_eq!(frame.size, frame.art.size_px().as_vec2() * 3.0);
    assert_eq!(
        (&*pack.name, pack.body.walk_px_per_second, pack.body.faces),
        ("Pebble", 45.0, Facing::Left)
    );
    let line = |topic| pack.speech.lines_for(topic, None).next()?.fill(|_| Some("Ann".into()));
    assert_eq!(
        [Topic::Random, Topic::Hug].map(|it| line(it).unwrap()),
        ["Good day, Ann.", "That tickles."]
    );
}
