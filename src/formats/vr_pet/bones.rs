//! The fields that name bones: feet, zones, follow, proportions, and the turns of a key.

use bevy::math::Vec3;

use super::lineage::Spec;
use crate::{
    base::{language::t, text},
    rig::{Bone, Proportion, Site, Skeleton, Turn, Zone},
    syntax::json::Field,
};

const MAX_DEGREES: f64 = 3600.0;
const MAX_FEET: usize = 16;
const MAX_FOLLOWERS: usize = 64;

#[derive(Clone, Copy)]
pub struct Bones<'a>(pub &'a Skeleton);

impl Bones<'_> {
    /// The bone of this name, or else a complaint at `field`.
    pub fn named(self, name: &str, field: &Field) -> Option<Bone> {
        let bone = self.0.find(name);
        if bone.is_none() {
            let remedy = text::suggest(name, self.0.names.iter().map(String::as_str));
            field.reject(t!("model-no-bone", name, remedy));
        }
        bone
    }

    pub fn in_field(self, field: &Field) -> Option<Bone> {
        self.named(&field.text()?, field)
    }

    pub fn feet(self, spec: &Spec) -> Vec<Bone> {
        let feet = spec.get("feet").list().unwrap_or_default();
        feet.iter().take(MAX_FEET).filter_map(|foot| self.in_field(foot)).collect()
    }

    pub fn zones(self, spec: &Spec) -> [Option<Site>; 5] {
        let zones = spec.inside("zones");
        zones.0.iter().for_each(|it| drop(it.clone().object(&Zone::ALL.map(Zone::name))));
        Zone::ALL.map(|zone| {
            let field = zones.get(zone.name());
            let on_skin = if zone == Zone::Scruff { Site::TopOfOwnSkin } else { Site::Above };
            if !field.is_object() {
                return self.in_field(&field).map(on_skin);
            }
            let field = field.object(&["bone", "at"]);
            let is_joint = field.get("at").choice(&[("joint", true), ("top", false)]);
            let bone = self.in_field(&field.get("bone").required(&t!("model-add-bone")))?;
            Some(if is_joint == Some(true) { Site::Joint(bone) } else { on_skin(bone) })
        })
    }

    /// Each follower with its leader.
    pub fn followers(self, spec: &Spec) -> Vec<(Bone, Bone)> {
        let mut pairs: Vec<(Bone, Bone)> = Vec::new();
        for (name, field) in spec.entries("follow") {
            let Some((follower, leader)) = self.named(name, &field).zip(self.in_field(&field))
            else {
                continue;
            };
            if pairs.len() == MAX_FOLLOWERS {
                field.reject(t!("model-too-many-followers", limit = MAX_FOLLOWERS));
            } else if self.is_moved_by(leader, follower, &pairs) {
                field.reject(t!("model-follower-circle", name));
            } else {
                pairs.push((follower, leader));
            }
        }
        pairs
    }

    fn is_moved_by(self, bone: Bone, mover: Bone, followers: &[(Bone, Bone)]) -> bool {
        let leader_of =
            |bone| followers.iter().find(|(it, _)| *it == bone).map(|(_, leader)| *leader);
        let movers = std::iter::successors(Some(bone), |it| leader_of(*it).or(self.0.parents[*it]));
        movers.take(self.0.parents.len()).any(|it| it == mover)
    }

    pub fn proportions(self, spec: &Spec) -> Vec<Proportion> {
        let read = |(name, field): (&str, Field)| {
            let field = field.object(&["scale", "rot", "aim"]);
            let bone = self.named(name, &field)?;
            let scale = field.get("scale").vector(0.0..=10.0).unwrap_or(Vec3::ONE);
            if scale.min_element() <= 0.0 {
                field.get("scale").reject(t!("model-zero-scale"));
            }
            let turn = Turn {
                degrees: degrees(&field.get("rot")),
                aim: self.aim(bone, &field.get("aim")),
            };
            Some(Proportion { bone, scale, turn })
        };
        spec.entries("proportions").into_iter().filter_map(read).collect()
    }

    /// A key's `rot` and `aim`. For one bone, the `rot` comes first.
    pub fn turns(self, key: &Field) -> Vec<(Bone, Turn)> {
        let each = |part| {
            let members = key.get(part).members().unwrap_or_default().into_iter();
            members.filter_map(|(name, field)| Some((self.named(name, &field)?, field)))
        };
        let rotations =
            each("rot").map(|(bone, it)| (bone, Turn { degrees: degrees(&it), aim: None }));
        let aims =
            each("aim").map(|(bone, it)| (bone, Turn { degrees: None, aim: self.aim(bone, &it) }));
        rotations.chain(aims).collect()
    }

    fn aim(self, bone: Bone, field: &Field) -> Option<Vec3> {
        let direction = field.vector(-1e6..=1e6)?;
        if direction.try_normalize().is_none() {
            field.reject(t!("model-no-direction"));
        } else if self.0.children(bone).next().is_none() {
            field.reject(t!("model-nothing-to-aim"));
        }
        Some(direction)
    }
}

pub fn degrees(field: &Field) -> Option<Vec3> {
    field.vector(-MAX_DEGREES..=MAX_DEGREES)
}
