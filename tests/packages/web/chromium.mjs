// Chromium under Playwright, which can pass for a phone. It needs playwright-core on the NODE_PATH.
import assert from "node:assert/strict";
import {execFileSync} from "node:child_process";
import {createRequire} from "node:module";
import path from "node:path";

import {Host, root} from "./host.mjs";

export const host = await new Host(process.argv[2]).start();
const browser = await createRequire(import.meta.url)("playwright-core").chromium.launch({
    executablePath: execFileSync("sh", ["-c", "command -v chromium"], {encoding: "utf8"}).trim(),
    args: ["--disable-quic", "--autoplay-policy=document-user-activation-required", "--enable-unsafe-swiftshader"],
});
const errors = [];

export const newProfile = (options = {}) => browser.newContext({viewport: {width: 1280, height: 720}, ...options});

export async function newTab(context) {
    const tab = await context.newPage();
    tab.setDefaultTimeout(60_000);
    tab.on("console", (message) => message.type() === "error" && errors.push(`${message.text()} ${message.location().url}`));
    tab.on("pageerror", (error) => errors.push(error.stack));
    return tab;
}

export const shows = (tab, scene) => tab.waitForSelector(`body[data-scene="${scene}"]`, {state: "attached"});
export const sceneOf = (tab) => tab.evaluate(() => document.body.dataset.scene);
export const saved = (tab, name) => tab.evaluate((file) => window.turncoat.FS.readFile(`/saves/${file}`, {encoding: "utf8"}), name);

export const frames = (tab, count) => tab.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
}, count);

export async function press(tab, ...keys) {
    for (const key of keys) {
        await tab.keyboard.press(key);
        await frames(tab, 6);
        await tab.waitForSelector("body:not([data-scene=loading])", {state: "attached"});
    }
}

export async function isDrawn(tab, name) {
    const picture = await tab.screenshot({path: path.join(root, `build/packages/${name}.png`)});
    assert(picture.length > 60_000, `${name}.png is all but blank`);
}

export const fillsThePage = (tab, density = 1) => tab.waitForFunction((pixels) => {
    const canvas = document.getElementById("canvas");
    return canvas.width === innerWidth * pixels && canvas.height === innerHeight * pixels;
}, density);

/** Runs the tests, and fails if a page has logged an error. */
export async function run(tests) {
    try {
        await tests();
        assert.deepEqual(errors, []);
    } finally {
        for (const error of errors) console.error(`The page logged: ${error}`);
        await browser.close();
        host.stop();
    }
}
