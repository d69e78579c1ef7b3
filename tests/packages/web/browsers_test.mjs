// The page in each of three browsers, alone and in a portal's frame. Usage: browsers_test.mjs FOLDER [BROWSER...]
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";

import {Host, root, sleep, step} from "./host.mjs";
import {asInputs, isSounding, runCommand, savedFiles, storedJournalSize} from "./in_page.mjs";
import {browsers, Session} from "./webdriver.mjs";

const [enter, escape] = ["\uE007", "\uE00C"];
const scene = () => document.body.dataset.scene;
const releaseInUse = () => document.querySelector("link[rel=stylesheet]").href.match(/release-\w+/)[0];
const workerIs = async (state) => (await navigator.serviceWorker.getRegistration())?.[state]?.state.match(/ed$/) !== undefined;

async function startsARun(browser) {
    await browser.shows("title");
    await browser.press(escape);
    await browser.retry("a run", async () => {
        // The story opens a tick after the run.
        await browser.until(() => document.body.dataset.scene !== "loading");
        await sleep(300);
        if (await browser.evaluate(scene) === "play") return true;
        await browser.press(enter);
        return false;
    });
}

async function isDrawn(browser, name) {
    const framed = await browser.evaluate(() => window !== window.top);
    await browser.send("/frame", {id: null});
    const picture = Buffer.from(await browser.send("/screenshot"), "base64");
    if (framed) await browser.send("/frame", {id: 0});
    fs.writeFileSync(path.join(root, `build/packages/web-${name}.png`), picture);
    assert(picture.length > 100_000, `web-${name}.png is all but blank`);
}

// By the game's own clock, since a busy machine slows it, and a run that has not yet scored enters no table.
async function playsFor(browser, seconds) {
    let size = await browser.evaluate(storedJournalSize);
    for (let second = 0; second < seconds; ++second) {
        const before = size;
        await browser.retry("a second of play to be stored", async () => (size = await browser.evaluate(storedJournalSize)) > before);
    }
}

async function playsAndKeeps(browser, name) {
    step("  the first touch starts the sound");
    await browser.shows("title");
    await browser.tap(20, 20);
    await browser.until(isSounding);

    step("  a run is played, and outlasts a reload");
    await startsARun(browser);
    await browser.point({type: "pointerMove", x: 450, y: 400}, {type: "pointerDown", button: 0},
        {type: "pointerMove", x: 420, y: 380, duration: 200});
    await playsFor(browser, 8);
    await browser.point({type: "pointerUp", button: 0});
    await isDrawn(browser, name);
    await browser.press(escape);
    await browser.shows("pause");
    await browser.evaluate(() => setTimeout(() => location.reload()));
    await browser.shows("title");
    assert((await browser.evaluate(savedFiles, "")).includes("scores.toml"));
}

async function pausesWhenTurned(browser) {
    step("  turning the window with a finger down pauses");
    await startsARun(browser);
    await browser.point({type: "pointerMove", x: 400, y: 300}, {type: "pointerDown", button: 0});
    await browser.send("/window/rect", {width: 520, height: 900});
    await browser.shows("pause");
    await browser.point({type: "pointerUp", button: 0});
    await browser.until(() => document.getElementById("canvas").width === innerWidth);
    await browser.send("/window/rect", {width: 1000, height: 700});
}

async function verifiesTheKeptReplays(browser) {
    step("  the kept replays end with the same hashes");
    const kept = path.join(root, "tests/kept");
    for (const name of fs.readdirSync(kept).filter((file) => file.endsWith(".replay"))) {
        const outcome = await browser.inject(runCommand, {words: ["verify", name], inputs: asInputs([path.join(kept, name)])});
        const ending = fs.readFileSync(path.join(kept, name.replace(".replay", ".txt")), "utf8");
        assert(outcome.printed, outcome);
        assert.equal(JSON.parse(outcome.printed).hash, ending.match(/^hash (\w+)/)[1], name);
    }
}

async function playsOfflineAndUpdates(browser, host) {
    step("  it starts and plays with the host gone");
    await browser.until(workerIs, "active");
    host.offline = true;
    await browser.go(`${host.address}?offline`);
    await startsARun(browser);
    await browser.tap(20, 20);
    await browser.until(isSounding);

    step("  an update waits for the run to be over, and then comes whole");
    await browser.press(escape);
    await browser.shows("pause");
    Object.assign(host, {offline: false, release: "release-newer"});
    await browser.evaluate(async () => {
        await (await navigator.serviceWorker.getRegistration()).update();
    });
    await browser.until(workerIs, "waiting");
    await browser.press(escape);
    await browser.shows("play");
    assert.equal(await browser.evaluate(releaseInUse), host.built);
    host.offline = true;
    await browser.go(host.address);
    await browser.shows("title");
    assert.equal(await browser.evaluate(releaseInUse), host.release);
    assert.deepEqual((await browser.evaluate(() => caches.keys())).map((cache) => cache.split(" ").at(-1)), [host.release]);
    await startsARun(browser);
    host.offline = false;
}

const [folder, ...names] = process.argv.slice(2);
for (const name of names.length > 0 ? names : Object.keys(browsers)) {
    const host = await new Host(folder).start();
    const browser = await Session.open(name).catch((error) => {
        host.stop();
        throw error;
    });
    try {
        step(`${name} ${browser.version}`);
        await browser.send("/window/rect", {width: 1000, height: 700});
        await browser.go(host.address);
        await playsAndKeeps(browser, name);
        await pausesWhenTurned(browser);
        await verifiesTheKeptReplays(browser);
        await playsOfflineAndUpdates(browser, host);

        step(`${name}, in a frame on another origin`);
        await browser.go(host.portal);
        await browser.send("/frame", {id: 0});
        await playsAndKeeps(browser, `${name}-framed`);
    } finally {
        await browser.close();
        host.stop();
    }
}
