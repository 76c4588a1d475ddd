// Large pictures begin whole, and are zoomed by buttons or a double click.

const LARGEST_CELL_PIXELS = 40;

/** `spot` stays in the middle. It is a share of the picture's width and of its height. */
function zoom(figure, factor, spot) {
  const [pane, svg] = [figure.querySelector(".window"), figure.querySelector("svg")];
  const { width, height } = svg.viewBox.baseVal;
  const before = svg.getScreenCTM().a;
  figure.fit ??= before;
  const scale = Math.min(before * factor, Math.max(LARGEST_CELL_PIXELS, figure.fit));
  const isWhole = scale <= figure.fit * 1.01;
  figure.classList.toggle("zoomed", !isWhole);
  svg.style.width = isWhole ? "" : `${width * scale}px`;
  if (isWhole) return void (figure.fit = undefined);
  pane.scrollTo(spot[0] * width * scale - pane.clientWidth / 2, spot[1] * height * scale - pane.clientHeight / 2);
}

function spotAt(svg, x, y) {
  const [point, box] = [new DOMPoint(x, y).matrixTransform(svg.getScreenCTM().inverse()), svg.viewBox.baseVal];
  return [(point.x - box.x) / box.width, (point.y - box.y) / box.height];
}

document.addEventListener("click", ({ target }) => {
  if (!target.dataset?.zoom) return;
  const figure = target.closest(".zooms");
  const fault = !figure.matches(".zoomed") && figure.querySelector(".focus");
  const box = (fault || figure.querySelector(".window")).getBoundingClientRect();
  const spot = spotAt(figure.querySelector("svg"), box.x + box.width / 2, box.y + box.height / 2);
  zoom(figure, Number(target.dataset.zoom), spot);
});

document.addEventListener("dblclick", (event) => {
  const svg = event.target.closest(".zooms svg");
  if (svg) zoom(svg.closest(".zooms"), 2, spotAt(svg, event.clientX, event.clientY));
});
