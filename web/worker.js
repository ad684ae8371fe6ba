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

/** @param {Blob} code */
async function start(code) {
  await init({ module_or_path: await code.arrayBuffer() });
  thinker = new Thinker();
  askForTurn();
}

onmessage = ({ data }) => {
  if (data instanceof Blob) return void start(data).catch(reportError);
  requests.push(data);
  askForTurn();
};
