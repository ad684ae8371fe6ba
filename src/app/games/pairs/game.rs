//! Pairs as one of the falling games.

use bevy::prelude::World;
use bevy_egui::egui::Ui;
use bevy_egui::egui::vec2;

use super::{Adviser, Session, hud, open_lab, panel, results, view};
use crate::app::art::Art;
use crate::app::audio::Sound;
use crate::app::base::Results;
use crate::app::games::falling::{Dimensions, SharedBoard};
use crate::app::games::falling::{Falling, SharedEvent};
use crate::app::overlay::Overlay;
use crate::game::Coached;
use crate::insight::{Level, TermInfo};
use crate::locale::Key;
use crate::locale::Message;
use crate::pairs::ai::{self, Goal, Move, Pattern, Question};
use crate::pairs::play::{EventKind, Game, Sight};
use crate::pairs::{SPAWN_COLUMN, WIDTH};
use crate::pairs::{Settings, Setup};

impl Falling for Game {
    const WAITING: Key = Key("pairs-ai-starts-think");
    const INTRO: (Key, &[Key]) =
        (Key("pairs-how-play-pairs"), &[Key("pairs-join-four-more"), Key("pairs-match-chains-drop")]);

    const DIMENSIONS: Dimensions = Dimensions {
        well_at: view::well_at,
        top: 86.0,
        headroom: 44.0,
        column: 106.0,
        inset: vec2(124.0, 260.0),
        has_room_for_chance: true,
    };

    type Marks = panel::Marks;
    type Instruction = Option<Pattern>;

    fn has_placed(&self) -> bool {
        self.boards().iter().any(|board| board.tally().pairs > 0)
    }

    fn shared_board(&self, seat: usize) -> SharedBoard {
        let board = &self.boards()[seat];
        // The column that ends the game, once a drop of nuisance has landed on it.
        let height = board.field().heights()[SPAWN_COLUMN] as f32 + (board.incoming() as f32 / WIDTH as f32).min(5.0);
        SharedBoard {
            wins: board.tally().wins,
            danger: ((height - 7.0) / 4.0).clamp(0.0, 1.0),
            is_threatened: board.incoming() >= WIDTH as u32,
            is_nearly_done: false,
            has_lost: board.has_lost(),
        }
    }

    fn force(kind: EventKind) -> f32 {
        match kind {
            EventKind::Burst { link, .. } if link.number > 1 => (link.number as f32 / 8.0).min(1.0),
            EventKind::AllClear => 0.8,
            EventKind::Rained(count @ 3..) => (count as f32 / 60.0).min(1.0),
            _ => 0.0,
        }
    }

    fn match_winner(&self) -> Option<usize> {
        self.winner()
    }

    fn first_to(options: &Self::Options) -> u8 {
        options.first_to
    }

    fn cards_height(_: &Session) -> f32 {
        hud::PREVIEWS.y + 44.0
    }

    fn shared_event(kind: EventKind) -> SharedEvent {
        match kind {
            EventKind::RoundStarted => SharedEvent::RoundStarted,
            EventKind::Spawned => SharedEvent::Spawned,
            EventKind::Shifted => SharedEvent::Shifted,
            EventKind::Turned => SharedEvent::Turned,
            EventKind::Locked(_) => SharedEvent::Locked,
            EventKind::Rained(_) => SharedEvent::Attacked,
            EventKind::RoundEnded(winner) => SharedEvent::RoundEnded(winner),
            _ => SharedEvent::Other,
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

    fn win_chance(sight: &Sight) -> Option<f64> {
        Some(Self::forecast(&Question::about(sight, Level::Normal, Goal::Versus))?.win_chance)
    }

    fn question(sight: &Sight, level: Level, seats: usize) -> Question {
        let mut question = Question::about(sight, level, Goal::for_seats(seats));
        // No search reads it, and one would start again on each tick that it changed.
        question.rival.iter_mut().for_each(|rival| rival.busy = 0);
        question
    }

    fn instruction(marks: &panel::Marks) -> Self::Instruction {
        marks.form
    }

    fn instructed(mut question: Question, form: Self::Instruction) -> Question {
        question.form = form.filter(|_| question.level != Level::Greedy);
        question
    }

    fn is_same_position(one: &Question, other: &Question) -> bool {
        one.field == other.field && one.queue == other.queue
    }

    fn praise(question: &Question, play: &Move) -> Option<Message> {
        Self::explain(question, &play.placement, None).praise()
    }

    fn terms(level: Level) -> &'static [TermInfo] {
        ai::glossary(level)
    }

    fn is_guess(step: &Move) -> bool {
        step.guessed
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

    fn subject_of(sight: &Sight) -> Setup {
        Setup::new(*sight.field.grid(), sight.queue.to_vec())
    }

    fn lab_on(world: &mut World, sight: Sight) {
        open_lab(world, Some(Self::subject_of(&sight)));
    }
}
