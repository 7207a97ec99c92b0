//! How other threads reach the world: they post work, and wake the host to do it.

use std::{sync::mpsc, time::Duration};

use bevy::prelude::*;

use super::actions;
use crate::{
    base::{error::failure, reflection::register_types},
    platform::Waker,
    protocol::{Command, Reply},
};

register_types!(Mailbox);

/// Loading a large pack can take a while.
pub(super) const LONGEST_WAIT: Duration = Duration::from_secs(120);

pub type Mail = Box<dyn FnOnce(&mut World) + Send>;

#[derive(Resource, Reflect, Clone)]
#[reflect(from_reflect = false)]
pub struct Mailbox {
    #[reflect(ignore)]
    sender: mpsc::Sender<Mail>,
    #[reflect(ignore)]
    waker: Waker,
}

impl Mailbox {
    pub fn new(waker: Waker) -> (Self, mpsc::Receiver<Mail>) {
        let (sender, receiver) = mpsc::channel();
        (Self { sender, waker }, receiver)
    }

    /// Tells whether the host is still there to read it.
    pub fn post(&self, mail: impl FnOnce(&mut World) + Send + 'static) -> bool {
        let is_delivered = self.sender.send(Box::new(mail)).is_ok();
        (self.waker)();
        is_delivered
    }

    /// Sends a command that no one waits for. If it fails, that is logged.
    pub fn send(&self, command: Command) -> bool {
        self.post(|world| actions::execute(world, command, Responder(None)))
    }

    pub fn request(&self, command: Command) -> mpsc::Receiver<Reply> {
        let (sender, reply) = mpsc::channel();
        self.post(|world| actions::execute(world, command, Responder(Some(sender))));
        reply
    }

    /// Waits for the reply, so it must not be called on the host's own thread.
    pub fn ask(&self, command: Command) -> Reply {
        let reply = self.request(command).recv_timeout(LONGEST_WAIT);
        reply.unwrap_or_else(|_| failure!(t!("socket-stopped")).into())
    }
}

/// Where the reply to one command goes.
pub struct Responder(Option<mpsc::Sender<Reply>>);

impl Responder {
    /// No one waits for the reply.
    pub(super) fn is_unheard(&self) -> bool {
        self.0.is_none()
    }

    pub fn reply(self, reply: Reply) {
        match (self.0, &reply.error) {
            // Whoever asked may have left.
            (Some(sender), _) => drop(sender.send(reply)),
            (None, Some(error)) => warn!("{error}"),
            (None, None) => {}
        }
    }
}
