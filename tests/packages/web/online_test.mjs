// Chromium plays Firefox, introduced by a PeerJS server and a coturn of the test's own. Usage: online_test.mjs FOLDER
import assert from "node:assert/strict";
import {execFileSync, spawn} from "node:child_process";
import fs from "node:fs";
import {createRequire} from "node:module";
import os from "node:os";
import path from "node:path";

import {Host, root, sleep, step} from "./host.mjs";
import {savedFiles} from "./in_page.mjs";
import {Session} from "./webdriver.mjs";

const [enter, escape, left, up, right, down] = ["\uE007", "\uE00C", "\uE012", "\uE013", "\uE014", "\uE015"];
const address = "192.168.77.2";
const work = fs.mkdtempSync(path.join(os.tmpdir(), "turncoat-"));
const host = await new Host(process.argv[2]).start();

let configReads = 0;
host.overrides["online.json"] = (response) => {
    configReads++;
    response.end(JSON.stringify({
        signalling: {host: "127.0.0.1", port: 9000, path: "/", secure: false},
        iceServers: [{urls: `turn:${address}:3478`, username: "turncoat", credential: "secret"}],
    }));
};
const peerServer = path.join(path.dirname(createRequire(import.meta.url).resolve("peer")), "bin/peerjs.js");
const servers = [spawn("turnserver", ["-n", "--no-cli", "--no-tls", "--no-dtls", "--lt-cred-mech", "--realm=turncoat",
    "--user=turncoat:secret", `--listening-ip=${address}`, `--log-file=${work}/log`, `--pidfile=${work}/pid`, `--db=${work}/db`],
{stdio: "ignore"})];

async function press(browser, ...keys) {
    for (const key of keys) await browser.press(key);
}

async function photograph(browser, name) {
    fs.writeFileSync(path.join(root, `build/packages/web-online-${name}.png`), Buffer.from(await browser.send("/screenshot"), "base64"));
}

const hold = (browser, keys, duration) => browser.send("/actions", {actions: [{type: "key", id: "keys", actions: [
    ...keys.map((value) => ({type: "keyDown", value})), {type: "pause", duration}, ...keys.map((value) => ({type: "keyUp", value}))]}]});

function watchThePage() {
    navigator.share = async ({url}) => window.sharedLink = url;
    const original = RTCDataChannel.prototype.send;
    RTCDataChannel.prototype.send = function (bytes) {
        window.channel = this;
        original.call(this, bytes);
    };
}

async function verifiedReplays(browser) {
    const names = (await browser.evaluate(savedFiles, "replays/records")).filter((name) => name.endsWith(".replay"));
    const outcomes = [];
    for (const name of names) {
        const bytes = await browser.evaluate((file) => [...window.turncoat.FS.readFile(`/saves/replays/records/${file}`)], name);
        fs.writeFileSync(`${work}/run.replay`, Buffer.from(bytes));
        outcomes.push(JSON.parse(execFileSync(path.join(root, "build/release/turncoat"), ["verify", `${work}/run.replay`])));
    }
    return outcomes;
}

const sessions = [];
try {
    for (const name of ["chromium", "firefox"]) sessions.push(await Session.open(name));
    const [ada, bo] = sessions;
    for (const browser of sessions) await browser.send("/window/rect", {width: 640, height: 480});

    step("no server is contacted until the player hosts, and one that is missing is reported");
    await ada.go(host.address);
    await ada.shows("title");
    await ada.evaluate(watchThePage);
    await press(ada, escape, down, down, enter);
    await ada.shows("online");
    assert.equal(configReads, 0);
    await ada.press(enter);
    await ada.shows("lobby");
    await sleep(2000);
    await photograph(ada, "no-server");
    servers.push(spawn("node", [peerServer, "--host", "127.0.0.1", "--port", "9000"], {stdio: "ignore"}));

    step("Firefox follows Chromium's link, and they talk over a channel that resends nothing");
    await ada.press(enter);
    const link = await ada.evaluate(() => window.sharedLink);
    assert.match(link, /index.html#join=[-\w]{19}$/);
    await bo.go(link);
    await bo.shows("lobby");
    await ada.until(() => window.channel !== undefined);
    assert.deepEqual(await ada.evaluate(() => [window.channel.ordered, window.channel.maxRetransmits]), [false, 0]);
    await sleep(1500);
    await press(ada, up, up, up, right, right, down, left, left, down, down, down, enter);
    await bo.press(enter);
    for (const browser of sessions) await browser.shows("play");

    step("they fly, and the guest reloads the page and comes back");
    await sleep(2000);
    await Promise.all([hold(ada, ["z", right], 6000), hold(bo, ["z", left], 6000)]);
    await bo.evaluate(() => setTimeout(() => location.reload()));
    await sleep(1000);
    await bo.shows("play");
    await ada.shows("play");
    await Promise.all([hold(ada, ["z", left], 1000), hold(bo, ["z", right], 1000)]);
    await Promise.all(sessions.map((browser) => hold(browser, ["z", up], 5000)));
    for (const [i, browser] of sessions.entries()) await photograph(browser, ["host", "guest"][i]);

    step("the run ends on one hash, and both replays verify on the desktop");
    const hasEnded = () => ["results", "name"].includes(document.body.dataset.scene);
    for (let waited = 0; !await ada.evaluate(hasEnded); waited++) await sleep(1000).then(() => assert(waited < 400));
    await bo.until(hasEnded);
    const [outcome] = await verifiedReplays(ada);
    console.log(`    ${outcome.result} at tick ${outcome.ticks}, ${outcome.hash}`);
    assert.equal(outcome.result, "lost");
    assert.deepEqual((await verifiedReplays(bo)).find(({result}) => result === "lost"), outcome);
} finally {
    for (const [i, browser] of sessions.entries()) await photograph(browser, `last-${i}`).finally(() => browser.close());
    for (const server of servers) server.kill();
    host.stop();
    fs.rmSync(work, {recursive: true, force: true});
}
