// Datagrams between two browsers, over a WebRTC data channel. PeerJS's server only introduces them.
// The game's side is src/platform/web_network.cpp.

const mostPeers = 4;
const mostWaiting = 512;
const largestDatagram = 1150;
const retryAfter = 4000;

let library;

// Not before the player has chosen to play online.
function loadPeerJs() {
    library ??= new Promise((loaded, failed) => document.head.append(Object.assign(document.createElement("script"), {
        src: new URL("peerjs.min.js", import.meta.url).href,
        onload: () => loaded(window.peerjs.Peer),
        onerror() {
            library = undefined;
            failed(new Error("PeerJS could not be fetched"));
        },
    })));
    return library;
}

export class DataChannelLink {
    noServer = false;
    #room;
    #hosting;
    #wake;
    #peer;
    #closed = false;
    #inbox = [];
    /** By the other's name on the server. */
    #peers = new Map();
    #timers;

    /** @param {() => void} wake Runs a frame. A hidden page gets none, and a host's is hidden while they send the link. */
    constructor(room, hosting, wake) {
        this.#room = room;
        this.#hosting = hosting;
        let wokeAt = 0;
        this.#wake = () => {
            if (!document.hidden || performance.now() - wokeAt < 100) return;
            wokeAt = performance.now();
            wake();
        };
        this.#timers = [setInterval(() => this.#keepUp(), retryAfter), setInterval(this.#wake, 250)];
        this.#keepUp();
    }

    send(to, bytes) {
        const channel = this.#peers.get(to)?.channel;
        // What has had to queue is stale, and the next datagram says it all again.
        if (channel?.readyState === "open" && channel.bufferedAmount < 8 * largestDatagram) channel.send(bytes.slice());
    }

    receive() {
        return this.#inbox.shift();
    }

    close() {
        this.#closed = true;
        this.#timers.forEach(clearInterval);
        // So that a reload does not call again.
        if (location.hash.startsWith("#join=")) history.replaceState(history.state, "", location.pathname + location.search);
        // The goodbye is still on its way out.
        setTimeout(() => this.#peer?.destroy(), 500);
    }

    async #keepUp() {
        try {
            if (!this.#peer || this.#peer.destroyed) await this.#register();
            else if (this.#peer.disconnected) this.#peer.reconnect();
            else this.#call();
        } catch (error) {
            console.warn(`${error}`);
            this.noServer = true;
        }
    }

    async #register() {
        const [Peer, response] = await Promise.all([loadPeerJs(), fetch("online.json", {cache: "no-cache"})]);
        const {signalling, iceServers} = await response.json();
        if (this.#closed || this.#peer?.destroyed === false) return;
        const name = this.#hosting ? this.#room : `guest-${crypto.getRandomValues(new Uint32Array(3)).join("-")}`;
        this.#peer = new Peer(name, {...signalling, config: {iceServers}});
        this.#peer.on("open", () => {
            this.noServer = false;
            this.#call();
        });
        this.#peer.on("connection", (connection) => this.#hosting && this.#makeRoom() ? this.#adopt(connection) : connection.close());
        this.#peer.on("error", ({type}) => {
            if (type === "peer-unavailable") this.#drop(this.#room);
            else if (type !== "webrtc") this.noServer = true;
        });
    }

    #call() {
        const last = this.#peers.get(this.#room);
        const isAlive = last && performance.now() - last.heardAt < (last.channel.readyState === "closed" ? 0 : 2 * retryAfter);
        if (!this.#hosting && this.#peer.open && !isAlive) this.#adopt(this.#peer.connect(this.#room));
    }

    #adopt(connection) {
        const from = connection.peer;
        // PeerJS's own channel is only unordered, and still sends again what is lost.
        const channel = connection.peerConnection.createDataChannel("game", {negotiated: true, id: 100, ordered: false, maxRetransmits: 0});
        const peer = {connection, channel, heardAt: performance.now()};
        channel.binaryType = "arraybuffer";
        channel.onmessage = ({data}) => {
            peer.heardAt = performance.now();
            if (data.byteLength <= largestDatagram) this.#inbox.push({from, bytes: new Uint8Array(data)});
            if (this.#inbox.length > mostWaiting) this.#inbox.shift();
            this.#wake();
        };
        this.#drop(from);
        this.#peers.set(from, peer);
    }

    // A guest who is playing is heard many times a second, so no caller can take their place.
    #makeRoom() {
        for (const [name, {heardAt}] of this.#peers) {
            if (this.#peers.size >= mostPeers && performance.now() - heardAt > retryAfter) this.#drop(name);
        }
        return this.#peers.size < mostPeers;
    }

    #drop(name) {
        this.#peers.get(name)?.connection.close();
        this.#peers.delete(name);
    }
}
