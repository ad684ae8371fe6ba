//! A step as a slide: its sentence on top, and under that its board, its data and the algorithm's outline.

use bevy::prelude::KeyCode;
use bevy_egui::egui::{Align, Color32, Frame, Layout, Margin, Rect, Stroke, StrokeKind, Ui, UiBuilder, vec2};

use super::board::Boards;
use super::figures::{self, Place};
use super::{Viewer, colour, transport};
use crate::app::base::theme::{self, Body, Heading, Large, Small, mix, text_scale};
use crate::app::input::KeyNames;
use crate::app::widgets::{Button, Gui, caption, card, chips, foot, heading, is_narrow, legend, page, paragraph, row};
use crate::game::trace::{Node, Step, Tone};
use crate::games::GameKind;
use crate::locale::{Key, Message, Separator, ToMessage, msg};

const BOARD_WIDTH: f32 = 264.0;
const SIDE_WIDTH: f32 = 300.0;
const GAP: f32 = 8.0;
/// On a phone, the height of a board or a picture.
const PHONE_PICTURE: f32 = 250.0;

/// A trace at one of its steps.
pub struct Slide<'a> {
    pub steps: &'a [Step],
    pub at: usize,
    pub tree: &'a [Node],
    pub boards: Boards<'a>,
}

/// All that is on the screen, with its game's types taken away.
pub struct Scene<'a> {
    pub game: GameKind,
    /// Of the game's algorithms.
    pub titles: Vec<Key>,
    pub algorithm: usize,
    pub key: &'static [(Tone, Key)],
    /// Or else why there is none.
    pub slide: Result<Slide<'a>, Message>,
}

#[derive(Clone, Copy)]
pub enum Pressed {
    Step(usize),
    Algorithm(usize),
    Game(GameKind),
    Another,
    Link,
    Back,
}

impl Scene<'_> {
    fn title(&self) -> Message {
        self.titles[self.algorithm].to_message()
    }
}

pub fn show(gui: &mut Gui, keys: &KeyNames, scene: &Scene, viewer: &mut Viewer) -> Option<Pressed> {
    gui.title(msg!("workshop-title"), Message::list(Separator::Dot, [scene.game.title(), scene.title()]));
    gui.footer(&[
        keys.fixed(&[KeyCode::ArrowLeft, KeyCode::ArrowRight], msg!("workshop-hint-step")),
        keys.typed(format!("1–{}", scene.titles.len()), msg!("workshop-hint-algorithm")),
        keys.back(msg!("hint-back")),
    ]);
    let is_phone = gui.view.is_phone();
    let leaving = gui.title_buttons(|ui| {
        let back = Button::new(msg!("common-back")).height(34.0).show(ui).then_some(Pressed::Back);
        back.or(if is_phone { None } else { show_sources(ui) })
    });
    let pressed = match is_phone {
        true => show_page(&mut gui.panel("workshop", gui.view.whole_page()), scene, viewer, gui.view.is_sideways()),
        false => show_slide(&mut gui.region("workshop", gui.view.rect(20.0, 58.0, 1240.0, 630.0)), scene, viewer),
    };
    leaving.or(pressed)
}

fn show_sources(ui: &mut Ui) -> Option<Pressed> {
    let link = Button::new(msg!("common-copy-link")).height(34.0).help(msg!("workshop-link-help")).show(ui);
    let another = Button::new(msg!("workshop-another")).height(34.0).help(msg!("workshop-another-help")).show(ui);
    link.then_some(Pressed::Link).or(another.then_some(Pressed::Another))
}

fn show_choices(ui: &mut Ui, scene: &Scene) -> Option<Pressed> {
    let (mut game, mut algorithm) = (scene.game, scene.algorithm);
    let mut algorithms = |ui: &mut Ui| chips(ui, &mut algorithm, scene.titles.iter().enumerate());
    let mut games = |ui: &mut Ui| chips(ui, &mut game, GameKind::ALL.map(|game| (game, game.title())));
    let (is_game, is_algorithm) = match is_narrow(ui) {
        true => (row(ui, 28.0, games), row(ui, 28.0, algorithms)),
        false => row(ui, 28.0, |ui| {
            let is_game = games(ui);
            ui.add_space(24.0);
            (is_game, algorithms(ui))
        }),
    };
    is_game.then_some(Pressed::Game(game)).or(is_algorithm.then_some(Pressed::Algorithm(algorithm)))
}

/// It has room for two lines, or more on a phone, so that nothing under it jumps.
fn show_sentence(ui: &mut Ui, scene: &Scene) {
    let (size, height) =
        if is_narrow(ui) { (Body, if ui.available_width() < 500.0 { 78.0 } else { 40.0 }) } else { (Heading, 55.0) };
    let sentence = scene.slide.as_ref().map_or_else(|excuse| excuse, |slide| &slide.steps[slide.at].sentence);
    let height = height * text_scale(ui.ctx());
    card(ui, mix(theme::PANEL, theme::ACCENT, 0.13), 0.0, |ui| {
        row(ui, height, |ui| paragraph(ui, sentence, size, theme::TEXT))
    });
}

fn show_outline(ui: &mut Ui, title: Message, current: usize) {
    caption(ui, msg!("workshop-outline"));
    let gap = std::mem::replace(&mut ui.spacing_mut().item_spacing.y, 0.0);
    for (number, line) in (1..).zip(title.form("outline").to_string().lines()) {
        let (fill, ink) = if number == current {
            (mix(theme::PANEL, theme::WARNING, 0.2), theme::WARNING)
        } else {
            (Color32::TRANSPARENT, theme::MIST)
        };
        Frame::new().fill(fill).corner_radius(7).inner_margin(Margin::symmetric(6, 2)).show(ui, |ui| {
            ui.horizontal_top(|ui| {
                heading(ui, number, Body, ink);
                ui.allocate_ui_with_layout(vec2(ui.available_width(), 0.0), Layout::top_down(Align::Min), |ui| {
                    ui.set_min_width(ui.available_width());
                    paragraph(ui, line, Body, ink);
                });
            });
        });
    }
    ui.spacing_mut().item_spacing.y = gap;
    ui.add_space(10.0);
}

fn show_key(ui: &mut Ui, scene: &Scene) {
    ui.spacing_mut().item_spacing = vec2(4.0, 0.0);
    row(ui, 18.0, |ui| scene.key.iter().for_each(|(tone, name)| legend(ui, colour(*tone), name)));
}

fn panel(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    ui.painter().rect(rect, 14, theme::PANEL, Stroke::new(1.5, theme::LINE), StrokeKind::Inside);
    let mut inner = ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect.shrink2(vec2(12.0, 10.0))));
    inner.spacing_mut().item_spacing.y = 4.0;
    inner
}

fn show_slide(ui: &mut Ui, scene: &Scene, viewer: &mut Viewer) -> Option<Pressed> {
    let slide = scene.slide.as_ref().ok();
    let mut step = slide.and_then(|slide| foot(ui, |ui| transport::show(ui, slide, &mut viewer.playing)));
    ui.spacing_mut().item_spacing.y = 5.0;
    let choice = show_choices(ui, scene);
    paragraph(ui, scene.title().form("about"), Body, theme::DIM);
    show_sentence(ui, scene);
    let Some(slide) = slide else { return choice };

    let (now, room) = (&slide.steps[slide.at], ui.available_rect_before_wrap().shrink2(vec2(0.0, 3.0)));
    let (left, rest) = room.split_left_right_at_x(room.left() + BOARD_WIDTH);
    let (middle, right) = rest.split_left_right_at_x(rest.right() - SIDE_WIDTH);
    let board = &mut panel(ui, "board", left);
    foot(board, |ui| show_key(ui, scene));
    slide.boards.show(board, board.available_height(), now);
    let data = &mut panel(ui, "data", middle.shrink2(vec2(GAP, 0.0)));
    let place = Place { height: data.available_height(), size: Large };
    step = step.or(page(data, "data", |ui| figures::show_all(ui, &now.figures, slide, place, &mut viewer.camera)));
    page(&mut panel(ui, "side", right), "side", |ui| {
        show_outline(ui, scene.title(), now.line);
        figures::show_all(ui, &now.asides, slide, Place { size: Small, ..place }, &mut viewer.camera);
    });
    choice.or(step.map(Pressed::Step))
}

/// On a phone it is one page, over the buttons that step. On its side, the board stays in view beside that.
fn show_page(ui: &mut Ui, scene: &Scene, viewer: &mut Viewer, is_sideways: bool) -> Option<Pressed> {
    let slide = scene.slide.as_ref().ok();
    let mut step = slide.and_then(|slide| foot(ui, |ui| transport::show(ui, slide, &mut viewer.playing)));
    ui.spacing_mut().item_spacing.y = 5.0;
    let room = ui.available_rect_before_wrap();
    let (left, right) = room.split_left_right_at_x(room.left() + if is_sideways { PHONE_PICTURE } else { 0.0 });
    if let Some(slide) = slide.filter(|_| is_sideways) {
        slide.boards.show(&mut ui.new_child(UiBuilder::new().max_rect(left)), left.height(), &slide.steps[slide.at]);
    }
    let choice = page(&mut ui.new_child(UiBuilder::new().max_rect(right)), "workshop", |ui| {
        let choice = show_choices(ui, scene);
        show_sentence(ui, scene);
        if let Some(slide) = slide {
            let (now, place) = (&slide.steps[slide.at], Place { height: PHONE_PICTURE, size: Body });
            if !is_sideways {
                slide.boards.show(ui, PHONE_PICTURE, now);
            }
            ui.scope(|ui| show_key(ui, scene));
            for all in [&now.figures, &now.asides] {
                step = step.or(figures::show_all(ui, all, slide, place, &mut viewer.camera));
            }
            show_outline(ui, scene.title(), now.line);
        }
        paragraph(ui, scene.title().form("about"), Body, theme::DIM);
        row(ui, 34.0, show_sources).or(choice)
    });
    choice.or(step.map(Pressed::Step))
}
