//! Adds our hooks to the text of an agent's settings and takes them out, and leaves all else as it is.

use jsonc_parser::{
    ParseOptions,
    cst::{CstArray, CstNode, CstObject, CstRootNode},
};

use super::{Agent, hook_command::is_our_plugin};
use crate::{
    base::language::t,
    syntax::json_editing::{as_input, set},
};

const BYTE_ORDER_MARK: &str = "\u{feff}";
/// As much as the most lenient agent allows.
const JSON_WITH_COMMENTS: ParseOptions = ParseOptions {
    allow_comments: true,
    allow_trailing_commas: true,
    allow_loose_object_property_names: false,
    allow_missing_commas: false,
    allow_single_quoted_strings: false,
    allow_hexadecimal_numbers: false,
    allow_unary_plus_numbers: false,
    allow_bare_decimal_point_numbers: false,
    allow_non_finite_numbers: false,
    allow_extended_string_escapes: false,
};

/// The new text, or what is wrong with the old.
type Edited = Result<String, String>;

impl Agent {
    /// A file that is not there counts as empty.
    pub(super) fn with_hooks(&self, text: &str, program: &str) -> Edited {
        let Some(format) = &self.hooks else {
            return self.without_hooks(text).map(|_| self.plugin(program));
        };
        edit(text, |root| {
            let fields = root.object_value_or_create().ok_or_else(|| t!("agent-file-no-object"))?;
            if format.is_versioned && fields.get("version").is_none() {
                set(&fields, "version", Some(1.into()));
            }
            let events = sole(&fields, "hooks")?.object_value_or_create("hooks");
            let events = events.ok_or_else(|| t!("agent-file-hooks-no-object"))?;
            for rule in self.subscriptions() {
                let list = sole(&events, rule.event)?.array_value_or_create(rule.event);
                let list = list.ok_or_else(|| t!("agent-file-no-list", event = rule.event))?;
                let entry = self.entry(format, rule, program, cfg!(windows));
                if !self.has_only(&list, rule.event, &entry) {
                    self.remove_from(&list, rule.event);
                    list.append(as_input(entry));
                }
            }
            Ok(())
        })
    }

    pub(super) fn without_hooks(&self, text: &str) -> Edited {
        if self.hooks.is_none() {
            let is_ours = text.is_empty() || is_our_plugin(text);
            return is_ours.then(String::new).ok_or_else(|| t!("agent-file-foreign"));
        }
        edit(text, |root| {
            let Some(fields) = root.object_value() else { return Ok(()) };
            let Some(events) = sole(&fields, "hooks")?.object_value("hooks") else { return Ok(()) };
            for rule in self.subscriptions() {
                let Some(list) = sole(&events, rule.event)?.array_value(rule.event) else {
                    continue;
                };
                if self.remove_from(&list, rule.event) && is_bare(&list.children()) {
                    set(&events, rule.event, None);
                    is_bare(&events.children()).then(|| set(&fields, "hooks", None));
                }
            }
            Ok(())
        })
    }

    /// Whether the list has one hook of ours, and that starts what `entry` does. The user may have changed its timeout.
    fn has_only(&self, list: &CstArray, event: &'static str, entry: &serde_json::Value) -> bool {
        let wanted = entry["hooks"].get(0).unwrap_or(entry);
        let ours = Vec::from_iter(
            self.our_hooks(list, event).iter().filter_map(|it| it.1.to_serde_value()),
        );
        matches!(&ours[..], [hook] if ["command", "powershell"].iter().all(|it| hook[it] == wanted[it]))
    }

    /// Each with the entry of the list that it is, or is in.
    fn our_hooks(&self, list: &CstArray, event: &'static str) -> Vec<(CstNode, CstNode)> {
        let hooks = list.elements().into_iter().flat_map(|entry| {
            let hooks =
                hooks_of_group(&entry).map_or_else(|| vec![entry.clone()], |it| it.elements());
            hooks.into_iter().map(move |hook| (entry.clone(), hook))
        });
        hooks
            .filter(|(_, hook)| {
                hook.to_serde_value().is_some_and(|it| self.is_our_hook(&it, event))
            })
            .collect()
    }

    /// Tells whether it had any of ours.
    fn remove_from(&self, list: &CstArray, event: &'static str) -> bool {
        let ours = self.our_hooks(list, event);
        for (entry, hook) in ours.clone() {
            hook.remove();
            if hooks_of_group(&entry).is_some_and(|it| is_bare(&it.children())) {
                entry.remove();
            }
        }
        !ours.is_empty()
    }
}

fn edit(text: &str, change: impl FnOnce(&CstRootNode) -> Result<(), String>) -> Edited {
    let json = text.trim_start_matches(BYTE_ORDER_MARK);
    let root = CstRootNode::parse(json, &JSON_WITH_COMMENTS)
        .map_err(|error| t!("agent-file-bad-json", error))?;
    change(&root)?;
    Ok(format!("{}{root}", &text[..text.len() - json.len()]))
}

/// Programs disagree on which of two fields of one name counts.
fn sole<'a>(object: &'a CstObject, key: &str) -> Result<&'a CstObject, String> {
    let is_named =
        |it: &_| jsonc_parser::cst::CstObjectProp::decoded_name(it).as_deref() == Some(key);
    match object.properties().into_iter().filter(is_named).count() {
        0 | 1 => Ok(object),
        _ => Err(t!("agent-file-key-twice", key)),
    }
}

fn hooks_of_group(entry: &CstNode) -> Option<CstArray> {
    entry.as_object()?.array_value("hooks")
}

/// Nothing is left between the brackets, not even a comment.
fn is_bare(children: &[CstNode]) -> bool {
    children.iter().all(|it| it.is_token() || it.is_whitespace() || it.is_newline())
}
