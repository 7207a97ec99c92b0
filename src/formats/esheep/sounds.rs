//! The format's MP3 sounds, as the WAV files that packs hold.

use std::io::Cursor;

use symphonia::core::{formats::TrackType, io::MediaSourceStream};

use crate::{base::language::t, formats::common::assets::MAX_SOUND_BYTES};

/// It plays `plays` times over, as far as the limit on a sound's size allows.
pub fn wav_of(bytes: Vec<u8>, plays: usize) -> Result<Vec<u8>, Box<dyn std::error::Error>> {
    let stream = MediaSourceStream::new(Box::new(Cursor::new(bytes)), Default::default());
    let mut file = symphonia::default::get_probe().probe(
        &Default::default(),
        stream,
        Default::default(),
        Default::default(),
    )?;
    let track =
        file.default_track(TrackType::Audio).and_then(|it| it.codec_params.as_ref()?.audio());
    let mut decoder = symphonia::default::get_codecs()
        .make_audio_decoder(track.ok_or_else(|| t!("esheep-no-sound"))?, &Default::default())?;
    let (mut samples, mut packet_samples, mut spec) = (Vec::new(), Vec::<i16>::new(), None);
    let most_samples = MAX_SOUND_BYTES as usize / 2 - 100;
    // Players pass over a damaged frame, and stop where the file is cut short.
    while samples.len() < most_samples
        && let Ok(Some(packet)) = file.next_packet()
    {
        let Ok(decoded) = decoder.decode(&packet) else { continue };
        spec.get_or_insert(hound::WavSpec {
            channels: decoded.num_planes() as u16,
            sample_rate: decoded.spec().rate(),
            bits_per_sample: 16,
            sample_format: hound::SampleFormat::Int,
        });
        decoded.copy_to_vec_interleaved(&mut packet_samples);
        samples.extend_from_slice(&packet_samples);
    }
    let mut wav = Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut wav, spec.ok_or_else(|| t!("esheep-no-sound"))?)?;
    for sample in samples.iter().cycle().take((samples.len() * plays).min(most_samples)) {
        writer.write_sample(*sample)?;
    }
    writer.finalize()?;
    Ok(wav.into_inner())
}
