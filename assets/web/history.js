// Back goes up, as on a phone. The browser keeps at most two of our entries: Home, and above it the present screen.
// So Back from Home leaves the app, and from anywhere else tells the app "Home", which it takes as one step up.

const push = history.pushState.bind(history);
const replace = history.replaceState.bind(history);
const isAbove = () => history.state?.aboveHome === true;
const above = (state) => ({ ...state, aboveHome: true });

export function keepHistoryShallow() {
  const hashed = flet.routeUrlStrategy === "hash";
  const home = new URL(document.baseURI).pathname;
  const isHome = (address) => {
    const url = new URL(address, document.baseURI);
    return hashed ? ["", "#/"].includes(url.hash) : [home, home.slice(0, -1)].includes(url.pathname);
  };

  let wasAbove, arriving;

  history.replaceState = (state, title, address) => replace(isAbove() ? above(state) : state, title, address);
  history.pushState = (state, title, address) => {
    if (!isHome(address)) (isAbove() ? replace : push)(above(state), title, address);
    else if (isAbove()) history.back();
    else replace(state, title, address);
    wasAbove = isAbove();
  };

  // A link that is opened while the app runs makes an entry of its own. It takes the present screen's instead.
  addEventListener("popstate", (event) => {
    if (arriving) {
      replace(history.state, "", arriving);
      arriving = null;
    } else if (hashed && !isAbove() && !isHome(location.href)) {
      if (wasAbove) {
        event.stopImmediatePropagation();
        arriving = location.href;
        history.back();
        return;
      }
      replace(above(history.state), "", location.href);
    }
    wasAbove = isAbove();
  });

  // A link straight to a game gets Home put under it.
  if (!isAbove() && !isHome(location.href)) {
    const address = location.href;
    replace(null, "", home);
    push(above({ serialCount: 1 }), "", address);
  }
  wasAbove = isAbove();
}
