//! When a monitor's scale changes, every place on it gets new coordinates. Pets stay on what they stood on.

use bevy::prelude::*;

use super::{Footing, JumpPlan, Terrain, footing::Stand, terrain::Ledge};
use crate::{
    pet::Clock,
    platform::{Layout, Monitor},
    space::Support,
};

pub(super) fn follow_scale(
    mut pets: Query<(&mut Footing, &mut JumpPlan)>,
    (layout, terrain, clock): (Res<Layout>, Res<Terrain>, Res<Clock>),
    mut before: Local<Layout>,
) {
    if !layout.is_changed() || before.monitors == layout.monitors {
        return;
    }
    for (mut footing, mut jump_plan) in &mut pets {
        let feet = footing.feet(clock.now());
        let Some(old) = before.monitor_under(feet) else { continue };
        let is_rescaled = |it: &&Monitor| it.name == old.name && it.scale != old.scale;
        let Some(new) = layout.monitors.iter().find(is_rescaled) else { continue };
        let place_of = |ledge: &Ledge| {
            let (from, to) = match (ledge.support, ledge.frame) {
                (Support::Window(id), Some(frame)) => (frame, layout.window(id)?.frame),
                _ => (old.work_area, new.work_area),
            };
            let at = same_place(feet.with_y(ledge.y), from, to);
            let alike = terrain.ledges.iter().filter(|it| {
                (it.support, it.kind) == (ledge.support, ledge.kind)
                    && (it.left..=it.right).contains(&at.x)
            });
            Some(Stand::on(
                alike.min_by(|a, b| (a.y - at.y).abs().total_cmp(&(b.y - at.y).abs()))?,
                at.x,
            ))
        };
        match &mut *footing {
            Footing::Supported(stand) => *stand = place_of(&stand.ledge).unwrap_or(*stand),
            Footing::Scripted(script) => {
                if let Some((was, is)) =
                    script.stand.and_then(|it| Some((it, place_of(&it.ledge)?)))
                {
                    script.glide.shift(Vec2::new(is.x - feet.x, is.ledge.y - was.ledge.y));
                    script.stand = Some(is);
                }
            }
            Footing::Acting(act) => {
                let held =
                    act.window.and_then(|(id, from)| Some((id, from, layout.window(id)?.frame)));
                let (from, to) = held.map_or((old.work_area, new.work_area), |it| (it.1, it.2));
                act.path.shift(same_place(feet, from, to) - feet);
                act.window = held.map(|(id, _, frame)| (id, frame)).or(act.window);
            }
            _ => continue,
        }
        jump_plan.think_again_later(&clock);
    }
    before.monitors.clone_from(&layout.monitors);
}

fn same_place(point: Vec2, from: Rect, to: Rect) -> Vec2 {
    to.min + (point - from.min) * to.size() / from.size().max(Vec2::ONE)
}
