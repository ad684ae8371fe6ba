//! The list of puzzles.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Sense, Ui, WidgetType, vec2};

use super::pictures::Pictures;
use super::{open_puzzle, retry};
use crate::app::art::{Art, Tile};
use crate::app::base::theme::{self, Body, Large, Small, bold, mix, regular, text_scale};
use crate::app::base::{Layer, Screen, go_home};
use crate::app::input::KeyNames;
use crate::app::platform::today;
use crate::app::registry::{Games, Registered};
use crate::app::storage::{Progress, Training};
use crate::app::widgets::{
    Button, Gui, chips, describe_as, focus_ring, from_right, heading, is_narrow, page, paragraph, row, share, write_in,
};
use crate::coach::course::Career;
use crate::coach::puzzle::{Card, Name, RANKS, Source};
use crate::game::Coached;
use crate::games::{GameKind, with_game};
use crate::locale::{Message, Separator, msg};

/// The puzzles of each rank that are listed. Those that are dealt by rating go on without end.
const LISTED: u64 = 12;

/// The list that is up. Without a rank, it is that of the player's rating.
#[derive(Resource)]
pub(super) struct Chosen(pub GameKind, pub Option<u8>);

impl Chosen {
    pub fn of(game: GameKind) -> Self {
        Self(game, None)
    }
}

pub fn plugin(app: &mut App) {
    app.insert_resource(Chosen::of(GameKind::ALL[0]))
        .add_systems(EguiPrimaryContextPass, show.run_if(in_state(Screen::Puzzles)).in_set(Layer::Screen));
}

pub(super) fn daily(game: GameKind) -> Name {
    Name::daily(game, today())
}

/// The first that is new to the player, in the rank that fits their rating.
pub(super) fn next_for(game: GameKind, training: &Training, progress: &Progress) -> Option<Name> {
    let career = training.games.get(&game);
    let rank = Card::rank_for(career.map(|career| career.puzzle_rating).unwrap_or_default().rating);
    let is_new =
        |name: &String| !progress.puzzles.contains(name) && career.is_none_or(|career| !career.tried.contains(name));
    (1..).map_while(|seed| Name::new(game, rank, seed).ok()).find(|name| is_new(&name.to_string()))
}

pub(super) fn describe_form(career: &Career) -> Message {
    msg!("puzzles-form", rating = career.puzzle_rating.describe(), streak = career.streak, best = career.best_streak)
}

/// Returns whether it was pressed.
fn show_card(
    ui: &mut Ui,
    (game, art): (&Registered, &Art),
    (name, card): (Name, Option<&Card>),
    is_solved: bool,
    width: f32,
) -> bool {
    let line = 19.0 * text_scale(ui.ctx());
    let (rect, response) = ui.allocate_exact_size(vec2(width, 108.0 + 3.0 * line), Sense::click());
    let fill = if is_solved { mix(theme::PANEL, theme::ACCENT, 0.16) } else { theme::BUTTON };
    ui.painter().rect_filled(rect, 12, mix(fill, theme::TEXT, if response.hovered() { 0.12 } else { 0.0 }));
    let (picture, words) = rect.shrink(5.0).split_top_bottom_at_y(rect.top() + 103.0);
    ui.painter().rect_filled(picture, 8, theme::WELL);
    let words_for = |card: &Card| [card.theme.clone(), msg!("path-rating", rating = card.rating.to_string())];
    if let Some(card) = card {
        (game.paint_position)(ui.painter(), art, picture.shrink(6.0), &card.puzzle.position);
        let ([theme, rating], (upper, lower)) = (words_for(card), words.split_top_bottom_at_y(words.bottom() - line));
        write_in(ui.painter(), upper, Align2::CENTER_CENTER, theme, bold(Body), theme::TEXT);
        write_in(ui.painter(), lower, Align2::CENTER_CENTER, rating, regular(Small), theme::MIST);
    }
    if is_solved {
        art.paint(ui.painter(), Tile::Star, picture.right_top() + vec2(-13.0, 13.0), 22.0, theme::YELLOW);
    }
    focus_ring(ui, &response, 12.0);
    describe_as(&response, name, WidgetType::Button, || {
        let about = card.into_iter().flat_map(words_for).chain(is_solved.then(|| msg!("coach-solved")));
        Message::list(Separator::Comma, [msg!("coach-number-seed", seed = name.seed())].into_iter().chain(about))
    });
    response.clicked()
}

fn show(
    mut gui: Gui,
    (mut chosen, mut pictures): (ResMut<Chosen>, ResMut<Pictures>),
    (progress, training, games, art): (Res<Progress>, Res<Training>, Res<Games>, Res<Art>),
    keys: KeyNames,
    mut commands: Commands,
) {
    gui.title(msg!("common-puzzles"), msg!("coach-puzzles-solved", puzzles = progress.puzzles.len()));
    gui.footer(&[keys.arrows(msg!("hint-choose")), keys.confirm(msg!("hint-open")), keys.back(msg!("hint-home"))]);
    let area = if gui.view.is_phone() { gui.view.whole_page() } else { gui.view.rect(200.0, 64.0, 880.0, 616.0) };
    let ui = &mut gui.panel("list", area);
    row(ui, 36.0, |ui| {
        if chips(ui, &mut chosen.0, GameKind::ALL.map(|game| (game, game.title()))) {
            chosen.1 = None;
        }
        if from_right(ui, |ui| Button::new(msg!("common-home")).snug().show(ui)) {
            commands.queue(go_home);
        }
    });
    let (game, none, mut opened) = (chosen.0, Career::default(), None);
    let (career, next) = (training.games.get(&game).unwrap_or(&none), next_for(game, &training, &progress));
    let is_solved = |name: Name| progress.puzzles.contains(&name.to_string());
    let names = |rank| (1..=LISTED).filter_map(move |seed| Name::new(game, rank, seed).ok());
    page(ui, game.name(), |ui| {
        heading(ui, describe_form(career), Large, theme::WARNING);
        paragraph(ui, msg!("coach-solver-proved-each", task = with_game!(game, G => G::PUZZLE_TASK)), Body, theme::DIM);
        row(ui, 36.0, |ui| {
            let (daily, due) = (daily(game), career.due(today()).len());
            let button = |text| Button::new(text).height(36.0).lit_by_focus();
            opened = next.filter(|_| button(msg!("puzzles-one-for-you")).default_focus(true).show(ui));
            let title = msg!("coach-todays-puzzle-rank", rank = RANKS[usize::from(daily.rank()) - 1]);
            let state = if is_solved(daily) { msg!("coach-solved-new-one") } else { msg!("coach-gets-harder-monday") };
            opened = button(title)
                .named("coach-play-todays")
                .quiet(is_solved(daily))
                .help(state)
                .show(ui)
                .then_some(daily)
                .or(opened);
            if due > 0 && button(msg!("path-your-mistakes", mistakes = due)).show(ui) {
                commands.queue(move |world: &mut World| retry::recall(world, game));
            }
        });
        let mut rank = chosen.1.unwrap_or(Card::rank_for(career.puzzle_rating.rating));
        let ranks = (1..).zip(RANKS).map(|(rank, title)| {
            (
                rank,
                msg!(
                    "puzzles-rank-solved",
                    title,
                    solved = names(rank).filter(|name| is_solved(*name)).count(),
                    listed = LISTED
                ),
            )
        });
        if row(ui, 30.0, |ui| chips(ui, &mut rank, ranks)) {
            chosen.1 = Some(rank);
        }
        let width = share(ui, if ui.available_width() < 600.0 && is_narrow(ui) { 3 } else { 6 });
        row(ui, 160.0, |ui| {
            for name in names(rank) {
                let is_pressed =
                    show_card(ui, (&games.get(game), &art), (name, pictures.card(name)), is_solved(name), width);
                opened = is_pressed.then_some(name).or(opened);
            }
        });
    });
    if let Some(name) = opened {
        commands.queue(move |world: &mut World| open_puzzle(world, Source::Named(name)));
    }
}
