//! Plays through PulseAudio, or PipeWire's stand-in for it. Each sound has a connection of its own.
//!
//! Not translated: it reaches only the log and `perch doctor`.

use std::{io::BufReader, os::unix::net::UnixStream, time::Duration};

use pulseaudio::protocol::{self, Command};

use super::Outcome;

pub const REMEDY: &str = "Start PulseAudio or PipeWire";
const PATIENCE: Duration = Duration::from_secs(10);
const DRAINED: u32 = 3;

pub fn check() -> Outcome {
    connect().map(drop)
}

pub fn play(sample_rate: u32, stereo: &[u8]) -> Outcome {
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
    let create = Command::CreatePlaybackStream(stream);
    protocol::write_command_message(socket.get_mut(), 2, &create, version)?;
    let (_, stream) =
        protocol::read_reply_message::<protocol::CreatePlaybackStreamReply>(&mut socket, version)?;

    let (mut unsent, mut wanted) = (stereo, stream.requested_bytes as usize);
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
    let drain = Command::DrainPlaybackStream(stream.channel);
    protocol::write_command_message(socket.get_mut(), DRAINED, &drain, version)?;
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
    let hello = Command::Auth(hello);
    protocol::write_command_message(socket.get_mut(), 0, &hello, protocol::MAX_VERSION)?;
    let (_, reply) =
        protocol::read_reply_message::<protocol::AuthReply>(&mut socket, protocol::MAX_VERSION)?;
    let version = reply.version.min(protocol::MAX_VERSION);

    let mut name = protocol::Props::new();
    name.set(protocol::Prop::ApplicationName, c"Perch");
    protocol::write_command_message(socket.get_mut(), 1, &Command::SetClientName(name), version)?;
    protocol::read_reply_message::<protocol::SetClientNameReply>(&mut socket, version)?;
    Ok((socket, version))
}
