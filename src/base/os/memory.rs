//! Gives the system back the memory that only starting up, reading a pack, or a pack since put away needed.

#![allow(unsafe_code, reason = "the C library's interface is C")]

use std::{
    ffi::{c_int, c_void},
    slice,
};

/// Once a large block has been freed, glibc keeps blocks of up to that size in each thread's heap for
/// good. Drawing an avatar would so leave 50 MiB behind. A fixed threshold turns that off.
pub fn return_large_blocks_at_once() {
    const LARGE_BYTES: c_int = 256 * 1024;
    // SAFETY: it takes plain numbers, and changes only where later blocks come from.
    unsafe { libc::mallopt(libc::M_MMAP_THRESHOLD, LARGE_BYTES) };
}

/// Starting touches code all over a large program, and the kernel maps the neighbours of every
/// page touched. What is needed again comes back from the file cache.
pub fn shed_unused_memory() {
    // SAFETY: the callback has the right signature, and ignores the null pointer.
    unsafe { libc::dl_iterate_phdr(Some(unmap_read_only_pages), std::ptr::null_mut()) };
    // SAFETY: it only releases pages that hold no allocation.
    unsafe { libc::malloc_trim(0) };
}

/// Stops at the first object, which is the program itself.
unsafe extern "C" fn unmap_read_only_pages(
    object: *mut libc::dl_phdr_info,
    _: usize,
    _: *mut c_void,
) -> c_int {
    // SAFETY: the loader passes a valid description, with as many headers as it says.
    let (base, headers) = unsafe {
        let object = &*object;
        (object.dlpi_addr, slice::from_raw_parts(object.dlpi_phdr, object.dlpi_phnum.into()))
    };
    let page_bytes = rustix::param::page_size();
    for it in headers.iter().filter(|it| it.p_type == libc::PT_LOAD && it.p_flags & libc::PF_W == 0)
    {
        let start = (base + it.p_vaddr) as usize;
        let end = (start + it.p_filesz as usize) / page_bytes * page_bytes;
        let start = start.next_multiple_of(page_bytes);
        // SAFETY: these whole pages are of a segment that is never written, so reading them again
        // from the file gives the same bytes.
        unsafe { libc::madvise(start as _, end.saturating_sub(start), libc::MADV_DONTNEED) };
    }
    1
}
