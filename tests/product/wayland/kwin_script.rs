//! The KWin script, under Node with a stand-in for what only the newest Plasma has.

use serde_json::{Value, json};

use crate::user::User;

const STAND_IN: &str = r#"
const PERCH_PID = 1, KWin = {}, [left, right] = [{ desktop: "one" }, { desktop: "two" }];
const at = (output, desktop) =>
    ({ output, desktops: [desktop], normalWindow: true, moveableAcrossScreens: true, frameGeometry: {} });
const workspace = {
    stackingOrder: [at(left, "one"), at(right, "one"), at(right, "two")],
    screens: [left, right], virtualScreenSize: {}, cursorPos: {},
    currentDesktop: "one", currentDesktopForScreen: screen => screen.desktop,
    clientArea: (_, __, desktop) => ({ x: 0, y: desktop === "two" ? 40 : 0, width: 9, height: 9 }),
};
class QTimer { timeout = { connect: action => this.action = action }; start() { setTimeout(this.action); } }
const callDBus = (...call) => call[3] === "Report" && console.log(call[4]);
"#;

#[test]
#[ignore = "needs node; use tests/run"]
fn each_screen_can_be_on_a_desktop_of_its_own() {
    let user = User::new();
    user.write("script.js", [STAND_IN, include_str!("../../../assets/desktops/kwin.js")].concat());
    let printed = user.program("node").arg("script.js").output().unwrap().stdout;
    let report: Value = serde_json::from_slice(&printed).unwrap();
    assert_eq!([0, 1, 2].map(|it| report["windows"][it]["showing"] == true), [true, false, true]);
    assert_eq!(report["work_areas"], json!([[0, 0, 9, 9], [0, 40, 9, 9]]));
}
