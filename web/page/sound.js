/** A browser holds sound back until a gesture, and the engine opens its output before any. A hidden tab is silent. */
export function wakeSoundOnGesture() {
  if (!window.AudioContext) return;
  /** @type {Set<AudioContext>} */
  const outputs = new Set();
  // The engine has already taken the constructor, so its output is known by its own attempt to start it.
  const { resume } = AudioContext.prototype;
  AudioContext.prototype.resume = function () {
    outputs.add(this);
    return document.hidden ? this.suspend() : resume.call(this);
  };
  const wake = () => outputs.forEach((output) => output.state === "closed" || output.resume());
  for (const gesture of ["keydown", "pointerdown", "pointerup"]) addEventListener(gesture, wake, { capture: true });
  document.addEventListener("visibilitychange", wake);
}
