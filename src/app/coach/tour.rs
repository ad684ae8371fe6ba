//! A lesson's guided look at an AI: the overlay, on a position that can be played on.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;

use super::{ASKING, Activity, Board, Bookmark, Consultations, Mark, begin, doing, frame};
use crate::app::input::{Action, KeyNames, Order};
use crate::app::notices::Notices;
use crate::app::overlay::{Insight, Overlay};
use crate::app::widgets::{Button, Gui, caption, from_right, heading, is_narrow, page, paragraph, row, scrolling};
use crate::app::{Frame, Layer, Screen, theme};
use crate::coach::consultation::{Question, Report};
use crate::coach::lessons::Scene;
use crate::coach::{Play, Position};
use crate::insight::Level;
use crate::insight::thinker::Answer;

#[derive(Resource)]
struct Tour {
    bookmark: Bookmark,
    level: Level,
    start: Option<Position>,
    /// What comes next on the board, once that is at rest.
    next: Option<Position>,
    asked: Option<Level>,
    insight: Option<Insight<Play>>,
    /// Games get the overlay back as it was.
    was_overlay_open: bool,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, guide.run_if(doing(Activity::Tour)).in_set(Frame::Arrange))
        .add_systems(EguiPrimaryContextPass, show.run_if(doing(Activity::Tour)).in_set(Layer::Panel))
        .add_systems(OnExit(Screen::Desk), |world: &mut World| {
            if let Some(tour) = world.remove_resource::<Tour>() {
                world.resource_mut::<Overlay>().is_open = tour.was_overlay_open;
            }
        });
}

pub(super) fn open(world: &mut World, bookmark: Bookmark, scene: Option<Scene>, level: Level) {
    let was_overlay_open = world.resource::<Overlay>().is_open;
    let Some(scene) = scene else {
        if let Some(mut tour) = world.get_resource_mut::<Tour>() {
            (tour.bookmark, tour.level) = (bookmark, level);
        }
        return;
    };
    world.resource_mut::<Overlay>().is_open = true;
    begin(world, Activity::Tour);
    world.resource_mut::<Consultations>().ask(ASKING, Question::Stage(scene, None));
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
    (mut consultations, mut notices): (ResMut<Consultations>, ResMut<Notices>),
    mut commands: Commands,
) {
    let (bookmark, tour) = (tour.bookmark, &mut *tour);
    overlay.is_open = true;
    if orders.read().filter(|order| **order == Order::Do(Action::Step)).count() > 0 {
        commands.queue(move |world: &mut World| bookmark.go_on(world));
    }
    if let Some((position, play)) = board.chosen.take().and_then(|play| Some((board.position.clone()?, play))) {
        let after = position.after(&play).map(|(after, _)| after).filter(|after| !after.plays().is_empty());
        if after.is_none() {
            notices.tell("The lesson’s position goes no further that way. Try another move, or start over.");
        }
        tour.next = after.or(Some(position));
    }
    if let Some(position) = tour.next.take_if(|_| !board.is_moving()) {
        board.offer(position, Vec::new());
        tour.asked = None;
    }
    if let Some(position) = board.position.as_ref().filter(|_| tour.asked != Some(tour.level)) {
        consultations.ask(ASKING, Question::Analyse(position.clone(), tour.level));
        (tour.asked, tour.insight) = (Some(tour.level), None);
        overlay.forget_choice();
    }
    match (consultations.answer(ASKING), &board.position) {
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
    board.marks = Vec::from_iter(selected.map(|(rank, candidate)| Mark {
        play: candidate.action.clone(),
        colour: theme::ACCENT,
        title: if rank == 0 { "Its choice" } else { "Selected" },
    }));
}

fn show_step(ui: &mut Ui, tour: &mut Tour, has_arrows: bool, commands: &mut Commands) {
    let bookmark = tour.bookmark;
    paragraph(ui, bookmark.text(), 15.0, theme::TEXT);
    row(ui, 32.0, |ui| {
        if Button::new(if bookmark.is_last() { "Finish" } else { "Next step" })
            .accent(true)
            .default_focus(has_arrows)
            .show(ui)
        {
            commands.queue(move |world: &mut World| bookmark.go_on(world));
        }
        if Button::new("Start over").help("Set the first position up again").show(ui) {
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
    frame::head(&mut gui, "Lesson", &tour.bookmark.subtitle(), &mut commands);
    gui.footer(&[board.hints(&keys), vec![keys.of(&[Action::Step], "next step"), keys.back("back")]].concat());
    if let Some(ui) = &mut frame::aside(&mut gui) {
        show_step(ui, &mut tour, board.leaves_arrows(), &mut commands);
        caption(ui, "Its terms");
        let best = tour.insight.as_ref().and_then(|insight| insight.ranked.moves.first());
        scrolling(ui, "terms", ui.available_height(), |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            for term in best
                .zip(board.position.as_ref())
                .into_iter()
                .flat_map(|(best, position)| best.terms.described(position.glossary(tour.level)))
            {
                heading(ui, term.label, 13.5, theme::TEXT);
                paragraph(ui, term.help, 12.5, theme::DIM);
            }
        });
    }
    let Some(ui) = &mut overlay.panel(&mut gui, &mut tour.level) else { return };
    page(ui, "tour", 0.0, |ui| {
        if is_narrow(ui) {
            show_step(ui, &mut tour, board.leaves_arrows(), &mut commands);
        }
        let advice = board.marks.first().map(|mark| mark.play.clone());
        overlay.explain(ui, tour.insight.as_ref(), "Thinking…");
        row(ui, 29.0, |ui| {
            if Button::new("Play move").height(29.0).enabled(advice.is_some()).help("Play the selected move").show(ui) {
                advice.into_iter().for_each(|play| board.choose(play));
            }
            from_right(ui, |ui| overlay.tuning_button(ui));
        });
    });
}
