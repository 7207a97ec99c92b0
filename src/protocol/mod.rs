//! What passes over the socket, as data alone. `docs/protocol.md` describes it.

mod command;
mod components;
mod inspection;
mod market;
mod poses;
mod reminders;
mod status;
mod tasks;

pub use command::{Command, NewReminder, Reply};
pub use components::{
    Editor, EntityKind, EntityReport, ListedEntity, ProfileView, RESOURCES, ValuePath, children_of,
    pointer_to, value_in_words,
};
pub use inspection::{
    BodyView, Inspection, LedgeView, MapArea, MapPoint, PetDetail, Spotlight, StateView,
};
pub use market::{ItemView, JobOffer, Jobs, OwnedItem, Shop, ShopOffer, Working};
pub use poses::{PoseKind, PoseView, Poses};
pub use reminders::ReminderView;
pub use status::{AwayPet, HeadsetStatus, PetStatus, PieceStatus, Status, ToyStatus};
pub use tasks::{TaskReport, TaskStatus};
