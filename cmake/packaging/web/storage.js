// Keeps the player's folder in the browser's IndexedDB.
import {words} from "./words.js";

/**
 * Waits until no other tab has the game. Each stores its whole folder, so two would undo each other's saves.
 * @param {() => void} onWaiting
 * @returns {Promise<() => void>} Lets the next tab have it.
 */
export async function takeSoleUse(onWaiting) {
    // Browsers offer locks only over HTTPS and on localhost, and refuse them where they refuse storage.
    if (!navigator.locks) return () => {};
    const notice = setTimeout(onWaiting, 500);
    const giveWay = await new Promise((granted) => {
        navigator.locks.request("turncoat", () => new Promise(granted)).catch(() => granted(() => {}));
    });
    clearTimeout(notice);
    return giveWay;
}

/**
 * Fills the folder from the browser, and from then on stores each change to it.
 * @param {object} FS Emscripten's file system.
 * @param {string} folder
 * @param {(message: string) => void} showTrouble Gets an empty message once all is well again.
 */
export async function keepInBrowser(FS, folder, showTrouble) {
    const sync = (loading) => new Promise((done, fail) => FS.syncfs(loading, (error) => error ? fail(error) : done()));
    FS.mkdir(folder);
    FS.mount(FS.filesystems.IDBFS, {}, folder);
    try {
        await sync(true);
    } catch {
        // Storing now would replace whatever could not be read.
        showTrouble(words["no-storage"]);
        return;
    }

    // Changes that come while a store is under way share the next one.
    let queue = Promise.resolve();
    let waiting = false;
    let askedToKeep = false;
    let failed = false;
    let retry;
    const store = () => {
        waiting = false;
        // Firefox puts the question to the player, so it waits until there is something to lose.
        if (!askedToKeep && ["scores.toml", "replays", "mods"].some((name) => FS.analyzePath(`${folder}/${name}`).exists)) {
            askedToKeep = true;
            navigator.storage?.persist?.().catch(() => {});
        }
        return sync(false).then(() => false, () => true).then((failing) => {
            if (failing || failed) showTrouble(failing ? words["not-stored"] : "");
            failed = failing;
            // The player may free some space, and change nothing more before closing the page.
            clearTimeout(retry);
            if (failing) retry = setTimeout(storeSoon, 3000);
        });
    };
    const storeSoon = () => {
        if (!waiting) queue = queue.then(store);
        waiting = true;
    };
    // Emscripten's own autoPersist waits for a file to be closed, which a run's journal is not, and hides failures.
    for (const name of ["write", "rename", "unlink", "rmdir"]) {
        const original = FS[name];
        FS[name] = (...parameters) => {
            storeSoon();
            return original.apply(FS, parameters);
        };
    }
}
