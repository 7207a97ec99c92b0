//! Commands about packs, which need no running host.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::Arc,
};

use serde::Serialize;

use super::output::{as_json, complain, download_bar, for_a_shell, print, print_table, spinner};
use crate::{
    base::{
        error::{Error, Result, failure},
        opener::open_in_desktop,
        text::count,
    },
    formats::{Format, Found, Loaded, MODEL_MANIFEST, Permits},
    library::{
        self, Installed, Library, LibraryRoots, comments_file, default_model, discover,
        install_all, model_menu,
    },
    pack::{MenuPlace, Pack, PackId, PackKey},
    settings::Home,
    syntax::{Problem, Severity, abridged},
};

/// The JSON of `check` and `list`. Fields may be added, and never removed or renamed.
#[derive(Serialize)]
struct PackList<'a> {
    packs: Vec<ListedPack<'a>>,
}

#[derive(Serialize)]
struct ListedPack<'a> {
    id: &'a str,
    name: &'a str,
    format: &'a str,
    path: String,
    built_in: bool,
    author: Option<&'a str>,
    license: Option<&'a str>,
    description: Option<&'a str>,
    version: Option<&'a str>,
    credit: Option<&'a str>,
    private: bool,
    rights: Option<&'a str>,
    model: Option<ListedModel<'a>>,
    care: Option<ListedCare>,
    /// It is one pose, for any pet.
    pose: bool,
    toy: bool,
    /// The ids of a scene's props, hotspots, actors and voices.
    pieces: Vec<&'a str>,
    kind: &'a [String],
    prompts: usize,
    card: Option<ListedCard<'a>>,
    clips: BTreeMap<&'a str, ListedClip>,
    problems: &'a [Problem],
}

#[derive(Serialize)]
struct ListedCard<'a> {
    title: Option<&'a str>,
    description: Option<&'a str>,
    author: Option<&'a str>,
    link: Option<&'a str>,
}

#[derive(Serialize)]
struct ListedModel<'a> {
    group: &'a str,
    order: f64,
    default: bool,
    triangles: Option<usize>,
}

#[derive(Serialize)]
struct ListedCare {
    items: usize,
    jobs: usize,
    events: usize,
    applies: bool,
}

#[derive(Serialize)]
struct ListedClip {
    frames: usize,
}

fn listing<'a>(packs: &'a [Loaded], home: &Home) -> PackList<'a> {
    let roots = LibraryRoots::of(home);
    let imports = roots.imports();
    let packs = packs.iter().map(|Loaded { found, about, pack, care, guide, problems, .. }| {
        let clips = pack.iter().flat_map(|pack| &pack.clips);
        let card = [&about.card_title, &about.card_description, &about.artist, &about.link]
            .map(Option::as_deref);
        let [title, description, author, link] = card;
        let listed_card = ListedCard { title, description, author, link };
        let figure = pack.as_ref().and_then(|it| it.body.figure.as_ref());
        ListedPack {
            id: found.id.as_str(),
            name: &about.name,
            format: found.format().map_or("unknown", Format::slug),
            path: found.location().display().to_string(),
            built_in: found.path_on_disk().is_none(),
            author: about.author.as_deref(),
            license: about.license.as_deref(),
            description: about.description.as_deref(),
            version: about.version.as_deref(),
            credit: about.credit.as_deref(),
            private: about.is_private,
            rights: about.rights.as_deref(),
            model: about.menu_place.as_ref().map(|place| ListedModel {
                group: &place.group,
                order: place.order,
                default: place.asks_to_be_default,
                triangles: figure.map(|it| it.rig.mesh.triangles.len()),
            }),
            care: care.as_ref().map(|care| ListedCare {
                items: care.wares.len(),
                jobs: care.jobs.len(),
                events: care.events.len(),
                applies: roots.applies(found, &imports),
            }),
            pose: pack.as_ref().is_some_and(|it| it.is_one_pose),
            toy: pack.as_ref().is_some_and(|it| it.toy.is_some()),
            pieces: pack.iter().flat_map(|it| &it.members).map(|it| it.id.as_str()).collect(),
            kind: &about.kinds,
            prompts: guide.prompts.len(),
            card: card.iter().any(Option::is_some).then_some(listed_card),
            clips: clips
                .map(|clip| (clip.name.as_str(), ListedClip { frames: clip.frames.len() }))
                .collect(),
            problems,
        }
    });
    PackList { packs: packs.collect() }
}

fn print_problems(problems: &[Problem]) -> Result {
    abridged(problems).into_iter().try_for_each(|(severity, problem)| {
        print(format!(
            "  {}: {problem}",
            if severity == Severity::Error { "error" } else { "warning" }
        ))
    })
}

/// "ok", "2 warnings" or "1 error, 2 warnings".
fn verdict(loaded: &Loaded) -> String {
    let errors = loaded.errors().count();
    let counts = [(errors, "error"), (loaded.problems.len() - errors, "warning")];
    let counts: Vec<String> =
        counts.iter().filter(|(n, _)| *n > 0).map(|(n, noun)| count(*n, noun)).collect();
    if counts.is_empty() { "ok".to_owned() } else { counts.join(", ") }
}

/// Tells of every failure, and fails with the last.
pub fn fail_with_all(mut failures: Vec<Error>) -> Result {
    let last = failures.pop();
    failures.iter().for_each(|error| complain("error", &error.message));
    last.map_or(Ok(()), Err)
}

/// The packs at a path, or else the one in the library that has it as its id.
fn packs_at(library: &Library, path: &Path) -> Result<Vec<Found>> {
    let id = path.to_str().and_then(PackId::parse).filter(|_| !path.exists());
    let installed = id.and_then(|id| library.get(&id).cloned());
    installed.map_or_else(|| discover(path), |found| Ok(vec![found]))
}

pub fn check(home: &Home, paths: &[PathBuf], json: bool) -> Result {
    let (mut packs, mut failures) = (Vec::new(), Vec::new());
    let library = Library::at(home);
    for path in paths {
        match packs_at(&library, path) {
            Ok(found) => packs.extend(found.iter().map(|found| found.review(&library))),
            Err(error) => failures.push(error),
        }
    }
    if json {
        print(as_json(&listing(&packs, home))?)?;
    } else {
        for loaded in &packs {
            let (found, format) = (
                &loaded.found,
                loaded.found.format().map_or("unknown format".to_owned(), Format::title),
            );
            let place = found.location().display();
            print(format!("{} ({format}, {place}): {}", found.id, verdict(loaded)))?;
            print_problems(&loaded.problems)?;
        }
    }
    let broken = packs.iter().filter(|loaded| loaded.is_broken()).count();
    if broken > 0 {
        failures.push(failure!(
            "{broken} of {} cannot run; mend the errors listed",
            count(packs.len(), "pack")
        ));
    }
    fail_with_all(failures)
}

pub fn list(home: &Home, json: bool) -> Result {
    let packs = Library::at(home).list();
    if json {
        return print(as_json(&listing(&packs, home))?);
    }
    let row = |loaded: &Loaded| {
        let format = loaded.found.format().map_or("unknown".to_owned(), Format::title);
        let place = loaded.found.location().display().to_string();
        [loaded.found.id.to_string(), loaded.about.name.clone(), format, verdict(loaded), place]
    };
    let heading = ["ID", "NAME", "FORMAT", "CHECK", "WHERE"].map(str::to_owned);
    print_table(&std::iter::once(heading).chain(packs.iter().map(row)).collect::<Vec<_>>())?;
    let (roots, imports) = (LibraryRoots::of(home), LibraryRoots::of(home).imports());
    for Loaded { found, .. } in
        packs.iter().filter(|it| it.care.is_some() && !roots.applies(&it.found, &imports))
    {
        print(format!(
            "\nThe care content of {} does not apply until you run: perch install {}",
            found.id,
            for_a_shell(&found.location().to_string_lossy())
        ))?;
    }
    for loaded in packs.iter().filter(|loaded| loaded.is_broken()) {
        print(format!("\n{} is skipped:", loaded.found.location().display()))?;
        print_problems(&loaded.problems)?;
    }
    Ok(())
}

pub fn install(home: &Home, paths: &[PathBuf], replace: bool, run_blender: bool) -> Result {
    let mut failures = Vec::new();
    let spinner = spinner();
    let shown = spinner.clone();
    let permits = Permits {
        on_turn: Box::new(move |id, waiting| {
            shown.set_message(format!("Checking and copying {id}; {waiting} more to come"))
        }),
        download: Some(Box::new(download_bar(spinner.clone()))),
        blender: run_blender,
        ..Permits::default()
    };
    for outcome in install_all(paths, &LibraryRoots::of(home), replace, &permits) {
        match outcome {
            Ok(loaded) => spinner.suspend(|| announce_installed(home, loaded))?,
            Err(error) => failures.push(failure!("{error}")),
        }
    }
    spinner.finish_and_clear();
    fail_with_all(failures)
}

fn announce_installed(home: &Home, Installed { loaded, note }: Installed) -> Result {
    let Loaded { found, about, problems, pack, .. } = loaded;
    let id = &found.id;
    let next = match pack {
        None => "See what it brings with: perch shop".to_owned(),
        Some(pack) if pack.is_one_pose => format!("Give it to a pet with: perch poses add {id}"),
        Some(pack) if pack.is_effect() => {
            "It is an effect, which other pets bring about.".to_owned()
        }
        Some(_) => format!("Bring it out with: perch add {id}"),
    };
    print(format!("Installed {} as {id}. {next}", about.name))?;
    if found.is_bare() && found.format() != Some(Format::Vrm) {
        let file = home.packs_folder().join(id.as_str()).join(MODEL_MANIFEST);
        print(format!(
            "Its clips and size are a guess. Correct them in the panel's library, or in {}",
            file.display()
        ))?;
    }
    note.inspect(|note| complain("note", note));
    let (caveats, for_author): (Vec<&Problem>, Vec<_>) =
        problems.iter().partition(|it| it.concerns_owner);
    abridged(caveats).iter().for_each(|(_, caveat)| complain("warning", caveat));
    if !for_author.is_empty() {
        print(format!(
            "`perch check {id}` lists {} for its author.",
            count(for_author.len(), "warning")
        ))?;
    }
    Ok(())
}

/// Lists the 3D models in the order of their menu.
pub fn models(home: &Home) -> Result {
    let packs = Library::at(home).list();
    let menu = model_menu(&packs);
    let default = default_model(&menu).map(|loaded| &loaded.found.id);
    let row = |(loaded, place): &(&Loaded, &MenuPlace)| {
        let notes =
            [(Some(&loaded.found.id) == default, "default"), (loaded.about.is_private, "private")];
        let notes: Vec<&str> =
            notes.into_iter().filter(|(is_so, _)| *is_so).map(|(_, note)| note).collect();
        let (id, name) = (loaded.found.id.to_string(), loaded.about.name.clone());
        [id, name, place.group.clone(), notes.join(", ")]
    };
    let heading = ["ID", "NAME", "GROUP", ""].map(str::to_owned);
    print_table(&std::iter::once(heading).chain(menu.iter().map(row)).collect::<Vec<_>>())
}

pub fn uninstall(home: &Home, id: &str) -> Result {
    let uninstalled = library::uninstall(id, &LibraryRoots::of(home))?;
    uninstalled.note.inspect(|note| complain("note", note));
    for orphan in uninstalled.orphans {
        complain(
            "warning",
            &format!("{orphan} builds on {id}, and cannot run until that is installed again"),
        );
    }
    print(format!("Uninstalled {id}."))
}

pub fn comments(home: &Home, name: &str) -> Result {
    let (_, pack) = load(&Library::at(home), name)?;
    let file = comments_file(home, &pack.id)?;
    print(file.display())?;
    if let Err(error) = open_in_desktop(file.as_os_str()) {
        complain("note", &format!("{error}; edit it with any text editor"));
    }
    Ok(())
}

/// The pack that an id or a path names, ready to run.
pub fn load(library: &Library, name: &str) -> Result<(PackKey, Arc<Pack>)> {
    let key = library.key_for(name)?;
    let pack = library.load(&key)?.usable()?;
    Ok((key, pack))
}
