//! Pairs as one of the falling games.

use bevy::prelude::World;
use bevy_egui::egui::Ui;
use jiff::Timestamp;

use super::{Adviser, Session, open_lab, panel, results};
use crate::app::art::Art;
use crate::app::audio::Sound;
use crate::app::falling::{Beat, Falling};
use crate::app::menu::Results;
use crate::app::overlay::Overlay;
use crate::app::settings::Settings;
use crate::app::{Screen, players};
use crate::insight::{Level, TermInfo};
use crate::launch::Opening;
use crate::pairs::Setup;
use crate::pairs::ai::{self, Bot, Goal, Move, PairsSearch, Question};
use crate::pairs::play::{EventKind, Game, Sight};
use crate::record::{AnyRecord, Record};

fn goal(seats: usize) -> Goal {
    if seats > 1 { Goal::Versus } else { Goal::Chain }
}

impl Falling for Game {
    const SCREEN: Screen = Screen::Pairs;
    const PIECE: &str = "pair";
    const INTRO: (&str, &[&str]) = (
        "How to play Pairs",
        &[
            "Join four or more of one colour to clear them. What was above falls, and if that clears too, you have a \
         chain. Each link scores far more than the last.",
            "In a match, chains drop grey nuisance on the other field, and cancel what is waiting over yours. You lose \
         when the cell marked × fills.",
        ],
    );

    type Question = Question;
    type Move = Move;
    type Search = PairsSearch;
    type Bot = Bot;
    type Marks = panel::Marks;

    fn any(record: Record<Self::Rules>) -> AnyRecord {
        AnyRecord::Pairs(record)
    }

    fn fresh_seed(now: Timestamp) -> u64 {
        players::fresh_seed(now)
    }

    fn has_begun(&self) -> bool {
        self.boards().iter().any(|board| board.tally().pairs > 0)
    }

    fn has_piece(sight: &Sight) -> bool {
        sight.piece.is_some()
    }

    fn beat(kind: EventKind) -> Beat {
        match kind {
            EventKind::RoundStarted => Beat::RoundStarted,
            EventKind::Spawned => Beat::Spawned,
            EventKind::Shifted => Beat::Shifted,
            EventKind::Turned => Beat::Turned,
            EventKind::Locked(_) => Beat::Locked,
            EventKind::Rained(_) => Beat::Attacked,
            EventKind::RoundEnded(winner) => Beat::RoundEnded(winner),
            _ => Beat::Other,
        }
    }

    fn sounds(kind: EventKind) -> Vec<Sound> {
        vec![match kind {
            EventKind::Burst { link, .. } => Sound::Link(link.number),
            EventKind::AllClear => Sound::AllClear,
            EventKind::Cancelled(_) => Sound::Cancel,
            EventKind::Sent(_) => Sound::Send,
            EventKind::Rained(..12) => Sound::LightRain,
            EventKind::Rained(_) => Sound::HeavyRain,
            _ => return Vec::new(),
        }]
    }

    fn bot(level: Level, seats: usize) -> Bot {
        Bot::new(level, goal(seats))
    }

    fn question(sight: &Sight, level: Level, seats: usize) -> Question {
        Question::about(sight, level, goal(seats))
    }

    fn instructed(mut question: Question, marks: &panel::Marks) -> Question {
        question.form = marks.form.filter(|_| question.level != Level::Greedy);
        question
    }

    fn is_same_position(one: &Question, other: &Question) -> bool {
        one.field == other.field && one.queue == other.queue
    }

    fn glossary(level: Level) -> &'static [TermInfo] {
        ai::glossary(level)
    }

    fn is_guess(step: &Move) -> bool {
        step.guessed
    }

    fn show_insight(ui: &mut Ui, adviser: &mut Adviser, overlay: &mut Overlay, art: &Art, rank: usize) {
        panel::show(ui, adviser, overlay, art, rank);
    }

    fn has_seen_intro(settings: &mut Settings) -> &mut bool {
        &mut settings.pairs.has_seen_intro
    }

    fn announce(world: &mut World) -> Results {
        results::announce(world)
    }

    fn opening(session: &Session) -> Opening {
        Opening::Pairs(players::wish(&session.plan.players, session.recording.seed(), session.plan.rules.start.clone()))
    }

    fn open_in_lab(world: &mut World, sight: Sight) {
        open_lab(world, Some(Setup::new(*sight.field.grid(), sight.queue.to_vec())));
    }
}
