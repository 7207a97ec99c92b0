//! The arithmetic of poses and clips.

use bevy::math::Vec3;
use serde_json::json;

use super::{assert_near, corners, puppet, rig_of, take_of, vertices};
use crate::rig::Zone;

#[test]
fn proportions_give_the_formats_test_vectors() {
    let shaped = |proportions, follow| {
        corners(&puppet(json!({"proportions": proportions, "follow": follow})), "idle", 0)
    };
    let (alone, following) = (json!({}), json!({"IK": "B"}));

    let [a, b, c] = shaped(json!({"A": {"scale": [3, 2, 1]}}), &alone);
    assert_near(a, [0.3, 1.0, 0.0]);
    assert_near(b, [0.0, 2.5, 0.0]);
    assert_near(c, [0.0, 2.0, 0.0]);
    assert_near(shaped(json!({"A": {"scale": [1, 2, 1]}}), &following)[2], [0.0, 3.0, 0.0]);
    let [_, b, c] = shaped(json!({"B": {"scale": [1, 0.5, 1]}}), &following);
    assert_near(b, [0.0, 1.25, 0.0]);
    assert_near(c, [0.0, 1.5, 0.0]);
    let [a, b, c] = shaped(json!({"A": {"aim": [1, 0, 0]}}), &following);
    assert_near(a, [0.5, -0.1, 0.0]);
    assert_near(b, [1.5, 0.0, 0.0]);
    assert_near(c, [2.0, 0.0, 0.0]);
    assert_near(shaped(json!({"A": {"rot": [0, 0, -90]}}), &alone)[1], [1.5, 0.0, 0.0]);
}

#[test]
fn proportions_hold_on_top_of_a_clips_own_motion() {
    let pack = puppet(
        json!({"proportions": {"A": {"rot": [0, 0, -90]}}, "clips": {"slid": {"clip": "Slide", "hold": "last"}}}),
    );
    assert_near(corners(&pack, "slid", 0)[1], [1.5, -1.0, 0.0]);
}

#[test]
fn a_key_turns_about_z_then_x_then_y_in_the_bodys_axes_and_then_aims() {
    let keyed = |key| {
        let manifest =
            json!({"keys": {"k": key}, "follow": {"IK": "B"}, "clips": {"k": {"key": "k"}}});
        corners(&puppet(manifest), "k", 0)
    };
    assert_near(keyed(json!({"rot": {"A": [90, 0, 0]}}))[1], [0.0, 0.0, 1.5]);
    assert_near(keyed(json!({"rot": {"A": [90, 90, 0]}}))[1], [1.5, 0.0, 0.0]);
    assert_near(keyed(json!({"rot": {"A": [90, 0, 90]}}))[1], [-1.5, 0.0, 0.0]);
    // The child is listed first, and turns about the body's x, not its parent's.
    let [_, b, c] = keyed(json!({"rot": {"B": [90, 0, 0], "A": [0, 90, 0]}}));
    assert_near(b, [0.0, 1.0, 0.5]);
    assert_near(c, [0.0, 1.0, 1.0]);
    assert_near(
        keyed(json!({"aim": {"A": [0, 0, 5]}, "rot": {"A": [0, 0, 45]}}))[1],
        [0.0, 0.0, 1.5],
    );
    assert_near(keyed(json!({"from": "Slide", "at": 0.25}))[1], [0.25, 1.5, 0.0]);
}

#[test]
fn each_form_of_clip_has_its_frames() {
    let pack = puppet(json!({
        "keys": {"bent": {"rot": {"A": [0, 0, -90]}}, "slide": {"rot": {"A": [90, 0, 0]}}},
        "clips": {
            "slide": "Slide", "sit": "Slide",
            "part": {"clip": "Slide", "start": 0.25, "end": 0.75, "fps": 4},
            "held": {"clip": "Slide", "hold": 0.5},
            "breathing": {"key": "bent", "layers": [{"bone": "B", "scale": [0, 0.1, 0]}]},
            "bend": {"blend": ["idle", "bent"]},
            "snap": {"blend": ["slide", "bent"], "seconds": 0.05},
            "back": {"reverse": "part"}
        }
    }));
    let xs = |clip| -> Vec<f32> {
        let frames = 0..take_of(&pack, clip).frames.len();
        frames.map(|frame| (corners(&pack, clip, frame)[1].x * 100.0).round() / 100.0).collect()
    };
    let shape = |clip| (take_of(&pack, clip).frames.len(), take_of(&pack, clip).is_loop);
    assert_eq!((shape("slide"), xs("slide")[24]), ((25, false), 1.0));
    assert_eq!((shape("sit"), xs("sit")[23]), ((24, true), 0.96));
    assert_eq!(
        (xs("part"), xs("back"), xs("held")),
        (vec![0.25, 0.5, 0.75], vec![0.75, 0.5, 0.25], vec![0.5])
    );
    assert_eq!((shape("breathing"), shape("bend")), ((36, true), (14, false)));
    assert_eq!(pack.clip("held").unwrap().length().as_secs(), 3);
    // A third of the way is 7/27 of the turn, and "slide" is the clip and not the key.
    let turn = 90_f32.to_radians() * 7.0 / 27.0;
    assert_eq!(shape("snap").0, 4);
    assert_near(corners(&pack, "snap", 1)[1], [1.5 * turn.sin(), 1.5 * turn.cos(), 0.0]);
}

#[test]
fn a_layer_is_a_sine_whose_phase_is_in_cycles_and_the_last_turn_wins() {
    let layered = |layers, frame| {
        let clip = json!({"clip": "Idle", "hold": 0, "seconds": 2, "fps": 2, "layers": layers});
        corners(&puppet(json!({"follow": {"IK": "B"}, "clips": {"wag": clip}})), "wag", frame)
    };
    let wag = json!({"bone": "A", "rot": [0, 0, -90], "period": 2});
    assert_near(layered(json!([wag]), 0)[1], [0.0, 1.5, 0.0]);
    assert_near(layered(json!([wag]), 1)[2], [2.0, 0.0, 0.0]);
    let nod = json!({"bone": "A", "rot": [90, 0, 0], "period": 2, "phase": 0.5});
    assert_near(layered(json!([wag, nod]), 1)[1], [0.0, 0.0, -1.5]);
    assert_near(
        layered(json!([{"bone": "B", "scale": [0, 0.5, 0], "phase": 0.25}]), 0)[1],
        [0.0, 1.75, 0.0],
    );
}

#[test]
fn it_stands_at_its_height_and_every_frame_rests_on_the_floor_unless_it_flies_or_hangs() {
    let pack = puppet(json!({
        "zones": {"scruff": "B"},
        "keys": {"down": {"rot": {"A": [0, 0, 180]}}},
        "clips": {
            "dive": {"blend": ["idle", "down"]},
            "hover": {"clip": "Idle", "loop": true, "lift": 0.12},
            "hop": {"clip": "Idle", "fps": 8, "lift": 0.12},
            "dangle": {"clip": "Slide", "hang": true}
        }
    }));
    let standing = &take_of(&pack, "idle").frames[0];
    assert_near(standing.min, [-0.125, 0.0, -0.125]);
    assert_near(standing.max, [0.125, 0.5, 0.125]);
    let lows = |clip| -> Vec<f32> {
        let lowest =
            |frame| vertices(&pack, clip, frame).iter().map(|it| it.y).fold(f32::MAX, f32::min);
        (0..take_of(&pack, clip).frames.len())
            .map(|frame| (lowest(frame) * 1000.0).round())
            .collect()
    };
    assert!(lows("dive").iter().all(|low| *low == 0.0));
    assert!(lows("hover").iter().all(|low| *low == 120.0));
    assert_eq!(lows("hop"), [0.0, 60.0, 120.0, 120.0, 120.0, 120.0, 120.0, 60.0, 0.0]);
    for still in &take_of(&pack, "dangle").frames {
        assert_near(still.zones[Zone::Scruff], standing.zones[Zone::Scruff].into());
    }
}

#[test]
fn zones_are_on_the_skin_or_at_a_joint() {
    let pack = puppet(
        json!({"zones": {"scruff": "A", "head": "Base", "chin": {"bone": "B", "at": "joint"}}}),
    );
    let (zones, origin) = (take_of(&pack, "idle").frames[0].zones, Vec3::new(-0.125, 0.0, -0.125));
    assert_near(zones[Zone::Scruff] - origin, [0.0, 0.125, 0.0]);
    assert_near(zones[Zone::Head] - origin, [0.0, 0.5, 0.0]);
    assert_near(zones[Zone::Chin] - origin, [0.0, 0.25, 0.0]);
    assert!(vertices(&pack, "idle", 0).iter().any(|it| it.abs_diff_eq(zones[Zone::Back], 1e-5)));
}

#[test]
fn the_walk_plays_as_fast_as_its_planted_feet_must_move() {
    // The foot goes back at 0.4 heights a second.
    for (height, speed, rate) in [(0.5, 0.25, 1.25), (2.0, 0.48, 0.6), (0.1, 0.12, 3.0)] {
        let pack = puppet(json!({"height": height}));
        let actual_speed = pack.body.figure.as_ref().unwrap().walk_metres_per_second;
        let actual_rate = pack.state("walk").unwrap().steps[0].rate;
        assert!((actual_speed / speed - 1.0).abs() < 0.06, "{height}: {actual_speed}");
        assert!((actual_rate / rate - 1.0).abs() < 0.06, "{height}: {actual_rate}");
    }
}

#[test]
fn a_flat_colour_is_a_column_that_darkens_toward_the_floor() {
    let pack = puppet(json!({"colors": {"Coat": "#ff8000"}}));
    let rig = rig_of(&pack);
    let texel = |vertex: usize| {
        let uv = rig.mesh.vertices[vertex].uv;
        rig.texture[((uv.x * 8.0) as u32, (uv.y * 64.0) as u32)].0
    };
    assert_eq!(rig.texture.dimensions(), (8, 64));
    // 0.72 in linear light is 221 of 255.
    assert_eq!([texel(2), texel(3)], [[255, 128, 0, 255], [221, 110, 0, 255]]);
}
