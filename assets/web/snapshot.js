// Python's memory as it stood after the app's imports, saved by the build so that a start can skip them.
// Every private name of Pyodide's that we use is in this file.
//
// A snapshot is: a checksum of all the rest, the length of its notes, the notes as JSON, the files, the memory.

// Changes to pyodide.asm.mjs. None makes a difference to an ordinary start.
const PATCHES = [
  // The saved memory is larger than a new one, and must be told of this device's trampoline.
  ["return Module.HEAP8.set(t),l}", "return growMemory(t.length),Module.HEAP8.set(t),Module.setTrampoline(),l}"],
  // An iPhone goes without the trampoline. Its place is left empty, so that later functions keep theirs.
  [
    "const ptr=getPyEMTrampolinePtr();",
    "const ptr=getPyEMTrampolinePtr();if(!ptr)wasmTable.grow(1);" +
      "Module.setTrampoline=()=>{HEAP32[(__PyRuntime+offset)/4]=ptr};",
  ],
  // A binary module must come back at the address that it had.
  ["var memoryBase=metadata.memorySize?", "var memoryBase=flags.memoryBase?flags.memoryBase:metadata.memorySize?"],
  // The C library asks for the time zone only once, so note where it keeps the answer.
  [
    "var __tzset_js=function(timezone,daylight,std_name,dst_name){",
    "var __tzset_js=function(timezone,daylight,std_name,dst_name){Module.zoneAt=[...arguments];",
  ],
];

// Places in Emscripten's record of a loaded module.
const MEMORY_BASE = 12;
const FILE_DATA = 28;

const CHECKSUM = 8;
const NOTES = CHECKSUM + 4;

// What the building computer knew, and this device must find out for itself.
const WAKE = `
import importlib.util, random, time

random.seed()
spec = importlib.util.find_spec("time")
here = importlib.util.module_from_spec(spec)
spec.loader.exec_module(here)
time.timezone, time.altzone, time.daylight, time.tzname = here.timezone, here.altzone, here.daylight, here.tzname
`;

const digest = async (bytes) => new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
const versionOf = async (archives) => (await Promise.all(archives.map(digest))).join();
const aligned = (offset) => Math.ceil(offset / 16) * 16;

// Fletcher's two sums. The download is checked by its SHA-256; that would add a third of a second to each start.
function checksum(snapshot) {
  const words = new Int32Array(snapshot.buffer, CHECKSUM, (snapshot.length - CHECKSUM) >> 2);
  let [sum, sums] = [1, 0];
  for (let at = 0; at < words.length; at++) sums = (sums + (sum = (sum + words[at]) | 0)) | 0;
  return new Uint8Array(Int32Array.of(sum, sums).buffer);
}

export function patched(source) {
  return PATCHES.reduce((text, [old, changed]) => {
    const parts = text.split(old);
    if (parts.length !== 2) throw new Error(`pyodide.asm.mjs has ${parts.length - 1} of this, not one: ${old}`);
    return parts.join(changed);
  }, source);
}

function* filesUnder(FS, folder) {
  for (const name of FS.readdir(folder).filter((name) => name !== "." && name !== "..")) {
    const path = `${folder}/${name}`;
    if (FS.isDir(FS.stat(path).mode)) yield* filesUnder(FS, path);
    else yield [path, FS.readFile(path)];
  }
}

// `prepare(pyodide)` fills the memory and `folder` from `archives`. It must leave Python no JavaScript object.
export async function takeSnapshot(loadPyodide, options, archives, folder, prepare) {
  const pyodide = await loadPyodide({ ...options, _makeSnapshot: true, _sysExecutable: "./this.program" });
  prepare(pyodide);
  const { LDSO, HEAPU32, wasmTable, zoneAt } = pyodide._module;
  const modules = Object.entries(LDSO.loadedLibsByHandle)
    .map(([handle, { name, global }]) => ({ handle: Number(handle), name, global }))
    .filter(({ handle }) => handle)
    .map((module) => ({ ...module, memoryBase: HEAPU32[(module.handle + MEMORY_BASE) / 4] }));
  const loaded = Object.keys(LDSO.loadedLibsByName);
  modules.sort((one, other) => loaded.indexOf(one.name) - loaded.indexOf(other.name));

  const files = [...filesUnder(pyodide.FS, folder)];
  const sizes = files.map(([path, bytes]) => [path, bytes.length]);
  const version = await versionOf(archives);
  const notes = new TextEncoder().encode(JSON.stringify({ version, modules, functions: wasmTable.length, zoneAt, sizes }));
  const front = await new Blob([new Uint8Array(NOTES), notes, ...files.map(([, bytes]) => bytes)]).bytes();
  const memory = pyodide.makeMemorySnapshot();
  const snapshot = new Uint8Array(aligned(front.length) + memory.length);
  snapshot.set(front);
  snapshot.set(memory, aligned(front.length));
  new DataView(snapshot.buffer).setUint32(CHECKSUM, notes.length);
  snapshot.set(checksum(snapshot));
  return snapshot;
}

// Loading a module sets its data back to the beginning, so the memory is put back afterwards.
function reloadModules(emscripten, { modules, functions }) {
  const memory = emscripten.HEAPU8.slice();
  for (const { handle, name, global, memoryBase } of modules) {
    emscripten.HEAPU32[(handle + FILE_DATA) / 4] = 0;
    emscripten.loadDynamicLibrary(name, { global, nodelete: true, memoryBase }, global ? null : {}, handle);
    const { exports } = emscripten.LDSO.loadedLibsByHandle[handle];
    for (const symbol of Object.keys(exports)) if (symbol.startsWith("PyInit_")) emscripten.addFunction(exports[symbol]);
  }
  emscripten.HEAPU8.set(memory);
  if (emscripten.wasmTable.length !== functions) throw new Error("The snapshot's functions are not where they were");
}

// Throws unless the snapshot is whole, and was made from these very archives.
export async function restoreSnapshot(loadPyodide, options, archives, snapshot) {
  const version = versionOf(archives);
  if (checksum(snapshot).join() !== snapshot.subarray(0, CHECKSUM).join()) throw new Error("The snapshot is damaged");
  let offset = NOTES;
  const next = (size) => snapshot.subarray(offset, (offset += size));
  const notes = JSON.parse(new TextDecoder().decode(next(new DataView(snapshot.buffer).getUint32(CHECKSUM))));
  if (notes.version !== (await version)) throw new Error("The snapshot is of another version");
  const files = notes.sizes.map(([path, size]) => [path, next(size)]);

  // Pyodide keeps its options for good, and must not keep all these bytes with them.
  const _loadSnapshot = { then: (give) => give(snapshot.subarray(aligned(offset))) };
  const pyodide = await loadPyodide({ ...options, _loadSnapshot });
  snapshot = null;
  for (const [path, bytes] of files) {
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, bytes);
  }
  reloadModules(pyodide._module, notes);
  pyodide._module.LDSO.loadedLibsByName.__main__.exports._tzset_js(...notes.zoneAt);
  pyodide.runPython(`exec(${JSON.stringify(WAKE)}, {})`);
  return pyodide;
}
