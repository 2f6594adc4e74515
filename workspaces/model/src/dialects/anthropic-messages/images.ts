import { pictureOf } from "../../codec/picture.ts";
import { asString, type JsonObject } from "../../json.ts";
import { error, type Finding, overLimit, quote } from "../../rules/rule.ts";

const MIB = 1024 * 1024;
const BASE64_LENGTH = { warn: 5 * MIB, error: 10 * MIB };
const MANY_IMAGES = 20;
const SIDE = { warn: 8000, error: 8000 };
const SIDE_AMONG_MANY = { warn: 2000, error: 2000 };

/** Checks the `source` of every image in one request. Only an image's header is read. */
export function* imageFindings(sources: JsonObject[]): Iterable<Finding> {
  for (const [index, source] of sources.entries()) {
    if (source.type !== "base64") continue;
    const name = `image ${index + 1}`;
    const base64 = asString(source.data);
    const picture = pictureOf(Buffer.from(base64, "base64"));
    if (!picture) {
      yield error(`${name} is not a PNG, JPEG, GIF or WebP image`);
      continue;
    }
    const { mediaType, width, height } = picture;
    if (mediaType !== source.media_type) yield error(`${name} is ${mediaType}, but says ${quote(source.media_type)}`);
    yield* overLimit(base64.length, BASE64_LENGTH, `${name} has ${base64.length} bytes of base64`);
    const side = sources.length > MANY_IMAGES ? SIDE_AMONG_MANY : SIDE;
    yield* overLimit(Math.max(width, height), side, `${name} of ${sources.length} is ${width} by ${height} pixels`);
  }
}
