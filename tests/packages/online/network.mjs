// What lies between two games: a bad link, a flood, and a router that speaks UPnP.
import {randomBytes, randomInt} from "node:crypto";
import dgram from "node:dgram";
import http from "node:http";

async function bound(port, address = "127.0.0.1") {
    const socket = dgram.createSocket({type: "udp4", reuseAddr: true});
    await new Promise((ready) => socket.bind(port, address, ready));
    socket.on("error", () => {});
    socket.unref();
    return socket;
}

/** A guest joins its `port`, and reaches the host's. Each way is late by half the round trip, give or take `jitter`. */
export async function badLink(hostPort, {roundTrip, jitter = Math.min(10, roundTrip / 2), loss = 0.05}) {
    const socket = await bound(0);
    const link = {port: socket.address().port, pulled: false, crossed: 0};
    let guestPort;
    socket.on("message", (bytes, {port}) => {
        if (port !== hostPort) guestPort = port;
        if (link.pulled || Math.random() < loss) return;
        link.crossed++;
        setTimeout(() => socket.send(bytes, port === hostPort ? guestPort : hostPort, "127.0.0.1"),
            roundTrip / 2 + jitter * (2 * Math.random() - 1)).unref();
    });
    return link;
}

/** Noise, and packets of each kind that are right in all but their signatures. The function that it gives ends it. */
export async function flood(port) {
    const socket = await bound(0);
    const tally = {sent: 0, bytesSent: 0, bytesBack: 0};
    socket.on("message", (bytes) => tally.bytesBack += bytes.length);
    const packet = (kind, size) => Buffer.concat([Buffer.from("TCN"), Buffer.from([kind]), randomBytes(size)]);
    const sealed = Buffer.concat([packet(4, 4), Buffer.from([200, 0]), randomBytes(200)]);
    const junk = [packet(0, 96), packet(3, 80), packet(5, 96), sealed, ...Array.from({length: 6}, () => randomBytes(randomInt(1, 2000)))];
    const timer = setInterval(() => {
        for (let i = 0; i < 200; i++) {
            const bytes = junk[tally.sent++ % junk.length];
            tally.bytesSent += bytes.length;
            socket.send(bytes, port, "127.0.0.1");
        }
    }, 10);
    return () => {
        clearInterval(timer);
        return tally;
    };
}

const service = "urn:schemas-upnp-org:service:WANIPConnection:1";
const description = `<?xml version="1.0"?><root><device><serviceList>
<service><serviceType>urn:schemas-upnp-org:service:WANCommonInterfaceConfig:1</serviceType><controlURL>/common</controlURL></service>
<service><serviceType>${service}</serviceType><controlURL>/control</controlURL></service></serviceList></device></root>`;

/** Its `asked` lists what it has been told to do. */
export async function mockRouter(address, outside) {
    const router = {asked: [], searches: 0};
    const answers = {
        GetStatusInfo: "<NewConnectionStatus>Connected</NewConnectionStatus><NewUptime>9</NewUptime>",
        GetExternalIPAddress: `<NewExternalIPAddress>${outside}</NewExternalIPAddress>`,
    };
    const server = http.createServer(async (request, response) => {
        let body = "";
        for await (const piece of request) body += piece;
        const action = request.headers.soapaction?.match(/#(\w+)/)[1];
        if (action?.endsWith("PortMapping")) router.asked.push(`${action} ${body.match(/<NewExternalPort>(\d+)/)[1]}`);
        response.end(action ? `<s:Envelope><s:Body><u:R>${answers[action] ?? ""}</u:R></s:Body></s:Envelope>` : description);
    });
    await new Promise((ready) => server.listen(0, address, ready).unref());
    const discovery = await bound(1900, "0.0.0.0");
    discovery.addMembership("239.255.255.250", address);
    discovery.on("message", (bytes, from) => {
        router.searches++;
        discovery.send(["HTTP/1.1 200 OK", "ST: urn:schemas-upnp-org:device:InternetGatewayDevice:1", "USN: uuid:mock",
            `LOCATION: http://${address}:${server.address().port}/`, "", ""].join("\r\n"), from.port, from.address);
    });
    return router;
}
