//! Changes to a `model.json` that the panel makes. All else in the file stays as it was written.

use crate::syntax::json_editing::set;
use std::{fs, path::Path};

use jsonc_parser::cst::CstRootNode;
use serde_json::json;

use super::{MANIFEST, clips::unprefixed, guess::clips::entry_for};
use crate::{
    base::{
        durable, encoding,
        error::{FileContext, Result, failure},
        language::{Phrase, phrase, t},
    },
    formats::{Format, Loaded},
    syntax::{Report, json::Document},
};

/// Each clip that is worth choosing, and when it shows.
const CLIPS: [(&str, Phrase); 15] = [
    ("idle", phrase!("role-idle")),
    ("walk", phrase!("role-walk")),
    ("run", phrase!("role-run")),
    ("sit", phrase!("role-sit")),
    ("sitdown", phrase!("role-sitdown")),
    ("standup", phrase!("role-standup")),
    ("lie", phrase!("role-lying")),
    ("sleep", phrase!("role-sleep")),
    ("eat", phrase!("role-eat")),
    ("jump", phrase!("role-jump")),
    ("fall", phrase!("role-fall")),
    ("land", phrase!("role-land")),
    ("dangle", phrase!("role-held")),
    ("purr", phrase!("role-happy")),
    ("startle", phrase!("role-startle")),
];

/// What a model's manifest says at present, and what else it could.
pub struct ModelChoices {
    /// Each clip's name and title, with the animation that it is made from.
    pub clips: Vec<(&'static str, Phrase, Option<String>)>,
    pub animations: Vec<String>,
    pub turn_degrees: i32,
    /// Each node that has a mesh, and whether it is hidden.
    pub nodes: Vec<(String, bool)>,
}

pub enum Correction {
    Clip(&'static str, Option<String>),
    Turn(i32),
    Hide(Vec<String>),
}

impl ModelChoices {
    /// Nothing, unless it is a model in a folder that builds on no other.
    pub fn of(loaded: &Loaded) -> Option<Self> {
        let (found, unheard) = (&loaded.found, Report::default());
        let is_editable = found.format().is_some_and(|it| Format::MODELS.contains(&it))
            && found.source.is_folder()
            && !found.is_bare()
            && loaded.ties.parents.is_empty();
        let rig = &loaded.pack.as_ref().filter(|_| is_editable)?.body.figure.as_ref()?.rig;
        let document = Document::read(&found.source, &found.manifest()?.file, &unheard)?;
        let root = document.root();
        let animation_of = |clip| {
            let entry = root.get("clips").get(clip);
            let named = if entry.is_object() { entry.get("clip") } else { entry.clone() };
            named.text().or(entry.is_present().then(|| t!("model-made-from-others")))
        };
        let hidden =
            Vec::from_iter(root.get("hide").one_or_more().iter().filter_map(|it| it.text()));
        let mut nodes =
            Vec::from_iter(rig.mesh.parts.iter().map(|it| &rig.skeleton().names[it.node]));
        nodes.dedup();
        Some(Self {
            clips: CLIPS.map(|(clip, title)| (clip, title, animation_of(clip))).into(),
            animations: rig.animation_names().map(|it| unprefixed(it).to_owned()).collect(),
            turn_degrees: root.get("turn").number(-360.0..=360.0).unwrap_or(0.0) as i32,
            nodes: nodes.into_iter().map(|it| (it.clone(), hidden.contains(it))).collect(),
        })
    }
}

impl Correction {
    pub fn apply(self, folder: &Path) -> Result {
        let file = folder.join(MANIFEST);
        let text = encoding::decode(&fs::read(&file).cannot("read", &file)?);
        let root = CstRootNode::parse(&text, &Default::default());
        let root = root
            .map_err(|error| failure!(t!("model-cannot-change", path = file.display(), error)))?;
        let fields = root.object_value_or_set();
        match self {
            Self::Turn(degrees) => set(&fields, "turn", (degrees != 0).then(|| degrees.into())),
            Self::Hide(nodes) => set(&fields, "hide", (!nodes.is_empty()).then(|| nodes.into())),
            Self::Clip(clip, animation) => {
                let clips = fields.object_value_or_set("clips");
                let is_reversed =
                    clips.object_value("standup").is_some_and(|it| it.get("reverse").is_some());
                if clip == "sitdown" && (is_reversed || clips.get("standup").is_none()) {
                    set(
                        &clips,
                        "standup",
                        animation.as_ref().map(|_| json!({"reverse": "sitdown"})),
                    );
                }
                set(&clips, clip, animation.map(|it| entry_for(clip, &it)));
            }
        }
        durable::write(&file, root.to_string()).cannot("write", &file)
    }
}
