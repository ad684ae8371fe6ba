// What wasm-bindgen writes for the game.
export default function init(options: { module_or_path: Response }): Promise<unknown>;
