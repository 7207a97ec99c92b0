//! How a pet shows a task: by a clip that is named for its state, or else by what every pet can do.

use super::{Cue, End, Flourish, Pack, Step, TYPING_PAWS, instincts::seconds};

/// A Codex pet's `review` is for finished work, and its `running` is its pose in focus mode.
pub(super) const TASK_CLIPS: [(Cue, &[&str]); 4] = [
    (Cue::TaskWorking, &["working"]),
    (Cue::TaskWaiting, &["waiting"]),
    (Cue::TaskDone, &["done", "review"]),
    (Cue::TaskFailed, &["failed"]),
];
const TAPS_BETWEEN_PAUSES: usize = 12;

impl Pack {
    pub(super) fn task_steps(&self) -> [(Cue, Vec<Step>); 4] {
        TASK_CLIPS.map(|(cue, names)| {
            let own = self.clip_in_any_case(names).map(|clip| {
                let plays = (10.0 / clip.length().as_secs_f32().max(0.1)).ceil();
                vec![self.look(names, Cue::Rest, None, End::Played(plays as u32))]
            });
            (cue, own.unwrap_or_else(|| self.borrowed_task_steps(cue)))
        })
    }

    fn borrowed_task_steps(&self, cue: Cue) -> Vec<Step> {
        use Flourish::{Crouch, Tilt, Wiggle};
        let hold = |names, pose, flourish, lasting| {
            self.look(names, pose, flourish, seconds(lasting, lasting))
        };
        match cue {
            Cue::TaskWaiting => vec![
                self.gesture(&["wave", "waving"], Cue::Sit, Wiggle, 1.5),
                hold(&["watch"], Cue::Sit, None, 2.5),
            ],
            Cue::TaskDone => vec![self.glad(3.0), hold(&[], Cue::Sit, None, 15.0)],
            Cue::TaskFailed => vec![
                self.gesture(&["puzzled"], Cue::Rest, Tilt, 2.0),
                hold(&[], Cue::Lie, Some(Crouch), 15.0),
            ],
            _ => self.typing_steps(),
        }
    }

    fn typing_steps(&self) -> Vec<Step> {
        let focus = |lasting| self.look(&[], Cue::Focus, None, seconds(lasting, lasting));
        if self.cues.contains_key(&Cue::Focus) && self.clip(TYPING_PAWS[0]).is_none() {
            return vec![focus(10.0)];
        }
        let tap = |count: usize| {
            let flourish = [Flourish::LeftPaw, Flourish::RightPaw][count % 2];
            self.look(&[TYPING_PAWS[count % 2]], Cue::Focus, Some(flourish), seconds(0.2, 0.4))
        };
        (0..TAPS_BETWEEN_PAUSES).map(tap).chain([focus(2.0)]).collect()
    }
}
