//! Capsules as one of the falling games.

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
use crate::capsules::ai::{self, Bot, CapsulesSearch, Move, Question};
use crate::capsules::play::{EventKind, Game, Sight};
use crate::capsules::{Cell, Deal, Way};
use crate::insight::{Level, TermInfo};
use crate::launch::{Course, Mode, Opening, Wish};
use crate::record::{AnyRecord, Record};

impl Falling for Game {
    const SCREEN: Screen = Screen::Capsules;
    const PIECE: &str = "capsule";
    const INTRO: (&str, &[&str]) = (
        "How to play Capsules",
        &[
            "Line up four of one colour, in a row or a column, to clear them. Viruses count as their colour. Clear \
             every virus to win. You lose when the neck is blocked.",
            "A half that loses its partner falls, and can clear again. In a match, two or more lines from one \
             capsule drop loose halves into the other bottle.",
        ],
    );

    type Question = Question;
    type Move = Move;
    type Search = CapsulesSearch;
    type Bot = Bot;
    type Marks = panel::Marks;

    fn any(record: Record<Self::Rules>) -> AnyRecord {
        AnyRecord::Capsules(record)
    }

    fn fresh_seed(now: Timestamp) -> u64 {
        Deal::spread_seed(players::fresh_seed(now)).into()
    }

    fn has_begun(&self) -> bool {
        self.boards().iter().any(|board| board.tally().capsules > 0)
    }

    fn has_piece(sight: &Sight) -> bool {
        sight.steering.is_some()
    }

    fn beat(kind: EventKind) -> Beat {
        match kind {
            EventKind::RoundStarted => Beat::RoundStarted,
            EventKind::Spawned => Beat::Spawned,
            EventKind::Shifted => Beat::Shifted,
            EventKind::Turned => Beat::Turned,
            EventKind::Locked => Beat::Locked,
            EventKind::Hit(_) => Beat::Attacked,
            EventKind::RoundEnded(winner) => Beat::RoundEnded(winner),
            _ => Beat::Other,
        }
    }

    fn sounds(kind: EventKind) -> Vec<Sound> {
        match kind {
            EventKind::Burst(clear) => {
                let squeaks = clear.places.iter().filter_map(|(x, y)| match clear.bottle.get(x, y) {
                    Cell::Virus(colour) => Some(Sound::Squeak(colour as u8)),
                    _ => None,
                });
                squeaks.chain([Sound::Link(2 * clear.round)]).collect()
            }
            EventKind::Landed => vec![Sound::Knock { pitch: 2, force: 0 }],
            EventKind::Sent(_) => vec![Sound::Send],
            EventKind::Hit(_) => vec![Sound::LightRain],
            _ => Vec::new(),
        }
    }

    fn bot(level: Level, _: usize) -> Bot {
        Bot::new(level)
    }

    fn question(sight: &Sight, level: Level, _: usize) -> Question {
        Question::about(sight, level)
    }

    fn instructed(mut question: Question, marks: &panel::Marks) -> Question {
        question.method = marks.method;
        question
    }

    fn is_same_position(one: &Question, other: &Question) -> bool {
        one.setup == other.setup
    }

    fn glossary(level: Level) -> &'static [TermInfo] {
        ai::glossary(level)
    }

    fn has_missed(sight: &Sight, step: &Move) -> bool {
        sight.steering.is_some_and(|steering| {
            !Way::new(&sight.bottle, steering.capsule(), &step.cells).leads_from(steering.piece())
        })
    }

    fn show_insight(ui: &mut Ui, adviser: &mut Adviser, overlay: &mut Overlay, art: &Art, rank: usize) {
        panel::show(ui, adviser, overlay, art, rank);
    }

    fn has_seen_intro(settings: &mut Settings) -> &mut bool {
        &mut settings.capsules.has_seen_intro
    }

    fn announce(world: &mut World) -> Results {
        results::announce(world)
    }

    fn opening(session: &Session) -> Opening {
        let rules = &session.plan.rules;
        let wish = players::wish(&session.plan.players, session.recording.seed(), rules.start.clone());
        let mode = if wish.mode == Mode::Solo && !rules.marathon { Mode::Clock } else { wish.mode };
        let (level, versus_level) = (rules.levels.first().copied(), rules.levels.get(1).copied());
        Opening::Capsules(Wish { mode, ..wish }, Course { level, versus_level, speed: Some(rules.speed) })
    }

    fn open_in_lab(world: &mut World, sight: Sight) {
        open_lab(world, Some(Question::about(&sight, Level::Normal).setup));
    }
}
