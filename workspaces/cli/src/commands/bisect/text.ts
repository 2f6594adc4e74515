import { type Bisection, failuresOf, type Release } from "standin/engine";
import { plural } from "standin/judge";
import { table } from "standin/report";

const LISTED_VERSIONS = 8;

export function releaseRow(release: Release): string[] {
  const { version, sightings, passedOver } = release;
  const [first, ...others] = failuresOf(release);
  if (sightings.length === 0) return [version, "not tried"];
  if (passedOver) return [version, `passed over (${passedOver.replace(/\s*\n\s*/g, " ")})`];
  if (!first) return [version, `passes, ${sightings.length} of ${sightings.length}`];
  return [version, `fails, ${others.length + 1} of ${sightings.length}: ${first.message}`];
}

/** Its last line names the release. */
export function bisectionText({ passing, failing, between, failingEnd }: Bisection, name: string): string {
  const wasMended = Bun.semver.order(failing.version, passing.version) < 0;
  const [older, newer] = wasMended ? [failing, passing] : [passing, failing];
  const suspects = [...between, newer].map(({ version }) => version);
  const [here, atEnd] = [failing, failingEnd].map((release) => failuresOf(release)[0]?.message);
  const first = `The first release that ${wasMended ? "passes" : "fails"}`;
  const listed =
    suspects.length > LISTED_VERSIONS
      ? `the ${suspects.length} from ${suspects[0]} to ${newer.version}`
      : suspects.join(", ");
  return [
    table([older, ...between.filter(({ sightings }) => sightings.length > 0), newer].map(releaseRow)),
    here === atEnd
      ? ""
      : table([[`It fails in other words on ${failingEnd.version}, which may be another bug: ${atEnd}`]]),
    between.length === 0
      ? `${first} is ${name} ${newer.version}\n`
      : `${plural(between.length, "release")} could not be judged, which leaves a range.\n${first} is one of ${name} ${listed}\n`,
  ].join("");
}
