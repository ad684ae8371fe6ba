//! The commands that let AIs play many games.

use clap::Args;
use jiff::Timestamp;
use serde_json::json;

use crate::falling::{self, FallingBot};
use crate::game::Record;
use crate::game::terminal::contestants::{BotArguments, Contestant, Contestants};
use crate::game::terminal::output::{Output, bold, sentences};
use crate::game::terminal::overrides::OverrideArguments;
use crate::game::terminal::series::{Contest, Series, percent};
use crate::game::terminal::{Failure, statistics};
use crate::locale::{clock, msg, rounded};
use crate::pairs::ai::{Bot, Goal, Pattern};
use crate::pairs::play::{Game, Options, Recording, Tally};

/// The links that a full field has cells for.
const LONGEST_CHAIN: u32 = 19;

/// The AI that is measured, and its games.
#[derive(Args)]
#[command(mut_arg("bot", |bot| bot.conflicts_with_all(["weights", "effort", "form"])))]
struct Subject {
    #[command(flatten)]
    series: Series,
    #[command(flatten)]
    bots: BotArguments,
    #[command(flatten)]
    overrides: OverrideArguments,
    #[arg(long, ignore_case = true, help = msg!("help-pairs-form"))]
    form: Option<Pattern>,
    #[arg(long, alias = "colors", default_value_t = 4, value_parser = super::colours())]
    #[arg(help = msg!("help-pairs-colours"))]
    colours: u8,
}

impl Subject {
    fn bot(&self, side: &Contestant, goal: Goal) -> Result<Bot, Failure> {
        Ok(bot_for(side, goal).overridden(self.overrides.read()?).building(self.form))
    }
}

fn bot_for(side: &Contestant, goal: Goal) -> Bot {
    Bot::of_player(side.player(), if goal == Goal::Versus { 2 } else { 1 })
}

#[derive(Args)]
pub(crate) struct SelfplayArguments {
    #[command(flatten)]
    subject: Subject,
    #[arg(long, default_value = "chain", ignore_case = true, conflicts_with = "bot")]
    #[arg(help = msg!("help-pairs-selfplay-goal"))]
    goal: Goal,
    #[arg(long, default_value_t = 50, value_parser = clap::value_parser!(u32).range(1..=2000))]
    #[arg(help = msg!("help-pairs-pairs"))]
    pairs: u32,
}

#[derive(Args)]
pub(crate) struct MatchArguments {
    #[command(flatten)]
    subject: Subject,
    #[command(flatten)]
    contest: Contest,
    #[arg(long, default_value = "versus", ignore_case = true, conflicts_with = "versus_bot")]
    #[arg(help = msg!("help-pairs-versus-goal"))]
    versus_goal: Goal,
}

/// Gives what `result` makes of the game's end, and of the seat that forfeited it.
fn play<R>(
    (rules, contestants, bots): (&Options, &Contestants, &[Bot]),
    seed: u64,
    result: fn(&Game, Option<usize>) -> R,
) -> Result<(Record<Game>, R), Failure> {
    let names = contestants.names(contestants.sides.len(), 0);
    let mut recording = Recording::new(rules.clone(), seed, names, Timestamp::now()).map_err(Failure::bad_input)?;
    let mut agents = falling::seat(&recording.game, bots, contestants.are_twins());
    let forfeiter = contestants.play_out(seed, &mut recording.game, &mut agents, 0)?;
    Ok((recording.record(), result(&recording.game, forfeiter)))
}

pub(super) fn selfplay(arguments: &SelfplayArguments, output: &mut Output) -> Result<(), Failure> {
    let SelfplayArguments { subject, goal, pairs } = arguments;
    let (series, contestants) = (&subject.series, Contestants::new::<Game>(&subject.series, &subject.bots, None)?);
    let bots = [subject.bot(&contestants.sides[0], *goal)?];
    let rules = Options { colours: subject.colours, pair_limit: Some(*pairs), ..Options::solo() };
    let games = series.play(|seed| play((&rules, &contestants, &bots), seed, |game, _| *game.boards()[0].tally()))?;
    let total = |of: fn(&Tally) -> u32| games.iter().map(|tally| u64::from(of(tally))).sum::<u64>();
    let large = [80_000, 100_000].map(|points| games.iter().filter(|tally| tally.best_chain.score >= points).count());
    let [share_80k, share_100k] = large.map(|count| statistics::share(count as f64, games.len()));
    let mean = |of: fn(&Tally) -> u32, limits| {
        statistics::mean(&games.iter().map(|tally| of(tally).into()).collect::<Vec<_>>(), limits)
    };
    // A link takes four cells, and so two pairs.
    let chain = mean(|tally| tally.best_chain.links, 0.0..=LONGEST_CHAIN.min(pairs / 2).into());
    let score = mean(|tally| tally.best_chain.score, statistics::UNLIMITED);
    let survivors = games.iter().filter(|tally| tally.pairs == *pairs).count();
    let survived = statistics::share(survivors as f64, games.len());
    let answer = json!({
        "games": series.games(), "seed": series.seed(), "pairs": pairs,
        "mean_chain": chain.value, "mean_chain_ci95": chain.interval,
        "mean_score": score.value, "mean_score_ci95": score.interval,
        "share_all_placed": survived.value, "share_all_placed_ci95": survived.interval,
        "share_80k": share_80k.value, "share_80k_ci95": share_80k.interval,
        "share_100k": share_100k.value, "share_100k_ci95": share_100k.interval,
        "totals": {
            "games": games.len(), "all_placed": survivors, "games_80k": large[0], "games_100k": large[1],
            "links": total(|tally| tally.best_chain.links), "score": total(|tally| tally.best_chain.score),
        },
    });
    Ok(output.answer(&contestants.sign(answer), || {
        let (ai, chain) = (&contestants.sides[0], bold(chain.describe(|links| format!("{links:.1}"))));
        let (score, large, survived) =
            (score.describe(rounded), share_100k.describe(percent), survived.describe(percent));
        let result = msg!("cli-pairs-selfplay", ai, games = games.len(), pairs, chain, score, large, survived);
        sentences([result, msg!("cli-ranges-are-intervals"), contestants.footnote()])
    })?)
}

pub(super) fn play_match(arguments: &MatchArguments, output: &mut Output) -> Result<(), Failure> {
    let MatchArguments { subject, contest, versus_goal } = arguments;
    let contestants = Contestants::new::<Game>(&subject.series, &subject.bots, Some(&contest.opponent))?;
    let bots = [
        subject.bot(&contestants.sides[0], Goal::Versus)?,
        bot_for(&contestants.sides[1], *versus_goal).overridden(contest.opponents_overrides()),
    ];
    let rules = Options { colours: subject.colours, ..Options::versus(contest.first_to) };
    subject.series.play_match(contest, &contestants, output, |seed| {
        play((&rules, &contestants, &bots), seed, |game, forfeiter| forfeiter.map(|seat| 1 - seat).or(game.winner()))
    })
}

pub(super) fn describe_end(record: &Record<Game>) -> String {
    let end = &record.end;
    let time = clock(end.ticks);
    let mut text =
        format!("{}\n", if end.finished { msg!("cli-end-finished", time) } else { msg!("cli-end-unfinished", time) });
    for (seat, player) in record.players.iter().enumerate() {
        let (player, points, chain) = (player.escape_debug().to_string(), end.scores[seat], end.longest_chains[seat]);
        let line = match record.players.len() {
            1 => msg!("cli-pairs-end-alone", player, points, chain),
            _ => msg!("cli-pairs-end-match", player, wins = end.wins[seat], points, chain),
        };
        text += &format!("\n{line}\n{}", super::drawing::board(end.fields[seat].grid()));
    }
    text
}
