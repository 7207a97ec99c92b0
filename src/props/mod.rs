//! Things that pets use, such as bowls and beds.

mod furniture;

pub use furniture::{Amenities, Amenity, OnOffer, plugin};
