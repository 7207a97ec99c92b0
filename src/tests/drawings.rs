//! A new pet from an artist's drawings: their roles, their background and their size.

use std::{fs, path::Path};

use image::{Rgba, RgbaImage};

use super::harness::{Desk, built_ins, load};
use crate::{
    art::{Rgb, key_out, plain_background},
    formats::{Drawings, Role, starter},
    library::discover,
    pack::PackId,
};

/// A dark ring with a white middle, on `background`.
pub fn drawing(side: u32, background: [u8; 4]) -> RgbaImage {
    RgbaImage::from_fn(side, side, |x, y| {
        let from_edge = x.min(y).min(side - 1 - x).min(side - 1 - y) * 16 / side;
        Rgba(match from_edge {
            0..2 => background,
            2..6 => [60, 40, 120, 255],
            _ => [255; 4],
        })
    })
}

pub fn draw_all(folder: &Path, names: &[&str], background: [u8; 4]) {
    for file in names.iter().map(|it| folder.join(format!("{it}.png"))) {
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        drawing(32, background).save(file).unwrap();
    }
}

fn make(drawings: &Drawings, keys_out: bool) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in
        starter(("Mine", &PackId::from_name("mine")), Some(drawings), keys_out).unwrap()
    {
        fs::create_dir_all(folder.path().join(&name).parent().unwrap()).unwrap();
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    folder
}

fn read(names: &[&str]) -> Drawings {
    let folder = tempfile::tempdir().unwrap();
    draw_all(folder.path(), names, [0; 4]);
    Drawings::read(&[folder.path().to_owned()], None).unwrap()
}

#[test]
fn drawings_get_their_roles_however_they_are_named() {
    for (names, clips) in [
        (
            "Walk Cycle (1)|Walk Cycle (2)|Standing (1)|Sleeping (1)|Happy (1)",
            "happy:1 idle:1 sleep:1 walk:2",
        ),
        ("走路1|走路2|待机1|睡觉1|跳舞1|跳1", "dance:1 idle:1 jump:1 sleep:1 walk:2"),
        ("歩く_01|走る_01|座る_01|寝そべる_01|まばたき_01", "lie:1 run:1 sit:1 walk:1 まばたき:1"),
        ("걷기1|대기1|점프1", "idle:1 jump:1 walk:1"),
        ("Gato Caminar 1|Gato Sentado 1|Gato Dançar 1", "dance:1 sit:1 walk:1"),
        (
            "sleepyCat_walkLeft_0|sleepyCat_walkRight_0|sleepyCat_walkRight_1|sleepyCat_sitIdle_0",
            "sit:1 walk:2",
        ),
        ("walk left 1|walk right 1|walk right 2", "walk:2"),
        ("01_running|02_running|01_waving|icon|cover art", "run:2 wave:1"),
        (
            "teal_idle_8fps|teal_walk_8fps|teal_walk_fast_8fps|teal_with_ball_8fps|teal_fall_from_grab_8fps",
            "carry:1 fall:1 idle:1 run:1 walk:1",
        ),
        (
            "Idle/frame1|Idle/frame2|Big Stretch/0001|art/walk1|art/eat1",
            "big-stretch:1 eat:1 idle:2 walk:1",
        ),
        ("001|002|003", "idle:3"),
    ] {
        let pack =
            load(make(&read(&Vec::from_iter(names.split('|'))), false).path()).usable().unwrap();
        let mut made =
            Vec::from_iter(pack.clips.iter().map(|it| format!("{}:{}", it.name, it.frames.len())));
        made.sort();
        assert_eq!(made.join(" "), clips, "{names}");
    }
}

#[test]
fn it_walks_with_the_walk_cycle_and_with_nothing_else() {
    let drawings = read(&["Walk Cycle (1)", "Standing (1)", "Sleeping (1)", "Happy (1)"]);
    let mut desk = Desk::with_pet(&load(make(&drawings, false).path()).usable().unwrap());
    desk.set("instincts", false);
    let seen = Vec::from_iter(desk.watch(120));
    let steady = seen.windows(2).filter(|it| it[0].state == it[1].state);
    let (moving, still): (Vec<_>, Vec<_>) = steady.partition(|it| it[0].x != it[1].x);
    assert!(moving.len() > 100 && moving.iter().all(|it| it[1].clip == "walk"));
    assert!(still.len() > 100 && still.iter().filter(|it| it[1].clip == "walk").count() < 10);
}

#[test]
fn a_role_that_is_given_to_another_set_is_taken_from_the_first() {
    let mut drawings = read(&["idle1", "sit1", "strut1", "walk1"]);
    drawings.assign(2, Role::Known("walk"));
    drawings.assign(1, Role::Pastime);
    let pack = load(make(&drawings, false).path()).usable().unwrap();
    assert_eq!(
        Vec::from_iter(pack.clips.iter().map(|it| it.name.as_str())),
        ["idle", "sit-2", "walk"]
    );
}

#[test]
fn a_plain_background_goes_and_the_same_colour_inside_the_drawing_stays() {
    let mut image = drawing(32, [255; 4]);
    image[(3, 16)].0 = [158, 148, 188, 255];
    image[(0, 0)].0 = [247, 250, 244, 255];
    let background = plain_background(&image).unwrap();
    key_out(&mut image, background);
    assert_eq!(
        [(0, 0), (31, 9), (16, 16), (4, 10)].map(|at| image[at].0),
        [[0; 4], [0; 4], [255; 4], [60, 40, 120, 255]]
    );
    let [red, green, blue, alpha] = image[(3, 16)].0;
    assert!(
        [red, green, blue] == [60, 40, 120] && alpha.abs_diff(128) < 12,
        "a smooth edge leaves no halo"
    );

    assert_eq!(plain_background(&drawing(32, [0; 4])), None);
    let mut screen = drawing(32, [0, 255, 0, 255]);
    screen[(16, 16)].0 = [0, 255, 0, 255];
    key_out(&mut screen, Rgb([0, 255, 0]));
    assert_eq!(screen[(16, 16)][3], 0, "a green screen also shows through holes");
}

#[test]
fn check_warns_of_a_clip_on_a_larger_canvas_and_the_starter_names_its_own() {
    let folder = make(&read(&["idle1", "walk1", "dance1"]), false);
    assert!(
        fs::read_to_string(folder.path().join("pet.ron")).unwrap().contains("canvas of 32 x 32 px")
    );
    let warnings = || {
        let problems = discover(folder.path()).unwrap()[0].review(&built_ins()).problems;
        Vec::from_iter(
            problems.into_iter().map(|it| it.message).filter(|it| it.contains("changes size")),
        )
    };
    assert_eq!(warnings().len(), 0);
    drawing(96, [0; 4]).save(folder.path().join("dance/dance1.png")).unwrap();
    assert!(
        warnings()[0]
            .contains("dance (96 x 96 px, 3.0 times); draw them on its canvas of 32 x 32 px")
    );
}
