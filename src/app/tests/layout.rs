//! No screen cuts words off or lays them over each other, in any language, nor in a longer one at the largest text size.

use bevy_egui::EguiPrimaryContextPass;
use egui::epaint::{ClippedShape, TextShape};
use egui::{LayerId, Rect, Shape};

use super::screens::{SIZES, visit_each};
use super::*;
use crate::app::base::viewport::LEAST_TEXT;
use crate::app::base::{Layer, Viewport};
use crate::locale::{Catalogue, Language};

/// In points: the soft edge of a glyph.
const SLACK: f32 = 1.5;
/// A part that scrolls shows at least two lines.
const LEAST_SCROLLING_HEIGHT: f32 = 56.0;

/// A line of text as it is drawn, or a widget.
#[derive(Clone)]
struct Drawn {
    what: String,
    rect: Rect,
    clip: Rect,
    /// The lines of one text share it.
    source: usize,
    /// Whether a word of it is split between two lines.
    is_broken: bool,
    /// The size of its letters as they are drawn.
    points: f32,
}

#[derive(Resource, Default)]
struct Lines(Vec<Drawn>);

/// Of an open dialog, or else of the screen.
fn read_lines(mut context: Single<&mut EguiContext>, mut lines: ResMut<Lines>) {
    let context = context.get_mut();
    let layer = context.memory(|memory| memory.top_modal_layer()).unwrap_or(LayerId::background());
    lines.0.clear();
    context.graphics(|layers| {
        for ClippedShape { clip_rect, shape } in layers.get(layer).into_iter().flat_map(|list| list.all_entries()) {
            let Shape::Text(text @ TextShape { angle: 0.0, .. }) = shape else { continue };
            // A call-out is tilted, or drawn many times over for its rim. It passes in a moment, and may lie over anything.
            let source = text.galley.text().as_ptr() as usize;
            let is_rim = |line: &Drawn| {
                line.source == source && line.rect.expand(8.0).contains_rect(text.visual_bounding_rect())
            };
            if lines.0.last().is_some_and(is_rim) {
                lines.0.last_mut().unwrap().rect = text.visual_bounding_rect();
                lines.0.last_mut().unwrap().what.clear();
                continue;
            }
            let ends_in_a_word = |rows: &[egui::epaint::text::PlacedRow]| {
                let letters = rows[0].glyphs.last().zip(rows[1].glyphs.first());
                !rows[0].ends_with_newline
                    && letters
                        .is_some_and(|(last, next)| last.chr.is_ascii_alphabetic() && next.chr.is_ascii_alphabetic())
            };
            let is_broken = text.galley.rows.windows(2).any(ends_in_a_word);
            for row in text.galley.rows.iter().filter(|row| row.visuals.mesh_bounds.is_positive()) {
                let rect = row.visuals.mesh_bounds.translate(text.pos.to_vec2() + row.pos.to_vec2());
                // A scene's scale is in the row's mesh, and not in its glyphs.
                let (glyph, corners) =
                    (row.glyphs.iter().find(|glyph| !glyph.uv_rect.is_nothing()).unwrap(), &row.visuals.mesh.vertices);
                let scale = (corners[1].pos.x - corners[0].pos.x) / glyph.uv_rect.size.x;
                let points = text.galley.job.sections[0].format.font_id.size * scale;
                lines.0.push(Drawn {
                    what: text.galley.text().to_owned(),
                    rect,
                    clip: *clip_rect,
                    source,
                    is_broken,
                    points,
                });
            }
        }
    });
    lines.0.retain(|line| !line.what.is_empty());
}

fn crosses(one: &Drawn, other: &Drawn) -> bool {
    let both = one.rect.intersect(other.rect);
    // Two things in one part that scrolls count even while they are out of view.
    let both = if one.clip == other.clip { both } else { both.intersect(one.clip).intersect(other.clip) };
    both.size().min_elem() > SLACK
}

fn faults(player: &mut Player) -> Vec<String> {
    let (window, lines, context) = (player.get::<Viewport>().window, player.get::<Lines>().0.clone(), player.context());
    let scrolling = context.data(|data| data.get_temp::<Scrolling>(Id::NULL)).unwrap_or_default().0;
    let mut faults = Vec::new();
    faults.extend(
        scrolling
            .iter()
            .filter(|rect| rect.height() < LEAST_SCROLLING_HEIGHT && player.dialog().is_none())
            .map(|rect| format!("{rect} is too low to scroll")),
    );
    for Drawn { what, rect, clip, is_broken, .. } in &lines {
        faults.extend(is_broken.then(|| format!("{what:?} is broken inside a word")));
        let seen = clip.intersect(window).expand(SLACK);
        let scrolls = scrolling.iter().any(|area| {
            area.x_range().contains(rect.center().x)
                && area.y_range().expand(8.0).contains(clip.top())
                && area.y_range().expand(8.0).contains(clip.bottom())
                || !clip.is_positive()
        });
        let is_whole = seen.x_range().contains(rect.left())
            && seen.x_range().contains(rect.right())
            && (scrolls || seen.contains_rect(*rect));
        faults.extend((!is_whole).then(|| format!("{what:?} at {rect} is cut off by {seen}")));
    }
    let drawn = |(source, Widget { name, id, rect, .. })| Drawn {
        what: name,
        rect,
        clip: context.read_response(id).unwrap().interact_rect,
        source,
        is_broken: false,
        points: 0.0,
    };
    let widgets: Vec<Drawn> = player.widgets().into_iter().enumerate().map(drawn).collect();
    let holds = |outer: &Drawn, inner: &Drawn| outer.rect.expand(3.0 * SLACK).contains_rect(inner.rect);
    let pairs =
        |all: &[Drawn]| (0..all.len()).flat_map(|one| (0..one).map(move |other| (one, other))).collect::<Vec<_>>();
    let mut note = |one: &Drawn, other: &Drawn| {
        faults.push(format!("{:?} at {} lies over {:?} at {}", one.what, one.rect, other.what, other.rect))
    };
    for (one, other) in pairs(&lines).into_iter().map(|(one, other)| (&lines[one], &lines[other])) {
        if one.source != other.source && crosses(one, other) {
            note(one, other);
        }
    }
    for (one, other) in pairs(&widgets).into_iter().map(|(one, other)| (&widgets[one], &widgets[other])) {
        if crosses(one, other) && !holds(one, other) && !holds(other, one) {
            note(one, other);
        }
    }
    // Words belong inside a small widget or clear of it. A larger one is a board, which they may label.
    for widget in
        widgets.iter().filter(|widget| widget.rect.size().min_elem() < 130.0 && !widget.what.starts_with("cell/"))
    {
        lines.iter().filter(|line| crosses(line, widget) && !holds(widget, line)).for_each(|line| note(line, widget));
    }
    faults
}

fn too_small(player: &mut Player) -> Vec<String> {
    let pixels = |line: &Drawn| line.points * player.get::<Viewport>().pixels_per_point;
    let small = player.get::<Lines>().0.iter().filter(|line| pixels(line) < LEAST_TEXT - 0.05);
    small.map(|line| format!("{:?} is {:.1} px", line.what, pixels(line))).collect()
}

/// With longer words, text in a slot may shrink further rather than be cut off.
fn faults_on_a_phone(player: &mut Player) -> Vec<String> {
    [faults(player), too_small(player)].concat()
}

/// Three small words in a row are a sentence that no catalogue has.
fn untranslated(player: &Player) -> Vec<String> {
    let sentence = regex_lite::Regex::new(r"[A-Za-z]{2,} [a-z]{2,} [a-z]{2,}").unwrap();
    let english = player.get::<Lines>().0.iter().filter(|line| sentence.is_match(&line.what));
    english.map(|line| format!("{:?} is in English", line.what)).collect()
}

/// Looks at each screen in each language. `english` may be a longer one.
fn check(size: (u32, u32), english: &'static Catalogue, text_size: u8, faults: fn(&mut Player) -> Vec<String>) {
    let (player, mut found) = (Player::visitor(size, text_size, headless), Vec::new());
    english.make_current();
    visit_each(
        player,
        |_| true,
        |player, visit| {
            if !player.app.world().contains_resource::<Lines>() {
                player
                    .app
                    .init_resource::<Lines>()
                    .add_systems(EguiPrimaryContextPass, read_lines.after(Layer::Notice));
            }
            player.wait(1);
            found.extend(faults(player).into_iter().map(|fault| format!("{visit}: {fault}")));
            // Time stands still, so that the visit's next press finds what it expects.
            player.app.insert_resource(TimeUpdateStrategy::FixedTimesteps(0));
            for language in [Language::Chinese, Language::Japanese] {
                player.speak(language);
                assert!(!player.get::<Lines>().0.is_empty(), "{visit} has no words");
                let faults = [faults(player), untranslated(player), player.get::<Notices>().texts()].concat();
                found.extend(faults.into_iter().map(|fault| format!("{visit}, in {language:?}: {fault}")));
            }
            player.speak(Language::English);
            english.make_current();
            player.app.insert_resource(TimeUpdateStrategy::FixedTimesteps(1));
        },
    );
    assert!(found.is_empty(), "at {size:?}:\n{}", found.join("\n"));
}

#[test]
fn long_large_words_fit_a_small_window() {
    check(SIZES[0], Catalogue::stretched(), 150, faults);
}

#[test]
fn long_large_words_fit_a_phone_on_its_side() {
    check(SIZES[1], Catalogue::stretched(), 150, faults);
}

#[test]
fn long_large_words_fit_an_upright_phone() {
    check(SIZES[2], Catalogue::stretched(), 150, faults);
}

#[test]
fn every_language_fits_a_desktop() {
    check((1280, 720), Catalogue::english(), 100, faults);
}

#[test]
fn every_language_fits_an_upright_phone_and_is_nowhere_under_11_px() {
    check(SIZES[2], Catalogue::english(), 100, faults_on_a_phone);
}

#[test]
fn every_language_fits_a_phone_on_its_side_and_is_nowhere_under_11_px() {
    check(SIZES[1], Catalogue::english(), 100, faults_on_a_phone);
}
