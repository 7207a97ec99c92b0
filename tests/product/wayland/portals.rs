//! Hotkeys and the theme, from stand-in portals on a real bus.

use std::{collections::HashMap, sync::mpsc};

use serde_json::json;
use zbus::{
    blocking::connection::Builder,
    message::Header,
    zvariant::{ObjectPath, OwnedObjectPath, OwnedValue, Value},
};

use super::{doctor, start_bus, sway::Sway};
use crate::{
    fixtures::speaker,
    waiting::{wait_for, wait_until},
};

const PATH: &str = "/org/freedesktop/portal/desktop";
const SESSION: &str = "/org/freedesktop/portal/desktop/session/1";

type Options = HashMap<String, OwnedValue>;

/// Passes on each shortcut's id and preferred trigger.
struct Shortcuts(mpsc::Sender<(String, String)>);

async fn grant(bus: &zbus::Connection, call: &Header<'_>, options: &Options) -> OwnedObjectPath {
    let (caller, token) =
        (call.sender().unwrap(), options["handle_token"].downcast_ref::<&str>().unwrap());
    let path = format!("{PATH}/request/{}/{token}", caller[1..].replace('.', "_"));
    let results = (0_u32, HashMap::from([("session_handle", Value::from(SESSION))]));
    bus.emit_signal(
        Some(caller.as_str()),
        path.as_str(),
        "org.freedesktop.portal.Request",
        "Response",
        &results,
    )
    .await
    .unwrap();
    path.try_into().unwrap()
}

#[zbus::interface(name = "org.freedesktop.portal.GlobalShortcuts")]
impl Shortcuts {
    #[zbus(property, name = "version")]
    fn version(&self) -> u32 {
        1
    }

    async fn create_session(
        &self,
        options: Options,
        #[zbus(connection)] bus: &zbus::Connection,
        #[zbus(header)] call: Header<'_>,
    ) -> OwnedObjectPath {
        grant(bus, &call, &options).await
    }

    async fn bind_shortcuts(
        &self,
        session: OwnedObjectPath,
        shortcuts: Vec<(String, Options)>,
        parent_window: String,
        options: Options,
        #[zbus(connection)] bus: &zbus::Connection,
        #[zbus(header)] call: Header<'_>,
    ) -> OwnedObjectPath {
        assert_eq!((session.as_str(), parent_window.as_str()), (SESSION, ""));
        for (id, about) in shortcuts {
            self.0.send((id, about["preferred_trigger"].downcast_ref().unwrap())).unwrap();
        }
        grant(bus, &call, &options).await
    }
}

/// Like the real one, it believes only an id whose desktop entry is in this folder.
struct Registry(std::path::PathBuf, mpsc::Sender<String>);

#[derive(Debug, zbus::DBusError)]
#[zbus(prefix = "org.freedesktop.portal.Error")]
enum PortalError {
    Failed(String),
}

#[zbus::interface(name = "org.freedesktop.host.portal.Registry")]
impl Registry {
    fn register(&self, id: String, options: Options) -> Result<(), PortalError> {
        assert!(options.is_empty());
        let entry = std::fs::read_to_string(self.0.join(format!("{id}.desktop")));
        self.1
            .send(entry.map_err(|_| PortalError::Failed(format!("App info not found for '{id}'")))?)
            .unwrap();
        Ok(())
    }
}

struct Settings;

#[zbus::interface(name = "org.freedesktop.portal.Settings")]
impl Settings {
    fn read_all(&self, groups: Vec<String>) -> HashMap<String, HashMap<String, Value<'static>>> {
        let all = [
            ("org.freedesktop.appearance", "color-scheme", Value::from(1_u32)),
            ("org.gnome.desktop.interface", "font-name", Value::from("Cantarell 11")),
        ];
        let asked = all.into_iter().filter(|(group, ..)| groups.iter().any(|it| it == group));
        asked
            .map(|(group, key, value)| (group.to_owned(), [(key.to_owned(), value)].into()))
            .collect()
    }
}

fn press(portal: &zbus::blocking::Connection, id: &str) {
    let press = (ObjectPath::try_from(SESSION).unwrap(), id, 0_u64, Options::new());
    portal
        .emit_signal(
            None::<&str>,
            PATH,
            "org.freedesktop.portal.GlobalShortcuts",
            "Activated",
            &press,
        )
        .unwrap();
}

#[test]
#[ignore = "needs sway and dbus; use tests/run"]
fn it_makes_itself_known_and_on_hyprland_gives_the_line_that_binds_its_key() {
    let sway = Sway::start();
    let mut user = sway.user();
    let _hyprland = super::hyprland::stand_in(&mut user);
    let (_daemon, (sender, bound), (believed, entries)) =
        (start_bus(&user), mpsc::channel(), mpsc::channel());
    let registry = Registry(user.path(".local/share/applications"), believed);
    let portal = Builder::address(format!("unix:path={}", user.path("bus").display()).as_str())
        .and_then(|it| it.serve_at(PATH, Shortcuts(sender))?.serve_at(PATH, registry))
        .and_then(|it| it.name("org.freedesktop.portal.Desktop")?.build())
        .unwrap();
    let host = user.start();
    let (id, _) = wait_for("a binding", || bound.try_recv().ok());
    assert!(entries.try_recv().unwrap().contains(env!("CARGO_BIN_EXE_perch")));
    let line = format!(r#"hl.bind("SUPER + ALT + P", hl.dsp.global("org.perch.Perch:{id}"))"#);
    wait_until("the line", || doctor(&user).1["hotkeys"].ends_with(&line));

    press(&portal, &id);
    wait_until("the pets to hide", || user.status()["hidden"] == true);
    assert!(!doctor(&user).1.contains_key("hotkeys"));
    assert_eq!(host.output(), "");
}

#[test]
#[ignore = "needs sway and dbus; use tests/run"]
fn hotkeys_and_the_theme_come_through_them() {
    let sway = Sway::start();
    let user = sway.user();
    let (_daemon, (sender, bound)) = (start_bus(&user), mpsc::channel());
    let portal = Builder::address(format!("unix:path={}", user.path("bus").display()).as_str())
        .and_then(|it| it.serve_at(PATH, Shortcuts(sender))?.serve_at(PATH, Settings))
        .and_then(|it| it.name("org.freedesktop.portal.Desktop")?.build())
        .unwrap();
    let _host =
        user.start_with(&speaker("block", json!({"font": ["{font}, {theme}"]}), true), "500,800");
    user.sees("the font and theme", |pet| pet.says("Cantarell, dark"));
    assert_eq!(wait_for("a binding", || bound.try_recv().ok()).1, "LOGO+ALT+p");

    user.run("set hide_hotkey Ctrl+Alt+,");
    let (id, _) = wait_for("the new key", || bound.try_iter().find(|it| it.1 == "CTRL+ALT+comma"));
    press(&portal, &id);
    wait_until("the pets to hide", || user.status()["hidden"] == true);
    assert!(!doctor(&user).1.contains_key("hotkeys"));
}
