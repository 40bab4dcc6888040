// Guards forms against a double click, and orders against a reload or a lapsed session.
let submitted = 0;
addEventListener("pageshow", () => (submitted = 0));
addEventListener("submit", (event) => {
  if (Date.now() - submitted < 2000) event.preventDefault();
  else submitted = Date.now();
});

/** Whether the visitor has typed into a field, or chosen something in it. */
export function isChanged(field) {
  if (!field.matches("input, select, textarea") || field.type === "hidden" || "notTyping" in field.dataset) return false;
  if (field.options) return field.selectedIndex !== Math.max(0, [...field.options].findIndex((one) => one.defaultSelected));
  return field.type === "checkbox" ? field.checked !== field.defaultChecked : field.value !== field.defaultValue;
}

function restore(form, fields) {
  for (const [name, value] of fields) {
    const field = form.elements[name];
    if (!field || (field.options && ![...field.options].some((one) => one.value === value))) continue;
    field[field.type === "checkbox" ? "checked" : "value"] = value;
    // A sheet that was written for an earlier turn is offered for this one.
    if (field.dataset.turn) field.value = value.replace(/^(\s*(?:player[ :]*[a-z]?\d+ *)?turn[ :]*)\d+/im, (all, head) => head + field.dataset.turn);
    field.closest("details")?.setAttribute("open", "");
  }
}

/** What is in force must not look like what the form now holds. */
export function markEdits() {
  const form = document.querySelector("#order-form");
  const note = document.querySelector("#in-force .edited");
  if (!form || !note) return;
  const box = note.parentElement;
  box.dataset.classes ??= box.className;
  note.hidden = !("unsent" in form.dataset) && ![...form.elements].some(isChanged);
  box.className = note.hidden ? box.dataset.classes : "notice warn";
}

// data-draft changes with the turn and with each command, which tells a draft that has arrived.
function keepDraft(form) {
  const key = "draft " + form.getAttribute("action");
  const cameBack = "unsent" in form.dataset;
  const save = (sent) => {
    const fields = [...form.elements]
      .filter((field) => isChanged(field) || (cameBack && field.name && field.matches("input:not([type=hidden]), select, textarea")))
      .map((field) => [field.name, field.type === "checkbox" ? field.checked : field.value]);
    sessionStorage.setItem(key, JSON.stringify({ of: form.dataset.draft, sent, fields }));
  };
  const draft = JSON.parse(sessionStorage.getItem(key));
  const isOlder = draft?.of !== form.dataset.draft;
  if (draft && !cameBack && !(isOlder && draft.sent)) {
    restore(form, draft.fields);
    form.querySelector(".restored").hidden = !isOlder || ![...form.elements].some(isChanged);
  }
  save(false);
  markEdits();
  form.addEventListener("input", markEdits);
  // So that Back and a reload ask for the page, and do not post the form again.
  if (cameBack) history.replaceState(null, "", location.href);
  form.addEventListener("input", () => save(false));
  form.addEventListener("submit", () => save(true));
}

const orders = document.querySelector("#order-form");
if (orders) keepDraft(orders);

const copy = document.querySelector("#copy");
if (copy && navigator.clipboard) {
  copy.hidden = false;
  copy.addEventListener("click", async () => {
    await navigator.clipboard.writeText(document.querySelector(".secret").textContent);
    copy.textContent = "Copied";
  });
}
