//! What differs between the coding agents. A new one is a row here.

use self::When::{Always, Field, RunsSubagents};
use crate::{
    base::language::{Phrase, phrase},
    tasks::TaskChange::{self, Clear, Done, Failed, Waiting, Working},
};

pub struct Agent {
    /// As it is typed after `perch hook` and `perch setup`.
    pub name: &'static str,
    pub title: &'static str,
    /// The variable that moves its folder, that folder's usual place in the home folder, and the file in it.
    pub(super) file: (Option<&'static str>, &'static str, &'static str),
    /// Without one, the file is a plugin of ours.
    pub(super) hooks: Option<HookFormat>,
    pub(super) fields: PayloadFields,
    /// The first that fits a payload counts.
    pub(super) rules: &'static [Rule],
    /// What the user must do before the hooks run.
    pub next_step: Phrase,
}

/// How hooks are written in a JSON file, under `hooks` and then the event's name.
pub(super) struct HookFormat {
    /// An event lists groups, each with its own `hooks`.
    pub is_grouped: bool,
    /// The file has `"version": 1`.
    pub is_versioned: bool,
    pub timeout: (&'static str, u32),
    /// The fields that take a PowerShell command on Windows. With none, it starts the program with `args`.
    pub windows_fields: &'static [&'static str],
}

/// JSON pointers. The first that leads to a text counts.
pub(super) struct PayloadFields {
    /// With none, the event's name follows the agent's on the command line.
    pub event: &'static [&'static str],
    pub conversation: &'static [&'static str],
    pub folder: &'static [&'static str],
    /// Cursor also runs Claude Code's hooks, and this field gives it away.
    pub foreign: Option<&'static str>,
}

#[derive(Clone, Copy)]
pub(super) enum When {
    Always,
    /// The field at this pointer reads as one of these, with `|` between them.
    Field(&'static str, &'static str),
    RunsSubagents,
}

pub(super) struct Rule {
    pub event: &'static str,
    pub when: When,
    pub change: TaskChange,
    /// The agent can test `when` itself, as the hook's `matcher`.
    pub is_matcher: bool,
    /// It may come after the end of its turn, and then counts for nothing.
    pub may_be_late: bool,
    pub is_subscribed: bool,
}

const fn on(event: &'static str, when: When, change: TaskChange) -> Rule {
    Rule { event, when, change, is_matcher: false, may_be_late: false, is_subscribed: true }
}

const fn late(event: &'static str, change: TaskChange) -> Rule {
    Rule { may_be_late: true, ..on(event, Always, change) }
}

const fn asks(event: &'static str, when: When) -> Rule {
    Rule { is_matcher: true, ..on(event, when, Waiting) }
}

const GROUPED: HookFormat = HookFormat {
    is_grouped: true,
    is_versioned: false,
    timeout: ("timeout", 3),
    windows_fields: &["command"],
};
const FLAT: HookFormat = HookFormat { is_grouped: false, is_versioned: true, ..GROUPED };
const USUAL_FIELDS: PayloadFields = PayloadFields {
    event: &["/hook_event_name"],
    conversation: &["/session_id"],
    folder: &["/cwd"],
    foreign: None,
};

// No event is named here whose hook can stop the agent by saying nothing, such as Cursor's `preToolUse`.
pub const AGENTS: &[Agent] = &[
    Agent {
        name: "claude",
        // Not translated: a product's name.
        title: "Claude Code",
        file: (Some("CLAUDE_CONFIG_DIR"), ".claude", "settings.json"),
        hooks: Some(HookFormat { windows_fields: &[], ..GROUPED }),
        fields: PayloadFields { foreign: Some("cursor_version"), ..USUAL_FIELDS },
        rules: &[
            on("UserPromptSubmit", Always, Working),
            late("PostToolUse", Working),
            late("PostToolUseFailure", Working),
            on("PermissionRequest", Always, Waiting),
            on("Elicitation", Always, Waiting),
            asks("PreToolUse", Field("/tool_name", "AskUserQuestion")),
            on("Stop", RunsSubagents, Working),
            on("Stop", Always, Done),
            on("StopFailure", Always, Failed),
            on("SessionEnd", Always, Clear),
        ],
        next_step: phrase!("agent-next-claude"),
    },
    Agent {
        name: "codex",
        title: "Codex",
        file: (Some("CODEX_HOME"), ".codex", "hooks.json"),
        hooks: Some(HookFormat { windows_fields: &["command", "commandWindows"], ..GROUPED }),
        fields: PayloadFields {
            event: &["/hook_event_name", "/type"],
            conversation: &["/session_id", "/thread-id"],
            ..USUAL_FIELDS
        },
        rules: &[
            on("UserPromptSubmit", Always, Working),
            late("PostToolUse", Working),
            on("PermissionRequest", Always, Waiting),
            on("Stop", Always, Done),
            on("Interrupt", Always, Clear),
            on("SessionEnd", Always, Clear),
            // From `notify` in its config.toml, for those who set that themselves.
            Rule { is_subscribed: false, ..on("agent-turn-complete", Always, Done) },
        ],
        next_step: phrase!("agent-next-codex"),
    },
    Agent {
        name: "gemini",
        // Not translated: a product's name.
        title: "Gemini CLI",
        file: (Some("GEMINI_CLI_HOME"), "", ".gemini/settings.json"),
        // In milliseconds.
        hooks: Some(HookFormat { timeout: ("timeout", 3000), ..GROUPED }),
        fields: USUAL_FIELDS,
        rules: &[
            on("BeforeAgent", Always, Working),
            late("AfterTool", Working),
            on("Notification", Always, Waiting),
            on("AfterAgent", Always, Done),
            on("SessionEnd", Always, Clear),
        ],
        next_step: phrase!("agent-next-gemini"),
    },
    Agent {
        name: "cursor",
        title: "Cursor",
        file: (None, ".cursor", "hooks.json"),
        hooks: Some(FLAT),
        fields: PayloadFields {
            conversation: &["/conversation_id"],
            folder: &["/workspace_roots/0"],
            ..USUAL_FIELDS
        },
        rules: &[
            on("beforeSubmitPrompt", Always, Working),
            late("postToolUse", Working),
            on("stop", Field("/status", "error"), Failed),
            on("stop", Field("/status", "aborted"), Clear),
            on("stop", Always, Done),
            on("sessionEnd", Always, Clear),
        ],
        next_step: phrase!("agent-next-cursor"),
    },
    Agent {
        name: "copilot",
        // Not translated: a product's name.
        title: "Copilot CLI",
        file: (Some("COPILOT_HOME"), ".copilot", "hooks/perch.json"),
        hooks: Some(HookFormat {
            timeout: ("timeoutSec", 3),
            windows_fields: &["powershell"],
            ..FLAT
        }),
        fields: PayloadFields { event: &[], conversation: &["/sessionId"], ..USUAL_FIELDS },
        rules: &[
            on("userPromptSubmitted", Always, Working),
            late("postToolUse", Working),
            asks(
                "notification",
                Field("/notification_type", "permission_prompt|elicitation_dialog"),
            ),
            on("agentStop", Always, Done),
            late("errorOccurred", Working).only(Field("/recoverable", "true")),
            on("errorOccurred", Always, Failed),
            on("sessionEnd", Always, Clear),
        ],
        next_step: phrase!("agent-next-copilot"),
    },
    Agent {
        name: "opencode",
        title: "opencode",
        file: (Some("XDG_CONFIG_HOME"), ".config", "opencode/plugins/perch.js"),
        hooks: None,
        fields: PayloadFields {
            event: &["/type"],
            conversation: &["/properties/sessionID", "/properties/info/id", "/data/sessionID"],
            folder: &["/directory"],
            foreign: None,
        },
        rules: &[
            on("session.status", Field("/properties/status/type", "busy"), Working),
            on("permission.asked", Always, Waiting),
            on("question.asked", Always, Waiting),
            late("permission.replied", Working),
            // It also follows an error.
            late("session.idle", Done),
            on("session.error", Field("/properties/error/name", "MessageAbortedError"), Clear),
            on("session.error", Always, Failed),
            on("session.deleted", Always, Clear),
            on("session.execution.started", Always, Working),
            on("session.execution.succeeded", Always, Done),
            on("session.execution.failed", Always, Failed),
            on("session.execution.interrupted", Always, Clear),
        ],
        next_step: phrase!("agent-next-opencode"),
    },
];

impl Rule {
    const fn only(self, when: When) -> Self {
        Self { when, ..self }
    }
}

impl Agent {
    pub fn named(name: &str) -> Option<&'static Self> {
        AGENTS.iter().find(|it| it.name == name)
    }

    /// One rule for each event that a hook is wanted for.
    pub(super) fn subscriptions(&self) -> impl Iterator<Item = &Rule> {
        self.rules
            .chunk_by(|a, b| a.event == b.event)
            .map(|same| &same[0])
            .filter(|it| it.is_subscribed)
    }
}
