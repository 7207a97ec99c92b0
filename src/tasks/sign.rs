//! Each pet shows the most urgent of its tasks on a sign, until that is clicked.

use bevy::prelude::*;

use super::{Task, TaskState, Tasks};
use crate::{
    paint::{BubbleStyle, Sign, Symbol},
    pet::{DoNotDisturb, Stroked, prelude::*},
};

register_types!(TaskSign);

#[derive(Component, Reflect, PartialEq)]
pub struct TaskSign {
    id: String,
    pub label: String,
    pub state: TaskState,
    progress_percent: Option<u8>,
    /// How many more tasks this pet has.
    others: usize,
}

impl TaskSign {
    /// A click clears any task but one that is working.
    pub fn awaits_a_click(&self) -> bool {
        self.state != TaskState::Working
    }

    pub fn style(&self) -> BubbleStyle {
        let (symbol, colour) = match self.state {
            TaskState::Waiting => (Symbol::Exclamation, [217, 126, 0, 255]),
            TaskState::Failed => (Symbol::Cross, [204, 51, 51, 255]),
            TaskState::Working => (Symbol::Dots, [46, 112, 204, 255]),
            TaskState::Done => (Symbol::Tick, [38, 143, 74, 255]),
        };
        let Self { progress_percent, others, .. } = *self;
        let caption = self.state.in_words();
        BubbleStyle::of_sign(Sign { symbol, colour, caption, progress_percent, others })
    }
}

/// The user clicked this pet's sign.
#[derive(Message, Debug, Clone, Copy)]
pub struct SignClicked(pub Entity);

/// A pat or a stroke does as well as a click on the sign, which the room has no way to give.
pub(super) fn clear_clicked(
    mut commands: Commands,
    (mut clicks, mut strokes): (MessageReader<SignClicked>, MessageReader<Stroked>),
    signs: Query<&TaskSign>,
    mut tasks: ResMut<Tasks>,
) {
    let stroked = strokes.read().filter(|it| it.is_new).map(|it| it.pet);
    let clicked = clicks.read().map(|it| it.0).chain(stroked);
    for sign in signs.iter_many(clicked).filter(|it| it.awaits_a_click()) {
        tasks.clear_where(|it| it.id == sign.id && it.state == sign.state, &mut commands);
    }
}

pub(super) fn update_signs(
    mut commands: Commands,
    showing: Query<(Entity, &Identity), (With<Pet>, With<CurrentPack>, Without<OutOfSight>)>,
    signs: Query<(Entity, &TaskSign)>,
    (tasks, quiet): (Res<Tasks>, Res<DoNotDisturb>),
) {
    let holder_of = |task: &Task| {
        let rank = |it: &Identity| (Some(&it.id) != task.pet.as_ref(), it.number);
        showing.iter().min_by_key(|(_, it)| rank(it)).map(|(pet, _)| pet).filter(|_| !**quiet)
    };
    let mut wanted: Vec<(Entity, TaskSign)> = Vec::new();
    for (pet, task) in tasks.iter().filter_map(|task| Some((holder_of(task)?, task))) {
        if let Some((_, sign)) = wanted.iter_mut().find(|(other, _)| *other == pet) {
            sign.others += 1;
            continue;
        }
        let Task { id, label, state, progress_percent, .. } = task.clone();
        wanted.push((pet, TaskSign { id, label, state, progress_percent, others: 0 }));
    }
    for (pet, _) in signs.iter().filter(|(pet, _)| wanted.iter().all(|it| it.0 != *pet)) {
        commands.entity(pet).remove::<TaskSign>();
    }
    for (pet, sign) in wanted {
        if !signs.get(pet).is_ok_and(|(_, shown)| *shown == sign) {
            commands.entity(pet).insert(sign);
        }
    }
}
