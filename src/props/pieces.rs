//! Gives each piece of a scene the components that its pack calls for, and follows its conditions.

use bevy::prelude::*;

use super::{Bed, Bowl, PieceState};
use crate::{
    pack::{Piece, PieceKind, Service},
    pet::{Absent, LoopGuard, Switch, SwitchHistory, prelude::*},
    space::{Drawing, Floating, Immovable},
};

pub(super) fn equip(
    mut commands: Commands,
    pieces: Query<(Entity, &CurrentPack), Changed<CurrentPack>>,
) {
    for (entity, piece) in pieces.iter().filter_map(|it| Some((it.0, it.1.piece.as_ref()?))) {
        let drawing = Drawing {
            layer: piece.kind as u8,
            has_picture: matches!(piece.kind, PieceKind::Prop | PieceKind::Actor),
            takes_clicks: piece.is_interactive && piece.kind != PieceKind::Voice,
        };
        (commands.entity(entity).remove_with_requires::<(Bowl, Bed, Floating, Immovable)>())
            .insert(drawing)
            .insert_if(Bowl, || piece.serves == Some(Service::Food))
            .insert_if(Bed, || piece.serves == Some(Service::Sleep))
            .insert_if(Floating, || piece.is_pinned)
            .insert_if(Immovable, || piece.kind == PieceKind::Hotspot);
    }
}

pub(super) fn answer_states(
    mut askers: Query<&mut Facts>,
    props: Query<(&CurrentPack, &PieceState)>,
) {
    for mut facts in &mut askers {
        facts.answer(|fact| {
            let Fact::Prop { scene, id, state } = fact else { return None };
            let is_so = |(pack, prop): (&CurrentPack, &PieceState)| {
                let is_meant = |it: &Piece| {
                    scene.iter().all(|id| *id == it.scene) && prop.state_of(it) == state
                };
                pack.id == *id && pack.piece.as_deref().is_some_and(is_meant)
            };
            Some(props.iter().any(is_so).into())
        });
    }
}

pub(super) fn follow_conditions(
    mut commands: Commands,
    mut pieces: Query<(
        (Entity, &Identity, &mut PieceState, Has<Absent>),
        (&CurrentPack, &Facts, &mut SwitchHistory),
    )>,
    (mut guard, clock): (LoopGuard, Res<Clock>),
) {
    // One at a time, the oldest first: of two that shun each other, one can then stay.
    let mut may_suspend = true;
    for ((entity, _, mut state, is_absent), (pack, facts, mut history)) in
        pieces.iter_mut().sort::<&Identity>()
    {
        let is_visible = pack.piece.as_ref().is_none_or(|piece| {
            let rule = (Switch::Visible, &piece.visible);
            guard.is_on(rule, (pack, facts, &mut history), &mut may_suspend)
        });
        // From here on, its condition governs it again.
        state.is_called_out &= !is_visible;
        match (is_visible || state.is_called_out, is_absent) {
            (true, true) => _ = commands.entity(entity).remove::<Absent>(),
            (false, false) => _ = commands.entity(entity).insert(Absent),
            _ => continue,
        }
        clock.wake_now();
    }
}
