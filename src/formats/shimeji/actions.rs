//! Actions. Each reference is read in place with its parameters, so an act is a plain tree.

use std::{collections::HashMap, sync::Arc};

use bevy::math::Vec2;

use super::{
    animations::AnimationReader,
    roles::{UsualLook, usual_look},
    script::ScriptScope,
    xml::{Attributes, Element, keyword},
};
use crate::{
    base::{language::t, text},
    pack::{
        Act, ActKind, Birth, Fate, Feat, FeatClip, Formula, FormulaInputs, Gait, Meeting, PackId,
        Surface,
    },
};

const DEEPEST_REFERENCE: usize = 32;
const MAX_PARTS: usize = 20_000;
const MAX_LITTER: f32 = 10.0;

/// Why an action cannot be done.
#[derive(Debug, PartialEq)]
pub enum UnusableAction {
    /// It needs a class that Perch does not have.
    Class(String),
    /// It has been reported.
    Broken,
}

pub struct Playbook<'a> {
    pub gallery: AnimationReader<'a>,
    pub constants: &'a [(String, &'a str)],
    by_name: HashMap<&'a str, &'a Element<'a>>,
    in_order: Vec<(&'a str, &'a Element<'a>)>,
    /// The names that are being read, the outermost first.
    trail: Vec<&'a str>,
    parts: usize,
}

impl<'a> Playbook<'a> {
    pub fn new(
        root: &'a Element<'a>,
        constants: &'a [(String, &'a str)],
        gallery: AnimationReader<'a>,
    ) -> Self {
        let mut playbook = Self {
            gallery,
            constants,
            by_name: HashMap::new(),
            in_order: Vec::new(),
            trail: Vec::new(),
            parts: 0,
        };
        let actions = root.all("actionlist").flat_map(|list| list.all("action"));
        for (name, action) in actions.filter_map(|it| Some((it.get("name")?, it))).take(MAX_PARTS) {
            playbook.by_name.entry(name).or_insert(action);
            playbook.in_order.push((name, action));
            action.all("animation").for_each(|it| _ = playbook.gallery.look(name, it));
        }
        playbook
    }

    /// What each action that has animations shows on an ordinary floor, in the order of the file.
    pub fn usual_looks(&mut self) -> Vec<UsualLook> {
        let mut looks = Vec::new();
        for (name, action) in self.in_order.clone() {
            let parameters: Attributes = action.attributes().collect();
            let scope =
                ScriptScope { parameters: &parameters, constants: self.constants, element: action };
            let all = self.looks_of(name, scope, |it| !it.is_true("isturn"));
            let word = |key| action.get(key).and_then(|it| it.rsplit('.').next()).map(keyword);
            looks.extend(usual_look(&all).map(|look| UsualLook {
                action: name.to_owned(),
                look: look.clone(),
                is_on_floor: word("bordertype").is_some_and(|it| it == "floor"),
                is_fall: word("class").is_some_and(|it| it == "fall"),
            }));
        }
        looks
    }

    fn looks_of(
        &mut self,
        name: &str,
        scope: ScriptScope,
        counts: impl Fn(&&Element) -> bool,
    ) -> Vec<FeatClip> {
        let look = |animation| {
            let when = ScriptScope { element: animation, ..scope }
                .condition(Element::get(animation, "condition"));
            Some(FeatClip { when, ..self.gallery.look(name, animation)? })
        };
        scope.element.all("animation").filter(counts).filter_map(look).collect()
    }

    /// The action `name`, with `parameters` over its own.
    pub fn act(
        &mut self,
        name: &str,
        parameters: Attributes<'a>,
        from: &Element,
    ) -> Result<Arc<Act>, UnusableAction> {
        let Some((&name, &action)) = self.by_name.get_key_value(name) else {
            let mut known: Vec<&str> = self.by_name.keys().copied().take(500).collect();
            known.sort_unstable();
            from.warn(match text::nearest(name, known) {
                Some(near) => t!("shimeji-no-action-near", name, near),
                None => t!("shimeji-no-action", name),
            });
            return Err(UnusableAction::Broken);
        };
        if self.trail.contains(&name) {
            let circle = self.trail.iter().copied().skip_while(|it| *it != name);
            let circle = Vec::from_iter(circle).join(", ");
            from.reject(t!("shimeji-circle", circle));
            return Err(UnusableAction::Broken);
        }
        self.read(name, action, parameters)
    }

    fn read(
        &mut self,
        name: &'a str,
        action: &'a Element<'a>,
        given: Attributes<'a>,
    ) -> Result<Arc<Act>, UnusableAction> {
        self.parts += 1;
        if self.parts > MAX_PARTS || self.trail.len() >= DEEPEST_REFERENCE {
            if self.parts <= MAX_PARTS + 1 {
                action.reject(t!("shimeji-too-many-parts", limit = DEEPEST_REFERENCE));
            }
            return Err(UnusableAction::Broken);
        }
        let parameters: Attributes = action.attributes().chain(given).collect();
        let scope =
            ScriptScope { parameters: &parameters, constants: self.constants, element: action };
        let word = |key| parameters.get(key).map(|it| keyword(it)).unwrap_or_default();
        let class = parameters
            .get("class")
            .and_then(|it| it.rsplit('.').next())
            .filter(|_| word("type") == "embedded");
        let kind = match keyword(class.unwrap_or(&word("type"))).as_str() {
            "select" => ActKind::FirstOf(self.parts_of(name, action)?),
            "look" => ActKind::Turn(scope.value("lookright")),
            "offset" => ActKind::Shift([scope.value("x"), scope.value("y")]),
            kind if matches!(kind, "sequence" | "mute")
                || class.is_none() && action.all("animation").next().is_none() =>
            {
                ActKind::Series {
                    parts: self.parts_of(name, action)?,
                    repeats: word("loop") == "true",
                }
            }
            "turn" => {
                let feat = self.feat(name, "animate", scope).map(ActKind::Feat);
                let parts = [ActKind::Turn(scope.value("lookright"))].into_iter().chain(feat);
                ActKind::Series { parts: parts.map(Act::always).collect(), repeats: false }
            }
            kind => {
                let feat = self.feat(name, kind, scope);
                ActKind::Feat(feat.ok_or_else(|| {
                    UnusableAction::Class(class.map_or(word("type"), str::to_owned))
                })?)
            }
        };
        let kind = match (scope.value("duration"), kind) {
            (Some(beats), kind @ (ActKind::Series { .. } | ActKind::FirstOf(_))) => {
                ActKind::Limited { beats, part: Act::always(kind) }
            }
            (_, kind) => kind,
        };
        Ok(Arc::new(Act { when: scope.condition(parameters.get("condition").copied()), kind }))
    }

    fn parts_of(
        &mut self,
        name: &'a str,
        action: &'a Element<'a>,
    ) -> Result<Vec<Arc<Act>>, UnusableAction> {
        self.trail.push(name);
        let parts = action.children.iter().filter_map(|part| match part.name.as_str() {
            "action" => Some(self.read(name, part, Attributes::new())),
            "actionreference" => {
                Some(self.act(part.get("name")?, part.attributes().collect(), part))
            }
            _ => None,
        });
        let parts = parts.collect();
        self.trail.pop();
        parts
    }

    fn feat(&mut self, name: &str, kind: &str, scope: ScriptScope) -> Option<Arc<Feat>> {
        let or = |key, usual| scope.value(key).unwrap_or(Formula::number(usual));
        let target = || [scope.value("targetx"), scope.value("targety")];
        let gait = match kind {
            "stay" | "broadcaststay" => Gait::Stay,
            "animate" | "broadcast" | "interact" | "scaninteract" | "breed" | "transform"
            | "selfdestruct" => Gait::Once,
            "move" | "movewithturn" | "broadcastmove" | "scanmove" | "breedmove"
            | "complexmove" => Gait::Travel(target()),
            "jump" | "broadcastjump" | "scanjump" | "breedjump" | "complexjump" => {
                Gait::Jump { to: target(), speed: or("velocityparam", 20.0) }
            }
            "fall" => Gait::Fall {
                launch: [scope.value("initialvx"), scope.value("initialvy")],
                drag: [Some(or("registancex", 0.05)), Some(or("registancey", 0.1))],
                gravity: or("gravity", 2.0),
            },
            "dragged" => Gait::Dangle,
            "regist" | "resist" => Gait::Struggle,
            _ => return None,
        };
        let word = |key| scope.parameters.get(key).map(|it| text::one_line(it, 80));
        let has_trait = |name| {
            kind.starts_with(name)
                || word("characteristics").is_some_and(|it| keyword(&it).contains(name))
        };
        let fixed =
            |key, usual| or(key, usual).value(&FormulaInputs::default(), &FormulaInputs::default());
        let surfaces =
            [("floor", Surface::Floor), ("wall", Surface::Wall), ("ceiling", Surface::Ceiling)];
        let is_flying = matches!(gait, Gait::Jump { .. } | Gait::Fall { .. });
        let border = word("bordertype").map(|it| keyword(&it)).filter(|_| !is_flying);
        let looks = self.looks_of(name, scope, |it| kind == "animate" || !it.is_true("isturn"));
        let fate = match kind {
            "selfdestruct" => Some(Fate::Vanish),
            "transform" => word("transformmascot").map(|name| Fate::Become {
                pack: PackId::from_name(&name),
                state: word("transformbehavior"),
            }),
            _ => None,
        };
        Some(Arc::new(Feat {
            grip: surfaces.iter().find(|it| Some(it.0) == border.as_deref()).map(|it| it.1),
            beats: scope.value("duration"),
            looks,
            fate,
            offers: word("affordance").filter(|_| !has_trait("scan")),
            meeting: word("affordance").filter(|_| has_trait("scan")).map(|seeks| Meeting {
                seeks,
                own_state: word("behavior"),
                other_state: word("targetbehavior"),
            }),
            birth: has_trait("breed").then(|| Birth {
                offset: Vec2::new(-fixed("bornx", 0.0), fixed("borny", 0.0)).clamp_length_max(1e4),
                count: fixed("borncount", 1.0).clamp(1.0, MAX_LITTER) as usize,
                pack: word("bornmascot").map(|name| PackId::from_name(&name)),
                state: word("bornbehavior"),
                is_transient: word("borntransient").is_some_and(|it| keyword(&it) == "true"),
            }),
            gait,
        }))
    }
}
