// Lays out the web package. Usage: pack_site.mjs BUILD SITE PEERJS
// All that changes between releases goes in a folder named after its contents, so no cache can mix two of them.
import {createHash} from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import {fileURLToPath} from "node:url";
import {gzipSync} from "node:zlib";

const [build, site, peerjs] = process.argv.slice(2);
const here = path.dirname(fileURLToPath(import.meta.url));
const read = (...parts) => fs.readFileSync(path.join(...parts));

function filesUnder(root, folder = "") {
    return fs.readdirSync(path.join(root, folder)).sort().flatMap((name) => {
        const file = path.posix.join(folder, name);
        return fs.statSync(path.join(root, file)).isDirectory() ? filesUnder(root, file) : [file];
    });
}

/** download.js reads these. */
function pack(root, files) {
    const contents = files.map((file) => read(root, file));
    const sizes = Object.fromEntries(files.map((file, i) => [file, contents[i].length]));
    return gzipSync(Buffer.concat([Buffer.from(`${JSON.stringify(sizes)}\n`), ...contents]), {level: 9});
}

const assets = path.join(build, "assets");
const all = filesUnder(assets);
const onTheTitle = `${read(assets, "sprites.tsx")}${read(assets, "screens/title.tmx")}`;
const music = all.filter((file) => file.startsWith("music/"));
const art = all.filter((file) => /^fonts\/(?!Play)/.test(file) || (file.startsWith("sprites/scenery/") && !onTheTitle.includes(file)));
const late = [...art, ...music];

const release = new Map([
    ["program.pack", pack(build, ["turncoat.js", "turncoat.wasm"])],
    ["title.pack", pack(assets, all.filter((file) => !late.includes(file)))],
    ["art.pack", pack(assets, art)],
    ...art.filter((file) => file.endsWith("-Bold.otf")).map((file) => [`${path.basename(file, "-Bold.otf")}.pack`, pack(assets, [file])]),
    ...music.map((file) => [file, read(assets, file)]),
]);
const sizes = Object.fromEntries([...release].map(([name, bytes]) => [name, bytes.length]));
release.set("release.js", `export default ${JSON.stringify({sizes, late})};\n`);
release.set("strings.js", read(build, "packaging/strings.js"));
release.set("peerjs.min.js", read(peerjs, "dist/peerjs.min.js"));
for (const name of fs.readdirSync(path.join(here, "web")).sort()) {
    if (/\.(js|css)$/.test(name) && name !== "service_worker.js") release.set(name, read(here, "web", name));
}

const template = `${read(here, "web/index.html")}`;
const hash = createHash("sha256").update(template);
for (const [name, bytes] of release) hash.update(name).update(bytes);
const folder = `release-${hash.digest("hex").slice(0, 12)}`;
const page = template.replaceAll("@RELEASE@", folder);
// Not as .html, which some hosts redirect or add to.
release.set("page.txt", page);

const top = new Map([
    ...[...release].map(([name, bytes]) => [`${folder}/${name}`, bytes]),
    ["manifest.json", read(here, "web/manifest.json")],
    ["icon.png", read(here, "icons/256.png")],
    ["icon.svg", read(assets, "sprites/hud/icon.svg")],
]);
const listing = `const release = "${folder}";\nconst files = ${JSON.stringify([...top.keys()])};\n`;
top.set("service_worker.js", listing + read(here, "web/service_worker.js"));
top.set("index.html", page);
// Not kept for offline, so that whoever hosts the page can change it at any time.
top.set("online.json", read(here, "web/online.json"));
for (const [name, bytes] of top) {
    fs.mkdirSync(path.dirname(path.join(site, name)), {recursive: true});
    fs.writeFileSync(path.join(site, name), bytes);
}
