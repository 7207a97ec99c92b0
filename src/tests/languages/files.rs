//! Each language's file against the English one, and against the built-in packs.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Expression, Pattern, PatternElement, VariantKey};

use super::{assert_none, each_placeable, english, messages_in, variables_of};
use crate::{
    base::{
        language::{Language, Locale, format_message, id_of_pack_text},
        text,
    },
    formats::Loaded,
    pack::{Pack, Placeholder, RuleAction, Speech},
    tests::harness::built_ins,
};

/// The keys of its selections, but for those of plurals.
pub(super) fn keys_of(pattern: &Pattern<&str>) -> BTreeSet<String> {
    let mut keys = BTreeSet::new();
    each_placeable(pattern, &mut |it| {
        let Expression::Select { variants, .. } = it else { return };
        keys.extend(variants.iter().filter_map(|it| match it.key {
            VariantKey::Identifier { name } => Some(name.to_owned()),
            VariantKey::NumberLiteral { .. } => None,
        }));
    });
    keys.retain(|it| !["zero", "one", "two", "few", "many", "other"].contains(&&**it));
    keys
}

fn files() -> impl Iterator<Item = (&'static str, &'static str)> {
    Language::all().map(|it| (it.code(), it.source()))
}

#[test]
fn every_language_has_every_message_with_its_placeholders_and_no_other() {
    let (english, mut mistakes) = (english(), Vec::new());
    for (code, file) in files() {
        let mut own = messages_in(file);
        own.retain(|id, _| !id.starts_with("lines-"));
        for (id, model) in &english {
            let shape = |it| (variables_of(it), keys_of(it));
            match own.remove(id).as_ref().map(|it| (variables_of(it), keys_of(it))) {
                None => mistakes.push(format!("{code}.ftl lacks {id}")),
                Some(its) if its != shape(model) => {
                    mistakes.push(format!(
                        "{code}.ftl: {id} has {its:?}, and needs {:?}",
                        shape(model)
                    ));
                }
                Some(_) => {}
            }
        }
        mistakes.extend(own.keys().map(|id| format!("{code}.ftl: {id} is not in en.ftl")));
    }
    assert_none(&mistakes);
}

#[test]
fn every_built_in_pet_has_lines_for_its_own_topics_in_every_language() {
    let mut mute = Speech::default();
    mute.fill_in_if_mute();
    let voiced = |it: Loaded| Some((it.found.voice()?.to_owned(), it.pack?.speech.clone()));
    let mut speeches = Vec::from_iter(built_ins().list().into_iter().filter_map(voiced));
    speeches.retain(|(_, it)| it.lines != mute.lines);
    speeches.push(("any".to_owned(), mute));
    // With the placeholders that the English lines use.
    let mut wanted: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for (voice, speech) in speeches {
        for (subject, lines) in speech.lines.iter().filter(|(it, _)| it.pack.is_none()) {
            let is_used =
                |name: &&str| lines.iter().any(|it| it.0.contains(&format!("{{{name}}}")));
            let id = format!("lines-{voice}.{subject}");
            wanted.insert(id, Placeholder::names().filter(is_used).map(str::to_owned).collect());
        }
    }
    let mut mistakes = Vec::new();
    for (code, file) in files().skip(1) {
        let mut own = messages_in(file);
        own.retain(|id, _| id.starts_with("lines-"));
        for (id, placeholders) in &wanted {
            match own.remove(id).as_ref().map(variables_of) {
                None => mistakes.push(format!("{code}.ftl lacks {id}")),
                Some(used) if !used.is_subset(placeholders) => {
                    mistakes.push(format!(
                        "{code}.ftl: {id} has {used:?}, and may have {placeholders:?}"
                    ));
                }
                Some(_) => {}
            }
        }
        mistakes.extend(own.keys().map(|id| format!("{code}.ftl: the English pet has no {id}")));
    }
    assert_none(&mistakes);
}

fn gather_texts(pack: &Pack, texts: &mut BTreeSet<String>) {
    texts.insert(pack.name.clone());
    pack.members.iter().for_each(|it| gather_texts(it, texts));
    texts.extend(pack.variants.iter().map(|it| it.pack.name.clone()));
    if let Some(piece) = &pack.piece {
        texts.extend(
            piece.states.iter().filter(|_| piece.states.len() > 1).map(|it| text::as_title(it)),
        );
        let actions = piece.rules.iter().flat_map(|it| &it.turns).flatten();
        texts.extend(actions.filter_map(|it| {
            if let RuleAction::Say(_, line) = it { Some(line.clone()) } else { None }
        }));
    } else if pack.toy.is_none() && !pack.is_scene() {
        texts.extend(pack.poses.iter().map(|it| it.label.clone()));
        texts.extend(pack.showable_states().map(|it| text::as_title(&it.name)));
        texts.extend(
            pack.states.iter().flat_map(|it| &it.state_lines).flat_map(|it| it.lines.clone()),
        );
    }
}

#[test]
fn the_english_file_has_exactly_the_texts_of_the_built_in_packs() {
    let mut texts = BTreeSet::new();
    for loaded in built_ins().list() {
        let about = loaded.about;
        texts.extend(
            [Some(about.name), about.description, about.menu_place.map(|it| it.group)]
                .into_iter()
                .flatten(),
        );
        loaded.pack.iter().for_each(|it| gather_texts(it, &mut texts));
        let Some(care) = loaded.care else { continue };
        for item in care.wares.iter().map(|it| &it.what.item) {
            texts.extend([&item.name, &item.description].into_iter().chain(&item.lines).cloned());
            texts.extend(item.reactions.iter().flat_map(|it| it.lines.clone()));
        }
        for job in care.jobs.iter().map(|it| &it.what) {
            texts.extend([&job.name, &job.description].into_iter().chain(&job.lines).cloned());
        }
        let reactions =
            care.events.iter().map(|it| &it.when).chain(care.dialogue.iter().map(|it| &it.when));
        texts.extend(reactions.flat_map(|it| it.lines.clone()));
    }
    let wanted =
        BTreeSet::from_iter(texts.iter().map(|it| format!("{} = {it}", id_of_pack_text(it))));
    let ids = english().into_keys().filter(|it| it.starts_with("pack-"));
    let there = BTreeSet::from_iter(ids.map(|id| format!("{id} = {}", format_message(&id, &[]))));
    let missing = wanted.difference(&there).map(|it| format!("add {it}"));
    assert_none(&Vec::from_iter(
        missing.chain(there.difference(&wanted).map(|it| format!("remove {it}"))),
    ));
}

#[test]
fn a_system_gets_the_language_of_its_own_script() {
    for (system, code) in [
        ("zh_CN.UTF-8", Some("zh-Hans")),
        ("zh", Some("zh-Hans")),
        ("zh-SG", Some("zh-Hans")),
        ("zh_TW", Some("zh-Hant")),
        ("zh-HK", Some("zh-Hant")),
        ("zh-Hant-CN", Some("zh-Hant")),
        ("ja_JP.UTF-8", Some("ja")),
        ("pt-PT", Some("pt-BR")),
        ("es-419", Some("es")),
        ("en_GB@euro", Some("en")),
        ("C", None),
        ("POSIX", None),
        ("", None),
    ] {
        assert_eq!(Language::for_code(system).map(Language::code), code, "{system}");
    }
}

#[test]
fn plurals_follow_each_language() {
    let coins = |code, count: u32| {
        Locale::for_setting(code).make_current();
        format_message("count-coins", &[("count", &count)])
    };
    assert_eq!([0, 1, 2].map(|it| coins("en", it)), ["0 coins", "1 coin", "2 coins"]);
    assert_eq!([0, 1, 2].map(|it| coins("pt-BR", it)), ["0 moedas", "1 moeda", "2 moedas"]);
    assert_eq!(coins("ja", 1).replace('1', "2"), coins("ja", 2));
}

/// A bubble leaves out the remedy, which it finds by the semicolon.
#[test]
fn refusals_of_care_keep_their_semicolon() {
    let has_one = |pattern: &Pattern<&str>| format!("{pattern:?}").contains([';', '；']);
    let is_of_care =
        |id: &str| ["shop-", "work-", "offers-", "command-"].iter().any(|it| id.starts_with(it));
    let (english, mut mistakes) = (english(), Vec::new());
    for (code, file) in files() {
        for (id, pattern) in messages_in(file).iter().filter(|(id, _)| is_of_care(id)) {
            let is_refusal = !format_message(id, &[]).ends_with('.');
            if is_refusal && english.get(id).is_some_and(has_one) && !has_one(pattern) {
                mistakes.push(format!("{code}.ftl: {id}"));
            }
        }
    }
    assert_none(&mistakes);
}

#[test]
fn every_message_of_every_language_is_found_at_run_time() {
    for (language, (code, file)) in Language::all().zip(files()) {
        Locale::for_setting(code).make_current();
        assert_eq!(Language::current(), language);
        for (id, pattern) in messages_in(file).iter().filter(|(id, _)| !id.contains('.')) {
            if let Some(PatternElement::TextElement { value }) = pattern.elements.first() {
                assert!(format_message(id, &[]).starts_with(value), "{code}.ftl: {id}");
            }
        }
    }
}
