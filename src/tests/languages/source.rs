//! Reads the code for the messages that it asks for, and for words that it shows without asking.
//!
//! A comment that starts `Not translated:` exempts the statement below it, or in a file's header the file.

use std::{collections::BTreeSet, fs};

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use walkdir::WalkDir;

use super::{assert_none, english, variables_of};
use crate::tests::layers::source_folder;

/// The command line and its output are in English.
const NOT_FOR_USERS: [&str; 4] = ["cli", "tests", "workloads.rs", "perchw.rs"];
/// Here even one word is likely to be a label.
const INTERFACE: [&str; 4] = ["menu", "panel", "room_view", "xr"];
/// What these are given reaches only a log, or a developer.
const UNSEEN: &str = "warn! warn_once! error! error_once! info! debug! trace! unreachable! panic! assert! \
    assert_eq! debug_assert! include_str! include_bytes! w! expect Name::new";

#[derive(Default)]
struct Findings {
    /// Each with its line and the names of its arguments.
    messages: Vec<(usize, String, BTreeSet<String>)>,
    literals: Vec<(usize, String)>,
    /// Of `cannot`, which one message chooses by.
    verbs: BTreeSet<String>,
}

fn text_of(token: &TokenTree) -> Option<String> {
    let TokenTree::Literal(literal) = token else { return None };
    let written = literal.to_string();
    Some(written.split_once('"')?.1.rsplit_once('"')?.0.to_owned())
}

fn scan(tokens: TokenStream, is_unseen: bool, findings: &mut Findings) {
    let tokens = Vec::from_iter(tokens);
    for (index, token) in tokens.iter().enumerate() {
        let line = token.span().start().line;
        let TokenTree::Group(group) = token else {
            findings.literals.extend(text_of(token).filter(|_| !is_unseen).map(|it| (line, it)));
            continue;
        };
        let last = |count: usize| {
            String::from_iter(
                tokens[index.saturating_sub(count)..index].iter().map(|it| it.to_string()),
            )
        };
        let inside = Vec::from_iter(group.stream());
        let first = inside.first().and_then(text_of);
        if let Some(id) = first.clone().filter(|_| ["t!", "phrase!"].contains(&&*last(2))) {
            let is_comma =
                |it: &TokenTree| matches!(it, TokenTree::Punct(it) if it.as_char() == ',');
            let names =
                inside.split(is_comma).skip(1).filter_map(|it| Some(it.first()?.to_string()));
            findings.messages.push((line, id, names.collect()));
            scan(inside.into_iter().skip(1).collect(), is_unseen, findings);
            continue;
        }
        findings.verbs.extend(first.filter(|_| last(1) == "cannot"));
        let is_attribute = group.delimiter() == Delimiter::Bracket
            && (last(1) == "#" || last(2) == "#!")
            && inside.first().is_none_or(|it| it.to_string() != "error");
        let is_call =
            UNSEEN.split_whitespace().any(|name| [1, 2, 4].iter().any(|it| last(*it) == name));
        scan(group.stream(), is_unseen || is_attribute || is_call, findings);
    }
}

/// The numbers of the lines that a comment exempts.
fn exempt_lines(code: &str) -> BTreeSet<usize> {
    let indent = |line: &str| line.len() - line.trim_start().len();
    let (mut exempt, mut open) = (BTreeSet::new(), None);
    let is_all = code.lines().any(|it| it.starts_with("//! Not translated:"));
    for (number, line) in (1..).zip(code.lines()) {
        exempt.extend((is_all || open.is_some()).then_some(number));
        if line.trim_start().starts_with("// Not translated:") {
            open = open.or(Some(indent(line)));
        } else if !line.trim_start().starts_with("//") && line.ends_with([';', '}', ',']) {
            open = open.filter(|it| indent(line) > *it);
        }
    }
    exempt
}

fn reads_as_words(literal: &str, is_interface: bool) -> bool {
    let outside_braces = literal.split(['{', '}']).step_by(2).collect::<String>();
    let pieces = Vec::from_iter(
        outside_braces
            .split(' ')
            .map(|it| it.trim_end_matches([',', '.', ';', ':', '!', '?', '…'])),
    );
    let is_word = |it: &&str| it.len() >= 2 && it.chars().all(|it| it.is_ascii_alphabetic());
    let is_label =
        |it: &&str| it.starts_with(char::is_uppercase) && it.ends_with(char::is_lowercase);
    pieces.windows(2).any(|it| it.iter().all(is_word))
        || is_interface && pieces.iter().any(|it| is_word(it) && (pieces.len() > 1 || is_label(it)))
}

/// What `code` asks for, and the words that it would show as they are.
fn findings_in(code: &str, is_interface: bool) -> Findings {
    let (code, mut findings) =
        (code.split("\n#[cfg(test)]\nmod tests").next().unwrap(), Findings::default());
    scan(code.parse().unwrap(), false, &mut findings);
    let exempt = exempt_lines(code);
    findings
        .literals
        .retain(|(line, it)| !exempt.contains(line) && reads_as_words(it, is_interface));
    findings
}

#[test]
fn the_code_uses_every_message_as_it_is_written_and_shows_no_words_of_its_own() {
    let (english, mut mistakes, mut used) = (english(), Vec::new(), BTreeSet::new());
    for file in WalkDir::new(source_folder()).into_iter().flatten() {
        let path = file.path().strip_prefix(source_folder()).unwrap();
        let is_in = |folders: &[&str]| folders.iter().any(|it| path.starts_with(it));
        if path.extension().is_none_or(|it| it != "rs") || is_in(&["tests"]) {
            continue;
        }
        let findings = findings_in(&fs::read_to_string(file.path()).unwrap(), is_in(&INTERFACE));
        let mut complain = |line, what| mistakes.push(format!("{}:{line}: {what}", path.display()));
        for (line, id, given) in findings.messages {
            match english.get(&id).map(variables_of) {
                None => complain(line, format!("en.ftl has no {id}")),
                Some(wanted) if wanted != given => complain(line, format!("{id} takes {wanted:?}")),
                Some(_) => {}
            }
            used.insert(id);
        }
        let verbs = super::files::keys_of(&english["file-cannot"]);
        findings
            .verbs
            .difference(&verbs)
            .for_each(|it| complain(0, format!("file-cannot lacks [{it}]")));
        for (line, words) in findings.literals.into_iter().filter(|_| !is_in(&NOT_FOR_USERS)) {
            complain(line, format!("put {words:?} into en.ftl"));
        }
    }
    let is_asked_by_id = |id: &&String| !id.starts_with("pack-") && !id.starts_with("language-");
    let unused = english.keys().filter(is_asked_by_id).filter(|it| !used.contains(*it));
    mistakes.extend(unused.map(|id| format!("nothing uses {id}")));
    assert_none(&mistakes);
}

#[test]
fn a_label_that_bypasses_translation_is_found() {
    let code = r#"fn page() {
    ui.button("Feed");
    ui.label(format!("{count} pets"));
    ui.label(t!("menu-feed", name = "the cat"));
    warn!("a line for the log");
    // Not translated: a command.
    run(
        "perch add cat",
    );
    column("settings", "Some more");
}"#;
    let found = findings_in(code, true).literals.into_iter().map(|(_, words)| words);
    assert_eq!(Vec::from_iter(found), ["Feed", "{count} pets", "the cat", "Some more"]);
}
