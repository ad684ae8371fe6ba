//! Small networks in whole numbers, their files, and their training.
//!
//! Every network has one design. A position is cut into *patches*, such as a cell with its neighbours, and each patch is a few
//! features. One layer reads all the patches, as a convolution does, and its outputs are summed in *pools*. A second layer reads the
//! pools beside some *numbers*, which are exact probes of the position, and a third gives the answers.

mod built_in;
mod file;
mod inputs;
mod network;
#[cfg(all(any(test, feature = "train"), not(target_arch = "wasm32")))]
pub(crate) mod training;

pub use built_in::BuiltIn;
pub(crate) use file::{Kind, open};
pub(crate) use inputs::{Inputs, Patches, Table, ratio};
pub(crate) use network::{Activations, Answer, Network, PatchActivation, Reader, Shape};
