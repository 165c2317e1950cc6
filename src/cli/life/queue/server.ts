import { Redis } from "ioredis";
import { ParlourError, type Problem } from "../../../life/index.ts";
import { UsageError } from "../../failure.ts";

const CONNECT_MILLISECONDS = 5000;
const RETRY_MILLISECONDS = 500;

/** An open connection to Redis. Messages call it by `address`, which holds no password. */
export interface Server {
  readonly address: string;
  readonly connection: Redis;
  close(): void;
}

/** A server that cannot be reached now is an error. One that goes away later is waited for, with a warning. */
export async function connect(text: string, warn: (problem: Problem) => void): Promise<Server> {
  const url = urlOf(text);
  const address = `${url.protocol}//${url.host}`;
  let isClosed = false;
  const connection = new Redis(url.href, {
    password: process.env.PARLOUR_REDIS_PASSWORD,
    lazyConnect: true,
    maxRetriesPerRequest: null,
    // The copies that BullMQ makes of the connection share this, so none of them outlives `close`.
    retryStrategy: () => (isClosed ? null : RETRY_MILLISECONDS),
  });
  let timer: NodeJS.Timeout | undefined;
  const failure = new Promise<never>((_, reject) => {
    connection.on("error", reject);
    timer = setTimeout(() => reject(new Error("it does not answer")), CONNECT_MILLISECONDS);
  });
  try {
    await Promise.race([failure, connection.connect().then(() => connection.ping())]);
  } catch (error) {
    connection.disconnect();
    throw new ParlourError("queue-unreachable", `Cannot use Redis at ${address}: ${causeOf(error as Error)}.`);
  } finally {
    clearTimeout(timer);
  }
  connection.on("reconnecting", () =>
    warn({ code: "queue-lost", message: `Lost Redis at ${address}. Waiting for it to come back.` }),
  );
  return {
    address,
    connection,
    close(): void {
      isClosed = true;
      connection.disconnect();
    },
  };
}

/** The text is never quoted, since a slip in it could put the password anywhere. */
function urlOf(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  const isPlain = url && /^(\/\d*)?$/.test(url.pathname + url.search + url.hash) && !/%(?![\da-f]{2})/i.test(text);
  if (isPlain && /^rediss?:$/.test(url.protocol) && url.hostname) return url;
  throw new UsageError(
    "--queue takes an address such as redis://HOST or rediss://USER:PASSWORD@HOST:PORT/DATABASE. Write a password's marks as %2F and so on, or put it in PARLOUR_REDIS_PASSWORD.",
  );
}

/** A server's reply can quote the command that it refuses, password and all, so only its first word is given. */
export function causeOf({ name, message, code }: NodeJS.ErrnoException): string {
  if (/^(NOAUTH|WRONGPASS)/.test(message)) return "the password is missing or wrong";
  if (name === "ReplyError") return `it answered ${message.split(" ", 1)[0]}`;
  if (name === "ParserError") return "it is not a Redis server";
  if (code === "ECONNREFUSED") return "nothing is listening there";
  return code === "ENOTFOUND" ? "there is no such host" : (code ?? message.replace(/\.$/, ""));
}
