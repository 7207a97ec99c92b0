//! The other end of the control socket.

use std::{
    io::{BufRead, BufReader},
    sync::mpsc,
    thread,
    time::{Duration, Instant},
};

use super::server::write_line;
use crate::{
    base::{
        error::{Result, failure},
        language::t,
        os::socket::{self, Stream},
    },
    protocol::{Command, PetStatus, Reply},
    settings::{Home, Role},
};

/// How long to wait for a host that is starting, or for one that takes over from another.
const PATIENCE: Duration = Duration::from_secs(10);
const REPLY_TIMEOUT: Duration = Duration::from_secs(130);

const NOTICE_TIMEOUT: Duration = Duration::from_millis(400);

pub struct Client(BufReader<Stream>);

impl Client {
    /// Gives nothing if no host runs.
    pub fn find(home: &Home) -> Option<Self> {
        let began = Instant::now();
        loop {
            if let Some(client) = Self::find_now(home) {
                return Some(client);
            }
            let is_host_expected =
                [Role::Host, Role::Desktop].iter().any(|role| role.is_taken(home));
            if !is_host_expected || began.elapsed() > PATIENCE {
                return None;
            }
            thread::sleep(Duration::from_millis(20));
        }
    }

    /// Gives nothing if no host is listening at this moment.
    pub fn find_now(home: &Home) -> Option<Self> {
        let mut folders = home.socket_folders().into_iter().rev();
        let stream = folders.find_map(|folder| socket::connect(&folder).ok());
        stream.map(|stream| Self(BufReader::new(stream)))
    }

    /// For a caller that must go on at once, and in the same way, whether the host is there, absent or frozen.
    pub fn notify(command: Command) {
        let (sender, finished) = mpsc::channel();
        // Even connecting can block. The reply is awaited so that two notices arrive in order.
        let send = move || {
            let host = Home::find().ok().and_then(|home| Self::find_now(&home));
            let _ = host.map(|mut host| host.exchange(&command));
            let _ = sender.send(());
        };
        if thread::Builder::new().spawn(send).is_ok() {
            let _ = finished.recv_timeout(NOTICE_TIMEOUT);
        }
    }

    pub fn connect(home: &Home) -> Result<Self> {
        Self::find(home).ok_or_else(|| failure!(t!("socket-not-running")))
    }

    /// A refusal by the host is a reply like any other. An error means that the host is gone.
    pub fn exchange(&mut self, command: &Command) -> Result<Reply> {
        let lost = |cause: &dyn std::fmt::Display| failure!(t!("socket-no-answer", cause));
        self.0.get_ref().set_read_timeout(Some(REPLY_TIMEOUT)).map_err(|error| lost(&error))?;
        // A host that refuses a line as too long hangs up, but has said why.
        let sent = write_line(self.0.get_ref(), command);
        let mut line = String::new();
        match (self.0.read_line(&mut line), sent) {
            (Ok(1..), _) => serde_json::from_str(&line).map_err(|error| lost(&error)),
            (Err(error), _) | (_, Err(error)) => Err(lost(&error)),
            (Ok(0), Ok(())) => Err(lost(&t!("socket-hung-up"))),
        }
    }

    pub fn ask(&mut self, command: &Command) -> Result<Reply> {
        self.exchange(command)?.into_result()
    }

    /// Of the pet that is named, or else the first.
    pub fn pet_status(&mut self, pet: Option<String>) -> Result<PetStatus> {
        // Only the host knows which pet a name means.
        let id = self.ask(&Command::Poses { pet })?.poses.map(|it| it.pet);
        let pets = self.ask(&Command::Status)?.status.into_iter().flat_map(|it| it.pets);
        let mut meant = pets.filter(|it| Some(&it.id) == id.as_ref());
        meant.next().ok_or_else(|| failure!(NotFound, t!("socket-not-a-pet")))
    }

    /// Whatever the host sends from now until it hangs up.
    pub fn into_lines(self) -> impl Iterator<Item = String> {
        let _ = self.0.get_ref().set_read_timeout(None);
        self.0.lines().map_while(std::io::Result::ok)
    }
}
