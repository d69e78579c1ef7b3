// Loads the game and starts it. What the game asks of the page is in src/platform/web_page.hpp and browser.hpp.
import {LateAssets, reserveLateAssets, writeAssets} from "./assets.js";
import {guardHistory, isFullscreen, setFullscreen, shareControls, status} from "./browser_controls.js";
import {DataChannelLink} from "./data_channel.js";
import {download, unpack} from "./download.js";
import * as files from "./files.js";
import {keepForOffline, takeUpdate} from "./offline.js";
import release from "./release.js";
import {keepInBrowser, takeSoleUse} from "./storage.js";
import {followTextField, placeTextField, removeTextField} from "./text_field.js";
import {language, translatePage, words} from "./words.js";

const saves = "/saves";
const element = (id) => document.getElementById(id);
let late;
let giveWay = () => {};

function stop(message) {
    delete document.body.dataset.scene;
    status.canGoBack = false;
    element("progress").hidden = true;
    element("status").textContent = message;
}

function showTrouble(message) {
    element("trouble").textContent = message;
    element("trouble").hidden = !message;
}

const page = {
    announce(scene, canGoBack, bindsControl) {
        document.body.dataset.scene = scene;
        Object.assign(status, {scene, canGoBack, bindsControl});
        guardHistory();
    },
    ended(reason) {
        stop(`${reason}\n${words.ended}`);
    },
    hasGpu() {
        const trial = document.createElement("canvas").getContext("webgl", {failIfMajorPerformanceCaveat: true});
        const details = trial?.getExtension("WEBGL_debug_renderer_info");
        const name = details ? trial.getParameter(details.UNMASKED_RENDERER_WEBGL) : "";
        trial?.getExtension("WEBGL_lose_context")?.loseContext();
        return trial !== null && !/SwiftShader|llvmpipe/.test(name);
    },
    prefersThumbs: matchMedia("(pointer: coarse)").matches,
    get artArrived() {
        return late.artArrived;
    },
    get musicArrived() {
        return late.musicArrived;
    },
    awaitsMusic: (path) => late.awaitsMusic(path),
    chooseFile: files.chooseFile,
    download: files.download,
    shareLink: (query) => files.shareLink(query, (copied, link) => {
        showTrouble(copied ? words["link-copied"] : link);
        setTimeout(() => showTrouble(""), copied ? 4000 : 30_000);
    }),
    openLink: (room, hosting) => new DataChannelLink(room, hosting, () => window.turncoat.ccall("run_unseen_frame")),
    placeTextField,
    removeTextField,
    setFullscreen,
    isFullscreen,
};

function showProgress(share) {
    element("progress").value = share;
}

async function loadProgram() {
    // The bold font of the browser's language has every letter of the title.
    const packs = ["program.pack", "title.pack", `${language}.pack`].filter((name) => name in release.sizes);
    const [program, ...assets] = await Promise.all((await download(packs, showProgress)).map(unpack));
    const script = new Blob([program.get("turncoat.js"), "\nexport default createTurncoat;"], {type: "text/javascript"});
    const {default: createTurncoat} = await import(URL.createObjectURL(script));
    const complaints = [];
    const renderer = new URLSearchParams(location.search).get("renderer");
    const game = await new Promise((made, failed) => createTurncoat({
        page,
        canvas: element("canvas"),
        instantiateWasm(imports, accept) {
            WebAssembly.instantiate(program.get("turncoat.wasm"), imports).then(({instance}) => accept(instance), failed);
        },
        preRun: [({ENV}) => renderer && Object.assign(ENV, {SDL_RENDER_DRIVER: renderer})],
        printErr(line) {
            complaints.push(line);
            console.warn(line);
        },
    }).then(made, failed));
    reserveLateAssets(game.FS);
    for (const pack of assets) writeAssets(game.FS, pack);
    return {game, complaints};
}

async function start() {
    giveWay = await takeSoleUse(() => {
        element("status").textContent = words["other-tab"];
    });
    await takeUpdate();
    const {game, complaints} = await loadProgram();
    await keepInBrowser(game.FS, saves, showTrouble);
    late = new LateAssets(game.FS, (failing) => {
        if (failing || element("trouble").textContent === words["still-fetching"]) showTrouble(failing ? words["still-fetching"] : "");
    });
    const art = late.fetchArt();
    // A mod, or a language that was chosen earlier, may need any of it on the title.
    if (game.FS.analyzePath(`${saves}/settings.toml`).exists) await art;
    files.acceptFiles(game, art);
    shareControls(game);
    followTextField((letter) => game.ccall("type_letter", null, ["string"], [letter]));

    const query = new URLSearchParams(location.search);
    const link = query.has("mode") || query.has("seed") ? ["--link", location.search] : [];
    // It stays in the address while the link is open, so that a guest who reloads comes back to the run.
    const invitation = link.length === 0 && location.hash.startsWith("#join=") ? ["--link", location.hash] : [];
    if (invitation.length > 0) await art;
    if (game.callMain(["--data-dir", saves, ...link, ...invitation]) !== 0) throw new Error(complaints.join("\n"));
    // So that a reload, as after a run that was left, comes to the title.
    if (link.length > 0) history.replaceState(null, "", location.pathname);
    element("canvas").addEventListener("contextmenu", (event) => event.preventDefault());
    // In another page's frame, keys go elsewhere until this one takes the focus.
    element("canvas").addEventListener("pointerdown", () => element("canvas").focus());
    element("canvas").addEventListener("webglcontextlost", () => page.ended(words["no-graphics"]));
    // An invitation that is opened in this very tab changes only the fragment.
    window.addEventListener("hashchange", ({oldURL}) => {
        if (location.hash.startsWith("#join=") && !oldURL.endsWith(location.hash) && status.scene !== "play") location.reload();
    });
    window.turncoat = game;
    await art;
    await late.fetchMusic();
    await keepForOffline();
}

translatePage();
start().catch((error) => {
    stop(`${words["cannot-start"]}\n${error.message}`);
    if (!window.turncoat) giveWay();
});
