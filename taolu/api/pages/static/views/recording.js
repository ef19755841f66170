// One recording: what is known of it, and its results.

import { address, get, remove, send } from "../parts/api.js";
import { actions, announce, at, carefulButton, el, empty, facts, go, heading, link, linkButton, notice, refresh, section } from "../parts/dom.js";
import { detailFields } from "../parts/fields.js";
import { form, formButton } from "../parts/forms.js";
import { jobRow } from "../parts/jobs.js";
import { pagedList } from "../parts/lists.js";
import { may } from "../parts/session.js";
import { counted, day, moment, size } from "../parts/wording.js";

/** Only what was changed is sent, so that an old page cannot give back a consent that has been withdrawn. */
async function editingForm(path, known) {
  const save = async (values, node) => {
    const names = [...node.elements].map((control) => control.name).filter(Boolean);
    const pairs = names.map((name) => [name, values[name] ?? (name === "date" ? null : "")]);
    await send("PATCH", path, { body: Object.fromEntries(pairs.filter(([name, value]) => value !== known[name])) });
    announce("The details are saved.");
    refresh();
  };
  return form("Save", save, await detailFields(known));
}

function sharingButton(path, known) {
  const share = (is_reference) => () => send("PATCH", path, { body: { is_reference } }).then(refresh);
  return known.is_reference
    ? carefulButton("Stop sharing", "Stop sharing this recording?", "Students will no longer see their comparisons with it.", share(false))
    : may("curator") && carefulButton("Share as a reference", "Has the performer agreed?",
      "Everybody in the school will see its name, performer and date, and its 3D motion beside their own. The original stays private.", share(true));
}

export default async function recording({ id, signal }) {
  const path = `/recordings/${encodeURIComponent(id)}`;
  const known = await get(path);
  const same = await get("/recordings", { sha256: known.sha256, owner: known.owner });
  const copies = same.items.filter((each) => each.id !== known.id);
  const staying = copies.length ? ` The same file stays as ${counted(copies.length, "other recording")}, listed on this page.` : "";
  const download = (part, text) => el("a.button", { href: address(`${path}/${part}`), download: "" }, text);
  return [
    heading(known.name, `${size(known.size)}, kept since ${moment(known.created)}`,
      linkButton(`?recording=${known.id}`, "Judge it"),
      linkButton(`compare?recording=${known.id}`, "Compare it"),
      linkButton(`files?recording=${known.id}`, "Inspect or convert it"),
      download("original", "Download the original"),
      download("bag", "Export with results (BagIt)"),
      carefulButton("Delete", "Delete this recording?", `The original, all its results, everybody’s comparisons with it and whatever replays it go for good, and it is detached from any technique.${staying}`,
        () => remove(path).then(() => go("archive")))),
    copies.length > 0 && notice(
      el("p", "The same file was uploaded more than once. Each upload has its own consent and results, and is deleted by itself."),
      el("ul", copies.map((each) => el("li", link(at("archive", each.id), each.name), `, kept since ${moment(each.created)}`)))),
    section("Details",
      facts({
        Performer: known.performer || "Not given",
        Date: day(known.date),
        Teacher: known.teacher,
        Lineage: known.lineage,
        Place: known.place,
        Rights: known.rights,
        Consent: known.consent,
        "May be learned from": known.may_train ? "Yes" : "No",
        "Shared as a reference": known.is_reference ? "Yes" : "No",
        Notes: known.notes,
        "SHA-256": el("code", known.sha256),
      }),
      actions(formButton("Edit the details", () => editingForm(path, known)), sharingButton(path, known))),
    section("Results",
      await pagedList("/jobs", { recording: known.id }, (job) => jobRow(job, signal), empty("It has not been judged yet."))),
  ];
}
