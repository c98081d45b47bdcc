#!/usr/bin/env node
// The build copies this to build/shingle.cjs, and the binary starts with it too. It runs the bundle from
// V8's code cache. Under another version of Node, V8 ignores the cache and compiles as usual.
const { closeSync, fstatSync, openSync, readSync } = require("node:fs");
const { join } = require("node:path");
const { getRawAsset, isSea } = require("node:sea");
const { Script } = require("node:vm");

/**
 * Not `readFileSync`: once glibc has freed a block of megabytes, it keeps twice that much unused in each
 * of its arenas for good. A resizable buffer comes straight from the system instead.
 * @type {(path: string) => ArrayBuffer}
 */
function readOutsideMalloc(path) {
  const file = openSync(path, "r");
  const { size } = fstatSync(file);
  const content = new ArrayBuffer(size, { maxByteLength: size });
  readSync(file, new Uint8Array(content, 0, size));
  closeSync(file);
  return content;
}

/** @type {(name: string) => Buffer} */
const read = (name) =>
  Buffer.from(
    isSea() ? /** @type {ArrayBuffer} */ (getRawAsset(name)) : readOutsideMalloc(join(__dirname, name)),
  );

const program =
  process.argv[2] === "--picture-process"
    ? new Script(read("program.picture.js").toString("latin1"), { filename: "program.picture.js" })
    : new Script(read("program.js").toString("latin1"), {
        filename: "program.js",
        cachedData: read("program.cache"),
      });
program.runInThisContext()(require, __filename, __dirname);

module.exports = program;
