//! Free practice in pairs.

use super::PAIRS_IN_SIGHT;
use super::forms::Drawing;
use super::reading::Prospect;
use crate::falling::practice::{MOST_OWN_PIECES, Practised, check_queue};
use crate::game::{FieldError, Fields, Part, number};
use crate::locale::{Key, Message, Separator, msg};
use crate::pairs::ai::{Pattern, Question};
use crate::pairs::play::{Dealer, Game, Options};
use crate::pairs::{QUEUE_LENGTH, Setup};
use crate::text;

impl Practised for Game {
    const DEAL: (&'static str, Key, &'static [u8]) = ("colours", Key("pairs-colours"), &[4, 3, 5]);
    const OUTLINES: &'static [Key] = &[
        Key("pairs-outline-three-stairs"),
        Key("pairs-outline-five-stairs"),
        Key("pairs-form-sandwich"),
        Key("pairs-form-gtr"),
    ];

    fn start(fields: &Fields) -> Result<Question, FieldError> {
        let mut setup: Setup = fields.read("position", str::parse)?.unwrap_or_default();
        let typed = fields.read("queue", |queue| format!("......\nqueue: {queue}").parse::<Setup>())?;
        setup.queue = typed.map_or(setup.queue, |typed| typed.queue);
        check_queue(setup.queue.len())?;
        let (mut field, pairs) = (setup.grid.settled(), (setup.queue.len() + QUEUE_LENGTH) as u32);
        field.resolve();
        let colours = fields.read("colours", number(3..=5))?.unwrap_or(Self::DEAL.2[0]);
        let options = Options { colours, start: Some(setup), ..Options::solo() };
        // As in a game, the seed's low 16 bits deal the pairs.
        let dealer = Dealer::new(&options, fields.read("seed", text::seed)?.unwrap_or(0) as u16);
        Ok(Question { colours, ..super::position(field, (0..pairs).map(|index| dealer.pair(index)).collect()) })
    }

    fn write_position(positions: &[&Question]) -> String {
        let Some((last, earlier)) = positions.split_last() else { return String::new() };
        let pairs = earlier.iter().filter_map(|each| each.queue.first()).chain(&last.queue);
        Setup::new(*positions[0].field.grid(), pairs.copied().take(MOST_OWN_PIECES).collect()).write_whole()
    }

    fn form_outline(position: &Question, form: usize, is_right: bool) -> Vec<Part> {
        let drawing = match form {
            0 => Drawing::stairs(3, 3),
            1 => Drawing::stairs(5, 3),
            2 => Drawing::sandwich(5),
            _ => Drawing::transition(),
        };
        drawing.mirrored(is_right).outline(&position.field)
    }

    fn for_hint(position: &Question, form: Option<usize>) -> Question {
        let queue = position.queue.iter().copied().take(PAIRS_IN_SIGHT).collect();
        Question {
            form: form.and_then(|form| Pattern::ALL.get(form.saturating_sub(1))).copied(),
            queue,
            ..position.clone()
        }
    }

    fn describe_line(end: &Question, longest: u32) -> Message {
        let ready = Some(Prospect::ready(&end.field).chain.links).filter(|links| *links > 0);
        let ready = ready.map(|links| msg!("pairs-practice-ready", links));
        Message::list(Separator::Dot, [Some(msg!("pairs-practice-result", links = longest)), ready])
    }
}
