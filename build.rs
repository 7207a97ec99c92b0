//! Prepares the built-in packs and the languages for the binary to embed, and chooses a flag for the linker.

use std::{env, fmt::Write, fs, io, path::Path, process::Command};

use flate2::{Compression, read::DeflateEncoder};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=packs");
    if has_packed_relocations() {
        println!("cargo::rustc-link-arg-bins=-Wl,-z,pack-relative-relocs");
    }
    let out_dir = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    let mut table = String::from("&[\n");
    deflate_files(Path::new("packs"), "", Path::new(&out_dir), &mut table)?;
    table.push(']');
    fs::write(Path::new(&out_dir).join("built_in_packs.rs"), table)?;
    fs::write(Path::new(&out_dir).join("languages.rs"), list_languages()?)
}

/// They make the program 4 MB smaller and quicker to start, but only glibc 2.36 and later can load them.
fn has_packed_relocations() -> bool {
    let version = || {
        let printed = Command::new("getconf").arg("GNU_LIBC_VERSION").output().ok()?.stdout;
        str::from_utf8(&printed).ok()?.trim().split('.').nth(1)?.parse::<u32>().ok()
    };
    env::var("HOST") == env::var("TARGET") && version().is_some_and(|minor| minor >= 36)
}

fn list_languages() -> io::Result<String> {
    println!("cargo::rerun-if-changed=assets/languages");
    let mut codes = Vec::new();
    for entry in fs::read_dir("assets/languages")? {
        codes.extend(entry?.file_name().to_string_lossy().strip_suffix(".ftl").map(str::to_owned));
    }
    codes.sort_by_key(|code| (code != "en", code.clone()));
    let row = |code| {
        let file =
            format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/assets/languages/{code}.ftl")"#);
        format!("({code:?}, include_str!({file})),\n")
    };
    Ok(format!("&[\n{}]", String::from_iter(codes.iter().map(row))))
}

fn deflate_files(
    folder: &Path,
    prefix: &str,
    out_dir: &Path,
    table: &mut String,
) -> io::Result<()> {
    fs::create_dir_all(out_dir.join(prefix))?;
    let mut entries = fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()?;
    entries.sort_by_key(fs::DirEntry::file_name);
    for entry in entries {
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with('.') {
            continue;
        }
        let path = format!("{prefix}{name}");
        if entry.file_type()?.is_dir() {
            deflate_files(&entry.path(), &format!("{path}/"), out_dir, table)?;
        } else {
            let mut deflated =
                DeflateEncoder::new(fs::File::open(entry.path())?, Compression::best());
            io::copy(&mut deflated, &mut fs::File::create(out_dir.join(&path))?)?;
            let file = format!(r#"concat!(env!("OUT_DIR"), "/", {path:?})"#);
            writeln!(table, "({path:?}, include_bytes!({file})),").map_err(io::Error::other)?;
        }
    }
    Ok(())
}
