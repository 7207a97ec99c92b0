//! Cues: things that happen to a pet, which its pack answers with a state.

use super::named::named;

named! {
    Cue {
        Jump = "jump",
        Fall = "fall",
        Held = "held",
        Land = "land",
        HardLanding = "hard-landing",
        /// A landing harder than any fall down a screen: it was hurled.
        Crash = "crash",
        /// It must stand still, and nothing says how.
        Rest = "rest",
        Sit = "sit",
        Lie = "lie",
        Sleep = "sleep",
        /// It lies down in a bed.
        Bed = "bed",
        Talk = "talk",
        Stroked = "stroked",
        Eat = "eat",
        /// It meets another pet.
        Greet = "greet",
        /// Another pet was dismissed.
        Parting = "parting",
        CursorNear = "cursor-near",
        /// A wild swipe or a flurry of clicks.
        Startled = "startled",
        /// A fast hand came close. It drops what it was doing, and runs off.
        Spooked = "spooked",
        /// The viewer has gone too far away.
        Called = "called",
        WindowOpened = "window-opened",
        WindowClosed = "window-closed",
        Reloaded = "reloaded",
        /// An edit broke its pack.
        Trouble = "trouble",
        /// It was let go at the top of the screen.
        Cling = "cling",
        /// It keeps the user company in focus mode.
        Focus = "focus",
        /// It springs at a toy.
        Pounce = "pounce",

        // From here on they are instincts: what it wants by itself, and what it does in play.
        /// It runs after a toy that was thrown.
        Chase = "chase",
        /// It waits for that to come down.
        Watch = "watch",
        Carry = "carry",
        GiveUp = "give-up",
        Tired = "tired",
        Bat = "bat",
        Stalk = "stalk",
        Push = "push",
        SitIn = "sit-in",
        /// It goes after a friend.
        TagAlong = "tag-along",
        /// It runs after a friend, who runs off.
        Tag = "tag",
        Nuzzle = "nuzzle",
        Nuzzled = "nuzzled",
        /// For a friend, or for its turn.
        Wait = "wait",
        MakeRoom = "make-room",
        Dash = "dash",
        Explore = "explore",
        Lounge = "lounge",
        /// It goes to where it will nap.
        Bedtime = "bedtime",
        Nap = "nap",
        Wake = "wake",
        Yawn = "yawn",
        Groom = "groom",
        /// It comes to the user.
        Welcome = "welcome",
        Bask = "bask",
        /// It brings what it has found.
        Treasure = "treasure",
        /// It comes for food that the user holds out.
        ComeToEat = "come-to-eat",
        Wave = "wave",
        Spin = "spin",
        Roll = "roll",
        Flip = "flip",
        TaskWorking = "task-working",
        TaskWaiting = "task-waiting",
        TaskDone = "task-done",
        TaskFailed = "task-failed",
    }
}

impl Cue {
    /// In the order in which they are learnt.
    pub const TRICKS: [Self; 4] = [Self::Wave, Self::Spin, Self::Roll, Self::Flip];

    pub fn is_instinct(self) -> bool {
        self >= Self::Chase
    }

    pub fn shows_a_task(self) -> bool {
        self >= Self::TaskWorking
    }

    /// It is a game that the user has begun.
    pub fn is_asked_for(self) -> bool {
        self.is_part_of_fetch() || self == Self::Stalk
    }

    pub fn is_part_of_fetch(self) -> bool {
        matches!(self, Self::Chase | Self::Watch | Self::Carry)
    }

    /// The cue that stands in when a pack has no state for this one.
    pub fn fallback(self) -> Option<Self> {
        match self {
            Self::Jump => Some(Self::Fall),
            Self::Pounce => Some(Self::Jump),
            Self::Bed => Some(Self::Sleep),
            Self::Crash => Some(Self::HardLanding),
            Self::HardLanding => Some(Self::Land),
            Self::Lie | Self::Sleep | Self::Focus => Some(Self::Sit),
            Self::Sit | Self::Stroked | Self::Greet | Self::CursorNear => Some(Self::Rest),
            _ => None,
        }
    }

    pub fn is_off_the_ground(self) -> bool {
        matches!(self, Self::Jump | Self::Pounce | Self::Fall | Self::Held)
    }

    /// It leaves no time to change posture first.
    pub fn is_sudden(self) -> bool {
        self.is_off_the_ground() || self.is_landing() || self == Self::Spooked
    }

    pub fn is_landing(self) -> bool {
        matches!(self, Self::Land | Self::HardLanding | Self::Crash)
    }
}
