import type { ImageMatcher, Path, RequestMatcher } from "standin/case";
import type { Conversation, Part } from "standin/trace";
import { broken, type Finding } from "../finding.ts";
import { describeAmount } from "../wording.ts";
import { withinAmount } from "./text.ts";

type Image = Extract<Part, { type: "media" }>;
type Wanted = NonNullable<RequestMatcher["images"]>;

function describeImage({ mediaType = "image", pixels, bytes }: ImageMatcher): string {
  const sizes = [pixels && `${pixels} pixels`, bytes !== undefined && `${describeAmount(bytes)} bytes`].filter(Boolean);
  return `a whole ${mediaType}${sizes.length > 0 ? ` of ${sizes.join(" and ")}` : ""}`;
}

export function describeImages(wanted: Wanted): string {
  return Array.isArray(wanted) ? wanted.map(describeImage).join(", then ") : `${describeAmount(wanted)} images`;
}

function objectionTo({ mediaType, bytes, picture }: Image, wanted: ImageMatcher): string | undefined {
  if (!picture) return `has ${bytes} bytes that are no PNG, JPEG, GIF or WebP image`;
  if (picture.mediaType !== mediaType) return `is ${picture.mediaType}, but says "${mediaType}"`;
  if (!picture.whole) return `is cut short after ${bytes} bytes`;
  const pixels = `${picture.width}x${picture.height}`;
  const fits =
    (wanted.mediaType ?? mediaType) === mediaType &&
    (wanted.pixels ?? pixels) === pixels &&
    withinAmount(bytes, wanted.bytes ?? bytes);
  return fits ? undefined : `is ${describeImage({ mediaType, pixels, bytes })}; expected ${describeImage(wanted)}`;
}

export function matchImages(wanted: Wanted, { messages }: Conversation, name: string, path: Path): Finding[] {
  const media = messages.flatMap(({ parts }) => parts.filter((part) => part.type === "media"));
  const images = media.filter(({ mediaType, picture }) => picture || mediaType.startsWith("image/"));
  const count = Array.isArray(wanted) ? wanted.length : wanted;
  if (!withinAmount(images.length, count)) {
    const held = `${images.length} image${images.length === 1 ? "" : "s"}`;
    return [broken(`${name} holds ${held}; expected ${describeImages(wanted)}`, path)];
  }
  if (!Array.isArray(wanted)) return [];
  return images.flatMap((image, index) => {
    const objection = objectionTo(image, wanted[index] ?? {});
    return objection ? broken(`image ${index + 1} of ${name} ${objection}`, [...path, index]) : [];
  });
}
