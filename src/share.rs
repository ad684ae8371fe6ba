//! Opens a [share link](crate::game::link) for whichever game it names.

use crate::coach::puzzle::{Name, Source};
use crate::game::trace::Study;
use crate::game::{FieldError, Fields, Mode, Request, link};
use crate::games::with_game;
use crate::launch::{GameKind, Opening};
use crate::locale::{Message, msg};
use crate::online::Invitation;
use crate::text::shorten;

/// Reads a link, or its fragment alone, and checks that it opens.
pub fn read(text: &str) -> Result<Opening, FieldError> {
    let (name, fields) = link::read(text)?;
    let game = GameKind::ALL
        .into_iter()
        .find(|game| game.name() == name)
        .ok_or_else(|| msg!("share-game-called-which", name = shorten(&name, 40)))?;
    if let Some(name) = fields.read("puzzle", |text| read_puzzle(game, text))? {
        return Ok(Opening::Puzzle(Source::Named(name)));
    }
    if fields.has("room") {
        return Invitation::of_link(text, game, &fields).map(Opening::Room);
    }
    let request = Request::of_fields(fields)?;
    check(game, &request)?;
    Ok(Opening::Game(game, request))
}

/// Says why a request would open nothing, if it would not. The player's settings never decide that.
pub(crate) fn check(game: GameKind, request: &Request) -> Result<(), FieldError> {
    with_game!(game, G => match request.mode {
        Mode::Workshop => Study::<G>::read(&request.fields).map(drop),
        _ => request.resolve::<G>(&Default::default()).map(drop),
    })
}

/// The fragment of a puzzle's link.
pub fn puzzle_link(name: Name) -> Result<String, Message> {
    let mut fields = Fields::default();
    fields.set("puzzle", format_args!("{}-{}", name.rank(), name.seed()));
    link::write(name.game().name(), &fields)
}

fn read_puzzle(game: GameKind, text: &str) -> Result<Name, Message> {
    let numbers = text.split_once('-').and_then(|(rank, seed)| Some((rank.parse().ok()?, seed.parse().ok()?)));
    let (rank, seed) = numbers.ok_or_else(|| msg!("share-expected-rank-seed"))?;
    Name::new(game, rank, seed)
}
