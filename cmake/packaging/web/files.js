// Gets files and links out of the browser, and files into it.

const chooser = document.getElementById("chooser");

export const chooseFile = () => chooser.click();

/** @param {Uint8Array} bytes A view of the game's memory, so it is copied at once. */
export function download(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes.slice()], {type: "application/octet-stream"}));
    Object.assign(document.createElement("a"), {href, download: name}).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {(copied: boolean, link: string) => void} tell Is not called if the system's own sheet has done the telling. */
export async function shareLink(query, tell) {
    const url = `${location.origin}${location.pathname}${query.startsWith("#") ? "" : "?"}${query}`;
    try {
        await navigator.share({url});
    } catch (error) {
        if (error.name === "AbortError") return;
        const copying = navigator.clipboard?.writeText(url) ?? Promise.reject();
        tell(await copying.then(() => true, () => false), url);
    }
}

/**
 * The game takes a file that is chosen or dropped as it would one that was dropped on its window.
 * @param {object} game Emscripten's module.
 * @param {Promise<void>} ready Until it settles, files wait.
 */
export function acceptFiles(game, ready) {
    const open = async (file) => {
        if (!file) return;
        const bytes = new Uint8Array(await file.arrayBuffer());
        await ready;
        game.FS.writeFile(`/tmp/${file.name}`, bytes, {canOwn: true});
        // By its name alone, which is then all that a message shows.
        game.FS.chdir("/tmp");
        game.ccall("drop_file", null, ["string"], [file.name]);
    };
    chooser.addEventListener("change", async () => {
        await open(chooser.files[0]);
        chooser.value = "";
    });
    window.addEventListener("dragover", (event) => event.preventDefault());
    window.addEventListener("drop", (event) => {
        event.preventDefault();
        open(event.dataTransfer.files[0]);
    });
}
