import { asString, type JsonObject } from "../../json.ts";
import { error, type Finding, overLimit, quote } from "../../rules/rule.ts";

const MIB = 1024 * 1024;
const BASE64_LENGTH = { warn: 5 * MIB, error: 10 * MIB };
const MANY_IMAGES = 20;
const SIDE = { warn: 8000, error: 8000 };
const SIDE_AMONG_MANY = { warn: 2000, error: 2000 };

type Size = [width: number, height: number];

/** Each reader may throw a RangeError on a truncated header. */
const FORMATS: [mediaType: string, magic: RegExp, size: (bytes: Buffer) => Size][] = [
  ["image/png", /^\x89PNG/, (bytes) => [bytes.readUInt32BE(16), bytes.readUInt32BE(20)]],
  ["image/gif", /^GIF8/, (bytes) => [bytes.readUInt16LE(6), bytes.readUInt16LE(8)]],
  ["image/jpeg", /^\xff\xd8/, jpegSize],
  ["image/webp", /^RIFF.{4}WEBP/s, webpSize],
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

function readHeader(base64: string): { mediaType: string; size: Size } | undefined {
  const bytes = Buffer.from(base64, "base64");
  const format = FORMATS.find(([, magic]) => magic.test(bytes.toString("latin1", 0, 12)));
  try {
    return format && { mediaType: format[0], size: format[2](bytes) };
  } catch (failure) {
    if (failure instanceof RangeError) return undefined;
    throw failure;
  }
}

/** Checks the `source` of every image in one request. Only an image's header is read. */
export function* imageFindings(sources: JsonObject[]): Iterable<Finding> {
  for (const [index, source] of sources.entries()) {
    if (source.type !== "base64") continue;
    const name = `image ${index + 1}`;
    const base64 = asString(source.data);
    const header = readHeader(base64);
    if (!header) {
      yield error(`${name} is not a PNG, JPEG, GIF or WebP image`);
      continue;
    }
    const { mediaType, size } = header;
    if (mediaType !== source.media_type) yield error(`${name} is ${mediaType}, but says ${quote(source.media_type)}`);
    yield* overLimit(base64.length, BASE64_LENGTH, `${name} has ${base64.length} bytes of base64`);
    const side = sources.length > MANY_IMAGES ? SIDE_AMONG_MANY : SIDE;
    yield* overLimit(Math.max(...size), side, `${name} of ${sources.length} is ${size.join(" by ")} pixels`);
  }
}
