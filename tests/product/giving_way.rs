//! A real terminal, maximised, in which someone types.

use crate::{
    community_fixtures::write_shimeji_images,
    desktop::{Desktop, HEIGHT},
    process::Process,
    user::User,
    waiting::wait_until,
};

const SAMPLES: usize = 40;
const PAPER: [u8; 4] = [255; 4];
const INK: [u8; 4] = [0, 0, 0, 255];

#[test]
#[ignore = "needs Xvfb and xterm; use tests/run"]
fn the_text_is_clear_of_a_sprite_a_shimeji_and_a_model_while_the_user_types() {
    let desktop = Desktop::start();
    let user = User::at(&desktop);
    let options = "-maximized -title Terminal -bg white -fg black -e cat";
    let _terminal = Process::start(desktop.command("xterm").args(options.split(' ')));
    wait_until("it to be maximised", || desktop.wait_for_window("Terminal")[3] > HEIGHT - 60);
    let text = desktop.wait_for_window("Terminal");
    let is_clear = || desktop.picture(text).pixels().all(|it| it.0 == PAPER || it.0 == INK);
    // Sixteen keys take half a second.
    let type_a_little = || desktop.xdotool("type --delay 60 abcdefghijklmnop");
    write_shimeji_images(&user.path("perch/packs/shimeji"));
    desktop.xdotool("mousemove 1700 300");
    let _host = user.start();

    for pack in ["cat", "shimeji", "dog3d"] {
        user.run_all(["remove --all", "set give_way false"]);
        user.run(&format!("add {pack} --at 500,{HEIGHT}"));
        wait_until("it to be in the way", || !is_clear());
        user.run("set give_way true");
        (0..10).for_each(|_| type_a_little());
        let sample = |_: &usize| {
            type_a_little();
            is_clear()
        };
        let clear = (0..SAMPLES).filter(sample).count();
        desktop.keep_screenshot(&format!("giving-way-{pack}"));
        assert!(clear * 100 >= SAMPLES * 95, "{pack}: {clear} of {SAMPLES}");
        wait_until("it to come back", || !is_clear());
    }
}
