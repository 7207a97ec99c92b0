//! `perch doctor`.

use std::time::{Duration, Instant};

use serde::Serialize;

use super::output::{as_json, print, print_table};
use crate::{
    agents::{AGENTS, Agent, Connection},
    base::{environment, error::Result, text},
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
    agents: Vec<AgentCheck>,
}

#[derive(Serialize)]
struct AgentCheck {
    name: &'static str,
    connected: bool,
    note: String,
}

impl AgentCheck {
    fn of(agent: &Agent, home: &Home) -> Self {
        let (name, connection) = (agent.name, agent.connection(home));
        let note = match &connection {
            Ok(Connection::Connected) => {
                format!("Its hooks are in {}", agent.settings_file(home).display())
            }
            Ok(Connection::Outdated) => {
                format!("Its hooks are incomplete, or start another Perch. Run: perch setup {name}")
            }
            Ok(Connection::NotConnected) => {
                format!("To connect {}, run: perch setup {name}", agent.title)
            }
            Err(error) => format!("{}.", error.message),
        };
        Self { name, connected: connection == Ok(Connection::Connected), note }
    }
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
        Check::new("language", "Perch has a font for yours", check_font(home)),
        Check::new("openxr", "The room in a headset", check_headset().map_err(|it| sentence(&it))),
    ]);
    let findings = Findings {
        desktop: environment::desktop_name(),
        backend: survey.ok().map(|it| it.backend),
        checks,
        agents: AGENTS.iter().map(|it| AgentCheck::of(it, home)).collect(),
    };
    if json {
        return print(as_json(&findings)?);
    }
    let backend = findings.backend.as_deref().unwrap_or("none");
    print(format!("Desktop:   {}\nBack end:  {backend}\n", findings.desktop))?;
    let row = |it: Check| {
        [it.name.replace('_', " "), if it.works { "yes" } else { "NO" }.to_owned(), it.note]
    };
    print_table(&findings.checks.into_iter().map(row).collect::<Vec<_>>())?;
    print("\nCoding agents that are connected:")?;
    let row = |it: AgentCheck| {
        [it.name.to_owned(), if it.connected { "yes" } else { "no" }.to_owned(), it.note]
    };
    print_table(&Vec::from_iter(findings.agents.into_iter().map(row)))
}

fn check_font(home: &Home) -> std::result::Result<(), String> {
    let outcome = crate::paint::adopt_language(&home.settings().language);
    crate::base::language::Locale::default().make_current();
    outcome
}

fn sentence(message: &str) -> String {
    text::as_sentence(message) + "."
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
