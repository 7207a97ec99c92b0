//! 7z archives, and downloads that are no pack.

use std::fs;

use super::installed;
use crate::{
    library::discover,
    tests::{
        download_fixtures::{block, encoded, write_dyberpet, write_woolly},
        fixtures::write_zip,
        harness::load,
    },
};

#[test]
fn a_7z_installs_as_its_folder_would() {
    let folder = tempfile::tempdir().unwrap();
    let (pets, archive) = (folder.path().join("pets"), folder.path().join("pets.7z"));
    write_dyberpet(&pets.join("派蒙"));
    write_woolly(&pets.join("sheep"));
    sevenz_rust2::compress_to_path(&pets, &archive).unwrap();
    assert_eq!(format!("{:?}", installed(&archive)), format!("{:?}", installed(&pets)));
    let bytes = fs::read(&archive).unwrap();
    fs::write(&archive, &bytes[..bytes.len() / 2]).unwrap();
    assert!(
        load(&archive).usable().unwrap_err().message.contains("cannot be read as a 7z archive")
    );
}

#[test]
fn what_is_refused_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let refusal = |name: &str| match discover(&folder.path().join(name)) {
        Ok(_) => load(&folder.path().join(name)).usable().unwrap_err().message,
        Err(error) => error.message,
    };
    let still = encoded(&block(32, 0), image::ImageFormat::Png);
    let files: [(&str, &[u8], &str); 8] = [
        ("cat.rar", b"Rar!\x1a\x07", "a rar archive"),
        ("setup.exe", b"MZ", "a program"),
        ("cat.FBX", b"Kaydara", "export it from Blender as .glb"),
        ("cat.psd", b"8BPS", "a drawing program's own file"),
        ("cat.png", &still, "a still picture"),
        ("page.zip", b"\n<!DOCTYPE html>", "a web page"),
        ("pointer.gif", b"version https://git-lfs", "Git LFS pointer"),
        ("empty.zip", b"", "an empty file"),
    ];
    for (name, content, what) in files {
        fs::write(folder.path().join(name), content).unwrap();
        assert!(refusal(name).contains(what), "{}", refusal(name));
    }
    write_zip(
        &folder.path().join("model.zip"),
        [("a/texture.png".to_owned(), still), ("a/girl.moc3".to_owned(), vec![0])],
    );
    assert!(refusal("model.zip").contains("girl.moc3 is a Live2D model"));
}
