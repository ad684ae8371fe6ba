//! The options that make an AI differ from its level.

use std::path::{Path, PathBuf};

use clap::Args;
use clap::builder::RangedI64ValueParser;

use super::Failure;
use crate::files::{self, MIB};
use crate::insight::tuning::Tunable;
use crate::insight::{MOST_EFFORT, Overrides};
use crate::locale::{Message, ToMessage, msg};
use crate::text::decode;

#[derive(Args)]
pub(crate) struct OverrideArguments {
    #[arg(long, value_name = "FILE", help = msg!("help-weights"))]
    weights: Option<PathBuf>,
    #[arg(long, value_name = "PERCENT", default_value_t = 100, value_parser = effort(), help = msg!("help-effort"))]
    effort: u16,
}

pub(crate) fn effort() -> RangedI64ValueParser<u16> {
    clap::value_parser!(u16).range(1..=i64::from(MOST_EFFORT))
}

impl OverrideArguments {
    pub fn read<W: Tunable>(&self) -> Result<Overrides<W>, Failure> {
        Ok(Overrides { weights: self.weights.as_deref().map(read_weights).transpose()?, effort: self.effort })
    }
}

pub(crate) fn read_weights<W: Tunable>(path: &Path) -> Result<W, Failure> {
    read_weights_file(path, W::GAME, W::read)
}

pub(crate) fn read_weights_file<T>(
    path: &Path,
    game: &str,
    read: impl FnOnce(&str) -> Result<T, Message>,
) -> Result<T, Failure> {
    let bytes = files::read(path, MIB).map_err(|error| error.to_message());
    let weights = bytes.and_then(|bytes| read(&decode(&bytes)));
    weights.map_err(|cause| Failure::bad_input(msg!("cli-not-weights", path = path.display(), game, cause)))
}
