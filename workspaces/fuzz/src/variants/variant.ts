import {
  type CaseSpec,
  errorOf,
  faultOf,
  LEGAL_FRAMINGS,
  mainTurnsOf,
  type Path,
  pathKey,
  type Turn,
  valueAt,
} from "standin/case";
import { eventsOf, type Trace } from "standin/trace";
import { type Draw, PASSING_FAULTS } from "./draw.ts";
import { joined } from "./one-reply.ts";
import type { Site, Subject } from "./subject.ts";

/** One way in which a variant departs from its case. */
interface Change {
  /** Its kind, as a campaign counts disruptions and tells findings apart. */
  disruption: string;
  sentence: string;
  /** Of the turn that brings it, in the variant. */
  path: Path;
}

export interface Variant {
  subject: Subject;
  /** Without what has no effect, so that equal variants have equal draws. */
  draw: Draw;
  spec: CaseSpec;
  changes: Change[];
}

/** A reply of the variant, and the written turns that it is made of. */
interface Reply {
  turn: Turn;
  sites: Site[];
}

/** A copy of the case, which is changed in place. */
interface Workpiece {
  /** The list that holds a written turn, wherever its sub-agent has been moved. */
  listOf(site: Site): Turn[];
  /** By the key of each written turn's path. */
  replies: Map<string, Reply>;
  /** `turn` is asked for when all is done. */
  note(disruption: string, sentence: string, turn: () => Turn): void;
}

const together = (sites: Site[]): string => new Intl.ListFormat("en-GB").format(sites.map(({ name }) => name));

function replyOf({ replies }: Workpiece, { path }: Site): Reply {
  return replies.get(pathKey(path)) as Reply;
}

/** Gives the turns of a group in their new order. */
function reorder(piece: Workpiece, id: string, members: Site[], jumps: number[]): Site[] {
  const order: Site[] = [];
  for (const [index, site] of members.entries()) {
    const place = index - (jumps[index] ?? 0);
    const sentence = `${site.name} comes before ${together(order.slice(place))}`;
    if (place < index) piece.note(`another order in ${id}`, sentence, () => replyOf(piece, site).turn);
    order.splice(place, 0, site);
  }
  return order;
}

/** Gives the replies of a group, with each turn that is to join the reply before it there, if it can be. */
function regroup(piece: Workpiece, id: string, order: Site[], joins: (site: Site) => boolean): Reply[] {
  const replies: Reply[] = [];
  for (const site of order) {
    const [last, own] = [replies.at(-1), replyOf(piece, site)];
    const turn = last && joins(site) && joined(last.turn, own.turn);
    if (turn) piece.replies.set(pathKey(site.path), Object.assign(last, { turn, sites: [...last.sites, site] }));
    else replies.push(own);
  }
  for (const { sites, turn } of replies)
    if (sites.length > 1) piece.note(`joined turns in ${id}`, `${together(sites)} come in one reply`, () => turn);
  return replies;
}

/** Gives the joins that took place. */
function rearrange(piece: Workpiece, { id, groups }: Subject, { jumps, joins }: Draw): Draw["joins"] {
  return groups.map(({ members }, group) => {
    const [first] = members as [Site];
    const list = piece.listOf(first);
    const start = list.indexOf(replyOf(piece, first).turn);
    const order = reorder(piece, id, members, jumps[group] ?? []);
    const replies = regroup(piece, id, order, (site) => joins[group]?.[members.indexOf(site)] === 1);
    list.splice(start, members.length, ...replies.map(({ turn }) => turn));
    return members.map((site) => Number(replyOf(piece, site).sites[0] !== site));
  });
}

/** Gives the framings that took place, as a reply has only one. */
function frame(piece: Workpiece, { framed }: Subject, { framings }: Draw): Draw["framings"] {
  return framings.filter(([at, kind]) => {
    const [site, framing] = [framed[at] as Site, LEGAL_FRAMINGS[kind]];
    const { turn } = replyOf(piece, site);
    if (turn.framing) return false;
    turn.framing = framing;
    piece.note(`framing ${framing}`, `${site.name} is sent with the framing ${framing}`, () => turn);
    return true;
  });
}

export function faultName(turn: Turn): string {
  return turn.error ? `error ${errorOf(turn)?.kind}` : `fault ${faultOf(turn)?.kind}`;
}

function disturb(piece: Workpiece, { faulted }: Subject, { faults }: Draw): void {
  for (const [at, kind] of faults) {
    const [site, fault] = [faulted[at] as Site, { ...PASSING_FAULTS[kind] }];
    const list = piece.listOf(site);
    list.splice(list.indexOf(replyOf(piece, site).turn), 0, fault);
    const sentence = `the request for ${site.name} is first answered with ${faultName(fault).replace(" ", ": ")}`;
    piece.note(faultName(fault), sentence, () => fault);
  }
}

export function variantOf(subject: Subject, draw: Draw): Variant {
  const spec = structuredClone(subject.spec);
  const sites = [...subject.groups.flatMap(({ members }) => members), ...subject.framed, ...subject.faulted];
  const lists = new Map(sites.map((site) => [site, valueAt(spec, site.path.slice(0, -1)) as Turn[]]));
  // A group's own sites come last, so that they are the ones kept.
  const replies = new Map(
    sites.toReversed().map((site) => [pathKey(site.path), { turn: valueAt(spec, site.path) as Turn, sites: [site] }]),
  );
  const notes: Parameters<Workpiece["note"]>[] = [];
  const piece: Workpiece = {
    replies,
    listOf: (site) => lists.get(site) as Turn[],
    note: (...note) => notes.push(note),
  };

  const joins = rearrange(piece, subject, draw);
  const framings = frame(piece, subject, draw);
  disturb(piece, subject, draw);
  const paths = new Map(mainTurnsOf(spec).map(({ turn, path }) => [turn, path]));
  const changes = notes.map(([disruption, sentence, turn]) => ({
    disruption,
    sentence,
    path: paths.get(turn()) ?? [],
  }));
  return { subject, draw: { ...draw, framings, joins }, spec: JSON.parse(JSON.stringify(spec)), changes };
}

export function disruptionsIn(changes: Change[]): string[] {
  return [...new Set(changes.map(({ disruption }) => disruption))];
}

/** The disruptions whose turns reached the harness. */
export function firedOf({ changes }: Variant, trace: Trace): string[] {
  const played = new Set(eventsOf(trace, "reply").map(({ turn = [] }) => pathKey(turn)));
  return disruptionsIn(changes.filter(({ path }) => played.has(pathKey(path))));
}

export function differencesIn({ subject: { id }, changes }: Variant): string[] {
  if (changes.length === 0) return [`this is ${id} as written, which had passed before`];
  return [`${id} passes as written, and fails when`, ...changes.map(({ sentence }) => `- ${sentence}`)];
}
