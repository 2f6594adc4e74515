let listener: ((path: string) => void) | undefined;

/** Tells `onCopy` of each file and folder that a `from` reads during `parse`, before it is read. */
export function hearingOfCopies<Value>(onCopy: (path: string) => void, parse: () => Value): Value {
  listener = onCopy;
  try {
    return parse();
  } finally {
    listener = undefined;
  }
}

export function announceCopy(path: string): void {
  listener?.(path);
}
