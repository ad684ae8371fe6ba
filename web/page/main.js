// Loads the game, and gives it what src/app/platform/browser/page.rs declares.
import * as curtain from "./curtain.js";
import { fetchGame, fetchLanguage, fetched, keepForOffline } from "./download.js";
import { address, askForText, listen, nextEvent } from "./events.js";
import { mirror, nextAction } from "./mirror.js";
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

/**
 * The game says what is wrong with settings that cannot be read.
 * @param {string} settings
 */
function chosenLanguage(settings = "") {
  const chosen = /"language":\s*"([^"]*)"/.exec(settings);
  return languageOf(chosen ? [chosen[1]] : navigator.languages);
}

async function start() {
  const side = largestSide();
  if (!side) return curtain.fail(say("noWebGl"));
  const coming = fetchGame(curtain.showProgress).catch((error) => curtain.fail(say("noDownload", error.message)));
  const storage = await openStorage();
  const language = chosenLanguage(storage.read("settings.json"));
  speak(language);
  const [parts] = await Promise.all([coming, fetchLanguage(language)]);
  if (!parts) return;
  const host = {
    ...storage,
    ...sockets,
    ...startThinker(parts.worker, (cause) => curtain.fail(say("noWorker", cause))),
    fetched,
    speak,
    systemLanguage: () => languageOf(navigator.languages),
    mirror,
    nextAction,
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
    fail: (/** @type {string} */ cause) => curtain.fail(say("stopped", cause)),
    isProbed: () => isProbed,
    probe: (/** @type {string} */ json) => Object.assign(host, { seen: JSON.parse(json) }),
  };
  Object.assign(window, { glassbox: host });
  canvas.addEventListener("webglcontextlost", () => host.fail(say("noCard")));
  // Chromium leaves an emulated pixel ratio out of this size, and taps then miss. Without it the engine multiplies.
  Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
  keepCanvasWithin(side);
  listen(canvas);
  listenForFiles();
  wakeSoundOnGesture();
  const { default: init } = await import(URL.createObjectURL(parts.script));
  await init({ module_or_path: new Response(parts.game, { headers: { "Content-Type": "application/wasm" } }) });
}

start().catch((error) => curtain.fail(say("noStart", error.message)));
