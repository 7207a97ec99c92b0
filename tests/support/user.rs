//! Someone with a home folder of their own, who runs `perch`.

use std::{
    collections::BTreeMap,
    ffi::{OsStr, OsString},
    fs,
    io::{BufRead, BufReader, Write},
    os::unix::net::UnixStream,
    path::PathBuf,
    process::Command,
    time::Duration,
};

use serde::Deserialize;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{
    desktop::{Desktop, isolated},
    fixtures::write_pal,
    process::Process,
    waiting::{wait_for, wait_until},
};

pub struct User {
    folder: TempDir,
    /// `PERCH_HOME`, unless that is to be left unset.
    pub perch_home: Option<PathBuf>,
    /// The program that they run.
    pub perch: PathBuf,
    /// Those of their desktop.
    variables: BTreeMap<String, OsString>,
}

#[derive(Debug, Clone, PartialEq, Deserialize)]
pub struct Pet {
    pub id: String,
    pub name: String,
    pub pack: String,
    pub state: String,
    pub clip: String,
    pub x: f32,
    pub y: f32,
    pub support: Option<String>,
    pub bubble: Option<String>,
    pub size: u32,
    pub stays: bool,
    pub hidden: bool,
}

impl Pet {
    pub fn is_on(&self, support: &str, y: i32) -> bool {
        self.support.as_deref() == Some(support) && self.y == y as f32
    }

    pub fn says(&self, text: &str) -> bool {
        self.bubble.as_ref().is_some_and(|bubble| bubble.contains(text))
    }
}

impl User {
    pub fn new() -> Self {
        Self::named("perch")
    }

    /// The name of their home folder starts so.
    pub fn named(name: &str) -> Self {
        let folder = TempDir::with_prefix(name).unwrap();
        let perch = env!("CARGO_BIN_EXE_perch").into();
        Self {
            perch,
            perch_home: Some(folder.path().join("perch")),
            folder,
            variables: BTreeMap::new(),
        }
    }

    pub fn at(desktop: &Desktop) -> Self {
        let mut user = Self::new();
        user.set_variable("DISPLAY", &desktop.display);
        user
    }

    pub fn set_variable(&mut self, name: &str, value: impl Into<OsString>) {
        self.variables.insert(name.to_owned(), value.into());
    }

    pub fn program(&self, name: impl AsRef<OsStr>) -> Command {
        let mut command = isolated(name, self.folder.path());
        command.envs(&self.variables);
        command
    }

    /// A path in the home folder, which is also the working folder. Perch's files are in `perch/`.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, content: impl ToString) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content.to_string()).unwrap();
    }

    pub fn rename(&self, from: &str, to: &str) {
        fs::rename(self.path(from), self.path(to)).unwrap();
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = self.program(&self.perch);
        command
            .args(arguments.split_whitespace())
            .envs(self.perch_home.iter().map(|folder| ("PERCH_HOME", folder)));
        command
    }

    /// Gives the standard output of a command that must succeed.
    #[track_caller]
    pub fn run(&self, arguments: &str) -> String {
        let output = self.command(arguments).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    #[track_caller]
    pub fn run_all<const COUNT: usize>(&self, commands: [&str; COUNT]) {
        for arguments in commands {
            self.run(arguments);
        }
    }

    /// Gives the standard output of a command that must exit with `code` and say `complaint`.
    #[track_caller]
    pub fn fail(&self, arguments: &str, code: i32, complaint: &str) -> String {
        let output = self.command(arguments).output().unwrap();
        let errors = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(code), "perch {arguments}: {errors}");
        assert!(errors.contains(complaint), "perch {arguments}: {errors}");
        String::from_utf8(output.stdout).unwrap()
    }

    /// Starts the companion, on the user's desktop or else on the virtual one.
    pub fn start(&self) -> Process {
        let mut host = Process::start(&mut self.command(if self.variables.is_empty() {
            "--virtual"
        } else {
            ""
        }));
        wait_until("the host", || {
            assert!(host.is_running(), "the host ended");
            self.try_status().is_some()
        });
        host
    }

    /// Starts the companion with one pet of this pack and no other, dropped from `at`.
    pub fn start_with(&self, manifest: &Value, at: &str) -> Process {
        let host = self.start();
        self.replace_pets(manifest, at);
        host
    }

    pub fn replace_pets(&self, manifest: &Value, at: &str) {
        let id = manifest["id"].as_str().unwrap();
        write_pal(&self.path("perch/packs").join(id), manifest);
        self.run("remove --all");
        self.run(&format!("add {id} --at {at}"));
        self.sees("it land", |pet| pet.support.is_some());
    }

    pub fn try_status(&self) -> Option<Value> {
        serde_json::from_slice(&self.command("status --json").output().unwrap().stdout).ok()
    }

    pub fn status(&self) -> Value {
        self.try_status().expect("no host runs")
    }

    pub fn pets(&self) -> Vec<Pet> {
        serde_json::from_value(self.status()["pets"].take()).unwrap()
    }

    pub fn pet(&self) -> Pet {
        self.pets().remove(0)
    }

    /// Waits until some pet is so.
    #[track_caller]
    pub fn sees(&self, what: &str, is_so: impl Fn(&Pet) -> bool) -> Pet {
        wait_for(what, || self.pets().into_iter().find(&is_so))
    }

    pub fn connect(&self) -> Script {
        let stream = UnixStream::connect(self.path("perch/run/perch.sock")).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        Script(BufReader::new(stream))
    }

    pub fn watch(&self) -> Script {
        let mut script = self.connect();
        assert_eq!(script.ask(json!({"command": "watch"})), json!({"ok": true}));
        script
    }
}

/// A client of the socket, written from `docs/protocol.md`.
pub struct Script(BufReader<UnixStream>);

impl Script {
    /// A host that has hung up shows in what is then received.
    pub fn send(&mut self, bytes: impl AsRef<[u8]>) {
        let _ = self.0.get_ref().write_all(bytes.as_ref());
    }

    pub fn stop_sending(&self) {
        self.0.get_ref().shutdown(std::net::Shutdown::Write).unwrap();
    }

    pub fn receive(&mut self) -> Option<Value> {
        let mut line = String::new();
        self.0.read_line(&mut line).ok()?;
        serde_json::from_str(&line).ok()
    }

    #[track_caller]
    pub fn ask(&mut self, command: Value) -> Value {
        self.send(format!("{command}\n"));
        self.receive().expect("the host hung up")
    }

    /// The next event of this kind.
    #[track_caller]
    pub fn hears(&mut self, event: &str) -> Value {
        let found = wait_for(event, || Some(self.receive()?).filter(|it| it["event"] == event));
        found["detail"].clone()
    }
}
