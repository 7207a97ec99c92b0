//! Which screens show a fullscreen Space. Beside a notch, such a window has the very frame of a zoomed one.
//!
//! Only private functions tell. They are looked up by name, so that Perch still starts where they are gone.

use std::{
    ffi::{CStr, c_void},
    ptr::NonNull,
};

use objc2::{rc::Retained, runtime::AnyObject};
use objc2_app_kit::NSScreen;
use objc2_core_foundation::{CFRetained, CFUUID};
use objc2_foundation::{NSArray, NSString};

use super::screen::{fact, number};

const FULLSCREEN_TYPE: f64 = 4.0;
/// Stands for every screen, unless each has its own Spaces.
const ALL_SCREENS: &str = "Main";

/// The identifiers of those screens.
pub struct FullscreenSpaces(Vec<String>);

impl FullscreenSpaces {
    pub fn read() -> Self {
        // Not translated: the keys of the system's dictionaries.
        let identifier = |display: Retained<AnyObject>| {
            let is_fullscreen =
                number(&*fact(&display, "Current Space")?, "type")? == FULLSCREEN_TYPE;
            let name = fact(&display, "Display Identifier")?;
            Some(name.downcast_ref::<NSString>().filter(|_| is_fullscreen)?.to_string())
        };
        Self(displays().iter().flat_map(|it| it.iter()).filter_map(identifier).collect())
    }

    pub fn has(&self, screen: &NSScreen) -> bool {
        self.0.iter().any(|it| it == ALL_SCREENS || Some(it) == identifier_of(screen).as_ref())
    }
}

/// # Safety
///
/// `Function` must be the type of a pointer to the C function of this name.
unsafe fn function<Function: Copy>(name: &CStr) -> Option<Function> {
    // SAFETY: the name ends in zero, and the caller vouches for the type.
    unsafe {
        let address = NonNull::<c_void>::new(libc::dlsym(libc::RTLD_DEFAULT, name.as_ptr()))?;
        Some(std::mem::transmute_copy(&address))
    }
}

fn displays() -> Option<Retained<NSArray>> {
    type Connect = unsafe extern "C" fn() -> i32;
    type List = unsafe extern "C" fn(i32) -> *mut NSArray;
    // SAFETY: these are their types. The second gives null, or a CFArray to own, which is an NSArray.
    unsafe {
        let connection = function::<Connect>(c"CGSMainConnectionID")?();
        Retained::from_raw(function::<List>(c"CGSCopyManagedDisplaySpaces")?(connection))
    }
}

fn identifier_of(screen: &NSScreen) -> Option<String> {
    type Identify = unsafe extern "C" fn(u32) -> *mut CFUUID;
    let display = number(&screen.deviceDescription(), "NSScreenNumber")? as u32;
    // SAFETY: that is its type, and it gives null or a UUID to own.
    let uuid = unsafe {
        let uuid = function::<Identify>(c"CGDisplayCreateUUIDFromDisplayID")?(display);
        CFRetained::from_raw(NonNull::new(uuid)?)
    };
    Some(CFUUID::new_string(None, Some(&uuid))?.to_string())
}
