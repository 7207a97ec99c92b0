//! What coding agents send, and the editing of their settings, in a scratch folder.

use std::fs;

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::{
    agents::{Agent, Connection},
    settings::Home,
};

/// Such as "done", or "late working".
fn change_of(agent: &str, event: &str, mut fields: Value) -> String {
    let usual = match agent {
        "cursor" => {
            json!({"hook_event_name": event, "conversation_id": "c1", "workspace_roots": ["C:\\code\\shop\\"]})
        }
        "copilot" => json!({"sessionId": "c1", "cwd": "/home/me/shop"}),
        "opencode" => json!({"type": event, "directory": "/home/me/shop"}),
        _ => json!({"hook_event_name": event, "session_id": "c1", "cwd": "/home/me/shop"}),
    };
    fields.as_object_mut().unwrap().extend(usual.as_object().unwrap().clone());
    fields["properties"]["sessionID"] = "c1".into();
    let row = Agent::named(agent).unwrap();
    let Some(report) = row.report_of(Some(event), &fields.to_string()) else {
        return "nothing".to_owned();
    };
    assert_eq!(
        (report.id, report.label),
        (format!("{agent}:c1"), Some(format!("{}: shop", row.title)))
    );
    format!(
        "{}{}",
        if report.unless_ended { "late " } else { "" },
        json!(report.state).as_str().unwrap()
    )
}

#[test]
fn each_event_means_what_its_agent_says() {
    let table = r#"
        claude UserPromptSubmit {} working; claude PostToolUse {} late working; claude PostToolUseFailure {} late working
        claude PermissionRequest {} waiting; claude Elicitation {} waiting; claude Notification {} nothing
        claude PreToolUse {"tool_name":"AskUserQuestion"} waiting; claude PreToolUse {"tool_name":"Bash"} nothing
        claude Stop {"background_tasks":[]} done; claude Stop {"background_tasks":[{"type":"shell"}]} done
        claude Stop {"background_tasks":[{"type":"subagent"}]} working; claude Stop {"cursor_version":"2"} nothing
        claude StopFailure {} failed; claude SessionEnd {} clear
        codex UserPromptSubmit {} working; codex PostToolUse {} late working; codex PermissionRequest {} waiting
        codex Stop {} done; codex Interrupt {} clear; codex SessionEnd {} clear
        gemini BeforeAgent {} working; gemini AfterTool {} late working; gemini Notification {} waiting
        gemini AfterAgent {} done; gemini SessionEnd {} clear
        cursor beforeSubmitPrompt {} working; cursor postToolUse {} late working; cursor stop {"status":"completed"} done
        cursor stop {"status":"error"} failed; cursor stop {"status":"aborted"} clear; cursor sessionEnd {} clear
        copilot userPromptSubmitted {} working; copilot postToolUse {} late working; copilot permissionRequest {} nothing
        copilot notification {"notification_type":"elicitation_dialog"} waiting; copilot agentStop {} done
        copilot notification {"notification_type":"shell_completed"} nothing; copilot sessionEnd {} clear
        copilot errorOccurred {"recoverable":false} failed; copilot errorOccurred {"recoverable":true} late working
        opencode session.status {"properties":{"status":{"type":"busy"}}} working; opencode session.idle {} late done
        opencode session.status {"properties":{"status":{"type":"idle"}}} nothing; opencode question.asked {} waiting
        opencode permission.asked {} waiting; opencode permission.replied {} late working; opencode session.error {} failed
        opencode session.error {"properties":{"error":{"name":"MessageAbortedError"}}} clear; opencode session.deleted {} clear
        opencode session.execution.started {} working; opencode session.execution.succeeded {} done
        opencode session.execution.failed {} failed; opencode session.execution.interrupted {} clear"#;
    for case in table.trim().split([';', '\n']).map(str::trim) {
        let [agent, event, fields, wanted] = case.splitn(4, ' ').collect::<Vec<_>>()[..] else {
            panic!("{case}")
        };
        assert_eq!(change_of(agent, event, fields.parse().unwrap()), wanted, "{case}");
    }
}

#[test]
fn what_it_does_not_read_may_be_anything_and_a_conversation_needs_its_id() {
    let (claude, deep) = (Agent::named("claude").unwrap(), "[".repeat(500) + &"]".repeat(500));
    let odd = format!(
        r#"{{"tool_input": {deep}, "prompt": "half \ud83d", "hook_event_name": "Stop", "session_id": "1"}}"#
    );
    assert_eq!(claude.report_of(None, &odd).unwrap().label.unwrap(), "Claude Code");
    assert_eq!(claude.report_of(None, r#"{"hook_event_name": "Stop"}"#), None);
}

struct Scratch {
    home: Home,
    agent: &'static Agent,
    _folder: tempfile::TempDir,
}

impl Scratch {
    fn new(agent: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self { home: Home::at(folder.path()), agent: Agent::named(agent).unwrap(), _folder: folder }
    }

    fn write(&self, content: impl AsRef<[u8]>) {
        let file = self.agent.settings_file(&self.home);
        fs::create_dir_all(file.parent().unwrap()).and_then(|()| fs::write(file, content)).unwrap();
    }

    fn read(&self) -> Option<String> {
        fs::read_to_string(self.agent.settings_file(&self.home)).ok()
    }

    /// Connects twice and disconnects twice, and gives the file as it was in between.
    fn go_round(&self) -> String {
        let (Self { home, agent, .. }, before) = (self, self.read());
        assert_eq!(agent.connection(home), Ok(Connection::NotConnected));
        assert_eq!(agent.connect(home), Ok(true));
        let connected = self.read();
        assert_eq!(
            (agent.connect(home), agent.connection(home)),
            (Ok(false), Ok(Connection::Connected))
        );
        assert_eq!(self.read(), connected);
        assert_eq!([agent.disconnect(home), agent.disconnect(home)], [Ok(true), Ok(false)]);
        assert_eq!(self.read(), before);
        assert_eq!(fs::read_dir(home.backups_folder()).map_or(0, Iterator::count), 0);
        connected.unwrap()
    }
}

#[cfg(unix)]
#[test]
fn each_agent_gets_hooks_in_its_own_form_and_loses_a_file_that_it_did_not_have() {
    let files =
        Vec::from_iter(crate::agents::AGENTS.iter().map(|it| Scratch::new(it.name).go_round()));
    let program =
        crate::base::text::quoted_for_sh(crate::base::os::program().unwrap().to_str().unwrap());
    let line = |words: &str| format!("{program} hook {words} >/dev/null 2>&1 || true");
    let [claude, codex, gemini, cursor, copilot] =
        [0, 1, 2, 3, 4].map(|it| files[it].parse::<Value>().unwrap());
    let hook =
        |words, timeout| json!({"type": "command", "command": line(words), "timeout": timeout});
    assert_eq!(
        claude["hooks"]["PreToolUse"],
        json!([{"matcher": "AskUserQuestion", "hooks": [hook("claude", 3)]}])
    );
    assert_eq!(codex["hooks"]["Stop"], json!([{"hooks": [hook("codex", 3)]}]));
    assert_eq!(gemini["hooks"]["AfterAgent"], json!([{"hooks": [hook("gemini", 3000)]}]));
    assert_eq!(
        (&cursor["version"], &cursor["hooks"]["stop"]),
        (&json!(1), &json!([hook("cursor", 3)]))
    );
    assert_eq!(
        copilot["hooks"]["agentStop"],
        json!([{"type": "command", "command": line("copilot agentStop"), "timeoutSec": 3}])
    );
    let counts =
        [claude, codex, gemini, cursor, copilot].map(|it| it["hooks"].as_object().unwrap().len());
    assert_eq!(counts, [9, 6, 5, 4, 6]);
}

const SETTINGS: &str = r#"{
    // My own.
    "zebra": 1.50, "hooks": {
        "Stop": [{"hooks": [{"type": "command", "command": "chime && perch hook claude"}]}], /* keep */
        "SessionEnd": [],
    },
    "apple": "caf\u00e9",
}
"#;

#[test]
fn a_file_in_any_layout_keeps_all_that_it_had_and_is_restored() {
    let windows = format!("\u{feff}{}", SETTINGS.replace('\n', "\r\n"));
    for text in
        [SETTINGS, &windows, "", " \n", "{}", "// Nothing yet\n", r#"{"hooks":{}}"#, "{\"a\":1}"]
    {
        let scratch = Scratch::new("claude");
        scratch.write(text);
        let connected = scratch.go_round();
        let mut kept = connected.chars();
        assert!(
            text.chars().filter(|it| !it.is_whitespace()).all(|old| kept.any(|it| it == old)),
            "{connected}"
        );
        assert_eq!(connected.replace("\r\n", "").contains('\n'), text != windows);
    }
}

#[test]
fn after_an_edit_or_a_move_of_perch_only_our_own_hooks_change() {
    let scratch = Scratch::new("claude");
    let Scratch { home, agent, .. } = &scratch;
    scratch.write(SETTINGS);
    agent.connect(home).unwrap();
    let connected = scratch.read().unwrap().replace("1.50", "2");
    let name = crate::base::os::program().unwrap().file_stem().unwrap().to_str().unwrap();
    scratch.write(connected.replace(name, "older-perch"));
    assert_eq!((agent.connection(home), agent.connect(home)), (Ok(Connection::Outdated), Ok(true)));
    assert_eq!(scratch.read().unwrap().matches(name).count(), 9);

    scratch.write(scratch.read().unwrap().replace("My own.", "Mine."));
    agent.disconnect(home).unwrap();
    let left = scratch.read().unwrap();
    assert!(left.matches("perch").count() == 1 && !left.contains("PostToolUse"), "{left}");
    assert!(
        ["// Mine.", "/* keep */", "\"zebra\": 2,", "chime &&"].iter().all(|it| left.contains(it)),
        "{left}"
    );
}

#[test]
fn a_file_that_cannot_be_understood_is_left_alone_with_the_reason() {
    for (agent, content, reason) in [
        ("claude", &b"{\"a\": 1 \"b\": 2}"[..], "line 1"),
        ("claude", b"[]", "not a JSON object"),
        ("gemini", b"{\"hooks\": true}", "\"hooks\" is not an object"),
        ("cursor", b"{\"hooks\": {\"stop\": {}}}", "\"hooks.stop\" is not a list"),
        ("codex", b"{\"hooks\": {}, \"hooks\": {}}", "twice"),
        ("codex", b"\xff\xfe{\0}\0", "UTF-8"),
        ("opencode", b"export const Mine = 1", "Perch did not write it"),
    ] {
        let scratch = Scratch::new(agent);
        scratch.write(content);
        let file = scratch.agent.settings_file(&scratch.home);
        let message = scratch.agent.connect(&scratch.home).unwrap_err().message;
        assert!(message.contains(reason) && message.contains(file.to_str().unwrap()), "{message}");
        assert_ne!(scratch.agent.disconnect(&scratch.home), Ok(true));
        assert_eq!(fs::read(file).unwrap(), content);
    }
}

proptest! {
    #![proptest_config(super::properties::config(64))]

    #[test]
    fn a_damaged_file_is_refused_or_restored(at in 0..SETTINGS.len(), cut in 0..12_usize, put in "[\\[\\]{},:\"/*a1 \n]{0,3}") {
        let (scratch, text) = (Scratch::new("claude"), [&SETTINGS[..at], &put, SETTINGS.get(at + cut..).unwrap_or("")].concat());
        scratch.write(&text);
        if scratch.agent.connection(&scratch.home).is_ok() {
            scratch.go_round();
        } else {
            prop_assert!(scratch.agent.connect(&scratch.home).is_err());
        }
        prop_assert_eq!(scratch.read(), Some(text));
    }
}
