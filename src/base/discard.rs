//! Takes away what may be someone's own work, so that they can have it back.

use std::path::Path;

use super::error::{Result, failure};

pub fn move_to_trash(path: &Path) -> Result {
    trash(path).map_err(|cause| failure!(t!("file-cannot-trash", path = path.display(), cause)))
}

#[cfg(not(test))]
fn trash(path: &Path) -> std::result::Result<(), trash::Error> {
    #[cfg_attr(not(target_os = "macos"), expect(unused_mut, reason = "only macOS has a choice"))]
    let mut context = trash::TrashContext::default();
    // The usual way scripts the Finder, which asks for permission.
    #[cfg(target_os = "macos")]
    trash::macos::TrashContextExtMacos::set_delete_method(
        &mut context,
        trash::macos::DeleteMethod::NsFileManager,
    );
    context.delete(path)
}

/// Tests in this process must not fill the trash of whoever runs them. `tests/product` uses the real one.
#[cfg(test)]
fn trash(path: &Path) -> std::io::Result<()> {
    let bin = tempfile::Builder::new().prefix(".trash-").tempdir_in(path.with_file_name(".."))?;
    std::fs::rename(path, bin.keep().join("item"))
}
