//! `glassbox autochess solve`

use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use indicatif::ProgressBar;
use serde_json::{Value, json};
use web_time::Instant;

use super::for_each_roster;
use crate::autochess::solve::{Found, MAX_TOP, Method, Objective, Question, Request, Solution, TeamSearch};
use crate::autochess::{MAX_COST, MAX_SIZE, Roster, Team, listed, normalised};
use crate::game::terminal::Failure;
use crate::game::terminal::output::{DIM, Output, bold};
use crate::insight::{Progress, Search};
use crate::locale::{Message, Separator, msg};

#[derive(Args)]
pub(crate) struct Arguments {
    #[arg(help = msg!("help-solve-input"))]
    input: Option<PathBuf>,
    #[arg(long, default_value_t = 9, value_parser = clap::value_parser!(u8).range(1..=i64::from(MAX_SIZE)))]
    #[arg(help = msg!("help-solve-size"))]
    size: u8,
    #[arg(long, default_value = "power", ignore_case = true, help = msg!("help-solve-objective"))]
    objective: Objective,
    #[arg(long, help = msg!("help-solve-no-unique"))]
    no_unique: bool,
    #[arg(long, default_value = "exact", ignore_case = true, help = msg!("help-solve-method"))]
    method: Method,
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=MAX_TOP as i64))]
    #[arg(help = msg!("help-solve-top"))]
    top: u8,
    #[arg(long, value_name = "UNIT", help = msg!("help-solve-lock"))]
    lock: Vec<String>,
    #[arg(long, value_name = "UNIT", help = msg!("help-solve-ban"))]
    ban: Vec<String>,
    #[arg(long, value_name = "UNIT", help = msg!("help-solve-own"))]
    own: Vec<String>,
    #[arg(long, value_name = "UNIT=N", help = msg!("help-solve-stars"))]
    stars: Vec<String>,
    #[arg(long, value_name = "TRAIT", help = msg!("help-solve-emblem"))]
    emblem: Vec<String>,
    #[arg(long, value_name = "TRAIT[=N]", help = msg!("help-solve-require"))]
    require: Vec<String>,
    #[arg(long, value_name = "GOLD", value_parser = clap::value_parser!(u8).range(1..=i64::from(MAX_COST)))]
    #[arg(help = msg!("help-solve-max-cost"))]
    max_cost: Option<u8>,
    #[arg(long, value_name = "GOLD", help = msg!("help-solve-budget"))]
    budget: Option<u32>,
    #[arg(long, value_name = "N", help = msg!("help-solve-max-nodes"))]
    max_nodes: Option<u64>,
    #[arg(long, help = msg!("help-autochess-set"))]
    set: Option<String>,
}

/// Splits each argument at its commas, unless the whole of it is a name.
fn items(arguments: &[String], is_name: impl Fn(&str) -> bool) -> Vec<&str> {
    let is_whole = |text: &str| is_name(text) || split_number(text).is_some_and(|(name, _)| is_name(name));
    arguments
        .iter()
        .flat_map(|text| if is_whole(text) { vec![text.as_str()] } else { listed(text).collect() })
        .collect()
}

/// Japanese names such as レク＝サイ hold an equals sign, so a wide one starts a number only if digits follow it.
fn split_number(text: &str) -> Option<(&str, &str)> {
    let (name, number) = text.rsplit_once(['=', '＝'])?;
    (text[name.len()..].starts_with('=') || number.trim().starts_with(char::is_numeric)).then_some((name, number))
}

/// `NAME=N`, or a name alone for 1.
fn with_number<'a>(flag: &str, text: &'a str, most: u8) -> Result<(&'a str, u8), Failure> {
    let (name, number) = split_number(text).unwrap_or((text, "1"));
    let number = normalised(number).trim().parse().ok().filter(|number| (1..=most).contains(number));
    Ok((name, number.ok_or_else(|| Failure::bad_input(msg!("cli-expected-after-equals", flag, text, most)))?))
}

impl Arguments {
    fn question(&self, mut roster: Roster) -> Result<Question, Failure> {
        let known = roster.clone();
        let is_name = |name: &str| {
            known
                .units()
                .iter()
                .map(|unit| &unit.name)
                .chain(known.traits().iter().map(|each| &each.name))
                .any(|known| normalised(known).to_lowercase() == normalised(name.trim()).to_lowercase())
        };
        let unit = |flag: &str, name: &str| known.find_unit(name).map_err(|unknown| Failure::about(flag, unknown));
        let each = |flag: &str, name: &str| known.find_trait(name).map_err(|unknown| Failure::about(flag, unknown));
        let team = |flag: &str, names: &[String]| {
            items(names, is_name).into_iter().map(|name| unit(flag, name)).collect::<Result<Team, _>>()
        };
        for item in items(&self.stars, is_name) {
            let (name, stars) = with_number("--stars", item, 3)?;
            roster.set_stars(unit("--stars", name)?, stars);
        }
        let required = items(&self.require, is_name).into_iter().map(|item| {
            with_number("--require", item, MAX_SIZE).and_then(|(name, least)| Ok((each("--require", name)?, least)))
        });
        let request = Request {
            size: self.size,
            objective: self.objective,
            top: self.top.into(),
            locked: team("--lock", &self.lock)?,
            banned: team("--ban", &self.ban)?,
            owned: (!self.own.is_empty()).then(|| team("--own", &self.own)).transpose()?,
            emblems: items(&self.emblem, is_name)
                .into_iter()
                .map(|name| each("--emblem", name))
                .collect::<Result<_, _>>()?,
            required: required.collect::<Result<_, _>>()?,
            max_cost: self.max_cost,
            budget: self.budget,
            no_unique: self.no_unique,
        };
        Ok(Question::new(roster, request, self.method))
    }
}

pub(super) fn run(arguments: &Arguments, output: &mut Output) -> Result<(), Failure> {
    for_each_roster(arguments.input.as_deref(), arguments.set.as_deref(), |roster| {
        let (question, started) = (arguments.question(roster)?, Instant::now());
        let solution = search(question.clone(), arguments.max_nodes.unwrap_or(u64::MAX))?;
        let (Question { roster, request, method }, elapsed) = (&question, started.elapsed());
        let best = solution.teams.first().map(|found| request.objective.of(found.worth));
        let gap = solution.bound.zip(best).map(|(bound, best)| ((bound - best) * 10.0).round() / 10.0);
        let answer = json!({
            "roster": roster.name(), "assumed_bonuses": roster.has_assumed_bonuses(), "no_unique": request.no_unique,
            "method": method, "objective": request.objective, "size": request.size,
            "optimal": solution.optimal, "nodes": solution.nodes, "pruned": solution.pruned,
            "bound": solution.bound, "gap": gap, "milliseconds": elapsed.as_secs_f64() * 1e3,
            "teams": solution.teams.iter().map(|found| team_json(roster, request, found)).collect::<Vec<_>>(),
        });
        Ok(output.answer(&answer, || {
            let teams = solution.teams.iter().zip(1..).map(|(found, rank)| team_text(roster, request, found, rank));
            heading(roster) + &teams.collect::<String>() + &verdict(&solution, *method, gap, elapsed)
        })?)
    })
}

fn search(question: Question, max_nodes: u64) -> Result<Solution, Failure> {
    let (mut search, spinner) = (TeamSearch::start(question), ProgressBar::new_spinner());
    loop {
        let progress = search.advance();
        if progress == Progress::Done || search.nodes() >= max_nodes {
            spinner.finish_and_clear();
            return search.report().map_err(Failure::bad_input);
        }
        if progress == Progress::Improved && spinner.elapsed() > Duration::from_millis(300) {
            let bound = search.report().ok().and_then(|solution| solution.bound);
            let nodes = search.nodes();
            let words =
                bound.map_or(msg!("cli-solve-nodes", nodes), |bound| msg!("cli-solve-nodes-bound", nodes, bound));
            spinner.set_message(words.to_string());
        }
    }
}

fn team_json(roster: &Roster, request: &Request, Found { team, worth }: &Found) -> Value {
    let synergies = roster.synergies(team.iter(), &request.emblems).into_iter().map(|synergy| {
        let name = &roster.traits()[synergy.place].name;
        json!({"name": name, "count": synergy.count, "emblems": synergy.emblems, "bonus_percent": synergy.bonus_percent})
    });
    json!({
        "units": roster.names(*team), "power": worth.power(), "active_traits": worth.active_traits,
        "base": worth.base, "bonus_percent": worth.bonus_percent, "gold": roster.gold(*team),
        "traits": synergies.collect::<Vec<_>>(),
    })
}

/// A real set is named, as its file may hold others.
fn heading(roster: &Roster) -> String {
    let name = if roster.name().is_empty() { msg!("cli-this-roster") } else { roster.title() };
    match roster.has_assumed_bonuses() {
        true => format!("{}\n", msg!("cli-assumed-bonuses", name)),
        false => String::new(),
    }
}

fn team_text(roster: &Roster, request: &Request, Found { team, worth }: &Found, rank: usize) -> String {
    let active = roster.synergies(team.iter(), &request.emblems).into_iter().filter_map(|synergy| {
        Some(format!("{} {} +{}%", synergy.count, roster.trait_title(synergy.place), synergy.bonus_percent?))
    });
    let power = bold(msg!("cli-team-power", rank, power = format!("{:.1}", worth.power())));
    let (factor, caveat) =
        (f64::from(100 + worth.bonus_percent) / 100.0, request.no_unique.then(|| msg!("cli-besides-unique")));
    let (base, traits, gold) = (worth.base, worth.active_traits, roster.gold(*team));
    format!(
        "{}\n   {}\n   {DIM}{}{DIM:#}\n",
        msg!("cli-team-sum", power, base, factor, traits, caveat, gold),
        roster.team_titles(*team),
        Message::list(Separator::Comma, active)
    )
}

fn verdict(solution: &Solution, method: Method, gap: Option<f64>, elapsed: Duration) -> String {
    let status = match (method, solution.optimal, gap) {
        (_, true, _) => msg!("cli-proved-optimal"),
        (Method::Greedy, ..) => msg!("cli-greedy-unproved"),
        (.., Some(gap)) => msg!("cli-stopped-with-gap", gap),
        _ => msg!("cli-stopped-with-none"),
    };
    let (nodes, pruned) = (solution.nodes, solution.pruned);
    let effort = match method {
        Method::Exact => msg!("cli-effort-exact", nodes, pruned),
        Method::Dp => msg!("cli-effort-dp", nodes, pruned),
        Method::Greedy => msg!("cli-effort-greedy", nodes),
    };
    let milliseconds = format!("{:.1}", elapsed.as_secs_f64() * 1e3);
    msg!("cli-solve-verdict", status, effort, milliseconds).into()
}
