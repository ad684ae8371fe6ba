// Loads the game, and gives it what src/app/platform/browser/page.rs declares.
import init from "../glassbox.js";
import * as curtain from "./curtain.js";
import { fetchGame, keepForOffline } from "./download.js";
import { askForText, listen, nextEvent, setFragment } from "./events.js";
import { wakeSoundOnGesture } from "./sound.js";
import { openStorage } from "./storage.js";
import { startThinker } from "./thinker.js";
import { download, listenForFiles, paste, upload } from "./transfer.js";

const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("game"));
const isProbed = new URLSearchParams(location.search).has("probe");

function hasWebGl2() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return Boolean(context);
}

async function start() {
  if (!hasWebGl2()) {
    return curtain.fail("Glassbox needs WebGL2. Turn on hardware acceleration, or try another browser.");
  }
  const [storage, game] = await Promise.all([openStorage(), fetchGame(curtain.showProgress)]);
  const host = {
    ...storage,
    ...startThinker((cause) => curtain.fail(`The AI's worker stopped: ${cause}`)),
    nextEvent,
    setFragment,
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
  listen(canvas);
  listenForFiles();
  wakeSoundOnGesture();
  await init({ module_or_path: game });
}

start().catch((error) => curtain.fail(`Glassbox could not start: ${error.message}`));
