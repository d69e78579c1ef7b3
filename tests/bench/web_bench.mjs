// The web build's frames in Chromium, with the processor slowed four times. Usage: web_bench.mjs FOLDER REPLAY...
//
// A replay is dropped on the page, and shown one tick to a frame. WebGL is given everything but told to draw nothing,
// so a frame is a tick, its draw list, and the vertices made from that. The status is 1 if the target is missed.
import fs from "node:fs";
import path from "node:path";

import {host, newProfile, newTab, run, shows} from "../packages/web/chromium.mjs";

const targetMs = 8;
const sceneFrames = 600;

// Runs in the page before the game does. Once `steps` is set, frames and time pass only in `showFrames`.
function takeOverFrames() {
    const [requestFrame, now] = [window.requestAnimationFrame.bind(window), performance.now.bind(performance)];
    let waiting = [];
    let frameStart = 0;
    let began = 0;
    window.requestAnimationFrame = (callback) => (window.steps ? waiting.push(callback) : requestFrame(callback));
    for (const {prototype} of [WebGLRenderingContext, WebGL2RenderingContext]) {
        for (const name of ["drawArrays", "drawElements", "clear"]) prototype[name] = () => {};
    }
    window.showFrames = async (count) => {
        frameStart ||= now();
        performance.now = () => frameStart + (now() - began) / 4;
        const times = [];
        while (times.length < count) {
            if (times.length % 20 === 0 || waiting.length === 0) await new Promise(requestFrame);
            frameStart += 1000 / 60;
            began = now();
            const due = waiting;
            waiting = [];
            for (const callback of due) callback(frameStart);
            times.push(now() - began);
        }
        return times;
    };
}

async function timeFrames(replay, frames) {
    const context = await newProfile();
    const tab = await newTab(context);
    await tab.addInitScript(takeOverFrames);
    await tab.goto(`${host.address}?renderer=opengles2`);
    await shows(tab, "title");
    await tab.evaluate((base64) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], "run.replay"));
        window.dispatchEvent(new DragEvent("drop", {dataTransfer}));
    }, fs.readFileSync(replay, "base64"));
    await shows(tab, "watch");
    await tab.evaluate(() => (window.steps = true));
    const showFrames = (count) => tab.evaluate((left) => window.showFrames(left), count);
    await showFrames(Math.max(1, frames - 6 * sceneFrames));
    await (await context.newCDPSession(tab)).send("Emulation.setCPUThrottlingRate", {rate: 4});
    const times = await showFrames(6 * sceneFrames);
    await context.close();
    return times;
}

function slowestScene(times) {
    const sum = (scene) => scene.reduce((total, time) => total + time);
    const scenes = [];
    for (let first = 0; first + sceneFrames <= times.length; first += 60) scenes.push(times.slice(first, first + sceneFrames));
    return scenes.reduce((slowest, scene) => (sum(scene) > sum(slowest) ? scene : slowest)).sort((a, b) => a - b);
}

await run(async () => {
    for (const replay of process.argv.slice(3)) {
        // Its name is how many ticks it has.
        const scene = slowestScene(await timeFrames(replay, Number(path.basename(replay).match(/\d+/)[0])));
        const [median, p99] = [0.5, 0.99].map((share) => scene[Math.floor(scene.length * share)]);
        const verdict = median <= targetMs ? "" : "   MISSED";
        console.log(`${path.basename(replay)}: median ${median.toFixed(1)} ms, at most ${targetMs}; 99% ${p99.toFixed(1)} ms${verdict}`);
        if (verdict) process.exitCode = 1;
    }
});
