//! How an algorithm tells of its steps, at no cost when nobody listens.

/// Whoever follows an algorithm. The algorithm is compiled once for each, so with [`Untraced`] its notes are no code at all.
pub(crate) trait Tracer<Event> {
    /// Work that is usually shared between threads stays on this one if so.
    const IS_ON: bool;

    fn note(&mut self, event: impl FnOnce() -> Event);
}

/// Nobody.
pub(crate) struct Untraced;

impl<Event> Tracer<Event> for Untraced {
    const IS_ON: bool = false;

    #[inline(always)]
    fn note(&mut self, _: impl FnOnce() -> Event) {}
}

impl<Event> Tracer<Event> for Vec<Event> {
    const IS_ON: bool = true;

    fn note(&mut self, event: impl FnOnce() -> Event) {
        self.push(event());
    }
}
