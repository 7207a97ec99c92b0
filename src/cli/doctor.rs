//! `perch doctor` and `perch setup`.

use std::time::{Duration, Instant};

use serde::Serialize;

use super::output::{as_json, print, print_table};
use crate::{
    base::{environment, error::Result},
    control::Client,
    host::check_graphics,
    menu::check_tray,
    platform::{self, Ability, DesktopEvent, Survey, check_sound},
    protocol::Command,
    settings::Home,
};

const PATIENCE: Duration = Duration::from_secs(3);
/// Each with its name in JSON, and what it is for.
const ABILITIES: [(Ability, &str, &str); 5] = [
    (Ability::Windows, "windows", "Pets stand on your windows"),
    (Ability::Cursor, "cursor", "Pets look at it and come to it"),
    (Ability::Idleness, "idleness", "Needs rest while you are away"),
    (Ability::KeyTiming, "key_timing", "Pets type along in focus mode"),
    (Ability::Hotkeys, "hotkeys", "Keys hide pets and call poses"),
];

/// Fields may be added, and never removed or renamed.
#[derive(Serialize)]
struct Findings {
    desktop: String,
    backend: Option<String>,
    checks: Vec<Check>,
}

#[derive(Serialize)]
struct Check {
    name: &'static str,
    works: bool,
    /// What it gives, or else how to get it.
    note: String,
}

impl Check {
    fn new(name: &'static str, gives: &str, outcome: std::result::Result<(), String>) -> Self {
        Self {
            name,
            works: outcome.is_ok(),
            note: outcome.err().unwrap_or_else(|| gives.to_owned()),
        }
    }
}

pub fn examine(home: &Home, json: bool) -> Result {
    let survey = survey(home);
    let ability = |(ability, name, gives)| {
        let lack = survey.as_ref().map_or(Some("This needs a desktop."), |it| it.lack(ability));
        Check::new(name, gives, lack.map_or(Ok(()), |why| Err(why.to_owned())))
    };
    let mut checks = vec![Check::new("pets", "They live on the desktop", survey.clone().map(drop))];
    checks.extend(ABILITIES.map(ability));
    checks.extend([
        Check::new("tray", "An icon with a menu", check_tray()),
        Check::new("sound", "Reminders chime, and poses play their sounds", check_sound()),
        Check::new(
            "gpu",
            "The panel, the window and the room",
            check_graphics().map_err(|it| sentence(&it.message)),
        ),
        Check::new("openxr", "The room in a headset", check_headset().map_err(|it| sentence(&it))),
    ]);
    let findings = Findings {
        desktop: environment::desktop_name(),
        backend: survey.ok().map(|it| it.backend),
        checks,
    };
    if json {
        return print(as_json(&findings)?);
    }
    let backend = findings.backend.as_deref().unwrap_or("none");
    print(format!("Desktop:   {}\nBack end:  {backend}\n", findings.desktop))?;
    let row = |it: Check| {
        [it.name.replace('_', " "), if it.works { "yes" } else { "NO" }.to_owned(), it.note]
    };
    print_table(&findings.checks.into_iter().map(row).collect::<Vec<_>>())
}

fn sentence(message: &str) -> String {
    let mut letters = message.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
}

/// A running companion is asked, since a desktop may report to only one Perch at a time.
fn survey(home: &Home) -> std::result::Result<Survey, String> {
    let running = Client::find_now(home)
        .and_then(|mut host| host.ask(&Command::Inspect { pet: None }).ok()?.inspection);
    if let Some(survey) =
        running.map(|it| it.survey).filter(|it| !it.backend.is_empty() && !it.is_pending)
    {
        return Ok(survey);
    }
    let mut backend = platform::connect().map_err(|lack| sentence(&lack.to_string()))?;
    let (mut survey, began) = (Survey { is_pending: true, ..Survey::default() }, Instant::now());
    while let Some(left) = PATIENCE.checked_sub(began.elapsed()).filter(|_| survey.is_pending) {
        for event in backend.wait(Some(left)).map_err(|lost| sentence(&lost.to_string()))? {
            if let DesktopEvent::Survey(newer) = event {
                survey = newer;
            }
        }
    }
    Ok(survey)
}

#[cfg(feature = "xr")]
fn check_headset() -> std::result::Result<(), String> {
    crate::xr::Runtime::connect(Default::default()).map(drop).map_err(|lack| lack.to_string())
}

#[cfg(not(feature = "xr"))]
fn check_headset() -> std::result::Result<(), String> {
    Err("this Perch was built without VR; build it with the feature xr".to_owned())
}

#[cfg(not(target_os = "linux"))]
pub fn set_up_gnome(_: bool) -> Result {
    Err(crate::base::error::failure!("that is for Linux; this system needs no setting up"))
}

#[cfg(target_os = "linux")]
pub fn set_up_gnome(remove: bool) -> Result {
    use crate::platform::gnome_extension;
    if remove {
        gnome_extension::remove()?;
        return print("Removed the extension.");
    }
    let is_enabled = gnome_extension::install()?;
    print(format!("Installed the extension in {}", gnome_extension::folder()?.display()))?;
    print(if is_enabled {
        "Log out and in again, for GNOME to load it.".to_owned()
    } else {
        format!(
            "Log out and in again, and then run: gnome-extensions enable {}",
            gnome_extension::UUID
        )
    })
}
