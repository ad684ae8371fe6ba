// The loading screen, which also says why the game cannot run.

const [curtain, status, reload] = ["curtain", "status", "reload"].map(
  (id) => /** @type {HTMLElement} */ (document.getElementById(id)),
);
const progress = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
let hasFailed = false;

/** @param {number} share */
export function showProgress(share) {
  if (hasFailed) return;
  progress.value = share;
  status.textContent = share < 1 ? say("progress", Math.floor(100 * share)) : say("starting");
}

export function lift() {
  curtain.hidden = !hasFailed;
}

/**
 * The first failure stays, since later ones follow from it.
 * @param {string} message
 */
export function fail(message) {
  if (hasFailed) return;
  hasFailed = true;
  status.textContent = message;
  curtain.hidden = reload.hidden = false;
  progress.hidden = true;
}
