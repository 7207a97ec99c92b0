//! The inspector's Entities and Systems.

use egui_kittest::kittest::Queryable;

use super::Rig;
use crate::{host::WorldKind, protocol::Command};

fn on_entities(world: WorldKind) -> Rig {
    let mut rig = Rig::in_world(world, |_| {});
    rig.click("Inspector");
    rig.click("Entities");
    rig.sees("Entity sheep-1");
    rig
}

#[test]
fn a_component_is_edited_and_the_pet_changes() {
    for world in [WorldKind::Desk, WorldKind::Room] {
        let mut rig = on_entities(world);
        rig.click("Fields of Care");
        rig.enter("Edit Care.mood", "12");
        rig.until("the mood", |rig| rig.desk.pet().care.mood == 12.0);
        rig.click("Entity sheep-1");
        rig.enter("Filter the components", "Preferences");
        rig.sees("Edit Preferences.stays");
        rig.until("its components", |rig| rig.ui.query_by_label("sheep-1").is_some());
        let width = rig.desk.inspect().bodies[1].bounds;
        rig.enter("Edit Preferences.size_percent", "9000");
        rig.until("the largest size", |rig| rig.desk.pets()[1].size == 400);
        let larger = rig.desk.inspect().bodies[1].bounds;
        assert!(larger[2] - larger[0] > 3.0 * (width[2] - width[0]));
        rig.click("Edit Preferences.is_hidden");
        rig.until("it to hide", |rig| rig.desk.pets()[1].hidden);
        assert!(!rig.desk.pet().hidden);
    }
}

#[test]
fn entities_are_searched_and_their_trees_follow_the_host() {
    let mut rig = on_entities(WorldKind::Desk);
    rig.enter("Search the entities", "LEDGE");
    assert!(!rig.shows("Entity sheep-1"));
    rig.click("Entity ledge 2");
    rig.click("Fields of Ledge");
    rig.sees("500");
    rig.desk.change(|layout| layout.windows[0].frame.min.y = 437.0);
    rig.sees("437");
}

#[test]
fn any_number_is_pinned_to_a_live_plot() {
    let mut rig = on_entities(WorldKind::Desk);
    rig.enter("Filter the components", "now");
    rig.click("Plot Body.path.now.x");
    rig.desk.try_command(Command::pose("walk", None, Some(10.0))).unwrap();
    for samples in 1..=3 {
        rig.sees(&format!("Plot of Body.path.now.x with {samples} samples"));
        rig.desk.run(0.5);
    }
    rig.click("Close");
    assert!(!rig.shows("Plot of"));
}

#[test]
fn the_host_is_profiled_only_while_the_systems_show_and_the_switch_draws_over_the_world() {
    let mut rig = on_entities(WorldKind::Desk);
    assert_eq!(rig.desk.inspect().profile, None);
    rig.click("Systems");
    rig.sees("Think ");
    rig.desk.set("mood", 50);
    rig.desk.sprites();
    rig.sees("Last: the command set");
    rig.click("Show the lines");
    rig.until("the lines", |rig| rig.desk.sprites().len() > 6);
    rig.click("Pets");
    rig.until("the profile to end", |rig| rig.desk.inspect().profile.is_none());
}
