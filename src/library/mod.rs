//! The user's packs and the built-in ones: finding, installing, loading and watching them.

mod care_content;
mod comments;
mod discover;
mod index;
mod install;
mod loader;
mod model_menu;
mod other_files;
mod scan;
mod sharing;
mod watch;

pub use comments::comments_file;
#[cfg(test)]
pub use discover::load_as_built_in;
pub use discover::{discover, pack_to_start_from};
pub use index::{IndexedPack, LibraryIndex};
pub use install::{InstallError, Installed, install_all, uninstall};
pub use loader::{LoaderEvent, PackLoader, PackLoaderSetup};
pub use model_menu::{default_model, model_menu};
pub use scan::{Library, LibraryRoots, MenuPack};
pub use sharing::{Written, copy_as, create, export, load_to_share};
