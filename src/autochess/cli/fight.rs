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
use crate::game::terminal::output::{self, DIM, Output, bold, sentences};
use crate::game::terminal::series::{percent, seed};
use crate::game::terminal::{Failure, statistics};

use crate::locale::msg;
use crate::text::decode;

#[derive(Args)]
pub(crate) struct Arguments {
    #[arg(required = true, num_args = 2, value_name = "TEAM", help = msg!("help-fight-teams"))]
    teams: Vec<String>,
    #[arg(long, alias = "games", default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    #[arg(help = msg!("help-fight-fights"))]
    fights: u32,
    #[arg(long, default_value_t = 1, value_parser = seed, help = msg!("help-fight-seed"))]
    seed: u64,
    #[command(flatten)]
    set: SetArgument,
}

pub(super) fn read_team(set: &Set, team: &str) -> Result<Lineup, Failure> {
    let read = |text: &str| {
        Lineup::read(set, text)
            .and_then(|lineup| if lineup.is_empty() { Err(msg!("cli-team-empty")) } else { Ok(lineup) })
    };
    if !Path::new(team).is_file() && !team.contains(['/', '\\']) {
        return read(team).map_err(Failure::bad_input);
    }
    let bytes = files::read(Path::new(team), MIB).map_err(|error| Failure::cannot_read(team, error))?;
    read(&decode(&bytes)).map_err(|cause| Failure::about(team, cause))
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
        let heading = [
            msg!("cli-column-first-fight"),
            msg!("cli-column-dealt"),
            msg!("cli-column-taken"),
            msg!("cli-column-healed"),
            msg!("cli-column-health-left"),
        ];
        let rows = units.iter().map(|(actor, pose)| {
            let figures = [damage(pose.dealt), pose.taken.into(), pose.healed.into(), pose.vitals.health.into()]
                .map(|figure| figure.to_string());
            [format!("{}  {}", ["A", "B"][actor.side], actor.piece.title(&set))].into_iter().chain(figures).collect()
        });
        let [first, second] = teams.map(|team| {
            let worth =
                msg!("cli-team-worth", gold = team.gold(&set), power = format!("{:.0}", set.power(&team.team())));
            format!("{} {DIM}{worth}{DIM:#}", team.write(&set))
        });
        let tally = msg!("cli-fight-tally", tally = duel.describe(), seconds = duel.seconds);
        let share = msg!("cli-fight-share", share = bold(share.describe(percent)));
        let (table, share) =
            (output::table(heading, rows.collect()), sentences([share, msg!("cli-range-is-interval")]));
        format!("A  {first}\nB  {second}\n\n{table}\n{tally}\n{share}")
    })?)
}
