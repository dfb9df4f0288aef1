// Tells the app when each tap was made. A busy page or network can bunch two touches or pull them apart, so their
// arrival says little about whether the second was meant.

let touched = null;
for (const kind of ["pointerup", "click", "keydown"]) {
  addEventListener(kind, (event) => (touched = event.timeStamp), true);
}

// How Flet's client ends the packet of a click, in MessagePack: "click", and then "data" with nothing in it.
const ENDING = [0xa5, ...new TextEncoder().encode("click"), 0xa4, ...new TextEncoder().encode("data"), 0xc0];

// The packet, with the time as its data if it is a click.
export function stamped(packet) {
  if (touched === null || typeof packet === "string") return packet;
  const bytes = packet instanceof ArrayBuffer ? new Uint8Array(packet) : packet;
  if (!ENDING.every((byte, at) => bytes[bytes.length - ENDING.length + at] === byte)) return packet;
  const longer = new Uint8Array(bytes.length + 8);
  longer.set(bytes);
  longer[bytes.length - 1] = 0xcb;
  new DataView(longer.buffer).setFloat64(bytes.length, touched);
  return longer;
}
