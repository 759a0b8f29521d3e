// Usage: node embed.mjs FILE.wasm
// Prints a module whose default export is the file as text, for src/instance.js.
import { readFileSync } from "node:fs";

// A character for each byte, which gzip packs far better than base64. Adding 61 makes the commonest
// bytes printable, and leaves no `<` that could end a page's script.
const text = Array.from(readFileSync(process.argv[2]), (byte) => String.fromCharCode(byte + 61));
console.log(`export default ${JSON.stringify(text.join(""))};`);
