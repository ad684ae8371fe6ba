// Carries requests to the worker, and holds its answers until the game asks for them.

/**
 * @param {Blob} code The worker's WebAssembly.
 * @param {(cause: string) => void} fail
 */
export function startThinker(code, fail) {
  /** @type {Record<string, string[]>} */
  const answers = {};
  const worker = new Worker(new URL("../worker.js", import.meta.url), { type: "module" });
  worker.postMessage(code);
  worker.onmessage = ({ data: [line, answer] }) => (answers[line] ??= []).push(answer);
  worker.onerror = (event) => {
    event.preventDefault();
    fail(event.message || say("noScript"));
  };
  return {
    ask: (/** @type {string} */ line, /** @type {string} */ request) => worker.postMessage([line, request]),
    answer: (/** @type {string} */ line) => answers[line]?.shift(),
  };
}
