//! Share links: fields in the fragment of an address, as in `#v=1&game=capsules&seed=400`.
//!
//! A fragment is never sent to a host, and whatever comes before it is ignored, so a link opens wherever Glassbox is.

use super::{FieldError, Fields, Request, name_of, number};
use crate::files::MIB;
use crate::locale::{Message, msg};

/// The format version that this build writes, and the newest that it reads.
const VERSION: u32 = 2;
/// The last field of every link since version 2. A link that lacks it has been cut off.
const END: &str = "end";

/// Whether `text` means to be a share link, sound or not.
pub fn is_link(text: &str) -> bool {
    !text.trim().contains('\n') && text.contains("#v=")
}

/// The fragment, from its `#`, for some fields of a game.
///
/// # Errors
/// If it would be too long to open.
pub fn write(game: &str, fields: &Fields) -> Result<String, Message> {
    let fields =
        form_urlencoded::Serializer::new(String::new()).append_pair("game", game).extend_pairs(fields.iter()).finish();
    let fragment = format!("#v={VERSION}&{fields}&{END}=1");
    if fragment.len() > MIB { Err(too_long()) } else { Ok(fragment) }
}

fn too_long() -> Message {
    msg!("link-longer-than-limit")
}

/// A link without the quotes that people put round one.
pub(crate) fn unquoted(link: &str) -> &str {
    link.trim_matches(|letter: char| letter.is_whitespace() || "<>\"'“”".contains(letter))
}

/// The game that a link names, and its fields. It takes a whole address, or its fragment alone.
pub fn read(link: &str) -> Result<(String, Fields), FieldError> {
    // Chat programs escape ampersands.
    let link = unquoted(link).replace("&amp;", "&");
    let fragment = link.split_once('#').map_or("", |(_, fragment)| fragment);
    if fragment.len() > MIB {
        return Err(too_long().into());
    }
    let fields: Fields = form_urlencoded::parse(fragment.as_bytes()).into_owned().collect();
    let game = fields.read("game", |name| Ok::<_, Message>(name.to_owned()))?;
    let is_whole = fields.iter().any(|(name, value)| name == END && value.starts_with('1'));
    let cause = match (fields.read("v", number(0..=u32::MAX))?, game) {
        (None | Some(0), _) => msg!("link-not-glassbox-link"),
        (Some(version), _) if version > VERSION => msg!("link-format-version-update", version),
        (Some(2..), _) if !is_whole => msg!("link-cut-off-whole"),
        (_, None) => msg!("link-names-no-game"),
        (_, Some(game)) => return Ok((game, fields)),
    };
    Err(cause.into())
}

impl Request {
    /// The fragment of the link that makes this request of a game.
    ///
    /// # Errors
    /// If it would be too long to open.
    pub fn link(&self, game: &str) -> Result<String, Message> {
        let others = self.fields.iter().filter(|(name, _)| !["v", "game", "mode", END].contains(name));
        let mode = ("mode".to_owned(), name_of(&self.mode));
        write(
            game,
            &[mode].into_iter().chain(others.map(|(name, value)| (name.to_owned(), value.to_owned()))).collect(),
        )
    }
}
