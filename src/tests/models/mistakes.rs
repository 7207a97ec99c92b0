//! What a wrong `model.json` is told.

use serde_json::json;

use super::{complaints, load_puppet};

#[test]
fn each_mistake_names_its_field_and_a_remedy() {
    let layer = |layer| json!({"clips": {"a": {"clip": "Idle", "layers": [layer]}}});
    for (changes, field, remedy) in [
        (json!({"name": null}), "name", "it is missing"),
        (json!({"kind": "glb"}), "kind", "\"gltf\""),
        (json!({"src": "modle.glb"}), "src", "the file is missing"),
        (json!({"src": "../model.glb"}), "src", "leads out of the pack"),
        (json!({"height": 3}), "height", "from 0.05 to 2"),
        (json!({"height": "NaN"}), "height", "from 0.05 to 2"),
        (json!({"feet": ["Foott"]}), "feet[0]", "did you mean \"Foot\""),
        (
            json!({"zones": {"chin": {"bone": "Fot", "at": "joint"}}}),
            "zones.chin.bone",
            "did you mean \"Foot\"",
        ),
        (json!({"colors": {"Caot": "#112233"}}), "colors.Caot", "did you mean \"Coat\""),
        (json!({"colors": {"Coat": "red"}}), "colors.Coat", "a colour such as"),
        (json!({"clips": {"walk": null}}), "clips.walk", "did you mean \"Walk\""),
        (json!({"clips": {"walk": "Wlak"}}), "clips.walk", "did you mean \"Walk\""),
        (json!({"clips": {"a": {"key": "sit"}}}), "clips.a.key", "no key \"sit\""),
        (json!({"clips": {"a": {"clip": "Idle", "reverse": "walk"}}}), "clips.a", "one way"),
        (json!({"clips": {"a": {"clip": "Idle", "start": 1}}}), "clips.a.start", "start earlier"),
        (json!({"clips": {"a": {"clip": "Idle", "fps": 0}}}), "clips.a.fps", "from 0.1"),
        (
            json!({"clips": {"a": {"blend": ["idle", "walk"], "seconds": 3000}}}),
            "clips.a",
            "10000 frames",
        ),
        (
            json!({"clips": {"a": {"reverse": "b"}, "b": {"blend": ["idle", "a"]}}}),
            "clips.a",
            "circle (a, then b)",
        ),
        (json!({"follow": {"IK": "Foot", "Foot": "IK"}}), "follow.Foot", "circle"),
        (json!({"follow": {"A": "B"}}), "follow.A", "circle"),
        (layer(json!({"bone": "A", "period": 0})), "clips.a.layers[0].period", "from 0.001"),
        (layer(json!({"bone": "A", "rot": [0, "inf", 0]})), "clips.a.layers[0].rot", "[x, y, z]"),
        (json!({"proportions": {"A": {"scale": [1, 0, 1]}}}), "proportions.A.scale", "above 0"),
        (json!({"proportions": {"A": {"scale": [1, 11, 1]}}}), "proportions.A.scale", "to 10"),
        (json!({"proportions": {"B": {"aim": [0, 1, 0]}}}), "proportions.B.aim", "first child"),
        (json!({"keys": {"k": {"aim": {"A": [0, 0, 0]}}}}), "keys.k.aim.A", "points nowhere"),
        (json!({"thumbFrame": "idle_99"}), "thumbFrame", "idle_0 to idle_23"),
        (json!({"thumb": "me.png"}), "thumb", "the file is missing"),
        (json!({"private": 1}), "private", "true or false"),
        (json!({"private": "false"}), "private", "without quotes"),
        (json!({"rights": "A studio's"}), "rights", "\"private\": true"),
        (json!({"extends": "dog3e"}), "extends", "did you mean \"dog3d\""),
        (json!({"species": {"actions": {"sit": {}}}}), "species.actions.sit", "rename"),
    ] {
        let loaded = load_puppet(changes);
        let said = complaints(&loaded);
        assert!(
            said.starts_with(&format!("Error: model.json: {field}: ")) && said.contains(remedy),
            "{field}: {said}"
        );
        assert!(loaded.pack.is_none());
    }
}

#[test]
fn slips_that_do_no_harm_are_warnings() {
    for (changes, field, remedy) in [
        (json!({"fur": ["#000", "#fff"]}), "fur", "only the kind \"recolor\""),
        (json!({"clips": {"Sit_Down": "Slide"}}), "clips.Sit_Down", "did you mean \"sitdown\""),
        (json!({"clips": {"a": {"reverse": "walk", "fps": 6}}}), "clips.a.fps", "does nothing"),
        (json!({"hieght": 1}), "hieght", "did you mean \"height\""),
        (json!({"feet": ["IK"]}), "feet", "may slide"),
        (json!({"species": {"actions": {"wlak": {}}}}), "species.actions.wlak", "never chosen"),
        (json!({"clips": {"a": {"clip": "Idle", "end": 7}}}), "clips.a.end", "ends at 1.000 s"),
    ] {
        let loaded = load_puppet(changes);
        let said = complaints(&loaded);
        assert!(
            said.starts_with(&format!("Warning: model.json: {field}: ")) && said.contains(remedy),
            "{field}: {said}"
        );
        assert!(loaded.pack.is_some());
    }
}
