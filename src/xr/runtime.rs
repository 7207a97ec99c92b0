//! Finds the OpenXR loader, a runtime and a headset, or says which of them is lacking.

use std::sync::Arc;

use bevy::reflect::Reflect;
use bevy::render::{
    renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper},
    settings::RenderCreation,
};
use bevy_mod_openxr::{
    error::OxrError,
    graphics::GraphicsBackend,
    resources::{OxrEntry, OxrInstance, SessionGraphicsCreateInfo},
    types::{AppInfo, OxrExtensions, WgpuGraphics},
};
use openxr::{Entry, FormFactor, SystemId};

use crate::base::language::t;

#[derive(Reflect, Debug, Clone, Copy, Default)]
pub struct SessionOptions {
    pub is_overlay: bool,
    pub is_seated: bool,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Lack {
    #[error("{}", t!("vr-no-loader"))]
    Loader,
    #[error("{}", t!("vr-no-runtime"))]
    Runtime,
    #[error("{}", t!("vr-no-headset"))]
    Headset,
    #[error("{}", t!("vr-no-vulkan", cause = .0))]
    Graphics(String),
    #[error("{}", t!("vr-no-overlay"))]
    Overlay,
}

pub struct Runtime {
    gpu: WgpuGraphics,
    connection: Connection,
}

pub struct Connection {
    pub(super) instance: OxrInstance,
    pub(super) system: SystemId,
    pub(super) extensions: OxrExtensions,
    pub(super) graphics: SessionGraphicsCreateInfo,
    pub(super) wishes: SessionOptions,
}

impl Runtime {
    /// It starts no session, so whatever is in the headset stays there.
    pub fn connect(wishes: SessionOptions) -> Result<Self, Lack> {
        if std::env::var_os("PERCH_LOG").is_some() {
            return Self::open(wishes);
        }
        // The loader and the runtimes write a page about what one `Lack` says better.
        crate::base::os::quietly(|| Self::open(wishes))
    }

    fn open(wishes: SessionOptions) -> Result<Self, Lack> {
        let entry = OxrEntry(loader().ok_or(Lack::Loader)?);
        let extensions =
            wishes.choose_from(entry.enumerate_extensions().map_err(|_| Lack::Runtime)?)?;
        // Not translated: the program's name.
        let about = AppInfo { name: "Perch".into(), ..AppInfo::default() };
        let instance = entry
            .create_instance(about, extensions.clone(), &[], GraphicsBackend::Vulkan(()))
            .map_err(|error| match error {
                OxrError::UnavailableBackend(_) => Lack::Graphics(error.to_string()),
                _ => Lack::Runtime,
            })?;
        let system =
            instance.system(FormFactor::HEAD_MOUNTED_DISPLAY).map_err(|_| Lack::Headset)?;
        let (gpu, graphics) =
            instance.init_graphics(system, None).map_err(|it| Lack::Graphics(it.to_string()))?;
        Ok(Self { gpu, connection: Connection { instance, system, extensions, graphics, wishes } })
    }

    pub fn into_parts(self) -> (RenderCreation, Connection) {
        let WgpuGraphics(device, queue, about, adapter, instance) = self.gpu;
        let gpu = RenderCreation::manual(
            device.into(),
            RenderQueue(Arc::new(WgpuWrapper::new(queue))),
            RenderAdapterInfo(WgpuWrapper::new(about)),
            RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
            RenderInstance(Arc::new(WgpuWrapper::new(instance))),
        );
        (gpu, self.connection)
    }
}

impl SessionOptions {
    fn choose_from(self, offered: OxrExtensions) -> Result<OxrExtensions, Lack> {
        if self.is_overlay && !offered.extx_overlay {
            return Err(Lack::Overlay);
        }
        let mut chosen = OxrExtensions::default();
        chosen.ext_hand_tracking = offered.ext_hand_tracking;
        chosen.extx_overlay = self.is_overlay;
        // Under an overlay it would hide the program that the pets are meant to be seen over.
        chosen.fb_passthrough = offered.fb_passthrough && !self.is_overlay;
        Ok(chosen)
    }
}

#[cfg(unix)]
#[expect(unsafe_code, reason = "loading any library runs its code")]
fn loader() -> Option<Entry> {
    // The second name comes only with a development package, on most systems.
    ["libopenxr_loader.so.1", "libopenxr_loader.so"].iter().find_map(|name| {
        // SAFETY: a library of this name is the system's OpenXR loader, which conforms to the specification.
        unsafe { Entry::load_from(name.as_ref()) }.ok()
    })
}

/// Here it is part of the program.
#[cfg(windows)]
fn loader() -> Option<Entry> {
    Some(Entry::linked())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_overlay_needs_its_extension_and_passthrough_is_taken_where_it_hides_nothing() {
        let (room, overlay) = (
            SessionOptions::default(),
            SessionOptions { is_overlay: true, ..SessionOptions::default() },
        );
        let mut offered = OxrExtensions::default();
        assert_eq!(overlay.choose_from(offered.clone()).err(), Some(Lack::Overlay));
        offered.enable_fb_passthrough().enable_extx_overlay();
        let taken = |wishes: SessionOptions| {
            wishes.choose_from(offered.clone()).map(|it| (it.fb_passthrough, it.extx_overlay))
        };
        assert_eq!((taken(room), taken(overlay)), (Ok((true, false)), Ok((false, true))));
    }
}
