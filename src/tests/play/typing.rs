//! Typing along in focus mode.

use std::time::Duration;

use crate::{
    platform::DesktopEvent,
    tests::{
        fixtures::statue,
        harness::{Desk, built_in, pack_of},
    },
};

fn press(desk: &mut Desk, then_seconds: f64) {
    desk.pet_app.deliver(vec![DesktopEvent::KeyDown { at: Duration::ZERO }]);
    desk.run(then_seconds);
}

#[test]
fn paws_alternate_and_a_long_burst_and_a_pause_each_show() {
    for pack in ["cat", "sheep", "frog", "cat3d", "dog3d"] {
        let mut desk = Desk::with_pet(&built_in(pack));
        desk.set("focus", true);
        desk.run(3.0);
        let clips = Vec::from_iter((0..40).map(|_| {
            press(&mut desk, 0.2);
            desk.pet().clip
        }));
        assert!(
            clips[..28].chunks(2).all(|it| it == ["typing_right", "typing_left"]),
            "{pack}: {clips:?}"
        );
        assert!(
            clips[31..36].iter().all(|it| it == "typing_fast") && clips[39] != "typing_fast",
            "{pack}: {clips:?}"
        );
        desk.run(1.0);
        assert_eq!(desk.pet_app.compose().changes_at, None, "{pack} types on by itself");
        desk.run(2.0);
        assert_eq!(desk.pet().clip, "typing_pause");
    }
}

#[test]
fn a_pet_with_no_paws_drawn_leans_one_way_and_then_the_other() {
    let mut desk = Desk::with_pet(&pack_of(&statue("statue")));
    desk.set("focus", true);
    desk.run(1.0);
    let upright = desk.sprites()[0].bounds();
    let leans = [(); 4].map(|()| {
        press(&mut desk, 0.02);
        (desk.sprites()[0].bounds().center().x - upright.center().x).signum()
    });
    assert!(leans.windows(2).all(|it| it[0] == -it[1]), "{leans:?}");
}
