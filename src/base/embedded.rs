//! Files that `build.rs` has deflated into the program.

use std::io::Read;

use flate2::bufread::DeflateDecoder;

pub fn open(deflated: &[u8]) -> impl Read {
    DeflateDecoder::new(deflated)
}

pub fn inflate(deflated: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    // Not translated: only a fault in the build could show it.
    open(deflated).read_to_end(&mut bytes).expect("build.rs deflated it");
    bytes.shrink_to_fit();
    bytes
}
