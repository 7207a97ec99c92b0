//! Shimeji: a folder of images, with XML that says how they move and when.

mod actions;
mod animations;
mod behaviours;
mod layout;
mod roles;
mod script;
mod xml;

use self::{
    actions::Playbook,
    animations::AnimationReader,
    layout::{ACTIONS, BEHAVIOURS, File, FolderLayout, INFO},
    roles::RoleClips,
};
use super::{Addition, Format, Import, Manifest};
use crate::{
    base::{language::t, text},
    pack::{About, BEAT, BodyTraits, Facing, Pack, PackId},
    source::{Entry, Source},
    syntax::{Report, json::MAX_MANIFEST_BYTES},
};

/// Serves as both files, for a set that is only images.
const STANDARD: &[u8] = include_bytes!("standard.xml");
const USUAL_WALK_PX_PER_BEAT: f32 = 2.0;

pub fn recognise(source: &Source, entries: &[Entry]) -> Option<Manifest> {
    let layout = FolderLayout::of(source);
    layout.is_character(entries).then(|| {
        let id = PackId::from_name(&read_info(&layout, &Report::default()).name);
        let file = layout.config(ACTIONS).map_or(layout::FIRST_IMAGE.to_owned(), |file| file.path);
        Manifest::new(Format::Shimeji, &file, Some(id))
    })
}

pub(super) fn import(import: &Import, about: &mut About) -> Option<Pack> {
    let (layout, report) = (FolderLayout::of(import.source), import.report);
    *about = read_info(&layout, report);
    keep_name(import, &layout, about);
    let files = [ACTIONS, BEHAVIOURS]
        .map(|names| layout.config(names).inspect(|it| take_along(import, it, names[0])));
    let read = |file: &'_ File| {
        file.read(MAX_MANIFEST_BYTES).map_err(|error| report.error(&file.path, "", error)).ok()
    };
    let [actions, behaviours] = match &files {
        [Some(_), Some(_)] => files.each_ref().map(|file| {
            let file = file.as_ref()?;
            xml::parse(&read(file)?, &file.path, report)
        }),
        [Some(only), None] | [None, Some(only)] => {
            let lacking = if files[0].is_none() { ACTIONS[0] } else { BEHAVIOURS[0] };
            report.warning(&only.path, "", t!("shimeji-lone-file", lacking));
            [(); 2].map(|()| xml::parse(STANDARD, "", report))
        }
        [None, None] => [(); 2].map(|()| xml::parse(STANDARD, "", report)),
    };
    let (actions, behaviours) = (actions?, behaviours?);
    let constants = [&behaviours, &actions].into_iter().flat_map(|root| root.all("constant"));
    let constants: Vec<_> = constants
        .filter_map(|it| Some((xml::keyword(it.get("name")?), it.get("value")?)))
        .take(500)
        .collect();

    let mut playbook = Playbook::new(&actions, &constants, AnimationReader::new(import, &layout));
    let usual = playbook.usual_looks();
    let role_clips = RoleClips::among(&usual);
    let walk_px_per_beat = role_clips.walk_px_per_beat().unwrap_or(USUAL_WALK_PX_PER_BEAT);
    let mut states = behaviours::read(&behaviours, &mut playbook, walk_px_per_beat);
    let AnimationReader { clips, missing_images, sounds_left_out, .. } = playbook.gallery;
    if sounds_left_out > 0 {
        let message = t!("shimeji-sounds-left-out", count = sounds_left_out);
        report.caveat(import.manifest, "", message);
    }
    let is_drawn = |state: &crate::pack::State| {
        let feats = state.act.iter().flat_map(|act| act.feats());
        feats.map(|feat| !feat.looks.is_empty()).reduce(|one, other| one || other).unwrap_or(true)
    };
    states.retain(is_drawn);

    let missing = text::shorten(&missing_images.join(", "), 200);
    let Some(stand) = role_clips.standing(&clips).cloned() else {
        let message = if missing.is_empty() {
            t!("shimeji-no-pose")
        } else {
            t!("shimeji-no-images", missing)
        };
        report.error(import.manifest, "", message);
        return None;
    };
    if !missing.is_empty() {
        let message = t!("shimeji-missing-images", count = missing_images.len(), missing);
        report.caveat(import.manifest, "", message);
    }
    let measured =
        stand.frames[0].art.measure().map_err(|error| report.error(&stand.name, "", error)).ok()?;
    let body = BodyTraits {
        extent: measured.bounds.size().as_vec2(),
        walk_px_per_second: walk_px_per_beat / BEAT.as_secs_f32(),
        faces: Facing::Left,
        jump: None,
        rendering: measured.rendering,
        figure: None,
        frame_side_px: None,
    };
    let mut pack = Pack { clips, ..Pack::bare(import.id, &about.name, body, stand) };
    roles::cast(&mut pack, &role_clips, states);
    Some(pack)
}

/// A shared file is watched with the character, and is installed with it.
fn take_along(import: &Import, file: &File, name: &str) {
    if file.is_shared {
        let mut ties = import.ties.borrow_mut();
        ties.watched
            .extend(file.source.is_folder().then(|| file.source.location().join(&file.path)));
        ties.additions
            .push((format!("conf/{name}"), Addition::Copy(file.source.clone(), file.path.clone())));
    }
}

fn read_info(layout: &FolderLayout, report: &Report) -> About {
    let (file, unheard) = (layout.config(INFO), Report::default());
    let root = file
        .as_ref()
        .and_then(|it| xml::parse(&it.read(MAX_MANIFEST_BYTES).ok()?, &it.path, &unheard));
    if let Some(file) = file.as_ref().filter(|_| root.is_none()) {
        let message = t!("shimeji-unreadable-info");
        report.warning(&file.path, "", message);
    }
    let entry = |name| root.as_ref()?.all("information").next()?.all(name).next();
    let label = |typed: &str| Some(text::one_line(typed, 200)).filter(|it| !it.is_empty());
    let is_its_own =
        file.as_ref().is_some_and(|it| !it.is_shared || it.path.matches('/').count() > 1);
    let name = entry("name").filter(|_| is_its_own).and_then(|it| label(&it.text));
    About {
        name: name.map_or_else(|| layout.name(), |name| text::shorten(&name, 80)),
        author: entry("artist").and_then(|it| label(it.get("name")?)),
        link: entry("artist").and_then(|it| label(it.get("url")?)),
        ..About::default()
    }
}

/// An installed copy lies in a folder named by its id, so its name is written down for it.
fn keep_name(import: &Import, layout: &FolderLayout, about: &About) {
    if layout.config(INFO).is_some_and(|file| !file.is_shared)
        || import.source.location().ends_with(import.id.as_str())
    {
        return;
    }
    let [name, artist, link] =
        [Some(&about.name), about.author.as_ref(), about.link.as_ref()].map(|it| {
            let text = it.cloned().unwrap_or_default();
            text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
        });
    // Not translated: the contents of a file.
    let info = format!(
        "<Mascot>\n  <Information>\n    <Name>{name}</Name>\n    <Artist Name=\"{artist}\" URL=\"{link}\"/>\n  </Information>\n</Mascot>\n"
    );
    import.ties.borrow_mut().additions.push((format!("conf/{}", INFO[0]), Addition::Text(info)));
}

/// The program's own icons and configuration can pass for a character.
pub fn is_character_in_jar(source: &Source) -> bool {
    let mut folders = std::iter::successors(Some(source.clone()), Source::parent);
    source.find("shime1.png").is_ok() || folders.all(|it| it.find("com/group_finity").is_err())
}
