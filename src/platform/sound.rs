//! Plays WAV files through PulseAudio, or PipeWire's stand-in for it.
//!
//! Each sound has a connection of its own, so nothing is open while Perch is silent.

use std::{
    error::Error,
    io::{BufReader, Cursor},
    os::unix::net::UnixStream,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
    thread,
    time::Duration,
};

use bevy::log::warn_once;
use hound::{SampleFormat, WavReader};
use pulseaudio::protocol::{self, Command};

const MAX_AT_ONCE: usize = 4;
const PATIENCE: Duration = Duration::from_secs(10);
const DRAINED: u32 = 3;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

/// Returns at once. `volume` is from 0 to 1.
pub fn play_sound(wav: Arc<[u8]>, volume: f32) {
    static PLAYING: AtomicUsize = AtomicUsize::new(0);
    let take_a_turn = |count| (count < MAX_AT_ONCE).then_some(count + 1);
    if volume > 0.0 && PLAYING.try_update(Ordering::Relaxed, Ordering::Relaxed, take_a_turn).is_ok()
    {
        thread::spawn(move || {
            if let Err(error) = play(&wav, volume) {
                warn_once!("sounds are not played ({error}); they need PulseAudio or PipeWire");
            }
            PLAYING.fetch_sub(1, Ordering::Relaxed);
        });
    }
}

pub fn check_sound() -> Result<(), String> {
    connect().map(drop).map_err(|error| format!("Start PulseAudio or PipeWire ({error})."))
}

fn play(wav: &[u8], volume: f32) -> Outcome {
    let (sample_rate, stereo) = decode(wav, volume)?;
    let (mut socket, version) = connect()?;
    let stream = protocol::PlaybackStreamParams {
        sample_spec: protocol::SampleSpec {
            format: protocol::SampleFormat::S16Le,
            channels: 2,
            sample_rate,
        },
        channel_map: protocol::ChannelMap::stereo(),
        cvolume: Some(protocol::ChannelVolume::norm(2)),
        sink_name: Some(protocol::DEFAULT_SINK.to_owned()),
        ..Default::default()
    };
    protocol::write_command_message(
        socket.get_mut(),
        2,
        &Command::CreatePlaybackStream(stream),
        version,
    )?;
    let (_, stream) =
        protocol::read_reply_message::<protocol::CreatePlaybackStreamReply>(&mut socket, version)?;

    let (mut unsent, mut wanted) = (&stereo[..], stream.requested_bytes as usize);
    while !unsent.is_empty() {
        let (now, later) = unsent.split_at((wanted / 4 * 4).min(unsent.len()));
        if !now.is_empty() {
            protocol::write_memblock(socket.get_mut(), stream.channel, now, 0)?;
        }
        (unsent, wanted) = (later, 0);
        if !unsent.is_empty()
            && let (_, Command::Request(request)) =
                protocol::read_command_message(&mut socket, version)?
        {
            wanted = request.length as usize;
        }
    }
    protocol::write_command_message(
        socket.get_mut(),
        DRAINED,
        &Command::DrainPlaybackStream(stream.channel),
        version,
    )?;
    while protocol::read_command_message(&mut socket, version)?.0 != DRAINED {}
    Ok(())
}

fn connect() -> Outcome<(BufReader<UnixStream>, u16)> {
    let socket =
        UnixStream::connect(pulseaudio::socket_path_from_env().ok_or("there is no sound server")?)?;
    socket.set_read_timeout(Some(PATIENCE))?;
    socket.set_write_timeout(Some(PATIENCE))?;
    let mut socket = BufReader::new(socket);
    let cookie = pulseaudio::cookie_path_from_env().and_then(|path| std::fs::read(path).ok());
    // A server that trusts its own user still wants a cookie of the right length.
    let cookie = cookie.unwrap_or_else(|| vec![0; 256]);
    let hello = protocol::AuthParams {
        version: protocol::MAX_VERSION,
        supports_shm: false,
        supports_memfd: false,
        cookie,
    };
    protocol::write_command_message(
        socket.get_mut(),
        0,
        &Command::Auth(hello),
        protocol::MAX_VERSION,
    )?;
    let (_, reply) =
        protocol::read_reply_message::<protocol::AuthReply>(&mut socket, protocol::MAX_VERSION)?;
    let version = reply.version.min(protocol::MAX_VERSION);

    let mut name = protocol::Props::new();
    name.set(protocol::Prop::ApplicationName, c"Perch");
    protocol::write_command_message(socket.get_mut(), 1, &Command::SetClientName(name), version)?;
    protocol::read_reply_message::<protocol::SetClientNameReply>(&mut socket, version)?;
    Ok((socket, version))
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
