//! Borrows the system's fonts for names that Nunito cannot write, or says which font is missing.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy_egui::EguiContext;
use bevy_egui::egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use bevy_egui::egui::{FontData, FontFamily};
use skrifa::{FontRef, MetadataProvider};

use crate::app::base::{Frame, Notices, theme};
use crate::app::platform;
use crate::files::{self, MIB};
use crate::locale::{Message, msg};

/// Parts of the file names of fonts for Chinese, Japanese and Korean, which are tried first.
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

/// Text that is about to be shown.
#[derive(Message)]
pub struct NeedsFont(pub String);

#[derive(Resource)]
pub struct FontFolders(pub Vec<PathBuf>);

pub fn plugin(app: &mut App) {
    let system =
        ["/usr/share/fonts", "/usr/local/share/fonts", "/System/Library/Fonts", "/Library/Fonts", "C:/Windows/Fonts"];
    let user = platform::home_folder()
        .map(|home| [".local/share/fonts", ".fonts", "Library/Fonts"].map(|folder| home.join(folder)));
    app.insert_resource(FontFolders(system.map(PathBuf::from).into_iter().chain(user.into_iter().flatten()).collect()))
        .add_message::<NeedsFont>()
        .add_systems(Update, find_fonts.in_set(Frame::Arrange));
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

fn find_fonts(
    mut texts: MessageReader<NeedsFont>,
    mut borrowed: Local<Vec<&'static [u8]>>,
    folders: Res<FontFolders>,
    mut context: Single<&mut EguiContext>,
    mut notices: ResMut<Notices>,
) {
    let mut wanted: BTreeSet<char> =
        texts.read().flat_map(|text| text.0.chars()).filter(|letter| !letter.is_ascii()).collect();
    if wanted.is_empty() {
        return;
    }
    borrowed.iter().chain([&theme::FONTS[0].1]).for_each(|font| _ = cover(font, &mut wanted));
    let mut paths: Vec<PathBuf> =
        folders.0.iter().filter(|_| !wanted.is_empty()).flat_map(|folder| font_files(folder, 4)).collect();
    paths.sort_by_cached_key(|path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        (LIKELY.iter().position(|part| name.contains(part)).unwrap_or(LIKELY.len()), name)
    });
    for path in paths.iter().take(MOST_TRIED) {
        if wanted.is_empty() {
            break;
        }
        if let Some(font) = files::read(path, 128 * MIB).ok().filter(|font| cover(font, &mut wanted)) {
            // egui keeps a font for good, and would copy one that it owned.
            let font = &*font.leak();
            let families = [FontFamily::Proportional, FontFamily::Name(theme::BOLD.into())]
                .map(|family| InsertFontFamily { family, priority: FontPriority::Lowest });
            context.get_mut().add_font(FontInsert::new(
                &path.to_string_lossy(),
                FontData::from_static(font),
                families.to_vec(),
            ));
            borrowed.push(font);
        }
    }
    if !wanted.is_empty() {
        notices.complain(describe_lack(&wanted));
    }
}

fn describe_lack(letters: &BTreeSet<char>) -> Message {
    let has = |range: std::ops::RangeInclusive<char>| letters.range(range).next().is_some();
    let (script, font) = if has('\u{ac00}'..='\u{d7af}') {
        (msg!("widgets-korean"), msg!("widgets-noto-sans-cjk"))
    } else if has('\u{3040}'..='\u{30ff}') {
        (msg!("widgets-japanese"), msg!("widgets-noto-sans-cjk"))
    } else if has('\u{3400}'..='\u{9fff}') {
        (msg!("widgets-chinese"), msg!("widgets-noto-sans-cjk"))
    } else {
        (msg!("widgets-some-letters-these"), msg!("widgets-noto-fonts-package"))
    };
    if platform::IS_BROWSER {
        return msg!("widgets-browser-lends-no", script, font);
    }
    msg!("widgets-machine-no-font", script, font)
}
