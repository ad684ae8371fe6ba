/** A browser holds sound back until a gesture, and the engine opens its output before any. */
export function wakeSoundOnGesture() {
  if (!window.AudioContext) return;
  /** @type {AudioContext[]} */
  const outputs = [];
  window.AudioContext = class extends AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      outputs.push(this);
    }
  };
  const wake = () => outputs.filter(({ state }) => state !== "closed").forEach((output) => output.resume());
  for (const gesture of ["keydown", "pointerdown", "pointerup"]) addEventListener(gesture, wake, { capture: true });
}
