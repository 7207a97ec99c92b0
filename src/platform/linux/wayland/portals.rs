//! The desktop portals: hotkeys, and the font and theme.

use std::{collections::HashMap, sync::mpsc, thread, time::Duration};

use bevy::log::{debug, warn};
use zbus::{
    blocking::{Connection, Proxy},
    zvariant::{DynamicType, ObjectPath, OwnedObjectPath, OwnedValue, Value},
};

use super::feed::Feed;
use crate::{
    base::{
        hotkey::{Hotkey, Key, Modifiers},
        language::t,
        launcher::{self, APP_ID},
    },
    platform::{Appearance, DesktopEvent, linux::gtk},
};

const PORTAL: &str = "org.freedesktop.portal.Desktop";
const PATH: &str = "/org/freedesktop/portal/desktop";
const COMMON: &str = "org.freedesktop.appearance";
const GNOME: &str = "org.gnome.desktop.interface";
const KDE: &str = "org.kde.kdeglobals.General";

type Results = HashMap<String, OwnedValue>;

fn proxy(connection: &Connection, path: String, interface: &str) -> zbus::Result<Proxy<'static>> {
    Proxy::new_owned(connection.clone(), PORTAL, path, format!("org.freedesktop.{interface}"))
}

/// Returns when no more hotkeys can come.
pub fn serve(connection: &Connection, feed: &Feed, wanted: mpsc::Receiver<Vec<Hotkey>>) {
    register(connection);
    let (its_connection, its_feed) = (connection.clone(), feed.clone());
    thread::spawn(move || {
        follow_appearance(&its_connection, &its_feed)
            .inspect_err(|error| debug!("no settings portal: {error}"))
    });
    if let Err(error) = keep_hotkeys(connection, feed, wanted) {
        debug!("no shortcuts portal: {error}");
        feed.update(|news| news.has_shortcuts = Some(false));
    }
}

/// A program outside a sandbox says who it is before anything else. The portal believes only an id that
/// has a desktop entry, and takes a moment to notice a new one.
fn register(connection: &Connection) {
    let Ok(registry) = proxy(connection, PATH.into(), "host.portal.Registry") else { return };
    let ask = || registry.call_method("Register", &(APP_ID, Results::new())).map(drop);
    // Any other error means that there is no portal, or an older one that does not ask.
    let is_refusal = |it: &zbus::Error| matches!(it, zbus::Error::MethodError(name, ..) if name.starts_with("org.freedesktop.portal.Error"));
    let Some(refusal) = ask().err().filter(is_refusal) else { return };
    if let Err(error) = launcher::add() {
        return warn!("{error}; hotkeys may not work");
    }
    let is_believed = |_| {
        thread::sleep(Duration::from_millis(200));
        ask().is_ok()
    };
    if !(0..10).any(is_believed) {
        warn!("the desktop's portal does not know Perch ({refusal}); hotkeys may not work");
    }
}

fn follow_appearance(connection: &Connection, feed: &Feed) -> zbus::Result<()> {
    let settings = proxy(connection, PATH.into(), "portal.Settings")?;
    let mut changes = settings.receive_signal("SettingChanged")?;
    loop {
        let all: HashMap<String, Results> =
            settings.call("ReadAll", &(&[COMMON, GNOME, KDE][..],))?;
        let value = |group: &str, key: &str| all.get(group)?.get(key);
        let font = value(KDE, "font").or(value(GNOME, "font-name"));
        let font = font.and_then(|it| gtk::font_family(it.downcast_ref().ok()?));
        // 1 is dark, 2 light, and 0 no wish, which is how GNOME says light.
        let scheme = value(COMMON, "color-scheme").and_then(|it| it.downcast_ref::<u32>().ok());
        let usual = gtk::appearance(None, None);
        let appearance = Appearance {
            font: font.or(usual.font),
            is_dark: scheme.map(|it| it == 1).or(usual.is_dark),
        };
        feed.update(|news| news.events.push(DesktopEvent::Appearance(appearance)));
        if changes.next().is_none() {
            return Ok(());
        }
    }
}

fn keep_hotkeys(
    connection: &Connection,
    feed: &Feed,
    wanted: mpsc::Receiver<Vec<Hotkey>>,
) -> zbus::Result<()> {
    let shortcuts = proxy(connection, PATH.into(), "portal.GlobalShortcuts")?;
    shortcuts.get_property::<u32>("version")?;
    feed.update(|news| (news.has_shortcuts, news.has_shortcuts_portal) = (Some(true), true));
    let (presses, its_feed) = (shortcuts.receive_signal("Activated")?, feed.clone());
    thread::spawn(move || {
        for press in presses {
            let told = press.body().deserialize::<(OwnedObjectPath, String, u64, Results)>();
            let hotkey = told.ok().and_then(|(_, id, ..)| Hotkey::parse(&id).ok()?);
            its_feed.update(|news| {
                news.has_heard_shortcut = true;
                news.events.extend(hotkey.map(DesktopEvent::Hotkey));
            });
        }
    });
    let mut session: Option<String> = None;
    for (round, hotkeys) in wanted.iter().enumerate() {
        let hotkeys = wanted.try_iter().last().unwrap_or(hotkeys);
        // A session binds only once.
        if let Some(earlier) = session.take() {
            let _ = proxy(connection, earlier, "portal.Session")?.call_method("Close", &());
        }
        let has_keys;
        (session, has_keys) = bind(&shortcuts, &hotkeys, round)?.unzip();
        feed.update(|news| news.has_shortcuts = Some(has_keys == Some(true)));
    }
    Ok(())
}

/// Gives the session, unless the user declines, and whether any of its shortcuts has a key.
fn bind(
    shortcuts: &Proxy,
    hotkeys: &[Hotkey],
    round: usize,
) -> zbus::Result<Option<(String, bool)>> {
    let (opening, binding) = (format!("perch_open_{round}"), format!("perch_bind_{round}"));
    let options = |token: &str| {
        HashMap::from(
            ["handle_token", "session_handle_token"].map(|it| (it, Value::from(token.to_owned()))),
        )
    };
    let Some(opened) = request(shortcuts, "CreateSession", &opening, &(options(&opening),))? else {
        return Ok(None);
    };
    let session = match opened.get("session_handle").map(|it| &**it) {
        Some(Value::Str(path)) => path.to_string(),
        Some(Value::ObjectPath(path)) => path.to_string(),
        _ => return Err(zbus::Error::InvalidReply),
    };
    let described = hotkeys.iter().map(|hotkey| {
        let about = [
            ("description", t!("hotkey-in-portal", hotkey)),
            ("preferred_trigger", trigger(*hotkey)),
        ];
        (hotkey.to_string(), HashMap::from(about.map(|(key, text)| (key, Value::from(text)))))
    });
    let path = ObjectPath::try_from(session.clone())?;
    let arguments = (path, described.collect::<Vec<_>>(), "", options(&binding));
    Ok(request(shortcuts, "BindShortcuts", &binding, &arguments)?.map(|it| (session, has_keys(it))))
}

/// A portal may accept shortcuts and give them no keys. One that does not say is believed.
fn has_keys(mut results: Results) -> bool {
    let has_key = |(_, about): &(String, Results)| {
        about.get("trigger_description").is_none_or(|it| it.downcast_ref::<&str>() != Ok(""))
    };
    let listed = results.remove("shortcuts").and_then(|it| Vec::try_from(it).ok());
    listed.is_none_or(|it| it.iter().any(has_key))
}

/// Calls a method whose answer comes later, perhaps after a dialog.
fn request(
    portal: &Proxy,
    method: &str,
    token: &str,
    arguments: &(impl serde::Serialize + DynamicType),
) -> zbus::Result<Option<Results>> {
    let sender =
        portal.connection().unique_name().map_or(String::new(), |it| it[1..].replace('.', "_"));
    let request =
        proxy(portal.connection(), format!("{PATH}/request/{sender}/{token}"), "portal.Request")?;
    let mut answers = request.receive_signal("Response")?;
    portal.call_method(method, arguments)?;
    let (code, results): (u32, Results) =
        answers.next().ok_or(zbus::Error::InvalidReply)?.body().deserialize()?;
    Ok((code == 0).then_some(results))
}

/// As the XDG shortcuts specification spells it, with the names of X keysyms.
fn trigger(Hotkey { modifiers: held, key }: Hotkey) -> String {
    // Not translated: the names of X keysyms.
    const MARKS: &str = "! exclam \" quotedbl # numbersign $ dollar % percent & ampersand ' apostrophe \
        ( parenleft ) parenright * asterisk + plus , comma - minus . period / slash : colon ; semicolon \
        < less = equal > greater ? question @ at [ bracketleft \\ backslash ] bracketright \
        ^ asciicircum _ underscore ` grave { braceleft | bar } braceright ~ asciitilde";
    let name = match key {
        Key::Character(letter) if letter.is_ascii_alphanumeric() => {
            letter.to_ascii_lowercase().into()
        }
        Key::Character(mark) => MARKS
            .split(' ')
            .skip_while(|it| !it.starts_with(mark))
            .nth(1)
            .unwrap_or_default()
            .into(),
        Key::Space => "space".into(),
        Key::Enter => "Return".into(),
        Key::Escape => "Escape".into(),
        Key::Backspace => "BackSpace".into(),
        Key::PageUp => "Page_Up".into(),
        Key::PageDown => "Page_Down".into(),
        Key::ScrollLock => "Scroll_Lock".into(),
        key => Hotkey { modifiers: Modifiers::default(), key }.to_string(),
    };
    let modifiers =
        [(held.ctrl, "CTRL+"), (held.logo, "LOGO+"), (held.alt, "ALT+"), (held.shift, "SHIFT+")];
    modifiers.into_iter().filter_map(|(is_held, name)| is_held.then_some(name)).collect::<String>()
        + &name
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shortcuts_that_were_given_no_keys_do_not_count_as_bound() {
        let told = |trigger: &'static str| {
            let about = HashMap::from([("trigger_description", Value::from(trigger))]);
            let listed = Value::from(vec![("F6", about)]).try_to_owned().unwrap();
            has_keys(Results::from([("shortcuts".to_owned(), listed)]))
        };
        assert_eq!([told(""), told("F6"), has_keys(Results::new())], [false, true, true]);
    }
}
