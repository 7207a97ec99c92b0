//! Keeps pets true to a changing desktop: they ride a moved window, and fall when their ledge goes.

use bevy::prelude::*;

use super::{
    DeskSize, Footing, JumpPlan, Terrain,
    footing::{FlightKind, Stand},
};
use crate::{pet::prelude::*, platform::Layout, space::Support};

pub(super) fn keep_footing(
    mut pets: Query<(Entity, Ref<DeskSize>, &mut Footing, &mut JumpPlan)>,
    (terrain, layout, settings): (Res<Terrain>, Res<Layout>, Res<Settings>),
    clock: Res<Clock>,
    mut cues: MessageWriter<Cued>,
) {
    if terrain.arenas.is_empty() {
        return;
    }
    for (entity, desk_size, mut footing, mut jump_plan) in &mut pets {
        if !(terrain.is_changed() || layout.is_changed() || desk_size.is_changed()) {
            continue;
        }
        let was_at = footing.feet(clock.now());
        let feet = match *footing {
            Footing::Supported(stand) if settings.ride_windows => {
                carried(was_at, &stand, &desk_size, &terrain, &layout)
            }
            Footing::Supported(_) => was_at,
            Footing::Held(_) => {
                *footing = Footing::Held(terrain.confine(was_at, &desk_size));
                continue;
            }
            Footing::Pinned { .. } | Footing::Loose(_) | Footing::Carried(_) => continue,
            // Whether it still has hold is for its act to say.
            Footing::Acting(mut act) => {
                if let Some((id, before)) = act.window
                    && let Some(window) = layout.window(id)
                {
                    let is_ridden = settings.ride_windows
                        && window.frame.size().abs_diff_eq(before.size(), 1.0);
                    let moved = if is_ridden { window.frame.min - before.min } else { Vec2::ZERO };
                    act.path.shift(moved);
                    act.window = Some((id, window.frame));
                    *footing = Footing::Acting(act);
                }
                continue;
            }
            Footing::Scripted(mut script)
                if terrain.contains(was_at) && !desk_size.is_changed() =>
            {
                script.stand = script.stand.and_then(|stand| {
                    let below = was_at.with_y(stand.ledge.y);
                    let moved = if settings.ride_windows {
                        carried(below, &stand, &desk_size, &terrain, &layout)
                    } else {
                        below
                    };
                    script.glide.shift(moved - below);
                    Some(Stand::on(terrain.ledge_at(moved, &desk_size)?, moved.x))
                });
                *footing = Footing::Scripted(script);
                continue;
            }
            Footing::Scripted(_) => was_at,
            Footing::Airborne(_) if terrain.contains(was_at) && !desk_size.is_changed() => continue,
            Footing::Airborne(_) if desk_size.is_added() => continue,
            Footing::Airborne(_) => was_at,
        };
        if feet != was_at || (desk_size.is_changed() && !desk_size.is_added()) {
            jump_plan.think_again_later(&clock);
        }
        let was_supported = footing.is_at_ease();
        *footing = Footing::set_down(feet, FlightKind::Fall, &desk_size, &terrain);
        match (was_supported, footing.support().is_some()) {
            (true, false) => drop(cues.write(Cued::new(entity, Cue::Fall))),
            (false, true) => drop(cues.write(Cued::new(entity, Cue::Land))),
            _ => {}
        }
    }
}

/// Where the window under a pet has taken its feet.
pub(super) fn carried(
    feet: Vec2,
    stand: &Stand,
    desk_size: &DeskSize,
    terrain: &Terrain,
    layout: &Layout,
) -> Vec2 {
    let (Support::Window(id), Some(before)) = (stand.ledge.support, stand.ledge.frame) else {
        return feet;
    };
    let Some(window) = layout.window(id).filter(|window| window.is_showing) else { return feet };
    let moved = window.frame.min - before.min;
    if window.frame.size().abs_diff_eq(before.size(), 1.0) {
        return feet + moved;
    }
    // A resize never takes the pet sideways, and lifts it only if it can still stand there:
    // from a window that is maximised, it falls where it was.
    let lifted = feet + moved.with_x(0.0);
    let is_held =
        terrain.ledge_at(lifted, desk_size).is_some_and(|it| it.support == stand.ledge.support);
    if is_held { lifted } else { feet }
}
