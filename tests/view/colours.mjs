// How far apart colours look to readers with each kind of colour-blindness.

// Has the browser paint the colours under its own simulation, and reads them from a screenshot.
export async function seenAs(page, type, colours) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setEmulatedVisionDeficiency", { type });
  await page.evaluate((fills) => {
    const stops = fills.map((fill, index) => `${fill} ${index * 10}px ${index * 10 + 10}px`);
    const strip = document.body.appendChild(document.createElement("div"));
    strip.style = `position:fixed;inset:0;background:linear-gradient(90deg,${stops})`;
  }, colours);
  const shot = await page.screenshot({ clip: { x: 0, y: 0, width: 100, height: 1 } });
  return page.evaluate(async ([bytes, count]) => {
    const canvas = new OffscreenCanvas(100, 1).getContext("2d");
    canvas.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
    const { data } = canvas.getImageData(0, 0, 100, 1);
    const pixel = (x) => [...data.slice(4 * x, 4 * x + 3)];
    return Array.from({ length: count }, (_, index) => pixel(index * 10 + 5));
  }, [[...shot], colours.length]);
}

function lab(rgb) {
  const [r, g, b] = rgb.map((byte) => byte / 255)
    .map((value) => (value > 0.04045 ? ((value + 0.055) / 1.055) ** 2.4 : value / 12.92));
  const [x, y, z] = [
    (0.4124 * r + 0.3576 * g + 0.1805 * b) / 0.9505,
    0.2126 * r + 0.7152 * g + 0.0722 * b,
    (0.0193 * r + 0.1192 * g + 0.9505 * b) / 1.089,
  ].map((value) => (value > 0.008856 ? Math.cbrt(value) : 7.787 * value + 16 / 116));
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

// The least CIE76 difference between any two. About 2 can just be noticed.
export function leastDifference(colours) {
  const points = colours.map(lab);
  const distance = (a, b) => Math.hypot(...a.map((value, axis) => value - b[axis]));
  const toEarlier = (a, index) => points.slice(0, index).map((b) => distance(a, b));
  return Math.min(...points.flatMap(toEarlier));
}
