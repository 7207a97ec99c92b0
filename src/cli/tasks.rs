//! `perch task` and `perch run`.

use std::{ffi::OsString, io, path::Path, process};

use clap::Args;

use super::{arguments::FirstPet, output::complain, remote};
use crate::{
    base::{error::Result, os},
    control::Client,
    protocol::{Command, TaskReport},
    settings::Home,
    tasks::TaskChange,
};

#[derive(Args)]
pub struct Reporting {
    /// Any name. A later report with the same name changes that task
    id: String,
    /// How it stands
    state: TaskChange,
    /// What the sign says [default: the id]
    #[arg(long, value_name = "TEXT")]
    label: Option<String>,
    /// How far it has come
    #[arg(long, value_name = "PERCENT", value_parser = percent)]
    progress: Option<f32>,
    /// End the task if this process goes while it is working
    #[arg(long)]
    pid: Option<u32>,
    #[command(flatten)]
    pet: FirstPet,
}

#[derive(Args)]
pub struct Running {
    /// What the sign says [default: the program's name]
    #[arg(long, value_name = "TEXT")]
    label: Option<String>,
    /// The program and its arguments
    #[arg(required = true, trailing_var_arg = true)]
    command: Vec<OsString>,
}

fn percent(text: &str) -> std::result::Result<f32, String> {
    let text = crate::base::text::ascii_form(text);
    let number =
        text.trim().trim_end_matches('%').parse().ok().filter(|it| (0.0..=100.0).contains(it));
    number.ok_or_else(|| "give a number from 0 to 100".to_owned())
}

pub fn report(
    home: &Home,
    Reporting { id, state, label, progress, pid, pet }: Reporting,
) -> Result {
    let report = TaskReport { label, progress, pid, pet: pet.pet, ..TaskReport::new(id, state) };
    remote::send(home, &Command::Task(report))
}

/// It ends as the command ended.
pub fn run(Running { label, command }: Running) -> ! {
    let (program, pid) = (Path::new(&command[0]), process::id());
    // The arguments may hold secrets.
    let label = label.or(program.file_name().map(|it| it.to_string_lossy().into_owned()));
    let report =
        |state| TaskReport { label: label.clone(), ..TaskReport::new(format!("run:{pid}"), state) };
    let working = TaskReport { pid: Some(pid), unless_ended: true, ..report(TaskChange::Working) };
    let ended = os::run_passing_signals(process::Command::new(program).args(&command[1..]), || {
        Client::notify(Command::Task(working))
    });
    Client::notify(Command::Task(report(match ended {
        Ok(status) if status.success() => TaskChange::Done,
        Ok(status) if os::was_interrupted(status) => TaskChange::Clear,
        _ => TaskChange::Failed,
    })));
    match ended {
        Ok(status) => os::exit_like(status),
        Err(error) => {
            complain("error", &format!("cannot run {}: {error}", program.display()));
            // As a shell has it.
            process::exit(if error.kind() == io::ErrorKind::NotFound { 127 } else { 126 })
        }
    }
}
