//! `perch flag`.

use super::{
    arguments::Flagging,
    output::{as_json, print, print_table},
    remote,
};
use crate::{
    base::{error::Result, text},
    control::Client,
    pet::Flags,
    protocol::Command,
    settings::Home,
};

pub fn flag(home: &Home, Flagging { name, value, unset, json }: Flagging) -> Result {
    if let Some(name) = name {
        let value = (!unset).then(|| value.map_or(true.into(), |typed| Flags::value_of(&typed)));
        return remote::send(home, &Command::Flag { name, value });
    }
    let flags =
        Client::connect(home)?.ask(&Command::Status)?.status.map(|it| it.flags).unwrap_or_default();
    if json {
        return print(as_json(&serde_json::json!({"flags": flags}))?);
    }
    if flags.is_empty() {
        return print("No flags are set. Set one with: perch flag NAME");
    }
    let rows =
        flags.iter().map(|(name, value)| [name.clone(), text::printable_json(&value.to_string())]);
    print_table(&[["FLAG", "VALUE"].map(str::to_owned)].into_iter().chain(rows).collect::<Vec<_>>())
}
