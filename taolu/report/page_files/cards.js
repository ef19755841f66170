// The list of techniques. A card's checks and plots are built when it is first opened.

const SURE_TO_FAIL = 0.9; // as in ontology/grounds.py

function checkRow(check, technique) {
  const { mark, word } = VERDICTS[check.verdict];
  const name = withSide(check.name, check.side !== technique.side && check.side);
  return html(
    "div", `check ${check.verdict}`,
    html("div", "bar", html("h3", "", name), html("span", "tag", `${mark} ${check.ruling ? tr("{verdict}, by a person", { verdict: word }) : word}`)),
    html("p", check.verdict === "pass" ? "quiet" : "advice", check.advice),
    html("p", "", tr("measure|{measure}: ", check), html("b", "", valueInWords(check)), tr("; should be {limit}.", { limit: limitInWords(check) })),
    check.spread === null ? [] : html("p", "quiet", spreadInWords(check)),
    check.amendments.map((id) => html("p", "quiet", amendments.get(id).words)),
    check.trace && plotOf(check),
    html("p", "source", sourceInWords(check)),
  );
}

function tallies(technique) {
  return Object.entries(VERDICTS).map(([verdict, { mark, word }]) => {
    const count = technique.checks.filter((check) => check.verdict === verdict).length;
    const label = `${word}: ${count}`;
    const tag = count && html("span", `tag ${verdict}`);
    return tag && filledIn(tag, { role: "img", "aria-label": label, title: label }, [`${mark} ${count}`]);
  });
}

function cardHead(technique) {
  const { name, side, romanised, native, start, end, confidence } = technique;
  const times = `${timeInWords(start)}–${timeInWords(end)}`;
  const namer = amendments.get(technique.amendment)?.by;
  const naming = namer ? tr("named by {by}", { by: namer }) : confidence < SURE_TO_FAIL && tr("name in doubt");
  const facts = [[romanised, native !== name && native].filter(Boolean).join(" "), times, naming];
  const measured = (each) =>
    html("span", "measured", withSide(each.measure, each.side !== side && each.side), html("b", "", valueInWords(each)));
  return html(
    "summary", "",
    html("h3", "", withSide(name, side)),
    html("span", "tallies", tallies(technique)),
    html("span", "quiet", facts.filter(Boolean).join(" · ")),
    technique.failures.map((check) => html("span", "to-change", check.advice)),
    technique.measurements.map(measured),
  );
}

class Cards {
  constructor(list) {
    this.list = list;
    this.cards = new Map(techniques.map((technique) => [technique, this.build(technique)]));
    this.rows = new Map();
    for (const card of this.cards.values()) list.append(card);
    byId("only-failed").onchange = (event) => list.classList.toggle("only-failed", event.target.checked);

    let current = [];
    clock.watch(() => {
      const now = techniquesAt(clock.frame).map((technique) => this.cards.get(technique));
      for (const card of [...current, ...now]) card.classList.toggle("current", now.includes(card));
      current = now;
    });
  }

  build(technique) {
    const card = html("details", `card panel ${technique.verdict ?? ""}`, cardHead(technique));
    card.firstChild.onclick = () => {
      this.fill(technique);
      clock.seek(technique.focus);
    };
    return card;
  }

  fill(technique) {
    const card = this.cards.get(technique);
    if (card.children.length > 1) return;
    const order = Object.keys(VERDICTS);
    for (const check of [...technique.checks].sort((a, b) => order.indexOf(a.verdict) - order.indexOf(b.verdict))) {
      this.rows.set(check, card.appendChild(checkRow(check, technique)));
    }
    if (!technique.checks.length) card.append(html("p", "unchecked quiet", tr("No rule was checked on this technique.")));
    card.append(html("p", "unchecked source", definitionInWords(technique)));
  }

  /** Opens a technique's card, in place of the last one that was opened this way. */
  open(technique) {
    this.fill(technique);
    if (this.opened) this.opened.open = false;
    this.opened = this.cards.get(technique);
    this.opened.open = true;
    if (technique.verdict !== "fail") {
      byId("only-failed").checked = false;
      this.list.classList.remove("only-failed");
    }
    return this.opened;
  }
}
