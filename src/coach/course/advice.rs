//! The one thing that a player should do next.

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::{Career, MOST_STARS, Stop, Task, path};
use crate::game::Idea;
use crate::games::GameKind;
use crate::locale::{Message, msg};

/// The latest reviews that count.
pub(crate) const RECENT: usize = 3;
/// An idea that has lost less than half a mistake is no reason to leave the path.
const LEAST_LOSS: f32 = 5.0;

/// Advice is dropped once the player has done this many other stops instead.
const PASSED_OVER: usize = 3;

/// A review's record, and what each fault lost in it.
pub(crate) type Faults<'a> = (&'a str, Vec<(&'a Idea, f32)>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Next {
    /// By its place on the path.
    Stop(usize),
    /// So many of the player's own, which are due.
    Mistakes(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Advice {
    pub game: GameKind,
    pub next: Next,
    /// Why, unless it is only the next on the path.
    pub reason: Message,
}

impl Advice {
    pub fn title(&self) -> Message {
        match self.next {
            Next::Mistakes(mistakes) => msg!("path-your-mistakes", mistakes),
            Next::Stop(place) => match &path(self.game)[place] {
                stop @ Stop { task: Task::Rival(_), .. } => msg!("path-play-rival", rival = stop.title()),
                stop => stop.title(),
            },
        }
    }
}

/// The stop for the costliest recent idea that has not been practised since it was last seen.
fn remedy(game: GameKind, career: &Career, stars: &[u8], recent: &[Faults]) -> Option<Advice> {
    let mut losses: BTreeMap<&Idea, f32> = BTreeMap::new();
    recent.iter().flat_map(|(_, faults)| faults).for_each(|(idea, loss)| *losses.entry(idea).or_default() += loss);
    let mut losses = Vec::from_iter(losses.into_iter().filter(|(_, loss)| *loss >= LEAST_LOSS));
    losses.sort_by(|a, b| b.1.total_cmp(&a.1));
    losses.into_iter().find_map(|(idea, _)| {
        let seen: Vec<&str> = recent
            .iter()
            .filter(|(_, faults)| faults.iter().any(|(own, _)| *own == idea))
            .map(|(name, _)| *name)
            .collect();
        let helpful: Vec<usize> = (0..stars.len()).filter(|place| path(game)[*place].helps_with(game, idea)).collect();
        let is_done = |place: &usize| {
            career.practised.get(&path(game)[*place].id()).is_some_and(|review| review.as_str() >= seen[0])
        };
        // One that is new to the player, or else a drill, which has fresh positions.
        let drill = helpful.iter().find(|place| matches!(path(game)[**place].task, Task::Drill(_)));
        let place = helpful.first().filter(|place| stars[**place] == 0).or(drill).or(helpful.first())?;
        let reason = msg!("path-it-cost-you", idea = idea.title(), games = seen.len(), recent = recent.len());
        let is_passed_over =
            career.practised.values().filter(|review| review.as_str() >= seen[0]).count() >= PASSED_OVER;
        (!helpful.iter().any(is_done) && !is_passed_over).then_some(Advice { game, next: Next::Stop(*place), reason })
    })
}

/// `stars` has those of each stop, and `reviews` the player's own of this game, the newest first.
pub(crate) fn advise(game: GameKind, career: &Career, stars: &[u8], reviews: &[Faults], today: Date) -> Advice {
    let mistakes = Some(career.due(today).len()).filter(|due| *due > 0);
    let recall = mistakes.map(|due| Advice { game, next: Next::Mistakes(due), reason: msg!("path-mistakes-reason") });
    remedy(game, career, stars, &reviews[..reviews.len().min(RECENT)]).or(recall).unwrap_or_else(|| {
        let last = path(game).iter().position(|stop| career.last_stop.as_ref() == Some(&stop.id())).unwrap_or(0);
        let onwards = (last..stars.len()).chain(0..last);
        let place = onwards
            .clone()
            .find(|place| stars[*place] == 0)
            .or(onwards.clone().find(|place| stars[*place] < MOST_STARS));
        Advice { game, next: Next::Stop(place.unwrap_or(stars.len().saturating_sub(1))), reason: Message::default() }
    })
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::coach::course::career::Mistake;
    use crate::locale::Key;

    #[test]
    fn the_costliest_idea_comes_first_until_it_is_practised_and_then_mistakes_and_the_path() {
        let (game, today, mut career) = (GameKind::Pairs, date(2026, 5, 5), Career::default());
        let [covered, dig]: [Idea; 2] = [Key("idea-covered-trigger").into(), Key("idea-missed-dig").into()];
        let mut reviews = vec![("2", vec![(&covered, 12.0), (&dig, 15.0)]), ("1", vec![(&covered, 9.0)])];
        let mut stars = vec![0; path(game).len()];
        stars[..2].fill(1);
        let next = |career: &Career, stars: &[u8], reviews: &[Faults]| match advise(game, career, stars, reviews, today)
            .next
        {
            Next::Stop(place) => path(game)[place].id(),
            Next::Mistakes(_) => "mistakes".to_owned(),
        };
        assert_eq!(next(&career, &stars, &reviews), "lesson-pairs-spare");
        assert!(advise(game, &career, &stars, &reviews, today).reason.to_string().contains("2 of your last 2"));
        career.practised.insert("lesson-pairs-spare".into(), "2".into());
        assert_eq!(next(&career, &stars, &reviews), "lesson-pairs-digging");
        career.practised.insert("drill-pairs-dig".into(), "2".into());
        assert_eq!(next(&career, &stars, &reviews), path(game)[2].id());
        career.last_stop = Some("chain-5".into());
        let skipped: Vec<u8> = path(game).iter().map(|stop| u8::from(stop.id() == "chain-5")).collect();
        assert_eq!(next(&career, &skipped, &reviews), "rival-clover");
        career
            .mistakes
            .insert("1#0".into(), Some(Mistake { record: "1".into(), turn: 0, idea: None, mended: 0, due: today }));
        assert_eq!(next(&career, &stars, &reviews), "mistakes");
        reviews.insert(0, ("3", vec![(&covered, 10.0)]));
        stars.fill(1);
        assert_eq!(next(&career, &stars, &reviews), "drill-pairs-spare");
    }
}
