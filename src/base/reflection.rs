//! What components tell the inspector of themselves, beyond `Reflect`.
//!
//! A number or a deadline can be edited if its field has a range, as in `#[reflect(@0.0..=100.0_f32)]`.
//! The range holds for all the numbers inside that field. Other fields are only shown, since systems own them.

use bevy::reflect::{Reflect, TypeRegistry};

/// Lets the inspector edit a switch, or an enum whose variants have no fields: `#[reflect(@Editable)]`.
#[derive(Reflect)]
pub struct Editable;

/// One use of [`register_types!`].
pub struct Registration(pub fn(&mut TypeRegistry));

inventory::collect!(Registration);

/// Names a file's components and resources for the inspector.
///
/// Bevy's automatic registration would keep the reflection of all its own types in the program too, and
/// `App::register_type` would cost memory even if nothing is ever inspected.
///
/// They need no `#[reflect(Component)]`. The inspector uses `World::get_reflect`, and the code for inserting,
/// copying and removing each of them would add megabytes.
macro_rules! register_types {
    ($($type:ty),+ $(,)?) => {
        inventory::submit!($crate::base::reflection::Registration(|registry| {
            $(registry.register::<$type>();)+
        }));
    };
}
pub(crate) use register_types;

pub fn register_all(registry: &mut TypeRegistry) {
    inventory::iter::<Registration>().for_each(|it| it.0(registry));
}
