//! The flags of `play` that are some game's options.

use crate::game::{Fields, Flag, Game, Options};
use crate::games::{GameKind, with_game};
use crate::locale::msg;
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches};

/// Those that were given, whichever game they are for.
pub(super) struct GameFlags(pub Fields);

pub(super) fn flags_of(game: GameKind) -> &'static [Flag] {
    with_game!(game, G => <G as Game>::Options::FLAGS)
}

/// Each once, though two games may share one.
fn all_flags() -> Vec<Flag> {
    let mut all: Vec<Flag> = Vec::new();
    for flag in GameKind::ALL.into_iter().flat_map(flags_of) {
        if all.iter().all(|known| known.name != flag.name) {
            all.push(*flag);
        }
    }
    all
}

impl Args for GameFlags {
    fn augment_args(command: Command) -> Command {
        command.args(all_flags().into_iter().map(|Flag { name, help, replaces_input }| {
            let flag = Arg::new(name).long(name).value_name("VALUE").allow_negative_numbers(true);
            flag.help(msg!("help-as-last-chosen", help)).conflicts_with_all(replaces_input.then_some("input"))
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for GameFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = |flag: Flag| Some((flag.name.to_owned(), matches.get_one::<String>(flag.name)?.clone()));
        Ok(Self(all_flags().into_iter().filter_map(given).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}
