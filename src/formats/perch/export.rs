//! Writes any pack as a `pet.ron` and the files that it names.

use super::{objects, room};
use crate::formats::common::usual;
use std::sync::Arc;

use super::{
    FORMAT, MANIFEST, about, acts,
    bundle::Bundle,
    care,
    clips::{self, Looks},
    conditions, cues,
    frames::{FrameDefaults, SCALES, anchor_px},
    notation::{Ron, fields, unless},
    pieces, speech,
    states::StateWriter,
    toy,
    values::{FACINGS, RENDERINGS},
};
use crate::{
    art::Depth,
    base::error::Result,
    formats::{Found, Loaded, OtherPacks, PackageFiles, Permits, Purpose, Reading, is_credit},
    pack::{Clip, KeySpeed, Pack, PackId},
    syntax::json::MAX_MANIFEST_BYTES,
};

/// The states and lines that Perch adds to every pack are left out, to be added again.
/// With `new_name`, the copy is a pack of its own.
pub fn perch_package(
    found: &Found,
    library: &dyn OtherPacks,
    new_name: Option<&str>,
) -> Result<PackageFiles> {
    let permits = &Permits::default();
    let mut loaded =
        found.read(Reading { depth: Depth::Running, library, permits, purpose: Purpose::Export });
    loaded.check()?;
    if let Some(name) = new_name {
        (loaded.found.id, loaded.about.name) = (PackId::from_name(name), name.to_owned());
        loaded.pack.iter_mut().for_each(|pack| name.clone_into(&mut Arc::make_mut(pack).name));
    }
    let bundle = Bundle::default();
    let manifest = write_manifest(&loaded, &bundle).to_file();
    bundle.put(MANIFEST.to_owned(), manifest.into_bytes());
    for (path, bytes) in loaded.ties.rig.iter().flat_map(|it| &it.files) {
        bundle.put(path.clone(), bytes.clone());
    }
    // A lone file's folder is not its own, and neither are the licences there.
    let has_folder = |it: &&Found| !it.is_lone() || it.container() != it.location();
    for Found { source, .. } in loaded.ties.parents.iter().rev().chain([found]).filter(has_folder) {
        for entry in
            source.list("").unwrap_or_default().into_iter().filter(|it| is_credit(&it.name))
        {
            let copy = source.read(&entry.name, MAX_MANIFEST_BYTES);
            copy.into_iter().for_each(|bytes| bundle.put(entry.name.clone(), bytes));
        }
    }
    bundle.finish()
}

fn write_manifest(loaded: &Loaded, bundle: &Bundle) -> Ron {
    let (id, pack) = (&loaded.found.id, loaded.pack.as_deref());
    let pet = pack.map(|pack| {
        if let Some(shell) = &pack.room {
            return fields! { room: room::write(pack, shell, bundle) };
        }
        let members = pack.members.iter().map(|it| {
            (&it.id, fields! { name: &it.name }.and(write_with_variants(it, id, bundle)))
        });
        write_with_variants(pack, id, bundle).and(fields! {
            lends_pose: unless(pack.is_one_pose, false),
            members: Ron::map(members).unless_empty(),
        })
    });
    let format = if needs_later_format(loaded) { FORMAT } else { 1 };
    fields! { format: format, id: id }
        .and(about::write(&loaded.about, pack))
        .and(fields! {
            cover: loaded.cover.as_ref().map(|art| bundle.picture(art, "cover")),
            rig: loaded.ties.rig.as_ref().map(|it| &it.fields),
        })
        .and(pet.into())
        .and(fields! { care: loaded.care.as_ref().map(|it| care::write(it, bundle)) })
        .and(about::write_guide(&loaded.guide))
}

/// An export lists its states, so most packs can be read by an earlier Perch too.
fn needs_later_format(loaded: &Loaded) -> bool {
    if !loaded.about.translations.0.is_empty() {
        return true;
    }
    let Some(pack) = &loaded.pack else { return false };
    let is_later_rig = loaded.ties.rig.as_ref().is_some_and(|rig| {
        let fields = &rig.fields;
        let mut clips = fields["clips"].as_object().into_iter().flat_map(|it| it.values());
        ["turn", "hide"].iter().any(|it| fields.get(it).is_some())
            || clips.any(|it| it.get("steady").is_some())
    });
    let mut acts = pack.every_state().flat_map(|it| &it.act);
    pack.toy.is_some()
        || pack.room.is_some()
        || is_later_rig
        || acts.any(|it| acts::needs_later_format(it))
}

fn write_with_variants(pack: &Pack, scene: &PackId, bundle: &Bundle) -> Ron {
    let own = write_pet(pack, scene, bundle).into_entries();
    let variants = pack.variants.iter().map(|variant| {
        let head = fields! {
            when: conditions::write(&variant.when, scene),
            name: unless(&variant.pack.name, &pack.name),
        };
        head.and(changes(&own, write_pet(&variant.pack, scene, bundle).into_entries()))
    });
    let rest = fields! { speech: speech::write(&pack.speech, bundle), variants: Ron::list(variants).unless_empty() };
    Ron::Struct(own).and(rest)
}

/// What a variant says otherwise than its pet.
fn changes(pet: &[(String, Ron)], variant: Vec<(String, Ron)>) -> Ron {
    let dropped = |before: &[(String, Ron)], after: &[(String, Ron)]| -> Vec<(String, Ron)> {
        let gone = before.iter().filter(|(key, _)| after.iter().all(|it| it.0 != *key));
        gone.map(|(key, _)| (key.clone(), Ron::none())).collect()
    };
    let mut changed = dropped(pet, &variant);
    for (key, mut value) in variant.into_iter().filter(|it| !pet.contains(it)) {
        // Clips alone are merged by name.
        if let (Ron::Map(after), Some((_, Ron::Map(before)))) =
            (&mut value, pet.iter().find(|it| it.0 == key && key == "clips"))
        {
            after.extend(dropped(before, after));
        }
        changed.push((key, value));
    }
    Ron::Struct(changed)
}

fn write_pet(pack: &Pack, scene: &PackId, bundle: &Bundle) -> Ron {
    let art = pack.body.figure.is_none().then(|| write_art(pack, bundle));
    let writer = StateWriter { pack, scene, bundle, missing_clips: Default::default() };
    let has_passages = pack.body.figure.is_some() || !pack.postures.passages.is_empty();
    let behaviour = fields! {
        states: Ron::map(pack.states.iter().map(|it| (&it.name, writer.write(it)))),
        cues: cues::write_cues(&writer),
        answers: cues::write_answers(&writer),
        passages: has_passages.then(|| cues::write_passages(pack)),
        poses: cues::write_poses(&writer),
    };
    let chains = pack.fallbacks.iter().map(|(name, chain)| (name.clone(), Ron::list(chain)));
    let missing =
        writer.missing_clips.take().into_iter().filter(|it| !pack.fallbacks.contains_key(it));
    let fallbacks = Ron::map(chains.chain(missing.map(|name| (name, Ron::none()))));
    let jump = match pack.body.jump {
        Some(usual::JUMP) => Ron::Absent,
        Some(range) => fields! { up: range.up_px, across: range.sideways_px },
        None => false.into(),
    };
    fields! { jump: jump }
        .and(art.into())
        .and(fields! { fallbacks: fallbacks.unless_empty() })
        .and(behaviour)
        .and(write_character(pack, bundle))
}

fn write_art(pack: &Pack, bundle: &Bundle) -> Ron {
    let (body, first) = (&pack.body, &pack.default_clip.frames[0]);
    let px = first.art.size_px().as_vec2();
    let canvas = FrameDefaults {
        scale: Some(first.size.y / px.y)
            .filter(|it| SCALES.contains(&f64::from(*it)))
            .unwrap_or(1.0),
        feet_px: ((f64::from(px.y) - anchor_px(first).y) * 100.0).round() / 100.0,
        duration: None,
        faces: body.faces,
        rendering: body.rendering,
    };
    let looks = looks_in(pack);
    let write = |clip: &Clip| clips::write(clip, looks.get(&clip.name), &canvas, bundle);
    let clips = Ron::map(pack.clips.iter().map(|clip| (&clip.name, write(clip))));
    let named_or_own = |clip: &Arc<Clip>| match pack.clip(&clip.name) {
        Some(listed) if write(listed) == write(clip) => Ron::from(&clip.name),
        _ => fields! { name: &clip.name }.and(write(clip)),
    };
    let usual = |name: &&str| pack.clips.iter().find(|it| it.name.eq_ignore_ascii_case(name));
    let usual = usual::DEFAULT_CLIPS.iter().find_map(usual).or(pack.clips.first());
    fields! {
        speed: unless(body.walk_px_per_second, usual::SPEED_PX_PER_SECOND),
        scale: unless(canvas.scale, 1.0),
        feet: canvas.feet_px,
        faces: Ron::choice(&FACINGS, body.faces),
        rendering: Ron::choice(&RENDERINGS, body.rendering),
        body: body.extent,
        frame_side: body.frame_side_px,
        clips: clips,
        default_clip: unless(named_or_own(&pack.default_clip), usual.map(|it| &it.name).into()),
        thumbnail: pack.thumbnail.as_ref().map(named_or_own),
    }
}

/// The file has a clip's strides with its frames, where the model has them with each act.
fn looks_in(pack: &Pack) -> Looks {
    let acts = pack.every_state().filter_map(|state| state.act.as_ref());
    let looks = acts.flat_map(|act| act.feats()).flat_map(|feat| &feat.looks);
    looks.map(|look| (look.clip.clone(), look.clone())).collect()
}

fn write_character(pack: &Pack, bundle: &Bundle) -> Ron {
    let (persona, key_speed) = (&pack.persona, &pack.key_speed);
    let character = fields! {
        character: unless(persona.is_character, pack.has_mouths()),
        bubble_colour: persona.colour.map(String::from),
        portrait: persona.portrait.as_ref().map(|art| bundle.picture(art, "portrait")),
        takes: persona.takes.as_ref().map(Ron::list),
        key_speed: (*key_speed != KeySpeed::default()).then(|| fields! {
            enabled: key_speed.is_enabled, prefix: &key_speed.prefix, suffix: &key_speed.suffix,
        }),
        piece: pack.piece.as_deref().map(pieces::write),
        toy: pack.toy.map(|it| toy::write(it).and(fields! { model: pack.toy_model.as_ref().map(|it| objects::write(it, bundle)) })),
    };
    character.and(care::write_routine(&pack.routine, bundle))
}
