//! Frames are kept within a budget, and the slow ones hold no pet up.

use std::{
    sync::{Arc, Mutex, mpsc},
    time::Duration,
};

use bevy::math::Vec2;
use serde_json::json;

use super::{
    fixtures::statue,
    harness::{Desk, FLOOR, built_in, pack_of},
};
use crate::{
    art::Rendering,
    desk::ShownFrames,
    paint::{FrameCache, FrameLook},
};

#[test]
fn the_cache_keeps_to_its_budget_and_lets_go_of_a_pack_that_is_gone() {
    let (pack, mut cache) = (pack_of(&statue("block")), FrameCache::default());
    let mut picture = |zoom: u8| {
        let stretch = Vec2::splat(zoom.into());
        let look = FrameLook { stretch, ..FrameLook::usual(Rendering::Crisp) };
        cache.picture(&pack.default_clip.frames[0], &look).unwrap()
    };
    let (often, once) = (picture(1), picture(2));
    // These come to 22 MiB.
    for zoom in 10..=17 {
        picture(zoom);
        assert_eq!(picture(1), often);
    }
    assert_ne!(picture(2), once);
    assert!(cache.bytes() <= 14 << 20);
    drop(pack);
    cache.forget_gone_art();
    assert_eq!(cache.bytes(), 0);
}

#[test]
fn while_a_model_is_being_painted_it_keeps_its_last_picture_and_others_are_drawn() {
    // The painter stops after each frame, until the test hears of that frame.
    let (wake, woken) = mpsc::sync_channel(0);
    let wake = Mutex::new(wake);
    let frames = FrameCache::with_painter(Arc::new(move || _ = wake.lock().unwrap().send(())));
    let painted = || woken.recv_timeout(Duration::from_secs(60)).unwrap();
    let mut desk = Desk::with_pet(&pack_of(&statue("block")));
    desk.pet_app.act(|world| world.insert_resource(ShownFrames::new(frames)));
    desk.add(&built_in("cat3d"), 900.0, FLOOR);
    assert_eq!(desk.sprites().len(), 1);
    painted();
    let first = desk.sprites().remove(1).picture;

    desk.command(json!({"command": "set", "key": "size", "value": 150, "pet": "cat3d-1"}));
    assert_eq!(desk.sprites()[1].picture, first);
    painted();
    assert!(desk.sprites()[1].picture.size_px().y > first.size_px().y);
}
