//! Plays through Windows' own mixer, which opens the device only for as long as a sound lasts.

#![allow(unsafe_code, reason = "the system's interface is C")]

use windows_sys::Win32::Media::Audio::{
    PlaySoundW, SND_MEMORY, SND_NODEFAULT, SND_SYNC, waveOutGetNumDevs,
};

use super::{Outcome, as_wav};

pub const REMEDY: &str = "Connect speakers or headphones";

pub fn check() -> Outcome {
    // SAFETY: it takes nothing, and only counts.
    if unsafe { waveOutGetNumDevs() } == 0 {
        Err("there is no sound device".into())
    } else {
        Ok(())
    }
}

pub fn play(sample_rate: u32, stereo: &[u8]) -> Outcome {
    check()?;
    let wav = as_wav(sample_rate, stereo)?;
    // SAFETY: with SND_MEMORY it reads a whole WAV file, and with SND_SYNC it is done with that on return.
    let has_played = unsafe {
        PlaySoundW(wav.as_ptr().cast(), std::ptr::null_mut(), SND_MEMORY | SND_SYNC | SND_NODEFAULT)
    };
    Ok(crate::base::os::succeeded(has_played)?)
}
