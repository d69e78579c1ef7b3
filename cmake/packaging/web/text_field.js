// A real text field over the game's own, which brings up a phone's keyboard and works with input methods.

const field = document.getElementById("text-field");
const canvas = document.getElementById("canvas");
let composing = false;
let edited = 0;

export function placeTextField(x, y, width, height, words) {
    const page = canvas.getBoundingClientRect();
    Object.assign(field.style, {
        left: `${page.left + x * page.width}px`,
        top: `${page.top + y * page.height}px`,
        width: `${width * page.width}px`,
        height: `${height * page.height}px`,
    });
    // The game hears of an edit a tick later, and its older words must not undo it.
    if (!composing && performance.now() - edited > 300 && field.value !== words) field.value = words;
    if (!field.hidden) return;
    field.hidden = false;
    field.focus();
    field.select();
}

export function removeTextField() {
    if (field.hidden) return;
    field.hidden = true;
    composing = false;
    canvas.focus();
}

/** The keys that finish, cancel and go to the grid of letters stay the game's. */
export function isForTextField(event) {
    return event.target === field && (event.isComposing || !["Enter", "Escape", "ArrowUp", "ArrowDown"].includes(event.key));
}

/** @param {(letter: string) => void} type */
export function followTextField(type) {
    const send = () => {
        edited = performance.now();
        for (const letter of "\b".repeat(field.maxLength) + field.value) type(letter);
    };
    field.addEventListener("input", send);
    field.addEventListener("compositionstart", () => {
        composing = true;
    });
    field.addEventListener("compositionend", () => {
        composing = false;
        send();
    });
}
