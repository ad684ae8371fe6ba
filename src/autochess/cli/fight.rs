//! `autochess fight`: two teams, many times, and the first fight's damage.

use std::path::Path;

use clap::Args;
use serde_json::json;

use super::games::SetArgument;
use crate::autochess::fight::{Film, LONGEST};
use crate::autochess::lab::Duel;
use crate::autochess::lineup::Lineup;
use crate::autochess::set::Set;
use crate::files::{self, MIB};
use crate::game::terminal::output::{self, BOLD, DIM, Output};
use crate::game::terminal::series::{percent, seed};
use crate::game::terminal::{Failure, statistics};
use crate::locale::ToMessage;
use crate::text::decode;

#[derive(Args)]
pub(crate) struct Arguments {
    /// Two teams, each a file or text such as "Maw*2+Cleaver@d1, Quill": stars after *, items after +, a hex after @
    #[arg(required = true, num_args = 2, value_name = "TEAM")]
    teams: Vec<String>,
    /// How many fights
    #[arg(long, visible_alias = "games", default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    fights: u32,
    /// The first fight's seed; each takes the next
    #[arg(long, default_value_t = 1, value_parser = seed)]
    seed: u64,
    #[command(flatten)]
    set: SetArgument,
}

pub(super) fn read_team(set: &Set, team: &str) -> Result<Lineup, Failure> {
    let (text, source) = if Path::new(team).is_file() || team.contains(['/', '\\']) {
        (
            decode(
                &files::read(Path::new(team), MIB)
                    .map_err(|error| Failure::bad_input(format!("cannot read {team}: {error}")))?,
            ),
            format!("{team}: "),
        )
    } else {
        (team.to_owned(), String::new())
    };
    let lineup = Lineup::read(set, &text).and_then(|lineup| {
        if lineup.is_empty() {
            Err("a team is empty; expected units such as \"Maw*2, Quill\"".to_message())
        } else {
            Ok(lineup)
        }
    });
    lineup.map_err(|cause| Failure::bad_input(format!("{source}{cause}")))
}

pub(super) fn run(Arguments { teams, fights, seed, set }: &Arguments, output: &mut Output) -> Result<(), Failure> {
    let set = set.read()?;
    let teams = [read_team(&set, &teams[0])?, read_team(&set, &teams[1])?];
    let duel = Duel::fought(&set, teams.each_ref(), (0..*fights).map(|fight| seed.wrapping_add(fight.into())));
    let (share, film) = (
        statistics::share(duel.share() * f64::from(*fights), *fights as usize),
        Film::of(&set, teams.each_ref(), *seed),
    );
    let units: Vec<_> = film.actors.iter().zip(film.at(LONGEST)).collect();
    let damage = |dealt: [i32; 3]| dealt.map(i64::from).iter().sum::<i64>();
    let answer = json!({
        "teams": teams.map(|team| json!({"units": team.write(&set), "gold": team.gold(&set), "power": set.power(&team.team())})),
        "fights": fights, "seed": seed, "wins": duel.wins[0], "losses": duel.wins[1], "draws": duel.draws,
        "win_share": share.value, "win_share_ci95": share.interval, "mean_seconds": duel.seconds,
        "first_fight": {"outcome": film.outcome, "units": units.iter().map(|(actor, pose)| json!({
            "side": actor.side, "name": set.kind(actor.piece.kind).name, "stars": actor.piece.stars,
            "dealt": damage(pose.dealt), "taken": pose.taken, "healed": pose.healed, "health": pose.vitals.health,
        })).collect::<Vec<_>>()},
    });
    Ok(output.answer(&answer, || {
        let heading = ["first fight", "dealt", "taken", "healed", "health left"].map(String::from).to_vec();
        let rows = units.iter().map(|(actor, pose)| {
            let figures = [damage(pose.dealt), pose.taken.into(), pose.healed.into(), pose.vitals.health.into()].map(|figure| figure.to_string());
            [format!("{}  {}", ["A", "B"][actor.side], actor.piece.title(&set))].into_iter().chain(figures).collect()
        });
        let [first, second] = teams.map(|team| format!("{} {DIM}({} gold, power {:.0}){DIM:#}", team.write(&set), team.gold(&set), set.power(&team.team())));
        format!(
            "A  {first}\nB  {second}\n\n{}\nA {}. A fight lasts {:.1} s on average.\nWith a draw as half, its win share is {BOLD}{}{BOLD:#}. The range is a 95% interval.",
            output::table(heading, rows.collect()),
            duel.describe(),
            duel.seconds,
            share.describe(percent)
        )
    })?)
}
