//! Plays through the program that every Mac has for it.

use std::{io::Write, process::Command};

use super::{Outcome, as_wav};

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
