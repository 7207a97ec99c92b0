//! Plays WAV files. Nothing is open while Perch is silent.

#[cfg_attr(target_os = "linux", path = "pulse.rs")]
#[cfg_attr(windows, path = "winmm.rs")]
#[cfg_attr(target_os = "macos", path = "afplay.rs")]
mod output;

use std::{
    error::Error,
    io::Cursor,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
    thread,
};

use bevy::log::warn_once;
use hound::{SampleFormat, WavReader};

const MAX_AT_ONCE: usize = 4;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

/// Returns at once. `volume` is from 0 to 1.
pub fn play_sound(wav: Arc<[u8]>, volume: f32) {
    static PLAYING: AtomicUsize = AtomicUsize::new(0);
    let take_a_turn = |count| (count < MAX_AT_ONCE).then_some(count + 1);
    if volume > 0.0 && PLAYING.try_update(Ordering::Relaxed, Ordering::Relaxed, take_a_turn).is_ok()
    {
        thread::spawn(move || {
            if let Err(error) =
                decode(&wav, volume).and_then(|(rate, stereo)| output::play(rate, &stereo))
            {
                warn_once!("sounds are not played ({error}). {}", output::REMEDY);
            }
            PLAYING.fetch_sub(1, Ordering::Relaxed);
        });
    }
}

pub fn check_sound() -> Result<(), String> {
    output::check().map_err(|error| format!("{} ({error}).", output::REMEDY))
}

/// The sample rate, and the first two channels as 16-bit stereo. A file that is cut short plays as far as it goes.
pub fn decode(wav: &[u8], volume: f32) -> Outcome<(u32, Vec<u8>)> {
    let mut reader = WavReader::new(Cursor::new(wav))?;
    let spec = reader.spec();
    let full_scale = 2_f32.powi(i32::from(spec.bits_per_sample) - 1);
    let samples: Vec<f32> = match spec.sample_format {
        SampleFormat::Float => reader.samples().map_while(Result::ok).collect(),
        SampleFormat::Int => {
            reader.samples::<i32>().map_while(Result::ok).map(|it| it as f32 / full_scale).collect()
        }
    };
    let pairs = samples
        .chunks_exact(spec.channels.max(1).into())
        .flat_map(|frame| [frame[0], *frame.get(1).unwrap_or(&frame[0])]);
    Ok((
        spec.sample_rate,
        pairs.flat_map(|it| ((it * volume * 32767.0) as i16).to_le_bytes()).collect(),
    ))
}
