// Runs the searches. It stops between slices to hear new requests, so any search can be cancelled.
import init, { Thinker } from "./glassbox-worker.js";

const TURN_MS = 4;

/** @type {[string, string][]} */
const requests = [];
/** @type {Thinker | undefined} */
let thinker;
let isTurnDue = false;
// A message, unlike a timer, is not slowed by the browser.
const turns = new MessageChannel();

function askForTurn() {
  if (!isTurnDue) turns.port2.postMessage(null);
  isTurnDue = true;
}

turns.port1.onmessage = () => {
  isTurnDue = false;
  if (!thinker) return;
  for (const [line, request] of requests.splice(0)) thinker.receive(line, request);
  for (const end = performance.now() + TURN_MS; !thinker.isIdle() && performance.now() < end; ) {
    const answer = thinker.work();
    if (answer) postMessage(answer);
  }
  if (!thinker.isIdle()) askForTurn();
};

onmessage = ({ data }) => {
  requests.push(data);
  askForTurn();
};

// Bytes, not a stream, because a plain host may not know the type of a .wasm file.
fetch("glassbox-worker_bg.wasm")
  .then(async (response) => {
    await init({ module_or_path: await response.arrayBuffer() });
    thinker = new Thinker();
    askForTurn();
  })
  .catch(reportError);
