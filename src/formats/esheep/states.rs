//! Each animation as a state whose act roams, and whose successors ask where that ended.

use std::{collections::HashSet, sync::Arc};

use bevy::math::Vec2;

use super::animations::{Animation, AnimationReader};
use crate::{
    art::Rendering,
    base::language::t,
    formats::common::{roles::known_clip, usual},
    pack::{
        Act, ActKind, BEAT, Birth, BodyTraits, Condition, Cue, End, Fact, Fate, Feat, FeatClip,
        Formula, Gait, Motion, Pack, PackId, Span, State, Step, Successor, Surface,
    },
    syntax::xml::Element,
};

// Not translated: a state's name.
const TURN: &str = "turn round";
// Not translated: a state's name.
const VANISH: &str = "child leaves";
const MAX_LISTED: usize = 100;
/// For each `only`: when an entry of a sequence fits, and when one of a border does. In the air, all of a sequence's do.
const PLACES: [(&str, &str, &str); 6] = [
    ("none", "1", "met.border"),
    ("taskbar", "!on.window.top", "met.floor && !on.window.top"),
    ("window", "!on.screen.bottom", "met.ledge_end || met.floor && on.window.top"),
    ("vertical", "!on.floor", "met.side"),
    ("horizontal", "!on.floor", "met.top"),
    ("horizontal+", "!on.screen.bottom", "met.top || met.ledge_end || met.floor && on.window.top"),
];

struct StateMaker<'a> {
    root: &'a Element<'a>,
    animations: &'a [Animation<'a>],
    /// One for each animation.
    acts: Vec<Arc<Act>>,
    walk_px_per_beat: f32,
}

fn formula(text: &str) -> Option<Formula> {
    Formula::plain(text).ok()
}

fn when(text: &str) -> Condition {
    formula(text).map_or(Condition::ALWAYS, Condition::Reckoned)
}

fn series(parts: Vec<Arc<Act>>) -> Arc<Act> {
    Act::always(ActKind::Series { parts, repeats: false })
}

fn feat(when: Option<Formula>, feat: Feat) -> Arc<Act> {
    Arc::new(Act { when, kind: ActKind::Feat(Arc::new(feat)) })
}

fn roaming(look: FeatClip) -> Feat {
    Feat { gait: Gait::Roam, looks: vec![look], ..Feat::default() }
}

fn children<'a>(root: &'a Element<'a>) -> impl Iterator<Item = (String, &'a Element<'a>)> {
    let all = root.all("childs").flat_map(|it| it.all("child")).take(MAX_LISTED);
    (1..).map(|number| format!("child {number}")).zip(all)
}

fn spawns<'a>(root: &'a Element<'a>) -> impl Iterator<Item = (String, &'a Element<'a>)> {
    let all = root.all("spawns").flat_map(|it| it.all("spawn")).take(MAX_LISTED);
    (1..).map(|number| format!("entrance {number}")).zip(all)
}

impl Animation<'_> {
    fn px_per_beat(&self) -> Vec2 {
        let look = &self.parts[self.parts.len() - 1].0;
        look.travel() / look.beats() as f32
    }

    fn is_walk(&self) -> bool {
        self.px_per_beat().x > 0.0 && self.px_per_beat().y == 0.0
    }

    fn entries(&self, list: &str) -> impl Iterator<Item = &Element<'_>> {
        self.element.all(list).flat_map(|it| it.all("next")).take(MAX_LISTED)
    }

    fn act(&self, root: &Element, reader: &mut AnimationReader) -> Arc<Act> {
        let mut parts = Vec::new();
        for (wav, chance) in reader.sounds_of(self.id) {
            let when = formula(&format!("random() < {chance}"));
            parts.extend(reader.instant(self, Some(wav)).map(|look| feat(when, roaming(look))));
        }
        for (state, _) in children(root).filter(|(_, it)| it.get("animationid") == Some(self.id)) {
            let birth = Some(Birth {
                offset: Vec2::ZERO,
                count: 1,
                pack: None,
                state: Some(state),
                is_transient: true,
            });
            parts.extend(
                reader.instant(self, None).map(|look| feat(None, Feat { birth, ..roaming(look) })),
            );
        }
        let unstopped = || formula("!met.border");
        for (look, beats) in &self.parts {
            let part = |when, grip| {
                feat(when, Feat { grip, beats: beats.clone(), ..roaming(look.clone()) })
            };
            parts.push(match self.element.child("gravity") {
                Some(_) => part(unstopped(), Some(Surface::Floor)),
                // The program would leave a sleeper in the air when its window closed.
                None if look.strides.iter().all(|it| it.velocity == Vec2::ZERO) => {
                    let choices =
                        vec![part(formula("on.floor"), Some(Surface::Floor)), part(None, None)];
                    Arc::new(Act { when: unstopped(), kind: ActKind::FirstOf(choices) })
                }
                None => part(unstopped(), None),
            });
        }
        let action = self.element.child("sequence").and_then(|it| it.text_of("action"));
        if action.is_some_and(|it| it.eq_ignore_ascii_case("flip")) {
            parts.push(Arc::new(Act { when: unstopped(), kind: ActKind::Turn(None) }));
        }
        series(parts)
    }
}

pub fn pack_of(
    root: &Element,
    animations: &[Animation],
    mut reader: AnimationReader,
    (id, name): (&PackId, &str),
) -> Option<Pack> {
    let acts = animations.iter().map(|it| it.act(root, &mut reader)).collect();
    let mut maker = StateMaker { root, animations, acts, walk_px_per_beat: 1.0 };
    let usual = maker.usual();
    let walks = || [&animations[usual]].into_iter().chain(animations).filter(|it| it.is_walk());
    let walk = walks().next();
    maker.walk_px_per_beat = walk.map_or(1.0, |it| it.px_per_beat().x.clamp(0.1, 100.0));

    // Not translated: a state's name.
    let mut states = Vec::from_iter(walk.map(|it| {
        let step = Step::new(
            &it.parts[it.parts.len() - 1].0.clip,
            Motion::Walk { pace: 1.0 },
            End::After(Span::seconds(4.0, 10.0)),
        );
        State {
            is_filler: true,
            steps: vec![step],
            ..State::simple("walk about", "", Motion::Still, End::Interrupted)
        }
    }));
    let cues = maker.cues(usual);
    states.push(State {
        name: "doze".to_owned(),
        weight: 1.0,
        when: Condition::Is(Fact::UserAway),
        ..cues[0].1.clone()
    });
    states.extend(maker.own_states(usual, &reader));
    states.extend(maker.child_states(&mut reader));

    let standing = reader.clips.iter().find(|it| it.name == cues[1].1.steps[0].clips[0])?.clone();
    let body = BodyTraits {
        // The format's borders are the tile's, and its art is drawn to touch them.
        extent: reader.expressions.tile_px,
        walk_px_per_second: maker.walk_px_per_beat / BEAT.as_secs_f32(),
        faces: reader.expressions.faces,
        jump: None,
        rendering: standing.frames[0].art.measure().map_or(Rendering::Smooth, |it| it.rendering),
        figure: None,
        frame_side_px: None,
    };
    let mut names = HashSet::new();
    Some(Pack {
        clips: reader.clips,
        states: states
            .into_iter()
            .filter(|it| names.insert(it.name.clone()))
            .map(Arc::new)
            .collect(),
        cues: cues.into_iter().map(|(cue, state)| (cue, Arc::new(state))).collect(),
        ..Pack::bare(id, name, body, standing)
    })
}

impl StateMaker<'_> {
    /// The animation that a `next` names.
    fn target(&self, next: &Element) -> Option<usize> {
        self.animations.iter().position(|it| it.id == next.text).or_else(|| {
            next.warn(t!("esheep-no-animation", id = crate::base::text::one_line(&next.text, 20)));
            None
        })
    }

    /// What it does when nothing else follows: what it most often enters with.
    fn usual(&self) -> usize {
        let weight = |it: &&Element| it.number("probability").unwrap_or(0.0) as u32;
        let spawn =
            Vec::from_iter(spawns(self.root).map(|it| it.1)).into_iter().rev().max_by_key(weight);
        spawn.and_then(|it| self.target(it.child("next")?)).unwrap_or(0)
    }

    /// Those that these lead to, and themselves.
    fn reach(&self, starts: impl Iterator<Item = usize>) -> HashSet<usize> {
        let (mut reached, mut waiting) = (HashSet::new(), Vec::from_iter(starts));
        while let Some(index) = waiting.pop() {
            if reached.insert(index) {
                let entries = ["sequence", "border"]
                    .into_iter()
                    .flat_map(|it| self.animations[index].entries(it));
                waiting.extend(entries.filter_map(|it| self.target(it)));
            }
        }
        reached
    }

    fn starts<'e>(
        &self,
        listed: impl Iterator<Item = (String, &'e Element<'e>)>,
    ) -> Vec<(String, &'e Element<'e>, usize)> {
        listed.filter_map(|(name, it)| Some((name, it, self.target(it.child("next")?)?))).collect()
    }

    /// A child has states of its own, so that it can end where the pet would go on.
    fn state(&self, index: usize, is_child: bool) -> State {
        let animation = &self.animations[index];
        let name_of = |index: usize| {
            format!("{}{}", self.animations[index].name, if is_child { " (child)" } else { "" })
        };
        let (mut next, mut borders) = (Vec::new(), vec!["0"]);
        for list in ["sequence", "border"] {
            for entry in animation.entries(list) {
                let only = entry.get("only").unwrap_or("none");
                let Some((_, in_sequence, at_border)) =
                    PLACES.iter().find(|it| it.0.eq_ignore_ascii_case(only))
                else {
                    entry.warn(t!(
                        "esheep-unknown-place",
                        remedy = crate::base::text::suggest(only, PLACES.map(|it| it.0))
                    ));
                    continue;
                };
                let Some(target) = self.target(entry) else { continue };
                let weight = entry.number("probability").unwrap_or(100.0).max(0.0);
                let fits = if list == "border" {
                    (*at_border).to_owned()
                } else {
                    format!("!met.border && {in_sequence}")
                };
                borders.extend(
                    (list == "border" && weight > 0.0 && !borders.contains(at_border))
                        .then_some(at_border),
                );
                next.push(Successor::new(&name_of(target), weight).when(when(&fits)));
            }
        }
        let unanswered = format!("!({})", borders.join(" || "));
        let is_dead_end = animation.entries("sequence").next().is_none();
        if is_child {
            let is_over = format!("met.border ? {unanswered} : {is_dead_end}");
            next.push(Successor::new(VANISH, 1.0).when(when(&is_over)));
        } else {
            // Where the program lets a pet walk off the screen, Perch keeps it in sight.
            next.push(
                Successor::new(TURN, 1.0)
                    .when(when(&format!("(met.side || met.ledge_end) && {unanswered}"))),
            );
            let entrance = |(name, it): (String, &Element)| {
                Successor::new(&name, it.number("probability").unwrap_or(100.0).max(0.0))
                    .when(when("!met.border"))
            };
            next.extend(spawns(self.root).filter(|_| is_dead_end).map(entrance));
        }
        let pace = (animation.px_per_beat().x / self.walk_px_per_beat).clamp(0.1, 8.0);
        let motion = if animation.is_walk() { Motion::Walk { pace } } else { Motion::Still };
        let seconds = animation.typical_seconds.clamp(0.2, 20.0);
        let clip = &animation.parts[animation.parts.len() - 1].0.clip;
        State {
            act: Some(self.acts[index].clone()),
            next: Some(next),
            when: if is_child { Condition::ALWAYS } else { Condition::unless(Fact::UserAway) },
            is_filler: is_child || animation.px_per_beat().y != 0.0,
            ..State::simple(
                &name_of(index),
                clip,
                motion,
                End::After(Span::seconds(seconds, seconds)),
            )
        }
    }

    /// It is put somewhere, and begins an animation there.
    fn entering(
        &self,
        (name, place, index): (String, &Element, usize),
        is_child: bool,
        reader: &AnimationReader,
    ) -> State {
        let shift = Act::always(ActKind::Shift(reader.expressions.shift_to(place)));
        State {
            name,
            act: Some(series(vec![shift, self.acts[index].clone()])),
            is_filler: is_child,
            ..self.state(index, is_child)
        }
    }

    fn own_states(&self, usual: usize, reader: &AnimationReader) -> Vec<State> {
        let entrances = self.starts(spawns(self.root));
        let own = self.reach(entrances.iter().map(|it| it.2).chain([usual]));
        let of_children = self.reach(self.starts(children(self.root)).into_iter().map(|it| it.2));
        let listed =
            (0..self.animations.len()).filter(|it| own.contains(it) || !of_children.contains(it));
        let mut states = Vec::from_iter(
            listed.map(|it| State { weight: (it == usual).into(), ..self.state(it, false) }),
        );
        let turned = series(vec![Act::always(ActKind::Turn(None)), self.acts[usual].clone()]);
        states.push(State {
            name: TURN.to_owned(),
            act: Some(turned),
            is_filler: true,
            ..self.state(usual, false)
        });
        states.extend(entrances.into_iter().map(|it| self.entering(it, false, reader)));
        states
    }

    fn child_states(&self, reader: &mut AnimationReader) -> Vec<State> {
        let starts = self.starts(children(self.root));
        let reached = self.reach(starts.iter().map(|it| it.2));
        let mut states = Vec::from_iter(
            (0..self.animations.len())
                .filter(|it| reached.contains(it))
                .map(|it| self.state(it, true)),
        );
        if let Some(&(.., first)) = starts.first() {
            let last = Feat {
                beats: Some(Formula::number(0.0)),
                fate: Some(Fate::Vanish),
                ..roaming(self.animations[first].parts[0].0.clone())
            };
            states.push(State {
                name: VANISH.to_owned(),
                act: Some(feat(None, last)),
                next: None,
                ..self.state(first, true)
            });
        }
        states.extend(starts.into_iter().map(|it| self.entering(it, true, reader)));
        states
    }

    /// The first is for sleep, and the second for rest.
    fn cues(&self, usual: usize) -> Vec<(Cue, State)> {
        let named = |name: &str| self.animations.iter().find(|it| it.name == name);
        let still = |role| {
            self.animations
                .iter()
                .find(|it| it.px_per_beat() == Vec2::ZERO && known_clip(&it.name) == Some(role))
        };
        let showing = |role, animation: Option<&Animation>| {
            let mut state = usual::state(role);
            let shown = animation.unwrap_or(&self.animations[usual]);
            state.steps[0].clips = vec![
                shown.parts[if role == "sleep" { shown.parts.len() - 1 } else { 0 }].0.clip.clone(),
            ];
            if animation.is_none() && shown.is_walk() {
                state.steps[0].motion = Motion::Frozen;
            }
            State { weight: 0.0, ..state }
        };
        let falls = self
            .animations
            .iter()
            .flat_map(|it| it.entries("gravity"))
            .filter_map(|it| self.target(it));
        let fall = named("fall").or(falls.map(|it| &self.animations[it]).next());
        let landing = fall
            .and_then(|it| self.target(it.entries("border").next()?))
            .map(|it| &self.animations[it]);
        let mut land = showing("land", landing);
        land.steps[0].end = landing.map_or(land.steps[0].end, |_| End::Played(1));
        // Many a sleep is drawn as dozing off, sleeping and waking, of which the second is the longest.
        let sleeps = self.animations.iter().filter(|it| {
            it.px_per_beat() == Vec2::ZERO && it.name.to_lowercase().contains("sleep")
        });
        let sleep = sleeps.max_by(|a, b| a.typical_seconds.total_cmp(&b.typical_seconds));
        vec![
            (Cue::Sleep, showing("sleep", sleep.or(still("sleep")).or(still("idle")))),
            (Cue::Rest, showing("stand", still("idle"))),
            (Cue::Held, showing("held", named("drag"))),
            (Cue::Fall, showing("fall", fall)),
            (Cue::Land, land),
        ]
    }
}
