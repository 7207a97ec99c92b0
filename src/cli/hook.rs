//! `perch hook`. An agent acts on what its hook prints and on how it exits, so this prints nothing and never fails.

use std::{
    env,
    io::{self, IsTerminal, Read},
    panic,
    sync::mpsc,
    thread,
    time::Duration,
};

use crate::{
    agents::{Agent, report_of_shell},
    base::encoding,
    control::Client,
    protocol::{Command, TaskReport},
};

/// It leaves room, within a second, for the program to start and end.
const DEADLINE: Duration = Duration::from_millis(750);

/// Those after `hook`, if that is the command. Clap is kept away from them, since it exits with 2 at a mistake.
pub fn arguments() -> Option<Vec<String>> {
    let mut words = env::args_os().skip(1).map(|it| it.to_string_lossy().into_owned());
    let arguments = words.next().filter(|it| it == "hook").map(|_| Vec::from_iter(words))?;
    let asks_for_help = arguments.first().is_none_or(|it| it == "--help" || it == "-h");
    (!asks_for_help || !io::stdout().is_terminal()).then_some(arguments)
}

pub fn run(arguments: Vec<String>) {
    panic::set_hook(Box::new(|_| {}));
    let (sender, finished) = mpsc::channel();
    // The input may never end.
    let work =
        move || sender.send(report_of(&arguments).map(|it| Client::notify(Command::Task(it))));
    if thread::Builder::new().spawn(work).is_ok() {
        let _ = finished.recv_timeout(DEADLINE);
    }
}

fn report_of(arguments: &[String]) -> Option<TaskReport> {
    match arguments {
        [name, rest @ ..] if name == "shell" => report_of_shell(rest),
        // As Codex's `notify` gives it.
        [name, .., json] if json.starts_with('{') => Agent::named(name)?.report_of(None, json),
        _ => {
            // It is read whatever the arguments, so that the agent meets no broken pipe.
            let mut payload = Vec::new();
            io::stdin().read_to_end(&mut payload).ok()?;
            let event = arguments.get(1).map(String::as_str);
            Agent::named(arguments.first()?)?.report_of(event, &encoding::decode(&payload))
        }
    }
}
