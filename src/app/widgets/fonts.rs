//! Finds a font for letters that are drawn and have none: one of ours, or else the system's. Otherwise it says which is missing.

use std::collections::{BTreeSet, HashSet};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::task::Poll;

use bevy::prelude::*;
use bevy_egui::egui::Shape;
use bevy_egui::{EguiContext, EguiFullOutput, EguiPostUpdateSet};
use skrifa::{FontRef, MetadataProvider};

use crate::app::base::{Notices, Rest, Typefaces};
use crate::app::platform;
use crate::files::{self, MIB};
use crate::locale::{Catalogue, Language, Message, msg};

/// Parts of the file names of fonts for East Asian scripts, which are tried first.
const LIKELY: [&str; 13] = [
    "notosanscjk-regular",
    "sourcehansans",
    "cjk",
    "wqy",
    "droidsansfallback",
    "msyh",
    "malgun",
    "yugoth",
    "pingfang",
    "hiragino",
    "applesdgothic",
    "nanum",
    "gothic",
];
/// Each is read whole, and a machine may have thousands.
const MOST_TRIED: usize = 150;
const KANA: RangeInclusive<char> = '\u{3040}'..='\u{30ff}';

#[derive(Resource, Default)]
struct Search {
    /// Every letter past ASCII that has been drawn in this language.
    seen: HashSet<char>,
    language: Language,
    /// Those that still have no font.
    wanted: BTreeSet<char>,
    /// The languages whose large fonts have been tried.
    tried: Vec<Language>,
    has_failed: bool,
}

#[derive(Resource)]
pub struct FontFolders(pub Vec<PathBuf>);

pub fn plugin(app: &mut App) {
    let system =
        ["/usr/share/fonts", "/usr/local/share/fonts", "/System/Library/Fonts", "/Library/Fonts", "C:/Windows/Fonts"];
    let user = platform::home_folder()
        .map(|home| [".local/share/fonts", ".fonts", "Library/Fonts"].map(|folder| home.join(folder)));
    app.insert_resource(FontFolders(system.map(PathBuf::from).into_iter().chain(user.into_iter().flatten()).collect()))
        .init_resource::<Search>()
        .add_systems(
            PostUpdate,
            (note_letters, find_fonts)
                .chain()
                .after(EguiPostUpdateSet::EndPass)
                .before(EguiPostUpdateSet::ProcessOutput),
        );
}

/// Takes out of `wanted` what a font can draw, and returns whether there was any.
fn cover(font: &[u8], wanted: &mut BTreeSet<char>) -> bool {
    // Fonts of bitmaps alone, as for emoji, have no outlines to draw.
    let font = FontRef::from_index(font, 0).ok().filter(|font| font.outline_glyphs().format().is_some());
    font.is_some_and(|font| wanted.extract_if(.., |letter| font.charmap().map(*letter).is_some()).count() > 0)
}

fn font_files(folder: &Path, depth: u8) -> Vec<PathBuf> {
    let within = |path: PathBuf| match path.extension().map(|ending| ending.to_ascii_lowercase()) {
        _ if path.is_dir() && depth > 0 => font_files(&path, depth - 1),
        Some(ending) if ["ttf", "ttc", "otf", "otc"].iter().any(|known| ending == *known) => vec![path],
        _ => Vec::new(),
    };
    folder.read_dir().into_iter().flatten().flatten().flat_map(|entry| within(entry.path())).collect()
}

fn note_letters(output: Single<&EguiFullOutput>, typefaces: Res<Typefaces>, mut search: ResMut<Search>) {
    let Search { seen, language, wanted, .. } = &mut *search;
    if std::mem::replace(language, Catalogue::current().language()) != *language {
        seen.clear();
    }
    let shapes = output.0.iter().flat_map(|output| &output.shapes);
    let texts =
        shapes.filter_map(|drawn| if let Shape::Text(text) = &drawn.shape { Some(text.galley.text()) } else { None });
    let letters = texts.filter(|text| !text.is_ascii()).flat_map(str::chars);
    wanted.extend(letters.filter(|letter| !letter.is_ascii() && !letter.is_control() && seen.insert(*letter)));
    if !wanted.is_empty() {
        typefaces.in_order(false).for_each(|font| _ = cover(font, wanted));
    }
}

/// The language whose large font is the next to try. Many letters are in both, each in its own country's shape.
fn next_of_ours(Search { language, wanted, tried, .. }: &Search) -> Option<Language> {
    let has = |range| wanted.range(range).next().is_some();
    let is_japanese = *language == Language::Japanese || (*language == Language::English && has(KANA));
    let order =
        if is_japanese { [Language::Japanese, Language::Chinese] } else { [Language::Chinese, Language::Japanese] };
    let is_ours = has('\u{3000}'..='\u{9fff}') || has('\u{ff00}'..='\u{ffef}') || has('\u{2160}'..='\u{2606}');
    order.into_iter().find(|language| is_ours && !tried.contains(language))
}

fn find_fonts(
    (mut search, mut typefaces, folders): (ResMut<Search>, ResMut<Typefaces>, Res<FontFolders>),
    (mut notices, mut rest): (ResMut<Notices>, ResMut<Rest>),
    mut context: Single<&mut EguiContext>,
) {
    if search.wanted.is_empty() || search.has_failed {
        return search.wanted.clear();
    }
    rest.stay_awake(true);
    let found = match next_of_ours(&search) {
        Some(language) => match platform::font(&format!("{}-names", language.tag())) {
            Poll::Pending => return,
            Poll::Ready(Ok(font)) => {
                search.tried.push(language);
                vec![font]
            }
            Poll::Ready(Err(cause)) => {
                search.has_failed = true;
                return notices.complain(msg!("language-no-font-for-names", cause));
            }
        },
        None => {
            let found = borrow(&folders, &mut search.wanted);
            if !search.wanted.is_empty() {
                notices.complain(describe_lack(&std::mem::take(&mut search.wanted)));
            }
            found
        }
    };
    typefaces.borrowed.extend(found);
    typefaces.install(context.get_mut());
}

/// The system's fonts that have any of these letters, which it takes out of `wanted`.
fn borrow(folders: &FontFolders, wanted: &mut BTreeSet<char>) -> Vec<&'static [u8]> {
    let mut paths: Vec<PathBuf> = folders.0.iter().flat_map(|folder| font_files(folder, 4)).collect();
    paths.sort_by_cached_key(|path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        (LIKELY.iter().position(|part| name.contains(part)).unwrap_or(LIKELY.len()), name)
    });
    let mut found = Vec::new();
    for path in paths.iter().take(MOST_TRIED) {
        if wanted.is_empty() {
            break;
        }
        // egui keeps a font for good, and would copy one that it owned.
        found.extend(files::read(path, 128 * MIB).ok().filter(|font| cover(font, wanted)).map(|font| &*font.leak()));
    }
    found
}

fn describe_lack(letters: &BTreeSet<char>) -> Message {
    let (script, font) = match letters.range('\u{ac00}'..='\u{d7af}').next() {
        Some(_) => (msg!("widgets-korean"), msg!("widgets-noto-sans-cjk")),
        None => (msg!("widgets-some-letters-these"), msg!("widgets-noto-fonts-package")),
    };
    if platform::IS_BROWSER {
        return msg!("widgets-browser-lends-no", script, font);
    }
    msg!("widgets-machine-no-font", script, font)
}
