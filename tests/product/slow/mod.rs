//! Run by `tests/run --slow`.

mod desktops;
mod packages;
mod trixie;
mod wine;

use std::{process::Command, thread, time::Duration};

use rand::{RngExt, SeedableRng, rngs::StdRng};
use rustix::process::Signal;
use serde_json::json;

use crate::{
    fixtures::statue,
    model_fixtures::{model, write_manifest},
    process::Process,
    user::User,
    waiting::wait_for,
};

#[test]
#[ignore = "slow; use tests/run --slow"]
fn two_hundred_kills_during_saving_lose_nothing_that_was_acknowledged() {
    let user = User::new();
    let mut random = StdRng::seed_from_u64(1);
    let mut host = user.start();
    user.run("set name 0");
    let mut saved = 0_u64;
    for _ in 0..200 {
        // Each name is a save, so the host is saving nearly all the time.
        let mut script = user.connect();
        let renamer = thread::spawn(move || {
            let acknowledged = (saved + 1..).take_while(|number| {
                script.send(format!(
                    "{}\n",
                    json!({"command": "set", "key": "name", "value": number})
                ));
                script.receive().inspect(|reply| assert_eq!(*reply, json!({"ok": true}))).is_some()
            });
            acknowledged.last().unwrap_or(saved)
        });
        thread::sleep(Duration::from_micros(random.random_range(0..100_000)));
        host.end_with(Signal::KILL);
        let acknowledged = renamer.join().unwrap();

        host = user.start();
        saved = user.pet().name.parse().unwrap();
        assert!((acknowledged..=acknowledged + 1).contains(&saved), "{saved} for {acknowledged}");
        assert_eq!(host.output(), "", "the save needed mending");
    }
    assert!(saved > 0, "no save was ever under way");
}

#[test]
#[ignore = "needs user namespaces; use tests/run --slow"]
fn with_no_file_watches_left_it_says_so_and_still_reloads() {
    for limit in ["max_inotify_watches", "max_inotify_instances"] {
        let user = User::new();
        // The limit is that of a namespace of its own.
        let script = format!("echo 0 >/proc/sys/user/{limit} && exec \"$0\" --virtual");
        let mut command = user.program("unshare");
        command.args(["--map-root-user", "sh", "-c", &script, env!("CARGO_BIN_EXE_perch")]);
        let host = Process::start(command.env("PERCH_HOME", user.path("perch")));
        host.prints("looking for changes every two seconds");
        wait_for("the host", || user.try_status());
        let mut manifest = statue("block");
        user.replace_pets(&manifest, "60,1080");
        for name in ["Once", "Twice"] {
            manifest["name"] = json!(name);
            user.write("perch/packs/block/pal.json", &manifest);
            user.sees(name, |pet| pet.name == name);
        }
    }
}

const MAKE_A_BLEND: &str = "
import bpy, sys
cube = bpy.data.objects['Cube']
picture = bpy.data.images.new('fur', 4, 4)
picture.generated_color = (0, 1, 0, 1)
picture.filepath_raw = sys.argv[-1] + '/fur.png'
picture.save()
nodes = cube.active_material.node_tree
texture = nodes.nodes.new('ShaderNodeTexImage')
texture.image = bpy.data.images.load(sys.argv[-1] + '/fur.png')
nodes.links.new(texture.outputs['Color'], nodes.nodes['Principled BSDF'].inputs['Base Color'])
for frame in (1, 25):
    cube.rotation_euler.z = frame / 25
    cube.keyframe_insert('rotation_euler', frame=frame)
cube.animation_data.action.name = 'Spin'
bpy.ops.wm.save_as_mainfile(filepath=sys.argv[-1] + '/pet.blend')
bpy.ops.file.make_paths_relative()
bpy.ops.wm.save_mainfile()
";

#[test]
#[ignore = "needs Blender; use tests/run --slow"]
fn blender_converts_a_model_only_when_asked_to() {
    let user = User::new();
    let with_script = |script: &str| {
        let src = json!({"path": "pet.blend", "blender": "convert.py"});
        let clips = json!({"idle": "Spin", "walk": "Spin"});
        write_manifest(
            &user.path("pet"),
            &model(json!({"src": src, "feet": null, "clips": clips})),
        );
        user.write("pet/convert.py", script);
    };
    let marker = user.path("ran");
    with_script(&format!("open({marker:?}, 'w')"));
    let mut blender = Command::new("blender");
    blender.args([
        "-b",
        "--factory-startup",
        "--python-exit-code",
        "1",
        "--python-expr",
        MAKE_A_BLEND,
        "--",
    ]);
    assert!(blender.arg(user.path("pet")).output().unwrap().status.success());
    // A script of the same name where the user happens to be must not be taken for the pack's.
    user.write("convert.py", "raise Exception('the wrong script')");

    user.fail("check pet", 1, "cannot run");
    user.fail("install pet", 1, "--run-blender");
    assert!(!marker.exists());
    user.fail("install pet --run-blender", 1, "wrote no glTF");
    assert!(marker.exists());
    with_script("raise ValueError('no such bone')");
    user.fail("install pet --run-blender", 1, "no such bone");

    with_script("import bpy, sys\nbpy.ops.export_scene.gltf(filepath=sys.argv[-1])");
    user.run("install pet --run-blender");
    std::fs::remove_dir_all(user.path("perch/cache")).unwrap();
    std::fs::remove_dir_all(user.path("pet")).unwrap();
    user.run("export pet --format obj --out frames");
    assert_eq!(
        image::open(user.path("frames/cat.png")).unwrap().into_rgba8()[(9, 9)].0,
        [0, 255, 0, 255]
    );
}
