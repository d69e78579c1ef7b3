// Fetches the game's large files together, and tells how far it has got.

/**
 * @param {string[]} names
 * @param {(share: number) => void} onProgress
 * @returns {Promise<Uint8Array[]>}
 */
export async function download(names, onProgress) {
    // Asking the host each time keeps a new release from being mixed with the last.
    const responses = await Promise.all(names.map((name) => fetch(name, {cache: "no-cache"})));
    const failed = responses.find((response) => !response.ok);
    if (failed) throw new Error(`${failed.url} could not be fetched: ${failed.status} ${failed.statusText}`);

    // A host may give no length, or that of what it has compressed, so the share is only an estimate.
    const expected = responses.reduce((sum, response) => sum + Number(response.headers.get("content-length")), 0);
    let received = 0;
    return Promise.all(responses.map(async (response) => {
        const reader = response.body.getReader();
        const chunks = [];
        for (let step = await reader.read(); !step.done; step = await reader.read()) {
            chunks.push(step.value);
            received += step.value.length;
            if (expected > 0) onProgress(Math.min(received / expected, 1));
        }
        return new Uint8Array(await new Blob(chunks).arrayBuffer());
    }));
}
