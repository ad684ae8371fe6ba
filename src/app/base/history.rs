//! Undo and redo over whole values.

const MOST_STEPS: usize = 1000;

pub struct History<T> {
    past: Vec<T>,
    now: T,
    future: Vec<T>,
    is_edited: bool,
}

impl<T> History<T> {
    pub fn new(now: T) -> Self {
        Self { past: Vec::new(), now, future: Vec::new(), is_edited: false }
    }

    pub fn now(&self) -> &T {
        &self.now
    }

    /// With `joins_last`, the change is undone together with the one before, as in a brush stroke.
    pub fn change(&mut self, next: T, joins_last: bool) {
        let before = std::mem::replace(&mut self.now, next);
        if !joins_last {
            self.past.push(before);
            self.past.drain(..self.past.len().saturating_sub(MOST_STEPS));
        }
        self.future.clear();
        self.is_edited = true;
    }

    /// Whether the present value is a person's own work, rather than one that was opened.
    pub fn is_edited(&self) -> bool {
        self.is_edited
    }

    /// Notes that the present value came from elsewhere.
    pub fn mark_opened(&mut self) {
        self.is_edited = false;
    }

    /// Changes the value in every step, so that no undo takes the change back.
    pub fn amend(&mut self, change: impl Fn(&mut T)) {
        self.past.iter_mut().chain([&mut self.now]).chain(&mut self.future).for_each(change);
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        self.is_edited |= self.can_undo();
        self.future.extend(self.past.pop().map(|before| std::mem::replace(&mut self.now, before)));
    }

    pub fn redo(&mut self) {
        self.is_edited |= self.can_redo();
        self.past.extend(self.future.pop().map(|after| std::mem::replace(&mut self.now, after)));
    }
}
