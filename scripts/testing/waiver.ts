/** On a machine without bubblewrap, a test that starts a harness of its own must ask for no sandbox. */
export const SANDBOX = Bun.which("bwrap") ? "auto" : "none";
/** The same, for the command line. */
export const WAIVER: string[] = SANDBOX === "none" ? ["--sandbox", "none"] : [];
