import { modules } from "./app/made.js";

// The tests use the engine that `app/build` has made, and the modules that it would make.
const made = {
  name: "made",
  resolveId: (id) => (id.startsWith("made:") ? `\0${id}` : null),
  load: (id) => (id.startsWith("\0made:") ? modules[id.slice("\0made:".length)]() : null),
};

export default { plugins: [made], test: { include: ["app/tests/*.test.ts"], setupFiles: ["app/tests/engine.ts"] } };
