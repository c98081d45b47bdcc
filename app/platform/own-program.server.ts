import { resolve } from "node:path";
import { isSea } from "node:sea";

/** The arguments that make `process.execPath` run this program. remix-serve and the tests run in the checkout, beside a build of it. */
export function programArguments(): string[] {
  if (isSea()) return [];
  const isBuilt = typeof __filename === "string" && __filename.endsWith("shingle.cjs");
  return [isBuilt ? __filename : resolve("build/shingle.cjs")];
}
