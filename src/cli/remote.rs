//! Commands that go to the running host.

use std::{
    io::{self, Read},
    path::Path,
};

use super::output::{as_json, complain, offer, print, print_table};
use crate::{
    base::{
        error::{Result, failure},
        text,
    },
    control::Client,
    library::Library,
    pack::PackId,
    protocol::{Command, PetStatus, PieceStatus, Reply, ToyStatus},
    settings::{Home, PET_KEYS, Setting, absolute_folders, change_setting, tidy_key},
};

pub fn report(reply: Reply) -> Result {
    reply.note.iter().for_each(|note| complain("note", note));
    reply.outcome.iter().chain(&reply.pets).try_for_each(print)
}

/// By the time that it reads this, the host has tried the hotkeys that the last command set.
pub fn warn_of_hotkeys(host: &mut Client) -> Result {
    let status = host.ask(&Command::Status)?.status;
    status.iter().flat_map(|it| &it.hotkey_problems).for_each(|it| complain("warning", it));
    Ok(())
}

pub fn send(home: &Home, command: &Command) -> Result {
    report(Client::connect(home)?.ask(command)?)
}

pub fn say(home: &Home, typed: &str, pet: Option<String>, seconds: Option<f32>) -> Result {
    /// Far more than a bubble shows, even if most of it is colour codes.
    const KEPT_BYTES: u64 = 16 * 1024;
    let mut text = typed.to_owned();
    if typed == "-" {
        // The rest is read too, so that the program that writes it meets no broken pipe.
        let (mut input, mut bytes) = (io::stdin().lock(), Vec::new());
        let kept = input.by_ref().take(KEPT_BYTES).read_to_end(&mut bytes);
        kept.and_then(|_| io::copy(&mut input, &mut io::sink()))
            .map_err(|error| failure!("cannot read standard input: {error}"))?;
        text = text::shorten(&text::without_escapes(&String::from_utf8_lossy(&bytes)), 1000);
    }
    send(home, &Command::Say { text, pet, seconds })
}

pub fn add(home: &Home, name: &str, at: Option<[f32; 2]>, count: Option<u32>) -> Result {
    let mut host = Client::connect(home)?;
    report(host.ask(&Command::Add { pack: for_the_host(home, name)?, at, count })?)
}

pub fn throw(home: &Home, toy: Option<&str>, to: Option<[f32; 2]>) -> Result {
    let mut host = Client::connect(home)?;
    // What is no path may be the name of a toy that is out.
    let named = |name: &str| {
        if Path::new(name).exists() { for_the_host(home, name) } else { Ok(name.to_owned()) }
    };
    report(host.ask(&Command::Throw { toy: toy.map(named).transpose()?, to })?)
}

pub fn model(home: &Home, name: &str, pet: Option<String>) -> Result {
    let mut host = Client::connect(home)?;
    report(host.ask(&Command::Model { pack: for_the_host(home, name)?, pet })?)
}

/// A path must be made whole here, since the host has another working folder.
pub fn for_the_host(home: &Home, name: &str) -> Result<String> {
    if PackId::parse(name).is_some() && !Path::new(name).exists() {
        return Ok(name.to_owned());
    }
    Ok(Library::at(home).key_for(name)?.to_string())
}

/// A setting can be changed with no host running. Something about a pet cannot.
pub fn set(home: &Home, key: &str, value: &str, pet: Option<String>) -> Result {
    let is_key = |name: &str| name == tidy_key(key);
    let value = if is_key("scan_folders") { absolute_folders(value) } else { value.to_owned() };
    let is_about_a_pet = pet.is_some() || PET_KEYS.into_iter().any(is_key);
    if !is_about_a_pet && Client::find(home).is_none() {
        let (_, note) = change_setting(home, Setting::require(key)?, &value, None)?;
        return report(Reply { note, ..Reply::done() });
    }
    let mut host = Client::connect(home)?;
    report(host.ask(&Command::set(key, value, pet))?)?;
    if is_key("hide_hotkey") { warn_of_hotkeys(&mut host) } else { Ok(()) }
}

pub fn status(home: &Home, json: bool) -> Result {
    let status = Client::connect(home)?.ask(&Command::Status)?.status;
    let status = status.ok_or_else(|| failure!("the host sent no status; restart Perch"))?;
    if json {
        return print(as_json(&status)?);
    }
    status.hotkey_problems.iter().for_each(|it| complain("warning", it));
    let hidden = if status.hidden { ", hidden until `perch show`" } else { "" };
    let quiet = if status.do_not_disturb { ", with Do Not Disturb on" } else { "" };
    let pets = text::count(status.pets.len(), "pet");
    print(format!("{pets} on the {} host{hidden}{quiet}", status.host))?;
    let row = |pet: &PetStatus| {
        let support =
            if pet.hidden { "(hidden)" } else { pet.support.as_deref().unwrap_or("-") }.to_owned();
        let bubble = text::one_line(pet.bubble.as_deref().unwrap_or_default(), 60);
        let PetStatus { x, y, .. } = pet;
        let at = pet.z.map_or(format!("{x:.0},{y:.0}"), |z| format!("{x:.2},{y:.2},{z:.2}"));
        [pet.id.clone(), pet.name.clone(), pet.state.clone(), at, support, bubble]
    };
    if !status.pets.is_empty() {
        let heading = ["ID", "NAME", "STATE", "AT", "ON", "SAYS"].map(str::to_owned);
        print_table(
            &std::iter::once(heading).chain(status.pets.iter().map(row)).collect::<Vec<_>>(),
        )?;
    }
    let piece =
        |it: &PieceStatus| format!("{} ({})", it.id, if it.hidden { "hidden" } else { &it.state });
    let pieces: Vec<String> = status.pieces.iter().map(piece).collect();
    if !pieces.is_empty() {
        print(format!("Scenes: {}", text::one_line(&pieces.join(", "), 400)))?;
    }
    let toy = |it: &ToyStatus| match &it.held_by {
        Some(pet) => format!("{} (held by {pet})", it.id),
        None => format!("{} ({:.0},{:.0})", it.id, it.x, it.y),
    };
    if !status.toys.is_empty() {
        print(format!(
            "Toys: {}",
            text::one_line(&Vec::from_iter(status.toys.iter().map(toy)).join(", "), 400)
        ))?;
    }
    for task in &status.tasks {
        let progress = task.progress.map_or(String::new(), |it| format!(", {it}%"));
        print(format!("Task {}: {} ({}{progress})", task.id, task.label, task.state.name()))?;
    }
    let away: Vec<String> =
        status.away.iter().map(|pet| format!("{} ({})", pet.id, pet.reason)).collect();
    if away.is_empty() {
        Ok(())
    } else {
        print(format!("Away: {}", text::shorten(&away.join(", "), 400)))
    }
}

pub fn watch(home: &Home) -> Result {
    let mut host = Client::connect(home)?;
    host.ask(&Command::Watch)?;
    for line in host.into_lines() {
        if !offer(text::printable_json(&line))? {
            break;
        }
    }
    Ok(())
}

/// Returns once the host has saved and closed its socket.
pub fn quit(home: &Home) -> Result {
    let mut host = Client::connect(home)?;
    report(host.ask(&Command::Quit)?)?;
    host.into_lines().for_each(drop);
    Ok(())
}
