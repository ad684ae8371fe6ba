//! Capsules as one of the falling games.

use bevy::prelude::World;
use bevy_egui::egui::Ui;
use bevy_egui::egui::vec2;

use super::{Adviser, Session, cards, open_lab, panel, results, view};
use crate::app::art::Art;
use crate::app::audio::Sound;
use crate::app::base::Results;
use crate::app::games::falling::{Dimensions, SharedBoard};
use crate::app::games::falling::{Falling, SharedEvent};
use crate::app::overlay::Overlay;
use crate::capsules::HEIGHT;
use crate::capsules::ai::{self, Move, Question};
use crate::capsules::play::{EventKind, Game, Sight};
use crate::capsules::{Cell, Settings, Way};
use crate::game::Coached;
use crate::insight::{Level, TermInfo};
use crate::locale::Key;
use crate::locale::Message;

/// With no more than these left, the end is near.
const LAST_VIRUSES: usize = 2;

impl Falling for Game {
    const WAITING: Key = Key("capsules-ai-starts-think");
    const INTRO: (Key, &[Key]) =
        (Key("capsules-how-play-capsules"), &[Key("capsules-line-up-four"), Key("capsules-half-loses-partner")]);

    const DIMENSIONS: Dimensions = Dimensions {
        well_at: view::well_at,
        top: 104.0,
        headroom: 60.0,
        column: 119.0,
        inset: vec2(90.0, 175.0),
        has_room_for_chance: false,
    };

    type Marks = panel::Marks;
    type Instruction = ai::Method;

    fn has_placed(&self) -> bool {
        self.boards().iter().any(|board| board.tally().capsules > 0)
    }

    fn shared_board(&self, seat: usize) -> SharedBoard {
        let (board, bottle) = (&self.boards()[seat], self.boards()[seat].bottle());
        // Under the neck, where a capsule must come in.
        let height = (0..HEIGHT).rfind(|y| bottle.is_filled(3, *y) || bottle.is_filled(4, *y)).map_or(0, |y| y + 1);
        SharedBoard {
            wins: board.tally().wins,
            danger: ((height as f32 - 12.0) / 3.0).clamp(0.0, 1.0),
            is_threatened: !board.incoming().is_empty(),
            is_nearly_done: (1..=LAST_VIRUSES).contains(&(bottle.viruses() as usize)),
            has_lost: board.has_lost(),
        }
    }

    fn force(kind: EventKind) -> f32 {
        match kind {
            EventKind::Burst(clear) if clear.round.max(clear.runs) > 1 => {
                (0.2 * clear.round.max(clear.runs) as f32).min(1.0)
            }
            EventKind::Hit(count) => (0.18 * count as f32).min(1.0),
            _ => 0.0,
        }
    }

    fn match_winner(&self) -> Option<usize> {
        self.winner()
    }

    fn first_to(options: &Self::Options) -> u8 {
        options.first_to
    }

    fn cards_height(session: &Session) -> f32 {
        cards::height(session.game())
    }

    fn shared_event(kind: EventKind) -> SharedEvent {
        match kind {
            EventKind::RoundStarted => SharedEvent::RoundStarted,
            EventKind::Spawned => SharedEvent::Spawned,
            EventKind::Shifted => SharedEvent::Shifted,
            EventKind::Turned => SharedEvent::Turned,
            EventKind::Locked => SharedEvent::Locked,
            EventKind::Hit(_) => SharedEvent::Attacked,
            EventKind::RoundEnded(winner) => SharedEvent::RoundEnded(winner),
            _ => SharedEvent::Other,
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

    fn win_chance(sight: &Sight) -> Option<f64> {
        Some(Self::forecast(&Question::about(sight, Level::Normal))?.win_chance)
    }

    fn question(sight: &Sight, level: Level, _: usize) -> Question {
        Question::about(sight, level)
    }

    fn instruction(marks: &panel::Marks) -> Self::Instruction {
        marks.method
    }

    fn instructed(mut question: Question, method: Self::Instruction) -> Question {
        question.method = method;
        question
    }

    fn is_same_position(one: &Question, other: &Question) -> bool {
        one.setup == other.setup
    }

    fn praise(question: &Question, play: &Move) -> Option<Message> {
        Self::explain(question, &play.cells, None).praise()
    }

    fn terms(level: Level) -> &'static [TermInfo] {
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
        &mut settings.has_seen_intro
    }

    fn tabulate(session: &Session) -> Results {
        results::tabulate(session)
    }

    fn subject_of(sight: &Sight) -> Self::Subject {
        (Question::about(sight, Level::Normal).setup, Some(sight.seen))
    }

    fn lab_on(world: &mut World, sight: Sight) {
        open_lab(world, Some(Self::subject_of(&sight).0));
    }
}
