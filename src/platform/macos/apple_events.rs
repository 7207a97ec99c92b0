//! What the Finder and the Dock ask of a running program: to quit, to open files, or to come forward.

use std::{ffi::OsString, process::Command, thread};

use objc2::{
    AnyThread, define_class, msg_send,
    rc::Retained,
    runtime::{NSObject, Sel},
    sel,
};
use objc2_foundation::{NSAppleEventDescriptor, NSAppleEventManager};
use rustix::process::{Signal, getpid, kill_process};

use crate::base::os;

const CORE_CLASS: u32 = u32::from_be_bytes(*b"aevt");
const DIRECT_OBJECT: u32 = u32::from_be_bytes(*b"----");

define_class!(
    // SAFETY: `NSObject` asks nothing of a subclass, and this has no `Drop`.
    #[unsafe(super(NSObject))]
    #[name = "PerchAppleEvents"]
    pub struct AppleEvents;

    impl AppleEvents {
        /// AppKit's own answer would end the process unsaved.
        #[unsafe(method(quit:reply:))]
        fn quit(&self, _: &NSAppleEventDescriptor, _: Option<&NSAppleEventDescriptor>) {
            let _ = kill_process(getpid(), Signal::TERM);
        }

        #[unsafe(method(open:reply:))]
        fn open(&self, event: &NSAppleEventDescriptor, _: Option<&NSAppleEventDescriptor>) {
            let mut arguments = vec![OsString::from("open")];
            arguments.extend(files_in(event));
            thread::spawn(|| Command::new(os::program()?).args(arguments).status());
        }
    }
);

impl AppleEvents {
    /// To be called after `finishLaunching`, whose handlers these replace.
    pub fn answer() {
        // SAFETY: it is `NSObject`'s own initialiser.
        let handler: Retained<Self> = unsafe { msg_send![Self::alloc(), init] };
        let manager = NSAppleEventManager::sharedAppleEventManager();
        let answers: [(&[u8; 4], Sel); 3] = [
            (b"quit", sel!(quit:reply:)),
            (b"odoc", sel!(open:reply:)),
            (b"rapp", sel!(open:reply:)),
        ];
        for (event, selector) in answers {
            // SAFETY: the handler has these methods, with the two arguments that are passed, and is never freed.
            unsafe {
                let () = msg_send![
                    &manager,
                    setEventHandler: &*handler,
                    andSelector: selector,
                    forEventClass: CORE_CLASS,
                    andEventID: u32::from_be_bytes(*event)
                ];
            }
        }
        // The manager does not keep it alive.
        std::mem::forget(handler);
    }
}

fn files_in(event: &NSAppleEventDescriptor) -> Vec<OsString> {
    // SAFETY: it takes a four-letter code, and gives a descriptor or nil.
    let list: Option<Retained<NSAppleEventDescriptor>> =
        unsafe { msg_send![event, paramDescriptorForKeyword: DIRECT_OBJECT] };
    let Some(list) = list else { return Vec::new() };
    let path_at = |index| list.descriptorAtIndex(index)?.fileURLValue()?.path();
    (1..=list.numberOfItems()).filter_map(path_at).map(|it| it.to_string().into()).collect()
}
