//! `--network` and `GAME train`.

use std::path::Path;

use clap::{ArgMatches, Command};

use crate::files::{self, MIB};
use crate::game::Coached;
#[cfg(any(test, feature = "train"))]
use crate::game::terminal::train::{self, TrainArguments};
use crate::game::terminal::{Commands, Failure, Output};
use crate::games::{GameKind, with_game};
use crate::learn::{self, Kind};
use crate::locale::{Message, ToMessage, msg};

pub(super) const TRAIN: &str = "train";

/// Has the network in a file stand in for the built-in one of its id.
pub(super) fn replace(path: &Path) -> Result<(), Failure> {
    let refuse = |cause: Message| Failure::bad_input(msg!("cli-not-a-network", path = path.display(), cause));
    let bytes = files::read(path, MIB).map_err(|error| refuse(error.to_message()))?;
    let (id, weights) = learn::open(Kind::Network, &bytes).map_err(|error| refuse(error.to_message()))?;
    let mut all = GameKind::ALL.into_iter().flat_map(|game| with_game!(game, G => <G as Coached>::NETWORKS));
    let network = all.find(|network| network.id() == id).ok_or_else(|| refuse(msg!("cli-network-unknown", id)))?;
    let is_first = network.replace(&weights).map_err(|error| refuse(error.to_message()))?;
    is_first.then_some(()).ok_or_else(|| Failure::bad_input(msg!("cli-network-twice", id)))
}

#[cfg(any(test, feature = "train"))]
pub(super) fn train_command() -> Command {
    <TrainArguments as clap::Args>::augment_args(Command::new(TRAIN)).about(msg!("help-train"))
}

#[cfg(any(test, feature = "train"))]
pub(super) fn train<G: Commands>(matches: &ArgMatches, output: &mut Output) -> Result<(), Failure> {
    train::train(&clap::FromArgMatches::from_arg_matches(matches).map_err(Failure::bad_input)?, G::RECIPES, output)
}

/// It takes any words, so that the answer to each is how to get the real one.
#[cfg(not(any(test, feature = "train")))]
pub(super) fn train_command() -> Command {
    let words = clap::Arg::new("words").num_args(0..).allow_hyphen_values(true).hide(true);
    Command::new(TRAIN).about(msg!("help-train-absent")).arg(words)
}

#[cfg(not(any(test, feature = "train")))]
pub(super) fn train<G: Commands>(_: &ArgMatches, _: &mut Output) -> Result<(), Failure> {
    let command = format!("cargo run --release --no-default-features --features train -- {} train", G::ID);
    Err(Failure::bad_input(msg!("cli-no-training", command)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::learn::training::{Recipe, Report, Teacher};

    #[test]
    fn every_network_has_a_recipe_whose_games_it_can_read() {
        for game in GameKind::ALL {
            let (recipes, networks) = with_game!(game, G => (<G as Commands>::RECIPES, <G as Coached>::NETWORKS));
            assert!(recipes.iter().map(|recipe| recipe.network.id()).eq(networks.iter().map(|network| network.id())));
            for recipe @ Recipe { network, teacher, .. } in recipes {
                let episodes = match teacher {
                    Teacher::Kept { play, read } => {
                        let kept = play(1006).into_bytes();
                        assert!(read(&kept[..kept.len() / 2]).is_err());
                        read(&kept).unwrap()
                    }
                    Teacher::Itself { play, .. } => play(1 << 30, network.get()),
                };
                for report in Report::of(recipe, network.get(), &episodes, &episodes) {
                    assert!(report.positions > 2 && report.network_error.is_finite(), "{}: {report:?}", network.id());
                }
            }
        }
    }
}
