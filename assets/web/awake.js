// A browser ends the wake lock at the first app switch, and WebKit grants one only after a tap. Flet's client asks
// just once, so it is given a lock that lasts until it lets go, and behind that we ask as often as it takes.

export function keepWakeLock() {
  if (!navigator.wakeLock) return;
  const request = navigator.wakeLock.request.bind(navigator.wakeLock);
  let wanted = false;
  let held = null;
  let asking = false;

  async function settle() {
    if (asking) return;
    if (wanted && !document.hidden && (!held || held.released)) {
      asking = true;
      held = await request("screen").catch(() => null);
      asking = false;
    }
    if (!wanted && held && !held.released) held.release();
  }

  function want(awake) {
    wanted = awake;
    return settle();
  }

  navigator.wakeLock.request = async () => {
    want(true);
    return Object.assign(new EventTarget(), { release: () => want(false) });
  };
  document.addEventListener("visibilitychange", settle);
  addEventListener("pointerup", settle, true);
}
