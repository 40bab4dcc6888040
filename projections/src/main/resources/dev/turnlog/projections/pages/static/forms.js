// Guards forms against a double click, and orders against a reload or a lapsed session.
let submitted = 0;
addEventListener("pageshow", () => (submitted = 0));
addEventListener("submit", (event) => {
  if (Date.now() - submitted < 2000) event.preventDefault();
  else submitted = Date.now();
});

// A draft holds until the turn changes or the seat sends something.
const form = document.querySelector("#order-form");
const box = form?.elements.text;
if (box) {
  const key = "draft " + form.getAttribute("action");
  const draft = JSON.parse(sessionStorage.getItem(key));
  const cameBack = "unsent" in form.dataset;
  const save = () => sessionStorage.setItem(key, JSON.stringify({ of: form.dataset.draft, text: box.value }));
  if (cameBack) {
    save();
  } else if (draft?.of === form.dataset.draft && draft.text !== box.value) {
    box.value = draft.text;
    box.closest("details")?.setAttribute("open", "");
  }
  box.addEventListener("input", save);
}

const copy = document.querySelector("#copy");
if (copy && navigator.clipboard) {
  copy.hidden = false;
  copy.addEventListener("click", async () => {
    await navigator.clipboard.writeText(document.querySelector(".secret").textContent);
    copy.textContent = "Copied";
  });
}
