//! A lesson's guided look at an AI: the overlay, on a position that can be played on.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;
use serde_json::Value;

use super::{ASKING, Activity, Board, Bookmark, CoachThinkers, Mark, begin, doing, frame};
use crate::app::base::theme::{self, Body, Small};
use crate::app::base::{Frame, Layer, Notices, Screen};
use crate::app::input::{KeyNames, Order};
use crate::app::overlay::{Insight, Overlay};
use crate::app::settings::Action;
use crate::app::widgets::{Button, Gui, Spoken, caption, from_right, heading, is_narrow, page, paragraph, row};
use crate::coach::search::{Question, Report};
use crate::games::{AnyMove, AnyPosition};
use crate::insight::Level;
use crate::insight::thinker::Answer;
use crate::locale::msg;

#[derive(Resource)]
struct Tour {
    bookmark: Bookmark,
    level: Level,
    start: Option<AnyPosition>,
    /// What comes next on the board, once that is at rest.
    next: Option<AnyPosition>,
    asked: Option<Level>,
    insight: Option<Insight<AnyMove>>,
    /// Games get the overlay back as it was.
    was_overlay_open: bool,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, guide.run_if(doing(Activity::Tour)).in_set(Frame::Arrange))
        .add_systems(EguiPrimaryContextPass, show.run_if(doing(Activity::Tour)).in_set(Layer::Panel))
        .add_systems(OnExit(Screen::Coach), |world: &mut World| {
            if let Some(tour) = world.remove_resource::<Tour>() {
                world.resource_mut::<Overlay>().is_open = tour.was_overlay_open;
            }
        });
}

pub(super) fn open(world: &mut World, bookmark: Bookmark, scene: Option<Value>, level: Level) {
    let was_overlay_open = world.resource::<Overlay>().is_open;
    let Some(scene) = scene else {
        if let Some(mut tour) = world.get_resource_mut::<Tour>() {
            (tour.bookmark, tour.level) = (bookmark, level);
        }
        return;
    };
    world.resource_mut::<Overlay>().is_open = true;
    begin(world, Activity::Tour, bookmark.game());
    world.resource_mut::<CoachThinkers>().ask(ASKING, Question::Scene(bookmark.game(), scene, None));
    world.insert_resource(Tour {
        bookmark,
        level,
        start: None,
        next: None,
        asked: None,
        insight: None,
        was_overlay_open,
    });
}

fn guide(
    mut orders: MessageReader<Order>,
    (mut tour, mut board, mut overlay): (ResMut<Tour>, ResMut<Board>, ResMut<Overlay>),
    (mut thinkers, mut notices): (ResMut<CoachThinkers>, ResMut<Notices>),
    mut commands: Commands,
) {
    let (bookmark, tour) = (tour.bookmark, &mut *tour);
    overlay.is_open = true;
    if orders.read().filter(|order| **order == Order::Do(Action::Step)).count() > 0 {
        commands.queue(move |world: &mut World| bookmark.go_on(world));
    }
    if let Some((position, play)) = board.chosen.take().and_then(|play| Some((board.position.clone()?, play))) {
        let after = position
            .after(&play)
            .map(|(after, _)| after)
            .filter(|after| after.moves_take_thought() || !after.moves().is_empty());
        if after.is_none() {
            notices.tell(msg!("coach-lessons-position-goes"));
        }
        tour.next = after.or(Some(position));
    }
    if let Some(position) = tour.next.take_if(|_| !board.is_moving()) {
        board.offer(position, Vec::new());
        tour.asked = None;
    }
    if let Some(position) = board.position.as_ref().filter(|_| tour.asked != Some(tour.level)) {
        thinkers.ask(ASKING, Question::Analyse(position.clone(), tour.level));
        (tour.asked, tour.insight) = (Some(tour.level), None);
        overlay.forget_choice();
    }
    match (thinkers.answer(ASKING), &board.position) {
        (Some(Answer { report: Report::Position(start), .. }), _) => {
            (tour.start, tour.next) = (Some(start.clone()), Some(start))
        }
        (Some(Answer { report: Report::Analysis(report), id, done, elapsed }), Some(position)) => {
            tour.insight = Some(Insight::new(Answer { report, id, done, elapsed }, position.glossary(tour.level)));
        }
        _ => {}
    }
    tour.insight.iter_mut().for_each(|insight| insight.follow(&overlay.emphasis));
    let selected = tour.insight.as_ref().and_then(|insight| overlay.selected(insight));
    board.marks = Vec::from_iter(selected.map(|(rank, candidate)| {
        Mark::new(
            candidate.action.clone(),
            theme::ACCENT,
            if rank == 0 { msg!("coach-its-choice") } else { msg!("coach-selected") },
        )
    }));
}

fn show_step(ui: &mut Ui, tour: &mut Tour, has_arrows: bool, commands: &mut Commands) {
    let bookmark = tour.bookmark;
    paragraph(ui, bookmark.text(), Body, theme::TEXT).announced();
    row(ui, 32.0, |ui| {
        if Button::new(if bookmark.is_last() { msg!("coach-finish") } else { msg!("coach-next-step") })
            .accent(true)
            .default_focus(has_arrows)
            .show(ui)
        {
            commands.queue(move |world: &mut World| bookmark.go_on(world));
        }
        if Button::new(msg!("coach-start-over")).help(msg!("coach-set-first-position")).show(ui) {
            tour.next = tour.start.clone();
        }
    });
}

fn show(
    mut gui: Gui,
    (mut tour, mut board, mut overlay): (ResMut<Tour>, ResMut<Board>, ResMut<Overlay>),
    keys: KeyNames,
    mut commands: Commands,
) {
    frame::head(&mut gui, msg!("coach-lesson"), tour.bookmark.subtitle(), &mut commands);
    gui.footer(
        &[
            board.hints(&keys),
            vec![keys.of(&[Action::Step], msg!("coach-next-step-inline")), keys.back(msg!("hint-back"))],
        ]
        .concat(),
    );
    if let Some(ui) = &mut frame::aside(&mut gui) {
        page(ui, "step", |ui| {
            show_step(ui, &mut tour, board.leaves_arrows(), &mut commands);
            caption(ui, msg!("coach-its-terms"));
            let best = tour.insight.as_ref().and_then(|insight| insight.ranked.moves.first());

            ui.spacing_mut().item_spacing.y = 3.0;
            for term in best
                .zip(board.position.as_ref())
                .into_iter()
                .flat_map(|(best, position)| best.terms.described(position.glossary(tour.level)))
            {
                heading(ui, term.label(), Body, theme::TEXT);
                paragraph(ui, term.help(), Small, theme::DIM);
            }
        });
    }
    let Some(ui) = &mut overlay.panel(&mut gui) else { return };
    page(ui, "tour", |ui| {
        overlay.heading(ui, &mut tour.level);
        if is_narrow(ui) {
            show_step(ui, &mut tour, board.leaves_arrows(), &mut commands);
        }
        let advice = board.marks.first().map(|mark| mark.play.clone());
        overlay.explain(ui, tour.insight.as_ref(), msg!("common-thinking"));
        row(ui, 29.0, |ui| {
            if Button::new(msg!("overlay-play-move"))
                .height(29.0)
                .enabled(advice.is_some() && !board.is_listing())
                .help(msg!("common-play-selected-move"))
                .show(ui)
            {
                advice.into_iter().for_each(|play| board.choose(play));
            }
            from_right(ui, |ui| overlay.tuning_button(ui));
        });
    });
}
