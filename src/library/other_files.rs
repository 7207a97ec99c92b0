//! Says what a download is, when it is no pack.

use std::{fs::File, io::Read, path::Path};

use crate::{
    base::{language::t, text},
    source::is_lfs_pointer,
};

/// The endings of their names, and their kind in `find-it-is` and `find-file-is`. The first is the most telling.
const KINDS: [(&[&str], &str); 11] = [
    (&[".moc3", ".moc", ".model3.json"], "live2d"),
    (&[".skel", ".atlas"], "spine"),
    (&[".pmx", ".pmd", ".vmd"], "mmd"),
    (&[".fbx", ".blend", ".dae", ".obj", ".stl", ".usdz"], "model"),
    (&[".unitypackage", ".assetbundle", ".pck"], "engine"),
    (&[".psd", ".kra", ".xcf", ".clip", ".procreate", ".svg"], "drawing"),
    (&[".mp4", ".webm", ".mov", ".mkv"], "video"),
    (&[".exe", ".msi", ".dmg", ".apk", ".appimage", ".deb"], "program"),
    (&[".png", ".jpg", ".jpeg", ".webp", ".bmp"], "picture"),
    (&[".html", ".htm"], "page"),
    (&[".crdownload", ".part", ".download"], "partial"),
];

/// With its rank: a lower one says more about a folder that holds it.
pub fn by_name(file: &str) -> Option<(usize, &'static str)> {
    let name = text::fold(file);
    let rank = KINDS.iter().position(|(endings, _)| endings.iter().any(|it| name.ends_with(it)))?;
    Some((rank, KINDS[rank].1))
}

/// What was saved under a pack's name may be something else, so its content counts first.
pub fn describe(path: &Path) -> Option<String> {
    let mut start = Vec::new();
    path.is_file().then(|| File::open(path).ok())??.take(256).read_to_end(&mut start).ok()?;
    let opening = String::from_utf8_lossy(&start).trim_start().to_lowercase();
    // Not translated: it is how a web page begins.
    let is_page = ["<!doctype html", "<html"].iter().any(|it| opening.starts_with(it));
    let kind = if start.is_empty() {
        Some("empty")
    } else if is_lfs_pointer(&start) {
        Some("lfs")
    } else if is_page {
        by_name(".html").map(|it| it.1)
    } else {
        by_name(&path.to_string_lossy()).map(|it| it.1)
    };
    kind.map(|kind| t!("find-it-is", kind))
}
