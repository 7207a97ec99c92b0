//! A private PulseAudio, and a recording of what is played into its null sink.

use std::{fs, path::PathBuf, process::Command};

use crate::{desktop::isolated, process::Process, user::User, waiting::wait_until};

pub struct SoundServer {
    _recorder: Process,
    _server: Process,
    home: PathBuf,
}

fn client(program: &str, home: &std::path::Path) -> Command {
    let mut command = isolated(program, home);
    command.arg(format!("--server=unix:{}", home.join("pulse.sock").display()));
    command
}

impl SoundServer {
    /// For `PULSE_SERVER`.
    pub fn address(user: &User) -> String {
        format!("unix:{}", user.path("pulse.sock").display())
    }

    pub fn start(user: &User) -> Self {
        let (home, socket) = (user.path(""), user.path("pulse.sock"));
        let listening =
            format!("module-native-protocol-unix auth-anonymous=1 socket={}", socket.display());
        let modules = [
            "-n",
            "--exit-idle-time=-1",
            "-L",
            "module-null-sink sink_name=quiet",
            "-L",
            &listening,
        ];
        let _server = Process::start(isolated("pulseaudio", &home).args(modules));
        wait_until("PulseAudio", || {
            client("pactl", &home).arg("info").output().unwrap().status.success()
        });
        let options =
            ["-d", "quiet.monitor", "--raw", "--format=s16le", "--latency-msec=50", "heard.raw"];
        let _recorder = Process::start(client("parec", &home).args(options));
        wait_until("the recording", || {
            home.join("heard.raw").metadata().is_ok_and(|it| it.len() > 0)
        });
        Self { _recorder, _server, home }
    }

    /// How many samples so far were within a tenth of this level. A second has 88,200.
    pub fn samples_near(&self, level: u16) -> usize {
        let samples = fs::read(self.home.join("heard.raw")).unwrap();
        let levels = samples.as_chunks().0.iter().map(|it| i16::from_le_bytes(*it).unsigned_abs());
        levels.filter(|it| it.abs_diff(level) < level / 10).count()
    }

    pub fn is_unused(&self) -> bool {
        client("pactl", &self.home)
            .args(["list", "short", "sink-inputs"])
            .output()
            .unwrap()
            .stdout
            .is_empty()
    }
}
