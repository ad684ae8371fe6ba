// Runs the searches. It stops between slices to hear new requests, so any search can be cancelled.
import init, { Thinker } from "./glassbox-worker.js";

const TURN_MS = 4;
const GZIP_MARK = 0x1f;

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

/** @param {Response} response */
async function unpack(response) {
  if (!response.ok) throw new Error(`the host answered ${response.status}`);
  const bytes = await response.arrayBuffer();
  // Some hosts mark a .gz file as encoded, and the browser then unpacks it.
  if (new Uint8Array(bytes)[0] !== GZIP_MARK) return bytes;
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

fetch("glassbox-worker_bg.wasm.gz")
  .then(async (response) => {
    await init({ module_or_path: await unpack(response) });
    thinker = new Thinker();
    askForTurn();
  })
  .catch(reportError);
