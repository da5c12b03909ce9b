const selects = [...document.querySelectorAll(".filters select")];
const all = (selector, within = document) => [...within.querySelectorAll(selector)];

function applyFilters() {
  // An element that says nothing of a filter is kept. One may list several values.
  const fits = (element) =>
    selects.every(({ name, value }) => !value || (element.dataset[name] ?? value).split(" ").includes(value));
  const narrowed = selects.some((select) => select.value);
  document.body.classList.toggle("one-op", selects.some(({ name, value }) => name === "op" && value));
  for (const element of all("[data-op], [data-type]")) element.hidden = !fits(element);
  for (const finding of all(".finding")) {
    const kept = all(".slice:not([hidden])", finding);
    finding.hidden = !kept.length;
    if (kept.length && !kept.some((slice) => slice.open)) kept[0].open = true;
  }
  for (const section of all(".backend")) {
    const findings = all(".finding", section);
    const kept = findings.filter((finding) => !finding.hidden);
    const status = section.querySelector(".status");
    status.textContent = narrowed ? `${kept.length} of ${findings.length} findings have such a case.` : "";
    if (kept.length === 1) kept[0].open = true;
  }
  for (const group of all(".group")) group.hidden = !group.querySelector(":is(.finding, .refusal):not([hidden])");
}

for (const select of selects) select.addEventListener("change", applyFilters);
document.querySelector(".filters").addEventListener("reset", () => setTimeout(applyFilters));
for (const link of all(".matrix a")) {
  link.addEventListener("click", () => {
    const chosen = { op: link.closest("tr").dataset.op, type: link.closest("td").dataset.type };
    for (const select of selects) select.value = chosen[select.name] ?? "";
    applyFilters();
    for (const refusals of all(".refusals")) refusals.open = true;
  });
}
document.querySelector(".filters").hidden = false;
// A browser may restore the choices when the page is loaded again.
addEventListener("pageshow", applyFilters);
