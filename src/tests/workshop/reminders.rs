//! Reminders and Do Not Disturb.

use serde_json::{Value, json};

use super::{host_with_statue, lend, sounds};
use crate::{
    base::wav::chime,
    platform::{Button, DesktopEvent, PointerAction, Window},
    protocol::ReminderView,
    tests::{
        harness::{FLOOR, window},
        host::Host,
        workshop_fixtures::{greeting_with, luna, write_pet},
    },
};

const HOUR: f64 = 3600.0;

fn reminder(mut fields: Value) -> Value {
    fields["command"] = json!("remind");
    fields
}

fn listed(host: &mut Host) -> Vec<ReminderView> {
    host.ask(json!({"command": "reminders"})).reminders.unwrap()
}

fn dismiss(host: &mut Host) {
    host.ask(json!({"command": "dismiss_reminders"}));
}

/// The second at which each new bubble shows. The user dismisses each after 20 seconds.
fn told(host: &mut Host, seconds: u32) -> Vec<(u32, String)> {
    let (mut told, mut last) = (Vec::new(), host.pet().bubble);
    host.run(0.1);
    for second in 1..=seconds {
        host.run(if second == seconds { 0.9 } else { 1.0 });
        let bubble = host.pet().bubble;
        told.extend(bubble.clone().filter(|_| bubble != last).map(|it| (second, it)));
        last = bubble;
        if told.last().is_some_and(|(at, _)| second == at + 20) {
            dismiss(host);
        }
    }
    told
}

#[test]
fn timers_alarms_and_repeats_come_on_time() {
    let mut host = host_with_statue();
    host.ask(reminder(json!({"text": "Tea", "in": "90s"})));
    host.ask(reminder(json!({"text": "Call", "at": "12:05"})));
    host.ask(reminder(json!({"text": "Blink", "every": "4m"})));
    host.ask(reminder(json!({"text": "Lunch", "every": "mon,fri", "at": "12:07pm"})));
    let expected = [(90, "Tea"), (240, "Blink"), (300, "Call"), (420, "Lunch"), (480, "Blink")];
    assert_eq!(told(&mut host, 600), expected.map(|(at, text)| (at, text.to_owned())));
    let left: Vec<_> =
        listed(&mut host).into_iter().map(|it| (it.id, it.due, it.schedule)).collect();
    assert_eq!(left[1], (4, "2026-06-05T12:07:00".to_owned(), "every mon,fri at 12:07".to_owned()));
    host.ask(json!({"command": "cancel_reminder", "id": 3}));
    host.refuses(json!({"command": "cancel_reminder", "id": 3}), "there is no reminder 3");
    assert_eq!(told(&mut host, 600), []);
}

#[test]
fn it_takes_its_pose_and_plays_one_sound() {
    let mut host = host_with_statue();
    lend(&mut host, &greeting_with(json!({"movement": null})));
    let file = host.path("packs/greeting/assets/bite.wav");
    let bite = file.metadata().unwrap().len() as usize;
    sounds(&mut host);
    for (mut fields, heard) in [
        (json!({}), vec![chime().len()]),
        (json!({"sound": file}), vec![bite]),
        (json!({"pose": "Big Wave", "silent": true}), vec![]),
        (json!({"pose": "Big Wave"}), vec![bite]),
    ] {
        (fields["text"], fields["in"]) = (json!("Now"), json!("1m"));
        host.ask(reminder(fields.clone()));
        host.run(60.5);
        assert_eq!(
            (host.bubbles(), sounds(&mut host)),
            (vec!["Now".to_owned()], heard),
            "{fields}"
        );
        assert_eq!(host.pet().state == "big-wave", fields["pose"].is_string());
        dismiss(&mut host);
    }
    host.touch(PointerAction::Pressed(Button::Primary), 500.0, FLOOR - 10.0);
    host.touch(PointerAction::Released(Button::Primary), 500.0, FLOOR - 10.0);
    assert!(host.bubbles().is_empty());
}

#[test]
fn what_was_missed_is_shown_once_and_a_timer_runs_on_across_a_restart() {
    let mut host = host_with_statue();
    host.ask(reminder(json!({"text": "Pills", "every": "day", "at": "13:00"})));
    host.ask(reminder(json!({"text": "Bread", "in": "73h"})));
    host.crash_for(72.0 * HOUR);
    host.run(1.0);
    assert_eq!(host.bubbles(), ["Pills (was due on 1 Jun at 13:00)"]);
    host.crash_for(1800.0);
    let told = told(&mut host, 2000);
    assert_eq!(told.iter().map(|it| it.0 / 10).collect::<Vec<_>>(), [179]);
    assert!(told[0].1.contains("Bread") && told[0].1.contains("Pills"), "{told:?}");
}

#[test]
fn do_not_disturb_and_hiding_stop_bubbles_and_hold_reminders() {
    let switch = |is_on| json!({"command": "set", "key": "do_not_disturb", "value": is_on});
    for [begin, end] in
        [[switch(true), switch(false)], [json!({"command": "hide"}), json!({"command": "show"})]]
    {
        let mut host = host_with_statue();
        sounds(&mut host);
        host.ask(begin);
        assert!(
            host.ask(reminder(json!({"text": "Tea", "in": "1m"})))
                .note
                .unwrap()
                .contains("reminders wait")
        );
        assert!(
            host.ask(json!({"command": "say", "text": "Hello"}))
                .note
                .unwrap()
                .contains("said nothing")
        );
        assert_eq!((told(&mut host, 600), sounds(&mut host)), (vec![], vec![]));
        assert_eq!(listed(&mut host)[0].next(), "held back");
        host.ask(end);
        assert_eq!(
            (host.bubbles(), listed(&mut host)),
            (vec!["Tea (was due at 12:01)".to_owned()], vec![])
        );
    }
}

#[test]
fn quiet_hours_may_pass_midnight() {
    let mut host = host_with_statue();
    host.set("care", false);
    host.set("quiet_hours", "10pm - 7:00");
    host.ask(reminder(json!({"text": "Late", "at": "23:00"})));
    for (hours, is_quiet) in [(9.99, false), (0.02, true), (8.98, true), (0.011, false)] {
        host.run(hours * HOUR);
        assert_eq!(host.pet_app.status().unwrap().do_not_disturb, is_quiet);
    }
    assert_eq!(host.bubbles(), ["Late (was due on 1 Jun at 23:00)"]);
}

#[test]
fn a_mistake_is_refused_with_a_remedy() {
    let mut host = host_with_statue();
    for (mut fields, reason) in [
        (json!({}), "say when"),
        (json!({"in": "10"}), "such as 90s"),
        (json!({"at": "25:00"}), "such as 14:30"),
        (json!({"at": "2026-05-01 09:00"}), "has passed"),
        (json!({"at": "27-01-01 09:00"}), "such as \"2027-01-31"),
        (json!({"at": "-227-01-01 09:00"}), "such as \"2027-01-31"),
        (json!({"every": "weekday"}), "need a time"),
        (json!({"in": "1m", "pose": "idel"}), "did you mean \"idle\""),
        (json!({"in": "1m", "sound": host.path("packs/block/a.png")}), "16-bit WAV"),
    ] {
        fields["text"] = json!("Tea");
        host.refuses(reminder(fields), reason);
    }
    assert_eq!(listed(&mut host), []);
}

#[test]
fn a_full_pet_brings_its_routine_once_and_leaves_the_users_choices_alone() {
    let (mut host, mut config) = (Host::new(), luna());
    config["reminders"] =
        json!([{"text": "Hello", "in": "30s", "pose": "bow"}, {"text": "Water", "every": "1h"}]);
    (config["quiet_hours"], config["hide_hotkey"]) = (json!("23:00-06:00"), json!("F12"));
    write_pet(&host.path("packs/luna"), &config);
    host.set("hide_hotkey", "Alt+H");
    assert!(
        host.bring("luna", 500.0)
            .note
            .unwrap()
            .contains("Luna has set quiet_hours to 23:00-06:00;")
    );
    assert_eq!(host.inspect().settings.hide_hotkey, "Alt+H");
    assert!(host.watch(45).any(|pet| pet.state == "bow" && pet.bubble.as_deref() == Some("Hello")));
    let water = listed(&mut host).remove(0);
    host.ask(json!({"command": "cancel_reminder", "id": water.id}));
    host.set("quiet_hours", "none");
    assert_eq!(host.bring("luna", 900.0).note, None);
    host.crash_for(10.0);
    assert_eq!(listed(&mut host), []);
}

#[test]
fn an_unread_reminder_comes_back_after_whatever_took_its_bubble_away() {
    let interruptions: [fn(&mut Host, bool); 5] = [
        |host, is_on| host.pet_app.deliver(vec![DesktopEvent::Blanked(is_on)]),
        |host, is_on| {
            let game = Window { is_fullscreen: true, ..window(1, [0.0, 0.0, 1920.0, FLOOR]) };
            host.change(|layout| layout.windows = Vec::from_iter(is_on.then_some(game)));
        },
        |host, is_on| drop(host.ask(json!({"command": if is_on { "hide" } else { "show" }}))),
        |host, is_on| host.set("do_not_disturb", is_on),
        |host, _| host.crash_for(1.0),
    ];
    for (number, interrupt) in interruptions.into_iter().enumerate() {
        let mut host = host_with_statue();
        host.ask(reminder(json!({"text": "Pills", "in": "1s"})));
        host.run(5.0);
        interrupt(&mut host, true);
        interrupt(&mut host, false);
        host.run(19.0);
        assert_eq!(host.bubbles(), ["Pills"], "interruption {number}");
        dismiss(&mut host);
        interrupt(&mut host, true);
        interrupt(&mut host, false);
        assert_eq!(host.bubbles(), [""; 0], "interruption {number}");
    }
}
