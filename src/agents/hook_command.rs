//! How an agent is to start `perch hook`: as an entry of its settings, or from a plugin.

use serde_json::{Value, json};

use super::{
    Agent, Shell,
    table::{HookFormat, Rule, When},
};
use crate::base::{
    error::{FileContext, Result, failure},
    language::t,
};

/// A Perch that has been deleted must not make the hook fail.
const POSIX_ENDING: &str = " >/dev/null 2>&1 || true";
const POWERSHELL_ENDING: &str = "; exit 0";
const PLUGIN: &str = include_str!("../../assets/hooks/opencode.js");

/// The whole path, since an editor's `PATH` is seldom the shell's.
pub(super) fn own_path() -> Result<String> {
    let path =
        crate::base::os::program().map_err(|cause| failure!(t!("agent-no-program", cause)))?;
    Ok(path.to_str().ok_or_else(|| t!("agent-path-not-unicode")).cannot("name", path)?.to_owned())
}

impl Agent {
    fn hook_arguments(&self, event: &'static str) -> Vec<&'static str> {
        ["hook", self.name]
            .into_iter()
            .chain(self.fields.event.is_empty().then_some(event))
            .collect()
    }

    /// What goes in the list of the rule's event.
    pub(super) fn entry(
        &self,
        format: &HookFormat,
        rule: &Rule,
        program: &str,
        is_for_windows: bool,
    ) -> Value {
        let (arguments, mut hook) = (self.hook_arguments(rule.event), json!({"type": "command"}));
        let line = |shell: Shell, ending| {
            format!("{} {}{ending}", shell.call(program), arguments.join(" "))
        };
        match format.windows_fields {
            _ if !is_for_windows => hook["command"] = line(Shell::Bash, POSIX_ENDING).into(),
            [] => (hook["command"], hook["args"]) = (program.into(), json!(arguments)),
            fields => fields
                .iter()
                .for_each(|it| hook[it] = line(Shell::Powershell, POWERSHELL_ENDING).into()),
        }
        hook[format.timeout.0] = format.timeout.1.into();
        let mut entry = if format.is_grouped { json!({"hooks": [hook]}) } else { hook };
        if let (When::Field(_, matcher), true) = (rule.when, rule.is_matcher) {
            entry["matcher"] = matcher.into();
        }
        entry
    }

    /// Whether `perch setup` wrote this hook, wherever Perch was at the time.
    pub(super) fn is_our_hook(&self, hook: &Value, event: &'static str) -> bool {
        let arguments = self.hook_arguments(event);
        let Some(line) = hook["command"].as_str().or(hook["powershell"].as_str()) else {
            return false;
        };
        let without_ending =
            [POSIX_ENDING, POWERSHELL_ENDING].iter().find_map(|it| line.strip_suffix(it));
        let call =
            without_ending.and_then(|it| it.strip_suffix(&format!(" {}", arguments.join(" "))));
        // More than the program's path is a script of the user's own.
        let is_one_word = |it: &&str| {
            !it.contains(' ') || it.ends_with('\'') && it.trim_start_matches("& ").starts_with('\'')
        };
        let program =
            call.filter(is_one_word).or((hook["args"] == json!(arguments)).then_some(line));
        program.is_some_and(|it| it.to_lowercase().contains("perch"))
    }

    pub(super) fn plugin(&self, program: &str) -> String {
        let events = Vec::from_iter(self.subscriptions().map(|it| it.event));
        let plugin = PLUGIN.replacen("EVENTS = []", &format!("EVENTS = {}", json!(events)), 1);
        plugin.replacen(r#"PROGRAM = "perch""#, &format!("PROGRAM = {}", json!(program)), 1)
    }
}

pub(super) fn is_our_plugin(text: &str) -> bool {
    text.lines().next() == PLUGIN.lines().next()
}
