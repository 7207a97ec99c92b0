//! A small Shimeji and a Codex sheet.

use std::{fs, path::Path};

use image::{Rgba, RgbaImage};

use super::fixtures::write_frame;

/// Its images are 32 px, and it walks 50 px a second.
const BASIC_ACTIONS: &str = r##"
<Action Name="Look" Type="Embedded" Class="com.group_finity.mascot.action.Look"/>
<Action Name="Offset" Type="Embedded" Class="com.group_finity.mascot.action.Offset"/>
<Action Name="Stand" Type="Stay" BorderType="Floor"><Animation>
  <Pose Image="/shime1.png" ImageAnchor="16,30" Velocity="0,0" Duration="250"/></Animation></Action>
<Action Name="Walk" Type="Move" BorderType="Floor"><Animation>
  <Pose Image="/shime1.png" ImageAnchor="16,30" Velocity="-2,0" Duration="5"/>
  <Pose Image="/shime2.png" ImageAnchor="16,30" Velocity="-2,0" Duration="5"/></Animation></Action>
<Action Name="Falling" Type="Embedded" Class="com.group_finity.mascot.action.Fall"><Animation>
  <Pose Image="/shime4.png" ImageAnchor="16,30" Velocity="0,0" Duration="250"/></Animation></Action>
<Action Name="Fall" Type="Sequence"><ActionReference Name="Falling"/></Action>
"##;
const BASIC_BEHAVIOURS: &str = r##"
<Behavior Name="Fall" Frequency="0"/>
<Behavior Name="Stand" Frequency="1" Duration="25" Condition="#{mascot.environment.floor.isOn(mascot.anchor)}"/>
"##;

/// Each numbered image has its number as its blue.
pub fn write_shimeji_images(folder: &Path) {
    for number in 1..=46 {
        write_frame(&folder.join(format!("shime{number}.png")), [255, 0, number, 255]);
    }
}

/// The basic actions and behaviours, and these too.
pub fn write_shimeji_config(folder: &Path, actions: &str, behaviours: &str) {
    let file = |list: &str, content: String| {
        format!(
            "\u{feff}<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
             <Mascot xmlns=\"http://www.group-finity.com/Mascot\"><{list}>{content}</{list}></Mascot>"
        )
    };
    fs::create_dir_all(folder).unwrap();
    fs::write(folder.join("actions.xml"), file("ActionList", [BASIC_ACTIONS, actions].concat()))
        .unwrap();
    fs::write(
        folder.join("behaviors.xml"),
        file("BehaviorList", [BASIC_BEHAVIOURS, behaviours].concat()),
    )
    .unwrap();
}

/// A quarter of the usual size, with every cell drawn. A cell's red is its row, and its blue its column.
pub fn codex_sheet(rows: u32) -> RgbaImage {
    RgbaImage::from_fn(8 * 48, rows * 52, |x, y| match (x % 48, y % 52) {
        (12..36, 10..50) => Rgba([(y / 52) as u8, 255, (x / 48) as u8, 255]),
        _ => Rgba([0; 4]),
    })
}
