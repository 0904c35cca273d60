// Reads the ring as a reader sees it, from the canvas's pixels alone.

/** The palette of the light theme. */
export const COLOR = { DB1: [0, 114, 178], DB2: [0, 158, 115], DB4: [230, 159, 0], DB5: [91, 63, 196], background: [251, 250, 248] };

/** The ring's canvas: `at(turn, radius)` gives a pixel, and `band` and `outerBand` are the radii of the two bands' middles. */
export async function readRingPixels(page) {
  const canvas = page.locator(".space canvas").first();
  const { width, height, data } = await canvas.evaluate((canvas) => {
    const { width, height, data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return { width, height, data: new Uint8Array(data.buffer).toBase64() };
  });
  const [bytes, box] = [Buffer.from(data, "base64"), await canvas.boundingBox()];
  const ratio = width / box.width;
  const offset = (turn, radius) => [radius * Math.sin(turn * 2 * Math.PI), -radius * Math.cos(turn * 2 * Math.PI)];
  const at = (turn, radius) => {
    const [x, y] = offset(turn, radius * ratio);
    const start = 4 * (Math.floor(height / 2 + y) * width + Math.floor(width / 2 + x));
    return [...bytes.subarray(start, start + 3)];
  };
  // The main band is the outermost circle that is colored all the way round.
  const isClosed = (radius) => Array.from({ length: 90 }, (_, step) => at(step / 90, radius)).every((pixel) => String(pixel) !== String([...bytes.subarray(0, 3)]));
  let edge = Math.floor(Math.min(box.width, box.height) / 2) - 2;
  while (edge > 0 && !isClosed(edge)) edge--;
  const pagePoint = (turn, radius) => offset(turn, radius).map((shift, axis) => shift + (axis ? box.y + box.height / 2 : box.x + box.width / 2));
  return { at, pagePoint, band: edge - 6, outerBand: edge + 6, width, box };
}
