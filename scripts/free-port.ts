import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";

/** For a test or a benchmark that must know a server's address before starting it. */
export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}
