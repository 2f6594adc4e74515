import { UsageError } from "standin/case";

export interface QueueAddress {
  /** The URL without its user and password: the only form that may be printed. */
  shown: string;
  connection: { host: string; port: number; db: number; username?: string; password?: string; tls?: object };
}

const REDIS_PORT = 6379;

function readUrl(text: string): QueueAddress | undefined {
  const { protocol, host, hostname, port, pathname, search, hash, username, password } = new URL(text);
  // A password with a bare / ? or # would spill into the parts that are shown.
  if (!/^rediss?:$/.test(protocol) || !hostname || !/^\/?\d*$/.test(pathname) || search || hash) return undefined;
  const bareHost = hostname.replace(/^\[|\]$/g, "");
  return {
    shown: `${protocol}//${host}${pathname}`,
    connection: {
      host: bareHost,
      port: Number(port || REDIS_PORT),
      db: Number(pathname.slice(1)),
      username: decodeURIComponent(username) || undefined,
      password: decodeURIComponent(password) || process.env.STANDIN_QUEUE_PASSWORD || undefined,
      tls: protocol === "rediss:" ? {} : undefined,
    },
  };
}

/** Throws `UsageError`, which does not repeat the text. */
export function parseQueueUrl(text: string): QueueAddress {
  try {
    const address = readUrl(text);
    if (address) return address;
  } catch {
    // Its message would quote the password.
  }
  const form = "redis://[USER:PASSWORD@]HOST[:PORT][/DATABASE], or rediss:// for TLS";
  throw new UsageError(`--queue takes ${form}; percent-encode the password`);
}
