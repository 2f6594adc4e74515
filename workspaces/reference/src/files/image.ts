const LARGEST_BYTES = 3_750_000; // 5 MB in base64
const LONGEST_SIDE = 8000;
const PNG_SIGNATURE = "89504e470d0a1a0a";

type Size = [width: number, height: number];

/** A data URL. Throws for an image that a provider would reject, since it would do so in every later request. */
export function imageUrl(bytes: Buffer): string {
  const isPng = bytes.toString("hex", 0, 8) === PNG_SIGNATURE;
  const size = isPng ? pngSize(bytes) : jpegSize(bytes);
  if (!size || size.includes(0)) throw new Error("the image is damaged, or is neither PNG nor JPEG");
  if (bytes.length > LARGEST_BYTES || Math.max(...size) > LONGEST_SIDE) {
    throw new Error(`the image is too large: ${size.join(" by ")} pixels, ${bytes.length} bytes`);
  }
  return `data:image/${isPng ? "png" : "jpeg"};base64,${bytes.toString("base64")}`;
}

/** Each chunk is a length, a type, the data and a checksum of the last two. */
function pngSize(bytes: Buffer): Size | undefined {
  const types: string[] = [];
  for (let at = 8; types.at(-1) !== "IEND"; ) {
    if (at + 12 > bytes.length) return undefined;
    const end = at + 8 + bytes.readUInt32BE(at);
    if (end + 4 > bytes.length) return undefined;
    if (Bun.hash.crc32(bytes.subarray(at + 4, end)) !== bytes.readUInt32BE(end)) return undefined;
    types.push(bytes.toString("latin1", at + 4, at + 8));
    at = end + 4;
  }
  return types[0] === "IHDR" && types.includes("IDAT") ? [bytes.readUInt32BE(16), bytes.readUInt32BE(20)] : undefined;
}

/** Each segment is 0xff, a marker and a length. The markers c0 to c2 start a frame, and d9 ends the image. */
function jpegSize(bytes: Buffer): Size | undefined {
  if (bytes.toString("hex", 0, 2) !== "ffd8" || !bytes.includes("ffd9", 0, "hex")) return undefined;
  for (let at = 2; at + 9 <= bytes.length && bytes[at] === 0xff; at += 2 + bytes.readUInt16BE(at + 2)) {
    const marker = bytes.readUInt8(at + 1);
    if (marker >= 0xc0 && marker <= 0xc2) return [bytes.readUInt16BE(at + 7), bytes.readUInt16BE(at + 5)];
  }
  return undefined;
}
