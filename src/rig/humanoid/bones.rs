//! Finds a humanoid's bones, by a VRM's own list or else by Mixamo's names.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::rig::{Bone, Skeleton};

pub(super) const SIDES: [&str; 2] = ["left", "right"];
/// VRM's name, and Mixamo's. The first three of the trunk and the first six of a side are required.
const TRUNK: [(&str, &str); 6] = [
    ("hips", "hips"),
    ("spine", "spine"),
    ("head", "head"),
    ("chest", "spine1"),
    ("upperChest", "spine2"),
    ("neck", "neck"),
];
const SIDE: [(&str, &str); 12] = [
    ("UpperArm", "arm"),
    ("LowerArm", "forearm"),
    ("Hand", "hand"),
    ("UpperLeg", "upleg"),
    ("LowerLeg", "leg"),
    ("Foot", "foot"),
    ("Toes", "toebase"),
    ("Shoulder", "shoulder"),
    ("Eye", "eye"),
    ("ThumbMetacarpal", "handthumb1"),
    ("ThumbProximal", "handthumb2"),
    ("ThumbDistal", "handthumb3"),
];
pub(super) const FINGERS: [(&str, &str); 4] =
    [("Index", "index"), ("Middle", "middle"), ("Ring", "ring"), ("Little", "pinky")];
pub(super) const KNUCKLES: [&str; 3] = ["Proximal", "Intermediate", "Distal"];

/// Each bone by its name in VRM, such as `leftUpperArm`. It has all that are required.
#[derive(Debug, Clone)]
pub struct Humanoid(pub(super) BTreeMap<String, Bone>);

/// VRM's name, Mixamo's, and whether it is required.
pub(super) fn names() -> impl Iterator<Item = (String, String, bool)> {
    let trunk =
        (0..).zip(TRUNK).map(|(at, (ours, theirs))| (ours.to_owned(), theirs.to_owned(), at < 3));
    let sides = SIDES.into_iter().flat_map(|side| {
        let limbs = (0..).zip(SIDE).map(move |(at, (ours, theirs))| {
            (format!("{side}{ours}"), format!("{side}{theirs}"), at < 6)
        });
        let fingers = FINGERS.into_iter().flat_map(move |(ours, theirs)| {
            (1..).zip(KNUCKLES).map(move |(number, knuckle)| {
                (format!("{side}{ours}{knuckle}"), format!("{side}hand{theirs}{number}"), false)
            })
        });
        limbs.chain(fingers)
    });
    trunk.chain(sides)
}

impl Humanoid {
    /// `avatar` is the extension of either version of VRM. It fails with the required bones that are missing.
    pub fn of_vrm(
        avatar: &Value,
        bone_of: impl Fn(&Value) -> Option<Bone>,
    ) -> Result<Self, Vec<String>> {
        let listed = &avatar["humanoid"]["humanBones"];
        Self::finding(|name, _| {
            let old_name = name
                .replace("ThumbProximal", "ThumbIntermediate")
                .replace("Metacarpal", "Proximal");
            bone_of(
                listed
                    .get(name)
                    .or_else(|| listed.as_array()?.iter().find(|it| it["bone"] == old_name))?,
            )
        })
    }

    pub fn by_names(skeleton: &Skeleton) -> Option<Self> {
        // Such as `mixamorig1:LeftArm_012`.
        let plain = |name: &String| {
            let name = name.rsplit(':').next().unwrap_or(name).to_lowercase();
            let unnumbered =
                name.rsplit_once('_').filter(|(_, number)| number.parse::<u32>().is_ok());
            unnumbered
                .map_or(&*name, |it| it.0)
                .trim_start_matches("mixamorig")
                .replace(['_', ' ', '.'], "")
        };
        let plain = Vec::from_iter(skeleton.names.iter().map(plain));
        let place_of = |name: &str| plain.iter().position(|it| it.eq_ignore_ascii_case(name));
        Self::finding(|ours, theirs| place_of(ours).or(place_of(theirs))).ok()
    }

    fn finding(find: impl Fn(&str, &str) -> Option<Bone>) -> Result<Self, Vec<String>> {
        let (mut bones, mut missing) = (BTreeMap::new(), Vec::new());
        for (ours, theirs, is_required) in names() {
            match find(&ours, &theirs) {
                Some(bone) => drop(bones.insert(ours, bone)),
                None => missing.extend(is_required.then_some(ours)),
            }
        }
        if missing.is_empty() { Ok(Self(bones)) } else { Err(missing) }
    }

    pub fn bone(&self, name: &str) -> Option<Bone> {
        self.0.get(name).copied()
    }

    /// The degrees that turn it to face +z, in whole quarters.
    pub fn turn_degrees(&self, skeleton: &Skeleton) -> i32 {
        let [left, right] = ["leftUpperArm", "rightUpperArm"]
            .map(|it| skeleton.world_of(self.0[it], &skeleton.rest).translation);
        let quarters =
            ((left.z - right.z).atan2(left.x - right.x).to_degrees() / 90.0).round() as i32;
        if quarters == -2 { 180 } else { quarters * 90 }
    }
}
