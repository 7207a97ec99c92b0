//! The socket protocol's two types. `docs/protocol.md` describes them, and says which are stable.

use std::path::PathBuf;

use serde::{Deserialize, Deserializer, Serialize};

use super::{
    EntityReport, Inspection, Jobs, Shop, Status, TaskReport, ValuePath, poses::Poses,
    reminders::ReminderView,
};
use crate::{
    base::error::{Error, ErrorKind, Result},
    pet::PetId,
};

/// An id or a name. Each command says what it does without one.
type Which = Option<String>;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "command", rename_all = "snake_case")]
pub enum Command {
    Status,
    Add {
        pack: String,
        at: Option<[f32; 2]>,
        count: Option<u32>,
    },
    Model {
        pack: String,
        pet: Which,
    },
    Remove {
        pet: Which,
        #[serde(default)]
        all: bool,
    },
    /// Without a `toy`, the ball. It is put out if need be.
    Throw {
        toy: Option<String>,
        to: Option<[f32; 2]>,
    },
    Forget {
        pet: String,
    },
    Say {
        text: String,
        pet: Which,
        seconds: Option<f32>,
    },
    Pose {
        name: String,
        pet: Which,
        seconds: Option<f32>,
        /// The pet keeps to it, until another lasting pose or the lasting pose `none`.
        #[serde(default)]
        lasting: bool,
    },
    /// Without a value, it is unset.
    Flag {
        name: String,
        value: Option<serde_json::Value>,
    },
    Click {
        pet: String,
    },
    Poses {
        pet: Which,
    },
    AddPose {
        pack: String,
        pet: Which,
    },
    RemovePose {
        name: String,
        pet: Which,
    },
    /// What is left out stays as it is.
    SetPose {
        name: String,
        pet: Which,
        enabled: Option<bool>,
        hotkey: Option<String>,
    },
    Remind(Box<NewReminder>),
    Reminders,
    CancelReminder {
        id: u32,
    },
    /// Those that are showing. With `snooze`, a length such as `10m`, they come again after that.
    DismissReminders {
        snooze: Option<String>,
    },
    Task(TaskReport),
    Summon {
        pet: Which,
    },
    /// `fade` is in seconds.
    Show {
        pet: Which,
        fade: Option<f32>,
    },
    Hide {
        pet: Which,
        fade: Option<f32>,
    },
    Set {
        key: String,
        #[serde(deserialize_with = "as_typed")]
        value: String,
        pet: Which,
    },
    Shop {
        #[serde(default)]
        refresh: bool,
    },
    Jobs {
        #[serde(default)]
        refresh: bool,
    },
    Buy {
        item: String,
    },
    Use {
        item: String,
        pet: Which,
    },
    Feed {
        pet: Which,
    },
    Work {
        job: String,
        pet: Which,
    },
    CancelWork {
        pet: Which,
    },
    /// Turns the connection into a stream of events.
    Watch,
    Panel {
        pet: Which,
    },
    Quit,

    /// Another host is ready to take the pets.
    Yield,
    /// Clears the tasks that are done or have failed.
    ClearEndedTasks,
    /// In the room, puts a meal in the user's hand.
    HoldOutFood,
    /// Starts `perch room`.
    OpenRoom,
    /// Opens a small window that asks for a name.
    AskForName {
        pet: Which,
    },
    Inspect {
        pet: Which,
    },
    /// Without an `entity`, the first pet.
    Components {
        entity: Which,
        #[serde(default)]
        pins: Vec<ValuePath>,
    },
    EditComponent {
        path: ValuePath,
        value: serde_json::Value,
    },
    Gizmos {
        shown: bool,
    },
    /// While it is `on`, the host times its system sets.
    Profile {
        on: bool,
    },
    Pause {
        paused: bool,
    },
    Step,
    TimeScale {
        scale: f32,
    },
    Remark {
        topic: String,
        pet: Which,
    },
    /// While `held`, the pet hangs there. The panel says so again at least once a second.
    Place {
        pet: Which,
        at: [f32; 2],
        held: bool,
    },
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct NewReminder {
    pub text: String,
    #[serde(rename = "in")]
    pub after: Option<String>,
    pub at: Option<String>,
    pub every: Option<String>,
    pub pose: Option<String>,
    pub sound: Option<PathBuf>,
    #[serde(default)]
    pub silent: bool,
    pub pet: Which,
}

impl Command {
    /// Time runs as usual again, and is not measured.
    pub const USUAL_TIME: [Self; 3] = [
        Self::Pause { paused: false },
        Self::TimeScale { scale: 1.0 },
        Self::Profile { on: false },
    ];

    pub fn set(key: &str, value: impl ToString, pet: Which) -> Self {
        Self::Set { key: key.to_owned(), value: value.to_string(), pet }
    }

    pub fn pose(name: &str, pet: Which, seconds: Option<f32>) -> Self {
        Self::Pose { name: name.to_owned(), pet, seconds, lasting: false }
    }

    pub fn show(is_shown: bool, pet: Which, fade: Option<f32>) -> Self {
        if is_shown { Self::Show { pet, fade } } else { Self::Hide { pet, fade } }
    }

    pub fn add(pack: impl ToString) -> Self {
        Self::Add { pack: pack.to_string(), at: None, count: None }
    }
}

/// Takes `150` and `true` as well as `"150"`.
fn as_typed<'de, D: Deserializer<'de>>(deserializer: D) -> std::result::Result<String, D::Error> {
    Ok(match serde_json::Value::deserialize(deserializer)? {
        serde_json::Value::String(text) => text,
        other => other.to_string(),
    })
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Reply {
    pub ok: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub code: Option<ErrorKind>,
    /// Something to tell the user, though the command succeeded.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
    /// What the command did, in words.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outcome: Option<String>,
    /// The pets that were added or removed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pets: Vec<PetId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub status: Option<Status>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub inspection: Option<Box<Inspection>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub entity_report: Option<Box<EntityReport>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shop: Option<Box<Shop>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub jobs: Option<Box<Jobs>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub poses: Option<Box<Poses>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reminders: Option<Vec<ReminderView>>,
}

impl Reply {
    pub fn done() -> Self {
        Self { ok: true, ..Self::default() }
    }

    pub fn noting(note: impl Into<String>) -> Self {
        Self { note: Some(note.into()), ..Self::done() }
    }

    pub fn into_result(self) -> Result<Self> {
        if self.ok {
            return Ok(self);
        }
        Err(Error { kind: self.code.unwrap_or_default(), message: self.error.unwrap_or_default() })
    }
}

impl From<Error> for Reply {
    fn from(error: Error) -> Self {
        Self { error: Some(error.message), code: Some(error.kind), ..Self::default() }
    }
}
