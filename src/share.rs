//! Share links: a position, a seed, a team or a puzzle in the fragment of an address, as in `#v=1&game=capsules&seed=400`.
//!
//! A fragment is never sent to a host, and whatever comes before it is ignored, so a link opens wherever Glassbox is.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt::Display;
use std::str::FromStr;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use clap::ValueEnum;
use miniz_oxide::inflate::{self, TINFLStatus};

use crate::autochess::set::Set;
use crate::autochess::{Roster, Team};
use crate::capsules::{self, DealError, MAX_LEVEL};
use crate::coach::puzzle::{Name, Source};
use crate::files::MIB;
use crate::launch::{Course, GameKind, Mode, Opening, Wish};
use crate::pairs::Form;
use crate::text::{self, shorten};

/// The format version that this build writes, and the newest that it reads.
pub const VERSION: u32 = 1;

/// What is wrong with a link.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct LinkError(String);

type Fields<'a> = BTreeMap<Cow<'a, str>, Cow<'a, str>>;

/// Whether `text` means to be a share link, sound or not.
pub fn is_link(text: &str) -> bool {
    !text.trim().contains('\n') && text.contains("#v=")
}

fn name(value: impl ValueEnum) -> String {
    value.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
}

/// The fragment, from its `#`. `None` for an opening that has no link: home, a replay, a review, the planner alone,
/// another site's puzzle, or a match on a set that is not built in.
pub fn fragment(opening: &Opening) -> Option<String> {
    fn of<P>(game: &str, wish: &Wish<P>, write: impl Fn(&P) -> String) -> Vec<(&'static str, Option<String>)> {
        vec![
            ("game", Some(game.to_owned())),
            ("mode", Some(name(wish.mode))),
            ("seed", wish.seed.map(|seed| seed.to_string())),
            ("ai", wish.ai.map(name)),
            ("versus", wish.versus.map(name)),
            ("position", wish.start.as_ref().map(write)),
        ]
    }
    let fields = match opening {
        Opening::Pairs(wish) => of("pairs", wish, |setup| setup.write(Form::Text)),
        Opening::Tower(wish) => of("tower", wish, ToString::to_string),
        Opening::Capsules(wish, Course { level, versus_level, speed }) => {
            // A grid is shorter, but has no room for joined halves or gravity.
            let write = |setup: &capsules::Setup| {
                Some(setup.to_string())
                    .filter(|grid| grid.parse().as_ref() == Ok(setup))
                    .unwrap_or_else(|| serde_json::json!(setup).to_string())
            };
            let [level, versus_level] = [level, versus_level].map(|level| level.map(|level| level.to_string()));
            [
                of("capsules", wish, write),
                vec![("level", level), ("versus-level", versus_level), ("speed", speed.map(name))],
            ]
            .concat()
        }
        Opening::AutoChess(wish) if wish.start.iter().all(|set| *set == Set::default()) => {
            of("autochess", &Wish { start: None, ..wish.clone() }, |set| set.name().to_owned())
        }
        Opening::Team(roster, team) => {
            let packed = || {
                URL_SAFE_NO_PAD
                    .encode(miniz_oxide::deflate::compress_to_vec(serde_json::json!(roster).to_string().as_bytes(), 9))
            };
            let places: Vec<String> = team.iter().map(|unit| unit.to_string()).collect();
            vec![
                ("game", Some("autochess".to_owned())),
                ("team", Some(places.join("-"))),
                ("roster", (**roster != Roster::textbook()).then(packed)),
            ]
        }
        Opening::Puzzle(Source::Named(name)) => vec![
            ("game", Some(name.game().name().to_owned())),
            ("puzzle", Some(format!("{}-{}", name.rank(), name.seed()))),
        ],
        _ => return None,
    };
    let fields = fields.into_iter().filter_map(|(key, value)| Some((key, value?)));
    Some(format!("#v={VERSION}&{}", form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish()))
}

/// Reads a link, or its fragment alone.
pub fn read(link: &str) -> Result<Opening, LinkError> {
    // People quote links, and chat programs escape their ampersands.
    let link =
        link.trim_matches(|letter: char| letter.is_whitespace() || "<>\"'“”".contains(letter)).replace("&amp;", "&");
    let fragment = link.split_once('#').map_or("", |(_, fragment)| fragment);
    if fragment.len() > MIB {
        return Err(LinkError("it is longer than the limit of 1 MiB".to_owned()));
    }
    open(&form_urlencoded::parse(fragment.as_bytes()).collect()).map_err(LinkError)
}

fn field<T, E: Display>(fields: &Fields, key: &str, read: impl Fn(&str) -> Result<T, E>) -> Result<Option<T>, String> {
    fields
        .get(key)
        .map(|value| read(value).map_err(|cause| format!("its {key} is wrong: {}", shorten(&cause.to_string(), 200))))
        .transpose()
}

fn choice<T: ValueEnum>(value: &str) -> Result<T, String> {
    let known = || T::value_variants().iter().cloned().map(name).collect::<Vec<_>>().join(", ");
    T::from_str(value, true).map_err(|_| format!("expected one of {}", known()))
}

fn open(fields: &Fields) -> Result<Opening, String> {
    match field(fields, "v", u32::from_str)? {
        None | Some(0) => return Err("it is not a Glassbox link, which has #v=1 after the address".to_owned()),
        Some(version) if version > VERSION => {
            return Err(format!("it has format version {version}; update Glassbox to open it"));
        }
        Some(_) => {}
    }
    if let Ok(Some(game)) = field(fields, "game", choice)
        && let Some(name) = field(fields, "puzzle", |text| puzzle(game, text))?
    {
        return Ok(Opening::Puzzle(Source::Named(name)));
    }
    match fields.get("game").map(Cow::as_ref) {
        Some("pairs") => wish(fields).map(Opening::Pairs),
        Some("tower") => wish(fields).map(Opening::Tower),
        Some("capsules") => {
            let level = |text: &str| match text.parse::<u8>().map_err(|_| format!("expected 0 to {MAX_LEVEL}"))? {
                level @ ..=MAX_LEVEL => Ok(level),
                level => Err(DealError::NoSuchLevel(level).to_string()),
            };
            field(fields, "seed", |seed| capsules::check_seed(text::seed(seed)?).map_err(|error| error.to_string()))?;
            let (level, versus_level) = (field(fields, "level", level)?, field(fields, "versus-level", level)?);
            Ok(Opening::Capsules(wish(fields)?, Course { level, versus_level, speed: field(fields, "speed", choice)? }))
        }
        Some("autochess") if matches!(field(fields, "mode", choice), Ok(Some(Mode::Versus | Mode::Watch))) => {
            seating(fields, None).map(Opening::AutoChess)
        }
        Some("autochess") => {
            let roster = field(fields, "roster", unpack)?.unwrap_or_else(Roster::textbook);
            let unit = |place: &str| {
                place.parse().ok().filter(|place| *place < roster.units().len()).ok_or("a unit is not in the roster")
            };
            let team = field(fields, "team", |team| team.split_terminator('-').map(unit).collect::<Result<Team, _>>())?;
            Ok(Opening::Team(Box::new(roster), team.unwrap_or_default()))
        }
        Some(other) => {
            Err(format!("it is for a game called \"{}\", which this Glassbox does not have", shorten(other, 40)))
        }
        None => Err("it names no game, so it may be cut off".to_owned()),
    }
}

fn puzzle(game: GameKind, text: &str) -> Result<Name, String> {
    let numbers = text.split_once('-').and_then(|(rank, seed)| Some((rank.parse().ok()?, seed.parse().ok()?)));
    let (rank, seed) = numbers.ok_or("expected a rank and a seed, such as 3-7")?;
    Name::new(game, rank, seed)
}

fn wish<P: FromStr<Err: Display>>(fields: &Fields) -> Result<Wish<P>, String> {
    seating(fields, field(fields, "position", str::parse)?)
}

fn seating<P>(fields: &Fields, start: Option<P>) -> Result<Wish<P>, String> {
    let mode = field(fields, "mode", choice)?.unwrap_or(if start.is_some() { Mode::Lab } else { Mode::Solo });
    Ok(Wish {
        mode,
        start,
        seed: field(fields, "seed", text::seed)?,
        ai: field(fields, "ai", choice)?,
        versus: field(fields, "versus", choice)?,
    })
}

fn unpack(packed: &str) -> Result<Roster, String> {
    const DAMAGED: &str = "it is cut off or damaged";
    let bytes = URL_SAFE_NO_PAD.decode(packed).map_err(|_| DAMAGED)?;
    let json = inflate::decompress_to_vec_with_limit(&bytes, MIB).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => "it unpacks to more than the limit of 1 MiB",
        _ => DAMAGED,
    })?;
    text::from_json(&text::decode(&json)).map_err(|error| error.message)
}
