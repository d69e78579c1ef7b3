// The page in Chromium, by keys and pad. Usage: desktop_test.mjs FOLDER. It leaves screenshots in build/packages.
import assert from "node:assert/strict";
import {execFileSync} from "node:child_process";
import fs from "node:fs";
import path from "node:path";

import {fillsThePage, host, isDrawn, newProfile, newTab, press, run, saved, sceneOf, shows} from "./chromium.mjs";
import {root, step} from "./host.mjs";
import {asInputs, isSounding, runCommand, savedFiles} from "./in_page.mjs";

const {address} = host;
const command = (tab, words, files, result) => tab.evaluate(runCommand, {words, inputs: asInputs(files), result});
const down = (times) => Array(times).fill("ArrowDown");

/** Sends the first half of a file, and the rest when the function that it gives is called. */
const holdBack = (name) => new Promise((halfSent) => {
    host.overrides[name] = (response, bytes) => response.write(bytes.subarray(0, bytes.length / 2), () => {
        delete host.overrides[name];
        halfSent(() => response.end(bytes.subarray(bytes.length / 2)));
    });
});

/** A new profile, with one tab that shows the title. */
async function onTheTitle() {
    const context = await newProfile();
    const tab = await newTab(context);
    await tab.goto(address);
    await shows(tab, "title");
    return {context, tab};
}

async function startsQuickly() {
    step("the title takes input within 5 MB, in the language with the largest font");
    const context = await newProfile({locale: "zh-CN"});
    const tab = await newTab(context);
    const art = holdBack("art.pack");
    await tab.goto(address);
    await shows(tab, "title");
    step(`  it took ${host.bytesSent} bytes`);
    assert(host.bytesSent <= 5_000_000);
    await press(tab, "Escape");
    await isDrawn(tab, "web-first");
    await tab.keyboard.press("Enter");
    await shows(tab, "loading");
    (await art)();
    await shows(tab, "launch");
    await context.close();
}

async function playsByKeys(context) {
    const tab = await newTab(context);
    step("a bar shows how much has loaded");
    const finish = holdBack("title.pack");
    await tab.goto(address);
    await tab.waitForFunction(() => Math.abs(document.getElementById("progress").value - 0.75) < 0.1);
    await tab.screenshot({path: path.join(root, "build/packages/web-loading.png")});
    (await finish)();
    await shows(tab, "title");
    await fillsThePage(tab);

    step("a key starts the sound, even after one that is no gesture");
    // Playwright's own scripts count as a gesture, so the sound is held back here as a browser would hold it.
    await press(tab, "Escape");
    await tab.evaluate(() => window.turncoat.SDL2.audioContext.suspend());
    await press(tab, "x");
    await tab.waitForFunction(isSounding);
    await isDrawn(tab, "web-title");

    step("keys start a run, and it is drawn");
    await press(tab, "Enter");
    await shows(tab, "launch");
    while (await sceneOf(tab) !== "play") await press(tab, "Enter");
    await tab.keyboard.down("z");
    await tab.waitForTimeout(10000);
    await isDrawn(tab, "web");
    await tab.keyboard.up("z");

    step("a setting, the run and its score outlast a reload");
    await press(tab, "Escape");
    await shows(tab, "pause");
    await press(tab, "ArrowUp", "ArrowUp", "Enter");
    await shows(tab, "options");
    const before = await saved(tab, "settings.toml").catch(() => "");
    await press(tab, "ArrowDown", "ArrowLeft");
    const changed = await saved(tab, "settings.toml");
    assert.notEqual(changed, before);
    await tab.waitForTimeout(1000);
    await tab.reload();
    await shows(tab, "title");
    assert.equal(await saved(tab, "settings.toml"), changed);
    assert.match(await saved(tab, "scores.toml"), /points = [1-9]/);
    return tab;
}

async function chooses(tab, keys, name, buffer) {
    const [chooser] = await Promise.all([tab.waitForEvent("filechooser"), press(tab, ...keys)]);
    await chooser.setFiles({name, mimeType: "application/octet-stream", buffer});
}

async function downloads(tab, keys) {
    const [download] = await Promise.all([tab.waitForEvent("download"), press(tab, ...keys)]);
    return fs.readFileSync(await download.path());
}

async function reloads(tab) {
    await tab.waitForTimeout(1000);
    await tab.reload();
    await shows(tab, "title");
}

async function keepsFiles(tab) {
    step("by keys alone a replay is downloaded, opened under another name and kept, and so is a mod");
    await press(tab, "ArrowUp", "ArrowUp", "Enter", ...down(2), "Enter");
    await shows(tab, "replays");
    await isDrawn(tab, "web-replays");
    await chooses(tab, ["F2", "Enter"], "a friend's.zip", await downloads(tab, ["F2", "ArrowDown", "Enter"]));
    await shows(tab, "watch");
    await press(tab, "Escape", "Escape", "ArrowDown", "Enter");
    await shows(tab, "mods");
    await isDrawn(tab, "web-mods");
    await chooses(tab, ["F2", "Enter"], "armada.zip", fs.readFileSync(path.join(root, "tests/kept/player/mods/armada.zip")));
    await shows(tab, "play");
    await reloads(tab);
    assert((await tab.evaluate(savedFiles, "replays")).includes("a friend's.replay"));
    assert.match(await saved(tab, "settings.toml"), /mods = \[ ?"armada.zip"/);

    step("everything is exported, and another browser and the desktop game import it");
    const toFiles = ["ArrowUp", "Enter", "ArrowUp", "ArrowUp", "Enter"];
    const exported = await downloads(tab, [...toFiles, "Enter"]);
    const context = await newProfile();
    const other = await newTab(context);
    await other.goto(address);
    await shows(other, "title");
    await chooses(other, ["Escape", ...toFiles, "ArrowDown", "Enter"], "all.zip", exported);
    await shows(other, "title");
    await reloads(other);
    assert.equal(await saved(other, "scores.toml"), await saved(tab, "scores.toml"));
    assert.deepEqual(await other.evaluate(savedFiles, "mods"), ["armada.zip"]);
    await context.close();

    const desk = path.join(root, "build/packages/desk");
    fs.rmSync(desk, {recursive: true, force: true});
    fs.writeFileSync(`${desk}.zip`, exported);
    execFileSync(path.join(root, "build/release/turncoat"), ["--data-dir", desk, "import", `${desk}.zip`]);
    assert.equal(fs.readFileSync(path.join(desk, "scores.toml"), "utf8"), await saved(tab, "scores.toml"));
}

async function sharesTheBrowsersControls() {
    step("the option follows the browser out of full screen, and another option does not go back");
    const {context, tab} = await onTheTitle();
    await press(tab, "Escape", "F11");
    await tab.waitForFunction(() => document.fullscreenElement);
    await tab.evaluate(() => document.exitFullscreen());
    await press(tab, "ArrowUp", "Enter", "ArrowRight", "ArrowRight", "ArrowDown", "ArrowLeft");
    assert.match(await saved(tab, "settings.toml"), /volume = 90/);
    assert.doesNotMatch(await saved(tab, "settings.toml"), /fullscreen = true/);
    assert(await tab.evaluate(() => !document.fullscreenElement));

    step("Ctrl+R is the browser's until Ctrl is bound");
    const reachesTheBrowser = () => tab.evaluate(() => {
        const send = (type) => document.body.dispatchEvent(
            new KeyboardEvent(type, {key: "r", code: "KeyR", ctrlKey: type === "keydown", bubbles: true, cancelable: true}));
        return [send("keydown"), send("keyup")][0];
    });
    assert(await reachesTheBrowser());
    await press(tab, "c", "Enter", ...down(5), "Enter", "Control");
    assert.match(await saved(tab, "settings.toml"), /Ctrl/);
    assert(!await reachesTheBrowser());
    await context.close();
}

async function followsALink() {
    step("a link starts its run, and a bad one comes to the title");
    const context = await newProfile();
    const tab = await newTab(context);
    await tab.goto(`${address}?mode=endless&seed=--version`);
    await shows(tab, "title");
    await tab.goto(`${address}?mode=endless&seed=4242&difficulty=hard`);
    await shows(tab, "launch");
    await press(tab, "Enter");
    await tab.waitForTimeout(3000);
    await reloads(tab);
    const shelf = (await tab.evaluate(savedFiles, "replays")).includes("records") ? "records" : "latest";
    const name = `${shelf}/${(await tab.evaluate(savedFiles, `replays/${shelf}`))[0]}`;
    const replay = path.join(root, "build/packages/linked.replay");
    fs.writeFileSync(replay, Buffer.from(await tab.evaluate((file) => [...window.turncoat.FS.readFile(file)], `/saves/replays/${name}`)));
    const header = execFileSync("unzip", ["-p", replay, "*.toml", "-x", "*/*"], {encoding: "utf8"});
    for (const line of [/mode = .endless/, /seed = .?4242/, /difficulty = .hard/]) assert.match(header, line);
    await context.close();
}

async function decodesEveryKindOfPicture(tab) {
    step("it decodes every kind of picture");
    const pictures = path.join(root, "tests/packages/pictures");
    const files = fs.readdirSync(pictures).map((name) => path.join(pictures, name));
    const {made} = await command(tab, ["preview", "sheet.tmx", "--png", "kinds.png"], files, "kinds.png");
    execFileSync("compare", ["-channel", "RGBA", "-metric", "AE", "-fuzz", "3%", "png:-", path.join(pictures, "expected.png"), "null:"],
        {input: Buffer.from(made), stdio: "pipe"});
}

async function resumesAnExpedition() {
    step("an Expedition outlasts a reload, and goes on");
    const {context, tab} = await onTheTitle();
    const openExpedition = async () => {
        await press(tab, "ArrowDown", "Enter");
        await shows(tab, "expedition");
        while (await sceneOf(tab) !== "play") await press(tab, "Enter");
    };
    const flyAndReload = async (seconds) => {
        await tab.keyboard.down("z");
        await tab.waitForTimeout(seconds * 1000);
        await isDrawn(tab, "web-expedition");
        await tab.reload();
        await tab.keyboard.up("z");
        await shows(tab, "title");
        const runs = await tab.evaluate((suspended) => {
            const {FS} = window.turncoat;
            return FS.readdir(suspended).filter((name) => name.endsWith(".replay")).map((name) => [...FS.readFile(`${suspended}/${name}`)]);
        }, "/saves/replays/suspended");
        assert.equal(runs.length, 1);
        const replay = path.join(root, "build/packages/suspended.replay");
        fs.writeFileSync(replay, Buffer.from(runs[0]));
        return JSON.parse((await command(tab, ["verify", "suspended.replay"], [replay])).printed);
    };
    await press(tab, "Escape");
    await openExpedition();
    await tab.waitForTimeout(3000);
    await press(tab, "Enter");
    const first = await flyAndReload(7);
    assert(first.ticks > 300, "the run was not kept");
    await openExpedition();
    const second = await flyAndReload(7);
    assert(second.ticks > first.ticks, "the run did not go on from where it was");
    await context.close();
}

async function storesOnceThereIsRoom() {
    step("a save that the browser refuses is reported, and stored once it can be");
    const {context, tab} = await onTheTitle();
    await tab.evaluate(() => {
        const {put} = IDBObjectStore.prototype;
        window.makeRoom = () => IDBObjectStore.prototype.put = put;
        IDBObjectStore.prototype.put = () => {
            throw new DOMException("full", "QuotaExceededError");
        };
        window.turncoat.FS.writeFile("/saves/note.txt", "kept");
    });
    await tab.waitForSelector("text=could not store");
    await tab.evaluate(() => void window.makeRoom());
    await tab.waitForSelector("#trouble", {state: "hidden"});
    await tab.reload();
    await shows(tab, "title");
    assert.equal(await saved(tab, "note.txt"), "kept");
    await context.close();
}

async function waitsItsTurn(context, first) {
    step("a second tab waits for the first to close");
    const second = await newTab(context);
    await second.goto(address);
    await second.waitForSelector("text=open in another tab");
    await first.close();
    await shows(second, "title");
    await second.close();
}

async function playsByPadOnWebGL() {
    step("a pad starts the tutorial, on WebGL, and the canvas follows the window");
    const context = await newProfile();
    const tab = await newTab(context);
    await tab.addInitScript(() => {
        const buttons = Array.from({length: 17}, () => ({pressed: false, value: 0}));
        window.pad = {id: "Pad", index: 0, connected: true, mapping: "standard", timestamp: 0, axes: [0, 0, 0, 0], buttons};
        navigator.getGamepads = () => [{...window.pad, timestamp: performance.now()}];
    });
    await tab.goto(`${address}?renderer=opengles2`);
    await shows(tab, "title");
    assert(await tab.evaluate(() => document.getElementById("canvas").getContext("2d") === null), "it is not on WebGL");
    await tab.setViewportSize({width: 1000, height: 640});
    await fillsThePage(tab);
    await tab.evaluate(() => Object.assign(window.pad.buttons[0], {pressed: true, value: 1}));
    await shows(tab, "tutorial");
    await tab.waitForTimeout(3000);
    await isDrawn(tab, "web-gl");
    await context.close();
}

async function explainsAMissingFile() {
    step("a file that the host lacks is named, and that tab keeps no other waiting");
    const context = await newProfile();
    for (const [name, words] of [["program.pack", "program.pack could not be fetched"], ["words.js", "scripts could not be fetched"]]) {
        host.overrides[name] = (response) => response.writeHead(404).end();
        const tab = await context.newPage();
        await tab.goto(address);
        await tab.waitForSelector(`text=${words}`);
        delete host.overrides[name];
    }
    const tab = await newTab(context);
    await tab.goto(address);
    await shows(tab, "title");
    await context.close();
}

await run(async () => {
    await startsQuickly();
    const context = await newProfile();
    const tab = await playsByKeys(context);
    await keepsFiles(tab);
    await decodesEveryKindOfPicture(tab);
    await waitsItsTurn(context, tab);
    await sharesTheBrowsersControls();
    await storesOnceThereIsRoom();
    await followsALink();
    await resumesAnExpedition();
    await playsByPadOnWebGL();
    await explainsAMissingFile();
});
