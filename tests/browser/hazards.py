"""What a phone does to a page, as scripts that any browser can run."""

NOTE_CONTEXTS = """
window.contexts = [];
for (const Canvas of [HTMLCanvasElement, window.OffscreenCanvas].filter(Boolean)) {
    const getContext = Canvas.prototype.getContext;
    Canvas.prototype.getContext = function (...asked) {
        const context = getContext.apply(this, asked);
        if (context && /webgl/.test(asked[0])) contexts.push(context);
        return context;
    };
}"""

LOSE_CONTEXTS = (
    """contexts.map((context) => context.getExtension("WEBGL_lose_context")?.loseContext()).length"""
)

SWITCH_APPS = """for (const hidden of [true, false]) {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    window.whenHidden?.(hidden);
    document.dispatchEvent(new Event("visibilitychange"));
}"""

WAKE_LOCK_OF_AN_IPHONE = """
window.locks = [];
let tapped = false;
addEventListener("pointerdown", () => (tapped = true), true);
window.whenHidden = (hidden) => hidden && locks.forEach((lock) => lock.release());
navigator.wakeLock.request = async () => {
    if (!tapped) throw new DOMException("Permission was denied", "NotAllowedError");
    const lock = Object.assign(new EventTarget(), { released: false });
    lock.release = () => ((lock.released = true), lock.dispatchEvent(new Event("release")));
    locks.push(lock);
    return lock;
};"""

DROP_INDEXED_DB = """() => {
    const error = new DOMException("Connection to Indexed Database server lost", "UnknownError");
    IDBObjectStore.prototype.get = () => {
        const request = { error };
        setTimeout(() => request.onerror?.());
        return request;
    };
}"""
