//! Starts the renderer on the best driver that the machine has.

use bevy::prelude::*;
use bevy::render::RenderPlugin;

/// Takes the place of Bevy's `RenderPlugin`, which must be set up before the display is known.
pub fn plugin(app: &mut App) {
    #[cfg(target_os = "linux")]
    let render_creation = opengl::in_place_of_vulkan(app.world()).unwrap_or_default();
    #[cfg(not(target_os = "linux"))]
    let render_creation = default();
    app.add_plugins(RenderPlugin {
        render_creation,
        // Otherwise a screenshot, or the kept picture of a still tower, lacks whatever is still compiling.
        synchronous_pipeline_compilation: true,
        ..default()
    });
}

/// OpenGL can draw on a window only if it is given the display, and Bevy does not pass that on.
#[cfg(target_os = "linux")]
mod opengl {
    use std::sync::Arc;

    use bevy::prelude::*;
    use bevy::render::renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper};
    use bevy::render::settings::RenderCreation;
    use bevy::tasks::block_on;
    use bevy::winit::DisplayHandleWrapper;
    use wgpu::{Backends, DeviceDescriptor, Instance, InstanceDescriptor, InstanceFlags, Limits};

    pub fn in_place_of_vulkan(world: &World) -> Option<RenderCreation> {
        let allowed = Backends::from_env().unwrap_or(Backends::all());
        if has_adapter(allowed & Backends::VULKAN) {
            return None;
        }
        let display = Box::new(world.get_resource::<DisplayHandleWrapper>()?.0.clone());
        let instance = open(allowed & Backends::GL, InstanceDescriptor::new_with_display_handle(display));
        let adapter = block_on(instance.request_adapter(&default())).ok()?;
        // With storage textures Bevy compiles shaders for effects that are not used here, and OpenGL cannot.
        let required_limits = Limits { max_storage_textures_per_shader_stage: 0, ..adapter.limits() };
        let wanted = DeviceDescriptor { required_limits, ..default() };
        let (device, queue) = block_on(adapter.request_device(&wanted)).ok()?;
        Some(RenderCreation::manual(
            device.into(),
            RenderQueue(Arc::new(WgpuWrapper::new(queue))),
            RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
            RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
            RenderInstance(Arc::new(WgpuWrapper::new(instance))),
        ))
    }

    fn has_adapter(backends: Backends) -> bool {
        let instance = open(backends, InstanceDescriptor::new_without_display_handle());
        !block_on(instance.enumerate_adapters(backends)).is_empty()
    }

    fn open(backends: Backends, descriptor: InstanceDescriptor) -> Instance {
        Instance::new(InstanceDescriptor { backends, flags: InstanceFlags::empty(), ..descriptor })
    }
}
