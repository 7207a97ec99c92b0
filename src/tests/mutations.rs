//! Damaged files of every format are refused with a reason, or else they run.

use std::{
    fs,
    path::{Path, PathBuf},
};

use proptest::{prelude::*, sample::Index};

use super::{
    every_format::WRITERS,
    fixtures::zip_folder,
    harness::{Desk, built_ins},
    properties::config,
};
use crate::{art::Depth, library::discover, platform::decode_wav};

const NUMBERS: [&str; 8] = ["0", "-1", "0.00001", "4294967296", "1e38", "-1e38", "1e999", "99999"];

#[derive(Debug, Clone)]
enum Damage {
    Byte(Index, u8),
    Cut(Index),
    /// Replaces a run of digits, which leaves most text files readable.
    Number(Index, Index),
}

fn damage() -> impl Strategy<Value = Vec<Damage>> {
    let one = prop_oneof![
        2 => any::<(Index, u8)>().prop_map(|(at, byte)| Damage::Byte(at, byte)),
        1 => any::<Index>().prop_map(Damage::Cut),
        9 => any::<(Index, Index)>().prop_map(|(at, with)| Damage::Number(at, with)),
    ];
    prop::collection::vec(one, 1..4)
}

fn damaged(mut bytes: Vec<u8>, damage: &[Damage]) -> Vec<u8> {
    for damage in damage {
        let digits: Vec<usize> =
            (0..bytes.len()).filter(|at| bytes[*at].is_ascii_digit()).collect();
        match (damage, bytes.len()) {
            (Damage::Byte(at, byte), length @ 1..) => bytes[at.index(length)] = *byte,
            (Damage::Cut(at), length @ 1..) => bytes.truncate(at.index(length)),
            (Damage::Number(at, with), _) if !digits.is_empty() => {
                let start = *at.get(&digits);
                let length = bytes[start..].iter().take_while(|it| it.is_ascii_digit()).count();
                bytes.splice(start..start + length, with.get(&NUMBERS).bytes());
            }
            _ => {}
        }
    }
    bytes
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let mut entries: Vec<PathBuf> =
        fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
    entries.sort();
    entries
        .into_iter()
        .flat_map(|it| if it.is_dir() { files_under(&it) } else { vec![it] })
        .collect()
}

proptest! {
    #![proptest_config(config(290))]

    #[test]
    fn a_damaged_pack_is_refused_or_runs(format in 0..WRITERS.len(), part in 0..6, file: Index, damage in damage()) {
        let folder = tempfile::tempdir().unwrap();
        let (mut pack, archive) = (folder.path().join("pack"), folder.path().join("pack.zip"));
        WRITERS[format](&pack);
        let is_manifest = |it: &PathBuf| it.extension().is_some_and(|it| ["json", "xml", "ron", "txt"].iter().any(|kind| it == *kind));
        let (manifests, assets): (Vec<_>, Vec<_>) = files_under(&pack).into_iter().partition(is_manifest);
        let victim = match part {
            0 => {
if format % 2 == 0 { zip_folder(&pack, &archive, "") } else { sevenz_rust2::compress_to_path(&pack, &archive).unwrap() }
                pack.clone_from(&archive);
                &archive
            }
            _ if !assets.is_empty() && (part == 1 || manifests.is_empty()) => file.get(&assets),
            _ => file.get(&manifests),
        };
        fs::write(victim, damaged(fs::read(victim).unwrap(), &damage)).unwrap();

        for found in discover(&pack).unwrap_or_default() {
            let loaded = found.load(Depth::Running, &built_ins());
            prop_assert_eq!(loaded.is_broken(), loaded.errors().next().is_some());
            let Some(pack) = loaded.pack else { continue };
            let mut desk = Desk::with_windows(&[[700.0, 600.0, 500.0, 400.0]]);
            desk.drop_in(&pack, 1);
            for _ in 0..3 {
                desk.run(4.0);
                desk.sprites();
                prop_assert!(desk.pets().iter().all(|pet| (0.0..=1920.0).contains(&pet.x)));
            }
        }
    }

    #[test]
    fn a_damaged_sound_is_refused_or_is_of_a_length_that_can_be_played(damage in damage()) {
        let mut wav = std::io::Cursor::new(Vec::new());
        let spec = hound::WavSpec { channels: 2, sample_rate: 8000, bits_per_sample: 16, sample_format: hound::SampleFormat::Int };
        let mut writer = hound::WavWriter::new(&mut wav, spec).unwrap();
        (0..16).for_each(|_| writer.write_sample(0x3535_i16).unwrap());
        writer.finalize().unwrap();
        let wav = damaged(wav.into_inner(), &damage);
        if let Ok((_, stereo)) = decode_wav(&wav, 1.0) {
            prop_assert!(stereo.len() % 4 == 0 && stereo.len() <= wav.len() * 4);
        }
    }
}
