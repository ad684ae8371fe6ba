// Loads the game, and gives it what src/app/platform/browser/page.rs declares.
import init from "../glassbox.js";
import * as curtain from "./curtain.js";
import { fetchGame, keepForOffline } from "./download.js";
import { address, askForText, listen, nextEvent } from "./events.js";
import * as sockets from "./socket.js";
import { wakeSoundOnGesture } from "./sound.js";
import { openStorage } from "./storage.js";
import { startThinker } from "./thinker.js";
import { copy, download, listenForFiles, paste, upload } from "./transfer.js";

const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("game"));
const isProbed = new URLSearchParams(location.search).has("probe");

/** The most pixels a side that the graphics card draws, or nothing without WebGL2. */
function largestSide() {
  const context = document.createElement("canvas").getContext("webgl2");
  const side = context && Math.min(...[context.MAX_TEXTURE_SIZE, context.MAX_RENDERBUFFER_SIZE].map((limit) => context.getParameter(limit)));
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return side;
}

/** @param {number} side */
function keepCanvasWithin(side) {
  const limit = () => document.body.style.setProperty("--largest-side", `${Math.floor(side / devicePixelRatio)}px`);
  limit();
  // Zooming changes the pixel ratio, and comes as a resize.
  addEventListener("resize", limit);
}

async function start() {
  const side = largestSide();
  if (!side) {
    return curtain.fail("Glassbox needs WebGL2. Turn on hardware acceleration, or try another browser.");
  }
  const [storage, game] = await Promise.all([openStorage(), fetchGame(curtain.showProgress)]);
  const host = {
    ...storage,
    ...sockets,
    ...startThinker((cause) => curtain.fail(`The AI's worker stopped: ${cause}`)),
    nextEvent,
    address,
    copy,
    askForText,
    paste,
    upload,
    download,
    hasNoMouse: () => matchMedia("(pointer: coarse)").matches,
    hasDrawn() {
      curtain.lift();
      canvas.focus();
      keepForOffline();
    },
    fail: (/** @type {string} */ cause) => curtain.fail(`Glassbox stopped: ${cause}`),
    isProbed: () => isProbed,
    probe: (/** @type {string} */ json) => Object.assign(host, { seen: JSON.parse(json) }),
  };
  Object.assign(window, { glassbox: host });
  canvas.addEventListener("webglcontextlost", () => host.fail("the browser took the graphics card away."));
  // Chromium leaves an emulated pixel ratio out of this size, and taps then miss. Without it the engine multiplies.
  Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
  keepCanvasWithin(side);
  listen(canvas);
  listenForFiles();
  wakeSoundOnGesture();
  await init({ module_or_path: game });
}

start().catch((error) => curtain.fail(`Glassbox could not start: ${error.message}`));
