// Audits the listed games one after another, since a first audit reads a whole journal.
const element = (name, properties) => Object.assign(document.createElement(name), properties);

function raise(link, words) {
  const failures = document.querySelector("#failed-audits");
  if ([...failures.children].some((item) => item.dataset.game === link.dataset.game)) return;
  document.querySelector("#all-well")?.remove();
  failures.appendChild(element("li")).append(
    element("b", { className: "bad", textContent: "Failed audit " }),
    element("a", { href: link.href, textContent: link.dataset.game }),
    element("p", { textContent: words }),
  );
}

for (const link of document.querySelectorAll("a.audit")) {
  const page = await fetch(link.href).then((answer) => answer.text(), () => "");
  const finding = new DOMParser().parseFromString(page, "text/html").querySelector("#finding");
  if (!finding) continue;
  const passed = finding.className === "good";
  link.classList.add(finding.className);
  link.textContent = passed ? finding.textContent : "Failed audit";
  if (!passed) raise(link, finding.textContent);
}
