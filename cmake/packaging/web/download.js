// Fetches the game's files, and tells how far it has got. pack_site.mjs makes them.
import release from "./release.js";

/**
 * @param {string[]} names Of files in this release's folder.
 * @param {(share: number) => void} onProgress
 * @returns {Promise<Blob[]>}
 */
export function download(names, onProgress = () => {}) {
    const expected = names.reduce((sum, name) => sum + release.sizes[name], 0);
    let received = 0;
    return Promise.all(names.map(async (name) => {
        try {
            const response = await fetch(new URL(name, import.meta.url));
            if (!response.ok) throw new Error(`${response.status} ${response.statusText}`);
            const reader = response.body.getReader();
            const chunks = [];
            for (let step = await reader.read(); !step.done; step = await reader.read()) {
                chunks.push(step.value);
                received += step.value.length;
                onProgress(Math.min(received / expected, 1));
            }
            const blob = new Blob(chunks);
            // Some hosts answer for a missing file with a page of their own.
            if (blob.size !== release.sizes[name]) throw new Error("what came is not that file");
            return blob;
        } catch (error) {
            throw new Error(`${name} could not be fetched: ${error.message}`);
        }
    }));
}

/** A pack is gzip, which the plainest of hosts would not apply. It holds a line of names and sizes, and then the files. */
export async function unpack(blob) {
    const bytes = new Uint8Array(await new Response(blob.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
    let at = bytes.indexOf("\n".charCodeAt(0)) + 1;
    const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
    return new Map(Object.entries(sizes).map(([path, size]) => [path, bytes.subarray(at, at += size)]));
}
