// The web folder in headless Chromium, served from this machine. Usage: web_test.mjs FOLDER
// It needs playwright-core on the NODE_PATH, and leaves screenshots in build/packages.
import assert from "node:assert/strict";
import {execFileSync} from "node:child_process";
import fs from "node:fs";
import http from "node:http";
import {createRequire} from "node:module";
import path from "node:path";
import {fileURLToPath} from "node:url";

const {chromium} = createRequire(import.meta.url)("playwright-core");
const folder = process.argv[2];
const root = fileURLToPath(new URL("../..", import.meta.url));
const kept = path.join(root, "tests/kept");
const step = (title) => console.log(`${Math.round(process.uptime())} s: ${title}`);

// Like the plainest of hosts, it serves the game from a subfolder and does not know what a .wasm is.
const types = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"};
let serveAssets = (response, bytes) => response.end(bytes);
const server = http.createServer((request, response) => {
    const name = path.basename(new URL(request.url, "http://localhost").pathname);
    fs.readFile(path.join(folder, name), (error, bytes) => {
        if (error) return response.writeHead(404).end();
        response.setHeader("content-type", types[path.extname(name)] ?? "application/octet-stream");
        response.setHeader("content-length", bytes.length);
        return name === "assets.zip" ? serveAssets(response, bytes) : response.end(bytes);
    });
});
await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
const address = `http://127.0.0.1:${server.address().port}/games/turncoat/index.html`;

const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], {encoding: "utf8"}).trim(),
    args: ["--disable-quic", "--autoplay-policy=document-user-activation-required", "--enable-unsafe-swiftshader"],
});
const errors = [];

async function newTab(context) {
    const tab = await context.newPage();
    tab.setDefaultTimeout(120_000);
    tab.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    tab.on("pageerror", (error) => errors.push(error.stack));
    return tab;
}

const newProfile = (options = {}) => browser.newContext({viewport: {width: 1280, height: 720}, ...options});
const shows = (tab, scene) => tab.waitForSelector(`body[data-scene="${scene}"]`, {state: "attached"});
const frames = (tab, count) => tab.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
}, count);
const saved = (tab, name) => tab.evaluate((file) => window.turncoat.FS.readFile(`/saves/${file}`, {encoding: "utf8"}), name);

async function press(tab, ...keys) {
    for (const key of keys) {
        await tab.keyboard.press(key);
        await frames(tab, 6);
    }
}

async function isDrawn(tab, name) {
    const picture = await tab.screenshot({path: path.join(root, `build/packages/${name}.png`)});
    assert(picture.length > 100_000, `${name}.png is all but blank`);
}

const fillsThePage = (tab, density = 1) => tab.waitForFunction((pixels) => {
    const canvas = document.getElementById("canvas");
    return canvas.width === innerWidth * pixels && canvas.height === innerHeight * pixels;
}, density);

async function playsByKeys(context) {
    const tab = await newTab(context);
    step("a bar shows how much has loaded");
    const finish = new Promise((ready) => {
        serveAssets = (response, bytes) => response.write(bytes.subarray(0, bytes.length / 2), () => {
            serveAssets = (next, all) => next.end(all);
            ready(() => response.end(bytes.subarray(bytes.length / 2)));
        });
    });
    await tab.goto(address);
    await tab.waitForFunction(() => Math.abs(document.getElementById("progress").value - 0.6) < 0.2);
    await tab.screenshot({path: path.join(root, "build/packages/web-loading.png")});
    (await finish)();
    await shows(tab, "title");
    await fillsThePage(tab);

    step("a key starts the sound");
    // Playwright's own scripts count as a gesture, so the sound is held back here as a browser would hold it.
    await tab.evaluate(() => window.turncoat.SDL2.audioContext.suspend());
    await press(tab, "Escape");
    await tab.evaluate(() => {
        const {audioContext, audio} = window.turncoat.SDL2;
        window.meter = audio.scriptProcessorNode.connect(audioContext.createAnalyser());
    });
    await tab.waitForFunction(() => {
        const samples = new Float32Array(window.meter.fftSize);
        window.meter.getFloatTimeDomainData(samples);
        return samples.some((sample) => Math.abs(sample) > 0.01);
    });
    await isDrawn(tab, "web-title");

    step("keys start a run, and it is drawn");
    await press(tab, "Enter");
    await shows(tab, "launch");
    while (await tab.evaluate(() => document.body.dataset.scene) !== "play") await press(tab, "Enter");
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

async function sharesReplays(tab) {
    step("the run can be downloaded, and opened again");
    await tab.click("#show-files");
    await tab.screenshot({path: path.join(root, "build/packages/web-files.png")});
    const [download] = await Promise.all([tab.waitForEvent("download"), tab.click("#file-list a")]);
    const [chooser] = await Promise.all([tab.waitForEvent("filechooser"), tab.click("#open")]);
    const buffer = fs.readFileSync(await download.path());
    await chooser.setFiles({name: download.suggestedFilename(), mimeType: "application/octet-stream", buffer});
    await shows(tab, "watch");
    await press(tab, "Escape");
    await shows(tab, "title");
}

/** Runs one command in a fresh copy of the program, on those files. Gives what it printed, and the file named `result`. */
function command(tab, words, files, result) {
    const inputs = files.map((file) => [path.basename(file), fs.readFileSync(file, "base64")]);
    return tab.evaluate(async (job) => {
        const bytesOf = async (name) => new Uint8Array(await (await fetch(name)).arrayBuffer());
        const wasm = await bytesOf("turncoat.wasm");
        const lines = [];
        const program = await createTurncoat({
            instantiateWasm: (imports, accept) => WebAssembly.instantiate(wasm, imports).then(({instance}) => accept(instance)),
            print: (line) => lines.push(line),
        });
        if (job.result) program.FS.writeFile("/assets.zip", await bytesOf("assets.zip"));
        for (const [name, base64] of job.inputs) {
            program.FS.writeFile(name, Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)));
        }
        program.callMain(job.words);
        return {printed: lines.join(""), made: job.result ? [...program.FS.readFile(job.result)] : []};
    }, {words, inputs, result});
}

async function verifiesTheKeptReplays(tab) {
    step("the kept replays end with the same hashes");
    for (const name of fs.readdirSync(kept).filter((file) => file.endsWith(".replay"))) {
        const {printed} = await command(tab, ["verify", name], [path.join(kept, name)]);
        const ending = fs.readFileSync(path.join(kept, name.replace(".replay", ".txt")), "utf8");
        assert.equal(JSON.parse(printed).hash, ending.match(/^hash (\w+)/)[1], name);
    }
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
    const context = await newProfile();
    const tab = await newTab(context);
    await tab.goto(address);
    await shows(tab, "title");
    const openExpedition = async () => {
        await press(tab, "ArrowDown", "Enter");
        await shows(tab, "expedition");
        while (await tab.evaluate(() => document.body.dataset.scene) !== "play") await press(tab, "Enter");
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
    const second = await flyAndReload(3);
    assert(second.ticks > first.ticks, "the run did not go on from where it was");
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

async function playsByTouch(renderer, density) {
    step(`a tap starts the tutorial on a phone, drawn by ${renderer}`);
    const context = await newProfile({viewport: {width: 390, height: 780}, deviceScaleFactor: 2, hasTouch: true, isMobile: true});
    const tab = await newTab(context);
    await tab.goto(`${address}?renderer=${renderer}`);
    await shows(tab, "title");
    await fillsThePage(tab, density);
    await frames(tab, 30);
    await tab.touchscreen.tap(130, 485);
    await shows(tab, "tutorial");
    await tab.waitForTimeout(3000);
    await isDrawn(tab, `web-phone-${renderer}`);
    await context.close();
}

async function explainsAMissingFile() {
    step("a file that the host lacks is named");
    serveAssets = (response) => response.writeHead(404, {"content-length": 0}).end();
    const tab = await (await newProfile()).newPage();
    await tab.goto(address);
    await tab.waitForSelector("text=assets.zip could not be fetched");
}

try {
    const context = await newProfile();
    const tab = await playsByKeys(context);
    await sharesReplays(tab);
    await verifiesTheKeptReplays(tab);
    await decodesEveryKindOfPicture(tab);
    await waitsItsTurn(context, tab);
    await resumesAnExpedition();
    await playsByPadOnWebGL();
    await playsByTouch("software", 1);
    await playsByTouch("opengles2", 2);
    await explainsAMissingFile();
    assert.deepEqual(errors, []);
} finally {
    for (const error of errors) console.error(`The page logged: ${error}`);
    await browser.close();
    server.close();
    server.closeAllConnections();
}
