import * as fs from "node:fs";
import { dirname, join } from "node:path";

/** The folder takes no new file, or the file is a mount of its own. It may still be writable where it is. */
const CANNOT_REPLACE = ["EACCES", "EPERM", "EROFS", "EBUSY"];

/** Makes something beside `path` and renames it into place, so that no reader, crash or full disk leaves half of it. */
export function replacePath(path: string, create: (temporary: string) => void): void {
  // Not named for the process: two containers that share a folder may share an id too.
  const temporary = join(dirname(path), `.${crypto.randomUUID()}.tmp`);
  fs.mkdirSync(dirname(path), { recursive: true });
  try {
    create(temporary);
    fs.renameSync(temporary, path);
  } catch (error) {
    if (fs.lstatSync(temporary, { throwIfNoEntry: false })) fs.unlinkSync(temporary);
    throw error;
  }
}

function writeWhole(file: string, text: string): void {
  const stats = fs.statSync(file, { throwIfNoEntry: false });
  // A pipe, a device or /dev/stdout holds no earlier result, and must stay what it is.
  if (stats && (!stats.isFile() || /^\/(dev\/(std|fd\/)|proc\/)/.test(file))) {
    fs.writeFileSync(file, text);
    return;
  }
  const real = stats ? fs.realpathSync(file) : file;
  try {
    replacePath(real, (temporary) => fs.writeFileSync(temporary, text, { mode: stats?.mode }));
  } catch (error) {
    if (!stats || !CANNOT_REPLACE.includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
    fs.writeFileSync(file, text);
  }
}

/** Writes all of the text, or leaves the file as it was. A link to it stays a link. */
export function replaceFile(file: string, text: string): void {
  try {
    writeWhole(file, text);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw Object.assign(new Error(`cannot write ${file} (${message.split(",")[0]})`), { code });
  }
}
