/** Decoding a screenshot. The engine reads only pixels, so it needs no decoder of its own. */

import { Failure, REFUSED } from "./failure.js";

const MAX_PIXELS = 50_000_000;
const MAX_SIDE = 1600; // Letters stay legible at this size.
const HEIC = /^.{4}ftyp(hei[cmsx]|hev[cx]|m[is]f1)/s;

/** @param {Blob} file */
export async function pixelsOf(file) {
  const image = await load(file);
  const { naturalWidth, naturalHeight } = image;
  if (naturalWidth * naturalHeight > MAX_PIXELS) {
    const size = `${naturalWidth} by ${naturalHeight} pixels`;
    throw new Failure(REFUSED, `the picture is ${size}, and the most is 50 million: crop it`);
  }
  const scale = Math.min(1, MAX_SIDE / Math.max(naturalWidth, naturalHeight));
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(naturalWidth * scale));
  canvas.height = Math.max(1, Math.round(naturalHeight * scale));
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Failure(REFUSED, "there is too little memory to open the picture");
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return context.getImageData(0, 0, canvas.width, canvas.height);
}

/**
 * An image element knows its size before it decodes, so a huge one is refused at no cost.
 * @param {Blob} file
 */
async function load(file) {
  const image = new Image();
  const address = URL.createObjectURL(file);
  try {
    await new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src: address }));
    return image;
  } catch {
    throw new Failure(REFUSED, await whyUnreadable(file));
  } finally {
    URL.revokeObjectURL(address);
  }
}

/** @param {Blob} file */
async function whyUnreadable(file) {
  const head = file.slice(0, 12).text();
  return HEIC.test(await head.catch(() => ""))
    ? "this browser cannot open a HEIC picture: save it as PNG or JPEG, or take a screenshot of it"
    : "the file is damaged, or is not a picture: use a PNG or JPEG screenshot";
}
