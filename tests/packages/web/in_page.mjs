// Functions that are sent to the page and run there, by any of the drivers.
import fs from "node:fs";
import path from "node:path";

export const asInputs = (files) => files.map((file) => [path.basename(file), fs.readFileSync(file, "base64")]);

/** Runs one command in a fresh copy of the program, on `inputs`. Gives what it printed, and the file named `result`. */
export async function runCommand({words, inputs, result}) {
    const release = new URL(".", document.querySelector("link[rel=stylesheet]").href);
    const {download, unpack} = await import(`${release}download.js`);
    const {reserveLateAssets, writeAssets} = await import(`${release}assets.js`);
    const fetchPack = async (name) => unpack((await download([name]))[0]);
    window.spare ??= await fetchPack("program.pack").then(async (files) => ({
        script: await import(URL.createObjectURL(
            new Blob([files.get("turncoat.js"), "\nexport default createTurncoat;"], {type: "text/javascript"}))),
        wasm: await WebAssembly.compile(files.get("turncoat.wasm")),
    }));
    const lines = [];
    const program = await window.spare.script.default({
        instantiateWasm: (imports, accept) => WebAssembly.instantiate(window.spare.wasm, imports).then(accept),
        print: (line) => lines.push(line),
    });
    if (result) {
        reserveLateAssets(program.FS);
        for (const name of ["title.pack", "art.pack"]) writeAssets(program.FS, await fetchPack(name));
    }
    for (const [name, base64] of inputs) {
        program.FS.writeFile(name, Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)));
    }
    program.callMain(words);
    return {printed: lines.join(""), made: result ? [...program.FS.readFile(result)] : []};
}

/** Whether the game is putting out any sound just now. */
export function isSounding() {
    const {audioContext, audio} = window.turncoat.SDL2;
    window.meter ??= audio.scriptProcessorNode.connect(audioContext.createAnalyser());
    const samples = new Float32Array(window.meter.fftSize);
    window.meter.getFloatTimeDomainData(samples);
    return audioContext.state === "running" && samples.some((sample) => Math.abs(sample) > 0.01);
}

export function savedFiles(folder) {
    const {FS} = window.turncoat;
    return FS.analyzePath(`/saves/${folder}`).exists ? FS.readdir(`/saves/${folder}`).filter((name) => !name.startsWith(".")) : [];
}

/** How much of the current run's journal is in the browser's own storage, in bytes. */
export async function storedJournalSize() {
    const result = (request) => new Promise((done, fail) => {
        Object.assign(request, {onsuccess: () => done(request.result), onerror: () => fail(request.error)});
    });
    const database = await result(indexedDB.open("/saves"));
    const journals = IDBKeyRange.bound("/saves/replays/journals/", "/saves/replays/journals/~");
    const files = await result(database.transaction("FILE_DATA").objectStore("FILE_DATA").getAll(journals));
    database.close();
    return files.reduce((sum, file) => sum + file.contents.length, 0);
}
