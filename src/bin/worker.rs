//! The browser's thinker: a [`Worker`](glassbox::worker::Worker) for `web/worker.js` to drive.

#[cfg(target_arch = "wasm32")]
mod exports {
    use glassbox::worker::Worker;
    use wasm_bindgen::prelude::wasm_bindgen;

    #[wasm_bindgen]
    #[derive(Default)]
    pub struct Thinker(Worker);

    #[wasm_bindgen]
    impl Thinker {
        #[wasm_bindgen(constructor)]
        pub fn new() -> Self {
            Self::default()
        }

        pub fn receive(&mut self, line: &str, request: &str) -> Result<(), String> {
            self.0.receive(line, request)
        }

        #[wasm_bindgen(js_name = isIdle)]
        pub fn is_idle(&self) -> bool {
            self.0.is_idle()
        }

        /// The line and the answer, if there is news.
        pub fn work(&mut self) -> Option<Vec<String>> {
            self.0.work().map(|(line, answer)| vec![line.to_owned(), answer])
        }
    }
}

fn main() {}
