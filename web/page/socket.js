// WebSockets for rooms. Messages wait here until the game's next frame.

/** @type {Map<number, { socket?: WebSocket, unsent: string[], received: string[] }>} */
const lines = new Map();
let lastNumber = 0;

export const isServed = () => document.querySelector("meta[name=glassbox-server]") !== null;

export function secret() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {string} address */
export function openSocket(address) {
  const [unsent, received] = /** @type {string[][]} */ ([[], []]);
  lines.set(++lastNumber, { unsent, received });
  try {
    const socket = new WebSocket(address);
    socket.onopen = () => unsent.splice(0).forEach((text) => socket.send(text));
    socket.onmessage = ({ data }) => received.push(String(data));
    socket.onclose = () => received.push("");
    lines.set(lastNumber, { socket, unsent, received });
  } catch {
    // A secure page may not open a plain connection.
    received.push("");
  }
  return lastNumber;
}

/**
 * @param {number} number
 * @param {string} text
 */
export function sendOn(number, text) {
  const line = lines.get(number);
  if (line?.socket?.readyState === WebSocket.OPEN) line.socket.send(text);
  else line?.unsent.push(text);
}

/** @param {number} number */
export function receiveOn(number) {
  return lines.get(number)?.received.shift();
}

/** @param {number} number */
export function closeSocket(number) {
  lines.get(number)?.socket?.close();
  lines.delete(number);
}
