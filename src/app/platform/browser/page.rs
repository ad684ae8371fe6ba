//! What `web/page` does for the game.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(js_namespace = glassbox)]
extern "C" {
    pub fn read(name: &str) -> Option<String>;
    pub fn write(name: &str, text: &str);
    pub fn remove(name: &str);
    pub fn names() -> Vec<String>;

    pub fn ask(line: &str, request: &str);
    pub fn answer(line: &str) -> Option<String>;

    /// What has happened to the page: a kind, a name and a text.
    #[wasm_bindgen(js_name = nextEvent)]
    pub fn next_event() -> Option<Vec<String>>;
    pub fn paste();
    pub fn upload();
    pub fn download(name: &str, text: &str);
    /// Puts a fragment in the address, and gives the whole address.
    #[wasm_bindgen(js_name = setFragment)]
    pub fn set_fragment(fragment: &str) -> String;

    /// What a person types for a field that a finger has tapped. `None` if it was no finger.
    #[wasm_bindgen(js_name = askForText)]
    pub fn ask_for_text(hint: &str, text: &str) -> Option<String>;
    #[wasm_bindgen(js_name = hasNoMouse)]
    pub fn has_no_mouse() -> bool;
    #[wasm_bindgen(js_name = hasDrawn)]
    pub fn has_drawn();
    pub fn fail(cause: &str);
    #[wasm_bindgen(js_name = isProbed)]
    pub fn is_probed() -> bool;
    pub fn probe(json: &str);
}
