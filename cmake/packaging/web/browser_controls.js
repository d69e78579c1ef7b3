// Shares the browser's own controls with the game: its shortcuts, its Back, full screen, and its leave to make sound.
import {isForTextField} from "./text_field.js";

/** What the game last announced. */
export const status = {scene: "", canGoBack: false, bindsControl: false};

// SDL would swallow every key, even those that are meant for the browser.
function shareKeys() {
    let controlHeld = false;
    const isShortcut = (event) => event.ctrlKey && !status.bindsControl && /^[lr0=+-]$/i.test(event.key);
    const share = (event) => {
        controlHeld = event.ctrlKey;
        if (event.type === "keyup") return;
        if (event.metaKey || event.key === "F5" || isShortcut(event) || isForTextField(event)) {
            event.stopImmediatePropagation();
        } else if (event.ctrlKey && status.bindsControl) {
            event.preventDefault();
        }
    };
    for (const type of ["keydown", "keypress", "keyup"]) window.addEventListener(type, share, true);
    // Outside full screen no page can have Ctrl+W, but it can have the browser ask first.
    window.addEventListener("beforeunload", (event) => controlHeld && status.bindsControl && event.preventDefault());
}

// Emscripten tries only once, on events of which several are no gesture to a browser.
function startSoundOnGesture(game) {
    const resume = () => game.SDL2?.audioContext?.state !== "running" && game.SDL2?.audioContext?.resume();
    for (const type of ["pointerup", "touchend", "mousedown", "keydown"]) window.addEventListener(type, resume, true);
}

/** An entry of the page's own in the history takes the press of Back. */
export function guardHistory() {
    if (status.canGoBack && !history.state?.guard) history.pushState({guard: true}, "");
}

function followHistory(game) {
    window.addEventListener("popstate", () => {
        if (history.state?.guard) return;
        if (!status.canGoBack) {
            history.back();
            return;
        }
        game.ccall("go_back");
        guardHistory();
    });
}

let asked = null;

export const isFullscreen = () => asked ?? Boolean(document.fullscreenElement);

export async function setFullscreen(wanted) {
    if (wanted === isFullscreen()) return;
    asked = wanted;
    try {
        await (wanted ? document.documentElement.requestFullscreen({navigationUI: "hide"}) : document.exitFullscreen());
        if (wanted && status.bindsControl) await navigator.keyboard?.lock(["KeyW", "KeyT", "KeyN"]);
    } catch {
        // It takes a gesture, and an iPhone has none to give. The game's option follows what is so.
    }
    asked = null;
}

/** Call it before the game starts, so that these hear of each event before SDL does. */
export function shareControls(game) {
    shareKeys();
    startSoundOnGesture(game);
    followHistory(game);
    // SDL would stop following the page's size.
    for (const type of ["fullscreenchange", "webkitfullscreenchange"]) {
        window.addEventListener(type, (event) => event.stopImmediatePropagation(), true);
    }
}
