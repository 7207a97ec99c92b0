//! Lists the files of the built-in packs and of the languages, so that the binary can embed them.

use std::{env, fmt::Write, fs, io, path::Path};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=packs");
    let mut table = String::from("&[\n");
    list_files(Path::new("packs"), "", &mut table)?;
    table.push(']');
    let out_dir = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    fs::write(Path::new(&out_dir).join("built_in_packs.rs"), table)?;
    fs::write(Path::new(&out_dir).join("languages.rs"), list_languages()?)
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

fn list_files(folder: &Path, prefix: &str, table: &mut String) -> io::Result<()> {
    let mut entries = fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()?;
    entries.sort_by_key(fs::DirEntry::file_name);
    for entry in entries {
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with('.') {
            continue;
        }
        let path = format!("{prefix}{name}");
        if entry.file_type()?.is_dir() {
            list_files(&entry.path(), &format!("{path}/"), table)?;
        } else {
            let file = format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/packs/", {path:?})"#);
            writeln!(table, "({path:?}, include_bytes!({file})),").map_err(io::Error::other)?;
        }
    }
    Ok(())
}
