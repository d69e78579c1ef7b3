// The page in Chromium as a phone, by one thumb. Usage: phone_test.mjs FOLDER. It leaves screenshots in build/packages.
import assert from "node:assert/strict";

import {fillsThePage, frames, host, isDrawn, newProfile, newTab, run, saved, sceneOf, shows} from "./chromium.mjs";
import {sleep, step} from "./host.mjs";
import {isSounding} from "./in_page.mjs";

const before = new URL("icon.svg", host.address).href;
const upright = {width: 375, height: 553};
const sideways = {width: 750, height: 340};

async function newPhone(query = "") {
    const context = await newProfile({viewport: upright, deviceScaleFactor: 2, hasTouch: true, isMobile: true,
        permissions: ["clipboard-read", "clipboard-write"]});
    const tab = await newTab(context);
    const devtools = await context.newCDPSession(tab);
    const touch = (type, ...points) => devtools.send("Input.dispatchTouchEvent", {type, touchPoints: points.map(([x, y]) => ({x, y}))});
    const tap = async (x, y) => {
        await touch("touchStart", [x, y]);
        await touch("touchEnd");
        await sleep(500);
    };
    await tab.goto(before);
    await tab.goto(host.address + query);
    return {context, tab, devtools, touch, tap};
}

async function learnsToFly(renderer, density) {
    step(`the first touch starts the sound and the tutorial, drawn by ${renderer}`);
    const {context, tab, devtools, tap} = await newPhone(`?renderer=${renderer}`);
    // Playwright's own scripts would count as a gesture.
    const ask = async (expression) => (await devtools.send("Runtime.evaluate", {expression})).result.value;
    for (let waited = 0; await ask("document.body?.dataset.scene") !== "title"; ++waited) {
        assert(waited < 300, "the title did not open");
        await sleep(200);
    }
    assert.equal(await ask("turncoat.SDL2.audioContext.state"), "suspended");
    await tap(187, 460);
    assert.equal(await ask("turncoat.SDL2.audioContext.state"), "running");
    await shows(tab, "tutorial");
    await tab.waitForFunction(isSounding);
    await fillsThePage(tab, density);
    await sleep(4000);
    await isDrawn(tab, `web-phone-${renderer}`);
    await context.close();
}

async function isTurned() {
    const {context, tab, devtools, touch, tap} = await newPhone("?mode=endless&seed=7");
    await shows(tab, "launch");
    await tap(187, 520);
    await shows(tab, "play");

    step("turning the phone with a finger down pauses, and the finger then presses nothing");
    await touch("touchStart", [300, 400]);
    await touch("touchMove", [290, 390]);
    await tab.setViewportSize(sideways);
    await shows(tab, "pause");
    await touch("touchMove", [375, 110]);
    await touch("touchEnd");
    await frames(tab, 10);
    assert.equal(await sceneOf(tab), "pause");
    await tap(375, 110);
    await shows(tab, "play");
    await sleep(1600);
    await isDrawn(tab, "web-phone-sideways");

    step("in full screen it fills the turned page, and its buttons answer where they are");
    await tab.keyboard.press("F11");
    await tab.waitForFunction(() => document.fullscreenElement);
    await devtools.send("Emulation.setDeviceMetricsOverride", {...upright, deviceScaleFactor: 2, mobile: true});
    await shows(tab, "pause");
    assert.equal(await tab.evaluate(() => innerWidth), upright.width);
    await fillsThePage(tab);
    await tap(187, 325);
    await shows(tab, "options");

    step("the browser's Back goes back, and pauses, and leaves the site only from the title");
    for (const scene of ["pause", "play", "pause"]) {
        await tab.evaluate(() => history.back());
        await shows(tab, scene);
    }
    await tap(187, 380);
    await shows(tab, "end-run");
    await tap(187, 358);
    await shows(tab, "title");
    // The first closes the offer of the tutorial.
    await tab.evaluate(() => history.back());
    await frames(tab, 10);
    await tab.evaluate(() => history.back());
    await tab.waitForURL(before);
    await context.close();
}

async function signsAndShares() {
    step("a record is signed in a real text field, and its run is shared as a link");
    const {context, tab, devtools, touch, tap} = await newPhone("?mode=endless&seed=7&difficulty=insane");
    await shows(tab, "launch");
    await tap(187, 520);
    await shows(tab, "play");
    await touch("touchStart", [187, 400]);
    await touch("touchMove", [187, 200]);
    await tab.waitForSelector("body[data-scene=name]", {state: "attached", timeout: 240_000});
    await touch("touchEnd");
    await tab.waitForSelector("#text-field:focus");
    await devtools.send("Input.imeSetComposition", {text: "たろう", selectionStart: 3, selectionEnd: 3});
    await devtools.send("Input.insertText", {text: "太郎"});
    await frames(tab, 10);
    await isDrawn(tab, "web-phone-name");
    await tab.keyboard.press("Enter");
    await shows(tab, "results");
    assert.match(await saved(tab, "scores.toml"), /name = "太郎"/);
    await tap(270, 515);
    const link = await tab.evaluate(() => navigator.clipboard.readText());
    assert.match(link, /index\.html\?mode=endless&seed=7&difficulty=insane/);
    await isDrawn(tab, "web-phone-results");
    await context.close();
}

await run(async () => {
    await learnsToFly("software", 1);
    await learnsToFly("opengles2", 2);
    await isTurned();
    await signsAndShares();
});
