// Run by online_test.sh, which says how.
import assert from "node:assert/strict";
import {execFile, execFileSync, spawn} from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import {promisify} from "node:util";

import {root, sleep, step} from "../web/host.mjs";
import {badLink, flood, mockRouter} from "./network.mjs";

const [program, windowsProgram] = process.argv.slice(2, 4).map((file) => path.resolve(file));
const work = fs.mkdtempSync(path.join(os.tmpdir(), "turncoat-"));
const env = {...process.env, SDL_AUDIODRIVER: "dummy", SDL_PREFERRED_LOCALES: "en", WINEPREFIX: `${work}/wine`, WINEDEBUG: "-all",
    WINEDLLOVERRIDES: "mscoree,mshtml=;winemenubuilder.exe=d"};
const run = (file, ...words) => execFileSync(file, words, {encoding: "utf8", env, cwd: work}).trim();
const started = [];
let lastPort = 40000;

function start(words, file = program) {
    const child = spawn(file, words.map(String), {env, cwd: work});
    const game = {child, out: "", err: "", ended: new Promise((ended) => child.on("close", ended))};
    child.stdout.on("data", (text) => game.out += text);
    child.stderr.on("data", (text) => game.err += text);
    started.push(child);
    return game;
}

async function until(what, test) {
    for (const begun = Date.now(); !await test(); await sleep(100)) assert(Date.now() - begun < 30_000, `gave up waiting for ${what}`);
}

/** `wine` is the side that is the Windows build, if one is. */
async function pair(options, {roundTrip = 150, command = "sim", wine} = {}) {
    const port = ++lastPort;
    const link = await badLink(port, {roundTrip});
    const side = (name, ...words) => {
        const files = command === "sim" ? ["--record", `${port}-${name}.replay`] : ["--data-dir", smallWindow(`${port}-${name}`, name)];
        const all = [command, "--code", "a code that is long enough", "--pilot", "expert", ...files, ...words];
        return Object.assign(name === wine ? start([windowsProgram, ...all], "wine") : start(all), {replay: files[1]});
    };
    const join = () => side("guest", "--join", `127.0.0.1:${link.port}`, "--ship", "heron");
    return {port, link, join, host: side("host", "--host", `127.0.0.1:${port}`, ...options), guest: join()};
}

async function outcomeOf(game) {
    assert.equal(await game.ended, 0, game.err);
    const {rollbacks, ...outcome} = JSON.parse(game.out);
    assert(rollbacks > 0);
    assert.deepEqual(JSON.parse(run(program, "verify", game.replay)), outcome);
    return outcome;
}

async function endOnOneHash({host, guest}) {
    const outcome = await outcomeOf(host);
    assert.deepEqual(await outcomeOf(guest), outcome);
    assert(!`${host.err}${guest.err}`.includes("alone"));
    console.log(`    ${outcome.result} at tick ${outcome.ticks}, ${outcome.hash}`);
    return outcome;
}

async function underWay(options, how) {
    const game = await pair(options, how);
    await until("the run", () => game.link.crossed > 1500);
    return game;
}

function smallWindow(folder, name) {
    fs.mkdirSync(path.join(work, folder));
    fs.writeFileSync(path.join(work, folder, "settings.toml"), `version = 1\nname = "${name}"\nwindow_width = 640\nwindow_height = 480\n`);
    return folder;
}

async function windowOf(game, x) {
    let id;
    await until("a window", () => {
        try {
            return id = run("xdotool", "search", "--onlyvisible", "--pid", `${game.child.pid}`);
        } catch {
            return false;
        }
    });
    run("xdotool", "windowmove", id, `${x}`, "0");
    return {
        shows: (title) => until(title, () => run("xdotool", "getwindowname", id).startsWith(`${title} - `)),
        async press(...keys) {
            run("xdotool", "windowfocus", "--sync", id);
            for (const key of keys) await sleep(250).then(() => run("xdotool", "key", key));
            await sleep(250);
        },
    };
}

// This process also carries the games' packets, so it must not stand still while a picture is saved.
const photograph = (name) => promisify(execFile)("import",
    ["-window", "root", "-crop", "1280x480+0+0", path.join(root, `build/packages/online-${name}.png`)]);

const tests = {
    async links() {
        const short = ["--ticks", 2500];
        step("at 150 ms with 5% lost: a pulled link, a flood, a killed guest who comes back, and a killed host");
        await Promise.all([
            underWay(short).then(async (game) => {
                game.link.pulled = true;
                await sleep(10_000);
                game.link.pulled = false;
                await endOnOneHash(game);
            }),
            pair(short).then(async (game) => {
                const stop = await flood(game.port);
                await endOnOneHash(game);
                const {sent, bytesSent, bytesBack} = stop();
                console.log(`    ${sent} junk packets of ${bytesSent} bytes were answered with ${bytesBack}`);
                assert(bytesBack > 0 && bytesBack < bytesSent / 10);
            }),
            underWay(["--mode", "expedition", ...short]).then(async (game) => {
                game.guest.child.kill("SIGKILL");
                await sleep(3000);
                await endOnOneHash({host: game.host, guest: game.join()});
            }),
            underWay(short).then(async ({host, guest}) => {
                host.child.kill("SIGKILL");
                assert.equal((await outcomeOf(guest)).ticks, 2500);
                assert.match(guest.err, /The link has dropped. Flying on alone/);
            }),
        ]);
    },

    async whole() {
        step("a whole campaign and a whole Expedition, at 150 ms with 5% lost");
        const outcomes = await Promise.all(["campaign", "expedition"].map((mode) => pair(["--mode", mode]).then(endOnOneHash)));
        for (const {result} of outcomes) assert.notEqual(result, "running");
    },

    async wine() {
        step("Linux plays Windows, as host and as guest");
        run("wineboot", "--init");
        await endOnOneHash(await pair(["--mode", "expedition"], {roundTrip: 0, wine: "guest"}));
        await endOnOneHash(await pair(["--ticks", 3000], {wine: "host"}));
    },

    async windows() {
        for (const roundTrip of [100, 150]) {
            step(`two windows at ${roundTrip} ms`);
            const game = await pair(["--mode", "campaign", "--stage", 2], {roundTrip, command: "play"});
            const windows = [await windowOf(game.host, 0), await windowOf(game.guest, 640)];
            await windows[1].shows("Playing");
            for (let picture = 0; picture < 6; picture++) await sleep(10_000).then(() => photograph(`${roundTrip}-${picture}`));
            for (const {child} of [game.host, game.guest]) child.kill("SIGTERM");
            for (const side of [game.host, game.guest]) {
                await side.ended;
                console.log(`    ${side.err.trim()}`);
                const [, ticks, waits] = side.err.match(/(\d+) ticks were played online, (\d+) waited/).map(Number);
                assert(ticks > 3000 && (roundTrip > 100 || waits < ticks / 100));
            }
        }
    },

    async menus() {
        step("a host asks the router, and a guest finds the game, pastes the invitation, and is killed and comes back");
        // miniupnpc takes a router with one of the addresses for examples to be unconnected.
        const router = await mockRouter("192.168.77.2", "203.0.114.5");
        const games = ["Ada", "Bo"].map((name) => start(["--data-dir", smallWindow(name, name)]));
        const host = await windowOf(games[0], 0);
        let guest = await windowOf(games[1], 640);
        await host.shows("Main menu");
        await guest.shows("Main menu");
        assert.equal(run("ss", "--no-header", "--udp", "--all", "not", "sport", "1900").includes(":4747"), false);
        await host.press("Escape", "Down", "Down", "Return", "Down", "Return", "Up", "Return");
        await host.shows("Lobby");
        await until("the router", () => router.asked.includes("AddPortMapping 47470"));
        await guest.press("Escape", "Down", "Down", "Return");
        await sleep(1500);
        await photograph("list");
        await host.press("Return");
        const invitation = run("xclip", "-out", "-selection", "clipboard");
        assert.match(invitation, /^turncoat:\/\/[-\w]{19}@203.0.114.5:47470,192.168.77.2:47470/);
        await guest.press("Down", "Down", "Return");
        await guest.shows("Lobby");
        await guest.press("Up", "Return", "Down", "Return");
        await photograph("lobby");
        await host.press("Down", "Return");
        for (const side of [host, guest]) await side.shows("Story").then(() => sleep(1000)).then(() => side.press("Return"));
        await sleep(2000);
        games[1].child.kill("SIGKILL");
        // It paused when the other window took the focus.
        await host.press("Escape");
        await host.shows("Alone");
        await sleep(500);
        await photograph("parted");
        guest = await windowOf(start(["--data-dir", "Bo", "--link", invitation]), 640);
        // That pause came before the first tick, so the story has yet to end.
        await guest.shows("Story").then(() => sleep(1000)).then(() => guest.press("Return"));
        await guest.shows("Playing");
        await sleep(1000);
        await photograph("back");
        games[0].child.kill("SIGTERM");
        await guest.shows("Alone");
        await games[0].ended;
        assert.deepEqual(router.asked, ["AddPortMapping 47470", "DeletePortMapping 47470"]);
    },
};

fs.mkdirSync(path.join(root, "build/packages"), {recursive: true});
run("xdotool", "mousemove", "0", "1000");
try {
    for (const name of process.argv.length > 4 ? process.argv.slice(4) : ["links", "wine", "windows", "menus"]) await tests[name]();
} finally {
    await photograph("last");
    for (const child of started) child.kill("SIGKILL");
    if (fs.existsSync(env.WINEPREFIX)) spawn("wineserver", ["--kill"], {env});
    await sleep(1000);
    fs.rmSync(work, {recursive: true, force: true});
}
