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
    wait_until("the pets to hide", || user.status()["hidden"] == true);
    assert!(!doctor(&user).1.contains_key("hotkeys"));
}
