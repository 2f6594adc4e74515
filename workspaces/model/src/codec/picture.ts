import type { Picture } from "standin/trace";

type Size = [width: number, height: number];

interface Format {
  mediaType: string;
  magic: RegExp;
  /** May throw a RangeError on a truncated header. */
  size(bytes: Buffer): Size;
  isWhole(bytes: Buffer): boolean;
}

const FORMATS: Format[] = [
  {
    mediaType: "image/png",
    magic: /^\x89PNG/,
    size: (bytes) => [bytes.readUInt32BE(16), bytes.readUInt32BE(20)],
    isWhole: (bytes) => bytes.includes("49454e44ae426082", 0, "hex"),
  },
  {
    mediaType: "image/gif",
    magic: /^GIF8/,
    size: (bytes) => [bytes.readUInt16LE(6), bytes.readUInt16LE(8)],
    isWhole: (bytes) => bytes.at(-1) === 0x3b,
  },
  {
    mediaType: "image/jpeg",
    magic: /^\xff\xd8/,
    size: jpegSize,
    // A thumbnail has an end of its own, before the last scan starts.
    isWhole: (bytes) => bytes.lastIndexOf("ffd9", -1, "hex") > bytes.lastIndexOf("ffda", -1, "hex"),
  },
  {
    mediaType: "image/webp",
    magic: /^RIFF.{4}WEBP/s,
    size: webpSize,
    isWhole: (bytes) => bytes.length >= 8 + bytes.readUInt32LE(4),
  },
];

function jpegSize(bytes: Buffer): Size {
  for (let at = 2; ; ) {
    const marker = bytes.readUInt8(at + 1);
    const startsFrame = marker >= 0xc0 && marker <= 0xcf && ![0xc4, 0xc8, 0xcc].includes(marker);
    if (bytes[at] !== 0xff || marker === 0xff) at += 1;
    else if (startsFrame) return [bytes.readUInt16BE(at + 7), bytes.readUInt16BE(at + 5)];
    else at += 2 + bytes.readUInt16BE(at + 2);
  }
}

function webpSize(bytes: Buffer): Size {
  const kind = bytes.toString("latin1", 12, 16);
  if (kind === "VP8X") return [bytes.readUIntLE(24, 3) + 1, bytes.readUIntLE(27, 3) + 1];
  if (kind !== "VP8L") return [bytes.readUInt16LE(26) & 0x3fff, bytes.readUInt16LE(28) & 0x3fff];
  const packed = bytes.readUInt32LE(21);
  return [(packed & 0x3fff) + 1, ((packed >> 14) & 0x3fff) + 1];
}

/** Reads the header and the end of a PNG, GIF, JPEG or WebP image. Other bytes give nothing. */
export function pictureOf(bytes: Buffer): Picture | undefined {
  const format = FORMATS.find(({ magic }) => magic.test(bytes.toString("latin1", 0, 12)));
  if (!format) return undefined;
  try {
    const [width, height] = format.size(bytes);
    return { mediaType: format.mediaType, width, height, whole: format.isWhole(bytes) };
  } catch (failure) {
    if (failure instanceof RangeError) return undefined;
    throw failure;
  }
}
