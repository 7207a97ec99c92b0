//! The topics that X11 causes, from real windows and a real pointer to a bubble on the screen.

use serde_json::json;

use crate::{
    desktop::Desktop, fixtures::speaker, process::Process, user::User, waiting::wait_until,
};

struct Scene {
    host: Process,
    user: User,
    desktop: Desktop,
}

impl Scene {
    fn new() -> Self {
        let desktop = Desktop::start();
        let user = User::at(&desktop);
        Self { host: user.start(), user, desktop }
    }

    /// Leaves one pet, at 500,1080, whose only line is this one.
    fn teach(&self, topic: &str, line: &str, is_chatty: bool) {
        let mut manifest = speaker(topic, json!({topic: [line]}), is_chatty);
        manifest["bubbles"]["duration"] = json!([30, 30]);
        self.user.replace_pets(&manifest, "500,1080");
    }

    #[track_caller]
    fn assert_says(&self, text: &str) {
        self.user.sees(text, |pet| pet.bubble.as_deref() == Some(text));
        self.desktop.wait_for_window("Perch bubble");
    }

    /// For a cause that is a matter of speed, which a busy machine may take a few tries to reach.
    #[track_caller]
    fn assert_gesture_causes(&self, topic: &str, gesture: &str) {
        self.teach(topic, topic, false);
        assert_eq!(self.user.pet().bubble, None);
        wait_until(topic, || {
            self.desktop.xdotool(gesture);
            self.user.pet().says(topic)
        });
        self.assert_says(topic);
    }
}

#[test]
#[ignore = "needs Xvfb; use tests/run"]
fn windows_are_remarked_on() {
    let scene = Scene::new();
    let Scene { desktop, user, .. } = &scene;
    scene.teach("window-opened", "Hello {app}", false);
    let editor = desktop.open("Editor", [100, 100, 400, 300]);
    scene.assert_says("Hello Editor");

    scene.teach("windows", "{n} windows", true);
    let mail = desktop.open("Mail", [900, 100, 400, 300]);
    scene.assert_says("2 windows");

    scene.teach("app", "In {app}", false);
    desktop.xdotool(&format!("windowactivate {editor}"));
    scene.assert_says("In Editor");

    scene.teach("window-closed", "Bye {app}", false);
    desktop.close(mail);
    scene.assert_says("Bye Mail");

    user.run("set hide_for_fullscreen false");
    scene.teach("fullscreen", "All {app}", false);
    desktop.set_fullscreen(editor, true);
    scene.assert_says("All Editor");
}

#[test]
#[ignore = "needs Xvfb; use tests/run"]
fn a_title_is_said_only_once_allowed_and_is_never_logged_or_stored() {
    let scene = Scene::new();
    let Scene { desktop, user, host } = &scene;
    let editor = desktop.open("Editor", [100, 100, 400, 300]);
    desktop.set_text(editor, "_NET_WM_NAME", "secret {user} 猫");
    scene.teach("title", "Reading {title}", true);
    assert_eq!(user.pet().bubble, None);

    let mut events = user.watch();
    user.run("set window_titles true");
    scene.assert_says("Reading secret {user} 猫");
    assert_eq!(events.hears("said"), "Reading …");
    user.run("quit");
    assert!(!(host.output() + &user.read("perch/save.ron")).contains("secret"));
}

#[test]
#[ignore = "needs Xvfb and xsettingsd; use tests/run"]
fn the_screen_the_font_the_theme_and_the_user_are_remarked_on() {
    let scene = Scene::new();
    scene.teach("screen", "{res} on {monitors}", true);
    scene.assert_says("1920x1080 on 1");

    scene.teach("font", "{font}", true);
    let settings = "Xft/DPI 98304\nGtk/FontName \"Noto Sans 11\"\nNet/ThemeName \"Adwaita-dark\"\n";
    std::fs::write(scene.desktop.home.path().join(".xsettingsd"), settings).unwrap();
    let _daemon = Process::start(&mut scene.desktop.command("xsettingsd"));
    scene.assert_says("Noto Sans");
    scene.teach("theme", "{theme}", true);
    scene.assert_says("dark");

    scene.teach("user", "Hi {user}", true);
    scene.user.sees("a greeting", |pet| pet.says("Hi ") && !pet.says("{"));
}

#[test]
#[ignore = "needs Xvfb; use tests/run"]
fn the_mouse_is_remarked_on() {
    let scene = Scene::new();
    let swipe = "mousemove 10 100 sleep 0.15 mousemove 1900 100 sleep 0.15";
    scene.assert_gesture_causes("mouse-fast", &[swipe; 3].join(" "));
    scene.desktop.open("Editor", [900, 100, 400, 300]);
    scene.assert_gesture_causes("mouse-click", "mousemove 1000 300 click --repeat 7 --delay 60 1");
    scene.assert_gesture_causes("mouse-near", "mousemove 560 1040");

    scene.teach("mouse-idle", "Still there?", false);
    let mut script = scene.user.connect();
    assert_eq!(script.ask(json!({"command": "time_scale", "scale": 16}))["ok"], true);
    scene.assert_says("Still there?");
}

#[test]
#[ignore = "needs Xvfb; use tests/run"]
fn being_handled_is_remarked_on() {
    let scene = Scene::new();
    let lift = "mousemove 500 1060 sleep 0.1 mousedown 1 sleep 0.1 mousemove 500 100";
    for topic in ["pickup", "drop", "land"] {
        scene.teach(topic, topic, false);
        scene.desktop.wait_for_window("Perch pet");
        scene.desktop.xdotool(&format!("{lift} sleep 0.5 mouseup 1"));
        scene.assert_says(topic);
    }
}

#[test]
#[ignore = "needs Xvfb; use tests/run"]
fn stroking_with_the_pointer_pets_it() {
    let Scene { desktop, user, .. } = &Scene::new();
    user.run("remove --all");
    user.run("add cat --at 500,1080");
    user.run("set stay true");
    let stroke = "mousemove 485 1060 sleep 0.08 mousemove 515 1060 sleep 0.08";
    wait_until("a happy cat", || {
        desktop.xdotool(&[stroke; 4].join(" "));
        user.pet().state == "happy"
    });
}
