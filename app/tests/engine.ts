import { readFileSync } from "node:fs";

import { initSync } from "../generated/engine";

initSync({ module: readFileSync("app/generated/engine_bg.wasm") });
