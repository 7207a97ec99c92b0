//! Plays through the program that every Mac has for it.
//!
//! Not translated: it reaches only the log and `perch doctor`.

use std::{
    io::{Cursor, Write},
    process::Command,
};

use super::Outcome;

const PLAYER: &str = "/usr/bin/afplay";
pub const REMEDY: &str = "Choose an output in the Sound settings";

pub fn check() -> Outcome {
    Ok(std::fs::metadata(PLAYER).map(drop)?)
}

pub fn play(sample_rate: u32, stereo: &[u8]) -> Outcome {
    let mut file = tempfile::NamedTempFile::with_suffix(".wav")?;
    file.write_all(&as_wav(sample_rate, stereo)?)?;
    let has_played = Command::new(PLAYER).arg(file.path()).output()?.status.success();
    if has_played { Ok(()) } else { Err("afplay failed".into()) }
}

fn as_wav(sample_rate: u32, stereo: &[u8]) -> Outcome<Vec<u8>> {
    let spec = hound::WavSpec {
        channels: 2,
        sample_rate,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut file = Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut file, spec)?;
    stereo.as_chunks().0.iter().try_for_each(|it| writer.write_sample(i16::from_le_bytes(*it)))?;
    writer.finalize()?;
    Ok(file.into_inner())
}
