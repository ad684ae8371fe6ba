//! The way to other machines.

use bevy::prelude::*;

use crate::online::Socket;

#[derive(Resource, Clone, Copy)]
pub struct Network {
    pub dial: fn(&str) -> Box<dyn Socket>,
    /// Where a desktop listens when it hosts, unless the settings say otherwise.
    #[cfg(not(target_arch = "wasm32"))]
    pub listen: std::net::SocketAddr,
}

impl Default for Network {
    #[cfg(not(target_arch = "wasm32"))]
    fn default() -> Self {
        use crate::online::{server::PORT, socket::dial};
        Self { dial, listen: (std::net::Ipv4Addr::UNSPECIFIED, PORT).into() }
    }

    #[cfg(target_arch = "wasm32")]
    fn default() -> Self {
        Self { dial: super::browser::dial }
    }
}
