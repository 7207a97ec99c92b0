//! Run by `tests/run --slow`.

use std::{thread, time::Duration};

use rand::{RngExt, SeedableRng, rngs::StdRng};
use rustix::process::Signal;
use serde_json::json;

use crate::user::User;

#[test]
#[ignore = "slow; use tests/run --slow"]
fn two_hundred_kills_during_saving_lose_nothing_that_was_acknowledged() {
    let user = User::new();
    let mut random = StdRng::seed_from_u64(1);
    let mut host = user.start();
    user.run("set name 0");
    let mut saved = 0_u64;
    for _ in 0..200 {
        // Each name is a save, so the host is saving nearly all the time.
        let mut script = user.connect();
        let renamer = thread::spawn(move || {
            let acknowledged = (saved + 1..).take_while(|number| {
                script.send(format!(
                    "{}\n",
                    json!({"command": "set", "key": "name", "value": number})
                ));
                script.receive().inspect(|reply| assert_eq!(*reply, json!({"ok": true}))).is_some()
            });
            acknowledged.last().unwrap_or(saved)
        });
        thread::sleep(Duration::from_micros(random.random_range(0..100_000)));
        host.end_with(Signal::KILL);
        let acknowledged = renamer.join().unwrap();

        host = user.start();
        saved = user.pet().name.parse().unwrap();
        assert!((acknowledged..=acknowledged + 1).contains(&saved), "{saved} for {acknowledged}");
        assert_eq!(host.output(), "", "the save needed mending");
    }
    assert!(saved > 0, "no save was ever under way");
}
