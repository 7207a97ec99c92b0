//! A host whose language is changed while it runs.

use std::fs;

use serde_json::{Value, json};

use crate::{
    base::language::Language,
    paint::{font_covering, has_font_for},
    pet::CurrentPack,
    tests::{host::Host, perch_fixtures::write_perch},
};

fn lines_of_the_pet(host: &mut Host) -> Vec<String> {
    let mut lines = Vec::new();
    host.pet_app.act(|world| {
        for pack in world.query::<&CurrentPack>().iter(world) {
            lines.extend(pack.speech.lines.values().flatten().map(|it| it.0.clone()));
        }
    });
    lines
}

#[test]
fn the_cat_changes_its_name_and_lines_at_once_and_keeps_the_users_own() {
    let mut host = Host::new();
    fs::create_dir_all(host.home().comments_folder()).unwrap();
    fs::write(host.home().comments_folder().join("cat.json"), r#"{"lines": ["My own."]}"#).unwrap();
    host.bring("cat", 500.0);
    let english = lines_of_the_pet(&mut host);
    host.set("language", "Español");
    host.until("new lines", |host| lines_of_the_pet(host) != english);
    let mut shared = lines_of_the_pet(&mut host);
    assert!(shared.iter().any(|it| it.contains("{user}")));
    shared.retain(|it| english.contains(it) && it.contains(' '));
    assert_eq!(shared, ["My own."]);
    assert_eq!((host.pet().name, host.pet().shown_name), ("Cat".into(), "Gato".into()));
    for name in ["Cat", "gato"] {
        host.ask(json!({"command": "say", "text": "Hi", "pet": name}));
    }

    host.set("language", "system");
    host.until("the old lines", |host| lines_of_the_pet(host) == english);
    host.refuses(
        json!({"command": "set", "key": "language", "value": "elvish"}),
        "use one of: system, en, ",
    );
}

#[test]
fn what_programs_read_is_the_same_in_every_language() {
    fn without_words_for_people(value: &mut Value) {
        value.as_array_mut().into_iter().flatten().for_each(without_words_for_people);
        if let Some(fields) = value.as_object_mut() {
            fields.retain(|key, _| {
                !key.starts_with("shown_")
                    && !["error", "note", "outcome", "bubble"].contains(&&**key)
            });
            fields.values_mut().for_each(without_words_for_people);
        }
    }
    let replies = |language: &str| {
        let mut host = Host::new();
        host.set("language", language);
        ["cat", "ball", "furniture"].into_iter().for_each(|it| _ = host.bring(it, 500.0));
        host.ask(
            json!({"command": "remind", "text": "Tea", "every": "weekday", "at": "０９：３０"}),
        );
        let asked = ["status", "shop", "jobs", "poses", "reminders"];
        let mut replies = json!(asked.map(|it| host.ask(json!({"command": it}))));
        without_words_for_people(&mut replies);
        (replies, host.try_ask(json!({"command": "remove", "pet": "nobody"})).unwrap_err())
    };
    let ((english, refusal), (portuguese, its_refusal)) = (replies("en"), replies("pt"));
    assert!(english.to_string().contains("every weekday at 09:30"));
    assert_eq!(english, portuguese);
    assert!(refusal.kind == its_refusal.kind && refusal.message != its_refusal.message);
}

#[test]
fn a_pack_gives_its_own_name_and_lines_by_language() {
    let mut host = Host::new();
    let manifest = r#"(name: "Noodle", clips: {"idle": "a1.png"}, speech: (lines: ["Hello"]),
        languages: {"pt": (name: "Macarrão", topics: {"land": ["Ui"]}), "es": (name: "Fideo")})"#;
    write_perch(&host.path("packs/noodle"), manifest);
    host.bring("noodle", 500.0);
    for (language, name, line) in
        [("pt-BR", "Macarrão", "Ui"), ("es", "Fideo", "Hello"), ("en", "Noodle", "Hello")]
    {
        host.set("language", language);
        host.until(language, |host| lines_of_the_pet(host) == [line]);
        assert_eq!(host.pet().shown_name, name);
    }
    write_perch(
        &host.path("packs/odd"),
        &manifest.replace("Noodle", "Odd").replace("\"pt\"", "\"Portuguese\""),
    );
    host.refuses(
        json!({"command": "add", "pack": "odd"}),
        "\"Portuguese\" is no language; use a code",
    );
}

#[test]
fn a_pet_with_no_lines_gets_a_few_in_the_users_language() {
    let mut host = Host::new();
    write_perch(&host.path("packs/mute"), r#"(name: "Mute", clips: {"idle": "a1.png"})"#);
    host.set("language", "es");
    host.bring("mute", 500.0);
    let lines = lines_of_the_pet(&mut host);
    assert!(
        lines.iter().any(|it| it.contains("{user}")) && !lines.contains(&"Hello, {user}!".into())
    );
}

#[test]
fn full_width_digits_and_punctuation_are_read() {
    let mut host = Host::new();
    host.bring("cat", 500.0);
    [("speed", "１５０％"), ("quiet_hours", "２２：００〜０７：００"), ("size", "　２００")]
        .into_iter()
        .for_each(|(key, value)| host.set(key, value));
    let settings = host.inspect().settings;
    assert_eq!((settings.speed_percent, &*settings.quiet_hours), (150, "22:00-07:00"));
    host.ask(json!({"command": "remind", "text": "Tea", "in": "１ｈ３０ｍ"}));
    assert_eq!(host.ask(json!({"command": "reminders"})).reminders.unwrap()[0].seconds_left, 5400);
}

#[test]
#[ignore = "needs fonts-noto-cjk; use tests/run"]
fn each_region_gets_its_own_forms_of_han_characters() {
    let mut host = Host::new();
    let faces = ["ja", "ko", "zh-Hans", "zh-Hant"].map(|language| {
        host.set("language", language);
        assert!(has_font_for(Language::current()) && Language::current().code() == language);
        assert_eq!(font_covering("。"), font_covering("骨"));
        font_covering("骨").unwrap()
    });
    assert_eq!(std::collections::BTreeSet::from(faces).len(), 4);
}
