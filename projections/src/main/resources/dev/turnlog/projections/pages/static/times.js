// Shows times in the visitor's own zone, and counts the time left down.
const format = new Intl.DateTimeFormat(undefined, {
  weekday: "short", day: "numeric", month: "short", hour: "2-digit", minute: "2-digit", timeZoneName: "short",
});

function adoptTimes() {
  for (const time of document.querySelectorAll("time")) time.textContent = format.format(new Date(time.dateTime));
  // From the server's figure, since the visitor's clock may be wrong.
  for (const left of document.querySelectorAll("[data-left]")) left.dataset.due ??= Date.now() + Number(left.dataset.left);
}
adoptTimes();
addEventListener("refreshed", adoptTimes);

const zone = format.resolvedOptions().timeZone;
for (const field of document.querySelectorAll("input[name=zone]")) field.value = zone;
for (const label of document.querySelectorAll("[data-zone]")) label.textContent = zone;

function spell(millis) {
  const seconds = Math.max(0, Math.floor(millis / 1000));
  const parts = [[seconds / 86400, "d"], [seconds / 3600 % 24, "h"], [seconds / 60 % 60, "m"], [seconds % 60, "s"]]
    .map(([count, unit]) => [Math.floor(count), unit]);
  const first = parts.findIndex(([count]) => count > 0);
  return first < 0 ? "0s" : parts.slice(first, first + 2).filter(([count]) => count > 0).map((part) => part.join("")).join(" ");
}

setInterval(() => {
  for (const left of document.querySelectorAll("[data-left]")) left.textContent = spell(left.dataset.due - Date.now());
}, 1000);
