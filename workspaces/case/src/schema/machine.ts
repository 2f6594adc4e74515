import { z } from "zod";
import { SIZE } from "../size.ts";
import { mapping, someOf, word } from "./basics.ts";
import { staysInside } from "./fixture.ts";

// The machine that a harness finds itself on: its folders, its storage, its way to the model, and its memory.

export const STORES = ["workspace", "home", "temporary"] as const;

const LONGEST_NAME_BYTES = 255;
/** Leaves a harness room for its own paths below the folder. */
const LONGEST_FOLDER_BYTES = 2048;

const state = z.enum(["full", "read-only", "gone", "ok"]);

export const storage = mapping({ workspace: state, home: state, temporary: state })
  .partial()
  .refine((states) => Object.keys(states).length > 0, {
    error: `storage takes at least one of ${STORES.join(", ")}`,
    when: (payload) => payload.issues.length === 0,
  });

const folderName = word
  .refine(staysInside, "give a name, or a relative path that does not lead upwards")
  .refine(
    (path) =>
      Buffer.byteLength(path) <= LONGEST_FOLDER_BYTES &&
      path.split("/").every((name) => Buffer.byteLength(name) <= LONGEST_NAME_BYTES),
    `a name has at most ${LONGEST_NAME_BYTES} bytes, and this path at most ${LONGEST_FOLDER_BYTES}`,
  );

export const folders = mapping({ workspace: folderName, home: folderName }).partial();

export const umask = z.string().regex(/^0?[0-7]{3}$/, 'a umask is three octal digits, as in "077"');

export const modelHost = z.enum(["localhost", "model.intranet.test", "model.internet.test"]);

const size = z.string().regex(SIZE, "a size needs a unit, as in 200MiB or 1GiB");

export const memory = someOf("bound", { max: size, growth: size });

export type Storage = z.infer<typeof storage>;
export type Store = (typeof STORES)[number];
export type StorageState = z.infer<typeof state>;
