const childProcess = require("node:child_process");

function withOptions(env, options) {
  const added = Object.entries(options).map(([name, option]) => [
    name,
    name in env ? `${env[name]} ${option}` : option,
  ]);
  return { ...env, ...Object.fromEntries(added) };
}

function sharesStdout({ stdio }) {
  return stdio === "inherit" || (Array.isArray(stdio) && ["inherit", 1, process.stdout].includes(stdio[1]));
}

/** Bun's own functions default to the environment as it was at the start. */
function keepFromBunChildren() {
  const env = { ...process.env };
  for (const name of ["spawn", "spawnSync"]) {
    const real = Bun[name];
    Bun[name] = (first, options) =>
      Array.isArray(first)
        ? real(first, { ...options, env: options?.env ?? env })
        : real({ ...first, env: first?.env ?? env });
  }
}

/** A launcher is told by how it starts its child: in its own place or with its own stdout, before any request. */
function passToLaunched(options, hasAsked) {
  const { execve } = process;
  if (execve) {
    process.execve = (file, given, env = process.env) =>
      execve(file, given, hasAsked() ? env : withOptions(env, options));
  }
  for (const name of ["spawn", "spawnSync", "execFileSync", "fork"]) {
    const real = childProcess[name];
    childProcess[name] = (...given) =>
      real(
        ...given.map((part) =>
          part?.stdio && !hasAsked() && sharesStdout(part)
            ? { ...part, env: withOptions(part.env ?? process.env, options) }
            : part,
        ),
      );
  }
}

/** Takes the options that loaded the preload out of sight of the harness and of what it runs. */
exports.hideOptions = (options, hasAsked) => {
  for (const [name, option] of Object.entries(options)) {
    if (process.env[name] === option) delete process.env[name];
    else if (process.env[name]) process.env[name] = process.env[name].replace(` ${option}`, "");
  }
  const index = process.execArgv.indexOf(options.BUN_OPTIONS);
  if (index >= 0) process.execArgv.splice(index, 1);
  if (globalThis.Bun) keepFromBunChildren();
  passToLaunched(options, hasAsked);
};
