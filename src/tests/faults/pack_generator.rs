//! Writes a valid `pet.ron` at random, from every field that bears on what a pet does.
//!
//! Its few names are drawn again and again, so that rules often refer to each other.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

/// Each rule gives the ways to write one thing. In a rule, `<name>` stands for another rule, and
/// `«…»` for a part that is there one time in three.
const GRAMMAR: &[(&str, &[&str])] = &[
    ("pack", &["(<whole>)", "(<whole>)", "(<whole> <members>)", "(<members>)"]),
    (
        "whole",
        &[
            "<pet> «lends_pose: true, poses: [\"idle\"],» «care: (shop_items: [(id: \"bun\", price: 3, hunger_delta: 9)]),»",
        ],
    ),
    (
        "pet",
        &[
            "<clips> <looks> <states> <manners> «<speech>» «languages: {\"ja\": (name: \"たま\", «lines: [\"やあ、{user}\"], topics: {\"land\": \"おっと\"}»)},» «variants: [<variant>, «<variant>,» «<variant>»],» «variants: [<variant>],»",
        ],
    ),
    ("members", &["members: {\"sun\": <member>, \"moon\": <member>, «\"star\": <member>»},"]),
    (
        "member",
        &[
            "(<clips> <looks> «<states> <manners>» «variants: [(when: <when>, «<piece>» <looks>)],» <piece>)",
        ],
    ),
    (
        "variant",
        &[
            "(when: <when>, <looks> «name: \"Other\",» «<clips>» «<states>»)",
            "(when: <when>, scale: <scale>)",
        ],
    ),
    (
        "looks",
        &[
            "«scale: <scale>,» «feet: <px>,» «fps: <fps>,» «faces: \"left\",» «rendering: \"smooth\",» «body: (<size>, <size>),» \
        «speed: <speed>,» «jump: <jump>,» «frame_side: 48,» «default_clip: <clip>,» «thumbnail: <clip>,» \
        ««palette: {\"#c82828\": \"#2828c8\"}, palette_tolerance: 9,»» ««glow: \"gold\",»»",
        ],
    ),
    ("jump", &["false", "(up: <far>, across: <far>)"]),
    (
        "clips",
        &[
            "clips: {\"idle\": <frames>, \"walk\": <frames>, \"trick\": <frames>, «\"climb\": <frames>,» «\"ceiling\": <frames>,» «\"gaze\": <frames>,» «\"typing\": <frames>»},",
        ],
    ),
    (
        "frames",
        &[
            "\"a*.png\"",
            "(frames: [\"a1.png\", (file: \"b1.png\", «reverse: \"b2.png\",» «sound: \"ding.wav\", volume: 0.5,» <fit>)], <fit>)",
            "(frames: \"a1.png\", mouths: (open: [\"a2.png\"], «blink: \"b1.png\",» «smile: \"b2.png\"»), <fit>)",
            "(sheet: \"sheet.png\", cell: (16, 16), «row: 2,» <fit> «hotspots: [(from: (-40, -40), to: (40, 0), «round: true,» state: <state>)]»)",
        ],
    ),
    (
        "fit",
        &[
            "«seconds: <time>,» «velocity: (<px>, <px>),» «velocity: (3, 0),» ««anchor: (<px>, <px>),»» ««size: (<size>, <size>),»» ««faces: \"front\",»»",
        ],
    ),
    (
        "states",
        &[
            "fallbacks: {\"gone\": [\"lost\"], \"lost\": [\"gone\"]}, states: {\"idle\": <body>, \"walk\": <body>, \"trick\": <body>, \"stunt\": <body>},",
        ],
    ),
    (
        "body",
        &[
            "(<step> <habits>)",
            "(<step> <habits>)",
            "(clip: <clip>, act: <act>, <habits>)",
            "(steps: [(<step>), (<step>)], <habits>)",
        ],
    ),
    (
        "step",
        &[
            "clip: <shown>, «motion: <motion>,» «pace: <pace>,» «rate: <pace_of_clip>,» «goal: <goal>,» «route: <route>,» <end>,",
        ],
    ),
    (
        "end",
        &["seconds: <span>", "seconds: <span>", "plays: 1", "plays: 3", "seconds: \"forever\""],
    ),
    (
        "habits",
        &[
            "«weight: <weight>,» «when: <when>,» «offered_when: <when>,» «cooldown: <span_end>,» «next: <next>,» «next_adds: true,» \
        «urge: true,» «filler: true,» «posture: <posture>,» «ordered_seconds: <span_end>,» «says: [\"La\"], says_every: 1,» «sound: \"ding.wav\",»",
        ],
    ),
    (
        "next",
        &[
            "{<state>: <weight>}",
            "[<state>, (state: <state>, weight: <weight>, when: <when>)]",
            "[]",
        ],
    ),
    ("route", &["(<manner>, «repeat: true,» «gravity: true»)", "(<manner>, repeat: true)"]),
    (
        "manner",
        &[
            "wander: <reach>, speed: <reach_speed>, seconds: <time>",
            "patrol: <reach>, seconds: <time>",
            "hop: (<reach>, <reach>), seconds: <time>",
            "shake: (<reach>, <reach>), beat: 0.01, seconds: <time>",
            "drift: (<px>, <px>), seconds: <time>",
            "legs: [(by: (<px>, <px>), seconds: <time>, «easing: \"ease_in\"»), «(seconds: <time>)»]",
            "cling: true",
        ],
    ),
    (
        "act",
        &[
            "<feat>",
            "[<part>, <part>, «<part>»]",
            "(series: [<part>, <part>], repeat: true, «when: <test>»)",
        ],
    ),
    (
        "part",
        &[
            "<feat>",
            "<feat>",
            "<feat>",
            "(turn: \"round\")",
            "(turn: <test>)",
            "(shift: <point>, «when: <test>»)",
            "(first_of: [<feat>, <feat>])",
            "(beats: <number>, part: (series: [<feat>], repeat: true))",
            "(series: [<feat>], «repeat: true»)",
        ],
    ),
    (
        "feat",
        &["(<look>, <gait> «grip: <grip>,» «beats: <number>,» «when: <test>,» «offers: \"tea\",» \
        ««meets: (seeks: \"tea\", «own_state: <state>,» «other_state: <state>»),»» ««birth: (at: (<px>, <px>), count: 2, «pack: \"cat\",» «state: <state>,» «transient: true»),»» \
        «««fate: <fate>»»»)"],
    ),
    ("fate", &["\"vanish\"", "(pack: \"cat\", «state: <state>»)"]),
    ("look", &["clip: <clip>", "looks: [(clip: <clip>, when: <test>), «(clip: <clip>)»]"]),
    (
        "gait",
        &[
            "",
            "gait: \"once\",",
            "gait: \"travel\", to: <point>,",
            "gait: \"jump\", to: <point>, speed: <number>,",
            "gait: \"fall\", launch: <point>, «drag: <point>,» gravity: <number>,",
            "gait: \"roam\",",
            "gait: \"dangle\",",
            "gait: \"struggle\",",
        ],
    ),
    (
        "manners",
        &[
            "cues: {«<cue>: <answer>,» «<cue>: <answer>,» «\"fall\": <answer>,» «\"land\": <answer>,» «\"held\": <answer>»}, \
        «answers: {<cue>: {<posture>: <state>}},» «passages: [(from: \"up\", to: \"down\", clip: <clip>), (from: \"down\", to: \"up\", «clip: <clip>, reversed: true»)],» \
        «character: true, bubble_colour: \"gold\", portrait: \"b1.png\", takes: [\"food\"],» «key_speed: (enabled: true, prefix: \"a\", suffix: \"b\"),» \
        «reminders: [(text: \"Tea\", every: \"1s\", «pose: <state>»)],» ««quiet_hours: \"12:00-12:01\", hide_hotkey: \"F6\",»» «««do_not_disturb: true,»»»",
        ],
    ),
    ("answer", &["<state>", "<state>", "None", "<body>"]),
    (
        "speech",
        &[
            "speech: (interval: (0.5, 1), duration: <time_to_speak>, lines: [\"Hello, {user}\"], topics: {\"land\": \"Oof\", «\"asleep\": \"Zz\", \"hungry\": \"Food\"»}),",
        ],
    ),
    (
        "piece",
        &[
            "piece: (kind: <kind>, «plays: \"cat\",» visible: <when>, «interactive: false,» states: [\"off\", \"on\"], «initial: \"on\",» \
        «at: (<px>, <px>),» «pinned: true,» «facing: \"left\",» «serves: <service>,» rules: [(when: <when>, turns: [[<deed>, <deed>], [<deed>]])]),",
        ],
    ),
    (
        "deed",
        &[
            "(say: \"Hi\", «who: <member_id>»)",
            "(set: \"on\", «to: 3»)",
            "(unset: \"on\")",
            "(wait: <span_end>)",
            "(pose: \"on\", who: <member_id>)",
            "(pose: <state>, «seconds: <time>»)",
            "(show: <truth>, who: <member_id>, «seconds: <time>»)",
        ],
    ),
    (
        "when",
        &[
            "<fact>",
            "<fact>",
            "(not: <fact>)",
            "(not: <fact>)",
            "[<fact>, (not: <fact>)]",
            "(any: [<fact>, <fact>])",
            "<truth>",
        ],
    ),
    (
        "fact",
        &[
            "\"pet.on_window\"",
            "\"pet.on_window\"",
            "\"pet.aloft\"",
            "\"user.away or pet.hungry or pet.sad or pet.loved or pet.working\"",
            "\"pet.in_room\"",
            "\"pet.looks_away\"",
            "\"pet.sees_food or pet.sees_bed\"",
            "\"pet.has_company\"",
            "\"pet.sees_offer\"",
            "\"pet.may_breed\"",
            "\"flag.on\"",
            "(flag: \"on\", at_least: 2)",
            "(flag: \"time.hour\", below: 13)",
            "(has: \"bun\")",
            "(calm_for: 1)",
            "(world: \"room\")",
            "(visited: \"virtual\")",
            "(first_pet: \"cat\")",
            "(present: <member_id>)",
            "(present: <member_id>)",
            "(own_prop: <member_id>, is: \"on\")",
            "(prop: \"bowl\", scene: \"furniture\", is: \"full\")",
            "(formula: <test>)",
            "(formula: <test>)",
            "(formula: <test>)",
        ],
    ),
    (
        "test",
        &[
            "\"<sum> > <sum>\"",
            "\"<side>\"",
            "\"!<side>\"",
            "\"random() > 0.5\"",
            "\"pet.y < screen.bottom\"",
            "\"pet.x > 700\"",
        ],
    ),
    (
        "side",
        &[
            "on.floor",
            "on.wall",
            "on.ceiling",
            "on.window.top",
            "window.visible",
            "pet.faces_right",
        ],
    ),
    ("number", &["\"<sum>\"", "<px>"]),
    ("point", &["(x: <number>)", "(y: <number>)", "(x: <number>, y: <number>)"]),
    (
        "sum",
        &[
            "<term>",
            "<term> + <term>",
            "<term> * <term>",
            "<term> / <term>",
            "live(<term>)",
            "fixed(<term>)",
        ],
    ),
    (
        "term",
        &[
            "pet.x",
            "pet.y",
            "pet.count",
            "pet.swing_x",
            "pet.fling_y",
            "cursor.x",
            "cursor.y",
            "screen.top",
            "screen.right",
            "window.left",
            "window.top",
            "window.bottom",
            "random()",
            "0",
            "40",
            "-7",
            "1e30",
        ],
    ),
    (
        "cue",
        &[
            "\"rest\"",
            "\"sit\"",
            "\"bed\"",
            "\"focus\"",
            "\"eat\"",
            "\"talk\"",
            "\"stroked\"",
            "\"greet\"",
            "\"cursor-near\"",
            "\"called\"",
            "\"jump\"",
            "\"hard-landing\"",
            "\"cling\"",
            "\"window-opened\"",
            "\"reloaded\"",
        ],
    ),
    ("state", &["\"idle\"", "\"walk\"", "\"trick\"", "\"stunt\""]),
    ("clip", &["\"idle\"", "\"walk\"", "\"trick\""]),
    ("shown", &["<clip>", "<clip>", "[<clip>, <clip>]", "\"gone\""]),
    ("member_id", &["\"sun\"", "\"moon\"", "\"star\""]),
    ("kind", &["\"prop\"", "\"actor\"", "\"actor\"", "\"hotspot\"", "\"voice\""]),
    ("service", &["\"food\"", "\"sleep\""]),
    ("posture", &["\"up\"", "\"down\""]),
    ("motion", &["\"still\"", "\"walk\"", "\"frozen\"", "\"gaze\"", "\"turn\""]),
    ("goal", &["\"user\"", "\"bowl\"", "\"bed\""]),
    ("grip", &["\"floor\"", "\"floor\"", "\"wall\"", "\"ceiling\""]),
    ("truth", &["true", "false"]),
    ("span", &["<span_end>", "(0, 2)", "1"]),
    ("span_end", &["0", "0.001", "0.4", "3"]),
    ("time", &["0.005", "0.1", "1", "2", "10000000"]),
    ("time_to_speak", &["0.1", "3"]),
    ("weight", &["0", "1", "1", "1000000000"]),
    ("scale", &["0.01", "1", "3", "6", "32"]),
    ("size", &["0.01", "30", "200", "65536"]),
    ("fps", &["0.01", "8", "1000"]),
    ("speed", &["0.1", "200", "10000"]),
    ("pace", &["0.0001", "1", "100"]),
    ("pace_of_clip", &["0.01", "1", "100"]),
    ("px", &["0", "2", "-3", "40", "-300", "10000"]),
    ("far", &["0", "300", "100000"]),
    ("reach", &["0", "3", "200", "10000"]),
    ("reach_speed", &["1", "80", "10000"]),
];

pub fn manifest(seed: u64) -> String {
    expand("<pack>", &mut Xoshiro256PlusPlus::seed_from_u64(seed))
}

fn expand(mut rest: &str, rng: &mut Xoshiro256PlusPlus) -> String {
    let mut text = String::new();
    while let Some(first) = rest.chars().next() {
        let rule = rest.strip_prefix('<').and_then(|it| it.split_once('>'));
        let rule =
            rule.and_then(|(name, after)| Some((GRAMMAR.iter().find(|it| it.0 == name)?.1, after)));
        rest = &rest[first.len_utf8()..];
        if let Some((ways, after)) = rule {
            text += &expand(ways.choose(rng).unwrap(), rng);
            rest = after;
        } else if first == '«' {
            let mut depth = 1;
            let end = rest.find(|it| {
                depth += i32::from(it == '«') - i32::from(it == '»');
                depth == 0
            });
            let (part, after) = rest.split_at(end.unwrap());
            if rng.random_ratio(1, 3) {
                text += &expand(part, rng);
            }
            rest = &after['»'.len_utf8()..];
        } else {
            text.push(first);
        }
    }
    text
}
