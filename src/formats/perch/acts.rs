//! A state's `act`: a tree of feats, such as those of a climb.

use std::sync::Arc;

use super::{
    clips::Looks,
    conditions::{Timing, read_formula, write_formula},
    notation::{Ron, fields, unless},
    values::{OFFSETS_PX, Values},
};
use crate::{
    base::language::t,
    pack::{Act, ActKind, Birth, Fate, Feat, FeatClip, Formula, Gait, Meeting, Point, Surface},
    syntax::json::Field,
};

const FEAT_KEYS: &[&str] = &[
    "when", "gait", "clip", "looks", "to", "speed", "launch", "drag", "gravity", "grip", "beats",
    "offers", "meets", "birth", "fate",
];
const GAITS: [&str; 8] = ["stay", "once", "travel", "roam", "jump", "fall", "dangle", "struggle"];
const SURFACES: [(&str, Surface); 3] =
    [("floor", Surface::Floor), ("wall", Surface::Wall), ("ceiling", Surface::Ceiling)];
const USUAL_JUMP_PX_PER_BEAT: f32 = 20.0;
const USUAL_GRAVITY_PX_PER_BEAT: f32 = 2.0;

pub fn read(field: &Field, looks: &Looks) -> Option<Arc<Act>> {
    field.value()?;
    let parts = |list: Field| list.items().iter().filter_map(|it| read(it, looks)).collect();
    if field.is_list() {
        return Some(Act::always(ActKind::Series { parts: parts(field.clone()), repeats: false }));
    }
    let form = ["series", "first_of", "turn", "shift", "part"]
        .into_iter()
        .find(|it| field.get(it).is_present());
    let known = form.map_or(FEAT_KEYS.to_vec(), |form| {
        vec![form, "when", if form == "part" { "beats" } else { "repeat" }]
    });
    let field = field.clone().object(&known);
    let kind = match form {
        Some("series") => ActKind::Series {
            parts: parts(field.get("series")),
            repeats: field.get("repeat").is_on(),
        },
        Some("first_of") => ActKind::FirstOf(parts(field.get("first_of"))),
        Some("part") => ActKind::Limited {
            beats: value(&field.get("beats").required(&t!("perch-add-beats")))?,
            part: read(&field.get("part"), looks)?,
        },
        Some("turn") if field.get("turn").is_word("round") => ActKind::Turn(None),
        Some("turn") => ActKind::Turn(value(&field.get("turn"))),
        Some(_) => ActKind::Shift(read_point(field.get("shift"))),
        None => ActKind::Feat(Arc::new(read_feat(&field, looks))),
    };
    Some(Arc::new(Act { when: read_formula(&field.get("when"), Timing::Live), kind }))
}

fn value(field: &Field) -> Option<Formula> {
    read_formula(field, Timing::Fixed)
}

fn read_point(field: Field) -> Point {
    let field = field.object(&["x", "y"]);
    ["x", "y"].map(|axis| value(&field.get(axis)))
}

fn read_feat(field: &Field, looks: &Looks) -> Feat {
    let point = |key| read_point(field.get(key));
    let or = |key, usual| value(&field.get(key)).unwrap_or(Formula::number(usual));
    let gait = match field.get("gait").choice(&GAITS.map(|it| (it, it))) {
        Some("once") => Gait::Once,
        Some("travel") => Gait::Travel(point("to")),
        Some("jump") => Gait::Jump { to: point("to"), speed: or("speed", USUAL_JUMP_PX_PER_BEAT) },
        Some("fall") => Gait::Fall {
            launch: point("launch"),
            drag: point("drag"),
            gravity: or("gravity", USUAL_GRAVITY_PX_PER_BEAT),
        },
        Some("roam") => Gait::Roam,
        Some("dangle") => Gait::Dangle,
        Some("struggle") => Gait::Struggle,
        _ => Gait::Stay,
    };
    let look = |field: &Field, when| {
        let name = field.get("clip").required(&t!("perch-add-clip"));
        let known = looks.get(&name.text()?).or_else(|| {
            let mut names: Vec<&str> = looks.keys().map(String::as_str).collect();
            names.sort_unstable();
            looks.get(&name.name_among("picture-clip", &names)?)
        });
        Some(FeatClip { when, ..known?.clone() })
    };
    let listed = field.get("looks").items().into_iter().map(|it| it.object(&["when", "clip"]));
    let listed = listed.filter_map(|it| look(&it, read_formula(&it.get("when"), Timing::Live)));
    let has_own = field.get("clip").is_present() || !field.get("looks").is_present();
    let meeting = field.get("meets").object(&["seeks", "own_state", "other_state"]);
    let birth = field.get("birth").object(&["at", "count", "pack", "state", "transient"]);
    Feat {
        gait,
        grip: field.get("grip").choice(&SURFACES),
        beats: value(&field.get("beats")),
        looks: listed.chain(has_own.then(|| look(field, None)).flatten()).collect(),
        offers: field.get("offers").label(80),
        meeting: meeting.is_present().then(|| Meeting {
            seeks: meeting
                .get("seeks")
                .required(&t!("perch-add-seeks"))
                .label(80)
                .unwrap_or_default(),
            own_state: meeting.get("own_state").label(80),
            other_state: meeting.get("other_state").label(80),
        }),
        birth: birth.is_present().then(|| Birth {
            offset: birth.get("at").pair(OFFSETS_PX).unwrap_or_default(),
            count: birth.get("count").whole_number(1..=10).unwrap_or(1) as usize,
            pack: birth.get("pack").id(),
            state: birth.get("state").label(80),
            is_transient: birth.get("transient").is_on(),
        }),
        fate: read_fate(field.get("fate")),
    }
}

fn read_fate(field: Field) -> Option<Fate> {
    if !field.is_object() {
        return field.choice(&[("vanish", ())]).map(|()| Fate::Vanish);
    }
    let field = field.object(&["pack", "state"]);
    let pack = field.get("pack").required(&t!("perch-add-fate-pack")).id()?;
    Some(Fate::Become { pack, state: field.get("state").label(80) })
}

pub fn needs_later_format(act: &Act) -> bool {
    match &act.kind {
        ActKind::Series { parts, .. } | ActKind::FirstOf(parts) => {
            parts.iter().any(|it| needs_later_format(it))
        }
        ActKind::Limited { .. } => true,
        ActKind::Feat(feat) => {
            matches!(feat.gait, Gait::Roam)
                || feat.fate.is_some()
                || feat.birth.as_ref().is_some_and(|it| it.is_transient)
        }
        ActKind::Turn(_) | ActKind::Shift(_) => false,
    }
}

pub fn write(act: &Act) -> Ron {
    let each = |parts: &[Arc<Act>]| Ron::list(parts.iter().map(|it| write(it)));
    let kind = match &act.kind {
        ActKind::Series { parts, repeats: false } if act.when.is_none() => return each(parts),
        ActKind::Series { parts, repeats } => {
            fields! { repeat: unless(*repeats, false), series: each(parts) }
        }
        ActKind::FirstOf(parts) => fields! { first_of: each(parts) },
        ActKind::Limited { beats, part } => {
            fields! { beats: write_value(beats), part: write(part) }
        }
        ActKind::Turn(is_right) => {
            fields! { turn: is_right.as_ref().map_or("round".into(), write_value) }
        }
        ActKind::Shift(point) => fields! { shift: write_point(point) },
        ActKind::Feat(feat) => write_feat(feat),
    };
    write_when(act.when.as_ref()).and(kind)
}

fn write_when(when: Option<&Formula>) -> Ron {
    fields! { when: when.map(|it| write_formula(it, Timing::Live)) }
}

fn write_value(formula: &Formula) -> Ron {
    write_formula(formula, Timing::Fixed)
}

fn write_point([x, y]: &Point) -> Ron {
    fields! { x: x.as_ref().map(write_value), y: y.as_ref().map(write_value) }
}

fn write_feat(feat: &Feat) -> Ron {
    let point = |point| write_point(point).unless_empty();
    let gait = match &feat.gait {
        Gait::Stay => Ron::Absent,
        Gait::Once => fields! { gait: "once" },
        Gait::Travel(to) => fields! { gait: "travel", to: point(to) },
        Gait::Jump { to, speed } => {
            fields! { gait: "jump", to: point(to), speed: write_value(speed) }
        }
        Gait::Fall { launch, drag, gravity } => fields! {
            gait: "fall", launch: point(launch), drag: point(drag), gravity: write_value(gravity),
        },
        Gait::Roam => fields! { gait: "roam" },
        Gait::Dangle => fields! { gait: "dangle" },
        Gait::Struggle => fields! { gait: "struggle" },
    };
    let looks = match &feat.looks[..] {
        [only] if only.when.is_none() => fields! { clip: &only.clip },
        looks => {
            let look = |it: &FeatClip| fields! { clip: &it.clip }.and(write_when(it.when.as_ref()));
            fields! { looks: Ron::list(looks.iter().map(look)) }
        }
    };
    looks.and(gait).and(fields! {
        grip: feat.grip.map(|it| Ron::choice(&SURFACES, it)),
        beats: feat.beats.as_ref().map(write_value),
        offers: feat.offers.as_ref(),
        meets: feat.meeting.as_ref().map(|it| fields! {
            seeks: &it.seeks, own_state: it.own_state.as_ref(), other_state: it.other_state.as_ref(),
        }),
        birth: feat.birth.as_ref().map(|it| fields! {
            at: it.offset, count: unless(it.count, 1), pack: it.pack.as_ref(), state: it.state.as_ref(),
            transient: unless(it.is_transient, false),
        }),
        fate: feat.fate.as_ref().map(|fate| match fate {
            Fate::Vanish => "vanish".into(),
            Fate::Become { pack, state } => fields! { pack: pack, state: state.as_ref() },
        }),
    })
}
