//! WAV files: the user's own, and Perch's chime.

use std::{f32::consts::TAU, fs, io::Cursor, path::Path, sync::Arc};

use hound::{SampleFormat, WavReader, WavSpec, WavWriter};

use super::error::{FileContext, Result, failure};

const MAX_BYTES: u64 = 8 * 1024 * 1024;

pub fn read_wav(path: &Path) -> Result<Arc<[u8]>> {
    let about = path.metadata().cannot("read", path)?;
    if !about.is_file() || about.len() > MAX_BYTES {
        return Err(failure!(Invalid, t!("file-wav-too-large", path = path.display())));
    }
    let bytes = fs::read(path).cannot("read", path)?;
    match WavReader::new(&bytes[..]) {
        Ok(_) => Ok(bytes.into()),
        Err(error) => {
            Err(failure!(Invalid, t!("file-wav-unplayable", path = path.display(), error)))
        }
    }
}

/// Two soft bells, the second a fifth above the first.
pub fn chime() -> Arc<[u8]> {
    const RATE: u16 = 22_050;
    const BELLS: [(f32, f32); 2] = [(0.0, 784.0), (0.18, 1175.0)];
    let level = |seconds: f32| {
        let ring = |(start, hertz): (f32, f32)| {
            let age = (seconds - start).max(0.0);
            (age * hertz * TAU).sin() * (age * 200.0).min(1.0) * (-age * 6.0).exp()
        };
        BELLS.map(ring).iter().sum::<f32>() * 0.45
    };
    let spec = WavSpec {
        channels: 1,
        sample_rate: RATE.into(),
        bits_per_sample: 16,
        sample_format: SampleFormat::Int,
    };
    let mut wav = Cursor::new(Vec::new());
    // Writing to memory cannot fail.
    let _ = WavWriter::new(&mut wav, spec).and_then(|mut writer| {
        let mut levels =
            (0..RATE + RATE / 4).map(|index| level(f32::from(index) / f32::from(RATE)));
        levels.try_for_each(|level| writer.write_sample((level * 32767.0) as i16))?;
        writer.finalize()
    });
    wav.into_inner().into()
}
