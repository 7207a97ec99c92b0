//! Deflates the built-in packs and the larger assets for the program to embed, and chooses flags for the linker.

use std::{env, fmt::Write, fs, io, path::Path, path::PathBuf, process::Command};

use flate2::{Compression, read::DeflateEncoder};

fn main() -> io::Result<()> {
    let mut table = String::from("&[\n");
    list_packs("", &mut table)?;
    fs::write(out_dir().join("built_in_packs.rs"), table + "]")?;
    fs::write(out_dir().join("languages.rs"), list_languages()?)?;
    deflate("assets/avatar.vrm")?;
    choose_linker_flags()
}

fn out_dir() -> PathBuf {
    env::var_os("OUT_DIR").expect("cargo sets OUT_DIR").into()
}

/// Puts the file at the same path under `OUT_DIR`, and gives the code that includes it.
fn deflate(path: &str) -> io::Result<String> {
    println!("cargo::rerun-if-changed={path}");
    let copy = out_dir().join(path);
    copy.parent().map(fs::create_dir_all).transpose()?;
    let mut deflated = DeflateEncoder::new(fs::File::open(path)?, Compression::best());
    io::copy(&mut deflated, &mut fs::File::create(copy)?)?;
    Ok(format!(r#"include_bytes!(concat!(env!("OUT_DIR"), "/", {path:?}))"#))
}

fn list_packs(prefix: &str, table: &mut String) -> io::Result<()> {
    println!("cargo::rerun-if-changed=packs/{prefix}");
    let folder = Path::new("packs").join(prefix);
    let mut entries = fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()?;
    entries.sort_by_key(fs::DirEntry::file_name);
    for entry in entries {
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with('.') {
            continue;
        }
        let path = format!("{prefix}{name}");
        if entry.file_type()?.is_dir() {
            list_packs(&format!("{path}/"), table)?;
        } else {
            let bytes = deflate(&format!("packs/{path}"))?;
            writeln!(table, "({path:?}, {bytes}),").map_err(io::Error::other)?;
        }
    }
    Ok(())
}

fn list_languages() -> io::Result<String> {
    println!("cargo::rerun-if-changed=assets/languages");
    let mut codes = Vec::new();
    for entry in fs::read_dir("assets/languages")? {
        codes.extend(entry?.file_name().to_string_lossy().strip_suffix(".ftl").map(str::to_owned));
    }
    codes.sort_by_key(|code| (code != "en", code.clone()));
    let row = |code| {
        let path = format!("assets/languages/{code}.ftl");
        let (source, bytes) = (fs::read_to_string(&path)?, deflate(&path)?);
        let facts = source.split_inclusive('\n').filter(|it| it.starts_with("language-"));
        let facts = String::from_iter(facts);
        Ok(format!("LanguageFile {{ code: {code:?}, facts: {facts:?}, deflated: {bytes} }},\n"))
    };
    Ok(format!("&[\n{}]", codes.iter().map(row).collect::<io::Result<String>>()?))
}

/// A release for Linux gets each of these that works here. `docs/performance.md` says what they save.
fn choose_linker_flags() -> io::Result<()> {
    let is = |variable, value| env::var(variable).is_ok_and(|it| it == value);
    if !is("PROFILE", "release") || !is("CARGO_CFG_TARGET_OS", "linux") {
        return Ok(());
    }
    let flags = [
        // Only glibc 2.36 and later can load packed relocations.
        "-Wl,-z,pack-relative-relocs".to_owned(),
        // Functions that are alike become one. GNU ld cannot do that.
        "-Wl,--icf=all".to_owned(),
        format!("-T{}", write_linker_script()?.display()),
    ];
    for flag in flags {
        if links_and_runs(&flag)? {
            println!("cargo::rustc-link-arg-bins={flag}");
        }
    }
    Ok(())
}

/// The kernel maps 64 KiB around each page that is used, so scattered functions keep far more resident than they fill.
/// `record_hot_code.py` writes the list. A name in it that no longer exists does no harm.
fn write_linker_script() -> io::Result<PathBuf> {
    const LIST: &str = "assets/packaging/hot_code.txt";
    println!("cargo::rerun-if-changed={LIST}");
    let sections = |name| format!(".text.{name}* .text.unlikely.{name}*\n");
    let sections = String::from_iter(fs::read_to_string(LIST)?.lines().map(sections));
    let path = out_dir().join("hot_code.ld");
    fs::write(
        &path,
        format!("SECTIONS {{ .text.hot : {{ *({sections}) }} }} INSERT BEFORE .text;"),
    )?;
    Ok(path)
}

/// Tries an empty program, with the linker that Perch will get.
fn links_and_runs(flag: &str) -> io::Result<bool> {
    let (source, program) = (out_dir().join("probe.rs"), out_dir().join("probe"));
    fs::write(&source, "fn main() {}")?;
    let variable = |name| env::var(name).ok().filter(|it| !it.is_empty());
    let mut rustc = Command::new(variable("RUSTC").unwrap_or("rustc".to_owned()));
    rustc.arg(&source).arg("-o").arg(&program).arg(format!("-Clink-arg={flag}"));
    rustc.args(variable("TARGET").map(|it| format!("--target={it}")));
    rustc.args(variable("RUSTC_LINKER").map(|it| format!("-Clinker={it}")));
    rustc.args(variable("CARGO_ENCODED_RUSTFLAGS").iter().flat_map(|it| it.split('\x1f')));
    let succeeds = |command: &mut Command| command.output().is_ok_and(|it| it.status.success());
    Ok(succeeds(&mut rustc) && succeeds(&mut Command::new(program)))
}
