// Loads the game and starts it. What the game asks of the page is in src/platform/browser.hpp.
import {offerFiles} from "./files.js";
import {download} from "./download.js";
import {keepInBrowser, takeSoleUse} from "./storage.js";
import {translatePage, words} from "./words.js";

const saves = "/saves";
const element = (id) => document.getElementById(id);

function stop(message) {
    delete document.body.dataset.scene;
    element("progress").hidden = true;
    element("status").textContent = message;
}

function showTrouble(message) {
    element("trouble").textContent = message;
    element("trouble").hidden = !message;
}

const page = {
    announce(scene) {
        document.body.dataset.scene = scene;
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
};

// SDL would swallow every key, even those that are meant for the browser or for the page's own dialog.
function shareKeys() {
    const isForBrowser = (event) => event.metaKey || event.key === "F5" || (event.ctrlKey && /^[lr0=+-]$/i.test(event.key));
    const withhold = (event) => {
        if (element("files").open || isForBrowser(event)) event.stopImmediatePropagation();
    };
    for (const type of ["keydown", "keypress"]) window.addEventListener(type, withhold, true);
}

async function start() {
    await takeSoleUse(() => {
        element("status").textContent = words["other-tab"];
    });
    const [wasm, assets] = await download(["turncoat.wasm", "assets.zip"], (share) => {
        element("progress").value = share;
    });

    const complaints = [];
    const renderer = new URLSearchParams(location.search).get("renderer");
    const game = await createTurncoat({
        page,
        canvas: element("canvas"),
        instantiateWasm(imports, accept) {
            WebAssembly.instantiate(wasm, imports).then(({instance}) => accept(instance), cannotStart);
        },
        preRun: [({ENV}) => renderer && Object.assign(ENV, {SDL_RENDER_DRIVER: renderer})],
        printErr(line) {
            complaints.push(line);
            console.warn(line);
        },
    });
    game.FS.writeFile("/assets.zip", assets, {canOwn: true});
    await keepInBrowser(game.FS, saves, showTrouble);
    offerFiles(game, saves);
    shareKeys();

    if (game.callMain(["--data-dir", saves]) !== 0) throw new Error(complaints.join("\n"));
    game.FS.unlink("/assets.zip");
    element("canvas").addEventListener("contextmenu", (event) => event.preventDefault());
    // In another page's frame, keys go elsewhere until this one takes the focus.
    element("canvas").addEventListener("pointerdown", () => element("canvas").focus());
    element("canvas").addEventListener("webglcontextlost", () => page.ended(words["no-graphics"]));
    window.turncoat = game;
}

function cannotStart(error) {
    stop(`${words["cannot-start"]}\n${error.message}`);
}

translatePage();
start().catch(cannotStart);
