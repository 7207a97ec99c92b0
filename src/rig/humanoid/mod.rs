//! Humanoids: which bone is which, and Perch's own clips retargeted to them.

mod bones;
mod clips;
mod motion;
mod retarget;

pub use bones::Humanoid;
pub use motion::HumanoidMotion;
pub use retarget::BUILT_IN_PREFIX;
