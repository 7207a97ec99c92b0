//! Skeleton work: reading glTF, posing it, and baking clips to joint tracks.
//!
//! The room's skinned meshes, the desktop's sprites and the OBJ export all show the same tracks.
//! Units are metres, with y up, z forward and x to the animal's left. It knows nothing of packs.

mod animation;
mod atlas;
mod bake;
mod constraints;
mod expressions;
mod gait;
mod head;
mod humanoid;
mod mesh;
mod obj;
mod object;
mod posing;
mod raster;
mod read;
mod recipe;
mod skeleton;
mod springs;
mod survey;
mod zones;

pub use animation::Animation;
pub use atlas::{Material, Outline, Paint};
pub use bake::{Blueprint, Rig, Still, Take};
pub use expressions::{Expression, Expressions};
pub use head::angles_of;
pub use humanoid::{BUILT_IN_PREFIX, Humanoid, HumanoidMotion};
pub use mesh::Mesh;
pub use obj::{MATERIAL_FILE, MATERIAL_LIBRARY, TEXTURE_FILE, write_obj};
pub use posing::{Armature, Layer, Proportion, Turn};
pub use raster::{Canvas, View};
pub use read::{Asset, AvatarCard, ReadError, read};
pub use recipe::{Movement, Recipe};
pub use skeleton::{Bone, Skeleton, SkeletonPose};
pub use springs::{STEP_SECONDS as SPRING_STEP_SECONDS, Springs, Swing};
pub use zones::{Site, Zone, Zones};
