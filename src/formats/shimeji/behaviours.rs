//! Behaviours: each becomes a state, with its weight, its conditions and what may follow.

use std::collections::BTreeSet;

use super::{
    actions::{Playbook, UnusableAction},
    roles::usual_look,
    script::ScriptScope,
    xml::{Attributes, Element},
};
use crate::{
    base::{language::t, text},
    pack::{Act, Condition, End, Fact, Gait, Motion, Span, State, Step, Successor, Surface},
};

const MAX_BEHAVIOURS: usize = 1000;
/// Packs let a behaviour follow itself at 100 to 1, which holds a pet for ten minutes.
const BEST_ODDS_OF_REPEATING: f32 = 3.0;
const STAND_IN_SECONDS: (f64, f64) = (4.0, 10.0);

/// `walk_px_per_beat` is the pace that the pack's walks are measured by.
pub fn read<'a>(
    root: &'a Element<'a>,
    playbook: &mut Playbook<'a>,
    walk_px_per_beat: f32,
) -> Vec<State> {
    let mut listed = Vec::new();
    root.all("behaviorlist").for_each(|list| gather(list, "behavior", &[], playbook, &mut listed));
    if listed.len() > MAX_BEHAVIOURS {
        root.reject(t!("shimeji-too-many-behaviours"));
        return Vec::new();
    }
    let (mut states, mut skipped, mut classes) = (Vec::<State>::new(), Vec::new(), BTreeSet::new());
    for (behaviour, name, conditions) in listed {
        if states.iter().any(|state| state.name == name) {
            behaviour.warn(t!("shimeji-behaviour-twice", name));
            continue;
        }
        let parameters = behaviour.attributes().filter(|(key, _)| *key != "condition").collect();
        let action = behaviour.get("action").or(behaviour.get("name")).unwrap_or_default();
        match playbook.act(action, parameters, behaviour) {
            Ok(act) => {
                let lists =
                    || behaviour.children.iter().filter(|it| it.name.starts_with("nextbehavior"));
                let mut next = Vec::new();
                lists()
                    .for_each(|list| gather(list, "behaviorreference", &[], playbook, &mut next));
                let next = next.into_iter().take(MAX_BEHAVIOURS).map(|(reference, state, when)| {
                    Successor { state, weight: weight_of(reference), when: Condition::All(when) }
                });
                states.push(State {
                    steps: vec![stand_in(&act, walk_px_per_beat)],
                    weight: weight_of(behaviour),
                    offered_when: Condition::All(
                        conditions.into_iter().chain(needs_of(&act)).collect(),
                    ),
                    next: Some(next.collect()),
                    is_next_extra: lists().all(|list| list.is_true("add")),
                    is_filler: behaviour.is_true("hidden"),
                    when: Condition::unless(Fact::UserAway),
                    act: Some(act),
                    ..State::simple(&name, "", Motion::Still, End::Interrupted)
                });
            }
            Err(UnusableAction::Class(class)) => {
                skipped.push(name);
                classes.insert(class);
            }
            Err(UnusableAction::Broken) => {}
        }
    }
    if !skipped.is_empty() {
        let (classes, skipped) = (Vec::from_iter(classes).join(", "), skipped.join(", "));
        root.warn(t!("shimeji-behaviours-skipped", classes, skipped));
    }
    mend_successors(&mut states);
    states
}

type BehaviourEntry<'a> = (&'a Element<'a>, String, Vec<Condition>);

/// The elements called `wanted`, each with its name and the conditions of the groups around it.
fn gather<'a>(
    group: &'a Element<'a>,
    wanted: &str,
    outer: &[Condition],
    playbook: &Playbook,
    found: &mut Vec<BehaviourEntry<'a>>,
) {
    for element in &group.children {
        let scope =
            ScriptScope { parameters: &Attributes::new(), constants: playbook.constants, element };
        let own = scope.condition(element.get("condition")).map(Condition::Reckoned);
        let conditions: Vec<Condition> = outer.iter().cloned().chain(own).collect();
        match element.get("name") {
            _ if element.name == "condition" => {
                gather(element, wanted, &conditions, playbook, found)
            }
            Some(name) if element.name == wanted => {
                found.push((element, text::one_line(name, 80), conditions))
            }
            _ => element.warn(t!("shimeji-stray-element", element = element.name)),
        }
    }
}

fn weight_of(element: &Element) -> f32 {
    element.number("Frequency").unwrap_or(0.0).max(0.0)
}

/// What an act needs that its pack does not say.
fn needs_of(act: &Act) -> Vec<Condition> {
    let feats = act.feats();
    let needs = [
        (
            Fact::MayBreed,
            feats.iter().any(|feat| feat.birth.as_ref().is_some_and(|it| !it.is_transient)),
        ),
        (Fact::SeesOffer, feats.iter().any(|feat| feat.meeting.is_some())),
        // An offer that is made in passing, as it walks or sits, is no reason to forbid that.
        (
            Fact::HasCompany,
            feats.iter().all(|it| it.offers.is_some() && matches!(it.gait, Gait::Once))
                && !feats.is_empty(),
        ),
    ];
    let needed = needs.into_iter().filter(|(_, is_needed)| *is_needed);
    needed.map(|(fact, _)| Condition::Is(fact)).collect()
}

fn mend_successors(states: &mut [State]) {
    let needs: Vec<(String, Vec<Condition>)> = states
        .iter()
        .map(|it| (it.name.clone(), it.act.as_deref().map(needs_of).unwrap_or_default()))
        .collect();
    for State { name, next, is_next_extra, .. } in states {
        let next = next.get_or_insert_default();
        next.retain_mut(|successor| {
            let needs = needs.iter().find(|(name, _)| *name == successor.state);
            if let (Condition::All(when), Some((_, needs))) = (&mut successor.when, needs) {
                when.extend_from_slice(needs);
            }
            needs.is_some()
        });
        let others: f32 = next.iter().filter(|it| it.state != *name).map(|it| it.weight).sum();
        *is_next_extra |= others == 0.0;
        for repeat in next.iter_mut().filter(|it| it.state == *name && others > 0.0) {
            repeat.weight = repeat.weight.min(others * BEST_ODDS_OF_REPEATING);
        }
    }
}

/// What shows where there is only a floor: its first walk, or else its last pose.
fn stand_in(act: &Act, walk_px_per_beat: f32) -> Step {
    let feats = act.feats();
    let on_floor = || feats.iter().filter(|it| it.grip == Some(Surface::Floor));
    let walk = on_floor()
        .find(|it| matches!(it.gait, Gait::Travel(_)))
        .and_then(|it| usual_look(&it.looks));
    let look = walk.or_else(|| {
        usual_look(&on_floor().next_back().or(feats.first().filter(|it| it.grip.is_none()))?.looks)
    });
    let pace = walk
        .map(|it| it.travel().x / it.beats() as f32 / walk_px_per_beat)
        .filter(|pace| *pace > 0.0);
    let motion = pace.map_or(Motion::Still, |pace| Motion::Walk { pace: pace.min(8.0) });
    let end = End::After(Span::seconds(STAND_IN_SECONDS.0, STAND_IN_SECONDS.1));
    Step::new(look.map_or("", |look| &look.clip), motion, end)
}
