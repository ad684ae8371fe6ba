// Carries requests to the worker, and holds its answers until the game asks for them.

/** @param {(cause: string) => void} fail */
export function startThinker(fail) {
  /** @type {Record<string, string[]>} */
  const answers = {};
  const worker = new Worker(new URL("../worker.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data: [line, answer] }) => (answers[line] ??= []).push(answer);
  worker.onerror = (event) => {
    event.preventDefault();
    fail(event.message || "it could not be downloaded.");
  };
  return {
    ask: (/** @type {string} */ line, /** @type {string} */ request) => worker.postMessage([line, request]),
    answer: (/** @type {string} */ line) => answers[line]?.shift(),
  };
}
