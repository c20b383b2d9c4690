// The module with the recorder and the level reader. wasm/build-files exports the calls named here.
import { JibError } from "./errors.js";
import { packed } from "./files.binary.js";
import type { Status } from "./generated.js";
import { allocate, readString, wasm } from "./memory.js";
import { oldRunDisk } from "./trace-file.js";
import { compile, noSystem } from "./unpack.js";

type Call = (...addressesAndNumbers: number[]) => number;

interface Calls {
  jib_file_error_size: Call;
  jib_file_error_text: Call;
  jib_level_memory: Call;
  jib_level_parse: Call;
  jib_level_is_map: Call;
  jib_level_file_to_units: Call;
  jib_level_file_bounds: Call;
  jib_level_file_start: Call;
  jib_level_file_room_name: Call;
  jib_level_file_zone_name: Call;
  jib_recorder_size: Call;
  jib_recorder_start: Call;
  jib_recorder_write: Call;
  jib_recorder_is_due: Call;
  jib_keep_old_run: Call;
}

let loaded: (Calls & { error: number }) | undefined;

/** The calls, and room for their error. */
export function files(): Calls & { error: number } {
  if (loaded) return loaded;
  const imports = { env: { memory: wasm.memory, ...oldRunDisk }, ...noSystem() };
  const { exports } = new WebAssembly.Instance(compile(packed), imports);
  const calls = exports as unknown as Calls;
  return (loaded = { ...calls, error: allocate(calls.jib_file_error_size()) });
}

export function lastFailure(code: Status): JibError {
  return new JibError(code, readString(files().jib_file_error_text(files().error)));
}
