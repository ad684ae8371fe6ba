//! The lower panel: the methods side by side, the top teams, the levelling path and the saved teams.

use bevy_egui::egui::{Ui, vec2};

use super::planner::{Shown, Tab};
use super::searches::METHODS;
use super::team_rows::TeamRow;
use super::{Planner, odds, tree};
use crate::app::art::Art;
use crate::app::theme;
use crate::app::widgets::{Button, chips, from_right, heading, is_narrow, paragraph, row, scrolling};
use crate::autochess::Team;
use crate::autochess::solve::{MAX_STATES, Method, Refusal};
use crate::text::{counted, thousands};

const BODY: f32 = 216.0;
const LIST_ROW: f32 = 50.0;

/// The error is why a dropped unit did not join your team.
pub fn show(ui: &mut Ui, planner: &mut Planner, art: &Art) -> Result<(), String> {
    ui.spacing_mut().item_spacing.y = 6.0;
    row(ui, 28.0, |ui| {
        let top = format!("Top {}", planner.plan().request.top);
        let tabs = [
            (Tab::Methods, "Best teams"),
            (Tab::Top, &top),
            (Tab::Levelling, "Levelling"),
            (Tab::Tree, "Search tree"),
            (Tab::Odds, "Shop odds"),
            (Tab::Saved, "Saved"),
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
            let caveat = "The best at each size, whatever the shop offers. A cost limit gives early teams.";
            row(ui, 22.0, |ui| paragraph(ui, caveat, 12.5, theme::DIM));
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
    if searches.is_stopped && Button::new("Search again").height(26.0).snug().show(ui) {
        searches.restart();
    } else if searches.is_slow() {
        searches.is_stopped = Button::new("Stop").height(26.0).warning(true).show(ui);
    }
    let (text, colour) = match planner.searches.outcome(Method::Exact).map(|outcome| &outcome.report) {
        Some(Ok(solution)) if solution.optimal && planner.roster.unmarked_exceptions().is_some() => {
            ("may be illegal".to_owned(), theme::WARNING)
        }
        Some(Ok(solution)) if solution.optimal => ("proved optimal".to_owned(), theme::ACCENT),
        Some(Ok(solution)) => {
            let gap = solution.bound.zip(solution.teams.first()).map(|(bound, best)| bound - planner.value(best.team));
            (gap.map_or("no team yet".to_owned(), |gap| format!("gap {}", planner.figure(gap))), theme::WARNING)
        }
        Some(Err(_)) => ("no team fits".to_owned(), theme::DANGER),
        None => return,
    };
    heading(ui, &text, 13.5, colour);
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn excuse(refusal: &Refusal) -> String {
    capitalised(&format!("{refusal}."))
}

fn waiting(planner: &Planner) -> String {
    if planner.searches.is_stopped { "Stopped." } else { "Searching…" }.to_owned()
}

/// "Greedy · 89.3%": its share of the best.
fn against_the_best(planner: &Planner, name: &str, team: Team) -> String {
    let best = planner.searches.solution(Method::Exact).and_then(|solution| solution.teams.first());
    match best.map(|best| planner.value(best.team)).filter(|best| *best > 0.0 && !team.is_empty()) {
        Some(best) => format!("{name} · {:.1}%", 100.0 * planner.value(team) / best),
        None => name.to_owned(),
    }
}

fn method_row(planner: &Planner, method: Method) -> TeamRow {
    let (name, steps, savings) = match method {
        Method::Exact => ("Exact", "node", " cut"),
        Method::Dp => ("Dynamic", "state", " merged"),
        Method::Greedy => ("Greedy", "unit", ""),
    };
    let shown = Shown::Found(method, 0);
    let Some(outcome) = planner.searches.outcome(method) else {
        return TeamRow::new(shown, name.to_owned(), String::new(), Err(waiting(planner)));
    };
    let milliseconds = outcome.elapsed.as_secs_f64() * 1e3;
    let time = format!("{milliseconds:.0$} ms", usize::from(milliseconds < 9.95));
    let (detail, team) = match &outcome.report {
        Ok(solution) => {
            let saved = if savings.is_empty() {
                " weighed".to_owned()
            } else {
                format!(", {}{savings}", thousands(solution.pruned))
            };
            let team = solution.teams.first().map(|found| found.team).ok_or_else(|| waiting(planner));
            (format!("{}{saved}", counted(solution.nodes, steps)), team)
        }
        Err(Refusal::TooManyStates) => {
            let words = format!("Too large for this method, which keeps at most {} states.", thousands(MAX_STATES));
            (String::new(), Err(words))
        }
        Err(refusal) => (String::new(), Err(excuse(refusal))),
    };
    let share = team.clone().ok().filter(|_| method != Method::Exact).unwrap_or_default();
    TeamRow::new(shown, format!("{} · {time}", against_the_best(planner, name, share)), detail, team)
}

fn summary(planner: &Planner, team: Team) -> String {
    format!(
        "{} · {} gold",
        counted(planner.worth(team).active_traits.into(), "active trait"),
        planner.roster.gold(team)
    )
}

fn your_row(planner: &Planner) -> TeamRow {
    let (yours, size) = (planner.plan().yours, planner.plan().request.size);
    let (title, detail) = match planner.roster.slots(yours) {
        _ if let Some([unit, _]) = planner.roster.clash(yours) => {
            ("Yours · not legal".to_owned(), format!("two forms of {}", planner.roster.units()[unit].family()))
        }
        _ if yours.is_empty() => ("Yours".to_owned(), "Pick units to add them".to_owned()),
        slots if slots > size.into() => {
            ("Yours · too large".to_owned(), format!("{slots} of {}", counted(size.into(), "slot")))
        }
        _ => (against_the_best(planner, "Yours", yours), summary(planner, yours)),
    };
    TeamRow::new(Shown::Yours, title, detail, Ok(yours))
}

fn top_rows(planner: &Planner) -> Vec<TeamRow> {
    let Some(solution) = planner.searches.solution(Method::Exact).filter(|solution| !solution.teams.is_empty()) else {
        return vec![method_row(planner, Method::Exact)];
    };
    let rows = solution.teams.iter().enumerate().map(|(rank, found)| {
        let title = against_the_best(planner, &format!("No. {}", rank + 1), found.team);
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
            format!(
                "buy {}, sell {} · {} gold",
                (*team - familiar).len(),
                (familiar - *team).len(),
                planner.roster.gold(*team)
            )
        });
        TeamRow {
            familiar,
            ..TeamRow::new(Shown::Size(size), format!("Level {size}"), detail.unwrap_or_default(), team)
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
            "This team is saved".to_owned()
        } else {
            format!("Save {}", planner.shown.name())
        };
        if Button::new(&text).height(28.0).enabled(!team.is_empty() && !saved.contains(&team)).show(ui) {
            planner.edit(|plan| plan.saved.push(team));
        }
        paragraph(ui, "Each roster keeps its own teams, locks and limits.", 13.5, theme::DIM);
    });
    scrolling(ui, "saved", BODY - 34.0, |ui| {
        for (place, team) in saved.into_iter().enumerate() {
            row(ui, LIST_ROW, |ui| {
                let title = against_the_best(planner, &format!("Team {}", place + 1), team);
                let size = vec2(ui.available_width() - 70.0, LIST_ROW);
                TeamRow::new(Shown::Saved(place), title, summary(planner, team), Ok(team)).show(ui, planner, art, size);
                if Button::new("Delete").height(26.0).width(60.0).show(ui) {
                    planner.edit(|plan| _ = plan.saved.remove(place));
                    planner.shown = Shown::BEST;
                }
            });
        }
    });
}
