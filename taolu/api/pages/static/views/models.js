// The models in use, their scores, and retraining.

import { get, post, send } from "../parts/api.js";
import { actions, announce, badge, button, carefulButton, el, heading, quiet, refresh, row, rows, section, table } from "../parts/dom.js";
import { isActive, jobRow, submitJob } from "../parts/jobs.js";
import { may } from "../parts/session.js";
import { counted, moment } from "../parts/wording.js";

const MODELS = {
  recognizer: ["Recogniser", "Names the techniques in a recording."],
  generator: ["Generator", "Makes the 3D motion, and fills in what the camera missed."],
  embeddings: ["Embeddings", "Find similar techniques, and suggest links."],
};

const figure = (value, unit) => (value === null ? "none" : `${Number(value.toPrecision(3))} ${unit}`);
const changed = () => (announce("The model in use has changed."), refresh());

function modelRow({ id, kind, shipped, live, passed, created, scores, trained_on, notes }) {
  const withdrawn = trained_on.filter((each) => each.withdrawn).length;
  const use = () => send("PUT", `/models/${kind}/live`, { body: { id } }).then(changed);
  const node = row([
    el("strong", shipped ? "As shipped" : `Retrained ${moment(created)}`),
    notes.map((note) => quiet(note)),
    withdrawn > 0 && el("div.error", `It learned from ${counted(withdrawn, "recording")} since deleted, or whose consent was withdrawn, so its weights were removed.`),
  ], live && badge("In use", "pass"), !passed && badge("Did not pass", "fail"),
  may("admin") && passed && !live && !withdrawn && actions(button("Use this one", use)));
  if (scores.length) {
    node.append(table(["Test", "Before", "This model"], scores.map((each) => [
      [each.name, quiet(each.lower_is_better ? "Lower is better" : "Higher is better")],
      figure(each.current, each.unit), [figure(each.candidate, each.unit), each.worse && badge("Worse", "fail")],
    ])));
  }
  return node;
}

function modelSection(kind, [name, about], models) {
  const isRetrained = models.some((each) => each.live && !each.shipped);
  const rollBack = () => post(`/models/${kind}/rollback`).then(changed);
  return section(name, quiet(about), rows(models.map(modelRow)), may("admin") && actions(
    button("Retrain", () => submitJob("retrain", { model: kind }), { label: `Retrain the ${name.toLowerCase()}` }),
    isRetrained && carefulButton("Roll back", "Go back to the model before?", "Jobs that are running finish as they began.", rollBack)));
}

export default async function models({ signal }) {
  const [{ items }, jobs] = await Promise.all([get("/models"), get("/jobs", { kind: "retrain" })]);
  const active = jobs.items.filter(isActive);
  return [
    heading("Models", "Retraining learns from the graph and from recordings with consent. A new model is used only if it scores no worse."),
    active.length > 0 && section("Being retrained", rows(active.map((job) => jobRow(job, signal)))),
    Object.entries(MODELS).map(([kind, words]) => modelSection(kind, words, items.filter((each) => each.kind === kind))),
  ];
}
