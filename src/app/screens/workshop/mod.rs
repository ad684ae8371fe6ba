//! The workshop: one of a game's algorithms on one position, a step at a time.

mod board;
mod figures;
mod layout;
mod plan;
mod transport;
mod tree;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Color32;

use crate::app::art::Art;
use crate::app::base::{Dialogs, Frame, Layer, Luck, Rest, Screen, go_to, leave_workshop, theme};
use crate::app::input::{KeyNames, Order};
use crate::app::overlay::Overlay;
use crate::app::platform::Thinking;
use crate::app::registry::GameUi;
use crate::app::sharing;
use crate::app::widgets::Gui;
use crate::game::trace::{Study, Tone, TraceOf, TraceSearch};
use crate::game::{FieldError, Fields};
use crate::games::Listed;
use crate::locale::msg;
use board::Boards;
use layout::{Pressed, Scene, Slide};

/// How long a step stays up while they play by themselves.
const STEP_SECONDS: f32 = 1.8;
const LANE: usize = 0;

type Tracers<G> = Thinking<TraceSearch<G>>;

/// What one game has on its bench. It stays there while another game is looked at.
#[derive(Resource)]
pub struct Bench<G: Listed> {
    pub study: Study<G>,
    /// `None` until it is known.
    pub trace: Option<TraceOf<G>>,
    is_asked: bool,
}

/// How the steps are looked at, in whichever game.
#[derive(Resource, Default)]
pub struct Viewer {
    /// While they play by themselves, how long this one has been up.
    playing: Option<f32>,
    pub camera: tree::Camera,
}

fn colour(tone: Tone) -> Color32 {
    match tone {
        Tone::Plain => theme::GLASS,
        Tone::Current => theme::WARNING,
        Tone::Open => theme::hex(0x9ccfff),
        Tone::Kept => theme::ACCENT,
        Tone::Cut => theme::DANGER,
        Tone::Chance => theme::PURPLE,
        Tone::Faint => theme::mix(theme::PANEL, theme::DIM, 0.5),
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Viewer>();
}

pub fn add<G: GameUi>(app: &mut App) {
    let screen = Screen::Workshop(G::KIND);
    let is_up = || in_state(screen).and_then(resource_exists::<Bench<G>>);
    app.add_plugins(Tracers::<G>::plugin)
        .add_systems(OnEnter(screen), fill_bench::<G>)
        .add_systems(
            Update,
            (obey_orders::<G>, think::<G>, play_on::<G>).chain().run_if(is_up()).in_set(Frame::Arrange),
        )
        .add_systems(EguiPrimaryContextPass, show::<G>.run_if(is_up()).in_set(Layer::Screen));
}

/// Opens it on some fields. If they name no algorithm, it is that of the overlay that asks, or else the last one.
pub fn open<G: Listed>(world: &mut World, fields: &Fields) -> Result<(), FieldError> {
    let mut fields = fields.clone();
    fields.set_some("algorithm", world.resource_mut::<Overlay>().stepped_level.take().map(G::algorithm_of));
    let mut study = Study::<G>::read(&fields)?;
    if let Some(before) = world.get_resource::<Bench<G>>().filter(|_| !fields.has("algorithm")) {
        study.algorithm = before.study.algorithm;
    }
    world.insert_resource(Bench { study, trace: None, is_asked: false });
    go_to(world, Screen::Workshop(G::KIND));
    Ok(())
}

fn open_sample<G: Listed>(world: &mut World, seed: Option<u64>) {
    let mut fields = Fields::default();
    fields.set_some("seed", seed);
    open::<G>(world, &fields).expect("every seed has a sample");
}

fn fill_bench<G: Listed>(world: &mut World) {
    world.insert_resource(Viewer::default());
    if !world.contains_resource::<Bench<G>>() {
        open_sample::<G>(world, None);
    }
}

impl<G: Listed> Bench<G> {
    fn choose(&mut self, algorithm: usize) {
        if algorithm < G::ALGORITHMS.len() && algorithm != self.study.algorithm {
            (self.study.algorithm, self.study.step, self.trace, self.is_asked) = (algorithm, 0, None, false);
        }
    }
}

fn obey_orders<G: Listed>(mut orders: MessageReader<Order>, mut bench: ResMut<Bench<G>>, dialogs: Res<Dialogs>) {
    for order in orders.read().filter(|_| dialogs.top().is_none()) {
        if let Order::Digit(digit @ 1..) = *order {
            bench.choose(digit as usize - 1);
        }
    }
}

fn think<G: Listed>(mut bench: ResMut<Bench<G>>, mut tracers: ResMut<Tracers<G>>, mut viewer: ResMut<Viewer>) {
    if !std::mem::replace(&mut bench.is_asked, true) {
        tracers.ask(LANE, (bench.study.subject.clone(), bench.study.algorithm));
        *viewer = Viewer::default();
    }
    if let Some(answer) = tracers.answer(LANE) {
        bench.study.step = answer.report.as_ref().map_or(0, |trace| bench.study.step.min(trace.steps.len() - 1));
        bench.trace = Some(answer.report);
    }
}

fn play_on<G: Listed>(
    mut bench: ResMut<Bench<G>>,
    mut viewer: ResMut<Viewer>,
    time: Res<Time<Real>>,
    mut rest: ResMut<Rest>,
) {
    let (Bench { study, trace: Some(Ok(trace)), .. }, Some(seconds)) = (&mut *bench, &mut viewer.playing) else {
        return;
    };
    rest.sway(true);
    *seconds += time.delta_secs();
    if *seconds >= STEP_SECONDS {
        study.step = (study.step + 1).min(trace.steps.len() - 1);
        viewer.playing = (study.step + 1 < trace.steps.len()).then_some(0.0);
        rest.stay_awake(true);
    }
}

fn show<G: GameUi>(
    mut gui: Gui,
    (mut bench, mut viewer, mut luck): (ResMut<Bench<G>>, ResMut<Viewer>, ResMut<Luck>),
    (art, keys): (Res<Art>, KeyNames),
    mut commands: Commands,
) {
    let Bench { study, trace, .. } = &*bench;
    let known = trace.as_ref().and_then(|trace| trace.as_ref().ok());
    let paint = |painter: &_, rect, board: usize, place| {
        known
            .into_iter()
            .for_each(|trace| G::paint_cell(painter, &art, rect, (&study.subject, &trace.boards[board]), place));
    };
    let slide = match trace {
        None => Err(msg!("common-thinking")),
        Some(Err(cause)) => Err(msg!("workshop-nothing-to-do", cause)),
        Some(Ok(trace)) => Ok(Slide {
            steps: &trace.steps,
            at: study.step,
            tree: &trace.tree,
            boards: Boards { size: trace.size, cell_width: G::CELL_WIDTH, has_rulers: G::HAS_RULERS, paint: &paint },
        }),
    };
    let titles = G::ALGORITHMS.iter().map(|algorithm| algorithm.title).collect();
    let scene =
        Scene { game: G::KIND, titles, algorithm: study.algorithm, key: G::ALGORITHMS[study.algorithm].key, slide };
    match layout::show(&mut gui, &keys, &scene, &mut viewer) {
        None => {}
        Some(Pressed::Step(step)) => bench.study.step = step,
        Some(Pressed::Algorithm(algorithm)) => bench.choose(algorithm),
        Some(Pressed::Game(game)) => commands.queue(move |world: &mut World| go_to(world, Screen::Workshop(game))),
        Some(Pressed::Another) => {
            let seed = luck.number();
            commands.queue(move |world: &mut World| open_sample::<G>(world, Some(seed)));
        }
        Some(Pressed::Link) => commands.queue(sharing::copy_fragment(bench.study.request().link(G::ID))),
        Some(Pressed::Back) => commands.queue(leave_workshop),
    }
}
