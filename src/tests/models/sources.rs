//! Models whose `src` is an address or a zip. The server is a real one, on loopback.

use std::{
    fs,
    io::{Read, Write},
    sync::{Arc, Mutex},
    time::Duration,
};

use serde_json::{Value, json};

use super::{Gltf, Workshop, complaints, model, write_manifest};
use crate::{
    formats::Permits,
    tests::{
        fixtures::write_zip,
        model_fixtures::{Server, hash_of},
    },
};

fn downloading() -> Permits {
    Permits { download: Some(Box::new(|_, _| {})), ..Permits::default() }
}

fn with_source(src: Value) -> Workshop {
    let workshop = Workshop::new();
    write_manifest(&workshop.path("pet"), &model(json!({"src": src})));
    workshop
}

fn zip_of(files: &[(&str, &[u8])]) -> Vec<u8> {
    let file = tempfile::NamedTempFile::new().unwrap();
    write_zip(file.path(), files.iter().map(|(name, bytes)| (name.to_string(), bytes.to_vec())));
    fs::read(file).unwrap()
}

#[test]
fn only_installing_downloads_and_then_only_once() {
    let glb = Gltf::puppet().glb();
    let server = Server::serving(glb.clone());
    let workshop = with_source(json!({"url": server.url, "hash": hash_of(&glb)}));
    assert!(
        complaints(&workshop.load("pet"))
            .contains("src.url: it has not been downloaded; run `perch install`")
    );
    assert!(workshop.install("pet", &Permits::default()).is_err());
    assert_eq!(server.requests(), 0);

    let reports = Arc::new(Mutex::new(Vec::new()));
    let record = reports.clone();
    let progress = move |done, total| record.lock().unwrap().push((done, total));
    workshop
        .install("pet", &Permits { download: Some(Box::new(progress)), ..Permits::default() })
        .unwrap();
    assert_eq!(reports.lock().unwrap().last(), Some(&(glb.len() as u64, Some(glb.len() as u64))));
    workshop.load("pet").usable().unwrap();
    fs::remove_dir_all(workshop.path("home/cache")).unwrap();
    workshop.load("home/packs/pet").usable().unwrap();
    assert_eq!(server.requests(), 1);
}

#[test]
fn a_file_in_the_folder_with_the_hash_is_used_whatever_its_name() {
    let (glb, server) = (Gltf::puppet().glb(), Server::serving(Vec::new()));
    let workshop = with_source(json!({"url": server.url, "hash": hash_of(&glb)}));
    fs::write(workshop.path("pet/a decoy.glb"), "no").unwrap();
    fs::write(workshop.path("pet/saved by hand"), glb).unwrap();
    workshop.install("pet", &downloading()).unwrap();
    assert_eq!(server.requests(), 0);
}

#[test]
fn a_model_that_was_put_into_the_library_by_hand_gets_its_file_there() {
    let (glb, workshop) = (Gltf::puppet().glb(), Workshop::new());
    let url = Server::serving(glb.clone()).url.replace("pet", "my pét");
    write_manifest(
        &workshop.path("home/packs/pet"),
        &model(json!({"src": {"url": url, "hash": hash_of(&glb)}})),
    );
    fs::write(workshop.path("home/packs/pet/edited.glb"), "edited").unwrap();
    let said = complaints(&workshop.load("home/packs/pet"));
    assert!(
        said.contains(&format!("edited.glb is not used, since its hash is {}", hash_of(b"edited"))),
        "{said}"
    );
    workshop.install("home/packs/pet", &downloading()).unwrap();
    fs::remove_dir_all(workshop.path("home/cache")).unwrap();
    workshop.load("home/packs/pet").usable().unwrap();
}

#[test]
fn a_download_that_goes_wrong_says_how_and_leaves_nothing() {
    let endless = |stream: &mut std::net::TcpStream| {
        let _ = stream.write_all(b"HTTP/1.1 200 OK\r\nConnection: close\r\n\r\n");
        while stream.write_all(&[0; 4096]).is_ok() {}
    };
    let saying =
        |answer: &'static [u8]| Server::answering(move |stream| drop(stream.write_all(answer)));
    let silent = Server::answering(|stream| drop(stream.read(&mut [0])));
    let small = || Permits { max_download_bytes: 1 << 20, ..downloading() };
    let impatient = Permits { download_timeout: Duration::from_millis(200), ..downloading() };
    for (url, permits, reason) in [
        (
            Server::serving(b"other".to_vec()).url,
            downloading(),
            format!("has the hash {}", hash_of(b"other")),
        ),
        (
            saying(b"HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n").url,
            downloading(),
            "404".into(),
        ),
        (
            saying(b"HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\ncut").url,
            downloading(),
            "cannot be downloaded".into(),
        ),
        (
            saying(b"HTTP/1.1 200 OK\r\nContent-Length: 9000000\r\n\r\n").url,
            small(),
            "limit of 1 MiB".into(),
        ),
        (Server::answering(endless).url, small(), "limit of 1 MiB".into()),
        (silent.url, impatient, "timeout".into()),
        ("file:///pet.glb".to_owned(), downloading(), "only https".into()),
    ] {
        let workshop = with_source(json!({"url": url, "hash": hash_of(b"wanted")}));
        let said = workshop.install("pet", &permits).unwrap_err();
        assert!(said.contains(&reason), "{reason}: {said}");
        assert!(!workshop.path("home/packs").exists() && !workshop.path("home/cache").exists());
    }
}

#[test]
fn a_zip_is_pinned_by_the_hash_of_its_chosen_members() {
    // What `nix hash path` gives for a folder that holds these two files.
    const HASH: &str = "sha256-JOueb1T3OKCdCJ9HIebzjPZejpMjLCNYr6+dydd7twc=";
    let members: [(&str, &[u8]); 3] =
        [("readme", b"left out"), ("Dir/a.txt", b"one"), ("Dir/a/b.txt", b"two")];
    let server = Server::serving(zip_of(&members));
    let workshop = with_source(json!({"url": server.url, "hash": HASH, "unzip": "Dir/*"}));
    let said = workshop.install("pet", &downloading()).unwrap_err();
    assert!(said.contains("no .glb or .gltf is among the unpacked files"), "{said}");
}

#[test]
fn a_gltf_in_a_zip_finds_its_own_files() {
    let Gltf { mut document, data } = Gltf::puppet();
    document["buffers"] = json!([{"byteLength": data.len(), "uri": "../data/pet.bin"}]);
    let zip = zip_of(&[
        ("Dir/gltf/pet.gltf", document.to_string().as_bytes()),
        ("Dir/data/pet.bin", &data),
    ]);
    let workshop = with_source(json!({"path": "pet.zip", "unzip": "Dir/*"}));
    fs::write(workshop.path("pet/pet.zip"), zip).unwrap();
    assert_eq!(complaints(&workshop.load("pet")), "");

    fs::write(workshop.path("pet/pet.zip"), zip_of(&[("Dir/../../pet.glb", b"")])).unwrap();
    assert!(complaints(&workshop.load("pet")).contains("leads out of the pack"));
}
