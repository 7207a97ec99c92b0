//! The command line.

mod arguments;
mod care;
mod doctor;

mod export;
mod flags;
mod get;
mod hook;
mod inspect;
mod library;
mod manual;
mod mcp;
mod new;
mod open;
mod output;
mod pictures;
mod poses;
mod reminders;
mod remote;
mod setup;
mod simulate;
mod tasks;
mod value_parsers;
mod virtual_user;

pub use arguments::Arguments;

use std::{io::IsTerminal, process::ExitCode};

use bevy::log::tracing_subscriber::{self, EnvFilter};
use clap::Parser;

use self::{
    arguments::{Action, ExportFormat, Fading},
    output::{complain, print},
};
use crate::{
    base::{
        error::{Result, failure},
        language::Locale,
    },
    host::{self, Desktop, WindowOptions},
    paint::adopt_language,
    protocol::Command,
    settings::Home,
};

/// Runs the `perch` program on this process's arguments.
///
/// The exit code is 0 on success, 1 on failure and 2 on bad usage.
pub fn run() -> ExitCode {
    if let Some(arguments) = hook::arguments() {
        hook::run(arguments);
        return ExitCode::SUCCESS;
    }
    let arguments = Arguments::parse();
    start_logging();
    // Whoever needs it later tells of a failure.
    let _ = crate::base::os::program();
    match dispatch(arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            complain("error", &error.message);
            ExitCode::FAILURE
        }
    }
}

/// A warning is trouble with the user's files or system. An error is a fault in Perch.
fn start_logging() {
    let filter =
        EnvFilter::try_from_env("PERCH_LOG").unwrap_or_else(|_| EnvFilter::new("error,perch=warn"));
    tracing_subscriber::fmt()
        .without_time()
        .with_target(false)
        .with_ansi(std::io::stderr().is_terminal())
        .with_writer(std::io::stderr)
        .log_internal_errors(false)
        .with_env_filter(filter)
        .init();
}

fn dispatch(arguments: Arguments) -> Result {
    // It runs the same with no folder for Perch's files.
    if let Some(Action::Run(running)) = arguments.action {
        tasks::run(running);
    }
    let home = Home::find()?;
    match &arguments.action {
        // The terminal has its own fonts.
        Some(Action::Install { .. } | Action::Open { .. } | Action::Check { json: false, .. }) => {
            Locale::for_setting(&home.settings().language).make_current();
        }
        None
        | Some(Action::Panel | Action::Window { .. } | Action::Room { .. } | Action::Rename(_)) => {
            // If a font is lacking, a pet says so.
            let _ = adopt_language(&home.settings().language);
        }
        _ => {}
    }
    let Some(action) = arguments.action else {
        let desktop = if arguments.r#virtual { Desktop::Virtual } else { Desktop::Real };
        return host::run_companion(&home, desktop)?.map_or(Ok(()), print);
    };
    let send = |command| remote::send(&home, &command);
    match action {
        Action::Panel => host::run_panel(&home)?.map_or(Ok(()), print),
        Action::Window { pack, background, no_ledges, screenshot, force } => {
            let options =
                WindowOptions { background, hides_ledges: no_ledges, ..WindowOptions::default() };
            pictures::window(&home, pack.as_deref(), options, screenshot.as_deref(), force)
        }
        Action::Room { pack, headset, clip, screenshot, force } => {
            pictures::room(&home, pack, headset, clip.as_deref(), screenshot.as_deref(), force)
        }
        Action::Model { pack: None, .. } => library::models(&home),
        Action::Model { pack: Some(pack), pet } => remote::model(&home, &pack, pet.pet),
        Action::Check { paths, json } => library::check(&home, &paths, json),
        Action::Install { paths, replace, run_blender } => {
            library::install(&home, &paths, replace, run_blender)
        }
        Action::Open { paths } if paths.is_empty() => {
            host::run_companion(&home, Desktop::Real)?.map_or(Ok(()), print)
        }
        Action::Open { paths } => open::open(&home, &paths),
        Action::New(wish) => new::create(&home, wish),
        Action::Export { pack, format: ExportFormat::Perch, out, force } => {
            export::perch(&home, &pack, &out, force)
        }
        Action::Export { pack, format: ExportFormat::Obj, out, force } => {
            export::obj(&home, &pack, &out, force)
        }
        Action::Export { pack, format: ExportFormat::Workshop, out, force } => {
            export::workshop(&home, &pack, &out, force)
        }
        Action::Uninstall { id } => library::uninstall(&home, &id),
        Action::List { json } => library::list(&home, json),
        Action::Comments { pack } => library::comments(&home, &pack),
        Action::Render { pack, out, clip, force } => {
            pictures::render(&home, &pack, &out, clip.as_deref(), force)
        }
        Action::Simulate(options) => simulate::simulate(&home, &options),
        Action::Add { pack, at, count } => remote::add(&home, &pack, at, count),
        Action::Throw { toy, to } => remote::throw(&home, toy.as_deref(), to),
        Action::Status { json } => remote::status(&home, json),
        Action::Set { key, value, pet } => remote::set(&home, &key, &value, pet.pet),
        Action::Get { key, pet } => get::get(&home, key.as_deref(), pet.pet),
        Action::Rename(which) => host::ask_for_name(&home, which.pet),
        Action::Doctor { json } => doctor::examine(&home, json),
        Action::Setup(setup) => setup::set_up(&home, setup),
        Action::Task(reporting) => tasks::report(&home, reporting),
        Action::Mcp => mcp::serve(&home),
        Action::Run(_) | Action::Hook { .. } => {
            Err(failure!("give that command first, as in `perch run -- make`"))
        }
        Action::Completions { shell } => manual::completions(shell),
        Action::Man => manual::man_page(),
        Action::Inspect { pet, json } => inspect::inspect(&home, pet, json),
        Action::Watch => remote::watch(&home),
        Action::Quit => remote::quit(&home),
        Action::Remove { pet, all } => send(Command::Remove { pet, all }),
        Action::Forget { pet } => send(Command::Forget { pet }),
        Action::Say { text, pet, seconds } => remote::say(&home, &text.join(" "), pet.pet, seconds),
        Action::Pose { name, pet, seconds, lasting } => {
            send(Command::Pose { name, pet: pet.pet, seconds, lasting })
        }
        Action::Flag(arguments) => flags::flag(&home, arguments),
        Action::Poses { change: Some(change), pet, .. } => poses::change(&home, change, pet),
        Action::Poses { change: None, pet, json } => poses::list(&home, pet, json),
        Action::Remind(arguments) => reminders::remind(&home, arguments),
        Action::Shop(offers) => care::shop(&home, offers.refresh, offers.json),
        Action::Jobs(offers) => care::jobs(&home, offers.refresh, offers.json),
        Action::Feed(which) => send(Command::Feed { pet: which.pet }),
        Action::Buy { item } => send(Command::Buy { item }),
        Action::Use { item, pet } => send(Command::Use { item, pet: pet.pet }),
        Action::Work { job: Some(job), pet, .. } => send(Command::Work { job, pet: pet.pet }),
        Action::Work { job: None, pet, .. } => send(Command::CancelWork { pet: pet.pet }),
        Action::Summon(which) => send(Command::Summon { pet: which.pet }),
        Action::Show(Fading { which, fade }) => send(Command::Show { pet: which.pet, fade }),
        Action::Hide(Fading { which, fade }) => send(Command::Hide { pet: which.pet, fade }),
    }
}
