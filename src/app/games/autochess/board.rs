//! The lower panel: the methods side by side, the top teams, the levelling path and the saved teams.

use bevy_egui::egui::{Ui, vec2};

use super::planner::{Shown, Tab};
use super::searches::METHODS;
use super::team_rows::TeamRow;
use super::{Planner, odds, tree};
use crate::app::art::Art;
use crate::app::base::theme::{self, Body, Small, text_scale};
use crate::app::widgets::{Button, chips, from_right, heading, is_narrow, paragraph, row, scrolling};
use crate::autochess::Team;
use crate::autochess::solve::{MAX_STATES, Method, Refusal};
use crate::locale::{Message, Separator, ToMessage, fixed, msg, percent};

const BODY: f32 = 216.0;
const LIST_ROW: f32 = 50.0;

/// The error is why a dropped unit did not join your team.
pub fn show(ui: &mut Ui, planner: &mut Planner, art: &Art) -> Result<(), Message> {
    ui.spacing_mut().item_spacing.y = 6.0;
    row(ui, 28.0, |ui| {
        let top = msg!("autochess-tab-top", top = planner.plan().request.top);
        let tabs = [
            (Tab::Methods, msg!("autochess-best-teams")),
            (Tab::Top, top),
            (Tab::Levelling, msg!("autochess-tab-levelling")),
            (Tab::Tree, msg!("autochess-search-tree")),
            (Tab::Odds, msg!("autochess-shop-odds")),
            (Tab::Saved, msg!("autochess-saved")),
        ];
        if chips(ui, &mut planner.tab, tabs) && planner.tab != Tab::Saved && planner.shown != Shown::Yours {
            planner.shown = Shown::BEST;
        }
        from_right(ui, |ui| show_status(ui, planner));
    });
    ui.spacing_mut().item_spacing.y = 0.0;
    let mut yours = Vec::new();
    match planner.tab {
        Tab::Methods => {
            let size = vec2(ui.available_width(), BODY / 4.0);
            // A phone shows only the first rows without scrolling.
            let mut rows: Vec<_> = METHODS.into_iter().map(Some).collect();
            rows.insert(if is_narrow(ui) { 1 } else { rows.len() }, None);
            for method in rows {
                match method {
                    Some(method) => _ = method_row(planner, method).show(ui, planner, art, size),
                    None => yours = your_row(planner).show(ui, planner, art, size),
                }
            }
        }
        Tab::Top => show_list(ui, planner, art, top_rows(planner), BODY),
        Tab::Levelling => {
            let caveat = msg!("autochess-best-each-size");
            row(ui, 22.0, |ui| paragraph(ui, caveat, Small, theme::DIM));
            show_list(ui, planner, art, levelling_rows(planner), BODY - 22.0);
        }
        Tab::Tree => tree::show(ui, planner),
        Tab::Odds => odds::show(ui, planner),
        Tab::Saved => show_saved(ui, planner, art),
    }
    match planner.dropped.take().filter(|(_, at)| ui.clip_rect().contains(*at)) {
        Some((unit, at)) => planner.add(unit, yours.iter().find(|(_, rect)| rect.contains(at)).map(|(out, _)| *out)),
        None => Ok(()),
    }
}

fn show_status(ui: &mut Ui, planner: &mut Planner) {
    let searches = &mut planner.searches;
    if searches.is_stopped && Button::new(msg!("autochess-search-again")).height(26.0).snug().show(ui) {
        searches.restart();
    } else if searches.is_slow() {
        searches.is_stopped = Button::new(msg!("common-stop")).height(26.0).warning(true).show(ui);
    }
    let (text, colour) = match planner.searches.outcome(Method::Exact).map(|outcome| &outcome.report) {
        Some(Ok(solution)) if solution.optimal && planner.roster.unmarked_exceptions().is_some() => {
            (msg!("autochess-may-be-illegal"), theme::WARNING)
        }
        Some(Ok(solution)) if solution.optimal => (msg!("autochess-proved-optimal"), theme::ACCENT),
        Some(Ok(solution)) => {
            let gap = solution.bound.zip(solution.teams.first()).map(|(bound, best)| bound - planner.value(best.team));
            (
                gap.map_or(msg!("autochess-no-team-yet"), |gap| {
                    msg!("autochess-gap-figure", value = planner.figure(gap))
                }),
                theme::WARNING,
            )
        }
        Some(Err(_)) => (msg!("autochess-no-team-fits"), theme::DANGER),
        None => return,
    };
    heading(ui, &text, Body, colour);
}

/// For a clause that begins a sentence.
pub fn capitalised(clause: Message) -> Message {
    let text = clause.to_string();
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect::<String>().to_message()
}

fn excuse(refusal: &Refusal) -> Message {
    capitalised(msg!("common-sentence", words = refusal))
}

fn waiting(planner: &Planner) -> Message {
    if planner.searches.is_stopped { msg!("autochess-stopped") } else { msg!("autochess-searching") }
}

/// "Greedy · 89.3%": its share of the best.
fn against_the_best(planner: &Planner, name: Message, team: Team) -> Message {
    let best = planner.searches.solution(Method::Exact).and_then(|solution| solution.teams.first());
    match best.map(|best| planner.value(best.team)).filter(|best| *best > 0.0 && !team.is_empty()) {
        Some(best) => Message::list(Separator::Dot, [name, percent(fixed(100.0 * planner.value(team) / best, 1))]),
        None => name,
    }
}

fn method_row(planner: &Planner, method: Method) -> TeamRow {
    let name = match method {
        Method::Exact => msg!("autochess-exact"),
        Method::Dp => msg!("autochess-dynamic"),
        Method::Greedy => msg!("autochess-greedy"),
    };
    let shown = Shown::Found(method, 0);
    let Some(outcome) = planner.searches.outcome(method) else {
        return TeamRow::new(shown, name, Message::default(), Err(waiting(planner)));
    };
    let milliseconds = outcome.elapsed.as_secs_f64() * 1e3;
    let time = msg!("autochess-milliseconds", time = fixed(milliseconds, u8::from(milliseconds < 9.95)));
    let (detail, team) = match &outcome.report {
        Ok(solution) => {
            let (nodes, saved) = (solution.nodes, solution.pruned);
            let effort = match method {
                Method::Exact => msg!("autochess-nodes-saved-cut", nodes, saved),
                Method::Dp => msg!("autochess-states-saved-merged", nodes, saved),
                Method::Greedy => msg!("autochess-units-weighed", nodes),
            };
            let team = solution.teams.first().map(|found| found.team).ok_or_else(|| waiting(planner));
            (effort, team)
        }
        Err(Refusal::TooManyStates) => {
            let words = msg!("autochess-too-large-method", max_states = MAX_STATES);
            (Message::default(), Err(words))
        }
        Err(refusal) => (Message::default(), Err(excuse(refusal))),
    };
    let share = team.clone().ok().filter(|_| method != Method::Exact).unwrap_or_default();
    TeamRow::new(shown, Message::list(Separator::Dot, [against_the_best(planner, name, share), time]), detail, team)
}

fn summary(planner: &Planner, team: Team) -> Message {
    msg!("autochess-active-traits-gold", traits = planner.worth(team).active_traits, gold = planner.roster.gold(team))
}

fn your_row(planner: &Planner) -> TeamRow {
    let (yours, size) = (planner.plan().yours, planner.plan().request.size);
    let (title, detail) = match planner.roster.slots(yours) {
        _ if let Some([unit, _]) = planner.roster.clash(yours) => (
            msg!("autochess-yours-not-legal"),
            msg!("autochess-two-forms", family = planner.roster.units()[unit].family()),
        ),
        _ if yours.is_empty() => (msg!("autochess-yours"), msg!("autochess-pick-units-add")),
        slots if slots > size.into() => {
            (msg!("autochess-yours-too-large"), msg!("autochess-slots-of-slots", slots, size))
        }
        _ => (against_the_best(planner, msg!("autochess-yours"), yours), summary(planner, yours)),
    };
    TeamRow::new(Shown::Yours, title, detail, Ok(yours))
}

fn top_rows(planner: &Planner) -> Vec<TeamRow> {
    let Some(solution) = planner.searches.solution(Method::Exact).filter(|solution| !solution.teams.is_empty()) else {
        return vec![method_row(planner, Method::Exact)];
    };
    let rows = solution.teams.iter().enumerate().map(|(rank, found)| {
        let title = against_the_best(planner, msg!("autochess-no-rank", rank = rank + 1), found.team);
        let familiar = if rank == 0 { Team::default() } else { solution.teams[0].team };
        TeamRow {
            familiar,
            ..TeamRow::new(Shown::Found(Method::Exact, rank), title, summary(planner, found.team), Ok(found.team))
        }
    });
    rows.collect()
}

/// Sizes that are too small for the locks are left out.
fn levelling_rows(planner: &Planner) -> Vec<TeamRow> {
    let (request, mut before) = (&planner.plan().request, Team::default());
    let least = planner.roster.slots(request.locked).clamp(1, request.size.into()) as u8;
    let rows = (least..=request.size).map(|size| {
        let team = planner
            .searches
            .at_size(size)
            .map_or_else(|| Err(waiting(planner)), |found| found.map_err(|refusal| excuse(&refusal)));
        let familiar = team.as_ref().map_or(before, |team| std::mem::replace(&mut before, *team));
        let detail = team.as_ref().map(|team| {
            msg!(
                "autochess-buy-sell-gold",
                bought = (*team - familiar).len(),
                sold = (familiar - *team).len(),
                gold = planner.roster.gold(*team)
            )
        });
        TeamRow {
            familiar,
            ..TeamRow::new(Shown::Size(size), msg!("autochess-level-size", size), detail.unwrap_or_default(), team)
        }
    });
    rows.collect()
}

fn show_list(ui: &mut Ui, planner: &mut Planner, art: &Art, rows: Vec<TeamRow>, height: f32) {
    scrolling(ui, if planner.tab == Tab::Top { "top" } else { "sizes" }, height, |ui| {
        rows.iter().for_each(|row| _ = row.show(ui, planner, art, vec2(ui.available_width(), LIST_ROW)));
    });
}

fn show_saved(ui: &mut Ui, planner: &mut Planner, art: &Art) {
    let (team, saved) = (planner.shown_team(), planner.plan().saved.clone());
    row(ui, 34.0, |ui| {
        let text = if saved.contains(&team) {
            msg!("autochess-team-saved")
        } else {
            msg!("autochess-save-name", name = planner.shown.name())
        };
        if Button::new(&text).height(28.0).enabled(!team.is_empty() && !saved.contains(&team)).show(ui) {
            planner.edit(|plan| plan.saved.push(team));
        }
        paragraph(ui, msg!("autochess-each-roster-keeps"), Body, theme::DIM);
    });
    scrolling(ui, "saved", BODY - 34.0, |ui| {
        for (place, team) in saved.into_iter().enumerate() {
            row(ui, LIST_ROW, |ui| {
                let title = against_the_best(planner, msg!("autochess-team-place", place = place + 1), team);
                let size = vec2(ui.available_width() - 100.0 * text_scale(ui.ctx()), LIST_ROW);
                TeamRow::new(Shown::Saved(place), title, summary(planner, team), Ok(team)).show(ui, planner, art, size);
                if Button::new(msg!("autochess-delete"))
                    .named(format_args!("delete/{}", place + 1))
                    .height(26.0)
                    .width(60.0)
                    .show(ui)
                {
                    planner.edit(|plan| _ = plan.saved.remove(place));
                    planner.shown = Shown::BEST;
                }
            });
        }
    });
}
