// Gets replays and screenshots out of the browser, and replays and mods into it.

const element = (id) => document.getElementById(id);

/** Every file under a folder, with when it was written. */
function filesUnder(FS, folder) {
    return FS.readdir(folder).filter((name) => !name.startsWith(".")).flatMap((name) => {
        const path = `${folder}/${name}`;
        const {mode, mtime} = FS.stat(path);
        return FS.isDir(mode) ? filesUnder(FS, path) : [{name, path, mtime}];
    });
}

function listDownloads(FS, saves) {
    const list = element("file-list");
    for (const link of list.querySelectorAll("a")) URL.revokeObjectURL(link.href);
    const files = filesUnder(FS, saves).filter(({name}) => /\.(replay|png)$/.test(name));
    list.replaceChildren(...files.sort((a, b) => b.mtime - a.mtime).map(({name, path}) => {
        const href = URL.createObjectURL(new Blob([FS.readFile(path)], {type: "application/octet-stream"}));
        const item = document.createElement("li");
        item.append(Object.assign(document.createElement("a"), {href, download: name, textContent: name}));
        return item;
    }));
}

/** The game takes it as it would a file that was dropped on its window. */
async function open(game, file) {
    if (!file) return;
    const path = `/tmp/${file.name}`;
    game.FS.writeFile(path, new Uint8Array(await file.arrayBuffer()));
    game.ccall("drop_file", null, ["string"], [path]);
}

/**
 * @param {object} game Emscripten's module.
 * @param {string} saves The player's folder.
 */
export function offerFiles(game, saves) {
    element("show-files").addEventListener("click", () => {
        listDownloads(game.FS, saves);
        element("files").showModal();
    });
    // Otherwise the focus goes back to the button, and Enter opens the dialog again.
    element("files").addEventListener("close", () => element("canvas").focus());
    element("open").addEventListener("click", () => element("chooser").click());
    element("chooser").addEventListener("change", async ({target}) => {
        element("files").close();
        await open(game, target.files[0]);
        target.value = "";
    });
    window.addEventListener("dragover", (event) => event.preventDefault());
    window.addEventListener("drop", (event) => {
        event.preventDefault();
        open(game, event.dataTransfer.files[0]);
    });
}
