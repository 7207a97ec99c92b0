//! Says what a download is, when it is no pack.

use std::{fs::File, io::Read, path::Path};

use crate::{base::text, source::is_lfs_pointer};

/// The endings of their names, and what they are with the remedy. The first is the most telling.
const KINDS: [(&[&str], &str); 11] = [
    (
        &[".moc3", ".moc", ".model3.json"],
        "a Live2D model, which only Live2D's own closed library can draw; record it as a GIF, and install that",
    ),
    (&[".skel", ".atlas"], "a Spine animation; export it from Spine as GIFs, and install those"),
    (
        &[".pmx", ".pmd", ".vmd"],
        "a MikuMikuDance file; convert the model to .glb in Blender, and install that",
    ),
    (
        &[".fbx", ".blend", ".dae", ".obj", ".stl", ".usdz"],
        "a 3D model of a kind that is not read; export it from Blender as .glb with its animations, and install that",
    ),
    (
        &[".unitypackage", ".assetbundle", ".pck"],
        "a game engine's package; export its art as GIFs or as a .glb, and install that",
    ),
    (
        &[".psd", ".kra", ".xcf", ".clip", ".procreate", ".svg"],
        "a drawing program's own file; export its frames as PNG, and use `perch new NAME --from` on them",
    ),
    (&[".mp4", ".webm", ".mov", ".mkv"], "a video; convert it to a GIF, and install that"),
    (
        &[".exe", ".msi", ".dmg", ".apk", ".appimage", ".deb"],
        "a program, which Perch never runs; look for a download of the pet alone",
    ),
    (
        &[".png", ".jpg", ".jpeg", ".webp", ".bmp"],
        "a still picture; make a pet of your pictures with `perch new NAME --from`, or on the panel's Create page",
    ),
    (
        &[".html", ".htm"],
        "a web page, and not the file that it offers; download that from the page's own button",
    ),
    (
        &[".crdownload", ".part", ".download"],
        "a download that has not finished; wait for it, or fetch it again",
    ),
];

/// With its rank: a lower one says more about a folder that holds it.
pub fn by_name(file: &str) -> Option<(usize, &'static str)> {
    let name = text::fold(file);
    let rank = KINDS.iter().position(|(endings, _)| endings.iter().any(|it| name.ends_with(it)))?;
    Some((rank, KINDS[rank].1))
}

/// What was saved under a pack's name may be something else, so its content counts first.
pub fn describe(path: &Path) -> Option<&'static str> {
    let mut start = Vec::new();
    path.is_file().then(|| File::open(path).ok())??.take(256).read_to_end(&mut start).ok()?;
    let opening = String::from_utf8_lossy(&start).trim_start().to_lowercase();
    if start.is_empty() {
        Some("an empty file; download it again")
    } else if is_lfs_pointer(&start) {
        Some("only a Git LFS pointer; download the file itself, or run `git lfs pull`")
    } else if ["<!doctype html", "<html"].iter().any(|it| opening.starts_with(it)) {
        by_name(".html").map(|it| it.1)
    } else {
        by_name(&path.to_string_lossy()).map(|it| it.1)
    }
}
