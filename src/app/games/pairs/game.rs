//! Pairs as one of the falling games.

use bevy::prelude::World;
use bevy_egui::egui::Ui;

use super::{Adviser, Session, open_lab, panel, results};
use crate::app::art::Art;
use crate::app::audio::Sound;
use crate::app::base::Results;
use crate::app::games::falling::{Falling, SharedEvent};
use crate::app::overlay::Overlay;
use crate::insight::{Level, TermInfo};
use crate::locale::Key;
use crate::pairs::ai::{self, Goal, Move, Pattern, Question};
use crate::pairs::play::{EventKind, Game, Sight};
use crate::pairs::{Settings, Setup};

impl Falling for Game {
    const WAITING: Key = Key("pairs-ai-starts-think");
    const INTRO: (Key, &[Key]) =
        (Key("pairs-how-play-pairs"), &[Key("pairs-join-four-more"), Key("pairs-match-chains-drop")]);

    type Marks = panel::Marks;
    type Instruction = Option<Pattern>;

    fn has_placed(&self) -> bool {
        self.boards().iter().any(|board| board.tally().pairs > 0)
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

    fn question(sight: &Sight, level: Level, seats: usize) -> Question {
        Question::about(sight, level, Goal::for_seats(seats))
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

    fn lab_on(world: &mut World, sight: Sight) {
        open_lab(world, Some(Setup::new(*sight.field.grid(), sight.queue.to_vec())));
    }
}
