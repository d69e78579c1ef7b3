// Just enough of W3C WebDriver to work Chromium, Firefox and WebKit alike.
import {spawn} from "node:child_process";
import net from "node:net";

import {sleep} from "./host.mjs";

const asRoot = process.getuid() === 0 ? ["--no-sandbox"] : [];

export const browsers = {
    chromium: {
        driver: "chromedriver",
        pointer: "touch",
        capabilities: {"goog:chromeOptions": {args: ["--headless", "--autoplay-policy=document-user-activation-required", ...asRoot]}},
    },
    firefox: {
        driver: "geckodriver",
        pointer: "touch",
        capabilities: {"moz:firefoxOptions": {
            args: ["-headless"],
            prefs: {"media.autoplay.default": 1, "media.autoplay.block-webaudio": true, "dom.w3c_touch_events.enabled": 1},
        }},
    },
    // Its driver has no fingers.
    webkit: {driver: "WebKitWebDriver", pointer: "mouse", capabilities: {}},
};

async function freePort() {
    const server = net.createServer();
    await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
    const {port} = server.address();
    await new Promise((closed) => server.close(closed));
    return port;
}

export class Session {
    static async open(name) {
        const session = new Session();
        const {driver, pointer, capabilities} = browsers[name];
        const port = await freePort();
        session.pointerType = pointer;
        session.driver = spawn(driver, [`--port=${port}`], {stdio: "ignore"});
        session.address = `http://127.0.0.1:${port}`;
        try {
            await session.retry(`${driver} to start`, () => session.send("/status").catch(() => false));
            const opened = await session.send("/session", {capabilities: {alwaysMatch: capabilities}});
            session.address += `/session/${opened.sessionId}`;
            session.version = opened.capabilities.browserVersion;
            await session.send("/timeouts", {script: 120_000});
        } catch (error) {
            session.driver.kill();
            throw error;
        }
        return session;
    }

    async close() {
        await fetch(this.address, {method: "DELETE"}).finally(() => this.driver.kill());
    }

    async send(command, body) {
        const request = body && {method: "POST", headers: {"content-type": "application/json"}, body: JSON.stringify(body)};
        const response = await fetch(this.address + command, request);
        const {value} = await response.json();
        if (!response.ok) throw new Error(`${command}: ${value.message}`);
        return value;
    }

    async retry(what, attempt) {
        for (const start = Date.now(); Date.now() - start < 90_000; await sleep(200)) {
            if (await attempt()) return;
        }
        throw new Error(`gave up waiting for ${what}`);
    }

    go(url) {
        return this.send("/url", {url});
    }

    evaluate(action, ...args) {
        return this.send("/execute/sync", {script: `return (${action})(...arguments);`, args});
    }

    /** As one of the page's own scripts, since Firefox's driver cannot import modules. */
    async inject(action, argument) {
        await this.evaluate((source) => {
            document.head.append(Object.assign(document.createElement("script"), {textContent: source}));
        }, `window.outcome = null; (${action})(${JSON.stringify(argument)}).catch(String).then((value) => window.outcome = value);`);
        await this.until(() => window.outcome !== null);
        return this.evaluate(() => window.outcome);
    }

    /** The page may be between two loads. */
    until(test, ...args) {
        return this.retry(`${test} ${args}`, () => this.evaluate(test, ...args).catch(() => false));
    }

    shows(scene) {
        return this.until((name) => document.body.dataset.scene === name, scene);
    }

    async press(value) {
        await this.send("/actions", {actions: [{type: "key", id: "keys", actions: [{type: "keyDown", value}, {type: "keyUp", value}]}]});
        await sleep(400);
    }

    point(...actions) {
        return this.send("/actions", {actions: [{type: "pointer", id: "pointer", parameters: {pointerType: this.pointerType}, actions}]});
    }

    async tap(x, y) {
        await this.point({type: "pointerMove", x, y}, {type: "pointerDown", button: 0}, {type: "pause", duration: 60},
            {type: "pointerUp", button: 0});
        await sleep(400);
    }
}
