// The page's side of service_worker.js.

// A frame that may store nothing throws even at the question.
const registration = () => Promise.resolve().then(() => navigator.serviceWorker.getRegistration()).catch(() => undefined);

/** Call it before the game starts, and only while no other tab has it. It does not return if the page is to reload. */
export async function takeUpdate() {
    const waiting = (await registration())?.waiting;
    if (!waiting || !navigator.serviceWorker.controller) return;
    await new Promise((unchanged) => {
        const patience = setTimeout(unchanged, 5000);
        waiting.addEventListener("statechange", () => {
            if (waiting.state !== "activated") return;
            clearTimeout(patience);
            location.reload();
        });
        waiting.postMessage("take over");
    });
}

/** Call it once everything has come, so that the worker's fetching does not compete with the game's. */
export async function keepForOffline() {
    try {
        const kept = await navigator.serviceWorker.register("service_worker.js");
        await kept.update();
    } catch {
        // It needs HTTPS and storage, and an update needs the host. The game plays without any of them.
    }
}
