//! What real releases do otherwise than the stock mascot.

use std::{fs, sync::Arc};

use serde_json::json;

use super::{loaded, release};
use crate::{
    library::discover,
    pack::{Cue, Pack},
    tests::{
        community_fixtures::{write_shimeji_config, write_shimeji_images},
        fixtures::zip_folder,
        harness::{Desk, load},
        host::Host,
    },
};

fn posed(xml: &str) -> String {
    xml.replace(
        "<POSE/>",
        r#"<Animation><Pose Image="shime3.png" ImageAnchor="16,30" Duration="10"/></Animation>"#,
    )
}

fn pack(actions: &str, behaviour: &str) -> Arc<Pack> {
    let loaded =
        loaded(&posed(actions), &format!(r#"<Behavior Name="Try" Frequency="0" {behaviour}/>"#));
    assert_eq!(loaded.problems, []);
    loaded.usable().unwrap()
}

fn seconds_of_trying(pack: &Arc<Pack>) -> f32 {
    let mut desk = Desk::with_pet(pack);
    desk.command(json!({"command": "pose", "name": "Try"}));
    desk.run(0.05);
    let half_seconds = (0..1300).take_while(|_| {
        let is_trying = desk.pet().state == "Try";
        desk.run(0.5);
        is_trying
    });
    half_seconds.count() as f32 / 2.0
}

#[test]
fn a_duration_ends_any_action_and_a_loop_with_none_ends_too() {
    let doze = r#"<Action Name="Doze" Type="Animate" BorderType="Floor"><POSE/></Action>
        <Action Name="Loop" Type="Sequence" Loop="true"><ActionReference Name="Doze"/></Action>"#;
    let tries = [
        (r#"Type="Sequence" Loop="true" Duration="75"><ActionReference Name="Doze"/>"#, "", 3.0),
        (
            r#"Type="Sequence"><ActionReference Name="Loop" Duration="25"/><ActionReference Name="Loop" Duration="${25*2}"/>"#,
            "",
            3.0,
        ),
        (r#"Type="Select" Duration="50"><ActionReference Name="Loop" Duration="500"/>"#, "", 2.0),
        (r#"Type="Sequence"><ActionReference Name="Loop"/>"#, r#"Duration="100""#, 4.0),
        (r#"Type="Sequence"><ActionReference Name="Loop"/>"#, "", 600.0),
        (
            r#"Type="Select"><ActionReference Name="Loop" Duration="50" Condition="${Date.now() % 1 == 0 &amp;&amp; new Date().getHours() &lt; 24}"/>"#,
            "",
            2.0,
        ),
    ];
    for (action, behaviour, seconds) in tries {
        assert_eq!(
            seconds_of_trying(&pack(
                &format!(r#"{doze}<Action Name="Try" {action}</Action>"#),
                behaviour
            )),
            seconds,
            "{action}"
        );
    }
}

#[test]
fn poses_are_found_by_what_they_are_called_and_show_no_costume() {
    let folder = release("", "");
    let action = |name: &str, speed: u32| {
        let pose = |image| {
            format!(r#"<Pose Image="shime{image}.png" Velocity="-{speed},0" Duration="4"/>"#)
        };
        let (costume, plain) = (pose(9), pose(2));
        format!(
            r#"<Action Name="{name}" Type="Stay" BorderType="Floor"><Animation Condition="${{mascot.totalCount > 9}}">{costume}</Animation><Animation>{plain}</Animation></Action>"#
        )
    };
    let drop = posed(r#"<Action Name="Whee" Type="Embedded" Class="x.Fall"><POSE/></Action>"#);
    let actions = [
        drop,
        action("Wiggle", 0),
        action("Scurry", 3),
        action("SleepingOnBack", 0),
        action("Sitting", 0),
    ]
    .concat();
    fs::write(
        folder.path().join("conf/actions.xml"),
        format!("<Mascot><ActionList>{actions}</ActionList></Mascot>"),
    )
    .unwrap();
    fs::write(folder.path().join("conf/behaviors.xml"), "<Mascot><BehaviorList/></Mascot>")
        .unwrap();
    let pack = load(folder.path()).usable().unwrap();
    let clips = [Cue::Rest, Cue::Sit, Cue::Sleep, Cue::Fall]
        .map(|it| pack.cues[&it].steps[0].clips[0].as_str());
    assert_eq!(clips, ["Wiggle-2", "Sitting-2", "SleepingOnBack-2", "Whee"]);
    assert_eq!(
        (pack.state("walking").unwrap().steps[0].clips[0].as_str(), pack.body.walk_px_per_second),
        ("Scurry-2", 75.0)
    );
}

#[test]
fn sets_are_named_for_what_holds_them_and_the_stock_mascot_is_not() {
    let folder = tempfile::tempdir().unwrap();
    let ids = |name: &str| {
        Vec::from_iter(
            discover(&folder.path().join(name)).unwrap().into_iter().map(|it| it.id.to_string()),
        )
    };
    for set in [
        "two/Elm/Images",
        "two/Yew/img",
        "Fir-master/img/Shimeji",
        "Oak pack/img/Shimeji",
        "Oak pack/img/Oak",
        "x/Shimeji-ee v1.0/img/Shimeji",
    ] {
        write_shimeji_images(&folder.path().join(set));
    }
    zip_folder(&folder.path().join("x"), &folder.path().join("Larch-main.zip"), "");
    let found = ["two", "Fir-master", "Oak pack", "Larch-main.zip"].map(ids);
    assert_eq!(found, [vec!["elm", "yew"], vec!["fir"], vec!["oak", "shimeji"], vec!["larch"]]);
}

const ENDINGS: &str = r#"
    <Action Name="Pop" Type="Embedded" Class="x.SelfDestruct"><POSE/></Action>
    <Action Name="Grow" Type="Embedded" Class="x.Transform" TransformMascot="Big" TransformBehaviour="Pose"><POSE/></Action>
    <Action Name="Puff" Type="Embedded" Class="x.Breed" BornMascot="Smoke" BornBehaviour="Pop" BornTransient="true"><POSE/></Action>
    <Action Name="Pose" Type="Stay" BorderType="Floor" Duration="500"><POSE/></Action>"#;

#[test]
fn a_pet_transforms_and_vanishes_but_the_user_never_loses_the_first() {
    let mut host = Host::new();
    let behaviours = ["Pop", "Grow", "Puff", "Pose"]
        .map(|it| format!(r#"<Behavior Name="{it}" Frequency="0"/>"#))
        .concat();
    for name in ["small", "big", "smoke"] {
        let folder = host.home().packs_folder().join(name);
        write_shimeji_images(&folder);
        write_shimeji_config(&folder.join("conf"), &posed(ENDINGS), &behaviours);
    }
    host.set("talkativeness", 0);
    let order = |host: &mut Host, pet: &str, name: &str| {
        host.ask(json!({"command": "pose", "pet": pet, "name": name}));
        host.run(0.5);
    };
    let pets = |host: &mut Host| {
        Vec::from_iter(host.pets().into_iter().map(|it| format!("{} {}", it.id, it.pack)))
    };
    for x in [300.0, 900.0] {
        host.bring("small", x);
    }
    host.run(3.0);
    order(&mut host, "small-2", "Pop");
    order(&mut host, "small-1", "Pop");
    assert_eq!((pets(&mut host), host.pet().support), (vec!["small-1 small".to_owned()], None));

    host.run(6.0);
    order(&mut host, "small-1", "Puff");
    host.until("the smoke", |host| host.sprites().len() == 2);
    host.ask(json!({"command": "feed"}));
    assert!(!fs::read_to_string(host.home().save_file()).unwrap().contains("smoke"));
    host.run(30.0);
    assert!(
        host.pet_app.act(|world| world
            .query::<&crate::pet::Transient>()
            .iter(world)
            .next()
            .is_none())
    );

    order(&mut host, "small-1", "Grow");
    host.until("the change", |host| host.pet().state == "Pose");
    assert_eq!(pets(&mut host), ["small-1 big"]);
}

#[test]
fn a_set_that_only_vanishes_is_an_effect() {
    let folder = release(&posed(ENDINGS), "");
    assert!(!load(folder.path()).usable().unwrap().is_effect());
    let behaviours =
        r#"<Mascot><BehaviorList><Behavior Name="Pop" Frequency="1"/></BehaviorList></Mascot>"#;
    fs::write(folder.path().join("conf/behaviors.xml"), behaviours).unwrap();
    assert!(load(folder.path()).usable().unwrap().is_effect());
}
