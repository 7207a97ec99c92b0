//! What the calls `human()`, `cat()`, `cells()` and `mouths()` stand for.

use serde_json::{Map, Value, json};

use crate::base::language::t;

const MAX_ID_BYTES: usize = 200;
const MAX_MOUTH_SETS: usize = 64;

/// A pose, its row, and its columns.
type SheetMap = &'static [(&'static str, u8, &'static [u8])];

const BOTH: SheetMap =
    &[("idle", 3, &[3]), ("walk", 2, &[1, 2, 3, 4, 5, 6]), ("front", 3, &[1]), ("back", 3, &[2])];
const HUMAN: SheetMap = &[
    ("talk", 3, &[4, 3]),
    ("point", 3, &[5]),
    ("use", 3, &[6]),
    ("walk_front", 4, &[1, 2, 3]),
    ("walk_back", 4, &[4, 5, 6]),
];
const CAT: SheetMap = &[
    ("talk", 3, &[1]),
    ("curl", 3, &[4]),
    ("stretch", 3, &[5]),
    ("jump", 3, &[6]),
    ("sleep", 4, &[1, 2, 3]),
    ("eat", 4, &[4, 5, 6]),
];

#[derive(Clone, Copy)]
pub enum Helper {
    Sheet(SheetMap),
    Cells,
    Mouths,
}

impl Helper {
    pub fn named(name: &str) -> Option<Self> {
        match name {
            "human" => Some(Self::Sheet(HUMAN)),
            "cat" => Some(Self::Sheet(CAT)),
            "cells" => Some(Self::Cells),
            "mouths" => Some(Self::Mouths),
            _ => None,
        }
    }
}

/// Fails with the way to call it.
pub fn call(helper: Helper, arguments: &[Value]) -> Result<Value, String> {
    match helper {
        Helper::Sheet(map) => sheet(map, arguments).ok_or_else(|| t!("cast-usage-sheet")),
        Helper::Cells => cells(arguments).ok_or_else(|| t!("cast-usage-cells")),
        Helper::Mouths => mouths(arguments).ok_or_else(|| t!("cast-usage-mouths")),
    }
}

fn id_in(value: &Value) -> Option<&str> {
    value.as_str().filter(|it| it.len() <= MAX_ID_BYTES)
}

fn sheet(map: SheetMap, arguments: &[Value]) -> Option<Value> {
    let (id, options) = arguments.split_first()?;
    let id = id_in(id)?;
    let rows = if options.contains(&false.into()) { 1..=3 } else { 1..=4 };
    let mut poses = Map::new();
    for (pose, row, columns) in BOTH.iter().chain(map).filter(|it| rows.contains(&it.1)) {
        let cells = columns.iter().map(|column| format!("{id}/r{row}c{column}"));
        poses.insert((*pose).to_owned(), cells.collect());
    }
    for option in options.iter().filter(|it| !it.is_boolean() && !it.is_null()) {
        poses.extend(option.as_object()?.clone());
    }
    Some(poses.into())
}

fn cells(arguments: &[Value]) -> Option<Value> {
    let [id, row, first, last] = arguments else { return None };
    let (id, number) = (id_in(id)?, |it: &Value| it.as_u64().filter(|it| *it <= 64));
    let row = number(row)?;
    Some((number(first)?..=number(last)?).map(|column| format!("{id}/r{row}c{column}")).collect())
}

fn mouths(arguments: &[Value]) -> Option<Value> {
    let [folder, Value::Object(rows)] = arguments else { return None };
    let folder = id_in(folder).filter(|_| rows.len() <= MAX_MOUTH_SETS)?;
    let set = |(pose, row): (&String, &Value)| {
        let row = id_in(row)?;
        let image = |number: u8| format!("{folder}/{row}/t{number}");
        let open = [2, 3, 4].map(image);
        let set = json!({"closed": image(1), "open": open, "blink": image(5), "smile": image(6)});
        Some((pose.clone(), set))
    };
    rows.iter().map(set).collect::<Option<Map<_, _>>>().map(Value::from)
}
