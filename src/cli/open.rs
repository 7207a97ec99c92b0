//! `perch open`. A file manager shows nothing that it prints, so a pet says it too.

use std::{
    path::PathBuf,
    thread,
    time::{Duration, Instant},
};

use super::{library::fail_with_all, output::print};
use crate::{
    base::{
        error::{Result, failure},
        language::t,
    },
    control::Client,
    formats::Permits,
    host,
    library::{InstallError, Library, LibraryRoots, install_all},
    pack::{PackId, PackKey},
    protocol::Command,
    settings::Home,
};

const START_PATIENCE: Duration = Duration::from_secs(20);
const COMPLAINT_SECONDS: f32 = 30.0;

pub fn open(home: &Home, paths: &[PathBuf]) -> Result {
    let (mut ids, mut failures, mut news) = (Vec::new(), Vec::new(), Vec::new());
    for outcome in install_all(paths, &LibraryRoots::of(home), false, &Permits::default()) {
        match outcome {
            Ok(installed) => ids.push(installed.found.id.clone()),
            Err(InstallError::AlreadyInstalled { id, .. }) => {
                news.push(t!("open-already", id));
                ids.push(id);
            }
            Err(InstallError::Failed(error)) => failures.push(error),
        }
    }
    let mut host = running_host(home)?;
    match &ids[..] {
        [] => {}
        [id] => match bring_out(home, &mut host, id) {
            Ok(remark) => news.extend(remark),
            Err(error) => failures.push(error),
        },
        many => news = vec![t!("open-many", number = many.len())],
    }
    let seconds = failures.first().map(|_| COMPLAINT_SECONDS);
    if let Some(text) = failures.first().map(|it| &it.message).or(news.first()).cloned() {
        // With no pet to say it, it is still printed.
        let _ = host.ask(&Command::Say { text, pet: None, seconds });
    }
    news.iter().try_for_each(print)?;
    fail_with_all(failures)
}

/// Gives something to say, where there is nothing new to see.
fn bring_out(home: &Home, host: &mut Client, id: &PackId) -> Result<Option<String>> {
    let (loaded, pack) = (Library::at(home).load(&PackKey::Id(id.clone()))?, id.to_string());
    let name = loaded.about.shown_name();
    match &loaded.pack {
        None => Ok(Some(t!("open-care", name))),
        Some(it) if it.is_effect() => Ok(Some(t!("open-effect", name))),
        Some(it) if it.is_one_pose => {
            host.ask(&Command::AddPose { pack, pet: None })?;
            Ok(Some(t!("open-pose", name)))
        }
        Some(_) => {
            super::remote::report(host.ask(&Command::Add { pack, at: None, count: None })?)?;
            Ok(None)
        }
    }
}

fn running_host(home: &Home) -> Result<Client> {
    if let Some(host) = Client::find(home) {
        return Ok(host);
    }
    let (started, began) = (host::start_host(&[]), Instant::now());
    while !started.is_finished() && began.elapsed() < START_PATIENCE {
        if let Some(host) = Client::find(home) {
            return Ok(host);
        }
        thread::sleep(Duration::from_millis(50));
    }
    Client::find(home).ok_or_else(|| failure!("Perch would not start; run `perch` to see why"))
}
