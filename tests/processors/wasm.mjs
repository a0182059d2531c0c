// Runs the program as WebAssembly.
import { readFileSync, writeSync } from "node:fs";

const port = { print: (byte) => writeSync(1, String.fromCharCode(byte)), stop: () => process.exit(0) };
const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]), { port });
instance.exports.main();
