import { eventsOf, type Session } from "standin/trace";

const MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*";
const WEEKDAY = "(?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)[a-z]*,? )?";
const CLOCK = String.raw`\d\d?:\d\d:\d\d(?:\.\d+)?(?: ?[AP]M|Z|[+-]\d\d:?\d\d)?`;

/** It differs between a desk and CI. */
export function withoutKernel(text: string): string {
  return text.replace(/(?<=\b(?:Linux|Darwin)(?: standin)? )\d+\.\d+\.\d+(?:[\w.+-]*[\w+])?/gi, "<kernel>");
}

/** What differs between two runs that did the same. The order matters: a time holds a date. */
const VOLATILE: [pattern: RegExp, label: string][] = [
  [/[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/gi, "<uuid>"],
  [/\d{4}-\d\d-\d\dT\d\d[:-]\d\d(?:[:-]\d\d(?:[.-]\d+)?)?(?:Z|[+-]\d\d:?\d\d)?/g, "<time>"],
  [/\b(?:\d{4}[-/]\d\d[-/]\d\d|\d\d?\/\d\d?\/\d{4})\b/g, "<date>"],
  [new RegExp(String.raw`\b${WEEKDAY}(?:${MONTH} +\d\d?,?|\d\d? ${MONTH}) \d{4}\b`, "g"), "<date>"],
  [new RegExp(String.raw`\b${WEEKDAY}${MONTH} +\d\d? \d\d:\d\d(?::\d\d(?: [A-Z]{3,4})? \d{4})?\b`, "g"), "<time>"],
  [new RegExp(String.raw`\b${CLOCK}`, "g"), "<time>"],
  // Unix time. In seconds it looks like many another number, so there it must have a telling name.
  [/(?<![\w.])(?:1[6-9]|2\d)\d{11}(?:\d{3}){0,2}(?:\.\d+)?(?!\w)/g, "<time>"],
  [/(?<=(?:[Tt]ime|stamp|[Ee]poch|[Cc]reated|_at|[a-z]At)\w{0,16}\\?"?[:=] ?)[12]\d{9}(?:\.\d+)?(?!\w)/g, "<time>"],
  [/(?<![\w.])\d+(?:\.\d+)? ?(?:ms|milliseconds?|s|secs?|seconds?)\b/g, "<duration>"],
  [/(?<=(?:duration|elapsed)\w*"?[:=] ?)\d+(?:\.\d+)?/gi, "<duration>"],
  [/(?<=\bpg?id"?[:= ] ?)\d+/gi, "<pid>"],
  [/(?<=\bid: )[0-9a-f]{6,}\b/gi, "<hex>"],
  // The names of temporary files.
  [/(?<=\/tmp\/[\w./-]{0,100})(?<![0-9a-z])[0-9a-f]{8,}(?![0-9a-z])/g, "<hex>"],
  [/(?<=\/tmp\.)[A-Za-z0-9]{10}\b/g, "<random>"],
  [/(?<![0-9a-z])(?=\d{0,63}[a-f])(?=[a-f]{0,63}\d)[0-9a-f]{32,64}(?![0-9a-z])/g, "<hex>"],
];

/** Shorter ids are too likely to occur in text by chance. */
const DISTINCT_ID_LENGTH = 6;

export interface Scrubber {
  /** Takes out only what names this session: its folders, its address and its ids. */
  places(text: string): string;
  /** Also takes out dates, times, durations and random names. */
  text(text: string): string;
  id(id: string): string;
}

/** Main requests come first, as side requests race with them. */
function callIds(session: Session): Set<string> {
  const events = session.runs.flatMap((run) => run.events);
  const requests = eventsOf({ events }, "request").toSorted(
    (a, b) => Number(Boolean(a.side)) - Number(Boolean(b.side)),
  );
  const parts = requests.flatMap(({ conversation }) => conversation?.messages ?? []).flatMap(({ parts }) => parts);
  const scripted = eventsOf({ events }, "reply").flatMap(({ reply }) => reply?.calls ?? []);
  return new Set([...parts, ...scripted].flatMap((part) => ("id" in part && part.id !== "" ? [part.id] : [])));
}

function escapePattern(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

export function scrubberOf(session: Session): Scrubber {
  const ids = new Map([...callIds(session)].map((id, index) => [id, `<id-${index + 1}>`]));
  const labels = new Map([...ids].filter(([id]) => id.length >= DISTINCT_ID_LENGTH));
  for (const [name, folder] of Object.entries(session.folders)) {
    labels.set(folder, `<${name}>`);
    // Harnesses name a project's own folder after its path.
    if (folder.lastIndexOf("/") > 0) labels.set(folder.slice(1).replace(/[^a-z0-9]/gi, "-"), `<${name}-slug>`);
  }
  // Without a sandbox, the harness's TMPDIR lies beside its workspace.
  labels.set(session.folders.workspace.replace(/[^/]*$/, "tmp"), "/tmp");
  labels.set(session.url.replace("127.0.0.1", "localhost"), "<alias>");
  labels.set(session.url, "<url>").set(session.url.replace(/^\w+:\/\//, ""), "<host>");
  const longestFirst = [...labels.keys()].filter(Boolean).sort((a, b) => b.length - a.length);
  const pattern = new RegExp(`(?:${longestFirst.map(escapePattern).join("|")})(?![A-Za-z0-9])`, "g");
  const places = (text: string): string => text.replace(pattern, (found) => labels.get(found) ?? found);
  return {
    places,
    text: (text) =>
      VOLATILE.reduce((done, [volatile, label]) => done.replace(volatile, label), withoutKernel(places(text))),
    id: (id) => ids.get(id) ?? "<no-id>",
  };
}
