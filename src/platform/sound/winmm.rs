//! Plays through Windows' own mixer, which opens the device only for as long as a sound lasts.
//!
//! Not translated: it reaches only the log and `perch doctor`.

#![allow(unsafe_code, reason = "the system's interface is C")]

use std::{
    os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle},
    ptr::{null, null_mut},
};

use windows_sys::Win32::{
    Foundation::WAIT_OBJECT_0,
    Media::{Audio::*, MMSYSERR_NOERROR},
    System::Threading::{CreateEventW, WaitForSingleObject},
};

use super::Outcome;

/// Two channels of 16 bits.
const FRAME_BYTES: u16 = 4;
/// How long a device may overrun a sound before it is given up.
const PATIENCE_MS: u32 = 5000;

pub const REMEDY: &str = "Connect speakers or headphones";

pub fn check() -> Outcome {
    // SAFETY: it takes nothing, and only counts.
    if unsafe { waveOutGetNumDevs() } == 0 {
        Err("there is no sound device".into())
    } else {
        Ok(())
    }
}

/// Each sound opens the device for itself, so that several can play at once.
pub fn play(sample_rate: u32, stereo: &[u8]) -> Outcome {
    check()?;
    let format = WAVEFORMATEX {
        wFormatTag: WAVE_FORMAT_PCM as u16,
        nChannels: 2,
        nSamplesPerSec: sample_rate,
        nAvgBytesPerSec: sample_rate.saturating_mul(FRAME_BYTES.into()),
        nBlockAlign: FRAME_BYTES,
        wBitsPerSample: 16,
        cbSize: 0,
    };
    let length_ms = stereo.len() as u64 * 1000 / u64::from(format.nAvgBytesPerSec.max(1));
    let mut header = WAVEHDR {
        lpData: stereo.as_ptr().cast_mut(),
        dwBufferLength: stereo.len().try_into()?,
        ..WAVEHDR::default()
    };
    let (header, size, mut device) = (&raw mut header, size_of::<WAVEHDR>() as u32, null_mut());
    // SAFETY: the event is new. It, the header and the samples, which are only read, outlast the
    // device, and the reset makes the device let go of them however the playing went.
    unsafe {
        let event = CreateEventW(null(), 0, 0, null());
        let event = OwnedHandle::try_from(HandleOrNull::from_raw_handle(event))?;
        let signal = event.as_raw_handle();
        accepted(waveOutOpen(&mut device, WAVE_MAPPER, &format, signal.addr(), 0, CALLBACK_EVENT))?;
        let played = accepted(waveOutPrepareHeader(device, header, size))
            .and_then(|()| accepted(waveOutWrite(device, header, size)));
        // Opening the device sets the event too.
        while played.is_ok()
            && header.read_volatile().dwFlags & WHDR_DONE == 0
            && WaitForSingleObject(signal, PATIENCE_MS.saturating_add(length_ms as u32))
                == WAIT_OBJECT_0
        {}
        waveOutReset(device);
        waveOutUnprepareHeader(device, header, size);
        waveOutClose(device);
        played
    }
}

fn accepted(code: u32) -> Outcome {
    if code == MMSYSERR_NOERROR {
        Ok(())
    } else {
        Err(format!("the device gave error {code}").into())
    }
}
