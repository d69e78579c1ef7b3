// Fills the game's folder of assets: first what the title needs, then the rest of the art, and then the music.
import {download, unpack} from "./download.js";
import release from "./release.js";

function write(FS, path, bytes) {
    const whole = `/assets/${path}`;
    FS.mkdirTree(whole.slice(0, whole.lastIndexOf("/")));
    FS.writeFile(whole, bytes, {canOwn: true});
}

/** @param {Map<string, Uint8Array>} files */
export function writeAssets(FS, files) {
    for (const [path, bytes] of files) write(FS, path, bytes);
}

/** Those that are yet to come are there, but empty, so that the game finds all that its maps name. */
export function reserveLateAssets(FS) {
    for (const path of release.late) write(FS, path, new Uint8Array());
}

export class LateAssets {
    artArrived = 0;
    #music = new Set(Object.keys(release.sizes).filter((name) => name.startsWith("music/")));
    #wanted = "music/title.ogg";

    /** @param {(failing: boolean) => void} onTrouble */
    constructor(FS, onTrouble) {
        this.FS = FS;
        this.onTrouble = onTrouble;
    }

    get musicArrived() {
        return this.#music.size === 0;
    }

    /** What is playing is asked about in every tick, and so comes next. */
    awaitsMusic(path) {
        if (this.#music.has(path)) this.#wanted = path;
        return this.#music.has(path);
    }

    async fetchArt() {
        const blob = await this.#persevere("art.pack", (share) => {
            this.artArrived = Math.min(share, 0.99);
        });
        writeAssets(this.FS, await unpack(blob));
        this.artArrived = 1;
    }

    async fetchMusic() {
        while (!this.musicArrived) {
            const [next] = this.#music.has(this.#wanted) ? [this.#wanted] : this.#music;
            write(this.FS, next, new Uint8Array(await (await this.#persevere(next)).arrayBuffer()));
            this.#music.delete(next);
        }
    }

    // A phone's link comes and goes. Only missing art is worth a word, since play goes on without music.
    async #persevere(name, onProgress) {
        for (let wait = 1000; ; wait = Math.min(wait * 2, 30_000)) {
            const [blob] = await download([name], onProgress).catch(() => []);
            if (onProgress) this.onTrouble(!blob);
            if (blob) return blob;
            await new Promise((later) => setTimeout(later, wait));
        }
    }
}
