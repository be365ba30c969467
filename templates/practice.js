"use strict";
(async () => {
  const part = (name) => document.getElementById(`practice:${name}`);
  const packed = Uint8Array.from(atob(part("variants").textContent), (sign) => sign.charCodeAt(0));
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  const { variants, words } = await new Response(stream).json();
  const say = (key, values = {}) => words[key].replace(/\{(\w+)\}/g, (_, slot) => values[slot]);

  // As marking/cells.py reads a cell.
  const DECIMAL = String.raw`(?:\d+[.,]?\d*|[.,]\d+)`;
  const NUMBER = new RegExp(
    String.raw`^([-+]?) ?(?:(\d+) (?=\d+/\d+$))?(${DECIMAL})` +
      String.raw`(?:(?:e| ?[x×*·] ?10\^)([-+]?\d{1,2})| ?/ ?(-?${DECIMAL}))? ?(%?)$`,
  );

  function read(typed, key) {
    const text = typed
      .replace(/[¼-¾⅐-⅞]/g, (sign) => ` ${sign.normalize("NFKC")}`)
      .replace(/[⁻⁰¹²³⁴-⁹]+/g, (power) => `^${power.normalize("NFKC")}`)
      .replace(/[−–—‐‑]/g, "-")
      .replace(/[⁄÷]/g, "/")
      .replace(/\s+/g, " ")
      .replace(/^['≈~€$£ ]+|[€$£ ]+$/g, "");
    const found = NUMBER.exec(text.toLowerCase());
    if (!found) return NaN;
    const [, sign, whole = 0, top, power = 0, bottom = "1", percent] = found;
    const size = Number(`${top.replace(",", ".")}e${power}`) / Number(bottom.replace(",", ".")) + Number(whole);
    const asItIs = !percent || (key.percent && Math.abs(size) <= 10 * Math.abs(key.answer));
    return (sign === "-" ? -size : size) / (asItIs ? 1 : 100);
  }

  // The verdict, and what explains a mistake.
  function judge(typed, key) {
    if (key.letter) return typed === key.letter ? ["right"] : explained(key.mistakes[typed]);
    const value = read(typed, key);
    if (!Number.isFinite(value)) return ["unreadable"];
    const off = (from) => Math.abs(value - from);
    if (off(key.answer) <= key.tolerance * (1 + 1e-9)) return ["right"];
    const usual = key.mistakes.filter((one) => off(one.value) <= one.near * (1 + 1e-9));
    return explained(usual.sort((a, b) => off(a.value) - off(b.value))[0]?.text);
  }

  const explained = (feedback) => (feedback ? ["mistake", feedback] : ["wrong"]);

  function tell(form, verdict = "", feedback = "") {
    form.dataset.verdict = verdict;
    form.querySelector(".verdict").textContent = verdict && say(verdict, { feedback });
    score();
  }

  function check(form) {
    const typed = form.elements.answer.value.trim();
    tell(form, ...(typed ? judge(typed, JSON.parse(form.dataset.key)) : []));
  }

  function score() {
    const count = (selector) => part("variant").querySelectorAll(selector).length;
    const right = count('form[data-verdict="right"]');
    part("score").textContent = count("form") ? say("score", { right, count: count("form") }) : "";
  }

  function show(at) {
    part("variant").innerHTML = variants[at];
    history.replaceState({ variant: at }, "");
    part("which").textContent = say("variant", { number: at + 1, count: variants.length });
    score();
  }

  const on = (type, act) =>
    part("variant").addEventListener(type, (event) => event.target.closest("form") && act(event, event.target.closest("form")));
  on("submit", (event, form) => {
    event.preventDefault();
    check(form);
  });
  on("input", (_, form) => tell(form));
  // Not for options: the arrow keys pass through them all.
  on("change", (event, form) => event.target.type === "text" && check(form));

  // A phone may reload the page while its owner is at the calculator.
  let current = (history.state?.variant ?? Math.floor(Math.random() * variants.length)) % variants.length;
  part("again").addEventListener("click", () => {
    current = (current + 1) % variants.length;
    show(current);
    part("which").focus({ preventScroll: true });
    part("which").scrollIntoView();
  });
  show(current);
})();
