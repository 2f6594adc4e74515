import { adapterVia, type Way } from "standin/case";
import { findAdapter, openStation, type Station } from "standin/engine";
import { installedDigest, installHarness } from "standin/runner";

/** Opens NAME@VERSION, and first installs it if need be. */
export async function openRelease(name: string, via?: Way): Promise<Station> {
  const adapter = findAdapter(name);
  const part = via ? adapterVia(adapter, via) : adapter;
  const { install } = part;
  if (install && !installedDigest(install)) await installHarness({ ...part, install }, "bwrap", console.error);
  return openStation({ adapter, via, selector: ["--harness", name] }, { sandbox: "bwrap" });
}
