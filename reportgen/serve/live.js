(async () => {
  const {version, path} = document.currentScript.dataset;
  const gone = document.getElementById("reportgen-gone");
  const scrollKey = "reportgen:" + location.pathname;

  function letPanelsClose() {
    for (const button of document.querySelectorAll("#reportgen-live button")) {
      const panel = button.parentElement;
      // Warnings that were closed stay so until they change. A problem shows at every build.
      const remembered = panel.id === "reportgen-warnings";
      panel.hidden = remembered && sessionStorage.getItem(panel.id) === panel.textContent;
      button.onclick = () => {
        panel.hidden = true;
        if (remembered) sessionStorage.setItem(panel.id, panel.textContent);
      };
    }
  }

  async function restoreScroll() {
    const position = JSON.parse(sessionStorage.getItem(scrollKey));
    sessionStorage.removeItem(scrollKey);
    if (!position) return;
    scrollTo({...position, behavior: "instant"});
    await document.fonts.ready;  // which may move the text
    scrollTo({...position, behavior: "instant"});
    history.scrollRestoration = "auto";
  }

  async function nextBuild() {
    // A hidden tab lets go of its connection, since a browser has only six for each server.
    let asking = new AbortController(), failures = 0;
    addEventListener("visibilitychange", () => asking.abort());
    for (;;) {
      if (!document.hidden) {
        asking = new AbortController();
        try {
          const answer = await fetch(`${path}?after=${version}`, {signal: asking.signal});
          if (answer.ok && await answer.text() !== version) return;
          failures = answer.ok ? 0 : failures + 1;
        } catch {
          if (!asking.signal.aborted) failures += 1;
        }
        gone.hidden = failures < 2;  // leaving the page also breaks a request
      }
      await new Promise(resume => setTimeout(resume, 200));
    }
  }

  letPanelsClose();
  await restoreScroll();
  await nextBuild();
  sessionStorage.setItem(scrollKey, JSON.stringify({left: scrollX, top: scrollY}));
  history.scrollRestoration = "manual";
  location.reload();
})();
