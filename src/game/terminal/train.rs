//! `train`: plays games on all cores and fits a network to them, in a run that can be stopped and resumed.

use std::io::ErrorKind;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use clap::Args;
use rayon::prelude::*;
use serde_json::json;

use super::output::{self, Output, bold, sentences};
use super::series::seed_range;
use super::{Failure, save};
use crate::files::{self, MIB};
use crate::insight::tuning::TRAINING_SEEDS;
use crate::learn::training::{Episode, Model, Recipe, Report, Teacher};
use crate::learn::{self, Kind, Network};
use crate::locale::{Message, Separator, ToMessage, msg};

/// One game in so many is never trained on.
const HOLD_OUT: u64 = 10;
/// A network that teaches itself is measured on fresh games, as many as in so many rounds. A tenth of them are held out.
const MEASURED_ROUNDS: u32 = 20;
const BETWEEN_SAVES: Duration = Duration::from_secs(10);

#[derive(Args)]
pub(crate) struct TrainArguments {
    #[arg(help = msg!("help-train-run"))]
    run: PathBuf,
    #[arg(long, help = msg!("help-train-id"))]
    id: Option<String>,
    #[arg(long, value_name = "FIRST..LAST", value_parser = training_seeds, help = msg!("help-train-seeds"))]
    seeds: Option<RangeInclusive<u64>>,
    #[arg(long, default_value_t = 20, help = msg!("help-train-rounds"))]
    rounds: u32,
}

fn training_seeds(text: &str) -> Result<RangeInclusive<u64>, Message> {
    let (first, games) = seed_range(text)?;
    let (seeds, (least, most)) = (first..=first + u64::from(games - 1), TRAINING_SEEDS.into_inner());
    let refusal = msg!("cli-train-expected-seeds", least, most);
    Some(seeds).filter(|seeds| least <= first && *seeds.end() <= most).ok_or(refusal)
}

/// A run's folder, and what it has learnt.
struct Run<'a> {
    folder: &'a Path,
    recipe: &'a Recipe,
    model: Model,
}

/// The games that are trained on, and those that are held out.
#[derive(Default)]
struct Games {
    count: u32,
    seen: Vec<Episode>,
    held_out: Vec<Episode>,
}

impl Games {
    fn new(numbered: Vec<(u64, Vec<Episode>)>) -> Self {
        let mut games = Self { count: numbered.len() as u32, ..Self::default() };
        for (number, episodes) in numbered {
            (if number.is_multiple_of(HOLD_OUT) { &mut games.held_out } else { &mut games.seen }).extend(episodes);
        }
        games
    }

    fn played(play: fn(u64, &Network) -> Vec<Episode>, model: &Model, numbers: Vec<u64>) -> Self {
        let network = model.network();
        Self::new(numbers.into_par_iter().map(|number| (number, play(number, &network))).collect())
    }
}

fn refuse(path: &Path, cause: impl ToMessage) -> Failure {
    Failure::bad_input(msg!("cli-train-cannot-resume", path = path.display(), cause))
}

impl<'a> Run<'a> {
    fn open(arguments: &'a TrainArguments, recipes: &'a [Recipe]) -> Result<Self, Failure> {
        let (folder, path) = (&arguments.run, arguments.run.join("run.bin"));
        let named = |id: &str| {
            let ids: Vec<&str> = recipes.iter().map(|recipe| recipe.network.id()).collect();
            let place = ids.iter().position(|known| known.eq_ignore_ascii_case(id));
            place
                .map(|place| &recipes[place])
                .ok_or_else(|| msg!("cli-train-unknown-network", id, ids = Message::list(Separator::Comma, ids)))
        };
        let asked = arguments.id.as_deref().map(named).transpose().map_err(Failure::bad_input)?;
        let bytes = match files::read(&path, 16 * MIB) {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                let recipe = asked.or(recipes.first()).ok_or(Failure::bad_input(msg!("cli-train-no-network")))?;
                return Ok(Self { folder, recipe, model: Model::new(recipe.network) });
            }
            bytes => bytes.map_err(|error| refuse(&path, error))?,
        };
        let (id, numbers) = learn::open(Kind::Run, &bytes).map_err(|error| refuse(&path, error))?;
        let recipe = named(&id).map_err(|cause| refuse(&path, cause))?;
        if let Some(other) = asked.filter(|asked| !std::ptr::eq(*asked, recipe)) {
            return Err(refuse(&path, msg!("cli-train-other-network", id, other = other.network.id())));
        }
        let model = Model::resumed(recipe.network, &numbers).map_err(|error| refuse(&path, error))?;
        output::remark(msg!("cli-train-resuming", id, rounds = model.rounds));
        Ok(Self { folder, recipe, model })
    }

    fn network_path(&self) -> PathBuf {
        self.folder.join(format!("{}.net", self.recipe.network.id()))
    }

    fn save(&self) -> Result<(), Failure> {
        save(&self.folder.join("run.bin"), &self.model.run_file())
    }

    fn game_path(&self, seed: u64) -> PathBuf {
        self.folder.join("games").join(format!("{seed}.json"))
    }

    fn play_missing(&self, seeds: RangeInclusive<u64>, play: fn(u64) -> String) -> Result<(), Failure> {
        let missing: Vec<u64> = seeds.filter(|seed| !self.game_path(*seed).exists()).collect();
        let bar = output::progress(missing.len() as u64, msg!("cli-unit-games"));
        let saved = missing
            .into_iter()
            .par_bridge()
            .try_for_each(|seed| save(&self.game_path(seed), play(seed).as_bytes()).inspect(|()| bar.inc(1)));
        bar.finish_and_clear();
        saved
    }

    /// Those of every game in the folder, whichever machine played it.
    fn kept_seeds(&self) -> Vec<u64> {
        TRAINING_SEEDS.filter(|seed| self.game_path(*seed).exists()).collect()
    }

    fn kept_games(&self, read: fn(&[u8]) -> Result<Vec<Episode>, Message>) -> Result<Games, Failure> {
        let games = self.kept_seeds().into_par_iter().map(|seed| {
            let path = self.game_path(seed);
            let bytes = files::read(&path, 64 * MIB).map_err(|error| refuse(&path, error))?;
            Ok((seed, read(&bytes).map_err(|cause| refuse(&path, cause))?))
        });
        games.collect::<Result<_, _>>().map(Games::new)
    }

    fn fit(&mut self, rounds: u32, mut round: impl FnMut(&Recipe, &mut Model)) -> Result<(), Failure> {
        let bar = output::progress(rounds.saturating_sub(self.model.rounds).into(), msg!("cli-unit-rounds"));
        let mut saved = Instant::now();
        while self.model.rounds < rounds {
            round(self.recipe, &mut self.model);
            bar.inc(1);
            if saved.elapsed() > BETWEEN_SAVES || self.model.rounds == rounds {
                self.save()?;
                save(&self.network_path(), &self.model.network_file())?;
                saved = Instant::now();
            }
        }
        bar.finish_and_clear();
        Ok(())
    }

    /// Gives the games to measure on.
    fn train(&mut self, TrainArguments { seeds, rounds, .. }: &TrainArguments) -> Result<Games, Failure> {
        let (id, rounds) = (self.recipe.network.id(), *rounds);
        match (self.recipe.teacher, seeds.clone()) {
            (Teacher::Itself { .. }, Some(_)) => Err(Failure::bad_input(msg!("cli-train-no-seeds", id))),
            (Teacher::Itself { play, games }, None) => {
                self.save()?;
                let numbers = |first: u32, count: u64| (0..count).map(move |game| u64::from(first) * games + game);
                self.fit(rounds, |recipe, model| {
                    let seen = numbers(model.rounds, games).filter(|number| !number.is_multiple_of(HOLD_OUT)).collect();
                    recipe.fit(model, &Games::played(play, model, seen).seen, rounds);
                })?;
                let measured = games * u64::from(MEASURED_ROUNDS.min(rounds));
                Ok(Games::played(play, &self.model, numbers(self.model.rounds, measured).collect()))
            }
            (Teacher::Kept { play, read }, seeds) => {
                self.save()?;
                seeds.map(|seeds| self.play_missing(seeds, play)).transpose()?;
                if rounds == 0 {
                    return Ok(Games { count: self.kept_seeds().len() as u32, ..Games::default() });
                }
                let games = self.kept_games(read)?;
                if games.seen.is_empty() {
                    return Err(Failure::bad_input(msg!("cli-train-no-games")));
                } else if games.count != self.model.games {
                    if self.model.rounds > 0 {
                        output::remark(msg!("cli-train-games-changed"));
                    }
                    self.model = Model::new(self.recipe.network);
                    self.model.games = games.count;
                }
                self.fit(rounds, |recipe, model| recipe.fit(model, &games.seen, rounds)).map(|()| games)
            }
        }
    }
}

fn describe(reports: &[Report]) -> String {
    let row = |report: &Report| {
        let errors =
            [report.network_error, report.terms_error, report.constant_error].map(|error| format!("{error:.4}"));
        let answer = report.title;
        let measure = if report.is_chance { msg!("cli-log-loss", answer) } else { msg!("cli-rms-error", answer) };
        [measure.into(), report.positions.to_string()].into_iter().chain(errors).collect()
    };
    let heading = [
        msg!("cli-column-held-out"),
        msg!("cli-column-positions"),
        msg!("cli-column-network"),
        msg!("cli-column-terms"),
        msg!("cli-column-constant"),
    ];
    if reports.is_empty() { String::new() } else { output::table(heading, reports.iter().map(row).collect()) }
}

pub(crate) fn train(arguments: &TrainArguments, recipes: &[Recipe], output: &mut Output) -> Result<(), Failure> {
    let mut run = Run::open(arguments, recipes)?;
    let Games { count, seen, held_out } = run.train(arguments)?;
    let (id, rounds) = (run.recipe.network.id(), run.model.rounds);
    let mut reports = Report::of(run.recipe, &run.model.network(), &seen, &held_out);
    reports.retain(|report| report.positions > 0);
    for (report, number) in reports.iter().zip(1..) {
        save(&run.folder.join(format!("{id}-{number}.svg")), report.plot(id).as_bytes())?;
    }
    let games = match run.recipe.teacher {
        Teacher::Kept { .. } => count.into(),
        Teacher::Itself { games, .. } => games * u64::from(rounds),
    };
    let network = (rounds > 0).then(|| run.network_path());
    network.iter().try_for_each(|path| save(path, &run.model.network_file()))?;
    let network = network.map(|path| path.to_string_lossy().into_owned());
    let answer = json!({"id": id, "games": games, "rounds": rounds, "network": network, "held_out": reports});
    Ok(output.answer(&answer, || {
        let place = network.map(|path| msg!("cli-network-is-in", path)).unwrap_or_default();
        format!("{}\n\n{}", sentences([msg!("cli-trained", id = bold(id), games, rounds), place]), describe(&reports))
    })?)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::learn::training::{Example, Head};
    use crate::learn::{BuiltIn, Inputs, Shape, ratio};
    use crate::locale::Key;

    static KEPT: BuiltIn = BuiltIn::new("kept", Shape { features: 0, pools: 0, numbers: 1 }, &[]);
    static OWN: BuiltIn = BuiltIn::new("own", Shape { features: 0, pools: 0, numbers: 1 }, &[]);

    /// A game is a number, and is won unless that is near the middle.
    fn game(number: u64) -> Vec<Episode> {
        let seen = (number % 7) as i32 - 3;
        let example =
            Example { inputs: Inputs::of_numbers([ratio(seen, 2)]), terms: vec![seen as f32], step: [0.0; 2] };
        vec![Episode { examples: vec![example; 20], end: [f32::from(seen.abs() > 1), 0.0] }]
    }

    fn read(bytes: &[u8]) -> Result<Vec<Episode>, Message> {
        String::from_utf8_lossy(bytes).parse().map(game).map_err(Message::verbatim)
    }

    const fn recipe(network: &'static BuiltIn, teacher: Teacher) -> Recipe {
        Recipe { network, heads: &[Head::Chance(Key("won"))], teacher, trust: 1.0, rate: 0.02, decay: 0.0 }
    }

    static RECIPES: [Recipe; 2] = [
        recipe(&KEPT, Teacher::Kept { play: |seed| seed.to_string(), read }),
        recipe(&OWN, Teacher::Itself { play: |number, _| game(number), games: 50 }),
    ];

    fn arguments(run: &Path, id: &str, seeds: Option<RangeInclusive<u64>>, rounds: u32) -> TrainArguments {
        TrainArguments { run: run.to_owned(), id: Some(id.to_owned()), seeds, rounds }
    }

    fn trained(arguments: &TrainArguments) -> Result<(Model, Games), String> {
        let attempt =
            Run::open(arguments, &RECIPES).and_then(|mut run| run.train(arguments).map(|games| (run.model, games)));
        attempt.map_err(|failure| failure.to_string())
    }

    #[test]
    fn games_from_two_machines_add_up_and_those_held_out_teach_nothing() {
        let [whole, here, there] = [(); 3].map(|()| tempfile::tempdir().unwrap());
        let (model, games) = trained(&arguments(whole.path(), "kept", Some(1001..=1200), 10)).unwrap();
        let report = Report::of(&RECIPES[0], &model.network(), &games.seen, &games.held_out).remove(0);
        assert!(report.positions == 400 && report.network_error < 0.1 && report.terms_error > 0.6, "{report:?}");

        trained(&arguments(here.path(), "kept", Some(1001..=1120), 3)).unwrap();
        trained(&arguments(there.path(), "kept", Some(1121..=1200), 0)).unwrap();
        for file in fs::read_dir(there.path().join("games")).unwrap().map(Result::unwrap) {
            fs::copy(file.path(), here.path().join("games").join(file.file_name())).unwrap();
        }
        fs::write(here.path().join("games/1010.json"), "3").unwrap();
        assert_eq!(trained(&arguments(here.path(), "kept", None, 10)).unwrap().0, model);
    }

    #[test]
    fn a_stopped_run_ends_as_an_unbroken_one_does() {
        let [whole, broken] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let asked = arguments(broken.path(), "kept", Some(1001..=1100), 6);
        let (mut run, games) = (
            Run::open(&asked, &RECIPES).ok().unwrap(),
            Games::new((1001..=1100).map(|seed| (seed, game(seed))).collect()),
        );
        run.model.games = games.count;
        run.fit(2, |recipe, model| recipe.fit(model, &games.seen, 6)).ok().unwrap();
        let unbroken = trained(&arguments(whole.path(), "kept", Some(1001..=1100), 6)).unwrap().0;
        assert_ne!(run.model, unbroken);
        assert_eq!(trained(&asked).unwrap().0, unbroken);
    }

    #[test]
    fn a_stored_run_goes_on() {
        let (folder, stored) = (tempfile::tempdir().unwrap(), include_bytes!("../../../tests/fixtures/run-v1.bin"));
        fs::write(folder.path().join("run.bin"), stored).unwrap();
        let asked = arguments(folder.path(), "own", None, 3);
        let opened = Run::open(&asked, &RECIPES).ok().unwrap().model;
        assert_eq!((opened.rounds, learn::open(Kind::Run, &opened.run_file())), (2, learn::open(Kind::Run, stored)));
        assert_eq!(trained(&asked).unwrap().0.rounds, 3);
    }

    #[test]
    fn a_run_that_cannot_go_on_is_named_and_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let (path, refusal) =
            (folder.path().join("run.bin"), |id| trained(&arguments(folder.path(), id, None, 4)).err().unwrap());
        trained(&arguments(folder.path(), "own", None, 2)).unwrap();
        let sound = fs::read(&path).unwrap();
        assert!(refusal("kept").contains("it trains own, not kept"));
        let wider = Model::new(&BuiltIn::new("own", Shape { features: 0, pools: 0, numbers: 4 }, &[])).run_file();
        let cases: [(&[u8], _); 4] = [
            (&sound[..sound.len() - 9], "damaged"),
            (b"glassbox-run 2 own\n", "version 2"),
            (&wider, "bytes of numbers; expected"),
            (b"notes", "does not start with"),
        ];
        for (bytes, cause) in cases {
            fs::write(&path, bytes).unwrap();
            let said = refusal("own");
            assert!(said.contains(cause) && said.contains("run.bin") && fs::read(&path).unwrap() == bytes, "{said}");
        }
    }

    #[test]
    fn the_seeds_that_figures_are_measured_on_are_refused() {
        assert!(["1..5", "990..1010", "32000..33000"].iter().all(|seeds| training_seeds(seeds).is_err()));
        assert_eq!(training_seeds("1001..1002"), Ok(1001..=1002));
    }
}
