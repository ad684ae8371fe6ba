//! The networks that come with the program.

use std::sync::OnceLock;

use super::file::FileError;
use super::{Kind, Network, Shape, open};

/// A network that a game knows by its id. It is unpacked when it is first asked, so no question has to carry it.
pub struct BuiltIn {
    id: &'static str,
    pub(super) shape: Shape,
    file: &'static [u8],
    network: OnceLock<Network>,
}

impl BuiltIn {
    pub(crate) const fn new(id: &'static str, shape: Shape, file: &'static [u8]) -> Self {
        Self { id, shape, file, network: OnceLock::new() }
    }

    /// Its name in files and on the command line.
    pub fn id(&self) -> &'static str {
        self.id
    }

    pub(crate) fn get(&self) -> &Network {
        self.network.get_or_init(|| {
            let network = open(Kind::Network, self.file).and_then(|(_, bytes)| Network::from_bytes(self.shape, &bytes));
            network.expect("the built-in networks are sound")
        })
    }

    /// Uses other weights for the rest of the process. Gives false, and changes nothing, if it has some in use already.
    pub(crate) fn replace(&self, weights: &[u8]) -> Result<bool, FileError> {
        Ok(self.network.set(Network::from_bytes(self.shape, weights)?).is_ok())
    }
}
