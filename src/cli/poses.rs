//! `perch poses`.

use super::{
    arguments::PoseChange,
    output::{as_json, complain, print, print_table},
    remote::{for_the_host, report, warn_of_hotkeys},
};
use crate::{
    base::error::{Result, failure},
    control::Client,
    protocol::{Command, PoseKind, PoseView},
    settings::Home,
};

pub fn change(home: &Home, change: PoseChange, pet: Option<String>) -> Result {
    let mut host = Client::connect(home)?;
    let set = |name, enabled, hotkey| Command::SetPose { name, pet: pet.clone(), enabled, hotkey };
    let command = match change {
        PoseChange::Add { pack } => Command::AddPose { pack: for_the_host(home, &pack)?, pet },
        PoseChange::Remove { name } => Command::RemovePose { name, pet },
        PoseChange::Enable { name } => set(name, Some(true), None),
        PoseChange::Disable { name } => set(name, Some(false), None),
        PoseChange::Hotkey { name, key } => set(name, None, Some(key)),
    };
    report(host.ask(&command)?)?;
    warn_of_hotkeys(&mut host)
}

pub fn list(home: &Home, pet: Option<String>, json: bool) -> Result {
    let mut host = Client::connect(home)?;
    let listing = host.ask(&Command::Poses { pet })?.poses;
    let listing = listing.ok_or_else(|| failure!("the host sent no poses; restart Perch"))?;
    if json {
        return print(as_json(&listing)?);
    }
    let row = |pose: &PoseView| {
        let from = match pose.kind {
            PoseKind::Added => pose.pack.as_deref().unwrap_or_default(),
            PoseKind::Own | PoseKind::State => "its own",
        };
        let hotkey = pose.hotkey.as_deref().unwrap_or("-");
        [pose.name.as_str(), &pose.label, hotkey, from, if pose.enabled { "" } else { "disabled" }]
            .map(str::to_owned)
    };
    let heading = ["NAME", "IN THE MENU", "HOTKEY", "FROM", ""].map(str::to_owned);
    print_table(
        &std::iter::once(heading).chain(listing.poses.iter().map(row)).collect::<Vec<_>>(),
    )?;
    for pack in &listing.missing {
        let remedy = format!("mend it, or run `perch poses remove {pack}`");
        complain("warning", &format!("the pose from {pack} is missing or broken; {remedy}"));
    }
    warn_of_hotkeys(&mut host)
}
