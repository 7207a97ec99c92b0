//! A program that a test or a benchmark started, and that ends with it.

use std::{
    fs,
    process::{Child, Command, Stdio},
};

use rustix::process::{Pid, Signal, kill_process};
use tempfile::NamedTempFile;

use super::waiting::wait_for;

pub struct Process {
    child: Child,
    output: NamedTempFile,
}

impl Process {
    pub fn start(command: &mut Command) -> Self {
        let output = NamedTempFile::new().unwrap();
        let sink = || output.as_file().try_clone().unwrap();
        let child = command.stdin(Stdio::null()).stdout(sink()).stderr(sink()).spawn();
        let child = child.unwrap_or_else(|error| {
            panic!("cannot start {:?} ({error}); tests/run installs it", command.get_program())
        });
        Self { child, output }
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// What it has printed so far, on either stream.
    pub fn output(&self) -> String {
        String::from_utf8_lossy(&fs::read(self.output.path()).unwrap()).into_owned()
    }

    #[track_caller]
    pub fn prints(&self, text: &str) {
        wait_for(&format!("the output {text:?}"), || self.output().find(text));
    }

    pub fn is_running(&mut self) -> bool {
        self.child.try_wait().unwrap().is_none()
    }

    /// Waits for the end. There is no code if a signal ended it.
    #[track_caller]
    pub fn exit_code(&mut self) -> Option<i32> {
        wait_for("a process to end", || self.child.try_wait().unwrap()).code()
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
    }

    #[track_caller]
    pub fn end_with(&mut self, signal: Signal) -> Option<i32> {
        if self.is_running() {
            self.signal(signal);
        }
        self.exit_code()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprint!("{}", self.output());
            let _ = self.child.kill().and_then(|()| self.child.wait());
        } else {
            // Xvfb removes its socket only when it is asked politely.
            self.end_with(Signal::TERM);
        }
    }
}
