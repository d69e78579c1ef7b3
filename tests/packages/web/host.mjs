// Serves the web folder on loopback like the plainest of hosts: from a subfolder, with no compression.
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import {fileURLToPath} from "node:url";

export const root = fileURLToPath(new URL("../../..", import.meta.url));
export const step = (title) => console.log(`${Math.round(process.uptime())} s: ${title}`);
export const sleep = (milliseconds) => new Promise((later) => setTimeout(later, milliseconds));

const types = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"};

async function listen(respond) {
    const server = http.createServer(respond);
    await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
    return server;
}

export class Host {
    bytesSent = 0;
    offline = false;
    /** By a file's name: what to do in place of sending it. */
    overrides = {};

    constructor(folder) {
        this.folder = folder;
        this.built = fs.readdirSync(folder).find((name) => name.startsWith("release-"));
        /** Any other name stands for a newer release, which has taken the place of this one. */
        this.release = this.built;
    }

    async start() {
        const game = await listen((request, response) => this.#serve(request, response));
        this.address = `http://127.0.0.1:${game.address().port}/games/turncoat/index.html`;
        const portal = await listen((request, response) => response.writeHead(200, {"content-type": "text/html"}).end(
            `<body style="margin:0"><iframe src="${this.address}" width="900" height="520" allow="autoplay; fullscreen"></iframe>`));
        this.portal = `http://localhost:${portal.address().port}/`;
        this.servers = [game, portal];
        return this;
    }

    stop() {
        for (const server of this.servers) server.close().closeAllConnections();
    }

    #serve(request, response) {
        if (this.offline) return response.destroy();
        const name = new URL(request.url, "http://localhost").pathname.replace("/games/turncoat/", "");
        // Browsers ask for this on the page that a test comes from, which names no icon.
        if (name === "/favicon.ico") return response.writeHead(204).end();
        if (name.startsWith("release-") && !name.startsWith(this.release)) return response.writeHead(404).end();
        return fs.readFile(path.join(this.folder, name.replace(this.release, this.built)), (error, file) => {
            if (error) return response.writeHead(404).end();
            const bytes = /\.(html|js|txt)$/.test(name) ? Buffer.from(`${file}`.replaceAll(this.built, this.release)) : file;
            response.setHeader("content-type", types[path.extname(name)] ?? "application/octet-stream");
            const override = this.overrides[path.basename(name)];
            if (override) return override(response, bytes);
            this.bytesSent += bytes.length;
            return response.end(bytes);
        });
    }
}
