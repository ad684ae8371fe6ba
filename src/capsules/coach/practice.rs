//! Free practice in capsules.

use crate::capsules::ai::{Level, Question};
use crate::capsules::play::Game;
use crate::capsules::{Deal, Setup, read_level};
use crate::falling::practice::{MOST_OWN_PIECES, Practised, check_queue};
use crate::game::{FieldError, Fields};
use crate::locale::{Key, Message, ToMessage, msg};
use crate::text;

impl Practised for Game {
    const DEAL: (&'static str, Key, &'static [u8]) = ("level", Key("capsules-level"), &[2, 5, 10, 15, 20]);

    fn start(fields: &Fields) -> Result<Question, FieldError> {
        let level = fields.read("level", read_level)?.unwrap_or(Self::DEAL.2[0]);
        let seed = fields.read("seed", text::seed)?.unwrap_or(Deal::spread_seed(0).into());
        let dealt = Setup::dealt(seed, level, None)
            .map_err(|error| FieldError { field: Some("seed"), cause: error.to_message() })?;
        let given: Option<Setup> = fields.read("position", str::parse)?;
        let typed = fields.read("queue", |queue| format!("........\nqueue: {queue}").parse::<Setup>())?;
        let mut bottle = given.as_ref().map_or(dealt.bottle, |given| given.bottle);
        bottle.resolve();
        let own = typed.or(given).map(|setup| setup.queue).unwrap_or_default();
        check_queue(own.len())?;
        // A level can outlast one round of its queue.
        let queue = [own, dealt.queue.repeat(2)].concat();
        Ok(Question::new(Level::Master, Setup { bottle, queue, ..Setup::default() }))
    }

    fn write_position(positions: &[&Question]) -> String {
        let Some((last, earlier)) = positions.split_last() else { return String::new() };
        let capsules = earlier.iter().filter_map(|each| each.setup.queue.first()).chain(&last.setup.queue);
        let queue = capsules.copied().take(MOST_OWN_PIECES).collect();
        Setup { bottle: positions[0].setup.bottle, queue, ..Setup::default() }.write_whole()
    }

    fn for_hint(position: &Question, _: Option<usize>) -> Question {
        let mut asked = position.clone();
        asked.setup.queue.truncate(2);
        asked
    }

    fn describe_line(end: &Question, _: u32) -> Message {
        msg!("capsules-practice-result", viruses = end.setup.bottle.viruses())
    }
}
