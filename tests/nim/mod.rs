//! Nim, as a game of Glassbox: two take stones from one heap at a time, and whoever takes the last wins.
//!
//! It uses the public traits alone, so it is also the model for a new game. Only its words are not: it has no catalogue,
//! so its keys show as they are, and its sentences are plain text.

use glassbox::game::{
    self, Account, Agent, Coached, Dice, Explanation, FieldError, Fields, Flag, Game, Inputs, Linked, Mode, NewGame,
    Outcome, Outlook, Player, Ranking, Record, RecordError, Request, Scale, Turn, Unit, Worth,
};
use glassbox::insight::thinker::Remote;
use glassbox::insight::{Analysis, Candidate, Emphasis, Level, Progress, Search, TermInfo, Terms};
use glassbox::locale::{Key, Message, ToMessage};
use serde::{Deserialize, Serialize};

pub type Heaps = [u8; 3];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Take {
    pub heap: usize,
    pub stones: u8,
}

fn takes(heaps: Heaps) -> impl Iterator<Item = Take> {
    (0..heaps.len()).flat_map(move |heap| (1..=heaps[heap]).map(move |stones| Take { heap, stones }))
}

fn after(mut heaps: Heaps, take: Take) -> Option<Heaps> {
    let heap = heaps.get_mut(take.heap)?;
    *heap = heap.checked_sub(take.stones).filter(|_| take.stones > 0)?;
    Some(heaps)
}

/// Bouton's theorem.
pub fn mover_wins(heaps: Heaps) -> bool {
    heaps.into_iter().fold(0, |sum, heap| sum ^ heap) != 0
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Options {
    /// The seed deals each heap up to this many stones.
    pub most: u8,
}

impl game::Options for Options {
    const FLAGS: &'static [Flag] = &[];

    fn seats(&self) -> usize {
        2
    }

    fn check(&self) -> Result<(), Message> {
        if self.most > 0 { Ok(()) } else { Err("a heap needs a stone".to_message()) }
    }

    fn write(&self, fields: &mut Fields) {
        let Self { most } = self;
        fields.set("most", most);
    }

    fn read(&mut self, request: &Request, _: usize) -> Result<(), FieldError> {
        self.most = request.fields.read("most", |text| text.parse().map_err(Message::verbatim))?.unwrap_or(self.most);
        Ok(())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Nim {
    options: Options,
    heaps: Heaps,
    log: Vec<Take>,
}

impl Game for Nim {
    const ID: &'static str = "nim";
    const TITLE: Key = Key("nim-title");

    type Options = Options;
    type Input = Take;
    type Event = Take;
    type Sight = Heaps;
    type Agent = Bot;
    type Log = Vec<Take>;
    type Steps = std::vec::IntoIter<Inputs<Self>>;
    type End = Heaps;

    fn under(_: u32, options: Options, seed: u64) -> Result<Self, Message> {
        game::Options::check(&options)?;
        let mut dice = Dice::new(seed);
        Ok(Self { heaps: [(); 3].map(|()| 1 + dice.below(options.most.into()) as u8), options, log: Vec::new() })
    }

    fn options(&self) -> &Options {
        &self.options
    }

    fn awaits(&self, seat: usize) -> bool {
        self.outcome().is_none() && seat == self.log.len() % 2
    }

    fn step(&mut self, inputs: &[Option<Take>], events: &mut Vec<Take>) -> Result<(), Message> {
        for (seat, take) in inputs.iter().enumerate().filter_map(|(seat, take)| Some((seat, (*take)?))) {
            self.heaps = after(self.heaps, take).filter(|_| self.awaits(seat)).ok_or("no such move".to_message())?;
            self.log.push(take);
            events.push(take);
        }
        Ok(())
    }

    fn sight(&self, _: usize) -> Heaps {
        self.heaps
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.heaps == [0; 3])
            .then(|| Outcome { places: if self.log.len() % 2 == 1 { vec![1, 2] } else { vec![2, 1] } })
    }

    fn moment(&self) -> u32 {
        self.log.len() as u32
    }

    fn describe_moment(&self) -> Message {
        self.moment().to_message()
    }

    fn end(&self) -> Heaps {
        self.heaps
    }

    fn inputs(&self) -> Vec<Take> {
        self.log.clone()
    }

    fn steps(record: &Record<Self>) -> Result<Self::Steps, Message> {
        let steps = record.inputs.iter().enumerate().map(|(turn, take)| game::only(turn % 2, *take));
        Ok(steps.collect::<Vec<_>>().into_iter())
    }

    fn length(record: &Record<Self>) -> usize {
        record.inputs.len()
    }

    fn is_finished(record: &Record<Self>) -> bool {
        record.end == [0; 3]
    }
}

fn wins(heaps: Heaps, take: Take) -> bool {
    after(heaps, take).is_some_and(|left| !mover_wins(left))
}

const TERMS: [TermInfo; 2] = [
    TermInfo { name: "wins", words: Key("nim-term-wins") },
    TermInfo { name: "stones", words: Key("nim-term-stones") },
];

/// `greedy` takes all that it can, and the others know the theorem.
pub struct NimSearch(Analysis<Take>);

impl Search for NimSearch {
    type Question = (Heaps, Level);
    type Report = Analysis<Take>;

    fn start((heaps, level): (Heaps, Level)) -> Self {
        let candidate = |take: Take| {
            let wins = level > Level::Greedy && wins(heaps, take);
            let terms = Terms::new(&TERMS, [100.0 * f64::from(wins), f64::from(take.stones) / 100.0]);
            Candidate::new(take, Message::verbatim(format_args!("{take:?}")), "takes stones".to_message(), terms)
        };
        Self(Analysis::new(takes(heaps).map(candidate).collect(), 1, 1))
    }

    fn advance(&mut self) -> Progress {
        Progress::Done
    }

    fn report(&self) -> Analysis<Take> {
        self.0.clone()
    }
}

impl Remote for NimSearch {
    const NAME: &'static str = "nim";
}

pub struct Bot {
    level: Level,
    asked: Option<Heaps>,
    chosen: Option<Take>,
}

impl Agent<Nim> for Bot {
    type Search = NimSearch;

    fn new(level: Level, _: usize, _: &[Player], _: &Nim) -> Self {
        Self { level, asked: None, chosen: None }
    }

    fn question(&mut self, heaps: &Heaps) -> Option<(Heaps, Level)> {
        (self.asked.replace(*heaps) != Some(*heaps)).then_some((*heaps, self.level))
    }

    fn accept(&mut self, analysis: &Analysis<Take>, _: &Emphasis, _: bool) {
        self.chosen = analysis.moves.first().map(|best| best.action);
    }

    fn input(&mut self, _: &Heaps) -> Option<Take> {
        self.chosen.take()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    most: Option<u8>,
}

impl game::Settings<Nim> for Settings {
    fn new_game(&self, mode: Mode, ai: Option<Player>, versus: Option<Player>) -> NewGame<Nim> {
        let [ai, versus] = [ai, versus].map(|ai| ai.unwrap_or(Player::Ai(Level::Master)));
        let players = if mode == Mode::Watch { vec![ai, versus] } else { vec![Player::Person, ai] };
        NewGame { options: Options { most: self.most.unwrap_or(7) }, players, seed: None }
    }

    fn remember(&mut self, _: Mode, chosen: &NewGame<Nim>) {
        self.most = Some(chosen.options.most);
    }

    fn check(&self) -> Result<(), Message> {
        game::Options::check(&self.new_game(Mode::Watch, None, None).options)
    }
}

impl Linked for Nim {
    const MODES: &'static [Mode] = &[Mode::Versus, Mode::Watch];

    type Settings = Settings;
    type Lab = ();

    fn read_lab(_: &Request, _: &Settings) -> Result<(), FieldError> {
        Ok(())
    }

    fn write_lab((): &()) -> Request {
        Request::new(Mode::Lab)
    }
}

/// A puzzle is to leave the opponent a lost position.
impl Coached for Nim {
    type Position = Heaps;
    type Move = Take;
    type Goal = ();

    const PUZZLE_TASK: Key = Key("nim-find-winning-move");

    fn turns(record: &Record<Self>, seat: usize) -> Result<Vec<Turn<Heaps, Take>>, RecordError> {
        let ((mut game, steps), mut turns) = (record.rewound()?, Vec::new());
        for inputs in steps {
            let own = inputs.get(seat).copied().flatten();
            turns.extend(own.map(|play| Turn { moment: game.moment(), round: 0, position: game.heaps, play }));
            game.step(&inputs, &mut Vec::new()).map_err(RecordError::Diverged)?;
        }
        Ok(turns)
    }

    fn legal_moves(heaps: &Heaps) -> Vec<(Take, Message)> {
        takes(*heaps).map(|take| (take, Message::verbatim(format_args!("{take:?}")))).collect()
    }

    fn after(heaps: &Heaps, take: &Take) -> Option<(Heaps, u32)> {
        Some((after(*heaps, *take)?, 0))
    }

    fn analyse(heaps: &Heaps, level: Level) -> Box<dyn Ranking<Take>> {
        Box::new(NimSearch::finish((*heaps, level)))
    }

    fn glossary(_: &Heaps, _: Level) -> &'static [TermInfo] {
        &TERMS
    }

    fn scale(_: &Heaps) -> Scale {
        Scale { unit: Unit::WinChance, mistake: 40.0, noise: 1.0, playouts: 0 }
    }

    fn worths(heaps: &Heaps, _: &Take, _: Level) -> Vec<Worth<Take>> {
        takes(*heaps).map(|play| Worth { play, value: 100.0 * f64::from(wins(*heaps, play)), loses: false }).collect()
    }

    fn name(_: &Heaps, take: &Take) -> Message {
        Message::verbatim(format_args!("{take:?}"))
    }

    fn explain(heaps: &Heaps, take: &Take, better: Option<&Take>) -> Explanation<Take> {
        let account = |take: &Take| {
            let effect = if wins(*heaps, *take) { "balances the heaps" } else { "leaves the heaps unbalanced" };
            Account::new(effect.to_message())
        };
        match better {
            Some(better) => Explanation::fault(Key("idea-unbalanced"), account(take), account(better)),
            None => Explanation::plain(account(take), None),
        }
    }

    fn hints(_: &Heaps, take: &Take) -> [Message; 2] {
        ["Count in binary.".to_message(), take.heap.to_message()]
    }

    fn make_puzzle(rank: usize, dice: &mut Dice) -> Option<(Heaps, ())> {
        let heaps = [(); 3].map(|()| dice.below(4 + rank) as u8);
        mover_wins(heaps).then_some((heaps, ()))
    }

    fn scene(json: &serde_json::Value) -> Result<Heaps, Message> {
        Heaps::deserialize(json).map_err(Message::verbatim)
    }

    fn attempt(heaps: &Heaps, (): (), take: &Take) -> Option<(Heaps, (), bool)> {
        after(*heaps, *take).filter(|left| !mover_wins(*left)).map(|left| (left, (), true))
    }

    fn solve(heaps: &Heaps, (): ()) -> Outlook<Take> {
        takes(*heaps)
            .find(|take| Self::attempt(heaps, (), take).is_some())
            .map_or(Outlook::Hopeless, |take| Outlook::Line(vec![take]))
    }

    fn describe_goal(_: &Heaps, (): ()) -> Message {
        Self::PUZZLE_TASK.to_message()
    }

    fn describe_puzzle(_: &Heaps, (): (), _: &Outlook<()>, _: Option<u32>) -> Option<Message> {
        None
    }
}
