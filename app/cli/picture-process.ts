// The process that the server starts for a large picture. It is bundled by itself, since loading the rest
// of Shingle would take 30 MB more. It answers nothing if the picture is damaged.
import { buffer } from "node:stream/consumers";
import { serialize } from "node:v8";
import { render } from "~/features/media/pixels.server";
import { unpackInto } from "~/server/bundled";

const [dataDir = ""] = process.argv.slice(-1);
unpackInto(dataDir);

void buffer(process.stdin)
  .then(render)
  .catch(() => undefined)
  .then((rendered) => process.stdout.write(serialize(rendered)));
