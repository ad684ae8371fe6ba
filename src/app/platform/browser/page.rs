//! What `web/page` does for the game.

use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

#[wasm_bindgen(js_namespace = glassbox)]
extern "C" {
    /// Whether the stored files have been read. Until then, the others here know nothing of them.
    #[wasm_bindgen(js_name = hasFiles)]
    pub fn has_files() -> bool;
    pub fn read(name: &str) -> Option<String>;
    pub fn write(name: &str, text: &str);
    pub fn remove(name: &str);
    pub fn names() -> Vec<String>;
    /// A number that changes with the file's text.
    pub fn stamp(name: &str) -> f64;

    pub fn ask(line: &str, request: &str);
    pub fn answer(line: &str) -> Option<String>;

    /// Whether the page came from a Glassbox server.
    #[wasm_bindgen(js_name = isServed)]
    pub fn is_served() -> bool;
    pub fn secret() -> String;
    /// Gives the socket's number.
    #[wasm_bindgen(js_name = openSocket)]
    pub fn open_socket(address: &str) -> u32;
    #[wasm_bindgen(js_name = sendOn)]
    pub fn send_on(socket: u32, text: &str);
    /// Its next message. An empty one is its end.
    #[wasm_bindgen(js_name = receiveOn)]
    pub fn receive_on(socket: u32) -> Option<String>;
    #[wasm_bindgen(js_name = closeSocket)]
    pub fn close_socket(socket: u32);

    /// What has happened to the page: a kind, a name and a text.
    #[wasm_bindgen(js_name = nextEvent)]
    pub fn next_event() -> Option<Vec<String>>;
    pub fn paste();
    pub fn upload();
    pub fn download(name: &str, text: &str);
    /// Answers with the notice if the clipboard takes the text, and otherwise shows the text.
    pub fn copy(text: &str, notice: &str);
    /// The page's address, without a fragment.
    pub fn address() -> String;

    /// A file of a language, once it has come. The first call starts to fetch it, and so does the next after a failure.
    #[wasm_bindgen(catch)]
    pub fn fetched(name: &str) -> Result<Option<Vec<u8>>, JsValue>;
    /// The tag of the first of the browser's languages that Glassbox speaks.
    #[wasm_bindgen(js_name = systemLanguage)]
    pub fn system_language() -> String;
    pub fn speak(tag: &str);

    /// Takes the screen as JSON, for the elements that a screen reader reads.
    pub fn mirror(json: &str);
    /// What was done to one of those: its id, an action and a value.
    #[wasm_bindgen(js_name = nextAction)]
    pub fn next_action() -> Option<Vec<String>>;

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
